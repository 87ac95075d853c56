//! The HUD's theme: type, panels, icons, key caps and bars. Sizes are pixels at 1280 x 720.

pub mod entry;
mod icons;
pub mod menu;
mod notice;

use bevy::{asset::uuid_handle, prelude::*, text::LetterSpacing};

pub use self::{
    icons::{Icon, Panel},
    notice::Notice,
};
use crate::{
    input::{Action, Legends},
    paint::{self, Paint},
    text::{self, Capitals, Phrase},
};

pub const MARGIN: f32 = 24.0;
/// Every layout fits in this, and is scaled up with the window.
const SMALLEST_SCREEN: Vec2 = vec2(1024.0, 720.0);
const BAR_EASE_PER_SECOND: f32 = 14.0;

const MEDIUM: Handle<Font> = uuid_handle!("0c0f5a0e-3a51-4d63-8f0b-2f6f4b1f7a01");
const BOLD: Handle<Font> = uuid_handle!("0c0f5a0e-3a51-4d63-8f0b-2f6f4b1f7a02");

#[derive(Clone, Copy)]
pub struct Style {
    pub size: f32,
    pub bold: bool,
}

pub const SMALL: Style = Style { size: 13.0, bold: true };
pub const BODY: Style = Style { size: 15.0, bold: false };
pub const STRONG: Style = Style { size: 15.0, bold: true };
pub const LARGE: Style = Style { size: 17.0, bold: false };
pub const MENU: Style = Style { size: 21.0, bold: false };
pub const HEADING: Style = Style { size: 36.0, bold: true };

impl Style {
    pub fn font(self) -> TextFont {
        let (font, weight) = if self.bold { (BOLD, FontWeight::BOLD) } else { (MEDIUM, FontWeight::MEDIUM) };
        TextFont { font: font.into(), font_size: FontSize::Px(self.size), weight, ..default() }
    }
}

pub fn text<P: Into<Phrase>>(phrase: P, style: Style, paint: Paint) -> impl Bundle + use<P> {
    (phrase.into(), style.font(), TextColor(paint.into()), Pickable::IGNORE)
}

/// Small spaced capitals.
pub fn label<P: Into<Phrase>>(phrase: P) -> impl Bundle + use<P> {
    (text(phrase, Style { bold: false, ..SMALL }, paint::LABEL), Capitals, LetterSpacing::Px(1.3))
}

pub fn icon(name: &'static str, size: f32, paint: Paint) -> impl Bundle {
    (Icon(name), ImageNode { color: paint.into(), ..default() }, sized(size, size), Pickable::IGNORE)
}

/// A backing with cut corners, for any node.
pub fn panel(paint: Paint) -> impl Bundle {
    (Panel("panel"), ImageNode { color: paint.into(), ..default() })
}

pub fn dark_panel() -> impl Bundle {
    panel(paint::PANEL.faded(0.96))
}

pub fn sized(width: f32, height: f32) -> Node {
    Node { width: px(width), height: px(height), flex_shrink: 0.0, ..default() }
}

pub fn row(gap: f32) -> Node {
    Node { column_gap: px(gap), align_items: AlignItems::Center, ..default() }
}

pub fn column(gap: f32) -> Node {
    Node { flex_direction: FlexDirection::Column, row_gap: px(gap), ..default() }
}

/// The node with the usual room between a panel's edge and its contents.
pub fn padded(node: Node) -> Node {
    Node { padding: UiRect::axes(px(14), px(10)), ..node }
}

/// A layer over the whole screen, inside the margins, that lays its children out as `node` says.
pub fn layer(node: Node) -> impl Bundle {
    let margin = px(MARGIN);
    let node = Node {
        position_type: PositionType::Absolute,
        left: margin,
        right: margin,
        top: margin,
        bottom: margin,
        ..node
    };
    (node, crate::OnStage, Pickable::IGNORE)
}

/// A layer that steps aside while a menu is open.
#[derive(Component)]
pub struct Hud;

/// Shows or hides a node, with the room that it takes.
pub fn show(node: &mut Mut<Node>, shown: bool) {
    node.reborrow().map_unchanged(|node| &mut node.display).set_if_neq(if shown {
        Display::Flex
    } else {
        Display::None
    });
}

