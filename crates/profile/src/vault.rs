//! The profile in memory, and the writing of it, which can be handed to another thread.

use std::{
    collections::BTreeMap,
    io,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use caves::{Bedrock, Kept};

use crate::{Progress, Settings, Storage, shelf::Shelf};

/// Something about saving that the player must be told.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Trouble {
    #[error("{file} was damaged and has been kept as {kept_as}")]
    Damaged { file: String, kept_as: String },
    #[error("the setting `{0}` was not understood, and is back at its default")]
    BadSetting(String),
    #[error("both files of the saved cave are missing or damaged, so the robot is back at home")]
    CaveLost,
    #[error("the save is from a newer version of the game; it is left alone, and nothing will be saved")]
    Newer,
    #[error("another running copy of the game has the save, so this one cannot write to it")]
    InUse,
    #[error("the save could not be read or written: {0}")]
    Refused(String),
}

impl Trouble {
    /// Whether it stands in the way of saving, rather than having been dealt with.
    pub fn prevents_saving(&self) -> bool {
        matches!(self, Self::Newer | Self::InUse | Self::Refused(_))
    }
}

impl From<io::Error> for Trouble {
    fn from(error: io::Error) -> Self {
        Self::Refused(error.to_string())
    }
}

pub struct Vault {
    pub progress: Progress,
    pub settings: Settings,
    /// Those of the large caves in the slots, as far as they have been opened or made in this run.
    bedrocks: BTreeMap<u64, Bedrock>,
    shelf: Arc<Mutex<Shelf>>,
}

fn lock(shelf: &Mutex<Shelf>) -> MutexGuard<'_, Shelf> {
    // Every write is atomic, so the files are sound even if one was cut short by a panic.
    shelf.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Vault {
    /// Always gives something to play with, and says what went wrong on the way.
    pub fn open(storage: Box<dyn Storage>) -> (Self, Vec<Trouble>) {
        let (mut shelf, mut troubles) = (Shelf::new(storage), Vec::new());
        let claimed = shelf.claim();
        let progress = shelf.read_progress(&mut troubles);
        let fields = shelf.read_settings(&mut troubles);
        let (settings, mistaken) = Settings::from_fields(fields.clone().ok().flatten().unwrap_or_default());
        troubles.extend(mistaken.into_iter().map(Trouble::BadSetting));
        troubles.extend(claimed.and(progress.clone()).and(fields).err());
        let shelf = Arc::new(Mutex::new(shelf));
        (Self { progress: progress.unwrap_or_default(), settings, bedrocks: BTreeMap::new(), shelf }, troubles)
    }

    /// On failure the old save is unchanged, and it is worth trying again later.
    pub fn save_progress(&mut self) -> Result<(), Trouble> {
        self.progress_saver()()
    }

    pub fn save_settings(&mut self) -> Result<(), Trouble> {
        self.settings_saver()()
    }

    /// Saves the progress as it is now, whenever and on whichever thread it is called.
    pub fn progress_saver(&self) -> impl FnOnce() -> Result<(), Trouble> + Send + use<> {
        let (shelf, progress) = (self.shelf.clone(), self.progress.clone());
        let bedrocks: Vec<Bedrock> = self.bedrocks.values().cloned().collect();
        move || lock(&shelf).write_progress(&progress, &bedrocks)
    }

    pub fn settings_saver(&self) -> impl FnOnce() -> Result<(), Trouble> + Send + use<> {
        let (shelf, settings) = (self.shelf.clone(), self.settings.clone());
        move || lock(&shelf).write_settings(&settings)
    }

    /// What Home and the Caves start from: the purse, and the slot in use. An error means that
    /// its cave could not be read for now, so the slot should not be played.
    pub fn resume_caves(&mut self, troubles: &mut Vec<Trouble>) -> Result<Kept, Trouble> {
        let save = self.progress.caves.in_use().cloned();
        let mut bedrock = None;
        if let Some((save, key)) = save.as_ref().and_then(|save| Some((save, save.bedrock_key()?))) {
            bedrock = match self.bedrocks.get(&key) {
                Some(at_hand) => Some(at_hand.clone()),
                None => lock(&self.shelf).read_bedrock(key, troubles)?.or_else(|| save.regrow_bedrock()),
            };
            troubles.extend(bedrock.is_none().then_some(Trouble::CaveLost));
        }
        Ok(Kept { gears: self.progress.gears, save, bedrock })
    }

    /// Puts the purse and the slot in use into the progress together.
    pub fn keep_caves(&mut self, Kept { gears, save, bedrock }: Kept) {
        self.progress.gears = gears;
        *self.progress.caves.in_use_mut() = save;
        self.bedrocks.extend(bedrock.map(|bedrock| (bedrock.key(), bedrock)));
        self.bedrocks.retain(|&key, _| self.progress.caves.bedrock_keys().any(|needed| needed == key));
    }
}
