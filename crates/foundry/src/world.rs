//! Everything in a level at one moment, and the order in which a tick moves it on.

use std::sync::Arc;

use serde::Serialize;
use sim::{Outcome, Timer};

use crate::{
    Command, Event, Loss, Order, Pose, Tuning, Vector, Victim,
    fixtures::{Fixture, Kind, Surroundings},
    level::Layout,
    machine::{Duty, Machine},
    man::{Controls, Man},
    physics::Physics,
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
        Self { machine, man, fixtures, physics, ending: None, ticks: 0, layout: Arc::new(layout), tuning }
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
        self.physics.ray(from, direction, reach).map(|touch| touch.distance)
    }

    /// The edges of every collider and joint, each with an HSLA colour.
    pub fn debug_lines(&self) -> Vec<(Vector, Vector, [f32; 4])> {
        self.physics.debug_lines()
    }

    /// The index of the fixture that `use` would work.
    pub fn fixture_in_reach(&self) -> Option<usize> {
        let chest = self.man.feet + self.tuning.man.waist();
        let distances = self.fixtures.iter().enumerate().filter_map(|(index, fixture)| {
            let (direction, distance) = (fixture.handle()? - chest).normalize_and_length();
            (distance < self.tuning.man.reach && self.physics.ray(chest, direction, distance).is_none())
                .then_some((index, distance))
        });
        distances.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(index, _)| index)
    }

    /// The one rule of damage. A negative amount mends.
    pub fn hurt(&mut self, victim: Victim, amount: f32, events: &mut Vec<Event>) {
        let health = match victim {
            Victim::Man => Some(&mut self.man.health),
            Victim::Hull => Some(&mut self.machine.health),
            Victim::Leg(leg) => self.machine.leg_health(leg),
            Victim::Scenery => None,
        };
        let amount = health.map_or(0.0, |health| health.lose(amount));
        if amount > 0.0 {
            events.push(Event::Hurt { victim, amount });
            self.machine.shed_dead_legs(&mut self.physics, events);
        }
    }

    pub(crate) fn apply(&mut self, command: Command, events: &mut Vec<Event>) {
        match command {
            _ if self.ending.is_some() => {}
            Command::Move(way) => self.man.steer(way),
            Command::Jump => self.man.press_jump(&self.tuning.man),
            Command::JumpRelease => self.man.controls.jump_held = false,
            Command::Order(order) => self.give(order, events),
            Command::Use => match self.fixture_in_reach() {
                Some(index) => self.fixtures[index].kind.rules_mut().work(events),
                None => events.push(Event::NothingToUse),
            },
            // Going back to a checkpoint replaces the world, so it is not the world's to do.
            Command::Retry => {}
        }
    }

    fn give(&mut self, order: Order, events: &mut Vec<Event>) {
        self.man.call_out(order, &self.tuning.man);
        events.push(Event::Ordered(order));
        if !self.machine.obey(order, self.man.facing, &self.tuning.machine) {
            events.push(Event::Refused(order));
        }
    }

    /// Lets go of the controls and halts the machine.
    pub(crate) fn stand_down(&mut self) {
        self.man.controls = Controls::default();
        self.machine.duty = Duty::Stay;
    }

    pub(crate) fn step(&mut self, events: &mut Vec<Event>) {
        if self.is_at_rest() {
            return;
        }
        self.step_fixtures(events);
        self.machine.drive(&self.man.as_master(), &mut self.physics, &self.tuning.machine, events);
        self.physics.step();
        let mut damage = self.machine.feel(&self.physics, &self.tuning.machine, events);
        damage.push((Victim::Man, self.man.step(&self.machine, &mut self.physics, &self.tuning, events)));
        match &mut self.ending {
            Some(ending) => ending.aftermath.tick(),
            None => {
                damage.into_iter().for_each(|(victim, amount)| self.hurt(victim, amount, events));
                self.ticks += 1;
                self.judge(events);
            }
        }
    }

    fn step_fixtures(&mut self, events: &mut Vec<Event>) {
        let mut switched_on: Vec<_> =
            self.fixtures.iter().filter(|fixture| fixture.signal() == Some(true)).map(|fixture| fixture.id).collect();
        switched_on.sort_unstable();
        let man_bounds = self.man.bounds(&self.tuning.man);
        let mut around =
            Surroundings { physics: &mut self.physics, machine: &self.machine, man: &self.man, man_bounds, events };
        for fixture in &mut self.fixtures {
            let power = fixture.switch.map(|id| switched_on.binary_search(&id).is_ok());
            fixture.kind.rules_mut().step(power, &mut around);
        }
    }

    fn judge(&mut self, events: &mut Vec<Event>) {
        let (man, hull) = (&self.man, self.machine.hull().centre());
        let floor = self.layout.bounds.mins.y - FALL_OUT_DEPTH;
        let losses = [
            (man.health.is_gone(), Loss::ManDied),
            (self.machine.health.is_gone(), Loss::HullDestroyed),
            (hull.y < floor, Loss::MachineFell),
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
