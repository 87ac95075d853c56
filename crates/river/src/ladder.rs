//! The puzzles on offer, in order of [`crate::Chart::difficulty`].

use crate::Puzzle;

const GEARS_FOR_A_FIRST_STAR: u64 = 3;
const RUNGS_TO_A_RISE: usize = 2;

pub const RUNGS: [Puzzle; 14] = [
    Puzzle::known(2, 1, 2),
    Puzzle::known(2, 2, 2),
    Puzzle::known(3, 3, 3),
    Puzzle::known(3, 2, 2),
    Puzzle::known(5, 4, 3),
    Puzzle::known(4, 4, 3),
    Puzzle::CLASSIC,
    Puzzle::known(6, 6, 4),
    Puzzle::known(5, 5, 3),
    Puzzle::known(7, 7, 4),
    Puzzle::known(5, 4, 2),
    Puzzle::known(12, 12, 6),
    Puzzle::known(9, 9, 4),
    Puzzle::known(12, 12, 4),
];

/// Counted from 0.
pub fn rung(puzzle: Puzzle) -> Option<usize> {
    RUNGS.iter().position(|&rung| rung == puzzle)
}

/// A puzzle of the player's own making pays nothing, since many are trivial.
pub fn gears_for_a_star(puzzle: Puzzle) -> u64 {
    rung(puzzle).map_or(0, |rung| GEARS_FOR_A_FIRST_STAR + (rung / RUNGS_TO_A_RISE) as u64)
}
