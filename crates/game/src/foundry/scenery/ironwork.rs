//! Flat silhouettes of industry, facing the camera.

use std::f32::consts::TAU;

use crate::prelude::*;

/// A lattice girder between two points.
pub fn truss(from: Vec2, to: Vec2, depth: f32, paint: Paint) -> Model {
    let across = (to - from).normalize_or_zero().perp() * depth / 2.0;
    let bays = (from.distance(to) / depth / 0.9).round().max(1.0) as usize;
    let zigzag =
        (0..=bays).map(|bay| from.lerp(to, bay as f32 / bays as f32) + if bay % 2 == 0 { across } else { -across });
    let chord = |side: Vec2| Model::stroke([from + side, to + side], depth * 0.18, paint);
    chord(across) + chord(-across) + Model::stroke(zigzag, depth * 0.11, paint)
}

/// A spoked cogwheel about the origin.
pub fn cogwheel(radius: f32, teeth: usize, paint: Paint) -> Model {
    let mut wheel = Model::ring((radius * 0.62, paint), (radius * 0.87, paint), 24)
        + Model::sheet(outline::polygon(radius * 0.2, 10), paint);
    let half = radius * TAU / teeth as f32 * 0.3;
    let tooth = Model::sheet(
        [(radius * 0.82, -half), (radius, -half * 0.55), (radius, half * 0.55), (radius * 0.82, half)],
        paint,
    );
    wheel += (0..teeth).map(|index| tooth.clone().rolled(TAU * index as f32 / teeth as f32)).sum();
    wheel
        + (0..6)
            .map(|spoke| {
                Model::tile(0.0, -radius * 0.06, radius * 0.7, radius * 0.12, paint).rolled(TAU * spoke as f32 / 6.0)
            })
            .sum()
}

/// Hangs down from the origin.
pub fn chain(length: f32, link: f32, paint: Paint) -> Model {
    let open = Model::ring((link * 0.2, paint), (link * 0.38, paint), 6).scaled(vec3(1.0, 1.7, 1.0));
    let edge_on = Model::tile(-link * 0.09, -link * 0.6, link * 0.18, link * 1.2, paint);
    (0..(length / link) as usize)
        .map(|index| if index % 2 == 0 { &open } else { &edge_on }.clone().at(0.0, -link * (index as f32 + 0.5), 0.0))
        .sum()
}

/// A crane's hook, hanging from the origin.
pub fn hook(size: f32, paint: Paint) -> Model {
    let curl = (0..9).map(|step| vec2(0.0, -1.1) + Vec2::from_angle(1.3 - 0.55 * step as f32) * 0.5);
    Model::stroke([Vec2::ZERO, vec2(0.0, -0.6)].into_iter().chain(curl).map(|point| point * size), size * 0.24, paint)
}

/// A chimney standing on the origin.
pub fn chimney(height: f32, width: f32, paint: Paint) -> Model {
    let band = |y: f32, thickness: f32| Model::tile(-width * 0.44, y, width * 0.88, thickness, paint);
    Model::sheet([(-width * 0.55, 0.0), (width * 0.55, 0.0), (width * 0.3, height), (-width * 0.3, height)], paint)
        + band(height - 0.08, 0.1)
        + band(height - 0.55, 0.06)
}

/// A blast furnace with its downpipe, standing on the origin.
pub fn furnace(height: f32, paint: Paint) -> Model {
    let side = [
        (0.72, 0.0),
        (0.72, height - 2.7),
        (0.54, height - 2.1),
        (0.54, height - 1.2),
        (0.2, height - 0.7),
        (0.1, height - 0.7),
        (0.1, height),
    ];
    Model::sheet(side.into_iter().chain(side.into_iter().rev().map(|(x, y)| (-x, y))), paint)
        + Model::tile(-0.68, height - 1.6, 1.36, 0.07, paint)
        + Model::stroke([(0.0, height - 0.3), (-0.95, height - 0.85), (-0.95, 0.0)], 0.15, paint)
}

/// A long thin cloud about the origin.
pub fn cloud(length: f32, paint: Paint) -> Model {
    Model::sheet(
        [(-0.5, 0.0), (-0.2, 0.1), (0.3, 0.065), (0.5, -0.02), (-0.1, -0.08)].map(|(x, y)| (x * length, y)),
        paint,
    )
}
