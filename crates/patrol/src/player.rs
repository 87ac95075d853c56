//! The player, and the pebble.

use glamx::Vec2;
use serde::Serialize;
use sim::{TICK_SECONDS, Timer};

use crate::{
    Event, Game, Noise, Source, Tuning, heading,
    yard::{Yard, size},
};

/// A throw that would land in something falls short by steps of this many metres.
const FALLING_SHORT: f32 = 0.1;
/// So that rounding never makes a sneak heard, in metres a second.
const QUIET_MARGIN: f32 = 0.05;

#[derive(Clone, Debug, Default, Serialize)]
pub struct Player {
    pub at: Vec2,
    pub heading: f32,
    pub velocity: Vec2,
    /// As last commanded.
    pub way: Vec2,
    pub sneaking: bool,
    /// In a bush, and not followed into it by a chaser's eyes.
    pub hidden: bool,
    pub pebble: Option<Pebble>,
    /// Until the next pebble is in hand.
    pub reload: Timer,
    footstep: Timer,
}

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Pebble {
    pub from: Vec2,
    pub to: Vec2,
    pub flight: Timer,
}

impl Player {
    pub(crate) fn new(at: Vec2) -> Self {
        Self { at, ..Self::default() }
    }

    /// Where a pebble aimed here comes down. It flies over obstacles, and lands where a guard can go.
    pub fn landing(&self, aim: Vec2, yard: &Yard) -> Vec2 {
        let offset = (aim - self.at).clamp_length_max(Tuning::stock().stealth.throw_metres);
        let mut spot = yard.layout.bounds().grown(-size::WALL - size::BODY).nearest(self.at + offset);
        while spot != self.at && !yard.walls.fits(spot) {
            spot = spot.move_towards(self.at, FALLING_SHORT);
        }
        spot
    }

    pub(crate) fn throw(&mut self, aim: Vec2, game: Game, yard: &Yard) -> Event {
        if game != Game::Heist || self.reload.is_running() {
            return Event::Refused;
        }
        let stealth = &Tuning::stock().stealth;
        let flight = Timer::seconds(stealth.flight_seconds);
        self.pebble = Some(Pebble { from: self.at, to: self.landing(aim, yard), flight });
        self.reload = Timer::seconds(stealth.reload_seconds);
        Event::Threw
    }

    pub(crate) fn walk(&mut self, game: Game, yard: &Yard) {
        let tuning = Tuning::of(game);
        let speed = if self.sneaking { tuning.sneak_speed } else { tuning.run_speed };
        let from = self.at;
        if self.way != Vec2::ZERO {
            self.heading = heading::of(self.way);
            self.at = yard.walls.slide(from, self.way.clamp_length_max(1.0) * speed * TICK_SECONDS);
        }
        self.velocity = (self.at - from) / TICK_SECONDS;
    }

    /// Footsteps at anything above a sneak, and the pebble as it lands.
    pub(crate) fn make_noise(&mut self, events: &mut Vec<Event>) {
        let stealth = &Tuning::stock().stealth;
        self.footstep.tick();
        self.reload.tick();
        if self.velocity.length() > Tuning::of(Game::Heist).sneak_speed + QUIET_MARGIN && !self.footstep.is_running() {
            self.footstep = Timer::seconds(stealth.footstep_seconds);
            events.push(Event::Noise(Noise { source: Source::Footstep, at: self.at, radius: stealth.footstep_metres }));
        }
        self.pebble.iter_mut().for_each(|pebble| pebble.flight.tick());
        if let Some(pebble) = self.pebble.take_if(|pebble| !pebble.flight.is_running()) {
            events.push(Event::Noise(Noise { source: Source::Pebble, at: pebble.to, radius: stealth.pebble_metres }));
        }
    }
}
