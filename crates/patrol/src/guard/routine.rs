//! Routines: small actions in a sequence, and after it perhaps a loop.

use glamx::Vec2;
use serde::Serialize;
use sim::Timer;

use super::body::{Body, Progress};
use crate::{heading, yard::Yard};

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub enum Action {
    /// By whatever way there is.
    GoTo(Vec2),
    /// Straight, to this offset from where he stands when it begins.
    WalkBy(Vec2),
    WalkTo(Vec2),
    /// By this angle from the way that he faces when it begins.
    TurnBy(f32),
    TurnTo(f32),
    Wait(Timer),
}

#[derive(Clone, Debug, Serialize)]
pub struct Routine {
    /// A copy of the action at `index`, which is used up as it is performed.
    current: Action,
    index: usize,
    actions: Vec<Action>,
    loop_start: usize,
}

impl Action {
    pub fn wait(seconds: f32) -> Self {
        Self::Wait(Timer::seconds(seconds))
    }

    fn begun(self, body: &Body) -> Self {
        match self {
            Self::WalkBy(offset) => Self::WalkTo(body.at + offset),
            Self::TurnBy(angle) => Self::TurnTo(heading::turn(0.0, body.heading + angle)),
            absolute => absolute,
        }
    }
}

impl Routine {
    pub fn sequence(actions: impl IntoIterator<Item = Action>) -> Self {
        let actions: Vec<Action> = actions.into_iter().collect();
        Self { current: actions[0], index: 0, loop_start: actions.len(), actions }
    }

    pub fn then_loop(mut self, actions: impl IntoIterator<Item = Action>) -> Self {
        self.actions.extend(actions);
        self
    }

    pub fn current(&self) -> Action {
        self.current
    }

    pub fn is_finished(&self) -> bool {
        self.index == self.actions.len()
    }

    /// One tick of the current action, and how that action is getting on.
    pub fn perform(&mut self, body: &mut Body, speed: f32, turn_rate: f32, yard: &Yard) -> Progress {
        self.current = self.current.begun(body);
        let progress = match &mut self.current {
            Action::GoTo(goal) => body.travel_to(*goal, speed, yard),
            Action::WalkTo(goal) => body.march_to(*goal, speed, &yard.walls),
            Action::TurnTo(heading) => body.turn_to(*heading, turn_rate),
            Action::Wait(timer) => {
                timer.tick();
                if timer.is_running() { Progress::Underway } else { Progress::Done }
            }
            Action::WalkBy(_) | Action::TurnBy(_) => unreachable!("beginning it made it absolute"),
        };
        if progress == Progress::Done {
            self.index = if self.index + 1 < self.actions.len() { self.index + 1 } else { self.loop_start };
            self.current = *self.actions.get(self.index).unwrap_or(&self.current);
        }
        progress
    }
}
