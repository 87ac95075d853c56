//! The jump: run up, crouch, charge, power-push, fly, recover.

use serde::{Deserialize, Serialize};
use sim::Timer;

use super::{
    MachineTuning,
    body::Body,
    gait::{Intent, Walker},
    leg::Leg,
    rig::Bend,
    survey::Survey,
};
use crate::{
    Event, Side, Vector,
    physics::{GRAVITY, Physics},
};

/// The push is aimed as if it had this long to reach the launch velocity.
const AIM_SECONDS: f32 = 0.15;
/// Feet would slip under a push with more than this much forward to each part upward.
const FLATTEST_PUSH: f32 = 0.95;
const LONGEST_RUN_UP_SECONDS: f32 = 3.0;

#[derive(Clone, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct JumpTuning {
    /// Ordered to jump with a drop this near, it walks on and crouches `edge_distance` from it.
    pub edge_sight: f32,
    pub edge_distance: f32,
    /// The longest that it waits for the last foot to come down.
    pub charge_seconds: f32,
    pub longest_push_seconds: f32,
    /// A knee this straight has no push left in it.
    pub straight_knee_degrees: f32,
    /// Hip and knee on the way up.
    pub tuck_degrees: [f32; 2],
    /// In the air, radians that both hips swing for each radian of pitch, and of a second's spin,
    /// so that the hull turns back against them.
    pub swing_for_pitch: f32,
    pub swing_for_spin: f32,
    /// The legs reach out once it falls faster than this.
    pub reaching_speed: f32,
    pub recover_seconds: f32,
    /// Of the hull, and the leading and trailing feet's places, while it recovers from a leap.
    pub recover_height: f32,
    pub recover_feet: [f32; 2],
    /// A factor on the pistons' stiffness while it recovers.
    pub landing_stiffness: f32,
    pub up: Leap,
    pub forward: Leap,
}

#[derive(Clone, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Leap {
    pub crouch_seconds: f32,
    pub crouch_speed: f32,
    pub crouch_height: f32,
    pub leading_feet: f32,
    pub trailing_feet: f32,
    /// The hull's velocity, forward and up, at which the push ends.
    pub launch: Vector,
    /// The force that all feet together get from the ground.
    pub thrust: f32,
    /// The nose-up pitch that the push steers for, in radians, with newton metres for each radian
    /// of error and for each radian a second of spin.
    pub pitch: f32,
    pub pitch_gain: f32,
    pub spin_gain: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub enum JumpStage {
    RunUp,
    Crouch,
    Charge,
    Push,
    Rise,
    Fall,
    Recover,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Jump {
    /// None for a jump straight up.
    pub way: Option<Side>,
    pub stage: JumpStage,
    timer: Timer,
}

/// What a jump works with in one tick.
pub(super) struct Jumper<'a> {
    pub body: &'a mut Body,
    pub walker: &'a mut Walker,
    pub survey: &'a Survey<'a>,
    pub physics: &'a Physics,
    pub tuning: &'a MachineTuning,
}

impl Jump {
    pub(super) fn new(way: Option<Side>) -> Self {
        Self { way, stage: JumpStage::RunUp, timer: Timer::seconds(LONGEST_RUN_UP_SECONDS) }
    }

    /// Whether it is too late for another order to call the jump off.
    pub(super) fn is_airborne(self) -> bool {
        matches!(self.stage, JumpStage::Push | JumpStage::Rise | JumpStage::Fall)
    }

    fn leap(self, tuning: &JumpTuning) -> &Leap {
        if self.way.is_some() { &tuning.forward } else { &tuning.up }
    }

    /// Moves on to the next stage if this one is over. Returns whether the jump goes on.
    pub(super) fn advance(&mut self, jumper: &mut Jumper, events: &mut Vec<Event>) -> bool {
        let tuning = &jumper.tuning.jump;
        let hull = jumper.body.hull;
        self.timer.tick();
        let time_up = !self.timer.is_running();
        let (stage, seconds) = match self.stage {
            JumpStage::RunUp if time_up || !self.has_ground_to_cover(jumper) => {
                events.push(Event::Crouched);
                (JumpStage::Crouch, self.leap(tuning).crouch_seconds)
            }
            JumpStage::Crouch if time_up => (JumpStage::Charge, tuning.charge_seconds),
            JumpStage::Charge if time_up || jumper.walker.all_feet_down() => {
                events.push(Event::Heaved);
                (JumpStage::Push, tuning.longest_push_seconds)
            }
            JumpStage::Push if time_up || hull.velocity.y >= self.leap(tuning).launch.y || is_spent(jumper) => {
                events.push(Event::TookOff { straight_up: self.way.is_none() });
                (JumpStage::Rise, 0.0)
            }
            JumpStage::Rise
                if hull.velocity.y < -tuning.reaching_speed
                    || (hull.velocity.y <= 0.0 && (hull.touching || jumper.body.has_footing())) =>
            {
                jumper.walker.take_over(jumper.body, jumper.physics);
                (JumpStage::Fall, 0.0)
            }
            JumpStage::Fall if jumper.body.has_footing() || hull.touching => {
                (JumpStage::Recover, tuning.recover_seconds)
            }
            JumpStage::Recover if time_up => return false,
            _ => return true,
        };
        (self.stage, self.timer) = (stage, Timer::seconds(seconds));
        true
    }

