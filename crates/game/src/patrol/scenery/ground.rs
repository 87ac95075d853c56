//! Paving and lawns.

use patrol::{
    Vector, heading,
    yard::{Layout, Plot},
};
use rand::RngExt;

use super::Set;
use crate::{patrol::snapshot::raised, prelude::*};

const PAVING: Paint = Paint::hex(0x686C80);
const GRASS: Paint = Paint::hex(0x47806A);
const FLOWER: Paint = Paint::hex(0xB8C8F0).glowing(0.7);
const FLAG: Vector = Vector::new(1.5, 0.95);
const JOINT: f32 = 0.04;
const FLAGS_TO_A_JOINT: u32 = 2;
/// Flags overlap by this, so that no pinhole opens where three meet.
const OVERLAP: f32 = 0.002;
const TURF: f32 = 1.5;
const LAWN_HEIGHT: f32 = 0.02;
const TUFTS_PER_SQUARE_METRE: f32 = 0.9;

pub fn lay(layout: &Layout, set: &mut Set) {
    layout.lawns.iter().for_each(|&lawn| sow(lawn, set));
    let (bounds, flags) = (layout.bounds(), (layout.size / FLAG).ceil().as_uvec2());
    for (column, row) in (0..flags.y).flat_map(|row| (0..=flags.x).map(move |column| (column, row))) {
        let corner = Vector::new(column as f32 - (row % 2) as f32 / 2.0, row as f32) * FLAG;
        let flag = Plot(bounds.nearest(corner), bounds.nearest(corner + FLAG));
        if column % FLAGS_TO_A_JOINT == 0 {
            let (from, length) = (Vector::new(column as f32, row as f32) * FLAG, FLAGS_TO_A_JOINT as f32 * FLAG.x);
            let joint = Plot(bounds.nearest(from), bounds.nearest(from + Vector::new(length, JOINT)));
            set.model.face(joint.corners().map(|corner| raised(corner, LAWN_HEIGHT / 2.0)), PAVING.shaded(0.74));
        }
        let turfed = |lawn: Plot| lawn.contains(flag.0) && lawn.contains(flag.1);
        if layout.lawns.iter().any(|lawn| turfed(lawn.grown(-0.1))) {
            continue;
        }
        // Each is lighter toward the moon, which shows the short joints without a triangle more.
        let (paint, corners) = (set.varied(PAVING, 0.06), flag.grown(OVERLAP).corners());
        let lit = |corner: usize, brightness: f32| (raised(corners[corner], 0.0), paint.shaded(brightness));
        set.model.blended_face(&[lit(0, 1.04), lit(1, 0.92), lit(2, 0.95), lit(3, 1.05)]);
    }
}

fn sow(lawn: Plot, set: &mut Set) {
    let turves = (lawn.size() / TURF).ceil();
    for (column, row) in (0..turves.y as u32).flat_map(|row| (0..turves.x as u32).map(move |column| (column, row))) {
        let corner = |x: u32, y: u32| lawn.0 + lawn.size() * Vector::new(x as f32, y as f32) / turves;
        let [a, b, c, d] =
            Plot(corner(column, row), corner(column + 1, row + 1)).corners().map(|point| raised(point, LAWN_HEIGHT));
        for half in [[a, b, c], [a, c, d]] {
            let paint = set.varied(GRASS, 0.025);
            set.model.face(half, paint);
        }
    }
    for _ in 0..(lawn.size().element_product() * TUFTS_PER_SQUARE_METRE) as u32 {
        let at = lawn.grown(-0.2).random_point(&mut set.rng);
        if set.rng.random_ratio(1, 4) {
            set.model.face(Plot::around(at, 0.05).corners().map(|corner| raised(corner, 0.12)), FLOWER);
            continue;
        }
        let (root, paint) = (raised(at, LAWN_HEIGHT), set.varied(Paint::hex(0x4C9484).glowing(0.6), 0.15));
        for lean in [-0.12, 0.1] {
            set.model.face([root - Vec3::X * 0.035, root + Vec3::X * 0.035, root + vec3(lean, 0.26, 0.0)], paint);
        }
    }
    let stones = (lawn.size().x / 1.1) as u32;
    for stone in 1..stones {
        let at = Vector::new(
            lawn.0.x + 1.1 * stone as f32,
            lawn.centre().y + lawn.size().y * 0.14 * (stone as f32 * 0.8).sin(),
        );
        let rim: [f32; 6] = std::array::from_fn(|corner| stone as f32 + corner as f32 * 1.047);
        set.model.face(rim.map(|angle| raised(at + heading::direction(angle) * 0.34, 0.035)), PAVING.shaded(1.15));
    }
}
