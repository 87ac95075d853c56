//! Fills a cave with nests, ore, hazards and light. It never changes what is rock.

use rand::RngExt;
use sim::Rng;

use super::{Cave, Plan, bits::Bits};
use crate::{
    Age, Area, Biome, Cell, Face, Piece, SENSE_RANGE, Terrain, Thing,
    crystals::WAKE_REACH,
    terrain::{
        chunk::{Board, Chunk, SIDE, Things},
        chunks_along, locate,
    },
};

/// Each plot of this many cells gets one of everything, if there is a place for it.
const PLOT: [i32; 2] = [13, 13];
/// A small cave cannot afford empty plots, so each is tried more often there.
const SMALL_CAVE_CELLS: usize = 100_000;
const TRIES_IN_A_SMALL_CAVE: u32 = 10;
/// How far a rock face is looked for.
const LONGEST_DROP: u32 = 12;
/// How far from the portal's centre sentinels and hazards keep, in metres.
const SENTINEL_CLEARANCE: f32 = SENSE_RANGE + 3.5;
const HAZARD_CLEARANCE: f32 = 8.0;
const USUAL_THINGS_PER_CHUNK: usize = 128;
const BLUES_PER_NEST: usize = 2;
const WIDEST_POOL: i32 = 7;
/// Walls and ceilings come first, since turrets there threaten the ground.
const NEST_FACES: [Face; 8] = {
    use Face::*;
    [LeftWall, RightWall, Ceiling, Floor, LeftWall, RightWall, Ceiling, Ceiling]
};

pub struct Furnisher<'a> {
    plan: &'a Plan,
    rock: &'a Bits,
    /// A set bit is a cell that has no thing yet.
    vacant: Bits,
    chunks: Vec<Chunk>,
    size: super::Size,
    portal: Cell,
    sentinels: u32,
}

impl<'a> Furnisher<'a> {
    pub fn new(plan: &'a Plan, rock: &'a Bits, portal: Cell) -> Self {
        let (across, up) = (chunks_along(rock.width), chunks_along(rock.height));
        let chunk = |index: usize| {
            let rows = (0..SIDE).map(|y| (index / across) as i32 * SIDE + y);
            let solid = rows.map(|y| if y < rock.height { rock.row(y)[index % across] } else { u64::MAX });
            Chunk {
                solid: Board(solid.collect()),
                things: Things(Vec::with_capacity(USUAL_THINGS_PER_CHUNK)),
                ..Chunk::default()
            }
        };
        let mut vacant = Bits::all_rock(rock.width, rock.height);
        vacant.fill(Area::sized(portal.offset(-2, -3), 5, 6), false);
        let chunks = (0..across * up).map(chunk).collect();
        let mut furnisher = Self { plan, rock, vacant, chunks, size: plan.size(), portal, sentinels: 0 };
        furnisher.place_in_air(portal.offset(3, -2), Thing::Piece(Piece::named("lamp"), Age::Ruined));
        furnisher
    }

    pub fn finish(mut self) -> Cave {
        self.chunks.iter_mut().for_each(|chunk| chunk.things.0.sort_unstable_by_key(|&(place, _)| place));
        Cave { terrain: Terrain::new(self.size, self.chunks), portal: self.portal, sentinels: self.sentinels }
    }

    #[inline]
    fn is_free(&self, cell: Cell) -> bool {
        !self.rock.is_rock(cell) & self.vacant.is_rock(cell)
    }

    fn is_clear_of_portal(&self, cell: Cell, clearance: f32) -> bool {
        cell.centre().distance_squared(self.portal.centre()) > clearance * clearance
    }

    #[inline]
    fn place(&mut self, cell: Cell, thing: Thing) {
        self.vacant.set(cell, false);
        let (chunk, place) = locate(self.size, cell);
        self.chunks[chunk].things.0.push((place, thing));
    }

    pub fn place_in_air(&mut self, cell: Cell, thing: Thing) -> bool {
        self.is_free(cell).then(|| self.place(cell, thing)).is_some()
    }

    pub fn place_in_rock(&mut self, cell: Cell, thing: Thing) {
        if self.rock.interior().contains(cell) && self.rock.is_rock(cell) && self.vacant.is_rock(cell) {
            self.place(cell, thing);
        }
    }

    pub fn wall(&mut self, cell: Cell) {
        if !self.rock.is_rock(cell) {
            let (chunk, place) = locate(self.size, cell);
            self.chunks[chunk].ruined_walls.set(place, true);
        }
    }

    /// The free cell on the first face of this kind that an open cell looks at.
    #[inline]
    fn land(&self, from: Cell, face: Face) -> Option<Cell> {
        if self.rock.is_rock(from) {
            return None;
        }
        let steps = self.rock.open_toward(from, face, LONGEST_DROP)?;
        Some(face.outward(from, 1 - steps)).filter(|&cell| self.vacant.is_rock(cell))
    }

    pub fn grow(&mut self, from: Cell, face: Face, thing: Thing) {
        if let Some(cell) = self.land(from, face) {
            self.place(cell, thing);
        }
    }

