//! The cells of a place. Copying a terrain and hashing it are cheap at any size.

pub(crate) mod chunk;
mod sheet;
mod thing;

use std::sync::Arc;

use self::chunk::{Chunk, SIDE, Shared};
pub(crate) use self::sheet::Sheet;
pub use self::{
    sheet::Bedrock,
    thing::{Age, Content, Thing},
};
use crate::{Area, Cell, Form, Size, Vector};

/// A terrain with more chunks than this is saved as a bedrock and its changes.
const MOST_CHUNKS_SAVED_WHOLE: usize = 16;

#[derive(Clone)]
pub struct Terrain {
    size: Size,
    chunks: Vec<Shared>,
    bedrock: Option<Bedrock>,
    digest: u64,
}

pub(crate) fn chunks_along(cells: i32) -> usize {
    (cells as usize).div_ceil(SIDE as usize)
}

/// The number of a cell's chunk, and its place in that. The cell must lie within the size.
#[inline]
pub(crate) fn locate(size: Size, cell: Cell) -> (usize, u16) {
    let (x, y, side) = (cell.x as usize, cell.y as usize, SIDE as usize);
    (y / side * chunks_along(size.width()) + x / side, (y % side * side + x % side) as u16)
}

/// Bedrocks are named by this, so it is part of the save format.
fn mix(digest: u64, word: u64) -> u64 {
    (digest.rotate_left(23) ^ word).wrapping_mul(0x9E37_79B9_7F4A_7C15)
}

fn digest_of(chunks: &[Shared]) -> u64 {
    chunks.iter().fold(0, |digest, Shared(chunk)| {
        let boards = [&chunk.solid, &chunk.ruined_walls].into_iter().flat_map(|board| board.0.iter().copied());
        let things = chunk.things.0.iter().map(|&(place, thing)| u64::from(place) << 8 | u64::from(thing.letter()));
        boards.chain(things).fold(digest, mix)
    })
}

impl Terrain {
    pub(crate) fn new(size: Size, chunks: Vec<Chunk>) -> Self {
        let chunks: Vec<Shared> = chunks.into_iter().map(Shared::from).collect();
        let digest = digest_of(&chunks);
        let bedrock = (chunks.len() > MOST_CHUNKS_SAVED_WHOLE).then(|| Bedrock::new(digest, &chunks));
        Self { size, chunks, bedrock, digest }
    }

