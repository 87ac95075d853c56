//! The rules of Patrol: guards walk convex rounds in a walled yard, and the player slips between them.

pub mod bot;
mod command;
mod event;
mod guard;
pub mod heading;
mod player;
mod report;
mod rules;
mod setup;
mod sight;
mod tuning;
pub mod yard;

pub use command::Command;
pub use event::{Event, Noise, Source, Tally};
pub use glamx::Vec2 as Vector;
pub use guard::{Guard, State};
pub use player::{Pebble, Player};
pub use rules::Patrol;
pub use setup::{Game, Heist, Setup};
pub use sight::Sight;
pub use tuning::{Tuning, Vigilance};
