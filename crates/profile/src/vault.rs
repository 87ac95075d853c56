//! Loading and saving so that nothing is lost: a spare copy is kept, a damaged file is set aside,
//! and a file that this game did not load is never overwritten.

use std::io;

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::{Progress, Settings, Storage};

const VERSION: u64 = 1;
/// Both hold the latest save, so that losing either one costs nothing.
const PROGRESS_FILES: [&str; 2] = ["progress.json", "progress.spare.json"];
const SETTINGS_FILE: &str = "settings.json";

/// Something about saving that the player must be told.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Trouble {
    #[error("{file} was damaged and has been kept as {kept_as}")]
    Damaged { file: String, kept_as: String },
    #[error("the setting `{0}` was not understood, and is back at its default")]
    BadSetting(String),
    #[error("the save is from a newer version of the game; it is left alone, and nothing will be saved")]
    Newer,
    #[error("another running copy of the game has the save, so this one cannot write to it")]
    InUse,
    #[error("the save could not be read or written: {0}")]
    Refused(String),
}

impl From<io::Error> for Trouble {
    fn from(error: io::Error) -> Self {
        Self::Refused(error.to_string())
    }
}

#[derive(Deserialize, Serialize)]
struct Versioned<T> {
    version: u64,
    #[serde(flatten)]
    content: T,
}

pub struct Vault {
    pub progress: Progress,
    pub settings: Settings,
    storage: Box<dyn Storage>,
    /// The progress in storage when this game last read or wrote it; None if it never could.
    stored: Option<Progress>,
}

impl Vault {
    /// Always gives something to play with, and says what went wrong on the way.
    pub fn open(storage: Box<dyn Storage>) -> (Self, Vec<Trouble>) {
        let mut vault = Self { progress: Progress::default(), settings: Settings::default(), storage, stored: None };
        let mut troubles = Vec::new();
        let claimed = vault.claim();
        let progress = vault.load_progress(&mut troubles).map(|progress| {
            vault.progress = progress.clone();
            vault.stored = Some(progress);
        });
        let settings = vault.load(SETTINGS_FILE, &mut troubles).map(|fields| {
            let (settings, mistaken) = Settings::from_fields(fields.unwrap_or_default());
            vault.settings = settings;
            troubles.extend(mistaken.into_iter().map(Trouble::BadSetting));
        });
        troubles.extend(claimed.and(progress).and(settings).err());
        (vault, troubles)
    }

    /// On failure the old save is unchanged, and it is worth trying again later.
    pub fn save_progress(&mut self) -> Result<(), Trouble> {
        self.claim()?;
        // Another copy may have saved while this one waited, or the first reading may have failed.
        let found = self.load_progress(&mut Vec::new())?;
        if found != self.stored.clone().unwrap_or_default() {
            return Err(Trouble::InUse);
        }
        for file in PROGRESS_FILES {
            store(&mut *self.storage, file, &self.progress)?;
            self.stored = Some(self.progress.clone());
        }
        Ok(())
    }

    pub fn save_settings(&mut self) -> Result<(), Trouble> {
        self.claim()?;
        self.load::<serde_json::Value>(SETTINGS_FILE, &mut Vec::new())?;
        Ok(store(&mut *self.storage, SETTINGS_FILE, &self.settings)?)
    }

    fn claim(&mut self) -> Result<(), Trouble> {
        if self.storage.claim()? { Ok(()) } else { Err(Trouble::InUse) }
    }

    fn load_progress(&mut self, troubles: &mut Vec<Trouble>) -> Result<Progress, Trouble> {
        let [main, spare] = PROGRESS_FILES.map(|file| self.load(file, troubles));
        Ok(main?.or(spare?).unwrap_or_default())
    }

    /// None if the file is missing or damaged.
    fn load<T: DeserializeOwned>(&mut self, file: &str, troubles: &mut Vec<Trouble>) -> Result<Option<T>, Trouble> {
        let Some(bytes) = self.storage.read(file)? else {
            return Ok(None);
        };
        let json = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes);
        if serde_json::from_slice::<Versioned<()>>(json).is_ok_and(|file| file.version > VERSION) {
            return Err(Trouble::Newer);
        }
        let content = serde_json::from_slice::<Versioned<T>>(json).ok().map(|file| file.content);
        if content.is_none() && self.claim().is_ok() {
            troubles.push(Trouble::Damaged { file: file.into(), kept_as: self.set_aside(file, &bytes)? });
        }
        Ok(content)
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
}

fn store(storage: &mut dyn Storage, file: &str, content: &impl Serialize) -> io::Result<()> {
    storage.write(file, &serde_json::to_vec_pretty(&Versioned { version: VERSION, content })?)
}
