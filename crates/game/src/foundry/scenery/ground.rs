//! Turns outlines into masonry: paving where one can walk, quoins up the walls, girders beneath.

use foundry::{
    Level,
    level::{Layout, Solid},
};
use rand::RngExt;

use super::{BACK, FRONT, ironwork::truss};
use crate::{foundry::snapshot::lifted, prelude::*};

const PAVING: Paint = Paint::hex(0x94706A);
const SLAG: Paint = Paint::hex(0x80626A);
const OIL: Paint = Paint::hex(0x4A6A88);
const WALL: Paint = Paint::hex(0x5C4A62);
const CORE: Paint = Paint::hex(0x191426).unlit();
const GIRDER: Paint = Paint::hex(0x2B2239).unlit();
const WEED: Paint = Paint::hex(0x5E7A58);

const SLAB_LENGTH: f32 = 1.5;
const SLAB_THICKNESS: f32 = 0.3;
const ROWS: usize = 4;
const JOINT: f32 = 0.018;
/// A longer edge gets longer slabs, so that a huge level is not a huge mesh.
const MOST_SLABS_ON_AN_EDGE: f32 = 400.0;

/// Ground whose underside is further than this above the level's bottom is a roof or a ledge.
const HIGHEST_FOOTING: f32 = 12.0;

/// The lie of the land: the top of the lowest ground, metre by metre.
pub struct Terrain {
    pub left: f32,
    heights: Vec<Option<f32>>,
}

impl Terrain {
    pub fn of(layout: &Layout) -> Self {
        let left = layout.bounds.mins.x.floor();
        let is_land = |slab: &&[foundry::Vector; 4]| slab[0].y < layout.bounds.mins.y + HIGHEST_FOOTING;
        // For each metre, the underside and the top of the lowest slab.
        let mut lowest: Vec<Option<(f32, f32)>> = vec![None; (layout.bounds.maxs.x - left).ceil() as usize + 1];
        for [low_left, low_right, top_right, top_left] in
            layout.solids.iter().flat_map(|solid| &solid.slabs).filter(is_land)
        {
            let [first, end] = [low_left, low_right].map(|corner| (corner.x - left - 0.5).ceil() as usize);
            for (cell, known) in (first..).zip(&mut lowest[first..end]) {
                let along = f32::inverse_lerp(low_left.x, low_right.x, left + cell as f32 + 0.5);
                let here = (low_left.y.lerp(low_right.y, along), top_left.y.lerp(top_right.y, along));
                *known = Some(known.filter(|old| old.0 < here.0).unwrap_or(here));
            }
        }
        Self { left, heights: lowest.into_iter().map(|slab| slab.map(|(_, top)| top)).collect() }
    }

    pub fn width(&self) -> f32 {
        self.heights.len() as f32
    }

    pub fn at(&self, x: f32) -> Option<f32> {
        usize::try_from((x - self.left).floor() as isize).ok().and_then(|cell| *self.heights.get(cell)?)
    }

    /// The usual height of the ground within `reach` of `x`, whatever pits and walls it has.
    pub fn usual_near(&self, x: f32, reach: i32) -> Option<f32> {
        let mut heights: Vec<f32> = (-reach..=reach).filter_map(|step| self.at(x + step as f32)).collect();
        heights.sort_by(f32::total_cmp);
        heights.get(heights.len() / 3).copied()
    }

    /// The lowest ground within `reach` of `x`.
    pub fn lowest_near(&self, x: f32, reach: i32) -> Option<f32> {
        (-reach..=reach).filter_map(|step| self.at(x + step as f32)).min_by(f32::total_cmp)
    }
}

pub fn dress(level: &Level, terrain: &Terrain, rng: &mut sim::Rng) -> Model {
    level.layout().solids.iter().map(|solid| dress_solid(solid, terrain, rng)).sum()
}

fn dress_solid(solid: &Solid, terrain: &Terrain, rng: &mut sim::Rng) -> Model {
    let mut model = Model::default();
    let thickness = solid.slabs.iter().map(|[low, _, _, top]| top.y - low.y).fold(0.0, f32::max);
    let is_beam = thickness < 1.6;
    for slab in &solid.slabs {
        model.face(slab.map(|corner| lifted(corner, FRONT - 0.06)), if is_beam { WALL.shaded(0.7) } else { CORE });
        model += bricks(slab.map(|corner| lifted(corner, FRONT - 0.055)), rng);
    }
    let corners = solid.outline.iter().map(|&corner| lifted(corner, 0.0));
    // Going anticlockwise, an edge has the ground on its left. Each is dressed as if it were a
    // floor running along +x, and then turned into place.
    for (end, start) in corners.clone().zip(corners.cycle().skip(1)) {
        let (along, length) = (end - start).xy().normalize_and_length();
        let dressing = match along.x {
            _ if solid.polished => facing(length, paint::STEEL.shaded(1.1), rng),
            0.5.. if solid.friction < 0.3 => paving(length, OIL, rng),
            0.999.. if length > 2.5 => paving(length, PAVING, rng) + litter(length, 0.5, rng) + girder(length, is_beam),
            0.5.. => paving(length, SLAG, rng) + litter(length, 2.2, rng),
            ..-0.5 => facing(length, WALL.shaded(0.8), rng),
            _ => facing(length, WALL, rng),
        };
        model += dressing.rolled(along.to_angle()).moved(start);
        if along.x < -0.9 && is_beam && !solid.polished {
            model += [0.12, 0.88].map(|share| trestle(start.lerp(end, share), terrain)).into_iter().sum();
        }
    }
    model
}

