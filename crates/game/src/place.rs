//! What a mode supplies to be part of the game.

use stage::ui::menu::Item;

use crate::{prelude::*, screens::pause};

pub trait Place: Staged {
    /// The controls guide: the actions of each line, and the message that says what they do.
    const CONTROLS: &'static [(&'static [Action], &'static str)];

    /// Adds its systems.
    fn plugin(app: &mut App);

    /// Builds its scene on an empty stage. Its [`Live`] entity is there already.
    fn set_stage(world: &mut World);

    /// Its own entries in the pause menu.
    fn pause_items() -> Vec<Item> {
        Vec::new()
    }
}

pub(crate) fn plugin<M: Place>(app: &mut App) {
    app.add_plugins((crate::live::plugin::<M>, pause::plugin::<M>));
    M::plugin(app);
}

/// Leaves the present scene for a run of this mode.
pub(crate) fn enter<M: Place>(world: &mut World, live: Live<M>) {
    stage::clear(world);
    world.spawn(live);
    M::set_stage(world);
    info!("entered the {}", M::NAME);
}

/// The run that is on stage.
pub(crate) fn live<M: Place>(world: &mut World) -> Option<Mut<'_, Live<M>>> {
    world.query::<&mut Live<M>>().single_mut(world).ok()
}

/// Plays the same setup again from its start.
pub(crate) fn restart<M: Place>(world: &mut World) {
    if let Some(setup) = live::<M>(world).map(|live| live.session().setup().clone()) {
        enter(world, Live::<M>::played(setup));
    }
}
