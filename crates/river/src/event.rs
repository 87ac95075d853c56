use serde::Serialize;
use strum::IntoStaticStr;

use crate::{Bank, Party, Place};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    /// This figure has been told to board or land.
    Called(usize),
    Reached(usize, Place),
    CastOff,
    Moored,
    /// Undo, redo, restart or resume has put everyone somewhere else at once.
    Jumped,
    Hinted(Party),
    /// With the figure that was asked, if one was.
    Refused(Refusal, Option<usize>),
    Won,
    Lost(Loss),
}

/// Why a command did nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Refusal {
    Midstream,
    BoatFull,
    BoatEmpty,
    OtherBank,
    AlreadyAboard,
    NotAboard,
    NoSuchFigure,
    NoPriestAshore,
    NoDevilAshore,
    NoPriestAboard,
    NoDevilAboard,
    AlreadyWon,
    AlreadyLost,
    NothingToUndo,
    NothingToRedo,
    UnreadableGame,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Loss {
    Outnumbered(Bank),
    OutOfTime,
}
