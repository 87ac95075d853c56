//! Searches for better figures for one table of `assets/tuning/machine.toml`, and prints them.
//! `cargo run --example tune TABLE GENERATIONS`, where TABLE is one of those in `SEARCHES`.
//!
//! The search is an evolution strategy with a spread for each figure. Every generation draws new
//! seeds, all below those that the `trials` example judges by.

use std::sync::Arc;

use foundry::{
    Order, Side, Tuning,
    trials::{Course, Entrant},
};
use rand::{RngExt, SeedableRng};
use serde_json::Value;

const POPULATION: usize = 20;
const ELITE: usize = 5;

/// A figure's path within its table, and the least and most that make sense for it.
type Knob = (&'static str, f64, f64);

struct Search {
    table: &'static str,
    /// The tables that the knobs are looked for in.
    parts: &'static [&'static str],
    knobs: &'static [Knob],
    score: fn(&Entrant, u64) -> f32,
}

const GAIT: &[Knob] = &[
    ("speed", 1.0, 4.6),
    ("cycles_per_second", 1.2, 2.3),
    ("planted_share", 0.52, 0.75),
    ("trailing_phase", 0.0, 0.5),
    ("leading_feet", 0.9, 1.9),
    ("trailing_feet", 0.9, 1.9),
    ("height", 0.7, 1.9),
    ("uphill_crouch", 0.0, 0.9),
    ("downhill_crouch", 0.0, 0.9),
    ("pitch_share", 0.4, 1.1),
    ("lean", -0.5, 1.2),
    ("probe_shift", 0.0, 1.4),
    ("probe_spread", 0.2, 1.0),
    ("anticipation", 0.0, 1.0),
    ("smoothing", 0.06, 0.4),
    ("height_gain", 0.15, 1.0),
    ("pitch_gain", 0.0, 1.5),
    ("reach_down", 0.08, 0.5),
    ("clearance", 0.16, 0.5),
    ("look_ahead", 0.0, 1.2),
    ("lower_from", 0.4, 0.9),
];

const JUMP: &[Knob] = &[
    ("forward/crouch_seconds", 0.25, 0.45),
    ("forward/crouch_speed", 1.5, 4.0),
    ("forward/crouch_height", 0.7, 1.25),
    ("forward/leading_feet", 1.1, 2.3),
    ("forward/trailing_feet", 0.3, 1.7),
    ("forward/launch/0", 4.0, 9.0),
    ("forward/launch/1", 5.0, 9.0),
    ("forward/thrust", 12_000.0, 36_000.0),
    ("forward/pitch", -0.2, 0.3),
    ("forward/pitch_gain", 0.0, 60_000.0),
    ("forward/spin_gain", 0.0, 12_000.0),
    ("edge_distance", 2.6, 4.0),
    ("charge_seconds", 0.02, 0.25),
    ("straight_knee_degrees", 17.0, 45.0),
    ("tuck_degrees/0", 50.0, 120.0),
    ("tuck_degrees/1", 30.0, 130.0),
    ("swing_for_pitch", 0.0, 6.0),
    ("swing_for_spin", 0.0, 1.0),
    ("reaching_speed", 0.0, 3.5),
    ("recover_seconds", 0.2, 0.9),
    ("recover_height", 1.1, 1.75),
    ("recover_feet/0", 1.1, 2.1),
    ("recover_feet/1", 1.0, 2.0),
    ("landing_stiffness", 0.1, 1.0),
];

const SHOVE: &[Knob] = &[
    ("fold_degrees/0", 5.0, 155.0),
    ("fold_degrees/1", 15.0, 155.0),
    ("push_degrees/0", 5.0, 155.0),
    ("push_degrees/1", 15.0, 155.0),
    ("others_degrees/0", 5.0, 155.0),
    ("others_degrees/1", 15.0, 155.0),
    ("fold_seconds", 0.25, 0.7),
    ("push_seconds", 0.25, 0.9),
    ("force", 2_000.0, 22_000.0),
];

const SEARCHES: [Search; 5] = [
    Search { table: "walk", parts: &["walk"], knobs: GAIT, score: walking },
    Search { table: "limp", parts: &["limp"], knobs: GAIT, score: limping },
    Search { table: "drag", parts: &["drag"], knobs: GAIT, score: dragging },
    Search { table: "jump", parts: &["jump"], knobs: JUMP, score: jumping },
    Search {
        table: "righting",
        parts: &["righting/flip", "righting/rock", "righting/side"],
        knobs: SHOVE,
        score: righting,
    },
];

/// The mean over `runs` seeds, with and without the rider in turn.
fn mean(entrant: &Entrant, seed: u64, runs: u64, score: impl Fn(Entrant, u64) -> f32) -> f32 {
    (seed..seed + runs).map(|seed| score(Entrant { rider: seed % 2 == 0, ..entrant.clone() }, seed)).sum::<f32>()
        / runs as f32
}

