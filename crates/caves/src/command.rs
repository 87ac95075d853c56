//! What a player can do, and its spelling in scripts.

use std::fmt;

use serde::{Deserialize, Serialize};
use sim::{Word, Words};
use strum::{Display, EnumString, VariantNames};

use crate::{Piece, Size, Vector, tuning::TUNING};

/// No aim lies further from the origin than this, in metres.
const FURTHEST_AIM: f32 = 20_000.0;

/// The helper's four modes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize, Display, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase")]
#[serde(rename_all = "lowercase")]
pub enum Tool {
    #[default]
    Laser,
    Blink,
    Build,
    Break,
}

impl Tool {
    pub const ALL: [Self; 4] = [Self::Laser, Self::Blink, Self::Build, Self::Break];
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    /// -1, 0 or 1, held until changed.
    Move(i8),
    /// Up or down a ladder, and down through a platform; held until changed.
    Climb(i8),
    /// A full jump, unless `JumpRelease` cuts it short.
    Jump,
    JumpRelease,
    Use,
    Save,
    /// Calls the helper, or puts it away.
    Helper,
    Tool(Tool),
    Pick(Piece),
    /// A point of the world.
    Aim(Vector),
    /// The helper's button.
    Press,
    Release,
    Undo,
    Redo,
    /// These three set what the next cave will be.
    Depth(u8),
    Seed(u64),
    Size(Option<Size>),
    /// Gives up the trip, or at home goes back to the portal.
    Recall,
}

fn way(word: &str, arguments: &mut Words<'_>) -> Result<i8, String> {
    let way = arguments.next::<i8>("-1, 0 or 1")?;
    (-1..=1).contains(&way).then_some(way).ok_or_else(|| format!("`{word}` takes -1, 0 or 1, not `{way}`"))
}

impl Word for Command {
    const VOCABULARY: &'static [&'static str] = &[
        "move",
        "climb",
        "jump",
        "jump-release",
        "use",
        "save",
        "helper",
        "tool",
        "pick",
        "aim",
        "press",
        "release",
        "undo",
        "redo",
        "depth",
        "seed",
        "size",
        "usual-size",
        "recall",
    ];

    fn read(word: &str, arguments: &mut Words<'_>) -> Result<Option<Self>, String> {
        Ok(Some(match word {
            "move" => Self::Move(way(word, arguments)?),
            "climb" => Self::Climb(way(word, arguments)?),
            "jump" => Self::Jump,
            "jump-release" => Self::JumpRelease,
            "use" => Self::Use,
            "save" => Self::Save,
            "helper" => Self::Helper,
            "tool" => Self::Tool(arguments.choice()?),
            "pick" => {
                let names: Vec<String> = Piece::all().map(String::from).collect();
                Self::Pick(arguments.next(&format!("one of {}", names.join(", ")))?)
            }
            "aim" => match Vector::new(arguments.next("an x in metres")?, arguments.next("a y in metres")?) {
                aim if aim.is_finite() && aim.abs().max_element() <= FURTHEST_AIM => Self::Aim(aim),
                _ => return Err(format!("`aim` takes a point within {FURTHEST_AIM} m of the origin")),
            },
            "press" => Self::Press,
            "release" => Self::Release,
            "undo" => Self::Undo,
            "redo" => Self::Redo,
            "depth" => match arguments.next(&format!("1 to {}", TUNING.deepest()))? {
                depth if (1..=TUNING.deepest()).contains(&depth) => Self::Depth(depth),
                depth => return Err(format!("`depth` takes 1 to {}, not `{depth}`", TUNING.deepest())),
            },
            "seed" => Self::Seed(arguments.next("a whole number")?),
            "size" => Self::Size(Some(arguments.next(&format!("{} to {}", Size::SMALLEST, Size::LARGEST))?)),
            "usual-size" => Self::Size(None),
            "recall" => Self::Recall,
            _ => return Ok(None),
        }))
    }
}

impl fmt::Display for Command {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Move(way) => write!(f, "move {way}"),
            Self::Climb(way) => write!(f, "climb {way}"),
            Self::Jump => f.write_str("jump"),
            Self::JumpRelease => f.write_str("jump-release"),
            Self::Use => f.write_str("use"),
            Self::Save => f.write_str("save"),
            Self::Helper => f.write_str("helper"),
            Self::Tool(tool) => write!(f, "tool {tool}"),
            Self::Pick(piece) => write!(f, "pick {piece}"),
            Self::Aim(aim) => write!(f, "aim {} {}", aim.x, aim.y),
            Self::Press => f.write_str("press"),
            Self::Release => f.write_str("release"),
            Self::Undo => f.write_str("undo"),
            Self::Redo => f.write_str("redo"),
            Self::Depth(depth) => write!(f, "depth {depth}"),
            Self::Seed(seed) => write!(f, "seed {seed}"),
            Self::Size(Some(size)) => write!(f, "size {size}"),
            Self::Size(None) => f.write_str("usual-size"),
            Self::Recall => f.write_str("recall"),
        }
    }
}
