//! Where everyone is in this frame, between the last two ticks.

use patrol::{Patrol, Vector, heading};
use sim::TICK_SECONDS;

use crate::prelude::*;

/// Anyone who goes further than this in a tick has been put back at the start.
const LONGEST_STEP: f32 = 0.5;

/// A point of the yard, this far above the ground. The yard's north is the world's -z.
pub fn raised(point: Vector, height: f32) -> Vec3 {
    vec3(point.x, height, -point.y)
}

/// The point of the yard under a point of the world.
pub fn grounded(point: Vec3) -> Vector {
    Vector::new(point.x, -point.z)
}

#[derive(Clone, Copy, Default)]
pub struct Stance {
    pub at: Vector,
    pub heading: f32,
    pub velocity: Vector,
    /// In radians a second.
    pub spin: f32,
}

#[derive(Component, Clone, Default)]
pub struct Snapshot {
    pub player: Stance,
    pub guards: Vec<Stance>,
}

impl Stance {
    fn toward(self, next: Self, share: f32) -> Self {
        if self.at.distance(next.at) > LONGEST_STEP {
            return next;
        }
        let turn = heading::turn(self.heading, next.heading);
        Self {
            at: self.at.lerp(next.at, share),
            heading: self.heading + turn * share,
            velocity: (next.at - self.at) / TICK_SECONDS,
            spin: turn / TICK_SECONDS,
        }
    }
}

impl Staged for Patrol {
    type Pose = Snapshot;

    fn pose(&self) -> Snapshot {
        let stance = |at, heading| Stance { at, heading, ..default() };
        Snapshot {
            player: stance(self.player.at, self.player.heading),
            guards: self.guards.iter().map(|guard| stance(guard.body.at, guard.body.heading)).collect(),
        }
    }
}

pub fn blend(live: Single<&Live<Patrol>>, mut snapshot: Single<&mut Snapshot>) {
    let (before, after, share) = live.poses();
    snapshot.player = before.player.toward(after.player, share);
    snapshot.guards = before.guards.iter().zip(&after.guards).map(|(from, &to)| from.toward(to, share)).collect();
}
