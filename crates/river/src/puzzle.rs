//! A puzzle, and the positions and crossings that it is made of.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, IntoStaticStr, VariantNames};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Display, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "lowercase")]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Priest,
    Devil,
}

impl Kind {
    pub const BOTH: [Self; 2] = [Self::Priest, Self::Devil];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Bank {
    Start,
    Goal,
}

impl Bank {
    pub const BOTH: [Self; 2] = [Self::Start, Self::Goal];

    pub fn opposite(self) -> Self {
        match self {
            Self::Start => Self::Goal,
            Self::Goal => Self::Start,
        }
    }

    /// The side of the river that it lies on, along x.
    pub fn sign(self) -> f32 {
        match self {
            Self::Start => 1.0,
            Self::Goal => -1.0,
        }
    }
}

/// So many priests and devils, on a bank or in the boat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize)]
pub struct Party {
    pub priests: u8,
    pub devils: u8,
}

impl Party {
    pub fn of(self, kind: Kind) -> u8 {
        match kind {
            Kind::Priest => self.priests,
            Kind::Devil => self.devils,
        }
    }

    pub fn size(self) -> u8 {
        self.priests + self.devils
    }

    pub fn is_outnumbered(self) -> bool {
        self.priests > 0 && self.devils > self.priests
    }

    fn without(self, others: Self) -> Self {
        Self { priests: self.priests - others.priests, devils: self.devils - others.devils }
    }
}

/// How things stand between two crossings. Passengers count with the boat's bank.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize)]
pub struct Position {
    pub across: Party,
    pub boat: Bank,
}

impl Position {
    pub const START: Self = Self { across: Party { priests: 0, devils: 0 }, boat: Bank::Start };

    /// `load` must be taken from the boat's bank.
    pub fn after(self, load: Party) -> Self {
        let Party { priests, devils } = self.across;
        let across = match self.boat {
            Bank::Start => Party { priests: priests + load.priests, devils: devils + load.devils },
            Bank::Goal => self.across.without(load),
        };
        Self { across, boat: self.boat.opposite() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PuzzleError {
    #[error("a puzzle's ID gives its priests, devils and seats, as in 3p3d2s")]
    NotAnId,
    #[error("there can be from 0 to {} priests", Puzzle::MOST_OF_A_KIND)]
    Priests,
    #[error("there can be from 0 to {} devils", Puzzle::MOST_OF_A_KIND)]
    Devils,
    #[error("the boat must have from 1 to {} seats", Puzzle::MOST_SEATS)]
    Seats,
    #[error("there is nobody to take across: a puzzle needs a priest or a devil")]
    Nobody,
    #[error("the start is already lost, since the devils outnumber the priests")]
    AlreadyLost,
    #[error("it is impossible: no order of crossings takes everyone over safely")]
    Impossible,
}

/// Counts that are within the limits. Whether they can cross is for a [`crate::Chart`] to say.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Puzzle {
    everyone: Party,
    seats: u8,
}

impl Puzzle {
    pub const MOST_OF_A_KIND: u8 = 12;
    pub const MOST_SEATS: u8 = 6;
    pub const CLASSIC: Self = Self::known(3, 3, 2);

    pub(crate) const fn known(priests: u8, devils: u8, seats: u8) -> Self {
        Self { everyone: Party { priests, devils }, seats }
    }

    pub fn new(priests: i64, devils: i64, seats: i64) -> Result<Self, PuzzleError> {
        let within = |count, least, most| u8::try_from(count).ok().filter(|count| (least..=most).contains(count));
        let puzzle = Self::known(
            within(priests, 0, Self::MOST_OF_A_KIND).ok_or(PuzzleError::Priests)?,
            within(devils, 0, Self::MOST_OF_A_KIND).ok_or(PuzzleError::Devils)?,
            within(seats, 1, Self::MOST_SEATS).ok_or(PuzzleError::Seats)?,
        );
        if puzzle.figures() == 0 { Err(PuzzleError::Nobody) } else { Ok(puzzle) }
    }

    pub fn everyone(self) -> Party {
        self.everyone
    }

    pub fn seats(self) -> u8 {
        self.seats
    }

    pub fn figures(self) -> usize {
        self.everyone.size().into()
    }

    /// Figures are numbered from 0, priests first.
    pub fn kind(self, figure: usize) -> Kind {
        if figure < self.everyone.priests.into() { Kind::Priest } else { Kind::Devil }
    }

    pub fn goal(self) -> Position {
        Position { across: self.everyone, boat: Bank::Goal }
    }

    pub fn on(self, bank: Bank, position: Position) -> Party {
        match bank {
            Bank::Start => self.everyone.without(position.across),
            Bank::Goal => position.across,
        }
    }

    /// The bank on which the devils win, if there is one.
    pub fn overrun(self, position: Position) -> Option<Bank> {
        Bank::BOTH.into_iter().find(|&bank| self.on(bank, position).is_outnumbered())
    }

    /// Every load that the boat could take from here, safe or not.
    pub fn loads(self, position: Position) -> impl Iterator<Item = Party> {
        let ashore = self.on(position.boat, position);
        (0..=ashore.priests)
            .flat_map(move |priests| (0..=ashore.devils).map(move |devils| Party { priests, devils }))
            .filter(move |load| (1..=self.seats).contains(&load.size()))
    }
}

/// The ID that players share.
impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}p{}d{}s", self.everyone.priests, self.everyone.devils, self.seats)
    }
}

impl FromStr for Puzzle {
    type Err = PuzzleError;

    fn from_str(id: &str) -> Result<Self, PuzzleError> {
        let id = id.to_lowercase();
        let counts = || {
            let (priests, rest) = id.split_once('p')?;
            let (devils, rest) = rest.split_once('d')?;
            let count = |text: &str| text.trim().parse().ok();
            Some((count(priests)?, count(devils)?, count(rest.trim_end().strip_suffix('s')?)?))
        };
        counts().ok_or(PuzzleError::NotAnId).and_then(|(priests, devils, seats)| Self::new(priests, devils, seats))
    }
}

impl From<Puzzle> for String {
    fn from(puzzle: Puzzle) -> Self {
        puzzle.to_string()
    }
}

impl TryFrom<String> for Puzzle {
    type Error = PuzzleError;

    fn try_from(id: String) -> Result<Self, PuzzleError> {
        id.parse()
    }
}
