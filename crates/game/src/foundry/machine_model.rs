//! The machine's parts, as models. Limbs hang down from the pin that they turn on.

use foundry::{Side, machine::Rig};
use stage::paint::{BRASS, COPPER, DARK_BRASS, FRIEND, IRON, PEWTER, STEEL, WHITE};

use crate::prelude::*;

pub const HULL_HALF_DEPTH: f32 = 0.6;
pub const EYE_HEIGHT: f32 = 0.17;
pub const CHIMNEY: Vec3 = vec3(-0.72, 0.0, -0.2);
pub const MAST_DEPTH: f32 = -0.4;
/// In the order of `RopeColour`.
pub const ROPE_PAINTS: [Paint; 2] = [Paint::hex(0xF3DDB0), Paint::hex(0x6FB8FF)];
const GILT: Paint = Paint::hex(0xF4CF7A);
const VERDIGRIS: Paint = Paint::hex(0x2F7F7C);

/// A hinge pin, standing out toward the camera.
pub fn pin(radius: f32) -> Model {
    Model::boss(radius, 0.09, 8, IRON) + Model::boss(radius * 0.48, 0.13, 6, GILT.glowing(0.3))
}

pub fn hull(rig: &Rig) -> Model {
    let (half, top, bottom, face) = (rig.hull_half_length, rig.hull_above, -rig.hull_below, HULL_HALF_DEPTH);
    let right = [(half - 0.26, bottom), (half, bottom + 0.3), (half, top - 0.3), (half - 0.3, top)];
    let shell = right.into_iter().chain(right.into_iter().rev().map(|(x, y)| (-x, y)));
    let keel = [(-0.85, bottom + 0.1), (-0.6, bottom - 0.18), (0.6, bottom - 0.18), (0.85, bottom + 0.1)];
    let mut model = Model::extrusion(shell, 2.0 * face, 0.14, BRASS) + Model::extrusion(keel, 0.95, 0.05, IRON);

    model += Model::extrusion(outline::chamfered(1.5, 0.44, 0.08), 0.08, 0.025, VERDIGRIS).at(0.0, EYE_HEIGHT, face);
    for slot in -4..=4 {
        model += Model::tile(slot as f32 * 0.145 - 0.03, EYE_HEIGHT - 0.125, 0.06, 0.25, Paint::hex(0x16363E)).at(
            0.0,
            0.0,
            face + 0.045,
        );
        model += Model::boss(0.028, 0.03, 5, GILT.glowing(0.5)).at(slot as f32 * 0.17, bottom + 0.19, face);
    }
    model += Model::tile(-0.98, bottom + 0.25, 1.96, 0.05, DARK_BRASS).at(0.0, 0.0, face + 0.005);

    let stack = [
        (0.16, 0.0),
        (0.115, 0.08),
        (0.115, rig.mast_height - 0.17),
        (0.18, rig.mast_height - 0.1),
        (0.18, rig.mast_height),
    ];
    model += Model::lathe(&stack, 7, IRON.shaded(1.2)).at(CHIMNEY.x, top, CHIMNEY.z);
    for end in Side::BOTH {
        let base = rig.hip_piston_base(end);
        model +=
            Model::block(0.3, 0.24, 2.0 * face + 0.45, DARK_BRASS).at(base.x - end.sign() * 0.05, base.y - 0.03, 0.0);
    }
    let mast = [(-0.24, 0.0), (0.24, 0.0), (0.09, rig.mast_height - 0.1), (-0.09, rig.mast_height - 0.1)];
    model + Model::extrusion(mast, 0.26, 0.03, IRON).at(0.0, top, MAST_DEPTH)
}

/// Points up from its pivot, at the top of the mast.
pub fn launcher() -> Model {
    let barrel = Model::lathe(&[(0.11, -0.15), (0.11, 0.32), (0.17, 0.42), (0.17, 0.52)], 8, DARK_BRASS.shaded(1.15));
    barrel + Model::boss(0.19, 0.22, 10, Paint::hex(0xD8C49A)) + pin(0.1).at(0.0, 0.0, 0.21)
}

