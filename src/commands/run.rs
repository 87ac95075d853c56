//! `run` and `replay --verify`: play without a window.

use std::{io::Write, path::Path};

use anyhow::{Context, Result};
use sim::{Replay, Script, Session};

use super::print;
use crate::{args::Run, files, modes::Playable};

/// The script to play, and the tick to stop at.
pub fn plan<M: Playable>(arguments: &Run) -> Result<(Script<M::Command>, u64)> {
    let script: Script<_> =
        arguments.script.as_deref().map(|path| files::parse(path, str::parse)).transpose()?.unwrap_or_default();
    let end = arguments.ticks.unwrap_or(script.natural_length());
    Ok((script, end))
}

pub fn run<M: Playable>(arguments: &Run, trace: Option<&Path>, record: Option<&Path>) -> Result<()> {
    let (setup, mut vault) = M::resume(&arguments.setup)?;
    let (script, end) = plan::<M>(arguments)?;
    let mut trace = trace.map(files::create).transpose()?;
    let mut session = Session::<M>::new(setup);
    while session.follow(&script, end) {
        trace
            .iter_mut()
            .try_for_each(|trace| writeln!(trace, "{}", session.report()))
            .context("cannot write the trace")?;
        vault.iter_mut().try_for_each(|vault| session.state().keep(Some(session.events()), vault))?;
    }
    vault.iter_mut().try_for_each(|vault| session.state().keep(None, vault))?;
    trace.iter_mut().try_for_each(Write::flush).context("cannot write the trace")?;
    if let Some(path) = record {
        std::fs::write(path, session.replay().to_string())
            .with_context(|| format!("cannot write {}", path.display()))?;
    }
    print(session.report())
}

/// The replay, and its last state, if it plays as it was recorded.
pub fn verified<M: Playable>(file: &Path) -> Result<(Replay<M>, Session<M>)> {
    files::parse(file, |text| {
        let replay: Replay<M> = text.parse()?;
        replay.verify().map(|session| (replay, session))
    })
}

pub fn verify<M: Playable>(file: &Path) -> Result<()> {
    print(verified::<M>(file)?.1.report())
}
