//! Measures the machine against everything asked of it, at the full counts.
//! `cargo run --example trials [FIRST_SEED]` prints the table and fails if a target is missed.

use std::process::ExitCode;

use foundry::{
    Order, Side,
    trials::{Course, Entrant},
};

/// Tuning only ever draws seeds below this.
const FIRST_UNTUNED_SEED: u64 = 1_000_000;

fn main() -> ExitCode {
    let first = std::env::args().nth(1).map_or(FIRST_UNTUNED_SEED, |seed| seed.parse().expect("a whole number"));
    let count =
        |runs: u64, passes: &dyn Fn(u64) -> bool| (first..first + runs).filter(|&seed| passes(seed)).count() as f32;
    let mut all_met = true;
    let mut row = |name: &str, target: f32, measure: &(dyn Fn(Entrant) -> f32 + Sync)| {
        let [alone, ridden] = std::thread::scope(|scope| {
            [false, true]
                .map(|rider| scope.spawn(move || measure(Entrant::stock(rider))))
                .map(|run| run.join().unwrap())
        });
        // A negative target is an upper limit.
        let met = [alone, ridden].iter().all(|figure| figure.copysign(target) >= target);
        all_met &= met;
        let round = |figure: f32| (figure * 100.0).round() / 100.0;
        println!(
            "| {name} | {} | {} | {} |{}",
            target.abs(),
            round(alone),
            round(ridden),
            if met { "" } else { " MISSED" }
        );
    };
    println!("| Trial | Target | Alone | With the rider |\n|---|---|---|---|");
    row("Flat, slower way, m/s", 3.6, &|entrant| entrant.pace(Side::Left).0.min(entrant.pace(Side::Right).0));
    row("Flat, worst pitch, degrees", -3.0, &|entrant| {
        entrant.pace(Side::Left).1.max(entrant.pace(Side::Right).1).to_degrees()
    });
    row("35 degree climb, of 10", 10.0, &|entrant| {
        count(10, &|seed| entrant.walk(&Course::slope(35.0, seed), None).finished())
    });
    row("35 degree descent, of 10", 10.0, &|entrant| {
        count(10, &|seed| entrant.walk(&Course::slope(-35.0, seed), None).finished())
    });
    row("1.0 m step, of 10", 10.0, &|entrant| {
        count(10, &|seed| entrant.walk(&Course::step(1.0, seed), None).finished())
    });
    for (amplitude, target) in [(0.4, 100.0), (0.6, 97.0), (0.9, 80.0)] {
        row(&format!("Rough {amplitude}, of 100"), target, &|entrant| {
            count(100, &|seed| entrant.walk(&Course::rough(amplitude, seed), None).finished())
        });
    }
    row("4.5 m gap, of 50", 50.0, &|entrant| count(50, &|seed| entrant.leap(4.5, 3.0..8.0, seed).finished()));
    row("Three legs, rough 0.4, of 100", 90.0, &|entrant| {
        count(100, &|seed| {
            let limping = Entrant { lost_legs: vec![seed as usize % 4], ..entrant.clone() };
            limping.walk(&Course::rough(0.4, seed), None).finished()
        })
    });
    for order in [Order::UpLeft, Order::UpRight] {
        row(&format!("Standing within 15 s of `{order}`, of 50"), 48.0, &|entrant| {
            count(50, &|seed| entrant.get_up(order, seed).is_some())
        });
    }
    if all_met { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
