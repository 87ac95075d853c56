//! The screens that belong to no one mode.

pub mod pause;
mod settings;
pub mod title;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.insert_resource(pause::PausesUnattended).add_plugins(title::plugin);
}

fn quit(world: &mut World) {
    info!("quitting");
    world.write_message(AppExit::Success);
}
