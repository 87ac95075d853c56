//! Levels: read from Tiled, checked, and built into a world that is ready to play.

mod blueprint;
mod build;
mod solid;
mod tmx;

use std::sync::Arc;

pub use rapier2d::prelude::Aabb;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

pub use self::{
    blueprint::{Blueprint, LevelError, Object, ObjectId},
    solid::Solid,
    tmx::{Reading, read_tmx},
};
use crate::{Tuning, Upgrades, World};

pub const PIXELS_PER_METRE: f32 = 32.0;

/// The parts of a level that never change.
#[derive(Debug)]
pub struct Layout {
    pub solids: Vec<Solid>,
    pub setting: Setting,
    pub goal: Aabb,
    pub prompts: Vec<Prompt>,
    /// Around all the ground.
    pub bounds: Aabb,
}

/// A chapter's scenery and light.
#[derive(Clone, Copy, Debug, Default, PartialEq, strum::EnumString, strum::VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Setting {
    #[default]
    #[strum(serialize = "", to_string = "works")]
    Works,
    Docks,
    Furnace,
}

/// Advice that shows while the man is in an area.
#[derive(Debug)]
pub struct Prompt {
    pub area: Aabb,
    /// The name of one of the game's own messages, or the level maker's words.
    pub text: String,
}

/// A blueprint that is known to be playable. Cheap to clone.
#[derive(Clone)]
pub struct Level(Arc<(Blueprint, World)>);

impl Level {
    pub fn new(blueprint: Blueprint) -> Result<Self, LevelError> {
        let tuning = blueprint.upgrades.applied_to(&Tuning::stock());
        Self::with_tuning(blueprint, Arc::new(tuning))
    }

    /// The same level, played by a machine with these upgrades.
    pub fn upgraded(&self, upgrades: Upgrades) -> Self {
        Self::new(Blueprint { upgrades, ..self.blueprint().clone() }).expect("upgrades change no shape")
    }

    /// For trying other tunings. A replay of such a level carries only the blueprint.
    pub fn with_tuning(blueprint: Blueprint, tuning: Arc<Tuning>) -> Result<Self, LevelError> {
        let world = build::world(&blueprint, tuning)?;
        Ok(Self(Arc::new((blueprint, world))))
    }

    pub fn blueprint(&self) -> &Blueprint {
        &self.0.0
    }

    /// The world before the first tick.
    pub fn start(&self) -> &World {
        &self.0.1
    }

    pub fn layout(&self) -> &Layout {
        self.start().layout()
    }
}

impl Serialize for Level {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.blueprint().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Level {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::new(Blueprint::deserialize(deserializer)?).map_err(D::Error::custom)
    }
}
