//! The rules of the Foundry: an old man orders a piston-legged machine through a level.

pub mod bot;
pub mod campaign;
mod command;
mod event;
pub mod fixtures;
mod health;
pub mod level;
pub mod machine;
pub mod man;
mod physics;
mod rules;
pub mod trials;
mod tuning;
mod world;

pub use command::{Command, Order, Side};
pub use event::{Event, Loss};
pub use health::{Health, Victim};
pub use level::Level;
pub use rapier2d::math::{Pose, Vector};
pub use rules::Foundry;
pub use tuning::Tuning;
pub use world::World;
