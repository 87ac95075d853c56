//! The robot's figure: a big head with a visor, an aerial and a brass pack.

use std::f32::consts::{FRAC_PI_2, PI};

use caves::{Caves, Terrain, Vector};
use stage::rig::{Biped, Build, Parts, Posture};

use super::{
    look::{JOINT, LAMPLIGHT, SHELL},
    scene::{Scene, flattened, lifted},
};
use crate::prelude::*;

/// It is turned this far toward the camera, in radians.
const OPENNESS: f32 = 0.6;
const APPEARS_IN_SECONDS: f32 = 0.5;
const FLASH_FADE_PER_SECOND: f32 = 3.0;
const SHADOW_REACH: f32 = 5.0;
/// In a cave it warms the wall behind it, out to this many metres.
const AURA: f32 = 2.8;

const BUILD: Build = Build {
    leg: [0.3, 0.29],
    arm: [0.26, 0.26],
    ankle_height: 0.1,
    hip_half_width: 0.14,
    shoulder: vec3(0.0, 0.4, 0.32),
    neck: vec3(0.03, 0.52, 0.0),
    stride: 2.3,
    full_speed: 6.0,
};

#[derive(Component)]
pub struct Puppet {
    eyes: Entity,
    aerial: Entity,
    /// Its yaw, and how far it has toppled.
    bearing: Spring<Vec2>,
    aerial_lean: Spring<f32>,
    /// Metres that a landing presses it down.
    pub squash: Spring<f32>,
    /// From 1 at a hit, down to 0.
    pub flinch: f32,
}

fn parts() -> Parts {
    let bone = |length: f32, radius: f32| {
        Model::rod(Vec3::ZERO, Vec3::NEG_Y * length, [radius, radius * 0.85], SHELL) + Model::ball(radius * 1.2, JOINT)
    };
    let rounded = |width, height, depth| Model::extrusion(outline::chamfered(width, height, 0.09), depth, 0.07, SHELL);
    let ear = Model::boss(0.12, 0.07, 8, paint::BRASS.glowing(0.3)).at(0.0, 0.24, 0.29);
    Parts {
        torso: Model::block(0.3, 0.16, 0.38, JOINT)
            + rounded(0.44, 0.44, 0.52).at(0.02, 0.27, 0.0)
            + Model::block(0.2, 0.36, 0.36, paint::BRASS).at(-0.28, 0.29, 0.0)
            + Model::block(0.03, 0.12, 0.18, paint::FRIEND.unlit()).at(0.24, 0.3, 0.0),
        head: rounded(0.58, 0.48, 0.6).at(0.03, 0.24, 0.0)
            + Model::block(0.06, 0.28, 0.44, Paint::hex(0x101628)).at(0.31, 0.24, 0.0)
            + ear.clone()
            + ear.scaled(vec3(1.0, 1.0, -1.0)),
        thigh: bone(BUILD.leg[0], 0.095),
        shin: bone(BUILD.leg[1], 0.085),
        foot: Model::block(0.32, 0.15, 0.21, SHELL).at(0.05, -0.03, 0.0),
        upper_arm: bone(BUILD.arm[0], 0.08),
        forearm: bone(BUILD.arm[1], 0.066) + Model::ball(0.085, JOINT).at(0.0, -BUILD.arm[1], 0.0),
    }
}

pub fn spawn(props: &mut Props, commands: &mut Commands) {
    let root =
        commands.spawn((OnStage, Transform::default(), Visibility::default(), Tint(paint::DANGER.faded(0.0)))).id();
    let figure = Biped::spawn(root, BUILD, parts(), 0.0, props, commands);
    let eyes =
        [-0.1, 0.1].map(|z| Model::block(0.03, 0.15, 0.08, paint::FRIEND.unlit()).at(0.0, 0.0, z)).into_iter().sum();
    let aerial = Model::rod(Vec3::ZERO, Vec3::Y * 0.26, [0.02; 2], SHELL)
        + Model::ball(0.055, paint::FRIEND.unlit()).at(0.0, 0.29, 0.0);
    let [eyes, aerial] = [(eyes, vec3(0.345, 0.25, 0.0)), (aerial, vec3(-0.1, 0.46, 0.0))].map(|(model, at)| {
        commands.spawn((props.solid(model), Transform::from_translation(at), ChildOf(figure.head()))).id()
    });
    let bearing = Spring::at(vec2(-OPENNESS, 0.0));
    commands
        .entity(root)
        .insert((figure, Puppet { eyes, aerial, bearing, aerial_lean: default(), squash: default(), flinch: 0.0 }));
}

