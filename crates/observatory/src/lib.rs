//! The rules of the Observatory: an orrery and a parabola lab.

pub mod orrery;
pub mod parabola;
mod span;
mod switch;

pub use glamx::{DQuat, DVec2, DVec3};

pub use self::{orrery::Orrery, parabola::Parabola, span::Span};
