//! The gun, kicking, mending, upgrades and the stun weapon: F8 to F11, F16 and F19.

use foundry::{Event, Level, Upgrades, Victim, World, campaign, man::Item, soldiers::Mood};

use crate::{Play, area, assert_near, point, rider};

fn rounds(play: &Play) -> usize {
    play.events.iter().filter(|event| matches!(event, Event::Fired { by_machine: true, .. })).count()
}

fn all_dead(world: &World) -> bool {
    world.soldiers.iter().all(|soldier| !soldier.is_alive())
}

#[test]
fn f8_the_gun_answers_whoever_hits_it_and_then_stops() {
    let mut play = Play::yard(point("man", -30.0, 0.0), [point("sentry", 6.0, 0.0)]);
    play.until(|world| {
        world.machine.legs().iter().any(|leg| leg.health.share() < 1.0) || world.machine.health.share() < 1.0
    });
    assert_eq!(rounds(&play), 0, "it does not shoot first");
    play.until(all_dead).wait(4.0);
    assert_eq!((rounds(&play), play.world().machine.gun.ordered_shots), (2, 0));
}

#[test]
fn f8_a_marked_area_is_attacked_within_range_and_in_the_clear() {
    let wall = area("ground", [6.0, 6.02], [0.0, 9.0]);
    for (x, more, is_shot) in [(14.0, None, true), (19.0, None, false), (14.0, Some(wall), false)] {
        let mut play = Play::yard(
            point("man", -30.0, 0.0),
            [point("sentry", x, 0.0).with("facing", "right")].into_iter().chain(more),
        );
        play.say(&format!("mark {x} 1")).wait(4.0);
        assert_eq!((all_dead(play.world()), play.world().machine.gun.ordered_shots > 0), (is_shot, is_shot), "at {x}");
    }
}

#[test]
fn f8_the_gun_turns_at_a_limited_rate_and_fires_on_a_timer() {
    let mut play = Play::yard(point("man", -40.0, 0.0), [point("target", -9.0, 2.6).with("seconds", 0.02)]);
    assert_eq!(rounds(play.say("mark -9 2.6").wait(0.9)), 0, "half a turn takes a second");
    assert_eq!(rounds(play.wait(2.2)), 4);
}

#[test]
fn f9_kicked_cargo_fells_soldiers_and_presses_plates() {
    for class in ["crate", "barrel"] {
        let mut play = Play::yard(
            point("man", -30.0, 0.0),
            [point(class, 6.0, 0.0), point("sentry", 9.0, 0.0).with("facing", "right")],
        );
        play.say("order walk").until(all_dead);
        assert!(play.events.iter().any(|event| matches!(event, Event::Kicked { .. })) && rounds(&play) == 0, "{class}");
    }
    let mut play = Play::yard(
        point("man", -30.0, 0.0),
        [point("barrel", 6.0, 0.0), area("plate", [18.0, 22.0], [0.0, 0.1]).with("heavy", true)],
    );
    play.say("order walk").wait(2.5).say("order stay").until(|world| world.fixtures[1].signal() == Some(true));
    assert!(play.hull().centre().x < 14.0);
}

#[test]
fn f10_f19_he_picks_up_a_leg_and_a_kit_and_uses_them_at_the_machine() {
    let objects = [
        crate::floor(-40.0, 40.0),
        point("machine", 0.0, 10.5).with("legs", 3),
        point("man", 16.0, 0.0),
        point("leg", 13.0, 0.0),
        point("kit", 11.0, 0.0),
    ];
    let mut play = Play::new(objects);
    play.wait(4.0).say("move -1").until(|world| world.man.feet.x < 9.0).say("use");
    assert!(
        [Item::Leg, Item::Kit].iter().all(|&item| play.world().man.pockets.count(item) == 1),
        "too far off to use them"
    );
    let worst = |world: &World| {
        world.machine.legs().iter().filter(|leg| leg.is_attached()).map(|leg| leg.health.share()).fold(1.0, f32::min)
    };
    assert!(worst(play.world()) < 0.9, "the drop hurt it");
    play.until(|world| world.man.feet.x < 1.5).say("move 0,use").wait(1.0).say("use").wait(1.0);
    assert_eq!(
        (play.world().machine.legs_attached(), worst(play.world()), play.world().man.pockets.count(Item::Kit)),
        (4, 1.0, 0)
    );
    assert!(play.say("order walk").wait(5.0).hull().centre().x < -15.0);
}

