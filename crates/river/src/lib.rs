//! The rules of the River: ferry priests and devils across, and never leave the priests outnumbered.
//!
//! A [`Puzzle`] is searched into a [`Chart`], which knows every shortest way. In play, moves go
//! into a [`Journal`] and change the [`Board`] at once; [`River`] then walks the figures and rows
//! the boat after them.

mod board;
mod chart;
mod command;
mod diagram;
mod event;
mod game;
mod journal;
pub mod ladder;
mod layout;
mod puzzle;
mod report;
mod view;
mod walk;

pub use board::{Board, Place};
pub use chart::Chart;
pub use command::{Command, Switch, Who};
pub use diagram::{Diagram, Role, Stop};
pub use event::{Event, Loss, Refusal};
pub use game::{River, Setup};
pub use journal::{Journal, NotAJournal};
pub use layout::{Layout, Point, Stance, turned};
pub use puzzle::{Bank, Kind, Party, Position, Puzzle, PuzzleError};
pub use view::View;
pub use walk::Stage;
