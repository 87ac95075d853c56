//! Making a cave.
//!
//! The automaton runs on a coarse map, whose every cell becomes two by two, so the robot fits
//! wherever that map is open. Later steps only lower floors and raise ceilings, which keeps it so.
//! No step is ever retried.

mod bits;
mod furnish;
mod hollows;
mod landmarks;
mod plan;

use rand::{RngExt, SeedableRng};
use sim::Rng;

pub use self::plan::{Plan, Size};
use self::{bits::Bits, furnish::Furnisher, landmarks::Landmark};
use crate::{Area, Cell, Terrain, Thing};

/// The share of random rock to start from, in 256ths. The border thickens the rock beside it, so
/// a small map starts with less: this much less for a map that is all border.
const ROCK: f32 = 178.0;
const BORDER_RELIEF: f32 = 62.0;
/// In 256ths, for each place in a hall.
const LEDGE_CHANCE: u8 = 26;
/// The least and most of the map that is open, in hundredths: before roughening, and at the end.
const OPEN_WHEN_COARSE: [usize; 2] = [39, 52];
const MOST_OPEN: usize = 63;
/// In maps narrower than this the portal stands to one side, which leaves room for nests.
const ROOMY_WIDTH: i32 = 100;

pub struct Cave {
    pub terrain: Terrain,
    /// The portal's centre.
    pub portal: Cell,
    pub sentinels: u32,
}

pub fn generate(plan: &Plan) -> Cave {
    let (size, rng) = (plan.size(), &mut Rng::seed_from_u64(plan.seed));
    let mut coarse = smoothed_noise(size.width() / 2, size.height() / 2, rng);
    add_ledges(&mut coarse, rng);
    let landmarks = Landmark::scatter(plan, &mut coarse, rng);

    let corner = portal_corner(&coarse, rng);
    let floor = Area::sized(corner.offset(0, -1), 3, 1);
    coarse.fill(Area::sized(corner.offset(-1, 0), 5, 3), false);
    coarse.fill(floor, true);
    hollows::join(&mut coarse, corner, floor);
    let [least, most] = OPEN_WHEN_COARSE.map(|percent| size.cells() * percent / 400);
    hollows::widen(&mut coarse, least, floor, rng);
    hollows::narrow(&mut coarse, most, corner);

    let portal = Cell::new(2 * corner.x + 2, 2 * corner.y + 2);
    let mut rock = roughened(&coarse.enlarged(size.width(), size.height()), size.cells() * MOST_OPEN / 100, rng);
    rock.fill(Area::sized(portal.offset(-2, -4), 6, 2), true);

    let mut furnisher = Furnisher::new(plan, &rock, portal);
    landmarks.iter().for_each(|landmark| landmark.furnish(&mut furnisher, rng));
    furnisher.furnish_everywhere(rng);
    furnisher.finish()
}

fn smoothed_noise(width: i32, height: i32, rng: &mut Rng) -> Bits {
    let border_share = 2.0 / width as f32 + 2.0 / height as f32;
    let erode = |hood: bits::Hood| hood.own & hood.five_or_more();
    Bits::random(width, height, (ROCK - BORDER_RELIEF * border_share) as u8, rng)
        .stepped(erode)
        .stepped(|hood| hood.own | hood.five_or_more())
        .stepped(erode)
        .stepped(|hood| hood.own & hood.any())
}

/// Scatters short ledges through the halls, so that they can be climbed and give cover.
fn add_ledges(rock: &mut Bits, rng: &mut Rng) {
    let near_rock = rock.stepped(|hood| hood.own | hood.any());
    rock.add(&near_rock.stepped(|hood| {
        let starts = !(hood.own | hood.right) & bits::random_word(rng, LEDGE_CHANCE);
        starts | starts << 1
    }));
}

/// The lower left of the portal's chamber, on the coarse map.
fn portal_corner(coarse: &Bits, rng: &mut Rng) -> Cell {
    let sides = [2, coarse.width - 5];
    let x = if 2 * coarse.width < ROOMY_WIDTH { sides[usize::from(rng.random::<bool>())] } else { coarse.width / 2 };
    Cell::new(x, coarse.height / 2 + rng.random_range(-3..4))
}

/// Cuts off the corners of the two by two blocks, pits the floors and ceilings, and removes the
/// rocks that this leaves alone, but stops short of `most_open` cells.
fn roughened(rock: &Bits, most_open: usize, rng: &mut Rng) -> Bits {
    let mut allowance = most_open.saturating_sub(rock.open_cells());
    let mut without = |word: u64, cut: u64| match allowance.checked_sub((word & cut).count_ones() as usize) {
        Some(left) => {
            allowance = left;
            word & !cut
        }
        None => word,
    };
    let pitted = rock.stepped(|hood| {
        let noise = rng.random::<u64>();
        let starts = noise & noise.rotate_left(21) & noise.rotate_left(42) & 0x5555_5555_5555_5555;
        let pits = starts | starts << 1 | starts << 2;
        without(hood.own, !(hood.above & hood.below) & (pits | !(hood.left & hood.right)))
    });
    pitted.stepped(|hood| without(hood.own, !hood.any()))
}

impl Cave {
    /// One row as `gearhollow cave` prints it.
    pub fn row(&self, y: i32) -> Vec<u8> {
        let area = Area::sized(Cell::new(0, y), self.terrain.size().width(), 1);
        let mut row: Vec<u8> = area.cells().map(|cell| if self.terrain.is_solid(cell) { b'#' } else { b'.' }).collect();
        for (cell, thing) in self.terrain.things_in(area).filter(|&(cell, _)| !self.terrain.is_solid(cell)) {
            row[cell.x as usize] = match thing {
                Thing::Blue(_) => b'b',
                Thing::Pink(_) => b'p',
                Thing::Thorns => b't',
                Thing::Icicle => b'i',
                Thing::Lava => b'l',
                Thing::Glowcap => b'g',
                Thing::Sunbeam => b's',
                Thing::Cache => b'c',
                Thing::Ore | Thing::Piece(..) => b'r',
            };
        }
        if y == self.portal.y {
            row[self.portal.x as usize] = b'O';
        }
        row
    }
}
