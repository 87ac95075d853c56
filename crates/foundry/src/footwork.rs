//! How a person, the man or a soldier, gets over the ground.

use sim::TICK_SECONDS;

use crate::{
    Vector,
    man::ManTuning,
    physics::{Physics, Touch},
};

/// How many solids he can be pushed out of in one tick.
const SHOVES_PER_TICK: usize = 3;

/// A person's shape, on its way through one tick.
pub struct Mover<'a> {
    pub waist: Vector,
    pub physics: &'a Physics,
    pub tuning: &'a ManTuning,
}

impl Mover<'_> {
    pub fn go(&mut self, motion: Vector) -> Option<Touch> {
        let (direction, distance) = motion.normalize_and_length();
        if distance == 0.0 {
            return None;
        }
        let touch = self.physics.sweep(&self.tuning.shape(), self.waist, direction, distance);
        self.waist += direction * touch.map_or(distance, |touch| touch.distance);
        touch
    }

    fn is_floor(&self, touch: &Touch) -> bool {
        touch.normal.y > libm::cosf(self.tuning.steepest_floor_degrees.to_radians())
    }

    pub fn leave_solids(&mut self) {
        for _ in 0..SHOVES_PER_TICK {
            match self.physics.way_out(&self.tuning.shape(), self.waist) {
                Some(shove) => self.waist += shove,
                None => break,
            }
        }
    }

    /// Steps up, across and down again, as far as `snap` below where he was. Returns the floor
    /// that he found and whether something stopped him; without a floor he has not moved.
    pub fn stride(&mut self, across: f32, snap: f32) -> Option<(Touch, bool)> {
        let start = self.waist;
        self.go(Vector::Y * self.tuning.step_height);
        let lift = self.waist.y - start.y;
        let blocked = self.go(Vector::X * across).is_some();
        let floor = self.go(Vector::NEG_Y * (lift + snap)).filter(|touch| self.is_floor(touch));
        if floor.is_none() {
            self.waist = start;
        }
        floor.map(|floor| (floor, blocked))
    }

    /// Flies for a tick, and returns the floor if he lands.
    pub fn fly(&mut self, velocity: &mut Vector) -> Option<Touch> {
        if self.go(Vector::X * velocity.x * TICK_SECONDS).is_some_and(|touch| !self.is_floor(&touch)) {
            velocity.x = 0.0;
        }
        let motion = Vector::Y * velocity.y * TICK_SECONDS;
        let touch = self.go(motion)?;
        if self.is_floor(&touch) {
            return (velocity.y <= 0.0).then_some(touch);
        }
        if touch.normal.y < -0.5 {
            velocity.y = velocity.y.min(0.0);
            return None;
        }
        // Too steep to stand on: he slides along it. Wedged between two such faces, he stands.
        let left = motion - motion.clamp_length_max(touch.distance);
        let wedge = self.go(left.reject_from_normalized(touch.normal))?;
        (velocity.y <= 0.0 && (self.is_floor(&wedge) || wedge.normal.x * touch.normal.x < 0.0)).then_some(wedge)
    }
}
