//! Bullets and grenades. They are swept along rays, so none passes through a wall at any speed.

use rapier2d::{
    parry::query::RayCast,
    prelude::{Aabb, Ray},
};
use serde::Serialize;
use sim::{TICK_SECONDS, Timer};

use crate::{
    Event, Vector, Victim,
    health::Hit,
    physics::{GRAVITY, Physics},
    soldiers::Soldier,
};

const BULLET_SECONDS: f32 = 1.5;
/// The share of its speed that a grenade keeps in a bounce.
const BOUNCE: f32 = 0.25;
/// How near a target switch's centre a round must pass, in metres.
const TARGET_RADIUS: f32 = 0.4;
/// The machine's five parts each take this share of a blast.
const BLAST_SHARE: f32 = 0.4;

#[derive(Clone, Copy, PartialEq, Serialize)]
pub enum Shooter {
    Machine,
    Soldier(usize),
}

#[derive(Clone, Copy, Serialize)]
pub struct Shot {
    pub by: Shooter,
    pub at: Vector,
    pub velocity: Vector,
    /// None for a bullet.
    pub blast_radius: Option<f32>,
    damage: f32,
    life: Timer,
}

/// What a shot can meet.
pub(crate) struct Range<'a> {
    pub physics: &'a Physics,
    pub man: Aabb,
    pub soldiers: &'a [Soldier],
    /// The hull and each attached leg, with a point of it.
    pub machine_parts: &'a [(Victim, Vector)],
    /// Switches that can be shot, each with its index among the fixtures.
    pub targets: &'a [(usize, Vector)],
}

impl Shot {
    pub(crate) fn bullet(by: Shooter, at: Vector, velocity: Vector, damage: f32) -> Self {
        Self { by, at, velocity, blast_radius: None, damage, life: Timer::seconds(BULLET_SECONDS) }
    }

    /// Thrown so as to come down on `target` after `flight` seconds.
    pub(crate) fn grenade(
        by: Shooter,
        [from, target]: [Vector; 2],
        [flight, fuse]: [f32; 2],
        radius: f32,
        damage: f32,
    ) -> Self {
        let velocity = (target - from) / flight + Vector::Y * GRAVITY * flight / 2.0;
        Self { by, at: from, velocity, blast_radius: Some(radius), damage, life: Timer::seconds(fuse) }
    }

    /// Returns whether it flies on.
    pub(crate) fn step(&mut self, range: &Range, hits: &mut Vec<Hit>, events: &mut Vec<Event>) -> bool {
        self.life.tick();
        let Some(radius) = self.blast_radius else {
            return self.fly_straight(range, hits, events) && self.life.is_running();
        };
        self.tumble(range.physics);
        if !self.life.is_running() {
            self.explode(radius, range, hits);
            events.push(Event::Exploded { at: self.at });
        }
        self.life.is_running()
    }

    fn hit(&self, victim: Victim, share: f32) -> Hit {
        let attacker = if let Shooter::Soldier(soldier) = self.by { Some(soldier) } else { None };
        Hit { victim, amount: self.damage * share, attacker }
    }

    fn fly_straight(&mut self, range: &Range, hits: &mut Vec<Hit>, events: &mut Vec<Event>) -> bool {
        let (direction, reach) = (self.velocity * TICK_SECONDS).normalize_and_length();
        let ray = Ray::new(self.at, direction);
        let through = |area: Aabb, victim| area.cast_local_ray(&ray, reach, true).map(|distance| (distance, victim));
        let mut met = Vec::new();
        if self.by == Shooter::Machine {
            met.extend(range.physics.line(self.at, direction, reach).map(|touch| (touch.distance, Victim::Scenery)));
            for (index, soldier) in range.soldiers.iter().enumerate().filter(|(_, soldier)| soldier.is_alive()) {
                met.extend(through(soldier.bounds(), Victim::Soldier(index)));
                let shield = soldier.shield().filter(|_| direction.x * soldier.facing.sign() < 0.0);
                met.extend(shield.and_then(|shield| through(shield, Victim::Scenery)));
            }
            let face = |at| Aabb::from_half_extents(at, Vector::splat(TARGET_RADIUS));
            met.extend(range.targets.iter().filter_map(|&(index, at)| through(face(at), Victim::Fixture(index))));
        } else {
            met.extend(
                range
                    .physics
                    .shot(self.at, direction, reach)
                    .map(|touch| (touch.distance, range.physics.victim(touch.collider))),
            );
            met.extend(through(range.man, Victim::Man));
        }
        let first = met.into_iter().min_by(|a, b| a.0.total_cmp(&b.0));
        self.at += direction * first.map_or(reach, |(distance, _)| distance);
        if let Some((_, victim)) = first {
            hits.push(self.hit(victim, 1.0));
            events.push(Event::Ricochet { at: self.at });
        }
        first.is_none()
    }

    fn tumble(&mut self, physics: &Physics) {
        self.velocity.y -= GRAVITY * TICK_SECONDS;
        let (direction, reach) = (self.velocity * TICK_SECONDS).normalize_and_length();
        match physics.shot(self.at, direction, reach + 0.1).filter(|touch| touch.distance > 0.0) {
            Some(touch) => self.velocity = self.velocity.reflect(touch.normal) * BOUNCE,
            None => self.at += direction * reach,
        }
    }

    fn explode(&self, radius: f32, range: &Range, hits: &mut Vec<Hit>) {
        let soldiers =
            range.soldiers.iter().enumerate().map(|(index, soldier)| (Victim::Soldier(index), soldier.chest(), 1.0));
        let machine = range.machine_parts.iter().map(|&(part, at)| (part, at, BLAST_SHARE));
        for (victim, at, share) in soldiers.chain(machine).chain([(Victim::Man, range.man.center(), 1.0)]) {
            let distance = at.distance(self.at);
            if distance < radius && range.physics.is_clear(self.at, at) {
                hits.push(self.hit(victim, share * (1.0 - 0.5 * distance / radius)));
            }
        }
    }
}
