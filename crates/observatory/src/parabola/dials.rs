//! What the lab's sliders set.

use std::ops::{Index, IndexMut};

use serde::Serialize;
use strum::{Display, EnumString, IntoStaticStr, VariantNames};

use super::{Refusal, Throw};
use crate::Span;

/// Long enough that the methods can be seen to part.
const OPENING_STEP_SECONDS: f64 = 0.15;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Dial {
    Speed,
    /// In degrees above level.
    Angle,
    Height,
    Gravity,
    Mass,
    Size,
    Drag,
    Step,
}

impl Dial {
    pub const ALL: [Self; 8] =
        [Self::Speed, Self::Angle, Self::Height, Self::Gravity, Self::Mass, Self::Size, Self::Drag, Self::Step];

    pub fn span(self) -> Span {
        match self {
            Self::Speed => Span::new(0.0, 40.0, 0.1),
            Self::Angle => Span::new(-90.0, 90.0, 0.5),
            Self::Height => Span::new(0.0, 30.0, 0.1),
            Self::Gravity => Span::new(0.5, 30.0, 0.05),
            Self::Mass => Span::new(0.1, 10.0, 0.05),
            Self::Size => Span::new(0.05, 1.0, 0.01),
            Self::Drag => Span::new(0.0, 1.5, 0.01),
            Self::Step => Span::new(0.005, 0.5, 0.005),
        }
    }

    pub fn check(self, value: f64) -> Result<f64, Refusal> {
        let span = self.span();
        match self {
            _ if span.contains(value) => Ok(value),
            Self::Gravity if value <= 0.0 => Err(Refusal::NeverLands),
            Self::Step if value <= 0.0 => Err(Refusal::NoStep),
            _ => Err(Refusal::OutOfRange { name: self.into(), least: span.least, most: span.most }),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Dials([f64; Dial::ALL.len()]);

impl Default for Dials {
    fn default() -> Self {
        let Throw { vx, vy, height, gravity, mass, size, drag, .. } = Throw::DEFAULT;
        let (speed, angle) = (libm::hypot(vx, vy), libm::atan2(vy, vx).to_degrees());
        Self([speed, angle, height, gravity, mass, size, drag, OPENING_STEP_SECONDS])
    }
}

impl Dials {
    pub fn throw(&self) -> Throw {
        let [speed, angle, height, gravity, mass, size, drag, step] = self.0;
        let (sin, cos) = libm::sincos(angle.to_radians());
        Throw { vx: speed * cos, vy: speed * sin, height, gravity, mass, size, drag, step }
    }
}

impl Index<Dial> for Dials {
    type Output = f64;

    fn index(&self, dial: Dial) -> &f64 {
        &self.0[dial as usize]
    }
}

impl IndexMut<Dial> for Dials {
    fn index_mut(&mut self, dial: Dial) -> &mut f64 {
        &mut self.0[dial as usize]
    }
}
