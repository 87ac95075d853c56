//! Each mode as the command line knows it. A new one is a file here and a line in each list below.

pub mod caves;
pub mod foundry;
pub mod observatory;
pub mod patrol;
pub mod river;

use anyhow::Result;
#[cfg(feature = "window")]
use game::Place as Shown;
use profile::Vault;
#[cfg(not(feature = "window"))]
use sim::Mode as Shown;

use crate::args::Setup;

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum ModeName {
    Foundry,
    Caves,
    Patrol,
    River,
    Orrery,
    Parabola,
}

/// Calls a function that is generic over [`Playable`], for the mode with this name.
macro_rules! for_mode {
    ($name:expr, $($function:ident)::+($($argument:expr),*)) => {
        match $name {
            $crate::modes::ModeName::Foundry => $($function)::+::<::foundry::Foundry>($($argument),*),
            $crate::modes::ModeName::Caves => $($function)::+::<$crate::modes::caves::Rules>($($argument),*),
            $crate::modes::ModeName::Patrol => $($function)::+::<$crate::modes::patrol::Rules>($($argument),*),
            $crate::modes::ModeName::River => $($function)::+::<$crate::modes::river::Rules>($($argument),*),
            $crate::modes::ModeName::Orrery => $($function)::+::<$crate::modes::observatory::Orrery>($($argument),*),
            $crate::modes::ModeName::Parabola => $($function)::+::<$crate::modes::observatory::Parabola>($($argument),*),
        }
    };
}
pub(crate) use for_mode;

pub trait Playable: Shown {
    fn setup(arguments: &Setup) -> Result<Self::Setup>;

    /// For the commands that have no game around the mode: the setup, and the profile that it
    /// comes from, if the mode plays on from one and one is named.
    fn resume(arguments: &Setup) -> Result<(Self::Setup, Option<Vault>)> {
        Ok((Self::setup(arguments)?, None))
    }

    /// Saves the state into that profile: after a tick, if its events call for it, and with none at the end.
    fn keep(&self, _events: Option<&[Self::Event]>, _vault: &mut Vault) -> Result<()> {
        Ok(())
    }

    /// The scene for `bench frames`: a setup, a script, and the tick to start timing at.
    #[cfg(feature = "window")]
    fn busiest() -> (Self::Setup, sim::Script<Self::Command>, u64);
}
