//! A thrown ball, worked out by the formula and by the methods that games use.

mod challenge;
mod command;
mod comparison;
mod dials;
mod method;
mod rules;
mod shot;
mod throw;
mod truth;

pub use self::{
    challenge::{Challenge, Course, Obstacle, Verdict},
    command::{Aid, Command},
    comparison::{Comparison, Flight, Summary},
    dials::{Dial, Dials},
    method::Method,
    rules::{Event, KEPT_TRAILS, Parabola},
    shot::Shot,
    throw::{Frame, MOST_STEPS, Refusal, Throw},
    truth::Truth,
};
