//! The commands that draw.

use std::{
    path::{Path, PathBuf},
    time::Instant,
};

use anyhow::{Context, Result};
use game::{Launch, Opening};
use profile::{Folder, Memory, QualityChoice, Storage};

use super::{bench, replay_mode, run};
use crate::{
    args::{Bench, Cli, Command, Picture, Quality, Run, Setup, Subject},
    files,
    modes::{Playable, for_mode},
};

pub fn obey(cli: Cli) -> Result<()> {
    let started = Instant::now();
    let launch = |opening, storage| -> Result<Launch> {
        Ok(Launch {
            opening,
            storage,
            trace: cli.trace.as_deref().map(files::create).transpose()?,
            size: None,
            quality: None,
        })
    };
    let play = |opening| game::play(launch(opening, players_storage(cli.home.clone())?)?);
    // Tools leave the player's own profile alone.
    let tool = |opening, picture: &Picture| -> Result<Launch> {
        let storage = cli
            .home
            .clone()
            .map_or_else(|| Box::new(Memory::default()) as Box<dyn Storage>, |home| Box::new(Folder::at(home)));
        let quality = picture.quality.map(|quality| match quality {
            Quality::Low => QualityChoice::Low,
            Quality::High => QualityChoice::High,
        });
        Ok(Launch { size: Some(picture.size), quality, ..launch(opening, storage)? })
    };
    match cli.command {
        Some(Command::Play { mode, ref setup }) => play(for_mode!(mode, playing(setup.clone()))?),
        Some(Command::Replay { ref file, .. }) => play(for_mode!(replay_mode(file)?, watching(file))?),
        Some(Command::Shot { subject: Subject(mode), ref run, ref picture, ref out }) => {
            let opening = mode.map_or_else(|| Ok(Opening::title()), |mode| for_mode!(mode, ending(run)))?;
            game::shoot(tool(opening, picture)?, out)
        }
        Some(Command::Bench { bench: Bench::Frames { mode, ref picture }, json }) => {
            let times = game::time_frames(tool(for_mode!(mode, busiest()), picture)?, started)?;
            bench::report(&times, json)
        }
        _ => play(Opening::title()),
    }
}

fn players_storage(home: Option<PathBuf>) -> Result<Box<dyn Storage>> {
    let named = home.or_else(|| std::env::var_os("GEARHOLLOW_HOME").filter(|home| !home.is_empty()).map(PathBuf::from));
    let folder = named.map(Folder::at).or_else(Folder::usual);
    Ok(Box::new(folder.context("this system names no folder for saves; give one with --home")?))
}

fn playing<M: Playable>(setup: Setup) -> Result<Opening> {
    let opening = Opening::playing::<M>(M::setup(&setup)?);
    Ok(match setup.level.clone().filter(|level| level.is_file()) {
        Some(file) => opening.reloading::<M>(file, move || M::setup(&setup)),
        None => opening,
    })
}

fn watching<M: Playable>(file: &Path) -> Result<Opening> {
    let (replay, _) = run::verified::<M>(file)?;
    Ok(Opening::scripted::<M>(replay.setup, replay.script, 0..replay.ticks))
}

fn ending<M: Playable>(arguments: &Run) -> Result<Opening> {
    let (setup, _) = M::resume(&arguments.setup)?;
    let (script, end) = run::plan::<M>(arguments)?;
    Ok(Opening::last_moments::<M>(setup, script, end))
}

fn busiest<M: Playable>() -> Opening {
    let (setup, script, from) = M::busiest();
    Opening::scripted::<M>(setup, script, from..sim::MAX_TICKS)
}
