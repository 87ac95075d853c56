//! The River through the real binary.

mod commands;
#[path = "../common/mod.rs"]
mod common;
#[cfg(all(feature = "window", target_os = "linux"))]
mod window;