fn posture(caves: &Caves, facing: f32, squash: f32, flinch: f32, now: f32) -> Posture {
    let robot = &caves.play.robot;
    let mut posture = Posture { airborne: !robot.grounded, crouch: squash, lean: -0.7 * flinch, ..default() };
    if robot.collapsed.is_some() {
        return Posture { nod: -0.4, crouch: 0.1, hands: [Some(vec3(-0.1, 0.45, 0.1)); 2], ..default() };
    } else if robot.climbing {
        let reach = (robot.feet.y * PI).sin() * 0.18;
        posture.hands = [reach, -reach].map(|reach| Some(vec3(0.25, 0.25 + reach, 0.0)));
    } else if robot.grounded {
        posture.speed = robot.velocity.x * facing;
        posture.glance = 0.25 * (now * 0.6).sin().powi(9) * f32::from(posture.speed == 0.0);
    } else if robot.velocity.y < -3.0 {
        posture.nod = 0.3;
        posture.hands = [1.0, -1.0].map(|out| Some(vec3(0.1 * (now * 16.0 + out).sin(), 0.4, 0.25 * out)));
    } else {
        posture.nod = -0.25;
    }
    if caves.controls.pressed && caves.play.helper.is_out {
        let toward = (caves.controls.aim - robot.middle()).normalize_or_zero();
        posture.hands[usize::from(facing > 0.0)] = Some(vec3(toward.x * facing, toward.y, 0.0) * 0.52);
        posture.nod = -0.4 * toward.y;
    }
    posture
}

pub fn act(
    live: Single<&Live<Caves>>,
    scene: Single<&Scene>,
    puppet: Single<(&mut Puppet, &mut Biped, &mut Transform, &mut Tint)>,
    mut parts: Query<&mut Transform, Without<Puppet>>,
    mut sketch: ResMut<Sketch>,
    time: Res<Time>,
) {
    let (mut puppet, mut figure, mut transform, mut tint) = puppet.into_inner();
    let (caves, seconds, now) = (live.state(), time.delta_secs(), time.elapsed_secs_wrapped());
    let robot = &caves.play.robot;
    let faces_left = if caves.controls.pressed { caves.controls.aim.x < robot.feet.x } else { robot.faces_left };
    let (facing, yaw) = if faces_left { (-1.0, OPENNESS - PI) } else { (1.0, -OPENNESS) };
    let toppled = if robot.collapsed.is_some() { FRAC_PI_2 } else { 0.0 };
    let [yaw, toppled] = puppet.bearing.chase(vec2(yaw, toppled), 0.15, seconds).to_array();
    let grown = EaseFunction::BackOut.sample_clamped(0.2 + scene.since_arrival / APPEARS_IN_SECONDS);
    *transform =
        Transform::from_translation(scene.pose.feet + Vec3::Y * (0.2 * toppled + (1.0 - grown).max(0.0) * 1.5))
            .with_rotation(Quat::from_euler(EulerRot::YZX, yaw, toppled, 0.0))
            .with_scale(Vec3::splat(grown));

    puppet.flinch = (puppet.flinch - FLASH_FADE_PER_SECOND * seconds).max(0.0);
    tint.set_if_neq(Tint(paint::DANGER.faded(puppet.flinch)));
    let squash = puppet.squash.chase(0.0, 0.2, seconds);
    figure.posture = posture(caves, facing, squash, puppet.flinch, now);

    let lean =
        puppet.aerial_lean.chase(0.3 + 0.07 * robot.velocity.x * facing - 0.02 * robot.velocity.y, 0.25, seconds);
    if let Ok([mut eyes, mut aerial]) = parts.get_many_mut([puppet.eyes, puppet.aerial]) {
        let is_shut = robot.collapsed.is_some() || puppet.flinch > 0.3 || now % 3.7 > 3.58;
        eyes.scale.y = if is_shut { 0.15 } else { 1.0 };
        aerial.rotation = Quat::from_rotation_z(lean);
    }

    if scene.look.biome.is_some() {
        sketch.halo(scene.middle().with_z(-0.9), AURA, LAMPLIGHT.faded(0.3));
    }
    let from = flattened(scene.pose.feet) + Vector::Y * 0.1;
    if let Some(drop) = caves.terrain().cast(from, from - Vector::Y * SHADOW_REACH, Terrain::stops_robot) {
        let shade = Paint::hex(0x10142A).faded(0.65 * (1.0 - drop / SHADOW_REACH));
        sketch.blob_shadow(lifted(from - Vector::Y * (drop - 0.02), 0.1), 0.6, shade);
    }
}
