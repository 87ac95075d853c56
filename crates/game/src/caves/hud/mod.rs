//! The two robots and the purse, and the veil that covers a journey.

mod lessons;
mod minimap;
mod sign;
mod tools;

use caves::{Caves, tuning::TUNING};

use super::{
    Draw,
    look::{BLUE, HEALTH},
    scene::Scene,
};
use crate::prelude::*;

const GAUGE_SIZE: f32 = 60.0;
const EASE_PER_SECOND: f32 = 14.0;
const VEIL_SECONDS: f32 = 0.45;

#[derive(Component, Clone, Copy)]
enum Figure {
    Health,
    Energy,
    Gears,
    Haul,
}

/// The window through which a robot's bright copy shows.
#[derive(Component)]
struct Level(Figure);

#[derive(Component)]
struct Veil;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (read_gauges, draw_veil).in_set(Draw));
    app.add_plugins((lessons::plugin, minimap::plugin, sign::plugin, tools::plugin));
}

fn gauge(figure: Figure, paint: Paint) -> impl Bundle {
    let window = Node {
        position_type: PositionType::Absolute,
        bottom: px(0),
        overflow: Overflow::clip(),
        align_items: AlignItems::End,
        ..ui::sized(GAUGE_SIZE, GAUGE_SIZE)
    };
    let robot = children![
        ui::icon("caves-robot", GAUGE_SIZE, paint.mixed(paint::PANEL, 0.62)),
        (Level(figure), window, children![ui::icon("caves-robot", GAUGE_SIZE, paint)]),
    ];
    let number = (figure, ui::text(Phrase::default(), ui::STRONG, paint::TEXT));
    (Node { align_items: AlignItems::Center, ..ui::column(3.0) }, children![(Node::default(), robot), number])
}

pub fn spawn(commands: &mut Commands) {
    let cover = Node { position_type: PositionType::Absolute, width: percent(100), height: percent(100), ..default() };
    commands.spawn((OnStage, Veil, cover, BackgroundColor(Color::NONE), GlobalZIndex(-1), Pickable::IGNORE));
    let purse = children![
        (Figure::Gears, ui::text(Phrase::default(), ui::Style { size: 31.0, bold: true }, paint::TEXT)),
        (Figure::Haul, ui::text(Phrase::default(), ui::SMALL, BLUE)),
    ];
    let divider = (
        Node { margin: UiRect::horizontal(px(8)), ..ui::sized(1.0, 68.0) },
        BackgroundColor(Paint::hex(0x35333D).into()),
    );
    let status = children![
        gauge(Figure::Health, HEALTH),
        gauge(Figure::Energy, BLUE),
        divider,
        ui::icon("gear", 42.0, BLUE),
        (Node { min_width: px(64), margin: UiRect::left(px(8)), ..ui::column(0.0) }, purse),
    ];
    let corner = Node { align_items: AlignItems::Start, ..default() };
    commands.spawn((Hud, ui::layer(corner), children![(ui::padded(ui::row(0.0)), ui::dark_panel(), status)]));
    minimap::spawn(commands);
    tools::spawn(commands);
    sign::spawn(commands);
    lessons::spawn(commands);
}

fn read_gauges(
    live: Single<&Live<Caves>>,
    mut figures: Query<(&Figure, &mut Phrase, &mut Node)>,
    mut levels: Query<(&Level, &mut Node), Without<Figure>>,
    time: Res<Time>,
) {
    let caves = live.state();
    let (robot, haul) = (&caves.play.robot, caves.play.trip.as_ref().map_or(0, |trip| trip.haul));
    for (figure, mut phrase, mut node) in &mut figures {
        phrase.set_if_neq(match figure {
            Figure::Health => Phrase::verbatim(robot.health.ceil()),
            Figure::Energy => Phrase::verbatim(robot.energy.floor()),
            Figure::Gears => Phrase::verbatim(caves.gears),
            Figure::Haul => Phrase::new("caves-haul").with("gears", haul),
        });
        ui::show(&mut node, haul > 0 || !matches!(figure, Figure::Haul));
    }
    for (Level(figure), mut node) in &mut levels {
        let share = match figure {
            Figure::Health => robot.health / caves.comforts.full_health,
            _ => robot.energy / caves.comforts.full_energy,
        };
        if let Val::Px(mut height) = node.height
            && (height - share * GAUGE_SIZE).abs() > 0.2
        {
            height.smooth_nudge(&(share * GAUGE_SIZE), EASE_PER_SECOND, time.delta_secs());
            node.height = px(height);
        }
    }
}

/// Darkens as the robot lies collapsed, and clears after an arrival.
fn draw_veil(
    live: Single<&Live<Caves>>,
    scene: Single<&Scene>,
    veil: Single<(&mut Node, &mut BackgroundColor), With<Veil>>,
) {
    let (mut node, mut colour) = veil.into_inner();
    let left =
        live.state().play.robot.collapsed.map(|since| TUNING.robot.collapse_time - since as f32 * sim::TICK_SECONDS);
    let opacity = 1.0 - left.unwrap_or(scene.since_arrival) / VEIL_SECONDS;
    ui::show(&mut node, opacity > 0.0);
    colour.set_if_neq(BackgroundColor(Paint::hex(0x07202E).faded(opacity.clamp(0.0, 1.0)).into()));
}
