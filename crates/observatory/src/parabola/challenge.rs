//! The target challenges. Each fixes most dials, so that it is about the one or two left. Lengths are metres.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, IntoStaticStr, VariantArray, VariantNames};

use super::{Comparison, Dial, Dials, Method, truth::bisect};

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    Display,
    EnumString,
    IntoStaticStr,
    VariantArray,
    VariantNames,
)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
#[serde(rename_all = "kebab-case")]
pub enum Challenge {
    Powder,
    TwoAngles,
    Wall,
    Tower,
    Moon,
    Hoop,
    WhichWorld,
    ThickAir,
    Drift,
    Jupiter,
}

/// Something that stands across the range, `x` from the cannon.
#[derive(Clone, Copy)]
pub enum Obstacle {
    Wall { x: f64, height: f64 },
    Hoop { x: f64, y: f64, radius: f64 },
}

pub struct Course {
    preset: &'static [(Dial, f64)],
    pub free: &'static [Dial],
    /// Whose ball counts.
    pub method: Method,
    pub target: f64,
    /// How near the target is near enough.
    pub tolerance: f64,
    pub obstacle: Option<Obstacle>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    Hit,
    /// By this much; a short throw is negative.
    Missed(f64),
    Walled,
    MissedHoop,
}

impl Challenge {
    pub const ALL: &[Self] = <Self as VariantArray>::VARIANTS;

    pub fn course(self) -> Course {
        use Dial::{Angle, Drag, Gravity, Height, Mass, Size, Speed, Step};
        const AIM: &[Dial] = &[Speed, Angle];
        let open = |preset, free, target, tolerance| Course {
            preset,
            free,
            method: Method::Exact,
            target,
            tolerance,
            obstacle: None,
        };
        let past = |obstacle, course| Course { obstacle: Some(obstacle), ..course };
        match self {
            Self::Powder => open(&[(Speed, 8.0), (Angle, 45.0)], &[Speed], 14.0, 0.8),
            Self::TwoAngles => open(&[(Speed, 14.0), (Angle, 45.0)], &[Angle], 16.0, 0.6),
            Self::Wall => {
                past(Obstacle::Wall { x: 9.0, height: 5.0 }, open(&[(Speed, 11.0), (Angle, 45.0)], AIM, 13.0, 0.7))
            }
            Self::Tower => open(&[(Speed, 10.0), (Angle, 0.0), (Height, 2.0)], &[Height], 13.0, 0.4),
            Self::Moon => open(&[(Speed, 5.0), (Angle, 30.0), (Gravity, 1.62)], AIM, 32.0, 1.2),
            Self::Hoop => past(
                Obstacle::Hoop { x: 8.0, y: 6.0, radius: 0.8 },
                open(&[(Speed, 12.0), (Angle, 40.0)], AIM, 18.0, 0.8),
            ),
            Self::WhichWorld => open(&[(Speed, 10.0), (Angle, 45.0)], &[Gravity], 27.0, 0.8),
            Self::ThickAir => {
                open(&[(Speed, 20.0), (Angle, 40.0), (Mass, 0.3), (Size, 0.5), (Drag, 0.47)], &[Mass], 26.0, 0.7)
            }
            Self::Drift => Course { method: Method::Euler, ..open(&[(Step, 0.05)], &[Step], 12.0, 0.25) },
            Self::Jupiter => past(
                Obstacle::Wall { x: 15.0, height: 7.0 },
                open(&[(Speed, 20.0), (Angle, 45.0), (Gravity, 24.79), (Drag, 0.47)], AIM, 20.0, 0.6),
            ),
        }
    }
}

impl Course {
    pub fn dials(&self) -> Dials {
        let mut dials = Dials::default();
        self.preset.iter().for_each(|&(dial, value)| dials[dial] = value);
        dials
    }

    /// How a throw does, and when its flight is over.
    pub fn judge(&self, comparison: &Comparison) -> (Verdict, f64) {
        let ball = |time| comparison.ball(self.method, time);
        let landing = ball(f64::INFINITY);
        // Found along the path, so that no speed can carry the ball through.
        let passing = |x| (landing.at.x > x).then(|| ball(bisect([0.0, landing.time], |time| ball(time).at.x < x)));
        let miss = landing.at.x - self.target;
        let verdict = match self.obstacle {
            Some(Obstacle::Wall { x, height }) => match passing(x) {
                Some(there) if there.at.y < height => return (Verdict::Walled, there.time),
                _ => None,
            },
            Some(Obstacle::Hoop { x, y, radius }) => {
                passing(x).filter(|there| (there.at.y - y).abs() > radius).map(|_| Verdict::MissedHoop)
            }
            None => None,
        };
        (
            verdict.unwrap_or(if miss.abs() <= self.tolerance { Verdict::Hit } else { Verdict::Missed(miss) }),
            landing.time,
        )
    }
}
