//! A puzzle searched through: every safe position, and how far it is from each end.

use std::collections::BTreeMap;

use pathfinding::prelude::dijkstra_all;
use serde::{Deserialize, Serialize};

use crate::{Party, Position, Puzzle, PuzzleError};

/// How much longer a puzzle would feel if every crossing on offer lost.
const TRAP_WEIGHT: f32 = 4.0;
const SPARE_CROSSINGS_FOR_TWO_STARS: u32 = 4;
const SECONDS_FOR_A_CROSSING: u32 = 4;
const SECONDS_FOR_A_SEAT: u32 = 2;
const LEAST_SECONDS: u32 = 90;

/// Only a puzzle that can be won has one.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(into = "Puzzle", try_from = "Puzzle")]
pub struct Chart {
    puzzle: Puzzle,
    pub(crate) from_start: BTreeMap<Position, u32>,
    to_goal: BTreeMap<Position, u32>,
}

fn safe_steps(puzzle: Puzzle, from: Position) -> impl Iterator<Item = Position> {
    puzzle.loads(from).map(move |load| from.after(load)).filter(move |&to| puzzle.overrun(to).is_none())
}

impl Chart {
    pub fn of(puzzle: Puzzle) -> Result<Self, PuzzleError> {
        if puzzle.overrun(Position::START).is_some() {
            return Err(PuzzleError::AlreadyLost);
        }
        let distances = |origin: Position, end: Option<Position>| -> BTreeMap<Position, u32> {
            let steps =
                |&from: &Position| safe_steps(puzzle, from).filter(move |_| Some(from) != end).map(|to| (to, 1));
            dijkstra_all(&origin, steps).into_iter().map(|(to, (_, far))| (to, far)).chain([(origin, 0)]).collect()
        };
        // Any crossing can be rowed back, so the way from the goal is also the way to it.
        let to_goal = distances(puzzle.goal(), None);
        if !to_goal.contains_key(&Position::START) {
            return Err(PuzzleError::Impossible);
        }
        Ok(Self { puzzle, from_start: distances(Position::START, Some(puzzle.goal())), to_goal })
    }

    pub fn puzzle(&self) -> Puzzle {
        self.puzzle
    }

    /// The fewest crossings that win.
    pub fn par(&self) -> u32 {
        self.to_goal[&Position::START]
    }

    /// None from a position that is lost.
    pub fn crossings_left(&self, from: Position) -> Option<u32> {
        self.to_goal.get(&from).copied()
    }

    /// Where one crossing leads without losing.
    pub fn neighbours(&self, from: Position) -> impl Iterator<Item = Position> + use<> {
        safe_steps(self.puzzle, from)
    }

    /// The loads that begin a shortest way from here.
    pub fn best_loads(&self, from: Position) -> impl Iterator<Item = Party> {
        let nearer = self.crossings_left(from).and_then(|left| left.checked_sub(1));
        self.puzzle.loads(from).filter(move |&load| nearer.is_some() && self.crossings_left(from.after(load)) == nearer)
    }

    /// A shortest way from here: each load, and where it leads.
    pub fn way(&self, from: Position) -> impl Iterator<Item = (Party, Position)> {
        let step = |from: Position| self.best_loads(from).next().map(|load| (load, from.after(load)));
        std::iter::successors(step(from), move |&(_, from)| step(from))
    }

    /// Of all the crossings on offer along the shortest ways, the share that lose.
    pub fn trap_share(&self) -> f32 {
        let on_a_way = |&(at, far): &(&Position, &u32)| *far < self.par() && far + self.to_goal[at] == self.par();
        let (offered, safe) = self.from_start.iter().filter(on_a_way).fold((0, 0), |(offered, safe), (&at, _)| {
            (offered + self.puzzle.loads(at).count(), safe + self.neighbours(at).count())
        });
        1.0 - safe as f32 / offered as f32
    }

    pub fn difficulty(&self) -> f32 {
        self.par() as f32 * (1.0 + TRAP_WEIGHT * self.trap_share())
    }

    /// What a win in this many crossings earns, from 1 to 3.
    pub fn stars(&self, crossings: u32) -> u8 {
        1 + u8::from(crossings <= self.par()) + u8::from(crossings <= self.par() + SPARE_CROSSINGS_FOR_TWO_STARS)
    }

    pub fn time_limit_seconds(&self) -> u32 {
        let each = SECONDS_FOR_A_CROSSING + SECONDS_FOR_A_SEAT * u32::from(self.puzzle.seats());
        (self.par() * each).next_multiple_of(10).max(LEAST_SECONDS)
    }
}

impl From<Chart> for Puzzle {
    fn from(chart: Chart) -> Self {
        chart.puzzle
    }
}

impl TryFrom<Puzzle> for Chart {
    type Error = PuzzleError;

    fn try_from(puzzle: Puzzle) -> Result<Self, PuzzleError> {
        Self::of(puzzle)
    }
}
