//! The walking controller. All legs step to one shared phase. Planted feet sweep back and correct
//! the hull's height and pitch; swinging feet clear the ground that the rays have found.

use libm::{atanf, cosf, sinf};
use serde::{Deserialize, Serialize};
use sim::TICK_SECONDS;

use super::{MachineTuning, body::Body, leg::Leg, piston::Strength, survey::Survey};
use crate::{
    Pose, Side, Vector,
    physics::{Physics, approach},
};

/// Larger errors are corrected as if they were this large, so that a stumble gets no wild answer.
const LARGEST_HEIGHT_ERROR: f32 = 0.6;
const LARGEST_PITCH_ERROR: f32 = 0.4;
/// How far under the sensed ground a foot aims, to be sure of meeting it.
const FOOT_PRESS: f32 = 0.04;

#[derive(Clone, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Gait {
    pub speed: f32,
    pub acceleration: f32,
    pub braking: f32,
    pub cycles_per_second: f32,
    /// The share of a cycle that a foot is down. Over a half, each end always has one down.
    pub planted_share: f32,
    /// How far the trailing pair's cycle runs ahead of the leading pair's.
    pub trailing_phase: f32,
    /// From the hull's centre to the middle of the stride, at each end.
    pub leading_feet: f32,
    pub trailing_feet: f32,
    /// Of the hull's centre over the ground.
    pub height: f32,
    /// Metres lower for each radian of slope.
    pub uphill_crouch: f32,
    pub downhill_crouch: f32,
    /// The share of the slope that the hull takes on.
    pub pitch_share: f32,
    /// Metres that the feet move downhill for each radian of slope.
    pub lean: f32,
    /// How far ahead of each hip the ground is sensed, and over what distance either side.
    pub probe_shift: f32,
    pub probe_spread: f32,
    /// The share of a coming rise that the hull starts on early.
    pub anticipation: f32,
    /// The share of a change in the sensed ground that is accepted each tick.
    pub smoothing: f32,
    /// The shares of the height and pitch errors that planted feet correct.
    pub height_gain: f32,
    pub pitch_gain: f32,
    /// How far below itself a foot gropes when it should be planted but is not.
    pub reach_down: f32,
    /// A swinging foot passes this far over the ground on its way and `look_ahead` beyond.
    pub clearance: f32,
    pub look_ahead: f32,
    /// The share of the swing after which the foot comes down.
    pub lower_from: f32,
}

#[derive(Clone, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Stance {
    /// From the hull's centre to the near and the far feet, standing still.
    pub feet: [f32; 2],
    pub height: f32,
    pub kneeling_height: f32,
    pub kneeling_speed: f32,
    /// The lowest that the hull is carried to pass under something.
    pub lowest_duck: f32,
    /// Kept between the mast and a ceiling.
    pub headroom: f32,
    /// A standing foot further than this from its place takes another step.
    pub settle_distance: f32,
}

/// What is asked of the gait in one tick.
pub(super) struct Intent {
    /// Positive to the right.
    pub speed: f32,
    /// Of the hull's centre, and how fast that may change; by default the gait's own.
    pub height: Option<(f32, f32)>,
    /// The leading and the trailing feet's places; by default the gait's own.
    pub feet: Option<[f32; 2]>,
    pub may_step: bool,
    pub stiffness: f32,
}

impl Intent {
    pub fn at_speed(speed: f32) -> Self {
        Self { speed, height: None, feet: None, may_step: true, stiffness: 1.0 }
    }
}

#[derive(Clone, Copy, Default, Serialize)]
struct Foot {
    /// Along the ground from the hull's centre, positive to the right.
    place: f32,
    /// Where the present swing began, if there is one.
    lifted_from: Option<f32>,
}

#[derive(Clone, Serialize)]
pub(super) struct Walker {
    pub heading: Side,
    /// The speed that planted feet are swept at.
    pub speed: f32,
    phase: f32,
    /// The smoothed ground under the hull, as a height in the world and a slope.
    ground: f32,
    slope: f32,
    height: f32,
    feet: [Foot; 4],
}

/// What all four legs share in one tick.
struct Footing<'a> {
    survey: &'a Survey<'a>,
    gait: &'a Gait,
    centre: Vector,
    foot_radius: f32,
}

impl Walker {
    pub fn new(body: &Body, physics: &Physics, tuning: &MachineTuning) -> Self {
        let mut walker = Self {
            heading: Side::Right,
            speed: 0.0,
            phase: 0.0,
            ground: 0.0,
            slope: 0.0,
            height: tuning.stance.height,
            feet: [Foot::default(); 4],
        };
        walker.take_over(body, physics);
        walker
    }

