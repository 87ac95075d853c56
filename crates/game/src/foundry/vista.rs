//! The title's picture: the two of them on a crag, against the sun.

use foundry::{
    Foundry, Order, Side, Vector,
    level::Object,
    trials::{Course, Entrant},
};
use rand::{RngExt, SeedableRng};
use sim::Mode;

use super::{
    Draw, machine, man,
    scenery::{
        ground::tuft,
        horizon::{hazed, sheds, sky},
        ironwork::{chimney, cloud, cogwheel, truss},
    },
    snapshot::Snapshot,
    sounds,
};
use crate::prelude::*;

const DISTANCE: f32 = 24.0;
const DEGREES: f32 = 17.0;
/// The middle of the screen, in the machine's plane.
const MIDDLE: Vec2 = vec2(-3.0, 2.0);
/// From the middle of the screen.
const SUN: Vec2 = vec2(3.0, -0.3);
const SILHOUETTE: Paint = Paint::hex(0x15111F).unlit();

const SKY: [(f32, Paint); 4] = [
    (-2.4, Paint::hex(0xFFC880)),
    (-0.6, Paint::hex(0xE88A60)),
    (1.5, Paint::hex(0x7C4C68)),
    (3.6, Paint::hex(0x26233F)),
];

/// Radians a second.
#[derive(Component)]
struct Turning(f32);

#[derive(Component)]
struct Birds;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (turn, fly).in_set(Draw));
}

pub fn set_stage(world: &mut World) {
    world.run_system_cached(build).expect("its resources always exist");
}

/// The real machine, standing, with the man put on its deck and pointing the way.
fn pose() -> (Foundry, Snapshot) {
    let mut foundry =
        Foundry::start(&Entrant::stock(false).level(&Course::flat(), Object::new("machine", [Vector::ZERO])));
    (0..sim::ticks(0.5)).for_each(|_| foundry.step(&[], &mut Vec::new()));
    let mut snapshot = foundry.pose();
    snapshot.man.feet = snapshot.hull * (Vec3::Y * foundry.world.tuning().machine.rig.hull_above);
    (snapshot.man.seated, snapshot.man.facing, snapshot.man.gesture) = (true, Side::Left, Some((Order::Walk, 0.0)));
    (foundry, snapshot)
}

/// Puts a flat picture `behind` metres back, enlarged to look as it would in the machine's plane.
fn set_back(behind: f32, at: Vec2) -> Transform {
    let scale = (DISTANCE + behind) / DISTANCE;
    Transform::from_translation((MIDDLE + at * scale).extend(-behind)).with_scale(Vec3::splat(scale))
}

fn build(mut props: Props, mut lens: ResMut<Lens>, mut speaker: ResMut<Speaker>, mut commands: Commands) {
    (lens.eye, lens.target, lens.degrees) = (MIDDLE.extend(DISTANCE), MIDDLE.extend(0.0), DEGREES);
    commands.insert_resource(Lighting {
        toward_key: vec3(0.1, 1.0, -0.1),
        key: vec3(0.22, 0.13, 0.05),
        sky: vec3(0.2, 0.17, 0.36),
        bounce: vec3(0.1, 0.09, 0.26),
        rim: 0.5,
        fog: Paint::hex(0x6A4058).rgb,
        fog_range: [DISTANCE + 0.3, DISTANCE + 1.2],
        vignette: 0.3,
        lamps: Vec::new(),
    });
    let (foundry, snapshot) = pose();
    commands.spawn((OnStage, snapshot, Birds));
    machine::spawn(&foundry.world.tuning().machine.rig, &mut props, &mut commands);
    man::spawn(&mut props, &mut commands);
    speaker.set_tune(&sounds::WORKS_WALTZ);

    let rng = &mut sim::Rng::seed_from_u64(3);
    let mut flat = |model: Model, behind: f32, at: Vec2, turning: f32| {
        commands.spawn((OnStage, props.backdrop(model), set_back(behind, at), Turning(turning)));
    };
    let star = |_| {
        let at = vec3(rng.random_range(-2.0..12.0), rng.random_range(1.9..5.0), 0.01);
        Model::sheet(outline::polygon(rng.random_range(0.008..0.018), 4), Paint::hex(0xD8CCE0).unlit()).moved(at)
    };
    flat((0..110).map(star).sum::<Model>() + sky(&SKY, SUN, -12.0), 40.0, Vec2::ZERO, 0.0);
    flat(
        Model::ring((0.0, Paint::hex(0xF4B47C).unlit()), (2.3, Paint::hex(0xD08C74).unlit()), 56) + teeth(),
        38.0,
        SUN,
        0.03,
    );
    flat(
        hazed(Model::sheet(outline::polygon(1.96, 64), paint::WHITE), [0xFFC47C, 0xFFF4D0], [-1.7, 3.6]),
        36.0,
        SUN,
        0.0,
    );
    let clouds = [(0.55, 1.0, 1.4, 0xC07C70), (5.6, 1.45, 2.4, 0xC47E72), (6.0, 0.3, 2.0, 0xE89A72)];
    flat(
        clouds.map(|(x, y, length, colour)| cloud(length, Paint::hex(colour).unlit()).at(x, y, 0.0)).into_iter().sum(),
        34.0,
        Vec2::ZERO,
        0.0,
    );

    let ridge = [
        (-14.0, -4.0),
        (-14.0, -1.1),
        (-0.4, -0.8),
        (0.5, -1.2),
        (2.6, -1.7),
        (4.1, -1.45),
        (5.2, -0.9),
        (8.0, -1.5),
        (14.0, -0.9),
        (14.0, -4.0),
    ];
    flat(hazed(Model::sheet(ridge, paint::WHITE), [0xF5B078, 0xDC8A70], [-2.4, 1.6]), 30.0, Vec2::ZERO, 0.0);
    let stacks = [(-0.55, 2.8), (-0.1, 3.35), (0.28, 2.95), (5.55, 3.5), (5.95, 3.1), (8.4, 3.3), (10.5, 2.9)];
    let works = sheds(-14.0, 38, 1.6..2.05, rng)
        + stacks.map(|(x, height)| chimney(height, 0.26, paint::WHITE).at(x, 0.0, 0.0)).into_iter().sum();
    flat(hazed(works, [0xD98A70, 0x96586C], [0.8, 2.7]), 26.0, vec2(0.0, -3.6), 0.0);
    let near = Paint::hex(0x7A4A62).unlit();
    let bank = [(-14.0, -12.0), (-14.0, -2.4), (0.0, -2.7), (1.6, -2.4), (14.0, -2.9), (14.0, -12.0)];
    let bridge =
        truss(vec2(-1.6, -2.0), vec2(1.2, -2.4), 0.2, near) + truss(vec2(-0.25, -2.25), vec2(-0.25, -2.8), 0.2, near);
    flat(Model::sheet(bank, near) + bridge, 20.0, Vec2::ZERO, 0.0);
    flat(cogwheel(1.25, 16, Paint::hex(0x5E3D5C).unlit()), 22.0, vec2(5.95, -2.5), -0.08);
    commands.spawn((OnStage, props.backdrop(crag(rng))));
}

