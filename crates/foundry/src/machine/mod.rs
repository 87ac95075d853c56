//! The machine: a hull on four piston legs, and the orders that it obeys.

mod body;
mod gait;
mod gun;
mod jump;
mod leg;
mod pilot;
mod piston;
mod rig;
mod righting;
mod survey;
mod winch;

use rapier2d::prelude::RigidBodyHandle;
use serde::{Deserialize, Serialize};
use sim::TICK_SECONDS;

pub(crate) use self::gun::Field;
use self::{
    body::Body,
    gait::{Gait, Stance, Walker},
    gun::GunTuning,
    jump::{JumpTuning, Jumper},
    pilot::PilotTuning,
    piston::PistonTuning,
    rig::Bend,
    righting::RightingTuning,
    survey::Survey,
    winch::WinchTuning,
};
pub use self::{
    body::Hull,
    gun::Gun,
    jump::{Jump, JumpStage},
    leg::Leg,
    pilot::Duty,
    rig::Rig,
    righting::Righting,
    winch::{Rope, Winch},
};
use crate::{Event, Health, Order, Pose, RopeColour, Side, Vector, Victim, health::Hit, physics::Physics};

/// Slower than this, in metres a second, it counts as standing.
const STANDING_SPEED: f32 = 0.3;
/// Gentler knocks than this, in metres a second, are part of walking and go unreported.
const NOTABLE_IMPACT: f32 = 2.5;
/// A jump is still allowed this long after the last foot left the ground.
const FOOTING_GRACE_SECONDS: f32 = 0.25;
/// A new leg's hip and knee.
const FOLDED_DEGREES: [f32; 2] = [150.0, 100.0];

#[derive(Clone, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct MachineTuning {
    pub rig: Rig,
    pub piston: PistonTuning,
    pub stance: Stance,
    /// The gaits for four legs, for some legs at both ends, and for legs at one end only.
    pub walk: Gait,
    pub limp: Gait,
    pub drag: Gait,
    pub pilot: PilotTuning,
    pub jump: JumpTuning,
    pub righting: RightingTuning,
    pub damage: DamageTuning,
    pub winch: WinchTuning,
    pub gun: GunTuning,
}

#[derive(Clone, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct DamageTuning {
    pub hull_health: f32,
    pub leg_health: f32,
    /// What lands faster than this takes `damage_per_speed` for each metre a second more.
    pub safe_impact_speed: f32,
    pub damage_per_speed: f32,
}

impl MachineTuning {
    fn gait_for(&self, body: &Body) -> &Gait {
        match Side::BOTH.map(|end| body.legs_at(end).count()) {
            [2, 2] => &self.walk,
            [0, _] | [_, 0] => &self.drag,
            _ => &self.limp,
        }
    }
}

/// What the machine knows of the man.
pub(crate) struct Master {
    pub feet: Vector,
    pub facing: Side,
    pub is_riding: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub enum Activity {
    OnDuty,
    Jumping(Jump),
    Overturned { seconds: f32 },
    GettingUp(Righting),
}

#[derive(Clone, Serialize)]
pub struct Machine {
    /// The hull's; each leg has its own.
    pub health: Health,
    pub duty: Duty,
    pub activity: Activity,
    pub winch: Winch,
    pub gun: Gun,
    body: Body,
    walker: Walker,
    footing: sim::Timer,
}

impl Machine {
    pub(crate) fn new(physics: &mut Physics, hull: Pose, tuning: &MachineTuning) -> Self {
        let body = Body::new(physics, hull, tuning);
        Self {
            health: Health::full(tuning.damage.hull_health),
            duty: Duty::Stay,
            activity: Activity::OnDuty,
            winch: Winch::default(),
            gun: Gun::new(),
            walker: Walker::new(&body, physics, tuning),
            body,
            footing: sim::Timer::seconds(FOOTING_GRACE_SECONDS),
        }
    }

    pub fn hull(&self) -> &Hull {
        &self.body.hull
    }

    /// Near left, near right, far left, far right; broken ones too.
    pub fn legs(&self) -> &[Leg; 4] {
        &self.body.legs
    }

    pub fn legs_attached(&self) -> usize {
        self.body.legs.iter().filter(|leg| leg.is_attached()).count()
    }

    /// The way that it last set out to walk.
    pub fn heading(&self) -> Side {
        self.walker.heading
    }

