//! Regenerates `assets/solutions` from the bot's plans, and says how forgiving each level is.
//! `cargo run --example solve [LATE_RUNS [LEVEL]...]`

use std::{fs, path::Path, process::ExitCode};

use foundry::{bot, campaign};

const LATENESS_SECONDS: f32 = 0.15;

fn main() -> std::io::Result<ExitCode> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let late_runs: usize = arguments.first().map_or(20, |runs| runs.parse().expect("a number of runs"));
    let mut status = ExitCode::SUCCESS;
    for name in campaign::NAMES.iter().filter(|name| arguments.len() < 2 || arguments.contains(&name.to_string())) {
        let (level, plan) =
            (campaign::level(name).expect("it is listed"), bot::plan(name).expect("every level has a plan"));
        let attempt = bot::play(level.clone(), plan, 0.0, 0);
        let (run, ticks) = (&attempt.session, attempt.session.tick());
        // A run stops soon after its last line, so the script ends with one at the moment of victory.
        let script = format!(
            "# Wins {name}. Written by `cargo run --example solve`.\n{}{} move 0\n",
            run.replay().script,
            ticks - 1
        );
        fs::write(Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("../../assets/solutions/{name}.txt")), script)?;
        if !attempt.is_won() {
            println!("{name}: FAILED at step {}, {:?}: {}", attempt.step, plan.get(attempt.step), run.report());
            status = ExitCode::FAILURE;
            continue;
        }
        let late = (0..late_runs).map(|seed| bot::play(level.clone(), plan, LATENESS_SECONDS, seed as u64));
        let failed_at: Vec<usize> = late.filter(|attempt| !attempt.is_won()).map(|attempt| attempt.step).collect();
        let (wins, shots) = (late_runs - failed_at.len(), run.state().world.machine.gun.ordered_shots);
        println!(
            "{name}: {} s, {shots} ordered shots; late, {wins} of {late_runs} win (others fail at steps {failed_at:?})",
            ticks / sim::TICKS_PER_SECOND
        );
        if wins * 10 < late_runs * 8 {
            status = ExitCode::FAILURE;
        }
    }
    Ok(status)
}
