//! Starts a played run from the profile, and puts it back there as it goes.

use std::time::Duration;

use bevy::window::ExitSystems;
use caves::{Caves, Command, Setup};
use sim::{Input, TICKS_PER_SECOND};
use stage::ui::menu::Menu;

use crate::{
    place,
    prelude::*,
    saves::{Saves, Saving},
};

const AUTOSAVE_TICKS: u64 = 10 * TICKS_PER_SECOND;
/// A new home's first seed is the clock's nanoseconds, cut down to below this.
const FIRST_SEEDS: u32 = 1_000_000;

/// On a run that belongs to the player: the tick that it was last kept at.
#[derive(Component)]
struct KeptAt(u64);

pub fn plugin(app: &mut App) {
    app.add_systems(Last, keep.after(ExitSystems).before(Saving));
}

/// Gives a played run the profile's game. False if that cannot be read.
pub fn resume(world: &mut World) -> bool {
    let Some(asked) =
        place::live::<Caves>(world).filter(|live| live.is_played()).map(|live| live.session().setup().clone())
    else {
        return true;
    };
    let Some(kept) = Saves::resume_caves(world) else { return false };
    // A setup that has been resumed before is being started again. That must not bring back the
    // older game that is in it, so the newest is used, and the robot goes back to the portal.
    let starts_again = asked.kept.is_some();
    let asked = if starts_again { Setup::default() } else { asked };
    let by_the_clock = Duration::subsec_nanos(&world.resource::<Time<Real>>().startup().elapsed()) % FIRST_SEEDS;
    let seed = asked.seed.or(kept.save.is_none().then_some(by_the_clock.into()));
    let mut live = Live::<Caves>::played(Setup { seed, kept: Some(kept), ..asked });
    if starts_again {
        live.send(Input::Command(Command::Recall));
    }
    let entity = world.query_filtered::<Entity, With<Live<Caves>>>().single(world).expect("it was there just now");
    world.entity_mut(entity).insert((live, KeptAt(0)));
    true
}

/// Every way out of the scene leads through a menu or the end of the game, so those keep it too.
fn keep(
    run: Single<(&Live<Caves>, &mut KeptAt)>,
    mut happened: MessageReader<Happened<Caves>>,
    exits: MessageReader<AppExit>,
    menus: Query<(), With<Menu>>,
    mut saves: ResMut<Saves>,
) {
    let (live, mut kept_at) = run.into_inner();
    let unkept_ticks = live.session().tick() - kept_at.0;
    let called_for = happened.read().filter(|Happened(event)| event.calls_for_saving()).count() > 0;
    if unkept_ticks > 0 && (called_for || unkept_ticks >= AUTOSAVE_TICKS || !menus.is_empty() || !exits.is_empty()) {
        saves.keep_caves(live.state().kept());
        kept_at.0 = live.session().tick();
    }
}
