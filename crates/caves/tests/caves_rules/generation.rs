use std::{collections::BTreeSet, fmt::Write};

use caves::{
    Biome, Caves, Cell, Plan, Setup, Size, Thing,
    bot::{Bot, Goal},
    generate::{Cave, generate},
    tuning::TUNING,
};
use rand::{RngExt, SeedableRng};

use sim::Session;

use crate::Game;

fn plan(seed: u64, depth: u8) -> Plan {
    Plan { seed, depth, free_size: None }
}

fn things(cave: &Cave) -> impl Iterator<Item = (Cell, Thing)> {
    cave.terrain.things_in(cave.terrain.size().area())
}

/// All of C4, C5 and C7 that can be read off one cave.
fn check(plan: Plan) {
    let cave = generate(&plan);
    let (terrain, size) = (&cave.terrain, plan.size());
    let is_open = |cell: Cell| !terrain.is_solid(cell);
    let index = |cell: Cell| (cell.y * size.width() + cell.x) as usize;

    // Floods the places where a body one wide and two high can be.
    let (mut stood, mut covered, mut stack) = (vec![false; size.cells()], vec![false; size.cells()], vec![cave.portal]);
    while let Some(feet) = stack.pop() {
        let head = feet.offset(0, 1);
        if is_open(feet) && is_open(head) && !std::mem::replace(&mut stood[index(feet)], true) {
            (covered[index(feet)], covered[index(head)]) = (true, true);
            stack.extend(feet.sides());
        }
    }
    let mut open = 0;
    for cell in size.area().cells() {
        open += usize::from(is_open(cell));
        assert_eq!(is_open(cell), covered[index(cell)], "{cell:?} is cut off in {plan:?}");
        assert!(!(is_open(cell) && terrain.is_border(cell)), "the border of {plan:?}");
        assert!(cell.around(1).cells().any(|near| is_open(near) == (near == cell)), "a lone rock in {plan:?}");
    }
    assert!((35 * size.cells()..=65 * size.cells()).contains(&(100 * open)), "{open} cells are open in {plan:?}");
    assert!(cave.portal.around(2).cells().all(|cell| is_open(cell) && terrain.thing(cell).is_none()), "{plan:?}");
    assert!((-2..=2).all(|x| !is_open(cave.portal.offset(x, -3))), "the portal's floor in {plan:?}");

    let (mut pinks, mut blues) = (0, 0);
    for (cell, thing) in things(&cave) {
        if let Some(face) = thing.face() {
            assert!(is_open(cell) && !is_open(face.anchor(cell)), "{thing:?} floats at {cell:?} in {plan:?}");
        }
        let has_a_pink = || terrain.things_in(cell.around(2)).any(|(_, near)| matches!(near, Thing::Pink(_)));
        match thing {
            Thing::Pink(_) => pinks += 1,
            Thing::Blue(_) if has_a_pink() => blues += 1,
            Thing::Blue(_) => panic!("the blue at {cell:?} has no pink in {plan:?}"),
            _ => {}
        }
    }
    assert!(pinks > 0 && pinks == cave.sentinels && blues == 2 * pinks, "{pinks} pinks and {blues} blues in {plan:?}");
}

fn check_many(count: u64) {
    let rng = &mut sim::Rng::seed_from_u64(5);
    for seed in (0..count).chain([u64::MAX]) {
        check(plan(seed, 1));
        if seed % 3 == 0 {
            let free_size = Size::new(rng.random_range(40..140), rng.random_range(40..70));
            check(Plan { seed: rng.random(), depth: rng.random_range(1..=6), free_size });
        }
    }
}

#[test]
fn c4_c5_c7_every_cave_is_sound() {
    check_many(400);
    for (width, height) in [(8400, 40), (40, 2400), (128, 64), (129, 65), (127, 41), (601, 303)] {
        check(Plan { free_size: Size::new(width, height), ..plan(1, 5) });
    }
}

#[test]
#[ignore = "the full count"]
fn c5_ten_thousand_seeds_and_the_largest_cave() {
    check_many(10_000);
    check(Plan { free_size: Some(Size::LARGEST), ..plan(7, 6) });
}

