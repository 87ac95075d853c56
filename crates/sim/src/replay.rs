//! Replays: a script, plus `#: KEY VALUE` lines that a script reader takes for comments.

use std::{fmt, str::FromStr};

use crate::{
    LineError, Mode, Script, Session, StateHash,
    script::{excerpt, numbered_lines, read_tick},
};

const FORMAT_KEY: &str = "gearhollow-replay";
const FORMAT_VERSION: &str = "1";

#[derive(Debug, thiserror::Error)]
pub enum ReplayError {
    #[error(transparent)]
    Line(#[from] LineError),
    #[error("this is not a whole replay: it has no `#: {0}` line")]
    Missing(&'static str),
    #[error("the replay is in format {0}, and this version reads format {FORMAT_VERSION}")]
    OtherFormat(String),
    #[error("the replay was made under other rules ({theirs}; these are {ours}) and would not play as it did")]
    OtherRules { theirs: String, ours: String },
    #[error("the replay has no hash for its last tick, so it may have been cut short")]
    CutShort,
    #[error("the replay goes astray by tick {tick}: it recorded the hash {recorded}, and playing gives {played}")]
    Astray { tick: u64, recorded: StateHash, played: StateHash },
}

pub struct Replay<M: Mode> {
    pub setup: M::Setup,
    pub script: Script<M::Command>,
    pub ticks: u64,
    pub(crate) checks: Vec<(u64, StateHash)>,
}

impl<M: Mode> Replay<M> {
    /// Plays it through, comparing every recorded hash.
    pub fn verify(&self) -> Result<Session<M>, ReplayError> {
        let mut session = Session::<M>::new(self.setup.clone());
        for &(tick, recorded) in &self.checks {
            while session.tick() < tick {
                session.step(self.script.at(session.tick()));
            }
            let played = session.hash();
            if played != recorded {
                return Err(ReplayError::Astray { tick, recorded, played });
            }
        }
        Ok(session)
    }
}

struct Field<'a> {
    line: usize,
    value: &'a str,
}

impl Field<'_> {
    fn read<T>(&self, reader: impl FnOnce(&str) -> Result<T, String>) -> Result<T, LineError> {
        reader(self.value).map_err(|problem| LineError { line: self.line, problem })
    }
}

fn fields<'a>(text: &'a str, key: &'static str) -> impl Iterator<Item = Field<'a>> {
    numbered_lines(text).filter_map(move |(line, content)| {
        let (name, value) = content.trim().strip_prefix("#:")?.trim().split_once(char::is_whitespace)?;
        name.eq_ignore_ascii_case(key).then(|| Field { line, value: value.trim() })
    })
}

fn field<'a>(text: &'a str, key: &'static str) -> Result<Field<'a>, ReplayError> {
    fields(text, key).next().ok_or(ReplayError::Missing(key))
}

fn read_check(text: &str) -> Result<(u64, StateHash), String> {
    let (tick, hash) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    let hash = hash.trim().parse().map_err(|_| format!("`{}` is no hash", excerpt(hash)))?;
    Ok((read_tick(tick)?, hash))
}

/// The name of the mode that a replay is of.
pub fn replay_mode(text: &str) -> Result<String, ReplayError> {
    match field(text, FORMAT_KEY)?.value {
        FORMAT_VERSION => Ok(excerpt(field(text, "mode")?.value).to_lowercase()),
        other => Err(ReplayError::OtherFormat(excerpt(other))),
    }
}

impl<M: Mode> FromStr for Replay<M> {
    type Err = ReplayError;

    fn from_str(text: &str) -> Result<Self, ReplayError> {
        let theirs = format!("{} {}", replay_mode(text)?, excerpt(field(text, "rules")?.value));
        let ours = format!("{} {}", M::NAME, M::rules_version());
        if !theirs.eq_ignore_ascii_case(&ours) {
            return Err(ReplayError::OtherRules { theirs, ours });
        }
        let setup = field(text, "setup")?
            .read(|json| serde_json::from_str(json).map_err(|error| format!("in the setup: {error}")))?;
        let ticks = field(text, "ticks")?.read(read_tick)?;
        let mut checks = fields(text, "hash").map(|check| check.read(read_check)).collect::<Result<Vec<_>, _>>()?;
        checks.sort_by_key(|&(tick, _)| tick);
        if checks.last().map(|&(tick, _)| tick) != Some(ticks) {
            return Err(ReplayError::CutShort);
        }
        Ok(Self { setup, script: text.parse()?, ticks, checks })
    }
}

impl<M: Mode> fmt::Display for Replay<M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "#: {FORMAT_KEY} {FORMAT_VERSION}")?;
        writeln!(f, "#: mode {}", M::NAME)?;
        writeln!(f, "#: rules {}", M::rules_version())?;
        writeln!(f, "#: ticks {}", self.ticks)?;
        writeln!(f, "#: setup {}", serde_json::to_string(&self.setup).map_err(|_| fmt::Error)?)?;
        let mut from = 0;
        for &(until, hash) in &self.checks {
            for tick in from..until {
                for input in self.script.at(tick) {
                    writeln!(f, "{tick} {input}")?;
                }
            }
            writeln!(f, "#: hash {until} {hash}")?;
            from = until;
        }
        Ok(())
    }
}
