//! Riding: while he is on the deck, the man is a body of his own on a sprung joint.

use rapier2d::prelude::*;
use serde::{Deserialize, Serialize};
use sim::TICK_SECONDS;

use crate::{
    Tuning,
    machine::Machine,
    physics::{Physics, approach},
};

/// His weight is carried this far above the deck: he rides stooped.
const WEIGHT_HEIGHT: f32 = 0.3;
/// He is caught from this far under the deck too, as he would catch a ledge.
const CATCH_DEPTH: f32 = 0.3;

#[derive(Clone, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct SeatTuning {
    pub mass: f32,
    pub stiffness: f32,
    pub damping: f32,
    /// How far the spring gives in any direction.
    pub travel: f32,
    /// How fast he moves from where he landed to the middle of the deck.
    pub shuffle_speed: f32,
    /// How far beyond the hull's ends a landing still counts.
    pub overhang: f32,
    pub steepest_boarding_degrees: f32,
    pub steepest_riding_degrees: f32,
    /// How far a standing jump throws him above the point where the machine lets go of him.
    pub throw_height: f32,
    pub reseat_seconds: f32,
}

#[derive(Clone, Serialize)]
pub(super) struct Seat {
    #[serde(skip)]
    rider: RigidBodyHandle,
    #[serde(skip)]
    joint: ImpulseJointHandle,
    /// In the hull's frame.
    anchor: Vector,
}

impl Seat {
    /// Seats him if his feet, going `from` and `to` in this tick, came down onto the deck.
    pub fn catch(from: Vector, to: Vector, machine: &Machine, physics: &mut Physics, tuning: &Tuning) -> Option<Self> {
        let (rig, seat, hull) = (&tuning.machine.rig, &tuning.man.seat, machine.hull());
        let before = hull.pose.inverse_transform_point(from + hull.velocity * TICK_SECONDS);
        let now = hull.pose.inverse_transform_point(to);
        let lands = to.y != from.y
            && now.y < before.y
            && before.y > rig.hull_above - CATCH_DEPTH
            && now.y <= rig.hull_above
            && now.x.abs() < rig.hull_half_length + seat.overhang
            && hull.pitch().abs() < seat.steepest_boarding_degrees.to_radians();
        if !lands {
            return None;
        }
        let anchor = Vector::new(now.x, rig.hull_above + WEIGHT_HEIGHT);
        let rider = RigidBodyBuilder::dynamic()
            .pose(hull.pose * Pose::from_translation(anchor))
            .linvel((to - from) / TICK_SECONDS)
            .additional_mass_properties(MassProperties::new(
                Vector::ZERO,
                seat.mass,
                seat.mass * WEIGHT_HEIGHT * WEIGHT_HEIGHT,
            ))
            .can_sleep(false);
        let rider = physics.insert_body(rider);
        let mut spring = GenericJointBuilder::new(JointAxesMask::ANG_X).local_anchor1(anchor);
        for axis in [JointAxis::LinX, JointAxis::LinY] {
            spring = spring
                .motor_model(axis, MotorModel::ForceBased)
                .motor_position(axis, 0.0, seat.stiffness, seat.damping)
                .limits(axis, [-seat.travel, seat.travel]);
        }
        let joint = physics.insert_impulse_joint(machine.hull_body(), rider, spring);
        Some(Self { rider, joint, anchor })
    }

    /// Returns where his feet are and how fast he moves.
    pub fn ride(&mut self, physics: &mut Physics, tuning: &Tuning) -> (Vector, Vector) {
        self.anchor.x = approach(self.anchor.x, 0.0, tuning.man.seat.shuffle_speed * TICK_SECONDS);
        physics.joint_mut(self.joint).set_local_anchor1(self.anchor);
        let rider = &physics.bodies[self.rider];
        (rider.position().transform_point(Vector::NEG_Y * WEIGHT_HEIGHT), rider.linvel())
    }

    pub fn leave(self, physics: &mut Physics) {
        physics.remove_body(self.rider);
    }
}
