//! A player that follows a plan of goals. Its recorded runs are the campaign's solutions, so
//! retuning the physics means regenerating them rather than rewriting them.

mod plans;
mod steps;

use std::collections::VecDeque;

use rand::{RngExt, SeedableRng};
use sim::{Input, Mode, Outcome, Rng, Session, ticks};

pub use self::{plans::plan, steps::Step};
use crate::{Command, Foundry, Level, Side, World};

/// A goal that takes longer than this has failed.
const PATIENCE_SECONDS: f32 = 40.0;

struct Bot {
    session: Session<Foundry>,
    rng: Rng,
    most_lateness: u32,
    /// Commands decided on, each with the tick at which the fingers get to it.
    delayed: VecDeque<(u64, Command)>,
    steering: Option<Side>,
}

pub struct Attempt {
    pub session: Session<Foundry>,
    /// The index of the step that it was on when it ended.
    pub step: usize,
}

impl Attempt {
    pub fn is_won(&self) -> bool {
        self.session.state().outcome() == Outcome::Won
    }
}

/// Plays a plan, with each action up to `lateness` seconds late, until it is done or has failed.
pub fn play(level: Level, plan: &[Step], lateness: f32, seed: u64) -> Attempt {
    let (session, rng) = (Session::new(level), Rng::seed_from_u64(seed));
    let mut bot = Bot { session, rng, most_lateness: ticks(lateness), delayed: VecDeque::new(), steering: None };
    let failed = plan.iter().position(|&step| bot.take(step).is_none());
    if failed.is_none() {
        bot.until(|_| false);
    }
    Attempt { session: bot.session, step: failed.unwrap_or(plan.len()) }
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
}
