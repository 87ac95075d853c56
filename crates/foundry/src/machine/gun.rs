//! The gun. It answers whoever hits the machine, and attacks an area that the man has marked.

use serde::{Deserialize, Serialize};
use sim::{TICK_SECONDS, Timer};

use crate::{
    Event, Vector,
    physics::Physics,
    shots::{Shooter, Shot},
    soldiers::Soldier,
};

/// It fires when it is aimed within this many radians.
const ON_TARGET: f32 = 0.02;
const BARREL_LENGTH: f32 = 0.9;

#[derive(Clone, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct GunTuning {
    pub mount: Vector,
    /// Radians a second.
    pub turn_speed: f32,
    pub range: f32,
    pub reload_seconds: f32,
    pub round_speed: f32,
    pub damage: f32,
    pub mark_radius: f32,
    /// How long a mark lasts with nothing in it to shoot at.
    pub mark_seconds: f32,
}

#[derive(Clone, Serialize)]
pub struct Gun {
    /// The unit direction of the barrel in the world.
    pub aim: Vector,
    pub mark: Option<Vector>,
    /// Rounds fired at a mark. Return fire is not counted.
    pub ordered_shots: u32,
    /// Soldiers who have hit the machine, the latest last.
    attackers: Vec<usize>,
    mark_left: Timer,
    reload: Timer,
}

/// What the gun can see in one tick.
pub(crate) struct Field<'a> {
    pub mount: Vector,
    /// Where it points with nothing to do.
    pub at_ease: Vector,
    pub soldiers: &'a [Soldier],
    /// Switches that can be shot.
    pub targets: &'a [Vector],
    pub physics: &'a Physics,
}

impl Gun {
    pub(super) fn new() -> Self {
        Self {
            aim: Vector::X,
            mark: None,
            ordered_shots: 0,
            attackers: Vec::new(),
            mark_left: Timer::default(),
            reload: Timer::default(),
        }
    }

    pub(crate) fn set_mark(&mut self, at: Vector, tuning: &GunTuning) {
        (self.mark, self.mark_left) = (Some(at), Timer::seconds(tuning.mark_seconds));
    }

    pub(crate) fn report(&mut self, attacker: usize) {
        self.attackers.retain(|&known| known != attacker);
        self.attackers.push(attacker);
    }

    pub(crate) fn step(&mut self, field: &Field, tuning: &GunTuning, events: &mut Vec<Event>) -> Option<Shot> {
        self.reload.tick();
        self.mark_left.tick();
        self.mark.take_if(|_| !self.mark_left.is_running());
        self.attackers.retain(|&attacker| field.soldiers[attacker].is_alive());

        let can_hit =
            |at: &Vector| field.mount.distance(*at) < tuning.range && field.physics.is_clear(field.mount, *at);
        let answering = self.attackers.iter().rev().map(|&attacker| field.soldiers[attacker].chest()).find(can_hit);
        let marked = self.mark.and_then(|mark| {
            let living = field.soldiers.iter().filter(|soldier| soldier.is_alive()).map(Soldier::chest);
            let inside =
                living.chain(field.targets.iter().copied()).filter(|at| at.distance(mark) < tuning.mark_radius);
            inside.filter(can_hit).min_by(|a, b| a.distance(mark).total_cmp(&b.distance(mark)))
        });
        if marked.is_some() {
            self.mark_left = Timer::seconds(tuning.mark_seconds);
        }

        let target = marked.or(answering);
        let wanted = target.or(self.mark).map_or(field.at_ease, |at| (at - field.mount).normalize_or(self.aim));
        self.aim = self.aim.rotate_towards(wanted, tuning.turn_speed * TICK_SECONDS).normalize();
        if target.is_none() || self.reload.is_running() || self.aim.distance(wanted) > ON_TARGET {
            return None;
        }
        self.reload = Timer::seconds(tuning.reload_seconds);
        self.ordered_shots += u32::from(marked.is_some());
        events.push(Event::Fired { at: field.mount + self.aim * BARREL_LENGTH, by_machine: true });
        Some(Shot::bullet(Shooter::Machine, field.mount, wanted * tuning.round_speed, tuning.damage))
    }
}
