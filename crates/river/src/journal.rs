//! The moves of a game, those undone too. It is the undo list and the saved game in one.

use std::{fmt, str::FromStr};

use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(crate) enum Deed {
    Board(usize),
    Land(usize),
    Cross,
    /// A crossing that auto-solve made.
    AutoCross,
    Restart,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Journal {
    /// Each with what the clock read when it was made.
    moves: Vec<(Deed, u32)>,
    /// The rest wait to be redone.
    played: usize,
    /// Ticks used of the time limit.
    pub(crate) clock: u32,
}

impl Journal {
    pub fn can_undo(&self) -> bool {
        self.played > 0
    }

    pub fn can_redo(&self) -> bool {
        self.played < self.moves.len()
    }

    pub(crate) fn all(&self) -> impl Iterator<Item = Deed> {
        self.moves.iter().map(|&(deed, _)| deed)
    }

    pub(crate) fn played(&self) -> impl Iterator<Item = Deed> {
        self.all().take(self.played)
    }

    pub(crate) fn record(&mut self, deed: Deed) {
        self.moves.truncate(self.played);
        self.moves.push((deed, self.clock));
        self.redo();
    }

    /// The clock goes back with the move.
    pub(crate) fn undo(&mut self) -> Option<()> {
        self.played = self.played.checked_sub(1)?;
        self.clock = self.moves[self.played].1;
        Some(())
    }

    pub(crate) fn redo(&mut self) -> Option<()> {
        let &(deed, clock) = self.moves.get(self.played)?;
        self.played += 1;
        self.clock = if deed == Deed::Restart { 0 } else { self.clock.max(clock) };
        Some(())
    }
}

/// One word: `PLAYED@CLOCK`, then `,MOVE@CLOCK` for each move.
impl fmt::Display for Journal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}@{}", self.played, self.clock)?;
        self.moves.iter().try_for_each(|(deed, clock)| match deed {
            Deed::Board(figure) => write!(f, ",b{figure}@{clock}"),
            Deed::Land(figure) => write!(f, ",l{figure}@{clock}"),
            Deed::Cross => write!(f, ",g@{clock}"),
            Deed::AutoCross => write!(f, ",a@{clock}"),
            Deed::Restart => write!(f, ",r@{clock}"),
        })
    }
}

#[derive(Debug, thiserror::Error)]
#[error("this is not a saved game")]
pub struct NotAJournal;

impl FromStr for Journal {
    type Err = NotAJournal;

    fn from_str(text: &str) -> Result<Self, NotAJournal> {
        fn timed(entry: &str) -> Option<(&str, u32)> {
            entry.split_once('@').and_then(|(what, clock)| Some((what, clock.parse().ok()?)))
        }
        let read_move = |entry| {
            let (what, clock) = timed(entry)?;
            let deed = match what.split_at_checked(1)? {
                ("b", figure) => Deed::Board(figure.parse().ok()?),
                ("l", figure) => Deed::Land(figure.parse().ok()?),
                ("g", "") => Deed::Cross,
                ("a", "") => Deed::AutoCross,
                ("r", "") => Deed::Restart,
                _ => return None,
            };
            Some((deed, clock))
        };
        let read = || {
            let mut entries = text.split(',');
            let (played, clock) = timed(entries.next()?)?;
            let moves: Vec<_> = entries.map(read_move).collect::<Option<_>>()?;
            Some(Self { played: played.parse().ok().filter(|&played| played <= moves.len())?, moves, clock })
        };
        read().ok_or(NotAJournal)
    }
}