    /// Upright, on its feet and not in the middle of anything.
    pub fn is_steady(&self) -> bool {
        self.activity == Activity::OnDuty && (self.footing.is_running() || self.body.hull.touching)
    }

    pub(crate) fn hull_body(&self) -> RigidBodyHandle {
        self.body.handle
    }

    pub(crate) fn leg_health(&mut self, leg: usize) -> Option<&mut Health> {
        self.body.legs.get_mut(leg).filter(|leg| leg.is_attached()).map(|leg| &mut leg.health)
    }

    /// The hull and each attached leg, with the hull's centre or the leg's knee.
    pub(crate) fn parts(&self, physics: &Physics) -> Vec<(Victim, Vector)> {
        let legs = self.body.legs.iter().enumerate().filter(|(_, leg)| leg.is_attached());
        legs.map(|(index, leg)| (Victim::Leg(index), leg.bones(physics)[1].translation))
            .chain([(Victim::Hull, self.hull().centre())])
            .collect()
    }

    pub(crate) fn carry_off(&mut self, leg: usize, physics: &mut Physics) -> bool {
        self.body.legs[leg].carry_off(physics)
    }

    /// Fits a new leg, folded clear of the ground, at the end that has fewest.
    pub(crate) fn refit_leg(&mut self, physics: &mut Physics, tuning: &MachineTuning) {
        let missing = (0..4).filter(|&index| !self.body.legs[index].is_attached());
        if let Some(index) = missing.min_by_key(|&index| self.body.legs_at(self.body.legs[index].end).count()) {
            self.body.legs[index].discard(physics);
            self.body.legs[index] = Leg::new(physics, self.body.handle, index, Bend::degrees(FOLDED_DEGREES), tuning);
            self.walker.take_over(&self.body, physics);
        }
    }

    pub(crate) fn fire_or_release(
        &mut self,
        colour: RopeColour,
        aim: Vector,
        physics: &mut Physics,
        tuning: &MachineTuning,
        events: &mut Vec<Event>,
    ) {
        let launcher = self.body.hull.pose.transform_point(tuning.winch.mount);
        self.winch.fire_or_release(colour, launcher, aim, physics, events);
    }

    pub(crate) fn work_ropes(
        &mut self,
        rings: &[Vector],
        physics: &mut Physics,
        tuning: &MachineTuning,
        events: &mut Vec<Event>,
    ) {
        self.winch.step(self.body.handle, rings, physics, &tuning.winch, events);
    }

    /// Returns whether it can comply. An order that it takes ends whatever it was about to do.
    pub(crate) fn obey(&mut self, order: Order, facing: Side, tuning: &MachineTuning) -> bool {
        let is_down = matches!(self.activity, Activity::Overturned { .. } | Activity::GettingUp(_));
        self.duty = match order {
            Order::Stay => Duty::Stay,
            Order::Follow => Duty::Follow,
            Order::Walk => Duty::Walk(facing),
            Order::Attack | Order::Rope => return false,
            Order::Jump => return !is_down && self.begin_jump(),
            Order::UpLeft | Order::UpRight => {
                let way = if order == Order::UpLeft { Side::Left } else { Side::Right };
                let under_way = matches!(self.activity, Activity::GettingUp(righting) if righting.way == way);
                if is_down && !under_way {
                    // Whatever it was doing is what threw it over.
                    self.duty = Duty::Stay;
                    self.activity = Activity::GettingUp(Righting::new(way, &self.body.hull, &tuning.righting));
                }
                return is_down;
            }
        };
        match self.activity {
            Activity::Jumping(jump) if !jump.is_airborne() => self.activity = Activity::OnDuty,
            Activity::GettingUp(_) => self.activity = Activity::Overturned { seconds: 0.0 },
            _ => {}
        }
        true
    }

    fn begin_jump(&mut self) -> bool {
        if let Activity::Jumping(jump) = self.activity
            && jump.stage != JumpStage::Recover
        {
            // Pressing again must not put the jump off.
            return !jump.is_airborne();
        }
        let able = self.footing.is_running() && Side::BOTH.iter().all(|&end| self.body.legs_at(end).count() > 0);
        if able {
            let way = match self.duty {
                Duty::Walk(way) => Some(way),
                Duty::Follow if self.is_moving() => Some(self.walker.heading),
                _ => None,
            };
            self.activity = Activity::Jumping(Jump::new(way));
        }
        able
    }

