//! A two-legged figure. It faces +x with its feet at its origin; its owner places that origin and
//! sets its [`Posture`], and the steps, bob, sway and breath follow.

use std::f32::consts::{PI, TAU};

use bevy::prelude::*;

use super::{Spring, limb, reach};
use crate::{material::Props, model::Model};

/// The share of a stride that a foot is planted for.
const PLANTED: f32 = 0.45;
const BREATHS_PER_SECOND: f32 = 0.35;
/// Seconds for a change of posture to take hold.
const RESPONSE: f32 = 0.13;

/// Proportions, in metres. Pairs of bones are the upper and the lower.
#[derive(Clone, Copy)]
pub struct Build {
    pub leg: [f32; 2],
    pub arm: [f32; 2],
    pub ankle_height: f32,
    pub hip_half_width: f32,
    /// From the hips; the shoulder is the one toward +z.
    pub shoulder: Vec3,
    pub neck: Vec3,
    /// The ground covered by two steps.
    pub stride: f32,
    /// At this speed it steps and swings fully.
    pub full_speed: f32,
}

/// Each has its origin at the joint that it turns on. Limbs hang down from theirs.
#[derive(Default)]
pub struct Parts {
    pub torso: Model,
    pub head: Model,
    pub thigh: Model,
    pub shin: Model,
    pub foot: Model,
    pub upper_arm: Model,
    pub forearm: Model,
}

/// What the figure is doing. Pairs are its right (toward +z), then its left.
#[derive(Clone, Copy, Default)]
pub struct Posture {
    /// Over the ground, the way that it faces.
    pub speed: f32,
    pub airborne: bool,
    /// Metres that the hips are lowered.
    pub crouch: f32,
    /// Radians forward, of the torso and of the head.
    pub lean: f32,
    pub nod: f32,
    /// Radians that the head turns to its left.
    pub glance: f32,
    /// Where each hand goes, from its shoulder, if it is not just to swing.
    pub hands: [Option<Vec3>; 2],
}

#[derive(Component)]
pub struct Biped {
    pub posture: Posture,
    build: Build,
    /// The torso and head, then for each side its thigh, shin, foot, upper arm and forearm.
    parts: [Entity; 12],
    phase: f32,
    /// Pace and air, each from 0 to 1, and crouch.
    gait: Spring<Vec3>,
    /// Lean, nod and glance.
    bearing: Spring<Vec3>,
    hands: [Spring<Vec3>; 2],
    grips: [Vec3; 2],
}

impl Biped {
    /// Makes `root` a figure. `phase`, from 0 to 1, keeps a crowd out of step.
    pub fn spawn(
        root: Entity,
        build: Build,
        parts: Parts,
        phase: f32,
        props: &mut Props,
        commands: &mut Commands,
    ) -> Self {
        let trunk = [parts.torso, parts.head].map(|model| props.solid(model));
        let side =
            [parts.thigh, parts.shin, parts.foot, parts.upper_arm, parts.forearm].map(|model| props.solid(model));
        let mut shown = trunk.iter().chain(&side).chain(&side).cloned();
        let parts = [(); 12].map(|()| commands.spawn((shown.next().expect("twelve parts"), ChildOf(root))).id());
        let hands = [Spring::at(Vec3::NEG_Y * build.arm[0]); 2];
        Self { posture: default(), build, parts, phase, gait: default(), bearing: default(), hands, grips: default() }
    }

    /// To hang things on: a pack, a hat.
    pub fn torso(&self) -> Entity {
        self.parts[0]
    }

    pub fn head(&self) -> Entity {
        self.parts[1]
    }

    /// Where its right and left hands last were, from its origin.
    pub fn grips(&self) -> [Vec3; 2] {
        self.grips
    }

    /// A foot's way along x, from -1 to 1, and its lift, from 0 to 1.
    fn step(&self, side: usize) -> (f32, f32) {
        let phase = (self.phase + 0.5 * side as f32).rem_euclid(1.0);
        if phase < PLANTED {
            return (1.0 - 2.0 * phase / PLANTED, 0.0);
        }
        let swing = PI * (phase - PLANTED) / (1.0 - PLANTED);
        (-swing.cos(), swing.sin())
    }