    /// Picks up from wherever a jump or a tumble has left the legs.
    pub fn take_over(&mut self, body: &Body, physics: &Physics) {
        self.ground = body.hull.centre().y - self.height;
        self.slope = 0.0;
        self.speed = body.hull.velocity.x;
        for (foot, leg) in self.feet.iter_mut().zip(&body.legs) {
            *foot = Foot { place: body.hull.pose.inverse_transform_point(leg.foot(physics)).x, lifted_from: None };
        }
    }

    pub fn all_feet_down(&self) -> bool {
        self.feet.iter().all(|foot| foot.lifted_from.is_none())
    }

    /// Holds every foot ready at its place, as in the last of a jump.
    pub fn brace(&mut self, body: &Body, intent: &Intent, tuning: &MachineTuning) {
        let gait = tuning.gait_for(body);
        self.speed = body.hull.velocity.x;
        for (index, leg) in body.legs.iter().enumerate() {
            self.feet[index] = Foot { place: self.landing_place(leg, intent, gait, &tuning.stance), lifted_from: None };
        }
    }

    pub fn step(
        &mut self,
        body: &mut Body,
        intent: &Intent,
        survey: &Survey,
        physics: &Physics,
        tuning: &MachineTuning,
    ) {
        let gait = tuning.gait_for(body);
        if intent.speed != 0.0 {
            self.heading = Side::of(intent.speed);
        }
        let speeding_up = intent.speed * self.speed >= 0.0 && intent.speed.abs() > self.speed.abs();
        let rate = if speeding_up { gait.acceleration } else { gait.braking };
        self.speed = approach(self.speed, intent.speed, rate * TICK_SECONDS);
        self.phase = (self.phase + gait.cycles_per_second * TICK_SECONDS).fract();

        let centre = body.hull.centre();
        self.sense_ground(centre, survey, gait, tuning);
        self.choose_height(intent, survey, gait, tuning);

        // Planted feet are placed as if the hull were already part of the way to where it belongs.
        let pitch = body.hull.pitch();
        let height_error = (self.ground + self.height - centre.y).clamp(-LARGEST_HEIGHT_ERROR, LARGEST_HEIGHT_ERROR);
        let pitch_error = (gait.pitch_share * self.slope - pitch).clamp(-LARGEST_PITCH_ERROR, LARGEST_PITCH_ERROR);
        let corrected =
            Pose::new(centre + Vector::Y * gait.height_gain * height_error, pitch + gait.pitch_gain * pitch_error);

        let footing = Footing { survey, gait, centre, foot_radius: tuning.rig.foot_radius };
        let strength = Strength { stiffness: intent.stiffness, ..tuning.piston.full_strength() };
        let actual = body.hull.pose;
        for (index, leg) in body.legs.iter_mut().enumerate().filter(|(_, leg)| leg.is_attached()) {
            let landing = self.landing_place(leg, intent, gait, &tuning.stance);
            let swing = self.advance_foot(index, leg, landing, intent, gait, &tuning.stance);
            let x = self.world_x(self.feet[index].place, &footing);
            let foot = leg.foot(physics);
            match swing {
                Some(progress) => {
                    let y = self.swing_height(foot, landing, progress, &footing);
                    leg.reach(Vector::new(x, y), &actual, strength, &tuning.rig);
                }
                None => {
                    let y = if leg.touching { foot.y } else { self.groping_height(foot, &footing) };
                    leg.reach(Vector::new(x, y), &corrected, strength, &tuning.rig);
                }
            }
        }
    }

    /// From 0 standing to 1 at full speed.
    fn pace(&self, gait: &Gait) -> f32 {
        (self.speed.abs() / gait.speed).min(1.0)
    }

    fn sense_ground(&mut self, centre: Vector, survey: &Survey, gait: &Gait, tuning: &MachineTuning) {
        let shift = gait.probe_shift * self.pace(gait).copysign(self.speed);
        let half_base = tuning.rig.hip.x;
        let [left, right] =
            Side::BOTH.map(|end| survey.ground_around(centre.x + shift + end.sign() * half_base, gait.probe_spread));
        let (height, rise) = match (left, right) {
            (Some(left), Some(right)) => ((left + right) / 2.0, (right - left) / (2.0 * half_base)),
            (Some(only), None) | (None, Some(only)) => (only, 0.0),
            (None, None) => {
                self.ground = centre.y - self.height;
                (self.ground, 0.0)
            }
        };
        self.ground += gait.smoothing * (height - (1.0 - gait.anticipation) * rise * shift - self.ground);
        self.slope += gait.smoothing * (atanf(rise) - self.slope);
    }

