//! Regenerates `assets/solutions` from the bot's plans, and says how forgiving each level is.

use std::{fs, path::Path};

use foundry::{bot, campaign};
use sim::{Mode, Outcome};

const LATENESS_SECONDS: f32 = 0.15;
const LATE_RUNS: u64 = 20;

fn main() -> std::io::Result<()> {
    for name in campaign::NAMES {
        let (level, plan) =
            (campaign::level(name).expect("it is listed"), bot::plan(name).expect("every level has a plan"));
        let run = bot::play(level.clone(), plan, 0.0, 0);
        assert_eq!(run.state().outcome(), Outcome::Won, "{name}: {}", run.report());
        // A run stops soon after its last line, so the script ends with one at the moment of victory.
        let script = format!(
            "# Wins {name}. Written by `cargo run --example solve`.\n{}{} move 0\n",
            run.replay().script,
            run.tick() - 1
        );
        fs::write(Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("../../assets/solutions/{name}.txt")), script)?;
        let wins = (0..LATE_RUNS)
            .filter(|&seed| bot::play(level.clone(), plan, LATENESS_SECONDS, seed).state().outcome() == Outcome::Won);
        println!(
            "{name}: won in {} ticks; {} of {LATE_RUNS} win when up to {LATENESS_SECONDS} s late",
            run.tick(),
            wins.count()
        );
    }
    Ok(())
}
