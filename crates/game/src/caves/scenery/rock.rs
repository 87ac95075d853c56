//! Natural rock, and the two walls behind it.

use caves::{Area, Cell, Face, Terrain};

use super::{BACK, FRONT};
use crate::{
    caves::{
        look::Look,
        scene::{chance, lifted},
    },
    prelude::*,
};

/// Rock further than this many cells from the air is flat and dark.
pub const LIT_DEPTH: i32 = 3;
const TURF: f32 = 0.14;
const FAR_WALL: f32 = -3.4;
/// Openings in the walls behind are about this many cells across.
const OPENING: [i32; 2] = [9, 6];
/// At home the walls behind stand round this clearing.
const CLEARING: Area = Area { min: Cell::new(2, 11), max: Cell::new(77, 31) };

/// Which cells in and around a patch are natural rock.
pub struct Survey {
    area: Area,
    rock: Vec<bool>,
}

impl Survey {
    pub fn of(terrain: &Terrain, patch: Area) -> Self {
        let area = patch.grown(LIT_DEPTH);
        Self { area, rock: area.cells().map(|cell| terrain.is_solid(cell) && terrain.form(cell).is_none()).collect() }
    }

    pub fn is_rock(&self, cell: Cell) -> bool {
        let Area { min, max } = self.area;
        self.rock[((cell.y - min.y) * (max.x - min.x + 1) + cell.x - min.x) as usize]
    }

    /// How far it is to the nearest cell that is not rock.
    pub fn depth(&self, cell: Cell) -> f32 {
        if !self.is_rock(cell) {
            return 0.0;
        }
        let open = cell.around(LIT_DEPTH).cells().filter(|&near| !self.is_rock(near));
        open.map(|near| (near.x - cell.x).pow(2) + (near.y - cell.y).pow(2))
            .min()
            .map_or(f32::MAX, |square| (square as f32).sqrt())
    }
}

/// A rectangle that stands `proud` out of the plane z = 0, with bevelled edges.
pub fn facing(corner: Vec2, size: Vec2, bevel: f32, proud: f32, paint: Paint) -> Model {
    let ring = |inset: f32, z: f32| {
        [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y].map(|unit| (corner + inset + unit * (size - 2.0 * inset)).extend(z))
    };
    let (outer, inner, mut model) = (ring(0.0, 0.0), ring(bevel, proud), Model::default());
    model.face(inner, paint);
    for (side, shade) in [0.72, 0.8, 1.0, 0.92].into_iter().enumerate() {
        let next = (side + 1) % 4;
        model.face([outer[side], outer[next], inner[next], inner[side]], paint.shaded(shade));
    }
    model
}

/// The sides of a cell's block that `shows`, between two depths.
pub fn flanks(cell: Cell, [back, front]: [f32; 2], paint: Paint, shows: impl Fn(Face) -> bool) -> Model {
    let mut model = Model::default();
    for face in Face::ALL.into_iter().filter(|&face| shows(face)) {
        let out = lifted(face.normal(), 0.0) * 0.5;
        let (middle, along) = (lifted(cell.centre(), 0.0) + out, out.cross(Vec3::Z));
        model.face(
            [(-along, front), (along, front), (along, back), (-along, back)].map(|(end, z)| (middle + end).with_z(z)),
            paint,
        );
    }
    model
}

fn corner_of(cell: Cell) -> Vec2 {
    vec2(cell.x as f32, cell.y as f32)
}

pub fn block(survey: &Survey, cell: Cell, look: &Look, has_ore: bool, is_covered: bool) -> Model {
    let (depth, corner) = (survey.depth(cell), corner_of(cell));
    let kind = look.rock[((chance(cell, 1) * 6.0) as usize).saturating_sub(3)];
    let darkness = ((depth - 1.0) * 0.42).clamp(0.0, 0.9);
    let paint = kind.shaded(0.93 + 0.14 * chance(cell, 2)).mixed(look.dark.glowing(0.5), darkness);
    let rim = FRONT - 0.1;
    if depth > 3.0 {
        return Model::tile(corner.x, corner.y, 1.0, 1.0, paint).at(0.0, 0.0, rim);
    }
    let face = FRONT + 0.08 * (chance(cell, 3) - 0.5);
    let is_bare = |side: Face| !survey.is_rock(side.outward(cell, 1));
    let mut model = facing(corner, Vec2::ONE, 0.075, face - rim, paint).at(0.0, 0.0, rim);
    model += flanks(cell, [BACK, rim], paint, |side| (side != Face::Floor || is_covered) && is_bare(side));
    let spot = |purpose: u32| corner + 0.22 + 0.5 * vec2(chance(cell, purpose), chance(cell, purpose + 50));
    if has_ore {
        let nugget = |index| {
            gem(0.11 + 0.08 * chance(cell, index), look.ore).rolled(index as f32).moved(spot(index).extend(face))
        };
        model += (10..14).map(nugget).sum();
    } else if chance(cell, 4) < 0.25 {
        let crack = [0.88, 0.66, 0.52, 0.32].map(|height| spot((height * 100.0) as u32).with_y(corner.y + height));
        model += Model::stroke(crack, 0.022, paint.shaded(0.55)).at(0.0, 0.0, face + 0.005);
    }
    if is_bare(Face::Floor) && !is_covered {
        model += turf(cell, look);
    }
    model
}

