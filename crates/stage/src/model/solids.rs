//! The solids that models are built from.

use std::f32::consts::TAU;

use bevy::prelude::*;
use earcut::Earcut;
use rand::RngExt;

use super::{Model, outline};
use crate::paint::Paint;

fn anticlockwise(outline: impl IntoIterator<Item = impl Into<Vec2>>) -> Vec<Vec2> {
    let mut corners: Vec<Vec2> = outline.into_iter().map(Into::into).collect();
    if around(&corners).map(|(a, b)| a.perp_dot(b)).sum::<f32>() < 0.0 {
        corners.reverse();
    }
    corners
}

/// Each item with the one after it, and the last with the first.
fn around<T: Copy>(ring: &[T]) -> impl Iterator<Item = (T, T)> {
    ring.iter().copied().zip(ring.iter().copied().cycle().skip(1))
}

fn inset(corners: &[Vec2], by: f32) -> Vec<Vec2> {
    let inward: Vec<Vec2> = around(corners).map(|(a, b)| (b - a).normalize_or_zero().perp()).collect();
    let mitre = |index: usize| {
        let (before, after) = (inward[(index + corners.len() - 1) % corners.len()], inward[index]);
        (before + after) / (1.0 + before.dot(after)).max(0.4)
    };
    corners.iter().enumerate().map(|(index, corner)| corner + mitre(index) * by).collect()
}

impl Model {
    /// Joins each ring of points to the next with a band of faces.
    fn skinned(rings: &[Vec<Vec3>], paint: Paint) -> Self {
        let mut model = Self::default();
        for pair in rings.windows(2) {
            for ((a, b), (d, c)) in around(&pair[0]).zip(around(&pair[1])) {
                model.face([a, b, c, d], paint);
            }
        }
        model
    }

    /// A flat shape facing +z. The outline may be concave, and run either way.
    pub fn sheet(outline: impl IntoIterator<Item = impl Into<Vec2>>, paint: Paint) -> Self {
        let corners = anticlockwise(outline);
        let mut indices: Vec<u32> = Vec::new();
        Earcut::new().earcut(corners.iter().map(|corner| corner.to_array()), &[], &mut indices);
        let mut model = Self::default();
        for triangle in indices.as_chunks::<3>().0 {
            model.face(triangle.map(|index| corners[index as usize].extend(0.0)), paint);
        }
        model
    }

    /// A flat rectangle facing +z.
    pub fn tile(left: f32, bottom: f32, width: f32, height: f32, paint: Paint) -> Self {
        let mut model = Self::default();
        let corners = [vec3(0.0, 0.0, 0.0), vec3(width, 0.0, 0.0), vec3(width, height, 0.0), vec3(0.0, height, 0.0)];
        model.face(corners, paint);
        model.at(left, bottom, 0.0)
    }

    /// A flat line through the points, facing +z.
    pub fn stroke(points: impl IntoIterator<Item = impl Into<Vec2>>, width: f32, paint: Paint) -> Self {
        let points: Vec<Vec2> = points.into_iter().map(Into::into).collect();
        let segment = |pair: &[Vec2]| {
            let along = pair[1] - pair[0];
            let bar = Self::tile(-width * 0.3, -width / 2.0, along.length() + width * 0.6, width, paint);
            bar.rolled(along.to_angle()).moved(pair[0].extend(0.0))
        };
        points.windows(2).map(segment).sum()
    }

    /// A flat ring facing +z, whose colour blends from its inner edge to its outer.
    pub fn ring(inner: (f32, Paint), outer: (f32, Paint), sides: usize) -> Self {
        let mut model = Self::default();
        for (a, b) in around(&outline::polygon(1.0, sides)) {
            let corner = |direction: Vec2, (radius, paint): (f32, Paint)| ((direction * radius).extend(0.0), paint);
            model.blended_face(&[corner(a, inner), corner(a, outer), corner(b, outer), corner(b, inner)]);
        }
        model
    }

    /// An outline given depth along z, centred, with both rims bevelled.
    pub fn extrusion(outline: impl IntoIterator<Item = impl Into<Vec2>>, depth: f32, bevel: f32, paint: Paint) -> Self {
        let corners = anticlockwise(outline);
        let cap = inset(&corners, bevel);
        let half = depth / 2.0;
        let rings = [(&cap, -half), (&corners, bevel - half), (&corners, half - bevel), (&cap, half)];
        let rings = rings.map(|(ring, z)| ring.iter().map(|corner| corner.extend(z)).collect());
        let front = Self::sheet(cap, paint).at(0.0, 0.0, half);
        front.clone() + Self::skinned(&rings, paint) + front.scaled(vec3(1.0, 1.0, -1.0))
    }

