//! Each chapter's light and colours, and what stands behind the path in place of the works' hall.
//!
//! All scenery is painted for the works at sunset. The other settings recolour it by brightness,
//! so that the same steps of depth and contrast hold in each.

use foundry::level::Setting;
use rand::RngExt;

use super::ironwork::{chain, cogwheel, hook, truss};
use crate::prelude::*;

const NIGHT: [(f32, u32); 7] = [
    (0.0, 0x04060E),
    (0.13, 0x111A32),
    (0.24, 0x1B2A4C),
    (0.42, 0x27406C),
    (0.62, 0x3A6494),
    (0.8, 0x5E92B4),
    (0.93, 0xEAF4FF),
];
const FIRELIGHT: [(f32, u32); 7] = [
    (0.0, 0x080405),
    (0.13, 0x180E14),
    (0.24, 0x26141C),
    (0.42, 0x401A22),
    (0.62, 0x70281F),
    (0.8, 0xB8501E),
    (0.93, 0xFFC45A),
];
const LAMPLIGHT: Paint = Paint::hex(0xFFC46A).unlit();
const MELT: Paint = Paint::hex(0xFFA03C).unlit();

pub fn lighting(setting: Setting) -> Lighting {
    let (toward_key, key, sky, bounce) = match setting {
        Setting::Works => (vec3(0.7, 0.55, 0.42), vec3(0.72, 0.52, 0.27), vec3(0.7, 0.63, 0.76), vec3(0.36, 0.3, 0.46)),
        Setting::Docks => (vec3(0.5, 0.6, 0.62), vec3(0.6, 0.5, 0.3), vec3(0.55, 0.66, 0.9), vec3(0.26, 0.32, 0.52)),
        Setting::Furnace => (vec3(0.6, 0.35, 0.7), vec3(0.7, 0.48, 0.24), vec3(0.62, 0.6, 0.72), vec3(0.6, 0.34, 0.3)),
    };
    let fog = recolour(setting, Paint::hex(0x68475F), 1.0).rgb;
    Lighting {
        toward_key,
        key,
        sky,
        bounce,
        rim: 0.16,
        fog,
        fog_range: [36.0, 75.0],
        vignette: 0.36,
        lamps: Vec::new(),
    }
}

fn recolour(setting: Setting, paint: Paint, strength: f32) -> Paint {
    let ramp = match setting {
        Setting::Works => return paint,
        Setting::Docks => NIGHT,
        Setting::Furnace => FIRELIGHT,
    };
    let graded = Paint::along(&ramp.map(|(at, colour)| (at, Paint::hex(colour))), paint.rgb.dot(vec3(0.3, 0.59, 0.11)));
    Paint { rgb: paint.rgb.lerp(graded.rgb, strength), ..paint }
}

/// Backdrop takes the setting's colours wholly.
pub fn graded(setting: Setting, model: Model) -> Model {
    model.repainted(|_, paint| recolour(setting, paint, 1.0))
}

/// Lit ground turns greyer instead, so that it still stands out from the backdrop.
pub fn graded_ground(setting: Setting, model: Model) -> Model {
    let stone = match setting {
        Setting::Works => return model,
        Setting::Docks => vec3(0.95, 1.0, 1.15),
        Setting::Furnace => vec3(1.0, 0.95, 1.0),
    };
    model.repainted(|_, paint| {
        if paint.glow > 0.0 {
            recolour(setting, paint, 1.0)
        } else {
            Paint { rgb: stone * paint.rgb.element_sum() / 3.0, ..paint }
        }
    })
}

/// One length of what stands behind the path, with y = 0 at the ground.
#[derive(Default)]
pub struct Stretch {
    /// To be graded, and what keeps its own colour.
    pub scenery: Model,
    pub fire: Model,
    pub glow: Model,
}

impl Stretch {
    fn shine(&mut self, at: Vec2, radius: f32, paint: Paint) {
        self.glow += Model::ring((0.0, paint.faded(0.6)), (radius, paint.faded(0.0)), 12).moved(at.extend(0.0));
    }
}

fn flat(colour: u32) -> Paint {
    Paint::hex(colour).unlit()
}

