//! What the things near the robot do to it: hazards, springs, chargers, menders and chests.

use sim::TICK_SECONDS;

use crate::{Area, Biome, Caves, Cell, Event, Robot, Spike, Thing, Use, Vector, tuning::TUNING};

/// An icicle lets go when the robot is this near to being under it, and no further down than this.
const ICICLE_TRIGGER: Vector = Vector::new(1.3, 8.0);
const ICICLE_SPEED: f32 = 10.0;
/// How high thorns and lava throw the robot, in metres.
const RECOIL_HEIGHT: f32 = 2.0;
/// Thorns, lava and springs fill this much of their cell's height.
const LOW_THING_HEIGHT: f32 = 0.5;
/// How many cells to each side, and up and down, go on the map.
const SIGHT: [i32; 2] = [13, 8];

impl Caves {
    pub(crate) fn meet_surroundings(&mut self, events: &mut Vec<Event>) {
        let (feet, middle, comforts) = (self.play.robot.feet, self.play.robot.middle(), &TUNING.comforts);
        let near: Vec<_> = self.terrain().things_in(Cell::of(feet).around(ICICLE_TRIGGER.y as i32 + 1)).collect();
        let damage = |biome| TUNING.biome(biome).hazard_damage;
        for (cell, thing) in near {
            let offset = cell.centre() - middle;
            let steps_in = offset.x.abs() < 0.7 && (0.0..LOW_THING_HEIGHT).contains(&(feet.y - cell.y as f32));
            let is_under = offset.x.abs() < ICICLE_TRIGGER.x && (0.0..ICICLE_TRIGGER.y).contains(&offset.y);
            let (robot, is_near) = (&mut self.play.robot, offset.length() < comforts.reach);
            match (thing, thing.piece().and_then(|piece| piece.used_as)) {
                _ if robot.collapsed.is_some() => {}
                (Thing::Thorns | Thing::Lava, _) if steps_in => {
                    robot.launch(RECOIL_HEIGHT);
                    robot.hurt(damage(if thing == Thing::Lava { Biome::Ember } else { Biome::Moss }), events);
                }
                (Thing::Icicle, _) if is_under && self.terrain().has_sight(cell.centre(), middle) => {
                    self.take_away(cell, events);
                    let (velocity, damage) = (Vector::NEG_Y * ICICLE_SPEED, damage(Biome::Frost));
                    self.play.spikes.push(Spike { at: cell.centre(), velocity, damage, metres_left: 40.0 });
                }
                (Thing::Cache, _) if Robot::cover(feet).contains(cell) => {
                    self.take_away(cell, events);
                    let depth = self.play.trip.as_ref().map_or(1, |trip| trip.plan.depth);
                    self.scatter_gears(cell.centre(), TUNING.crystals.cache_gears * (1 + TUNING.depth(depth).bonus));
                }
                (_, Some(Use::Spring)) if steps_in && self.play.robot.velocity.y <= 0.0 => {
                    self.play.robot.launch(TUNING.robot.spring_height);
                    events.push(Event::Bounced);
                }
                (_, Some(Use::Charger)) if is_near => {
                    self.play.robot.energy += comforts.charge_per_second * TICK_SECONDS
                }
                (_, Some(Use::Mender)) if is_near => self.play.robot.health += comforts.mend_per_second * TICK_SECONDS,
                _ => {}
            }
        }
        let robot = &mut self.play.robot;
        robot.health = robot.health.min(self.comforts.full_health);
        robot.energy = robot.energy.min(self.comforts.full_energy);
    }

    pub(crate) fn look_around(&mut self) {
        let (eye, [across, up]) = (Cell::of(self.play.robot.middle()), SIGHT);
        let terrain = self.terrain_mut();
        Area { min: eye.offset(-across, -up), max: eye.offset(across, up) }.cells().for_each(|cell| terrain.see(cell));
    }
}
