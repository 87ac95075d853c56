//! The ten bodies. Sizes and periods are NASA's figures, and poles and spins the IAU's.

use glamx::{DQuat, DVec3};
use serde::Serialize;
use strum::{Display, EnumString, IntoStaticStr, VariantArray, VariantNames};

pub const KILOMETRES_PER_AU: f64 = 149_597_870.7;
const OBLIQUITY_DEGREES: f64 = 23.439_291;

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Display, EnumString, IntoStaticStr, VariantArray, VariantNames,
)]
#[strum(serialize_all = "lowercase")]
#[serde(rename_all = "lowercase")]
pub enum Body {
    Sun,
    Mercury,
    Venus,
    Earth,
    Moon,
    Mars,
    Jupiter,
    Saturn,
    Uranus,
    Neptune,
}

pub struct Facts {
    pub radius_km: f64,
    /// At the surface or the cloud tops, in metres a second squared.
    pub gravity: f64,
    /// The mean distance from what it circles.
    pub orbit_au: f64,
    pub orbit_days: f64,
    /// The right ascension and declination of its north pole.
    pole_degrees: [f64; 2],
    /// Where its prime meridian stood at J2000.
    meridian_degrees: f64,
    pub spin_degrees_a_day: f64,
}

impl Body {
    pub const COUNT: usize = Self::ALL.len();
    pub const ALL: &[Self] = <Self as VariantArray>::VARIANTS;
    /// All but the Sun.
    pub const ORBITING: &[Self] = Self::ALL.split_at(1).1;

    pub fn facts(self) -> Facts {
        let (radius_km, gravity, orbit_au, orbit_days, pole_degrees, meridian_degrees, spin_degrees_a_day) = match self
        {
            Self::Sun => (695_700.0, 274.0, 0.0, 0.0, [286.13, 63.87], 84.176, 14.1844),
            Self::Mercury => (2439.7, 3.7, 0.3871, 87.969, [281.01, 61.42], 329.599, 6.138_510_8),
            Self::Venus => (6051.8, 8.87, 0.7233, 224.701, [272.76, 67.16], 160.2, -1.481_368_8),
            Self::Earth => (6371.0, 9.8, 1.0, 365.256, [0.0, 90.0], 190.147, 360.985_623_5),
            Self::Moon => (1737.4, 1.62, 0.002_57, 27.3217, [269.995, 66.539], 38.321, 13.176_358_15),
            Self::Mars => (3389.5, 3.71, 1.5237, 686.98, [317.681, 52.887], 176.63, 350.891_982_26),
            Self::Jupiter => (69_911.0, 24.79, 5.2029, 4332.59, [268.057, 64.495], 284.95, 870.536),
            Self::Saturn => (58_232.0, 10.44, 9.537, 10_759.2, [40.589, 83.537], 38.9, 810.793_902_4),
            Self::Uranus => (25_362.0, 8.69, 19.189, 30_687.0, [257.311, -15.175], 203.81, -501.160_092_8),
            Self::Neptune => (24_622.0, 11.15, 30.07, 60_190.0, [299.33, 42.95], 249.978, 541.139_775_7),
        };
        Facts { radius_km, gravity, orbit_au, orbit_days, pole_degrees, meridian_degrees, spin_degrees_a_day }
    }

    /// What it circles.
    pub fn parent(self) -> Option<Self> {
        match self {
            Self::Sun => None,
            Self::Moon => Some(Self::Earth),
            _ => Some(Self::Sun),
        }
    }

    /// Turns its own axes, with z to its north pole and x to its prime meridian, into the ecliptic's.
    pub fn attitude(self, day: f64) -> DQuat {
        let Facts { pole_degrees: [mut ascension, mut declination], meridian_degrees, spin_degrees_a_day, .. } =
            self.facts();
        let mut meridian = meridian_degrees + spin_degrees_a_day * day;
        if self == Self::Moon {
            // Its pole circles with the nodes of its orbit, once in 18.6 years.
            let (sin, cos) = libm::sincos((125.045 - 0.052_992_1 * day).to_radians());
            ascension -= 3.8787 * sin;
            declination += 1.5419 * cos;
            meridian += 3.561 * sin;
        }
        DQuat::from_rotation_x(-OBLIQUITY_DEGREES.to_radians())
            * DQuat::from_rotation_z((ascension + 90.0).to_radians())
            * DQuat::from_rotation_x((90.0 - declination).to_radians())
            * DQuat::from_rotation_z((meridian % 360.0).to_radians())
    }

    /// The angle between its spin and its orbit. Past 90 it spins backward.
    pub fn tilt_degrees(self, day: f64) -> f64 {
        let spin = self.attitude(day) * DVec3::Z * self.facts().spin_degrees_a_day.signum();
        spin.angle_between(super::Orbit::of(self, day).normal).to_degrees()
    }
}
