//! What each body looks like: a colour for every place on it.

use observatory::orrery::Body;

use super::coasts;
use crate::prelude::*;

const ICE: Paint = Paint::hex(0xF2F6FA);

/// An oval on the map: its middle, east and north, and its reach each way, in degrees.
type Oval = [f32; 4];

const DESERTS: &[Oval] = &[
    [10.0, 23.0, 30.0, 10.0],
    [50.0, 26.0, 17.0, 11.0],
    [92.0, 41.0, 26.0, 7.0],
    [130.0, -25.0, 15.0, 8.0],
    [20.0, -24.0, 7.0, 7.0],
    [-110.0, 34.0, 8.0, 10.0],
];
const LUNAR_SEAS: &[Oval] = &[
    [-16.0, 33.0, 21.0, 17.0],
    [18.0, 28.0, 12.0, 11.0],
    [31.0, 8.0, 13.0, 12.0],
    [59.0, 17.0, 9.0, 7.0],
    [51.0, -8.0, 9.0, 12.0],
    [35.0, -15.0, 6.0, 6.0],
    [-54.0, 18.0, 20.0, 30.0],
    [-17.0, -19.0, 12.0, 12.0],
    [-39.0, -24.0, 7.0, 6.0],
    [-28.0, -2.0, 14.0, 10.0],
    [0.0, 57.0, 38.0, 3.5],
    [148.0, 27.0, 6.0, 6.0],
];
/// Tycho, Copernicus and Kepler.
const BRIGHT_CRATERS: &[Oval] = &[[-11.0, -43.0, 7.0, 5.5], [-20.0, 10.0, 4.0, 4.0], [-38.0, 8.0, 3.0, 3.0]];
const MARTIAN_DARKS: &[Oval] = &[
    [70.0, 8.0, 11.0, 16.0],
    [-30.0, 48.0, 22.0, 13.0],
    [-40.0, -24.0, 36.0, 13.0],
    [10.0, -8.0, 36.0, 6.0],
    [130.0, -22.0, 48.0, 11.0],
    [-150.0, -32.0, 26.0, 9.0],
];
const SUNSPOTS: &[Oval] = &[[20.0, 16.0, 3.5, 3.0], [140.0, -18.0, 4.0, 3.0], [-100.0, 20.0, 3.0, 3.0]];

/// Bands from the south pole up: each lies below this latitude.
const JUPITER: &[(f32, u32)] = &[
    (-52.0, 0x9C8C7C),
    (-38.0, 0xCDB594),
    (-30.0, 0xB08860),
    (-21.0, 0xF2E4C8),
    (-8.0, 0xB86C42),
    (7.0, 0xF6E6C4),
    (19.0, 0xAC623C),
    (27.0, 0xF4EAD4),
    (35.0, 0xC08A5A),
    (50.0, 0xDCC6A4),
    (99.0, 0x9C8C7C),
];
const SATURN: &[(f32, u32)] = &[
    (-58.0, 0xB0A078),
    (-32.0, 0xE0C890),
    (-14.0, 0xD0AC6C),
    (12.0, 0xF6E2AC),
    (28.0, 0xD6B070),
    (46.0, 0xE8D29A),
    (70.0, 0xC0AC7C),
    (99.0, 0x8C9C94),
];
const URANUS: &[(f32, u32)] =
    &[(-50.0, 0xC8F0EC), (-15.0, 0x9CDCE0), (15.0, 0x88D0DC), (50.0, 0x9CDCE0), (99.0, 0xC8F0EC)];
const NEPTUNE: &[(f32, u32)] =
    &[(-65.0, 0x4C7CE0), (-48.0, 0x345CC0), (-10.0, 0x5484EC), (22.0, 0x4474DC), (28.0, 0x94B8F8), (99.0, 0x4C7CE0)];

/// A ring's inner and outer edge, in radii, and its colour.
pub fn rings(body: Body) -> &'static [(f32, f32, u32)] {
    match body {
        Body::Saturn => {
            &[(1.24, 1.53, 0x746858), (1.53, 1.74, 0xD8C090), (1.74, 1.95, 0xF0DEB0), (2.03, 2.27, 0xBCA884)]
        }
        Body::Uranus => &[(1.72, 1.76, 0x5C7488), (1.94, 2.01, 0x8CACBC)],
        _ => &[],
    }
}

