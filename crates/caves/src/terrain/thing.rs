//! What a cell can hold besides rock or air.

use crate::{Face, Form, Piece};

/// Whether the player paid for it, and so gets the price back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Age {
    New,
    Ruined,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Thing {
    Blue(Face),
    Pink(Face),
    /// In rock. Its kind and worth are the biome's.
    Ore,
    Thorns,
    Icicle,
    Lava,
    Glowcap,
    /// Daylight through a crack in the ceiling.
    Sunbeam,
    /// A chest of gears.
    Cache,
    Piece(Piece, Age),
}

/// The letters of saves and of the home's map. A buildable has its own, in capitals when ruined.
const LETTERS: [(char, Thing); 15] = [
    ('0', Thing::Blue(Face::Floor)),
    ('1', Thing::Blue(Face::Ceiling)),
    ('2', Thing::Blue(Face::LeftWall)),
    ('3', Thing::Blue(Face::RightWall)),
    ('4', Thing::Pink(Face::Floor)),
    ('5', Thing::Pink(Face::Ceiling)),
    ('6', Thing::Pink(Face::LeftWall)),
    ('7', Thing::Pink(Face::RightWall)),
    ('%', Thing::Ore),
    ('^', Thing::Thorns),
    ('!', Thing::Icicle),
    ('~', Thing::Lava),
    ('*', Thing::Glowcap),
    ('|', Thing::Sunbeam),
    ('$', Thing::Cache),
];

impl Thing {
    pub(crate) fn letter(self) -> char {
        match self {
            Self::Piece(piece, Age::New) => piece.letter,
            Self::Piece(piece, Age::Ruined) => piece.letter.to_ascii_uppercase(),
            Self::Blue(face) => LETTERS[face as usize].0,
            Self::Pink(face) => LETTERS[Face::ALL.len() + face as usize].0,
            _ => {
                LETTERS[2 * Face::ALL.len()..]
                    .iter()
                    .find(|&&(_, thing)| thing == self)
                    .expect("every thing has a letter")
                    .0
            }
        }
    }

    pub(crate) fn of_letter(letter: char) -> Option<Self> {
        LETTERS.iter().find(|&&(known, _)| known == letter).map(|&(_, thing)| thing).or_else(|| {
            let age = if letter.is_ascii_uppercase() { Age::Ruined } else { Age::New };
            Piece::all().find(|piece| piece.letter.eq_ignore_ascii_case(&letter)).map(|piece| Self::Piece(piece, age))
        })
    }

    /// The face that it cannot last without.
    pub fn face(self) -> Option<Face> {
        match self {
            Self::Blue(face) | Self::Pink(face) => Some(face),
            Self::Thorns | Self::Lava | Self::Glowcap => Some(Face::Floor),
            Self::Icicle | Self::Sunbeam => Some(Face::Ceiling),
            Self::Ore | Self::Cache | Self::Piece(..) => None,
        }
    }

    pub fn piece(self) -> Option<Piece> {
        if let Self::Piece(piece, _) = self { Some(piece) } else { None }
    }

    pub fn is_crystal(self) -> bool {
        matches!(self, Self::Blue(_) | Self::Pink(_))
    }
}

/// All that is in one cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Content {
    pub solid: bool,
    pub thing: Option<Thing>,
    pub back_wall: Option<Age>,
}

impl Content {
    pub const ROCK: Self = Self { solid: true, thing: None, back_wall: None };

    /// With this piece added.
    pub fn with(self, piece: Piece, age: Age) -> Self {
        match piece.form {
            Form::BackWall => Self { back_wall: Some(age), ..self },
            form => Self { solid: form.is_solid(), thing: Some(Thing::Piece(piece, age)), ..self },
        }
    }
}
