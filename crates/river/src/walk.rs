//! A figure, and its walk between bank and boat.

use serde::Serialize;

use crate::Place;

/// The five stages of boarding or landing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Stage {
    TurnToMidpoint,
    WalkToMidpoint,
    TurnToSpot,
    WalkToSpot,
    TurnToFace,
}

/// Each stage, with how many ticks it takes.
const STAGES: [(Stage, u32); 5] = [
    (Stage::TurnToMidpoint, 6),
    (Stage::WalkToMidpoint, 27),
    (Stage::TurnToSpot, 4),
    (Stage::WalkToSpot, 27),
    (Stage::TurnToFace, 8),
];

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(crate) struct Walk {
    pub to: Place,
    ticks: u32,
}

impl Walk {
    /// The stage and how much of it is done, until the walk is over.
    pub fn stage(self) -> Option<(Stage, f32)> {
        let mut ticks = self.ticks;
        for (stage, length) in STAGES {
            if ticks < length {
                return Some((stage, ticks as f32 / length as f32));
            }
            ticks -= length;
        }
        None
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(crate) struct Figure {
    /// Where it stands, or set out from.
    pub at: Place,
    pub walk: Option<Walk>,
}

impl Figure {
    pub fn standing(at: Place) -> Self {
        Self { at, walk: None }
    }

    /// One tick toward where it belongs. A walk once begun is finished first, which is what
    /// queues a quick second click. Returns the spot that it has just set foot on.
    pub fn step(&mut self, wanted: Place) -> Option<Place> {
        if *self == Self::standing(wanted) {
            return None;
        }
        let walk = self.walk.get_or_insert(Walk { to: wanted, ticks: 0 });
        walk.ticks += 1;
        let (to, stage) = (walk.to, walk.stage());
        if stage.is_none() {
            *self = Self::standing(to);
        }
        (stage == Some((Stage::TurnToFace, 0.0))).then_some(to)
    }
}
