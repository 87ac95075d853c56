//! Wins a heist unseen. Guards who notice nothing do the same whatever the player does, so it
//! watches them once and then searches space and time for a way between their cones.

use std::fmt::Write;

use glamx::{IVec2, Vec2};
use pathfinding::prelude::astar;
use sim::{Mode, TICK_SECONDS};

use crate::{
    Command, Patrol, Sight, Tuning,
    yard::{Paths, Plot, size::BODY},
};

/// A step to the next cell takes this long, which even diagonally is within a sneak's speed.
const TICKS_PER_STEP: usize = 30;
const MOST_STEPS: usize = 720;
/// How far the real run may stray from the plan, in metres.
const LEEWAY: f32 = 0.05;
/// Overrating the distance left finds a good way soon, rather than the best one late.
const HASTE: i32 = 3;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Moment {
    cell: IVec2,
    step: usize,
    stops_made: usize,
}

/// The gears, each the nearest to the one before, and then the exit.
fn stops(patrol: &Patrol) -> Vec<IVec2> {
    let (mut at, mut gears, mut stops) = (patrol.player.at, patrol.gears.clone(), Vec::new());
    while !gears.is_empty() {
        gears.sort_by(|a, b| b.distance(at).total_cmp(&a.distance(at)));
        at = gears.remove(gears.len() - 1);
        stops.push(Paths::cell(at));
    }
    stops.push(Paths::cell(patrol.yard.layout.exit() - Vec2::Y * 0.5));
    stops
}

/// Every guard's sight in each tick to come.
fn watch(mut patrol: Patrol) -> Vec<Vec<Sight>> {
    let vigilance = patrol.vigilance();
    let tick = |_| {
        patrol.step(&[], &mut Vec::new());
        patrol.guards.iter().map(|guard| guard.sight(&vigilance)).collect()
    };
    (0..MOST_STEPS * TICKS_PER_STEP).map(tick).collect()
}

/// A script for a heist that has not begun, or none if it finds no way within six minutes of play.
pub fn solve(patrol: &Patrol) -> Option<String> {
    let (yard, stops, sights) = (&*patrol.yard, stops(patrol), watch(patrol.clone()));
    let is_safe = |now: Moment, next: IVec2| {
        let (from, to) = (Paths::centre(now.cell), Paths::centre(next));
        let unnoticed = |tick: usize| {
            let at = from.lerp(to, (tick + 1) as f32 / TICKS_PER_STEP as f32);
            let out_of = |sight: &Sight, point: Vec2| !sight.covers(point, &yard.walls) || yard.hides(point);
            sights[now.step * TICKS_PER_STEP + tick].iter().all(|sight| {
                let distance = sight.eye.distance(at);
                let with_leeway = || Plot::around(at, LEEWAY).corners().into_iter().all(|point| out_of(sight, point));
                distance > sight.range + 2.0 * LEEWAY || (distance > 2.0 * (BODY + LEEWAY) && with_leeway())
            })
        };
        now.step < MOST_STEPS && yard.walls.is_clear(from, to, BODY) && (0..TICKS_PER_STEP).all(unnoticed)
    };
    let onward = |&now: &Moment| -> Vec<(Moment, i32)> {
        let cells = [now.cell].into_iter().chain(yard.paths.neighbours(now.cell));
        let moment = |cell| Moment {
            cell,
            step: now.step + 1,
            stops_made: now.stops_made + usize::from(cell == stops[now.stops_made]),
        };
        cells.filter(|&cell| is_safe(now, cell)).map(|cell| (moment(cell), 1)).collect()
    };
    let steps_left = |now: &Moment| {
        let ahead = &stops[now.stops_made..];
        let legs = [now.cell].into_iter().chain(ahead.iter().copied()).zip(ahead);
        HASTE * legs.map(|(from, &to)| (to - from).abs().max_element()).sum::<i32>()
    };
    let first = Moment { cell: Paths::cell(patrol.player.at), step: 0, stops_made: 0 };
    let (moments, _) = astar(&first, onward, steps_left, |now| now.stops_made == stops.len())?;

    let sneak_per_step = Tuning::of(patrol.game).sneak_speed * TICKS_PER_STEP as f32 * TICK_SECONDS;
    let mut ways: Vec<_> = moments.windows(2).map(|pair| (pair[0].step, pair[1].cell - pair[0].cell)).collect();
    ways.push((moments.len() - 1, IVec2::ZERO));
    ways.dedup_by_key(|(_, way)| *way);
    let mut script = format!("0 {}\n", Command::Sneak(true));
    for (step, way) in ways {
        writeln!(script, "{} {}", step * TICKS_PER_STEP, Command::Move(way.as_vec2() / sneak_per_step)).ok()?;
    }
    Some(script)
}
