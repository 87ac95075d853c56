//! Ways round obstacles: A* over a grid of one-metre cells, pulled taut afterwards.

use glamx::{IVec2, Vec2};
use pathfinding::prelude::astar;

use super::{Plot, Walls, size::BODY};

/// A cell is open when its centre is this far from everything.
const ROOM: f32 = BODY + 0.1;
/// A little under a body's radius, so that one who is touching a wall still has a way along it.
const SQUEEZE: f32 = BODY - 0.05;
const STRAIGHT_COST: i32 = 5;
const DIAGONAL_COST: i32 = 7;

pub struct Paths {
    cells: IVec2,
    open: Vec<bool>,
}

fn cells_in(plot: Plot) -> impl Iterator<Item = IVec2> {
    let (first, last) = (Paths::cell(plot.0), Paths::cell(plot.1));
    (first.y..=last.y).flat_map(move |y| (first.x..=last.x).map(move |x| IVec2::new(x, y)))
}

fn cost(from: IVec2, to: IVec2) -> i32 {
    let apart = (to - from).abs();
    STRAIGHT_COST * apart.max_element() + (DIAGONAL_COST - STRAIGHT_COST) * apart.min_element()
}

impl Paths {
    pub(super) fn new(size: Vec2, walls: &Walls) -> Self {
        let cells = size.as_ivec2();
        let mut paths = Self { cells, open: vec![true; cells.element_product() as usize] };
        for shape in walls.shapes() {
            for cell in cells_in(shape.bounds().grown(ROOM)) {
                let centre = Self::centre(cell);
                if let Some(index) = paths.index(cell) {
                    paths.open[index] &= shape.nearest(centre).distance(centre) >= ROOM;
                }
            }
        }
        paths
    }

    pub fn cell(point: Vec2) -> IVec2 {
        point.floor().as_ivec2()
    }

    pub fn centre(cell: IVec2) -> Vec2 {
        cell.as_vec2() + 0.5
    }

    fn index(&self, cell: IVec2) -> Option<usize> {
        (cell.min_element() >= 0 && cell.cmplt(self.cells).all()).then(|| (cell.y * self.cells.x + cell.x) as usize)
    }

    fn is_open(&self, cell: IVec2) -> bool {
        self.index(cell).is_some_and(|index| self.open[index])
    }

    /// The cells one step away, cutting no corner.
    pub fn neighbours(&self, cell: IVec2) -> impl Iterator<Item = IVec2> + '_ {
        let steps = [(1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (-1, 1), (-1, -1), (1, -1)];
        steps.into_iter().map(move |(x, y)| cell + IVec2::new(x, y)).filter(move |&next| {
            self.is_open(next) && self.is_open(next.with_x(cell.x)) && self.is_open(next.with_y(cell.y))
        })
    }

    /// The nearest open cell on the same side of every wall.
    fn doorstep(&self, point: Vec2, walls: &Walls) -> Option<IVec2> {
        let distance = |cell: &IVec2| Self::centre(*cell).distance_squared(point);
        let mut near: Vec<IVec2> = cells_in(Plot::around(point, 2.0)).filter(|&cell| self.is_open(cell)).collect();
        near.sort_by(|a, b| distance(a).total_cmp(&distance(b)));
        near.into_iter().find(|&cell| walls.is_clear(point, Self::centre(cell), BODY / 2.0))
    }

    pub(super) fn way(&self, from: Vec2, to: Vec2, walls: &Walls) -> Option<Vec<Vec2>> {
        if walls.is_clear(from, to, SQUEEZE) {
            return Some(Vec::new());
        }
        let (first, last) = (self.doorstep(from, walls)?, self.doorstep(to, walls)?);
        let (cells, _) = astar(
            &first,
            |&cell| self.neighbours(cell).map(move |next| (next, cost(cell, next))),
            |&cell| cost(cell, last),
            |&cell| cell == last,
        )?;
        let points: Vec<Vec2> = cells.into_iter().map(Self::centre).chain([to]).collect();
        let mut turns = Vec::new();
        for pair in points.windows(2) {
            if !walls.is_clear(*turns.last().unwrap_or(&from), pair[1], SQUEEZE) {
                turns.push(pair[0]);
            }
        }
        turns.reverse();
        Some(turns)
    }
}
