//! The old man: F12 and F15.

use foundry::{Event, Vector, level::Object, trials::Course};

use crate::{Play, area, assert_near, point, rider};

fn height(world: &foundry::World) -> f32 {
    world.man.feet.y
}

#[test]
fn f12_he_walks_and_a_jump_is_as_high_as_it_is_held() {
    let mut play = Play::yard(point("man", 20.0, 0.0), []);
    assert_near(play.say("move 1").wait(2.0).feet().x, 27.45, 0.2);
    assert_near(play.say("move 0").wait(0.2).say("jump").most(1.0, height), 1.75, 0.05);
    assert_near(play.say("jump").wait(0.05).say("jump-release").most(1.0, height), 1.0, 0.15);
}

#[test]
fn f12_a_jump_just_after_an_edge_or_just_before_landing_counts() {
    let jumps = |play: &Play| play.events.iter().filter(|&&event| event == Event::ManJumped).count();
    for (late, counts) in [(0.05, 1), (0.15, 0)] {
        let mut play = Play::yard(point("man", 20.0, 4.0), [area("ground", [18.0, 22.0], [0.0, 4.0])]);
        play.say("move 1").until(|world| !world.man.is_on_ground()).wait(late).say("jump").wait(0.1);
        assert_eq!(jumps(&play), counts, "{late} s late");
    }
    for (above, counts) in [(0.6, 2), (1.6, 1)] {
        let mut play = Play::yard(point("man", 20.0, 0.0), []);
        play.say("jump").until(|world| world.man.velocity.y < 0.0 && height(world) < above).say("jump").wait(0.6);
        assert_eq!(jumps(&play), counts, "{above} m early");
    }
}

#[test]
fn f12_he_stands_on_slopes_and_slides_off_cliffs() {
    let hill = |rise: f32| Object::new("ground", [(10.0, 0.0), (20.0, 0.0), (20.0, rise)].map(Vector::from));
    let mut play = Play::yard(point("man", 8.0, 0.0), [hill(8.0)]);
    let halted = play.say("move 1").wait(2.0).say("move 0").wait(0.3).feet();
    assert!(halted.y > 4.0 && play.wait(2.0).feet().distance(halted) < 0.01);
    assert_eq!(
        play.say("move -1").most(2.0, |world| f32::from(!world.man.is_on_ground())),
        0.0,
        "he does not bounce down"
    );

    let mut play = Play::yard(point("man", 8.0, 0.0), [hill(25.0)]);
    for _ in 0..6 {
        play.say("move 1,jump").wait(0.9);
    }
    assert!(play.wait(1.0).feet().y < 0.6, "{}", play.feet());
}

#[test]
fn f12_he_rides_a_moving_platform() {
    let lift = area("lift", [19.0, 21.0], [1.5, 2.0]).with("right", 8).with("up", 6).with("seconds", 6);
    let mut play = Play::yard(point("man", 20.0, 2.0), [lift]);
    assert!(play.wait(2.5).feet().distance(Vector::new(28.0, 8.0)) < 0.1, "{}", play.feet());
    assert!(play.wait(3.0).feet().distance(Vector::new(20.0, 2.0)) < 0.1, "{}", play.feet());
}

#[test]
fn f12_rough_ground_never_snags_or_swallows_him() {
    for seed in 0..6 {
        let course = Course::rough(0.9, seed);
        let underside = [Vector::new(100.0, -40.0), Vector::new(-30.0, -40.0)];
        let ground = Object::new("ground", [&course.surfaces[0][..], &underside].concat());
        let mut play = Play::new([ground, point("machine", -20.0, 0.0), point("man", -2.0, 0.0)]);
        play.say("move 1");
        for _ in 0..24 {
            let buried = play.say("jump").most(0.9, |world| {
                f32::from(world.distance_to_solid(world.man.feet + Vector::Y * 0.05, Vector::Y, 1.0).is_some())
            });
            assert_eq!(buried, 0.0, "seed {seed}");
        }
        assert!(play.feet().x > course.finish, "seed {seed}: {}", play.feet());
    }
}

#[test]
fn f15_he_passes_through_the_legs_and_one_jump_boards_only_a_kneeling_machine() {
    let mut play = Play::yard(point("man", -4.0, 0.0), []);
    assert!(play.say("move 1").wait(2.2).feet().x > 4.0 && !play.world().man.is_seated());
    play.say("move -1").until(|world| world.man.feet.x < 0.8).say("move 0");
    assert!(!play.say("order follow").wait(1.5).say("jump").wait(1.0).world().man.is_seated());
    assert!(play.say("order stay").wait(1.5).say("jump").wait(1.0).world().man.is_seated());
    assert!(play.say("move 1").wait(1.0).world().man.is_seated(), "walking only turns him");
    assert!(play.say("jump").wait(1.2).world().man.is_on_ground());
}

#[test]
fn f15_his_seat_is_a_spring_that_carries_his_weight() {
    let mut play = Play::yard(point("man", 0.0, 6.0), []);
    play.until(|world| world.man.is_seated());
    let pressed = |world: &foundry::World| 0.62 - world.machine.hull().pose.inverse_transform_point(world.man.feet).y;
    assert!(play.most(0.3, pressed) > 0.1);
    assert_near(pressed(play.wait(3.0).world()), 60.0 * 9.81 / 16_000.0, 0.01);
}

#[test]
fn f15_a_standing_jump_throws_him_higher_and_a_walking_one_keeps_him() {
    let mut play = Play::yard(rider(0.0, 0.0), []);
    play.wait(1.0).say("order jump").until(|world| !world.man.is_seated());
    let mut twin = Play::yard(rider(0.0, 0.0), []);
    let deck = twin.wait(1.0).say("order jump").most(1.6, |world| world.machine.hull().centre().y) + 0.62;
    let thrown = play.most(1.0, height);
    assert!(thrown > deck + 1.5 && thrown > 6.2, "{thrown} over a deck at {deck}");
    assert!(play.wait(2.0).world().man.is_seated() && play.world().man.health.share() == 1.0);
    assert_near(play.hull().centre().x, 0.0, 0.4);

    let mut play = Play::yard(rider(0.0, 0.0), []);
    assert!(play.say("order walk").wait(2.0).say("order jump").most(3.0, height) > 3.5);
    assert!(!play.events.contains(&Event::Thrown) && play.world().man.is_seated());
}

#[test]
fn f15_he_cannot_be_seated_again_for_a_moment() {
    let mut play = Play::yard(rider(0.0, 0.0), []);
    play.wait(1.5).say("jump,jump-release").wait(1.0);
    assert!(play.world().man.is_on_ground(), "a little hop drops him through the deck");
}
