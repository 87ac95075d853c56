//! What every part of the picture reads: the blended pose, and how long ago the robot arrived.

use bevy::camera::visibility::NoFrustumCulling;
use caves::{Caves, Cell, Vector};
use sim::TICK_SECONDS;

use super::look::Look;
use crate::prelude::*;

/// The robot and all that flies are this far toward the camera.
pub const PLAY_DEPTH: f32 = 0.1;
/// A step longer than this, in metres, is a blink or a portal, and is not blended.
const LONGEST_STEP: f32 = 1.0;

pub fn lifted(point: Vector, z: f32) -> Vec3 {
    vec3(point.x, point.y, z)
}

pub fn flattened(point: Vec3) -> Vector {
    Vector::new(point.x, point.y)
}

/// A steady number from 0 to 1 for each cell and purpose.
pub fn chance(cell: Cell, purpose: u32) -> f32 {
    let mixed = (cell.x as u32).wrapping_mul(0x9E37_79B1)
        ^ (cell.y as u32).wrapping_mul(0x85EB_CA77)
        ^ purpose.wrapping_mul(0xC2B2_AE3D);
    let mixed = (mixed ^ mixed >> 15).wrapping_mul(0x2C1B_3C6D);
    ((mixed ^ mixed >> 13).wrapping_mul(0x297A_2D39) >> 8) as f32 / (1 << 24) as f32
}

#[derive(Clone, Copy)]
pub struct Pose {
    pub feet: Vec3,
    pub helper: Vec3,
}

impl Staged for Caves {
    type Pose = Pose;

    fn pose(&self) -> Pose {
        Pose { feet: lifted(self.play.robot.feet, PLAY_DEPTH), helper: lifted(self.play.helper.at, PLAY_DEPTH) }
    }
}

#[derive(Component)]
pub struct Scene {
    pub pose: Pose,
    /// How far the picture is behind the newest tick, in seconds.
    pub lag: f32,
    pub look: &'static Look,
    /// In seconds; exactly zero in the first frame of a place.
    pub since_arrival: f32,
    /// Whether this is that first frame, or the scene's.
    pub is_new_place: bool,
    /// Tells one visit from the next.
    visit: Option<(u32, bool)>,
}

impl Scene {
    pub fn of(live: &Live<Caves>) -> Self {
        let (caves, since_arrival) = (live.state(), live.session().tick() as f32 * TICK_SECONDS);
        Self {
            pose: caves.pose(),
            lag: 0.0,
            look: Look::of(caves.biome()),
            since_arrival,
            is_new_place: true,
            visit: None,
        }
    }

    pub fn middle(&self) -> Vec3 {
        self.pose.feet + lifted(caves::Robot::HALF_UP, 0.0)
    }

    /// Where something that the rules move is in this frame.
    pub fn trailing(&self, at: Vector, velocity: Vector) -> Vec3 {
        lifted(at - velocity * self.lag, PLAY_DEPTH)
    }
}

pub fn blend(live: Single<&Live<Caves>>, mut scene: Single<&mut Scene>, time: Res<Time>) {
    let ((before, now, share), play) = (live.poses(), &live.state().play);
    let between = |from: Vec3, to: Vec3| if from.distance(to) > LONGEST_STEP { to } else { from.lerp(to, share) };
    scene.pose = Pose { feet: between(before.feet, now.feet), helper: between(before.helper, now.helper) };
    scene.lag = (1.0 - share) * TICK_SECONDS;
    let visit = (play.trips, play.trip.is_some());
    let last_visit = scene.visit.replace(visit);
    scene.is_new_place = last_visit != Some(visit);
    scene.since_arrival =
        if scene.is_new_place && last_visit.is_some() { 0.0 } else { scene.since_arrival + time.delta_secs() };
    scene.look = Look::of(live.state().biome());
}

/// The solid things that move, drawn afresh each frame into one mesh.
#[derive(Component, Default)]
pub struct Movers(pub Model);

pub fn spawn_movers(props: &mut Props, commands: &mut Commands) {
    commands.spawn((OnStage, Movers::default(), props.solid(Model::default()), NoFrustumCulling));
}

pub fn show_movers(movers: Single<(&mut Movers, &Mesh3d)>, mut props: Props) {
    let (mut movers, mesh) = movers.into_inner();
    props.reshape(mesh, std::mem::take(&mut movers.0));
}
