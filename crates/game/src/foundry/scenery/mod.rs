//! Dresses any level: its ground, the hall behind, the works on the horizon, and the light.

pub mod ground;
mod hall;
pub mod horizon;
pub mod ironwork;
mod settings;

use foundry::{Foundry, Level, Vector};
use rand::SeedableRng;
use stage::material::Finish;

use super::{
    Draw,
    machine::LEG_DEPTHS,
    man::WALKING_DEPTH,
    snapshot::{Snapshot, flattened},
};
use crate::prelude::*;

/// The ground runs from `BACK` to `FRONT` along z; the rules' plane is z = 0.
pub const FRONT: f32 = 1.75;
const BACK: f32 = -2.3;
const CHUNK_METRES: f32 = 16.0;
const SHADOW: Paint = Paint::hex(0x1C1430);
/// Things higher than this over the ground cast no blob shadow.
const SHADOW_REACH: f32 = 7.0;

static MOTES: Burst = Burst {
    count: 1,
    paint: Paint::hex(0xFFDDA0).unlit().faded(0.8),
    seconds: 2.5..5.0,
    radius: [0.028, 0.018],
    velocity: vec3(-0.25, 0.15, 0.0),
    scatter: vec3(0.25, 0.2, 0.0),
    gravity: 0.0,
    drag: 0.0,
};

static EMBERS: Burst = Burst {
    paint: paint::SUSPICION.unlit(),
    seconds: 1.2..2.4,
    radius: [0.06, 0.02],
    velocity: vec3(0.0, 2.6, 0.0),
    scatter: vec3(0.5, 1.0, 0.2),
    ..MOTES
};

/// The middle of a stretch with no ground, where the melt glows from below.
#[derive(Component)]
struct Pit(Vec3);

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (horizon::follow_camera, stir_air, cast_blob_shadows).in_set(Draw));
}

pub fn spawn(level: &Level, props: &mut Props, commands: &mut Commands) {
    let setting = level.layout().setting;
    commands.insert_resource(settings::lighting(setting));
    let rng = &mut sim::Rng::seed_from_u64(7);
    let terrain = ground::Terrain::of(level.layout());
    for chunk in (settings::graded_ground(setting, ground::dress(level, &terrain, rng))
        + hall::goal(level.layout().goal))
    .without_faces_toward(Vec3::NEG_Z)
    .chunks(CHUNK_METRES)
    {
        commands.spawn((OnStage, props.solid(chunk.sorted_toward(Vec3::Z))));
    }
    let hall = hall::build(level, &terrain, rng);
    for chunk in hall.solid.chunks(CHUNK_METRES) {
        commands.spawn((OnStage, props.backdrop(chunk.sorted_toward(Vec3::Z))));
    }
    for chunk in hall.light.chunks(CHUNK_METRES) {
        commands.spawn((OnStage, props.see_through(chunk, Finish::Glow)));
    }
    commands.spawn_batch(hall.pits.into_iter().map(|at| (OnStage, Pit(at))));
    horizon::spawn(setting, rng, props, commands);
}

fn stir_air(
    _scene: Single<&Live<Foundry>>,
    pits: Query<&Pit>,
    lens: Res<Lens>,
    mut particles: ResMut<Particles>,
    time: Res<Time>,
) {
    particles.drizzle(&MOTES, lens.target, vec3(14.0, 4.5, 2.0), 14.0, &time);
    for Pit(at) in pits.iter().filter(|Pit(at)| (at.x - lens.target.x).abs() < 20.0) {
        particles.drizzle(&EMBERS, *at, vec3(0.5, 0.3, 1.2), 3.0, &time);
    }
}

/// Drapes soft shadows over the ground, drawn out away from the sun.
fn cast_blob_shadows(
    live: Single<&Live<Foundry>>,
    snapshot: Single<&Snapshot>,
    quality: Res<Quality>,
    lens: Res<Lens>,
    mut sketch: ResMut<Sketch>,
) {
    let world = &live.state().world;
    let strength = if *quality == Quality::Low { 0.7 } else { 0.3 };
    let ground = |from: Vec3| {
        world
            .distance_to_solid(flattened(from), Vector::NEG_Y, SHADOW_REACH)
            .filter(|&drop| drop > 0.0)
            .map(|drop| from.y - drop)
    };
    let mut cast = |caster: Vec3, [length, width]: [f32; 2]| {
        let Some(floor) = ground(caster + Vec3::Y * 0.3) else { return };
        let paint = SHADOW.unlit().faded(strength * (1.0 - (caster.y - floor) / SHADOW_REACH));
        let strips = (length * 5.0).ceil().max(4.0) as i32;
        let rib = |step: i32| {
            let along = step as f32 / strips as f32 * 2.0 - 1.0;
            let x = caster.x + (along - 0.35) * length;
            let y = ground(vec3(x, floor + 1.0, 0.0))? + 0.02;
            let (half, paint) = (width * (1.0 - along * along).sqrt(), paint.faded(1.0 - along.powi(4)));
            Some([FRONT.min(caster.z + half), caster.z - half].map(|z| (vec3(x, y, z), paint)))
        };
        let ribs: Vec<_> = (0..=strips).map(rib).collect();
        for pair in ribs.windows(2) {
            if let [Some([a, d]), Some([b, c])] = *pair
                && (a.0.y - b.0.y).abs() < 0.3
            {
                sketch.veil.blended_face(&[a, b, c, d]);
            }
        }
    };
    cast(snapshot.hull.translation, [2.3, 0.95]);
    let near = snapshot.soldiers.iter().filter(|feet| (feet.x - lens.target.x).abs() < 20.0);
    near.for_each(|feet| cast(feet.with_z(super::soldiers::DEPTH), [0.8, 0.36]));
    for (index, [_, shin]) in snapshot.bones.iter().enumerate().filter(|&(index, _)| snapshot.in_world[index]) {
        let foot = *shin * (Vec3::NEG_Y * world.tuning().machine.rig.shin_length);
        cast(foot.with_z(LEG_DEPTHS[index / 2]), [0.6, 0.3]);
    }
    if !snapshot.man.seated {
        cast(snapshot.man.feet.with_z(WALKING_DEPTH), [0.8, 0.36]);
    }
}
