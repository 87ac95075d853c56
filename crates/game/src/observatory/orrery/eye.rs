//! The orrery's own projection. It works in doubles, since a moon and Neptune's orbit share a frame.

use observatory::DVec3;

use crate::{observatory::kit::canvas::Canvas, prelude::*};

/// All distances are squeezed into this range of the canvas's depth, in their order.
const DEPTHS: [f64; 2] = [10.0, 90.0];
pub const BEHIND_ALL: f32 = 95.0;
pub const BEFORE_ALL: f32 = 5.0;
/// Lines are cut off at this share of the distance to what is looked at.
const NEAREST_LINE: f64 = 0.1;

#[derive(Clone, Copy, Default)]
pub struct Eye {
    pub at: DVec3,
    right: DVec3,
    up: DVec3,
    pub forward: DVec3,
    /// To what it looks at, in au.
    pub distance: f64,
    /// Pixels to a radian in the middle of the view, and where that is.
    pub focal: f64,
    pub middle: Vec2,
}

impl Eye {
    pub fn new(at: DVec3, toward: DVec3, focal: f64, middle: Vec2) -> Self {
        let forward = toward.normalize_or(DVec3::X);
        let right = forward.cross(DVec3::Z).normalize_or(DVec3::Y);
        Self { at, right, up: right.cross(forward), forward, distance: toward.length(), focal, middle }
    }

    pub fn ahead(&self, point: DVec3) -> f64 {
        (point - self.at).dot(self.forward)
    }

    pub fn depth(&self, ahead: f64) -> f32 {
        (DEPTHS[0] + (DEPTHS[1] - DEPTHS[0]) * ahead / (ahead + self.distance)) as f32
    }

    /// The pixel that lies this way, if it is in front.
    pub fn bearing(&self, way: DVec3) -> Option<Vec2> {
        let ahead = way.dot(self.forward);
        let across = |axis: DVec3| (way.dot(axis) / ahead * self.focal) as f32;
        (ahead > 0.0).then(|| self.middle + vec2(across(self.right), -across(self.up)))
    }

    /// The way that a pixel lies.
    pub fn way(&self, pixel: Vec2) -> DVec3 {
        let aside = (pixel - self.middle).as_dvec2() / self.focal;
        (self.forward + self.right * aside.x - self.up * aside.y).normalize()
    }

    pub fn spot(&self, point: DVec3) -> Option<Vec3> {
        Some(self.bearing(point - self.at)?.extend(self.depth(self.ahead(point))))
    }

    /// The spots of a shape, unless part of it is too near to draw.
    pub fn spots<const N: usize>(&self, corners: [DVec3; N]) -> Option<[Vec3; N]> {
        let clear = corners.iter().all(|&corner| self.ahead(corner) > self.distance * NEAREST_LINE);
        clear.then(|| corners.map(|corner| self.spot(corner).unwrap_or_default()))
    }

    /// A direction as it looks at `point`: rightward, upward and toward the eye.
    pub fn turned_at(&self, point: DVec3, way: DVec3) -> Vec3 {
        let back = (self.at - point).normalize();
        let right = self.up.cross(back).normalize();
        vec3(way.dot(right) as f32, way.dot(back.cross(right)) as f32, way.dot(back) as f32)
    }

    pub fn line(&self, canvas: &mut Canvas, from: (DVec3, Paint), to: (DVec3, Paint), width: f32) {
        let room = |point| self.ahead(point) - self.distance * NEAREST_LINE;
        let cut = |(end, paint): (DVec3, Paint), other: DVec3| match (room(end), room(other)) {
            (0.0.., _) => Some((self.spot(end)?, paint)),
            (short, spare @ 0.0..) => Some((self.spot(end.lerp(other, short / (short - spare)))?, paint)),
            _ => None,
        };
        if let Some((from, to)) = cut(from, to.0).zip(cut(to, from.0)) {
            canvas.fading_line(from, to, width);
        }
    }
}
