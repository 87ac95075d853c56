//! The set pieces that generated courts are furnished with. None has a gap too narrow to walk through.

use glamx::{Vec2, vec2};

use super::{Layout, Plot};

/// No motif reaches further than this from its centre, along either axis.
pub const REACH: f32 = 3.5;

#[derive(Clone, Copy, PartialEq)]
pub enum Motif {
    Fountain,
    /// A lawn in the angle of a hedge.
    Bed,
    /// A lawn split by a hedge, between two clipped trees.
    Walk,
    /// Crates in the angle of a wall.
    Nook,
    Colonnade,
    /// A wall with goods stacked against both sides.
    Stacks,
}

impl Motif {
    /// Those that look well repeated.
    pub const BORDERS: [Self; 5] = [Self::Bed, Self::Nook, Self::Walk, Self::Stacks, Self::Colonnade];

    /// `mirror` has 1 or -1 for each axis.
    pub fn furnish(self, centre: Vec2, mirror: Vec2, layout: &mut Layout) {
        let at = |x, y| centre + vec2(x, y) * mirror;
        let line = |x, y, to_x, to_y| Plot::between(at(x, y), at(to_x, to_y));
        match self {
            Self::Fountain => layout.fountains.push(centre),
            Self::Bed => {
                layout.lawns.push(Plot::around(centre, 3.0));
                layout.hedges.extend([line(-2.5, 3.0, 3.0, 3.0), line(3.0, -2.5, 3.0, 2.1)]);
                layout.topiaries.push(at(-1.5, -1.5));
            }
            Self::Walk => {
                layout.lawns.push(Plot::around(centre, REACH));
                layout.hedges.push(line(-3.0, 0.0, 3.0, 0.0));
                layout.topiaries.extend([at(-2.5, 1.1), at(2.5, -1.1)]);
            }
            Self::Nook => {
                layout.walls.extend([line(-2.5, 2.5, 2.5, 2.5), line(2.5, -2.5, 2.5, 2.5)]);
                layout.crates.extend([at(1.5, 1.5), at(0.3, 1.55)]);
            }
            Self::Colonnade => layout.columns.extend(Plot::around(centre, 2.0).corners()),
            Self::Stacks => {
                layout.walls.push(line(0.0, -3.0, 0.0, 3.0));
                layout.crates.extend([at(0.95, 1.6), at(0.95, 0.4), at(2.1, 1.3), at(-0.95, -1.5)]);
            }
        }
    }
}
