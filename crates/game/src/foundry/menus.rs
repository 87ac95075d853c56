//! The Foundry's own menu: its levels and the workshop.

use foundry::{Foundry, Medal, Upgrade, Upgrades, campaign};
use profile::Progress;
use stage::ui::menu::{Item, Line, Menu};

use crate::{place, prelude::*, saves::Saves, screens::title};

fn title_of(name: &str) -> Phrase {
    Phrase::new(format!("level-{name}"))
}

/// The index of the first level not yet finished. Those after it are locked.
fn frontier(progress: &Progress) -> Option<usize> {
    campaign::NAMES.iter().position(|&name| !progress.foundry.contains_key(name))
}

fn grade(progress: &Progress, upgrade: Upgrade) -> u8 {
    progress.workshop.get(<&str>::from(upgrade)).copied().unwrap_or(0)
}

pub fn play(world: &mut World, name: &str) {
    let upgrades =
        Upgrades(std::array::from_fn(|index| grade(world.resource::<Saves>().progress(), Upgrade::ALL[index])));
    let level = campaign::level(name).expect("it is a campaign level").upgraded(upgrades);
    place::enter(world, Live::<Foundry>::played(level));
}

/// A newcomer goes straight into the first level.
pub fn title_items(progress: &Progress) -> Vec<Item> {
    let next = frontier(progress);
    let item = if next == Some(0) {
        Item::new("foundry", |world| play(world, campaign::NAMES[0]))
    } else {
        Item::new("foundry", open)
    };
    vec![item.noting(next.map_or("foundry-finished".into(), |index| title_of(campaign::NAMES[index])))]
}

pub fn open(world: &mut World) {
    let next = frontier(world.resource::<Saves>().progress()).map(|index| campaign::NAMES[index]);
    let mut items = Vec::from_iter(
        next.map(|name| Item::new("foundry-continue", move |world| play(world, name)).noting(title_of(name))),
    );
    items.extend([
        Item::new("foundry-levels", levels),
        Item::new("workshop", workshop),
        Item::new("menu-title", title::enter),
    ]);
    Menu { heading: Some("foundry".into()), items, back: Some(title::enter), ..default() }.open(world);
}

fn levels(world: &mut World) {
    let progress = world.resource::<Saves>().progress();
    let open_levels = frontier(progress).map_or(campaign::NAMES.len(), |index| index + 1);
    let item = |(index, &name): (usize, &&'static str)| {
        let label = Phrase::new("foundry-numbered").count("number", index + 1).with("title", title_of(name).words());
        let medals = progress.foundry.get(name).map(|record| {
            let on_offer = campaign::level(name).map_or(0, |level| Medal::on_offer(&level).count());
            Phrase::new("foundry-medals").count("some", record.medals.len()).count("all", on_offer)
        });
        Item::new(label, move |world| play(world, name)).noting(medals.unwrap_or_default())
    };
    let items =
        campaign::NAMES[..open_levels].iter().enumerate().map(item).chain([Item::new("menu-back", open)]).collect();
    Menu { heading: Some("foundry-levels".into()), items, back: Some(open), focus: open_levels - 1, ..default() }
        .open(world);
}

pub fn workshop(world: &mut World) {
    show_workshop(world, "workshop-welcome".into());
}

fn show_workshop(world: &mut World, remark: Phrase) {
    let progress = world.resource::<Saves>().progress();
    let item = |&upgrade: &Upgrade| {
        let (name, grade) = (<&str>::from(upgrade), usize::from(grade(progress, upgrade)));
        let price = Upgrade::PRICES.get(grade).copied();
        let buy = move |world: &mut World| {
            let remark = match price {
                None => Phrase::new("workshop-best"),
                Some(price) if world.resource_mut::<Saves>().progress_mut().buy_upgrade(name, price) => {
                    Phrase::new(format!("workshop-{name}-bought"))
                }
                Some(_) => Phrase::new("workshop-too-dear"),
            };
            show_workshop(world, remark);
        };
        let note = price.map_or("workshop-done".into(), |price| Phrase::new("workshop-price").with("price", price));
        Item::new(Phrase::new(format!("workshop-{name}")).count("grade", grade), buy).noting(note)
    };
    let items = Upgrade::ALL.iter().map(item).chain([Item::new("menu-back", open)]).collect();
    let lines =
        vec![Line::Figure("purse", "result-purse".into(), Phrase::verbatim(progress.gears)), Line::Words(remark)];
    Menu { heading: Some("workshop".into()), lines, items, back: Some(open), ..default() }.open(world);
}