fn teeth() -> Model {
    let tooth = Model::sheet([(2.25, -0.15), (2.47, -0.09), (2.47, 0.09), (2.25, 0.15)], Paint::hex(0xD08C74).unlit());
    (0..28).map(|index| tooth.clone().rolled(std::f32::consts::TAU * index as f32 / 28.0)).sum()
}

fn crag(rng: &mut sim::Rng) -> Model {
    let edge = [
        (-2.9, -9.0),
        (-2.3, -1.0),
        (-2.5, -0.6),
        (-2.76, -0.35),
        (-2.62, 0.0),
        (-2.3, 0.1),
        (-1.5, 0.08),
        (2.15, 0.08),
        (2.5, -0.2),
        (2.8, -0.5),
        (12.0, -1.6),
        (12.0, -9.0),
    ];
    let facets = [
        [(-2.6, -0.05), (-1.7, 0.0), (-2.0, -0.6)],
        [(-1.4, -0.08), (0.2, -0.1), (-0.8, -0.9)],
        [(0.6, -0.08), (1.9, -0.06), (2.4, -0.9)],
    ];
    let facets: Model =
        facets.map(|facet| Model::sheet(facet, Paint::hex(0x1E182B).unlit()).at(0.0, 0.0, 0.01)).into_iter().sum();
    let grass: Model = (0..16)
        .map(|_| tuft(SILHOUETTE, rng).scaled(Vec3::splat(0.6)).at(rng.random_range(-1.5..2.0), 0.08, 0.0))
        .sum();
    (Model::sheet(edge, SILHOUETTE) + facets + grass).at(0.0, 0.0, 1.1)
}

fn turn(mut wheels: Query<(&Turning, &mut Transform)>, time: Res<Time>) {
    for (Turning(rate), mut transform) in wheels.iter_mut().filter(|(Turning(rate), _)| *rate != 0.0) {
        transform.rotate_z(rate * time.delta_secs());
    }
}

fn fly(_scene: Single<&Birds>, mut sketch: ResMut<Sketch>, time: Res<Time>) {
    let now = time.elapsed_secs_wrapped();
    for (index, (x, y, size)) in [(0.8, 1.7, 0.11), (1.12, 1.88, 0.09), (0.5, 1.95, 0.07)].into_iter().enumerate() {
        let flap = 0.35 + 0.5 * (now * 5.0 + 2.0 * index as f32).sin();
        let wings = Model::stroke([(-size, size * flap), (0.0, 0.0), (size, size * flap)], 0.022, SILHOUETTE);
        sketch.veil += wings
            .moved((MIDDLE + vec2((x + 3.0 + now * 0.12) % 12.0 - 3.0, y + 0.05 * (now * 0.7 + x).sin())).extend(-1.0));
    }
}
