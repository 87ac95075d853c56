//! What every mode shares. A [`Mode`] is a state and a `step`; a [`Session`] drives one.
//! Playing, scripts, replays, rewind, tests and benchmarks all go through a session.

mod hash;
mod history;
mod mode;
mod pacer;
mod replay;
mod script;
mod session;
mod timer;

pub use hash::StateHash;
pub use mode::{Mode, Outcome};
pub use pacer::Pacer;
pub use replay::{Replay, ReplayError, replay_mode};
pub use script::{Input, LineError, Script, Word, Words};
pub use session::Session;
pub use timer::Timer;

/// The random generator of all rules: a named algorithm, so a seed means the same everywhere.
pub type Rng = rand_pcg::Pcg32;

pub const TICKS_PER_SECOND: u64 = 60;
pub const TICK_SECONDS: f32 = 1.0 / TICKS_PER_SECOND as f32;

/// The longest run, script or replay: a day of play.
pub const MAX_TICKS: u64 = 24 * 60 * 60 * TICKS_PER_SECOND;

/// The whole number of ticks nearest to a time.
pub fn ticks(seconds: f32) -> u32 {
    (seconds / TICK_SECONDS).round() as u32
}
