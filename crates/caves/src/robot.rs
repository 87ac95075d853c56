//! The robot: a box swept along each axis through the grid, with the usual small mercies.

use serde::{Deserialize, Serialize};
use sim::{TICK_SECONDS, ticks};

use crate::{Area, Cell, Controls, Event, Form, Terrain, Vector, tuning::TUNING};

/// Its sides and head are tested this far inside it. That is several times the rounding error at
/// the far end of the largest cave, so that standing flush against a wall never counts as inside.
const SKIN: f32 = 0.004;
/// Stairs reach their full height this far into their cell, before the body meets what is behind.
const STAIRS_RUN: f32 = 0.8;
/// Metres a second, for each metre that it is off the ladder's middle.
const LADDER_PULL: f32 = 12.0;

#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
pub struct Robot {
    pub feet: Vector,
    pub velocity: Vector,
    pub faces_left: bool,
    pub grounded: bool,
    pub climbing: bool,
    pub health: f32,
    pub energy: f32,
    /// Ticks since its health ran out.
    pub collapsed: Option<u32>,
    /// Whether it is going up from a jump that can still be cut short.
    rising: bool,
    /// These four count ticks down.
    pub grace: u32,
    coyote: u32,
    buffered_jump: u32,
    energy_delay: u32,
}

fn launch_speed(height: f32) -> f32 {
    (2.0 * TUNING.robot.gravity * height).sqrt()
}

impl Robot {
    pub const WIDTH: f32 = 0.8;
    pub const HEIGHT: f32 = 1.7;
    /// From its feet to its middle.
    pub const HALF_UP: Vector = Vector::new(0.0, Self::HEIGHT / 2.0);

    pub fn middle(&self) -> Vector {
        self.feet + Self::HALF_UP
    }

    /// The cells that it would cover with its feet here.
    pub fn cover(feet: Vector) -> Area {
        let half = Self::WIDTH / 2.0 - SKIN;
        Area { min: Cell::of(feet - Vector::X * half), max: Cell::of(feet + Vector::new(half, Self::HEIGHT - SKIN)) }
    }

    pub fn fits(terrain: &Terrain, feet: Vector) -> bool {
        !Self::cover(feet).cells().any(|cell| terrain.stops_robot(cell))
    }

    /// Whether a point is within `margin` of its body.
    pub fn touches(&self, point: Vector, margin: f32) -> bool {
        (point - self.middle()).abs().cmple(Vector::new(Self::WIDTH, Self::HEIGHT) / 2.0 + margin).all()
    }

    /// Sets it down, at rest.
    pub fn place(&mut self, feet: Vector) {
        (self.feet, self.velocity) = (feet, Vector::ZERO);
        (self.grounded, self.climbing, self.rising, self.coyote) = (false, false, false, 0);
    }

    pub(crate) fn press_jump(&mut self) {
        self.buffered_jump = ticks(TUNING.robot.jump_buffer);
    }

    pub(crate) fn launch(&mut self, height: f32) {
        self.velocity.y = launch_speed(height);
        (self.grounded, self.climbing, self.rising, self.coyote) = (false, false, false, 0);
    }

    /// False, and nothing spent, if it has too little.
    pub(crate) fn spend(&mut self, energy: f32) -> bool {
        let enough = self.energy >= energy;
        if enough {
            self.energy -= energy;
            self.energy_delay = ticks(TUNING.robot.energy_delay);
        }
        enough
    }

    pub(crate) fn hurt(&mut self, damage: f32, events: &mut Vec<Event>) {
        if self.grace > 0 || self.collapsed.is_some() {
            return;
        }
        self.health = (self.health - damage).max(0.0);
        self.grace = ticks(TUNING.robot.grace_time);
        events.push(Event::Hurt);
        if self.health == 0.0 {
            self.collapse(events);
        }
    }

    pub(crate) fn collapse(&mut self, events: &mut Vec<Event>) {
        (self.health, self.collapsed, self.climbing, self.buffered_jump) = (0.0, Some(0), false, 0);
        events.push(Event::Collapsed);
    }

    /// `grip` scales its acceleration on the ground.
    pub(crate) fn step(&mut self, terrain: &Terrain, controls: &Controls, grip: f32, events: &mut Vec<Event>) {
        let tuning = &TUNING.robot;
        self.grace = self.grace.saturating_sub(1);
        self.energy_delay = self.energy_delay.saturating_sub(1);
        if self.energy_delay == 0 {
            self.energy += tuning.energy_per_second * TICK_SECONDS;
        }

        if controls.way != 0 {
            self.faces_left = controls.way < 0;
        }
        let acceleration = if self.grounded { tuning.ground_acceleration * grip } else { tuning.air_acceleration };
        let wanted = match (self.climbing, controls.way) {
            // A ladder draws it to its middle, so that it fits through a hatch.
            (true, 0) => (Cell::of(self.feet).centre().x - self.feet.x) * LADDER_PULL,
            (true, way) => f32::from(way) * tuning.climb_speed,
            (false, way) => f32::from(way) * tuning.run_speed,
        };
        self.velocity.x += (wanted - self.velocity.x).clamp(-acceleration * TICK_SECONDS, acceleration * TICK_SECONDS);

        self.hold_ladder(terrain, controls.climb);
        self.jump(controls.jump_held, events);
        let before = self.velocity.y;
        let rise = if self.climbing {
            self.velocity.y = f32::from(controls.climb) * tuning.climb_speed;
            self.velocity.y
        } else {
            self.velocity.y = (before - tuning.gravity * TICK_SECONDS).max(-tuning.fall_speed);
            // The mean of the two speeds makes a jump exactly as high as it is meant to be.
            before.midpoint(self.velocity.y)
        };
        self.sweep_across(terrain, self.velocity.x * TICK_SECONDS);
        let was_grounded = self.grounded;
        self.sweep_up(terrain, rise * TICK_SECONDS, controls.climb < 0);
        if self.grounded && !was_grounded && before < 0.0 {
            events.push(Event::Landed { speed: -before });
        }
    }

