//! What priests and devils are made of. Each faces +x with its feet at the origin.

use crate::prelude::*;

pub const DEVIL: Paint = Paint::hex(0xF04A42).glowing(0.22);
const HAUNCH: Paint = Paint::hex(0xB02838).glowing(0.2);
const HORN: Paint = Paint::hex(0xFFF0D0).glowing(0.35);
const SOOT: Paint = Paint::hex(0x38202C);
const ROBE: Paint = paint::WHITE.glowing(0.54);
const STOLE: Paint = Paint::hex(0x2F9490).glowing(0.3);
const SKIN: Paint = Paint::hex(0xEDB48C).glowing(0.5);
const GOLD: Paint = paint::BRASS.glowing(0.35);

pub const NECK: Vec3 = vec3(0.03, 1.18, 0.0);
/// From the neck.
pub const EYE_HEIGHT: f32 = 0.23;

#[derive(Clone, Copy)]
pub enum Part {
    Body,
    Head,
    Eyes,
    /// Each with its side along z: -1 or 1.
    Arm(f32),
    Leg(f32),
    Tail,
}

impl Part {
    /// Where it is pinned: the eyes to the head, and all else to the figure.
    pub fn joint(self) -> Vec3 {
        match self {
            Self::Body => Vec3::ZERO,
            Self::Head => NECK,
            Self::Eyes => Vec3::Y * EYE_HEIGHT,
            Self::Arm(side) => vec3(0.02, 1.02, 0.27 * side),
            Self::Leg(side) => vec3(0.0, 0.6, 0.14 * side),
            Self::Tail => vec3(-0.2, 0.62, 0.0),
        }
    }
}

/// A bar with as few sides as its thickness allows, since there may be two dozen figures.
fn stick(from: Vec3, to: Vec3, [start, end]: [f32; 2], paint: Paint) -> Model {
    let sides = 3 + usize::from(start.max(end) > 0.03) + usize::from(start.max(end) > 0.07);
    Model::lathe(&[(start, 0.0), (end, from.distance(to))], sides, paint).pointing(to - from).moved(from)
}

/// A tapering limb through the points.
fn bent(points: &[Vec3], [first, last]: [f32; 2], paint: Paint) -> Model {
    let radius = |index: usize| first.lerp(last, index as f32 / (points.len() - 1) as f32);
    (1..points.len()).map(|to| stick(points[to - 1], points[to], [radius(to - 1), radius(to)], paint)).sum()
}

fn both_sides(half: Model) -> Model {
    half.clone() + half.scaled(vec3(1.0, 1.0, -1.0))
}

fn skull(radius: f32, paint: Paint) -> Model {
    let profile =
        [(0.55, -0.85), (0.97, -0.35), (0.97, 0.35), (0.6, 0.88)].map(|(out, up)| (out * radius, up * radius));
    Model::lathe(&profile, 8, paint)
}

/// The elder has a beard and carries a staff with a gear on it.
pub fn priest(elder: bool) -> Vec<(Part, Model)> {
    let stole = stick(vec3(0.3, 1.1, 0.095), vec3(0.385, 0.34, 0.095), [0.045, 0.05], STOLE);
    let body = Model::lathe(&[(0.45, 0.02), (0.31, 0.6), (0.25, 1.05)], 8, ROBE)
        + Model::lathe(&[(0.465, 0.02), (0.44, 0.1)], 8, GOLD)
        + Model::lathe(&[(0.36, 0.93), (0.27, 1.15), (0.11, 1.26)], 8, ROBE.glowing(0.62))
        + both_sides(stole);
    let mut head = skull(0.215, SKIN).at(0.0, 0.22, 0.0)
        + stick(vec3(0.18, 0.19, 0.0), vec3(0.27, 0.16, 0.0), [0.04, 0.015], SKIN.shaded(0.9))
        + Model::lathe(&[(0.2, 0.42), (0.245, 0.58), (0.0, 0.92)], 6, ROBE.glowing(0.62))
        + Model::lathe(&[(0.21, 0.34), (0.225, 0.43)], 6, GOLD);
    if elder {
        head += stick(vec3(0.13, 0.13, 0.0), vec3(0.33, -0.2, 0.0), [0.14, 0.02], Paint::hex(0xDCD8E0).glowing(0.5));
    }
    let eyes = both_sides(Model::ball(0.033, Paint::hex(0x1A1420).unlit()).at(0.195, 0.0, 0.078));
    let hand = vec3(0.4, -0.13, -0.22);
    let arm = bent(&[Vec3::ZERO, vec3(0.14, -0.25, 0.07), hand], [0.11, 0.085], ROBE.glowing(0.4))
        + Model::ball(0.075, SKIN).moved(hand + vec3(0.04, 0.02, -0.03));
    let other_arm = if elder {
        let grip = vec3(0.3, -0.1, -0.24);
        let gear = Model::extrusion(outline::gear(0.17, 7), 0.05, 0.0, GOLD).turned(Quat::from_rotation_y(1.57));
        bent(&[Vec3::ZERO, vec3(0.08, -0.24, -0.12), grip], [0.11, 0.085], ROBE.glowing(0.4))
            + Model::ball(0.075, SKIN).moved(grip)
            + stick(grip.with_y(-1.0), grip.with_y(0.8), [0.025; 2], paint::DARK_BRASS)
            + gear.moved(grip.with_y(0.9))
    } else {
        arm.clone().scaled(vec3(1.0, 1.0, -1.0))
    };
    vec![
        (Part::Body, body),
        (Part::Head, head),
        (Part::Eyes, eyes),
        (Part::Arm(1.0), arm),
        (Part::Arm(-1.0), other_arm),
    ]
}

