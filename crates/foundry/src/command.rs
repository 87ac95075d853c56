//! What a player can do, and its spelling in scripts.

use std::fmt;

use serde::Serialize;
use sim::{Word, Words};
use strum::{Display, EnumString, IntoStaticStr, VariantNames};

use crate::Vector;

/// No level reaches further than this from the origin, in metres.
const FURTHEST_AIM: f32 = 100_000.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, EnumString)]
#[strum(serialize_all = "lowercase")]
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Display, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "kebab-case")]
pub enum Order {
    Stay,
    Follow,
    Walk,
    Jump,
    UpLeft,
    UpRight,
    /// These two come with a place, so they have commands of their own.
    Attack,
    Rope,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Display, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum RopeColour {
    #[default]
    Gold,
    Blue,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Display, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Reel {
    In,
    #[default]
    Hold,
    Out,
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
    Stun,
    /// Fires this rope toward a point, or releases it if it is out.
    Rope(RopeColour, Vector),
    /// Held until changed.
    Reel(Reel),
    /// Attack whatever is around this point.
    Mark(Vector),
    /// Back to the last checkpoint.
    Retry,
}

impl Word for Command {
    const VOCABULARY: &'static [&'static str] =
        &["move", "jump", "jump-release", "use", "order", "stun", "rope", "reel", "mark", "retry"];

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
            "order" => {
                const ORDERS: &str = "one of stay, follow, walk, jump, up-left, up-right";
                match arguments.next(ORDERS)? {
                    order @ (Order::Attack | Order::Rope) => {
                        return Err(format!("`order` takes {ORDERS}, not `{order}`"));
                    }
                    order => Self::Order(order),
                }
            }
            "stun" => Self::Stun,
            "rope" => Self::Rope(arguments.choice()?, point(arguments)?),
            "reel" => Self::Reel(arguments.choice()?),
            "mark" => Self::Mark(point(arguments)?),
            "retry" => Self::Retry,
            _ => return Ok(None),
        }))
    }
}

fn point(arguments: &mut Words<'_>) -> Result<Vector, String> {
    let point = Vector::new(arguments.next("x and y in metres")?, arguments.next("x and y in metres")?);
    let is_near = point.abs().cmple(Vector::splat(FURTHEST_AIM)).all();
    is_near.then_some(point).ok_or_else(|| format!("x and y must be within {FURTHEST_AIM} m of the origin"))
}

impl fmt::Display for Command {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Move(way) => write!(f, "move {}", way.map_or(0.0, Side::sign)),
            Self::Jump => f.write_str("jump"),
            Self::JumpRelease => f.write_str("jump-release"),
            Self::Use => f.write_str("use"),
            Self::Order(order) => write!(f, "order {order}"),
            Self::Stun => f.write_str("stun"),
            Self::Rope(colour, aim) => write!(f, "rope {colour} {} {}", aim.x, aim.y),
            Self::Reel(reel) => write!(f, "reel {reel}"),
            Self::Mark(at) => write!(f, "mark {} {}", at.x, at.y),
            Self::Retry => f.write_str("retry"),
        }
    }
}
