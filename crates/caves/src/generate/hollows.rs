//! Makes one hollow of many, and brings its share of the map within bounds.

use std::{collections::VecDeque, ops::Range};

use rand::RngExt;
use sim::Rng;

use super::bits::Bits;
use crate::{Area, Cell};

/// Hollows further apart than this, in cells of the coarse map, are not joined directly.
const LONGEST_TUNNEL: i32 = 6;
/// Tunnels can be walked and shafts cannot, so a shaft counts as this much longer.
const SHAFT_PENALTY: i32 = 1;

/// Every stretch of open cells along a row, with a union-find over them.
struct Runs {
    spans: Vec<Range<i32>>,
    row_starts: Vec<usize>,
    parents: Vec<u32>,
}

impl Runs {
    fn of(rock: &Bits) -> Self {
        let mut runs = Self { spans: Vec::new(), row_starts: vec![0], parents: Vec::new() };
        for y in 0..rock.height {
            let (mut before, mut start) = (1, None);
            for (index, &word) in rock.row(y).iter().enumerate() {
                let mut edges = word ^ (word << 1 | before);
                before = word >> 63;
                while edges != 0 {
                    let x = index as i32 * 64 + edges.trailing_zeros() as i32;
                    edges &= edges - 1;
                    match start.take() {
                        Some(start) => runs.spans.push(start..x),
                        None => start = Some(x),
                    }
                }
            }
            runs.row_starts.push(runs.spans.len());
        }
        runs.parents = (0..runs.spans.len() as u32).collect();
        (1..rock.height).for_each(|y| runs.unite_with_row_below(y));
        runs
    }

    fn row(&self, y: i32) -> Range<usize> {
        self.row_starts[y as usize]..self.row_starts[y as usize + 1]
    }

    fn unite_with_row_below(&mut self, y: i32) {
        let (mut lower, mut upper) = (self.row(y - 1), self.row(y));
        while !lower.is_empty() && !upper.is_empty() {
            let (low, high) = (self.spans[lower.start].clone(), self.spans[upper.start].clone());
            if low.start < high.end && high.start < low.end {
                self.unite(lower.start, upper.start);
            }
            lower.start += usize::from(low.end < high.end);
            upper.start += usize::from(low.end >= high.end);
        }
    }

    /// The run that an open cell is in.
    fn at(&self, cell: Cell) -> usize {
        let row = self.row(cell.y);
        row.start + self.spans[row].partition_point(|span| span.end <= cell.x)
    }

    #[inline]
    fn hollow(&mut self, mut run: usize) -> usize {
        while self.parents[run] as usize != run {
            self.parents[run] = self.parents[self.parents[run] as usize];
            run = self.parents[run] as usize;
        }
        run
    }

    /// False if they were one hollow already.
    #[inline]
    fn unite(&mut self, a: usize, b: usize) -> bool {
        let (a, b) = (self.hollow(a), self.hollow(b));
        self.parents[a.max(b)] = a.min(b) as u32;
        a != b
    }
}

struct Tunnel {
    through: Area,
    ends: [usize; 2],
}

/// The straight ways through rock from one hollow to another, filed by cost.
/// Those from `home` may be of any length.
fn tunnels(rock: &Bits, runs: &mut Runs, home: usize) -> Vec<Vec<Tunnel>> {
    let hollows: Vec<u32> = (0..runs.spans.len()).map(|run| runs.hollow(run) as u32).collect();
    let longest = |run: usize| if hollows[run] == hollows[home] { i32::MAX } else { LONGEST_TUNNEL };
    let mut by_cost: Vec<Vec<Tunnel>> = Vec::new();
    let mut file = |cost: i32, tunnel| {
        by_cost.resize_with(by_cost.len().max(cost as usize + 1), Vec::new);
        by_cost[cost as usize].push(tunnel);
    };
    for y in 1..rock.height - 1 {
        let row = runs.row(y);
        for run in row.clone() {
            let span = &runs.spans[run];
            if run + 1 < row.end && hollows[run] != hollows[run + 1] {
                let cost = runs.spans[run + 1].start - span.end;
                if cost <= longest(run).max(longest(run + 1)) {
                    file(cost, Tunnel { through: Area::sized(Cell::new(span.end, y), cost, 1), ends: [run, run + 1] });
                }
            }
            // One shaft down from the lowest run of each hollow is enough to reach what lies under it.
            if hollows[run] as usize == run {
                let top = Cell::new(span.start.midpoint(span.end), y);
                let below = (2..y)
                    .take(longest(run) as usize)
                    .map(|depth| top.offset(0, -depth))
                    .find(|&cell| !rock.is_rock(cell));
                if let Some(end) = below {
                    let tunnel = Tunnel { through: Area { min: end, max: top }, ends: [run, runs.at(end)] };
                    file(y - end.y - 1 + SHAFT_PENALTY, tunnel);
                }
            }
        }
    }
    by_cost
}

/// Digs the shortest tunnels that join the hollows, sparing `floor`, and fills in any hollow
/// that still does not connect with `home`.
pub fn join(rock: &mut Bits, home: Cell, floor: Area) {
    let mut runs = Runs::of(rock);
    let home = runs.at(home);
    let by_cost = tunnels(rock, &mut runs, home);
    let is_needed = |tunnel: &Tunnel| !tunnel.through.overlaps(floor) && runs.unite(tunnel.ends[0], tunnel.ends[1]);
    let tunnels: Vec<Tunnel> = by_cost.into_iter().flatten().filter(is_needed).collect();
    let home = runs.hollow(home);
    for y in 1..rock.height - 1 {
        for run in runs.row(y) {
            if runs.hollow(run) != home {
                runs.spans[run].clone().for_each(|x| rock.set(Cell::new(x, y), true));
            }
        }
    }
    for tunnel in tunnels.iter().filter(|tunnel| runs.hollow(tunnel.ends[0]) == home) {
        rock.fill(tunnel.through, false);
    }
}

/// Eats into the walls at random until this many cells are open. The hollow stays in one piece.
pub fn widen(rock: &mut Bits, at_least: usize, floor: Area, rng: &mut Rng) {
    let (mut open, interior) = (rock.open_cells(), rock.interior());
    if open >= at_least {
        return;
    }
    let mut walls: Vec<Cell> = interior.cells().filter(|&cell| !rock.is_rock(cell)).flat_map(Cell::sides).collect();
    while open < at_least && !walls.is_empty() {
        let cell = walls.swap_remove(rng.random_range(0..walls.len() as u32) as usize);
        if rock.is_rock(cell) && interior.contains(cell) && !floor.contains(cell) {
            rock.set(cell, false);
            walls.extend(cell.sides());
            open += 1;
        }
    }
}

/// Keeps only this many open cells, those nearest to `home`. The hollow stays in one piece.
pub fn narrow(rock: &mut Bits, at_most: usize, home: Cell) {
    if rock.open_cells() <= at_most {
        return;
    }
    let mut kept = Bits::all_rock(rock.width, rock.height);
    let (mut queue, mut open) = (VecDeque::from([home]), 0);
    while let Some(cell) = queue.pop_front().filter(|_| open < at_most) {
        if !rock.is_rock(cell) && kept.is_rock(cell) {
            kept.set(cell, false);
            queue.extend(cell.sides());
            open += 1;
        }
    }
    *rock = kept;
}
