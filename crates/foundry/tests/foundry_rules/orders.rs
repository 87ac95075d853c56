//! Orders: F13 and F14.

use foundry::{Event, Loss, Order};

use crate::{Play, area, assert_near, floor, point, rider};

#[test]
fn f13_walk_keeps_its_way_when_he_turns_and_goes_over_edges() {
    let mut play = Play::new([floor(-20.0, 20.0), point("machine", 0.0, 0.0), point("man", 10.0, 0.0)]);
    play.say("move -1,order walk").say("move 1").say("move 0").until(|world| world.loss().is_some());
    assert!(play.hull().centre().x < -20.0);
    assert_eq!(play.world().loss(), Some(Loss::MachineFell));
}

#[test]
fn f13_walk_waits_at_a_wall() {
    let mut play = Play::yard(rider(0.0, 0.0), [area("ground", [15.0, 17.0], [0.0, 9.0])]);
    play.say("order walk").wait(8.0);
    assert_near(play.hull().centre().x, 12.3, 0.6);
    assert!(play.hull().velocity.x.abs() < 0.1 && play.hull().pitch().abs() < 0.1);
}

#[test]
fn f13_follow_stops_about_three_metres_from_him() {
    for x in [25.0f32, -25.0] {
        let mut play = Play::yard(point("man", x, 0.0), []);
        assert_near(play.say("order follow").wait(11.0).hull().centre().x, x - 3.0 * x.signum(), 0.6);
        assert!(play.hull().velocity.length() < 0.1);
    }
}

#[test]
fn f13_follow_stops_at_drops_and_goes_his_way_while_he_rides() {
    let mut play =
        Play::new([floor(-20.0, 20.0), floor(26.0, 40.0), point("machine", 0.0, 0.0), point("man", 35.0, 0.0)]);
    assert_near(play.say("order follow").wait(12.0).hull().centre().x, 17.3, 0.7);

    let mut play = Play::new([floor(-20.0, 20.0), point("machine", 0.0, 0.0), rider(0.0, 0.0)]);
    assert_near(play.wait(0.5).say("order follow").wait(9.0).hull().centre().x, 17.3, 0.7);
    assert_near(play.say("move -1").say("move 0").wait(14.0).hull().centre().x, -17.3, 0.7);
    assert_eq!(play.world().loss(), None);
}

#[test]
fn f13_stay_halts_it_and_it_kneels_only_when_he_is_near() {
    let mut play = Play::yard(point("man", -10.0, 0.0), []);
    let ordered_at = play.say("order walk").wait(3.0).say("order stay").hull().centre().x;
    let halted = play.wait(3.0).hull().centre();
    assert!(halted.x - ordered_at < 2.6 && halted.y > 1.55, "{halted}");
    play.say("move 1").until(|world| world.man.feet.x > halted.x - 3.0).say("move 0").wait(1.5);
    assert!(play.hull().centre().y < 0.85);
}

#[test]
fn f13_halted_it_stands_quite_still() {
    for (man, words) in
        [(point("man", -20.0, 0.0), "order stay"), (rider(0.0, 0.0), "order stay"), (rider(0.0, 0.0), "")]
    {
        let mut play = Play::yard(man, [area("ground", [20.0, 22.0], [0.0, 9.0])]);
        play.say("order walk").wait(2.0).say(words).wait(8.0).events.clear();
        assert!(play.most(3.0, |world| world.machine.hull().velocity.length()) < 0.05);
        assert_eq!(play.events, []);
    }
}

#[test]
fn f14_each_order_has_its_bubble_for_1_2_seconds_and_swallows_no_input() {
    for order in [Order::Stay, Order::Follow, Order::Walk, Order::Jump, Order::UpLeft, Order::UpRight] {
        let [mut play, mut silent] = [(); 2].map(|()| Play::yard(point("man", 30.0, 0.0), []));
        play.say(&format!("order {order},move 1,jump")).wait(1.16);
        assert_eq!(play.world().man.gesture().map(|(shown, _)| shown), Some(order));
        assert_eq!(play.say("").world().man.gesture(), None);
        assert!(play.events.contains(&Event::Ordered(order)));
        assert_eq!(play.feet(), silent.say("move 1,jump").wait(1.16).say("").feet());
        let is_pointless = matches!(order, Order::UpLeft | Order::UpRight);
        assert_eq!(play.events.contains(&Event::Refused(order)), is_pointless);
    }
}
