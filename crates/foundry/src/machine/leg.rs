//! One leg: a thigh, a shin with a round foot, and the two pistons that bend them.

use rapier2d::prelude::*;
use serde::Serialize;

use super::{
    MachineTuning,
    piston::{Piston, Strength},
    rig::{Bend, Rig, hanging, mirrored},
};
use crate::{
    Health, Side,
    physics::{MACHINE, Physics, Surface},
};

const BONE_RADIUS: f32 = 0.06;

/// Both bones hang down their own y axis from the hinge at their origin.
#[derive(Clone, Serialize)]
pub struct Leg {
    pub end: Side,
    /// Which of its end's two legs it is: 0 is nearer the camera.
    pub rank: usize,
    pub health: Health,
    /// False once it has been carried off.
    pub in_world: bool,
    pub(super) touching: bool,
    #[serde(skip)]
    thigh: RigidBodyHandle,
    #[serde(skip)]
    shin: RigidBodyHandle,
    #[serde(skip)]
    foot: ColliderHandle,
    /// Gone once the leg has broken off.
    drive: Option<Drive>,
}

#[derive(Clone, Serialize)]
struct Drive {
    #[serde(skip)]
    hinge: ImpulseJointHandle,
    /// Hip, then knee.
    pistons: [Piston; 2],
}

pub(super) fn part(collider: ColliderBuilder, surface: Surface, mass: f32, friction: f32) -> ColliderBuilder {
    collider
        .user_data(surface.into())
        .mass(mass)
        .friction(friction)
        .friction_combine_rule(CoefficientCombineRule::Min)
        .collision_groups(MACHINE)
}

impl Leg {
    pub(super) fn new(
        physics: &mut Physics,
        hull: RigidBodyHandle,
        index: usize,
        bend: Bend,
        tuning: &MachineTuning,
    ) -> Self {
        let (rig, end, rank) = (&tuning.rig, Side::BOTH[index % 2], index / 2);
        let hull_pose = *physics.bodies[hull].position();
        let mut bone = |hinge: Vector, angle: f32, length: f32, mass: f32| {
            let pose = hull_pose * Pose::new(mirrored(hinge, end), angle * end.sign());
            let shape = ColliderBuilder::capsule_from_endpoints(
                Vector::ZERO,
                Vector::NEG_Y * (length - BONE_RADIUS),
                BONE_RADIUS,
            );
            physics
                .insert(
                    RigidBodyBuilder::dynamic().pose(pose).can_sleep(false),
                    part(shape, Surface::Leg(index), mass, rig.body_friction),
                )
                .0
        };
        let knee = rig.hip + hanging(bend.hip) * rig.thigh_length;
        let thigh = bone(rig.hip, bend.hip, rig.thigh_length, rig.thigh_mass);
        let shin = bone(knee, bend.hip - bend.knee, rig.shin_length, rig.shin_mass);
        let ball = ColliderBuilder::ball(rig.foot_radius).translation(Vector::NEG_Y * rig.shin_length);
        let foot =
            physics.insert_collider(part(ball, Surface::Leg(index), rig.foot_mass, rig.foot_friction), Some(shin));

        let mut hinge = |upper, at: Vector, lower, range: [f32; 2], turn: f32| {
            let [a, b] = range.map(|angle| angle * turn);
            let joint = RevoluteJointBuilder::new().local_anchor1(at).limits([a.min(b), a.max(b)]);
            physics.insert_impulse_joint(upper, lower, joint)
        };
        hinge(thigh, Vector::NEG_Y * rig.thigh_length, shin, rig.knee_linkage.range(), -end.sign());
        let hinge = hinge(hull, mirrored(rig.hip, end), thigh, rig.hip_linkage.range(), end.sign());

        let [hip_rod, knee_base, knee_rod] = Self::piston_pins(rig);
        let pistons = [
            Piston::new(physics, [(hull, rig.hip_piston_base(end)), (thigh, hip_rod)], &rig.hip_linkage),
            Piston::new(physics, [(thigh, knee_base), (shin, knee_rod)], &rig.knee_linkage),
        ];
        let health = Health::full(tuning.damage.leg_health);
        Self {
            end,
            rank,
            health,
            in_world: true,
            touching: false,
            thigh,
            shin,
            foot,
            drive: Some(Drive { hinge, pistons }),
        }
    }

