//! Which game is played, and in which yard.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray};

use crate::yard::{Layout, generate};

/// The classic map is the one generated from this.
const CLASSIC_SEED: u64 = 149;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Game {
    Classic,
    Heist,
}

/// From the easiest to the hardest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize, Display, EnumString, VariantArray)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Heist {
    Gatehouse,
    Garden,
    Stores,
    Cloister,
    Treasury,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Setup {
    /// On the classic map, or with a seed on a generated one.
    Classic(Option<u64>),
    Heist(Heist),
    /// A heist generated from this seed.
    Endless(u64),
    /// Classic with this many guards, in a yard to match. It is for benchmarks, so no replay may ask for it.
    #[serde(skip_deserializing)]
    Crowd(usize),
}

impl Heist {
    pub const ALL: &'static [Self] = Self::VARIANTS;

    pub(crate) fn source(self) -> &'static str {
        match self {
            Self::Gatehouse => include_str!("../../../assets/patrol/heists/gatehouse.toml"),
            Self::Garden => include_str!("../../../assets/patrol/heists/garden.toml"),
            Self::Stores => include_str!("../../../assets/patrol/heists/stores.toml"),
            Self::Cloister => include_str!("../../../assets/patrol/heists/cloister.toml"),
            Self::Treasury => include_str!("../../../assets/patrol/heists/treasury.toml"),
        }
    }

    pub fn next(self) -> Option<Self> {
        Self::ALL.get(self as usize + 1).copied()
    }
}

impl Setup {
    pub fn game(self) -> Game {
        match self {
            Self::Classic(_) | Self::Crowd(_) => Game::Classic,
            Self::Heist(_) | Self::Endless(_) => Game::Heist,
        }
    }

    pub fn layout(self) -> Layout {
        match self {
            Self::Classic(seed) => generate::classic(seed.unwrap_or(CLASSIC_SEED)),
            Self::Heist(heist) => toml::from_str(heist.source()).expect("a heist's file fits Layout"),
            Self::Endless(seed) => generate::heist(seed),
            Self::Crowd(guards) => generate::crowd(guards),
        }
    }
}
