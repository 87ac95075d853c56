//! The mesh kit: flat-shaded, vertex-coloured models, built from a few solids and added together.

pub mod outline;
mod solids;

use std::{
    iter::Sum,
    ops::{Add, AddAssign},
};

use bevy::{
    asset::RenderAssetUsages,
    mesh::{Indices, PrimitiveTopology},
    prelude::*,
};

use crate::paint::Paint;

/// A corner is shared with an equal one among this many before it. Shading vertices is much of a
/// software renderer's work, and the triangles of one face are made together.
const SHARED_WITHIN: usize = 12;

/// Triangles, each with its corners anticlockwise as seen from outside.
#[derive(Clone, Default)]
pub struct Model {
    triangles: Vec<[(Vec3, Paint); 3]>,
}

impl Model {
    pub fn is_empty(&self) -> bool {
        self.triangles.is_empty()
    }

    /// Adds a convex face, anticlockwise, whose colour blends between its corners.
    pub fn blended_face(&mut self, corners: &[(Vec3, Paint)]) {
        let fan = corners.windows(2).skip(1).map(|pair| [corners[0], pair[0], pair[1]]);
        self.triangles.extend(fan.filter(|[a, b, c]| (b.0 - a.0).cross(c.0 - a.0) != Vec3::ZERO));
    }

    /// Adds a convex face, anticlockwise.
    pub fn face<const N: usize>(&mut self, corners: [Vec3; N], paint: Paint) {
        self.blended_face(&corners.map(|corner| (corner, paint)));
    }

    /// Moves every corner. The mapping must not turn the model inside out.
    pub fn warped(mut self, warp: impl Fn(Vec3) -> Vec3) -> Self {
        self.triangles.as_flattened_mut().iter_mut().for_each(|(point, _)| *point = warp(*point));
        self
    }

    pub fn at(self, x: f32, y: f32, z: f32) -> Self {
        self.moved(Vec3::new(x, y, z))
    }

    pub fn moved(self, by: Vec3) -> Self {
        self.warped(|point| point + by)
    }

    pub fn turned(self, rotation: Quat) -> Self {
        self.warped(|point| rotation * point)
    }

    /// Turned anticlockwise about z, in radians.
    pub fn rolled(self, angle: f32) -> Self {
        self.turned(Quat::from_rotation_z(angle))
    }

    /// Turned so that what pointed up points this way.
    pub fn pointing(self, direction: Vec3) -> Self {
        self.turned(Quat::from_rotation_arc(Vec3::Y, direction.normalize_or(Vec3::Y)))
    }

    /// A negative factor mirrors it.
    pub fn scaled(mut self, factors: Vec3) -> Self {
        if factors.element_product() < 0.0 {
            self.triangles.iter_mut().for_each(|triangle| triangle.reverse());
        }
        self.warped(|point| point * factors)
    }

    pub fn repainted(mut self, paint: impl Fn(Vec3, Paint) -> Paint) -> Self {
        self.triangles.as_flattened_mut().iter_mut().for_each(|(point, old)| *old = paint(*point, *old));
        self
    }

    pub fn shaded(self, brightness: f32) -> Self {
        self.repainted(|_, paint| paint.shaded(brightness))
    }

    /// Without the faces that look this way, which a fixed camera never sees.
    pub fn without_faces_toward(mut self, direction: Vec3) -> Self {
        self.triangles.retain(|triangle| normal(triangle).dot(direction) < 0.6);
        self
    }

    /// Splits it by where each triangle lies, so that what is off screen need not be drawn.
    pub fn chunks(self, size: f32) -> impl Iterator<Item = Self> {
        let mut chunks = std::collections::BTreeMap::<[i32; 3], Self>::new();
        for triangle in self.triangles {
            let cell = (triangle[0].0 / size + Vec3::new(0.0, 0.5, 0.5)).floor().as_ivec3();
            chunks.entry(cell.to_array()).or_default().triangles.push(triangle);
        }
        chunks.into_values()
    }

    /// With the triangles that lie furthest along this direction first. Drawn in that order
    /// toward a camera there, whatever is hidden fails the depth test and costs little.
    pub fn sorted_toward(mut self, direction: Vec3) -> Self {
        self.triangles.sort_by(|a, b| b[0].0.dot(direction).total_cmp(&a[0].0.dot(direction)));
        self
    }
}

fn normal([a, b, c]: &[(Vec3, Paint); 3]) -> Vec3 {
    (b.0 - a.0).cross(c.0 - a.0).normalize_or_zero()
}

impl From<Model> for Mesh {
    fn from(mut model: Model) -> Self {
        if model.is_empty() {
            // The renderer cannot hold a mesh with no vertices.
            model.triangles.push([(Vec3::ZERO, Paint::hex(0)); 3]);
        }
        let (mut positions, mut normals, mut colours) = (Vec::<Vec3>::new(), Vec::<Vec3>::new(), Vec::<Vec4>::new());
        let mut indices = Vec::with_capacity(3 * model.triangles.len());
        for triangle in &model.triangles {
            let facing = normal(triangle);
            for &(point, paint) in triangle {
                // A normal's length carries the glow, which saves an attribute.
                let (normal, colour) = (facing * (1.0 - paint.glow), paint.rgb.extend(paint.opacity));
                let is_same = |&index: &usize| {
                    positions[index] == point && colours[index] == colour && normals[index].abs_diff_eq(normal, 0.01)
                };
                let index = (positions.len().saturating_sub(SHARED_WITHIN)..positions.len())
                    .find(is_same)
                    .unwrap_or_else(|| {
                        positions.push(point);
                        normals.push(normal);
                        colours.push(colour);
                        positions.len() - 1
                    });
                indices.push(index as u32);
            }
        }
        Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::RENDER_WORLD)
            .with_inserted_indices(Indices::U32(indices))
            .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, positions)
            .with_inserted_attribute(Mesh::ATTRIBUTE_NORMAL, normals)
            .with_inserted_attribute(Mesh::ATTRIBUTE_COLOR, colours)
    }
}

impl AddAssign for Model {
    fn add_assign(&mut self, mut other: Self) {
        self.triangles.append(&mut other.triangles);
    }
}

impl Add for Model {
    type Output = Self;

    fn add(mut self, other: Self) -> Self {
        self += other;
        self
    }
}

impl Sum for Model {
    fn sum<I: Iterator<Item = Self>>(models: I) -> Self {
        models.fold(Self::default(), Add::add)
    }
}