fn gem(radius: f32, paint: Paint) -> Model {
    let cut = Model::lathe(&[(radius, 0.0), (0.0, radius)], 5, paint.glowing(0.55)).pointing(Vec3::Z);
    cut.repainted(|at, paint| paint.mixed(paint::WHITE.unlit(), 0.6 * at.z / radius))
}

fn turf(cell: Cell, look: &Look) -> Model {
    let (corner, paint) = (corner_of(cell), look.turf.shaded(0.93 + 0.14 * chance(cell, 5)));
    let (lip, hem) = (FRONT + 0.06, corner.y + 1.0 - TURF);
    let mut model = flanks(cell, [BACK, lip], paint, |side| side == Face::Floor);
    model += Model::tile(corner.x, hem, 1.0, TURF, paint.shaded(0.9)).at(0.0, 0.0, lip);
    for tuft in 0..3 {
        let x = corner.x + 0.27 * (tuft as f32 + chance(cell, 6 + tuft) * 0.8);
        let tip = vec3(x + 0.11, hem - 0.08 - 0.2 * chance(cell, 20 + tuft), lip);
        model.face([vec3(x + 0.22, hem, lip), vec3(x, hem, lip), tip], paint.shaded(0.78));
    }
    model
}

/// How open the walls behind are here: the near one stands below 0.5, and the far one a little above.
fn openness(cell: Cell, look: &Look) -> f32 {
    let [across, up] = OPENING;
    let knot = Cell::new(cell.x.div_euclid(across), cell.y.div_euclid(up));
    let along = vec2(cell.x.rem_euclid(across) as f32 / across as f32, cell.y.rem_euclid(up) as f32 / up as f32);
    let row = |y| chance(knot.offset(0, y), 30).lerp(chance(knot.offset(1, y), 30), along.x);
    let noise = row(0).lerp(row(1), along.y) + 0.05 * chance(cell, 31);
    if look.biome.is_some() {
        return noise - 0.15;
    }
    let Area { min, max } = CLEARING;
    let inside = (cell.x - min.x).min(max.x - cell.x).min(max.y - cell.y).min(12 * (cell.y - min.y));
    0.05 * inside as f32 + 0.3 * noise + 0.2
}

pub fn near_wall(cell: Cell, look: &Look) -> Model {
    let stands = |cell: Cell| openness(cell, look) < 0.5;
    if !stands(cell) {
        return Model::default();
    }
    let paint = look.near_wall.shaded(0.9 + 0.2 * chance(cell, 32));
    let (corner, z) = (corner_of(cell), BACK - 0.05);
    // Flat, and darker toward its foot: a bevel would cost five times the triangles.
    let tile = Model::tile(corner.x, corner.y, 1.0, 1.0, paint).at(0.0, 0.0, z);
    let model = tile.repainted(|at, paint| paint.shaded(0.93 + 0.11 * (at.y - corner.y)));
    model + flanks(cell, [z - 0.8, z], paint.shaded(1.1), |side| !stands(side.outward(cell, 1)))
}

pub fn far_wall(cell: Cell, look: &Look) -> Model {
    let (open, corner) = (openness(cell, look), corner_of(cell));
    let can_be_seen = || cell.around(2).cells().step_by(2).any(|near| openness(near, look) >= 0.5);
    if open > 0.62 || (open < 0.5 && !can_be_seen()) {
        return Model::default();
    }
    Model::tile(corner.x, corner.y, 1.0, 1.0, look.far_wall.shaded(0.96 + 0.08 * chance(cell, 33)).unlit())
        .at(0.0, 0.0, FAR_WALL)
}
