//! The player's figure: pointed hood, pack and scarf. Its ghost marks where a guard last saw it.

use patrol::{Patrol, heading};
use sim::{Mode, Outcome};
use stage::{
    material::Finish,
    rig::{Biped, Build, Parts, Posture},
};

use super::{SCALE, bone, boot, cast_shadow, placed};
use crate::{
    patrol::{chalk::Chalk, snapshot::Snapshot},
    prelude::*,
};

const CLOAK: Paint = Paint::hex(0x2FB8AE).glowing(0.65);
const HOOD: Paint = Paint::hex(0x62EED8).glowing(0.65);
const SKIN: Paint = Paint::hex(0xF2B890).glowing(0.75);
const TROUSERS: Paint = Paint::hex(0x6474A8).glowing(0.35);
const LINEN: Paint = paint::TEXT.glowing(0.8);
const SCARF_LINKS: usize = 4;
const SCARF_LINK_LENGTH: f32 = 0.22;
const TURN_RATE: f32 = 22.0;
/// The arm stays out for this long after a throw, in seconds.
const FOLLOW_THROUGH: f32 = 0.25;

const BUILD: Build = Build {
    leg: [0.3, 0.3],
    arm: [0.24, 0.25],
    ankle_height: 0.1,
    hip_half_width: 0.11,
    shoulder: vec3(0.0, 0.42, 0.24),
    neck: vec3(0.04, 0.53, 0.0),
    stride: 2.3,
    full_speed: 5.0,
};

#[derive(Component)]
pub struct Puppet {
    heading: f32,
    scarf: [Entity; SCARF_LINKS],
    /// From 0, when the scarf hangs, to 1, when it streams.
    wind: Spring<f32>,
}

#[derive(Component)]
pub struct Ghost;

fn parts() -> Parts {
    let cloak = Model::lathe(&[(0.34, -0.16), (0.23, 0.12), (0.27, 0.38), (0.13, 0.55)], 7, CLOAK);
    let pack = Model::block(0.26, 0.32, 0.34, Paint::hex(0xC08A58).glowing(0.55)).at(-0.3, 0.26, 0.0);
    let collar = Model::lathe(&[(0.19, 0.46), (0.2, 0.53), (0.14, 0.58)], 6, LINEN);
    let hood = Model::ball(0.25, HOOD).at(0.0, 0.19, 0.0)
        + Model::rod(vec3(-0.04, 0.27, 0.0), vec3(-0.36, 0.6, 0.0), [0.18, 0.01], HOOD);
    let eyes = [0.08, -0.08].map(|z| Model::lathe(&[(0.028, 0.0), (0.028, 0.06)], 4, paint::PANEL).at(0.275, 0.15, z));
    Parts {
        torso: cloak + pack + collar,
        head: hood + Model::ball(0.17, SKIN).at(0.13, 0.15, 0.0) + eyes.into_iter().sum(),
        thigh: bone(BUILD.leg[0], [0.1, 0.09], TROUSERS),
        shin: bone(BUILD.leg[1], [0.09, 0.07], TROUSERS),
        foot: boot(paint::TEXT.glowing(0.4)),
        upper_arm: bone(BUILD.arm[0], [0.085, 0.075], CLOAK.shaded(1.15)),
        forearm: bone(BUILD.arm[1] - 0.05, [0.075, 0.065], CLOAK.shaded(1.15))
            + Model::ball(0.07, SKIN).at(0.0, -BUILD.arm[1], 0.0),
    }
}

pub fn spawn(props: &mut Props, commands: &mut Commands) {
    let root = commands.spawn((OnStage, Transform::default(), Visibility::default())).id();
    let figure = Biped::spawn(root, BUILD, parts(), 0.0, props, commands);
    let scarf = std::array::from_fn(|link| {
        let radius = 0.06 + 0.012 * link as f32;
        let cloth = bone(SCARF_LINK_LENGTH, [radius, radius + 0.012], LINEN).scaled(vec3(0.6, 1.0, 1.2));
        commands.spawn((props.solid(cloth), ChildOf(root))).id()
    });
    commands.entity(root).insert((figure, Puppet { heading: 0.0, scarf, wind: default() }));

    let Parts { torso, head, .. } = parts();
    let ghost = (torso + head.moved(BUILD.neck)).at(0.0, 0.45, 0.0).repainted(|_, _| paint::WHITE.unlit().faded(0.22));
    commands.spawn((OnStage, Ghost, props.see_through(ghost, Finish::Veil), Visibility::Hidden));
}

