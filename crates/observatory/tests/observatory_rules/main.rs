//! The Observatory's rules, played by scripts.

mod orrery;
mod parabola;

use sim::{Mode, Replay, Script, Session};

/// Plays a script for some ticks, and checks on the way that its recording plays the same.
#[track_caller]
fn play<M: Mode>(setup: M::Setup, script: &str, ticks: u64) -> (M, Vec<M::Event>) {
    let script: Script<M::Command> = script.parse().unwrap();
    let (mut session, mut events) = (Session::<M>::new(setup), Vec::new());
    while session.follow(&script, ticks) {
        events.extend_from_slice(session.events());
    }
    session.replay().to_string().parse::<Replay<M>>().unwrap().verify().unwrap();
    (session.state().clone(), events)
}

#[track_caller]
fn refusal<M: Mode>(line: &str) -> String {
    line.parse::<Script<M::Command>>().err().expect("the line is refused").problem
}

#[track_caller]
fn assert_near(found: f64, expected: f64, tolerance: f64) {
    assert!((found - expected).abs() <= tolerance, "{found} should be within {tolerance} of {expected}");
}