#[test]
fn f10_a_leg_that_broke_off_can_be_carried_back_and_refitted() {
    let mut play = Play::new([crate::floor(-40.0, 40.0), point("machine", 0.0, 17.0), point("man", 9.0, 0.0)]);
    let left = play.wait(5.0).world().machine.legs_attached();
    play.say("move -1").until(|world| world.man.pockets.count(Item::Leg) > 0 && world.next_use().is_some()).say("use");
    assert_eq!(play.world().machine.legs_attached(), left + 1);
}

#[test]
fn f19_medicine_heals_and_a_key_opens_one_locked_lever() {
    let mut play = Play::yard(
        point("man", 10.0, 10.0),
        [point("lever", 10.0, 0.0).with("locked", true), point("key", 14.0, 0.0), point("medicine", 15.0, 0.0)],
    );
    assert_eq!(play.wait(1.0).say("use").world().fixtures[0].signal(), Some(false));
    assert!(play.world().man.health.share() < 0.9);
    assert_eq!(play.say("move 1").wait(1.5).say("use").world().man.health.share(), 1.0);
    play.say("move -1").until(|world| world.fixture_in_reach().is_some()).say("use");
    assert_eq!((play.world().fixtures[0].signal(), play.world().man.pockets.count(Item::Key)), (Some(true), 0));
}

#[test]
fn f11_each_upgrade_does_what_it_says() {
    let objects = [
        crate::floor(-40.0, 40.0),
        point("machine", 0.0, 0.0),
        rider(0.0, 0.0),
        point("ring", -12.0, 12.0),
        point("ring", 0.0, 12.0),
        point("target", 9.0, 3.0).with("seconds", 0.02),
    ];
    let stock: Level = Play::new(objects).session.setup().clone();
    let trials: [fn(&mut Play) -> f32; 5] = [
        |play| play.world().machine.health.points(),
        |play| play.say("order jump").most(2.0, |world| world.man.feet.y),
        |play| f32::from(play.say("rope gold -12 12").wait(1.0).world().machine.winch.is_fast()),
        |play| play.say("rope gold 0 12").wait(0.4).say("reel in").wait(1.5).hull().centre().y,
        |play| rounds(play.say("mark 9 3").wait(3.0)) as f32,
    ];
    for (upgrade, trial) in trials.into_iter().enumerate() {
        let best = Upgrades(std::array::from_fn(|index| if index == upgrade { 3 } else { 0 }));
        let [plain, upgraded] = [stock.clone(), stock.upgraded(best)].map(|level| trial(Play::of(level).wait(1.5)));
        assert!(upgraded > plain + 0.5, "upgrade {upgrade}: {plain} to {upgraded}");
    }
    let level = campaign::first().upgraded(Upgrades([3; 5]));
    let replay: sim::Replay<foundry::Foundry> =
        Play::of(level).say("order jump").wait(2.0).session.replay().to_string().parse().unwrap();
    assert!(replay.verify().is_ok(), "a replay carries its upgrades");
}

#[test]
fn f16_the_stun_reaches_only_those_near_and_takes_five_seconds_to_recharge() {
    let soldiers = [34.0, 37.0].map(|x| point("sentry", x, 0.0).with("facing", "right"));
    let mut play = Play::yard(point("man", 30.0, 0.0), soldiers);
    let stunned = |play: &Play| {
        play.world().soldiers.iter().map(|soldier| matches!(soldier.mood, Mood::Stunned(_))).collect::<Vec<_>>()
    };
    assert_eq!(stunned(play.say("stun")), [true, false]);
    assert_eq!(stunned(play.wait(4.8).say("stun")), [false, false]);
    assert_eq!(stunned(play.wait(0.2).say("stun")), [true, false]);
    assert_near(play.world().man.stun_recharge.seconds_left(), 5.0, 0.02);
    assert!(!play.events.iter().any(|event| matches!(event, Event::Hurt { victim: Victim::Soldier(_), .. })));
}