    fn choose_height(&mut self, intent: &Intent, survey: &Survey, gait: &Gait, tuning: &MachineTuning) {
        let stance = &tuning.stance;
        let uphill = self.slope * self.heading.sign() > 0.0;
        let crouch = self.slope.abs() * if uphill { gait.uphill_crouch } else { gait.downhill_crouch };
        let (asked, speed) = intent.height.unwrap_or((gait.height - crouch, stance.kneeling_speed));
        let fitting = survey.headroom(self.heading).map(|room| room - tuning.rig.top() - stance.headroom);
        // What it cannot get under is a wall, which it must stay tall enough to see.
        let height =
            fitting.filter(|&fitting| fitting >= stance.lowest_duck).map_or(asked, |fitting| asked.min(fitting));
        self.height = approach(self.height, height, speed * TICK_SECONDS);
    }

    fn landing_place(&self, leg: &Leg, intent: &Intent, gait: &Gait, stance: &Stance) -> f32 {
        let role = usize::from(leg.end != self.heading);
        let middle = intent.feet.map_or_else(
            || {
                let (standing, walking) = (stance.feet[leg.rank], [gait.leading_feet, gait.trailing_feet][role]);
                standing + (walking - standing) * (2.0 * self.pace(gait)).min(1.0)
            },
            |feet| feet[role],
        );
        let stride = self.speed * gait.planted_share / gait.cycles_per_second;
        leg.end.sign() * middle + stride / 2.0
    }

    /// Moves a foot's place on by a tick, and returns how far through its swing it is.
    fn advance_foot(
        &mut self,
        index: usize,
        leg: &Leg,
        landing: f32,
        intent: &Intent,
        gait: &Gait,
        stance: &Stance,
    ) -> Option<f32> {
        let lag = if leg.end == self.heading { 0.0 } else { gait.trailing_phase };
        let phase = (self.phase + lag + 0.5 * leg.rank as f32).fract();
        let progress = (phase - gait.planted_share) / (1.0 - gait.planted_share);
        let foot = &mut self.feet[index];
        let needs_step = self.speed != 0.0 || (foot.place - landing).abs() > stance.settle_distance;
        // A swing that began late would have to cover its whole way in a jerk.
        if (0.0..0.3).contains(&progress) && needs_step && intent.may_step {
            foot.lifted_from.get_or_insert(foot.place);
        } else if progress < 0.0 && foot.lifted_from.take().is_some() {
            foot.place = landing;
        }
        let Some(from) = foot.lifted_from else {
            foot.place -= self.speed * TICK_SECONDS;
            return None;
        };
        foot.place = from + (landing - from) * progress * progress * (3.0 - 2.0 * progress);
        Some(progress)
    }

    fn world_x(&self, place: f32, footing: &Footing) -> f32 {
        let tilt = footing.gait.pitch_share * self.slope;
        footing.centre.x + place * cosf(tilt) + self.height * sinf(tilt) * cosf(tilt) - footing.gait.lean * self.slope
    }

    /// Where a foot at `x` would rest: on the ground, or over a void, level with the rest.
    fn resting_height(&self, x: f32, footing: &Footing) -> f32 {
        footing.survey.ground(x).unwrap_or(self.ground) + footing.foot_radius
    }

    fn groping_height(&self, foot: Vector, footing: &Footing) -> f32 {
        let resting = self.resting_height(foot.x, footing) - FOOT_PRESS;
        resting.clamp(foot.y - footing.gait.reach_down, foot.y + footing.gait.reach_down)
    }

    fn swing_height(&self, foot: Vector, landing: f32, progress: f32, footing: &Footing) -> f32 {
        let gait = footing.gait;
        let seconds_left = (1.0 - progress) * (1.0 - gait.planted_share) / gait.cycles_per_second;
        let landing_x = self.world_x(landing, footing) + self.speed * seconds_left;
        let beyond = landing_x + gait.look_ahead * self.pace(gait).copysign(self.speed);
        let way = [foot.x, (foot.x + landing_x) / 2.0, landing_x, beyond].map(|x| self.resting_height(x, footing));
        let peak = way.into_iter().fold(f32::MIN, f32::max) + gait.clearance;
        let lowered = ((progress - gait.lower_from) / (1.0 - gait.lower_from)).max(0.0);
        peak + (way[2] - peak) * lowered
    }
}
