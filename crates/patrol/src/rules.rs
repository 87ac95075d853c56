//! Patrol as a [`Mode`].

use std::sync::Arc;

use glamx::Vec2;
use serde::Serialize;
use sim::{Mode, Outcome, StateHash};

use crate::{
    Command, Event, Game, Guard, Heist, Player, Setup, State, Tally, Tuning, Vigilance,
    guard::{Scene, crowd::Crowd},
    report::Report,
    yard::{Layout, Yard, size},
};

/// Goes up with every change to the code that makes the same commands play differently. Changes
/// to the tuning and to the heists' files are noticed without it.
const CODE_VERSION: u32 = 1;

#[derive(Clone, Serialize)]
pub struct Patrol {
    pub game: Game,
    #[serde(skip)]
    pub yard: Arc<Yard>,
    pub player: Player,
    /// In the order of the layout's posts.
    pub guards: Vec<Guard>,
    /// Those not yet stolen.
    pub gears: Vec<Vec2>,
    /// Where a guard last saw the player, while any is still looking.
    pub last_seen: Option<Vec2>,
    pub tally: Tally,
    /// Since this attempt began.
    pub ticks: u32,
    outcome: Outcome,
    #[serde(skip)]
    crowd: Crowd,
}

impl Patrol {
    pub fn new(game: Game, layout: Layout) -> Self {
        Self::in_yard(game, Arc::new(Yard::new(layout)))
    }

    fn in_yard(game: Game, yard: Arc<Yard>) -> Self {
        Self {
            game,
            player: Player::new(yard.layout.start),
            guards: yard.layout.guards.iter().map(Guard::new).collect(),
            gears: yard.layout.gears.clone(),
            last_seen: None,
            tally: Tally::default(),
            ticks: 0,
            outcome: Outcome::Playing,
            crowd: Crowd::default(),
            yard,
        }
    }

    pub fn vigilance(&self) -> Vigilance {
        Tuning::of(self.game).vigilance(self.tally.score)
    }

    pub fn is_gate_open(&self) -> bool {
        self.game == Game::Heist && self.gears.is_empty()
    }

    /// A guard's polygon as now anchored.
    pub fn route(&self, guard: usize) -> Vec<Vec2> {
        self.guards[guard].round.route(&self.yard.layout.guards[guard]).collect()
    }

    fn apply(&mut self, command: Command, events: &mut Vec<Event>) {
        match command {
            Command::Retry => {
                *self = Self::in_yard(self.game, self.yard.clone());
                events.push(Event::Restarted);
            }
            _ if self.outcome != Outcome::Playing => {}
            Command::Move(way) => self.player.way = way,
            Command::Sneak(on) => self.player.sneaking = on,
            Command::Throw(aim) => events.push(self.player.throw(aim, self.game, &self.yard)),
        }
    }

    fn advance(&mut self) -> Vec<Event> {
        let mut events = Vec::new();
        self.player.walk(self.game, &self.yard);
        if self.game == Game::Heist {
            self.hide(&mut events);
            self.player.make_noise(&mut events);
        }
        self.move_guards(&mut events);
        if let Some(&caught) = events.iter().find(|event| matches!(event, Event::Caught(_))) {
            // Nothing else counts: no point in the same instant, and no second catch.
            self.outcome = Outcome::Lost;
            return vec![caught];
        }
        if self.game == Game::Heist {
            self.spread_noise(&mut events);
            self.mark_last_seen();
            self.steal(&mut events);
        }
        events
    }

    fn move_guards(&mut self, events: &mut Vec<Event>) {
        let scene = Scene { game: self.game, yard: &self.yard, player: &self.player, vigilance: self.vigilance() };
        self.crowd.introduce(&mut self.guards, self.yard.layout.size, self.ticks);
        for (me, (guard, post)) in self.guards.iter_mut().zip(&self.yard.layout.guards).enumerate() {
            guard.step(me, post, &scene, events);
        }
    }

    fn hide(&mut self, events: &mut Vec<Event>) {
        let followed = self.guards.iter().any(|guard| guard.sees_player && guard.state() == State::Chase);
        let hidden = self.yard.hides(self.player.at) && !followed;
        if hidden && !self.player.hidden {
            events.push(Event::Hid);
        }
        self.player.hidden = hidden;
    }

    fn spread_noise(&mut self, events: &mut Vec<Event>) {
        let scene = Scene { game: self.game, yard: &self.yard, player: &self.player, vigilance: self.vigilance() };
        for index in 0..events.len() {
            if let Event::Noise(noise) = events[index] {
                self.guards.iter_mut().enumerate().for_each(|(me, guard)| guard.hear(me, noise, &scene, events));
            }
        }
    }

    fn mark_last_seen(&mut self) {
        if self.guards.iter().any(|guard| guard.sees_player) {
            self.last_seen = Some(self.player.at);
        } else if self.guards.iter().all(|guard| guard.interest().is_none()) {
            self.last_seen = None;
        }
    }

    fn steal(&mut self, events: &mut Vec<Event>) {
        let at = self.player.at;
        if let Some(index) = self.gears.iter().position(|gear| gear.distance(at) < size::GEAR) {
            events.push(Event::GearTaken(self.gears.remove(index)));
            events.extend(self.is_gate_open().then_some(Event::GateOpened));
        }
        if self.is_gate_open() && at.distance(self.yard.layout.exit()) < size::EXIT {
            self.outcome = Outcome::Won;
            events.push(Event::Won);
        }
    }
}

impl Mode for Patrol {
    const NAME: &'static str = "patrol";

    type Setup = Setup;
    type Command = Command;
    type Event = Event;

    fn rules_version() -> String {
        let heists: Vec<Vec<&str>> = Heist::ALL.iter().map(|heist| heist.source().lines().collect()).collect();
        format!("{CODE_VERSION}-{}", StateHash::of(&(Tuning::stock(), heists)))
    }

    fn start(setup: &Setup) -> Self {
        Self::new(setup.game(), setup.layout())
    }

    fn step(&mut self, commands: &[Command], events: &mut Vec<Event>) {
        commands.iter().for_each(|&command| self.apply(command, events));
        if self.outcome == Outcome::Playing {
            let happened = self.advance();
            happened.iter().for_each(|event| self.tally.hear(event));
            events.extend(happened);
            self.ticks += 1;
        }
    }

    fn outcome(&self) -> Outcome {
        self.outcome
    }

    fn fingerprint(&self) -> impl Serialize {
        self
    }

    fn report(&self) -> impl Serialize {
        Report::of(self)
    }
}
