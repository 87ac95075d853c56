//! Runs the real binary, with or without a window.
#![allow(dead_code, reason = "each test target uses its own share of this")]

mod desktop;

use std::{
    path::{Path, PathBuf},
    process::Command,
};

#[allow(unused_imports, reason = "as above")]
pub use desktop::Desktop;
use serde_json::Value;
use tempfile::TempDir;

/// An empty folder to work in, whose name has a space, an accent and Chinese in it.
pub struct Sandbox(TempDir);

pub struct Ran {
    pub status: Option<i32>,
    pub out: String,
    pub err: String,
}

impl Ran {
    /// What it printed, given that it succeeded.
    #[track_caller]
    pub fn text(self) -> String {
        assert_eq!(self.status, Some(0), "{}", self.err);
        self.out
    }

    #[track_caller]
    pub fn json(self) -> Value {
        serde_json::from_str(&self.text()).expect("the output is JSON")
    }

    /// Checks for status 1, no result, and a message with each of these in it.
    #[track_caller]
    pub fn is_refused(&self, mentions: &[&str]) {
        assert_eq!((self.status, self.out.as_str()), (Some(1), ""), "{}", self.err);
        for mention in mentions {
            assert!(self.err.contains(mention), "`{mention}` is not in: {}", self.err);
        }
    }
}

impl Sandbox {
    pub fn new() -> Self {
        Self(TempDir::with_prefix("gear hóllow 齿轮 ").unwrap())
    }

    pub fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        std::fs::write(self.path(name), content).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    /// The game, run in this folder with no display, and with its profile in `home` here.
    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_gearhollow"));
        command.args(arguments.split_whitespace()).current_dir(self.0.path());
        command.env("GEARHOLLOW_HOME", self.path("home")).env("XDG_RUNTIME_DIR", self.0.path());
        command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").env_remove("WAYLAND_SOCKET");
        command
    }

    /// `arguments` are split at spaces.
    pub fn run(&self, arguments: &str) -> Ran {
        let output = self.command(arguments).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Ran { status: output.status.code(), out: text(output.stdout), err: text(output.stderr) }
    }
}

/// The number at a JSON pointer such as `/man/x`.
#[track_caller]
pub fn number(state: &Value, pointer: &str) -> f64 {
    state.pointer(pointer).and_then(Value::as_f64).unwrap_or_else(|| panic!("no number at {pointer} in {state}"))
}
