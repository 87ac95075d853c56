//! A head count in front of each bank, for crowds too large to count at a glance.

use river::{Bank, Kind, Layout, Place, Puzzle, River};

use super::{hud::PANEL, snapshot::Snapshot};
use crate::prelude::*;

const MOST_AT_A_GLANCE: usize = 8;
const SIZE: Vec2 = vec2(116.0, 32.0);
/// How far inland it lies, and how far in front of the nearest row, in metres.
const OFFSET: Vec2 = vec2(2.4, 1.1);

#[derive(Component)]
pub struct Tally(Bank);

#[derive(Component)]
pub struct Heads(Bank, Kind);

pub fn spawn(puzzle: Puzzle, commands: &mut Commands) {
    for bank in Bank::BOTH.into_iter().filter(|_| puzzle.figures() > MOST_AT_A_GLANCE) {
        let heads = |kind| {
            (
                Heads(bank, kind),
                ui::text(Phrase::default(), ui::STRONG, paint::TEXT),
                Node { width: px(22), ..default() },
            )
        };
        let node = Node {
            position_type: PositionType::Absolute,
            justify_content: JustifyContent::Center,
            align_items: AlignItems::Center,
            column_gap: px(3),
            ..ui::sized(SIZE.x, SIZE.y)
        };
        let counts = children![
            ui::icon("river-priest", 20.0, paint::WHITE),
            heads(Kind::Priest),
            ui::icon("river-devil", 20.0, paint::DANGER),
            heads(Kind::Devil),
        ];
        commands.spawn((OnStage, Hud, Tally(bank), node, ui::panel(PANEL), GlobalZIndex(-1), Pickable::IGNORE, counts));
    }
}

pub fn count(
    live: Single<&Live<River>>,
    snapshot: Single<&Snapshot>,
    mut tallies: Query<(&Tally, &mut UiTransform)>,
    mut heads: Query<(&Heads, &mut Phrase)>,
    camera: Single<&Camera>,
    lens: Res<Lens>,
    scale: Res<UiScale>,
) {
    let (river, layout) = (live.state(), live.state().layout());
    for (Tally(bank), mut transform) in &mut tallies {
        let nearest_row = (layout.extent()[1] + OFFSET.y) * snapshot.swing.cos();
        let at = vec3(bank.sign() * (layout.river_half_width() + OFFSET.x), Layout::GROUND, nearest_row);
        let corner = (lens.project(at, &camera, &scale).unwrap_or_default() - SIZE / 2.0).round();
        // It shrinks away while the camera swings, and the banks lie one behind the other.
        let size = (snapshot.swing.cos().abs() * 5.0 - 4.0).max(0.0);
        transform.set_if_neq(UiTransform {
            translation: Val2::px(corner.x, corner.y),
            scale: Vec2::splat(size),
            ..default()
        });
    }
    for (&Heads(bank, kind), mut phrase) in &mut heads {
        let places = river.board().places().iter().enumerate();
        let ashore =
            places.filter(|&(figure, &place)| place == Place::Bank(bank) && river.puzzle().kind(figure) == kind);
        phrase.set_if_neq(Phrase::verbatim(ashore.count()));
    }
}
