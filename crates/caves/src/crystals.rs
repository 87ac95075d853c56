//! Pink sentinels, blue turrets and their spikes. Only those near the robot are stepped, and only
//! those that have been woken or hurt have any state.

use serde::{Deserialize, Serialize};
use sim::{TICK_SECONDS, ticks};

use crate::{Area, Caves, Cell, Event, Face, Terrain, Thing, Vector, tuning::TUNING};

pub const SENSE_RANGE: f32 = 10.0;
/// A sentinel wakes the turrets up to this many cells away along each axis.
pub(crate) const WAKE_REACH: i32 = 2;
/// In radians, each way.
pub const MOST_SWIVEL: f32 = 20.0_f32.to_radians();
/// Crystals further than this many cells from the robot stand still.
const STEPPED_WITHIN: i32 = 26;
/// How far out from the middle of its cell a sentinel floats, and a turret is hinged, in metres.
const FLOAT: f32 = 0.6;
const HINGE: f32 = -0.3;
const BARREL: f32 = 1.0;
/// How wide a crystal is to the laser, and a spike to the robot, as radii.
const PINK_RADIUS: f32 = 0.65;
const BLUE_RADIUS: f32 = 0.55;
const SPIKE_RADIUS: f32 = 0.1;
/// A sentinel hurts a robot whose body comes this near its centre.
const PINK_TOUCH: f32 = 0.25;
/// A turret fires when its line passes this near the robot's body.
const LINE_MARGIN: f32 = 0.03;
const BEADS: f32 = 3.0;

/// What has happened to one crystal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize, Serialize)]
pub struct Stir {
    /// The share of its health that is gone.
    pub wear: f32,
    /// Ticks for which a sentinel stays alert; for a turret, not zero while it is held awake.
    pub alert: u32,
    /// Radians anticlockwise from straight out.
    pub swivel: f32,
    /// Ticks into the round of wind-up, volley and reload; zero between rounds.
    pub round: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Crystal {
    pub cell: Cell,
    pub face: Face,
    pub is_pink: bool,
    pub stir: Stir,
}

impl Crystal {
    pub fn is_awake(&self) -> bool {
        self.stir.alert > 0
    }

    pub fn centre(&self) -> Vector {
        self.cell.centre() + self.face.normal() * if self.is_pink { FLOAT } else { 0.1 }
    }

    pub fn hinge(&self) -> Vector {
        self.cell.centre() + self.face.normal() * HINGE
    }

    pub fn direction(&self) -> Vector {
        Vector::new(libm::cosf(self.stir.swivel), libm::sinf(self.stir.swivel)).rotate(self.face.normal())
    }

    pub fn beads(&self) -> u32 {
        ((1.0 - self.stir.wear) * BEADS).ceil() as u32
    }

    /// How far a turret is through the warning that it gives, from 0 to 1, until its volley is over.
    pub fn wind_up(&self) -> Option<f32> {
        let tuning = &TUNING.crystals;
        let (seconds, volley) = (self.stir.round as f32 * TICK_SECONDS, tuning.volley as f32 * tuning.volley_gap);
        (self.stir.round > 0 && seconds < tuning.wind_up_time + volley)
            .then(|| (seconds / tuning.wind_up_time).min(1.0))
    }

