//! The soldiers: F20 to F25. The machine stands far off, at x = 0.

use foundry::{
    Event, Side, Victim, World,
    level::Object,
    soldiers::{Mood, Soldier, Tactic},
};

use crate::{Play, area, assert_near, point};

fn first(world: &World) -> &Soldier {
    &world.soldiers[0]
}

fn mood(world: &World) -> &'static str {
    (&first(world).mood).into()
}

fn tactic(world: &World) -> Option<Tactic> {
    if let Mood::Attacking(attack) = first(world).mood { Some(attack.tactic) } else { None }
}

fn facing_the_man(man: f32, more: impl IntoIterator<Item = Object>) -> Play {
    Play::yard(point("man", man, 0.0), [point("sentry", 60.0, 0.0)].into_iter().chain(more))
}

/// Seconds until the first soldier's mood changes.
fn mood_lasts(play: &mut Play) -> f32 {
    let (began, from) = (play.session.tick(), mood(play.world()));
    (play.until(|world| mood(world) != from).session.tick() - began) as f32 * sim::TICK_SECONDS
}

#[test]
fn f20_a_sentry_walks_to_his_post_faces_his_way_and_fidgets_two_seconds_in_seven() {
    let mut play =
        Play::yard(point("man", 0.0, 0.0), [point("sentry", 60.0, 0.0).with("post", -8).with("facing", "right")]);
    play.until(|world| mood(world) == "watching");
    assert_near(first(play.world()).feet.x, 52.0, 0.2);
    assert_eq!(first(play.world()).facing, Side::Right);
    for seconds in [5.0, 2.0, 5.0, 2.0] {
        assert_near(mood_lasts(&mut play), seconds, 0.01);
    }
}

#[test]
fn f20_his_sight_line_is_long_one_way_and_blocked_by_obstacles() {
    let screen = area("ground", [54.0, 54.5], [0.0, 3.0]);
    for (man, obstacle, is_seen) in
        [(48.0, None, true), (46.0, None, false), (62.0, None, false), (48.0, Some(screen), false)]
    {
        assert_eq!(mood(facing_the_man(man, obstacle).world()) == "startled", is_seen, "at {man}");
    }
}

#[test]
fn f21_a_glimpse_starts_a_search_at_half_speed_and_finding_nothing_he_goes_back() {
    let mut play = facing_the_man(48.0, []);
    assert_near(first(play.say("move -1").wait(2.0).world()).velocity, -0.8, 0.001);
    play.wait(3.0).say("move 0").until(|world| mood(world) == "to-post");
    assert_near(first(play.world()).feet.x, 48.0, 0.3);
    assert_near(first(play.wait(1.0).world()).velocity, 1.6, 0.001);
    assert_near(first(play.until(|world| mood(world) == "watching").world()).feet.x, 60.0, 0.2);
}

#[test]
fn f21_f22_finding_him_he_shoots_waits_a_second_and_retreats_at_double_speed() {
    let mut play = facing_the_man(48.0, []);
    play.until(|world| mood(world) == "attacking");
    assert_near(first(play.world()).feet.x, 55.0, 0.1);
    for _ in 0..3 {
        let fired_at = play.until(|world| matches!(tactic(world), Some(Tactic::Wait(_)))).session.tick();
        assert!(first(play.world()).feet.x - 48.0 <= 8.0);
        assert_eq!(play.until(|world| tactic(world) == Some(Tactic::Retreat)).session.tick() - fired_at, 60);
        assert_near(first(play.wait(0.1).world()).velocity, 3.2, 0.001);
        assert_near(first(play.until(|world| tactic(world) == Some(Tactic::Close)).world()).feet.x, 59.0, 0.1);
    }
    assert_eq!(play.world().man.health.points(), 100.0 - 3.0 * 14.0);
}

