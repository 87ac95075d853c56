use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::Progress;

const GEARS_FOR_THE_TOUR: u64 = 20;
const GEARS_FOR_A_CHALLENGE: u64 = 8;

#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default)]
pub struct ObservatoryRecord {
    pub toured: bool,
    /// The fewest shots that each challenge has been won in, by name.
    pub challenges: BTreeMap<String, u32>,
}

impl Progress {
    /// The gears paid, which is none after the first time.
    pub fn finish_tour(&mut self) -> u64 {
        let paid = if std::mem::replace(&mut self.observatory.toured, true) { 0 } else { GEARS_FOR_THE_TOUR };
        self.gears = self.gears.saturating_add(paid);
        paid
    }

    /// The gears paid, which is none after the first time.
    pub fn win_throwing_challenge(&mut self, name: &str, shots: u32) -> u64 {
        let challenges = &mut self.observatory.challenges;
        let paid = if challenges.contains_key(name) { 0 } else { GEARS_FOR_A_CHALLENGE };
        let fewest = challenges.entry(name.into()).or_insert(shots);
        *fewest = shots.min(*fewest);
        self.gears = self.gears.saturating_add(paid);
        paid
    }
}
