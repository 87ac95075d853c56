//! How each campaign level is meant to be won.

use super::Step::{self, *};
use crate::{
    Command::{Jump, Move, Order, Use},
    Order::{Follow, Jump as Leap, Stay, Walk},
    Side::Right,
};

pub fn plan(level: &str) -> Option<&'static [Step]> {
    match level {
        "first-steps" => Some(FIRST_STEPS),
        _ => None,
    }
}

const FIRST_STEPS: &[Step] = &[
    Do(Order(Follow)),
    GoTo(34.0),
    Do(Jump),
    GoTo(46.0),
    MachineStill,
    Do(Order(Stay)),
    Board,
    // Over the slag heap and the gap, until the gate stops it.
    Do(Move(Some(Right))),
    Do(Order(Walk)),
    Do(Move(None)),
    MachinePast(95.0),
    Do(Order(Leap)),
    MachinePast(128.0),
    MachineStill,
    // Thrown to the ledge.
    Do(Order(Stay)),
    Wait(0.8),
    Do(Order(Leap)),
    Wait(0.8),
    GoTo(128.5),
    Landed,
    Do(Use),
    Do(Order(Follow)),
    GoTo(177.0),
];
