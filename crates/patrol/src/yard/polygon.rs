//! Random convex polygons for guards to walk.

use std::f32::consts::TAU;

use glamx::Vec2;
use rand::RngExt;
use sim::Rng;

use super::{Plot, Walls, size};
use crate::heading;

/// A route keeps this far from everything solid.
const ELBOW_ROOM: f32 = size::BODY + 0.35;
const SHORTEST_SIDE: f32 = 3.0;
const LARGEST_RADIUS: f32 = 12.0;
/// The sine of the slightest turn, and of the sharpest, that still reads as a corner.
const CLEAR_TURN: f32 = 0.35;
/// Of each kind of polygon.
const TRIES: u32 = 150;
/// Corners lie on a grid this fine, on which offsets add up exactly and a lap ends where it began.
const GRID: f32 = 0.25;

pub fn sides(corners: &[Vec2]) -> impl Iterator<Item = (Vec2, Vec2)> {
    corners.iter().copied().zip(corners.iter().copied().cycle().skip(1))
}

/// One that is clear of the walls: in `beat` if it can be, and otherwise anywhere in `zone`.
pub fn fitting(beat: Plot, zone: Plot, walls: &Walls, rng: &mut Rng) -> Vec<Vec2> {
    let count = rng.random_range(3..=5);
    let attempt = |tried: u32| {
        let plot = if tried < 2 * TRIES { beat } else { zone }.grown(-GRID);
        let corners = match tried / TRIES % 2 {
            0 => on_ellipse(plot, count, 1.0 - 0.5 * (tried % TRIES) as f32 / TRIES as f32, rng),
            _ => skirting(plot, count == 5, rng),
        };
        let corners: Vec<Vec2> = corners.into_iter().map(|corner| (corner / GRID).round() * GRID).collect();
        (is_shapely(&corners) && sides(&corners).all(|(a, b)| walls.is_clear(a, b, ELBOW_ROOM))).then_some(corners)
    };
    // No court is furnished right up to its zone's edge, so that lane is always clear.
    (0..4 * TRIES).find_map(attempt).unwrap_or_else(|| zone.grown(-GRID).corners().to_vec())
}

/// Whether it turns clearly left at every corner, and no side is too short.
fn is_shapely(corners: &[Vec2]) -> bool {
    let offsets: Vec<Vec2> = sides(corners).map(|(from, to)| to - from).collect();
    sides(&offsets).all(|(a, b)| a.length() >= SHORTEST_SIDE && a.perp_dot(b) > CLEAR_TURN * a.length() * b.length())
}

fn on_ellipse(plot: Plot, count: u32, scale: f32, rng: &mut Rng) -> Vec<Vec2> {
    let largest = (plot.size() / 2.0).min(Vec2::splat(LARGEST_RADIUS)) * scale;
    let radii = Plot(largest * 0.55, largest).random_point(rng);
    let centre = Plot(plot.0 + radii, plot.1 - radii).random_point(rng);
    let phase = rng.random_range(0.0..TAU);
    let angles = (0..count).map(|index| phase + TAU * (index as f32 + rng.random_range(-0.2..0.2)) / count as f32);
    angles.map(|angle| centre + radii * heading::direction(angle)).collect()
}

/// Round whatever stands in the middle of the plot, perhaps cutting one corner.
fn skirting(plot: Plot, cuts_a_corner: bool, rng: &mut Rng) -> Vec<Vec2> {
    let inward = Plot(Vec2::ZERO, Vec2::splat(0.5));
    let mut corners =
        plot.corners().map(|corner| corner + (plot.centre() - corner) * inward.random_point(rng)).to_vec();
    corners.rotate_left(rng.random_range(0..4u32) as usize);
    if cuts_a_corner {
        corners.push(corners[0].move_towards(corners[3], SHORTEST_SIDE));
        corners[0] = corners[0].move_towards(corners[1], SHORTEST_SIDE);
    }
    corners
}
