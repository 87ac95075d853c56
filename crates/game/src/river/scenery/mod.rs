//! The valley, dressed all the way round, since the camera sees it from every side.

mod flora;
mod land;
mod landmarks;
mod sky;
mod water;

use std::f32::consts::FRAC_PI_2;

use rand::SeedableRng;
use river::Layout;
use stage::material::Finish;

use self::land::Land;
use super::Draw;
use crate::prelude::*;

/// Across the river, so that both views are lit from the side and neither looks into shade.
pub const TOWARD_SUN: Vec3 = vec3(-0.72, 0.66, 0.1);
const HAZE: Paint = Paint::hex(0xDDE5C8);
/// For the classic puzzle, in metres. A larger one scales them, as it does the whole valley.
const FOG_RANGE: [f32; 2] = [24.0, 90.0];
const CHUNK_METRES: f32 = 19.0;

static POLLEN: Burst = Burst {
    count: 1,
    paint: Paint::hex(0xFFFBE0).faded(0.85),
    seconds: 3.0..5.0,
    radius: [0.032, 0.022],
    velocity: vec3(0.3, 0.08, 0.0),
    scatter: vec3(0.25, 0.15, 0.2),
    gravity: 0.0,
    drag: 0.0,
};

/// Rushes at one end of the valley, along z. From the other end they would hide the chapel or the
/// mill, so they stand tall only while the camera is behind them.
#[derive(Component)]
struct Foreground(f32);

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (water::flow, landmarks::stir, stir_air, raise_foreground).in_set(Draw));
}

pub fn spawn(layout: Layout, props: &mut Props, commands: &mut Commands) {
    let (land, rng) = (Land::of(layout), &mut sim::Rng::seed_from_u64(11));
    commands.insert_resource(Lighting {
        toward_key: TOWARD_SUN,
        key: vec3(0.52, 0.39, 0.16),
        sky: vec3(0.72, 0.79, 0.86),
        bounce: vec3(0.55, 0.58, 0.64),
        rim: 0.08,
        fog: HAZE.rgb,
        fog_range: FOG_RANGE.map(|metres| metres * land.scale),
        vignette: 0.2,
        lamps: Vec::new(),
    });
    let planting = flora::plant(land, rng);
    let standing = planting.solid + landmarks::build(land, rng);
    // What stands comes before the ground in each chunk, so that less is drawn twice.
    for chunk in (standing.without_faces_toward(Vec3::NEG_Y) + land.ground(rng)).chunks(CHUNK_METRES * land.scale) {
        commands.spawn((OnStage, props.solid(chunk)));
    }
    commands.spawn((OnStage, props.see_through(planting.shade + landmarks::shade(land), Finish::Veil)));
    commands.spawn((OnStage, props.backdrop(sky::build(rng).scaled(Vec3::splat(land.scale)))));
    for toward in [-1.0, 1.0] {
        let rushes = flora::rushes(land, rng).turned(Quat::from_rotation_y(FRAC_PI_2 * (1.0 - toward)));
        commands.spawn((
            OnStage,
            Foreground(toward),
            props.solid(rushes),
            Transform::from_xyz(0.0, Layout::GROUND - 0.05, 0.0),
        ));
    }
    landmarks::spawn_moving_parts(land, props, commands);
    water::spawn(land, rng, props, commands);
}

/// Lays what faces +z on the water, under this point.
pub fn flat(model: Model, at: Vec3) -> Model {
    model.turned(Quat::from_rotation_x(-FRAC_PI_2)).moved(at.with_y(0.03))
}

/// A ring on the water that spreads and fades once for each whole number of `phase`.
pub fn ripple(at: Vec3, phase: f32, radius: f32) -> Model {
    let spread = phase.rem_euclid(1.0);
    let (foam, radius) = (paint::WHITE.unlit().faded(0.8 * (1.0 - spread)), radius * (0.35 + 0.65 * spread));
    flat(Model::ring((radius - 0.05, foam), (radius, foam), 12), at)
}

fn raise_foreground(mut rushes: Query<(&Foreground, &mut Transform)>, lens: Res<Lens>) {
    for (Foreground(toward), mut transform) in &mut rushes {
        let nearness = toward * lens.eye.xz().normalize().y;
        transform.scale.y = EaseFunction::SmoothStep.sample_clamped(nearness).max(0.02);
    }
}

fn stir_air(land: Single<&Land>, mut particles: ResMut<Particles>, mut sketch: ResMut<Sketch>, time: Res<Time>) {
    particles.drizzle(&POLLEN, Vec3::Y * 2.6, vec3(11.0, 1.6, 6.0) * land.scale, 6.0, &time);
    let birds = sky::birds(time.elapsed_secs_wrapped(), sketch.facing);
    sketch.veil += birds.scaled(Vec3::splat(land.scale));
}
