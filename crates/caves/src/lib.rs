//! The rules of Home and the Caves: a robot, its helper, a ruin to rebuild and the caves that pay for it.

pub mod bot;
mod buildable;
mod building;
mod cell;
mod command;
mod crystals;
mod drops;
mod event;
pub mod generate;
mod helper;
mod home;
pub mod light;
mod robot;
mod rules;
mod save;
mod surroundings;
mod terrain;
mod travel;
pub mod tuning;

pub use buildable::{Buildable, Form, Piece, Use};
pub use cell::{Area, Cell, Face};
pub use command::{Command, Tool};
pub use crystals::{Crystal, MOST_SWIVEL, SENSE_RANGE, Spike};
pub use drops::LooseGear;
pub use event::{Event, Refusal};
pub use generate::{Plan, Size};
pub use glamx::Vec2 as Vector;
pub use helper::{BLINK_RANGE, Beam, Helper};
pub use home::{Comforts, Destination, Portal};
pub use robot::Robot;
pub use rules::{Caves, Controls, Play, Setup, Trip};
pub use save::{Kept, Save};
pub use terrain::{Age, Bedrock, Content, Terrain, Thing};
pub use tuning::Biome;
