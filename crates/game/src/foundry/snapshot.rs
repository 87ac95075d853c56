//! Where everything is, in the picture's own terms, blended between the last two ticks.

use foundry::{Foundry, Order, Pose, Side, Vector, machine::Activity};
use sim::Outcome;

use super::fixtures;
use crate::prelude::*;

/// He needs this much room to stand up straight, in metres.
const HAT_HEIGHT: f32 = 1.9;

#[derive(Component, Clone)]
pub struct Snapshot {
    pub hull: Transform,
    /// Each leg's thigh and shin.
    pub bones: [[Transform; 2]; 4],
    pub attached: [bool; 4],
    /// A leg that has been carried off is not to be seen.
    pub in_world: [bool; 4],
    /// Unit directions in the world.
    pub gun: Vec3,
    pub launcher: Option<Vec3>,
    pub hooks_stowed: [bool; 2],
    pub hull_velocity: Vec3,
    /// Where its eye and gun are turned.
    pub gaze: Side,
    pub overturned: bool,
    pub man: Man,
    pub fixtures: Vec<Transform>,
    /// Their feet.
    pub soldiers: Vec<Vec3>,
    pub outcome: Outcome,
}

#[derive(Clone)]
pub struct Man {
    pub feet: Vec3,
    pub velocity: Vec3,
    pub facing: Side,
    pub seated: bool,
    pub airborne: bool,
    pub alive: bool,
    /// How far a ceiling makes him stoop, in metres.
    pub stoop: f32,
    /// The order that he is giving, and its seconds left.
    pub gesture: Option<(Order, f32)>,
}

/// A point of the rules' plane, at some depth toward the camera.
pub fn lifted(point: Vector, z: f32) -> Vec3 {
    vec3(point.x, point.y, z)
}

pub fn flattened(point: Vec3) -> Vector {
    Vector::new(point.x, point.y)
}

fn placed(pose: Pose) -> Transform {
    Transform::from_translation(lifted(pose.translation, 0.0))
        .with_rotation(Quat::from_rotation_z(pose.rotation.angle()))
}

impl Staged for Foundry {
    type Pose = Snapshot;

    fn pose(&self) -> Snapshot {
        let world = &self.world;
        let (machine, man, hull) = (&world.machine, &world.man, world.machine.hull());
        // He sees a low beam coming.
        let ahead = [-0.3, 0.3, man.velocity.x * 0.25].map(|x| man.feet + Vector::new(x, 0.7));
        let headroom = ahead.into_iter().filter_map(|from| world.distance_to_solid(from, Vector::Y, HAT_HEIGHT));
        let gaze = match machine.duty {
            foundry::machine::Duty::Walk(way) => way,
            _ if man.is_seated() => man.facing,
            _ => Side::of(man.feet.x - hull.centre().x),
        };
        let last_hook = machine.winch.ropes[machine.winch.fired_last as usize].hook();
        Snapshot {
            hull: placed(hull.pose),
            bones: world.bones().map(|leg| leg.map(placed)),
            attached: machine.legs().each_ref().map(|leg| leg.is_attached()),
            in_world: machine.legs().each_ref().map(|leg| leg.in_world),
            gun: lifted(machine.gun.aim, 0.0),
            launcher: last_hook.map(|hook| {
                lifted(hook - hull.pose.transform_point(world.tuning().machine.winch.mount), 0.0).normalize_or(Vec3::Y)
            }),
            hooks_stowed: machine.winch.ropes.map(|rope| rope.hook().is_none()),
            soldiers: world.soldiers.iter().map(|soldier| lifted(soldier.feet, 0.0)).collect(),
            hull_velocity: lifted(hull.velocity, 0.0),
            gaze,
            overturned: matches!(machine.activity, Activity::Overturned { .. } | Activity::GettingUp(_)),
            man: Man {
                feet: lifted(man.feet, 0.0),
                velocity: lifted(man.velocity, 0.0),
                facing: man.facing,
                seated: man.is_seated(),
                airborne: !man.is_seated() && !man.is_on_ground(),
                alive: !man.health.is_gone(),
                stoop: if man.is_seated() {
                    headroom.fold(0.0, |stoop, room| (HAT_HEIGHT - 0.7 - room).max(stoop))
                } else {
                    0.0
                },
                gesture: man.gesture(),
            },
            fixtures: world.fixtures.iter().map(|fixture| fixtures::look(&fixture.kind).pose()).collect(),
            outcome: world.outcome(),
        }
    }
}

pub fn blend(live: Single<&Live<Foundry>>, mut snapshot: Single<&mut Snapshot>) {
    let (before, now, share) = live.poses();
    let between = |before: &Transform, now: &mut Transform| {
        now.translation = before.translation.lerp(now.translation, share);
        now.rotation = before.rotation.slerp(now.rotation, share);
    };
    let snapshot = &mut **snapshot;
    snapshot.clone_from(now);
    between(&before.hull, &mut snapshot.hull);
    let parts = before.bones.as_flattened().iter().chain(&before.fixtures);
    parts
        .zip(snapshot.bones.as_flattened_mut().iter_mut().chain(&mut snapshot.fixtures))
        .for_each(|(before, now)| between(before, now));
    before.soldiers.iter().zip(&mut snapshot.soldiers).for_each(|(before, now)| *now = before.lerp(*now, share));
    snapshot.man.feet = before.man.feet.lerp(now.man.feet, share);
}
