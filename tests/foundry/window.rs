//! The real window, by real keys.

use serde_json::Value;

use crate::{
    common::{Desktop, Sandbox, number},
    map,
};

const LEVER: f64 = 128.5;

fn man_past(desktop: &mut Desktop, x: f64) {
    desktop.await_state("the man to get on", |state| number(state, "/man/x") > x);
}

fn machine_past(desktop: &mut Desktop, x: f64) {
    desktop.await_state("the machine to get on", |state| number(state, "/machine/x") > x);
}

/// Waits until a figure has been steady for half a second.
fn settled(desktop: &mut Desktop, pointer: &str) -> Value {
    desktop.catch_up();
    let (mut last, mut steady_ticks) = (f64::NAN, 0);
    desktop.await_state(pointer, |state| {
        let now = number(state, pointer);
        steady_ticks = if (now - std::mem::replace(&mut last, now)).abs() < 0.003 { steady_ticks + 1 } else { 0 };
        steady_ticks > 30
    })
}

fn order(desktop: &mut Desktop, key: &str, name: &str) {
    desktop.xdotool(&format!("key {key}"));
    desktop.await_state(name, |state| state["machine"]["order"] == name);
}

#[test]
fn from_the_title_to_the_result_screen() {
    let sandbox = Sandbox::new();
    let desktop = &mut Desktop::open(&sandbox, "");
    desktop.xdotool("key Return");
    desktop.await_log("entered the foundry");

    // He walks back to where it kneels, and jumps aboard.
    settled(desktop, "/machine/y");
    desktop.xdotool("keydown a");
    desktop.await_state("the machine's side", |state| number(state, "/man/x") - number(state, "/machine/x") < 3.4);
    desktop.xdotool("keydown space");
    desktop.await_state("a seat", |state| state["man"]["seated"] == true);
    desktop.xdotool("keyup a keyup space key d");
    desktop.await_state("him to turn", |state| state["man"]["facing"] == 1);

    order(desktop, "3", "walk");
    machine_past(desktop, 93.0);
    desktop.xdotool("key 4");
    machine_past(desktop, 128.0);
    settled(desktop, "/machine/x");

    order(desktop, "1", "stay");
    let deck = number(&settled(desktop, "/machine/y"), "/man/y");
    desktop.xdotool("keydown a key 4");
    desktop.await_state("the ledge", |state| number(state, "/man/x") < 131.4 && number(state, "/man/y") > deck + 3.0);
    desktop.xdotool("keyup a");
    // How far he has overshot depends on the frame rate, so he edges up to the lever a tap at a time.
    loop {
        match LEVER - number(&settled(desktop, "/man/x"), "/man/x") {
            ..-1.1 => desktop.xdotool("keydown a sleep 0.1 keyup a"),
            1.1.. => desktop.xdotool("keydown d sleep 0.1 keyup d"),
            _ => break,
        }
    }
    desktop.xdotool("key f");
    desktop.await_state("the lever", |state| state["switches"][0] == true);
    order(desktop, "2", "follow");
    desktop.xdotool("keydown d");
    man_past(desktop, 170.0);
    desktop.await_state("the win", |state| state["outcome"] == "won");
    desktop.xdotool("keyup d");
    desktop.await_log("showing the result");

    let saved = desktop.wait("the save", |_| std::fs::read_to_string(sandbox.path("home/progress.json")).ok());
    let progress: Value = serde_json::from_str(&saved).unwrap();
    assert!(
        number(&progress, "/gears") >= 20.0 && number(&progress, "/foundry/first-steps/best_ticks") > 2000.0,
        "{progress}"
    );
    desktop.xdotool("key Return");
    desktop.await_state("the next level", |state| state["outcome"] == "playing" && number(state, "/man/x") == 15.0);
}

#[test]
fn a_level_reloads_when_it_is_saved_and_the_mouse_works_the_pause_menu() {
    let sandbox = Sandbox::new();
    sandbox.write("level.tmx", map(""));
    let desktop = &mut Desktop::open(&sandbox, "play foundry --level level.tmx");
    desktop.await_state("the first level", |state| number(state, "/man/x") == 10.0);
    sandbox.write("level.tmx", map("").replace(r#"x="320" y="320""#, r#"x="96" y="320""#));
    desktop.await_state("the changed level", |state| number(state, "/man/x") == 3.0);

    desktop.xdotool("key Escape");
    desktop.await_log("paused");
    // The last item is Quit. It takes no clicks until it has slid into place.
    let status = desktop.wait("a click on Quit", |desktop| {
        desktop.xdotool("mousemove 300 500 mousemove 302 501 click 1");
        desktop.log().contains("quitting").then(|| desktop.await_exit())
    });
    assert_eq!(status, Some(0));
}

#[test]
fn the_mouse_fires_a_rope_the_wheel_winches_and_r_rewinds() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "level.tmx",
        map(r#"<objectgroup><object id="9" type="ground" x="0" y="0" width="3200" height="64"/></objectgroup>"#),
    );
    let desktop = &mut Desktop::open(&sandbox, "play foundry --level level.tmx");
    let standing = number(&settled(desktop, "/machine/y"), "/machine/y");
    desktop.xdotool("mousemove 1000 110 click 1");
    desktop.await_state("the hook to bite", |state| state["machine"]["ropes"][0].is_array());
    desktop.wait("the winch", |desktop| {
        desktop.xdotool("click 4");
        desktop.catch_up();
        (number(&desktop.await_state("a tick", |_| true), "/machine/y") > standing + 1.0).then_some(())
    });
    desktop.xdotool("keydown r");
    desktop.await_state("the rope to be unfired", |state| state["machine"]["ropes"][0].is_null());
}

#[test]
fn play_goes_on_under_the_developer_overlay() {
    let sandbox = Sandbox::new();
    let desktop = &mut Desktop::open(&sandbox, "play foundry");
    desktop.xdotool("key F3");
    order(desktop, "3", "walk");
    machine_past(desktop, 28.0);
}
