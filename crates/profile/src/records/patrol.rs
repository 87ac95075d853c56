use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::Progress;

const GEARS_FOR_A_BETTER_POINT: u64 = 2;
const GEARS_FOR_A_STAR: u64 = 7;
const GEARS_FOR_AN_ENDLESS_HEIST: u64 = 12;

#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default)]
pub struct PatrolRecord {
    /// In Classic, in any yard.
    pub best_score: u32,
    /// Those that have been won, by name.
    pub heists: BTreeMap<String, HeistRecord>,
    /// The seeds of the generated heists that have been won.
    pub endless: BTreeSet<u64>,
}

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub struct HeistRecord {
    pub stars: u8,
    pub best_ticks: u32,
}

/// Each of these pays only for what is new, and returns the gears that it paid.
impl Progress {
    pub fn score_in_patrol(&mut self, score: u32) -> u64 {
        let better = score.saturating_sub(self.patrol.best_score);
        self.patrol.best_score += better;
        self.pay_for_patrol(GEARS_FOR_A_BETTER_POINT * u64::from(better))
    }

    pub fn finish_heist(&mut self, name: &str, stars: u8, ticks: u32) -> u64 {
        let record = self.patrol.heists.entry(name.into()).or_insert(HeistRecord { stars: 0, best_ticks: ticks });
        let new_stars = stars.saturating_sub(record.stars);
        *record = HeistRecord { stars: record.stars + new_stars, best_ticks: record.best_ticks.min(ticks) };
        self.pay_for_patrol(GEARS_FOR_A_STAR * u64::from(new_stars))
    }

    pub fn finish_endless_heist(&mut self, seed: u64) -> u64 {
        let is_new = self.patrol.endless.insert(seed);
        self.pay_for_patrol(GEARS_FOR_AN_ENDLESS_HEIST * u64::from(is_new))
    }

    fn pay_for_patrol(&mut self, gears: u64) -> u64 {
        self.gears = self.gears.saturating_add(gears);
        gears
    }
}
