//! A throw, and the forces on its ball.

use std::f64::consts::PI;

use glamx::DVec2;
use serde::Serialize;

/// At sea level, in kilograms a cubic metre.
const AIR_DENSITY: f64 = 1.225;
/// No figure of a throw may be larger than this.
const LARGEST: f64 = 1e6;
/// No flight may take more steps than this.
pub const MOST_STEPS: usize = 500_000;

#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum Refusal {
    #[error("the ball would never land: gravity must be more than 0")]
    NeverLands,
    #[error("time would never move on: the step must be more than 0")]
    NoStep,
    #[error("the flight would take more than {MOST_STEPS} steps; use a longer step or a shorter flight")]
    TooManySteps,
    #[error("the {name} must be from {least} to {most}")]
    OutOfRange { name: &'static str, least: f64, most: f64 },
}

/// In metres, seconds and kilograms.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Throw {
    pub vx: f64,
    pub vy: f64,
    pub height: f64,
    pub gravity: f64,
    pub mass: f64,
    /// The ball's diameter.
    pub size: f64,
    /// The drag coefficient: 0 is no air, and 0.47 a smooth ball.
    pub drag: f64,
    /// From one frame to the next.
    pub step: f64,
}

/// The ball at one time.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Frame {
    pub time: f64,
    pub at: DVec2,
    pub velocity: DVec2,
}

impl Throw {
    pub const DEFAULT: Self =
        Self { vx: 5.0, vy: 10.0, height: 0.0, gravity: 9.8, mass: 2.0, size: 0.3, drag: 0.0, step: 0.01 };

    pub fn check(&self) -> Result<(), Refusal> {
        if self.gravity <= 0.0 {
            return Err(Refusal::NeverLands);
        }
        if self.step <= 0.0 {
            return Err(Refusal::NoStep);
        }
        let figures = [
            ("sideways speed", self.vx, -LARGEST),
            ("upward speed", self.vy, -LARGEST),
            ("height", self.height, 0.0),
            ("gravity", self.gravity, 1.0 / LARGEST),
            ("mass", self.mass, 1.0 / LARGEST),
            ("size", self.size, 0.0),
            ("drag", self.drag, 0.0),
            ("step", self.step, 0.0),
        ];
        let wrong = figures.into_iter().find(|(_, value, least)| !(*least..=LARGEST).contains(value));
        wrong.map_or(Ok(()), |(name, _, least)| Err(Refusal::OutOfRange { name, least, most: LARGEST }))
    }

    pub fn start(&self) -> Frame {
        Frame { time: 0.0, at: DVec2::new(0.0, self.height), velocity: DVec2::new(self.vx, self.vy) }
    }

    /// The air slows the ball by this, times its speed squared.
    pub fn braking(&self) -> f64 {
        0.5 * AIR_DENSITY * self.drag * PI * self.size * self.size / 4.0 / self.mass
    }

    pub fn acceleration(&self, velocity: DVec2) -> DVec2 {
        DVec2::NEG_Y * self.gravity - velocity * velocity.length() * self.braking()
    }
}