#[test]
fn f22_with_a_wall_at_his_back_he_stands_and_shoots_and_then_charges_with_his_knife() {
    let mut play = facing_the_man(55.0, [area("ground", [60.25, 62.0], [0.0, 5.0])]);
    play.until(|world| first(world).ammunition == 0);
    assert_near(first(play.world()).feet.x, 60.0, 0.1);
    play.until(|world| world.man.health.points() < 100.0 - 4.0 * 14.0);
    assert!(first(play.world()).feet.x < 56.2 && matches!(play.events.iter().rev().nth(1), Some(Event::Swung { .. })));
}

#[test]
fn f23_a_lost_dead_or_unreachable_target_ends_the_attack_in_a_search() {
    let attacked = |more: Vec<Object>| {
        let mut play = facing_the_man(55.0, more);
        play.until(|world| mood(world) == "attacking");
        play
    };
    let mut behind_a_wall = attacked(vec![area("ground", [51.0, 52.0], [0.0, 1.7])]);
    behind_a_wall.say("move -1").wait(0.4).say("jump").wait(0.9).say("move 0");
    let mut across_a_ditch = attacked(vec![area("ground", [57.0, 58.0], [0.0, 0.6])]);
    across_a_ditch.until(|world| first(world).ammunition == 0);
    for mut play in [behind_a_wall, across_a_ditch] {
        assert_eq!(mood(play.until(|world| mood(world) != "attacking").world()), "searching");
        assert_eq!(first(play.world()).speed(&play.world().tuning().soldiers), 0.8);
    }
    let mut killing = attacked(vec![]);
    assert_eq!(mood(killing.until(|world| world.man.health.is_gone()).wait(0.1).world()), "searching");
}

#[test]
fn f24_a_spawner_lets_out_its_count_on_watch_or_attacking() {
    for (attacking, arrives) in [(false, "watching"), (true, "attacking")] {
        let spawner = point("spawner", 60.0, 0.0).with("count", 3).with("attacking", attacking).with("switch", 4);
        let mut play = Play::yard(point("man", 30.0, 0.0), [point("lever", 30.0, 0.0), spawner]);
        assert!(play.wait(3.0).world().soldiers.is_empty());
        assert_eq!(mood(play.say("use").wait(0.5).world()), arrives);
        assert_eq!(play.wait(9.0).world().soldiers.len(), 3);
    }
}

#[test]
fn f25_a_runner_flees_to_raise_the_alarm() {
    let mut play =
        Play::yard(point("man", -30.0, 0.0), [point("alarm", 30.0, 0.0), point("runner", 6.0, 0.0).with("alarm", 4)]);
    play.until(|world| world.fixtures[0].signal() == Some(true));
    assert_near(first(play.world()).feet.x, 30.0, 0.3);
}

#[test]
fn f25_a_shield_covers_those_behind_it_until_its_bearer_is_stunned() {
    let moat = area("ground", [8.0, 8.4], [0.0, 0.5]);
    let mut play = Play::yard(
        point("man", 4.5, 0.0),
        [point("shield-bearer", 9.0, 0.0), point("runner", 10.2, 0.0), moat, area("ground", [10.6, 12.0], [0.0, 5.0])],
    );
    play.say("mark 10 1").wait(3.0);
    assert!(
        play.world().machine.gun.ordered_shots > 3
            && play.world().soldiers.iter().all(|soldier| soldier.health.share() == 1.0)
    );
    play.say("stun").wait(3.5);
    assert!(play.world().soldiers.iter().all(|soldier| !soldier.is_alive()));
}

#[test]
fn f25_a_grenadier_lobs_over_cover_at_a_comrades_shout() {
    let mut play = Play::yard(
        point("man", 50.0, 0.0),
        [
            point("grenadier", 60.0, 0.0),
            area("ground", [57.0, 57.5], [0.0, 2.6]),
            point("shield-bearer", 56.0, 0.0),
            area("ground", [55.0, 55.4], [0.0, 0.6]),
        ],
    );
    play.until(|world| world.man.health.share() < 1.0);
    assert!(
        matches!(play.events[..], [.., Event::Exploded { .. }, Event::Hurt { victim: Victim::Man, .. }]),
        "{:?}",
        play.events
    );
}
