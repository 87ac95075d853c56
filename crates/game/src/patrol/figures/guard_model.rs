//! A guard's looks: spiked helmet, red greatcoat, lantern and sword.

use stage::rig::{Build, Parts};

use super::{bone, boot};
use crate::prelude::*;

const COAT: Paint = Paint::hex(0xF24A48).glowing(0.62);
const BLACK: Paint = Paint::hex(0x2C2A3E).glowing(0.3);
const HELMET: Paint = Paint::hex(0xEDEAF2).glowing(0.55);
const SKIN: Paint = Paint::hex(0xE9B08A).glowing(0.6);

pub const BUILD: Build = Build {
    leg: [0.37, 0.37],
    arm: [0.28, 0.29],
    ankle_height: 0.1,
    hip_half_width: 0.11,
    shoulder: vec3(0.0, 0.52, 0.28),
    neck: vec3(0.02, 0.64, 0.0),
    stride: 1.9,
    full_speed: 3.6,
};

pub fn parts() -> Parts {
    let warmed = |point: Vec3, paint: Paint| paint.shaded(0.95 + 0.45 * point.x + 0.2 * point.y);
    let coat = Model::lathe(&[(0.33, -0.3), (0.215, 0.12), (0.3, 0.5), (0.21, 0.61), (0.08, 0.66)], 6, COAT);
    let belt = Model::lathe(&[(0.245, 0.06), (0.245, 0.16)], 6, BLACK);
    let epaulettes = [0.27, -0.27]
        .map(|z| Model::lathe(&[(0.12, 0.0), (0.05, 0.07)], 5, paint::BRASS.glowing(0.6)).at(0.0, 0.55, z));
    let sword = Model::rod(vec3(0.2, 0.2, 0.29), vec3(-0.55, -0.35, 0.36), [0.035, 0.012], paint::STEEL.glowing(0.5));
    let helmet = Model::lathe(&[(0.25, 0.0), (0.185, 0.06), (0.14, 0.18), (0.04, 0.23), (0.0, 0.44)], 7, HELMET);
    let moustache = Model::extrusion([(-0.17, -0.04), (0.0, 0.0), (0.17, -0.04), (0.0, 0.05)], 0.05, 0.0, BLACK);
    let face =
        Model::ball(0.17, SKIN).at(0.03, 0.1, 0.0) + moustache.turned(Quat::from_rotation_y(1.57)).at(0.19, 0.05, 0.0);
    Parts {
        torso: coat.repainted(warmed) + belt + epaulettes.into_iter().sum() + sword,
        head: face + helmet.rolled(0.14).at(0.0, 0.18, 0.0),
        thigh: bone(BUILD.leg[0], [0.11, 0.09], BLACK),
        shin: bone(BUILD.leg[1], [0.1, 0.08], BLACK),
        foot: boot(BLACK),
        upper_arm: bone(BUILD.arm[0], [0.1, 0.085], COAT.shaded(1.08)),
        forearm: bone(BUILD.arm[1] - 0.06, [0.085, 0.085], COAT.shaded(1.08))
            + bone(0.1, [0.07, 0.06], HELMET).at(0.0, 0.04 - BUILD.arm[1], 0.0),
    }
}

/// How far below the hand its flame is.
pub const FLAME_DROP: f32 = 0.3;

/// It hangs from its origin.
pub fn lantern() -> Model {
    Model::lathe(&[(0.17, -0.17), (0.03, -0.05), (0.02, 0.0)], 6, paint::BRASS.glowing(0.8))
        + Model::lathe(&[(0.09, -0.43), (0.14, -0.17)], 6, Paint::hex(0xFFF0B8).unlit())
}
