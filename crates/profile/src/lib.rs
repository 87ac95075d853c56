//! What the player keeps: progress, the purse and settings, as versioned JSON.

mod progress;
pub mod records;
mod settings;
mod shelf;
mod storage;
mod vault;

pub use progress::{Finish, LevelRecord, Progress};
pub use settings::{QualityChoice, Settings};
pub use storage::{Folder, Memory, Storage};
pub use vault::{Trouble, Vault};
