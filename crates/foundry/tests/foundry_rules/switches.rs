//! Every switch and every device: F17 and F18.

use foundry::{Loss, World, fixtures::Kind, level::Object};

use crate::{Play, area, assert_near, point, rider};

fn is_on(world: &World) -> bool {
    world.fixtures[0].signal() == Some(true)
}

/// The man stands by a lever at x = 20, which is wired to the device.
fn wired(device: Object, more: impl IntoIterator<Item = Object>) -> Play {
    Play::yard(point("man", 20.0, 0.0), [point("lever", 20.0, 0.0), device.with("switch", 4)].into_iter().chain(more))
}

#[test]
fn f17_every_kind_of_switch_opens_the_same_gate() {
    let switches = [
        (point("lever", 10.0, 0.0), "use"),
        (point("button", 10.0, 0.0), "use"),
        (point("target", 10.0, 5.0), "mark 10 5"),
        (area("plate", [11.0, 25.0], [0.0, 0.1]), "move 1"),
        (area("tripwire", [12.0, 12.1], [0.0, 3.0]).with("seconds", 0), "move 1"),
    ];
    for (switch, word) in switches {
        let class = switch.class.clone();
        let mut play =
            Play::yard(point("man", 10.0, 0.0), [switch, area("gate", [40.0, 41.0], [0.0, 4.0]).with("switch", 4)]);
        let raised =
            |world: &World| if let Kind::Gate(gate) = &world.fixtures[1].kind { gate.raised } else { unreachable!() };
        assert_eq!((raised(play.world()), raised(play.say(word).wait(3.0).world())), (0.0, 4.0), "{class}");
    }
}

#[test]
fn f17_a_button_springs_back_and_a_heavy_plate_needs_the_machine() {
    let mut play = Play::yard(point("man", 10.0, 0.0), [point("button", 10.0, 0.0).with("seconds", 3)]);
    assert!(is_on(play.say("use").wait(2.9).world()) && !is_on(play.wait(0.2).world()));

    let mut play = Play::yard(point("man", 14.0, 0.0), [area("plate", [8.0, 16.0], [0.0, 0.1]).with("heavy", true)]);
    assert!(!is_on(play.world()) && is_on(play.say("order follow").wait(5.0).world()));
    assert!(!is_on(play.say("move 1").wait(5.0).world()));
}

#[test]
fn f18_signals_combine_as_all_any_or_inverted() {
    let cases =
        [(false, false, [false, false, true]), (true, false, [false, true, true]), (false, true, [true, true, false])];
    for (any, invert, expected) in cases {
        let beam = area("beam", [50.0, 50.2], [0.0, 5.0]).with("switch2", 6).with("any", any).with("invert", invert);
        let mut play = wired(beam, [point("lever", 24.0, 0.0)]);
        let burns =
            |play: &mut Play| matches!(&play.wait(0.1).world().fixtures[1].kind, Kind::Beam(beam) if beam.length > 0.0);
        assert_eq!(
            [burns(&mut play), burns(play.say("use")), burns(play.say("move 1").wait(0.9).say("move 0,use"))],
            expected
        );
    }
}

#[test]
fn f18_a_lift_and_a_drawbridge_follow_their_switch_both_ways() {
    let mut play = wired(area("lift", [30.0, 34.0], [0.0, 0.3]).with("up", 5).with("seconds", 4), []);
    let height = |play: &mut Play| {
        if let Kind::Lift(lift) = &play.wait(2.5).world().fixtures[1].kind { lift.centre().y } else { unreachable!() }
    };
    assert_eq!([height(&mut play), height(play.say("use")), height(play.say("use"))].map(f32::round), [0.0, 5.0, 0.0]);

    let mut play = wired(area("drawbridge", [30.0, 36.0], [-0.4, 0.0]), []);
    let angle = |play: &mut Play| {
        if let Kind::Drawbridge(bridge) = &play.wait(3.0).world().fixtures[1].kind {
            bridge.raised.to_degrees()
        } else {
            unreachable!()
        }
    };
    assert_eq!([angle(&mut play), angle(play.say("use")), angle(play.say("use"))].map(f32::round), [90.0, 0.0, 90.0]);
}

#[test]
fn f18_a_conveyor_carries_both_and_its_switch_turns_it_round() {
    let belt = area("conveyor", [-30.0, 30.0], [0.0, 1.0]).with("speed", 2).with("switch", 2);
    let mut play = Play::new([
        crate::floor(-40.0, 40.0),
        point("lever", 16.0, 1.0),
        belt,
        point("machine", 0.0, 1.0),
        point("man", 10.0, 1.0),
    ]);
    assert_near(play.wait(3.0).feet().x, 16.0, 0.2);
    assert_near(play.hull().centre().x, 6.0, 0.6);
    assert_near(play.say("use").wait(4.0).feet().x, 10.0, 0.3);
}

#[test]
fn f18_a_crusher_kills_people_and_dents_the_machine() {
    let mut play =
        wired(area("crusher", [38.0, 42.0], [0.0, 5.0]), [point("sentry", 40.0, 0.0).with("facing", "right")]);
    assert!(play.wait(4.0).world().soldiers[0].is_alive() && !play.say("use").wait(0.5).world().soldiers[0].is_alive());
    assert_eq!(
        wired(area("crusher", [-1.0, 1.0], [0.0, 5.0]), []).say("use").wait(0.5).world().machine.health.points(),
        155.0
    );
}

#[test]
fn f18_spikes_spare_only_a_rider() {
    for (man, words, loss) in
        [(point("man", 5.0, 0.0), "move 1", Some(Loss::ManDied)), (rider(0.0, 0.0), "order walk", None)]
    {
        let mut play = Play::yard(man, [area("spikes", [10.0, 20.0], [0.0, 0.5])]);
        assert_eq!(play.say(words).wait(7.0).world().loss(), loss);
    }
}

#[test]
fn f18_a_beam_burns_a_rider_but_not_a_man_under_the_hull() {
    for (man, loss) in [(point("man", 0.0, 0.0), None), (rider(0.0, 0.0), Some(Loss::ManDied))] {
        let mut play = Play::yard(man, [area("beam", [-0.1, 0.1], [0.0, 8.0])]);
        assert_eq!(play.wait(3.0).world().loss(), loss);
        assert!(loss.is_some() || play.world().machine.health.share() < 1.0);
    }
}
