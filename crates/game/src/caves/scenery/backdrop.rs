//! The far distance: haze, and two ranks of shapes in it that slide by slowly.

use std::f32::consts::TAU;

use bevy::camera::visibility::NoFrustumCulling;
use caves::Cell;
use stage::material::Finish;

use crate::{
    caves::{
        look::Look,
        scene::{Scene, chance},
    },
    prelude::*,
};

const DEPTH: f32 = -16.0;
/// It repeats after this many metres, and is this many repeats wide and this high each way.
const PERIOD: f32 = 48.0;
const REPEATS: i32 = 3;
const HALF_HEIGHT: f32 = 26.0;
const COLUMNS: i32 = 48;
/// At home it keeps this share of the camera's height, and is level with the camera at this height.
const HOME_FOLLOWING: f32 = 0.7;
const HOME_LEVEL: f32 = 15.0;

#[derive(Component)]
pub struct Backdrop;

pub fn spawn(props: &mut Props, commands: &mut Commands) {
    // As a veil it is drawn after all that is solid, so only what shows of it is ever shaded.
    commands.spawn((OnStage, Backdrop, props.see_through(Model::default(), Finish::Veil), NoFrustumCulling));
}

fn haze(look: &Look, y: f32) -> Paint {
    let [top, middle, bottom] = look.haze;
    Paint::along(&[(-3.0, bottom), (3.0, middle), (11.0, top)], y).unlit()
}

fn band(model: &mut Model, [left, right]: [f32; 2], [low, high]: [f32; 2], paint: impl Fn(f32) -> Paint) {
    model.blended_face(
        &[(left, low), (right, low), (right, high), (left, high)].map(|(x, y)| (vec3(x, y, 0.0), paint(y))),
    );
}

fn model(look: &Look) -> Model {
    let (mut model, half_width) = (Model::default(), PERIOD * REPEATS as f32 / 2.0);
    for heights in [-HALF_HEIGHT, -3.0, 3.0, 11.0, HALF_HEIGHT].windows(2) {
        band(&mut model, [-half_width, half_width], [heights[0], heights[1]], |y| haze(look, y));
    }
    for (rank, strength) in [(0, 0.3), (1, 0.62)] {
        let paint = |y: f32| haze(look, y).mixed(look.silhouette.unlit(), strength);
        if look.biome.is_none() {
            let wheel = |repeat: i32| {
                let (radius, x) = [(6.5, 9.0), (3.6, 30.0)][rank];
                let spokes = (0..3).map(|spoke| {
                    Model::tile(-0.75 * radius, -0.3, 1.5 * radius, 0.6, paint(0.0))
                        .rolled(0.3 + spoke as f32 * TAU / 6.0)
                });
                let teeth = (0..14).map(|tooth| {
                    Model::tile(0.84 * radius, -0.1 * radius, 0.17 * radius, 0.2 * radius, paint(0.0))
                        .rolled(tooth as f32 * TAU / 14.0)
                });
                let rim = Model::ring((0.68 * radius, paint(0.0)), (0.87 * radius, paint(0.0)), 28);
                (rim + spokes.chain(teeth).sum())
                    .at(x + PERIOD * repeat as f32 - half_width, -2.5 - rank as f32, 0.0)
                    .repainted(|at, _| paint(at.y))
            };
            model += (0..REPEATS).map(wheel).sum();
        }
        for column in 0..COLUMNS * REPEATS {
            let left = PERIOD * column as f32 / COLUMNS as f32 - half_width;
            let (sides, [floor, roof]) = ([left, left + PERIOD / COLUMNS as f32], skyline(look, column, rank));
            // The far rank stops where the near one begins, so that nothing is painted twice.
            let [lowest, highest] = if rank == 0 { skyline(look, column, 1) } else { [-HALF_HEIGHT, HALF_HEIGHT] };
            band(&mut model, sides, [lowest.min(floor), floor], paint);
            band(&mut model, sides, [roof, highest.max(roof)], paint);
        }
    }
    model
}

/// The heights that one column of a rank rises to from below, and hangs to from above.
fn skyline(look: &Look, column: i32, rank: usize) -> [f32; 2] {
    let (phase, cell) = (TAU * column as f32 / COLUMNS as f32, Cell::new(column % COLUMNS, rank as i32));
    let swell = (3.0 * phase + 2.0 * rank as f32).sin() + (5.0 * phase + rank as f32).sin() * 0.7;
    let gap = |purpose| 0.5 * (2.0 * (3.0 + 2.2 * rank as f32 + 1.2 * swell + 0.9 * chance(cell, purpose))).round();
    let lift = if look.biome.is_none() { 6.0 } else { 0.0 };
    [0.3 * lift - 0.7 * gap(0) - 1.5, gap(1) + lift]
}

pub fn follow_camera(
    scene: Single<&Scene>,
    backdrop: Single<(&Mesh3d, &mut Transform), With<Backdrop>>,
    lens: Res<Lens>,
    mut props: Props,
) {
    let (mesh, mut transform) = backdrop.into_inner();
    if scene.is_new_place {
        props.reshape(mesh, model(scene.look));
    }
    let y = if scene.look.biome.is_none() { HOME_LEVEL.lerp(lens.target.y, HOME_FOLLOWING) } else { lens.target.y };
    transform.translation = vec3((lens.target.x / PERIOD).round() * PERIOD, y - 1.0, DEPTH);
}
