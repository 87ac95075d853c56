//! The true flight, which the methods are measured against.

use glamx::DVec2;

use super::{Frame, MOST_STEPS, Refusal, Throw, method::rk4};

/// A fine step is this share of the time in which the air changes the motion much.
const FINENESS: f64 = 0.005;

/// The time within a span at which something stops holding.
pub(super) fn bisect([mut from, mut until]: [f64; 2], holds: impl Fn(f64) -> bool) -> f64 {
    for _ in 0..f64::MANTISSA_DIGITS {
        let middle = (from + until) / 2.0;
        *if holds(middle) { &mut from } else { &mut until } = middle;
    }
    from
}

pub struct Truth {
    throw: Throw,
    /// Fine steps through the air. With no drag there is only the start.
    knots: Vec<Frame>,
    pub seconds: f64,
    pub apex: Frame,
}

impl Truth {
    pub fn of(throw: &Throw) -> Result<Self, Refusal> {
        throw.check()?;
        let &Throw { vy, height, gravity, .. } = throw;
        let braking = throw.braking();
        let mut last = throw.start();
        let mut truth = Self { throw: *throw, knots: vec![last], seconds: 0.0, apex: last };
        truth.seconds = (vy + (vy * vy + 2.0 * gravity * height).sqrt()) / gravity;
        let mut rising = vy.max(0.0) / gravity;
        if braking > 0.0 && truth.seconds > 0.0 {
            let gentlest = (gravity * braking).sqrt().max(1.0 / truth.seconds);
            while last.at.y >= 0.0 {
                if truth.knots.len() > MOST_STEPS {
                    return Err(Refusal::TooManySteps);
                }
                last = rk4(throw, last, FINENESS / gentlest.max(braking * last.velocity.length()));
                truth.knots.push(last);
            }
            truth.seconds = bisect([0.0, last.time], |time| truth.at(time).at.y > 0.0);
            rising = bisect([0.0, last.time], |time| truth.at(time).velocity.y > 0.0);
        }
        truth.apex = truth.at(rising);
        Ok(truth)
    }

    /// For any time up to the landing.
    pub fn at(&self, time: f64) -> Frame {
        if let [Frame { at, velocity, .. }] = self.knots[..] {
            let fall = DVec2::NEG_Y * self.throw.gravity * time;
            return Frame { time, at: at + (velocity + fall / 2.0) * time, velocity: velocity + fall };
        }
        let knot = self.knots[self.knots.partition_point(|knot| knot.time <= time).max(1) - 1];
        rk4(&self.throw, knot, time - knot.time)
    }
}
