//! Where the bodies really are, from VSOP87A: in au, along the axes of the J2000 ecliptic.

use std::sync::LazyLock;

use glamx::DVec3;
use vsop87::{RectangularCoordinates, vsop87a};

use super::Body;

const J2000_JULIAN_DAY: f64 = 2_451_545.0;
const EARTH_MASS_IN_MOONS: f64 = 81.300_56;
/// Mass times the constant of gravity, in au cubed a day squared.
const SUN_PULL: f64 = 2.959_122e-4;
const EARTH_AND_MOON_PULL: f64 = 8.997_011e-10;
/// Velocities are taken over this long.
const INSTANT_DAYS: f64 = 1e-3;

/// A body's place relative to what it circles, `day` days after J2000.
pub fn offset(body: Body, day: f64) -> DVec3 {
    let sum = |series: fn(f64) -> RectangularCoordinates| {
        let RectangularCoordinates { x, y, z } = series(J2000_JULIAN_DAY + day);
        DVec3::new(x, y, z)
    };
    match body {
        Body::Sun => DVec3::ZERO,
        Body::Mercury => sum(vsop87a::mercury),
        Body::Venus => sum(vsop87a::venus),
        Body::Earth => sum(vsop87a::earth),
        // The Moon is on the line from the Earth through the pair's centre of mass.
        Body::Moon => (sum(vsop87a::earth_moon) - sum(vsop87a::earth)) * (1.0 + EARTH_MASS_IN_MOONS),
        Body::Mars => sum(vsop87a::mars),
        Body::Jupiter => sum(vsop87a::jupiter),
        Body::Saturn => sum(vsop87a::saturn),
        Body::Uranus => sum(vsop87a::uranus),
        Body::Neptune => sum(vsop87a::neptune),
    }
}

/// The plane and shape of an ellipse. It is for drawing; no position comes from it.
#[derive(Clone, Copy)]
pub struct Orbit {
    pub normal: DVec3,
    /// Points to the nearest approach.
    eccentricity: DVec3,
}

impl Orbit {
    /// The planets' orbits barely change in these years, but the Moon's does from month to month.
    pub fn of(body: Body, day: f64) -> Self {
        static AT_J2000: LazyLock<Vec<Orbit>> =
            LazyLock::new(|| Body::ALL.iter().map(|&body| Orbit::osculating(body, 0.0)).collect());
        if body == Body::Moon { Self::osculating(body, day) } else { AT_J2000[body as usize] }
    }

    fn osculating(body: Body, day: f64) -> Self {
        let pull = if body == Body::Moon { EARTH_AND_MOON_PULL } else { SUN_PULL };
        let at = offset(body, day);
        let velocity = (offset(body, day + INSTANT_DAYS) - at) / INSTANT_DAYS;
        let momentum = at.cross(velocity);
        Self {
            normal: momentum.normalize_or(DVec3::Z),
            eccentricity: velocity.cross(momentum) / pull - at.normalize_or_zero(),
        }
    }

    /// The point this many radians behind `at`, on the ellipse of this shape that passes through it.
    pub fn behind(&self, at: DVec3, radians: f64) -> DVec3 {
        let out = at.normalize();
        let (sin, cos) = libm::sincos(radians);
        let direction = out * cos - self.normal.cross(out) * sin;
        direction * (at.length() + self.eccentricity.dot(at)) / (1.0 + self.eccentricity.dot(direction))
    }
}
