//! Home and the Caves through the real binary.

mod commands;
#[path = "../common/mod.rs"]
mod common;
mod kills;
#[cfg(feature = "window")]
mod window;
