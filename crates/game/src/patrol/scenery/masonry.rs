//! Walls, pillars, lanterns, fountains and crates. Only the north and west walls, which are behind
//! everything, stand taller than the player, so nothing hides him from the camera.

use patrol::{
    Vector,
    yard::{Layout, Plot, size},
};
use rand::RngExt;

use super::{Set, greenery};
use crate::{
    patrol::{loot::GATE_HALF_WIDTH, snapshot::raised},
    prelude::*,
};

const STONE: Paint = Paint::hex(0xB2AEB8);
const COPING: Paint = Paint::hex(0xD4D0D4);
const WATER: Paint = Paint::hex(0x3F94C4).glowing(0.6);
const PLANK: Paint = Paint::hex(0xE09A5C).glowing(0.18);
const COURSE: f32 = 0.45;
const BLOCK_LENGTH: f32 = 1.2;
/// In courses.
const BACK_WALL: u32 = 4;
const INNER_WALL: u32 = 2;
const FRONT_WALL: u32 = 1;
/// No two lanterns are closer, in metres.
const LANTERN_SPACING: f32 = 12.0;

/// A box with bevelled top edges, less its bottom and its north side, which are never seen.
pub fn slab(plot: Plot, [bottom, top]: [f32; 2], bevel: f32, paint: Paint) -> Model {
    let ring = |plot: Plot, height| plot.corners().map(|corner| raised(corner, height));
    let (foot, shoulder, crown) = (ring(plot, bottom), ring(plot, top - bevel), ring(plot.grown(-bevel), top));
    let mut model = Model::default();
    model.face(crown, paint);
    for (side, next) in [(0, 1), (1, 2), (2, 3), (3, 0)] {
        model.face([shoulder[side], shoulder[next], crown[next], crown[side]], paint);
        if side != 2 {
            model.face([foot[side], foot[next], shoulder[next], shoulder[side]], paint);
        }
    }
    model
}

/// A long plot cut into pieces of about this length.
pub fn pieces(plot: Plot, length: f32) -> impl Iterator<Item = Plot> {
    let along = if plot.size().x > plot.size().y { Vector::X } else { Vector::Y };
    let count = (plot.size().dot(along) / length).round().max(1.0);
    let stride = plot.size() * along / count;
    (0..count as u32)
        .map(move |index| Plot(plot.0 + stride * index as f32, plot.1 - stride * (count - 1.0 - index as f32)))
}

pub fn build(layout: &Layout, set: &mut Set) {
    let [south, east, north, west] = layout.boundary();
    let posts =
        [-1.0, 1.0].map(|side| Vector::new(layout.gate + side * (GATE_HALF_WIDTH + size::PILLAR), layout.size.y));
    for (line, courses) in [(south, FRONT_WALL), (east, FRONT_WALL), (west, BACK_WALL)] {
        wall(line, courses, set);
    }
    wall(Plot(north.0, posts[0]), BACK_WALL, set);
    wall(Plot(posts[1], north.1), BACK_WALL, set);
    posts.into_iter().for_each(|post| pillar(post, 2.7, true, set));
    for (corner, height) in layout.bounds().corners().into_iter().zip([2.3, 0.9, 2.3, 2.3]) {
        pillar(corner, height, false, set);
    }
    layout.walls.iter().for_each(|&line| wall(line, INNER_WALL, set));
    for at in layout.pillars() {
        let lit = set.lamps.iter().all(|lamp| lamp.distance(raised(at, lamp.y)) > LANTERN_SPACING);
        pillar(at, 1.25, lit, set);
    }
    layout.fountains.iter().for_each(|&at| fountain(at, set));
    layout.crates.iter().for_each(|&at| packing_case(at, set));
}