fn pitchfork() -> Model {
    let prong = |z: f32| stick(vec3(0.0, 0.62, z), vec3(0.0, 0.95, z * 1.15), [0.032, 0.0], SOOT);
    stick(Vec3::Y * -0.92, Vec3::Y * 0.62, [0.024; 2], SOOT)
        + stick(vec3(0.0, 0.62, -0.16), vec3(0.0, 0.62, 0.16), [0.024; 2], SOOT)
        + [-0.15, 0.0, 0.15].map(prong).into_iter().sum()
}

pub fn devil(armed: bool) -> Vec<(Part, Model)> {
    let body = Model::lathe(&[(0.16, 0.5), (0.3, 0.7), (0.31, 1.0), (0.15, 1.15)], 7, DEVIL);
    let horn = bent(&[vec3(0.03, 0.3, 0.15), vec3(0.03, 0.45, 0.33)], [0.08, 0.066], HORN)
        + stick(vec3(0.03, 0.42, 0.325), vec3(0.06, 0.74, 0.25), [0.066, 0.0], HORN);
    let head = skull(0.275, DEVIL.glowing(0.3)).at(0.04, 0.17, 0.0)
        + both_sides(horn)
        + stick(vec3(0.2, 0.0, 0.0), vec3(0.33, -0.2, 0.0), [0.065, 0.0], SOOT)
        + stick(vec3(0.285, 0.07, -0.11), vec3(0.285, 0.07, 0.11), [0.026; 2], paint::WHITE.unlit());
    let eye = stick(vec3(0.295, -0.05, 0.035), vec3(0.255, 0.025, 0.17), [0.018, 0.046], Paint::hex(0xFFF0A0).unlit());
    let arm = |hand: Vec3| {
        bent(&[Vec3::ZERO, vec3(-0.04, -0.23, 0.2), hand], [0.09, 0.06], DEVIL) + Model::ball(0.08, DEVIL).moved(hand)
    };
    let grip = vec3(0.2, -0.1, 0.22);
    let other_arm = if armed { arm(grip) + pitchfork().moved(grip) } else { arm(vec3(0.16, -0.38, 0.16)) };
    let leg = bent(&[Vec3::ZERO, vec3(0.12, -0.24, 0.06), vec3(-0.03, -0.5, 0.06)], [0.12, 0.075], HAUNCH)
        + Model::lathe(&[(0.115, -0.6), (0.08, -0.47)], 5, SOOT).at(0.0, 0.0, 0.06);
    let curl = [Vec3::ZERO, vec3(-0.3, -0.15, 0.0), vec3(-0.52, 0.03, 0.0), vec3(-0.52, 0.34, 0.0)];
    let tail =
        bent(&curl, [0.045, 0.028], HAUNCH) + stick(curl[3], curl[3] + vec3(0.04, 0.26, 0.0), [0.11, 0.0], HAUNCH);
    let mirrored = |model: Model| model.scaled(vec3(1.0, 1.0, -1.0));
    vec![
        (Part::Body, body),
        (Part::Head, head),
        (Part::Eyes, both_sides(eye)),
        (Part::Arm(1.0), arm(vec3(0.16, -0.38, 0.16))),
        (Part::Arm(-1.0), mirrored(other_arm)),
        (Part::Leg(1.0), leg.clone()),
        (Part::Leg(-1.0), mirrored(leg)),
        (Part::Tail, tail),
    ]
}
