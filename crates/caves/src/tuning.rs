//! Every figure that the rules take from `assets/tuning/caves.toml`, where each is explained.

use std::sync::LazyLock;

use serde::Deserialize;

use crate::Size;

pub(crate) const SOURCE: &str = include_str!("../../../assets/tuning/caves.toml");

pub static TUNING: LazyLock<Tuning> = LazyLock::new(|| toml::from_str(SOURCE).expect("caves.toml fits Tuning"));

#[derive(Deserialize)]
pub struct Tuning {
    pub robot: RobotTuning,
    pub helper: HelperTuning,
    pub crystals: CrystalTuning,
    pub comforts: ComfortTuning,
    biomes: std::collections::BTreeMap<Biome, BiomeTuning>,
    depths: Vec<Depth>,
}

impl Tuning {
    /// Depths count from 1.
    pub fn depth(&self, depth: u8) -> &Depth {
        &self.depths[usize::from(depth.clamp(1, self.deepest())) - 1]
    }

    pub fn deepest(&self) -> u8 {
        self.depths.len() as u8
    }

    pub fn biome(&self, biome: Biome) -> &BiomeTuning {
        &self.biomes[&biome]
    }
}

#[derive(Deserialize)]
pub struct RobotTuning {
    pub run_speed: f32,
    pub ground_acceleration: f32,
    pub air_acceleration: f32,
    pub gravity: f32,
    pub fall_speed: f32,
    pub jump_height: f32,
    pub jump_cut: f32,
    pub coyote_time: f32,
    pub jump_buffer: f32,
    pub corner_slip: f32,
    pub climb_speed: f32,
    pub spring_height: f32,
    pub health: f32,
    pub energy: f32,
    pub energy_per_second: f32,
    pub energy_delay: f32,
    pub grace_time: f32,
    pub collapse_time: f32,
}

#[derive(Deserialize)]
pub struct HelperTuning {
    pub laser_range: f32,
    pub laser_damage_per_second: f32,
    pub laser_energy_per_second: f32,
    pub relight_energy: f32,
    pub blink_energy: f32,
    pub reach: f32,
    pub dig_time: f32,
    pub dig_energy_per_second: f32,
}

#[derive(Deserialize)]
pub struct CrystalTuning {
    pub pink_health: f32,
    pub blue_health: f32,
    pub awake_armour: f32,
    pub alert_time: f32,
    pub swivel_degrees_per_second: f32,
    pub wind_up_time: f32,
    pub volley: u32,
    pub volley_gap: f32,
    pub reload_time: f32,
    pub spike_speed: f32,
    pub spike_range: f32,
    pub spike_damage: f32,
    pub touch_damage: f32,
    pub pink_gears: u32,
    pub blue_gears: u32,
    pub undermined_gears: u32,
    pub cache_gears: u32,
}

#[derive(Deserialize)]
pub struct ComfortTuning {
    pub most_counted: usize,
    pub reach: f32,
    pub charge_per_second: f32,
    pub mend_per_second: f32,
    pub energy_per_charger: f32,
    pub health_per_mender: f32,
    pub laser_share_per_lens: f32,
    pub gears_per_planter: u32,
    pub haul_to_ripen: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, strum::Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Biome {
    Moss,
    Frost,
    Ember,
}

#[derive(Deserialize)]
pub struct BiomeTuning {
    pub ore_gears: u32,
    pub hazard_damage: f32,
    pub grip: f32,
}

#[derive(Deserialize)]
pub struct Depth {
    pub biome: Biome,
    pub size: Size,
    pub quota: u32,
    pub menace: f32,
    pub bonus: u32,
}
