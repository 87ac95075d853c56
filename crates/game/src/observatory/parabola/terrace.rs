//! The scenery: the observatory's terrace at night, its measuring wall, and the hills beyond.

use std::f32::consts::FRAC_PI_2;

use rand::{RngExt, SeedableRng};

use super::{astronomer, field::CAMERA_DISTANCE};
use crate::prelude::*;

/// The paving lies this far under the top of the measuring wall, which is the rules' ground.
pub const FLOOR: f32 = -0.8;
/// Where the camera stands on a 16:9 screen.
const EYE: Vec3 = vec3(6.83, 1.2, CAMERA_DISTANCE);
/// The scenery covers the widest screen between these.
const SPAN: [f32; 2] = [-5.0, 38.0];
const CHUNK: f32 = 18.0;
const LANTERNS: [Vec3; 2] = [vec3(-2.65, 1.9, -0.6), vec3(12.6, 0.75, -2.2)];
const MOON: Vec3 = vec3(8.9, 4.9, 0.0);

const FOG: Paint = Paint::hex(0x3A5488);
const STONE: Paint = Paint::hex(0x74789A);
const FLAME: Paint = Paint::hex(0xFFC878).unlit();
const SKY: [(f32, Paint); 5] = [
    (-0.8, Paint::hex(0x56699C)),
    (1.0, FOG),
    (3.2, Paint::hex(0x21325E)),
    (6.8, Paint::hex(0x0F1634)),
    (11.0, Paint::hex(0x0B1028)),
];

static FIREFLIES: Burst = Burst {
    count: 1,
    paint: Paint::hex(0xF0F0A0).unlit(),
    seconds: 2.5..5.0,
    radius: [0.035, 0.02],
    velocity: vec3(0.05, 0.1, 0.0),
    scatter: vec3(0.3, 0.15, 0.0),
    gravity: 0.0,
    drag: 0.0,
};

/// Takes what was built where the range is this many times as far off, looking just as large.
fn pushed_back(model: Model, times: f32) -> Model {
    model.warped(|at| EYE + (at - EYE) * times)
}

fn along(spacing: f32, [from, to]: [f32; 2]) -> impl Iterator<Item = f32> + Clone {
    (0..((to - from) / spacing).ceil() as u32).map(move |index| from + index as f32 * spacing)
}

fn sky(rng: &mut sim::Rng) -> Model {
    let mut sky = Model::default();
    for _ in 0..420 {
        let (x, y) = (rng.random_range(SPAN[0] - 10.0..SPAN[1] - 8.0), rng.random_range(1.8..10.0));
        let brightness = rng.random::<f32>().powi(3);
        let paint = Paint::along(&SKY, y).mixed(paint::WHITE, 0.3 + 0.7 * brightness).unlit();
        sky += Model::sheet(outline::polygon(0.016 + 0.016 * brightness, 4), paint).at(x, y, 0.02);
    }
    let pale = Paint::hex(0xE4EAFA).unlit();
    let sea = |(x, y, radius)| Model::sheet(outline::polygon(radius, 9), pale.mixed(FOG, 0.16).unlit()).at(x, y, 0.1);
    let moon = Model::sheet(outline::gear(0.92, 18), Paint::hex(0x22325E).unlit()).at(0.0, 0.0, 0.04)
        + Model::sheet(outline::polygon(0.56, 28), pale).at(0.0, 0.0, 0.07)
        + [(-0.17, 0.2, 0.17), (0.16, 0.16, 0.11), (0.27, -0.06, 0.1), (-0.24, -0.15, 0.1)].map(sea).into_iter().sum();
    sky += moon.moved(MOON);
    for pair in SKY.windows(2) {
        let corner = |x, (y, paint): (f32, Paint)| (vec3(x, y, 0.0), paint.unlit());
        sky.blended_face(&[
            corner(-16.0, pair[0]),
            corner(32.0, pair[0]),
            corner(32.0, pair[1]),
            corner(-16.0, pair[1]),
        ]);
    }
    // A taller screen sees below the horizon.
    pushed_back(sky + Model::tile(-16.0, SKY[0].0 - 1.2, 48.0, 1.2, FOG.unlit()), 8.0)
}

