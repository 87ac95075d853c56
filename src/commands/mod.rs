//! What each command does.

pub mod bench;
mod levels;
mod run;
#[cfg(feature = "window")]
mod window;

use std::{
    fmt::Display,
    io::{self, Write},
};

use anyhow::{Result, anyhow};
use clap::ValueEnum;

use crate::{
    args::{Bench, Cli, Command},
    files,
    modes::{ModeName, caves, for_mode, observatory, patrol, river},
};

pub fn obey(cli: Cli) -> Result<()> {
    match &cli.command {
        Some(Command::Run { mode, run, record }) => {
            for_mode!(mode, run::run(run, cli.trace.as_deref(), record.as_deref()))
        }
        Some(Command::Replay { file, verify: true }) => for_mode!(replay_mode(file)?, run::verify(file)),
        Some(Command::Levels { json }) => levels::list(*json),
        Some(Command::Solution { name }) => levels::solution(name),
        Some(Command::Check { file, json }) => levels::check(file, *json),
        Some(Command::Bench { bench: Bench::Walker { seed }, json }) => bench::walker(*seed, *json),
        Some(Command::Caves(command)) => caves::obey(command),
        Some(Command::Observatory(command)) => observatory::obey(command),
        Some(Command::River(command)) => river::obey(command),
        Some(Command::Bench { bench: Bench::Caves(bench), json }) => caves::bench(bench, *json),
        Some(Command::Bench { bench: Bench::Patrol(bench), json }) => patrol::bench(bench, *json),
        #[cfg(feature = "window")]
        _ => window::obey(cli),
        #[cfg(not(feature = "window"))]
        _ => Err(anyhow!(
            "this build cannot draw, since it was made with --no-default-features; see --help for what it can do"
        )),
    }
}

fn replay_mode(file: &std::path::Path) -> Result<ModeName> {
    files::parse(file, |text| {
        let name = sim::replay_mode(text)?;
        ModeName::from_str(&name, true)
            .map_err(|_| anyhow!("the replay is of `{name}`, a mode that this version does not have"))
    })
}

/// Unlike `println!`, this does not panic when the reader has gone.
pub fn print(result: impl Display) -> Result<()> {
    Ok(writeln!(io::stdout(), "{result}")?)
}
