//! The sky and the far works. They ride with the camera, each sliding past at its own rate.
//!
//! They are drawn in *view metres*: as large as a metre of the play plane looks from the camera's
//! nearest, with the origin at the middle of the screen.

use foundry::level::Setting;
use rand::RngExt;

use super::{
    ironwork::{chimney, cloud, furnace, truss},
    settings::graded,
};
use crate::{foundry::camera::NEAR, prelude::*};

const SUN: Vec2 = vec2(2.9, 1.25);
/// A strip repeats after this, which is wider than the widest screen.
const PERIOD: f32 = 48.0;
/// Silhouettes stand on this line, below which they are solid.
const BASE: f32 = -2.4;
const FLOOR: f32 = -10.0;

const SKY: [(f32, Paint); 5] = [
    (-1.9, Paint::hex(0xFFD08A)),
    (0.1, Paint::hex(0xF09A62)),
    (2.3, Paint::hex(0xA65F6C)),
    (4.7, Paint::hex(0x3F3558)),
    (9.0, Paint::hex(0x26233F)),
];

#[derive(Component)]
pub struct Distant {
    depth: f32,
    /// View metres that it slides for each metre that the camera moves.
    parallax: f32,
}

/// A sheet over the whole view, finely divided near the middle, with the sun's glow painted in.
pub fn sky(stops: &[(f32, Paint)], sun: Vec2, lowest: f32) -> Model {
    let paint = |at: Vec2| {
        let glow = (1.0 - at.distance(sun) / 7.0).max(0.0).powi(2);
        Paint::along(stops, at.y).mixed(Paint::hex(0xFFB864), 0.85 * glow).unlit()
    };
    let xs: Vec<f32> = [-30.0].into_iter().chain((-5..=11).map(|x| x as f32)).chain([30.0]).collect();
    let ys: Vec<f32> = [lowest].into_iter().chain((-3..=8).map(|y| y as f32 * 0.8)).chain([9.0, 14.0]).collect();
    let mut model = Model::default();
    for (x, y) in xs.windows(2).flat_map(|x| ys.windows(2).map(move |y| (x, y))) {
        let corners = [vec2(x[0], y[0]), vec2(x[1], y[0]), vec2(x[1], y[1]), vec2(x[0], y[1])];
        model.blended_face(&corners.map(|at| (at.extend(0.0), paint(at))));
    }
    model
}

/// Paints a silhouette from one colour at its foot, in the haze, to another `height` above.
pub fn hazed(model: Model, [foot, top]: [u32; 2], [base, height]: [f32; 2]) -> Model {
    model.repainted(|at, _| Paint::hex(foot).mixed(Paint::hex(top), (at.y - base) / height).unlit())
}

/// Saw-toothed sheds standing on y = 0.
pub fn sheds(from: f32, count: usize, heights: std::ops::Range<f32>, rng: &mut sim::Rng) -> Model {
    let shed = |index| {
        let height = rng.random_range(heights.clone());
        Model::sheet([(0.0, 0.0), (0.75, 0.0), (0.75, height + 0.22), (0.0, height)], paint::WHITE).at(
            from + index as f32 * 0.75,
            0.0,
            0.0,
        )
    };
    (0..count).map(shed).sum()
}

fn far_works(rng: &mut sim::Rng) -> Model {
    let mut works = sheds(0.0, (PERIOD / 0.75) as usize, 1.3..2.1, rng);
    for index in 0..22 {
        let x = (index as f32 + rng.random_range(0.0..0.8)) * PERIOD / 22.0;
        works += chimney(rng.random_range(3.0..4.2), rng.random_range(0.26..0.38), paint::WHITE).at(x, 0.0, 0.0);
    }
    hazed(works, [0xF2AC76, 0xCF8372], [0.4, 3.6]).at(0.0, BASE, 0.0)
}

fn middle_works(rng: &mut sim::Rng) -> Model {
    let mut works = Model::tile(0.0, 0.0, PERIOD, 0.85, paint::WHITE);
    for index in 0..8 {
        let x = index as f32 * PERIOD / 8.0 + rng.random_range(0.0..1.0);
        works += furnace(rng.random_range(4.0..5.0), paint::WHITE).at(x, 0.0, 0.0);
        let (high, low) = (vec2(x + 0.4, rng.random_range(1.9..2.6)), vec2(x + 5.6, rng.random_range(1.2..1.7)));
        works += truss(high, low, 0.24, paint::WHITE);
        for leg in [0.3, 0.7].map(|along| high.lerp(low, along)) {
            works += truss(leg, leg.with_y(0.8), 0.22, paint::WHITE);
        }
    }
    let depths: Model = (0..4)
        .map(|part| Model::tile(part as f32 * PERIOD / 4.0, FLOOR - BASE, PERIOD / 4.0, BASE - FLOOR, paint::WHITE))
        .sum();
    (hazed(works, [0xCC8370, 0x87536A], [0.0, 4.2]) + hazed(depths, [0x443556, 0xCC8370], [-5.0, 5.0]))
        .at(0.0, BASE, 0.0)
}

pub fn spawn(setting: Setting, rng: &mut sim::Rng, props: &mut Props, commands: &mut Commands) {
    let sun = Model::sheet(outline::polygon(0.78, 40), Paint::hex(0xFFF0C4).unlit()).at(SUN.x, SUN.y, 0.02);
    let clouds =
        [(1.7, 2.15, 3.0, 0xE59C7C), (5.2, 1.6, 2.4, 0xF0A878), (2.6, 0.35, 2.6, 0xFFC68A), (-3.5, 2.0, 3.2, 0xC47E72)];
    let star = |_| {
        Model::sheet(outline::polygon(rng.random_range(0.012..0.024), 4), paint::STEEL.unlit()).at(
            rng.random_range(-16.0..16.0),
            rng.random_range(1.2..6.0),
            0.005,
        )
    };
    let stars: Model = (0..if setting == Setting::Docks { 220 } else { 0 }).map(star).sum();
    let clouds: Model =
        clouds.map(|(x, y, length, colour)| cloud(length, Paint::hex(colour).unlit()).at(x, y, 0.01)).into_iter().sum();
    commands.spawn((
        OnStage,
        Distant { depth: 200.0, parallax: 0.0 },
        props.backdrop(stars + graded(setting, sun + clouds + sky(&SKY, SUN, BASE - 0.1))),
    ));
    for (strip, depth, parallax) in [(far_works(rng), 150.0, 0.06), (middle_works(rng), 100.0, 0.16)] {
        let strip = graded(setting, strip);
        let strips = strip.clone().at(-PERIOD, 0.0, 0.0) + strip.clone().at(PERIOD, 0.0, 0.0) + strip;
        let root =
            commands.spawn((OnStage, Distant { depth, parallax }, Transform::default(), Visibility::default())).id();
        for chunk in strips.chunks(PERIOD / 4.0) {
            commands.spawn((ChildOf(root), props.backdrop(chunk)));
        }
    }
}

pub fn follow_camera(lens: Res<Lens>, mut layers: Query<(&Distant, &mut Transform)>) {
    for (layer, mut transform) in &mut layers {
        let scale = layer.depth / NEAR;
        let slide = -(lens.eye.x * layer.parallax).rem_euclid(PERIOD);
        *transform = Transform {
            translation: lens.eye + lens.rotation() * vec3(slide * scale, 0.0, -layer.depth),
            rotation: lens.rotation(),
            scale: Vec3::splat(scale),
        };
    }
}
