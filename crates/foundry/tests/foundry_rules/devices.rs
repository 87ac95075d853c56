//! Levers and gates, and how a level ends: F26 and F27.

use foundry::{Event, Loss, Victim};
use sim::Outcome;

use crate::{Play, area, assert_near, floor, point};

/// The man stands by a lever at x = 10, which opens a gate at x = 14.
fn gated() -> Play {
    Play::yard(
        point("man", 9.5, 0.0),
        [point("lever", 10.0, 0.0), area("gate", [14.0, 14.8], [0.0, 4.4]).with("switch", 4)],
    )
}

#[test]
fn a_gate_stops_both_until_its_lever_is_pulled_from_near_by() {
    let mut play = gated();
    play.say("order walk,move 1").wait(6.0).say("use").wait(2.0);
    assert!(play.feet().x < 14.0 && play.hull().centre().x < 13.0 && play.events.contains(&Event::NothingToUse));
    play.say("move -1").until(|world| world.fixture_in_reach().is_some()).say("use,move 1").wait(5.0);
    assert!(play.feet().x > 20.0 && play.hull().centre().x > 20.0);
}

#[test]
fn a_gate_does_not_come_down_on_anyone() {
    let mut play = gated();
    play.say("use")
        .wait(2.0)
        .say("move 1")
        .until(|world| world.man.feet.x > 11.0)
        .say("use")
        .until(|world| world.man.feet.x > 14.2)
        .say("move 0")
        .wait(3.0);
    assert_near(play.feet().y, 0.0, 0.02);
    assert_near(play.feet().x, 14.4, 0.3);
    assert!(play.say("move 1").wait(2.0).say("move -1").wait(3.0).feet().x > 14.8, "it shut behind him");
}

#[test]
fn f26_it_is_won_only_when_both_are_in_the_goal() {
    for (first, second) in [("move 1", "order follow"), ("order walk", "move 1")] {
        let mut play = Play::yard(point("man", 0.0, 0.0), [area("goal", [10.0, 70.0], [0.0, 3.0])]);
        assert_eq!(play.say(first).wait(5.0).world().outcome(), Outcome::Playing);
        assert_eq!(play.say(second).wait(6.0).world().outcome(), Outcome::Won);
    }
}

#[test]
fn f26_it_is_lost_when_he_dies_the_hull_breaks_or_either_falls_out() {
    let cases = [
        (point("man", 9.0, 20.0), point("machine", 0.0, 0.0), Loss::ManDied),
        (point("man", 9.0, 0.0), point("machine", 0.0, 60.0).with("legs", 0), Loss::HullDestroyed),
        (point("man", 30.0, 0.0), point("machine", 0.0, 0.0), Loss::ManFell),
        (point("man", 9.0, 0.0), point("machine", 30.0, 0.0), Loss::MachineFell),
    ];
    for (man, machine, loss) in cases {
        let mut play = Play::new([floor(-20.0, 20.0), man, machine]);
        play.wait(6.0);
        assert_eq!(
            play.events.iter().filter(|event| matches!(event, Event::Lost(_))).collect::<Vec<_>>(),
            [&Event::Lost(loss)]
        );
    }
}

#[test]
fn f26_retry_goes_back_to_the_last_checkpoint_that_both_reached() {
    let level =
        [floor(-20.0, 40.0), point("machine", 0.0, 0.0), point("man", 2.0, 0.0), point("checkpoint", 20.0, 0.0)];
    for (order, back_at) in [("order stay", 2.0), ("order follow", 19.5)] {
        let mut play = Play::new(level.clone());
        play.say(order).say("move 1").until(|world| world.loss().is_some()).wait(5.0).say("retry").wait(3.0);
        assert_eq!(play.world().outcome(), Outcome::Playing);
        assert_near(play.feet().x, back_at, 3.0);
        assert!(play.hull().velocity.length() < 0.2);
    }
}

#[test]
fn f27_health_stays_between_zero_and_full_and_scenery_ignores_damage() {
    let mut world = Play::yard(point("man", 9.0, 0.0), []).world().clone();
    let mut events = Vec::new();
    for (amount, left) in [(30.0, 70.0), (-500.0, 100.0), (500.0, 0.0), (1.0, 0.0)] {
        world.hurt(Victim::Man, amount, &mut events);
        world.hurt(Victim::Scenery, amount, &mut events);
        assert_eq!(world.man.health.points(), left);
    }
    assert_eq!(events, [30.0, 100.0].map(|amount| Event::Hurt { victim: Victim::Man, amount }));
}

#[test]
fn f27_a_fall_hurts_by_its_height() {
    let health = |height| Play::yard(point("man", 9.0, height), []).wait(2.0).world().man.health.points();
    assert_eq!(health(7.0), 100.0);
    assert!(health(9.5) < 100.0 && health(12.0) < health(9.5) && health(12.0) > 0.0);
}
