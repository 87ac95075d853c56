use caves::{Content, Event, Robot, Setup, Size, tuning::TUNING};
use rand::{RngExt, SeedableRng};

use crate::{FLOOR, Game, START, piece};

const GROUND: f32 = FLOOR as f32;

#[test]
fn c11_a_held_jump_reaches_its_height_and_a_tap_does_not() {
    let mut game = Game::arena();
    assert!((game.say("jump").peak(70) - GROUND - TUNING.robot.jump_height).abs() < 0.02);
    assert!(game.say("jump").wait(2).say("jump-release").peak(70) < GROUND + 1.6);
    assert_eq!(game.feet().y, GROUND);
}

#[test]
fn c11_it_runs_evenly_over_seams_and_rests_flush_against_a_wall() {
    let mut game = Game::arena();
    game.say("move -1").wait(10);
    for _ in 0..150 {
        let before = game.feet();
        let step = game.wait(1).feet() - before;
        assert!((step.x + TUNING.robot.run_speed / 60.0).abs() < 1e-4 && step.y == 0.0 && game.robot().grounded);
    }
    game.wait(120);
    assert!((0..30).all(|_| game.wait(1).feet().x == 1.4) && game.robot().faces_left);
    // Leaning on the wall costs a jump nothing, and does not hold it up.
    assert!((game.say("jump").peak(55) - GROUND - TUNING.robot.jump_height).abs() < 0.02);
    assert_eq!(game.feet().y, GROUND);
}

#[test]
fn c11_coyote_time_and_the_jump_buffer_forgive_a_little() {
    for (late, jumps) in [(3, 1), (12, 0)] {
        let mut game = Game::arena();
        game.fill((32, 1), (50, FLOOR), Content::default());
        game.say("move 1");
        while game.wait(1).robot().grounded {}
        game.wait(late).say("jump");
        assert_eq!(game.count(|event| *event == Event::Jumped), jumps);
    }
    for (height, jumps) in [(0.1, 1), (3.0, 0)] {
        let mut game = Game::arena();
        game.stand(START, GROUND + height);
        game.say("jump").wait(40);
        assert_eq!(game.count(|event| *event == Event::Jumped), jumps);
    }
}

#[test]
fn c11_a_clipped_corner_is_slipped_round() {
    for (x, clears) in [(30.8, true), (31.1, false)] {
        let mut game = Game::arena();
        game.fill((31, FLOOR + 3), (35, FLOOR + 3), Content::ROCK);
        game.stand(x, GROUND);
        assert_eq!(game.say("jump").peak(40) > GROUND + 3.0, clears, "from {x}");
    }
}

#[test]
fn c11_no_input_gets_it_into_rock_even_far_from_the_origin() {
    let rng = &mut sim::Rng::seed_from_u64(3);
    for seed in 0..12 {
        let size = if seed % 2 == 0 { Size::new(8400, 40) } else { None };
        let mut game = Game::new(&Setup { seed: Some(seed), depth: Some(2), size, ..Setup::default() });
        game.caves.gears = 5000;
        for _ in 0..1500 {
            let aim = game.feet() + caves::Vector::new(rng.random_range(-5.0..5.0), rng.random_range(-4.0..5.0));
            let tool = [
                "tool blink",
                "pick stairs",
                "pick platform",
                "pick ladder",
                "pick stone",
                "pick spring",
                "tool break",
            ];
            let words = match rng.random_range(0..8) {
                0 | 1 => format!("move {}", rng.random_range(-1..=1)),
                2 => format!("climb {}", rng.random_range(-1..=1)),
                3 => "jump".into(),
                4 => "jump-release".into(),
                _ => format!("{}, aim {} {}, press", tool[rng.random_range(0..tool.len())], aim.x, aim.y),
            };
            game.say(&words);
            for _ in 0..4 {
                let before = game.feet();
                game.events.clear();
                let step = game.wait(1).feet().distance(before);
                assert!(Robot::fits(game.caves.terrain(), game.feet()), "seed {seed} at {}", game.feet());
                assert!(
                    step < 0.9 || game.count(|event| matches!(event, Event::Revived { .. })) > 0,
                    "it leapt {step}"
                );
            }
        }
    }
}

#[test]
fn c16_stairs_are_walked_up_and_down_without_a_check() {
    for way in [1, -1] {
        let mut game = Game::arena();
        for step in 0..12 {
            let x = 30 + way * (2 + step);
            game.fill((x, FLOOR), (x, FLOOR + step.min(3) - 1), Content::ROCK);
            if step < 3 {
                game.set(x, FLOOR + step, piece("stairs"));
            }
        }
        game.say(&format!("move {way}")).wait(8);
        assert!((0..50).all(|_| game.wait(1).robot().velocity.x.abs() == TUNING.robot.run_speed));
        assert_eq!(game.feet().y, GROUND + 3.0);
        game.say(&format!("move {}", -way));
        assert!((0..80).all(|_| game.wait(1).robot().grounded));
        assert_eq!(game.feet().y, GROUND);
    }
}

#[test]
fn c16_platforms_ladders_doors_and_springs_do_their_jobs() {
    let mut game = Game::arena();
    game.set(30, FLOOR + 1, piece("platform"));
    assert_eq!(game.say("jump").wait(60).feet().y, GROUND + 2.0);
    assert_eq!(game.say("climb -1").wait(40).feet().y, GROUND);

    (0..7).for_each(|y| game.set(30, FLOOR + y, piece("ladder")));
    let halfway = game.say("climb 1").wait(30).say("climb 0").feet().y;
    assert!(halfway > GROUND + 2.0 && game.wait(30).feet().y == halfway);
    assert_eq!(game.say("climb 1").wait(120).feet().y, GROUND + 7.0);
    assert_eq!(game.say("climb -1").wait(120).feet().y, GROUND);

    game.fill((28, FLOOR + 6), (29, FLOOR + 6), Content::ROCK);
    game.stand(30.1, GROUND + 7.0);
    assert_eq!(game.wait(120).feet().y, GROUND, "it gets through a hatch from off its middle");

    (0..2).for_each(|y| game.set(32, FLOOR + y, piece("door")));
    game.set(34, FLOOR, piece("spring"));
    assert!(game.say("climb 0, move 1").peak(90) > GROUND + 8.5);
}
