//! What the rules publish, and the tally that subscribes to it as the sound and the HUD do.

use glamx::Vec2;
use serde::Serialize;

/// The number in a guard's event is his place among the guards.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    /// He has begun a chase.
    Spotted(usize),
    /// He has been shaken off.
    Escaped(usize),
    /// He has been shaken off again without getting back to his round, which is the same chase.
    GaveUp(usize),
    Caught(usize),
    /// He has seen something, and is not yet sure.
    Glimpsed(usize),
    /// A noise has taken him off his round.
    Heard(usize),
    Bumped(usize),
    Noise(Noise),
    Threw,
    /// There was no pebble to throw.
    Refused,
    Hid,
    GearTaken(Vec2),
    GateOpened,
    Won,
    Restarted,
}

/// Every guard within its radius hears it, walls or no walls.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Noise {
    pub source: Source,
    pub at: Vec2,
    pub radius: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Source {
    Footstep,
    Pebble,
    /// A guard calls the others to where he saw the player.
    Call {
        to: Vec2,
    },
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Tally {
    pub score: u32,
    pub alarms: u32,
    pub glimpses: u32,
}

impl Tally {
    pub fn hear(&mut self, event: &Event) {
        match event {
            Event::Escaped(_) => self.score += 1,
            Event::Spotted(_) => self.alarms += 1,
            Event::Glimpsed(_) => self.glimpses += 1,
            _ => {}
        }
    }

    /// For a heist that was won: one for that, one for raising no alarm, and one for never being seen.
    pub fn stars(&self) -> u8 {
        1 + u8::from(self.alarms == 0) + u8::from(self.glimpses == 0)
    }
}
