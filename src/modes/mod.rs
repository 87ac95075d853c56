//! Each mode as the command line knows it. A new one is a file here and a line in each list below.

pub mod foundry;

use anyhow::Result;
#[cfg(feature = "window")]
use game::Place as Shown;
#[cfg(not(feature = "window"))]
use sim::Mode as Shown;

use crate::args::Setup;

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum ModeName {
    Foundry,
}

/// Calls a function that is generic over [`Playable`], for the mode with this name.
macro_rules! for_mode {
    ($name:expr, $($function:ident)::+($($argument:expr),*)) => {
        match $name {
            $crate::modes::ModeName::Foundry => $($function)::+::<::foundry::Foundry>($($argument),*),
        }
    };
}
pub(crate) use for_mode;

pub trait Playable: Shown {
    fn setup(arguments: &Setup) -> Result<Self::Setup>;

    /// The scene for `bench frames`: a setup, a script, and the tick to start timing at.
    #[cfg(feature = "window")]
    fn busiest() -> (Self::Setup, sim::Script<Self::Command>, u64);
}
