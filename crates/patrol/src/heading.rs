//! Headings: radians anticlockwise from east, by functions that give the same bits everywhere.

use std::f32::consts::{PI, TAU};

use glamx::Vec2;

pub fn of(direction: Vec2) -> f32 {
    libm::atan2f(direction.y, direction.x)
}

pub fn direction(heading: f32) -> Vec2 {
    let (sin, cos) = libm::sincosf(heading);
    Vec2::new(cos, sin)
}

/// The turn from one heading to another the short way, anticlockwise being positive.
pub fn turn(from: f32, to: f32) -> f32 {
    let turn = to - from;
    if turn.abs() <= PI { turn } else { libm::remainderf(turn, TAU) }
}
