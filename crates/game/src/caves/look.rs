//! The colours and music of home and of each biome.

use caves::Biome;
use stage::sound::Tune;

use super::sounds;
use crate::prelude::*;

pub const BLUE: Paint = Paint::hex(0x49A8FF);
pub const PINK: Paint = Paint::hex(0xFF62B8);
pub const HEALTH: Paint = Paint::hex(0xFF5A5A);
pub const LAMPLIGHT: Paint = Paint::hex(0xFFC070);
pub const LAVA: Paint = Paint::hex(0xFF6A2A);
pub const ICE: Paint = Paint::hex(0xCFEAFF);
/// The robot's and the helper's.
pub const SHELL: Paint = Paint::hex(0xF4F6FA).glowing(0.25);
pub const JOINT: Paint = Paint::hex(0x39405C);

pub struct Look {
    /// None at home.
    pub biome: Option<Biome>,
    /// The light where no lamp reaches.
    pub ambient: Vec3,
    /// The usual rock, and two others.
    pub rock: [Paint; 3],
    /// Deep inside the rock.
    pub dark: Paint,
    /// What covers the ground, and what sprouts from that.
    pub turf: Paint,
    pub sprouts: Paint,
    pub ore: Paint,
    /// The wall just behind, before it is lit, and the one behind that.
    pub near_wall: Paint,
    pub far_wall: Paint,
    /// The distance, from the top of the screen to the bottom, and the shapes in it.
    pub haze: [Paint; 3],
    pub silhouette: Paint,
    pub tune: &'static Tune,
}

const fn hexes([a, b, c]: [u32; 3]) -> [Paint; 3] {
    [Paint::hex(a), Paint::hex(b), Paint::hex(c)]
}

static HOME: Look = Look {
    biome: None,
    ambient: vec3(0.62, 0.58, 0.68),
    rock: hexes([0x8A8098, 0x9A8488, 0x747498]),
    dark: Paint::hex(0x120F1E),
    turf: Paint::hex(0x609C74),
    sprouts: Paint::hex(0x9CCC8C),
    ore: BLUE,
    near_wall: Paint::hex(0x48486C),
    far_wall: Paint::hex(0x3E4A6C),
    haze: hexes([0x263460, 0x84809C, 0xFFC088]),
    silhouette: Paint::hex(0x3C4C74),
    tune: &sounds::HEARTH,
};

static MOSS: Look = Look {
    biome: Some(Biome::Moss),
    ambient: vec3(0.46, 0.48, 0.62),
    rock: hexes([0x7C7C9C, 0x8C7C90, 0x686E94]),
    dark: Paint::hex(0x080A16),
    turf: Paint::hex(0x6CB094),
    sprouts: Paint::hex(0x8CCCA8),
    ore: Paint::hex(0x4A9BE0),
    near_wall: Paint::hex(0x30446C),
    far_wall: Paint::hex(0x27466C),
    haze: hexes([0x2C4C70, 0x4C8496, 0x447890]),
    silhouette: Paint::hex(0x284569),
    tune: &sounds::HOLLOWS,
};

static FROST: Look = Look {
    biome: Some(Biome::Frost),
    ambient: vec3(0.52, 0.57, 0.7),
    rock: hexes([0x7E98BC, 0x94A8C8, 0x7484B8]),
    dark: Paint::hex(0x090D20),
    turf: Paint::hex(0xF0F8FF).glowing(0.2),
    sprouts: Paint::hex(0xC8E8FF),
    ore: Paint::hex(0xD8C0FF),
    near_wall: Paint::hex(0x343E70),
    far_wall: Paint::hex(0x2C3A6C),
    haze: hexes([0x384680, 0x7088BC, 0x5870A8]),
    silhouette: Paint::hex(0x34427A),
    tune: &sounds::HOLLOWS,
};

static EMBER: Look = Look {
    biome: Some(Biome::Ember),
    ambient: vec3(0.56, 0.47, 0.56),
    rock: hexes([0x988088, 0xA88070, 0x7C7088]),
    dark: Paint::hex(0x100710),
    turf: Paint::hex(0xD8A484),
    sprouts: Paint::hex(0xE89050),
    ore: Paint::hex(0xFFCC50),
    near_wall: Paint::hex(0x3C2A40),
    far_wall: Paint::hex(0x462436),
    haze: hexes([0x3C1C30, 0x7C3838, 0xB05838]),
    silhouette: Paint::hex(0x442034),
    tune: &sounds::DEEP,
};

impl Look {
    pub fn of(biome: Option<Biome>) -> &'static Self {
        match biome {
            None => &HOME,
            Some(Biome::Moss) => &MOSS,
            Some(Biome::Frost) => &FROST,
            Some(Biome::Ember) => &EMBER,
        }
    }
}

/// The colour of the lamps is baked into the scenery, so this only gives faces their shape.
pub fn lighting() -> Lighting {
    Lighting {
        toward_key: vec3(-0.35, 0.75, 0.55),
        key: vec3(0.36, 0.28, 0.17),
        sky: vec3(0.95, 0.97, 1.02),
        bounce: vec3(0.52, 0.56, 0.72),
        rim: 0.03,
        fog: Vec3::ZERO,
        fog_range: [500.0, 1000.0],
        vignette: 0.5,
        lamps: Vec::new(),
    }
}
