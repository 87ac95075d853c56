//! Gregorian dates in Terrestrial Time, from 1900 to 2050.

use std::{fmt, str::FromStr};

use jiff::{
    SignedDuration,
    civil::{Date, DateTime, Time, datetime},
};
use serde::{Deserialize, Serialize};

const J2000: DateTime = datetime(2000, 1, 1, 12, 0, 0, 0);
const J2000_UNIX_SECONDS: i64 = 946_728_000;
/// How far Terrestrial Time has been ahead of UTC since 2017.
const LEAD_OVER_UTC_SECONDS: i64 = 69;
const TICKS_PER_SECOND: i64 = sim::TICKS_PER_SECOND as i64;
const TICKS_PER_DAY: i64 = 86_400 * TICKS_PER_SECOND;
const YEARS: std::ops::RangeInclusive<i32> = 1900..=2050;

#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum DateError {
    #[error("write the date year first, as 2020-12-21 or 2020-12-21T18:30")]
    Unreadable,
    #[error("the Gregorian calendar has no such day")]
    NoSuchDay,
    #[error("a day has no such time")]
    NoSuchTime,
    #[error("the orrery covers the years 1900 to 2050")]
    OutOfRange,
}

/// Sixtieths of a second since J2000. Being whole, time run forward and back returns exactly.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Moment(i64);

impl Moment {
    /// The start of 1900 and the last second of 2050.
    pub const FIRST: Self = Self(-36_524 * TICKS_PER_DAY - TICKS_PER_DAY / 2);
    pub const LAST: Self = Self(18_628 * TICKS_PER_DAY - TICKS_PER_DAY / 2 - TICKS_PER_SECOND);
    /// The start of 2000.
    pub const MILLENNIUM: Self = Self(-TICKS_PER_DAY / 2);

    /// What a computer's clock means, or the nearest moment that is covered.
    pub fn from_unix_seconds(seconds: i64) -> Self {
        Self(0)
            .later(seconds.saturating_sub(J2000_UNIX_SECONDS - LEAD_OVER_UTC_SECONDS).saturating_mul(TICKS_PER_SECOND))
    }

    /// Stops at the ends of the calendar.
    pub fn later(self, ticks: i64) -> Self {
        Self(self.0.saturating_add(ticks)).clamp(Self::FIRST, Self::LAST)
    }

    /// Days since J2000.
    pub fn day(self) -> f64 {
        self.0 as f64 / TICKS_PER_DAY as f64
    }

    pub fn civil(self) -> DateTime {
        J2000 + SignedDuration::from_secs(self.0.div_euclid(TICKS_PER_SECOND))
    }
}

fn numbers(text: &str, separators: &[char]) -> Result<Vec<i32>, DateError> {
    text.split(separators).map(|part| part.parse().map_err(|_| DateError::Unreadable)).collect()
}

impl FromStr for Moment {
    type Err = DateError;

    fn from_str(text: &str) -> Result<Self, DateError> {
        let (date, time) = text.trim().split_once([' ', 'T', 't']).unwrap_or((text.trim(), "0:0"));
        // With the year last or cut short, nobody could tell the day from the month.
        let [year @ (100..), month, day] = numbers(date, &['-', '/', '.'])?[..] else {
            return Err(DateError::Unreadable);
        };
        let [hour, minute, second] = match numbers(time.trim(), &[':'])?[..] {
            [hour, minute] => [hour, minute, 0],
            [hour, minute, second] => [hour, minute, second],
            _ => return Err(DateError::Unreadable),
        };
        if !YEARS.contains(&year) {
            return Err(DateError::OutOfRange);
        }
        let small = |number: i32| i8::try_from(number).unwrap_or(i8::MAX);
        let date = Date::new(year as i16, small(month), small(day)).map_err(|_| DateError::NoSuchDay)?;
        let time = Time::new(small(hour), small(minute), small(second), 0).map_err(|_| DateError::NoSuchTime)?;
        Ok(Self(date.to_datetime(time).duration_since(J2000).as_secs() * TICKS_PER_SECOND))
    }
}

impl fmt::Display for Moment {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.civil().fmt(f)
    }
}

impl TryFrom<String> for Moment {
    type Error = DateError;

    fn try_from(text: String) -> Result<Self, DateError> {
        text.parse()
    }
}

impl From<Moment> for String {
    fn from(moment: Moment) -> Self {
        moment.to_string()
    }
}
