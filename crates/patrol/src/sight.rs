//! What a guard sees. The rules ask [`Sight::covers`] and the picture draws [`Sight::outline`];
//! both cast the same rays from the same figures.

use std::f32::consts::PI;

use glamx::Vec2;
use rapier2d::parry::query::Ray;

use crate::{
    heading,
    yard::{Plot, Walls},
};

/// Nothing solid is narrow enough to slip between rays half this far apart, in radians.
const RAY_SPACING: f32 = 0.11;
/// The outline is refined until it is this true, in metres, or rays are this close, in radians.
const TOLERANCE: f32 = 0.025;
const FINEST_SPACING: f32 = 0.002;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sight {
    pub eye: Vec2,
    pub heading: f32,
    pub half_angle: f32,
    pub range: f32,
}

impl Sight {
    pub fn is_all_round(&self) -> bool {
        self.half_angle >= PI
    }

    pub fn covers(&self, point: Vec2, walls: &Walls) -> bool {
        let offset = point - self.eye;
        offset.length_squared() <= self.range * self.range
            && heading::turn(self.heading, heading::of(offset)).abs() <= self.half_angle
            && walls.is_clear(self.eye, point, 0.0)
    }

    /// The far edge of what it covers, anticlockwise.
    pub fn outline(&self, walls: &Walls) -> Vec<Vec2> {
        let near: Vec<_> = walls.near(Plot::around(self.eye, self.range)).collect();
        let cast = |angle: f32| {
            let ray = Ray::new(self.eye, heading::direction(angle));
            let reach = near.iter().fold(self.range, |reach, shape| shape.cast(&ray, reach, 0.0).unwrap_or(reach));
            (angle, ray.point_at(reach))
        };
        // A full circle does not turn with him, so that its edge does not crawl.
        let first = if self.is_all_round() { 0.0 } else { self.heading - self.half_angle };
        let gaps = (2.0 * self.half_angle / RAY_SPACING).ceil();
        let mut ahead: Vec<_> =
            (0..=gaps as u32).rev().map(|ray| cast(first + 2.0 * self.half_angle * ray as f32 / gaps)).collect();
        let mut outline = Vec::new();
        while let Some((angle, point)) = ahead.pop() {
            if let Some(&(next_angle, next)) = ahead.last().filter(|next| next.0 - angle > FINEST_SPACING) {
                let between = cast(angle.midpoint(next_angle));
                let on_chord = self.eye + (between.1 - self.eye).normalize_or_zero() * chord(self.eye, point, next);
                if between.1.distance(on_chord) > TOLERANCE {
                    ahead.extend([between, (angle, point)]);
                    continue;
                }
            }
            outline.push(point);
        }
        outline
    }
}

/// How far from the eye the line between two points is, midway between their bearings.
fn chord(eye: Vec2, a: Vec2, b: Vec2) -> f32 {
    let (to_a, to_b) = (eye.distance(a), eye.distance(b));
    a.lerp(b, to_a / (to_a + to_b)).distance(eye)
}
