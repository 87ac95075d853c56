//! `bench`: the timings that need no window, and how all timings are printed.

use std::time::Instant;

use anyhow::Result;
use foundry::{
    Foundry,
    level::Object,
    trials::{Course, Entrant},
};
use sim::{Script, Session};

use super::print;

const WALKS: u64 = 10;
const TICKS_IN_A_WALK: u64 = 1000;

pub fn report(figures: &[(&str, f64)], json: bool) -> Result<()> {
    let rounded = figures.iter().map(|&(name, figure)| (name, (figure * 100.0).round() / 100.0));
    if json {
        return print(serde_json::Value::from_iter(rounded));
    }
    rounded.into_iter().try_for_each(|(name, figure)| print(format_args!("{name:<16}{figure}")))
}

pub fn walker(seed: u64, json: bool) -> Result<()> {
    let script: Script<_> = "10 order walk".parse()?;
    let (mut seconds, mut ticks) = (0.0, 0);
    for walk in 0..WALKS {
        let course = Course::rough(0.6, seed.wrapping_add(walk));
        let machine = Object::new("machine", [foundry::Vector::X * course.start]);
        let mut session = Session::<Foundry>::new(Entrant::stock(true).level(&course, machine));
        let started = Instant::now();
        while session.follow(&script, TICKS_IN_A_WALK) {}
        seconds += started.elapsed().as_secs_f64();
        ticks += session.tick();
    }
    report(&[("tick_us", seconds * 1e6 / ticks as f64), ("ticks", ticks as f64)], json)
}