/// A range of peaks, moonlit on one side, with their feet in the mist.
fn peaks(heights: std::ops::Range<f32>, paint: Paint, rng: &mut sim::Rng) -> Model {
    let mut range = Model::default();
    for x in along(2.3, [SPAN[0] - 10.0, SPAN[1] - 4.0]) {
        let top = vec3(x + rng.random_range(-0.7..0.7), rng.random_range(heights.clone()), rng.random_range(0.0..0.3));
        let foot = |aside: f32| (vec3(top.x + aside * (top.y + 1.6), FLOOR, top.z), paint.mixed(SKY[0].1, 0.3).unlit());
        let ridge = foot(rng.random_range(-0.2..0.4));
        range.blended_face(&[foot(-1.2), ridge, (top, paint.shaded(0.92).unlit())]);
        range.blended_face(&[ridge, foot(1.2), (top, paint.shaded(1.08).unlit())]);
    }
    range
}

fn pine(height: f32, paint: Paint) -> Model {
    let tier = |tier: f32| Model::lathe(&[(0.3 - 0.07 * tier, 0.24 * tier), (0.0, 0.52 + 0.24 * tier)], 5, paint);
    [0.0, 1.0, 2.0].map(tier).into_iter().sum::<Model>().scaled(Vec3::splat(height))
}

fn observatory(rng: &mut sim::Rng) -> Model {
    let dome: Vec<(f32, f32)> = (0..=5)
        .map(|step| (FRAC_PI_2 * step as f32 / 5.0).sin_cos())
        .map(|(up, out)| (0.95 * out, 1.3 + 0.95 * up))
        .collect();
    let window = |x: f32| {
        Model::sheet([(-0.08, 0.0), (0.08, 0.0), (0.08, 0.3), (0.0, 0.42), (-0.08, 0.3)], FLAME).at(x, 0.5, 0.95)
    };
    let (breech, lens) = (vec3(-0.1, 1.65, 0.5), vec3(1.35, 2.6, 0.6));
    let crag =
        |x: f32| Model::lump(0.75, rng, STONE.shaded(0.55)).scaled(vec3(1.3, 1.0, 0.8)).at(x, -0.3 - 0.14 * x * x, 0.3);
    Model::lathe(&[(1.02, -0.2), (0.92, 0.3), (0.9, 1.15), (1.05, 1.2), (1.05, 1.3)], 10, STONE)
        + Model::lathe(&dome, 10, Paint::hex(0x5C9CA0))
        + Model::extrusion(outline::gear(1.15, 22), 0.1, 0.0, paint::BRASS)
            .turned(Quat::from_rotation_x(FRAC_PI_2))
            .at(0.0, 1.3, 0.0)
        + Model::rod(breech, lens, [0.13, 0.19], paint::BRASS.glowing(0.25))
        + Model::rod(breech.lerp(lens, 0.88), breech.lerp(lens, 1.03), [0.23; 2], paint::COPPER)
        + Model::block(1.1, 0.8, 1.0, STONE.shaded(0.85)).at(-1.2, 0.35, 0.0)
        + Model::extrusion([(-0.7, 0.0), (0.6, 0.0), (0.6, 0.4), (-0.3, 0.4)], 1.2, 0.03, Paint::hex(0x44488C))
            .at(-1.2, 0.75, 0.0)
        + [-0.45, 0.0, 0.45].map(window).into_iter().sum()
        + window(-1.15).at(0.0, -0.25, -0.3)
        + [-1.9, -1.0, 0.0, 0.9, 1.7].map(crag).into_iter().sum()
}

fn lantern(at: Vec3) -> Model {
    let post = Model::lathe(
        &[(0.16, FLOOR - at.y), (0.12, FLOOR - at.y + 0.3), (0.05, FLOOR - at.y + 0.4), (0.04, -0.26), (0.14, -0.18)],
        6,
        paint::IRON,
    );
    let cap = Model::lathe(&[(0.25, 0.17), (0.06, 0.36), (0.0, 0.5)], 6, paint::DARK_BRASS);
    (post + Model::lathe(&[(0.11, -0.18), (0.17, 0.17)], 6, FLAME) + cap).moved(at)
}

