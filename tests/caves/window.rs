//! The real window, by real keys and clicks.

use caves::{Caves, Setup, Vector};
use serde_json::Value;
use sim::Mode;

use crate::common::{Desktop, Sandbox, number};

fn point(state: &Value, x: &str, y: &str) -> Vector {
    Vector::new(number(state, x) as f32, number(state, y) as f32)
}

fn feet(state: &Value) -> Vector {
    point(state, "/player/x", "/player/y")
}

/// Waits until the robot, and so the camera, has been still for two seconds.
fn at_rest(desktop: &mut Desktop) -> Value {
    let (mut last, mut still) = (Vector::NAN, 0);
    desktop.await_state("the robot to rest", |state| {
        still = if std::mem::replace(&mut last, feet(state)) == feet(state) { still + 1 } else { 0 };
        still > 120
    })
}

/// Finds the pixel of a point of the world by firing the laser at pixels and reading where it aimed.
fn move_mouse_to(desktop: &mut Desktop, target: Vector) {
    const PIXELS_PER_METRE: f32 = 49.0;
    desktop.xdotool("key 1");
    let mut aim = point(&at_rest(desktop), "/aim/0", "/aim/1");
    let mut pixel = Vector::new(700.0, 200.0);
    for _ in 0..4 {
        desktop.xdotool(&format!("mousemove {:.0} {:.0} mousedown 1", pixel.x, pixel.y));
        aim =
            point(&desktop.await_state("an aim", |state| point(state, "/aim/0", "/aim/1") != aim), "/aim/0", "/aim/1");
        desktop.xdotool("mouseup 1");
        desktop.await_state("the laser to have stopped", |state| number(state, "/player/energy") == 100.0);
        if aim.distance(target) < 0.25 {
            return;
        }
        pixel += (target - aim) * Vector::new(1.0, -1.0) * PIXELS_PER_METRE;
    }
    panic!("the mouse never got to {target}");
}

/// A seed whose cave has a turret that can be shot, asleep, from a short level walk from the portal.
fn easy_cave() -> (u64, f32, Vector) {
    let try_seed = |seed: u64, way: i8| {
        let mut caves = Caves::start(&Setup { seed: Some(seed), depth: Some(1), ..Setup::default() });
        let start = caves.play.robot.feet;
        // A wall stops the walk at the same place however slow the window is.
        (0..200).for_each(|_| caves.step(&[caves::Command::Move(way)], &mut Vec::new()));
        let (robot, terrain) = (&caves.play.robot, caves.terrain());
        let near: Vec<_> = caves.crystals_in(caves::Cell::of(robot.feet).around(12)).collect();
        let is_quiet = robot.feet.y == start.y && near.iter().all(|crystal| !crystal.is_awake());
        let is_clear =
            |at: Vector| [-1.0, 1.0].iter().all(|&x| terrain.has_sight(robot.middle() + Vector::new(x, 1.25), at));
        let mut targets = near.iter().filter(|crystal| !crystal.is_pink).map(caves::Crystal::centre);
        targets
            .find(|&at| is_quiet && at.distance(robot.middle()) < 3.8 && is_clear(at))
            .map(|at| (seed, f32::from(way), at))
    };
    (0..20_000).find_map(|seed| try_seed(seed, -1).or_else(|| try_seed(seed, 1))).expect("some cave is that easy")
}

#[test]
fn a_trip_pays_for_a_block_that_is_there_after_quitting() {
    let (sandbox, (seed, way, crystal)) = (Sandbox::new(), easy_cave());
    let [out, back] = if way < 0.0 { ["a", "d"] } else { ["d", "a"] };
    let desktop = &mut Desktop::open(&sandbox, &format!("play caves --seed {seed}"));
    desktop.xdotool("key f");
    let portal = feet(&desktop.await_state("the cave", |state| state["place"] == "cave"));

    desktop.xdotool(&format!("key Tab keydown {out}"));
    desktop.await_state("the walk to begin", |state| feet(state) != portal);
    at_rest(desktop);
    desktop.xdotool(&format!("keyup {out}"));
    move_mouse_to(desktop, crystal);
    desktop.xdotool("mousedown 1");
    desktop.await_state("the turret's gears", |state| number(state, "/gears") > 0.0);
    desktop.xdotool("mouseup 1");

    // In short steps, so that it cannot run past the portal while the window is slow.
    let mut state = at_rest(desktop);
    while (feet(&state).x - portal.x).abs() > 1.5 {
        desktop.xdotool(&format!(
            "keydown {} sleep 0.12 keyup {0}",
            if (feet(&state).x - portal.x) * way > 0.0 { back } else { out }
        ));
        let (from, mut last) = (feet(&state), Vector::NAN);
        state = desktop
            .await_state("a step", |state| std::mem::replace(&mut last, feet(state)) == feet(state) && last != from);
    }
    desktop.xdotool("key f");
    let home = desktop.await_state("home", |state| state["place"] == "home");

    move_mouse_to(desktop, feet(&home) + Vector::new(-3.0, 0.5));
    desktop.xdotool("key 3");
    desktop.await_state("the build tool", |state| state["tool"] == "build");
    desktop.xdotool("click 1");
    let built = desktop.await_state("a block", |state| state["built"] == 1);
    assert_eq!(number(&built, "/gears"), number(&home, "/gears") - 1.0);

    desktop.xdotool("key Escape");
    desktop.wait("the save that pausing makes", |_| {
        sandbox.read("home/progress.json").contains("\"tool\": \"build\"").then_some(())
    });
    desktop.xdotool("key Up sleep 1 key Return");
    assert_eq!(desktop.await_exit(), Some(0));

    let again = Desktop::open(&sandbox, "play caves").await_state("the first tick", |_| true);
    for field in ["place", "gears", "built", "tool"] {
        assert_eq!(again[field], built[field], "{field}");
    }
}
