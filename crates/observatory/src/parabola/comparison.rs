//! One throw, flown by every method.

use std::fmt::Write;

use serde::Serialize;

use super::{Frame, MOST_STEPS, Method, Refusal, Throw, Truth, method::Stepper, truth::bisect};

/// A method has blown up once its ball is this many times as fast as falling could have made it.
const RUNAWAY: f64 = 20.0;

/// In metres and seconds.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Summary {
    pub apex: f64,
    pub time: f64,
    pub range: f64,
    /// The furthest that any frame is from the true ball.
    pub error: f64,
}

pub struct Flight {
    /// A step apart. The last is at or under the ground, unless the method blew up.
    pub frames: Vec<Frame>,
    /// Each frame's distance from the true ball, for as long as both are in the air.
    pub errors: Vec<f64>,
    /// None if the step is so long for this much drag that the method blew up.
    pub summary: Option<Summary>,
}

impl Flight {
    pub fn seconds(&self) -> f64 {
        self.summary.map_or(self.frames[self.frames.len() - 1].time, |summary| summary.time)
    }
}

pub struct Comparison {
    pub throw: Throw,
    pub truth: Truth,
    flights: [Flight; Method::ALL.len()],
}

impl Comparison {
    pub fn of(throw: &Throw) -> Result<Self, Refusal> {
        let truth = Truth::of(throw)?;
        if truth.seconds / throw.step > MOST_STEPS as f64 {
            return Err(Refusal::TooManySteps);
        }
        let flights = Method::ALL.map(|method| match method.stepper() {
            Some(stepper) => stepped(method, stepper, throw, &truth),
            None => sampled(throw, &truth),
        });
        Ok(Self { throw: *throw, truth, flights })
    }

    pub fn flight(&self, method: Method) -> &Flight {
        &self.flights[method as usize]
    }

    /// Where a method has the ball at any time. After landing it stays there.
    pub fn ball(&self, method: Method, time: f64) -> Frame {
        let flight = self.flight(method);
        let time = time.clamp(0.0, flight.seconds());
        if method == Method::Exact { self.truth.at(time) } else { between(method, &flight.frames, time) }
    }

    /// Every frame of every method.
    pub fn csv(&self) -> String {
        let mut csv = String::from("method,frame,time_s,x_m,y_m,vx_m_per_s,vy_m_per_s,error_m\n");
        for (method, flight) in Method::ALL.iter().zip(&self.flights) {
            for (index, Frame { time, at, velocity }) in flight.frames.iter().enumerate() {
                let error = flight.errors.get(index).map(|error| format!("{error:.3e}")).unwrap_or_default();
                let [x, y, vx, vy] = [at.x, at.y, velocity.x, velocity.y];
                writeln!(csv, "{method},{index},{time:.6},{x:.6},{y:.6},{vx:.6},{vy:.6},{error}")
                    .expect("a string takes any text");
            }
        }
        csv
    }
}

fn sampled(throw: &Throw, truth: &Truth) -> Flight {
    let times = (0..).map(|index| f64::from(index) * throw.step).take_while(|&time| time < truth.seconds);
    let mut landing = truth.at(truth.seconds);
    landing.at.y = 0.0;
    let frames: Vec<Frame> = times.map(|time| truth.at(time)).chain([landing]).collect();
    let summary = Summary { apex: truth.apex.at.y, time: truth.seconds, range: landing.at.x, error: 0.0 };
    Flight { errors: vec![0.0; frames.len()], frames, summary: Some(summary) }
}

fn stepped(method: Method, stepper: Stepper, throw: &Throw, truth: &Truth) -> Flight {
    let mut last = throw.start();
    let fastest = (last.velocity.length_squared() + 2.0 * throw.gravity * throw.height).sqrt();
    let runaway = RUNAWAY * (fastest + throw.gravity * throw.step);
    let mut frames = vec![last];
    while last.at.y >= 0.0 && frames.len() < 2 * MOST_STEPS {
        last = Frame { time: frames.len() as f64 * throw.step, ..stepper(throw, last, throw.step) };
        if !last.velocity.is_finite() || last.velocity.length() > runaway {
            break;
        }
        frames.push(last);
    }
    let airborne = frames.iter().take_while(|frame| frame.time <= truth.seconds);
    let errors: Vec<f64> = airborne.map(|frame| frame.at.distance(truth.at(frame.time).at)).collect();
    let summary = frames.last_chunk().filter(|[_, under]| under.at.y < 0.0).map(|[over, under]| {
        let ball = |time| between(method, &frames, time);
        let time = bisect([over.time, under.time], |time| ball(time).at.y > 0.0);
        let turning = ball(bisect([0.0, time], |time| ball(time).velocity.y > 0.0));
        let apex = frames.iter().map(|frame| frame.at.y).fold(turning.at.y, f64::max);
        Summary { apex, time, range: ball(time).at.x, error: errors.iter().copied().fold(0.0, f64::max) }
    });
    Flight { frames, errors, summary }
}

/// A method that does not go straight is followed along the cubic that fits both frames' velocities,
/// so that its landing is as good as its steps.
fn between(method: Method, frames: &[Frame], time: f64) -> Frame {
    let index = frames.partition_point(|frame| frame.time <= time).max(1) - 1;
    let [from, to, ..] = frames[index..] else { return frames[index] };
    let step = to.time - from.time;
    let share = (time - from.time) / step;
    let chord = to.at - from.at;
    let bow = (from.velocity * step - chord) * (1.0 - share) - (to.velocity * step - chord) * share;
    let curving = if method.goes_straight() { 0.0 } else { share * (1.0 - share) };
    Frame { time, at: from.at + chord * share + bow * curving, velocity: from.velocity.lerp(to.velocity, share) }
}
