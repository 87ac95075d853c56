use anyhow::{Context, Result};
use river::{Chart, Position, Puzzle, PuzzleError, River};
use serde_json::json;

use super::Playable;
use crate::{args::Setup, commands::print};

pub type Rules = River;

#[derive(clap::Args, Clone)]
pub struct RiverOptions {
    #[command(flatten)]
    counts: Counts,
    /// Play with no clock
    #[arg(long, help_heading = "River")]
    no_time_limit: bool,
}

#[derive(clap::Args, Clone)]
pub struct Counts {
    /// A puzzle's ID, such as 5p5d3s [default: 3p3d2s, the classic]
    #[arg(long, help_heading = "River", value_name = "ID", conflicts_with_all = ["priests", "devils", "seats"])]
    puzzle: Option<String>,
    /// From 0 to 12
    #[arg(long, help_heading = "River", value_name = "N", default_value_t = 3, allow_negative_numbers = true)]
    priests: i64,
    /// From 0 to 12
    #[arg(long, help_heading = "River", value_name = "N", default_value_t = 3, allow_negative_numbers = true)]
    devils: i64,
    /// From 1 to 6
    #[arg(long, help_heading = "River", value_name = "N", default_value_t = 2, allow_negative_numbers = true)]
    seats: i64,
}

impl Counts {
    fn puzzle(&self) -> Result<Puzzle> {
        let Self { priests, devils, seats, .. } = *self;
        match &self.puzzle {
            Some(id) => read_id(id),
            None => Puzzle::new(priests, devils, seats)
                .with_context(|| format!("no puzzle has {priests} priests, {devils} devils and {seats} seats")),
        }
    }
}

fn read_id(id: &str) -> Result<Puzzle> {
    id.parse().with_context(|| format!("there is no puzzle `{}`", id.escape_debug()))
}

#[derive(clap::Subcommand)]
pub enum RiverCommand {
    /// Print a shortest way across the River, or say that there is none
    Solve {
        #[command(flatten)]
        counts: Counts,
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
}

pub fn obey(RiverCommand::Solve { counts, json }: &RiverCommand) -> Result<()> {
    let puzzle = counts.puzzle()?;
    match Chart::of(puzzle) {
        Ok(chart) if *json => {
            let crossings: Vec<_> = chart.way(Position::START).map(|(load, _)| [load.priests, load.devils]).collect();
            print(json!({ "solvable": true, "crossings": crossings }))
        }
        Ok(chart) => {
            print("crossing  way   priests  devils")?;
            (1..).zip(chart.way(Position::START)).try_for_each(|(number, (load, _))| {
                let way = if number % 2 == 1 { "over" } else { "back" };
                print(format_args!("{number:>8}  {way}  {:>7}  {:>6}", load.priests, load.devils))
            })
        }
        Err(reason) if *json => {
            if reason == PuzzleError::AlreadyLost {
                eprintln!("note: {puzzle}: {reason}");
            }
            print(json!({ "solvable": false, "crossings": [], "reason": reason.to_string() }))
        }
        Err(reason) => print(format_args!("{puzzle}: {reason}")),
    }
}

impl Playable for River {
    fn setup(arguments: &Setup) -> Result<river::Setup> {
        let puzzle = match &arguments.level {
            Some(id) => read_id(&id.to_string_lossy())?,
            None => arguments.river.counts.puzzle()?,
        };
        let chart = Chart::of(puzzle).with_context(|| format!("{puzzle} cannot be played"))?;
        Ok(river::Setup { chart, timed: !arguments.river.no_time_limit })
    }

    /// The most figures that there can be, crossing without a pause.
    #[cfg(feature = "window")]
    fn busiest() -> (river::Setup, sim::Script<Self::Command>, u64) {
        let chart = "12p12d6s".parse().and_then(Chart::of).expect("it is on the ladder");
        (river::Setup { chart, timed: true }, "0 auto-solve on".parse().expect("a valid script"), 0)
    }
}
