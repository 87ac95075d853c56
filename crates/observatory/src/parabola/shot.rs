use std::sync::Arc;

use serde::Serialize;

use super::{Comparison, Course, Frame, Method, Refusal, Throw, Verdict};

/// Keeps a time that is on a frame from being rounded into the one before.
const HAIR: f64 = 1e-6;

/// A throw that has been fired. All of its flight is known at once, and its clock uncovers it.
#[derive(Clone, Serialize)]
pub struct Shot {
    pub throw: Throw,
    pub clock: f64,
    #[serde(skip)]
    pub comparison: Arc<Comparison>,
    /// In a challenge: how it will do, and when that is known.
    pub judged: Option<(Verdict, f64)>,
}

impl Shot {
    pub(super) fn new(throw: Throw, course: Option<Course>) -> Result<Self, Refusal> {
        let comparison = Arc::new(Comparison::of(&throw)?);
        Ok(Self { throw, clock: 0.0, judged: course.map(|course| course.judge(&comparison)), comparison })
    }

    /// When a method's ball stops.
    pub fn lands_at(&self, method: Method) -> f64 {
        let seconds = self.comparison.flight(method).seconds();
        self.judged.map_or(seconds, |(_, ends)| ends.min(seconds))
    }

    /// When they all have.
    pub fn seconds(&self) -> f64 {
        Method::ALL.into_iter().map(|method| self.lands_at(method)).fold(0.0, f64::max)
    }

    pub fn is_over(&self) -> bool {
        self.clock >= self.seconds()
    }

    pub fn ball(&self, method: Method, time: f64) -> Frame {
        self.comparison.ball(method, time.min(self.lands_at(method)))
    }

    /// The last frame that the clock has reached.
    pub fn frame(&self) -> usize {
        (self.clock / self.throw.step + HAIR) as usize
    }

    /// Where the clock would stand this many frames on, or back.
    pub(super) fn frames_on(&self, by: i32) -> f64 {
        let reached = self.clock / self.throw.step;
        let from = if by < 0 { (reached - HAIR).ceil() } else { self.frame() as f64 };
        (from + f64::from(by)) * self.throw.step
    }
}
