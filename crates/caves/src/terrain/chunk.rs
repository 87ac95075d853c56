//! A square of 64 by 64 cells, and its spelling in saves.

use std::{fmt::Write, sync::Arc};

use serde::{Deserialize, Serialize};

use super::Thing;

pub const SIDE: i32 = 64;
const ROW_DIGITS: usize = 16;
const PLACE_DIGITS: usize = 3;

/// A bit for each cell and a word for each row. One with no bit set may have no rows.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(try_from = "String", into = "String")]
pub struct Board(pub Vec<u64>);

impl Board {
    #[inline]
    pub fn get(&self, place: u16) -> bool {
        self.0.get(usize::from(place / 64)).is_some_and(|row| row >> (place % 64) & 1 == 1)
    }

    pub fn set(&mut self, place: u16, on: bool) {
        if self.get(place) != on {
            self.0.resize(SIDE as usize, 0);
            self.0[usize::from(place / 64)] ^= 1 << (place % 64);
        }
    }

    fn is_blank(&self) -> bool {
        self.0.is_empty()
    }
}

impl From<Board> for String {
    fn from(board: Board) -> Self {
        board.0.iter().fold(Self::new(), |mut text, row| {
            _ = write!(text, "{row:0ROW_DIGITS$x}");
            text
        })
    }
}

impl TryFrom<String> for Board {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let row = |row: usize| u64::from_str_radix(text.get(row * ROW_DIGITS..)?.get(..ROW_DIGITS)?, 16).ok();
        let rows = (0..SIDE as usize).map(row).collect::<Option<_>>();
        rows.filter(|_| text.len() == SIDE as usize * ROW_DIGITS).map(Self).ok_or("expected 64 rows of 16 hex digits")
    }
}

/// Things by their place in the chunk, in rising order.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(try_from = "String", into = "String")]
pub struct Things(pub Vec<(u16, Thing)>);

impl Things {
    pub fn get(&self, place: u16) -> Option<Thing> {
        self.0.binary_search_by_key(&place, |&(place, _)| place).ok().map(|index| self.0[index].1)
    }

    pub fn set(&mut self, place: u16, thing: Option<Thing>) {
        let from = self.0.partition_point(|&(other, _)| other < place);
        let to = from + usize::from(self.get(place).is_some());
        self.0.splice(from..to, thing.map(|thing| (place, thing)));
    }
}

impl From<Things> for String {
    fn from(things: Things) -> Self {
        things.0.iter().fold(Self::new(), |mut text, (place, thing)| {
            _ = write!(text, "{place:0PLACE_DIGITS$x}{}", thing.letter());
            text
        })
    }
}

impl TryFrom<String> for Things {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let entry = |entry: &[u8]| {
            let letter = char::from(*entry.get(PLACE_DIGITS)?);
            let place = u16::from_str_radix(str::from_utf8(&entry[..PLACE_DIGITS]).ok()?, 16).ok()?;
            Some((place, Thing::of_letter(letter)?))
        };
        let things: Option<Vec<_>> = text.as_bytes().chunks(PLACE_DIGITS + 1).map(entry).collect();
        let in_order = things.filter(|things| things.is_sorted_by(|a, b| a.0 < b.0));
        in_order.map(Self).ok_or("expected things in order, each as three hex digits and a known letter")
    }
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
pub struct Chunk {
    pub solid: Board,
    pub things: Things,
    #[serde(default, skip_serializing_if = "Board::is_blank")]
    pub new_walls: Board,
    #[serde(default, skip_serializing_if = "Board::is_blank")]
    pub ruined_walls: Board,
    #[serde(default, skip_serializing_if = "Board::is_blank")]
    pub seen: Board,
}

/// A chunk that copies of a terrain have in common until one of them changes it.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
#[serde(from = "Chunk", into = "Chunk")]
pub struct Shared(pub Arc<Chunk>);

impl From<Chunk> for Shared {
    fn from(chunk: Chunk) -> Self {
        Self(Arc::new(chunk))
    }
}

impl From<Shared> for Chunk {
    fn from(shared: Shared) -> Self {
        Arc::unwrap_or_clone(shared.0)
    }
}
