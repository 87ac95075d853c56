//! The soldiers' figures.

mod intent;
mod models;

use std::f32::consts::{FRAC_PI_2, PI};

use foundry::{
    Foundry,
    soldiers::{Mood, Rank, Soldier, Tactic},
};
use stage::rig::{Biped, Posture};

use self::models::{BUILD, parts, weapon};
use super::{
    Draw,
    snapshot::{Snapshot, lifted},
};
use crate::prelude::*;

pub const DEPTH: f32 = 0.55;
const OPENNESS: f32 = 0.2;
/// Soldiers further than this from the middle of the view, in metres, are not drawn.
const DRAWN_WITHIN: f32 = 32.0;

#[derive(Component)]
pub struct Puppet {
    pub index: usize,
    weapon: Entity,
    /// His yaw, how far he has toppled, and his weapon's elevation.
    bearing: Spring<Vec3>,
}

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (muster, act, intent::show).chain().in_set(Draw));
}

/// Keeps a figure for just the soldiers who are near the view. Spawners and rewinding change who there is.
fn muster(
    live: Single<&Live<Foundry>>,
    puppets: Query<(Entity, &Puppet)>,
    lens: Res<Lens>,
    mut props: Props,
    mut commands: Commands,
) {
    let soldiers = &live.state().world.soldiers;
    let is_within = |soldier: &Soldier, distance| lifted(soldier.feet, 0.0).distance(lens.target) < distance;
    for (entity, _) in puppets
        .iter()
        .filter(|(_, puppet)| !soldiers.get(puppet.index).is_some_and(|soldier| is_within(soldier, 1.3 * DRAWN_WITHIN)))
    {
        commands.entity(entity).despawn();
    }
    let wanted = soldiers.iter().enumerate().filter(|&(index, soldier)| {
        is_within(soldier, DRAWN_WITHIN) && puppets.iter().all(|(_, puppet)| puppet.index != index)
    });
    for (index, soldier) in wanted {
        let root = commands.spawn((OnStage, Transform::default(), Visibility::default())).id();
        let figure =
            Biped::spawn(root, BUILD, parts(soldier.rank), (index as f32 * 0.37).fract(), &mut props, &mut commands);
        let weapon = commands.spawn((props.solid(weapon(soldier.rank)), ChildOf(root))).id();
        commands.entity(root).insert((figure, Puppet { index, weapon, bearing: Spring::at(bearing(soldier)) }));
    }
}

fn bearing(soldier: &Soldier) -> Vec3 {
    let elevation = match soldier.mood {
        _ if soldier.rank != Rank::Sentry => {
            if soldier.rank == Rank::ShieldBearer && soldier.shield().is_none() {
                -1.2
            } else {
                0.0
            }
        }
        Mood::Attacking(attack) if attack.tactic != Tactic::Retreat => {
            let toward = attack.last_seen - soldier.chest();
            toward.y.atan2(toward.x.abs())
        }
        Mood::Startled { .. } | Mood::Searching { .. } => 0.1,
        Mood::Stunned(_) | Mood::Dead | Mood::Fidgeting(_) => -0.8,
        _ => 1.15,
    };
    vec3(
        if soldier.facing.sign() > 0.0 { -OPENNESS } else { OPENNESS - PI },
        if soldier.is_alive() { 0.0 } else { FRAC_PI_2 },
        elevation,
    )
}

fn posture(soldier: &Soldier, now: f32) -> Posture {
    let hold = [Some(vec3(0.22, -0.3, -0.05)), Some(vec3(0.48, -0.18, 0.3))];
    let mut posture = Posture {
        speed: soldier.velocity.abs(),
        hands: if soldier.rank == Rank::Runner { [None; 2] } else { hold },
        ..default()
    };
    match soldier.mood {
        Mood::Fidgeting(_) => {
            (posture.nod, posture.hands[1]) = (0.6, Some(vec3(0.05, 0.3 + 0.05 * (now * 16.0).sin(), 0.1)))
        }
        Mood::Startled { .. } => (posture.lean, posture.nod) = (-0.3, -0.2),
        Mood::Searching { .. } => (posture.lean, posture.crouch, posture.glance) = (0.3, 0.1, 0.6 * (now * 2.5).sin()),
        Mood::Fleeing { .. } => {
            posture.hands = [1.0, -1.0].map(|beat| Some(vec3(0.15 * beat * (now * 14.0).sin(), 0.52, 0.0)))
        }
        Mood::Stunned(_) => {
            (posture.crouch, posture.lean, posture.glance, posture.hands) =
                (0.22, 0.25 * (now * 5.0).sin(), (now * 7.0).cos(), [None; 2])
        }
        Mood::Attacking(attack) => match (attack.tactic, soldier.rank == Rank::Sentry && soldier.ammunition > 0) {
            (Tactic::WindUp(_), true) => {
                (posture.crouch, posture.lean, posture.hands[0]) = (0.14, 0.15, Some(vec3(0.3, -0.06, -0.05)))
            }
            (Tactic::WindUp(_), false) => (posture.lean, posture.hands[0]) = (-0.35, Some(vec3(-0.35, 0.3, 0.0))),
            (Tactic::Wait(timer), false) if timer.seconds_left() > 0.7 => {
                (posture.lean, posture.hands[0]) = (0.45, Some(vec3(0.58, 0.0, 0.0)))
            }
            _ => posture.lean = 0.12,
        },
        Mood::Dead => posture.hands = [Some(vec3(0.1, 0.5, 0.2)); 2],
        Mood::ToPost | Mood::Watching(_) => {}
    }
    // Turned round, his other side is toward the camera, and the weapon changes hands to stay there.
    if soldier.facing.sign() < 0.0 {
        posture.hands = [posture.hands[1], posture.hands[0]].map(|hand| hand.map(|hand| hand * vec3(1.0, 1.0, -1.0)));
    }
    posture
}

fn act(
    live: Single<&Live<Foundry>>,
    snapshot: Single<&Snapshot>,
    mut puppets: Query<(&mut Puppet, &mut Biped, &mut Transform)>,
    mut weapons: Query<&mut Transform, Without<Puppet>>,
    time: Res<Time>,
) {
    for (mut puppet, mut figure, mut transform) in &mut puppets {
        let soldier = &live.state().world.soldiers[puppet.index];
        let [yaw, toppled, elevation] = puppet.bearing.chase(bearing(soldier), 0.16, time.delta_secs()).to_array();
        transform.translation = snapshot.soldiers[puppet.index].with_z(DEPTH) + Vec3::Y * 0.14 * toppled;
        transform.rotation = Quat::from_euler(EulerRot::YZX, yaw, toppled, 0.0);
        figure.posture = posture(soldier, time.elapsed_secs_wrapped());
        if let Ok(mut weapon) = weapons.get_mut(puppet.weapon) {
            let grip = figure.grips()[usize::from(soldier.facing.sign() < 0.0)];
            *weapon = Transform::from_translation(grip).with_rotation(Quat::from_rotation_z(elevation));
        }
    }
}