    fn is_moving(&self) -> bool {
        self.walker.speed.abs() > STANDING_SPEED
    }

    fn stand(&mut self, physics: &Physics) {
        self.walker.take_over(&self.body, physics);
        self.activity = Activity::OnDuty;
    }

    /// Sets every piston for the coming physics step.
    pub(crate) fn drive(
        &mut self,
        master: &Master,
        physics: &mut Physics,
        tuning: &MachineTuning,
        events: &mut Vec<Event>,
    ) {
        match self.activity {
            Activity::Overturned { .. }
                if self.body.hull.pitch().abs() < tuning.righting.upright_degrees.to_radians() =>
            {
                self.stand(physics)
            }
            Activity::Overturned { seconds } => {
                righting::lie_helpless(&mut self.body, seconds, tuning);
                self.activity = Activity::Overturned { seconds: seconds + TICK_SECONDS };
            }
            Activity::GettingUp(mut righting) => {
                let is_up = righting.step(&mut self.body, tuning, events);
                self.activity = Activity::GettingUp(righting);
                if is_up {
                    self.stand(physics);
                }
            }
            _ if self.body.hull.pitch().abs() > tuning.righting.overturned_degrees.to_radians() => {
                events.push(Event::Overturned);
                self.activity = Activity::Overturned { seconds: 0.0 };
            }
            Activity::OnDuty | Activity::Jumping(_) => self.walk_or_jump(master, physics, tuning, events),
        }
        self.body.legs.iter_mut().for_each(|leg| leg.drive(physics, tuning));
    }

    fn walk_or_jump(&mut self, master: &Master, physics: &Physics, tuning: &MachineTuning, events: &mut Vec<Event>) {
        let survey = Survey::new(physics, &self.body.hull);
        let intent = self.duty.intent(&self.body, self.is_moving(), master, &survey, tuning);
        let Activity::Jumping(mut jump) = self.activity else {
            return self.walker.step(&mut self.body, &intent, &survey, physics, tuning);
        };
        let mut jumper = Jumper { body: &mut self.body, walker: &mut self.walker, survey: &survey, physics, tuning };
        let goes_on = jump.advance(&mut jumper, events);
        jump.act(jumper, intent);
        self.activity = if goes_on { Activity::Jumping(jump) } else { Activity::OnDuty };
    }

    /// Takes in the physics step, and returns the damage that hard landings did.
    pub(crate) fn feel(&mut self, physics: &Physics, tuning: &MachineTuning, events: &mut Vec<Event>) -> Vec<Hit> {
        let before = self.body.hull;
        let was_airborne = !self.footing.is_running();
        self.body.feel_hull(physics);
        self.footing.tick();
        let mut impacts = Vec::new();
        for (index, leg) in self.body.legs.iter_mut().enumerate() {
            if leg.feel(physics) {
                events.push(Event::Footfall { at: leg.foot(physics) });
                impacts.push((Victim::Leg(index), -before.velocity.y));
            }
        }
        if self.body.has_footing() {
            if was_airborne && -before.velocity.y > NOTABLE_IMPACT {
                events.push(Event::MachineLanded { speed: -before.velocity.y });
            }
            self.footing = sim::Timer::seconds(FOOTING_GRACE_SECONDS);
        }
        let jolt = self.body.hull.velocity.distance(before.velocity);
        if self.body.hull.touching && jolt > NOTABLE_IMPACT {
            events.push(Event::HullStruck { speed: jolt });
            impacts.push((Victim::Hull, jolt));
        }
        let damage = &tuning.damage;
        impacts
            .into_iter()
            .filter(|&(_, speed)| speed > damage.safe_impact_speed)
            .map(|(victim, speed)| Hit {
                victim,
                amount: (speed - damage.safe_impact_speed) * damage.damage_per_speed,
                attacker: None,
            })
            .collect()
    }

    /// Lets go of every leg that has no health left.
    pub(crate) fn shed_dead_legs(&mut self, physics: &mut Physics, events: &mut Vec<Event>) {
        for (index, leg) in self.body.legs.iter_mut().enumerate() {
            if leg.is_attached() && leg.health.is_gone() {
                leg.break_off(physics);
                events.push(Event::LegBroke { leg: index });
            }
        }
    }
}