    pub fn all_rock(size: Size) -> Self {
        let chunk = Chunk { solid: chunk::Board(vec![u64::MAX; SIDE as usize]), ..Chunk::default() };
        Self::new(size, vec![chunk; chunks_along(size.width()) * chunks_along(size.height())])
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// Changes with every edit.
    pub fn digest(&self) -> u64 {
        self.digest
    }

    pub fn bedrock(&self) -> Option<&Bedrock> {
        self.bedrock.as_ref()
    }

    #[inline]
    fn find(&self, cell: Cell) -> Option<(&Chunk, u16)> {
        self.size.area().contains(cell).then(|| {
            let (chunk, place) = locate(self.size, cell);
            (&*self.chunks[chunk].0, place)
        })
    }

    /// The outermost cells, and all beyond.
    pub fn is_border(&self, cell: Cell) -> bool {
        !self.size.area().grown(-1).contains(cell)
    }

    pub fn is_solid(&self, cell: Cell) -> bool {
        self.find(cell).is_none_or(|(chunk, place)| chunk.solid.get(place))
    }

    pub fn thing(&self, cell: Cell) -> Option<Thing> {
        self.find(cell).and_then(|(chunk, place)| chunk.things.get(place))
    }

    pub fn form(&self, cell: Cell) -> Option<Form> {
        self.thing(cell).and_then(Thing::piece).map(|piece| piece.form)
    }

    pub fn stops_robot(&self, cell: Cell) -> bool {
        self.is_solid(cell) && self.form(cell) != Some(Form::Door)
    }

    pub fn stops_light(&self, cell: Cell) -> bool {
        self.is_solid(cell) && self.form(cell) != Some(Form::Glass)
    }

    /// Which way the stairs in this cell rise along x: toward whatever there is to step on to.
    pub fn stairs_rise(&self, cell: Cell) -> f32 {
        let leads_on = |way: i32| {
            let beside = cell.offset(way, 0);
            self.is_solid(beside)
                || self.form(beside) == Some(Form::Platform)
                || [cell.offset(way, 1), cell.offset(-way, -1)]
                    .iter()
                    .any(|&next| self.form(next) == Some(Form::Stairs))
        };
        if leads_on(-1) && !leads_on(1) { -1.0 } else { 1.0 }
    }

    pub fn content(&self, cell: Cell) -> Content {
        self.find(cell).map_or(Content::ROCK, |(chunk, place)| Content {
            solid: chunk.solid.get(place),
            thing: chunk.things.get(place),
            back_wall: (chunk.new_walls.get(place).then_some(Age::New))
                .or(chunk.ruined_walls.get(place).then_some(Age::Ruined)),
        })
    }

    /// The border stays as it is.
    pub fn put(&mut self, cell: Cell, content: Content) {
        if self.is_border(cell) {
            return;
        }
        let (index, place) = locate(self.size, cell);
        let chunk = Arc::make_mut(&mut self.chunks[index].0);
        chunk.solid.set(place, content.solid);
        chunk.things.set(place, content.thing);
        chunk.new_walls.set(place, content.back_wall == Some(Age::New));
        chunk.ruined_walls.set(place, content.back_wall == Some(Age::Ruined));
        let wall = content.back_wall.map_or(0, |age| age as u64 + 1);
        let words = [index as u64, place.into(), content.solid.into(), content.thing.map_or(' ', Thing::letter).into()];
        self.digest = words.into_iter().fold(mix(self.digest, wall), mix);
    }

    pub fn is_seen(&self, cell: Cell) -> bool {
        self.find(cell).is_some_and(|(chunk, place)| chunk.seen.get(place))
    }

    pub(crate) fn see(&mut self, cell: Cell) {
        if self.size.area().contains(cell) && !self.is_seen(cell) {
            let (index, place) = locate(self.size, cell);
            Arc::make_mut(&mut self.chunks[index].0).seen.set(place, true);
        }
    }

    pub fn things_in(&self, area: Area) -> impl Iterator<Item = (Cell, Thing)> {
        let last = self.size.area().max;
        let chunk_of = |cell: Cell| Cell::new(cell.x.clamp(0, last.x) / SIDE, cell.y.clamp(0, last.y) / SIDE);
        Area { min: chunk_of(area.min), max: chunk_of(area.max) }.cells().flat_map(move |chunk| {
            let corner = Cell::new(chunk.x * SIDE, chunk.y * SIDE);
            let cell = move |place: u16| corner.offset(i32::from(place) % SIDE, i32::from(place) / SIDE);
            let things = &self.chunks[locate(self.size, corner).0].0.things.0;
            let from = things.partition_point(|&(place, _)| cell(place).y < area.min.y);
            (things[from..].iter().map(move |&(place, thing)| (cell(place), thing)))
                .take_while(move |(cell, _)| cell.y <= area.max.y)
                .filter(move |&(cell, _)| area.contains(cell))
        })
    }

    /// How far along the line the first cell that `stops` it begins. It never slips between two
    /// cells that meet at a corner.
    pub fn cast(&self, from: Vector, to: Vector, stops: impl Fn(&Self, Cell) -> bool) -> Option<f32> {
        let (length, direction) = (from.distance(to), (to - from).normalize_or_zero());
        let mut cell = Cell::of(from);
        let crossing = |start: f32, corner: i32, speed: f32| match speed {
            0.0 => f32::INFINITY,
            _ => (corner as f32 + f32::from(speed > 0.0) - start) / speed,
        };
        let mut travelled = 0.0;
        while travelled <= length {
            if stops(self, cell) {
                return Some(travelled);
            }
            let (across, up) = (crossing(from.x, cell.x, direction.x), crossing(from.y, cell.y, direction.y));
            travelled = across.min(up);
            cell = if across < up {
                cell.offset(direction.x.signum() as i32, 0)
            } else {
                cell.offset(0, direction.y.signum() as i32)
            };
        }
        None
    }

    pub fn has_sight(&self, from: Vector, to: Vector) -> bool {
        self.cast(from, to, Self::stops_light).is_none()
    }
}