/// A warehouse, a stack of cargo and a quay crane.
pub fn quay(rng: &mut sim::Rng) -> Stretch {
    let mut quay = Stretch::default();
    let eaves = rng.random_range(4.2..5.2);
    quay.scenery +=
        Model::sheet([(1.0, -14.0), (11.0, -14.0), (11.0, eaves), (6.0, eaves + 2.2), (1.0, eaves)], flat(0x443556));
    let boards: Model =
        (1..20).map(|board| Model::tile(1.0 + 0.5 * board as f32, -2.0, 0.04, eaves + 2.0, flat(0x382C48))).sum();
    let roof = Model::stroke([(0.5, eaves - 0.2), (6.0, eaves + 2.25), (11.5, eaves - 0.2)], 0.28, flat(0x29233F));
    let doors = Model::tile(4.3, -0.5, 3.4, 3.4, flat(0x29233F))
        + Model::stroke([(4.4, 0.0), (6.0, 2.8), (7.6, 0.0)], 0.1, flat(0x443556)).at(0.0, 0.0, 0.02);
    quay.scenery += boards.at(0.0, 0.0, 0.02) + (roof + doors).at(0.0, 0.0, 0.04);
    for window in [vec2(2.6, 2.7), vec2(9.4, 2.7), vec2(6.0, eaves + 0.4)] {
        quay.fire += [(-0.38, -0.43), (0.03, -0.43), (-0.38, 0.03), (0.03, 0.03)]
            .map(|(x, y)| Model::tile(x, y, 0.35, 0.4, LAMPLIGHT.shaded(0.8)))
            .into_iter()
            .sum::<Model>()
            .moved(window.extend(0.06));
        quay.shine(window, 1.3, LAMPLIGHT.faded(0.7));
    }
    for (x, tier) in [(12.0, 0), (13.3, 0), (12.6, 1), (26.4, 0)] {
        let bale = Model::tile(0.0, 0.0, 1.2, 1.1, flat(0x54425E))
            + Model::stroke(
                [(0.1, 0.1), (1.1, 1.0), (0.1, 1.0), (0.1, 0.1), (1.1, 0.1), (1.1, 1.0)],
                0.08,
                flat(0x3A2E4A),
            )
            .at(0.0, 0.0, 0.02);
        quay.scenery +=
            bale.at(x, 1.12 * tier as f32, 0.0) + Model::tile(x, -14.0, 1.2, 14.0, flat(0x3A2E4A)).at(0.0, 0.0, -0.02);
    }
    let (steel, top) = (flat(0x332A4A), rng.random_range(7.0..9.0));
    quay.scenery += truss(vec2(18.0, -14.0), vec2(18.0, top), 0.7, steel)
        + truss(vec2(16.0, top - 1.4), vec2(25.0, top + 1.2), 0.45, steel);
    quay.scenery += Model::tile(17.2, top - 2.0, 1.9, 1.3, steel).at(0.0, 0.0, 0.02)
        + (chain(3.2, 0.18, steel) + hook(0.35, steel).at(0.0, -3.0, 0.0)).at(24.6, top + 1.0, 0.0);
    quay.fire += Model::tile(18.3, top - 1.5, 0.55, 0.45, LAMPLIGHT).at(0.0, 0.0, 0.04);
    quay.shine(vec2(18.6, top - 1.3), 1.5, LAMPLIGHT);
    quay
}

/// A converter pouring, among pipes and great wheels.
pub fn casting_floor(rng: &mut sim::Rng) -> Stretch {
    let mut floor = Stretch::default();
    let (iron, pipe) = (flat(0x443556), flat(0x54425E));
    let side = [(2.9, -14.0), (2.9, 2.2), (3.3, 2.6), (3.3, 5.4), (2.2, 7.4), (1.1, 8.2), (1.1, 26.0)];
    let vessel = Model::sheet(side.into_iter().chain(side.into_iter().rev().map(|(x, y)| (-x, y))), iron);
    let hoops: Model = [2.7, 4.0, 5.3].map(|y| Model::tile(-3.45, y, 6.9, 0.2, flat(0x2F2742))).into_iter().sum();
    let rivets: Model = (-6..=6)
        .flat_map(|x| [3.3, 4.7].map(|y| Model::sheet(outline::polygon(0.06, 5), pipe).at(x as f32 * 0.48, y, 0.0)))
        .sum();
    floor.scenery += (vessel + (hoops + rivets).at(0.0, 0.0, 0.02)).at(6.0, 0.0, 0.0);
    floor.fire += (-2..=2)
        .map(|bar| Model::tile(5.88 + 0.36 * bar as f32, 0.7, 0.24, 1.2 - 0.12 * (bar * bar) as f32, MELT.shaded(0.85)))
        .sum::<Model>()
        .at(0.0, 0.0, 0.04);
    floor.shine(vec2(6.0, 1.2), 2.4, MELT.faded(0.7));

    let (spout, height) = (rng.random_range(15.0..17.0), rng.random_range(5.6..6.6));
    floor.scenery +=
        Model::stroke([(9.0, height), (spout - 0.5, height), (spout, height - 0.5), (spout, height - 1.0)], 0.55, pipe)
            .at(0.0, 0.0, -0.02);
    floor.fire += Model::tile(spout - 0.07, 0.5, 0.14, height - 1.6, MELT.shaded(0.55)).at(0.0, 0.0, -0.04);
    floor.scenery +=
        Model::sheet([(-0.8, -14.0), (0.8, -14.0), (0.8, 0.0), (1.3, 1.1), (-1.3, 1.1), (-0.8, 0.0)], iron)
            .at(spout, 0.0, 0.0);
    floor.shine(vec2(spout, 1.2), 1.8, MELT);
    floor.scenery += cogwheel(2.6, 20, iron).at(23.5, 0.8, 0.0)
        + cogwheel(1.3, 10, pipe).at(26.4, 3.2, 0.02)
        + truss(vec2(0.0, 9.5), vec2(29.0, 9.5), 0.7, flat(0x2A2340)).at(0.0, 0.0, 0.06);
    floor.scenery += [12.0, 20.0, 28.0]
        .map(|x| truss(vec2(x, -14.0), vec2(x, 26.0), 0.5, flat(0x3A2E4A)).at(0.0, 0.0, -0.06))
        .into_iter()
        .sum();
    floor
}
