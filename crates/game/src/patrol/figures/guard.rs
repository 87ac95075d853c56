//! A guard's acting: idle, walk, turn, run, search and catch.

use patrol::{Guard, Patrol, State};
use stage::rig::{Biped, Posture};

use super::{
    SCALE, cast_shadow,
    guard_model::{self, BUILD, FLAME_DROP},
    placed,
};
use crate::{
    patrol::{
        camera,
        chalk::Chalk,
        snapshot::{Snapshot, Stance, grounded},
    },
    prelude::*,
};

const GLOW: Paint = Paint::hex(0xFFB050);
/// Turning on the spot, his feet go as if he walked this many metres for each radian.
const SHUFFLE: f32 = 0.3;

#[derive(Component)]
pub struct Puppet {
    index: usize,
    lantern: Entity,
    /// Radians that the lantern trails.
    swing: Spring<f32>,
    /// Metres that he is off the ground, and that he has lunged forward.
    leap: Spring<Vec2>,
}

pub fn spawn(index: usize, props: &mut Props, commands: &mut Commands) {
    let root = commands.spawn((OnStage, Transform::default(), Visibility::default())).id();
    let figure = Biped::spawn(root, BUILD, guard_model::parts(), (index as f32 * 0.37).fract(), props, commands);
    let lantern = commands.spawn((props.solid(guard_model::lantern()), ChildOf(root))).id();
    commands.entity(root).insert((figure, Puppet { index, lantern, swing: default(), leap: default() }));
}

fn posture(guard: &Guard, stance: &Stance, now: f32) -> Posture {
    let speed = stance.velocity.length() / SCALE;
    let stepping = Posture { speed: speed.max(stance.spin.abs() * SHUFFLE), ..default() };
    // His head gets round before the rest of him.
    let leading = (stance.spin * 0.25).clamp(-0.7, 0.7);
    let held_out = Some(vec3(0.46, -0.1, 0.04));
    let held_high = Some(vec3(0.44, 0.26, 0.08));
    match guard.state() {
        State::Catch => {
            let grab = |side: f32| Some(vec3(0.52, 0.04 * (now * 14.0).sin(), -0.12 * side));
            Posture { lean: 0.45, crouch: 0.12, hands: [grab(1.0), grab(-1.0)], ..default() }
        }
        State::Chase if guard.is_startled() => {
            let hands = [Some(vec3(0.1, 0.45, 0.25)), Some(vec3(0.25, 0.42, -0.2))];
            Posture { airborne: true, lean: -0.25, nod: -0.2, hands, ..default() }
        }
        State::Chase => Posture { lean: 0.3, nod: -0.15, hands: [None, held_high], ..stepping },
        State::Suspicious => {
            let shading_eyes = Some(vec3(0.25, 0.27, -0.16));
            Posture { lean: 0.3, nod: -0.15, hands: [shading_eyes, held_high], ..stepping }
        }
        State::Search => {
            let on_hilt = Some(vec3(0.12, -0.33, 0.0));
            let glance = leading + 0.3 * (now * 4.0).sin();
            Posture { lean: 0.25, crouch: 0.1, glance, hands: [on_hilt, held_high], ..stepping }
        }
        State::Opening | State::Patrol if stepping.speed > 0.0 => {
            Posture { lean: -0.08, glance: leading, hands: [None, held_out], ..stepping }
        }
        State::Opening | State::Patrol => {
            let on_hip = Some(vec3(0.0, -0.36, 0.03));
            Posture { lean: -0.1, nod: 0.12 * (now * 2.0).sin(), hands: [on_hip, held_out], ..stepping }
        }
    }
}

pub fn act(
    live: Single<&Live<Patrol>>,
    snapshot: Single<&Snapshot>,
    mut puppets: Query<(&mut Puppet, &mut Biped, &mut Transform, &mut Visibility)>,
    mut lanterns: Query<&mut Transform, Without<Puppet>>,
    lens: Res<Lens>,
    mut sketch: ResMut<Sketch>,
    time: Res<Time>,
) {
    let seconds = time.delta_secs();
    for (mut puppet, mut figure, mut transform, mut visibility) in &mut puppets {
        let (guard, stance) = (&live.state().guards[puppet.index], &snapshot.guards[puppet.index]);
        let in_view = camera::may_see(&lens, stance.at, 0.0);
        visibility.set_if_neq(if in_view { Visibility::Inherited } else { Visibility::Hidden });
        if !in_view {
            continue;
        }
        let now = time.elapsed_secs_wrapped() + puppet.index as f32;
        let wanted = vec2(0.35 * f32::from(guard.is_startled()), 0.15 * f32::from(guard.state() == State::Catch));
        let leap = puppet.leap.chase(wanted, 0.12, seconds);
        let at = stance.at + patrol::heading::direction(stance.heading) * leap.y;
        *transform = placed(at, leap.x.max(0.0), stance.heading);
        figure.posture = posture(guard, stance, now);
        let trailing = figure.posture.speed * (0.06 * (now * 7.0).sin() - 0.1);
        let swing = Quat::from_rotation_z(puppet.swing.chase(trailing, 0.3, seconds));
        let hanging = Transform::from_translation(figure.grips()[1]).with_rotation(swing);
        if let Ok(mut lantern) = lanterns.get_mut(puppet.lantern) {
            *lantern = hanging;
        }
        let flame = *transform * (hanging * (Vec3::NEG_Y * FLAME_DROP));
        cast_shadow(at, &mut sketch);
        Chalk(&mut sketch.veil).arc(grounded(flame), 1.0, (0.0, GLOW.faded(0.2)), (2.4, GLOW.faded(0.0)));
        sketch.halo(flame + camera::toward_camera() * 0.6, 1.15, GLOW.faded(0.75 + 0.04 * (now * 13.0).sin()));
    }
}
