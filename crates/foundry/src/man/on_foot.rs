//! Walking and jumping, in the order that decides how they feel.

use rapier2d::prelude::ColliderHandle;
use serde::Serialize;
use sim::{TICK_SECONDS, Timer};

use super::{Controls, ManTuning};
use crate::{
    Event, Side, Vector,
    footwork::Mover,
    physics::{Physics, approach},
};

#[derive(Clone, Default, Serialize)]
pub(super) struct OnFoot {
    #[serde(skip)]
    floor: Option<ColliderHandle>,
    coyote: Timer,
    /// Only a rise that he began himself is cut short by letting go.
    in_own_jump: bool,
}

impl OnFoot {
    pub fn is_on_ground(&self) -> bool {
        self.floor.is_some()
    }

    pub fn jumping(
        velocity: &mut Vector,
        controls: &mut Controls,
        tuning: &ManTuning,
        events: &mut Vec<Event>,
    ) -> Self {
        velocity.y += tuning.speed_to_rise(tuning.jump_height);
        controls.jump_buffer.stop();
        events.push(Event::ManJumped);
        Self { in_own_jump: true, ..Self::default() }
    }

    /// Returns the speed that he landed at, if he did. On a floor, `velocity` is relative to it.
    pub fn step(
        &mut self,
        feet: &mut Vector,
        velocity: &mut Vector,
        controls: &mut Controls,
        physics: &Physics,
        tuning: &ManTuning,
        events: &mut Vec<Event>,
    ) -> f32 {
        let carried = self.floor.map_or(Vector::ZERO, |floor| physics.surface_velocity(floor, *feet));
        let mut mover = Mover { waist: *feet + tuning.waist() + carried * TICK_SECONDS, physics, tuning };
        mover.leave_solids();

        let acceleration = if self.is_on_ground() { tuning.acceleration } else { tuning.air_acceleration };
        let wanted = controls.way.map_or(0.0, Side::sign) * tuning.speed;
        velocity.x = approach(velocity.x, wanted, acceleration * TICK_SECONDS);

        if controls.jump_buffer.is_running() && self.coyote.is_running() {
            *velocity = Vector::new(velocity.x + carried.x, carried.y.max(0.0));
            *self = Self::jumping(velocity, controls, tuning, events);
        }
        self.coyote.tick();

        // Falling, he still catches a ledge that he has missed by no more than a step.
        let snap = if self.is_on_ground() { tuning.step_height } else { 0.0 };
        let strode = (velocity.y <= 0.0).then(|| mover.stride(velocity.x * TICK_SECONDS, snap)).flatten();
        let floor = match strode {
            Some((floor, blocked)) => {
                velocity.x = if blocked { 0.0 } else { velocity.x };
                Some(floor)
            }
            None => {
                let cut_short = self.in_own_jump && !controls.jump_held && velocity.y > 0.0;
                let half_tick_of_gravity =
                    tuning.gravity * if cut_short { tuning.released_jump_gravity } else { 1.0 } * TICK_SECONDS / 2.0;
                velocity.y -= half_tick_of_gravity;
                let floor = mover.fly(velocity);
                velocity.y = (velocity.y - half_tick_of_gravity).max(-tuning.fall_speed);
                floor
            }
        };
        *feet = mover.waist - tuning.waist();

        let landing_speed = if floor.is_some() && !self.is_on_ground() { -velocity.y } else { 0.0 };
        if landing_speed > 1.0 {
            events.push(Event::ManLanded { speed: landing_speed });
        }
        self.floor = floor.map(|floor| floor.collider);
        if self.is_on_ground() {
            velocity.y = 0.0;
            self.coyote = Timer::seconds(tuning.coyote_seconds);
        }
        landing_speed
    }
}