    fn hold_ladder(&mut self, terrain: &Terrain, climb: i8) {
        // Going down, it can take hold of a ladder that it stands on top of.
        let hold = Cell::of(self.feet - Vector::Y * if climb < 0 { 0.1 } else { 0.0 });
        let wants_it = self.climbing || (climb != 0 && !self.rising);
        self.climbing = wants_it && terrain.form(hold) == Some(Form::Ladder);
    }

    fn jump(&mut self, held: bool, events: &mut Vec<Event>) {
        let tuning = &TUNING.robot;
        self.coyote =
            if self.grounded || self.climbing { ticks(tuning.coyote_time) } else { self.coyote.saturating_sub(1) };
        if self.buffered_jump > 0 && self.coyote > 0 {
            self.launch(tuning.jump_height);
            (self.rising, self.buffered_jump) = (true, 0);
            events.push(Event::Jumped);
        }
        self.buffered_jump = self.buffered_jump.saturating_sub(1);
        if self.rising && !held {
            self.velocity.y *= tuning.jump_cut;
        }
        self.rising &= held && self.velocity.y > 0.0;
    }

    /// The first of these places that it fits in and that is no more than a slip from `near`.
    fn slip(terrain: &Terrain, near: Vector, places: [Vector; 2]) -> Option<Vector> {
        places.into_iter().find(|&place| place.distance(near) <= TUNING.robot.corner_slip && Self::fits(terrain, place))
    }

    fn sweep_across(&mut self, terrain: &Terrain, by: f32) {
        let to = self.feet + Vector::X * by;
        let over_or_under = [to.y.ceil(), (to.y + Self::HEIGHT).floor() - Self::HEIGHT].map(|y| to.with_y(y));
        if Self::fits(terrain, to) {
            self.feet = to;
        } else if let Some(place) = Self::slip(terrain, to, over_or_under) {
            self.feet = place;
        } else {
            let half = (Self::WIDTH / 2.0).copysign(by);
            self.feet.x = (to.x + half).floor() + f32::from(by < 0.0) - half;
            self.velocity.x = 0.0;
        }
    }

    fn sweep_up(&mut self, terrain: &Terrain, by: f32, dropping: bool) {
        let to = self.feet + Vector::Y * by;
        let ledge = self.footing(terrain, to.y, dropping).filter(|_| by <= 0.0);
        // On the ground it feels a little way down, and so steps off the last stair without a hop.
        let felt = to - Vector::Y * if self.grounded { TUNING.robot.corner_slip } else { 0.0 };
        let floor = (by < 0.0 && !Self::fits(terrain, felt)).then(|| felt.y.floor() + 1.0);
        let ground = [ledge, floor].into_iter().flatten().reduce(f32::max);
        self.grounded = ground.is_some();
        let half = Self::WIDTH / 2.0;
        let either_side = [(to.x + half).floor() - half, (to.x - half).ceil() + half].map(|x| to.with_x(x));
        if let Some(ground) = ground {
            (self.feet.y, self.velocity.y) = (ground, 0.0);
            self.climbing &= dropping;
        } else if Self::fits(terrain, to) {
            self.feet = to;
        } else if let Some(place) = Self::slip(terrain, to, either_side) {
            self.feet = place;
        } else {
            (self.feet.y, self.velocity.y) = ((to.y + Self::HEIGHT).floor() - Self::HEIGHT, 0.0);
        }
    }

    /// The height of the platform, stairs or ladder top that it meets on its way down to `lowest`.
    fn footing(&self, terrain: &Terrain, lowest: f32, dropping: bool) -> Option<f32> {
        let (cover, slip) = (Self::cover(self.feet), TUNING.robot.corner_slip);
        let under = Area { min: cover.min.offset(0, -1), max: Cell::new(cover.max.x, cover.min.y + 1) };
        let surface = |cell: Cell| {
            let top = cell.y as f32 + 1.0;
            let (height, give) = match terrain.form(cell)? {
                Form::Ladder if terrain.form(cell.offset(0, 1)) == Some(Form::Ladder) => return None,
                Form::Platform | Form::Ladder if !dropping => (top, 0.0),
                Form::Stairs => {
                    let along = (self.feet.x - cell.centre().x) * terrain.stairs_rise(cell) + 0.5 + Self::WIDTH / 2.0;
                    (top - 1.0 + (along / STAIRS_RUN).clamp(0.0, 1.0), slip)
                }
                _ => return None,
            };
            let reach_down = if self.grounded { give } else { 0.0 };
            (lowest - reach_down..=self.feet.y + give).contains(&height).then_some(height)
        };
        under
            .cells()
            .filter_map(surface)
            .filter(|&height| Self::fits(terrain, self.feet.with_y(height)))
            .reduce(f32::max)
    }
}
