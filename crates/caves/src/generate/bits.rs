//! A map of rock, 64 cells to a word, so that one step of the automaton does 64 cells at once.

use rand::RngExt;
use sim::Rng;

use crate::{Area, Cell, Face};

/// A set bit is rock. The border, and the spare bits at the end of each row, always are.
#[derive(Clone)]
pub struct Bits {
    pub width: i32,
    pub height: i32,
    stride: usize,
    words: Vec<u64>,
}

/// For 64 cells at once: themselves, and their eight neighbours.
pub struct Hood {
    pub own: u64,
    pub left: u64,
    pub right: u64,
    pub above: u64,
    pub below: u64,
    corners: [u64; 4],
}

impl Hood {
    /// The cells with at least five rock neighbours, counted by adding bit planes.
    #[inline]
    pub fn five_or_more(&self) -> u64 {
        let add = |a: u64, b: u64, c: u64| (a ^ b ^ c, (a & b) | (c & (a ^ b)));
        let [a, b, c, d] = self.corners;
        let (first, second, third) = (add(a, b, c), add(d, self.left, self.right), add(self.above, self.below, 0));
        let (ones, carry) = add(first.0, second.0, third.0);
        let (pairs, four) = add(first.1, second.1, third.1);
        let (twos, other_four) = add(pairs, carry, 0);
        (four & other_four) | ((four ^ other_four) & (ones | twos))
    }

    #[inline]
    pub fn any(&self) -> u64 {
        self.corners.iter().fold(self.left | self.right | self.above | self.below, |any, corner| any | corner)
    }
}

/// Each bit is set with a chance of this many 256ths.
pub fn random_word(rng: &mut Rng, chance: u8) -> u64 {
    (0..8).fold(
        0,
        |word, bit| if chance >> bit & 1 == 1 { word | rng.random::<u64>() } else { word & rng.random::<u64>() },
    )
}

/// Each of 32 bits, twice.
fn doubled(half: u32) -> u64 {
    const SPREADS: [(u32, u64); 5] = [
        (16, 0x0000_FFFF_0000_FFFF),
        (8, 0x00FF_00FF_00FF_00FF),
        (4, 0x0F0F_0F0F_0F0F_0F0F),
        (2, 0x3333_3333_3333_3333),
        (1, 0x5555_5555_5555_5555),
    ];
    SPREADS.iter().fold(u64::from(half), |word, (shift, mask)| (word | word << shift) & mask) * 3
}

impl Bits {
    pub fn all_rock(width: i32, height: i32) -> Self {
        let stride = (width as usize).div_ceil(64);
        Self { width, height, stride, words: vec![u64::MAX; stride * height as usize] }
    }

    pub fn random(width: i32, height: i32, rock_in_256: u8, rng: &mut Rng) -> Self {
        Self::all_rock(width, height).stepped(|_| random_word(rng, rock_in_256))
    }

    pub fn row(&self, y: i32) -> &[u64] {
        &self.words[y as usize * self.stride..][..self.stride]
    }

    /// The cells that may be open.
    pub fn interior(&self) -> Area {
        Area::sized(Cell::new(1, 1), self.width - 2, self.height - 2)
    }

    #[inline]
    pub fn is_rock(&self, cell: Cell) -> bool {
        let (x, y) = (cell.x as u32 as usize, cell.y as u32 as usize);
        x >= self.width as usize
            || self.words.get(y * self.stride + x / 64).is_none_or(|word| word >> (x % 64) & 1 == 1)
    }

    #[inline]
    pub fn set(&mut self, cell: Cell, rock: bool) {
        let (word, bit) = (&mut self.words[cell.y as usize * self.stride + cell.x as usize / 64], 1 << (cell.x % 64));
        *word = if rock { *word | bit } else { *word & !bit };
    }

    /// Leaves the border alone.
    pub fn fill(&mut self, area: Area, rock: bool) {
        let interior = self.interior();
        area.cells().filter(|&cell| interior.contains(cell)).for_each(|cell| self.set(cell, rock));
    }

    pub fn add(&mut self, more_rock: &Self) {
        self.words.iter_mut().zip(&more_rock.words).for_each(|(word, more)| *word |= more);
    }

    /// How many open cells in a row lie from a cell of the map toward such a face, if under `limit`.
    #[inline]
    pub fn open_toward(&self, from: Cell, face: Face, limit: u32) -> Option<i32> {
        let (index, bit) = (from.y as usize * self.stride + from.x as usize / 64, from.x as u32 % 64);
        let word = |index: usize| self.words.get(index).copied().unwrap_or(u64::MAX);
        let pair = |low: usize| u128::from(word(low.wrapping_add(1))) << 64 | u128::from(word(low));
        // The whole column is gathered first, since a loop that stops at rock is mostly mispredicted.
        let column = |step: isize| {
            let rock = |steps: u32| word(index.wrapping_add_signed(step.wrapping_mul(steps as isize))) >> bit & 1;
            (0..limit).fold(0, |column, steps| column | rock(steps) << steps).trailing_zeros()
        };
        let open = match face {
            Face::Floor => column(-(self.stride as isize)),
            Face::Ceiling => column(self.stride as isize),
            Face::LeftWall => (pair(index.wrapping_sub(1)) << (63 - bit)).leading_zeros(),
            Face::RightWall => (pair(index) >> bit).trailing_zeros(),
        };
        (open < limit).then_some(open as i32)
    }

    pub fn open_cells(&self) -> usize {
        self.words.iter().map(|word| word.count_zeros() as usize).sum()
    }

    /// A copy with the rule applied to every word, so that no cell sees its neighbours' new state.
    pub fn stepped(&self, mut rule: impl FnMut(Hood) -> u64) -> Self {
        let mut next = Self::all_rock(self.width, self.height);
        for (y, out) in (1..self.height - 1).zip(next.words.chunks_exact_mut(self.stride).skip(1)) {
            let rows = [y - 1, y, y + 1].map(|y| self.row(y));
            for (index, out) in out.iter_mut().enumerate() {
                let shifted = |row: &[u64]| {
                    let word = |index: usize| row.get(index).copied().unwrap_or(u64::MAX);
                    let own = word(index);
                    (own << 1 | word(index.wrapping_sub(1)) >> 63, own, own >> 1 | word(index + 1) << 63)
                };
                let (below, (left, own, right), above) = (shifted(rows[0]), shifted(rows[1]), shifted(rows[2]));
                let corners = [below.0, below.2, above.0, above.2];
                *out = rule(Hood { own, left, right, above: above.1, below: below.1, corners });
            }
            out[0] |= 1;
            out[self.stride - 1] |= u64::MAX << ((self.width - 1) % 64);
        }
        next
    }

    /// Each cell becomes two by two. An odd last row or column is rock.
    pub fn enlarged(&self, width: i32, height: i32) -> Self {
        let mut large = Self::all_rock(width, height);
        for (y, out) in (0..2 * self.height).zip(large.words.chunks_exact_mut(large.stride)) {
            let halves = self.row(y / 2).iter().flat_map(|&word| [word as u32, (word >> 32) as u32]);
            out.iter_mut().zip(halves).for_each(|(out, half)| *out = doubled(half));
        }
        large
    }
}