fn masonry(rng: &mut sim::Rng) -> Model {
    let mut stone = |width, height, depth, shade: f32| {
        Model::block(width, height, depth, STONE.shaded(shade * rng.random_range(0.92..1.08)))
    };
    let mut walls = Model::default();
    for x in along(1.5, [0.9, SPAN[1]]) {
        walls += stone(1.48, 0.7, 0.9, 0.72).at(x + 0.75, FLOOR + 0.35, -0.6);
        walls += Model::block(1.5, 0.12, 1.0, paint::BRASS).at(x + 0.75, -0.06, -0.56);
    }
    for x in along(1.7, SPAN) {
        walls += stone(1.67, 0.26, 2.2, 0.95).at(x, FLOOR - 0.13, 0.7)
            + stone(1.67, 0.26, 2.2, 0.8).at(x + 0.8, FLOOR - 0.13, -1.53);
    }
    // The HUD covers most of the terrace's face, so its stones are flat.
    for (row, shade) in [(0.0, 0.4), (1.0, 0.3), (2.0, 0.2)] {
        for x in along(1.7, SPAN) {
            let paint = STONE.shaded(shade * rng.random_range(0.9..1.1));
            walls += Model::tile(x + 0.85 * row, FLOOR - 1.14 - 0.93 * row, 1.65, 0.88, paint).at(0.0, 0.0, 1.6);
        }
    }
    let shot = |(x, y, z)| Model::ball(0.15, paint::BRASS).at(x, FLOOR + y, z);
    walls
        + [(0.85, 0.13, 1.2), (1.13, 0.13, 1.2), (1.41, 0.13, 1.2), (0.99, 0.35, 1.2), (1.27, 0.35, 1.2)]
            .map(shot)
            .into_iter()
            .sum()
        + LANTERNS.map(lantern).into_iter().sum()
        + Model::tile(SPAN[0], -8.0, SPAN[1] - SPAN[0], 8.0 + FLOOR - 0.2, Paint::hex(0x0A0C1C).unlit())
            .at(0.0, 0.0, 1.3)
}

pub fn spawn(props: &mut Props, commands: &mut Commands) {
    commands.insert_resource(Lighting {
        toward_key: vec3(-0.55, 0.6, 0.58),
        key: vec3(0.56, 0.44, 0.26),
        sky: vec3(0.56, 0.62, 0.86),
        bounce: vec3(0.26, 0.28, 0.48),
        rim: 0.14,
        fog: FOG.rgb,
        fog_range: [25.0, 62.0],
        vignette: 0.3,
        lamps: LANTERNS.map(|at| Lamp { at: at + Vec3::Z, reach: 6.5, colour: vec3(1.0, 0.62, 0.2) }).into(),
    });
    let rng = &mut sim::Rng::seed_from_u64(1638);
    let mut wood = |spacing, heights: std::ops::Range<f32>, colour| -> Model {
        let tree = |x| {
            pine(rng.random_range(heights.clone()), Paint::hex(colour)).at(
                x + rng.random_range(0.0..spacing),
                FLOOR,
                rng.random_range(-1.0..0.0),
            )
        };
        along(spacing, [SPAN[0] - 4.0, SPAN[1] - 4.0]).map(tree).sum()
    };
    let woods = pushed_back(wood(1.25, 1.3..2.3, 0x1C4A54), 1.25) + pushed_back(wood(0.7, 1.2..1.9, 0x1C3C5C), 1.9);
    let hill = pushed_back(observatory(rng).at(5.9, 0.4, 0.0), 1.55);
    for chunk in masonry(rng).without_faces_toward(Vec3::NEG_Z).without_faces_toward(Vec3::NEG_Y).chunks(CHUNK) {
        commands.spawn((OnStage, props.solid(chunk.sorted_toward(Vec3::Z))));
    }
    for chunk in (woods + hill).without_faces_toward(Vec3::NEG_Z).without_faces_toward(Vec3::NEG_Y).chunks(CHUNK) {
        commands.spawn((OnStage, props.backdrop(chunk.sorted_toward(Vec3::Z))));
    }
    let far = pushed_back(peaks(0.9..1.9, Paint::hex(0x2A3F68), rng), 3.0)
        + pushed_back(peaks(1.7..3.1, Paint::hex(0x34497C), rng), 5.0);
    commands.spawn((OnStage, props.backdrop(far + sky(rng))));
}

pub fn stir(
    _scene: Single<&astronomer::Astronomer>,
    mut sketch: ResMut<Sketch>,
    mut particles: ResMut<Particles>,
    time: Res<Time>,
) {
    particles.drizzle(&FIREFLIES, vec3(6.0, 0.7, -2.0), vec3(10.0, 0.9, 0.5), 6.0, &time);
    for at in LANTERNS {
        let flicker = 0.03 * (time.elapsed_secs_wrapped() * 9.0 + at.x).sin();
        sketch.halo(at + Vec3::Z * 0.3, 1.0, FLAME.faded(0.6 + flicker));
    }
    for (at, radius) in [(astronomer::STANDS_AT, 0.75), (Vec3::Y * FLOOR, 1.4)] {
        sketch.blob_shadow(at + vec3(0.15, 0.01, 0.0), radius, Paint::hex(0x10122C).faded(0.8));
    }
}
