//! What can be built, as `assets/tuning/caves-buildables.toml` defines it.

use std::{fmt, ops::Deref, str::FromStr, sync::LazyLock};

use serde::{Deserialize, Serialize};

use crate::light::Light;

pub(crate) const SOURCE: &str = include_str!("../../../assets/tuning/caves-buildables.toml");

static CATALOGUE: LazyLock<Vec<Buildable>> = LazyLock::new(|| {
    #[derive(Deserialize)]
    struct File {
        buildables: Vec<Buildable>,
    }
    toml::from_str::<File>(SOURCE).expect("caves-buildables.toml lists buildables").buildables
});

#[derive(Deserialize)]
pub struct Buildable {
    pub name: String,
    pub letter: char,
    pub price: u32,
    pub form: Form,
    #[serde(rename = "use")]
    pub used_as: Option<Use>,
    pub light: Option<Light>,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Form {
    Block,
    Glass,
    Door,
    Platform,
    Stairs,
    Ladder,
    BackWall,
    Fitting,
}

impl Form {
    pub fn is_solid(self) -> bool {
        matches!(self, Self::Block | Self::Glass | Self::Door)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Use {
    Spring,
    Charger,
    Mender,
    Planter,
    Lens,
}

/// One entry of the catalogue. Saves and scripts spell it by name.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
#[serde(try_from = "String", into = "String")]
pub struct Piece(u8);

impl Piece {
    pub fn all() -> impl ExactSizeIterator<Item = Self> + Clone {
        (0..CATALOGUE.len() as u8).map(Self)
    }

    /// For the pieces that the game itself places.
    pub fn named(name: &str) -> Self {
        name.parse().expect("the catalogue has it")
    }

    pub fn buildable(self) -> &'static Buildable {
        &CATALOGUE[self.index()]
    }

    pub fn index(self) -> usize {
        self.0.into()
    }

    /// The piece this many places further along the catalogue, going round at the ends.
    pub fn stepped(self, by: i32) -> Self {
        Self((i32::from(self.0) + by).rem_euclid(CATALOGUE.len() as i32) as u8)
    }
}

impl Deref for Piece {
    type Target = Buildable;

    fn deref(&self) -> &Buildable {
        self.buildable()
    }
}

impl FromStr for Piece {
    type Err = &'static str;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        Self::all().find(|piece| piece.name == name).ok_or("there is no such buildable")
    }
}

impl TryFrom<String> for Piece {
    type Error = &'static str;

    fn try_from(name: String) -> Result<Self, Self::Error> {
        name.parse()
    }
}

impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.name)
    }
}

impl From<Piece> for String {
    fn from(piece: Piece) -> Self {
        piece.to_string()
    }
}
