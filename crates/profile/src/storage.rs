//! Where named files are kept.

use std::{
    collections::BTreeMap,
    fs::{self, File, TryLockError},
    io::{self, ErrorKind, Write},
    path::PathBuf,
};

use atomic_write_file::AtomicWriteFile;

pub trait Storage: Send + Sync {
    /// None if there is no such file.
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>>;

    /// Afterwards the file is wholly the old one or wholly the new, whatever goes wrong.
    fn write(&mut self, name: &str, bytes: &[u8]) -> io::Result<()>;

    fn names(&self) -> io::Result<Vec<String>>;

    fn remove(&mut self, name: &str) -> io::Result<()>;

    /// Removes what writes that were cut short have left behind.
    fn sweep(&mut self) -> io::Result<()> {
        Ok(())
    }

    /// Claims it for this running copy of the game, until that ends in any way. False if another has it.
    fn claim(&mut self) -> io::Result<bool>;
}

pub struct Folder {
    path: PathBuf,
    lock: Option<File>,
}

impl Folder {
    pub fn at(path: PathBuf) -> Self {
        Self { path, lock: None }
    }

    /// The platform's usual folder for a program's data.
    pub fn usual() -> Option<Self> {
        directories::ProjectDirs::from("", "", "Gearhollow").map(|folders| Self::at(folders.data_dir().into()))
    }
}

impl Storage for Folder {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        match fs::read(self.path.join(name)) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            result => result.map(Some),
        }
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let mut file = AtomicWriteFile::open(self.path.join(name))?;
        file.write_all(bytes)?;
        file.commit()
    }

    fn names(&self) -> io::Result<Vec<String>> {
        fs::read_dir(&self.path)?.map(|entry| Ok(entry?.file_name().to_string_lossy().into())).collect()
    }

    fn remove(&mut self, name: &str) -> io::Result<()> {
        fs::remove_file(self.path.join(name))
    }

    fn sweep(&mut self) -> io::Result<()> {
        // A file is written as `.NAME.` and six random letters, and then renamed.
        let is_leftover = |name: &&String| {
            let parts = name.rsplit_once(".json.").filter(|(_, random)| random.len() == 6);
            parts.is_some_and(|(start, _)| {
                [".progress", ".settings", ".cave-"].iter().any(|ours| start.starts_with(ours))
            })
        };
        self.names()?.iter().filter(is_leftover).try_for_each(|name| self.remove(name))
    }

    fn claim(&mut self) -> io::Result<bool> {
        if self.lock.is_none() {
            fs::create_dir_all(&self.path)?;
            let lock = File::create(self.path.join("lock"))?;
            match lock.try_lock() {
                Ok(()) => self.lock = Some(lock),
                Err(TryLockError::WouldBlock) => {}
                Err(TryLockError::Error(error)) => return Err(error),
            }
        }
        Ok(self.lock.is_some())
    }
}

/// Keeps nothing beyond the run.
#[derive(Default)]
pub struct Memory(BTreeMap<String, Vec<u8>>);

impl Storage for Memory {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(self.0.get(name).cloned())
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.0.insert(name.into(), bytes.into());
        Ok(())
    }

    fn names(&self) -> io::Result<Vec<String>> {
        Ok(self.0.keys().cloned().collect())
    }

    fn remove(&mut self, name: &str) -> io::Result<()> {
        self.0.remove(name);
        Ok(())
    }

    fn claim(&mut self) -> io::Result<bool> {
        Ok(true)
    }
}
