//! Gears lying about: they spring out, bounce, and fly to a robot that comes near.

use serde::{Deserialize, Serialize};
use sim::TICK_SECONDS;

use crate::{Caves, Cell, Event, Vector};

/// Metres, seconds and their ratios.
const GRAVITY: f32 = 16.0;
const FALL_SPEED: f32 = 14.0;
const SPRING_SPEED: f32 = 4.0;
const BOUNCE: f32 = 0.45;
const RADIUS: f32 = 0.25;
const PULL_RANGE: f32 = 4.0;
const PULL_SPEED: f32 = 13.0;
const PULL_SHARE: f32 = 0.14;
const STEPPED_WITHIN: f32 = 30.0;
/// A gear cannot be taken for this many ticks, so that it is seen to fall.
const FRESH_TICKS: u32 = 24;
/// The golden angle, in radians: any number of gears fan out evenly.
const FAN: f32 = 2.4;

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
pub struct LooseGear {
    pub at: Vector,
    pub velocity: Vector,
    fresh: u32,
}

impl Caves {
    pub(crate) fn scatter_gears(&mut self, at: Vector, count: u32) {
        self.play.loose_gears.extend((0..count).map(|index| {
            let angle = FAN * index as f32 + 0.7;
            let velocity = Vector::new(libm::cosf(angle), 0.8 + 0.4 * libm::sinf(angle)) * SPRING_SPEED;
            LooseGear { at, velocity, fresh: FRESH_TICKS }
        }));
    }

    pub(crate) fn step_loose_gears(&mut self, events: &mut Vec<Event>) {
        let (terrain, robot) = (self.cave.as_ref().unwrap_or(&self.home), &self.play.robot);
        let before = self.play.loose_gears.len();
        self.play.loose_gears.retain_mut(|gear| {
            let to_robot = robot.middle() - gear.at;
            gear.fresh = gear.fresh.saturating_sub(1);
            if gear.fresh == 0 && robot.collapsed.is_none() && to_robot.length() < PULL_RANGE {
                gear.velocity = gear.velocity.lerp(to_robot.normalize_or_zero() * PULL_SPEED, PULL_SHARE);
                gear.at += gear.velocity * TICK_SECONDS;
                let taken = robot.touches(gear.at, 0.0);
                events.extend(taken.then_some(Event::Collected { at: gear.at }));
                return !taken;
            }
            if to_robot.length() < STEPPED_WITHIN {
                gear.velocity.y = (gear.velocity.y - GRAVITY * TICK_SECONDS).max(-FALL_SPEED);
                for axis in Vector::AXES {
                    let step = gear.velocity * axis * TICK_SECONDS;
                    if terrain.is_solid(Cell::of(gear.at + step + step.normalize_or_zero() * RADIUS)) {
                        gear.velocity *= (Vector::ONE - 2.0 * axis) * BOUNCE;
                    } else {
                        gear.at += step;
                    }
                }
            }
            true
        });
        self.earn((before - self.play.loose_gears.len()) as u64);
    }

    pub(crate) fn earn(&mut self, gears: u64) {
        self.gears = self.gears.saturating_add(gears);
        if let Some(trip) = &mut self.play.trip {
            trip.haul = trip.haul.saturating_add(gears);
        }
    }
}
