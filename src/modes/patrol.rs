use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use clap::value_parser;
use patrol::{Heist, Patrol, State, bot};
use sim::{Input, Session};

use super::Playable;
use crate::{args::Setup, commands::bench::report};

pub type Rules = Patrol;

const ENDLESS: &str = "endless";
const MOST_GUARDS: i64 = 100_000;
/// Half a minute: time for rounds, bumps and several chases.
const TIMED_TICKS: u32 = 1800;

#[derive(clap::Args, Clone)]
pub struct PatrolOptions {
    /// Play a heist, not Classic: gatehouse, garden, stores, cloister, treasury, or endless for one from --seed
    #[arg(long, value_name = "NAME", help_heading = "Patrol")]
    heist: Option<String>,
}

#[derive(clap::Subcommand)]
pub enum PatrolBench {
    /// Time a tick of Patrol's Classic, with a bot that keeps guards chasing it
    Guards {
        /// The yard grows to keep two in each zone
        #[arg(long, default_value_t = 1000, value_name = "N", value_parser = value_parser!(u32).range(1..=MOST_GUARDS))]
        count: u32,
    },
}

impl Playable for Patrol {
    fn setup(arguments: &Setup) -> Result<patrol::Setup> {
        ensure!(arguments.level.is_none(), "Patrol takes no --level; choose a yard with --heist or --seed");
        match &arguments.patrol.heist {
            None => Ok(patrol::Setup::Classic(arguments.seed)),
            Some(name) if name.eq_ignore_ascii_case(ENDLESS) => Ok(patrol::Setup::Endless(arguments.seed.unwrap_or(1))),
            Some(name) => name.parse().map(patrol::Setup::Heist).map_err(|_| {
                let names: Vec<String> = Heist::ALL.iter().map(Heist::to_string).collect();
                anyhow::anyhow!("there is no heist `{name}`; the heists are {}, {ENDLESS}", names.join(", "))
            }),
        }
    }

    #[cfg(feature = "window")]
    fn busiest() -> (patrol::Setup, sim::Script<Self::Command>, u64) {
        /// By now the bot is being chased through the middle of the yard.
        const CHASE_UNDER_WAY: u64 = 600;
        let mut session = Session::<Self>::new(patrol::Setup::Classic(None));
        for _ in 0..4 * TIMED_TICKS {
            session.step(bot::tease(session.state()).map(Input::Command).as_slice());
        }
        (*session.setup(), session.replay().script, CHASE_UNDER_WAY)
    }
}

pub fn bench(&PatrolBench::Guards { count }: &PatrolBench, json: bool) -> Result<()> {
    let mut session = Session::<Patrol>::new(patrol::Setup::Crowd(count as usize));
    let (mut spent, mut chase_ticks, mut bumps) = (Duration::ZERO, 0, 0);
    for _ in 0..TIMED_TICKS {
        let input = bot::tease(session.state()).map(Input::Command);
        let started = Instant::now();
        session.step(input.as_slice());
        spent += started.elapsed();
        chase_ticks += u32::from(session.state().guards.iter().any(|guard| guard.state() == State::Chase));
        bumps += session.events().iter().filter(|event| matches!(event, patrol::Event::Bumped(_))).count();
    }
    let figures = [
        ("tick_us", spent.as_secs_f64() * 1e6 / f64::from(TIMED_TICKS)),
        ("guards", session.state().guards.len() as f64),
        ("ticks", TIMED_TICKS.into()),
        ("chase_ticks", chase_ticks.into()),
        ("bumps", bumps as f64),
    ];
    report(&figures, json)
}
