//! The people in the yard.

mod guard;
mod guard_model;
mod thief;

use patrol::Patrol;

use super::{Draw, scenery::SHADE, snapshot::raised};
use crate::prelude::*;

/// Figures are drawn larger than life, to be read from so far above.
const SCALE: f32 = 1.28;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (guard::act, thief::act, thief::haunt).in_set(Draw));
}

pub fn spawn(patrol: &Patrol, props: &mut Props, commands: &mut Commands) {
    (0..patrol.guards.len()).for_each(|index| guard::spawn(index, props, commands));
    thief::spawn(props, commands);
}

fn placed(at: patrol::Vector, height: f32, heading: f32) -> Transform {
    Transform { translation: raised(at, height), rotation: Quat::from_rotation_y(heading), scale: Vec3::splat(SCALE) }
}

fn cast_shadow(at: patrol::Vector, sketch: &mut Sketch) {
    for (along, radius) in [(0.1, 0.62), (0.9, 0.5)] {
        sketch.blob_shadow(raised(at + super::scenery::SHADOW_PER_METRE * along, 0.055), radius, SHADE);
    }
}

/// A limb that hangs from its origin.
fn bone(length: f32, radii: [f32; 2], paint: Paint) -> Model {
    Model::lathe(&[(radii[1], -length), (radii[0], 0.03)], 5, paint)
}

/// Its toe points along x.
fn boot(paint: Paint) -> Model {
    Model::extrusion([(-0.09, -0.1), (0.22, -0.1), (0.19, -0.01), (-0.08, 0.07)], 0.15, 0.0, paint)
}
