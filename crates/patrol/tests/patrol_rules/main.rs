//! A test for each rule of Patrol, through the mode's own `step`.

mod census;
mod chase;
mod heist;
mod rounds;
mod yards;

use patrol::{Command, Event, Game, Patrol, Vector, yard::Layout};
use sim::Mode;

fn at(x: f32, y: f32) -> Vector {
    Vector::new(x, y)
}

/// A game in a 60 x 60 yard, laid out as a heist's file would be.
fn yard(game: Game, layout: &str) -> Patrol {
    let layout: Layout = toml::from_str(&format!("size = [60, 60]\ngate = 30\n{layout}")).unwrap();
    Patrol::new(game, layout)
}

fn step(patrol: &mut Patrol, commands: &[Command]) -> Vec<Event> {
    let mut events = Vec::new();
    patrol.step(commands, &mut events);
    events
}

fn play(patrol: &mut Patrol, seconds: f32) -> Vec<Event> {
    (0..sim::ticks(seconds)).flat_map(|_| step(patrol, &[])).collect()
}

/// Plays until the test passes, which it must within a minute, and returns what happened.
#[track_caller]
fn until(patrol: &mut Patrol, mut test: impl FnMut(&Patrol, &[Event]) -> bool) -> Vec<Event> {
    let mut events = Vec::new();
    for _ in 0..sim::ticks(60.0) {
        let latest = step(patrol, &[]);
        events.extend(&latest);
        if test(patrol, &latest) {
            return events;
        }
    }
    panic!("it never happened; what did was {events:?}");
}

#[track_caller]
fn until_event(patrol: &mut Patrol, event: Event) -> Vec<Event> {
    until(patrol, |_, latest| latest.contains(&event))
}

fn sides(corners: &[Vector]) -> Vec<(Vector, Vector)> {
    corners.iter().copied().zip(corners.iter().copied().cycle().skip(1)).collect()
}

fn is_convex_with_three_to_five_sides(corners: &[Vector]) -> bool {
    let leans: Vec<f32> = (sides(corners).into_iter())
        .flat_map(|(a, b)| corners.iter().filter(move |&&c| c != a && c != b).map(move |&c| (b - a).perp_dot(c - a)))
        .collect();
    (3..=5).contains(&corners.len()) && (leans.iter().all(|&lean| lean > 0.0) || leans.iter().all(|&lean| lean < 0.0))
}
