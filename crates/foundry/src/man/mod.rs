//! The old man: on foot he is a box swept through the world, and seated a weight on a spring.

mod on_foot;
mod pockets;
mod seat;

use rapier2d::prelude::{Aabb, Cuboid};
use serde::{Deserialize, Serialize};
use sim::Timer;

pub use self::pockets::{Item, Pockets};
use self::{
    on_foot::OnFoot,
    seat::{Seat, SeatTuning},
};
use crate::{
    Event, Health, Order, Side, Tuning, Vector,
    machine::{Machine, Master},
    physics::Physics,
};

#[derive(Clone, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct ManTuning {
    pub width: f32,
    pub height: f32,
    pub health: f32,
    pub speed: f32,
    pub acceleration: f32,
    pub air_acceleration: f32,
    /// Ledges up to this high are walked over.
    pub step_height: f32,
    pub steepest_floor_degrees: f32,
    /// His own, stronger than the world's, which makes his jump crisp.
    pub gravity: f32,
    pub jump_height: f32,
    /// A factor on gravity while he rises with the button let go.
    pub released_jump_gravity: f32,
    pub fall_speed: f32,
    /// How long after leaving an edge he can still jump, and how early a press counts.
    pub coyote_seconds: f32,
    pub jump_buffer_seconds: f32,
    /// Landing faster than this costs `damage_per_speed` for each metre a second more.
    pub safe_landing_speed: f32,
    pub damage_per_speed: f32,
    /// How near a switch must be for him to work it.
    pub reach: f32,
    pub gesture_seconds: f32,
    pub stun_radius: f32,
    pub stun_recharge_seconds: f32,
    /// How near the hull's centre he must be to work on the machine.
    pub working_distance: f32,
    pub seat: SeatTuning,
}

impl ManTuning {
    pub(crate) fn shape(&self) -> Cuboid {
        Cuboid::new(Vector::new(self.width, self.height) / 2.0)
    }

    /// From his feet to the centre of his shape.
    pub(crate) fn waist(&self) -> Vector {
        Vector::Y * self.height / 2.0
    }

    fn speed_to_rise(&self, height: f32) -> f32 {
        (2.0 * self.gravity * height).sqrt()
    }
}

/// What the player is holding, or has just pressed.
#[derive(Clone, Copy, Default, Serialize)]
pub struct Controls {
    pub way: Option<Side>,
    pub jump_held: bool,
    jump_buffer: Timer,
}

#[derive(Clone, Serialize)]
enum Place {
    OnFoot(OnFoot),
    Seated(Seat),
}

#[derive(Clone, Serialize)]
pub struct Man {
    pub feet: Vector,
    pub velocity: Vector,
    pub facing: Side,
    pub health: Health,
    pub controls: Controls,
    pub pockets: Pockets,
    pub stun_recharge: Timer,
    last_order: Order,
    gesture: Timer,
    place: Place,
    /// Runs while he cannot be seated again.
    unseated: Timer,
}

impl Man {
    pub(crate) fn new(feet: Vector, tuning: &ManTuning) -> Self {
        Self {
            feet,
            velocity: Vector::ZERO,
            facing: Side::Right,
            health: Health::full(tuning.health),
            controls: Controls::default(),
            pockets: Pockets::default(),
            stun_recharge: Timer::default(),
            last_order: Order::Stay,
            gesture: Timer::default(),
            place: Place::OnFoot(OnFoot::default()),
            unseated: Timer::default(),
        }
    }

    pub fn is_seated(&self) -> bool {
        matches!(self.place, Place::Seated(_))
    }

    pub fn is_on_ground(&self) -> bool {
        matches!(&self.place, Place::OnFoot(on_foot) if on_foot.is_on_ground())
    }

    /// The order in his speech bubble, with the seconds that it has left.
    pub fn gesture(&self) -> Option<(Order, f32)> {
        self.gesture.is_running().then(|| (self.last_order, self.gesture.seconds_left()))
    }

    pub(crate) fn bounds(&self, tuning: &ManTuning) -> Aabb {
        Aabb::from_half_extents(self.feet + tuning.waist(), tuning.shape().half_extents)
    }

    pub(crate) fn as_master(&self) -> Master {
        Master { feet: self.feet, facing: self.facing, is_riding: self.is_seated() }
    }

    pub(crate) fn steer(&mut self, way: Option<Side>) {
        self.controls.way = way;
        self.facing = way.unwrap_or(self.facing);
    }

    pub(crate) fn press_jump(&mut self, tuning: &ManTuning) {
        self.controls.jump_held = true;
        self.controls.jump_buffer = Timer::seconds(tuning.jump_buffer_seconds);
    }

    pub(crate) fn call_out(&mut self, order: Order, tuning: &ManTuning) {
        self.last_order = order;
        self.gesture = Timer::seconds(tuning.gesture_seconds);
    }

    /// Moves him after the physics step, and returns the damage that a hard landing did.
    pub(crate) fn step(
        &mut self,
        machine: &Machine,
        physics: &mut Physics,
        tuning: &Tuning,
        events: &mut Vec<Event>,
    ) -> f32 {
        let mut landing_speed = 0.0;
        match &mut self.place {
            Place::OnFoot(on_foot) => {
                let from = self.feet;
                landing_speed =
                    on_foot.step(&mut self.feet, &mut self.velocity, &mut self.controls, physics, &tuning.man, events);
                if !self.unseated.is_running()
                    && let Some(seat) = Seat::catch(from, self.feet, machine, physics, tuning)
                {
                    self.place = Place::Seated(seat);
                    events.push(Event::Seated);
                }
            }
            Place::Seated(seat) => {
                (self.feet, self.velocity) = seat.ride(physics, tuning);
                self.consider_leaving(machine, physics, &tuning.man, events);
            }
        }
        self.controls.jump_buffer.tick();
        self.gesture.tick();
        self.stun_recharge.tick();
        self.unseated.tick();
        (landing_speed - tuning.man.safe_landing_speed).max(0.0) * tuning.man.damage_per_speed
    }

    fn consider_leaving(
        &mut self,
        machine: &Machine,
        physics: &mut Physics,
        tuning: &ManTuning,
        events: &mut Vec<Event>,
    ) {
        let hull = machine.hull();
        let on_foot = if events.contains(&Event::TookOff { straight_up: true }) {
            events.push(Event::Thrown);
            self.velocity = Vector::Y * tuning.speed_to_rise(tuning.seat.throw_height);
            OnFoot::default()
        } else if hull.pitch().abs() > tuning.seat.steepest_riding_degrees.to_radians() && !machine.winch.is_fast() {
            events.push(Event::Thrown);
            OnFoot::default()
        } else if self.controls.jump_buffer.is_running() {
            self.velocity.y = self.velocity.y.max(0.0);
            OnFoot::jumping(&mut self.velocity, &mut self.controls, tuning, events)
        } else {
            return;
        };
        // Under a low roof or an overturned hull there is no room on the deck, so he slips past it.
        let fits = |feet: &Vector| physics.way_out(&tuning.shape(), *feet + tuning.waist()).is_none();
        let beside_hull = [0.0, 0.5, 1.0].map(|share| hull.centre() - Vector::Y * tuning.height * share);
        self.feet = [self.feet].into_iter().chain(beside_hull).find(fits).unwrap_or(hull.centre());
        if let Place::Seated(seat) = std::mem::replace(&mut self.place, Place::OnFoot(on_foot)) {
            seat.leave(physics);
        }
        self.unseated = Timer::seconds(tuning.seat.reseat_seconds);
    }
}