/// For its orbit, its name and its air.
pub fn accent(body: Body) -> Paint {
    Paint::hex(match body {
        Body::Sun => 0xFFD27A,
        Body::Mercury => 0xE0D8D0,
        Body::Venus => 0xF4DCA0,
        Body::Earth => 0x7CC4FF,
        Body::Moon => 0xDDE6FF,
        Body::Mars => 0xF09468,
        Body::Jupiter => 0xECC49C,
        Body::Saturn => 0xF0DEA4,
        Body::Uranus => 0xA4E8E8,
        Body::Neptune => 0x8CACFF,
    })
}

/// Smooth blotches, from -1 to 1.
fn blotches(way: Vec3, fineness: f32) -> f32 {
    let at = way * fineness;
    ((at.x + 1.9 * (at.y * 1.3).sin()).sin()
        + (at.y + 1.7 * (at.z * 1.1 + 2.0).sin()).sin()
        + (at.z * 1.4 + 2.1 * at.x.cos()).sin())
        / 3.0
}

/// `way` is a unit vector, with z to the north pole and x to the prime meridian.
pub fn colour(body: Body, way: Vec3) -> Paint {
    let (east, north) = (way.y.atan2(way.x).to_degrees(), way.z.asin().to_degrees());
    let (broad, fine) = (blotches(way, 3.5), blotches(way, 11.0));
    let within = |ovals: &[Oval]| {
        ovals.iter().any(|&[x, y, wide, tall]| vec2((east - x) / wide, (north - y) / tall).length() < 1.0 + 0.3 * fine)
    };
    let banded = |bands: &[(f32, u32)], ripple: f32| {
        Paint::hex(bands.iter().find(|&&(below, _)| north + ripple * fine < below).unwrap_or(&bands[0]).1)
    };
    let blend = |from, to, share: f32| Paint::hex(from).mixed(Paint::hex(to), 0.5 + share);
    match body {
        Body::Sun if within(SUNSPOTS) => Paint::hex(0xD08838),
        Body::Sun => blend(0xFFE49A, 0xFFF8D8, fine * 0.7),
        Body::Mercury if fine > 0.55 => Paint::hex(0xD4CCC0),
        Body::Mercury if fine < -0.45 => Paint::hex(0x6C645E),
        Body::Mercury => blend(0x8C8278, 0xB4A898, broad),
        Body::Venus => blend(0xDCB46C, 0xFCF0CC, 0.45 * (north * 0.11 + 2.2 * broad).sin()),
        Body::Earth => earth(east, north, fine, within(DESERTS), blotches(way * vec3(1.0, 1.0, 2.4), 4.6)),
        Body::Moon if within(BRIGHT_CRATERS) => ICE,
        Body::Moon if within(LUNAR_SEAS) => blend(0x74788A, 0x8A8C9A, fine),
        Body::Moon => blend(0xBCBAB8, 0xE4E0D8, fine * 0.8),
        Body::Mars if north.abs() > 70.0 + 7.0 * fine => ICE,
        Body::Mars if within(MARTIAN_DARKS) => blend(0x74483C, 0x90543C, fine),
        Body::Mars => blend(0xC86038, 0xE89058, broad),
        Body::Jupiter if within(&[[40.0, -21.0, 15.0, 8.0]]) => Paint::hex(0xD4543A),
        Body::Jupiter => banded(JUPITER, 0.0).mixed(banded(JUPITER, 6.0), 0.35),
        Body::Saturn => banded(SATURN, 0.0),
        Body::Uranus => banded(URANUS, 0.0),
        Body::Neptune if within(&[[0.0, -22.0, 17.0, 8.0]]) => Paint::hex(0x24409C),
        Body::Neptune => banded(NEPTUNE, 0.0).mixed(banded(NEPTUNE, 6.0), 0.35),
    }
}

fn earth(east: f32, north: f32, fine: f32, dry: bool, cloud: f32) -> Paint {
    let greenland = north > 60.0 && (-60.0..-15.0).contains(&east);
    let ground = match coasts::is_land(east, north) {
        _ if north > 79.0 + 4.0 * fine => ICE,
        false => Paint::hex(0x2466B8).mixed(Paint::hex(0x3488D4), 0.5 + 0.5 * fine),
        true if greenland || north.abs() > 68.0 + 4.0 * fine => ICE,
        true if dry => Paint::hex(0xE0C080),
        true => Paint::hex(0x48944C).mixed(Paint::hex(0x84B858), 0.5 + fine),
    };
    ground.mixed(ICE, if cloud > 0.58 { 0.7 } else { 0.0 })
}
