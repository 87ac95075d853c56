//! The machine's dimensions, and the geometry that turns a foot's place into piston lengths.
//!
//! Leg geometry is worked in *leg space*: from the hip, with x outward and y up the hull, so that
//! one set of formulas serves both ends.

use libm::{acosf, atan2f, cosf, sinf};
use serde::{Deserialize, Serialize};

use crate::{Side, Vector};

#[derive(Clone, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Rig {
    pub hull_half_length: f32,
    /// From the hull's centre of mass down to its belly, and up to its deck.
    pub hull_below: f32,
    pub hull_above: f32,
    pub hull_mass: f32,
    /// The mast stands on the deck, so that the machine never lies flat on its back.
    pub mast_half_width: f32,
    pub mast_height: f32,
    /// The right-hand hips, from the hull's centre.
    pub hip: Vector,
    pub thigh_length: f32,
    pub thigh_mass: f32,
    pub shin_length: f32,
    pub shin_mass: f32,
    pub foot_radius: f32,
    pub foot_mass: f32,
    pub foot_friction: f32,
    pub body_friction: f32,
    pub hip_linkage: Linkage,
    pub knee_linkage: Linkage,
}

/// A hinge with a piston across it: a triangle of two fixed arms and one changing side.
#[derive(Clone, Copy, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Linkage {
    /// From the hinge to the piston's cylinder end, and to its rod end.
    pub base_arm: f32,
    pub moving_arm: f32,
    /// The angle between the arms when the joint's angle is zero.
    pub open_degrees: f32,
    pub range_degrees: [f32; 2],
}

impl Linkage {
    pub fn range(&self) -> [f32; 2] {
        self.range_degrees.map(f32::to_radians)
    }

    /// The piston is longest at the joint's least angle, where the leg is straight.
    pub fn length(&self, angle: f32) -> f32 {
        let [least, most] = self.range();
        let between = self.open_degrees.to_radians() - angle.clamp(least, most);
        let (a, b) = (self.base_arm, self.moving_arm);
        (a * a + b * b - 2.0 * a * b * cosf(between)).sqrt()
    }

    /// Metres of stroke for each radian of the joint.
    fn leverage(&self, angle: f32) -> f32 {
        let [least, most] = self.range();
        let between = self.open_degrees.to_radians() - angle.clamp(least, most);
        -self.base_arm * self.moving_arm * sinf(between) / self.length(angle)
    }
}

/// A leg's pose in radians: the thigh outward from straight down, and the knee's bend.
#[derive(Clone, Copy, Debug)]
pub struct Bend {
    pub hip: f32,
    pub knee: f32,
}

impl Bend {
    pub fn degrees([hip, knee]: [f32; 2]) -> Self {
        Self { hip: hip.to_radians(), knee: knee.to_radians() }
    }
}

/// The unit vector at an angle outward from straight down.
pub(super) fn hanging(angle: f32) -> Vector {
    Vector::new(sinf(angle), -cosf(angle))
}

/// Between leg space and the hull's axes, either way.
pub(super) fn mirrored(vector: Vector, end: Side) -> Vector {
    Vector::new(vector.x * end.sign(), vector.y)
}

impl Rig {
    /// From the hull's centre to the top of the mast.
    pub fn top(&self) -> f32 {
        self.hull_above + self.mast_height
    }

    /// Where an end's hip piston is pinned to the hull, from the hull's centre.
    pub fn hip_piston_base(&self, end: Side) -> Vector {
        let arm = hanging(self.hip_linkage.open_degrees.to_radians()) * self.hip_linkage.base_arm;
        mirrored(self.hip + arm, end)
    }

    /// The bend that puts a foot at a point of leg space. Out of reach, it gives up distance
    /// before height, since height is what holds the hull up.
    pub fn reach(&self, foot: Vector) -> Bend {
        let (thigh, shin) = (self.thigh_length, self.shin_length);
        let span = |knee: f32| (thigh * thigh + shin * shin + 2.0 * thigh * shin * cosf(knee)).sqrt();
        let [longest, shortest] = self.knee_linkage.range().map(span);
        let y = foot.y.clamp(-0.97 * longest, 0.97 * longest);
        let widest = (longest * longest - y * y).sqrt();
        let foot = Vector::new(foot.x.clamp(-widest, widest), y);
        let distance = foot.length().max(shortest);
        let corner = |a: f32, b: f32, opposite: f32| {
            acosf(((a * a + b * b - opposite * opposite) / (2.0 * a * b)).clamp(-1.0, 1.0))
        };
        Bend {
            hip: atan2f(foot.x, -foot.y) + corner(thigh, distance, shin),
            knee: std::f32::consts::PI - corner(thigh, shin, distance),
        }
    }

    /// The hip and knee pistons' forces that make the ground push the foot with `reaction`.
    pub fn piston_forces(&self, bend: Bend, reaction: Vector) -> [f32; 2] {
        let shin = hanging(bend.hip - bend.knee) * self.shin_length;
        let foot = hanging(bend.hip) * self.thigh_length + shin;
        [
            -reaction.dot(foot.perp()) / self.hip_linkage.leverage(bend.hip),
            reaction.dot(shin.perp()) / self.knee_linkage.leverage(bend.knee),
        ]
    }
}
