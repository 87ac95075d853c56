//! The night behind everything: the Milky Way and the stars. The stars are ornament, not a chart.

use std::{f64::consts::TAU, sync::LazyLock};

use observatory::DVec3;
use rand::{RngExt, SeedableRng};

use super::{eye::BEHIND_ALL, flight::Scene};
use crate::{
    observatory::kit::canvas::{Canvas, Ink},
    prelude::*,
};

const STARS: usize = 8000;
const GALACTIC_POLE: DVec3 = DVec3::new(-0.868, 0.0, 0.497);
const NIGHT: Paint = Paint::hex(0x0B1128);
const GLOAMING: Paint = Paint::hex(0x22345E);
const GALAXY: Paint = Paint::hex(0x3E3F78);
const TINTS: [Paint; 4] = [Paint::hex(0xDDE6FF), Paint::hex(0xFFFFFF), Paint::hex(0x9CBCFF), Paint::hex(0xFFDCB0)];
const CELLS: UVec2 = uvec2(20, 12);
/// A narrow field would hold no bright star, so past this many pixels to a radian it has a faint
/// one in each square of this side, in radians.
const FAINT_STARS_FOCAL: f64 = 9000.0;
const FAINT_STAR_SPACING: f64 = 0.005;

/// A direction and a brightness from 0 to 1.
static SKY: LazyLock<Vec<(DVec3, f32)>> = LazyLock::new(|| {
    let mut rng = sim::Rng::seed_from_u64(1609);
    let star = |index: usize| {
        let way = toward(rng.random_range(0.0..TAU), rng.random_range(-1.0..1.0_f64).asin());
        let flattening = if index.is_multiple_of(3) { 0.85 } else { 0.0 };
        ((way - GALACTIC_POLE * way.dot(GALACTIC_POLE) * flattening).normalize(), rng.random::<f32>().powi(6))
    };
    (0..STARS).map(star).collect()
});

fn toward(longitude: f64, latitude: f64) -> DVec3 {
    DVec3::new(longitude.cos() * latitude.cos(), longitude.sin() * latitude.cos(), latitude.sin())
}

pub fn draw(scene: Single<&Scene>, mut canvas: Single<&mut Canvas>, time: Res<Time>) {
    let (eye, size) = (scene.eye, canvas.size);
    let shade = |cell: UVec2| {
        let pixel = size * cell.as_vec2() / CELLS.as_vec2();
        let way = eye.way(pixel);
        let clouds = 0.7 + 0.3 * (11.0 * way.y + 3.0 * (7.0 * way.z).sin()).sin();
        let galaxy = (-(way.dot(GALACTIC_POLE) / 0.15).powi(2)).exp() * clouds;
        let middle = (1.0 - ((pixel - eye.middle) / size * 1.45).length()).max(0.0);
        (pixel.extend(BEHIND_ALL + 1.0), NIGHT.mixed(GLOAMING, middle).mixed(GALAXY, 0.55 * galaxy as f32))
    };
    let grid: Vec<Vec<_>> = (0..=CELLS.y).map(|y| (0..=CELLS.x).map(|x| shade(uvec2(x, y))).collect()).collect();
    for (above, below) in grid.windows(2).flat_map(|rows| rows[0].windows(2).zip(rows[1].windows(2))) {
        canvas.blended(Ink::Solid, [above[0], above[1], below[1], below[0]]);
    }

    let widest = eye.way(Vec2::new(0.0, size.y)).dot(eye.forward);
    let mut shine = |index: usize, way: DVec3, brightness: f32| {
        let Some(pixel) = eye.bearing(way).filter(|&pixel| canvas.shows(pixel, 0.0)) else { return };
        let twinkle = 0.85 + 0.15 * (time.elapsed_secs_wrapped() * 2.0 + index as f32).sin();
        let paint = TINTS[index % TINTS.len()].faded((0.2 + brightness).min(1.0) * twinkle);
        canvas.speck(pixel.extend(BEHIND_ALL), 1.0 + 1.3 * brightness, paint);
        if brightness > 0.75 {
            canvas.halo(pixel.extend(BEHIND_ALL), 9.0, paint.faded(0.45));
        }
    };
    for (index, &(way, brightness)) in SKY.iter().enumerate().filter(|(_, star)| star.0.dot(eye.forward) > widest) {
        shine(index, way, brightness);
    }
    if eye.focal > FAINT_STARS_FOCAL {
        let squares = |middle: f64, pixels: f32| {
            let reach = f64::from(pixels) / eye.focal * 0.6;
            ((middle - reach) / FAINT_STAR_SPACING).floor() as i64..=((middle + reach) / FAINT_STAR_SPACING) as i64
        };
        for x in squares(eye.forward.y.atan2(eye.forward.x), size.x) {
            for y in squares(eye.forward.z.asin(), size.y) {
                let mut rng = sim::Rng::seed_from_u64((x * 4096 + y) as u64);
                let [longitude, latitude] =
                    [x, y].map(|square| (square as f64 + rng.random::<f64>()) * FAINT_STAR_SPACING);
                shine((x + y).unsigned_abs() as usize, toward(longitude, latitude), rng.random::<f32>().powi(6));
            }
        }
    }
}
