//! What a player can do, and its spelling in scripts.

use std::fmt;

use glamx::Vec2;
use sim::{Word, Words};
use strum::{EnumString, VariantNames};

/// Far more than any yard is wide, and far less than would overflow when squared.
const LARGEST_NUMBER: f32 = 1e6;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    /// Go this way until told otherwise. Anything a unit long or longer is full speed.
    Move(Vec2),
    Sneak(bool),
    /// A pebble, toward this point of the yard.
    Throw(Vec2),
    /// Begin again in the same yard.
    Retry,
}

#[derive(PartialEq, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase")]
enum Switch {
    On,
    Off,
}

fn pair(word: &str, arguments: &mut Words<'_>) -> Result<Vec2, String> {
    let mut number = || match arguments.next::<f32>("two numbers, X and Y")? {
        number if number.abs() <= LARGEST_NUMBER => Ok(number),
        number => Err(format!("`{word}` takes numbers from -{LARGEST_NUMBER} to {LARGEST_NUMBER}, not `{number}`")),
    };
    Ok(Vec2::new(number()?, number()?))
}

impl Word for Command {
    const VOCABULARY: &'static [&'static str] = &["move", "sneak", "throw", "retry"];

    fn read(word: &str, arguments: &mut Words<'_>) -> Result<Option<Self>, String> {
        Ok(Some(match word {
            "move" => Self::Move(pair(word, arguments)?),
            "sneak" => Self::Sneak(arguments.choice::<Switch>()? == Switch::On),
            "throw" => Self::Throw(pair(word, arguments)?),
            "retry" => Self::Retry,
            _ => return Ok(None),
        }))
    }
}

impl fmt::Display for Command {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Move(way) => write!(f, "move {} {}", way.x, way.y),
            Self::Sneak(on) => write!(f, "sneak {}", if *on { "on" } else { "off" }),
            Self::Throw(aim) => write!(f, "throw {} {}", aim.x, aim.y),
            Self::Retry => f.write_str("retry"),
        }
    }
}
