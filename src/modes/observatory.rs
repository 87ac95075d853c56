use std::time::SystemTime;

use anyhow::{Context, Result, anyhow};
pub use observatory::{Orrery, Parabola};
use observatory::{
    orrery::{Body, Moment, Sky, Toy},
    parabola::{Challenge, Comparison, Method, Summary, Throw},
};
use serde_json::{Value, json};

use super::Playable;
use crate::{args::Setup, commands::print};

#[derive(clap::Args, Clone)]
pub struct ObservatoryOptions {
    /// The orrery's first date, from 1900 to 2050, or `today` [default: 2000-01-01]
    #[arg(long, value_name = "YYYY-MM-DD", help_heading = "Observatory")]
    date: Option<String>,
}

#[derive(clap::Subcommand)]
pub enum ObservatoryCommand {
    /// Print where the planets and the Moon are: in au from the Sun, along the J2000 ecliptic's axes
    Sky {
        /// A Gregorian date from 1900 to 2050, or `today`; at 0h TT unless a time follows, as in 2020-12-21T18:20
        #[arg(long, value_name = "YYYY-MM-DD")]
        date: String,
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// Throw a ball by each method, and print its apex, time, range and error
    #[command(allow_negative_numbers = true)]
    Throw {
        #[command(flatten)]
        throw: ThrowOptions,
        /// Print JSON
        #[arg(long)]
        json: bool,
        /// Print every frame as CSV
        #[arg(long, conflicts_with = "json")]
        csv: bool,
    },
}

#[derive(clap::Args, Clone, Copy)]
pub struct ThrowOptions {
    /// Metres a second, sideways
    #[arg(long, default_value_t = Throw::DEFAULT.vx)]
    vx: f64,
    /// Metres a second, upward
    #[arg(long, default_value_t = Throw::DEFAULT.vy)]
    vy: f64,
    /// Metres a second squared
    #[arg(long, default_value_t = Throw::DEFAULT.gravity)]
    gravity: f64,
    /// Seconds from one frame to the next
    #[arg(long, default_value_t = Throw::DEFAULT.step)]
    step: f64,
    /// Metres above the ground at the start
    #[arg(long, default_value_t = Throw::DEFAULT.height)]
    height: f64,
    /// The drag coefficient: 0 is no air, and 0.47 a smooth ball
    #[arg(long, default_value_t = Throw::DEFAULT.drag)]
    drag: f64,
    /// Kilograms
    #[arg(long, default_value_t = Throw::DEFAULT.mass)]
    mass: f64,
    /// The ball's diameter in metres
    #[arg(long, default_value_t = Throw::DEFAULT.size)]
    size: f64,
}

pub fn obey(command: &ObservatoryCommand) -> Result<()> {
    match *command {
        ObservatoryCommand::Sky { ref date, json } => print_sky(moment(date)?, json),
        ObservatoryCommand::Throw { throw, json, csv } => {
            let ThrowOptions { vx, vy, gravity, step, height, drag, mass, size } = throw;
            let comparison = Comparison::of(&Throw { vx, vy, height, gravity, mass, size, drag, step })?;
            if csv { print(comparison.csv().trim_end()) } else { print_throw(&comparison, json) }
        }
    }
}

fn moment(date: &str) -> Result<Moment> {
    if date.eq_ignore_ascii_case("today") {
        return Ok(Moment::from_unix_seconds(SystemTime::UNIX_EPOCH.elapsed()?.as_secs().try_into()?));
    }
    date.parse().with_context(|| format!("cannot use the date `{}`", date.escape_debug()))
}

fn print_sky(moment: Moment, json: bool) -> Result<()> {
    let sky = Sky::on(moment.day(), &Toy::default());
    let mut places = Body::ORBITING.iter().map(|&body| (body.to_string(), sky.place(body).to_array()));
    if json {
        return print(Value::from_iter(places));
    }
    print(format_args!("{:<8}{:>15}{:>15}{:>15}", "", "x (au)", "y (au)", "z (au)"))?;
    places.try_for_each(|(name, [x, y, z])| print(format_args!("{name:<8}{x:>15.9}{y:>15.9}{z:>15.9}")))
}

fn print_throw(comparison: &Comparison, json: bool) -> Result<()> {
    let summaries = Method::ALL.map(|method| (method.to_string(), comparison.flight(method).summary));
    if json {
        return print(Value::from_iter(summaries.map(|(name, summary)| (name, json!(summary)))));
    }
    print(format_args!("{:<14}{:>11}{:>11}{:>11}{:>11}", "", "apex (m)", "time (s)", "range (m)", "error (m)"))?;
    summaries.into_iter().try_for_each(|(name, summary)| match summary {
        Some(Summary { apex, time, range, error }) => {
            print(format_args!("{name:<14}{apex:>11.3}{time:>11.3}{range:>11.3}{error:>11.1e}"))
        }
        None => print(format_args!("{name:<14}   blew up: the step is too long for this much drag")),
    })
}

impl Playable for Orrery {
    fn setup(arguments: &Setup) -> Result<Moment> {
        arguments.observatory.date.as_deref().map_or(Ok(Moment::MILLENNIUM), moment)
    }

    #[cfg(feature = "window")]
    fn busiest() -> (Moment, sim::Script<Self::Command>, u64) {
        (Moment::FIRST, "0 pace century".parse().expect("the script is valid"), 0)
    }
}

impl Playable for Parabola {
    fn setup(arguments: &Setup) -> Result<Option<Challenge>> {
        let challenge = |name: std::borrow::Cow<str>| {
            let names: Vec<&str> = Challenge::ALL.iter().map(Into::into).collect();
            name.parse().map_err(|_| anyhow!("there is no challenge `{name}`; the challenges are {}", names.join(", ")))
        };
        arguments.level.as_ref().map(|level| challenge(level.to_string_lossy())).transpose()
    }

    #[cfg(feature = "window")]
    fn busiest() -> (Option<Challenge>, sim::Script<Self::Command>, u64) {
        /// Every kept trail is there by this tick, and the firing goes on.
        const TRAILS_LAID: u64 = 900;
        let shot = |shot: u64| format!("{tick} set angle {}\n{tick} fire\n", 50 + shot % 7 * 4, tick = shot * 130);
        let script = "0 set drag 0.47\n0 set step 0.04\n".to_owned() + &(0..60).map(shot).collect::<String>();
        (None, script.parse().expect("the script is valid"), TRAILS_LAID)
    }
}