#[test]
fn c5_nothing_hurts_a_robot_that_stays_at_the_portal() {
    for seed in 0..120 {
        let mut game = Game::new(&Setup { seed: Some(seed), depth: Some(seed as u8 % 6 + 1), ..Setup::default() });
        let arrival = game.feet();
        game.wait(200);
        assert_eq!((game.feet(), game.robot().health, &game.events[..]), (arrival, 100.0, &[][..]), "seed {seed}");
    }
}

fn there_and_back(seeds: std::ops::Range<u64>, depth: u8) {
    for seed in seeds {
        let mut bot = Bot::new(Setup { seed: Some(seed), depth: Some(depth), ..Setup::default() });
        let farthest = bot.crystals_by_distance().last().unwrap().cell;
        assert!(bot.go_home_by(&[Goal::Visit(farthest)]), "seed {seed} at depth {depth}");

        // The proof is the recording, not the bot's word.
        let (replay, mut nearest) = (bot.session.replay(), f32::MAX);
        let mut session = Session::<Caves>::new(replay.setup);
        while session.follow(&replay.script, replay.ticks) {
            let play = &session.state().play;
            assert!(play.robot.collapsed.is_none());
            nearest =
                nearest.min(play.trip.as_ref().map_or(f32::MAX, |_| play.robot.middle().distance(farthest.centre())));
        }
        assert!(nearest < 3.5 && session.state().play.trip.is_none(), "seed {seed} at depth {depth}");
    }
}

#[test]
fn c5_a_bot_gets_to_the_farthest_crystal_and_back() {
    there_and_back(0..200, 1);
}

#[test]
#[ignore = "the full count"]
fn c5_a_bot_does_so_at_every_depth() {
    (2..=6).for_each(|depth| there_and_back(0..40, depth));
}

#[test]
fn c6_deeper_caves_are_larger_and_harder_in_three_biomes() {
    assert_eq!(plan(0, 1).size(), Size::new(40, 40).unwrap());
    assert_eq!((Size::new(8400, 2400).is_some(), Size::new(8401, 2400), Size::new(40, 39)), (true, None, None));
    for depth in 2..=TUNING.deepest() {
        let (deep, shallow) = (TUNING.depth(depth), TUNING.depth(depth - 1));
        assert!(deep.size.cells() > shallow.size.cells() && deep.menace > shallow.menace && deep.quota > shallow.quota);
    }
    let hazards = [(2, Biome::Moss, Thing::Thorns), (4, Biome::Frost, Thing::Icicle), (6, Biome::Ember, Thing::Lava)];
    for (depth, biome, own) in hazards {
        let cave = generate(&plan(1, depth));
        let has = |wanted| things(&cave).any(|(_, thing)| thing == wanted);
        assert_eq!(plan(1, depth).biome(), biome);
        let has_a_vault = |&seed: &u64| things(&generate(&plan(seed, depth))).any(|(_, thing)| thing == Thing::Cache);
        assert!(has(Thing::Ore) && (0..20).filter(has_a_vault).count() >= 15, "{biome}");
        assert!(hazards.iter().all(|&(.., hazard)| has(hazard) == (hazard == own)), "{biome}");
    }
}

#[test]
fn c2_different_seeds_give_different_caves() {
    let digests: BTreeSet<u64> = (0..100).map(|seed| generate(&plan(seed, 1)).terrain.digest()).collect();
    assert_eq!(digests.len(), 100);
}

/// To change the generator on purpose, run this with `UPDATE_CATALOGUE=1`.
#[test]
fn c4_the_catalogue_is_unchanged() {
    let mut made = String::new();
    for plan in [plan(0, 1), plan(1, 1), plan(2, 3), plan(3, 5)] {
        let cave = generate(&plan);
        writeln!(made, "seed {}, depth {}", plan.seed, plan.depth).unwrap();
        (0..plan.size().height())
            .rev()
            .for_each(|y| writeln!(made, "{}", String::from_utf8(cave.row(y)).unwrap()).unwrap());
    }
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/catalogue.txt");
    if std::env::var_os("UPDATE_CATALOGUE").is_some() {
        std::fs::write(path, &made).unwrap();
    }
    assert!(std::fs::read_to_string(path).unwrap().lines().eq(made.lines()), "the caves are now:\n{made}");
}
