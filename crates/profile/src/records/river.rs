use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// Puzzles are named by their IDs.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default)]
pub struct RiverRecord {
    pub solved: BTreeMap<String, Solved>,
    /// Unfinished games, each as the argument of the script word `resume`.
    pub games: BTreeMap<String, String>,
    pub last_played: Option<String>,
    pub time_limit_off: bool,
    pub reduced_motion: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
pub struct Solved {
    pub stars: u8,
    pub fewest_crossings: u32,
}

impl RiverRecord {
    /// Returns how many of the stars are new.
    pub fn solve(&mut self, id: String, stars: u8, crossings: u32) -> u8 {
        let best = self.solved.entry(id).or_insert(Solved { stars: 0, fewest_crossings: crossings });
        let new_stars = stars.saturating_sub(best.stars);
        *best = Solved { stars: best.stars + new_stars, fewest_crossings: best.fewest_crossings.min(crossings) };
        new_stars
    }
}
