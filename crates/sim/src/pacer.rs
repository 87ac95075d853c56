use std::time::Duration;

use crate::TICKS_PER_SECOND;

/// A longer frame is a stall (a dragged or minimised window), and is not caught up on.
const LONGEST_FRAME: Duration = Duration::from_millis(150);
const NANOS_PER_SECOND: u64 = 1_000_000_000;

/// Turns frames of any length into whole ticks.
#[derive(Clone, Debug, Default)]
pub struct Pacer {
    /// In billionths of a tick, so that nothing is lost to rounding.
    owed: u64,
}

impl Pacer {
    /// How many ticks are due after a frame of this length.
    pub fn advance(&mut self, frame: Duration) -> u64 {
        self.owed += frame.min(LONGEST_FRAME).as_nanos() as u64 * TICKS_PER_SECOND;
        let due = self.owed / NANOS_PER_SECOND;
        self.owed %= NANOS_PER_SECOND;
        due
    }

    /// How far the present lies between the last two ticks, from 0 to 1.
    pub fn blend(&self) -> f32 {
        self.owed as f32 / NANOS_PER_SECOND as f32
    }
}
