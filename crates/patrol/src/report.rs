//! The state as `run` prints it.

use glamx::Vec2;
use serde::Serialize;

use crate::{Game, Patrol, State, Tally};

#[derive(Serialize)]
pub struct Report<'a> {
    game: Game,
    #[serde(flatten)]
    tally: Tally,
    player: PlayerReport,
    guards: Vec<GuardReport>,
    #[serde(flatten)]
    heist: Option<HeistReport<'a>>,
}

#[derive(Serialize)]
struct PlayerReport {
    x: f32,
    y: f32,
    sneaking: bool,
    hidden: bool,
}

#[derive(Serialize)]
struct GuardReport {
    x: f32,
    y: f32,
    state: State,
    heading: f32,
    range: f32,
    suspicion: f32,
    route: Vec<Vec2>,
    zone: [Vec2; 2],
}

#[derive(Serialize)]
struct HeistReport<'a> {
    gears: &'a [Vec2],
    exit: Vec2,
    last_seen: Option<Vec2>,
}

impl<'a> Report<'a> {
    pub fn of(patrol: &'a Patrol) -> Self {
        let (player, layout, vigilance) = (&patrol.player, &patrol.yard.layout, patrol.vigilance());
        let guards = patrol.guards.iter().zip(&layout.guards).map(|(guard, post)| GuardReport {
            x: guard.body.at.x,
            y: guard.body.at.y,
            state: guard.state(),
            heading: guard.body.heading,
            range: guard.sight(&vigilance).range,
            suspicion: guard.suspicion,
            route: guard.round.route(post).collect(),
            zone: [post.zone.0, post.zone.1],
        });
        let heist = HeistReport { gears: &patrol.gears, exit: layout.exit(), last_seen: patrol.last_seen };
        Self {
            game: patrol.game,
            tally: patrol.tally,
            player: PlayerReport { x: player.at.x, y: player.at.y, sneaking: player.sneaking, hidden: player.hidden },
            guards: guards.collect(),
            heist: (patrol.game == Game::Heist).then_some(heist),
        }
    }
}
