//! `levels`, `solution` and `check`.

use std::path::Path;

use anyhow::Result;
use foundry::{Vector, campaign};
use serde::Serialize;

use super::print;
use crate::modes::foundry::{load, no_such_level};

pub fn list(json: bool) -> Result<()> {
    #[derive(Serialize)]
    struct Entry {
        name: &'static str,
        title: String,
    }
    let entry = |&name| Some(Entry { name, title: campaign::level(name)?.blueprint().title.clone() });
    let entries: Vec<Entry> = campaign::NAMES.iter().filter_map(entry).collect();
    if json {
        return print(serde_json::to_string(&entries)?);
    }
    entries.iter().try_for_each(|Entry { name, title }| print(format_args!("{name:<20}{title}")))
}

pub fn solution(name: &str) -> Result<()> {
    print(campaign::solution(name).ok_or_else(|| no_such_level(name))?.trim_end())
}

pub fn check(file: &Path, json: bool) -> Result<()> {
    #[derive(Serialize)]
    struct Summary<'a> {
        title: &'a str,
        objects: usize,
        ground: Vec<&'a [Vector]>,
    }
    let level = load(file)?;
    let (title, objects) = (&level.blueprint().title, level.blueprint().objects.len());
    if json {
        let ground = level.layout().solids.iter().map(|solid| &solid.outline[..]).collect();
        return print(serde_json::to_string(&Summary { title, objects, ground })?);
    }
    let size = level.layout().bounds.extents();
    print(format_args!(
        "{}: {title:?} is a sound level of {objects} objects, {:.0} by {:.0} m",
        file.display(),
        size.x,
        size.y
    ))
}
