//! Flat outlines to extrude. All are centred on the origin and run anticlockwise.

use std::f32::consts::TAU;

use bevy::prelude::*;

pub fn polygon(radius: f32, sides: usize) -> Vec<Vec2> {
    (0..sides).map(|side| Vec2::from_angle(TAU * (side as f32 + 0.5) / sides as f32) * radius).collect()
}

/// A rectangle with its corners cut off by `cut`.
pub fn chamfered(width: f32, height: f32, cut: f32) -> Vec<Vec2> {
    let (x, y) = (width / 2.0, height / 2.0);
    let right = [vec2(x - cut, -y), vec2(x, cut - y), vec2(x, y - cut), vec2(x - cut, y)];
    let mut corners: Vec<Vec2> = right.into_iter().chain(right.map(|corner| -corner)).collect();
    corners.dedup();
    corners
}

/// `radius` is to the tips of the teeth.
pub fn gear(radius: f32, teeth: usize) -> Vec<Vec2> {
    let pitch = TAU / teeth as f32;
    let root = radius * (1.0 - 0.38 * pitch);
    let tooth = [(-0.3, root), (-0.16, radius), (0.16, radius), (0.3, root)];
    (0..teeth)
        .flat_map(|index| tooth.map(|(along, out)| Vec2::from_angle((index as f32 + along) * pitch) * out))
        .collect()
}
