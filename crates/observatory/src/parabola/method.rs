//! The ways of getting from one frame to the next.

use serde::Serialize;
use strum::{Display, EnumString, IntoStaticStr, VariantNames};

use super::{Frame, Throw};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Display, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "kebab-case")]
pub enum Method {
    /// The formula. Air drag has none, and there it is steps too fine to show any error.
    Exact,
    Euler,
    SemiImplicit,
    Verlet,
    Rk4,
}

pub(super) type Stepper = fn(&Throw, Frame, f64) -> Frame;

impl Method {
    pub const ALL: [Self; 5] = [Self::Exact, Self::Euler, Self::SemiImplicit, Self::Verlet, Self::Rk4];

    pub(super) fn stepper(self) -> Option<Stepper> {
        match self {
            Self::Exact => None,
            Self::Euler => Some(euler),
            Self::SemiImplicit => Some(semi_implicit),
            Self::Verlet => Some(verlet),
            Self::Rk4 => Some(rk4),
        }
    }

    /// Whether it takes the ball in a straight line from frame to frame.
    pub fn goes_straight(self) -> bool {
        matches!(self, Self::Euler | Self::SemiImplicit)
    }
}

/// Moves at the old velocity, then changes it.
fn euler(throw: &Throw, Frame { time, at, velocity }: Frame, step: f64) -> Frame {
    Frame { time: time + step, at: at + velocity * step, velocity: velocity + throw.acceleration(velocity) * step }
}

/// Changes the velocity, then moves at the new one.
fn semi_implicit(throw: &Throw, Frame { time, at, velocity }: Frame, step: f64) -> Frame {
    let velocity = velocity + throw.acceleration(velocity) * step;
    Frame { time: time + step, at: at + velocity * step, velocity }
}

/// Velocity Verlet. Drag depends on the velocity that is being sought, so that is first guessed.
fn verlet(throw: &Throw, Frame { time, at, velocity }: Frame, step: f64) -> Frame {
    let before = throw.acceleration(velocity);
    let after = throw.acceleration(velocity + before * step);
    Frame {
        time: time + step,
        at: at + (velocity + before * step / 2.0) * step,
        velocity: velocity + (before + after) * step / 2.0,
    }
}

pub(super) fn rk4(throw: &Throw, Frame { time, at, velocity: v1 }: Frame, step: f64) -> Frame {
    let a1 = throw.acceleration(v1);
    let v2 = v1 + a1 * step / 2.0;
    let a2 = throw.acceleration(v2);
    let v3 = v1 + a2 * step / 2.0;
    let a3 = throw.acceleration(v3);
    let v4 = v1 + a3 * step;
    let a4 = throw.acceleration(v4);
    Frame {
        time: time + step,
        at: at + (v1 + 2.0 * (v2 + v3) + v4) * step / 6.0,
        velocity: v1 + (a1 + 2.0 * (a2 + a3) + a4) * step / 6.0,
    }
}
