//! A simple Classic player: goes up to the nearest guard, runs away, and starts again when caught.

use std::f32::consts::TAU;

use glamx::Vec2;
use sim::{Mode, Outcome};

use crate::{Command, Guard, Patrol, State, heading};

const TICKS_PER_THOUGHT: u32 = 6;
const DIRECTIONS: u32 = 24;
/// How far ahead it looks for room to run, and how far away a guard still worries it, in metres.
const FORESIGHT: f32 = 9.0;
const WORRY: f32 = 16.0;

/// What it does in this tick, if that is anything new.
pub fn tease(patrol: &Patrol) -> Option<Command> {
    if patrol.outcome() != Outcome::Playing {
        return Some(Command::Retry);
    }
    if !patrol.ticks.is_multiple_of(TICKS_PER_THOUGHT) {
        return None;
    }
    let chased = patrol.guards.iter().any(|guard| guard.state() == State::Chase);
    let way = if chased { flee(patrol) } else { approach(patrol).unwrap_or_default() };
    (way != patrol.player.way).then_some(Command::Move(way))
}

fn approach(patrol: &Patrol) -> Option<Vec2> {
    let at = patrol.player.at;
    let places = patrol.guards.iter().filter(|guard| !guard.spent).map(|guard| guard.body.at);
    let target = places.min_by(|a, b| a.distance_squared(at).total_cmp(&b.distance_squared(at)))?;
    let turns = patrol.yard.way(at, target)?;
    Some((*turns.iter().rfind(|turn| turn.distance(at) > 0.5).unwrap_or(&target) - at).normalize_or_zero())
}

fn flee(patrol: &Patrol) -> Vec2 {
    let at = patrol.player.at;
    let near: Vec<&Guard> = patrol.guards.iter().filter(|guard| guard.body.at.distance(at) < WORRY).collect();
    let appeal = |way: Vec2| {
        let room = patrol.yard.walls.free_share(at, at + way * FORESIGHT, 0.4);
        let soon = at + way * (room * FORESIGHT).min(2.5);
        let danger: f32 = near.iter().map(|guard| 12.0 / guard.body.at.distance(soon)).sum();
        room + 0.15 * way.dot(patrol.player.way) - danger
    };
    let ways = (0..DIRECTIONS).map(|index| heading::direction(TAU * index as f32 / DIRECTIONS as f32));
    ways.map(|way| (appeal(way), way)).max_by(|a, b| a.0.total_cmp(&b.0)).map_or(Vec2::ZERO, |(_, way)| way)
}
