//! The command line. The comments here are its `--help`.

use std::path::PathBuf;

use clap::{Args, Parser, Subcommand, ValueEnum, value_parser};

use crate::modes::{ModeName, caves, observatory, patrol, river};

/// An old man, a piston-legged machine and a world of gears.
///
/// With no command, opens the title screen. Results go to standard output and messages to
/// standard error. The exit status is 0 when done, 1 for bad input or a failed check, and 2 for
/// wrong usage.
#[derive(Parser)]
#[command(name = "gearhollow", version)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,

    /// Keep saves and settings here, not in the platform's data folder [env: GEARHOLLOW_HOME]
    #[arg(long, global = true, value_name = "DIR")]
    pub home: Option<PathBuf>,

    /// Write the state of every tick that is played to this file, a line of JSON each
    #[arg(long, global = true, value_name = "FILE")]
    pub trace: Option<PathBuf>,
}

#[derive(Subcommand)]
pub enum Command {
    /// Open one mode in a window; a level file reloads when it is saved
    Play {
        mode: ModeName,
        #[command(flatten)]
        setup: Setup,
    },
    /// Play a script without a window, at full speed, and print the last state as JSON
    #[command(
        after_help = "Example:\n  echo '0 order walk' > walk.txt\n  gearhollow run foundry --script walk.txt --ticks 300"
    )]
    Run {
        mode: ModeName,
        #[command(flatten)]
        run: Run,
        /// Save the run as a replay
        #[arg(long, value_name = "FILE")]
        record: Option<PathBuf>,
    },
    /// Play a script as `run` does, then save what the player would see; needs no display
    Shot {
        /// A mode, or `title`
        #[arg(value_name = "MODE|title", value_parser = subject)]
        subject: Subject,
        #[command(flatten)]
        run: Run,
        #[command(flatten)]
        picture: Picture,
        /// The PNG file to write
        #[arg(long, value_name = "FILE")]
        out: PathBuf,
    },
    /// Show a replay
    Replay {
        file: PathBuf,
        /// Check it without a window, and print the last state
        #[arg(long)]
        verify: bool,
    },
    /// List the Foundry's levels in order
    Levels {
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// Print the script that wins a Foundry level
    Solution {
        /// A name from `levels`
        name: String,
    },
    /// Check a Tiled level, naming the object behind each mistake
    Check {
        file: PathBuf,
        /// Print JSON, with each piece of ground's outline in metres
        #[arg(long)]
        json: bool,
    },
    #[command(flatten)]
    Caves(caves::CavesCommand),
    #[command(flatten)]
    Observatory(observatory::ObservatoryCommand),
    #[command(flatten)]
    River(river::RiverCommand),
    /// Time the game
    Bench {
        #[command(subcommand)]
        bench: Bench,
        /// Print JSON
        #[arg(long, global = true)]
        json: bool,
    },
}

#[derive(Subcommand)]
pub enum Bench {
    /// Time a tick of the machine and its rider on rough ground, with rewind recording
    Walker {
        /// Chooses the ground
        #[arg(long, default_value_t = 0, value_name = "N")]
        seed: u64,
    },
    #[command(flatten)]
    Caves(caves::CavesBench),
    #[command(flatten)]
    Patrol(patrol::PatrolBench),
    /// Time frames of a mode's busiest scene for ten seconds, in a window without vsync
    Frames {
        #[arg(long, default_value = "foundry")]
        mode: ModeName,
        #[command(flatten)]
        picture: Picture,
    },
}

#[derive(Args, Clone)]
pub struct Setup {
    /// In the Foundry, a name from `levels` or a Tiled file; on the River, a puzzle ID such as 3p3d2s
    #[arg(long, value_name = "NAME|FILE")]
    pub level: Option<PathBuf>,
    /// Seeds whatever the mode leaves to chance; the Foundry leaves nothing
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    #[command(flatten)]
    pub caves: caves::CavesOptions,
    #[command(flatten)]
    pub observatory: observatory::ObservatoryOptions,
    #[command(flatten)]
    pub patrol: patrol::PatrolOptions,
    #[command(flatten)]
    pub river: river::RiverOptions,
}

#[derive(Args)]
pub struct Run {
    #[command(flatten)]
    pub setup: Setup,
    /// Input, one change a line as `TICK WORD [ARGUMENTS]`, at 60 ticks a second
    #[arg(long, value_name = "FILE")]
    pub script: Option<PathBuf>,
    /// How long to play, unless it is won or lost first [default: the script's last tick plus 120]
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(..=sim::MAX_TICKS))]
    pub ticks: Option<u64>,
}

#[derive(Args)]
pub struct Picture {
    /// In pixels
    #[arg(long, value_name = "WxH", default_value = "1280x720", value_parser = size)]
    pub size: [u32; 2],
    /// [default: low with no GPU, otherwise high]
    #[arg(long, ignore_case = true)]
    pub quality: Option<Quality>,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Quality {
    Low,
    High,
}

/// A mode, or with none the title screen.
#[derive(Clone, Copy)]
#[cfg_attr(not(feature = "window"), expect(dead_code, reason = "only drawing reads it"))]
pub struct Subject(pub Option<ModeName>);

fn subject(text: &str) -> Result<Subject, String> {
    match text {
        "title" => Ok(Subject(None)),
        _ => ModeName::from_str(text, true)
            .map(|mode| Subject(Some(mode)))
            .map_err(|_| "expected a mode or `title`".into()),
    }
}

fn size(text: &str) -> Result<[u32; 2], String> {
    let side = |text: &str| text.parse().ok().filter(|pixels| (16..=8192).contains(pixels));
    let sides = text.split_once(['x', 'X']).and_then(|(width, height)| Some([side(width)?, side(height)?]));
    sides.ok_or_else(|| "expected a size such as 1280x720, each side from 16 to 8192".into())
}
