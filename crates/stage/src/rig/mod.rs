//! Procedural animation: springs, limbs between points, and a two-legged figure made of them.

mod biped;

use bevy::prelude::*;

pub use self::biped::{Biped, Build, Parts, Posture};
use crate::Frame;

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(Update, biped::animate.in_set(Frame::Finish));
}

/// A value that chases a target, overshoots a little and settles.
#[derive(Clone, Copy, Default)]
pub struct Spring<T> {
    pub value: T,
    pub velocity: T,
}

impl<T: bevy::math::VectorSpace<Scalar = f32>> Spring<T> {
    const DAMPING_RATIO: f32 = 0.65;
    /// Longer frames are taken in several steps, to stay stable.
    const LONGEST_STEP: f32 = 0.008;

    pub fn at(value: T) -> Self {
        Self { value, velocity: T::ZERO }
    }

    /// It gets most of the way in `response` seconds.
    pub fn chase(&mut self, target: T, response: f32, seconds: f32) -> T {
        let rate = 3.0 / response;
        let steps = (seconds / Self::LONGEST_STEP).ceil();
        for _ in 0..steps as u32 {
            let pull = (target - self.value) * (rate * rate) - self.velocity * (2.0 * Self::DAMPING_RATIO * rate);
            self.velocity = self.velocity + pull * (seconds / steps);
            self.value = self.value + self.velocity * (seconds / steps);
        }
        self.value
    }
}

/// Places a model that hangs down from its origin so that it runs from one point toward another.
pub fn limb(from: Vec3, toward: Vec3) -> Transform {
    let direction = (toward - from).normalize_or(Vec3::NEG_Y);
    // Rolling first keeps the same side of it toward +z, whichever way it points.
    let roll = Quat::from_rotation_z(direction.x.atan2(-direction.y));
    Transform::from_translation(from).with_rotation(roll * Quat::from_rotation_x(-direction.z.clamp(-1.0, 1.0).asin()))
}

/// The middle joint and the end of a two-boned limb that reaches for `target`, bending toward `pole`.
pub fn reach(root: Vec3, target: Vec3, [upper, lower]: [f32; 2], pole: Vec3) -> [Vec3; 2] {
    let direction = (target - root).normalize_or(Vec3::NEG_Y);
    let distance = root.distance(target).clamp((upper - lower).abs() + 0.01, upper + lower - 0.001);
    let along = (upper * upper - lower * lower + distance * distance) / (2.0 * distance);
    let aside =
        pole.reject_from_normalized(direction).normalize_or_zero() * (upper * upper - along * along).max(0.0).sqrt();
    [root + direction * along + aside, root + direction * distance]
}