/// Cuts a length into slabs, each as its start and end.
fn course(length: f32, slab: f32, staggered: bool) -> impl Iterator<Item = (f32, f32)> {
    let count = (length / slab).round().clamp(1.0, MOST_SLABS_ON_AN_EDGE);
    let shift = if staggered && count > 1.0 { 0.5 } else { 0.0 };
    let joint = move |index: usize| ((index as f32 - shift) * length / count).clamp(0.0, length);
    (0..=count as usize).map(move |index| (joint(index), joint(index + 1))).filter(|(from, to)| to > from)
}

fn top_face(model: &mut Model, [from, to]: [f32; 2], [near, far]: [f32; 2], y: f32, paint: Paint) {
    model.face([vec3(from, y, near), vec3(to, y, near), vec3(to, y, far), vec3(from, y, far)], paint);
}

fn paving(length: f32, paint: Paint, rng: &mut sim::Rng) -> Model {
    let mut model = Model::default();
    let row_depth = (FRONT - BACK) / ROWS as f32;
    for row in 0..ROWS {
        let near = FRONT - row as f32 * row_depth;
        for (from, to) in course(length, SLAB_LENGTH, row % 2 == 1) {
            let paint = paint.shaded(rng.random_range(0.94..1.06)).mixed(WALL, 0.13 * row as f32);
            if row == 0 {
                let slab =
                    Model::block(to - from + 0.03, SLAB_THICKNESS, row_depth, paint).without_faces_toward(Vec3::NEG_Y);
                model += slab.at((from + to) / 2.0, -SLAB_THICKNESS / 2.0, near - row_depth / 2.0);
            } else {
                top_face(&mut model, [from + 2.0 * JOINT, to], [near - 2.0 * JOINT, near - row_depth], 0.0, paint);
                top_face(&mut model, [from, from + 2.0 * JOINT], [near, near - row_depth], 0.0, paint.shaded(0.72));
                top_face(&mut model, [from + 2.0 * JOINT, to], [near, near - 2.0 * JOINT], 0.0, paint.shaded(0.72));
            }
        }
    }
    model
}

/// A wall or a ceiling: one face, edged with stones of alternating depth.
fn facing(length: f32, paint: Paint, rng: &mut sim::Rng) -> Model {
    let mut model = Model::default();
    for (index, (from, to)) in course(length, 0.6, false).enumerate() {
        let (paint, depth) = (paint.shaded(rng.random_range(0.9..1.1)), if index % 2 == 0 { 0.3 } else { 0.48 });
        top_face(&mut model, [from, to], [FRONT - 0.3, BACK], -0.005, paint.shaded(0.9));
        model += Model::block(to - from, depth, 0.4, paint).at((from + to) / 2.0, -depth / 2.0, FRONT - 0.215);
    }
    model
}

fn girder(length: f32, is_beam: bool) -> Model {
    if is_beam || length > MOST_SLABS_ON_AN_EDGE * SLAB_LENGTH {
        return Model::default();
    }
    truss(vec2(0.5, -0.72), vec2(length - 0.5, -0.72), 0.55, GIRDER).at(0.0, 0.0, FRONT - 0.04)
}

/// Stones and weeds along the near and far margins, clear of the path.
fn litter(length: f32, per_metre: f32, rng: &mut sim::Rng) -> Model {
    let piece = |_| {
        let z = if rng.random_bool(0.45) {
            rng.random_range(FRONT - 0.3..FRONT - 0.12)
        } else {
            rng.random_range(BACK + 0.1..-1.3)
        };
        let size = rng.random_range(0.06..0.14) * if z < 0.0 { 1.0 + per_metre * 0.7 } else { 1.0 };
        let piece = if rng.random_bool(0.3) {
            tuft(WEED, rng)
        } else {
            Model::lump(size, rng, Paint::hex(0x74596A)).scaled(vec3(1.4, 0.85, 1.0))
        };
        piece.at(rng.random_range(0.0..length), 0.02, z)
    };
    (0..(length * per_metre * 2.0).min(2.0 * MOST_SLABS_ON_AN_EDGE) as usize).map(piece).sum()
}

pub fn tuft(paint: Paint, rng: &mut sim::Rng) -> Model {
    let blade = |index: i32| {
        let x = index as f32 * 0.025;
        Model::sheet([(x - 0.022, -0.03), (x + 0.022, -0.03), (x * 3.6, rng.random_range(0.14..0.32))], paint)
    };
    (-2..=2).map(blade).sum()
}

/// A few faint bricks in the cut face of the ground.
fn bricks([low_left, low_right, top_right, top_left]: [Vec3; 4], rng: &mut sim::Rng) -> Model {
    let (left, right) = (low_left.x, low_right.x - 0.6);
    let (bottom, top) = (low_left.y.max(low_right.y) + 0.5, top_left.y.min(top_right.y) - 1.4);
    if left >= right || bottom >= top {
        return Model::default();
    }
    let brick = |_| {
        let (x, y) = (rng.random_range(left..right), (rng.random_range(bottom..top) / 0.3).floor() * 0.3);
        Model::tile(x, y, 0.6, 0.22, CORE.shaded(1.3)).at(0.0, 0.0, low_left.z)
    };
    (0..((right - left) * (top - bottom) * 0.5).min(MOST_SLABS_ON_AN_EDGE) as usize).map(brick).sum()
}

/// A lattice post behind the path, from a beam down to the ground.
fn trestle(top: Vec3, terrain: &Terrain) -> Model {
    let foot = terrain.at(top.x).filter(|&floor| floor < top.y).unwrap_or(top.y - 14.0).max(top.y - 40.0);
    truss(top.xy(), vec2(top.x, foot), 0.42, Paint::hex(0x241E36).unlit()).at(0.0, 0.0, BACK + 0.2)
}