fn merit(entrant: &Entrant, course: &Course, jump_at: Option<f32>) -> f32 {
    let run = entrant.walk(course, jump_at);
    run.progress / 2.0 + if run.finished() { 1.0 - 0.3 * run.worst_pitch - 0.01 * run.seconds } else { 0.0 }
}

/// Speed, a level hull and rough ground count together: speed alone breeds a gallop that flips.
fn walking(entrant: &Entrant, seed: u64) -> f32 {
    let flat = mean(entrant, seed, 2, |entrant, _| {
        let (speed, pitch) = entrant.pace(Side::Right);
        (speed - 3.8).min(0.0) - (speed - 4.2).max(0.0) - 0.3 * (pitch.to_degrees() - 2.2).max(0.0)
    });
    let obstacles = [Course::slope(39.0, seed), Course::slope(-39.0, seed), Course::step(1.2, seed)];
    let obstacles = obstacles.iter().map(|course| mean(entrant, seed, 1, |entrant, _| merit(&entrant, course, None)));
    flat + obstacles.sum::<f32>() / 3.0
        + 2.0 * mean(entrant, seed, 6, |entrant, seed| merit(&entrant, &Course::rough(1.0, seed), None))
}

fn limping(entrant: &Entrant, seed: u64) -> f32 {
    let losses = [vec![0], vec![1], vec![2], vec![3], vec![2, 3]];
    mean(entrant, seed, 5, |entrant, seed| {
        let entrant = Entrant { lost_legs: losses[seed as usize % losses.len()].clone(), ..entrant };
        merit(&entrant, &Course::rough(0.6, seed), None) - 0.3 * (entrant.pace(Side::Right).0 - 2.9).max(0.0)
    })
}

fn dragging(entrant: &Entrant, _: u64) -> f32 {
    let speeds = [vec![0, 2], vec![1, 3]].map(|lost_legs| Entrant { lost_legs, ..entrant.clone() }.pace(Side::Right).0);
    -speeds.iter().map(|speed| (speed - 1.4).abs()).sum::<f32>()
}

fn jumping(entrant: &Entrant, seed: u64) -> f32 {
    mean(entrant, seed, 18, |entrant, seed| {
        merit(&entrant, &Course::gap(4.5 + 0.3 * (seed % 3) as f32, seed), Some(-6.0))
    })
}

fn righting(entrant: &Entrant, seed: u64) -> f32 {
    mean(entrant, seed, 12, |entrant, seed| -entrant.get_up(Order::UpLeft, seed).unwrap_or(25.0))
}

fn main() {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [table, generations] = &arguments[..] else { panic!("usage: tune TABLE GENERATIONS") };
    let search = SEARCHES.iter().find(|search| search.table == table).expect("a table that has a search");
    let knobs: Vec<(String, f64, f64)> = (search.parts.iter())
        .flat_map(|part| {
            search.knobs.iter().map(move |&(name, low, high)| (format!("/machine/{part}/{name}"), low, high))
        })
        .collect();
    let stock = serde_json::to_value(&*Tuning::stock()).unwrap();
    let tuning_with = |figures: &[f64]| {
        let mut tuning = stock.clone();
        for ((path, ..), &figure) in knobs.iter().zip(figures) {
            *tuning.pointer_mut(path).unwrap() = figure.into();
        }
        Arc::new(serde_json::from_value(tuning).unwrap())
    };

    let mut centre: Vec<f64> =
        knobs.iter().map(|(path, ..)| stock.pointer(path).and_then(Value::as_f64).unwrap()).collect();
    let mut spread: Vec<f64> = knobs.iter().map(|(_, low, high)| 0.12 * (high - low)).collect();
    let mut rng = sim::Rng::seed_from_u64(1);
    for generation in 0..generations.parse().expect("a number of generations") {
        let seed = rng.random_range(0..900_000);
        let mut tried: Vec<(f32, Vec<f64>)> = (0..POPULATION)
            .map(|_| {
                let mut bell = || (0..3).map(|_| rng.random_range(-1.0..1.0)).sum::<f64>();
                let figures: Vec<f64> =
                    (0..knobs.len()).map(|k| (centre[k] + spread[k] * bell()).clamp(knobs[k].1, knobs[k].2)).collect();
                ((search.score)(&Entrant { tuning: tuning_with(&figures), ..Entrant::stock(false) }, seed), figures)
            })
            .collect();
        tried.sort_by(|a, b| b.0.total_cmp(&a.0));
        for k in 0..knobs.len() {
            let elite = tried[..ELITE].iter().map(|(_, figures)| figures[k]);
            let deviation =
                (elite.clone().map(|figure| (figure - centre[k]).powi(2)).sum::<f64>() / ELITE as f64).sqrt();
            spread[k] += 0.25 * (deviation - spread[k]);
            centre[k] += 0.8 * (elite.sum::<f64>() / ELITE as f64 - centre[k]);
        }
        eprintln!("generation {generation}: best {:.3}, median {:.3}", tried[0].0, tried[POPULATION / 2].0);
    }
    knobs.iter().zip(centre).for_each(|((path, ..), figure)| println!("{path} = {figure:.3}"));
}
