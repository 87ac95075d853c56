//! The map of what has been seen round the robot. The portal is always on it, at the edge if need be.

use bevy::{
    asset::RenderAssetUsages,
    image::ImageSampler,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};
use caves::{Area, Caves, Cell, Thing};

use crate::{
    caves::{
        Draw,
        look::{BLUE, LAVA, PINK},
    },
    prelude::*,
};

const CELLS: i32 = 46;
const PIXELS_PER_CELL: f32 = 3.0;
const MARK: f32 = 10.0;

/// The cells shown, the robot's cell and the terrain's digest when it was last drawn.
#[derive(Component, Default)]
struct Chart(Option<(Area, Cell, u64)>);

#[derive(Component)]
enum Mark {
    Portal,
    Robot,
}

#[derive(Component)]
enum Caption {
    Place,
    Quota,
    Seed,
}

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (draw, caption).in_set(Draw));
}

pub fn spawn(commands: &mut Commands) {
    let mark = |mark: Mark, size: f32, fill: Paint, rim: Paint| {
        let node = Node {
            position_type: PositionType::Absolute,
            border: UiRect::all(px(2)),
            border_radius: BorderRadius::MAX,
            ..ui::sized(size, size)
        };
        (mark, node, BackgroundColor(fill.into()), BorderColor::all(rim))
    };
    let side = CELLS as f32 * PIXELS_PER_CELL;
    let marks = children![
        mark(Mark::Portal, MARK, paint::PANEL, paint::FRIEND),
        mark(Mark::Robot, MARK, paint::WHITE, paint::PANEL)
    ];
    let contents = children![
        (Chart::default(), ImageNode::default(), ui::sized(side, side), marks),
        (Caption::Place, ui::label(Phrase::default())),
        (Caption::Quota, ui::text(Phrase::default(), ui::SMALL, PINK)),
        (Caption::Seed, ui::text(Phrase::default(), ui::Style { bold: false, ..ui::SMALL }, paint::LABEL)),
    ];
    let panel = Node { align_items: AlignItems::Center, padding: UiRect::all(px(11)), ..ui::column(3.0) };
    let corner = Node { justify_content: JustifyContent::End, align_items: AlignItems::Start, ..default() };
    commands.spawn((Hud, ui::layer(corner), children![(panel, ui::dark_panel(), contents)]));
}

/// The cells on the map: those round the robot, or the whole of a small place.
fn charted(caves: &Caves) -> Area {
    let (robot, size) = (Cell::of(caves.play.robot.middle()), caves.terrain().size());
    let start = |at: i32, length: i32| {
        if length <= CELLS { (length - CELLS) / 2 } else { (at - CELLS / 2).clamp(0, length - CELLS) }
    };
    Area::sized(Cell::new(start(robot.x, size.width()), start(robot.y, size.height())), CELLS, CELLS)
}

fn picture(caves: &Caves, area: Area) -> Image {
    let terrain = caves.terrain();
    let colour = |cell: Cell| match terrain.thing(cell) {
        _ if !terrain.is_seen(cell) => paint::PANEL.faded(0.0),
        Some(Thing::Pink(_)) => PINK,
        Some(Thing::Blue(_)) => BLUE,
        Some(Thing::Lava) => LAVA,
        Some(Thing::Cache) => paint::USABLE,
        Some(Thing::Piece(..)) => paint::BRASS.shaded(0.8),
        _ if terrain.is_solid(cell) => Paint::hex(0x1C2038),
        _ => Paint::hex(0x506890),
    };
    let top_down = area.cells().map(|cell| Cell::new(cell.x, area.min.y + area.max.y - cell.y));
    let pixels = top_down.flat_map(|cell| Color::from(colour(cell)).to_srgba().to_u8_array()).collect();
    let size = Extent3d { width: CELLS as u32, height: CELLS as u32, depth_or_array_layers: 1 };
    let image = Image::new(size, TextureDimension::D2, pixels, TextureFormat::Rgba8UnormSrgb, RenderAssetUsages::all());
    Image { sampler: ImageSampler::nearest(), ..image }
}

fn draw(
    live: Single<&Live<Caves>>,
    chart: Single<(&mut Chart, &mut ImageNode)>,
    mut marks: Query<(&Mark, &mut Node)>,
    mut images: ResMut<Assets<Image>>,
) {
    let ((mut chart, mut image), caves) = (chart.into_inner(), live.state());
    let (area, robot) = (charted(caves), Cell::of(caves.play.robot.middle()));
    let now = (area, robot, caves.terrain().digest());
    match chart.0.replace(now) {
        Some(before) if before == now => return,
        Some(_) => images.insert(&image.image, picture(caves, area)).expect("the handle keeps its image alive"),
        None => image.image = images.add(picture(caves, area)),
    }
    for (mark, mut node) in &mut marks {
        let cell = match mark {
            Mark::Portal => caves.portals().next().map_or(robot, |portal| portal.centre),
            Mark::Robot => robot,
        };
        let along = |cells: i32| px((cells.clamp(0, CELLS - 1) as f32 + 0.5) * PIXELS_PER_CELL - MARK / 2.0);
        (node.left, node.bottom) = (along(cell.x - area.min.x), along(cell.y - area.min.y));
    }
}

fn caption(live: Single<&Live<Caves>>, mut captions: Query<(&Caption, &mut Phrase, &mut Node)>) {
    for (caption, mut phrase, mut node) in &mut captions {
        let words = match (caption, &live.state().play.trip) {
            (Caption::Place, None) => Some("caves-home".into()),
            (_, None) => None,
            (Caption::Place, Some(trip)) => Some(Phrase::new("caves-cave").with("depth", trip.plan.depth)),
            (Caption::Quota, Some(trip)) => {
                Some(Phrase::new("caves-quota").with("some", trip.sentinels_broken).with("all", trip.quota))
            }
            (Caption::Seed, Some(trip)) => Some(Phrase::new("caves-seed-shown").with("seed", trip.plan.seed)),
        };
        ui::show(&mut node, words.is_some());
        phrase.set_if_neq(words.unwrap_or_else(|| Phrase::verbatim("")));
    }
}

#[cfg(test)]
mod tests {
    use sim::Mode;

    use super::*;

    #[test]
    fn c17_the_map_shows_what_has_been_seen_and_no_more() {
        let caves = Caves::start(&caves::Setup { depth: Some(1), ..default() });
        let area = charted(&caves);
        let pixels = picture(&caves, area).data.unwrap();
        let is_drawn = |cell: Cell| pixels[((area.max.y - cell.y) * CELLS + cell.x - area.min.x) as usize * 4 + 3] > 0;
        assert!(area.cells().all(|cell| is_drawn(cell) == caves.terrain().is_seen(cell)));
        assert!(is_drawn(caves.portals().next().unwrap().centre) && !is_drawn(Cell::new(20, 0)));
    }
}
