//! The old man's figure: hat, beard, cane and scarf, and a gesture for every order.

use std::f32::consts::{FRAC_PI_2, PI};

use foundry::Order;
use sim::Outcome;
use stage::rig::{Biped, Build, Parts, Posture};

use super::{
    Draw,
    snapshot::{Man, Snapshot},
};
use crate::prelude::*;

/// On foot he passes in front of the machine's legs; seated he is over the hull.
pub const WALKING_DEPTH: f32 = 1.15;
const SEATED_DEPTH: f32 = 0.2;
/// He is turned this far toward the camera, in radians.
const OPENNESS: f32 = 0.25;
const CANE_LENGTH: f32 = 0.9;
const SCARF_LINKS: usize = 4;
const SCARF_LINK_LENGTH: f32 = 0.18;

const COAT: Paint = Paint::hex(0x2F9490);
const SKIN: Paint = Paint::hex(0xEDB48C);
const LEATHER: Paint = Paint::hex(0x5E3B2E);
const SCARF: Paint = Paint::hex(0xF2D9A0);

const BUILD: Build = Build {
    leg: [0.35, 0.35],
    arm: [0.29, 0.31],
    ankle_height: 0.1,
    hip_half_width: 0.1,
    shoulder: vec3(0.0, 0.48, 0.23),
    neck: vec3(0.06, 0.6, 0.0),
    stride: 1.75,
    full_speed: 3.8,
};

#[derive(Component)]
pub struct Puppet {
    cane: Entity,
    scarf: [Entity; SCARF_LINKS],
    /// His yaw, his depth and how far he has toppled.
    bearing: Spring<Vec3>,
    /// Where the scarf is blown, in his own frame.
    wind: Spring<Vec2>,
    /// Metres that a landing presses him down.
    pub squash: Spring<f32>,
}

fn parts() -> Parts {
    let bone = |length: f32, radii, paint| Model::rod(Vec3::Y * 0.03, Vec3::NEG_Y * length, radii, paint);
    let coat = Model::lathe(&[(0.33, -0.33), (0.235, 0.1), (0.265, 0.38), (0.2, 0.54), (0.09, 0.61)], 7, COAT);
    let belt = Model::lathe(&[(0.255, 0.06), (0.25, 0.13)], 7, LEATHER);
    let collar = Model::lathe(&[(0.17, 0.52), (0.19, 0.58), (0.13, 0.66)], 6, SCARF).at(0.03, 0.0, 0.0);
    let pack = Model::block(0.22, 0.36, 0.34, Paint::hex(0x8A5632)).at(-0.29, 0.32, 0.0);
    let beard = [(-0.06, 0.12), (0.05, 0.06), (0.2, 0.07), (0.25, -0.12), (0.2, -0.42), (0.02, -0.19), (-0.08, 0.0)];
    let hat = Model::lathe(&[(0.32, 0.0), (0.3, 0.03), (0.16, 0.055), (0.135, 0.25)], 8, LEATHER)
        + Model::lathe(&[(0.165, 0.055), (0.158, 0.105)], 8, paint::BRASS);
    let eyes: Model = [0.115, -0.115].map(|z| Model::ball(0.024, paint::PANEL).at(0.125, 0.16, z)).into_iter().sum();
    let head = Model::ball(0.175, SKIN.glowing(0.2)).at(0.03, 0.12, 0.0)
        + Model::rod(vec3(0.14, 0.14, 0.0), vec3(0.29, 0.08, 0.0), [0.05, 0.018], Paint::hex(0xE79A78))
        + Model::extrusion(beard, 0.32, 0.07, paint::WHITE.glowing(0.45))
        + eyes
        + hat.rolled(0.12).at(0.02, 0.21, 0.0);
    let trousers = Paint::hex(0x4A3A44);
    Parts {
        torso: (coat + belt).scaled(vec3(1.0, 1.0, 0.88)) + collar + pack,
        head,
        thigh: bone(BUILD.leg[0], [0.1, 0.085], trousers),
        shin: bone(BUILD.leg[1], [0.085, 0.07], trousers),
        foot: Model::block(0.28, 0.14, 0.15, Paint::hex(0x2A2230)).at(0.05, -0.03, 0.0),
        upper_arm: bone(BUILD.arm[0], [0.09, 0.078], COAT.shaded(1.15)),
        forearm: bone(BUILD.arm[1] - 0.05, [0.078, 0.068], COAT.shaded(1.15))
            + Model::ball(0.07, SKIN.glowing(0.2)).at(0.0, -BUILD.arm[1], 0.0),
    }
}

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (act, dress).chain().in_set(Draw));
}

