//! A guard's round: the opening, the loop, and what a bump does to them.

use glamx::Vec2;
use serde::Serialize;

use super::{
    Scene,
    body::{Body, Progress},
    routine::{
        Action::{self, GoTo, TurnTo, WalkBy, WalkTo},
        Routine,
    },
};
use crate::{heading, yard::Post};

/// Both in metres.
const CLEAR_OF_A_SNAG: f32 = 0.75;
const APPROACH: f32 = 1.5;

#[derive(Clone, Debug, Serialize)]
pub struct Round {
    routine: Routine,
    /// The corner that he is at, or last left.
    corner: usize,
    /// How far his polygon now lies from where it was first anchored.
    shift: Vec2,
    /// Where he last anchored afresh, until he has got clear of it.
    snag: Option<Vec2>,
    /// His post's, kept here because it is needed in every tick.
    pace: f32,
}

/// From this corner all the way round.
fn lap(post: &Post, first: usize) -> impl Iterator<Item = Action> {
    (first..first + post.corners.len()).flat_map(|corner| {
        let side = post.side(corner);
        [TurnTo(heading::of(side)), WalkBy(side), Action::wait(post.linger)]
    })
}

impl Round {
    /// Where he comes on duty: on the last side, just short of his start.
    pub(super) fn approach(post: &Post) -> Vec2 {
        post.corners[0] - post.side(post.corners.len() - 1).clamp_length_max(APPROACH)
    }

    /// One who is at his start already backs off first, or two could block each other there for ever.
    pub(super) fn opening(at: Vec2, post: &Post) -> Self {
        let start = post.corners[0];
        let back_off = (at.distance(start) < CLEAR_OF_A_SNAG).then(|| GoTo(Self::approach(post)));
        let routine = Routine::sequence(back_off.into_iter().chain([GoTo(start)])).then_loop(lap(post, 0));
        Self { routine, corner: 0, shift: Vec2::ZERO, snag: None, pace: post.pace }
    }

    /// With the next corner where he stands, if the polygon then fits his zone; otherwise from the opening.
    pub(super) fn anchor_afresh(&mut self, at: Vec2, post: &Post) {
        let corner = (self.corner + 1) % post.corners.len();
        let shift = at - post.corners[corner];
        *self = if post.corners.iter().all(|&point| post.zone.contains(point + shift)) {
            let routine = Routine::sequence([Action::wait(0.0)]).then_loop(lap(post, corner));
            Self { routine, corner, shift, snag: Some(at), pace: self.pace }
        } else {
            Self::opening(at, post)
        };
    }

    pub fn is_opening(&self) -> bool {
        matches!(self.routine.current(), GoTo(_))
    }

    /// Whether he is going his way, rather than just finding it again after a bump or a search.
    pub(super) fn is_settled(&self) -> bool {
        self.snag.is_none() && !self.is_opening()
    }

    /// His polygon as now anchored.
    pub fn route<'a>(&self, post: &'a Post) -> impl Iterator<Item = Vec2> + use<'a> {
        let shift = self.shift;
        post.corners.iter().map(move |&corner| corner + shift)
    }

    /// Returns whether he has bumped into something.
    pub(super) fn walk(&mut self, body: &mut Body, post: &Post, scene: &Scene) -> bool {
        let marching = matches!(self.routine.current(), WalkBy(_) | WalkTo(_));
        let speed = self.pace * scene.vigilance.pace_factor;
        match self.routine.perform(body, speed, scene.vigilance.turn_rate, scene.yard) {
            // He never got clear, so it is no new bump, and that corner is no way out.
            Progress::Bumped if self.snag.is_some() => *self = Self::opening(body.at, post),
            Progress::Bumped => {
                self.anchor_afresh(body.at, post);
                return true;
            }
            Progress::Done if marching => self.corner = (self.corner + 1) % post.corners.len(),
            Progress::Done => {}
            Progress::Underway => self.snag = self.snag.filter(|snag| snag.distance(body.at) < CLEAR_OF_A_SNAG),
        }
        false
    }
}
