use caves::{Cell, Content, Crystal, Event, Face, MOST_SWIVEL, Thing, light::LightMap, tuning::TUNING};

use crate::{FLOOR, Game, START, piece};

const GROUND: f32 = FLOOR as f32;

/// A wall at x = 40, with a turret at chest height and a sentinel two cells above it.
fn nest() -> Game {
    let mut game = Game::arena();
    game.fill((40, FLOOR), (41, 30), Content::ROCK);
    game.set(39, FLOOR + 1, Thing::Blue(Face::RightWall));
    game.set(39, FLOOR + 3, Thing::Pink(Face::RightWall));
    game.stand(20.5, GROUND);
    game
}

fn crystal(game: &Game, x: i32, y: i32) -> Option<Crystal> {
    game.caves.crystals_in(Cell::new(x, y).around(0)).next()
}

fn is_awake(game: &Game, y: i32) -> bool {
    crystal(game, 39, y).unwrap().is_awake()
}

fn shots(game: &Game) -> usize {
    game.count(|event| matches!(event, Event::Fired { .. }))
}

#[test]
fn c8_a_pink_senses_within_ten_and_wakes_five_by_five() {
    let mut game = nest();
    game.set(39, FLOOR + 6, Thing::Blue(Face::RightWall));
    game.stand(29.1, GROUND);
    assert!(!is_awake(game.wait(5), FLOOR + 1));
    game.stand(29.4, GROUND);
    assert!(is_awake(&game, FLOOR + 1) && !is_awake(&game, FLOOR + 6));
    game.stand(20.5, GROUND);
    assert!(!is_awake(game.wait(130), FLOOR + 1));
}

#[test]
fn c8_a_pink_does_not_sense_through_rock() {
    let mut game = nest();
    game.stand(43.5, GROUND);
    assert!(!is_awake(game.wait(30), FLOOR + 3));
}

#[test]
fn c8_c10_beads_count_down_and_the_last_pink_to_break_lets_the_blues_sleep() {
    let mut game = nest();
    game.set(39, FLOOR + 5, Thing::Blue(Face::RightWall));
    game.set(39, FLOOR + 7, Thing::Pink(Face::RightWall));
    game.stand(34.5, GROUND);
    game.caves.play.robot.grace = 10_000;
    game.say("tool laser, aim 38.9 13.5, press");
    let mut beads = Vec::new();
    while let Some(pink) = crystal(game.wait(1), 39, FLOOR + 3) {
        beads.push(pink.beads());
    }
    beads.dedup();
    assert_eq!(beads, [3, 2, 1]);
    assert!(!is_awake(game.say("release"), FLOOR + 1) && is_awake(&game, FLOOR + 5));
    assert_eq!((game.caves.gears, game.caves.play.loose_gears.len()), (100, 3));
    game.say("move 1").wait(120);
    assert_eq!((game.caves.gears, game.caves.play.trip.as_ref().unwrap().haul), (103, 3));
}

#[test]
fn c9_a_blue_swivels_twenty_degrees_at_most_from_any_face() {
    for face in Face::ALL {
        for (aside, fires) in [(1.2, true), (-1.2, true), (6.0, false)] {
            let (mut game, cell) = (Game::arena(), Cell::new(30, 30));
            let beside = cell.centre() + face.normal().perp() * 2.0;
            game.set(30, 30, Thing::Blue(face));
            game.set(beside.x as i32, beside.y as i32, Thing::Pink(face));
            let feet = cell.centre() + face.normal() * 6.0 + face.normal().perp() * aside - caves::Robot::HALF_UP;
            (0..70).for_each(|_| game.stand(feet.x, feet.y));
            let swivel = crystal(&game, 30, 30).unwrap().stir.swivel;
            assert_eq!((shots(&game) > 0, game.robot().health < 100.0), (fires, fires), "{face:?} {aside}");
            assert!(
                swivel * aside > 0.0
                    && if fires { swivel.abs() < MOST_SWIVEL } else { swivel == 20.0_f32.to_radians() }
            );
        }
    }
}

#[test]
fn c9_spikes_can_be_jumped_or_walled_off() {
    let struck = |prepare: fn(&mut Game), dodge: bool| {
        let mut game = nest();
        prepare(&mut game);
        game.stand(START + 1.0, GROUND);
        while shots(game.wait(1)) == 0 {}
        game.wait(24).say(if dodge { "jump" } else { "move 0" }).wait(48);
        game.robot().health < 100.0
    };
    assert!(struck(|_| {}, false));
    assert!(!struck(|_| {}, true));
    assert!(!struck(|game| (0..3).for_each(|y| game.set(34, FLOOR + y, piece("glass"))), false));
}

#[test]
fn c7_a_crystal_whose_rock_is_taken_shatters_and_pays_little() {
    let mut game = nest();
    game.stand(43.5, GROUND);
    game.say("tool break, aim 40.5 13.5, press").wait(30);
    assert_eq!((game.content(39, FLOOR + 3).thing, game.caves.play.loose_gears.len()), (None, 1));
    assert!(TUNING.crystals.pink_gears > 1 && crystal(&game, 39, FLOOR + 1).is_some());
}

#[test]
fn c6_each_hazard_hurts() {
    for (hazard, y) in
        [(Thing::Thorns, FLOOR), (Thing::Lava, FLOOR), (Thing::Icicle, FLOOR + 6), (Thing::Pink(Face::Floor), FLOOR)]
    {
        let mut game = Game::arena();
        game.set(30, y, hazard);
        assert!(game.wait(35).robot().health < 100.0, "{hazard:?}");
    }
}

#[test]
fn c18_light_has_its_colour_and_rock_blocks_it() {
    let (mut game, area) = (Game::arena(), Cell::new(30, 30).around(6));
    for (thing, strongest) in [(piece("lamp"), 0), (Thing::Lava, 0), (Thing::Blue(Face::Floor), 2)] {
        game.set(30, 30, thing);
        game.fill((31, 20), (31, 40), Content::ROCK);
        let light = LightMap::of(&game.caves, area);
        let lit = light.in_cell(Cell::new(28, 30));
        assert!(lit[strongest] > 0.2 && lit.iter().all(|&part| part <= lit[strongest]));
        assert_eq!(light.in_cell(Cell::new(32, 30)), [0.0; 3]);
        (20..=40).for_each(|y| game.set(31, y, piece("glass")));
        assert_eq!(LightMap::of(&game.caves, area).in_cell(Cell::new(32, 30)), lit);
    }
}
