//! The Foundry as a [`Mode`]: the world, and the checkpoint to go back to.

use std::sync::Arc;

use serde::Serialize;
use sim::{Mode, Outcome, StateHash, TICKS_PER_SECOND};

use crate::{
    Command, Event, Level, Order, Side, Tuning, Vector, Victim, World,
    fixtures::Fixture,
    machine::{Activity, Rope},
    soldiers::Rank,
};

/// Goes up with every change to the code that makes the same commands play differently. Changes
/// to `assets/tuning` are noticed without it.
const CODE_VERSION: u32 = 1;

#[derive(Clone)]
pub struct Foundry {
    pub world: World,
    checkpoint: Arc<World>,
}

impl Foundry {
    fn retry(&mut self, events: &mut Vec<Event>) {
        let ticks = self.world.ticks;
        self.world = World::clone(&self.checkpoint);
        self.world.ticks = ticks;
        self.world.stand_down();
        // Going back to the brink of death would be no second chance.
        self.world.hurt(Victim::Man, f32::MIN, events);
        self.world.hurt(Victim::Hull, f32::MIN, events);
        events.push(Event::Retried);
    }
}

impl Mode for Foundry {
    const NAME: &'static str = "foundry";
    const REWIND_TICKS: usize = 10 * TICKS_PER_SECOND as usize;

    type Setup = Level;
    type Command = Command;
    type Event = Event;

    fn rules_version() -> String {
        format!("{CODE_VERSION}-{}", StateHash::of(&*Tuning::stock()))
    }

    fn start(level: &Level) -> Self {
        Self { world: level.start().clone(), checkpoint: Arc::new(level.start().clone()) }
    }

    fn step(&mut self, commands: &[Command], events: &mut Vec<Event>) {
        for &command in commands {
            match command {
                Command::Retry => self.retry(events),
                _ => self.world.apply(command, events),
            }
        }
        let mut happened = Vec::new();
        self.world.step(&mut happened);
        let reached = happened.iter().any(|event| matches!(event, Event::CheckpointReached { .. }));
        if reached && self.outcome() == Outcome::Playing {
            self.checkpoint = Arc::new(self.world.clone());
        }
        events.append(&mut happened);
    }

    fn outcome(&self) -> Outcome {
        self.world.outcome()
    }

    fn is_at_rest(&self) -> bool {
        self.world.is_at_rest()
    }

    fn fingerprint(&self) -> impl Serialize {
        (&self.world, &*self.checkpoint)
    }

    fn report(&self) -> impl Serialize {
        let World { machine, man, .. } = &self.world;
        let hull = machine.hull();
        Report {
            machine: MachineReport {
                x: hull.centre().x,
                y: hull.centre().y,
                angle: hull.pitch(),
                legs: machine.legs_attached(),
                health: machine.health.points(),
                ropes: machine
                    .winch
                    .ropes
                    .map(|rope| if let Rope::Fixed { hook, .. } = rope { Some(hook) } else { None }),
                order: machine.duty.order(),
                activity: match machine.activity {
                    Activity::OnDuty => "on-duty",
                    Activity::Jumping(_) => "jumping",
                    Activity::Overturned { .. } => "overturned",
                    Activity::GettingUp(_) => "getting-up",
                },
            },
            man: ManReport {
                x: man.feet.x,
                y: man.feet.y,
                health: man.health.points(),
                facing: Side::sign(man.facing) as i8,
                seated: man.is_seated(),
            },
            gears: self.world.gears().filter(|&found| found).count(),
            switches: self.world.fixtures.iter().filter_map(Fixture::signal).collect(),
            soldiers: self
                .world
                .soldiers
                .iter()
                .map(|soldier| SoldierReport {
                    x: soldier.feet.x,
                    y: soldier.feet.y,
                    kind: soldier.rank,
                    state: (&soldier.mood).into(),
                })
                .collect(),
        }
    }
}

#[derive(Serialize)]
struct Report {
    machine: MachineReport,
    man: ManReport,
    gears: usize,
    switches: Vec<bool>,
    soldiers: Vec<SoldierReport>,
}

#[derive(Serialize)]
struct SoldierReport {
    x: f32,
    y: f32,
    kind: Rank,
    state: &'static str,
}

#[derive(Serialize)]
struct MachineReport {
    x: f32,
    y: f32,
    angle: f32,
    legs: usize,
    health: f32,
    ropes: [Option<Vector>; 2],
    order: Order,
    activity: &'static str,
}

#[derive(Serialize)]
struct ManReport {
    x: f32,
    y: f32,
    health: f32,
    facing: i8,
    seated: bool,
}
