use std::path::Path;

use anyhow::{Result, anyhow};
use foundry::{
    Foundry, Level, campaign,
    level::{LevelError, Reading, read_tmx},
};

use super::Playable;
use crate::{args::Setup, files};

impl Playable for Foundry {
    fn setup(arguments: &Setup) -> Result<Level> {
        let Some(wanted) = &arguments.level else {
            return Ok(campaign::first());
        };
        match wanted.to_str().and_then(campaign::level) {
            Some(level) => Ok(level),
            None if wanted.extension().is_none() && !wanted.exists() => Err(no_such_level(&wanted.to_string_lossy())),
            None => load(wanted),
        }
    }

    #[cfg(feature = "window")]
    fn busiest() -> (Level, sim::Script<Self::Command>, u64) {
        /// The fight with the shield bearer and the rifleman behind him.
        const FIGHT: (&str, u64) = ("shield-wall", 240);
        let script = campaign::solution(FIGHT.0).and_then(|script| script.parse().ok());
        (
            campaign::level(FIGHT.0).expect("it is a campaign level"),
            script.expect("every level has a solution"),
            FIGHT.1,
        )
    }
}

pub fn no_such_level(name: &str) -> anyhow::Error {
    anyhow!("there is no level `{name}`; the levels are {}", campaign::NAMES.join(", "))
}

/// Reads a Tiled file, and says on standard error what in it was passed over.
pub fn load(path: &Path) -> Result<Level> {
    let name = path.display();
    let located = |LevelError(mistakes)| {
        anyhow!(mistakes.iter().map(|mistake| format!("{name}: {mistake}")).collect::<Vec<_>>().join("\nerror: "))
    };
    let Reading { mut blueprint, notes } = read_tmx(path, files::read).map_err(located)?;
    notes.iter().for_each(|note| eprintln!("note: {name}: {note}"));
    if blueprint.title.is_empty() {
        blueprint.title = path.file_stem().unwrap_or_default().to_string_lossy().into();
    }
    Level::new(blueprint).map_err(located)
}
