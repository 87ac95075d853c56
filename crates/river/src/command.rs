//! What a player can do, and its spelling in scripts.

use std::{fmt, str::FromStr};

use sim::{Word, Words};
use strum::{Display, EnumString, VariantNames};

use crate::{Journal, Kind};

/// Who is to board or land.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Who {
    Any(Kind),
    /// The one that was clicked.
    Figure(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Switch {
    On,
    Off,
}

impl From<bool> for Switch {
    fn from(on: bool) -> Self {
        if on { Self::On } else { Self::Off }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    Board(Who),
    Land(Who),
    Go,
    Undo,
    Redo,
    Restart,
    Hint,
    AutoSolve(Switch),
    TimeLimit(Switch),
    Graph(Switch),
    /// Takes up a game that was put down.
    Resume(Journal),
}

impl Word for Command {
    const VOCABULARY: &'static [&'static str] =
        &["board", "land", "go", "undo", "redo", "restart", "hint", "auto-solve", "time-limit", "graph", "resume"];

    fn read(word: &str, arguments: &mut Words<'_>) -> Result<Option<Self>, String> {
        const WHO: &str = "priest, devil or a figure's number";
        Ok(Some(match word {
            "board" => Self::Board(arguments.next(WHO)?),
            "land" => Self::Land(arguments.next(WHO)?),
            "go" => Self::Go,
            "undo" => Self::Undo,
            "redo" => Self::Redo,
            "restart" => Self::Restart,
            "hint" => Self::Hint,
            "auto-solve" => Self::AutoSolve(arguments.choice()?),
            "time-limit" => Self::TimeLimit(arguments.choice()?),
            "graph" => Self::Graph(arguments.choice()?),
            "resume" => Self::Resume(arguments.next("a saved game")?),
            _ => return Ok(None),
        }))
    }
}

impl fmt::Display for Command {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Board(who) => write!(f, "board {who}"),
            Self::Land(who) => write!(f, "land {who}"),
            Self::Go => f.write_str("go"),
            Self::Undo => f.write_str("undo"),
            Self::Redo => f.write_str("redo"),
            Self::Restart => f.write_str("restart"),
            Self::Hint => f.write_str("hint"),
            Self::AutoSolve(switch) => write!(f, "auto-solve {switch}"),
            Self::TimeLimit(switch) => write!(f, "time-limit {switch}"),
            Self::Graph(switch) => write!(f, "graph {switch}"),
            Self::Resume(journal) => write!(f, "resume {journal}"),
        }
    }
}

impl FromStr for Who {
    type Err = std::num::ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.parse().map(Self::Any).or_else(|_| text.parse().map(Self::Figure))
    }
}

impl fmt::Display for Who {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Any(kind) => kind.fmt(f),
            Self::Figure(figure) => figure.fmt(f),
        }
    }
}
