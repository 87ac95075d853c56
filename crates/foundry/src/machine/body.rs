//! The machine's physical assembly. The hull is only ever read here; it is moved by its legs.

use rapier2d::prelude::*;
use serde::Serialize;

use super::{
    MachineTuning,
    leg::{Leg, part},
    piston::Strength,
    rig::{Bend, Rig},
};
use crate::{
    Side,
    physics::{Physics, Surface},
};

const HULL_ROUNDING: f32 = 0.2;
const MAST_MASS: f32 = 1.0;

/// The hull's place and motion in one tick.
#[derive(Clone, Copy, Default, Serialize)]
pub struct Hull {
    pub pose: Pose,
    pub velocity: Vector,
    /// Radians a second, anticlockwise.
    pub spin: f32,
    pub touching: bool,
}

impl Hull {
    pub fn centre(&self) -> Vector {
        self.pose.translation
    }

    /// Zero is upright; a positive pitch lifts the right-hand end.
    pub fn pitch(&self) -> f32 {
        self.pose.rotation.angle()
    }
}

#[derive(Clone, Serialize)]
pub(super) struct Body {
    #[serde(skip)]
    pub handle: RigidBodyHandle,
    pub hull: Hull,
    pub legs: [Leg; 4],
}

impl Body {
    pub fn new(physics: &mut Physics, pose: Pose, tuning: &MachineTuning) -> Self {
        let rig = &tuning.rig;
        let half = Vector::new(rig.hull_half_length, (rig.hull_above + rig.hull_below) / 2.0);
        // The boiler lies low, so the mass is centred below the middle of the shell.
        let inertia = rig.hull_mass * half.length_squared() / 3.0;
        let hull = RigidBodyBuilder::dynamic()
            .pose(pose)
            .can_sleep(false)
            .additional_mass_properties(MassProperties::new(Vector::ZERO, rig.hull_mass, inertia));
        let shell = ColliderBuilder::round_cuboid(half.x - HULL_ROUNDING, half.y - HULL_ROUNDING, HULL_ROUNDING)
            .translation(Vector::Y * (rig.hull_above - half.y));
        let (handle, _) = physics.insert(hull, part(shell, Surface::Hull, 0.0, rig.body_friction));
        let mast_top = Vector::Y * (rig.top() - rig.mast_half_width);
        let mast = ColliderBuilder::capsule_from_endpoints(Vector::Y * rig.hull_above, mast_top, rig.mast_half_width);
        physics.insert_collider(part(mast, Surface::Hull, MAST_MASS, rig.body_friction), Some(handle));

        let legs = [0, 1, 2, 3].map(|index| {
            let foot = Vector::new(tuning.stance.feet[index / 2], rig.foot_radius - tuning.stance.height);
            Leg::new(physics, handle, index, rig.reach(foot - rig.hip), tuning)
        });
        Self { handle, hull: Hull { pose, ..Hull::default() }, legs }
    }

    pub fn feel_hull(&mut self, physics: &Physics) {
        let body = &physics.bodies[self.handle];
        let touching = body.colliders().iter().any(|&collider| physics.is_touching(collider));
        self.hull = Hull { pose: *body.position(), velocity: body.linvel(), spin: body.angvel(), touching };
    }

    pub fn legs_at(&self, end: Side) -> impl Iterator<Item = &Leg> {
        self.legs.iter().filter(move |leg| leg.end == end && leg.is_attached())
    }

    pub fn has_footing(&self) -> bool {
        self.legs.iter().any(|leg| leg.touching)
    }

    pub fn pose_end(&mut self, end: Side, bend: Bend, strength: Strength, rig: &Rig) {
        self.legs.iter_mut().filter(|leg| leg.end == end).for_each(|leg| leg.pose(bend, strength, rig));
    }
}
