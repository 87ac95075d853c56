use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::records::{caves::CavesRecord, observatory::ObservatoryRecord, patrol::PatrolRecord, river::RiverRecord};

const GEARS_FOR_A_LEVEL: u64 = 20;
const GEARS_FOR_A_HIDDEN_ONE: u64 = 5;

/// Everything earned. It is one file, so that no part of it can outlive another.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
pub struct Progress {
    /// The purse.
    pub gears: u64,
    /// Finished levels, by name.
    pub foundry: BTreeMap<String, LevelRecord>,
    #[serde(default)]
    pub caves: CavesRecord,
    #[serde(default)]
    pub observatory: ObservatoryRecord,
    #[serde(default)]
    pub patrol: PatrolRecord,
    #[serde(default)]
    pub river: RiverRecord,
}

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub struct LevelRecord {
    pub best_ticks: u32,
    /// The object ids of the hidden gears ever brought to the goal.
    pub hidden_gears: BTreeSet<u32>,
}

/// What finishing a level brought.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Finish {
    pub gears_paid: u64,
    pub best_ticks: u32,
}

impl Progress {
    /// The level and each of its hidden gears pay once.
    pub fn finish_level(&mut self, name: &str, ticks: u32, hidden_gears: impl IntoIterator<Item = u32>) -> Finish {
        let mut gears_paid = if self.foundry.contains_key(name) { 0 } else { GEARS_FOR_A_LEVEL };
        let record =
            self.foundry.entry(name.into()).or_insert(LevelRecord { best_ticks: ticks, hidden_gears: BTreeSet::new() });
        record.best_ticks = record.best_ticks.min(ticks);
        for gear in hidden_gears {
            gears_paid += GEARS_FOR_A_HIDDEN_ONE * u64::from(record.hidden_gears.insert(gear));
        }
        self.gears = self.gears.saturating_add(gears_paid);
        Finish { gears_paid, best_ticks: record.best_ticks }
    }
}
