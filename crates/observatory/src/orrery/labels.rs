//! Finds each name a place beside its body where it covers nothing else. Lengths are pixels.

use glamx::Vec2;

/// From the body: close by if there is room, and else a little further.
const GAPS: [f32; 2] = [4.0, 16.0];
/// The ways from a body that its name may lie, best first, with y down.
const SIDES: [[f32; 2]; 8] =
    [[0.0, -1.0], [0.0, 1.0], [1.0, 0.0], [-1.0, 0.0], [1.0, -1.0], [-1.0, -1.0], [1.0, 1.0], [-1.0, 1.0]];

#[derive(Clone, Copy, Debug)]
pub struct Patch {
    pub centre: [f32; 2],
    pub half_size: [f32; 2],
}

impl Patch {
    pub fn overlaps(&self, other: &Self) -> bool {
        (0..2).all(|axis| (self.centre[axis] - other.centre[axis]).abs() < self.half_size[axis] + other.half_size[axis])
    }
}

/// Puts a name beside `body`, clear of all that is `taken`, and adds it to that. It keeps to the
/// `side` that it had while it can, so that it does not flicker.
pub fn place(body: Patch, half_size: [f32; 2], side: &mut usize, taken: &mut Vec<Patch>) -> Option<Patch> {
    let beside = |side: usize| {
        let way = Vec2::from(SIDES[side % SIDES.len()]);
        let centre = Vec2::from(body.centre)
            + way * (Vec2::from(body.half_size) + Vec2::from(half_size) + GAPS[side / SIDES.len()]);
        Patch { centre: centre.into(), half_size }
    };
    let is_free = |&side: &usize| !taken.iter().any(|patch| patch.overlaps(&beside(side)));
    *side = [*side].into_iter().chain(0..SIDES.len() * GAPS.len()).find(is_free)?;
    taken.push(beside(*side));
    taken.last().copied()
}
