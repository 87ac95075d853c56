//! Beyond the walls: houses behind the gate, and forest all round.

use patrol::{
    Vector,
    yard::{Layout, Plot},
};
use rand::RngExt;

use super::{Set, greenery, masonry::slab};
use crate::{patrol::snapshot::raised, prelude::*};

const EARTH: Paint = Paint::hex(0x214A50);
const FAR_FIR: Paint = Paint::hex(0x2F6E5C);
const NEAR_FIR: Paint = Paint::hex(0x143438);
const PLASTER: Paint = Paint::hex(0x9894A8);
const SLATE: Paint = Paint::hex(0x5A5C98);
/// How far the forest goes, and the bare ground beyond it, in metres.
const DEPTH: f32 = 24.0;
const HORIZON: f32 = 90.0;
const PATCH: f32 = 3.0;
/// On the camera's sides trees keep this far off, so as to hide nothing in the yard.
const NEAR_CLEARING: f32 = 5.5;
const HOUSE_SPACING: f32 = 13.0;
const VILLAGE_DEPTH: f32 = 8.0;

pub fn surround(layout: &Layout, set: &mut Set) {
    let (bounds, land) = (layout.bounds(), layout.bounds().grown(DEPTH));
    let patches = (land.size() / PATCH).as_uvec2();
    for (column, row) in (0..patches.y).flat_map(|row| (0..patches.x).map(move |column| (column, row))) {
        let corner = land.0 + Vector::new(column as f32, row as f32) * PATCH;
        let patch = Plot(corner, corner + PATCH);
        if bounds.contains(patch.0) && bounds.contains(patch.1) {
            continue;
        }
        let [a, b, c, d] = patch.corners().map(|point| raised(point, -0.05));
        for half in [[a, b, d], [b, c, d]] {
            let paint = set.varied(EARTH, 0.08);
            set.model.face(half, paint);
        }
        let at = patch.random_point(&mut set.rng);
        grow(at, layout, set);
    }
    let (inner, outer) = (land.grown(-2.0 * PATCH).corners(), land.grown(HORIZON).corners());
    for (side, next) in [(0, 1), (1, 2), (2, 3), (3, 0)] {
        set.model.face([outer[side], outer[next], inner[next], inner[side]].map(|point| raised(point, -0.2)), EARTH);
    }
    let first = (layout.gate + HOUSE_SPACING / 2.0) % HOUSE_SPACING;
    for index in 0..=((layout.size.x - first) / HOUSE_SPACING) as u32 {
        house(Vector::new(first + index as f32 * HOUSE_SPACING, layout.size.y + 4.2), set);
    }
}

fn grow(at: Vector, layout: &Layout, set: &mut Set) {
    let outside = layout.bounds().nearest(at).distance(at);
    let in_front = at.y < 0.0 && at.x > -2.0 || at.x > layout.size.x && at.y < layout.size.y;
    let in_village = at.y > layout.size.y && (-3.0..layout.size.x + 3.0).contains(&at.x) && outside < VILLAGE_DEPTH;
    if outside < 1.1 || in_village {
        return;
    }
    if in_front && outside < NEAR_CLEARING {
        for _ in 0..2 {
            let kind = if set.rng.random_ratio(1, 3) { Paint::hex(0x6A7088) } else { FAR_FIR };
            let (paint, radius) = (set.varied(kind, 0.15), set.rng.random_range(0.3..0.75));
            let (lump, at) =
                (Model::lump(radius, &mut set.rng, paint), Plot::around(at, 0.5).random_point(&mut set.rng));
            set.stand(lump.scaled(vec3(1.1, 0.75, 1.1)), at, 0.15);
        }
    } else if set.rng.random_ratio(3, 4) {
        let height = set.rng.random_range(3.2..5.4);
        greenery::fir(at, height, if in_front { NEAR_FIR } else { FAR_FIR }, set);
    }
}

fn house(centre: Vector, set: &mut Set) {
    let (half, eaves) = (Vector::new(set.rng.random_range(2.6..3.2), 1.8), set.rng.random_range(3.4..4.0));
    set.model += slab(Plot(centre - half, centre + half), [0.0, eaves], 0.05, PLASTER);
    let roof =
        Model::extrusion([(-2.2, 0.0), (2.2, 0.0), (0.0, 1.8)], 2.0 * half.x + 0.6, 0.06, set.varied(SLATE, 0.1));
    let chimney = Model::block(0.6, 1.4, 0.6, PLASTER).at(half.x * 0.5, 1.5, 0.5);
    set.stand(roof.turned(Quat::from_rotation_y(std::f32::consts::FRAC_PI_2)) + chimney, centre, eaves);
    for column in [-1.0, 0.0, 1.0] {
        let (at, lit) = (centre + Vector::new(column * 1.6, -half.y - 0.03), set.rng.random_ratio(2, 3));
        let glass = if lit { Paint::hex(0xF2BE74).unlit() } else { Paint::hex(0x1C2440) };
        set.stand(
            Model::sheet([(-0.3, 0.0), (0.3, 0.0), (0.3, 0.75), (0.0, 1.0), (-0.3, 0.75)], glass),
            at,
            eaves - 1.7,
        );
        set.lamps.extend(lit.then_some(raised(at, eaves - 1.2)));
    }
}
