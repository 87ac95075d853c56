//! The Observatory through the real binary.

mod commands;
#[path = "../common/mod.rs"]
mod common;
mod de421;
mod window;