    /// Whether a crystal on this face would have room to point into.
    #[inline]
    fn has_room(&self, cell: Cell, face: Face) -> bool {
        self.is_free(face.outward(cell, 1)) & !self.rock.is_rock(face.outward(cell, 2))
    }

    /// A sentinel, and turrets at the edge of its reach on either side. False if there was no room.
    pub fn nest(&mut self, from: Cell, face: Face, rng: &mut Rng) -> bool {
        let fits = |&cell: &Cell| self.has_room(cell, face) && self.is_clear_of_portal(cell, SENTINEL_CLEARANCE);
        let Some(pink) = self.land(from, face).filter(fits) else { return false };
        let mut blues = [None; BLUES_PER_NEST];
        let flip = rng.random_range(0..2) * 2 - 1;
        for (blue, side) in blues.iter_mut().zip([WAKE_REACH, -WAKE_REACH]) {
            let beside =
                if matches!(face, Face::Floor | Face::Ceiling) { pink.offset(side, 0) } else { pink.offset(0, side) };
            *blue = [0, flip, -flip, 2, -2].into_iter().map(|steps| face.outward(beside, steps)).find_map(|cell| {
                let holds = |face: &Face| self.rock.is_rock(face.anchor(cell)) && self.has_room(cell, *face);
                self.is_free(cell)
                    .then(|| NEST_FACES[..4].iter().copied().find(holds))
                    .flatten()
                    .map(|face| (cell, face))
            });
        }
        if blues.contains(&None) {
            return false;
        }
        self.place(pink, Thing::Pink(face));
        // The sentinel floats out into the next cell.
        self.vacant.set(face.outward(pink, 1), false);
        blues.into_iter().flatten().for_each(|(cell, face)| self.place(cell, Thing::Blue(face)));
        self.sentinels += 1;
        true
    }

    pub fn vein(&mut self, from: Cell, face: Face, rng: &mut Rng) {
        if let Some(surface) = self.land(from, face).map(|cell| face.anchor(cell)) {
            self.place_in_rock(surface, Thing::Ore);
            self.place_in_rock(surface.sides()[rng.random_range(0..4u32) as usize], Thing::Ore);
        }
    }

    fn hazard(&mut self, from: Cell, biome: Biome) -> bool {
        let face = if biome == Biome::Frost { Face::Ceiling } else { Face::Floor };
        // A pool may spread toward the portal from where it was found.
        let clearance = HAZARD_CLEARANCE + if biome == Biome::Ember { WIDEST_POOL as f32 } else { 0.0 };
        let fits = |&cell: &Cell| self.has_room(cell, face) && self.is_clear_of_portal(cell, clearance);
        let Some(cell) = self.land(from, face).filter(fits) else { return false };
        match biome {
            Biome::Moss => self.place(cell, Thing::Thorns),
            Biome::Frost => self.place(cell, Thing::Icicle),
            Biome::Ember => {
                let is_bed = |cell: Cell| self.is_free(cell) && self.rock.is_rock(cell.offset(0, -1));
                let bank = |way: i32| {
                    let end = (1..WIDEST_POOL).map(|x| cell.offset(way * x, 0)).find(|&cell| !is_bed(cell));
                    end.filter(|&end| self.rock.is_rock(end))
                };
                let Some((left, right)) = bank(-1).zip(bank(1)) else { return false };
                (left.x + 1..right.x).for_each(|x| self.place(Cell::new(x, cell.y), Thing::Lava));
            }
        }
        true
    }

    pub fn furnish_everywhere(&mut self, rng: &mut Rng) {
        let tries = if self.size.cells() <= SMALL_CAVE_CELLS { TRIES_IN_A_SMALL_CAVE } else { 2 };
        let (biome, [width, height]) = (self.plan.biome(), PLOT);
        let hazards = u32::from(self.plan.depth > 1) + 1;
        for plot in Area::sized(Cell::default(), self.rock.width / width, self.rock.height / height).cells() {
            let spot = |rng: &mut Rng| {
                let [x, y, face, _] = rng.random::<u32>().to_le_bytes().map(i32::from);
                (
                    Cell::new(plot.x * width + x * width / 256, plot.y * height + y * height / 256),
                    NEST_FACES[face as usize % 8],
                )
            };
            (0..2 * tries).any(|_| {
                let (from, face) = spot(rng);
                self.nest(from, face, rng)
            });
            (0..tries / 2 * hazards).filter(|_| self.hazard(spot(rng).0, biome)).take(hazards as usize).count();
            if let Some(cell) = (0..tries / 2).find_map(|_| self.land(spot(rng).0, Face::Floor)) {
                self.place(cell, Thing::Glowcap);
            }
            let Some((from, face)) = (0..tries).map(|_| spot(rng)).find(|&(from, _)| self.is_free(from)) else {
                continue;
            };
            self.vein(from, face, rng);
            if self.has_room(from, Face::Ceiling) && face == Face::Ceiling {
                self.grow(from, Face::Ceiling, Thing::Sunbeam);
            } else {
                self.grow(from, Face::Floor, Thing::Glowcap);
            }
        }
    }
}
