//! Saves that cannot be lost, on real folders.

mod damage;
mod refusals;
mod slots;

use std::{fs, path::PathBuf};

use caves::{Caves, Command, Setup, Size};
use profile::{Folder, Trouble, Vault};
use serde_json::Value;
use sim::Mode;
use tempfile::TempDir;

/// A profile's folder, not yet made, with spaces, an accent and Chinese in its path.
struct Home(TempDir);

impl Home {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    /// With 42 gears, and the robot in a cave large enough to have files of its own.
    fn played() -> Self {
        let home = Self::new();
        let mut vault = home.open_cleanly();
        vault.progress.gears = 42;
        play(&mut vault, &[Command::Size(Size::new(300, 300)), Command::Use]);
        vault.save_progress().unwrap();
        home
    }

    fn folder(&self) -> PathBuf {
        self.0.path().join("my sáves/存档")
    }

    fn open(&self) -> (Vault, Vec<Trouble>) {
        Vault::open(Box::new(Folder::at(self.folder())))
    }

    #[track_caller]
    fn open_cleanly(&self) -> Vault {
        let (vault, troubles) = self.open();
        assert_eq!(troubles, []);
        vault
    }

    fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.folder().join(name)).unwrap()
    }

    fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.folder()).unwrap();
        fs::write(self.folder().join(name), bytes).unwrap();
    }

    fn edit(&self, name: &str, pointer: &str, value: impl Into<Value>) {
        let mut json: Value = serde_json::from_slice(&self.read(name)).unwrap();
        *json.pointer_mut(pointer).unwrap() = value.into();
        self.write(name, json.to_string());
    }

    /// Every file but the lock, with its bytes, by name.
    fn files(&self) -> Vec<(String, Vec<u8>)> {
        let names = fs::read_dir(self.folder()).unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap());
        let mut files: Vec<_> =
            names.filter(|name| name != "lock").map(|name| (name.clone(), self.read(&name))).collect();
        files.sort();
        files
    }
}

fn resume(vault: &mut Vault, troubles: &mut Vec<Trouble>) -> Caves {
    Caves::start(&Setup { kept: Some(vault.resume_caves(troubles).unwrap()), ..Setup::default() })
}

/// Plays one tick of the slot in use, and keeps it in memory.
fn play(vault: &mut Vault, commands: &[Command]) -> Caves {
    let mut troubles = Vec::new();
    let mut caves = resume(vault, &mut troubles);
    assert_eq!(troubles, []);
    caves.step(commands, &mut Vec::new());
    vault.keep_caves(caves.kept());
    caves
}

/// Enough of a game to tell it from any other.
fn likeness(caves: &Caves) -> (u64, caves::Play, Vec<caves::Content>) {
    let terrain = caves.terrain();
    (caves.gears, caves.play.clone(), terrain.size().area().cells().map(|cell| terrain.content(cell)).collect())
}
