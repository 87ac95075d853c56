//! The garrison. Each soldier is in one mood, and all that he does, his speed too, follows from it.

mod attack;
mod watch;

use rapier2d::prelude::Aabb;
use serde::{Deserialize, Serialize};
use sim::{TICK_SECONDS, Timer};
use strum::{EnumString, IntoStaticStr, VariantNames};

pub use self::attack::{Attack, Tactic};
use crate::{
    Event, Health, Side, Tuning, Vector, Victim,
    footwork::Mover,
    health::Hit,
    level::{Object, ObjectId},
    physics::Physics,
    shots::Shot,
};

const HALF_SIZE: Vector = Vector::new(0.28, 0.85);
const EYE_HEIGHT: f32 = 1.55;
/// From his feet to the middle of his shield, facing right, and its half size.
const SHIELD: [Vector; 2] = [Vector::new(0.55, 1.15), Vector::new(0.08, 1.15)];
/// How near a place, in metres, counts as there.
const ARRIVED: f32 = 0.15;

#[derive(Clone, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct SoldierTuning {
    pub health: f32,
    /// Walking. He searches at half of this and attacks at double.
    pub speed: f32,
    pub runner_speed: f32,
    pub sight: f32,
    pub searching_sight: f32,
    pub attacking_sight: f32,
    /// How far above or below him he sees, for each metre ahead.
    pub sight_slope: f32,
    pub searching_sight_slope: f32,
    /// Comrades this near come to look when he attacks.
    pub shouting_distance: f32,
    pub watch_seconds: f32,
    pub fidget_seconds: f32,
    pub startled_seconds: f32,
    /// How long he looks about at the end of a search.
    pub linger_seconds: f32,
    /// How long an attack goes on with its quarry out of sight or reach.
    pub patience_seconds: f32,
    pub stunned_seconds: f32,
    /// Before and after every shot, throw or blow.
    pub wind_up_seconds: f32,
    pub recovery_seconds: f32,
    pub rifle_range: f32,
    pub retreat_distance: f32,
    pub cartridges: u32,
    pub bullet_speed: f32,
    pub bullet_damage: f32,
    /// Of a knife or a shield.
    pub blow_damage: f32,
    pub grenade_range: f32,
    pub grenades: u32,
    pub grenade_flight_seconds: f32,
    pub grenade_fuse_seconds: f32,
    pub blast_radius: f32,
    pub blast_damage: f32,
}

/// Each is also a level class.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, EnumString, VariantNames)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
#[serde(rename_all = "kebab-case")]
pub enum Rank {
    Sentry,
    Runner,
    ShieldBearer,
    Grenadier,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Mood {
    ToPost,
    /// Each runs until he turns to the other.
    Watching(Timer),
    Fidgeting(Timer),
    Startled {
        toward: f32,
        timer: Timer,
    },
    /// The timer runs once he can get no nearer.
    Searching {
        toward: f32,
        linger: Timer,
    },
    Attacking(Attack),
    Fleeing {
        from: f32,
    },
    Stunned(Timer),
    Dead,
}

#[derive(Clone, Serialize)]
pub struct Soldier {
    pub rank: Rank,
    pub feet: Vector,
    pub facing: Side,
    /// Along x, over the ground, in the last tick.
    pub velocity: f32,
    pub health: Health,
    pub mood: Mood,
    /// Cartridges or grenades.
    pub ammunition: u32,
    post: f32,
    post_facing: Side,
    fall_speed: f32,
    /// The switch that a runner makes for.
    #[serde(skip)]
    pub(crate) alarm: Option<ObjectId>,
}

/// What soldiers can see, and what comes of their deeds, in one tick.
pub(crate) struct Battle<'a> {
    pub physics: &'a Physics,
    pub tuning: &'a Tuning,
    /// The man's chest, unless he is dead, and the hull's centre.
    pub man: Option<Vector>,
    pub hull: Vector,
    pub machine_parts: &'a [(Victim, Vector)],
    /// Where each shield that is up stands.
    pub shields: Vec<Vector>,
    /// Where each alarm stands.
    pub alarms: &'a [(ObjectId, Vector)],
    pub hits: &'a mut Vec<Hit>,
    pub shots: &'a mut Vec<Shot>,
    pub events: &'a mut Vec<Event>,
    /// Where someone shouted from, and where he pointed.
    pub shouts: Vec<(Vector, Vector)>,
    pub raised: Vec<ObjectId>,
}