/// Text that names the keys or buttons bound to some actions.
#[derive(Component)]
pub struct Legend(Vec<Action>);

pub fn keycap(actions: &[Action]) -> impl Bundle + use<> {
    let cap = Node {
        min_width: px(22),
        height: px(22),
        padding: UiRect::horizontal(px(6)),
        justify_content: JustifyContent::Center,
        border_radius: BorderRadius::all(px(4)),
        flex_shrink: 0.0,
        ..row(0.0)
    };
    let legend = (Legend(actions.to_vec()), text(Phrase::default(), SMALL, paint::PANEL), TextLayout::no_wrap());
    (cap, BackgroundColor(paint::TEXT.into()), Pickable::IGNORE, children![legend])
}

/// A key cap with a word after it.
pub fn hint(actions: &[Action], word: &'static str) -> impl Bundle + use<> {
    (row(8.0), children![keycap(actions), text(word, BODY, paint::LABEL)])
}

/// The filled part of a bar, which eases toward this share.
#[derive(Component, PartialEq)]
pub struct Fill(pub f32);

/// `tag` goes on the entity that has the [`Fill`] and its colour.
pub fn bar<T: Bundle>(width: f32, height: f32, paint: Paint, tag: T) -> impl Bundle + use<T> {
    let border_radius = BorderRadius::all(px(2));
    let filled = Node { width: percent(100), border_radius, ..default() };
    (
        Node { border_radius, ..sized(width, height) },
        BackgroundColor(Paint::hex(0x35333D).into()),
        children![(tag, Fill(1.0), filled, BackgroundColor(paint.into()))],
    )
}

pub(crate) fn plugin(app: &mut App) {
    let mut fonts = app.world_mut().resource_mut::<Assets<Font>>();
    let medium = include_bytes!("../../../../assets/fonts/Inter-Medium.otf").as_slice();
    let bold = include_bytes!("../../../../assets/fonts/Inter-Bold.otf").as_slice();
    for (handle, bytes) in [(MEDIUM, medium), (BOLD, bold)] {
        fonts.insert(&handle, Font::from_bytes(bytes.into())).expect("a UUID handle is always valid");
    }
    app.add_plugins((entry::plugin, icons::plugin, menu::plugin, notice::plugin));
    app.add_systems(PostUpdate, (fit_screen, name_keys, ease_bars).before(text::write_out));
    app.add_systems(Update, step_aside.in_set(crate::Frame::Finish));
}

fn fit_screen(camera: Single<&Camera>, mut scale: ResMut<UiScale>) {
    let fit = camera.logical_target_size().map_or(1.0, |size| (size / SMALLEST_SCREEN).min_element().max(0.1));
    if scale.0 != fit {
        scale.0 = fit;
    }
}

fn step_aside(mut layers: Query<&mut Visibility, With<Hud>>, menus: Query<(), With<menu::Menu>>) {
    for mut visibility in &mut layers {
        visibility.set_if_neq(if menus.is_empty() { Visibility::Inherited } else { Visibility::Hidden });
    }
}

fn name_keys(legends: Res<Legends>, mut caps: Query<(Ref<Legend>, &mut Phrase)>) {
    for (legend, mut phrase) in caps.iter_mut().filter(|(legend, _)| legend.is_added() || legends.is_changed()) {
        let names: Vec<String> = legend.0.iter().map(|&action| legends.of(action)).collect();
        // A cluster of letters reads as one word: WASD.
        let is_cluster =
            names.len() == 4 && names.iter().all(|name| name.chars().all(char::is_alphabetic) && name.len() == 1);
        phrase.set_if_neq(Phrase::verbatim(names.join(if is_cluster { "" } else { " / " })));
    }
}

fn ease_bars(mut bars: Query<(&Fill, &mut Node)>, time: Res<Time<Real>>) {
    for (Fill(share), mut node) in &mut bars {
        if let Val::Percent(mut width) = node.width
            && (width - share * 100.0).abs() > 0.1
        {
            width.smooth_nudge(&(share * 100.0), BAR_EASE_PER_SECOND, time.delta_secs());
            node.width = percent(width);
        }
    }
}
