//! Patrol through the real binary.

#[path = "../common/mod.rs"]
mod common;
mod scripts;
#[cfg(feature = "window")]
mod window;
