//! A player that follows a plan of goals. Its recorded runs are the campaign's solutions, so
//! retuning the physics means regenerating them rather than rewriting them.

mod plans;

use std::collections::VecDeque;

use rand::{RngExt, SeedableRng};
use sim::{Input, Mode, Outcome, Rng, Session, ticks};

pub use self::plans::plan;
use crate::{Command, Foundry, Level, Side, World};

/// A goal that takes longer than this has failed.
const PATIENCE_SECONDS: f32 = 60.0;
/// How near, in metres, counts as there.
const NEAR: f32 = 0.3;

/// Places are x in metres.
#[derive(Clone, Copy, Debug)]
pub enum Step {
    Do(Command),
    Wait(f32),
    /// Walks or steers there, and stops.
    GoTo(f32),
    /// Waits until the machine is to the right of this.
    MachinePast(f32),
    /// Waits until the machine is at rest.
    MachineStill,
    /// Waits until he is on the ground or seated.
    Landed,
    /// Walks to the kneeling machine and jumps aboard.
    Board,
}

struct Bot {
    session: Session<Foundry>,
    rng: Rng,
    most_lateness: u32,
    /// Commands decided on, each with the tick at which the fingers get to it.
    delayed: VecDeque<(u64, Command)>,
    steering: Option<Side>,
}

/// Plays a plan, with each action up to `lateness` seconds late, until it is done or has failed.
pub fn play(level: Level, plan: &[Step], lateness: f32, seed: u64) -> Session<Foundry> {
    let (session, rng) = (Session::new(level), Rng::seed_from_u64(seed));
    let mut bot = Bot { session, rng, most_lateness: ticks(lateness), delayed: VecDeque::new(), steering: None };
    plan.iter().try_for_each(|&step| bot.take(step)).and_then(|()| bot.until(|_| false));
    bot.session
}

impl Bot {
    fn world(&self) -> &World {
        &self.session.state().world
    }

    fn press(&mut self, command: Command) {
        let due = self.session.tick() + u64::from(self.rng.random_range(0..=self.most_lateness));
        self.delayed.push_back((due, command));
    }

    fn steer(&mut self, way: Option<Side>) {
        if std::mem::replace(&mut self.steering, way) != way {
            self.press(Command::Move(way));
        }
    }

    /// None if the level ended, or patience ran out, first.
    fn until(&mut self, mut reached: impl FnMut(&mut Self) -> bool) -> Option<()> {
        for _ in 0..ticks(PATIENCE_SECONDS) {
            if self.session.state().outcome() != Outcome::Playing {
                break;
            }
            if reached(self) {
                return Some(());
            }
            let now = self.session.tick();
            let due = std::iter::from_fn(|| self.delayed.pop_front_if(|&mut (tick, _)| tick <= now));
            let inputs: Vec<_> = due.map(|(_, command)| Input::Command(command)).collect();
            self.session.step(&inputs);
        }
        None
    }

    /// Heads for a place, and returns whether he has got there.
    fn approach(&mut self, x: f32, within: f32) -> bool {
        let offset = x - self.world().man.feet.x;
        self.steer((offset.abs() > within).then(|| Side::of(offset)));
        self.steering.is_none()
    }

    fn take(&mut self, step: Step) -> Option<()> {
        match step {
            Step::Do(command) => {
                self.press(command);
                self.until(|bot| bot.delayed.is_empty())
            }
            Step::Wait(seconds) => {
                let end = self.session.tick() + u64::from(ticks(seconds));
                self.until(|bot| bot.session.tick() >= end)
            }
            Step::GoTo(x) => self.until(|bot| bot.approach(x, NEAR)),
            Step::MachinePast(x) => self.until(|bot| bot.world().machine.hull().centre().x > x),
            Step::MachineStill => {
                let mut still_ticks = 0;
                self.until(|bot| {
                    still_ticks = if bot.world().machine.hull().velocity.length() < 0.2 { still_ticks + 1 } else { 0 };
                    still_ticks > ticks(0.3)
                })
            }
            Step::Landed => self.until(|bot| bot.world().man.is_on_ground() || bot.world().man.is_seated()),
            Step::Board => {
                let deck = self.world().machine.hull().centre().x;
                self.until(|bot| bot.approach(deck, 0.6))?;
                self.take(Step::MachineStill)?;
                self.press(Command::Jump);
                self.until(|bot| bot.world().man.is_seated())
            }
        }
    }
}
