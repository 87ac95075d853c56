use caves::{Age, Content, Form, Piece, Refusal, Thing};

use crate::{FLOOR, Game, piece};

#[test]
fn c15_building_needs_a_free_supported_cell_in_reach_clear_of_the_robot_and_the_price() {
    let mut game = Game::arena();
    game.say("pick glass");
    assert_eq!((game.click(32, FLOOR), game.caves.gears), (None, 97));
    assert_eq!(game.content(32, FLOOR), Content { solid: true, thing: Some(piece("glass")), back_wall: None });
    let refused = [
        (32, FLOOR, Refusal::Occupied),
        (33, FLOOR + 1, Refusal::Unsupported),
        (37, FLOOR, Refusal::OutOfReach),
        (30, FLOOR, Refusal::InsideRobot),
    ];
    refused.into_iter().for_each(|(x, y, why)| assert_eq!(game.click(x, y), Some(why)));
    assert_eq!(game.say("jump").wait(1).click(30, FLOOR), Some(Refusal::InsideRobot));
    assert_eq!(game.caves.gears, 97);
    game.caves.gears = 2;
    assert_eq!(game.click(33, FLOOR), Some(Refusal::TooDear));
}

#[test]
fn c15_what_was_built_is_refunded_at_once_and_rock_takes_time_and_energy() {
    let mut game = Game::arena();
    for piece in Piece::all() {
        assert_eq!(game.say(&format!("pick {piece}")).click(34, FLOOR), None);
        assert_eq!(game.caves.gears, 100 - u64::from(piece.price));
        assert_eq!(game.say("tool break").click(34, FLOOR), None);
        assert_eq!((game.content(34, FLOOR), game.caves.gears), (Content::default(), 100));
    }
    game.set(33, FLOOR - 1, Thing::Ore);
    game.set(32, FLOOR - 1, Thing::Piece(Piece::named("brick"), Age::Ruined));
    for (x, gears) in [(31, 100), (32, 100), (33, 101)] {
        assert!(game.say(&format!("aim {x}.5 9.5, press")).wait(15).content(x, FLOOR - 1).solid);
        assert!(!game.wait(15).content(x, FLOOR - 1).solid && game.robot().energy < 95.0);
        assert_eq!(game.say("release").wait(90).caves.gears, gears);
    }
}

#[test]
fn c15_the_border_and_a_portals_floor_never_break() {
    let mut game = Game::arena();
    game.stand(2.5, 10.0);
    assert_eq!(game.say("tool break").click(0, FLOOR), Some(Refusal::Unbreakable));
    let mut game = Game::at_home(100);
    for _ in ["home", "cave"] {
        let floor = game.caves.portal_in_reach().unwrap().floor();
        floor
            .cells()
            .for_each(|cell| assert_eq!(game.say("tool break").click(cell.x, cell.y), Some(Refusal::Unbreakable)));
        assert_eq!(game.say("pick stone").click(floor.min.x, floor.min.y + 1), Some(Refusal::AtPortal));
        game.say("use");
    }
}

#[test]
fn c15_a_drag_builds_a_row_that_is_undone_and_redone_as_one_at_home() {
    let mut game = Game::at_home(10);
    game.stand(57.5, 13.0);
    let row = |game: &Game| (55..60).filter(|&x| game.content(x, 15).solid).count();
    game.fill((54, 15), (54, 15), Content::ROCK);
    game.say("pick brick, aim 55.5 15.5, press").say("aim 59.5 15.5").say("release");
    assert_eq!((row(&game), game.caves.gears), (5, 5));
    assert_eq!((game.refusal("undo"), row(&game), game.caves.gears), (None, 0, 10));
    assert_eq!(game.refusal("undo"), Some(Refusal::NothingToUndo));

    game.stand(57.5, 15.0);
    assert_eq!(game.refusal("redo"), Some(Refusal::InsideRobot));
    game.wait(40).caves.gears = 4;
    assert_eq!((game.refusal("redo"), row(&game)), (Some(Refusal::TooDear), 0));
    game.caves.gears = 10;
    assert_eq!((game.refusal("redo"), row(&game), game.caves.gears), (None, 5, 5));
    assert_eq!(Game::arena().refusal("undo"), Some(Refusal::OnlyAtHome));
}

#[test]
fn c16_half_of_the_buildables_have_a_function_and_each_has_its_own_letter() {
    let has_function = |piece: &Piece| {
        piece.used_as.is_some()
            || piece.light.is_some()
            || !matches!(piece.form, Form::Block | Form::BackWall | Form::Fitting)
    };
    assert!(Piece::all().len() >= 12 && 2 * Piece::all().filter(has_function).count() >= Piece::all().len());
    let letters: std::collections::BTreeSet<char> =
        Piece::all().map(|piece| piece.letter).filter(char::is_ascii_lowercase).collect();
    assert_eq!(letters.len(), Piece::all().len());
}

#[test]
fn c16_chargers_and_menders_work_where_they_stand() {
    let mut game = Game::arena();
    game.set(31, FLOOR, piece("charger"));
    game.set(29, FLOOR, piece("mender"));
    (game.caves.play.robot.health, game.caves.play.robot.energy) = (10.0, 0.0);
    game.wait(60);
    assert_eq!((game.robot().health.round(), game.robot().energy.round()), (22.0, 69.0));
}

#[test]
fn c16_what_is_built_at_home_helps_on_the_next_trip() {
    let mut game = Game::at_home(160);
    for (name, x) in [("charger", 25), ("mender", 23), ("lens", 31), ("planter", 33)] {
        assert_eq!(game.say(&format!("pick {name}")).click(x, 13), None);
    }
    game.say("use");
    assert_eq!((game.robot().health, game.robot().energy, game.caves.comforts.laser_power), (120.0, 125.0, 1.25));
    assert_eq!(game.say("use").caves.play.loose_gears.len(), 0);
    game.say("use").caves.play.trip.as_mut().unwrap().haul = 10;
    assert_eq!(game.say("use").caves.play.loose_gears.len(), 4);
}
