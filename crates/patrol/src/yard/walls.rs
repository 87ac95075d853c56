//! Questions about whatever is solid. Parry casts the rays.

use glamx::{IVec2, Vec2};
use rapier2d::parry::{
    bounding_volume::{Aabb, BoundingVolume},
    query::{Ray, RayCast},
    shape::Ball,
};

use super::{Layout, Plot, size::BODY};

/// Overlap that is put down to rounding, in metres.
const SLOP: f32 = 0.005;
/// Enough to settle into a corner between two things.
const PUSHES: usize = 3;
/// In metres.
const TILE: f32 = 10.0;

#[derive(Clone, Copy, Debug)]
pub enum Shape {
    Square(Plot),
    Round { centre: Vec2, radius: f32 },
}

fn aabb(plot: Plot) -> Aabb {
    Aabb::new(plot.0, plot.1)
}

impl Shape {
    pub fn bounds(&self) -> Plot {
        match *self {
            Self::Square(plot) => plot,
            Self::Round { centre, radius } => Plot::around(centre, radius),
        }
    }

    /// The point itself, if that is inside.
    pub fn nearest(&self, point: Vec2) -> Vec2 {
        match *self {
            Self::Square(plot) => plot.nearest(point),
            Self::Round { centre, radius } => centre + (point - centre).clamp_length_max(radius),
        }
    }

    /// How far along a ray it is met, when grown by `margin`.
    pub fn cast(&self, ray: &Ray, reach: f32, margin: f32) -> Option<f32> {
        match *self {
            Self::Square(plot) => aabb(plot.grown(margin)).cast_local_ray(ray, reach, true),
            Self::Round { centre, radius } => {
                Ball::new(radius + margin).cast_local_ray(&ray.translate_by(-centre), reach, true)
            }
        }
    }
}

/// Shapes are filed by the tiles that they lie on. Unlike a tree, that costs the same in a yard of any size.
pub struct Walls {
    shapes: Vec<Shape>,
    tiles_across: IVec2,
    tiles: Vec<Vec<Shape>>,
}

fn tiles_under(plot: Plot, across: IVec2) -> impl Iterator<Item = usize> {
    let [first, last] = [plot.0, plot.1].map(|point| (point / TILE).as_ivec2().clamp(IVec2::ZERO, across - 1));
    (first.y..last.y + 1).flat_map(move |y| (first.x..last.x + 1).map(move |x| (y * across.x + x) as usize))
}

impl Walls {
    pub fn new(layout: &Layout) -> Self {
        let (shapes, tiles_across) = (layout.shapes(), (layout.size / TILE).as_ivec2() + 1);
        let mut tiles = vec![Vec::new(); tiles_across.element_product() as usize];
        for &shape in &shapes {
            tiles_under(shape.bounds(), tiles_across).for_each(|tile| tiles[tile].push(shape));
        }
        Self { shapes, tiles_across, tiles }
    }

    pub fn shapes(&self) -> &[Shape] {
        &self.shapes
    }

    /// The shapes whose bounds meet a plot, some of them more than once.
    pub(crate) fn near(&self, plot: Plot) -> impl Iterator<Item = &Shape> {
        let on_its_tiles = tiles_under(plot, self.tiles_across).flat_map(|tile| &self.tiles[tile]);
        on_its_tiles.filter(move |shape| aabb(shape.bounds()).intersects(&aabb(plot)))
    }

    /// The distance to the nearest solid thing, or `limit` if that is less.
    pub fn clearance(&self, point: Vec2, limit: f32) -> f32 {
        self.near(Plot::around(point, limit))
            .fold(limit, |least, shape| least.min(shape.nearest(point).distance(point)))
    }

    /// Whether a guard or the player can stand here.
    pub fn fits(&self, point: Vec2) -> bool {
        self.clearance(point, BODY) >= BODY - SLOP
    }

    /// The share of the straight way between two points that keeps `margin` from everything.
    pub fn free_share(&self, from: Vec2, to: Vec2, margin: f32) -> f32 {
        let ray = Ray::new(from, to - from);
        let swept = Plot::between(from, to).grown(margin);
        self.near(swept).fold(1.0, |share, shape| shape.cast(&ray, share, margin).unwrap_or(share))
    }

    pub fn is_clear(&self, from: Vec2, to: Vec2, margin: f32) -> bool {
        self.free_share(from, to, margin) == 1.0
    }

    /// Where a body ends up after a step shorter than its radius, sliding along what it meets.
    pub fn slide(&self, from: Vec2, step: Vec2) -> Vec2 {
        let push_out = |point: Vec2, shape: &Shape| {
            let away = point - shape.nearest(point);
            point + away.normalize_or_zero() * (BODY - away.length()).max(0.0)
        };
        let mut point = from + step;
        for _ in 0..PUSHES {
            point = self.near(Plot::around(point, BODY)).fold(point, push_out);
            if self.fits(point) {
                return point;
            }
        }
        from
    }
}
