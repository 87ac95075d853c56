//! Everything in a level at one moment, and the order in which a tick moves it on.

mod deeds;
mod fighting;

use std::sync::Arc;

use serde::Serialize;
use sim::{Outcome, Timer};

pub use self::deeds::Use;
use crate::{
    Event, Loss, Pose, Reel, Tuning, Vector, Victim,
    fixtures::{Access, Fixture, Kind, Surroundings},
    health::Hit,
    level::Layout,
    machine::{Duty, Machine},
    man::{Controls, Man},
    physics::Physics,
    shots::Shot,
    soldiers::Soldier,
};

/// Whatever is this far under the lowest ground, in metres, has fallen out.
const FALL_OUT_DEPTH: f32 = 3.0;
/// After an outcome the world runs on this long, so that the machine comes to a stand.
const AFTERMATH_SECONDS: f32 = 1.5;

#[derive(Clone, Serialize)]
pub struct World {
    pub machine: Machine,
    pub man: Man,
    pub fixtures: Vec<Fixture>,
    /// The fallen stay in the list, so that an index always means the same man.
    pub soldiers: Vec<Soldier>,
    pub shots: Vec<Shot>,
    physics: Physics,
    /// None while playing.
    ending: Option<Ending>,
    /// Of play, for the result screen. Nothing depends on it.
    #[serde(skip)]
    pub ticks: u32,
    #[serde(skip)]
    layout: Arc<Layout>,
    #[serde(skip)]
    tuning: Arc<Tuning>,
}

#[derive(Clone, Copy, Serialize)]
struct Ending {
    loss: Option<Loss>,
    aftermath: Timer,
}

impl World {
    pub(crate) fn new(
        layout: Layout,
        tuning: Arc<Tuning>,
        physics: Physics,
        machine: Machine,
        man: Man,
        fixtures: Vec<Fixture>,
    ) -> Self {
        Self {
            machine,
            man,
            fixtures,
            soldiers: Vec::new(),
            shots: Vec::new(),
            physics,
            ending: None,
            ticks: 0,
            layout: Arc::new(layout),
            tuning,
        }
    }

    /// Starts the machine without a leg, which is nowhere to be seen.
    pub(crate) fn withhold_leg(&mut self, leg: usize) {
        self.hurt(Victim::Leg(leg), f32::MAX, &mut Vec::new());
        self.machine.carry_off(leg, &mut self.physics);
    }

    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    pub fn tuning(&self) -> &Tuning {
        &self.tuning
    }

    pub fn outcome(&self) -> Outcome {
        match self.ending {
            None => Outcome::Playing,
            Some(Ending { loss: None, .. }) => Outcome::Won,
            Some(_) => Outcome::Lost,
        }
    }

    pub fn loss(&self) -> Option<Loss> {
        self.ending?.loss
    }

    pub(crate) fn is_at_rest(&self) -> bool {
        self.ending.is_some_and(|ending| !ending.aftermath.is_running())
    }

    /// Each leg's thigh and shin, in the order of [`Machine::legs`].
    pub fn bones(&self) -> [[Pose; 2]; 4] {
        self.machine.legs().each_ref().map(|leg| leg.bones(&self.physics))
    }

    /// For each gear in the level, whether he has it.
    pub fn gears(&self) -> impl Iterator<Item = bool> {
        self.fixtures.iter().filter_map(|fixture| match &fixture.kind {
            Kind::Gear(gear) => Some(gear.found),
            _ => None,
        })
    }

    /// How far it is from a point, along a unit direction, to something solid.
    pub fn distance_to_solid(&self, from: Vector, direction: Vector, reach: f32) -> Option<f32> {
        self.physics.line(from, direction, reach).map(|touch| touch.distance)
    }

    /// The edges of every collider and joint, each with an HSLA colour.
    pub fn debug_lines(&self) -> Vec<(Vector, Vector, [f32; 4])> {
        self.physics.debug_lines()
    }

    /// The fixtures that can be worked this way now, by index, each with its place.
    pub fn worked(&self, by: Access) -> impl Iterator<Item = (usize, Vector)> {
        self.fixtures.iter().enumerate().filter_map(move |(index, fixture)| Some((index, fixture.worked(by)?)))
    }

