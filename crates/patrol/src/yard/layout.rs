//! What stands where. A heist's file and the generator both fill one in.

use glamx::Vec2;
use rand::RngExt;
use serde::Deserialize;

use super::Shape;

/// In metres: the radius of a round thing, or half the width of a square or long one.
pub mod size {
    /// A guard or the player.
    pub const BODY: f32 = 0.5;
    pub const WALL: f32 = 0.34;
    /// Barely more than a wall, so that nobody running along one snags on it.
    pub const PILLAR: f32 = 0.43;
    pub const HEDGE: f32 = 0.45;
    pub const CRATE: f32 = 0.55;
    pub const FOUNTAIN: f32 = 1.65;
    pub const TOPIARY: f32 = 0.65;
    pub const BUSH: f32 = 1.15;
    /// How near the player must come to take a gear, and to leave by the gate.
    pub const GEAR: f32 = 1.0;
    pub const EXIT: f32 = 1.7;
}

/// A rectangle, by its south-west and north-east corners. A wall's or a hedge's is its centre line.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub struct Plot(pub Vec2, pub Vec2);

impl Plot {
    pub fn between(a: Vec2, b: Vec2) -> Self {
        Self(a.min(b), a.max(b))
    }

    pub fn around(centre: Vec2, half_width: f32) -> Self {
        Self(centre, centre).grown(half_width)
    }

    pub fn grown(self, by: f32) -> Self {
        Self(self.0 - by, self.1 + by)
    }

    pub fn centre(self) -> Vec2 {
        self.0.midpoint(self.1)
    }

    pub fn size(self) -> Vec2 {
        self.1 - self.0
    }

    pub fn nearest(self, point: Vec2) -> Vec2 {
        point.max(self.0).min(self.1)
    }

    pub fn contains(self, point: Vec2) -> bool {
        self.nearest(point) == point
    }

    pub fn random_point(self, rng: &mut sim::Rng) -> Vec2 {
        self.0 + self.size() * Vec2::new(rng.random(), rng.random())
    }

    /// Anticlockwise from the south-west.
    pub fn corners(self) -> [Vec2; 4] {
        [self.0, Vec2::new(self.1.x, self.0.y), self.1, Vec2::new(self.0.x, self.1.y)]
    }
}

/// One guard's duty.
#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Post {
    pub zone: Plot,
    /// His polygon as first anchored. He starts at the first corner.
    pub corners: Vec<Vec2>,
    /// In metres a second.
    pub pace: f32,
    /// Seconds that he stands at each corner.
    pub linger: f32,
}

impl Post {
    /// The offset from a corner to the next.
    pub fn side(&self, corner: usize) -> Vec2 {
        let count = self.corners.len();
        self.corners[(corner + 1) % count] - self.corners[corner % count]
    }
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Layout {
    pub size: Vec2,
    pub start: Vec2,
    /// How far along the north wall the gate is.
    pub gate: f32,
    /// Each ends in pillars.
    pub walls: Vec<Plot>,
    pub hedges: Vec<Plot>,
    pub columns: Vec<Vec2>,
    pub crates: Vec<Vec2>,
    pub fountains: Vec<Vec2>,
    pub topiaries: Vec<Vec2>,
    pub lawns: Vec<Plot>,
    /// Hiding places.
    pub bushes: Vec<Vec2>,
    pub gears: Vec<Vec2>,
    pub guards: Vec<Post>,
}

impl Layout {
    pub fn bounds(&self) -> Plot {
        Plot(Vec2::ZERO, self.size)
    }

    /// Where the player leaves from, just inside the gate.
    pub fn exit(&self) -> Vec2 {
        Vec2::new(self.gate, self.size.y - 1.0)
    }

    /// The south, east, north and west walls.
    pub fn boundary(&self) -> [Plot; 4] {
        let corners = self.bounds().corners();
        [0, 1, 2, 3].map(|side| Plot::between(corners[side], corners[(side + 1) % 4]))
    }

    /// The columns and the ends of walls, each once.
    pub fn pillars(&self) -> Vec<Vec2> {
        let ends = self.walls.iter().flat_map(|wall| [wall.0, wall.1]);
        let inside = self.bounds().grown(-size::PILLAR);
        let mut pillars: Vec<Vec2> = ends.filter(|&end| inside.contains(end)).chain(self.columns.clone()).collect();
        pillars.sort_by(|a, b| a.x.total_cmp(&b.x).then(a.y.total_cmp(&b.y)));
        pillars.dedup();
        pillars
    }

    /// Everything that stops both feet and sight.
    pub fn shapes(&self) -> Vec<Shape> {
        let walls = self.boundary().into_iter().chain(self.walls.iter().copied()).map(|wall| wall.grown(size::WALL));
        let hedges = self.hedges.iter().map(|hedge| hedge.grown(size::HEDGE));
        let pillars = self.pillars().into_iter().map(|pillar| Plot::around(pillar, size::PILLAR));
        let crates = self.crates.iter().map(|&centre| Plot::around(centre, size::CRATE));
        let fountains = self.fountains.iter().map(|&centre| Shape::Round { centre, radius: size::FOUNTAIN });
        let topiaries = self.topiaries.iter().map(|&centre| Shape::Round { centre, radius: size::TOPIARY });
        walls.chain(hedges).chain(pillars).chain(crates).map(Shape::Square).chain(fountains).chain(topiaries).collect()
    }
}
