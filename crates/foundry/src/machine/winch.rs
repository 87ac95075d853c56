//! The two ropes: a hook that flies and bites, and a winch that reels the one fired last.

use rapier2d::prelude::*;
use serde::{Deserialize, Serialize};
use sim::TICK_SECONDS;

use crate::{
    Event, Reel, RopeColour,
    physics::{Physics, Surface},
};

/// A hook that passes this near a ring, in metres, catches it.
const RING_CATCH: f32 = 0.6;
/// Newtons for each metre a second that the winch is short of its speed.
const WINCH_GAIN: f32 = 20_000.0;
/// The most rope that lies slack while paying out, in metres.
const MOST_SLACK: f32 = 0.5;
/// Beyond this, in metres a second, a swing meets no more resistance.
const MOST_SWAY_SPEED: f32 = 5.0;
const SWAY_AXES: [JointAxis; 2] = [JointAxis::LinX, JointAxis::AngX];

#[derive(Clone, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct WinchTuning {
    /// Over the hull's centre, so that it hangs level.
    pub mount: Vector,
    pub rope_length: f32,
    pub shortest_rope: f32,
    pub hook_speed: f32,
    pub reel_speed: f32,
    pub force: f32,
    /// Newtons for each metre a second that the machine swings from a fixed hook, and as many
    /// newton metres for each radian a second that it spins. With none it
    /// would swing for minutes, and winching in would whirl it round.
    pub sway_damping: f32,
}

#[derive(Clone, Copy, Default, Serialize)]
pub enum Rope {
    #[default]
    Stowed,
    Flying {
        hook: Vector,
        direction: Vector,
    },
    Fixed {
        hook: Vector,
        length: f32,
        #[serde(skip)]
        joint: ImpulseJointHandle,
        /// The stiffness of the cable, which resists swinging while it is taut.
        #[serde(skip)]
        sway: ImpulseJointHandle,
    },
}

impl Rope {
    pub fn hook(&self) -> Option<Vector> {
        match *self {
            Self::Stowed => None,
            Self::Flying { hook, .. } | Self::Fixed { hook, .. } => Some(hook),
        }
    }
}

#[derive(Clone, Default, Serialize)]
pub struct Winch {
    /// In the order of [`RopeColour`].
    pub ropes: [Rope; 2],
    pub fired_last: RopeColour,
    pub reel: Reel,
}

impl Winch {
    /// Whether a hook has a hold. A rider then hangs on to its rope, however the hull swings.
    pub fn is_fast(&self) -> bool {
        self.ropes.iter().any(|rope| matches!(rope, Rope::Fixed { .. }))
    }

    /// Fires a stowed rope from `launcher` toward `aim`, or takes back one that is out.
    pub(super) fn fire_or_release(
        &mut self,
        colour: RopeColour,
        launcher: Vector,
        aim: Vector,
        physics: &mut Physics,
        events: &mut Vec<Event>,
    ) {
        let rope = &mut self.ropes[colour as usize];
        match std::mem::take(rope) {
            Rope::Stowed => {
                *rope = Rope::Flying { hook: launcher, direction: (aim - launcher).normalize_or(Vector::Y) };
                self.fired_last = colour;
                events.push(Event::HookFired);
            }
            Rope::Fixed { joint, sway, .. } => {
                physics.remove_impulse_joint(sway);
                physics.remove_impulse_joint(joint);
                events.push(Event::RopeReleased);
            }
            Rope::Flying { .. } => events.push(Event::RopeReleased),
        }
    }

