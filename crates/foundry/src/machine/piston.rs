//! A piston: one sprung joint, hinged at both ends. Only its picture has a cylinder and a rod,
//! because light links under heavy loads sag.

use rapier2d::prelude::*;
use serde::{Deserialize, Serialize};
use sim::TICK_SECONDS;

use super::rig::Linkage;
use crate::physics::{Physics, approach};

/// How near full length, in metres, a power-push counts as spent.
const SPENT_WITHIN: f32 = 0.01;

#[derive(Clone, Copy, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct PistonTuning {
    /// Newtons a metre, and newton seconds a metre.
    pub stiffness: f32,
    pub damping: f32,
    /// The most that it exerts in ordinary work.
    pub force: f32,
    /// How fast its rest length may change.
    pub stroke_speed: f32,
    /// The share of that change which the damper goes along with.
    pub feed_forward: f32,
    pub power_stiffness_factor: f32,
    /// The share of its stroke below which it can begin a power-push.
    pub power_threshold: f32,
}

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Strength {
    /// A factor on the tuned stiffness.
    pub stiffness: f32,
    pub force: f32,
}

impl PistonTuning {
    pub(super) fn full_strength(&self) -> Strength {
        Strength { stiffness: 1.0, force: self.force }
    }
}

#[derive(Clone, Copy, Serialize)]
enum Stroke {
    Idle,
    Working { length: f32, strength: Strength },
    PowerPush { force: f32 },
}

#[derive(Clone, Serialize)]
pub struct Piston {
    #[serde(skip)]
    joint: ImpulseJointHandle,
    #[serde(skip)]
    ends: [(RigidBodyHandle, Vector); 2],
    shortest: f32,
    longest: f32,
    rest_length: f32,
    stroke: Stroke,
}

impl Piston {
    /// Pins the cylinder, then the rod, each to a point of a body.
    pub fn new(physics: &mut Physics, ends: [(RigidBodyHandle, Vector); 2], linkage: &Linkage) -> Self {
        let [(base, base_point), (rod, rod_point)] = ends;
        let spring = SpringJointBuilder::new(0.0, 0.0, 0.0).local_anchor1(base_point).local_anchor2(rod_point);
        let [longest, shortest] = linkage.range().map(|angle| linkage.length(angle));
        let joint = physics.insert_impulse_joint(base, rod, spring);
        let mut piston = Self { joint, ends, shortest, longest, rest_length: 0.0, stroke: Stroke::Idle };
        piston.rest_length = piston.length(physics);
        piston
    }

    fn length(&self, physics: &Physics) -> f32 {
        let [base, rod] = self.ends.map(|(body, point)| physics.bodies[body].position().transform_point(point));
        base.distance(rod)
    }

    pub fn work_to(&mut self, length: f32, strength: Strength) {
        self.stroke = Stroke::Working { length: length.clamp(self.shortest, self.longest), strength };
    }

    pub fn pull(&mut self, force: f32) {
        self.work_to(self.shortest, Strength { stiffness: 1.0, force });
    }

    pub fn push(&mut self, force: f32) {
        self.work_to(self.longest, Strength { stiffness: 1.0, force });
    }

    /// Snaps to full length and then idles. Refused unless it is short enough or already under way.
    pub fn power_push(&mut self, force: f32, physics: &Physics, tuning: &PistonTuning) -> bool {
        let threshold = self.shortest + tuning.power_threshold * (self.longest - self.shortest);
        let allowed = matches!(self.stroke, Stroke::PowerPush { .. }) || self.length(physics) < threshold;
        if allowed {
            self.stroke = Stroke::PowerPush { force };
        }
        allowed
    }

    /// Sets the spring for the coming tick.
    pub fn drive(&mut self, physics: &mut Physics, tuning: &PistonTuning) {
        let before = self.rest_length;
        let (rest_length, strength) = match self.stroke {
            Stroke::Idle => (before, tuning.full_strength()),
            Stroke::Working { length, strength } => {
                self.rest_length = approach(before, length, tuning.stroke_speed * TICK_SECONDS);
                (self.rest_length, strength)
            }
            Stroke::PowerPush { force } => {
                // Whatever it is told next starts from where the push has really got to.
                self.rest_length = self.length(physics).min(self.longest);
                if self.rest_length > self.longest - SPENT_WITHIN {
                    self.stroke = Stroke::Idle;
                }
                (self.longest, Strength { stiffness: tuning.power_stiffness_factor, force })
            }
        };
        let speed = tuning.feed_forward * (self.rest_length - before) / TICK_SECONDS;
        physics
            .joint_mut(self.joint)
            .set_motor(JointAxis::LinX, rest_length, speed, tuning.stiffness * strength.stiffness, tuning.damping)
            .set_motor_max_force(JointAxis::LinX, strength.force);
    }

    pub fn remove(self, physics: &mut Physics) {
        physics.remove_impulse_joint(self.joint);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Tuning;

    /// A piston standing on the floor with a weight on its rod.
    struct Bench {
        physics: Physics,
        piston: Piston,
        tuning: PistonTuning,
    }

    impl Bench {
        fn new(load: f32) -> Self {
            let machine = &Tuning::stock().machine;
            let mut physics = Physics::new();
            let floor = physics.insert_body(RigidBodyBuilder::fixed());
            let rod = RigidBodyBuilder::dynamic().translation(Vector::Y * 0.8).additional_mass(load).can_sleep(false);
            let rod = physics.insert_body(rod);
            let ends = [(floor, Vector::ZERO), (rod, Vector::ZERO)];
            let piston = Piston::new(&mut physics, ends, &machine.rig.knee_linkage);
            Self { physics, piston, tuning: machine.piston }
        }

        fn length_after(&mut self, ticks: u32) -> f32 {
            for _ in 0..ticks {
                self.piston.drive(&mut self.physics, &self.tuning);
                self.physics.step();
            }
            self.piston.length(&self.physics)
        }

        fn power_push(&mut self) -> bool {
            self.piston.power_push(self.tuning.force, &self.physics, &self.tuning)
        }
    }

    #[test]
    fn f2_pulls_pushes_and_works_to_a_length() {
        let mut bench = Bench::new(10.0);
        bench.piston.pull(bench.tuning.force);
        assert!((bench.length_after(60) - bench.piston.shortest).abs() < 0.005);
        bench.piston.push(bench.tuning.force);
        assert!((bench.length_after(60) - bench.piston.longest).abs() < 0.005);
        bench.piston.work_to(0.7, bench.tuning.full_strength());
        assert!((bench.length_after(60) - 0.7).abs() < 0.005);
    }

    #[test]
    fn f2_stiffness_sets_how_far_a_load_presses_it_in() {
        let sag = |stiffness| {
            let mut bench = Bench::new(300.0);
            bench.piston.work_to(0.8, Strength { stiffness, ..bench.tuning.full_strength() });
            0.8 - bench.length_after(180)
        };
        assert!((sag(0.25) / sag(1.0) - 4.0).abs() < 0.2);
    }

    #[test]
    fn f2_power_push_snaps_out_only_from_short_and_then_idles() {
        let mut bench = Bench::new(10.0);
        bench.piston.pull(bench.tuning.force);
        bench.length_after(60);
        assert!(bench.power_push());
        assert!(bench.length_after(4) > bench.piston.longest - 0.03, "far quicker than ordinary work");
        bench.length_after(20);
        assert!(matches!(bench.piston.stroke, Stroke::Idle));
        assert!(!bench.power_push());
    }
}
