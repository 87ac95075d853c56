//! The helper: how it follows, its laser and its blink.

use serde::{Deserialize, Serialize};
use sim::TICK_SECONDS;

use crate::{Caves, Cell, Event, Piece, Refusal, Robot, Terrain, Tool, Vector, tuning::TUNING};

pub const BLINK_RANGE: f32 = 10.0;
/// A blink that finds no room at the aim backs toward the robot in steps of this length.
const BLINK_STEP: f32 = 0.2;
/// A shorter blink is not worth its energy.
const SHORTEST_BLINK: f32 = 0.6;
/// From the robot's middle to where it hovers when idle, behind; at work it is as far in front.
const HOVER: Vector = Vector::new(1.0, 1.25);
/// The share of the way to its place that it covers in a tick, and how far it keeps from rock.
const FOLLOW_SHARE: f32 = 0.14;
const ROCK_CLEARANCE: f32 = 0.3;

#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
pub struct Helper {
    /// Whether it has been called.
    pub is_out: bool,
    pub at: Vector,
    pub tool: Tool,
    pub piece: Piece,
    /// Its energy ran out, and it waits for enough to be worth starting again.
    pub(crate) is_drained: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Beam {
    pub end: Vector,
    /// Whether it ends on anything.
    pub strikes: bool,
    /// The cell of the crystal that it ends on.
    pub crystal: Option<Cell>,
}

impl Caves {
    pub(crate) fn fly_helper(&mut self) {
        let (robot, helper) = (&self.play.robot, &self.play.helper);
        let middle = robot.middle();
        let to_left = if self.controls.pressed { self.controls.aim.x < middle.x } else { !robot.faces_left };
        let place =
            middle + if helper.is_out { HOVER.with_x(if to_left { -HOVER.x } else { HOVER.x }) } else { Vector::ZERO };
        let offset = helper.at.lerp(place, FOLLOW_SHARE) - middle;
        // It stays where the robot can see it, so that its beam never starts beyond a wall.
        let probe = middle + offset + offset.normalize_or_zero() * ROCK_CLEARANCE;
        let room = self.terrain().cast(middle, probe, Terrain::is_solid).map_or(f32::MAX, |hit| hit - ROCK_CLEARANCE);
        self.play.helper.at = middle + offset.clamp_length_max(room.max(0.0));
    }

    pub(crate) fn work_helper(&mut self, clicked: bool, events: &mut Vec<Event>) {
        self.beam = None;
        if !self.play.helper.is_out || !(self.controls.pressed || clicked) {
            return self.end_stroke();
        }
        match self.play.helper.tool {
            Tool::Laser => self.fire_laser(events),
            Tool::Blink if clicked => self.blink(events),
            Tool::Blink => {}
            Tool::Build | Tool::Break => self.continue_stroke(clicked, events),
        }
    }

    /// Pays for one tick of work. Once that fails, it goes on failing until energy has built up.
    pub(crate) fn draw_power(&mut self, per_second: f32, events: &mut Vec<Event>) -> bool {
        let (robot, helper) = (&mut self.play.robot, &mut self.play.helper);
        helper.is_drained &= robot.energy < TUNING.helper.relight_energy;
        if !helper.is_drained && !robot.spend(per_second * TICK_SECONDS) {
            helper.is_drained = true;
            events.push(Event::Refused(Refusal::NoEnergy));
        }
        !helper.is_drained
    }

    fn fire_laser(&mut self, events: &mut Vec<Event>) {
        let tuning = &TUNING.helper;
        if !self.draw_power(tuning.laser_energy_per_second, events) {
            return;
        }
        let from = self.play.helper.at;
        let direction = (self.controls.aim - from).normalize_or(Vector::X);
        let wall = self.terrain().cast(from, from + direction * tuning.laser_range, Terrain::stops_light);
        let length = wall.unwrap_or(tuning.laser_range);
        let struck = (self.crystals_in(Cell::of(from).around(length as i32 + 2)))
            .filter_map(|crystal| Some((crystal.struck_at(from, direction).filter(|&along| along <= length)?, crystal)))
            .min_by(|a, b| a.0.total_cmp(&b.0));
        self.beam = Some(Beam {
            end: from + direction * struck.map_or(length, |(along, _)| along),
            strikes: wall.is_some() || struck.is_some(),
            crystal: struck.map(|(_, crystal)| crystal.cell),
        });
        if let Some((_, crystal)) = struck {
            self.burn(crystal, tuning.laser_damage_per_second * self.comforts.laser_power * TICK_SECONDS, events);
        }
    }

    /// Where the robot's feet would be after a blink toward this point.
    pub fn blink_landing(&self, aim: Vector) -> Option<Vector> {
        let (terrain, from) = (self.terrain(), self.play.robot.middle());
        let line = (aim - from).clamp_length_max(BLINK_RANGE);
        let clear = terrain.cast(from, from + line, Terrain::stops_robot).map_or(line.length(), |hit| hit - 0.01);
        let distances = (0..).map(|step| clear - step as f32 * BLINK_STEP).take_while(|&distance| distance > 0.0);
        let places = distances.flat_map(|distance| {
            // The body as it is, or moved just enough to clear the walls, floor or ceiling of the point's cell.
            let point = from + line.normalize_or_zero() * distance;
            let (corner, half) = (point.floor(), Robot::WIDTH / 2.0);
            let between_walls = point.x.clamp(corner.x + half, corner.x + 1.0 - half);
            let heights = [point.y - Robot::HALF_UP.y, corner.y, corner.y + 1.0 - Robot::HEIGHT];
            heights.into_iter().flat_map(move |y| [Vector::new(point.x, y), Vector::new(between_walls, y)])
        });
        places.into_iter().find(|&feet| {
            let middle = feet + Robot::HALF_UP;
            (SHORTEST_BLINK..=BLINK_RANGE).contains(&middle.distance(from))
                && Robot::fits(terrain, feet)
                && terrain.cast(from, middle, Terrain::stops_robot).is_none()
        })
    }

    fn blink(&mut self, events: &mut Vec<Event>) {
        let from = self.play.robot.middle();
        events.push(match self.blink_landing(self.controls.aim) {
            None => Event::Refused(Refusal::NoRoom),
            Some(_) if !self.play.robot.spend(TUNING.helper.blink_energy) => Event::Refused(Refusal::NoEnergy),
            Some(feet) => {
                self.play.robot.place(feet);
                self.play.helper.at = self.play.robot.middle();
                Event::Blinked { from, to: self.play.robot.middle() }
            }
        });
    }
}
