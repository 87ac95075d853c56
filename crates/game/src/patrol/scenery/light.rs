//! The moon, its shadows, and the warmth of lamps that never move.

use patrol::{Vector, yard::Plot};

use super::Set;
use crate::{
    patrol::snapshot::{grounded, raised},
    prelude::*,
};

pub const SHADE: Paint = Paint::hex(0x0C1230).faded(0.55);
/// Where the shadow of something a metre up falls.
pub const SHADOW_PER_METRE: Vector = Vector::new(0.9, 0.34);
const SHADOW_HEIGHT: f32 = 0.045;
const LAMP_REACH: f32 = 5.0;
/// What a surface's colour gains right by a lamp. It is this red since the moonlight that multiplies it is blue.
const WARMTH: Vec3 = vec3(2.05, 0.85, -0.25);
/// Lamplight is worked out on a grid of this many points to the metre, reaching this far outside the yard.
const SAMPLES_PER_METRE: f32 = 2.0;
const BORDER: f32 = 12.0;

pub fn moonlight(camera_distance: f32) -> Lighting {
    Lighting {
        toward_key: raised(-SHADOW_PER_METRE, 1.0),
        key: vec3(0.29, 0.35, 0.44),
        sky: vec3(0.37, 0.46, 0.7),
        bounce: vec3(0.16, 0.19, 0.36),
        rim: 0.25,
        fog: Paint::hex(0x2A3F68).rgb,
        fog_range: [camera_distance, camera_distance * 1.72],
        vignette: 0.42,
        lamps: Vec::new(),
    }
}

pub fn bake(model: Model, lamps: &[Vec3], size: Vector) -> Model {
    let sample = |point: Vector| ((point + BORDER) * SAMPLES_PER_METRE).round().as_ivec2();
    let samples = sample(size + BORDER);
    let slot = |x: i32, y: i32| {
        ((0..samples.x).contains(&x) && (0..samples.y).contains(&y)).then(|| (y * samples.x + x) as usize)
    };
    let mut warmth = vec![0.0; samples.element_product() as usize];
    for lamp in lamps.iter().copied().map(grounded) {
        let (first, last) = (sample(lamp - LAMP_REACH), sample(lamp + LAMP_REACH));
        for (x, y) in (first.y..=last.y).flat_map(|y| (first.x..=last.x).map(move |x| (x, y))) {
            let distance = lamp.distance(Vector::new(x as f32, y as f32) / SAMPLES_PER_METRE - BORDER);
            slot(x, y).into_iter().for_each(|slot| warmth[slot] += (1.0 - distance / LAMP_REACH).max(0.0).powi(2));
        }
    }
    model.repainted(|point, paint| {
        let at = sample(grounded(point));
        let warmth = slot(at.x, at.y).map_or(0.0, |slot| warmth[slot].min(0.55)) * (1.0 - paint.glow);
        Paint { rgb: paint.rgb * (Vec3::ONE + WARMTH * warmth), ..paint }
    })
}

impl Set {
    /// The shadow of a box.
    pub(super) fn shade(&mut self, plot: Plot, height: f32) {
        let ([_, south_east, north_east, north_west], cast) = (plot.corners(), SHADOW_PER_METRE * height);
        self.shade_face([south_east, south_east + cast, north_east + cast, north_east]);
        self.shade_face([north_west, north_east, north_east + cast, north_west + cast]);
    }

    /// The shadow of something round that narrows toward its top.
    pub(super) fn shade_cone(&mut self, centre: Vector, radius: f32, height: f32) {
        let (along, tip) = (SHADOW_PER_METRE.normalize() * radius, centre + SHADOW_PER_METRE * height);
        let (aside, shoulder) = (along.perp(), centre.lerp(tip, 0.3) + along * 0.6);
        self.shade_face([
            centre - aside,
            shoulder - aside * 0.75,
            tip + along * 0.4,
            shoulder + aside * 0.75,
            centre + aside,
        ]);
    }

    fn shade_face<const N: usize>(&mut self, corners: [Vector; N]) {
        self.shadows.face(corners.map(|corner| raised(corner, SHADOW_HEIGHT)), SHADE.unlit());
    }
}
