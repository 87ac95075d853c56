use serde::Serialize;
use strum::{Display, EnumString, VariantArray, VariantNames};

use super::Moment;

/// What passes in a second; at the last, a century passes in a minute.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Display, EnumString, VariantArray, VariantNames)]
#[strum(serialize_all = "lowercase")]
#[serde(rename_all = "lowercase")]
pub enum Pace {
    Real,
    Minute,
    Hour,
    Day,
    Week,
    Month,
    Season,
    Century,
}

impl Pace {
    pub const ALL: &[Self] = <Self as VariantArray>::VARIANTS;

    pub fn times_real(self) -> i64 {
        const DAY: i64 = 86_400;
        const YEAR: i64 = DAY * 1461 / 4;
        match self {
            Self::Real => 1,
            Self::Minute => 60,
            Self::Hour => 3600,
            Self::Day => DAY,
            Self::Week => 7 * DAY,
            Self::Month => YEAR / 12,
            Self::Season => YEAR / 4,
            Self::Century => 100 * YEAR / 60,
        }
    }

    /// This many paces quicker, or the last that there is.
    pub fn shifted(self, by: isize) -> Self {
        Self::ALL[(self as usize).saturating_add_signed(by).min(Self::ALL.len() - 1)]
    }
}

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Clock {
    pub now: Moment,
    pub pace: Pace,
    pub paused: bool,
    pub reversed: bool,
}

impl Clock {
    /// Seconds of the calendar for each of play; negative in reverse.
    pub fn rate(&self) -> i64 {
        i64::from(!self.paused) * self.pace.times_real() * if self.reversed { -1 } else { 1 }
    }
}
