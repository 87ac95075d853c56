use std::collections::BTreeSet;

use caves::Save;
use serde::{Deserialize, Serialize};

pub const SLOTS: usize = 3;

/// Each slot is a home of its own. They share the purse.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default)]
pub struct CavesRecord {
    /// From 0.
    slot: usize,
    pub slots: [Option<Save>; SLOTS],
    /// The prompts that need not be shown again.
    pub learnt: BTreeSet<String>,
}

impl CavesRecord {
    pub fn slot(&self) -> usize {
        self.slot % SLOTS
    }

    pub fn choose_slot(&mut self, slot: usize) {
        self.slot = slot % SLOTS;
    }

    pub fn in_use(&self) -> Option<&Save> {
        self.slots[self.slot()].as_ref()
    }

    pub(crate) fn in_use_mut(&mut self) -> &mut Option<Save> {
        &mut self.slots[self.slot()]
    }

    pub(crate) fn bedrock_keys(&self) -> impl Iterator<Item = u64> {
        self.slots.iter().flatten().filter_map(Save::bedrock_key)
    }
}
