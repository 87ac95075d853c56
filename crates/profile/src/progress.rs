use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::records::{caves::CavesRecord, observatory::ObservatoryRecord, patrol::PatrolRecord, river::RiverRecord};

const GEARS_FOR_A_LEVEL: u64 = 20;
const GEARS_FOR_A_HIDDEN_ONE: u64 = 5;
const GEARS_FOR_A_MEDAL: u64 = 10;

/// Everything earned. It is one file, so that no part of it can outlive another.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
pub struct Progress {
    /// The purse.
    pub gears: u64,
    /// Finished levels, by name.
    pub foundry: BTreeMap<String, LevelRecord>,
    /// The grade of each upgrade bought for the machine, by name.
    #[serde(default)]
    pub workshop: BTreeMap<String, u8>,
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
    #[serde(default)]
    pub medals: BTreeSet<String>,
}

/// What finishing a level brought.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Finish {
    pub gears_paid: u64,
    pub best_ticks: u32,
}

impl Progress {
    /// The level, each of its hidden gears and each medal pay once.
    pub fn finish_level<'a>(
        &mut self,
        name: &str,
        ticks: u32,
        hidden_gears: impl IntoIterator<Item = u32>,
        medals: impl IntoIterator<Item = &'a str>,
    ) -> Finish {
        let mut gears_paid = if self.foundry.contains_key(name) { 0 } else { GEARS_FOR_A_LEVEL };
        let record = self.foundry.entry(name.into()).or_insert(LevelRecord {
            best_ticks: ticks,
            hidden_gears: BTreeSet::new(),
            medals: BTreeSet::new(),
        });
        record.best_ticks = record.best_ticks.min(ticks);
        for gear in hidden_gears {
            gears_paid += GEARS_FOR_A_HIDDEN_ONE * u64::from(record.hidden_gears.insert(gear));
        }
        for medal in medals {
            gears_paid += GEARS_FOR_A_MEDAL * u64::from(record.medals.insert(medal.into()));
        }
        self.gears = self.gears.saturating_add(gears_paid);
        Finish { gears_paid, best_ticks: record.best_ticks }
    }

    /// Raises an upgrade by a grade, if the purse can pay.
    pub fn buy_upgrade(&mut self, name: &str, price: u64) -> bool {
        let Some(left) = self.gears.checked_sub(price) else {
            return false;
        };
        self.gears = left;
        *self.workshop.entry(name.into()).or_default() += 1;
        true
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_level_its_gears_and_its_medals_each_pay_once_and_the_workshop_spends_them() {
        let mut progress = Progress::default();
        assert_eq!(progress.finish_level("a", 900, [7], ["swift"]), Finish { gears_paid: 35, best_ticks: 900 });
        assert_eq!(progress.finish_level("a", 950, [7, 8], ["swift"]), Finish { gears_paid: 5, best_ticks: 900 });
        assert_eq!([30, 60].map(|price| progress.buy_upgrade("gun", price)), [true, false]);
        assert_eq!((progress.gears, progress.workshop["gun"]), (10, 1));
    }
}
