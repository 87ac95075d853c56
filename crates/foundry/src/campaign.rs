//! The levels that come with the game, in order.

use std::{io, path::Path};

use include_dir::{Dir, include_dir};

use crate::level::{Level, read_tmx};

static LEVELS: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../assets/levels");
static SOLUTIONS: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../assets/solutions");

pub const NAMES: [&str; 12] = [
    "first-steps",
    "dead-weight",
    "high-hopes",
    "kick-start",
    "hook-and-line",
    "hand-over-hand",
    "night-watch",
    "false-alarm",
    "umbrella",
    "last-leg",
    "shield-wall",
    "last-shift",
];

pub fn level(name: &str) -> Option<Level> {
    let name = NAMES.iter().find(|known| known.eq_ignore_ascii_case(name))?;
    let open =
        |path: &Path| LEVELS.get_file(path).map(|file| file.contents().to_vec()).ok_or(io::ErrorKind::NotFound.into());
    let mut blueprint =
        read_tmx(Path::new(&format!("{name}.tmx")), open).expect("campaign levels are readable").blueprint;
    blueprint.name = Some(name.to_string());
    Some(Level::new(blueprint).expect("campaign levels are sound"))
}

pub fn first() -> Level {
    level(NAMES[0]).expect("it is in the list")
}

/// The script that wins a level.
pub fn solution(name: &str) -> Option<&'static str> {
    SOLUTIONS.get_file(format!("{}.txt", name.to_lowercase()))?.contents_utf8()
}
