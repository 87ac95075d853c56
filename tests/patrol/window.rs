//! The real window, by real keys.

use patrol::{Setup, Vector, yard::Yard};
use serde_json::Value;

use crate::common::{Desktop, Sandbox, number};

/// How far the camera is turned from north, in radians.
const CAMERA_YAW: f32 = 0.48;

fn place(thing: &Value) -> Vector {
    Vector::new(number(thing, "/x") as f32, number(thing, "/y") as f32)
}

/// Holds the keys that go most nearly this way in the yard.
fn steer(desktop: &Desktop, way: Vector) {
    let on_screen = Vector::from_angle(-CAMERA_YAW).rotate(way.normalize_or_zero());
    let keys = [("d", on_screen.x), ("a", -on_screen.x), ("w", on_screen.y), ("s", -on_screen.y)];
    desktop
        .xdotool(&keys.map(|(key, lean)| format!("{} {key}", if lean > 0.38 { "keydown" } else { "keyup" })).join(" "));
}

#[test]
fn p7_from_the_start_to_being_caught_to_a_restart() {
    let (sandbox, yard) = (Sandbox::new(), Yard::new(Setup::Classic(None).layout()));
    let desktop = &mut Desktop::open(&sandbox, "play patrol");

    // Run at the nearest guard, steering by the newest state.
    desktop.wait("the catch", |desktop| {
        let trace = sandbox.read("trace.jsonl");
        let state: Value = serde_json::from_str(trace.lines().rev().nth(1)?).unwrap();
        let player = place(&state["player"]);
        let guards = state["guards"].as_array().unwrap().iter().map(place);
        let guard = guards.min_by(|a, b| a.distance(player).total_cmp(&b.distance(player)))?;
        let turns = yard.way(player, guard)?;
        steer(desktop, *turns.iter().rfind(|turn| turn.distance(player) > 1.0).unwrap_or(&guard) - player);
        (state["outcome"] == "lost").then_some(())
    });
    steer(desktop, Vector::ZERO);
    let caught = desktop.await_state("the catch", |state| state["outcome"] == "lost");
    assert!(number(&caught, "/alarms") > 0.0, "{caught}");
    desktop.await_log("showing the result");

    let restarted = desktop.wait("the restart", |desktop| {
        desktop.xdotool("key Return");
        let trace = sandbox.read("trace.jsonl");
        serde_json::from_str::<Value>(trace.lines().rev().nth(1)?).ok().filter(|state| state["outcome"] == "playing")
    });
    assert_eq!((place(&restarted["player"]), number(&restarted, "/alarms")), (yard.layout.start, 0.0));
}
