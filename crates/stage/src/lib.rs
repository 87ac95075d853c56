//! What every mode's picture shares. Nothing here knows any one mode.

pub mod camera;
mod dev;
pub mod input;
pub mod material;
pub mod model;
pub mod paint;
pub mod particles;
pub mod pointer;
pub mod rig;
pub mod sketch;
pub mod sound;
pub mod text;
pub mod ui;

use bevy::prelude::*;

pub use crate::dev::DevOverlay;

/// Everything that a mode's picture usually needs.
pub mod prelude {
    pub use crate::{
        Frame, OnStage,
        camera::{Lens, Quality},
        input::{Action, Actions},
        material::{Lamp, Lighting, Props, Tint},
        model::{Model, outline},
        paint::{self, Paint},
        particles::{Burst, Particles},
        pointer::Cursor,
        rig::{Spring, limb},
        sketch::Sketch,
        sound::{Layer, Sound, Speaker},
        text::Phrase,
        ui::{self, Hud},
    };
}

/// The order of a frame's work.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub enum Frame {
    /// Actions become a mode's commands.
    Controls,
    /// The rules tick.
    Rules,
    /// The rules are read: things move, and events become particles and sound.
    Picture,
    /// Menus open, close and act. They come after the controls so that no press does two things.
    Menus,
    /// What the picture asked for is animated, meshed and played.
    Finish,
}

/// Marks what belongs to the present scene and goes with it.
///
/// A scene keeps its state in components on such entities rather than in resources. Its systems
/// take them as `Single`, and so run only while the scene is up.
#[derive(Component, Default)]
pub struct OnStage;

/// Empties the stage for the next scene.
pub fn clear(world: &mut World) {
    let leaving: Vec<Entity> = world.query_filtered::<Entity, With<OnStage>>().iter(world).collect();
    for entity in leaving {
        // It may have gone already, with its parent.
        world.try_despawn(entity).ok();
    }
    world.insert_resource(particles::Particles::default());
}

pub fn plugin(app: &mut App) {
    app.configure_sets(Update, (Frame::Controls, Frame::Rules, Frame::Picture, Frame::Menus, Frame::Finish).chain());
    app.add_plugins((
        camera::plugin,
        dev::plugin,
        input::plugin,
        material::plugin,
        particles::plugin,
        rig::plugin,
        sketch::plugin,
        sound::plugin,
        text::plugin,
        ui::plugin,
    ));
}
