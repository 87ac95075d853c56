//! The lab as a [`Mode`].

use std::collections::{BTreeMap, VecDeque};

use serde::Serialize;
use sim::{Mode, Outcome, TICKS_PER_SECOND};

use super::{Aid, Challenge, Command, Dial, Dials, Method, Refusal, Shot, Summary, Verdict};

/// Goes up with every change that makes the same commands play differently.
const RULES_VERSION: u32 = 1;
pub const KEPT_TRAILS: usize = 6;
const SLOW_MOTION: f64 = 0.25;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Obeyed(Command),
    /// This challenge fixes that.
    Locked,
    Refused(Refusal),
    Landed(Method),
    Judged(Verdict),
}

#[derive(Clone, Serialize)]
pub struct Parabola {
    pub challenge: Option<Challenge>,
    pub dials: Dials,
    /// Whose ball is followed.
    pub method: Method,
    pub shot: Option<Shot>,
    /// Earlier shots, the oldest first.
    pub trails: VecDeque<Shot>,
    pub shots_fired: u32,
    aids: [bool; 5],
    won: bool,
}

impl Parabola {
    pub fn shows(&self, aid: Aid) -> bool {
        self.aids[aid as usize]
    }

    pub fn is_free(&self, dial: Dial) -> bool {
        self.challenge.is_none_or(|challenge| challenge.course().free.contains(&dial))
    }

    /// The present shot's, once its flight is over.
    pub fn verdict(&self) -> Option<Verdict> {
        self.shot.as_ref().filter(|shot| shot.is_over())?.judged.map(|(verdict, _)| verdict)
    }

    fn obey(&mut self, command: Command, events: &mut Vec<Event>) -> Result<(), Event> {
        match command {
            Command::Set(dial, value) => self.set(dial, value)?,
            Command::World(body) => self.set(Dial::Gravity, body.facts().gravity)?,
            Command::Fire => self.fire().map_err(Event::Refused)?,
            Command::Method(_) if self.challenge.is_some() => return Err(Event::Locked),
            Command::Method(method) => self.method = method,
            Command::Show(aid, on) => {
                self.aids[aid as usize] = on;
                if let (Aid::Frames, true, Some(shot)) = (aid, on, &mut self.shot) {
                    shot.clock = if shot.is_over() { 0.0 } else { shot.frames_on(0) };
                }
            }
            Command::Frame(by) => {
                self.aids[Aid::Frames as usize] = true;
                self.run_clock(|shot| shot.frames_on(by), events);
            }
            Command::Clear => self.trails.clear(),
        }
        Ok(())
    }

    fn set(&mut self, dial: Dial, value: f64) -> Result<(), Event> {
        if !self.is_free(dial) {
            return Err(Event::Locked);
        }
        self.dials[dial] = dial.check(value).map_err(Event::Refused)?;
        // The step changes how a throw is worked out and not the throw, so it shows at once.
        if let (Dial::Step, None, Some(shot)) = (dial, self.challenge, &mut self.shot) {
            let again = Shot::new(super::Throw { step: value, ..shot.throw }, None).map_err(Event::Refused)?;
            let clock = if shot.is_over() { again.seconds() } else { shot.clock.min(again.seconds()) };
            *shot = Shot { clock, ..again };
        }
        Ok(())
    }

    fn fire(&mut self) -> Result<(), Refusal> {
        let shot = Shot::new(self.dials.throw(), self.challenge.map(Challenge::course))?;
        self.trails.extend(self.shot.replace(shot));
        if self.trails.len() > KEPT_TRAILS {
            self.trails.pop_front();
        }
        self.shots_fired += 1;
        Ok(())
    }

    fn run_clock(&mut self, to: impl Fn(&Shot) -> f64, events: &mut Vec<Event>) {
        let Some(shot) = &mut self.shot else { return };
        let before = shot.clock;
        shot.clock = to(shot).clamp(0.0, shot.seconds());
        let passed = |time| before < time && time <= shot.clock;
        events.extend(Method::ALL.into_iter().filter(|&method| passed(shot.lands_at(method))).map(Event::Landed));
        if let Some((verdict, _)) = shot.judged.filter(|&(_, ends)| passed(ends)) {
            self.won |= verdict == Verdict::Hit;
            events.push(Event::Judged(verdict));
        }
    }
}

impl Mode for Parabola {
    const NAME: &'static str = "parabola";

    /// With none, the free lab.
    type Setup = Option<Challenge>;
    type Command = Command;
    type Event = Event;

    fn rules_version() -> String {
        RULES_VERSION.to_string()
    }

    fn start(&challenge: &Option<Challenge>) -> Self {
        let course = challenge.map(Challenge::course);
        let dials = course.as_ref().map_or_else(Dials::default, |course| course.dials());
        let method = course.map_or(Method::Exact, |course| course.method);
        let compares = challenge.is_none() || method != Method::Exact;
        Self {
            challenge,
            dials,
            method,
            // The free lab opens with the default throw in the air.
            shot: challenge.is_none().then(|| Shot::new(dials.throw(), None).expect("the default throw lands")),
            trails: VecDeque::new(),
            shots_fired: 0,
            aids: [true, true, compares, false, false],
            won: false,
        }
    }

    fn step(&mut self, commands: &[Command], events: &mut Vec<Event>) {
        if self.won {
            return;
        }
        for &command in commands {
            let answer = self.obey(command, events).err();
            events.push(answer.unwrap_or(Event::Obeyed(command)));
        }
        if !self.shows(Aid::Frames) {
            let seconds = if self.shows(Aid::Slow) { SLOW_MOTION } else { 1.0 } / TICKS_PER_SECOND as f64;
            self.run_clock(|shot| shot.clock + seconds, events);
        }
    }

    fn outcome(&self) -> Outcome {
        if self.won { Outcome::Won } else { Outcome::Playing }
    }

    fn fingerprint(&self) -> impl Serialize {
        self
    }

    fn report(&self) -> impl Serialize {
        let shot = self.shot.as_ref().map(|shot| {
            let ball = shot.ball(self.method, shot.clock);
            ShotReport {
                time: shot.clock,
                frame: shot.frame(),
                x: ball.at.x,
                y: ball.at.y,
                vx: ball.velocity.x,
                vy: ball.velocity.y,
                landed: shot.is_over(),
                methods: Method::ALL.map(|method| (method.into(), shot.comparison.flight(method).summary)).into(),
            }
        });
        Report {
            challenge: self.challenge,
            dials: Dial::ALL.map(|dial| (dial.into(), self.dials[dial])).into(),
            method: self.method,
            shots: self.shots_fired,
            trails: self.trails.len(),
            verdict: self.verdict(),
            shot,
        }
    }
}

#[derive(Serialize)]
struct Report {
    challenge: Option<Challenge>,
    dials: BTreeMap<&'static str, f64>,
    method: Method,
    shots: u32,
    trails: usize,
    verdict: Option<Verdict>,
    shot: Option<ShotReport>,
}

#[derive(Serialize)]
struct ShotReport {
    time: f64,
    frame: usize,
    x: f64,
    y: f64,
    vx: f64,
    vy: f64,
    landed: bool,
    methods: BTreeMap<&'static str, Option<Summary>>,
}
