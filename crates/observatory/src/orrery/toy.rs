//! The toy setting: each planet's speed, size and plane, as the player would have them.

use glamx::{DQuat, DVec3};
use serde::Serialize;
use strum::{Display, EnumString, VariantNames};

use super::Body;
use crate::Span;

/// A body that gets further ahead of the calendar than this drops whole orbits, since the series
/// that place it hold only for some thousands of years.
const LONGEST_LEAD_DAYS: f64 = 100_000.0;

#[derive(Clone, Copy, Debug, PartialEq, Display, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Knob {
    /// Times its real speed along its orbit.
    Speed,
    /// Times its real size.
    Size,
    /// Degrees that its orbit is tipped.
    Plane,
}

impl Knob {
    pub const ALL: [Self; 3] = [Self::Speed, Self::Size, Self::Plane];

    pub fn span(self) -> Span {
        match self {
            Self::Speed => Span::new(-5.0, 5.0, 0.1),
            Self::Size => Span::new(0.2, 4.0, 0.1),
            Self::Plane => Span::new(-90.0, 90.0, 1.0),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
struct Tweak {
    knobs: [f64; 3],
    /// How far its own clock was ahead of the calendar on the day that its speed was last set.
    lead: f64,
    since: f64,
}

/// By default, the real solar system.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Toy([Tweak; Body::COUNT]);

impl Default for Toy {
    fn default() -> Self {
        Self([Tweak { knobs: [1.0, 1.0, 0.0], lead: 0.0, since: 0.0 }; Body::COUNT])
    }
}

impl Toy {
    pub fn is_real(&self) -> bool {
        self.0.iter().all(|tweak| tweak.knobs == Self::default().0[0].knobs && tweak.lead == 0.0)
    }

    pub fn knob(&self, body: Body, knob: Knob) -> f64 {
        self.0[body as usize].knobs[knob as usize]
    }

    /// A change of speed takes effect from where the body is on this day.
    pub(super) fn set(&mut self, body: Body, knob: Knob, value: f64, day: f64) {
        let mut lead = self.own_day(body, day) - day;
        if lead.abs() > LONGEST_LEAD_DAYS {
            lead %= body.facts().orbit_days;
        }
        let tweak = &mut self.0[body as usize];
        (tweak.lead, tweak.since, tweak.knobs[knob as usize]) = (lead, day, value);
    }

    /// The day on which the real body is where this one is.
    pub(super) fn own_day(&self, body: Body, day: f64) -> f64 {
        let Tweak { lead, since, .. } = self.0[body as usize];
        day + lead + (day - since) * (self.knob(body, Knob::Speed) - 1.0)
    }

    /// Each orbit tips about a line of its own.
    pub(super) fn tipping(&self, body: Body) -> DQuat {
        let hinge = DQuat::from_rotation_z(body as usize as f64) * DVec3::X;
        DQuat::from_axis_angle(hinge, self.knob(body, Knob::Plane).to_radians())
    }
}
