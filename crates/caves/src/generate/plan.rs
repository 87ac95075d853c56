//! What a cave is made from.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::{Area, Biome, Cell, tuning::TUNING};

/// The width and height of a place, in cells. It is always within the limits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(try_from = "String", into = "String")]
pub struct Size(i32, i32);

impl Size {
    pub const SMALLEST: Self = Self(40, 40);
    pub const LARGEST: Self = Self(8400, 2400);

    pub fn new(width: i32, height: i32) -> Option<Self> {
        let fits = (Self::SMALLEST.0..=Self::LARGEST.0).contains(&width)
            && (Self::SMALLEST.1..=Self::LARGEST.1).contains(&height);
        fits.then_some(Self(width, height))
    }

    pub fn width(self) -> i32 {
        self.0
    }

    pub fn height(self) -> i32 {
        self.1
    }

    pub fn cells(self) -> usize {
        self.0 as usize * self.1 as usize
    }

    pub fn area(self) -> Area {
        Area::sized(Cell::default(), self.0, self.1)
    }
}

impl FromStr for Size {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let side = |text: &str| text.trim().parse().ok();
        let size = text.split_once(['x', 'X', '×']).and_then(|(width, height)| Self::new(side(width)?, side(height)?));
        size.ok_or_else(|| format!("expected a size from {} to {}", Self::SMALLEST, Self::LARGEST))
    }
}

impl TryFrom<String> for Size {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.0, self.1)
    }
}

impl From<Size> for String {
    fn from(size: Size) -> Self {
        size.to_string()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
pub struct Plan {
    pub seed: u64,
    /// From 1. It sets the biome and how hard the cave is.
    pub depth: u8,
    /// In free play; otherwise the depth sets it.
    pub free_size: Option<Size>,
}

impl Plan {
    pub fn size(&self) -> Size {
        self.free_size.unwrap_or(TUNING.depth(self.depth).size)
    }

    pub fn biome(&self) -> Biome {
        TUNING.depth(self.depth).biome
    }
}