/// A grapnel pointing up, with its crown at the origin.
pub fn hook(paint: Paint) -> Model {
    let flukes = [(-0.2, -0.17), (-0.15, -0.03), (0.0, 0.05), (0.15, -0.03), (0.2, -0.17)];
    Model::stroke(flukes, 0.06, paint.unlit()) + Model::stroke([(0.0, 0.05), (0.0, -0.3)], 0.06, paint.unlit())
}

/// Points along +x.
pub fn turret() -> Model {
    let housing = [(-0.27, 0.12), (0.27, 0.12), (0.33, 0.25), (0.2, 0.41), (-0.18, 0.41), (-0.27, 0.31)];
    let along = |from: f32, to: f32, radius: f32, paint| {
        Model::rod(vec3(from, 0.26, 0.0), vec3(to, 0.26, 0.0), [radius; 2], paint)
    };
    let pins = pin(0.085).at(0.0, 0.26, 0.19);
    Model::lathe(&[(0.18, 0.0), (0.18, 0.14)], 8, IRON)
        + Model::extrusion(housing, 0.4, 0.055, BRASS)
        + along(0.3, 0.66, 0.08, PEWTER)
        + along(0.6, 1.0, 0.04, IRON)
        + along(0.92, 1.05, 0.065, PEWTER)
        + pins.clone().scaled(vec3(1.0, 1.0, -1.0))
        + pins
}

pub fn eye_socket() -> Model {
    let brow = Model::extrusion([(-0.31, 0.24), (0.31, 0.24), (0.27, 0.34), (-0.27, 0.34)], 0.36, 0.02, DARK_BRASS);
    Model::boss(0.33, 0.18, 10, IRON) + brow.at(0.0, 0.0, 0.14)
}

pub fn iris() -> Model {
    Model::boss(0.215, 0.06, 10, FRIEND.unlit()) + Model::boss(0.09, 0.08, 8, WHITE.unlit())
}

/// Widths are half-widths at the top, a third of the way down, and the bottom.
fn bone(length: f32, [top, swell, bottom]: [f32; 3]) -> Model {
    let side = [(top, 0.0), (swell, -0.3 * length), (bottom, -length)];
    Model::extrusion(side.into_iter().chain(side.into_iter().rev().map(|(x, y)| (-x, y))), 0.19, 0.04, BRASS)
}

pub fn thigh(rig: &Rig) -> Model {
    let cog = Model::extrusion(outline::gear(0.23, 9), 0.08, 0.0, PEWTER) + pin(0.11).at(0.0, 0.0, 0.04);
    bone(rig.thigh_length, [0.1, 0.125, 0.09]) + cog.at(0.0, 0.0, 0.11)
}

pub fn shin(rig: &Rig) -> Model {
    bone(rig.shin_length - 0.05, [0.1, 0.155, 0.055]).at(0.0, 0.0, 0.02) + pin(0.15).at(0.0, 0.0, 0.11)
}

/// About the centre of the round foot that the rules have.
pub fn shoe(rig: &Rig) -> Model {
    let outline = [(-0.25, 0.0), (0.25, 0.0), (0.22, 0.1), (0.08, 0.22), (-0.08, 0.22), (-0.22, 0.1)];
    (Model::extrusion(outline, 0.38, 0.03, PEWTER.shaded(1.15)) + pin(0.07).at(0.0, 0.14, 0.18)).at(
        0.0,
        -rig.foot_radius,
        0.0,
    )
}

pub fn cylinder() -> Model {
    Model::lathe(&[(0.07, -0.38), (0.07, 0.0)], 8, COPPER.glowing(0.15))
        + Model::lathe(&[(0.088, -0.43), (0.088, -0.36)], 8, IRON)
        + pin(0.08).at(0.0, 0.0, 0.02)
}

/// A metre long, to be stretched.
pub fn rod() -> Model {
    Model::rod(Vec3::ZERO, Vec3::NEG_Y, [0.032; 2], STEEL.glowing(0.6))
}
