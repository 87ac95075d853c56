//! Prompts for a new player, each shown at the moment that it is of use.

use patrol::{Game, Patrol, State, Tuning};
use sim::{Mode, Outcome, TICKS_PER_SECOND};

use super::{Draw, controls};
use crate::{prelude::*, saves::Saves};

/// Whoever has scored this much in Classic, or won this many heists, needs no more teaching.
const CLASSIC_LEARNT: u32 = 2;
const HEISTS_LEARNT: usize = 3;
/// A lesson about something shows within this many metres of it.
const NEAR: f32 = 3.0;

#[derive(Clone, Copy, PartialEq)]
struct Lesson(&'static [Action], &'static str);

#[derive(Component, Default)]
struct Board(Option<Lesson>);

pub fn plugin(app: &mut App) {
    app.add_systems(Update, teach.in_set(Draw));
}

pub fn spawn(commands: &mut Commands) {
    let padding = UiRect::bottom(px(50));
    let above_the_keys =
        Node { justify_content: JustifyContent::Center, align_items: AlignItems::End, padding, ..default() };
    commands.spawn((Hud, Board::default(), ui::layer(above_the_keys)));
}

fn classic(patrol: &Patrol) -> Lesson {
    if patrol.guards.iter().any(|guard| guard.state() == State::Chase) {
        Lesson(&[], "patrol-teach-flee")
    } else if patrol.tally.score == 0 {
        Lesson(controls::MOVE, "patrol-teach-tease")
    } else {
        Lesson(&[], "patrol-teach-more")
    }
}

fn heist(patrol: &Patrol) -> Option<Lesson> {
    let (player, stealth) = (&patrol.player, &Tuning::stock().stealth);
    let any = |state| patrol.guards.iter().any(|guard| guard.state() == state);
    let guard_within = |metres: f32| patrol.guards.iter().any(|guard| guard.body.at.distance(player.at) < metres);
    Some(if any(State::Chase) {
        Lesson(&[], "patrol-teach-break-sight")
    } else if player.hidden {
        Lesson(&[], "patrol-teach-hidden")
    } else if any(State::Suspicious) {
        Lesson(&[], "patrol-teach-glimpse")
    } else if player.at == patrol.yard.layout.start || u64::from(patrol.ticks) < 2 * TICKS_PER_SECOND {
        Lesson(controls::MOVE, "patrol-teach-steal")
    } else if !player.sneaking && guard_within(stealth.footstep_metres + NEAR) {
        Lesson(&[controls::SNEAK], "patrol-teach-sneak")
    } else if patrol.yard.layout.bushes.iter().any(|bush| bush.distance(player.at) < NEAR) {
        Lesson(&[], "patrol-teach-hide")
    } else if patrol.is_gate_open() {
        Lesson(&[], "patrol-teach-leave")
    } else if !player.reload.is_running() && !any(State::Search) && guard_within(stealth.throw_metres) {
        Lesson(&[controls::THROW], "patrol-teach-throw")
    } else {
        return None;
    })
}

fn teach(live: Single<&Live<Patrol>>, saves: Res<Saves>, board: Single<(Entity, &mut Board)>, mut commands: Commands) {
    let ((entity, mut board), patrol, record) = (board.into_inner(), live.state(), &saves.progress().patrol);
    let wanted = match patrol.game {
        _ if patrol.outcome() != Outcome::Playing || !live.is_played() => None,
        Game::Classic => (record.best_score < CLASSIC_LEARNT).then(|| classic(patrol)),
        Game::Heist => heist(patrol).filter(|_| record.heists.len() < HEISTS_LEARNT),
    };
    if std::mem::replace(&mut board.0, wanted) == wanted {
        return;
    }
    commands.entity(entity).despawn_children();
    if let Some(Lesson(actions, words)) = wanted {
        commands.spawn((ChildOf(entity), ui::padded(ui::row(12.0)), ui::dark_panel())).with_children(|panel| {
            if !actions.is_empty() {
                panel.spawn(ui::keycap(actions));
            }
            panel.spawn(ui::text(words, ui::LARGE, paint::USABLE));
        });
    }
}
