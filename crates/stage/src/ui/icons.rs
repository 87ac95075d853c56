//! Icons and panel shapes are the SVG files in `assets/icons`, drawn once at the screen's scale.

use bevy::{
    asset::RenderAssetUsages,
    platform::collections::HashMap,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
    ui::VisualBox,
};
use include_dir::{Dir, include_dir};
use resvg::{tiny_skia, usvg};

static ICONS: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../assets/icons");

/// Fills its node, which has a size in pixels, with the picture of this name.
#[derive(Component, PartialEq)]
#[require(ImageNode)]
pub struct Icon(pub &'static str);

/// Backs its node with the picture of this name, stretching only the middle.
#[derive(Component)]
#[require(ImageNode)]
pub struct Panel(pub &'static str);

#[derive(Resource, Default)]
struct Drawn(HashMap<(&'static str, u32), Handle<Image>>);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Drawn>();
    app.add_systems(PostUpdate, draw.after(super::fit_screen).before(bevy::ui::UiSystems::Prepare));
}

fn load(name: &str) -> usvg::Tree {
    let file = ICONS.get_file(format!("{name}.svg")).unwrap_or_else(|| panic!("there is no icon `{name}`"));
    usvg::Tree::from_data(file.contents(), &default()).expect("icons are valid SVG")
}

fn rasterise(tree: &usvg::Tree, width: u32) -> Image {
    let scale = width as f32 / tree.size().width();
    let height = (tree.size().height() * scale).round().max(1.0) as u32;
    let mut pixmap = tiny_skia::Pixmap::new(width, height).expect("an icon has some size");
    resvg::render(tree, tiny_skia::Transform::from_scale(scale, scale), &mut pixmap.as_mut());
    let size = Extent3d { width, height, depth_or_array_layers: 1 };
    Image::new(
        size,
        TextureDimension::D2,
        pixmap.take_demultiplied(),
        TextureFormat::Rgba8UnormSrgb,
        RenderAssetUsages::all(),
    )
}

fn draw(
    mut nodes: Query<(AnyOf<(Ref<Icon>, Ref<Panel>)>, &Node, &mut ImageNode)>,
    camera: Single<&Camera>,
    ui_scale: Res<UiScale>,
    mut last_scale: Local<f32>,
    mut drawn: ResMut<Drawn>,
    mut images: ResMut<Assets<Image>>,
) {
    let scale = ui_scale.0 * camera.target_scaling_factor().unwrap_or(1.0);
    let rescaled = std::mem::replace(&mut *last_scale, scale) != scale;
    if rescaled {
        drawn.0.clear();
    }
    let mut picture = |name, width: f32| {
        let width = (width * scale).round().max(1.0) as u32;
        drawn.0.entry((name, width)).or_insert_with(|| images.add(rasterise(&load(name), width))).clone()
    };
    for (kind, node, mut image) in &mut nodes {
        match (kind, node.width) {
            ((Some(icon), _), Val::Px(width)) if rescaled || icon.is_changed() => image.image = picture(icon.0, width),
            ((_, Some(panel)), _) if rescaled || panel.is_changed() => {
                let width = load(panel.0).size().width();
                image.image = picture(panel.0, width);
                let border = BorderRect::all((width * scale / 2.0 - 1.0).floor());
                image.image_mode =
                    NodeImageMode::Sliced(TextureSlicer { border, max_corner_scale: 1.0 / scale, ..default() });
                image.visual_box = VisualBox::BorderBox;
            }
            _ => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_icon_draws_something() {
        for file in ICONS.files() {
            let name = file.path().file_stem().unwrap().to_str().unwrap();
            let pixels = rasterise(&load(name), 32).data.unwrap();
            assert!(pixels.chunks(4).any(|pixel| pixel[3] > 128), "{name} is blank");
        }
    }
}