fn posture(patrol: &Patrol, speed: f32, now: f32) -> Posture {
    let player = &patrol.player;
    let both = |x: f32, y: f32, z: f32| [Some(vec3(x, y, z)), Some(vec3(x, y, -z))];
    let mut posture = match patrol.outcome() {
        Outcome::Lost => {
            Posture { lean: -0.2, nod: 0.3, hands: both(0.1, 0.42, 0.2 + 0.03 * (now * 30.0).sin()), ..default() }
        }
        Outcome::Won => Posture { airborne: true, nod: -0.3, hands: both(0.1, 0.45, 0.15), ..default() },
        _ if player.hidden => Posture { speed, crouch: 0.3, lean: 0.35, glance: (now * 1.7).sin() * 0.7, ..default() },
        _ if player.sneaking => {
            Posture { speed, crouch: 0.16, lean: 0.5, nod: -0.1, hands: both(0.33, -0.05, 0.05), ..default() }
        }
        _ if speed > 0.0 => Posture { speed, lean: 0.4, ..default() },
        _ => Posture { lean: 0.12, crouch: 0.04, glance: (now * 1.1).sin().powi(3) * 0.9, ..default() },
    };
    let flight = patrol::Tuning::stock().stealth.flight_seconds;
    if player.pebble.is_some_and(|pebble| pebble.flight.seconds_left() > flight - FOLLOW_THROUGH) {
        posture.hands[0] = Some(vec3(0.42, 0.3, 0.0));
    }
    posture
}

pub fn act(
    live: Single<&Live<Patrol>>,
    snapshot: Single<&Snapshot>,
    puppet: Single<(&mut Puppet, &mut Biped, &mut Transform)>,
    mut links: Query<&mut Transform, Without<Puppet>>,
    mut sketch: ResMut<Sketch>,
    time: Res<Time>,
) {
    let ((mut puppet, mut figure, mut transform), patrol) = (puppet.into_inner(), live.state());
    let (stance, now, seconds) = (snapshot.player, time.elapsed_secs_wrapped(), time.delta_secs());
    let throwing = patrol.player.pebble.filter(|_| patrol.player.way == patrol::Vector::ZERO);
    let wanted = throwing.map_or(stance.heading, |pebble| heading::of(pebble.to - pebble.from));
    puppet.heading += heading::turn(puppet.heading, wanted) * (1.0 - (-TURN_RATE * seconds).exp());
    let hop = if patrol.outcome() == Outcome::Won { 0.5 * (now * 6.0).sin().abs() } else { 0.0 };
    *transform = placed(stance.at, hop, puppet.heading);
    let speed = stance.velocity.length() / SCALE;
    figure.posture = posture(patrol, speed, now);
    cast_shadow(stance.at, &mut sketch);

    let wind = puppet.wind.chase((speed / BUILD.full_speed).min(1.0), 0.25, seconds);
    let Ok(mut at) = links.get(figure.torso()).map(|torso| *torso * (BUILD.neck + vec3(-0.12, -0.03, 0.1))) else {
        return;
    };
    for (link, &entity) in puppet.scarf.iter().enumerate() {
        let flutter = (0.15 + 0.12 * link as f32) * (now * 9.0 - 1.4 * link as f32).sin();
        let next = at + vec3(-1.0, flutter * 0.6 + 0.6 * wind - 0.5, flutter + 0.2).normalize() * SCARF_LINK_LENGTH;
        links.get_mut(entity).into_iter().for_each(|mut transform| *transform = limb(at, next));
        at = next;
    }
}

pub fn haunt(
    live: Single<&Live<Patrol>>,
    ghost: Single<(&mut Transform, &mut Visibility), With<Ghost>>,
    mut sketch: ResMut<Sketch>,
) {
    let ((mut transform, mut visibility), patrol) = (ghost.into_inner(), live.state());
    let unseen = patrol.guards.iter().all(|guard| !guard.sees_player);
    visibility.set_if_neq(if unseen && patrol.last_seen.is_some() {
        Visibility::Inherited
    } else {
        Visibility::Hidden
    });
    match patrol.last_seen {
        Some(at) if unseen => Chalk(&mut sketch.veil).ring(at, 0.55, 0.07, paint::WHITE.faded(0.7)),
        Some(at) => *transform = placed(at, 0.0, patrol.player.heading),
        None => {}
    }
}
