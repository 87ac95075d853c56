//! The title's row, the pause menu's pages, and the portals to the other places.

use caves::{Caves, Command, Destination, Event, Plan, Setup, Size};
use profile::{Progress, records::caves::SLOTS};
use sim::Input;
use stage::ui::{
    entry,
    menu::{Item, Line, Menu},
};

use crate::{foundry, observatory, patrol, place, prelude::*, river, saves::Saves};

/// The sizes that left and right go through. Any other can be typed.
const FREE_SIZES: [(i32, i32); 4] = [(40, 40), (200, 100), (1000, 400), (8400, 2400)];

pub fn title_items(progress: &Progress) -> Vec<Item> {
    vec![Item::new("caves", enter).noting(slot_name(progress.caves.slot()))]
}

pub fn pause_items() -> Vec<Item> {
    let save = |world: &mut World| {
        send(world, Command::Save);
        Menu::close(world);
    };
    vec![Item::new("caves-save", save), Item::new("caves-next", next_cave), Item::new("caves-slots", slots)]
}

fn enter(world: &mut World) {
    place::enter(world, Live::<Caves>::played(Setup::default()));
}

pub fn send(world: &mut World, command: Command) {
    place::live::<Caves>(world).into_iter().for_each(|mut live| live.send(Input::Command(command)));
}

fn page(heading: impl Into<Phrase>, lines: Vec<Line>, mut items: Vec<Item>, world: &mut World) {
    items.push(Item::new("pause-resume", Menu::close));
    Menu { heading: Some(heading.into()), lines, items, back: Some(Menu::close), pauses: true, ..default() }
        .open(world);
}

fn slot_name(slot: usize) -> Phrase {
    Phrase::new("caves-slot").count("number", slot + 1)
}

fn slots(world: &mut World) {
    let record = &world.resource::<Saves>().progress().caves;
    let item = |slot: usize| {
        let note = match record.slots[slot].as_ref().map(caves::Save::play) {
            _ if slot == record.slot() => "caves-slot-in-use".into(),
            Some(play) => {
                Phrase::new("caves-slot-used").count("trips", play.trips as usize).count("depth", play.deepest.into())
            }
            None => "caves-slot-empty".into(),
        };
        let choose = move |world: &mut World| {
            world.resource_mut::<Saves>().progress_mut().caves.choose_slot(slot);
            enter(world);
        };
        Item::new(slot_name(slot), choose).noting(note)
    };
    let items = (0..SLOTS).map(item).collect();
    page("caves-slots", vec![Line::Words("caves-slots-about".into())], items, world);
}

/// The next cave as it will be once the game goes on.
fn planned(live: &Live<Caves>) -> Plan {
    live.pending().iter().fold(live.state().play.next, |plan, input| match *input {
        Input::Command(Command::Depth(depth)) => Plan { depth, ..plan },
        Input::Command(Command::Seed(seed)) => Plan { seed, ..plan },
        Input::Command(Command::Size(free_size)) => Plan { free_size, ..plan },
        _ => plan,
    })
}

fn replan(world: &mut World, command: Command) {
    send(world, command);
    next_cave(world);
}

fn next_cave(world: &mut World) {
    let Some((plan, deepest)) = place::live::<Caves>(world).map(|live| (planned(&live), live.state().play.deepest))
    else {
        return;
    };
    let depth = move |world: &mut World, step: i32| {
        replan(world, Command::Depth((i32::from(plan.depth) - 1 + step).rem_euclid(deepest.into()) as u8 + 1));
    };
    let size = move |world: &mut World, step: i32| {
        let sizes: Vec<_> =
            [None].into_iter().chain(FREE_SIZES.map(|(width, height)| Size::new(width, height))).collect();
        let now = sizes.iter().position(|&size| size == plan.free_size).unwrap_or(0) as i32;
        replan(world, Command::Size(sizes[(now + step).rem_euclid(sizes.len() as i32) as usize]));
    };
    let typed = |heading: &'static str, now: String, refusal: &'static str, read: fn(&str) -> Option<Command>| {
        let accept = move |world: &mut World, text: &str| {
            read(text.trim()).map(|command| replan(world, command)).ok_or(refusal.into())
        };
        Item::new(heading, move |world| entry::ask(world, heading.into(), &now, accept, next_cave))
    };
    let items = vec![
        Item::setting("caves-depth", Phrase::new("out-of").with("some", plan.depth).with("all", deepest), depth),
        typed("caves-seed", plan.seed.to_string(), "caves-bad-seed", |text| text.parse().ok().map(Command::Seed))
            .noting(Phrase::verbatim(plan.seed)),
        Item::setting("caves-size", plan.free_size.map_or("caves-size-usual".into(), Phrase::verbatim), size),
        typed("caves-size-typed", plan.size().to_string(), "caves-bad-size", |text| {
            text.parse().ok().map(Some).map(Command::Size)
        }),
    ];
    page("caves-next", Vec::new(), items, world);
}

/// A portal to another place offers what the title's menu does for it.
pub fn beckon(live: Single<&Live<Caves>>, mut happened: MessageReader<Happened<Caves>>, mut commands: Commands) {
    for Happened(event) in happened.read().filter(|_| live.is_played()) {
        let &Event::Beckoned(to) = event else { continue };
        let ways_in = match to {
            Destination::Foundry => foundry::title_items,
            Destination::Patrol => patrol::title_items,
            Destination::River => river::title_items,
            Destination::Observatory => observatory::title_items,
            Destination::Home | Destination::Cave => continue,
        };
        commands.queue(move |world: &mut World| {
            let items = ways_in(world.resource::<Saves>().progress());
            page(Phrase::new(format!("caves-to-{to}")), Vec::new(), items, world);
        });
    }
}
