//! Getting up: the low end's legs fold and shove, again and again, until the machine is upright.

use serde::{Deserialize, Serialize};
use sim::Timer;

use super::{
    MachineTuning,
    body::{Body, Hull},
    piston::Strength,
    rig::Bend,
};
use crate::{Event, Side};

/// Slower than these, in radians and metres a second, it has settled enough to stand or try again.
const SETTLED_SPIN: f32 = 0.4;
const SETTLED_SPEED: f32 = 1.0;
/// Lying helpless, it paddles its knees by this many radians, this many radians a second.
const PADDLE_SWING: f32 = 0.25;
const PADDLE_RATE: f32 = 5.0;
const HELPLESS_DEGREES: [f32; 2] = [55.0, 95.0];

#[derive(Clone, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct RightingTuning {
    /// Pitched further than this it cannot walk; back within `upright_degrees` it can.
    pub overturned_degrees: f32,
    pub upright_degrees: f32,
    /// Up to this pitch it lies on one end, and beyond it on its back.
    pub on_side_degrees: f32,
    pub longest_wait_seconds: f32,
    /// The wide, soft stance that stops the roll: hip and knee, and a factor on stiffness.
    pub catch_degrees: [f32; 2],
    pub catch_stiffness: f32,
    /// On its back, throws it over the way that it was told.
    pub flip: Shove,
    /// On its back but leaning wrongly for that, tips it across the mast first.
    pub rock: Shove,
    /// On one end, tips it onto its feet.
    pub side: Shove,
}

/// Poses are hip and knee.
#[derive(Clone, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Shove {
    pub fold_degrees: [f32; 2],
    pub push_degrees: [f32; 2],
    pub others_degrees: [f32; 2],
    pub fold_seconds: f32,
    pub push_seconds: f32,
    pub force: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
enum Kind {
    Flip,
    Rock,
    Side,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
enum Stage {
    Fold,
    Push,
    Wait,
    /// Upright, but perhaps still rolling.
    Catch,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Righting {
    /// The way that it was told to roll.
    pub way: Side,
    pushing_end: Side,
    kind: Kind,
    stage: Stage,
    timer: Timer,
}

impl RightingTuning {
    fn shove(&self, kind: Kind) -> &Shove {
        match kind {
            Kind::Flip => &self.flip,
            Kind::Rock => &self.rock,
            Kind::Side => &self.side,
        }
    }
}

impl Righting {
    pub(super) fn new(way: Side, hull: &Hull, tuning: &RightingTuning) -> Self {
        let pushing_end = Side::of(-hull.pitch());
        // Upside down, the left end lies to the right, and lifting it rolls the hull leftward.
        let kind = if hull.pitch().abs() < tuning.on_side_degrees.to_radians() {
            Kind::Side
        } else if pushing_end == way {
            Kind::Flip
        } else {
            Kind::Rock
        };
        Self { way, pushing_end, kind, stage: Stage::Fold, timer: Timer::seconds(tuning.shove(kind).fold_seconds) }
    }

    /// Returns whether it is on its feet and still.
    pub(super) fn step(&mut self, body: &mut Body, tuning: &MachineTuning, events: &mut Vec<Event>) -> bool {
        let righting = &tuning.righting;
        self.timer.tick();
        let upright = body.hull.pitch().abs() < righting.upright_degrees.to_radians();
        let settled = body.hull.spin.abs() < SETTLED_SPIN && body.hull.velocity.length() < SETTLED_SPEED;
        match (self.stage, self.timer.is_running()) {
            (Stage::Catch, waiting) if upright && (settled || !waiting) => return true,
            (Stage::Fold | Stage::Push | Stage::Wait, _) if upright => {
                (self.stage, self.timer) = (Stage::Catch, Timer::seconds(2.0 * righting.longest_wait_seconds));
            }
            (Stage::Fold, false) => {
                events.push(Event::Heaved);
                (self.stage, self.timer) = (Stage::Push, Timer::seconds(righting.shove(self.kind).push_seconds));
            }
            (Stage::Push, false) => {
                (self.stage, self.timer) = (Stage::Wait, Timer::seconds(righting.longest_wait_seconds))
            }
            (Stage::Wait | Stage::Catch, waiting) if settled || !waiting => {
                *self = Self::new(self.way, &body.hull, righting);
            }
            _ => {}
        }
        let shove = righting.shove(self.kind);
        let full = tuning.piston.full_strength();
        let others = (shove.others_degrees, full);
        let shoving = Strength { stiffness: tuning.piston.power_stiffness_factor, force: shove.force };
        let poses = match self.stage {
            Stage::Fold => [(shove.fold_degrees, full), others],
            Stage::Push | Stage::Wait => [(shove.push_degrees, shoving), others],
            Stage::Catch => [(righting.catch_degrees, Strength { stiffness: righting.catch_stiffness, ..full }); 2],
        };
        for (end, (pose, strength)) in [self.pushing_end, self.pushing_end.opposite()].into_iter().zip(poses) {
            body.pose_end(end, Bend::degrees(pose), strength, &tuning.rig);
        }
        false
    }
}

/// Waves the legs like an upturned beetle, `seconds` after it fell.
pub(super) fn lie_helpless(body: &mut Body, seconds: f32, tuning: &MachineTuning) {
    for (index, leg) in body.legs.iter_mut().enumerate() {
        let mut bend = Bend::degrees(HELPLESS_DEGREES);
        bend.knee += PADDLE_SWING * libm::sinf(seconds * PADDLE_RATE + 1.7 * index as f32);
        leg.pose(bend, tuning.piston.full_strength(), &tuning.rig);
    }
}
