//! The ropes and the winch: F7, and the last of F6.

use foundry::{Event, World, machine::Rope};

use crate::{Play, area, assert_near, floor, point};

fn lengths(world: &World) -> [Option<f32>; 2] {
    world.machine.winch.ropes.map(|rope| if let Rope::Fixed { length, .. } = rope { Some(length) } else { None })
}

fn under_roof(roof: foundry::level::Object) -> Play {
    Play::yard(point("man", -20.0, 0.0), [roof])
}

#[test]
fn f7_a_hook_flies_bites_hauls_the_machine_up_and_lets_go_by_the_same_word() {
    let mut play = under_roof(area("ground", [-9.0, 9.0], [12.0, 13.0]));
    assert!(matches!(play.say("rope gold 0 20").wait(0.1).world().machine.winch.ropes[0], Rope::Flying { .. }));
    assert_near(lengths(play.wait(0.3).world())[0].unwrap(), 9.2, 0.1);
    assert_near(play.say("reel in").wait(2.0).say("reel hold").wait(3.0).hull().centre().y, 6.7, 0.4);
    assert_near(play.say("reel out").wait(1.0).say("reel hold").wait(1.0).hull().centre().y, 4.1, 0.5);
    assert_eq!(lengths(play.say("rope gold 0 20").wait(3.0).world()), [None; 2]);
    assert!(play.hull().centre().y < 1.8);
}

#[test]
fn f7_only_the_rope_fired_last_is_reeled() {
    let mut play = under_roof(area("ground", [-9.0, 9.0], [12.0, 13.0]));
    let before = lengths(play.say("rope gold -1 12").say("rope blue 1 12").wait(0.5).world());
    let after = lengths(play.say("reel in").wait(1.5).world());
    assert!(after[0] == before[0] && after[1].unwrap() < before[1].unwrap() - 3.0, "{before:?} to {after:?}");
}

#[test]
fn f7_polished_and_distant_things_refuse_the_hook_and_the_thinnest_plain_one_takes_it() {
    for (roof, bites) in [
        (area("ground", [-9.0, 9.0], [12.0, 13.0]).with("polished", true), false),
        (area("ground", [-9.0, 9.0], [17.5, 19.0]), false),
        (area("ground", [-9.0, 9.0], [12.0, 12.02]), true),
    ] {
        let mut play = under_roof(roof);
        assert_eq!(play.say("rope blue 0 30").wait(1.0).world().machine.winch.ropes[1].hook().is_some(), bites);
    }
}

#[test]
fn f7_it_fixes_to_moving_bodies() {
    let mut play = under_roof(area("lift", [-3.0, 3.0], [8.0, 8.5]).with("up", 8).with("seconds", 10));
    assert!(
        play.say("rope gold 0 8").most(5.0, |world| world.machine.hull().centre().y) > 8.0,
        "the lift carries it up"
    );

    let mut play = Play::yard(point("man", -20.0, 0.0), [point("crate", 11.0, 0.0)]);
    play.say("rope gold 11 0.5").wait(0.4).say("reel in").wait(2.0);
    assert!(play.world().machine.winch.ropes[0].hook().unwrap().x < 6.5 && play.hull().centre().x < 0.5);
}

#[test]
fn f7_f18_the_winch_pulls_a_drawbridge_down() {
    let level = [
        floor(-20.0, 4.0),
        floor(11.0, 40.0),
        point("machine", 0.0, 0.0),
        point("man", -9.0, 0.0),
        area("drawbridge", [4.0, 11.0], [-0.4, 0.0]),
    ];
    let mut play = Play::new(level);
    play.wait(3.0).say("rope gold 11 6.5").wait(0.5).say("reel in").wait(0.8).say("rope gold 0 0").wait(3.0);
    assert!(play.events.iter().any(|event| matches!(event, Event::Slammed { .. })));
    assert!(play.say("order walk").wait(6.0).hull().centre().x > 15.0);
}

#[test]
fn f6_with_no_legs_it_still_winches_along() {
    let mut play = Play::new([
        floor(-20.0, 40.0),
        point("machine", 0.0, 0.0).with("legs", 0),
        point("man", -9.0, 0.0),
        point("ring", 12.0, 2.0),
    ]);
    assert!(play.wait(1.5).say("rope gold 12 2").wait(0.5).say("reel in").wait(5.0).hull().centre().x > 9.0);
}
