//! A guard's legs: turning, marching in a straight line, and finding a way.

use glamx::Vec2;
use serde::Serialize;
use sim::{TICK_SECONDS, Timer};

use crate::{
    heading,
    yard::{Walls, Yard, size::BODY},
};

/// How far round him he checks for walls. Further makes each check dearer and the next one later.
const LOOK_ROUND: f32 = 5.0;
/// Off his round he swings to face the way that he goes at this rate, in radians a second.
const SWERVE_RATE: f32 = 9.0;
const REPLAN_SECONDS: f32 = 0.25;
/// He passes a turning point when he is this near it, in metres.
const NEAR_ENOUGH: f32 = 0.2;
/// How hard he steers round a colleague. Below 1, so that two can never hold each other up.
const SIDESTEP: f32 = 0.9;

#[derive(Clone, Copy, PartialEq)]
pub enum Progress {
    Underway,
    Done,
    Bumped,
}

#[derive(Clone, Debug, Default, Serialize)]
pub struct Body {
    pub at: Vec2,
    pub heading: f32,
    /// Where the nearest other guard is, if he is close enough to matter.
    pub(super) neighbour: Option<Vec2>,
    /// How far he can go in any direction without asking about walls again.
    room: f32,
    way: Option<Box<Way>>,
}

#[derive(Clone, Debug, Serialize)]
struct Way {
    goal: Vec2,
    /// The next is last.
    turns: Vec<Vec2>,
    fresh: Timer,
    stalled: bool,
}

impl Body {
    pub(super) fn new(at: Vec2, heading: f32) -> Self {
        Self { at, heading, ..Self::default() }
    }

    /// The short way, ending exactly on the heading.
    pub(super) fn turn_to(&mut self, wanted: f32, rate: f32) -> Progress {
        let (left, most) = (heading::turn(self.heading, wanted), rate * TICK_SECONDS);
        if left.abs() <= most {
            self.heading = wanted;
            return Progress::Done;
        }
        self.heading = heading::turn(0.0, self.heading + most.copysign(left));
        Progress::Underway
    }

    pub(super) fn face(&mut self, point: Vec2) {
        self.turn_to(heading::of(point - self.at), SWERVE_RATE);
    }

    /// Whether a step of this length is sure to meet no wall.
    fn spend_room(&mut self, length: f32, walls: &Walls) -> bool {
        if self.room < length {
            self.room = walls.clearance(self.at, LOOK_ROUND) - BODY;
        }
        self.room -= length;
        self.room >= 0.0
    }

    /// Straight ahead, stopping short of whatever is in the way.
    pub(super) fn march_to(&mut self, goal: Vec2, speed: f32, walls: &Walls) -> Progress {
        let step = speed * TICK_SECONDS;
        let next = self.at.move_towards(goal, step);
        let meets = |other: Vec2| next.distance(other) < self.at.distance(other).min(2.0 * BODY);
        if self.neighbour.is_some_and(meets) || !(self.spend_room(step, walls) || walls.fits(next)) {
            return Progress::Bumped;
        }
        self.at = next;
        if next == goal { Progress::Done } else { Progress::Underway }
    }

    pub(super) fn forget_way(&mut self) {
        self.way = None;
    }

    /// Round obstacles and colleagues, to a goal that may be moving.
    pub(super) fn travel_to(&mut self, goal: Vec2, speed: f32, yard: &Yard) -> Progress {
        let (from, step) = (self.at, speed * TICK_SECONDS);
        if from.distance(goal) <= step {
            self.at = if yard.walls.fits(goal) { goal } else { from };
            (self.way, self.room) = (None, 0.0);
            return Progress::Done;
        }
        let usable = |way: &Way| way.fresh.is_running() || (way.goal == goal && !way.stalled);
        let mut way = self.way.take().filter(|way| usable(way)).unwrap_or_else(|| {
            let turns = yard.way(from, goal).unwrap_or_default();
            Box::new(Way { goal, turns, fresh: Timer::seconds(REPLAN_SECONDS), stalled: false })
        });
        way.fresh.tick();
        way.turns.pop_if(|turn| turn.distance(from) < NEAR_ENOUGH);
        let aim = *way.turns.last().unwrap_or(&goal);
        self.face(aim);
        let stride = self.steer(aim) * step;
        self.at = if self.spend_room(step, &yard.walls) { from + stride } else { yard.walls.slide(from, stride) };
        way.stalled = self.at.distance(from) < step / 2.0;
        self.way = Some(way);
        Progress::Underway
    }

    fn steer(&self, aim: Vec2) -> Vec2 {
        let ahead = (aim - self.at).normalize_or_zero();
        let Some(other) = self.neighbour else { return ahead };
        let away = (self.at - other).normalize_or(ahead.perp());
        let aside = if away.dot(ahead) < 0.0 { ahead.perp() * ahead.perp_dot(away).signum() } else { Vec2::ZERO };
        (ahead + (away + aside).normalize_or_zero() * SIDESTEP).normalize_or(ahead)
    }
}
