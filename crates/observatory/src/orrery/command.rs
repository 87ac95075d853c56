//! What a player can do in the orrery, and its spelling in scripts.

use std::fmt;

use sim::{Word, Words};

use super::{Body, Knob, Moment, Overlay, Pace, Scale, Vantage};
use crate::{Span, switch::Switch};

const TURN_DEGREES: Span = Span::new(-360.0, 360.0, 1.0);
const ZOOM_CHANGE: Span = Span::new(-2.0, 2.0, 0.01);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    Pause(bool),
    Reverse(bool),
    Pace(Pace),
    Date(Moment),
    Follow(Body),
    Overview,
    From(Vantage),
    /// Degrees round and up.
    Orbit(f64, f64),
    /// Outward, on the scale of [`super::ZOOM`].
    Zoom(f64),
    Show(Overlay, bool),
    Scale(Scale),
    Toy(Body, Knob, f64),
    ToyReset,
    Tour(bool),
    /// To the end of this stop of the tour, or from there to the next.
    Next,
}

impl Word for Command {
    const VOCABULARY: &'static [&'static str] = &[
        "pause",
        "reverse",
        "pace",
        "date",
        "follow",
        "overview",
        "from",
        "orbit",
        "zoom",
        "show",
        "scale",
        "toy",
        "toy-reset",
        "tour",
        "next",
    ];

    fn read(word: &str, arguments: &mut Words<'_>) -> Result<Option<Self>, String> {
        Ok(Some(match word {
            "pause" => Self::Pause(Switch::read(arguments)?),
            "reverse" => Self::Reverse(Switch::read(arguments)?),
            "pace" => Self::Pace(arguments.choice()?),
            "date" => Self::Date(arguments.next::<String>("a date")?.parse::<Moment>().map_err(|why| why.to_string())?),
            "follow" => Self::Follow(arguments.choice()?),
            "overview" => Self::Overview,
            "from" => Self::From(arguments.choice()?),
            "orbit" => Self::Orbit(TURN_DEGREES.read(arguments)?, TURN_DEGREES.read(arguments)?),
            "zoom" => Self::Zoom(ZOOM_CHANGE.read(arguments)?),
            "show" => Self::Show(arguments.choice()?, Switch::read(arguments)?),
            "scale" => Self::Scale(arguments.choice()?),
            "toy" => match (arguments.choice()?, arguments.choice::<Knob>()?) {
                (Body::Sun, _) => return Err("`toy` takes a planet or the moon, not the sun".into()),
                (body, knob) => Self::Toy(body, knob, knob.span().read(arguments)?),
            },
            "toy-reset" => Self::ToyReset,
            "tour" => Self::Tour(Switch::read(arguments)?),
            "next" => Self::Next,
            _ => return Ok(None),
        }))
    }
}

impl fmt::Display for Command {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Pause(on) => write!(f, "pause {}", Switch::of(on)),
            Self::Reverse(on) => write!(f, "reverse {}", Switch::of(on)),
            Self::Pace(pace) => write!(f, "pace {pace}"),
            Self::Date(moment) => write!(f, "date {moment}"),
            Self::Follow(body) => write!(f, "follow {body}"),
            Self::Overview => f.write_str("overview"),
            Self::From(vantage) => write!(f, "from {vantage}"),
            Self::Orbit(round, up) => write!(f, "orbit {round} {up}"),
            Self::Zoom(change) => write!(f, "zoom {change}"),
            Self::Show(overlay, on) => write!(f, "show {overlay} {}", Switch::of(on)),
            Self::Scale(scale) => write!(f, "scale {scale}"),
            Self::Toy(body, knob, value) => write!(f, "toy {body} {knob} {value}"),
            Self::ToyReset => f.write_str("toy-reset"),
            Self::Tour(on) => write!(f, "tour {}", Switch::of(on)),
            Self::Next => f.write_str("next"),
        }
    }
}
