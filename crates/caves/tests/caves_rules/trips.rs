use caves::{Caves, Cell, Destination, Event, Plan, Refusal, Setup, Size, Thing, bot::Bot, generate::generate};
use sim::{Mode, Outcome, Replay, Session, StateHash};

use crate::{FLOOR, Game};

#[test]
fn c1_the_robot_starts_at_the_portal_of_a_ruin_and_moves_at_once() {
    let mut game = Game::at_home(0);
    let terrain = game.caves.terrain();
    let ruined = terrain
        .things_in(terrain.size().area())
        .filter(|(_, thing)| matches!(thing, Thing::Piece(_, caves::Age::Ruined)));
    assert!(ruined.count() > 40);
    assert_eq!(game.caves.portal_in_reach().map(|portal| portal.to), Some(Destination::Cave));
    assert!(game.say("move 1").robot().velocity.x > 0.0);
    assert_eq!(game.wait(40).refusal("use"), Some(Refusal::NothingToUse));
}

#[test]
fn c1_the_home_has_a_portal_to_each_other_place() {
    let mut game = Game::at_home(0);
    for portal in game.caves.portals().skip(1) {
        assert!(portal.room().cells().all(|cell| !game.caves.terrain().is_solid(cell)), "{portal:?}");
        assert!(portal.floor().cells().all(|cell| game.caves.terrain().is_solid(cell)), "{portal:?}");
        game.stand(portal.doorstep().x, portal.doorstep().y);
        assert_eq!(game.say("use").events.last(), Some(&Event::Beckoned(portal.to)));
    }
    assert_eq!(game.count(|event| matches!(event, Event::Beckoned(_))), 4);
}

#[test]
fn c2_each_trip_is_to_a_fresh_cave_whose_seed_can_be_given() {
    let mut game = Game::at_home(5);
    let as_made = generate(&Plan { seed: 77, depth: 1, free_size: None }).terrain.digest();
    assert_eq!(game.say("seed 77, use").caves.terrain().digest(), as_made);
    assert_eq!(game.caves.portals().map(|portal| portal.to).collect::<Vec<_>>(), [Destination::Home]);
    game.set(20, 20, Thing::Ore);
    assert!(game.say("use").caves.play.trip.is_none());
    assert_ne!(game.say("use").caves.play.trip.as_ref().unwrap().plan.seed, 77);
    assert_eq!(game.say("use, seed 77, use").caves.terrain().digest(), as_made);
}

#[test]
fn c3_a_collapse_costs_half_the_haul_and_nothing_else() {
    let mut game = Game::arena();
    game.caves.play.trip.as_mut().unwrap().haul = 31;
    game.set(30, FLOOR, Thing::Lava);
    while game.wait(1).robot().collapsed.is_none() {}
    assert_eq!((game.robot().health, game.caves.outcome()), (0.0, Outcome::Playing));
    assert_eq!(game.say("move 1").wait(30).feet().x, 30.5);
    game.say("move 0").wait(90);
    assert_eq!((game.caves.play.trip.is_none(), game.caves.gears, game.robot().health), (true, 85, 100.0));
}

#[test]
fn c6_a_depth_opens_when_the_one_before_has_been_raided() {
    let mut game = Game::at_home(0);
    assert_eq!(game.refusal("depth 2"), Some(Refusal::Locked));
    assert_eq!(game.say("use").say("use").caves.play.deepest, 1);

    let mut bot = Bot::new(Setup { seed: Some(2), depth: Some(1), ..Setup::default() });
    (0..3).for_each(|_| _ = bot.raid_a_nest());
    assert!(bot.go_home_by(&[]) && bot.caves().gears >= 15, "{}", bot.session.report());
    assert_eq!((bot.caves().play.deepest, bot.caves().play.next.depth), (2, 2));
    let replay: Replay<Caves> = bot.session.replay().to_string().parse().unwrap();
    assert_eq!(replay.verify().unwrap().hash(), bot.session.hash());
}

#[test]
fn c17_only_what_the_robot_has_been_near_is_seen() {
    let mut game = Game::arena();
    let is_seen = |game: &Game, x| game.caves.terrain().is_seen(Cell::new(x, FLOOR));
    assert!(!is_seen(game.say("move -1").wait(20), 5));
    assert!(is_seen(game.wait(120), 5) && is_seen(&game, 40));
}

#[test]
fn c19_a_game_kept_in_mid_fight_goes_on_exactly_as_it_would_have() {
    for size in [None, Size::new(600, 300)] {
        let mut bot = Bot::new(Setup { seed: Some(2), depth: Some(3), size, ..Setup::default() });
        bot.raid_a_nest();
        let pink = bot.crystals_by_distance().into_iter().find(|crystal| crystal.is_pink).unwrap();
        bot.act(&[caves::Command::Aim(caves::Vector::ZERO)]);
        let mut going_on = bot.caves().clone();
        let in_front = pink.face.outward(pink.cell, 2);
        let place = in_front.around(1).cells().find(|cell| caves::Robot::fits(going_on.terrain(), cell.foot()));
        going_on.play.robot.place(place.unwrap().foot());
        (0..9).for_each(|_| going_on.step(&[], &mut Vec::new()));
        assert!(going_on.crystals_in(pink.cell.around(0)).any(|pink| pink.is_awake()));

        let saved =
            Session::<Caves>::new(Setup { kept: Some(going_on.kept()), ..Setup::default() }).replay().to_string();
        let mut resumed = Caves::start(&saved.parse::<Replay<Caves>>().unwrap().setup);
        let same_cell = |cell| {
            let [a, b] =
                [&going_on, &resumed].map(|caves| (caves.terrain().content(cell), caves.terrain().is_seen(cell)));
            a == b
        };
        assert!(going_on.terrain().size().area().cells().all(same_cell));
        for _ in 0..300 {
            [&mut going_on, &mut resumed].into_iter().for_each(|caves| caves.step(&[], &mut Vec::new()));
        }
        assert_eq!(StateHash::of(&going_on.fingerprint()), StateHash::of(&resumed.fingerprint()));
    }
}

#[test]
fn c19_every_moment_of_a_raid_can_be_saved_and_read_back() {
    let mut bot = Bot::new(Setup { seed: Some(6), depth: Some(1), ..Setup::default() });
    (0..4).for_each(|_| _ = bot.raid_a_nest());
    let (raid, mut session) = (bot.session.replay(), Session::<Caves>::new(bot.session.setup().clone()));
    while session.follow(&raid.script, raid.ticks) {
        if session.tick() % 5 == 0 {
            let kept = session.state().kept();
            let text =
                Session::<Caves>::new(Setup { kept: Some(kept.clone()), ..Setup::default() }).replay().to_string();
            assert!(text.parse::<Replay<Caves>>().unwrap().setup.kept.unwrap().save == kept.save);
        }
    }
}
