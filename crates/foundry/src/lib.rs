//! The rules of the Foundry: an old man orders a piston-legged machine through a level.

pub mod bot;
pub mod campaign;
mod command;
mod event;
pub mod fixtures;
mod footwork;
mod health;
pub mod level;
pub mod machine;
pub mod man;
mod medals;
mod physics;
mod rules;
pub mod shots;
pub mod soldiers;
pub mod trials;
mod tuning;
mod upgrades;
mod world;

pub use command::{Command, Order, Reel, RopeColour, Side};
pub use event::{Event, Loss};
pub use health::{Health, Victim};
pub use level::Level;
pub use medals::Medal;
pub use rapier2d::math::{Pose, Vector};
pub use rules::Foundry;
pub use tuning::Tuning;
pub use upgrades::{Upgrade, Upgrades};
pub use world::{Use, World};
