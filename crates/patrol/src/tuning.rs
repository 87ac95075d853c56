use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use crate::Game;

/// Every figure that the rules take from `assets/tuning/patrol.toml`, which explains them.
#[derive(Deserialize, Serialize)]
pub struct Tuning {
    classic: GameTuning,
    heist: GameTuning,
    pub stealth: Stealth,
}

#[derive(Deserialize, Serialize)]
pub struct GameTuning {
    pub run_speed: f32,
    pub sneak_speed: f32,
    hardest_score: f32,
    pace_factor: [f32; 2],
    search_speed: f32,
    chase_speed: [f32; 2],
    lead_seconds: [f32; 2],
    sight_metres: [f32; 2],
    sight_degrees: f32,
    chase_sight_metres: [f32; 2],
    chase_sight_degrees: f32,
    turn_degrees_per_second: f32,
    patience_seconds: f32,
    look_seconds: f32,
}

#[derive(Deserialize, Serialize)]
pub struct Stealth {
    pub alarm_seconds: [f32; 2],
    pub calming_seconds: f32,
    pub footstep_seconds: f32,
    pub footstep_metres: f32,
    pub call_metres: f32,
    pub pebble_metres: f32,
    pub throw_metres: f32,
    pub flight_seconds: f32,
    pub reload_seconds: f32,
}

/// How keen the guards are at one score. Angles are in radians.
#[derive(Clone, Copy, Debug)]
pub struct Vigilance {
    /// From 0 at the start to 1 at the hardest.
    pub level: f32,
    pub pace_factor: f32,
    pub search_speed: f32,
    pub chase_speed: f32,
    pub lead_seconds: f32,
    pub range: f32,
    pub half_angle: f32,
    pub chase_range: f32,
    pub chase_half_angle: f32,
    pub turn_rate: f32,
    pub patience_seconds: f32,
    pub look_seconds: f32,
}

impl Tuning {
    pub fn stock() -> &'static Self {
        static STOCK: LazyLock<Tuning> = LazyLock::new(|| {
            toml::from_str(include_str!("../../../assets/tuning/patrol.toml")).expect("patrol.toml fits Tuning")
        });
        &STOCK
    }

    pub fn of(game: Game) -> &'static GameTuning {
        match game {
            Game::Classic => &Self::stock().classic,
            Game::Heist => &Self::stock().heist,
        }
    }
}

impl GameTuning {
    pub fn vigilance(&self, score: u32) -> Vigilance {
        let level = (score as f32 / self.hardest_score).min(1.0);
        let now = |[first, hardest]: [f32; 2]| first + (hardest - first) * level;
        Vigilance {
            level,
            pace_factor: now(self.pace_factor),
            search_speed: self.search_speed,
            chase_speed: now(self.chase_speed),
            lead_seconds: now(self.lead_seconds),
            range: now(self.sight_metres),
            half_angle: self.sight_degrees.to_radians() / 2.0,
            chase_range: now(self.chase_sight_metres),
            chase_half_angle: self.chase_sight_degrees.to_radians() / 2.0,
            turn_rate: self.turn_degrees_per_second.to_radians(),
            patience_seconds: self.patience_seconds,
            look_seconds: self.look_seconds,
        }
    }
}