impl Soldier {
    /// `object` is the soldier's own, or his spawner's.
    pub(crate) fn enlist(rank: Rank, object: &Object, tuning: &SoldierTuning) -> Result<Self, String> {
        let feet = object.foot() + Vector::Y * 0.02;
        let post_facing = object.choice("facing", Side::Left)?;
        Ok(Self {
            rank,
            feet,
            facing: post_facing,
            velocity: 0.0,
            health: Health::full(tuning.health),
            mood: Mood::ToPost,
            ammunition: match rank {
                Rank::Sentry => tuning.cartridges,
                Rank::Grenadier => tuning.grenades,
                Rank::Runner | Rank::ShieldBearer => 0,
            },
            post: feet.x + object.number("post", 0.0, -200.0..=200.0)?,
            post_facing,
            fall_speed: 0.0,
            alarm: object.link("alarm")?,
        })
    }

    pub fn is_alive(&self) -> bool {
        self.mood != Mood::Dead
    }

    pub fn chest(&self) -> Vector {
        self.feet + Vector::Y * 1.1
    }

    pub fn eye(&self) -> Vector {
        self.feet + Vector::Y * EYE_HEIGHT
    }

    pub(crate) fn bounds(&self) -> Aabb {
        Aabb::from_half_extents(self.feet + Vector::Y * HALF_SIZE.y, HALF_SIZE)
    }

    /// What a shield bearer covers while he holds it up.
    pub fn shield(&self) -> Option<Aabb> {
        let is_up = self.rank == Rank::ShieldBearer && !matches!(self.mood, Mood::Stunned(_) | Mood::Dead);
        is_up.then(|| Aabb::from_half_extents(self.feet + SHIELD[0] * Vector::new(self.facing.sign(), 1.0), SHIELD[1]))
    }

    pub fn speed(&self, tuning: &SoldierTuning) -> f32 {
        let walking = if self.rank == Rank::Runner { tuning.runner_speed } else { tuning.speed };
        match self.mood {
            Mood::ToPost => walking,
            Mood::Searching { .. } => walking / 2.0,
            Mood::Attacking(_) | Mood::Fleeing { .. } => walking * 2.0,
            Mood::Watching(_) | Mood::Fidgeting(_) | Mood::Startled { .. } | Mood::Stunned(_) | Mood::Dead => 0.0,
        }
    }

    /// Moves his post further the way that he faces there.
    pub(crate) fn move_post(&mut self, by: f32) {
        self.post += by * self.post_facing.sign();
    }

    pub(crate) fn stun(&mut self, tuning: &SoldierTuning) {
        if self.is_alive() {
            self.mood = Mood::Stunned(Timer::seconds(tuning.stunned_seconds));
        }
    }

    fn mover<'a>(&self, battle: &Battle<'a>) -> Mover<'a> {
        Mover { waist: self.feet + battle.tuning.man.waist(), physics: battle.physics, tuning: &battle.tuning.man }
    }

    /// Takes a step that way, unless a wall or a drop forbids it.
    fn walk(&mut self, way: Side, battle: &Battle) -> bool {
        let velocity = way.sign() * self.speed(&battle.tuning.soldiers);
        let mut mover = self.mover(battle);
        let stepped = matches!(mover.stride(velocity * TICK_SECONDS, battle.tuning.man.step_height), Some((_, false)));
        if stepped {
            (self.feet, self.velocity) = (mover.waist - battle.tuning.man.waist(), velocity);
        }
        self.facing = way;
        stepped
    }

    /// Returns whether he is still on his way.
    fn walk_to(&mut self, x: f32, battle: &Battle) -> bool {
        (x - self.feet.x).abs() > ARRIVED && self.walk(Side::of(x - self.feet.x), battle)
    }

    /// Goes with the floor, or falls. Returns whether he is on his feet.
    fn keep_footing(&mut self, battle: &Battle) -> bool {
        let (mut mover, tuning) = (self.mover(battle), &battle.tuning.man);
        mover.leave_solids();
        self.fall_speed = (self.fall_speed + tuning.gravity * TICK_SECONDS).min(tuning.fall_speed);
        let floor = mover
            .stride(0.0, 0.1)
            .map(|(floor, _)| floor)
            .or_else(|| mover.fly(&mut (Vector::NEG_Y * self.fall_speed)));
        if let Some(floor) = floor {
            self.fall_speed = 0.0;
            mover.go(battle.physics.surface_velocity(floor.collider, self.feet) * Vector::X * TICK_SECONDS);
        }
        self.feet = mover.waist - tuning.waist();
        floor.is_some()
    }

    pub(crate) fn step(&mut self, index: usize, battle: &mut Battle) {
        self.velocity = 0.0;
        if !self.keep_footing(battle) {
            return;
        }
        self.mood = match self.mood {
            Mood::Dead => Mood::Dead,
            Mood::Attacking(attack) => self.press(attack, index, battle),
            Mood::Fleeing { from } => self.flee(from, battle),
            _ => self.keep_watch(battle),
        };
    }
}