    /// On the thigh, the hip piston's rod and the knee piston's cylinder; on the shin, its rod.
    pub fn piston_pins(rig: &Rig) -> [Vector; 3] {
        [rig.hip_linkage.moving_arm, rig.thigh_length - rig.knee_linkage.base_arm, rig.knee_linkage.moving_arm]
            .map(|down| Vector::NEG_Y * down)
    }

    pub fn is_attached(&self) -> bool {
        self.drive.is_some()
    }

    /// The thigh's pose and the shin's.
    pub(crate) fn bones(&self, physics: &Physics) -> [Pose; 2] {
        [self.thigh, self.shin].map(|bone| *physics.bodies[bone].position())
    }

    pub(super) fn foot(&self, physics: &Physics) -> Vector {
        physics.colliders[self.foot].translation()
    }

    /// Notes whether the foot is on something, and returns whether it has just come down.
    pub(super) fn feel(&mut self, physics: &Physics) -> bool {
        let before = self.touching;
        self.touching = self.is_attached() && physics.is_touching(self.foot);
        self.touching && !before
    }

    pub(super) fn bend(&self, physics: &Physics, hull: &Pose) -> Bend {
        let [thigh, shin] = self.bones(physics).map(|bone| bone.rotation);
        Bend {
            hip: (hull.rotation.inverse() * thigh).angle() * self.end.sign(),
            knee: (shin.inverse() * thigh).angle() * self.end.sign(),
        }
    }

    pub(super) fn pose(&mut self, bend: Bend, strength: Strength, rig: &Rig) {
        if let Some(Drive { pistons: [hip, knee], .. }) = &mut self.drive {
            hip.work_to(rig.hip_linkage.length(bend.hip), strength);
            knee.work_to(rig.knee_linkage.length(bend.knee), strength);
        }
    }

    /// Bends so that the foot would be at a point of the world if the hull were at `hull`.
    pub(super) fn reach(&mut self, foot: Vector, hull: &Pose, strength: Strength, rig: &Rig) {
        let target = mirrored(hull.inverse_transform_point(foot), self.end) - rig.hip;
        self.pose(rig.reach(target), strength, rig);
    }

    /// Drives the foot into the ground so that the ground answers with `reaction`.
    pub(super) fn heave(&mut self, reaction: Vector, hull: &Pose, physics: &Physics, tuning: &MachineTuning) {
        let reaction = mirrored(hull.inverse_transform_vector(reaction), self.end);
        let forces = tuning.rig.piston_forces(self.bend(physics, hull), reaction);
        let strongest = tuning.piston.force * tuning.piston.power_stiffness_factor;
        for (piston, force) in self.drive.iter_mut().flat_map(|drive| &mut drive.pistons).zip(forces) {
            let size = force.abs().min(strongest);
            if force < 0.0 {
                piston.pull(size);
            } else if !piston.power_push(size, physics, &tuning.piston) {
                piston.push(size);
            }
        }
    }

    pub(super) fn drive(&mut self, physics: &mut Physics, tuning: &MachineTuning) {
        for piston in self.drive.iter_mut().flat_map(|drive| &mut drive.pistons) {
            piston.drive(physics, &tuning.piston);
        }
    }

    /// Takes a broken leg out of the world, and returns whether it was there to take.
    pub(super) fn carry_off(&mut self, physics: &mut Physics) -> bool {
        let is_lying = self.in_world && !self.is_attached();
        if is_lying {
            self.in_world = false;
            [self.thigh, self.shin].into_iter().for_each(|bone| physics.bodies[bone].set_enabled(false));
        }
        is_lying
    }

    /// Removes a broken leg for good, to make way for a new one.
    pub(super) fn discard(&self, physics: &mut Physics) {
        physics.remove_body(self.thigh);
        physics.remove_body(self.shin);
    }

    /// Leaves the leg lying in the world, limp at the knee.
    pub(super) fn break_off(&mut self, physics: &mut Physics) {
        if let Some(Drive { hinge, pistons }) = self.drive.take() {
            physics.remove_impulse_joint(hinge);
            pistons.into_iter().for_each(|piston| piston.remove(physics));
        }
    }
}
