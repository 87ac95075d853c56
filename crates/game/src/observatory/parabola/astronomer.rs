//! The astronomer, who watches each ball, cowers at the bang and cheers a hit.

use observatory::Parabola;
use sim::{Mode, Outcome};
use stage::rig::{Biped, Build, Parts, Posture};

use super::terrace::FLOOR;
use crate::prelude::*;

pub const STANDS_AT: Vec3 = vec3(-1.62, FLOOR, 0.5);
const ROBE: Paint = Paint::hex(0x3C8CA8);
const SKIN: Paint = Paint::hex(0xC88C64);
const COWERS_SECONDS: f64 = 0.45;

const BUILD: Build = Build {
    leg: [0.34, 0.34],
    arm: [0.29, 0.3],
    ankle_height: 0.08,
    hip_half_width: 0.1,
    shoulder: vec3(0.0, 0.48, 0.24),
    neck: vec3(0.03, 0.6, 0.0),
    stride: 1.6,
    full_speed: 3.0,
};

#[derive(Component)]
pub struct Astronomer;

fn parts() -> Parts {
    let bone = |length: f32, radii, paint| Model::rod(Vec3::Y * 0.03, Vec3::NEG_Y * length, radii, paint);
    let star = |(x, y, z)| Model::extrusion(outline::gear(0.06, 5), 0.03, 0.0, paint::USABLE.glowing(0.6)).at(x, y, z);
    let robe = Model::lathe(&[(0.4, -0.56), (0.25, 0.08), (0.26, 0.4), (0.19, 0.54), (0.08, 0.62)], 8, ROBE)
        + Model::lathe(&[(0.415, -0.57), (0.395, -0.48)], 8, paint::BRASS)
        + Model::lathe(&[(0.265, 0.05), (0.265, 0.14)], 8, paint::BRASS)
        + [(0.12, -0.14, 0.28), (-0.1, -0.33, 0.33)].map(star).into_iter().sum();
    let hat = Model::lathe(&[(0.3, 0.0), (0.17, 0.05), (0.08, 0.36), (0.0, 0.62)], 7, ROBE) + star((0.0, 0.18, 0.13));
    let goggle =
        |z| Model::boss(0.06, 0.07, 7, paint::FRIEND.glowing(0.7)).turned(Quat::from_rotation_y(1.0)).at(0.12, 0.15, z);
    let plait = (0..4)
        .map(|knot| knot as f32)
        .map(|knot| Model::ball(0.1 - 0.012 * knot, paint::STEEL).at(-0.15 - 0.05 * knot, 0.1 - 0.13 * knot, 0.05));
    let head = Model::ball(0.18, SKIN.glowing(0.25)).at(0.02, 0.12, 0.0)
        + Model::rod(vec3(0.14, 0.1, 0.0), vec3(0.26, 0.06, 0.0), [0.04, 0.015], SKIN)
        + goggle(0.09)
        + goggle(-0.07)
        + plait.sum()
        + hat.rolled(0.22).at(0.0, 0.22, 0.0);
    Parts {
        torso: robe,
        head,
        shin: bone(BUILD.leg[1], [0.06, 0.06], paint::IRON),
        foot: Model::block(0.3, 0.12, 0.14, paint::DARK_BRASS).at(0.07, -0.02, 0.0),
        upper_arm: bone(BUILD.arm[0], [0.085, 0.085], ROBE.shaded(1.2)),
        forearm: bone(BUILD.arm[1] - 0.06, [0.085, 0.11], ROBE.shaded(1.2))
            + Model::ball(0.068, SKIN.glowing(0.25)).at(0.0, -BUILD.arm[1], 0.0),
        ..default()
    }
}

pub fn spawn(props: &mut Props, commands: &mut Commands) {
    let placed =
        Transform::from_translation(STANDS_AT).with_rotation(Quat::from_rotation_y(-0.2)).with_scale(Vec3::splat(1.15));
    let root = commands.spawn((OnStage, Astronomer, placed, Visibility::default())).id();
    let figure = Biped::spawn(root, BUILD, parts(), 0.0, props, commands);
    commands.entity(root).insert(figure);
}

pub fn act(live: Single<&Live<Parabola>>, mut figure: Single<&mut Biped, With<Astronomer>>, time: Res<Time>) {
    let (lab, now) = (live.state(), time.elapsed_secs_wrapped());
    let both = |hand: Vec3| [Some(hand); 2];
    figure.posture = match lab.shot.as_ref().filter(|shot| !shot.is_over()) {
        _ if lab.outcome() == Outcome::Won => {
            let beat = (now * 10.0).sin();
            Posture {
                hands: both(vec3(0.22 + 0.1 * beat, 0.5, 0.1)),
                nod: -0.3,
                crouch: 0.05 + 0.05 * beat,
                ..default()
            }
        }
        Some(shot) if (1e-3..COWERS_SECONDS).contains(&shot.clock) => {
            Posture { hands: both(vec3(0.06, 0.24, -0.03)), crouch: 0.14, lean: -0.18, nod: 0.3, ..default() }
        }
        Some(shot) => {
            let ball = shot.ball(lab.method, shot.clock).at;
            let up = (ball.y - 0.5).atan2(ball.x + 2.0) as f32;
            Posture {
                hands: [None, Some(Vec2::from_angle(up * 0.6).extend(0.0) * 0.6)],
                nod: -0.7 * up,
                lean: -0.05,
                ..default()
            }
        }
        None => Posture {
            hands: [Some(vec3(0.3, -0.15, -0.12)), None],
            glance: 0.35 * (now * 0.6).sin() - 0.2,
            ..default()
        },
    };
}