pub fn spawn(props: &mut Props, commands: &mut Commands) {
    let root = commands.spawn((OnStage, Transform::default(), Visibility::default())).id();
    let figure = Biped::spawn(root, BUILD, parts(), 0.0, props, commands);
    let cane = Model::rod(Vec3::Y * 0.05, Vec3::NEG_Y * CANE_LENGTH, [0.027, 0.02], Paint::hex(0xC98F4E).glowing(0.2))
        + Model::ball(0.052, paint::FRIEND.unlit()).at(0.0, 0.1, 0.0);
    let cane = commands.spawn((props.solid(cane), ChildOf(root))).id();
    let scarf = std::array::from_fn(|link| {
        let (width, end) = (0.05 + 0.012 * link as f32, -SCARF_LINK_LENGTH - 0.02);
        let notch = if link + 1 == SCARF_LINKS { 0.09 } else { 0.0 };
        let cloth = [(-width, 0.02), (width, 0.02), (width + 0.012, end), (0.0, end + notch), (-width - 0.012, end)];
        commands
            .spawn((props.solid(Model::extrusion(cloth, 0.04, 0.0, SCARF.glowing(0.2))), ChildOf(figure.torso())))
            .id()
    });
    let bearing = Spring::at(vec3(-OPENNESS, WALKING_DEPTH, 0.0));
    commands.entity(root).insert((figure, Puppet { cane, scarf, bearing, wind: default(), squash: default() }));
}

/// Where his free hand goes for an order, from its shoulder, and how his head tilts.
fn gesture(order: Order, seconds: f32) -> (Vec3, f32) {
    let beat = (seconds * 14.0).sin();
    match order {
        Order::Stay => (vec3(0.48, -0.12 + 0.12 * beat, 0.0), 0.2),
        Order::Follow => (vec3(0.2 + 0.22 * beat, 0.36, 0.0), 0.0),
        Order::Walk => (vec3(0.56 + 0.03 * beat, 0.24, 0.0), -0.1),
        Order::Attack => (vec3(0.42 + 0.16 * beat, 0.08, 0.0), 0.15),
        Order::Rope => (vec3(0.42, 0.42 + 0.03 * beat, 0.0), -0.35),
        Order::Jump => (vec3(0.22, 0.5 + 0.08 * beat, 0.0), -0.4),
        Order::UpLeft | Order::UpRight => (vec3(0.36 + 0.17 * (seconds * 14.0).cos(), 0.22 + 0.17 * beat, 0.0), -0.1),
    }
}

fn posture(man: &Man, won: bool, squash: f32, now: f32) -> Posture {
    let mut posture = Posture { airborne: man.airborne && man.alive, lean: 0.2, crouch: squash, ..default() };
    if man.seated {
        let braced = (man.velocity.length() / 4.0).min(1.0);
        posture.crouch += (0.16 * braced + 0.75 * man.stoop).min(0.52);
        posture.lean += 0.15 * braced + 0.9 * man.stoop;
    } else if !man.airborne {
        posture.speed = man.velocity.x * man.facing.sign();
    }
    let planted = !man.airborne && posture.speed.abs() < 0.5;
    let mut cane_hand = planted.then_some(vec3(0.36, posture.crouch - 0.32, 0.05));
    let mut free_hand = None;
    if let Some((order, seconds)) = man.gesture {
        let (hand, nod) = gesture(order, seconds);
        (free_hand, posture.nod, posture.lean) = (Some(hand), nod, posture.lean - 0.12);
    }
    if won {
        let cheer = Some(vec3(0.25 + 0.1 * (now * 11.0).sin(), 0.52, 0.1));
        (cane_hand, free_hand, posture.nod, posture.lean) = (cheer, cheer, -0.3, 0.0);
    }
    // Turned round, his other side is toward the camera, and the cane changes hands to stay there.
    let [near, far] = [cane_hand, free_hand];
    posture.hands = if man.facing.sign() > 0.0 { [near, far] } else { [far, near] };
    posture
}

