//! What a player can do in the lab, and its spelling in scripts.

use std::fmt;

use sim::{Word, Words};
use strum::{Display, EnumString, VariantNames};

use super::{Dial, Method};
use crate::{orrery::Body, switch::Switch};

#[derive(Clone, Copy, Debug, PartialEq, Display, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Aid {
    /// Velocity and acceleration.
    Arrows,
    /// A dot for each frame.
    Dots,
    /// The other methods' balls.
    Methods,
    Slow,
    /// Time stands still, and moves only a frame at a time.
    Frames,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    Set(Dial, f64),
    /// Sets gravity to a body's.
    World(Body),
    Fire,
    /// Chooses whose ball is followed.
    Method(Method),
    Show(Aid, bool),
    /// This many frames on, or back.
    Frame(i32),
    /// Wipes the kept trails.
    Clear,
}

impl Word for Command {
    const VOCABULARY: &'static [&'static str] = &["set", "world", "fire", "method", "show", "frame", "clear"];

    fn read(word: &str, arguments: &mut Words<'_>) -> Result<Option<Self>, String> {
        Ok(Some(match word {
            "set" => {
                let dial: Dial = arguments.choice()?;
                Self::Set(dial, dial.check(arguments.next("a number")?).map_err(|why| why.to_string())?)
            }
            "world" => match arguments.choice()? {
                Body::Sun => return Err("`world` takes a planet or the moon, not the sun".into()),
                body => Self::World(body),
            },
            "fire" => Self::Fire,
            "method" => Self::Method(arguments.choice()?),
            "show" => Self::Show(arguments.choice()?, Switch::read(arguments)?),
            "frame" => Self::Frame(arguments.next("a whole number")?),
            "clear" => Self::Clear,
            _ => return Ok(None),
        }))
    }
}

impl fmt::Display for Command {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Set(dial, value) => write!(f, "set {dial} {value}"),
            Self::World(body) => write!(f, "world {body}"),
            Self::Fire => f.write_str("fire"),
            Self::Method(method) => write!(f, "method {method}"),
            Self::Show(aid, on) => write!(f, "show {aid} {}", Switch::of(on)),
            Self::Frame(by) => write!(f, "frame {by}"),
            Self::Clear => f.write_str("clear"),
        }
    }
}
