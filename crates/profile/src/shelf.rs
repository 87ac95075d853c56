//! Reading and writing the files so that nothing is lost: each has a spare copy, a damaged one is
//! set aside, and a save that this game did not load is never overwritten.

use std::{collections::BTreeSet, io};

use caves::Bedrock;
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::{Progress, Storage, Trouble};

const VERSION: u64 = 1;
/// Both hold the latest save, so that losing either one costs nothing.
const PROGRESS_FILES: [&str; 2] = ["progress.json", "progress.spare.json"];
const SETTINGS_FILE: &str = "settings.json";

fn bedrock_files(key: u64) -> [String; 2] {
    [format!("cave-{key:016x}.json"), format!("cave-{key:016x}.spare.json")]
}

#[derive(Deserialize)]
struct Header {
    version: u64,
}

#[derive(Serialize)]
struct Versioned<T> {
    version: u64,
    #[serde(flatten)]
    content: T,
}

/// Whether the progress in storage is what this game is playing on from.
#[derive(PartialEq)]
enum Standing {
    /// These bytes were read, or none, but another copy of the game may have saved since.
    Read(Option<Vec<u8>>),
    /// It was checked under the lock, which has been held since.
    Ours,
}

pub(crate) struct Shelf {
    storage: Box<dyn Storage>,
    standing: Standing,
    /// The bedrocks of which both copies are known to be whole.
    shelved: BTreeSet<u64>,
}

impl Shelf {
    pub fn new(storage: Box<dyn Storage>) -> Self {
        Self { storage, standing: Standing::Read(None), shelved: BTreeSet::new() }
    }

    pub fn claim(&mut self) -> Result<(), Trouble> {
        if self.storage.claim()? { Ok(()) } else { Err(Trouble::InUse) }
    }

    pub fn read_progress(&mut self, troubles: &mut Vec<Trouble>) -> Result<Progress, Trouble> {
        let (progress, bytes) = self.find_progress(troubles)?.unzip();
        self.standing = Standing::Read(bytes);
        Ok(progress.unwrap_or_default())
    }

    fn find_progress(&mut self, troubles: &mut Vec<Trouble>) -> Result<Option<(Progress, Vec<u8>)>, Trouble> {
        let [main, spare] = PROGRESS_FILES.map(|file| self.load(file, troubles));
        Ok(main?.or(spare?))
    }

    /// A bedrock is written before the progress that names it, and removed only once none does.
    pub fn write_progress(&mut self, progress: &Progress, bedrocks: &[Bedrock]) -> Result<(), Trouble> {
        self.claim()?;
        let found = self.find_progress(&mut Vec::new())?.map(|(_, bytes)| bytes);
        if self.standing != Standing::Ours && found.is_some() && self.standing != Standing::Read(found) {
            return Err(Trouble::InUse);
        }
        self.standing = Standing::Ours;
        // A fault elsewhere in the game must not replace a save that loads with one that does not.
        let bytes = versioned(progress)?;
        serde_json::from_slice::<Progress>(&bytes).map_err(io::Error::from)?;
        for bedrock in bedrocks {
            if !self.shelved.contains(&bedrock.key()) {
                self.store(&bedrock_files(bedrock.key()), &versioned(bedrock)?)?;
                self.shelved.insert(bedrock.key());
            }
        }
        self.store(&PROGRESS_FILES, &bytes)?;
        // The save is whole by now, and what cannot be tidied today can be the next time.
        self.tidy(&progress.caves.bedrock_keys().collect()).ok();
        Ok(())
    }

    /// Removes the bedrocks of caves that have been left, and what a killed game left half written.
    fn tidy(&mut self, needed: &BTreeSet<u64>) -> io::Result<()> {
        self.shelved.retain(|key| needed.contains(key));
        for name in self.storage.names()? {
            let key = name.strip_prefix("cave-").and_then(|rest| u64::from_str_radix(rest.get(..16)?, 16).ok());
            if key.is_some_and(|key| !needed.contains(&key) && bedrock_files(key).contains(&name)) {
                self.storage.remove(&name)?;
            }
        }
        self.storage.sweep()
    }

    pub fn read_bedrock(&mut self, key: u64, troubles: &mut Vec<Trouble>) -> Result<Option<Bedrock>, Trouble> {
        let [main, spare] = bedrock_files(key);
        let first = self.load::<Bedrock>(&main, troubles)?;
        if first.is_some() && self.storage.read(&spare)?.as_ref() == first.as_ref().map(|(_, bytes)| bytes) {
            self.shelved.insert(key);
            return Ok(first.map(|(bedrock, _)| bedrock));
        }
        self.shelved.remove(&key);
        Ok(first.or(self.load(&spare, troubles)?).map(|(bedrock, _)| bedrock))
    }

    pub fn read_settings<T: DeserializeOwned>(&mut self, troubles: &mut Vec<Trouble>) -> Result<Option<T>, Trouble> {
        Ok(self.load(SETTINGS_FILE, troubles)?.map(|(settings, _)| settings))
    }

    pub fn write_settings(&mut self, settings: &impl Serialize) -> Result<(), Trouble> {
        self.claim()?;
        self.read_settings::<serde_json::Value>(&mut Vec::new())?;
        Ok(self.store(&[SETTINGS_FILE], &versioned(settings)?)?)
    }

    /// The content and its bytes. None if the file is missing or damaged.
    fn load<T: DeserializeOwned>(
        &mut self,
        file: &str,
        troubles: &mut Vec<Trouble>,
    ) -> Result<Option<(T, Vec<u8>)>, Trouble> {
        let Some(bytes) = self.storage.read(file)? else {
            return Ok(None);
        };
        let json = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes);
        let content = match serde_json::from_slice::<Header>(json) {
            Ok(header) if header.version > VERSION => return Err(Trouble::Newer),
            header => header.and_then(|_| serde_json::from_slice(json)).ok(),
        };
        if content.is_none() && self.claim().is_ok() {
            troubles.push(Trouble::Damaged { file: file.into(), kept_as: self.set_aside(file, &bytes)? });
        }
        Ok(content.map(|content| (content, bytes)))
    }

    fn set_aside(&mut self, file: &str, bytes: &[u8]) -> io::Result<String> {
        let mut number = 1;
        loop {
            let name = format!("{file}.damaged-{number}");
            match self.storage.read(&name)? {
                Some(earlier) if earlier != bytes => number += 1,
                Some(_) => return Ok(name),
                None => return self.storage.write(&name, bytes).map(|()| name),
            }
        }
    }

    fn store(&mut self, files: &[impl AsRef<str>], bytes: &[u8]) -> io::Result<()> {
        files.iter().try_for_each(|file| self.storage.write(file.as_ref(), bytes))
    }
}

fn versioned(content: &impl Serialize) -> io::Result<Vec<u8>> {
    Ok(serde_json::to_vec_pretty(&Versioned { version: VERSION, content })?)
}
