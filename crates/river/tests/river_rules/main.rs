//! The River's rules, played through sessions and script words.

mod help;
mod motion;
mod moves;
mod solver;

use river::{Chart, Event, Party, Puzzle, Refusal, River, Setup};
use sim::{Mode, Outcome, Script, Session};

/// A shortest way through the classic, as priests and devils.
const CLASSIC_WAY: [[u8; 2]; 11] =
    [[0, 2], [0, 1], [0, 2], [0, 1], [2, 0], [1, 1], [2, 0], [0, 1], [0, 2], [0, 1], [0, 2]];

fn every_puzzle() -> impl Iterator<Item = Puzzle> {
    let counts = (0..=12)
        .flat_map(|priests| (0..=12).flat_map(move |devils| (1..=6).map(move |seats| (priests, devils, seats))));
    counts.filter_map(|(priests, devils, seats)| Puzzle::new(priests, devils, seats).ok())
}

struct Game {
    session: Session<River>,
    events: Vec<Event>,
}

impl std::ops::Deref for Game {
    type Target = River;

    fn deref(&self) -> &River {
        self.session.state()
    }
}

impl Game {
    fn of(id: &str) -> Self {
        let chart = Chart::of(id.parse().unwrap()).unwrap();
        Self { session: Session::new(Setup { chart, timed: true }), events: Vec::new() }
    }

    fn classic() -> Self {
        Self::of("3p3d2s")
    }

    /// Plays one tick with these commands, which are separated by semicolons.
    fn say(&mut self, words: &str) -> &mut Self {
        let lines: String = words.split_terminator(';').map(|command| format!("0 {command}\n")).collect();
        self.session.step(lines.parse::<Script<_>>().unwrap().at(0));
        self.events.extend(self.session.events());
        self
    }

    fn wait(&mut self, ticks: u32) -> &mut Self {
        for _ in 0..ticks {
            self.say("");
        }
        self
    }

    /// Returns how many ticks it took.
    #[track_caller]
    fn until(&mut self, done: impl Fn(&River) -> bool) -> u32 {
        let mut ticks = 0;
        while !done(self) {
            self.say("");
            ticks += 1;
            assert!(ticks < 20_000, "the game is stuck: {}", self.session.report());
        }
        ticks
    }

    fn settle(&mut self) -> &mut Self {
        self.until(is_still);
        self
    }

    fn load(&mut self, [priests, devils]: [u8; 2]) -> &mut Self {
        while let command @ (river::Command::Board(_) | river::Command::Land(_)) =
            self.step_toward(Party { priests, devils })
        {
            assert_eq!(self.say(&command.to_string()).refusal(), None);
        }
        self
    }

    fn ferry(&mut self, loads: &[[u8; 2]]) -> &mut Self {
        for &load in loads {
            self.load(load).say("go").settle();
        }
        self
    }

    #[track_caller]
    fn refuses(&mut self, words: &str, why: Refusal) -> &mut Self {
        let before = self.board().clone();
        assert_eq!(self.say(words).refusal(), Some(why));
        assert!(self.session.events().iter().any(|event| matches!(event, Event::Refused(said, _) if *said == why)));
        assert_eq!(*self.board(), before);
        self
    }
}

/// Whether the boat is moored and everyone stands where they belong.
fn is_still(river: &River) -> bool {
    let in_place = |(stance, place): (river::Stance, &river::Place)| {
        stance.stage.is_none() && place.is_aboard() == (stance.at[1] == river::Layout::DECK)
    };
    river.voyage().is_none() && !river.is_waiting_to_go() && river.stances().zip(river.board().places()).all(in_place)
}

fn is_won(river: &River) -> bool {
    river.outcome() == Outcome::Won
}
