//! The graph of positions, with the player's path and the shortest way on.

use river::{Chart, Diagram, Position, River, Role, Stop};

use super::hud::PANEL;
use crate::prelude::*;

const MOST_COLUMNS: u32 = 13;
const MOST_ROWS: usize = 4;
const PITCH: Vec2 = vec2(72.0, 32.0);
const STOP: Vec2 = vec2(52.0, 22.0);
/// Room for the numbers above the columns.
const HEADER: f32 = 20.0;
const KEY: [(Role, &str); 4] = [
    (Role::Here, "river-graph-here"),
    (Role::Travelled, "river-graph-travelled"),
    (Role::Ahead, "river-graph-ahead"),
    (Role::DeadEnd, "river-graph-dead-end"),
];

/// With the path that it was last drawn for.
#[derive(Component, Default)]
pub struct Graph(Vec<Position>);

pub fn spawn(commands: &mut Commands) {
    let panel = Node {
        margin: UiRect::top(px(114)),
        display: Display::None,
        align_items: AlignItems::Center,
        ..ui::padded(ui::column(6.0))
    };
    let top = Node { justify_content: JustifyContent::Center, align_items: AlignItems::Start, ..default() };
    commands.spawn((Hud, ui::layer(top), children![(Graph::default(), panel, ui::panel(PANEL), Pickable::IGNORE)]));
}

/// A role's colour, and the thickness of its lines.
fn ink(role: Role) -> (Paint, f32) {
    match role {
        Role::Here => (paint::TEXT, 2.0),
        Role::Ahead => (paint::USABLE, 2.0),
        Role::Travelled => (paint::FRIEND, 4.0),
        Role::Open => (Paint::hex(0x6A7C84), 1.0),
        Role::DeadEnd => (paint::DANGER, 1.0),
    }
}

fn placed(centre: Vec2, size: Vec2) -> Node {
    let Vec2 { x, y } = centre - size / 2.0;
    let node = ui::sized(size.x, size.y);
    Node {
        position_type: PositionType::Absolute,
        left: px(x),
        top: px(y),
        justify_content: JustifyContent::Center,
        align_items: AlignItems::Center,
        ..node
    }
}

fn pill(role: Role, node: Node) -> impl Bundle {
    let (paint, thickness) = ink(role);
    // Corners tell the roles apart as well as colours do.
    let radius = if role == Role::DeadEnd {
        0.0
    } else if role == Role::Ahead {
        5.0
    } else {
        11.0
    };
    let node =
        Node { border: UiRect::all(px(thickness.min(2.0))), border_radius: BorderRadius::all(px(radius)), ..node };
    let fill = if role == Role::Here { paint } else { Paint { opacity: 1.0, ..PANEL } };
    (node, BorderColor::all(paint), BackgroundColor(fill.into()), Pickable::IGNORE)
}

pub fn redraw(live: Single<&Live<River>>, graph: Single<(Entity, &mut Graph, &mut Node)>, mut commands: Commands) {
    let (river, (entity, mut graph, mut node)) = (live.state(), graph.into_inner());
    ui::show(&mut node, river.is_graph_shown());
    if !river.is_graph_shown() || graph.0 == river.trail() {
        return;
    }
    graph.0 = river.trail().to_vec();
    let diagram = Diagram::of(river.chart(), river.trail(), MOST_COLUMNS, MOST_ROWS);
    commands.entity(entity).despawn_children().with_children(|panel| {
        panel.spawn(ui::text(caption(river), ui::BODY, paint::TEXT));
        draw(&diagram, river.chart(), panel);
        panel.spawn((ui::row(8.0), Pickable::IGNORE)).with_children(|key| {
            for (role, name) in KEY {
                key.spawn(pill(role, Node { margin: UiRect::left(px(10)), ..ui::sized(24.0, 14.0) }));
                key.spawn(ui::text(name, ui::Style { bold: false, ..ui::SMALL }, paint::LABEL));
            }
        });
    });
}

fn caption(river: &River) -> Phrase {
    let (chart, here) = (river.chart(), river.trail()[river.crossings() as usize]);
    match chart.crossings_left(here) {
        None => "river-refused-already-lost".into(),
        Some(0) => "river-refused-already-won".into(),
        Some(left) => {
            let (all, safe) = (river.puzzle().loads(here).count(), chart.neighbours(here).count());
            Phrase::new("river-graph-caption")
                .count("left", left as usize)
                .count("losing", all - safe)
                .count("all", all)
        }
    }
}

fn draw(diagram: &Diagram, chart: &Chart, panel: &mut ChildSpawnerCommands) {
    let cell = |column: usize, row: usize| (vec2(column as f32, row as f32) + 0.5) * PITCH + Vec2::Y * HEADER;
    let centre = |stop: &Stop| cell(stop.column, stop.row);
    let rows = diagram.stops.iter().map(|stop| stop.row + 1).max().unwrap_or(1);
    let overflows = diagram.columns.iter().any(|&(_, hidden)| hidden > 0);
    let size =
        vec2(diagram.columns.len() as f32, rows as f32) * PITCH + Vec2::Y * HEADER * (1.0 + f32::from(overflows));
    let note = |words: Phrase, at: Vec2| {
        let words = (ui::text(words, ui::Style { bold: false, ..ui::SMALL }, paint::LABEL), TextLayout::no_wrap());
        (placed(at, STOP), Pickable::IGNORE, children![words])
    };
    panel.spawn((ui::sized(size.x, size.y), Pickable::IGNORE)).with_children(|sheet| {
        let mut links = diagram.links.clone();
        links.sort_by_key(|&(.., role)| std::cmp::Reverse(role));
        for (from, to, role) in links {
            // Lines run between the pills' ends, so that none passes behind a third.
            let out = Vec2::X * (STOP.x / 2.0 - 2.0);
            let (from, to) = (centre(&diagram.stops[from]) + out, centre(&diagram.stops[to]) - out);
            let (paint, thickness) = ink(role);
            let line = placed(from.midpoint(to), vec2(from.distance(to), thickness));
            let turned = UiTransform::from_rotation(Rot2::radians((to - from).to_angle()));
            sheet.spawn((line, turned, BackgroundColor(paint.into()), Pickable::IGNORE));
        }
        for stop in &diagram.stops {
            let across = stop.position.across;
            let [priests, devils] = if stop.role == Role::Here {
                [paint::PANEL, Paint::hex(0xB02838)]
            } else {
                [paint::WHITE, Paint::hex(0xFF8078)]
            };
            let figure = |count: u8, paint| ui::text(Phrase::verbatim(count), ui::SMALL, paint);
            let dot = ui::text(Phrase::verbatim(" · "), ui::SMALL, priests);
            sheet.spawn((
                pill(stop.role, placed(centre(stop), STOP)),
                children![figure(across.priests, priests), dot, figure(across.devils, devils)],
            ));
        }
        for (column, &(distance, hidden)) in diagram.columns.iter().enumerate() {
            let heading = match distance {
                0 => "river-graph-start".into(),
                _ if distance == chart.par() => "river-graph-goal".into(),
                _ => Phrase::verbatim(distance),
            };
            sheet.spawn(note(heading, cell(column, 0).with_y(HEADER / 2.0)));
            if hidden > 0 {
                sheet.spawn(note(
                    Phrase::new("river-graph-more").count("count", hidden),
                    cell(column, 0).with_y(size.y - HEADER / 2.0),
                ));
            }
        }
    });
}
