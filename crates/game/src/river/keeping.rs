//! Games in progress: saved after every move, and taken up again.

use profile::records::river::RiverRecord;
use river::{Chart, Command, Event, Journal, Puzzle, River, Setup, Switch};
use sim::{Input, Mode, Outcome};
use stage::ui::{Notice, menu::Menu};

use crate::{place, prelude::*, saves::Saves};

pub fn record(world: &World) -> &RiverRecord {
    &world.resource::<Saves>().progress().river
}

/// Sends a command to the run on stage, if there is one.
pub fn send(world: &mut World, command: Command) {
    if let Some(mut live) = place::live::<River>(world) {
        live.send(Input::Command(command));
    }
}

/// Present while [`play`] sets the stage.
#[derive(Resource)]
struct Resuming;

/// Opens a puzzle, where it was left if it has been begun.
pub fn play(world: &mut World, chart: Chart) {
    world.insert_resource(Resuming);
    place::enter(world, Live::<River>::played(Setup { chart, timed: true }));
    world.remove_resource::<Resuming>();
}

/// Gives a new run the player's choice of clock and any game that was left. A run that was meant
/// to start afresh does so, with the old game one undo away.
pub fn take_up(world: &mut World) {
    let Some(puzzle) = place::live::<River>(world).map(|live| live.state().puzzle()) else { return };
    if record(world).time_limit_off {
        send(world, Command::TimeLimit(Switch::Off));
    }
    match record(world).games.get(&puzzle.to_string()).map(|game| game.parse::<Journal>()) {
        Some(Ok(journal)) => send(world, Command::Resume(journal)),
        Some(Err(_)) => drop(world.write_message(Notice("river-refused-unreadable-game".into()))),
        None => return,
    }
    if !world.contains_resource::<Resuming>() {
        send(world, Command::Restart);
    }
}

/// The unfinished game that was played last.
pub fn unfinished(record: &RiverRecord) -> Option<Puzzle> {
    record.last_played.as_ref().filter(|&id| record.games.contains_key(id))?.parse().ok()
}

pub fn keep(
    live: Single<&Live<River>>,
    mut happened: MessageReader<Happened<River>>,
    opened: Query<(), Added<Menu>>,
    mut saves: ResMut<Saves>,
) {
    let is_a_move = |Happened(event): &&Happened<River>| {
        matches!(event, Event::Called(_) | Event::CastOff | Event::Jumped | Event::Won)
    };
    // A menu is the way out, so that is when the clock is worth writing down too.
    let due = happened.read().filter(is_a_move).count() > 0 || !opened.is_empty();
    let (river, journal) = (live.state(), live.state().journal());
    if !due || !live.is_played() || !(journal.can_undo() || journal.can_redo()) {
        return;
    }
    let (record, id) = (&mut saves.progress_mut().river, river.puzzle().to_string());
    if river.outcome() == Outcome::Won {
        record.games.remove(&id);
    } else {
        record.games.insert(id.clone(), journal.to_string());
    }
    record.last_played = Some(id);
}
