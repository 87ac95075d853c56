//! The solar system as it really stands on any date from 1900 to 2050.

mod body;
mod calendar;
mod clock;
mod command;
mod ephemeris;
pub mod labels;
mod rules;
mod sky;
mod tour;
mod toy;
mod view;

pub use self::{
    body::{Body, Facts, KILOMETRES_PER_AU},
    calendar::{DateError, Moment},
    clock::{Clock, Pace},
    command::Command,
    ephemeris::Orbit,
    rules::{Event, Orrery},
    sky::{READABLE_LEAN, Sky},
    tour::{STOPS, Stop},
    toy::{Knob, Toy},
    view::{Overlay, PITCH_DEGREES, Scale, Vantage, View, ZOOM},
};
