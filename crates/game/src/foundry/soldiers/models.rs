//! Each rank has an outline of its own.

use foundry::soldiers::Rank;
use stage::rig::{Build, Parts};

use crate::prelude::*;

const TUNIC: Paint = Paint::hex(0xC83A40).glowing(0.2);
const BLACKING: Paint = Paint::hex(0x23202E);
const HELMET: Paint = Paint::hex(0x8C8AA6);

pub const BUILD: Build = Build {
    leg: [0.38, 0.38],
    arm: [0.29, 0.3],
    ankle_height: 0.1,
    hip_half_width: 0.1,
    shoulder: vec3(0.0, 0.53, 0.25),
    neck: vec3(0.0, 0.64, 0.0),
    stride: 1.7,
    full_speed: 3.2,
};

pub fn parts(rank: Rank) -> Parts {
    let bone = |length: f32, radii, paint| Model::rod(Vec3::Y * 0.03, Vec3::NEG_Y * length, radii, paint);
    let girth = match rank {
        Rank::Runner => 0.78,
        Rank::Sentry => 1.0,
        Rank::Grenadier | Rank::ShieldBearer => 1.25,
    };
    let tunic = Model::lathe(&[(0.28, -0.25), (0.2, 0.13), (0.27, 0.5), (0.2, 0.61), (0.08, 0.66)], 6, TUNIC)
        + Model::lathe(&[(0.225, 0.1), (0.225, 0.19)], 6, BLACKING);
    let (hat, kit) = match rank {
        Rank::Sentry => (
            Model::lathe(&[(0.23, 0.0), (0.17, 0.06), (0.13, 0.17), (0.03, 0.22), (0.0, 0.4)], 8, HELMET),
            Model::block(0.2, 0.38, 0.32, Paint::hex(0x4A3A44)).at(-0.29, 0.4, 0.0),
        ),
        Rank::Runner => (
            Model::lathe(&[(0.17, 0.0), (0.12, 0.13)], 6, BLACKING)
                + Model::extrusion([(0.05, 0.1), (-0.1, 0.42), (-0.5, 0.5), (-0.15, 0.1)], 0.04, 0.0, paint::TEXT),
            Model::lathe(&[(0.02, 0.0), (0.03, 0.25), (0.12, 0.4)], 6, paint::BRASS).rolled(1.0).at(0.0, 0.15, 0.2),
        ),
        Rank::ShieldBearer => {
            let horn =
                |z: f32| Model::rod(vec3(0.0, 0.1, z * 0.14), vec3(-0.18, 0.42, z * 0.3), [0.06, 0.0], paint::TEXT);
            (
                Model::lathe(&[(0.2, -0.02), (0.19, 0.14), (0.08, 0.23)], 6, HELMET) + horn(1.0) + horn(-1.0),
                Model::block(0.4, 0.14, 0.8, HELMET).at(0.0, 0.6, 0.0),
            )
        }
        Rank::Grenadier => (
            Model::lathe(&[(0.17, 0.0), (0.19, 0.25), (0.0, 0.62)], 5, BLACKING)
                + Model::ball(0.06, paint::BRASS).at(0.17, 0.18, 0.0),
            [0.15, 0.36, 0.57].map(|y| Model::ball(0.13, BLACKING).at(-0.38, y, 0.0)).into_iter().sum(),
        ),
    };
    let visor = Model::block(0.14, 0.055, 0.27, paint::DANGER.unlit()).at(0.09, 0.12, 0.0);
    let trousers = Paint::hex(0x3A3850);
    Parts {
        torso: tunic.scaled(vec3(girth, 1.0, girth)) + kit,
        head: Model::ball(0.155, Paint::hex(0xD9A583)).at(0.01, 0.1, 0.0) + visor + hat.at(0.0, 0.16, 0.0),
        thigh: bone(BUILD.leg[0], [0.1, 0.085], trousers),
        shin: bone(BUILD.leg[1], [0.085, 0.07], trousers),
        foot: Model::block(0.27, 0.13, 0.15, BLACKING).at(0.05, -0.035, 0.0),
        upper_arm: bone(BUILD.arm[0], [0.09, 0.075], TUNIC),
        forearm: bone(BUILD.arm[1] - 0.04, [0.075, 0.06], TUNIC)
            + Model::ball(0.065, BLACKING).at(0.0, -BUILD.arm[1], 0.0),
    }
}

/// Held at its origin, and pointing along +x.
pub fn weapon(rank: Rank) -> Model {
    match rank {
        Rank::Sentry => {
            let stock = [(-0.4, -0.12), (-0.4, 0.03), (-0.1, 0.03), (0.45, 0.05), (0.45, -0.02), (-0.08, -0.06)];
            Model::extrusion(stock, 0.07, 0.01, Paint::hex(0x7E4C2E))
                + Model::rod(vec3(0.0, 0.06, 0.0), vec3(0.8, 0.07, 0.0), [0.025; 2], BLACKING)
                + Model::rod(vec3(0.75, 0.03, 0.0), vec3(1.1, 0.04, 0.0), [0.025, 0.0], paint::STEEL.glowing(0.5))
        }
        Rank::ShieldBearer => {
            let plate = [(-0.42, -0.8), (0.0, -1.05), (0.42, -0.8), (0.42, 0.85), (0.0, 1.15), (-0.42, 0.85)];
            let shield = Model::extrusion(plate, 0.12, 0.04, HELMET)
                + Model::lathe(&[(0.17, 0.05), (0.0, 0.4)], 6, paint::DANGER.glowing(0.4)).pointing(Vec3::Z);
            shield.turned(Quat::from_rotation_y(1.0)).at(0.15, 0.0, 0.0)
        }
        Rank::Grenadier => {
            Model::ball(0.14, BLACKING) + Model::ball(0.045, paint::SUSPICION.unlit()).at(0.0, 0.17, 0.0)
        }
        Rank::Runner => Model::default(),
    }
}
