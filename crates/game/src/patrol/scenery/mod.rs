//! Everything that stands still, merged into chunks with its lamplight and shadows baked in.

mod greenery;
mod ground;
mod light;
mod masonry;
mod outskirts;

use patrol::{Patrol, Vector, yard::Layout};
use rand::{RngExt, SeedableRng};
use stage::material::Finish;

pub use self::light::{SHADE, SHADOW_PER_METRE};
use super::{Draw, camera, snapshot::raised};
use crate::prelude::*;

const CHUNK_METRES: f32 = 10.0;
const FLAME: Paint = Paint::hex(0xFFB050);

static FIREFLY: Burst = Burst {
    count: 1,
    paint: Paint::hex(0xD8FF9A).unlit(),
    seconds: 2.5..5.0,
    radius: [0.075, 0.04],
    velocity: Vec3::ZERO,
    scatter: vec3(0.5, 0.25, 0.5),
    gravity: 0.0,
    drag: 0.1,
};
static SPRAY: Burst = Burst {
    count: 1,
    paint: Paint::hex(0xA8E0FF).faded(0.7),
    seconds: 0.55..0.7,
    radius: [0.04, 0.06],
    velocity: vec3(0.0, 1.6, 0.0),
    scatter: vec3(1.5, 0.3, 1.5),
    gravity: 8.0,
    drag: 0.0,
};

/// The scenery as it is being built.
struct Set {
    model: Model,
    shadows: Model,
    lamps: Vec<Vec3>,
    rng: sim::Rng,
}

#[derive(Component)]
struct Lamps(Vec<Vec3>);

/// Stands in for shadow maps where there are none.
#[derive(Component)]
struct BakedShadows;

impl Set {
    /// A little lighter or darker, so that repeated blocks differ.
    fn varied(&mut self, paint: Paint, by: f32) -> Paint {
        paint.shaded(1.0 + self.rng.random_range(-by..by))
    }

    /// Adds a model that stands at its origin, less the faces that the camera is never in front of.
    fn stand(&mut self, model: Model, at: Vector, height: f32) {
        self.model += model.without_faces_toward(-camera::toward_camera() * 1.4).moved(raised(at, height));
    }
}

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (enliven, choose_shadows).in_set(Draw));
}

pub fn spawn(patrol: &Patrol, props: &mut Props, commands: &mut Commands) {
    let layout: &Layout = &patrol.yard.layout;
    let mut set = Set { model: default(), shadows: default(), lamps: Vec::new(), rng: sim::Rng::seed_from_u64(5) };
    masonry::build(layout, &mut set);
    greenery::plant(layout, &mut set);
    outskirts::surround(layout, &mut set);
    ground::lay(layout, &mut set);
    for chunk in light::bake(set.model, &set.lamps, layout.size).chunks(CHUNK_METRES) {
        commands.spawn((OnStage, props.solid(chunk.sorted_toward(camera::toward_camera()))));
    }
    commands.spawn((OnStage, BakedShadows, props.see_through(set.shadows, Finish::Veil)));
    commands.spawn((OnStage, Lamps(set.lamps)));
    commands.insert_resource(light::moonlight(camera::distance(patrol.game)));
}

fn choose_shadows(mut baked: Single<&mut Visibility, With<BakedShadows>>, quality: Res<Quality>) {
    baked.set_if_neq(if *quality == Quality::Low { Visibility::Inherited } else { Visibility::Hidden });
}

fn enliven(
    live: Single<&Live<Patrol>>,
    lamps: Single<&Lamps>,
    lens: Res<Lens>,
    mut sketch: ResMut<Sketch>,
    mut particles: ResMut<Particles>,
    time: Res<Time>,
) {
    let layout = &live.state().yard.layout;
    for &lamp in lamps.0.iter().filter(|&&lamp| camera::may_see(&lens, super::snapshot::grounded(lamp), 0.0)) {
        let flicker = 0.03 * (time.elapsed_secs_wrapped() * 9.0 + lamp.x).sin();
        sketch.halo(lamp + camera::toward_camera() * 1.2, 1.2, FLAME.faded(0.62 + flicker));
    }
    for lawn in layout.lawns.iter().filter(|lawn| camera::may_see(&lens, lawn.centre(), 0.0)) {
        let spread = raised(lawn.size() * 0.6, 0.6).abs();
        particles.drizzle(&FIREFLY, raised(lawn.centre(), 1.3), spread, 0.05 * lawn.size().element_product(), &time);
    }
    for &fountain in layout.fountains.iter().filter(|&&fountain| camera::may_see(&lens, fountain, 0.0)) {
        particles.drizzle(&SPRAY, raised(fountain, 1.3), vec3(0.2, 0.0, 0.2), 26.0, &time);
    }
}
