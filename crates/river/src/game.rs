//! A game in progress: commands become moves, and the figures and the boat carry them out.

use std::{f32::consts::PI, sync::Arc};

use serde::{Deserialize, Serialize};
use sim::{Mode, Outcome, TICK_SECONDS, TICKS_PER_SECOND};

use crate::{
    Bank, Board, Chart, Command, Event, Journal, Kind, Layout, Loss, Party, Position, Puzzle, Refusal, Stance, Switch,
    View, Who, journal::Deed, report::Report, walk::Figure,
};

const CROSSING_TICKS: u32 = 114;
/// Undo leaves at least this long on the clock, so that it is a way out of running out of time.
const GRACE_TICKS: u32 = 10 * TICKS_PER_SECOND as u32;
/// Auto-solve's pause between moves, which lets a learner follow.
const AUTO_SOLVE_TICKS: u32 = 18;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Setup {
    #[serde(rename = "puzzle")]
    pub chart: Chart,
    pub timed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
enum Boat {
    Moored,
    /// Told to go, and waiting for walkers.
    Waiting,
    Crossing {
        ticks: u32,
    },
}

#[derive(Clone)]
pub struct River {
    chart: Arc<Chart>,
    journal: Journal,
    /// What the journal's played moves lead to.
    board: Board,
    figures: Vec<Figure>,
    boat: Boat,
    timed: bool,
    hinting: bool,
    graph_shown: bool,
    /// Ticks until auto-solve's next move, while it is on.
    auto_solve: Option<u32>,
    /// Why the last command did nothing, if so.
    refusal: Option<Refusal>,
}

impl River {
    pub fn chart(&self) -> &Chart {
        &self.chart
    }

    pub fn puzzle(&self) -> Puzzle {
        self.chart.puzzle()
    }

    pub fn layout(&self) -> Layout {
        Layout(self.puzzle())
    }

    /// During a crossing it shows how things will stand on arrival.
    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn journal(&self) -> &Journal {
        &self.journal
    }

    /// How much of a crossing is done, while one is under way.
    pub fn voyage(&self) -> Option<f32> {
        let Boat::Crossing { ticks } = self.boat else { return None };
        Some(ticks as f32 / CROSSING_TICKS as f32)
    }

    pub fn is_waiting_to_go(&self) -> bool {
        self.boat == Boat::Waiting
    }

    /// The positions reached so far, from the start.
    pub fn trail(&self) -> &[Position] {
        let trail = self.board.trail();
        &trail[..trail.len() - usize::from(self.voyage().is_some())]
    }

    /// Those that are finished.
    pub fn crossings(&self) -> u32 {
        self.trail().len() as u32 - 1
    }

    /// Where the boat is moored, or last was.
    pub fn mooring(&self) -> Bank {
        self.trail()[self.trail().len() - 1].boat
    }

    pub fn boat_x(&self) -> f32 {
        Layout::boat_x(self.board.position().boat, self.voyage().unwrap_or(1.0))
    }

    /// How far round the camera has swung, in radians.
    pub fn swing(&self) -> f32 {
        (self.crossings() % 2) as f32 * PI + self.voyage().map_or(0.0, View::swing)
    }

    pub fn stances(&self) -> impl Iterator<Item = Stance> {
        let stance = |(index, &figure)| self.layout().stance(index, figure, self.mooring(), self.boat_x());
        self.figures.iter().enumerate().map(stance)
    }

    /// None with the time limit off.
    pub fn seconds_left(&self) -> Option<f32> {
        self.timed.then(|| self.limit_ticks().saturating_sub(self.journal.clock) as f32 * TICK_SECONDS)
    }

    pub fn refusal(&self) -> Option<Refusal> {
        self.refusal
    }

    pub fn is_graph_shown(&self) -> bool {
        self.graph_shown
    }

    pub fn is_auto_solving(&self) -> bool {
        self.auto_solve.is_some()
    }

    pub fn loss(&self) -> Option<Loss> {
        let overrun = self.puzzle().overrun(self.board.position()).filter(|_| self.voyage().is_none());
        overrun.map(Loss::Outnumbered).or((self.seconds_left() == Some(0.0)).then_some(Loss::OutOfTime))
    }

    /// What a win has earned. Auto-solve earns none.
    pub fn stars(&self) -> u8 {
        let earned = self.outcome() == Outcome::Won && !self.board.is_auto_solved();
        if earned { self.chart.stars(self.crossings()) } else { 0 }
    }

    /// The load that the hint on show calls for.
    pub fn hint(&self) -> Option<Party> {
        self.best_load().filter(|_| self.hinting && self.may_move().is_ok())
    }

    /// The next thing to do in order to cross with this load.
    pub fn step_toward(&self, load: Party) -> Command {
        let aboard = self.board.aboard();
        let (spare, missing) =
            (|&kind: &Kind| aboard.of(kind) > load.of(kind), |&kind: &Kind| aboard.of(kind) < load.of(kind));
        let figure = |found: Result<usize, Refusal>| found.ok().map(Who::Figure);
        let land = Kind::BOTH.into_iter().find(spare).and_then(|kind| figure(self.board.to_land(Who::Any(kind))));
        let board = Kind::BOTH.into_iter().find(missing).and_then(|kind| figure(self.board.to_board(Who::Any(kind))));
        land.map(Command::Land).or(board.map(Command::Board)).unwrap_or(Command::Go)
    }

    /// How near a bank's devils are to winning if the boat crosses as it is loaded: 0 for not at
    /// all, a half when the numbers are level, and 1 when they would win.
    pub fn danger(&self, bank: Bank) -> f32 {
        let (position, aboard) = (self.board.position(), self.board.aboard());
        let coming = if self.may_move().is_ok() { position.after(aboard) } else { position };
        match self.puzzle().on(bank, coming) {
            party if party.is_outnumbered() => 1.0,
            party if party.priests > 0 && party.priests == party.devils => 0.5,
            _ => 0.0,
        }
    }

    /// Of the best loads, the one most like what is aboard already.
    fn best_load(&self) -> Option<Party> {
        let aboard = self.board.aboard();
        let changes = |load: &Party| load.priests.abs_diff(aboard.priests) + load.devils.abs_diff(aboard.devils);
        self.chart.best_loads(self.board.position()).min_by_key(changes)
    }

    fn limit_ticks(&self) -> u32 {
        self.chart.time_limit_seconds() * TICKS_PER_SECOND as u32
    }

    fn is_settled(&self) -> bool {
        self.figures.iter().zip(self.board.places()).all(|(figure, &place)| *figure == Figure::standing(place))
    }

    fn may_plan(&self) -> Result<(), Refusal> {
        if self.loss().is_some() { Err(Refusal::AlreadyLost) } else { self.board.still_open() }
    }

    fn may_move(&self) -> Result<(), Refusal> {
        if self.voyage().is_some() && self.loss().is_none() { Err(Refusal::Midstream) } else { self.may_plan() }
    }

    fn play(&mut self, deed: Deed) -> Result<(), Refusal> {
        self.board.apply(deed)?;
        self.journal.record(deed);
        Ok(())
    }

    fn obey(&mut self, command: &Command, events: &mut Vec<Event>) -> Result<(), Refusal> {
        match *command {
            Command::Board(who) => {
                let figure = self.may_move().and_then(|()| self.board.to_board(who))?;
                self.play(Deed::Board(figure))?;
                events.push(Event::Called(figure));
            }
            Command::Land(who) => {
                let figure = self.may_move().and_then(|()| self.board.to_land(who))?;
                self.play(Deed::Land(figure))?;
                events.push(Event::Called(figure));
                if self.board.aboard().size() == 0 {
                    self.boat = Boat::Moored;
                }
            }
            Command::Go => {
                self.may_move()?;
                self.board.clone().apply(Deed::Cross)?;
                self.boat = Boat::Waiting;
            }
            Command::Undo if self.boat == Boat::Waiting => self.boat = Boat::Moored,
            Command::Undo => {
                self.journal.undo().ok_or(Refusal::NothingToUndo)?;
                self.jump(events);
            }
            Command::Redo => {
                self.journal.redo().ok_or(Refusal::NothingToRedo)?;
                self.jump(events);
            }
            Command::Restart => {
                if self.board != Board::new(self.puzzle()) {
                    self.journal.record(Deed::Restart);
                }
                self.journal.clock = 0;
                self.jump(events);
            }
            Command::Resume(ref journal) => {
                Board::after(self.puzzle(), journal.all()).map_err(|_| Refusal::UnreadableGame)?;
                self.journal = journal.clone();
                self.jump(events);
            }
            Command::Hint => {
                self.may_move()?;
                self.hinting = true;
                events.extend(self.hint().map(Event::Hinted));
            }
            Command::AutoSolve(Switch::On) => self.auto_solve = self.may_plan().map(|()| Some(0))?,
            Command::AutoSolve(Switch::Off) => self.auto_solve = None,
            Command::Graph(switch) => self.graph_shown = switch == Switch::On,
            Command::TimeLimit(switch) => {
                self.timed = switch == Switch::On;
                self.grant_grace();
            }
        }
        Ok(())
    }

    /// Puts everyone straight where the journal says.
    fn jump(&mut self, events: &mut Vec<Event>) {
        self.board = Board::after(self.puzzle(), self.journal.played()).expect("the journal holds only legal moves");
        self.figures = self.board.places().iter().copied().map(Figure::standing).collect();
        (self.boat, self.hinting) = (Boat::Moored, false);
        self.grant_grace();
        events.push(Event::Jumped);
    }

    fn grant_grace(&mut self) {
        self.journal.clock = self.journal.clock.min(self.limit_ticks() - GRACE_TICKS);
    }

    /// A crossing that auto-solve ordered is called off with it, so it cannot pass for the player's.
    fn stop_solving(&mut self) {
        if self.auto_solve.take().is_some() && self.boat == Boat::Waiting {
            self.boat = Boat::Moored;
        }
    }

    fn solve_a_little(&mut self, events: &mut Vec<Event>) {
        let Some(wait) = self.auto_solve else { return };
        if self.boat != Boat::Moored {
            return;
        }
        self.auto_solve = match (wait.checked_sub(1), self.best_load()) {
            (_, None) => None,
            (Some(wait), _) => Some(wait),
            (None, Some(load)) => self.obey(&self.step_toward(load), events).ok().map(|()| AUTO_SOLVE_TICKS),
        };
    }

    fn move_everyone(&mut self, events: &mut Vec<Event>) {
        if let Boat::Crossing { ticks } = &mut self.boat {
            *ticks += 1;
            if *ticks == CROSSING_TICKS {
                self.boat = Boat::Moored;
                events.push(Event::Moored);
            }
            return;
        }
        for (index, (figure, &place)) in self.figures.iter_mut().zip(self.board.places()).enumerate() {
            events.extend(figure.step(place).map(|place| Event::Reached(index, place)));
        }
        if self.boat == Boat::Waiting && self.is_settled() {
            let deed = if self.is_auto_solving() { Deed::AutoCross } else { Deed::Cross };
            let cast_off = self.may_move().and_then(|()| self.play(deed)).is_ok();
            (self.boat, self.hinting) = (if cast_off { Boat::Crossing { ticks: 0 } } else { Boat::Moored }, false);
            events.extend(cast_off.then_some(Event::CastOff));
        }
    }
}

impl Mode for River {
    const NAME: &'static str = "river";

    type Setup = Setup;
    type Command = Command;
    type Event = Event;

    fn rules_version() -> String {
        "1".into()
    }

    fn start(setup: &Setup) -> Self {
        let board = Board::new(setup.chart.puzzle());
        Self {
            chart: Arc::new(setup.chart.clone()),
            journal: Journal::default(),
            figures: board.places().iter().copied().map(Figure::standing).collect(),
            board,
            boat: Boat::Moored,
            timed: setup.timed,
            hinting: false,
            graph_shown: false,
            auto_solve: None,
            refusal: None,
        }
    }

    fn step(&mut self, commands: &[Command], events: &mut Vec<Event>) {
        let before = self.outcome();
        for command in commands {
            if !matches!(command, Command::Hint | Command::Graph(_) | Command::TimeLimit(_)) {
                self.stop_solving();
            }
            self.refusal = self.obey(command, events).err();
            let asked = match *command {
                Command::Board(Who::Figure(figure)) | Command::Land(Who::Figure(figure)) => Some(figure),
                _ => None,
            };
            events.extend(self.refusal.map(|refusal| Event::Refused(refusal, asked)));
        }
        self.solve_a_little(events);
        self.move_everyone(events);
        let undecided = self.loss().is_none() && (self.voyage().is_some() || self.board.still_open().is_ok());
        if self.timed && undecided && !self.is_auto_solving() {
            self.journal.clock += 1;
        }
        if self.outcome() != before {
            events.extend(self.loss().map(Event::Lost).or((self.outcome() == Outcome::Won).then_some(Event::Won)));
        }
    }

    fn outcome(&self) -> Outcome {
        if self.loss().is_some() {
            Outcome::Lost
        } else if self.board.position() == self.puzzle().goal() && self.is_settled() {
            Outcome::Won
        } else {
            Outcome::Playing
        }
    }

    fn is_at_rest(&self) -> bool {
        self.outcome() != Outcome::Playing && self.boat == Boat::Moored && self.is_settled()
    }

    fn fingerprint(&self) -> impl Serialize {
        (self.puzzle(), &self.journal, &self.figures, self.boat, self.timed, self.hinting, self.auto_solve)
    }

    fn report(&self) -> impl Serialize {
        Report::of(self)
    }
}
