use caves::{BLINK_RANGE, Caves, Cell, Content, Refusal, Robot, Setup, Tool, Vector};
use sim::Mode;

use crate::{FLOOR, Game, START};

#[test]
fn c12_it_comes_when_called_trails_the_robot_and_drops_its_beam_on_a_change() {
    let mut game = Game::arena();
    assert_eq!(game.say("aim 35 15, press").wait(2).caves.beam, None);
    game.say("release, helper, move 1").wait(60);
    let behind = game.robot().middle() - game.caves.play.helper.at;
    assert!(game.caves.play.helper.is_out && behind.x > 1.0 && behind.length() < 3.0);
    for (word, tool) in [("blink", Tool::Blink), ("build", Tool::Build), ("break", Tool::Break)] {
        assert!(game.say("tool laser, press").wait(2).caves.beam.is_some());
        game.say(&format!("tool {word}")).wait(1);
        assert_eq!((game.caves.play.helper.tool, game.caves.beam), (tool, None));
    }
}

#[test]
fn c13_the_laser_points_at_the_aim_stops_at_rock_and_spends_energy_that_returns() {
    let mut game = Game::arena();
    game.fill((36, FLOOR), (36, 30), Content::ROCK);
    game.say("tool laser, aim 45 16, press").wait(59);
    let (from, end) = (game.caves.play.helper.at, game.caves.beam.unwrap().end);
    assert!((end.x - 36.0).abs() < 1e-3 && (end - from).angle_to(Vector::new(45.0, 16.0) - from).abs() < 1e-3);
    assert!((game.robot().energy - 80.0).abs() < 0.5);
    assert!(game.wait(260).caves.beam.is_none() && game.robot().energy < 1.0);
    assert_eq!(game.say("release").wait(320).robot().energy, 100.0);
    assert_eq!(game.caves.beam, None);
}

#[test]
fn c14_a_blink_goes_ten_at_most_stops_off_a_surface_and_needs_energy() {
    let mut game = Game::arena();
    game.fill((45, FLOOR), (45, 30), Content::ROCK);
    game.say("tool blink, aim 59 10.85, press, release");
    assert!((game.feet().x - START - BLINK_RANGE).abs() < 0.21 && game.robot().energy < 80.0);
    game.say("press, release");
    assert!((game.feet().x - 44.6).abs() < 0.01);
    assert_eq!(game.refusal("press, release"), Some(Refusal::NoRoom));
    game.caves.play.robot.energy = 5.0;
    assert_eq!((game.click(40, 12), game.feet().x > 44.0), (Some(Refusal::NoEnergy), true));
    assert_eq!(game.wait(120).click(40, 12), None);
}

#[test]
fn c14_at_any_angle_the_body_fits_and_crosses_no_rock() {
    let mut landings = 0;
    for seed in 0..3 {
        let mut caves = Caves::start(&Setup { seed: Some(seed), depth: Some(1), ..Setup::default() });
        let terrain = caves.terrain().clone();
        let beside_rock = |cell: &Cell| cell.sides().iter().any(|&side| terrain.is_solid(side));
        for cell in terrain.size().area().cells().filter(beside_rock).filter(|cell| Robot::fits(&terrain, cell.foot()))
        {
            caves.play.robot.place(cell.foot());
            let from = caves.play.robot.middle();
            for degrees in (0..360).step_by(5) {
                let aim = from + Vector::from_angle((degrees as f32).to_radians()) * 30.0;
                let Some(feet) = caves.blink_landing(aim) else { continue };
                let to = feet + Robot::HALF_UP;
                assert!(Robot::fits(&terrain, feet) && from.distance(to) <= BLINK_RANGE);
                assert!((0..100).all(|step| !terrain.is_solid(Cell::of(from.lerp(to, (step as f32 + 0.37) / 100.0)))));
                landings += 1;
            }
        }
    }
    assert!(landings > 10_000);
}

#[test]
fn c14_a_blink_does_not_slip_between_blocks_that_meet_at_a_corner() {
    let mut game = Game::arena();
    (0..14).for_each(|step| game.fill((38 - step, FLOOR + step), (38 - step, FLOOR + step), Content::ROCK));
    game.stand(30.85, 10.0);
    let feet = game.caves.blink_landing(Vector::new(40.0, 20.0)).unwrap();
    assert!(feet.x + feet.y < 48.0);
}