    /// How far along a ray it begins.
    pub(crate) fn struck_at(&self, from: Vector, direction: Vector) -> Option<f32> {
        let radius = if self.is_pink { PINK_RADIUS } else { BLUE_RADIUS };
        let (along, aside) = (direction.dot(self.centre() - from), direction.perp_dot(self.centre() - from));
        (along > 0.0 && aside.abs() < radius).then(|| (along - 0.5 * (radius * radius - aside * aside).sqrt()).max(0.0))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
pub struct Spike {
    pub at: Vector,
    pub velocity: Vector,
    pub(crate) damage: f32,
    pub(crate) metres_left: f32,
}

impl Caves {
    pub fn crystals_in(&self, area: Area) -> impl Iterator<Item = Crystal> {
        self.terrain().things_in(area).filter_map(|(cell, thing)| {
            let (Thing::Blue(face) | Thing::Pink(face)) = thing else { return None };
            let stirs = &self.play.trip.as_ref()?.stirs;
            let stir = stirs.iter().find(|&&(stirred, _)| stirred == cell).map(|&(_, stir)| stir).unwrap_or_default();
            Some(Crystal { cell, face, is_pink: matches!(thing, Thing::Pink(_)), stir })
        })
    }

    fn set_stir(&mut self, cell: Cell, stir: Stir) {
        if let Some(trip) = &mut self.play.trip {
            trip.stirs.retain(|&(stirred, _)| stirred != cell);
            trip.stirs.extend((stir != Stir::default()).then_some((cell, stir)));
        }
    }

    fn menace(&self) -> f32 {
        self.play.trip.as_ref().map_or(1.0, |trip| TUNING.depth(trip.plan.depth).menace)
    }

    pub(crate) fn step_crystals(&mut self, events: &mut Vec<Event>) {
        let near = Cell::of(self.play.robot.feet).around(STEPPED_WITHIN);
        let (mut pinks, blues): (Vec<Crystal>, Vec<Crystal>) =
            self.crystals_in(near).partition(|crystal| crystal.is_pink);
        for pink in &mut pinks {
            let (robot, before) = (&self.play.robot, pink.stir);
            let senses = robot.collapsed.is_none()
                && pink.centre().distance(robot.middle()) <= SENSE_RANGE
                && self.terrain().has_sight(pink.centre(), robot.middle());
            if robot.touches(pink.centre(), PINK_TOUCH) {
                let damage = TUNING.crystals.touch_damage * self.menace();
                self.play.robot.hurt(damage, events);
            }
            events.extend((senses && !pink.is_awake()).then(|| Event::Alerted { at: pink.centre() }));
            pink.stir.alert = if senses { ticks(TUNING.crystals.alert_time) } else { before.alert.saturating_sub(1) };
            if pink.stir != before {
                self.set_stir(pink.cell, pink.stir);
            }
        }
        for blue in blues {
            let held = pinks.iter().any(|pink| pink.is_awake() && pink.cell.around(WAKE_REACH).contains(blue.cell));
            let stir = self.step_turret(blue, held, events);
            if stir != blue.stir {
                self.set_stir(blue.cell, stir);
            }
        }
    }

    fn step_turret(&mut self, mut blue: Crystal, awake: bool, events: &mut Vec<Event>) -> Stir {
        let (tuning, robot) = (&TUNING.crystals, &self.play.robot);
        let (normal, to_robot) = (blue.face.normal(), robot.middle() - blue.hinge());
        let wanted = if awake { libm::atan2f(normal.perp_dot(to_robot), normal.dot(to_robot)) } else { 0.0 };
        let turn = tuning.swivel_degrees_per_second.to_radians() * TICK_SECONDS;
        // It holds its line while it warns and fires, which is what lets the robot step out of it.
        if blue.wind_up().is_none() {
            blue.stir.swivel += (wanted.clamp(-MOST_SWIVEL, MOST_SWIVEL) - blue.stir.swivel).clamp(-turn, turn);
        }
        if !awake {
            return Stir { alert: 0, round: 0, ..blue.stir };
        }
        let (direction, along) = (blue.direction(), blue.direction().dot(to_robot));
        let nearest = blue.hinge() + direction * along.clamp(0.0, tuning.spike_range);
        let in_line = robot.touches(nearest, LINE_MARGIN) && self.terrain().has_sight(blue.hinge(), nearest);
        let round = blue.stir.round + u32::from(blue.stir.round > 0 || in_line);
        let (wind_up, gap) = (ticks(tuning.wind_up_time), ticks(tuning.volley_gap));
        if round.checked_sub(wind_up).is_some_and(|since| since % gap == 0 && since / gap < tuning.volley) {
            let menace = self.menace();
            self.play.spikes.push(Spike {
                at: blue.hinge() + direction * BARREL / 2.0,
                velocity: direction * tuning.spike_speed * menace,
                damage: tuning.spike_damage * menace,
                metres_left: tuning.spike_range,
            });
            events.push(Event::Fired { at: blue.hinge() + direction * BARREL });
        }
        Stir { alert: 1, round: round % (wind_up + gap * tuning.volley + ticks(tuning.reload_time)), ..blue.stir }
    }

    pub(crate) fn step_spikes(&mut self, events: &mut Vec<Event>) {
        let (terrain, play) = (self.cave.as_ref().unwrap_or(&self.home), &mut self.play);
        play.spikes.retain_mut(|spike| {
            let to = spike.at + spike.velocity * TICK_SECONDS;
            let wall = terrain.cast(spike.at, to, Terrain::is_solid);
            let hits = wall.is_none() && play.robot.touches(to, SPIKE_RADIUS);
            if hits {
                play.robot.hurt(spike.damage, events);
            }
            events.extend((hits || wall.is_some()).then_some(Event::SpikeBroke { at: spike.at }));
            spike.metres_left -= spike.at.distance(to);
            spike.at = to;
            !hits && wall.is_none() && spike.metres_left > 0.0
        });
    }

    pub(crate) fn burn(&mut self, crystal: Crystal, damage: f32, events: &mut Vec<Event>) {
        let tuning = &TUNING.crystals;
        let (health, gears) = match (crystal.is_pink, crystal.is_awake()) {
            (true, _) => (tuning.pink_health * self.menace(), tuning.pink_gears),
            (false, true) => (tuning.blue_health / tuning.awake_armour, tuning.blue_gears),
            (false, false) => (tuning.blue_health, tuning.blue_gears),
        };
        let wear = crystal.stir.wear + damage / health;
        if wear < 1.0 {
            return self.set_stir(crystal.cell, Stir { wear, ..crystal.stir });
        }
        let bonus = self.play.trip.as_ref().map_or(0, |trip| TUNING.depth(trip.plan.depth).bonus);
        self.shatter(crystal.cell, gears + bonus, events);
    }

    pub(crate) fn shatter(&mut self, cell: Cell, gears: u32, events: &mut Vec<Event>) {
        let was_pink = matches!(self.terrain().thing(cell), Some(Thing::Pink(_)));
        self.take_away(cell, events);
        self.set_stir(cell, Stir::default());
        self.scatter_gears(cell.centre(), gears);
        if let Some(trip) = &mut self.play.trip {
            trip.sentinels_broken = trip.sentinels_broken.saturating_add(was_pink.into());
        }
    }
}
