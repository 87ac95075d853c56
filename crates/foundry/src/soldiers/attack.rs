//! Hit and run: close in, wind up, strike, wait, fall back. The weapon sets the distances.

use serde::Serialize;
use sim::Timer;

use super::{Battle, Mood, Rank, Soldier, SoldierTuning};
use crate::{
    Event, Side, Vector, Victim,
    health::Hit,
    shots::{Shooter, Shot},
};

/// How near, in metres, a blow lands on the man and on the machine's centre.
const BLOW_REACH: [f32; 2] = [1.1, 2.6];
/// A rifleman stays this far behind a shield that is between him and his quarry.
const COVER_DISTANCE: f32 = 1.3;
/// A grenadier needs no line of sight, and keeps at it this much longer without one.
const GRENADIER_PATIENCE: f32 = 4.0;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(super) enum Quarry {
    Man,
    Machine,
}

impl Quarry {
    pub(super) fn place(self, battle: &Battle) -> Option<Vector> {
        match self {
            Self::Man => battle.man,
            Self::Machine => Some(battle.hull),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub enum Tactic {
    Close,
    WindUp(Timer),
    Wait(Timer),
    Retreat,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Attack {
    pub tactic: Tactic,
    pub last_seen: Vector,
    quarry: Quarry,
    patience: Timer,
}

impl Attack {
    pub(super) fn on(quarry: Quarry, at: Vector, tuning: &SoldierTuning) -> Self {
        // Enough to arrive from a spawner, or to get a grenade away.
        Self {
            tactic: Tactic::Close,
            last_seen: at,
            quarry,
            patience: Timer::seconds(tuning.patience_seconds * GRENADIER_PATIENCE),
        }
    }
}

impl Soldier {
    fn reach(&self, quarry: Quarry, tuning: &SoldierTuning) -> f32 {
        match self.rank {
            _ if self.ammunition == 0 => BLOW_REACH[quarry as usize],
            Rank::Grenadier => tuning.grenade_range,
            _ => tuning.rifle_range,
        }
    }

    /// The nearer of the two that he can get at.
    fn choose(&self, battle: &Battle) -> Option<(Quarry, Vector)> {
        let open = [Quarry::Man, Quarry::Machine].into_iter().filter_map(|quarry| {
            let at = quarry.place(battle)?;
            let is_too_high = self.ammunition == 0 && (at.y - self.chest().y).abs() > 0.9 * BLOW_REACH[quarry as usize];
            let in_sight = at.distance(self.eye()) < battle.tuning.soldiers.attacking_sight
                && battle.physics.is_clear(self.eye(), at);
            (in_sight && !is_too_high).then_some((quarry, at))
        });
        open.min_by(|a, b| a.1.distance(self.feet).total_cmp(&b.1.distance(self.feet)))
    }

    fn is_behind_shield(&self, way: Side, battle: &Battle) -> bool {
        let covers = |shield: &Vector| {
            (0.6..COVER_DISTANCE + 0.6).contains(&((shield.x - self.feet.x) * way.sign()))
                && (shield.y - self.chest().y).abs() < 1.0
        };
        self.ammunition > 0 && battle.shields.iter().any(covers)
    }

    pub(super) fn press(&mut self, mut attack: Attack, index: usize, battle: &mut Battle) -> Mood {
        let tuning = &battle.tuning.soldiers;
        let seen = self.choose(battle);
        if seen.is_none() && attack.quarry.place(battle).is_none() {
            return Self::searching(attack.last_seen.x, tuning);
        }
        (attack.quarry, attack.last_seen) = seen.unwrap_or((attack.quarry, attack.last_seen));
        let (way, distance) = (Side::of(attack.last_seen.x - self.feet.x), attack.last_seen.distance(self.chest()));
        let lobs = self.rank == Rank::Grenadier && self.ammunition > 0;
        let in_cover = self.is_behind_shield(way, battle);
        let can_strike = (seen.is_some() || lobs) && (in_cover || distance < self.reach(attack.quarry, tuning));
        let winding_up = Tactic::WindUp(Timer::seconds(tuning.wind_up_seconds));
        let mut thwarted = seen.is_none();
        self.facing = way;
        attack.tactic = match attack.tactic {
            Tactic::Close if can_strike => winding_up,
            Tactic::Close if self.walk_to(attack.last_seen.x, battle) => Tactic::Close,
            // From a ledge, a rifleman who can get no nearer tries a long shot.
            Tactic::Close if seen.is_some() && self.rank == Rank::Sentry && self.ammunition > 0 => winding_up,
            Tactic::Close => {
                thwarted = true;
                Tactic::Close
            }
            Tactic::WindUp(mut timer) | Tactic::Wait(mut timer) => {
                timer.tick();
                match (attack.tactic, timer.is_running()) {
                    (Tactic::WindUp(_), true) => Tactic::WindUp(timer),
                    (Tactic::WindUp(_), false) => {
                        self.strike(&attack, index, battle);
                        Tactic::Wait(Timer::seconds(tuning.recovery_seconds))
                    }
                    (_, true) => Tactic::Wait(timer),
                    (_, false) => Tactic::Retreat,
                }
            }
            // With a wall or a drop at his back he cannot, and so stands and shoots.
            Tactic::Retreat
                if self.ammunition > 0
                    && !in_cover
                    && distance < tuning.retreat_distance
                    && self.walk(way.opposite(), battle) =>
            {
                Tactic::Retreat
            }
            Tactic::Retreat => Tactic::Close,
        };
        if thwarted {
            attack.patience.tick();
        } else {
            attack.patience = Timer::seconds(tuning.patience_seconds * if lobs { GRENADIER_PATIENCE } else { 1.0 });
        }
        if attack.patience.is_running() { Mood::Attacking(attack) } else { Self::searching(attack.last_seen.x, tuning) }
    }

    fn strike(&mut self, attack: &Attack, index: usize, battle: &mut Battle) {
        let (tuning, by, from) = (&battle.tuning.soldiers, Shooter::Soldier(index), self.eye() - Vector::Y * 0.2);
        if self.ammunition == 0 {
            battle.events.push(Event::Swung { at: self.chest() });
            let nearest = battle.machine_parts.iter().min_by(|a, b| a.1.distance(from).total_cmp(&b.1.distance(from)));
            let victim = if attack.quarry == Quarry::Man { Some(Victim::Man) } else { nearest.map(|&(part, _)| part) };
            let lands = attack
                .quarry
                .place(battle)
                .is_some_and(|at| at.distance(self.chest()) < 1.2 * self.reach(attack.quarry, tuning));
            battle.hits.extend(victim.filter(|_| lands).map(|victim| Hit {
                victim,
                amount: tuning.blow_damage,
                attacker: Some(index),
            }));
            return;
        }
        self.ammunition -= 1;
        battle.shots.push(if self.rank == Rank::Grenadier {
            battle.events.push(Event::Swung { at: from });
            let seconds = [tuning.grenade_flight_seconds, tuning.grenade_fuse_seconds];
            Shot::grenade(by, [from, attack.last_seen], seconds, tuning.blast_radius, tuning.blast_damage)
        } else {
            let direction = (attack.last_seen - from).normalize_or(Vector::X);
            battle.events.push(Event::Fired { at: from + direction, by_machine: false });
            Shot::bullet(by, from, direction * tuning.bullet_speed, tuning.bullet_damage)
        });
    }
}
