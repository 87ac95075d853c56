//! What the machine senses of the ground around it, by rays.

use super::body::Hull;
use crate::{Side, Vector, physics::Physics};

/// Rays start on a line this far above the hull's centre: over any ledge that it can climb, yet
/// inside its own height, so that a ceiling is never taken for the floor.
const EYE_HEIGHT: f32 = 0.5;
const EYE_REACH: f32 = 6.0;
const STEEPEST_EYE_LINE: f32 = 0.7;
/// Ground further below that line is out of any leg's reach.
const DEEPEST_FOOTHOLD: f32 = 4.0;
const WALL_NORMAL_X: f32 = 0.9;

const SCAN_STEP: f32 = 0.2;
/// From one scanned point to the next, a greater rise is a wall and a greater fall a drop.
const HIGHEST_LEDGE: f32 = 1.5;
const DEEPEST_STEP: f32 = 2.0;
/// A crack with fewer scanned points than this is simply stepped over.
const POINTS_IN_A_DROP: usize = 3;

const CEILING_STEP: f32 = 0.5;
const CEILING_SIGHT: f32 = 3.5;

pub(super) struct Survey<'a> {
    physics: &'a Physics,
    eye: Vector,
    /// The eye line's rise for each metre to the right.
    rise: f32,
    /// How far the eye line runs free along x, left and right, and whether a wall ends it.
    room: [(f32, bool); 2],
}

impl<'a> Survey<'a> {
    pub fn new(physics: &'a Physics, hull: &Hull) -> Self {
        let along = Vector::from_angle(hull.pitch().clamp(-STEEPEST_EYE_LINE, STEEPEST_EYE_LINE));
        let eye = hull.centre() + along.perp() * EYE_HEIGHT;
        let room = Side::BOTH.map(|side| match physics.ray(eye, along * side.sign(), EYE_REACH) {
            Some(touch) => ((touch.distance * along.x - 0.05).max(0.0), touch.normal.x.abs() > WALL_NORMAL_X),
            None => (EYE_REACH, false),
        });
        Self { physics, eye, rise: along.y / along.x, room }
    }

    /// The height of the ground at `x`, unless it is out of reach.
    pub fn ground(&self, x: f32) -> Option<f32> {
        let offset = (x - self.eye.x).clamp(-self.room[0].0, self.room[1].0);
        let from = self.eye + Vector::new(offset, offset * self.rise);
        self.physics.ray(from, Vector::NEG_Y, DEEPEST_FOOTHOLD).map(|touch| from.y - touch.distance)
    }

    /// The mean height of whatever ground there is at and either side of `x`.
    pub fn ground_around(&self, x: f32, spread: f32) -> Option<f32> {
        let heights = [x - spread, x, x + spread].map(|x| self.ground(x));
        let found = heights.iter().flatten().count();
        (found > 0).then(|| heights.iter().flatten().sum::<f32>() / found as f32)
    }

    /// The distance to a wall too high to climb.
    pub fn wall(&self, side: Side) -> Option<f32> {
        let (room, is_wall) = self.room[side as usize];
        is_wall.then_some(room)
    }

    /// Follows the ground from under the hull, and returns the distance to where it falls away.
    pub fn drop(&self, side: Side, sight: f32) -> Option<f32> {
        let mut height = self.ground(self.eye.x)?;
        let mut misses = 0;
        for step in 1..=(sight / SCAN_STEP) as usize + POINTS_IN_A_DROP {
            let from = Vector::new(self.eye.x + side.sign() * step as f32 * SCAN_STEP, height + HIGHEST_LEDGE);
            match self.physics.ray(from, Vector::NEG_Y, HIGHEST_LEDGE + DEEPEST_STEP) {
                Some(touch) if touch.distance == 0.0 => return None,
                Some(touch) => (height, misses) = (from.y - touch.distance, 0),
                None if misses + 1 == POINTS_IN_A_DROP => return Some((step - POINTS_IN_A_DROP) as f32 * SCAN_STEP),
                None => misses += 1,
            }
        }
        None
    }

    /// The least height from floor to ceiling over the hull and ahead of it.
    pub fn headroom(&self, side: Side) -> Option<f32> {
        (-2..=(CEILING_SIGHT / CEILING_STEP) as i32)
            .filter_map(|step| {
                let x = self.eye.x + side.sign() * step as f32 * CEILING_STEP;
                let floor = self.ground(x)?;
                let touch = self.physics.ray(Vector::new(x, floor + HIGHEST_LEDGE), Vector::Y, DEEPEST_STEP)?;
                (touch.distance > 0.0).then_some(HIGHEST_LEDGE + touch.distance)
            })
            .min_by(f32::total_cmp)
    }
}