    fn has_ground_to_cover(self, jumper: &Jumper) -> bool {
        let tuning = &jumper.tuning.jump;
        let edge = self.way.and_then(|way| jumper.survey.drop(way, tuning.edge_sight));
        edge.is_some_and(|edge| edge > tuning.edge_distance)
    }

    /// Sets the legs for this tick. `duty` is what the standing order asks for.
    pub(super) fn act(self, jumper: Jumper, duty: Intent) {
        let Jumper { body, walker, survey, physics, tuning } = jumper;
        let leap = self.leap(&tuning.jump);
        let forward = self.way.map_or(0.0, Side::sign);
        let intent = match self.stage {
            JumpStage::RunUp => Intent::at_speed(forward * tuning.gait_for(body).speed),
            JumpStage::Crouch | JumpStage::Charge => Intent {
                height: Some((leap.crouch_height, (tuning.walk.height - leap.crouch_height) / leap.crouch_seconds)),
                feet: Some([leap.leading_feet, leap.trailing_feet]),
                may_step: self.stage == JumpStage::Crouch,
                ..Intent::at_speed(forward * leap.crouch_speed)
            },
            JumpStage::Push => return self.push(body, physics, tuning),
            JumpStage::Rise => return tuck(body, tuning),
            JumpStage::Fall | JumpStage::Recover => {
                let intent = Intent {
                    speed: duty.speed,
                    height: Some((tuning.jump.recover_height, f32::MAX)),
                    feet: self.way.map(|_| tuning.jump.recover_feet),
                    may_step: self.stage == JumpStage::Recover,
                    stiffness: tuning.jump.landing_stiffness,
                };
                if self.stage == JumpStage::Fall {
                    walker.brace(body, &intent, tuning);
                }
                intent
            }
        };
        walker.step(body, &intent, survey, physics, tuning);
    }

    /// Shares the thrust between the two ends so that the hull leaves the ground without spin.
    fn push(self, body: &mut Body, physics: &Physics, tuning: &MachineTuning) {
        let leap = self.leap(&tuning.jump);
        let hull = body.hull;
        let forward = self.way.map_or(0.0, Side::sign);
        let wanted =
            Vector::new(forward * leap.launch.x, leap.launch.y) - hull.velocity + Vector::Y * GRAVITY * AIM_SECONDS;
        let direction = Vector::new((wanted.x / wanted.y).clamp(-FLATTEST_PUSH, FLATTEST_PUSH), 1.0).normalize();
        let torque = leap.pitch_gain * (forward * leap.pitch - hull.pitch()) - leap.spin_gain * hull.spin;

        let can_push = body.legs.each_ref().map(|leg| has_push_left(leg, body, physics, tuning));
        let [left, right] = Side::BOTH.map(|end| {
            let legs = body.legs.iter().zip(can_push).filter(|&(leg, can)| can && leg.end == end);
            let (count, arms) = legs.fold((0.0, 0.0), |(count, arms), (leg, _)| {
                (count + 1.0, arms + (leg.foot(physics) - hull.centre()).perp_dot(direction))
            });
            (count, arms / f32::max(count, 1.0))
        });
        let right_thrust = ((torque - leap.thrust * left.1) / (right.1 - left.1).max(0.5)).clamp(0.0, leap.thrust);
        for (leg, can_push) in body.legs.iter_mut().zip(can_push) {
            let thrust = match leg.end {
                Side::Left => (leap.thrust - right_thrust) / left.0,
                Side::Right => right_thrust / right.0,
            };
            if can_push {
                leg.heave(direction * thrust, &hull.pose, physics, tuning);
            } else {
                leg.pose(Bend::degrees(tuning.jump.tuck_degrees), tuning.piston.full_strength(), &tuning.rig);
            }
        }
    }
}

fn has_push_left(leg: &Leg, body: &Body, physics: &Physics, tuning: &MachineTuning) -> bool {
    leg.is_attached() && leg.bend(physics, &body.hull.pose).knee > tuning.jump.straight_knee_degrees.to_radians()
}

/// Whether an end has no push left. The other alone would only throw the machine over.
fn is_spent(Jumper { body, physics, tuning, .. }: &Jumper) -> bool {
    Side::BOTH.iter().any(|&end| !body.legs_at(end).any(|leg| has_push_left(leg, body, physics, tuning)))
}

/// Draws the legs up, and swings them as a cat does its tail.
fn tuck(body: &mut Body, tuning: &MachineTuning) {
    let jump = &tuning.jump;
    let swing = jump.swing_for_pitch * body.hull.pitch() + jump.swing_for_spin * body.hull.spin;
    for end in Side::BOTH {
        let mut bend = Bend::degrees(jump.tuck_degrees);
        bend.hip += end.sign() * swing;
        body.pose_end(end, bend, tuning.piston.full_strength(), &tuning.rig);
    }
}
