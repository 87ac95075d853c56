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

    fn claim(&mut self) -> io::Result<bool> {
        Ok(true)
    }
}
