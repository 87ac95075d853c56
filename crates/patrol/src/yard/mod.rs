//! The place that a game is played in. Its origin is the south-west corner, with x east and y north.

pub(crate) mod generate;
mod layout;
mod motif;
mod paths;
mod polygon;
mod walls;

use glamx::Vec2;

pub use self::{
    layout::{Layout, Plot, Post, size},
    paths::Paths,
    walls::{Shape, Walls},
};

/// A layout, made ready for questions about room, sight and ways round.
pub struct Yard {
    pub layout: Layout,
    pub walls: Walls,
    pub paths: Paths,
}

impl Yard {
    pub fn new(layout: Layout) -> Self {
        let walls = Walls::new(&layout);
        Self { paths: Paths::new(layout.size, &walls), walls, layout }
    }

    /// The turning points of a short way between two places, the last first. None if there is no way.
    pub fn way(&self, from: Vec2, to: Vec2) -> Option<Vec<Vec2>> {
        self.paths.way(from, to, &self.walls)
    }

    pub fn hides(&self, point: Vec2) -> bool {
        self.layout.bushes.iter().any(|bush| bush.distance(point) < size::BUSH)
    }
}
