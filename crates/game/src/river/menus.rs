//! The River's own menus, which open from the title and during play.

use profile::{Progress, records::river::RiverRecord};
use river::{Chart, Command, Puzzle, PuzzleError, River, ladder};
use stage::ui::menu::{Item, Line, Menu};

use super::keeping::{self, record};
use crate::{place, prelude::*, saves::Saves, screens::title};

/// The least and most priests, devils and seats.
const LIMITS: [(u8, u8); 3] = [(0, Puzzle::MOST_OF_A_KIND), (0, Puzzle::MOST_OF_A_KIND), (1, Puzzle::MOST_SEATS)];

pub fn name(puzzle: Puzzle) -> Phrase {
    Phrase::known(&format!("river-puzzle-{puzzle}")).unwrap_or_else(|| "river-custom".into())
}

pub fn title_items(progress: &Progress) -> Vec<Item> {
    vec![Item::new("river", main).noting(name(up_next(&progress.river)))]
}

/// The game that was left, or else the lowest rung not yet climbed.
fn up_next(record: &RiverRecord) -> Puzzle {
    let unsolved = ladder::RUNGS.into_iter().find(|puzzle| !record.solved.contains_key(&puzzle.to_string()));
    keeping::unfinished(record).filter(|&puzzle| Chart::of(puzzle).is_ok()).or(unsolved).unwrap_or(Puzzle::CLASSIC)
}

/// An item that opens a puzzle which can be won.
pub fn playing(label: impl Into<Phrase>, puzzle: Puzzle) -> Item {
    Item::new(label, move |world| Chart::of(puzzle).into_iter().for_each(|chart| keeping::play(world, chart)))
}

fn is_in_play(world: &mut World) -> bool {
    place::live::<River>(world).is_some()
}

fn page(heading: &'static str, lines: Vec<Line>, mut items: Vec<Item>, back: fn(&mut World), world: &mut World) {
    info!("opened {heading}");
    items.push(Item::new("menu-back", back));
    Menu { heading: Some(heading.into()), lines, items, back: Some(back), pauses: is_in_play(world), ..default() }
        .open(world);
}

/// To the game if there is one, and otherwise to the River's menu.
fn leave(world: &mut World) {
    if is_in_play(world) { Menu::close(world) } else { main(world) }
}

pub fn pages() -> Vec<Item> {
    vec![Item::new("river-puzzles", puzzles), Item::new("river-rules", rules), Item::new("river-options", options)]
}

pub fn main(world: &mut World) {
    if is_in_play(world) {
        info!("opened the river's menu");
        let mut items = vec![Item::new("pause-resume", Menu::close)];
        items.extend(pages().into_iter().chain([Item::new("menu-title", title::enter)]));
        return Menu { heading: Some("river".into()), items, back: Some(Menu::close), pauses: true, ..default() }
            .open(world);
    }
    let puzzle = up_next(record(world));
    let verb = if record(world).games.contains_key(&puzzle.to_string()) { "pause-resume" } else { "river-play" };
    let mut items = vec![playing(verb, puzzle).noting(name(puzzle))];
    items.extend(pages());
    page("river", Vec::new(), items, title::open_menu, world);
}

pub fn puzzles(world: &mut World) {
    let record = record(world);
    let rung = |puzzle: Puzzle| {
        let id = puzzle.to_string();
        let stars = record.solved.get(&id).map_or(0, |solved| solved.stars);
        let begun = if record.games.contains_key(&id) { "yes" } else { "no" };
        playing(name(puzzle), puzzle)
            .noting(Phrase::new("river-rung").with("id", id).count("stars", stars.into()).with("begun", begun))
    };
    let mut items = vec![Item::new("river-custom", |world| custom([3, 3, 2], world))];
    items.extend(ladder::RUNGS.map(rung));
    let focus = ladder::rung(up_next(record)).map_or(0, |rung| rung + 1);
    page("river-puzzles", Vec::new(), items, leave, world);
    world.query::<&mut Menu>().iter_mut(world).for_each(|mut menu| menu.focus = focus);
}

fn objection(error: PuzzleError) -> Phrase {
    Phrase::from(match error {
        PuzzleError::NotAnId => "river-bad-id",
        PuzzleError::Priests | PuzzleError::Devils | PuzzleError::Seats => "river-bad-counts",
        PuzzleError::Nobody => "river-bad-nobody",
        PuzzleError::AlreadyLost => "river-bad-start",
        PuzzleError::Impossible => "river-bad-impossible",
    })
}

fn custom(counts: [u8; 3], world: &mut World) {
    let dial = |(index, label): (usize, &'static str)| {
        Item::setting(label, Phrase::verbatim(counts[index]), move |world, step| {
            let (mut counts, (least, most)) = (counts, LIMITS[index]);
            let turned = i32::from(counts[index] - least) + step;
            counts[index] = least + turned.rem_euclid(i32::from(most - least) + 1) as u8;
            custom(counts, world);
        })
    };
    let mut items: Vec<Item> =
        ["river-priests", "river-devils", "river-seats"].into_iter().enumerate().map(dial).collect();
    let verdict = match Puzzle::new(counts[0].into(), counts[1].into(), counts[2].into()).and_then(Chart::of) {
        Ok(chart) => {
            items.push(playing("river-play", chart.puzzle()).noting(Phrase::verbatim(chart.puzzle())));
            Phrase::new("river-possible").count("par", chart.par() as usize)
        }
        Err(error) => {
            // The row stays, so that the dials do not move under the mouse.
            items.push(Item::new("river-play", |_| {}).noting("river-unplayable".into()));
            objection(error)
        }
    };
    items.push(Item::new("river-type-id", type_id));
    page("river-custom", vec![Line::Words(verdict)], items, puzzles, world);
}

fn type_id(world: &mut World) {
    let accept = |world: &mut World, id: &str| {
        id.parse().and_then(Chart::of).map(|chart| keeping::play(world, chart)).map_err(objection)
    };
    ui::entry::ask(world, "river-type-id".into(), &Puzzle::CLASSIC.to_string(), accept, puzzles);
}

pub fn rules(world: &mut World) {
    let rules = ["river-rule-goal", "river-rule-boat", "river-rule-danger", "river-rule-stars"];
    page("river-rules", rules.map(|rule| Line::Words(rule.into())).into(), Vec::new(), leave, world);
}

pub fn switch_time_limit(world: &mut World, on: bool) {
    world.resource_mut::<Saves>().progress_mut().river.time_limit_off = !on;
    keeping::send(world, Command::TimeLimit(on.into()));
}

fn options(world: &mut World) {
    let RiverRecord { time_limit_off, reduced_motion, .. } = *record(world);
    let shown = |on: bool| Phrase::new(if on { "on" } else { "off" });
    let items = vec![
        Item::setting("river-time-limit", shown(!time_limit_off), move |world, _| {
            switch_time_limit(world, time_limit_off);
            options(world);
        }),
        Item::setting("river-reduced-motion", shown(reduced_motion), move |world, _| {
            world.resource_mut::<Saves>().progress_mut().river.reduced_motion = !reduced_motion;
            options(world);
        }),
    ];
    page("river-options", vec![Line::Words("river-options-remark".into())], items, leave, world);
}
