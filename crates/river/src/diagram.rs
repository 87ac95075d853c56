//! The graph of positions, laid out to be read: a column for each crossing from the start.

use std::collections::BTreeSet;

use crate::{Chart, Position};

/// What a position or a crossing is to the player, the most notable first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    Here,
    /// On the shortest way on from here.
    Ahead,
    Travelled,
    Open,
    /// The only way on from it is back.
    DeadEnd,
}

#[derive(Clone, Copy, Debug)]
pub struct Stop {
    pub position: Position,
    pub role: Role,
    pub column: usize,
    pub row: usize,
}

#[derive(Debug, Default)]
pub struct Diagram {
    pub stops: Vec<Stop>,
    /// Crossings, as the indices of two stops.
    pub links: Vec<(usize, usize, Role)>,
    /// For each column, its distance from the start and how many of its positions found no room.
    pub columns: Vec<(u32, usize)>,
}

impl Diagram {
    /// `trail` is the player's path from the start. A graph that does not fit is cut down to
    /// the columns around the player, and the most notable rows of each.
    pub fn of(chart: &Chart, trail: &[Position], most_columns: u32, most_rows: usize) -> Self {
        let safe = |position: &Position| chart.from_start.contains_key(position);
        let trail: Vec<Position> = trail.iter().copied().filter(safe).collect();
        let here = trail.last().copied().unwrap_or(Position::START);
        let way: Vec<Position> = [here].into_iter().chain(chart.way(here).map(|(_, to)| to)).collect();
        let dead_ends = dead_ends(chart);
        let role = |position: Position| match position {
            _ if position == here => Role::Here,
            _ if way.contains(&position) => Role::Ahead,
            _ if trail.contains(&position) => Role::Travelled,
            _ if dead_ends.contains(&position) => Role::DeadEnd,
            _ => Role::Open,
        };

        let depth = chart.from_start.values().max().map_or(0, |deepest| deepest + 1);
        let first = chart.from_start[&here].saturating_sub(most_columns / 3).min(depth.saturating_sub(most_columns));
        let mut diagram = Self::default();
        for (column, distance) in (first..depth.min(first + most_columns)).enumerate() {
            let mut layer: Vec<Position> =
                chart.from_start.iter().filter(|&(_, &far)| far == distance).map(|(&position, _)| position).collect();
            layer.sort_by_key(|&position| (role(position), chart.crossings_left(position)));
            diagram.columns.push((distance, layer.len().saturating_sub(most_rows)));
            layer.truncate(most_rows);
            // Rows go by the puzzle alone, so that they stay put as the player moves.
            layer.sort_by_key(|&position| (chart.crossings_left(position), position));
            let stops = layer.into_iter().enumerate();
            diagram.stops.extend(stops.map(|(row, position)| Stop { position, role: role(position), column, row }));
        }

        let follows = |path: &[Position], a, b| path.windows(2).any(|pair| pair == [a, b] || pair == [b, a]);
        for (from, &Stop { position: a, .. }) in diagram.stops.iter().enumerate() {
            let neighbours: Vec<Position> = chart.neighbours(a).filter(|_| a != chart.puzzle().goal()).collect();
            for (to, &Stop { position: b, .. }) in diagram.stops.iter().enumerate().skip(from) {
                let role = match () {
                    () if !neighbours.contains(&b) => continue,
                    () if follows(&way, a, b) => Role::Ahead,
                    () if follows(&trail, a, b) => Role::Travelled,
                    () if dead_ends.contains(&a) || dead_ends.contains(&b) => Role::DeadEnd,
                    () => Role::Open,
                };
                diagram.links.push((from, to, role));
            }
        }
        diagram
    }
}

/// What is left out when blind alleys are pruned from their tips.
fn dead_ends(chart: &Chart) -> BTreeSet<Position> {
    let ends = [Position::START, chart.puzzle().goal()];
    let mut dead = BTreeSet::new();
    loop {
        let is_tip = |at: &&Position| {
            !ends.contains(at)
                && !dead.contains(*at)
                && chart.neighbours(**at).filter(|to| !dead.contains(to)).count() < 2
        };
        let tips: Vec<Position> = chart.from_start.keys().filter(is_tip).copied().collect();
        if tips.is_empty() {
            return dead;
        }
        dead.extend(tips);
    }
}
