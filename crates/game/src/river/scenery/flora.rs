//! Trees, bushes, reeds, rocks, grass and flowers.

use std::f32::consts::TAU;

use rand::RngExt;
use sim::Rng;

use super::{TOWARD_SUN, land::Land, landmarks};
use crate::prelude::*;

const TREES_TRIED: usize = 520;
const LEAVES: [Paint; 4] = [Paint::hex(0x5C9E50), Paint::hex(0x78A848), Paint::hex(0x4C9058), Paint::hex(0xC8A844)];
const NEEDLES: Paint = Paint::hex(0x2F7C64);
const BARK: Paint = Paint::hex(0x7A5644);
const STONE: Paint = Paint::hex(0xA4A4A4);
/// Beyond this many of the valley's metres from the ferry, a tree has fewer faces and no shadow.
const DETAIL_REACH: f32 = 34.0;

#[derive(Default)]
pub struct Planting {
    pub solid: Model,
    pub shade: Model,
}

pub fn plant(land: Land, rng: &mut Rng) -> Planting {
    let mut planting = Planting::default();
    for _ in 0..TREES_TRIED {
        let out = 15.0 + 50.0 * rng.random::<f32>().powf(1.3);
        let Vec2 { x, y: z } = Vec2::from_angle(rng.random_range(0.0..TAU)) * out * land.scale;
        let in_a_wood =
            (x * 0.33 / land.scale).sin() + (z * 0.21 / land.scale).cos() + out * 0.02 > rng.random_range(-0.6..0.9);
        // The camera rests over the river, and must have a clear view from there.
        let blocks_view = x.abs() < 8.5 * land.scale && z.abs() < 23.0 * land.scale;
        if in_a_wood && !blocks_view && land.inland(x, z) > 1.2 * land.scale && !landmarks::is_taken(land, x, z) {
            planting.tree(land, vec2(x, z), rng.random_range(2.3..3.7), rng.random_bool(0.42), rng);
        }
    }
    for side in [-1.0, 1.0] {
        for (x, z, height) in [(11.9, -3.8, 4.3), (13.4, -7.2, 4.0), (12.0, 4.2, 4.5), (13.8, 7.0, 3.8)] {
            planting.tree(land, vec2(side * x, z) * land.scale, height, side * z * (x - 13.0) > 0.0, rng);
        }
        planting.solid += waterside(land, side, rng) + meadow(land, side, rng);
    }
    planting
}

impl Planting {
    fn tree(&mut self, land: Land, at: Vec2, height: f32, conifer: bool, rng: &mut Rng) {
        let (foot, height) = (vec3(at.x, land.height(at.x, at.y) - 0.2, at.y), height * land.scale);
        let near = at.length() < DETAIL_REACH * land.scale;
        let mut tree = Model::lathe(&[(0.055, 0.0), (0.035, 0.6)], 4, BARK);
        if conifer {
            let needles = NEEDLES.shaded(rng.random_range(0.9..1.15));
            for (radius, base) in [(0.33, 0.2), (0.26, 0.46), (0.18, 0.72)] {
                tree += Model::lathe(&[(radius, base), (0.0, base + 0.48)], if near { 7 } else { 5 }, needles);
            }
        } else {
            let leaves = LEAVES[rng.random_range(0..LEAVES.len())];
            tree += Model::lump(0.3, rng, leaves).at(0.0, 0.76, 0.0);
            for side in if near { &[-1.0, 1.0][..] } else { &[1.0][..] } {
                tree += Model::lump(0.21, rng, leaves.shaded(0.94)).at(side * 0.2, 0.6, 0.0);
            }
        }
        self.solid +=
            tree.turned(Quat::from_rotation_y(rng.random_range(0.0..TAU))).scaled(Vec3::splat(height)).moved(foot);
        if near {
            self.shade += shade(land, foot, vec2(0.5, 0.28) * height);
        }
    }
}

/// A patch draped over the ground, away from the sun. `size` is half its length and half its width.
pub fn shade(land: Land, foot: Vec3, size: Vec2) -> Model {
    let (dark, away) = (Paint::hex(0x1C5048).faded(0.62), -TOWARD_SUN.xz().normalize());
    let patch = Model::ring((0.0, dark), (1.0, dark.faded(0.6)), 8);
    patch.warped(|point| {
        let at = foot.xz() + away.rotate(vec2(point.x + 0.7, -point.y) * size);
        vec3(at.x, land.height(at.x, at.y) + 0.16 * land.scale, at.y)
    })
}