    pub(super) fn step(
        &mut self,
        hull: RigidBodyHandle,
        rings: &[Vector],
        physics: &mut Physics,
        tuning: &WinchTuning,
        events: &mut Vec<Event>,
    ) {
        let launcher = physics.bodies[hull].position().transform_point(tuning.mount);
        for (index, rope) in self.ropes.iter_mut().enumerate() {
            match rope {
                Rope::Stowed => {}
                Rope::Flying { hook, direction } => {
                    *rope = fly(*hook, *direction, hull, rings, physics, tuning, events)
                }
                Rope::Fixed { hook, length, joint, sway } => {
                    let held = physics.impulse_joints.get(*joint).expect("nothing that takes a hook is ever removed");
                    *hook = physics.bodies[held.body2()].position().transform_point(held.data.local_anchor2());
                    let span = launcher.distance(*hook);
                    let hangs = held.body2() == physics.earth() && span > *length - MOST_SLACK;
                    let damping = if hangs { tuning.sway_damping } else { 0.0 };
                    for axis in SWAY_AXES {
                        physics
                            .joint_mut(*sway)
                            .set_motor_velocity(axis, 0.0, tuning.sway_damping)
                            .set_motor_max_force(axis, damping * MOST_SWAY_SPEED);
                    }
                    let reel = if index == self.fired_last as usize { self.reel } else { Reel::Hold };
                    wind(physics.joint_mut(*joint), length, span, reel, tuning);
                }
            }
        }
    }
}

fn fly(
    hook: Vector,
    direction: Vector,
    hull: RigidBodyHandle,
    rings: &[Vector],
    physics: &mut Physics,
    tuning: &WinchTuning,
    events: &mut Vec<Event>,
) -> Rope {
    let launcher = physics.bodies[hull].position().transform_point(tuning.mount);
    let touch = physics.line(hook, direction, tuning.hook_speed * TICK_SECONDS);
    let reach = touch.map_or(tuning.hook_speed * TICK_SECONDS, |touch| touch.distance);
    let is_passed = |ring: &&Vector| {
        (hook + direction * (**ring - hook).dot(direction).clamp(0.0, reach)).distance(**ring) < RING_CATCH
    };
    // A ring beside the launcher is the one that it hangs from, not the one that was aimed at.
    let ring = rings.iter().filter(|ring| ring.distance(launcher) > tuning.shortest_rope + RING_CATCH).find(is_passed);
    let at = ring.copied().unwrap_or(hook + direction * reach);
    let body = match (ring, touch) {
        _ if at.distance(launcher) > tuning.rope_length => {
            events.push(Event::HookMissed { at });
            return Rope::Stowed;
        }
        (Some(_), _) => physics.earth(),
        (None, Some(touch)) if physics.surface(touch.collider) == Surface::Polished => {
            events.push(Event::HookGlanced { at });
            return Rope::Stowed;
        }
        (None, Some(touch)) => physics.colliders[touch.collider].parent().unwrap_or(physics.earth()),
        (None, None) => return Rope::Flying { hook: at, direction },
    };
    events.push(Event::HookBit { at });
    let length = launcher.distance(at).max(tuning.shortest_rope);
    let anchor = physics.bodies[body].position().inverse_transform_point(at);
    let joint = RopeJointBuilder::new(length)
        .local_anchor1(tuning.mount)
        .local_anchor2(anchor)
        .motor_model(MotorModel::ForceBased);
    let sway = GenericJointBuilder::new(JointAxesMask::empty()).local_anchor1(anchor);
    let sway = SWAY_AXES.into_iter().fold(sway, |sway, axis| sway.motor_model(axis, MotorModel::ForceBased));
    let [joint, sway] =
        [physics.insert_impulse_joint(hull, body, joint), physics.insert_impulse_joint(body, hull, sway)];
    Rope::Fixed { hook: at, length, joint, sway }
}

/// A capped motor does the pulling and the rope's limit only ratchets after it. Shortening the
/// limit itself would haul any load at all.
fn wind(joint: &mut GenericJoint, length: &mut f32, span: f32, reel: Reel, tuning: &WinchTuning) {
    // A rope cannot push, so the motor lets go of what is closing faster than it reels.
    let is_slack = *length - span > tuning.reel_speed * TICK_SECONDS;
    *length = match reel {
        Reel::In => length.min(span).max(tuning.shortest_rope),
        Reel::Hold => *length,
        Reel::Out => {
            (*length + tuning.reel_speed * TICK_SECONDS).min(tuning.rope_length).min(length.max(span + MOST_SLACK))
        }
    };
    let force = if reel == Reel::In && !is_slack && span > tuning.shortest_rope { tuning.force } else { 0.0 };
    joint.set_limits(JointAxis::LinX, [0.0, *length]);
    joint
        .set_motor_velocity(JointAxis::LinX, -tuning.reel_speed, WINCH_GAIN)
        .set_motor_max_force(JointAxis::LinX, force);
}
