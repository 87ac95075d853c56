//! The grid's geometry. A cell is a metre square, named by its lower left corner; y is up.

use serde::{Deserialize, Serialize};

use crate::Vector;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize, Serialize)]
pub struct Cell {
    pub x: i32,
    pub y: i32,
}

impl Cell {
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    pub fn of(point: Vector) -> Self {
        Self::new(point.x.floor() as i32, point.y.floor() as i32)
    }

    pub fn centre(self) -> Vector {
        Vector::new(self.x as f32 + 0.5, self.y as f32 + 0.5)
    }

    /// The middle of its lower edge.
    pub fn foot(self) -> Vector {
        Vector::new(self.x as f32 + 0.5, self.y as f32)
    }

    pub const fn offset(self, x: i32, y: i32) -> Self {
        Self::new(self.x + x, self.y + y)
    }

    pub fn sides(self) -> [Self; 4] {
        Face::ALL.map(|face| face.anchor(self))
    }

    /// The square that reaches this many cells each way.
    pub const fn around(self, reach: i32) -> Area {
        Area { min: self.offset(-reach, -reach), max: self.offset(reach, reach) }
    }
}

/// A rectangle of cells, both corners included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Area {
    pub min: Cell,
    pub max: Cell,
}

impl Area {
    pub const fn sized(min: Cell, width: i32, height: i32) -> Self {
        Self { min, max: min.offset(width - 1, height - 1) }
    }

    pub const fn grown(self, by: i32) -> Self {
        Self { min: self.min.offset(-by, -by), max: self.max.offset(by, by) }
    }

    pub fn contains(self, cell: Cell) -> bool {
        self.overlaps(cell.around(0))
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.min.x <= other.max.x && other.min.x <= self.max.x && self.min.y <= other.max.y && other.min.y <= self.max.y
    }

    /// Row by row, from the bottom.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (self.min.y..self.max.y + 1).flat_map(move |y| (self.min.x..self.max.x + 1).map(move |x| Cell::new(x, y)))
    }
}

/// The rock face that something grows on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    Floor,
    Ceiling,
    LeftWall,
    RightWall,
}

impl Face {
    pub const ALL: [Self; 4] = [Self::Floor, Self::Ceiling, Self::LeftWall, Self::RightWall];

    /// The cell this many steps away from the rock.
    pub const fn outward(self, cell: Cell, steps: i32) -> Cell {
        let (x, y) = [(0, 1), (0, -1), (1, 0), (-1, 0)][self as usize];
        cell.offset(x * steps, y * steps)
    }

    /// The rock that holds what is in this cell.
    pub const fn anchor(self, cell: Cell) -> Cell {
        self.outward(cell, -1)
    }

    pub fn normal(self) -> Vector {
        let step = self.outward(Cell::default(), 1);
        Vector::new(step.x as f32, step.y as f32)
    }
}
