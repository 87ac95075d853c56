//! Who belongs where. A move changes this at once; the figures and the boat then catch up.

use serde::Serialize;

use crate::{Bank, Kind, Party, Position, Puzzle, Refusal, Who, journal::Deed};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Place {
    Bank(Bank),
    Seat(u8),
}

impl Place {
    pub fn is_aboard(self) -> bool {
        matches!(self, Self::Seat(_))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Board {
    puzzle: Puzzle,
    places: Vec<Place>,
    trail: Vec<Position>,
    auto_solved: bool,
}

impl Board {
    pub(crate) fn new(puzzle: Puzzle) -> Self {
        let places = vec![Place::Bank(Bank::Start); puzzle.figures()];
        Self { puzzle, places, trail: vec![Position::START], auto_solved: false }
    }

    pub(crate) fn after(puzzle: Puzzle, mut deeds: impl Iterator<Item = Deed>) -> Result<Self, Refusal> {
        let mut board = Self::new(puzzle);
        deeds.try_for_each(|deed| board.apply(deed))?;
        Ok(board)
    }

    /// By figure.
    pub fn places(&self) -> &[Place] {
        &self.places
    }

    /// Every position since the start, the present one last.
    pub fn trail(&self) -> &[Position] {
        &self.trail
    }

    pub fn position(&self) -> Position {
        self.trail[self.trail.len() - 1]
    }

    pub fn aboard(&self) -> Party {
        let count = |kind| self.figures(kind).filter(|&figure| self.places[figure].is_aboard()).count() as u8;
        Party { priests: count(Kind::Priest), devils: count(Kind::Devil) }
    }

    /// Whether auto-solve made any crossing since the start.
    pub fn is_auto_solved(&self) -> bool {
        self.auto_solved
    }

    pub(crate) fn figures(&self, kind: Kind) -> impl Iterator<Item = usize> {
        (0..self.places.len()).filter(move |&figure| self.puzzle.kind(figure) == kind)
    }

    pub(crate) fn still_open(&self) -> Result<(), Refusal> {
        match self.position() {
            position if position == self.puzzle.goal() => Err(Refusal::AlreadyWon),
            position if self.puzzle.overrun(position).is_some() => Err(Refusal::AlreadyLost),
            _ => Ok(()),
        }
    }

    pub(crate) fn to_board(&self, who: Who) -> Result<usize, Refusal> {
        let ashore = Place::Bank(self.position().boat);
        self.find(who, |place| place == ashore, [Refusal::NoPriestAshore, Refusal::NoDevilAshore])
    }

    pub(crate) fn to_land(&self, who: Who) -> Result<usize, Refusal> {
        self.find(who, Place::is_aboard, [Refusal::NoPriestAboard, Refusal::NoDevilAboard])
    }

    fn find(&self, who: Who, fits: impl Fn(Place) -> bool, lacking: [Refusal; 2]) -> Result<usize, Refusal> {
        match who {
            Who::Figure(figure) => self.places.get(figure).map(|_| figure).ok_or(Refusal::NoSuchFigure),
            Who::Any(kind) => {
                self.figures(kind).find(|&figure| fits(self.places[figure])).ok_or(lacking[kind as usize])
            }
        }
    }

    /// Changes nothing if it refuses.
    pub(crate) fn apply(&mut self, deed: Deed) -> Result<(), Refusal> {
        if deed != Deed::Restart {
            self.still_open()?;
        }
        let boat = self.position().boat;
        let place = |figure: usize| self.places.get(figure).copied().ok_or(Refusal::NoSuchFigure);
        match deed {
            Deed::Board(figure) => match place(figure)? {
                Place::Seat(_) => return Err(Refusal::AlreadyAboard),
                Place::Bank(bank) if bank != boat => return Err(Refusal::OtherBank),
                Place::Bank(_) => self.places[figure] = self.free_seat(boat).ok_or(Refusal::BoatFull)?,
            },
            Deed::Land(figure) if place(figure)?.is_aboard() => self.places[figure] = Place::Bank(boat),
            Deed::Land(_) => return Err(Refusal::NotAboard),
            Deed::Cross | Deed::AutoCross => {
                let load = Some(self.aboard()).filter(|load| load.size() > 0).ok_or(Refusal::BoatEmpty)?;
                self.trail.push(self.position().after(load));
                self.auto_solved |= deed == Deed::AutoCross;
                if self.position() == self.puzzle.goal() {
                    self.places.fill(Place::Bank(Bank::Goal));
                }
            }
            Deed::Restart => *self = Self::new(self.puzzle),
        }
        Ok(())
    }

    /// The furthest from the jetty, so that nobody has to climb over the first aboard.
    fn free_seat(&self, boat: Bank) -> Option<Place> {
        let mut free = (0..self.puzzle.seats()).map(Place::Seat).filter(|seat| !self.places.contains(seat));
        if boat == Bank::Start { free.next() } else { free.next_back() }
    }
}