    fn pose(&mut self, seconds: f32, now: f32) -> [Transform; 12] {
        let (build, posture) = (self.build, self.posture);
        let pace = (posture.speed.abs() / build.full_speed).min(1.0).sqrt();
        let [pace, air, crouch] =
            self.gait.chase(vec3(pace, f32::from(posture.airborne), posture.crouch), RESPONSE, seconds).to_array();
        let [lean, nod, glance] =
            self.bearing.chase(vec3(posture.lean, posture.nod, posture.glance), RESPONSE, seconds).to_array();
        let pace = pace.clamp(0.0, 1.0) * (1.0 - air);
        // The phase follows the ground covered, so a planted foot does not slide.
        let stride = build.stride * pace.max(0.3);
        self.phase = (self.phase + posture.speed * seconds / stride).fract();

        let leg = build.leg[0] + build.leg[1];
        let breath = (TAU * (now * BREATHS_PER_SECOND + self.phase * (1.0 - pace))).sin();
        let bob = pace * leg * (0.05 * (2.0 * TAU * (self.phase - 0.45)).cos() - 0.09);
        let hips = Vec3::Y * (build.ankle_height + 0.95 * leg - crouch + bob + 0.008 * breath);
        let torso =
            Transform::from_translation(hips).with_rotation(Quat::from_rotation_z(0.015 * breath - lean - 0.16 * pace));
        let head = Transform::from_translation(torso * build.neck).with_rotation(Quat::from_euler(
            EulerRot::YZX,
            glance,
            -nod,
            0.0,
        ));

        let mut transforms = [torso; 12];
        transforms[1] = head;
        for (side, out) in [1.0, -1.0].into_iter().enumerate() {
            let (way, lift) = self.step(side);
            let stepping = vec3(way * pace * stride * PLANTED / 2.0, lift * pace * leg * 0.3, 0.0);
            let standing = Vec3::X * out * 0.16 * leg * (1.0 - pace);
            let tucked = vec3(out * 0.2, 0.22 + 0.12 * out, 0.0) * leg * air;
            let hip = hips + Vec3::Z * out * build.hip_half_width;
            let target = vec3(0.0, build.ankle_height, hip.z) + stepping + standing + tucked;
            let [knee, ankle] = reach(hip, target, build.leg, Vec3::X);
            let foot =
                Transform::from_translation(ankle).with_rotation(Quat::from_rotation_z(-0.6 * (lift * pace + air)));

            let arm = build.arm[0] + build.arm[1];
            let shoulder = torso * (build.shoulder * vec3(1.0, 1.0, out));
            let swinging =
                vec3(0.15 - 0.55 * way * pace, 0.22 * pace + 0.9 * air - 0.88, out * (0.1 + 0.5 * air)) * arm;
            let wanted = self.hands[side].chase(posture.hands[side].unwrap_or(swinging), RESPONSE, seconds);
            let [elbow, hand] = reach(shoulder, shoulder + wanted, build.arm, vec3(-1.0, -0.6, 0.4 * out));
            self.grips[side] = hand;
            let limbs = [limb(hip, knee), limb(knee, ankle), foot, limb(shoulder, elbow), limb(elbow, hand)];
            transforms[2 + 5 * side..][..5].copy_from_slice(&limbs);
        }
        transforms
    }
}

pub(super) fn animate(mut figures: Query<&mut Biped>, mut transforms: Query<&mut Transform>, time: Res<Time>) {
    for mut figure in &mut figures {
        let pose = figure.pose(time.delta_secs(), time.elapsed_secs_wrapped());
        for (&part, placed) in figure.parts.iter().zip(pose) {
            if let Ok(mut transform) = transforms.get_mut(part) {
                *transform = placed;
            }
        }
    }
}