fn act(snapshot: Single<&Snapshot>, puppet: Single<(&mut Puppet, &mut Biped, &mut Transform)>, time: Res<Time>) {
    let (mut puppet, mut figure, mut transform) = puppet.into_inner();
    let (man, seconds) = (&snapshot.man, time.delta_secs());
    let yaw = if man.facing.sign() > 0.0 { -OPENNESS } else { OPENNESS - PI };
    let depth = if man.seated { SEATED_DEPTH } else { WALKING_DEPTH };
    let toppled = if man.alive { 0.0 } else { FRAC_PI_2 };
    let [yaw, depth, toppled] = puppet.bearing.chase(vec3(yaw, depth, toppled), 0.15, seconds).to_array();
    let deck = if man.seated { Quat::IDENTITY.slerp(snapshot.hull.rotation, 0.6) } else { Quat::IDENTITY };
    transform.translation = man.feet.with_z(depth) + Vec3::Y * 0.15 * toppled;
    transform.rotation = deck * Quat::from_euler(EulerRot::YZX, yaw, toppled, 0.0);
    let squash = puppet.squash.chase(0.0, 0.25, seconds);
    figure.posture = posture(man, snapshot.outcome == Outcome::Won, squash, time.elapsed_secs_wrapped());
}

fn dress(
    snapshot: Single<&Snapshot>,
    puppet: Single<(&mut Puppet, &Biped)>,
    mut transforms: Query<&mut Transform>,
    time: Res<Time>,
) {
    let (mut puppet, figure) = puppet.into_inner();
    let (man, now) = (&snapshot.man, time.elapsed_secs_wrapped());
    let grip = figure.grips()[usize::from(man.facing.sign() < 0.0)];
    // Its tip rests on the ground ahead if it can reach, and otherwise it trails.
    let ahead = if grip.y < CANE_LENGTH { (CANE_LENGTH.powi(2) - grip.y.powi(2)).sqrt() } else { 0.0 };
    let tip = if figure.posture.speed.abs() > 0.5 || man.airborne {
        grip + vec3(-0.7, -0.5, 0.0)
    } else {
        vec3(grip.x + ahead, 0.0, grip.z)
    };
    if let Ok(mut cane) = transforms.get_mut(puppet.cane) {
        let wanted = limb(grip, tip);
        cane.translation = grip;
        cane.rotation.smooth_nudge(&wanted.rotation, 18.0, time.delta_secs());
    }

    let breeze = vec2(-2.0, -0.5) - vec2(man.velocity.x * man.facing.sign(), man.velocity.y) * 0.6;
    let wind = puppet.wind.chase(breeze, 0.3, time.delta_secs());
    let mut at = BUILD.neck + vec3(-0.16, -0.02, 0.0);
    for (link, &entity) in puppet.scarf.iter().enumerate() {
        let flutter = (0.18 + 0.1 * link as f32) * (now * 8.0 - 1.4 * link as f32).sin();
        let next =
            at + Vec2::from_angle(flutter).rotate(wind.normalize_or(Vec2::NEG_X)).extend(0.0) * SCARF_LINK_LENGTH;
        if let Ok(mut transform) = transforms.get_mut(entity) {
            *transform = limb(at, next);
        }
        at = next;
    }
}
