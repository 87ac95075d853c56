//! Reading and writing the files that a command names.

use std::{
    fs::File,
    io::{self, BufWriter, Read},
    path::Path,
};

use anyhow::{Context, Result};

/// The largest level, script or replay.
const MOST_MEGABYTES: u64 = 32;

pub fn read(path: &Path) -> io::Result<Vec<u8>> {
    let limit = MOST_MEGABYTES << 20;
    let mut bytes = Vec::new();
    File::open(path)?.take(limit + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > limit {
        return Err(io::Error::other(format!("it is larger than the limit of {MOST_MEGABYTES} MB")));
    }
    Ok(bytes)
}

/// Reads a text file with `parse`; any error names the file.
pub fn parse<T, E: Into<anyhow::Error>>(path: &Path, parse: impl FnOnce(&str) -> Result<T, E>) -> Result<T> {
    let parsed = || parse(&String::from_utf8(read(path)?).context("it is not UTF-8 text")?).map_err(Into::into);
    parsed().with_context(|| path.display().to_string())
}

pub fn create(path: &Path) -> Result<BufWriter<File>> {
    Ok(BufWriter::new(File::create(path).with_context(|| format!("cannot write {}", path.display()))?))
}