fn wall(line: Plot, courses: u32, set: &mut Set) {
    let (plot, height) = (line.grown(size::WALL), courses as f32 * COURSE);
    // The side toward the camera.
    let (side, outward) = if line.size().x > line.size().y { (0, Vector::NEG_Y) } else { (1, Vector::X) };
    for piece in pieces(plot, BLOCK_LENGTH) {
        let [from, to] = [side, side + 1].map(|corner| piece.corners()[corner] - outward * 0.05);
        for course in 0..courses {
            let (bottom, paint) = (course as f32 * COURSE, set.varied(STONE, 0.09));
            let (low, high) = (paint.shaded(0.84), paint.shaded(1.1));
            let top = bottom + COURSE;
            let corners =
                [(from, bottom, low), (to, bottom, low.shaded(0.92)), (to, top, high.shaded(0.92)), (from, top, high)];
            set.model.blended_face(&corners.map(|(point, height, paint)| (raised(point, height), paint)));
        }
        let paint = set.varied(COPING, 0.06);
        set.model += slab(piece, [height, height + 0.17], 0.05, paint);
        if set.rng.random_ratio(1, 5) {
            greenery::ivy(from, to, height, set);
        }
    }
    set.shade(plot, height + 0.17);
}

fn pillar(at: Vector, height: f32, lit: bool, set: &mut Set) {
    let (plot, paint) = (Plot::around(at, size::PILLAR), set.varied(STONE, 0.05));
    set.model += slab(plot, [0.0, height], 0.0, paint) + slab(plot.grown(0.1), [height, height + 0.16], 0.04, COPING);
    set.shade(plot, height + 0.3);
    if !lit {
        return set.stand(Model::lathe(&[(0.56, 0.0), (0.0, 0.36)], 4, Paint::hex(0xA8A8BC)), at, height + 0.16);
    }
    let lantern = Model::lathe(&[(0.2, 0.0), (0.12, 0.1)], 4, paint::IRON)
        + Model::lathe(&[(0.17, 0.08), (0.25, 0.5)], 4, Paint::hex(0xFFDC90).unlit())
        + Model::lathe(&[(0.18, 0.5), (0.0, 0.66)], 4, paint::DARK_BRASS);
    set.stand(lantern, at, height + 0.16);
    set.lamps.push(raised(at, height + 0.42));
}

fn fountain(at: Vector, set: &mut Set) {
    let rim = size::FOUNTAIN * 1.03;
    let basin = Model::lathe(&[(rim, 0.0), (rim, 0.4), (rim - 0.07, 0.46)], 8, STONE.shaded(1.05))
        + Model::lathe(&[(rim - 0.3, 0.46), (rim - 0.3, 0.48)], 8, WATER);
    let bowl = Model::lathe(&[(0.42, 0.48), (0.18, 0.68), (0.18, 1.0), (0.7, 1.25)], 8, COPING)
        + Model::lathe(&[(0.58, 1.25), (0.58, 1.27)], 8, WATER.shaded(1.35))
        + Model::lathe(&[(0.07, 1.27), (0.07, 1.6)], 5, paint::DARK_BRASS);
    let gear = Model::extrusion(outline::gear(0.42, 8), 0.12, 0.0, paint::BRASS.glowing(0.42))
        + Model::boss(0.14, 0.09, 8, paint::IRON);
    set.stand(basin + bowl + gear.at(0.0, 1.88, 0.0), at, 0.0);
    set.shade_cone(at, size::FOUNTAIN, 2.0);
}

fn packing_case(at: Vector, set: &mut Set) {
    let (plot, side) = (Plot::around(at, size::CRATE), 2.0 * size::CRATE);
    let (paint, height) = (set.varied(PLANK, 0.12), side * set.rng.random_range(0.85..1.1));
    set.model += slab(plot.grown(-0.02), [0.0, height], 0.05, paint.shaded(0.62));
    let edge = size::CRATE - 0.1;
    let battens = [(-edge, -edge), (edge, -edge), (edge, edge), (-edge, edge), (-edge, -edge), (edge, edge)];
    let frame = Model::stroke(battens, 0.13, paint).at(0.0, 0.0, size::CRATE);
    let faces =
        [Vec3::Z, Vec3::X, Vec3::Y].map(|toward| frame.clone().turned(Quat::from_rotation_arc(Vec3::Z, toward)));
    let frames: Model = faces.into_iter().sum();
    set.stand(frames.scaled(vec3(1.0, (height + 0.03) / side, 1.0)), at, height / 2.0);
    set.shade(plot, height);
}