    fn fall_out_height(&self) -> f32 {
        self.layout.bounds.mins.y - FALL_OUT_DEPTH
    }

    /// Lets go of the controls and halts the machine.
    pub(crate) fn stand_down(&mut self) {
        self.man.controls = Controls::default();
        self.machine.duty = Duty::Stay;
        self.machine.winch.reel = Reel::Hold;
    }

    pub(crate) fn step(&mut self, events: &mut Vec<Event>) {
        if self.is_at_rest() {
            return;
        }
        let mut hits = Vec::new();
        self.step_fixtures(&mut hits, events);
        let rings: Vec<Vector> = self.worked(Access::ByHook).map(|(_, at)| at).collect();
        self.machine.work_ropes(&rings, &mut self.physics, &self.tuning.machine, events);
        self.machine.drive(&self.man.as_master(), &mut self.physics, &self.tuning.machine, events);
        self.physics.step();
        hits.extend(self.machine.feel(&self.physics, &self.tuning.machine, events));
        let amount = self.man.step(&self.machine, &mut self.physics, &self.tuning, events);
        hits.push(Hit { victim: Victim::Man, amount, attacker: None });
        self.gather_fallen_legs(events);
        self.fight(&mut hits, events);
        match &mut self.ending {
            Some(ending) => ending.aftermath.tick(),
            None => {
                hits.into_iter().for_each(|hit| self.take(hit, events));
                self.ticks += 1;
                self.judge(events);
            }
        }
    }

    fn step_fixtures(&mut self, hits: &mut Vec<Hit>, events: &mut Vec<Event>) {
        let mut switched_on: Vec<_> =
            self.fixtures.iter().filter(|fixture| fixture.signal() == Some(true)).map(|fixture| fixture.id).collect();
        switched_on.sort_unstable();
        let mut around = Surroundings {
            physics: &mut self.physics,
            tuning: &self.tuning,
            machine: &self.machine,
            man_bounds: self.man.bounds(&self.tuning.man),
            man: &mut self.man,
            soldiers: &mut self.soldiers,
            hits,
            events,
        };
        for fixture in &mut self.fixtures {
            let power = fixture.wiring.power(|id| switched_on.binary_search(&id).is_ok());
            fixture.kind.rules_mut().step(power, &mut around);
        }
    }

    fn judge(&mut self, events: &mut Vec<Event>) {
        let (man, hull) = (&self.man, self.machine.hull().centre());
        let floor = self.fall_out_height();
        let losses = [
            (man.health.is_gone(), Loss::ManDied),
            (self.machine.health.is_gone(), Loss::HullDestroyed),
            (hull.y < floor || (man.is_seated() && man.feet.y < floor), Loss::MachineFell),
            (man.feet.y < floor, Loss::ManFell),
        ];
        let loss = losses.into_iter().find_map(|(happened, loss)| happened.then_some(loss));
        if loss.is_some() || self.in_goal() == [true, true] {
            events.push(loss.map_or(Event::Won, Event::Lost));
            self.ending = Some(Ending { loss, aftermath: Timer::seconds(AFTERMATH_SECONDS) });
            self.stand_down();
        }
    }

    /// Whether the man, and whether the machine, has reached the goal. It counts from its feet to
    /// its deck, and so does a rider, so that a low goal needs no kneeling.
    pub fn in_goal(&self) -> [bool; 2] {
        let goal = self.layout.goal;
        let spans = |x: f32, low: f32, high: f32| {
            (goal.mins.x..=goal.maxs.x).contains(&x) && low <= goal.maxs.y && high >= goal.mins.y
        };
        let (hull, feet, tuning) = (self.machine.hull().centre(), self.man.feet, &self.tuning);
        let machine = spans(hull.x, hull.y - tuning.machine.stance.height, hull.y + tuning.machine.rig.hull_above);
        [spans(feet.x, feet.y, feet.y + tuning.man.height) || (machine && self.man.is_seated()), machine]
    }
}
