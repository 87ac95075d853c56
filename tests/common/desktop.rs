//! The game in a real window on a private X server, worked by real key presses and clicks.

use std::{
    fs::File,
    io::{BufRead, BufReader},
    process::{Child, Command, Stdio},
    thread::sleep,
    time::{Duration, Instant},
};

use serde_json::Value;

use super::Sandbox;

/// Only a hung game takes this long; tests wait on the game's state, never on the clock.
const PATIENCE: Duration = Duration::from_secs(180);
const POLL: Duration = Duration::from_millis(5);

/// Killed when dropped.
struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

pub struct Desktop<'a> {
    sandbox: &'a Sandbox,
    game: Process,
    _server: Process,
    display: String,
    trace: BufReader<File>,
    line: String,
    /// How much of the log has been looked at.
    log_seen: usize,
}

impl<'a> Desktop<'a> {
    /// Starts the game with these arguments in a 1280 x 720 window, and waits for its first scene.
    pub fn open(sandbox: &'a Sandbox, arguments: &str) -> Self {
        let mut server = Command::new("Xvfb");
        server.args(["-displayfd", "1", "-screen", "0", "1280x720x24", "-nolisten", "tcp"]);
        let mut server =
            Process(server.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().expect("Xvfb is installed"));
        let mut number = String::new();
        BufReader::new(server.0.stdout.as_mut().unwrap()).read_line(&mut number).unwrap();
        let display = format!(":{}", number.trim());

        sandbox.write("trace.jsonl", "");
        let mut game = sandbox.command(&format!("{arguments} --trace trace.jsonl"));
        game.env("DISPLAY", &display).env("RUST_LOG", "warn,game=info").env("NO_COLOR", "1");
        let game = Process(game.stderr(File::create(sandbox.path("log.txt")).unwrap()).spawn().unwrap());
        let trace = BufReader::new(File::open(sandbox.path("trace.jsonl")).unwrap());
        let mut desktop = Self { sandbox, game, _server: server, display, trace, line: String::new(), log_seen: 0 };
        desktop.await_log("entered the");
        desktop.xdotool("search --sync --onlyvisible --name Gearhollow windowmove 0 0 windowfocus --sync");
        desktop
    }

    /// Such as `key Return`, `keydown d` or `mousemove 200 300 click 1`.
    pub fn xdotool(&self, arguments: &str) {
        let status = Command::new("xdotool")
            .args(arguments.split_whitespace())
            .env("DISPLAY", &self.display)
            .stdout(Stdio::null())
            .status();
        assert!(status.expect("xdotool is installed").success(), "xdotool {arguments}");
    }

    pub fn log(&self) -> String {
        self.sandbox.read("log.txt")
    }

    /// Polls until `ready` gives something.
    #[track_caller]
    pub fn wait<T>(&mut self, what: &str, mut ready: impl FnMut(&mut Self) -> Option<T>) -> T {
        let started = Instant::now();
        loop {
            let running = self.game.0.try_wait().unwrap().is_none();
            if let Some(found) = ready(self) {
                return found;
            }
            assert!(running && started.elapsed() < PATIENCE, "gave up waiting for {what}\n{}", self.log());
            sleep(POLL);
        }
    }

    /// Waits until the game logs this anew.
    #[track_caller]
    pub fn await_log(&mut self, words: &str) {
        self.log_seen += self.wait(words, |desktop| desktop.log()[desktop.log_seen..].find(words)) + words.len();
    }

    /// Waits for the next tick whose state passes the test.
    #[track_caller]
    pub fn await_state(&mut self, what: &str, mut test: impl FnMut(&Value) -> bool) -> Value {
        self.wait(what, |desktop| {
            while desktop.trace.read_line(&mut desktop.line).unwrap() > 0 && desktop.line.ends_with('\n') {
                let state = serde_json::from_str(&std::mem::take(&mut desktop.line)).unwrap();
                if test(&state) {
                    return Some(state);
                }
            }
            None
        })
    }

    /// Passes over every tick played so far.
    pub fn catch_up(&mut self) {
        while self.trace.read_line(&mut self.line).unwrap() > 0 && self.line.ends_with('\n') {
            self.line.clear();
        }
    }

    /// Waits for the game to end by itself, and returns its status.
    #[track_caller]
    pub fn await_exit(&mut self) -> Option<i32> {
        self.wait("the game to end", |desktop| desktop.game.0.try_wait().unwrap()).code()
    }
}
