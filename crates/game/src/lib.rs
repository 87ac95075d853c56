//! The game as seen and heard: its screens, and for each mode a folder that draws its state and
//! turns actions into its commands.

mod bench;
mod caves;
mod foundry;
mod observatory;
mod patrol;
mod river;

mod launch;
mod live;
mod opening;
mod place;
mod saves;
mod screens;
mod shot;

pub use bench::time_frames;
pub use launch::{Launch, play};
pub use opening::Opening;
pub use place::Place;
pub use shot::shoot;

/// Everything that a mode's folder usually needs.
mod prelude {
    pub use bevy::prelude::*;
    pub use stage::prelude::*;

    pub use crate::live::{Happened, Live, Staged};
}

fn plugin(app: &mut bevy::app::App) {
    app.add_plugins((stage::plugin, opening::plugin, saves::plugin, screens::plugin));
    app.add_plugins((foundry::plugin, caves::plugin, patrol::plugin, river::plugin, observatory::plugin));
}
