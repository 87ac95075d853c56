//! The sky, the mountains, the sun, clouds and birds, in the valley's metres.

use std::f32::consts::{PI, TAU};

use rand::RngExt;
use sim::Rng;

use super::HAZE;
use crate::prelude::*;

const RADIUS: f32 = 170.0;
const SEGMENTS: usize = 48;
/// The sky's colour at each height.
const BANDS: [(f32, Paint); 6] = [
    (-13.0, HAZE),
    (-2.0, HAZE),
    (2.5, Paint::hex(0xFCE8C0)),
    (9.0, Paint::hex(0xF0E6C8)),
    (22.0, Paint::hex(0x9CCBD6)),
    (140.0, Paint::hex(0x6FB0CC)),
];
const SUN_BEARING: f32 = 0.1;

/// Takes what is drawn facing +z out to this bearing and distance, facing the ferry. A bearing
/// of 0 is straight ahead in the opening view.
fn hung(model: Model, bearing: f32, distance: f32) -> Model {
    model.at(0.0, 0.0, -distance).turned(Quat::from_rotation_y(bearing))
}

/// Nearest first, so that little is drawn twice.
pub fn build(rng: &mut Rng) -> Model {
    let near = range(105.0, 44, 7.5, [Paint::hex(0x8CB4B4), Paint::hex(0xB4CCBC)], rng);
    let far = range(135.0, 30, 19.0, [Paint::hex(0x9CB8C4), Paint::hex(0xD0D6CC)], rng);
    let disc = Paint::hex(0xFFFFF0);
    let sun = hung(Model::ring((0.0, disc), (4.6, disc), 28).at(0.0, 13.5, 0.0), SUN_BEARING, RADIUS - 6.0);
    let clouds: Model =
        (0..15).map(|index| hung(cloud(rng), 0.42 + index as f32 * 0.385, 150.0 + index as f32 * 0.3)).sum();
    (near + far + sun + clouds + dome()).repainted(|_, paint| paint.unlit())
}

fn dome() -> Model {
    let corner = |segment: usize, (height, paint): (f32, Paint)| {
        let bearing = TAU * segment as f32 / SEGMENTS as f32;
        let warmth = (1.0 - river::turned(0.0, bearing - SUN_BEARING, 1.0).abs() / 0.42).max(0.0);
        let paint = if (0.0..30.0).contains(&height) { paint.mixed(Paint::hex(0xFFE6B4), 0.7 * warmth) } else { paint };
        (Quat::from_rotation_y(bearing) * vec3(0.0, height, -RADIUS), paint)
    };
    let mut model = Model::default();
    for (segment, pair) in (0..SEGMENTS).flat_map(|segment| BANDS.windows(2).map(move |pair| (segment, pair))) {
        let (low, high, next) = (pair[0], pair[1], segment + 1);
        model.blended_face(&[corner(next, low), corner(segment, low), corner(segment, high), corner(next, high)]);
    }
    model
}

/// A ring of peaks, each with a shaded and a sunlit face, which dips where the river leaves.
fn range(distance: f32, peaks: usize, height: f32, [shaded, lit]: [Paint; 2], rng: &mut Rng) -> Model {
    const FOOT: f32 = -3.0;
    let mut peak = |index: usize| {
        let bearing = TAU * (index as f32 + rng.random_range(-0.25..0.25)) / peaks as f32;
        let rise = height * rng.random_range(0.75..1.2) * (0.22 + 2.3 * (bearing - 0.03).sin().abs()).min(1.0);
        let half_width = TAU * distance / peaks as f32 * rng.random_range(0.85..1.1);
        let foot = |x: f32| (vec3(x, FOOT, 0.0), HAZE);
        let (top, ridge) = (Vec3::Y * rise, foot(half_width * rng.random_range(-0.1..0.25)));
        let [left, right] = if bearing.cos() > 0.0 { [lit, shaded] } else { [shaded, lit] };
        let mut model = Model::default();
        model.blended_face(&[foot(-half_width), ridge, (top, left)]);
        model.blended_face(&[ridge, foot(half_width), (top, right)]);
        hung(model, bearing, distance + 3.0 * (index % 3) as f32)
    };
    (0..peaks).map(&mut peak).sum()
}

fn cloud(rng: &mut Rng) -> Model {
    let (width, height) = (rng.random_range(7.0..12.0), rng.random_range(13.0..19.0));
    let billows =
        [(-1.0, 0.0), (1.0, 0.0), (0.75, 0.13), (0.45, 0.15), (0.2, 0.3), (-0.15, 0.33), (-0.4, 0.17), (-0.72, 0.14)];
    let cloud = Model::sheet(billows, paint::WHITE).repainted(|at, top| Paint::hex(0xF6EAD4).mixed(top, at.y * 3.0));
    cloud.scaled(vec3(if rng.random() { width } else { -width }, width, 1.0)).at(0.0, height, 0.0)
}

/// Small flocks that circle the valley. `facing` turns each toward the camera.
pub fn birds(now: f32, facing: Quat) -> Model {
    let bird = |index: u8| {
        let (flock, rank) = (f32::from(index / 3), f32::from(index % 3));
        let beat = 0.22 + 0.2 * (now * 6.0 + rank * 2.0).sin();
        let wings =
            Model::sheet([(-0.55, beat), (0.0, -0.14), (0.55, beat), (0.0, 0.04)], Paint::hex(0x54747C).unlit());
        let at = vec3(1.3 * rank, 7.6 + 0.7 * (rank * 2.2).sin(), -48.0);
        wings.turned(facing).moved(Quat::from_rotation_y(flock * PI / 2.0 - 0.05 + now * 0.02) * at)
    };
    (0..12).map(bird).sum()
}
