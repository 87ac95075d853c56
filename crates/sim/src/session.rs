use serde::Serialize;

use crate::{Input, Mode, Outcome, Replay, Script, StateHash, history::History};

/// How often a recording notes the state's hash.
const TICKS_PER_CHECK: u64 = 120;

/// One run of a mode, which records itself as it goes.
pub struct Session<M: Mode> {
    setup: M::Setup,
    state: M,
    tick: u64,
    events: Vec<M::Event>,
    history: History<M>,
    rewinding: bool,
    /// Commands given during a rewind wait here for its end.
    commands: Vec<M::Command>,
    recorded: Script<M::Command>,
    checks: Vec<(u64, StateHash)>,
}

#[derive(Serialize)]
struct Report<R> {
    tick: u64,
    outcome: Outcome,
    hash: StateHash,
    #[serde(flatten)]
    mode: R,
}

impl<M: Mode> Session<M> {
    pub fn new(setup: M::Setup) -> Self {
        Self {
            state: M::start(&setup),
            setup,
            tick: 0,
            events: Vec::new(),
            history: History::new(),
            rewinding: false,
            commands: Vec::new(),
            recorded: Script::default(),
            checks: Vec::new(),
        }
    }

    /// Plays one tick. While rewind is held, that takes the world one tick back.
    pub fn step(&mut self, inputs: &[Input<M::Command>]) {
        self.events.clear();
        for input in inputs {
            self.recorded.push(self.tick, input.clone());
            match input {
                Input::Command(command) => self.commands.push(command.clone()),
                Input::Rewind(held) => self.rewinding = *held,
            }
        }
        if self.rewinding {
            if let Some(earlier) = self.history.pop() {
                self.state = earlier;
            }
        } else if !(self.state.is_at_rest() && self.commands.is_empty()) {
            self.history.push(&self.state, &self.commands);
            self.state.step(&self.commands, &mut self.events);
            self.commands.clear();
        }
        self.tick += 1;
        if self.tick.is_multiple_of(TICKS_PER_CHECK) {
            self.checks.push((self.tick, self.hash()));
        }
    }

    /// Plays the script's next tick, unless tick `end` or an outcome with no input left has come.
    pub fn follow(&mut self, script: &Script<M::Command>, end: u64) -> bool {
        let input_left = self.rewinding || script.last_tick() >= Some(self.tick);
        let goes_on = self.tick < end && (input_left || self.state.outcome() == Outcome::Playing);
        if goes_on {
            self.step(script.at(self.tick));
        }
        goes_on
    }

    pub fn state(&self) -> &M {
        &self.state
    }

    pub fn setup(&self) -> &M::Setup {
        &self.setup
    }

    /// Ticks played so far; rewinding adds to them too.
    pub fn tick(&self) -> u64 {
        self.tick
    }

    /// What happened in the last tick.
    pub fn events(&self) -> &[M::Event] {
        &self.events
    }

    pub fn is_rewinding(&self) -> bool {
        self.rewinding
    }

    /// The share of the full rewind that is left, from 0 to 1.
    pub fn rewind_left(&self) -> f32 {
        self.history.reach() as f32 / M::REWIND_TICKS.max(1) as f32
    }

    pub fn hash(&self) -> StateHash {
        StateHash::of(&self.state.fingerprint())
    }

    /// The state as one line of JSON.
    pub fn report(&self) -> String {
        let report =
            Report { tick: self.tick, outcome: self.state.outcome(), hash: self.hash(), mode: self.state.report() };
        serde_json::to_string(&report).expect("state is plain data")
    }

    /// The run so far.
    pub fn replay(&self) -> Replay<M> {
        let mut checks = self.checks.clone();
        checks.push((self.tick, self.hash()));
        checks.dedup();
        Replay { setup: self.setup.clone(), script: self.recorded.clone(), ticks: self.tick, checks }
    }
}
