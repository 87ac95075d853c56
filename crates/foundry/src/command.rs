//! What a player can do, and its spelling in scripts.

use std::fmt;

use serde::Serialize;
use sim::{Word, Words};
use strum::{Display, EnumString, IntoStaticStr, VariantNames};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Side {
    Left,
    Right,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::Left, Self::Right];

    /// The side that an offset along x lies on.
    pub fn of(offset: f32) -> Self {
        if offset < 0.0 { Self::Left } else { Self::Right }
    }

    pub fn sign(self) -> f32 {
        match self {
            Self::Left => -1.0,
            Self::Right => 1.0,
        }
    }

    pub fn opposite(self) -> Self {
        Self::of(-self.sign())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Display, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "kebab-case")]
pub enum Order {
    Stay,
    Follow,
    Walk,
    Jump,
    UpLeft,
    UpRight,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    /// Walk this way, or stand, until told otherwise.
    Move(Option<Side>),
    /// A full jump, unless `JumpRelease` cuts it short.
    Jump,
    JumpRelease,
    Use,
    Order(Order),
    /// Back to the last checkpoint.
    Retry,
}

impl Word for Command {
    const VOCABULARY: &'static [&'static str] = &["move", "jump", "jump-release", "use", "order", "retry"];

    fn read(word: &str, arguments: &mut Words<'_>) -> Result<Option<Self>, String> {
        Ok(Some(match word {
            "move" => Self::Move(match arguments.next::<i32>("-1, 0 or 1")? {
                -1 => Some(Side::Left),
                0 => None,
                1 => Some(Side::Right),
                other => return Err(format!("`move` takes -1, 0 or 1, not `{other}`")),
            }),
            "jump" => Self::Jump,
            "jump-release" => Self::JumpRelease,
            "use" => Self::Use,
            "order" => Self::Order(arguments.choice()?),
            "retry" => Self::Retry,
            _ => return Ok(None),
        }))
    }
}

impl fmt::Display for Command {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Move(way) => write!(f, "move {}", way.map_or(0.0, Side::sign)),
            Self::Jump => f.write_str("jump"),
            Self::JumpRelease => f.write_str("jump-release"),
            Self::Use => f.write_str("use"),
            Self::Order(order) => write!(f, "order {order}"),
            Self::Retry => f.write_str("retry"),
        }
    }
}