    /// A centred box with every edge bevelled.
    pub fn block(width: f32, height: f32, depth: f32, paint: Paint) -> Self {
        let size = vec3(width, height, depth);
        let bevel = (0.07 * size.max_element()).min(0.16 * size.min_element());
        let corners = outline::chamfered(width, height, bevel);
        let cap = corners.iter().map(|corner| corner.signum() * (size.xy() / 2.0 - bevel));
        let half = depth / 2.0;
        let rim = |z| cap.clone().map(|corner| corner.extend(z)).collect();
        let waist = |z| corners.iter().map(|corner| corner.extend(z)).collect();
        let front =
            Self::tile(bevel - width / 2.0, bevel - height / 2.0, width - 2.0 * bevel, height - 2.0 * bevel, paint);
        let front = front.at(0.0, 0.0, half);
        front.clone()
            + Self::skinned(&[rim(-half), waist(bevel - half), waist(half - bevel), rim(half)], paint)
            + front.scaled(vec3(1.0, 1.0, -1.0))
    }

    /// A profile of (radius, height) points, from the bottom up, spun about y and closed at both ends.
    pub fn lathe(profile: &[(f32, f32)], sides: usize, paint: Paint) -> Self {
        let ends = [profile.first(), profile.last()].map(|end| end.map(|&(_, y)| (0.0, y)));
        let ring = |(radius, y): (f32, f32)| {
            let spoke = |side| Vec2::from_angle(TAU * (side as f32 + 0.5) / sides as f32) * radius;
            (0..sides).map(spoke).map(|out| vec3(out.x, y, -out.y)).collect()
        };
        let rings: Vec<_> = ends[0].into_iter().chain(profile.iter().copied()).chain(ends[1]).map(ring).collect();
        Self::skinned(&rings, paint)
    }

    /// A six-sided bar between two points, with a radius at each.
    pub fn rod(from: Vec3, to: Vec3, [start, end]: [f32; 2], paint: Paint) -> Self {
        Self::lathe(&[(start, 0.0), (end, from.distance(to))], 6, paint).pointing(to - from).moved(from)
    }

    /// A bevelled disc standing out along z from the origin: a bolt head, a hub or a lens.
    pub fn boss(radius: f32, height: f32, sides: usize, paint: Paint) -> Self {
        Self::lathe(&[(radius, 0.0), (radius, height * 0.6), (radius * 0.8, height)], sides, paint).pointing(Vec3::Z)
    }

    /// A ball of twenty faces.
    pub fn ball(radius: f32, paint: Paint) -> Self {
        Self::twenty_faces(|| radius, paint)
    }

    /// A rough ball of twenty faces, different each time.
    pub fn lump(radius: f32, rng: &mut sim::Rng, paint: Paint) -> Self {
        let turn = Quat::from_euler(EulerRot::XYZ, rng.random_range(0.0..TAU), rng.random_range(0.0..TAU), 0.0);
        Self::twenty_faces(|| radius * rng.random_range(0.75..1.2), paint).turned(turn)
    }

    /// An icosahedron: two staggered rings of five between two poles.
    fn twenty_faces(mut radius: impl FnMut() -> f32, paint: Paint) -> Self {
        let belt: [Vec3; 10] = std::array::from_fn(|index| {
            let out = Vec2::from_angle(TAU * index as f32 / 10.0);
            vec3(out.x, if index % 2 == 0 { 0.5 } else { -0.5 }, -out.y).normalize() * radius()
        });
        let (top, bottom) = (Vec3::Y * radius(), Vec3::NEG_Y * radius());
        let mut model = Self::default();
        for index in (0..10).step_by(2) {
            let [a, b, c, d] = [0, 1, 2, 3].map(|step| belt[(index + step) % 10]);
            for face in [[top, a, c], [a, b, c], [c, b, d], [bottom, d, b]] {
                model.face(face, paint);
            }
        }
        model
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::paint::WHITE;

    /// Signed, so that a face missing or wound the wrong way shows. The offset catches holes that
    /// would cancel about the origin.
    fn volume(model: Model) -> f32 {
        model.at(1.0, 2.0, 3.0).triangles.iter().map(|[a, b, c]| a.0.dot(b.0.cross(c.0)) / 6.0).sum()
    }

    #[test]
    fn solids_are_closed_and_face_outward() {
        let clockwise_l = [(0.0, 0.0), (0.0, 2.0), (1.0, 2.0), (1.0, 1.0), (2.0, 1.0), (2.0, 0.0)];
        let cases = [
            (Model::extrusion(clockwise_l, 2.0, 0.0, WHITE), 6.0),
            (Model::lathe(&[(1.0, 0.0), (1.0, 3.0)], 4, WHITE), 6.0),
            (Model::ball(1.0, WHITE), 2.536),
            (Model::ball(1.0, WHITE).scaled(vec3(-2.0, 1.0, 1.0)), 5.072),
            (Model::block(1.0, 1.0, 1.0, WHITE), 0.972),
        ];
        for (model, expected) in cases {
            let volume = volume(model);
            assert!((volume - expected).abs() < 0.005, "{volume} should be {expected}");
        }
    }
}
