//! Watches every guard through five minutes of play: never in a wall, off his round or stuck.

use patrol::{Command, Patrol, Setup, State, Vector, bot, yard::Plot};
use rand::{RngExt, SeedableRng};
use sim::{Mode, Outcome};

use crate::{at, is_convex_with_three_to_five_sides, sides, step};

/// Whoever has stayed within this many metres of one place for five seconds is stuck.
const STUCK_RADIUS: f32 = 0.5;

/// Each spell of one state, with its ticks.
fn story(states: &[State]) -> Vec<(State, usize)> {
    states.chunk_by(PartialEq::eq).map(|spell| (spell[0], spell.len())).collect()
}

fn watch(setup: Setup, mut player: impl FnMut(&Patrol) -> Option<Command>) {
    let patrol = &mut Patrol::start(&setup);
    let mut haunts = vec![(Vector::ZERO, Vec::new()); patrol.guards.len()];
    for tick in 0..sim::ticks(300.0) {
        step(patrol, player(patrol).as_slice());
        for (index, (guard, haunt)) in patrol.guards.iter().zip(&mut haunts).enumerate() {
            let (here, zone) = (guard.body.at, patrol.yard.layout.guards[index].zone);
            let blame = || format!("{setup:?}, tick {tick}, guard {index}: {guard:?}");
            assert!(patrol.yard.walls.fits(here), "in a wall: {}", blame());
            if haunt.0.distance(here) > STUCK_RADIUS || patrol.ticks == 1 {
                *haunt = (here, Vec::new());
            }
            haunt.1.push(guard.state());
            assert!(haunt.1.len() <= sim::ticks(5.0) as usize, "stuck, {:?}: {}", story(&haunt.1), blame());
            assert!(guard.state() != State::Patrol || Plot::grown(zone, 0.001).contains(here), "strayed: {}", blame());
            if tick % 20 == 0 {
                let route = patrol.route(index);
                let on_side = |&(a, b): &(Vector, Vector)| a.distance(here) + here.distance(b) < a.distance(b) + 0.001;
                assert!(is_convex_with_three_to_five_sides(&route), "{}", blame());
                assert!(guard.state() != State::Patrol || sides(&route).iter().any(on_side), "off route: {}", blame());
            }
        }
    }
}

/// Blunders about, throwing pebbles.
fn blunderer(seed: u64) -> impl FnMut(&Patrol) -> Option<Command> {
    let mut rng = sim::Rng::seed_from_u64(seed);
    move |patrol| {
        assert!(patrol.yard.walls.fits(patrol.player.at));
        let way = at(rng.random_range(-1.0..1.2), rng.random_range(-1.0..1.2));
        match rng.random_range(0..200u32) {
            _ if patrol.outcome() != Outcome::Playing => Some(Command::Retry),
            0..4 => Some(Command::Move(way)),
            4 => Some(Command::Throw(patrol.player.at + way * 10.0)),
            _ => None,
        }
    }
}

fn census(seed: u64) {
    watch(Setup::Classic(Some(seed)), |_| None);
    watch(Setup::Classic(Some(seed)), bot::tease);
    watch(Setup::Endless(seed), blunderer(seed));
}

#[test]
fn p4_guards_keep_to_their_rounds() {
    (0..4).for_each(census);
    watch(Setup::Classic(None), bot::tease);
    for &heist in patrol::Heist::ALL {
        watch(Setup::Heist(heist), |_| None);
        watch(Setup::Heist(heist), blunderer(0));
    }
}

#[test]
#[ignore = "the full count"]
fn two_hundred_seeds_of_guards_keep_to_their_rounds() {
    (0..200).for_each(census);
}