/// A three-sided spike, which is a blade of grass from any side.
fn blade(foot: Vec3, reach: Vec3, width: f32, paint: Paint) -> Model {
    Model::lathe(&[(width, 0.0), (0.0, reach.length())], 3, paint).pointing(reach).moved(foot)
}

fn scatter(rng: &mut Rng, reach: f32) -> Vec3 {
    vec3(rng.random_range(-reach..reach), 0.0, rng.random_range(-reach..reach))
}

fn waterside(land: Land, side: f32, rng: &mut Rng) -> Model {
    let mut model = Model::default();
    for z in [-14.0, -8.2, -7.3, -6.4, -3.6, -3.0, 3.1, 3.7, 6.2, 7.2, 8.1, 13.0] {
        let at = land.on_bank(side, rng.random_range(-0.7..-0.3), z * land.scale).with_y(0.12);
        let rock = Model::lump(rng.random_range(0.28..0.52), rng, STONE.glowing(0.1));
        model += rock.scaled(vec3(1.2, 0.8, 1.0) * land.scale).moved(at);
    }
    for z in [-7.0, -4.4, 5.8, 10.5] {
        let bed = land.on_bank(side, -0.7, z * -side * land.scale).with_y(0.0);
        for _ in 0..8 {
            let (foot, reach) = (bed + scatter(rng, 0.3), scatter(rng, 0.18) + Vec3::Y * rng.random_range(0.8..1.35));
            model += blade(foot, reach * 1.15, 0.04, Paint::hex(0x3C7C48));
            if rng.random_bool(0.55) {
                model += Model::rod(foot + reach * 0.76, foot + reach, [0.042; 2], Paint::hex(0x7A4C34));
            }
        }
    }
    model
}

fn meadow(land: Land, side: f32, rng: &mut Rng) -> Model {
    let mut model = Model::default();
    for _ in 0..100 {
        let foot =
            land.on_bank(side, rng.random_range(0.4..8.0) * land.scale, rng.random_range(-10.0..10.0) * land.scale);
        if land.is_in_the_way(foot, 0.3) {
            continue;
        }
        if rng.random_bool(0.22) {
            let petals = if rng.random_bool(0.5) { paint::WHITE } else { Paint::hex(0xF8D0D8) };
            model += blade(foot, Vec3::Y * 0.3, 0.018, Paint::hex(0x3C7848))
                + Model::lathe(&[(0.0, 0.2), (0.07, 0.27), (0.0, 0.32)], 4, petals.glowing(0.6)).moved(foot);
        } else {
            for lean in [-0.12, 0.02, 0.14] {
                let reach = scatter(rng, 0.08) + vec3(lean, rng.random_range(0.2..0.36), 0.0);
                model += blade(foot + Vec3::X * lean * 0.4, reach, 0.035, Paint::hex(0x5C9C4C));
            }
        }
    }
    for toward in [-1.0, 1.0] {
        for (x, z, radius) in [(10.8, 2.2, 0.7), (8.0, 6.0, 0.62), (7.1, 6.9, 0.42)] {
            let (x, z) = (side * x * land.scale, toward * z * land.scale);
            let bush = Model::lump(radius * land.scale, rng, LEAVES[2]).scaled(vec3(1.2, 0.85, 1.0));
            model += bush.at(x, land.height(x, z) + radius * 0.35, z);
        }
    }
    model
}

/// Dark blades that frame the lower corners of the view from +z. They stand on y = 0.
pub fn rushes(land: Land, rng: &mut Rng) -> Model {
    let mut rush = |index: u8| {
        let (side, inland) = (if index.is_multiple_of(2) { 1.0 } else { -1.0 }, rng.random_range(0.0..1.0));
        let foot = land.on_bank(side, (0.2 + 2.3 * inland) * land.scale, rng.random_range(9.5..10.8) * land.scale);
        let reach = scatter(rng, 0.2) + vec3(-side * 0.2, rng.random_range(0.5..0.9) + 0.95 * inland, 0.0);
        blade(
            foot.with_y(0.0),
            reach * land.scale,
            0.1 * land.scale,
            Paint::hex(0x235A4C).shaded(rng.random_range(0.8..1.1)),
        )
    };
    (0..70).map(&mut rush).sum()
}
