use serde::Serialize;

use crate::{TICK_SECONDS, ticks};

/// A countdown in whole ticks. The default one has run out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Timer {
    ticks_left: u32,
}

impl Timer {
    pub fn seconds(seconds: f32) -> Self {
        Self { ticks_left: ticks(seconds) }
    }

    pub fn tick(&mut self) {
        self.ticks_left = self.ticks_left.saturating_sub(1);
    }

    pub fn is_running(self) -> bool {
        self.ticks_left > 0
    }

    pub fn seconds_left(self) -> f32 {
        self.ticks_left as f32 * TICK_SECONDS
    }

    pub fn stop(&mut self) {
        self.ticks_left = 0;
    }
}
