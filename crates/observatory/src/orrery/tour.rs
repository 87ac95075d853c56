//! The tour: real events, each played up to its moment.

use super::{Body, Moment, Pace, Scale};

pub struct Stop {
    pub name: &'static str,
    dates: [&'static str; 2],
    pub(super) pace: Pace,
    pub(super) scale: Scale,
    /// What the telescope is on, and its field in degrees. With none, the whole system is shown.
    pub(super) telescope: Option<(Body, f64)>,
}

impl Stop {
    pub fn begins(&self) -> Moment {
        self.dates[0].parse().expect("the tour's dates are valid")
    }

    pub fn ends(&self) -> Moment {
        self.dates[1].parse().expect("the tour's dates are valid")
    }
}

pub const STOPS: &[Stop] = &[
    Stop {
        name: "apollo",
        dates: ["1969-07-07", "1969-07-20 20:18"],
        pace: Pace::Day,
        scale: Scale::True,
        telescope: Some((Body::Moon, 1.1)),
    },
    Stop {
        name: "gathering",
        dates: ["1979-09-01", "1982-03-10"],
        pace: Pace::Season,
        scale: Scale::Readable,
        telescope: None,
    },
    Stop {
        name: "eclipse",
        dates: ["1991-07-11 15:30", "1991-07-11 19:07"],
        pace: Pace::Hour,
        scale: Scale::True,
        telescope: Some((Body::Sun, 1.7)),
    },
    Stop {
        name: "transit",
        dates: ["2012-06-05 20:00", "2012-06-06 01:30"],
        pace: Pace::Hour,
        scale: Scale::True,
        telescope: Some((Body::Sun, 1.0)),
    },
    Stop {
        name: "conjunction",
        dates: ["2020-12-11", "2020-12-21 18:20"],
        pace: Pace::Day,
        scale: Scale::Readable,
        telescope: Some((Body::Jupiter, 1.5)),
    },
    Stop {
        name: "loop",
        dates: ["2024-09-01", "2025-04-20"],
        pace: Pace::Month,
        scale: Scale::Readable,
        telescope: Some((Body::Mars, 24.0)),
    },
];
