//! Played in a real window, with keys and the mouse.
#![cfg(feature = "window")]

use crate::common::{Desktop, Sandbox, number};

/// Waits for some more ticks, and so for some more frames.
fn settle(desktop: &mut Desktop) {
    desktop.await_state("a tick", |_| true);
    let mut ticks = 0;
    desktop.await_state("half a second", |_| {
        ticks += 1;
        ticks > 30
    });
}

fn saved(sandbox: &Sandbox, words: &str) -> Option<()> {
    let files = std::fs::read_dir(sandbox.path("home")).ok()?;
    files
        .filter_map(|file| std::fs::read_to_string(file.ok()?.path()).ok())
        .any(|text| text.contains(words))
        .then_some(())
}

#[test]
fn o3_a_click_follows_a_typed_date_is_gone_to_and_the_tour_pays() {
    let sandbox = Sandbox::new();
    let mut desktop = Desktop::open(&sandbox, "play orrery");
    desktop.xdotool("mousemove 640 280");
    settle(&mut desktop);
    desktop.wait("the Sun to be followed", |desktop| {
        desktop.xdotool("click 1");
        settle(desktop);
        (desktop.await_state("a tick", |_| true)["view"]["following"] == "sun").then_some(())
    });
    desktop.xdotool("key j");
    desktop.await_log("asking for a date");
    desktop.xdotool("type 2020/12/21");
    desktop.xdotool("key Return");
    desktop.await_state("the typed date", |state| state["date"] == "2020-12-21T00:00:00");
    settle(&mut desktop);
    desktop.xdotool("key t");
    desktop.await_state("the tour", |state| state["tour"] == "apollo");
    desktop.wait("the tour's end", |desktop| {
        desktop.xdotool("key Return");
        settle(desktop);
        saved(&sandbox, "\"toured\": true")
    });
}

#[test]
fn o8_a_challenge_is_won_by_dragging_the_barrel_and_pays() {
    let sandbox = Sandbox::new();
    let mut desktop = Desktop::open(&sandbox, "play parabola --level two-angles");
    desktop.xdotool("mousemove 250 384");
    settle(&mut desktop);
    desktop.xdotool("mousedown 1");
    settle(&mut desktop);
    // Twice as far along as up from the pivot, which is 26.5 degrees.
    desktop.xdotool("mousemove 596 238");
    desktop.await_state("the aim", |state| number(state, "/dials/angle") == 26.5);
    desktop.xdotool("mouseup 1 key space");
    desktop.await_state("the hit", |state| state["outcome"] == "won");
    desktop.await_log("showing the result");
    desktop.wait("the pay", |_| saved(&sandbox, "\"gears\": 8"));
}
