//! Patrol's own menu: the two games, the heists, and yards by seed.

use patrol::{Heist, Patrol, Setup};
use profile::Progress;
use rand::{RngExt, SeedableRng};
use stage::ui::{
    entry,
    menu::{Item, Line, Menu},
};

use crate::{place, prelude::*, saves::Saves, screens::title};

/// Suggested seeds are short enough to tell a friend.
const SUGGESTED_SEEDS: std::ops::Range<u64> = 1000..100_000;

pub fn name(setup: Setup) -> Phrase {
    match setup {
        Setup::Classic(None) | Setup::Crowd(_) => "patrol-classic-yard".into(),
        Setup::Classic(Some(seed)) => Phrase::new("patrol-seeded-yard").with("seed", seed),
        Setup::Heist(heist) => Phrase::new(format!("patrol-heist-{heist}")),
        Setup::Endless(seed) => Phrase::new("patrol-seeded-heist").with("seed", seed),
    }
}

pub fn play(world: &mut World, setup: Setup) {
    place::enter(world, Live::<Patrol>::played(setup));
}

pub fn title_items(progress: &Progress) -> Vec<Item> {
    let item = Item::new("patrol", open);
    vec![if progress.patrol.best_score > 0 { item.noting(best(progress)) } else { item }]
}

/// Leaves a run for this menu.
pub fn elsewhere() -> Item {
    Item::new("patrol-elsewhere", |world| {
        title::enter(world);
        open(world);
    })
}

fn best(progress: &Progress) -> Phrase {
    Phrase::new("patrol-best-note").with("score", progress.patrol.best_score)
}

fn stars(some: usize, all: usize) -> Phrase {
    Phrase::new("patrol-stars").count("some", some).count("all", all)
}

fn open(world: &mut World) {
    let progress = world.resource::<Saves>().progress();
    let earned = progress.patrol.heists.values().map(|record| usize::from(record.stars)).sum();
    let items = vec![
        Item::new("patrol-classic", |world| play(world, Setup::Classic(None))).noting(best(progress)),
        Item::new("patrol-heists", open_heists).noting(stars(earned, 3 * Heist::ALL.len())),
        Item::new("patrol-classic-by-seed", |world| ask_for_seed(world, |seed| Setup::Classic(Some(seed)))),
        Item::new("patrol-heist-by-seed", |world| ask_for_seed(world, Setup::Endless)),
        Item::new("menu-back", title::open_menu),
    ];
    let lines = vec![Line::Words("patrol-about".into())];
    Menu { heading: Some("patrol".into()), lines, items, back: Some(title::open_menu), ..default() }.open(world);
}

fn open_heists(world: &mut World) {
    let records = &world.resource::<Saves>().progress().patrol.heists;
    let record = |heist: &Heist| records.get(&heist.to_string());
    let item = |&heist: &Heist| {
        let item = Item::new(name(Setup::Heist(heist)), move |world| play(world, Setup::Heist(heist)));
        item.noting(record(&heist).map_or_else(default, |record| {
            let time = super::ending::clock(record.best_ticks).words();
            Phrase::new("patrol-heist-note").count("stars", record.stars.into()).with("time", time)
        }))
    };
    let items = Heist::ALL.iter().map(item).chain([Item::new("menu-back", open)]).collect();
    let focus = Heist::ALL.iter().position(|heist| record(heist).is_none()).unwrap_or(0);
    Menu { heading: Some("patrol-heists".into()), items, back: Some(open), focus, ..default() }.open(world);
}

fn ask_for_seed(world: &mut World, setup: fn(u64) -> Setup) {
    let moment = world.resource::<Time<Real>>().elapsed().as_nanos() as u64;
    let suggestion = sim::Rng::seed_from_u64(moment).random_range(SUGGESTED_SEEDS).to_string();
    let accept = move |world: &mut World, typed: &str| {
        let seed = typed.trim().parse().map_err(|_| Phrase::new("patrol-bad-seed").with("most", u64::MAX))?;
        play(world, setup(seed));
        Ok(())
    };
    entry::ask(world, "patrol-seed".into(), &suggestion, accept, open);
}
