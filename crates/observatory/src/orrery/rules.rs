//! The orrery as a [`Mode`]. It keeps only the date; positions are worked out from that when asked for.

use std::collections::BTreeMap;

use serde::Serialize;
use sim::{Mode, Outcome};

use super::{Body, Clock, Command, Moment, PITCH_DEGREES, Pace, STOPS, Sky, Toy, Vantage, View, ZOOM};

/// Goes up with every change that makes the same commands play differently.
const RULES_VERSION: u32 = 1;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Obeyed(Command),
    /// Time has stopped at 1900 or 2050.
    CalendarEnded,
    /// A stop of the tour has reached its moment.
    StopReached,
    TourFinished,
}

#[derive(Clone, Serialize)]
pub struct Orrery {
    pub clock: Clock,
    pub view: View,
    pub toy: Toy,
    /// Which of [`STOPS`] the tour is at.
    pub stop: Option<usize>,
}

impl Orrery {
    pub fn sky(&self) -> Sky {
        Sky::on(self.clock.now.day(), &self.toy)
    }

    fn obey(&mut self, command: Command, events: &mut Vec<Event>) {
        match command {
            Command::Pause(on) => self.clock.paused = on,
            Command::Reverse(on) => self.clock.reversed = on,
            Command::Pace(pace) => self.clock.pace = pace,
            // Whoever asks for a date wants to look at it.
            Command::Date(moment) => (self.clock.now, self.clock.paused, self.stop) = (moment, true, None),
            Command::Follow(body) => self.view.follow(Some(body), &self.sky()),
            Command::Overview => self.view.follow(None, &self.sky()),
            Command::From(vantage) => self.view.stand(vantage, &self.sky()),
            Command::Orbit(round, up) => {
                self.view.yaw = (self.view.yaw + round) % 360.0;
                self.view.pitch = (self.view.pitch + up).clamp(PITCH_DEGREES.least, PITCH_DEGREES.most);
            }
            Command::Zoom(change) => self.view.zoom = (self.view.zoom + change).clamp(ZOOM.least, ZOOM.most),
            Command::Show(overlay, on) => self.view.show(overlay, on),
            Command::Scale(scale) => self.view.scale = scale,
            Command::Toy(body, knob, value) => {
                self.toy.set(body, knob, value, self.clock.now.day());
                self.stop = None;
            }
            Command::ToyReset => self.toy = Toy::default(),
            Command::Tour(true) => self.visit(0),
            Command::Tour(false) => self.leave_tour(),
            Command::Next => match self.stop {
                None => return,
                Some(stop) if self.clock.now < STOPS[stop].ends() => self.reach(stop, events),
                Some(stop) if stop + 1 < STOPS.len() => self.visit(stop + 1),
                Some(_) => {
                    self.leave_tour();
                    events.push(Event::TourFinished);
                }
            },
        }
        events.push(Event::Obeyed(command));
    }

    fn visit(&mut self, index: usize) {
        let stop = &STOPS[index];
        *self = Self { stop: Some(index), ..Self::start(&stop.begins()) };
        (self.clock.pace, self.view.scale) = (stop.pace, stop.scale);
        if let Some((body, field)) = stop.telescope {
            (self.view.following, self.view.from) = (Some(body), Vantage::Earth);
            self.view.set_field(field);
        }
    }

    fn reach(&mut self, stop: usize, events: &mut Vec<Event>) {
        (self.clock.now, self.clock.paused) = (STOPS[stop].ends(), true);
        events.push(Event::StopReached);
    }

    fn leave_tour(&mut self) {
        if self.stop.is_some() {
            *self = Self::start(&self.clock.now);
        }
    }
}

impl Mode for Orrery {
    const NAME: &'static str = "orrery";

    type Setup = Moment;
    type Command = Command;
    type Event = Event;

    fn rules_version() -> String {
        RULES_VERSION.to_string()
    }

    fn start(&now: &Moment) -> Self {
        let clock = Clock { now, pace: Pace::Week, paused: false, reversed: false };
        Self { clock, view: View::default(), toy: Toy::default(), stop: None }
    }

    fn step(&mut self, commands: &[Command], events: &mut Vec<Event>) {
        commands.iter().for_each(|&command| self.obey(command, events));
        let before = self.clock.now;
        self.clock.now = before.later(self.clock.rate());
        if let Some(stop) = self.stop
            && before < STOPS[stop].ends()
            && STOPS[stop].ends() <= self.clock.now
        {
            self.reach(stop, events);
        } else if !self.clock.paused && self.clock.now == before {
            self.clock.paused = true;
            events.push(Event::CalendarEnded);
        }
    }

    fn outcome(&self) -> Outcome {
        Outcome::Playing
    }

    fn fingerprint(&self) -> impl Serialize {
        (self, self.clock.now.day())
    }

    fn report(&self) -> impl Serialize {
        let (sky, Clock { now, pace, paused, reversed }) = (self.sky(), self.clock);
        Report {
            date: now,
            pace,
            paused,
            reversed,
            view: self.view,
            real: self.toy.is_real(),
            tour: self.stop.map(|stop| STOPS[stop].name),
            bodies: Body::ORBITING.iter().map(|&body| (body.into(), sky.place(body).to_array())).collect(),
        }
    }
}

#[derive(Serialize)]
struct Report {
    date: Moment,
    pace: Pace,
    paused: bool,
    reversed: bool,
    view: View,
    real: bool,
    tour: Option<&'static str>,
    bodies: BTreeMap<&'static str, [f64; 3]>,
}
