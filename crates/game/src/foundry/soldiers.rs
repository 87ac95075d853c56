//! The soldiers' figures, with what each sees and is about to do drawn in the open.

use std::f32::consts::{FRAC_PI_2, PI};

use foundry::{
    Foundry,
    soldiers::{Mood, Rank, Soldier, SoldierTuning, Tactic},
};
use stage::rig::{Biped, Build, Parts, Posture};

use super::{
    Draw,
    snapshot::{Snapshot, flattened, lifted},
};
use crate::prelude::*;

pub const DEPTH: f32 = 0.55;
const OPENNESS: f32 = 0.2;
/// Soldiers further than this from the middle of the view, in metres, are not drawn.
const DRAWN_WITHIN: f32 = 32.0;
const TUNIC: Paint = Paint::hex(0xC83A40).glowing(0.2);
const BLACKING: Paint = Paint::hex(0x23202E);
const HELMET: Paint = Paint::hex(0x8C8AA6);

const BUILD: Build = Build {
    leg: [0.38, 0.38],
    arm: [0.29, 0.3],
    ankle_height: 0.1,
    hip_half_width: 0.1,
    shoulder: vec3(0.0, 0.53, 0.25),
    neck: vec3(0.0, 0.64, 0.0),
    stride: 1.7,
    full_speed: 3.2,
};

#[derive(Component)]
pub struct Puppet {
    pub index: usize,
    weapon: Entity,
    /// His yaw, how far he has toppled, and his weapon's elevation.
    bearing: Spring<Vec3>,
}

fn parts(rank: Rank) -> Parts {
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
fn weapon(rank: Rank) -> Model {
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

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (muster, act, show_intent).chain().in_set(Draw));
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

/// A diamond with "?" or "!" in it.
fn badge(is_sure: bool) -> Model {
    let ink = if is_sure { paint::DANGER } else { paint::SUSPICION }.unlit();
    let diamond = |size: f32, paint| Model::tile(-size / 2.0, -size / 2.0, size, size, paint).rolled(PI / 4.0);
    let hook = [(-0.08, 0.1), (-0.04, 0.17), (0.05, 0.17), (0.085, 0.09), (0.0, 0.01), (0.0, -0.05)];
    let mark =
        if is_sure { Model::stroke([(0.0, 0.18), (0.0, -0.03)], 0.075, ink) } else { Model::stroke(hook, 0.05, ink) };
    diamond(0.52, ink) + diamond(0.45, paint::PANEL.unlit()) + mark + Model::tile(-0.035, -0.18, 0.07, 0.07, ink)
}

/// The wedge that he sees along, cut short where the rules' own sight would be.
fn sight_wedge(soldier: &Soldier, eye: Vec3, world: &foundry::World, tuning: &SoldierTuning) -> Model {
    const RAYS: i32 = 4;
    let (sight, paint) = (
        soldier.sight(tuning),
        if matches!(soldier.mood, Mood::Startled { .. } | Mood::Searching { .. }) {
            paint::SUSPICION
        } else {
            Paint::hex(0xFFC46A)
        }
        .unlit(),
    );
    let ray = |index: i32| {
        let (direction, reach) =
            (vec2(soldier.facing.sign(), 0.16 * index as f32 / RAYS as f32 - 0.06) * sight).normalize_and_length();
        let reach = world.distance_to_solid(flattened(eye), flattened(direction.extend(0.0)), reach).unwrap_or(reach);
        (eye + (direction * reach).extend(0.0), paint.faded(0.3f32.lerp(0.08, reach / sight)))
    };
    let mut fan: Vec<_> = [(eye, paint.faded(0.3))].into_iter().chain((-RAYS..=RAYS).map(ray)).collect();
    if soldier.facing.sign() < 0.0 {
        fan[1..].reverse();
    }
    let mut wedge = Model::default();
    wedge.blended_face(&fan);
    wedge
}

fn show_intent(
    live: Single<&Live<Foundry>>,
    snapshot: Single<&Snapshot>,
    puppets: Query<&Puppet>,
    mut sketch: ResMut<Sketch>,
    time: Res<Time>,
) {
    let (world, now) = (&live.state().world, time.elapsed_secs_wrapped());
    let tuning = &world.tuning().soldiers;
    for &Puppet { index, .. } in &puppets {
        let (soldier, feet) = (&world.soldiers[index], snapshot.soldiers[index].with_z(DEPTH));
        let (eye, overhead) =
            (feet + lifted(soldier.eye() - soldier.feet, 0.0), feet + vec3(0.0, 2.65 + 0.04 * (now * 6.0).sin(), 0.3));
        if soldier.sight(tuning) > 0.0 {
            sketch.veil += sight_wedge(soldier, eye, world, tuning);
        }
        match soldier.mood {
            Mood::Startled { timer, .. } => {
                sketch.veil += badge(false).moved(overhead + Vec3::Y * (timer.seconds_left() * 4.5).sin().abs() * 0.3)
            }
            Mood::Searching { .. } => sketch.veil += badge(false).moved(overhead),
            Mood::Attacking(_) | Mood::Fleeing { .. } => sketch.veil += badge(true).moved(overhead),
            Mood::Stunned(_) => (0..3).for_each(|star| {
                let round = Vec2::from_angle(now * 6.0 + star as f32 * 2.1) * 0.4;
                sketch.halo(feet + vec3(round.x, 1.95 + 0.15 * round.y, round.y), 0.2, paint::FRIEND);
            }),
            _ => {}
        }
        if let Mood::Attacking(attack) = soldier.mood
            && matches!(attack.tactic, Tactic::WindUp(_))
            && soldier.rank == Rank::Sentry
            && soldier.ammunition > 0
        {
            let (from, to) = (eye.xy() - Vec2::Y * 0.2, lifted(attack.last_seen, 0.0).xy());
            let dash = |index: usize| {
                Model::stroke(
                    [0.0, 0.2].map(|along| from.move_towards(to, 1.2 + 0.4 * index as f32 + along)),
                    0.04,
                    paint::DANGER.unlit(),
                )
            };
            sketch.veil += (0..((from.distance(to) - 1.2) / 0.4) as usize).map(dash).sum::<Model>().at(0.0, 0.0, DEPTH);
        }
    }
}
