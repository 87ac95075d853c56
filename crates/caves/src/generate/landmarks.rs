//! Set pieces. Each is carved before the hollows are joined, and furnished in whatever survives.

use rand::RngExt;
use sim::Rng;

use super::{Plan, bits::Bits, furnish::Furnisher};
use crate::{Age, Area, Cell, Face, Piece, Thing};

/// Beyond the few that every cave has, there is one for this many cells.
const CELLS_PER_LANDMARK: usize = 16_000;

#[derive(Clone, Copy)]
enum Kind {
    /// Tall and sunlit, with the ledges that earlier miners left.
    Shaft,
    /// A walled room with a chest and its guards.
    Vault,
    /// A round chamber thick with crystals and ore.
    Geode,
}

pub struct Landmark {
    kind: Kind,
    /// In cells of the finished cave.
    room: Area,
}

impl Landmark {
    /// The first depth has a shaft; the second adds a vault, and the third a geode.
    pub fn scatter(plan: &Plan, coarse: &mut Bits, rng: &mut Rng) -> Vec<Self> {
        let kinds = [(Kind::Shaft, 2, 8), (Kind::Vault, 6, 3), (Kind::Geode, 7, 6)];
        let count = usize::from(plan.depth) + plan.size().cells() / CELLS_PER_LANDMARK;
        let carve = |(kind, width, height): (Kind, i32, i32)| {
            let corner = Cell::new(
                rng.random_range(2..coarse.width - width - 1),
                rng.random_range(2..coarse.height - height - 1),
            );
            let room = Area::sized(corner, width, height);
            match kind {
                Kind::Shaft => coarse.fill(room, false),
                Kind::Vault => {
                    coarse.fill(room.grown(1), true);
                    coarse.fill(room, false);
                    coarse.fill(Area::sized(corner.offset(-2, 0), width + 4, 1), false);
                }
                Kind::Geode => {
                    coarse.fill(Area::sized(corner.offset(1, 0), width - 2, height), false);
                    coarse.fill(Area::sized(corner.offset(0, 1), width, height - 2), false);
                }
            }
            Self { kind, room: Area::sized(Cell::new(2 * corner.x, 2 * corner.y), 2 * width, 2 * height) }
        };
        // Backward, so that a geode, which is large, does not cut the first vault away.
        (0..count).rev().map(|index| kinds[index % kinds.len()]).map(carve).collect()
    }

    pub fn furnish(&self, furnisher: &mut Furnisher, rng: &mut Rng) {
        let Area { min, max } = self.room;
        let middle = Cell::new(min.x.midpoint(max.x), min.y.midpoint(max.y));
        let ruined = |name| Thing::Piece(Piece::named(name), Age::Ruined);
        match self.kind {
            Kind::Shaft => {
                furnisher.grow(Cell::new(middle.x, max.y), Face::Ceiling, Thing::Sunbeam);
                for (flight, y) in (min.y + 2..max.y - 1).step_by(3).enumerate() {
                    let ledge = Area::sized(Cell::new(min.x + 2 * (flight as i32 % 2), y), 2, 1);
                    ledge.cells().for_each(|cell| _ = furnisher.place_in_air(cell, ruined("platform")));
                }
            }
            Kind::Vault => {
                furnisher.grow(middle, Face::Floor, Thing::Cache);
                [-3, 3].into_iter().for_each(|x| furnisher.grow(middle.offset(x, 0), Face::Floor, ruined("lamp")));
                furnisher.nest(middle, Face::Ceiling, rng);
                for cell in self.room.grown(1).cells() {
                    furnisher.wall(cell);
                    furnisher.place_in_rock(cell, ruined("brick"));
                }
            }
            Kind::Geode => {
                for (face, x, y) in
                    [(Face::Ceiling, -3, 0), (Face::Ceiling, 3, 0), (Face::LeftWall, 0, -2), (Face::RightWall, 0, -2)]
                {
                    furnisher.nest(middle.offset(x, y), face, rng);
                    furnisher.vein(middle.offset(x + y, 0), Face::Floor, rng);
                }
            }
        }
    }
}
