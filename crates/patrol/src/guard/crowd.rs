//! Which guards are about to touch. Pairs that could be are listed now and then from a grid, so
//! that a tick costs the same for each guard however many there are.

use glamx::{IVec2, Vec2};
use sim::TICK_SECONDS;

use super::Guard;
use crate::yard::size::BODY;

/// Guards this close, centre to centre, know of each other.
const ELBOW: f32 = 2.0 * BODY + 0.3;
const TICKS_PER_LISTING: u32 = 20;
/// No guard is faster, in metres a second.
const TOP_SPEED: f32 = 9.0;
/// Two who are further apart than this cannot meet before the next listing.
const REACH: f32 = ELBOW + 2.0 * TOP_SPEED * TICKS_PER_LISTING as f32 * TICK_SECONDS;
/// Twice that, so that four cells hold everyone within reach of a point.
const CELL: f32 = 2.0 * REACH;

#[derive(Clone, Default)]
pub struct Crowd {
    pairs: Vec<[u32; 2]>,
}

impl Crowd {
    /// Tells each guard where his nearest neighbour is.
    pub fn introduce(&mut self, guards: &mut [Guard], yard_size: Vec2, tick: u32) {
        if tick.is_multiple_of(TICKS_PER_LISTING) {
            self.list(guards, yard_size);
        }
        for &[a, b] in &self.pairs {
            let places = [a, b].map(|index| guards[index as usize].body.at);
            let apart = places[0].distance_squared(places[1]);
            if apart < ELBOW * ELBOW {
                for (index, other) in [(a, places[1]), (b, places[0])] {
                    let body = &mut guards[index as usize].body;
                    if body.neighbour.is_none_or(|known| known.distance_squared(body.at) > apart) {
                        body.neighbour = Some(other);
                    }
                }
            }
        }
    }

    fn list(&mut self, guards: &[Guard], yard_size: Vec2) {
        // A border of empty cells saves checking for the yard's edge.
        let cell = |point: Vec2| (point / CELL + 1.0).as_ivec2();
        let cells = cell(yard_size) + 2;
        let slot = |cell: IVec2| (cell.y * cells.x + cell.x) as usize;
        // Each cell's guards are a chain: its latest, and for each guard the one before.
        let mut latest: Vec<Option<u32>> = vec![None; cells.element_product() as usize];
        let mut before: Vec<(Vec2, Option<u32>)> = Vec::with_capacity(guards.len());
        self.pairs.clear();
        for (me, guard) in (0..).zip(guards) {
            let at = guard.body.at;
            for offset in [IVec2::ZERO, IVec2::X, IVec2::Y, IVec2::ONE] {
                let mut next = latest[slot(cell(at - REACH) + offset)];
                while let Some(other) = next {
                    let (place, earlier) = before[other as usize];
                    if place.distance_squared(at) < REACH * REACH {
                        self.pairs.push([other, me]);
                    }
                    next = earlier;
                }
            }
            before.push((at, latest[slot(cell(at))].replace(me)));
        }
    }
}
