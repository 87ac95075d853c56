//! The water. It pales with distance from the camera and drifts downstream, so it is meshed anew
//! in each frame; it is all opaque, which a software renderer draws cheaply.

use bevy::camera::visibility::NoFrustumCulling;
use rand::RngExt;
use river::Bank;

use super::{HAZE, flat, land::Land, landmarks, ripple};
use crate::prelude::*;

/// The colour at each distance from the camera, in the valley's metres.
const DEPTHS: [(f32, Paint); 5] = [
    (12.0, Paint::hex(0x22748E)),
    (21.0, Paint::hex(0x3896A6)),
    (31.0, Paint::hex(0x62BCBA)),
    (52.0, Paint::hex(0xB4DCD0)),
    (88.0, HAZE),
];
const SHALLOWS: Paint = Paint::hex(0xC8F4E0);
const CURRENT_METRES_PER_SECOND: f32 = 0.55;
/// Streaks drift from this far upstream to this far down.
const REACH: f32 = 30.0;
const STREAKS: usize = 280;

struct Streak {
    /// From -1 to 1, across and along.
    at: Vec2,
    size: Vec2,
    paint: Paint,
    strength: f32,
}

#[derive(Component)]
pub struct Water(Vec<Streak>);

pub fn spawn(land: Land, rng: &mut sim::Rng, props: &mut Props, commands: &mut Commands) {
    let mut streak = |index: usize| {
        let at = vec2(rng.random_range(-0.75..0.75), rng.random_range(-1.0..1.0));
        let size = vec2(rng.random_range(0.4..1.1), rng.random_range(0.12..0.35));
        match index % 4 {
            0 => Streak { at, size: size * vec2(0.55, 0.2), paint: Paint::hex(0xFFFBE8), strength: 0.7 },
            1 => Streak { at, size, paint: Paint::hex(0x1A6E8C), strength: 0.16 },
            _ => Streak { at, size, paint: Paint::hex(0xA0F0E0), strength: 0.12 },
        }
    };
    let water = Water((0..STREAKS).map(&mut streak).collect());
    commands.spawn((OnStage, land, water, props.backdrop(Model::default()), NoFrustumCulling));
}

pub fn flow(
    water: Single<(&Land, &Water, &Mesh3d)>,
    lens: Res<Lens>,
    time: Res<Time>,
    mut sketch: ResMut<Sketch>,
    mut props: Props,
) {
    let ((&land, Water(streaks), mesh), now) = (*water, time.elapsed_secs_wrapped());
    let colour = |at: Vec3| Paint::along(&DEPTHS, at.distance(lens.eye) / land.scale).unlit();
    // Glints on water lie across the line of sight, wherever it is from.
    let nearer = lens.eye.with_y(0.0).normalize();
    let across = Vec3::Y.cross(nearer);
    let mut model = lilies(land, now);
    for (index, streak) in streaks.iter().enumerate() {
        let along = (streak.at.y + now * CURRENT_METRES_PER_SECOND / REACH).rem_euclid(2.0) - 1.0;
        let z = along * REACH * land.scale;
        let at = vec3(land.middle(z) + streak.at.x * (land.half_width(z) - 0.6), 0.004 + 0.00003 * index as f32, z);
        let swell = (now * 1.3 + index as f32).sin();
        let size = streak.size * land.scale * (0.75 + 0.25 * swell);
        let paint = colour(at).mixed(streak.paint.unlit(), streak.strength * (0.6 + 0.4 * swell));
        model.face([-across * size.x, nearer * size.y, across * size.x, -nearer * size.y].map(|out| at + out), paint);
    }
    let cuts: Vec<_> = land
        .rows()
        .map(|z| cut(land, z, now).map(|(at, paint, share)| (at, colour(at).mixed(paint.unlit(), share))))
        .collect();
    for pair in cuts.windows(2) {
        for band in 0..pair[0].len() - 1 {
            model.blended_face(&[pair[0][band], pair[1][band], pair[1][band + 1], pair[0][band + 1]]);
        }
    }
    props.reshape(mesh, model);

    for (bank, post) in Bank::BOTH.into_iter().flat_map(|bank| landmarks::posts(land.layout).map(|post| (bank, post))) {
        sketch.veil += ripple(post.with_x(post.x * bank.sign()), now * 0.45 + post.z + bank.sign() * 0.3, 0.42);
    }
}

/// Across the river: each point, and what its colour is mixed with and by how much. Points that
/// coincide make the hard edges of the foam and the shallows.
fn cut(land: Land, z: f32, now: f32) -> [(Vec3, Paint, f32); 11] {
    let lap = 0.05 * (now * 1.4 + z * 0.8).sin();
    let (foam, shelf) = (-0.68 + lap, -1.25 - lap + 0.2 * (z * 1.7).sin());
    let near = (1.0 - z.abs() / (45.0 * land.scale)).max(0.0);
    let half = [
        (-0.3, paint::WHITE, 0.8 * near),
        (foam, paint::WHITE, 0.8 * near),
        (foam, SHALLOWS, 0.34),
        (shelf, SHALLOWS, 0.2),
        (shelf, SHALLOWS, 0.0),
    ];
    let point = |side: f32, (inland, paint, share): (f32, Paint, f32)| {
        (vec3(land.middle(z) + side * (land.half_width(z) + inland), 0.0, z), paint, share)
    };
    std::array::from_fn(|index| match index {
        0..5 => point(-1.0, half[index]),
        5 => (vec3(land.middle(z), 0.0, z), SHALLOWS, 0.0),
        _ => point(1.0, half[10 - index]),
    })
}

fn lilies(land: Land, now: f32) -> Model {
    let pads = [(-1.7, 4.0, 0.26), (-2.2, 4.5, 0.3), (-1.5, 4.9, 0.2), (-1.6, -4.2, 0.28), (-2.0, -4.8, 0.22)];
    let pad = |side: f32, (inland, z, radius): (f32, f32, f32)| {
        let notched = outline::polygon(radius * land.scale, 9).into_iter().skip(1).chain([Vec2::ZERO]);
        let leaf = Model::sheet(notched, Paint::hex(0x74B868).unlit()).rolled(z * 3.0 + 0.15 * (now * 0.7 + z).sin());
        flat(leaf, land.on_bank(side, inland * land.scale, -side * z * land.scale))
    };
    pads.into_iter().flat_map(|lily| [pad(-1.0, lily), pad(1.0, lily)]).sum()
}
