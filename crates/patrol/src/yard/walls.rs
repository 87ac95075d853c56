//! Questions about whatever is solid, answered by Parry.

use glamx::Vec2;
use rapier2d::parry::{
    bounding_volume::Aabb,
    partitioning::{Bvh, BvhBuildStrategy},
    query::{Ray, RayCast},
    shape::Ball,
};

use super::{Plot, size::BODY};

/// Overlap that is put down to rounding, in metres.
const SLOP: f32 = 0.005;
/// Enough to settle into a corner between two things.
const PUSHES: usize = 3;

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

pub struct Walls {
    shapes: Vec<Shape>,
    tree: Bvh,
}

impl Walls {
    pub fn new(shapes: Vec<Shape>) -> Self {
        let bounds: Vec<Aabb> = shapes.iter().map(|shape| aabb(shape.bounds())).collect();
        Self { tree: Bvh::from_leaves(BvhBuildStrategy::Binned, &bounds), shapes }
    }

    pub fn shapes(&self) -> &[Shape] {
        &self.shapes
    }

    /// Folds over the shapes whose bounds meet a plot.
    pub(crate) fn fold_near<T>(&self, plot: Plot, first: T, fold: impl FnMut(T, &Shape) -> T) -> T {
        self.tree.intersect_aabb(&aabb(plot)).map(|index| &self.shapes[index as usize]).fold(first, fold)
    }

    /// The distance to the nearest solid thing, or `limit` if that is less.
    pub fn clearance(&self, point: Vec2, limit: f32) -> f32 {
        self.fold_near(Plot::around(point, limit), limit, |least, shape| {
            least.min(shape.nearest(point).distance(point))
        })
    }

    /// Whether a guard or the player can stand here.
    pub fn fits(&self, point: Vec2) -> bool {
        self.clearance(point, BODY) >= BODY - SLOP
    }

    /// The share of the straight way between two points that keeps `margin` from everything.
    pub fn free_share(&self, from: Vec2, to: Vec2, margin: f32) -> f32 {
        let ray = Ray::new(from, to - from);
        let swept = Plot::between(from, to).grown(margin);
        self.fold_near(swept, 1.0, |share, shape| shape.cast(&ray, share, margin).unwrap_or(share))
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
            point = self.fold_near(Plot::around(point, BODY), point, push_out);
            if self.fits(point) {
                return point;
            }
        }
        from
    }
}
