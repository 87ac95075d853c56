//! Hedges, trees, ivy and the bushes that hide the player.

use std::f32::consts::TAU;

use patrol::{
    Vector, heading,
    yard::{Layout, Plot, size},
};
use rand::RngExt;

use super::{
    Set,
    masonry::{pieces, slab},
};
use crate::prelude::*;

pub const HEDGE: Paint = Paint::hex(0x3C8E62);
const LEAF: Paint = Paint::hex(0x4CA66C);
const FERN: Paint = Paint::hex(0x58C890).glowing(0.25);
const HEDGE_HEIGHT: f32 = 0.95;
const FRONDS: u32 = 22;

pub fn plant(layout: &Layout, set: &mut Set) {
    layout.hedges.iter().for_each(|&line| hedge(line.grown(size::HEDGE), set));
    for &at in &layout.topiaries {
        set.stand(Model::lathe(&[(0.5, 0.0), (size::TOPIARY, 0.32), (0.55, 0.36)], 6, Paint::hex(0xA9A6B0)), at, 0.0);
        fir(at, 2.3, LEAF.shaded(0.9), set);
        set.shade_cone(at, size::TOPIARY, 2.1);
    }
    layout.bushes.iter().for_each(|&at| hiding_place(at, set));
}

fn hedge(plot: Plot, set: &mut Set) {
    for piece in pieces(plot, 1.1) {
        let (paint, height) = (set.varied(HEDGE, 0.08), HEDGE_HEIGHT + set.rng.random_range(-0.06..0.06));
        set.model += slab(piece.grown(0.03), [0.0, height], 0.17, paint);
        for _ in 0..3 {
            let at = piece.grown(-0.22).random_point(&mut set.rng);
            leaves(at, height - 0.08, 0.27, set);
        }
    }
    set.shade(plot, HEDGE_HEIGHT);
}

/// A low, five-sided clump.
fn leaves(at: Vector, height: f32, radius: f32, set: &mut Set) {
    let (paint, radius) = (set.varied(LEAF, 0.14), radius * set.rng.random_range(0.75..1.2));
    let clump = Model::lathe(&[(0.0, -0.6 * radius), (radius, 0.15 * radius), (0.0, 0.85 * radius)], 5, paint);
    let tilt = Quat::from_euler(EulerRot::YXZ, set.rng.random_range(0.0..TAU), set.rng.random_range(0.0..0.5), 0.0);
    set.stand(clump.turned(tilt), at, height);
}

/// Hangs from the top of a stretch of wall.
pub fn ivy(from: Vector, to: Vector, top: f32, set: &mut Set) {
    for _ in 0..5 {
        let (at, drop) = (from.lerp(to, set.rng.random_range(0.15..0.85)), set.rng.random_range(-0.15..0.7f32));
        leaves(at, (top - drop).max(0.15), 0.25, set);
    }
}

pub fn fir(at: Vector, height: f32, paint: Paint, set: &mut Set) {
    for tier in [0.0, 1.0, 2.0] {
        let profile = [(height * (0.27 - 0.065 * tier), 0.0), (0.0, height * 0.42)];
        let boughs = Model::lathe(&profile, 6, set.varied(paint, 0.08)).turned(Quat::from_rotation_y(set.rng.random()));
        set.stand(boughs, at, height * (0.14 + 0.22 * tier));
    }
}

/// Tall ferns in flower, open enough to show who is crouching in them.
fn hiding_place(at: Vector, set: &mut Set) {
    set.stand(Model::lathe(&[(size::BUSH, 0.0), (size::BUSH - 0.1, 0.04)], 12, HEDGE.shaded(0.55)), at, 0.0);
    for frond in 0..FRONDS {
        let out = heading::direction(frond as f32 * 2.4) * (0.2 + 0.75 * frond as f32 / FRONDS as f32).sqrt();
        let tip = vec3(out.x * 0.4, set.rng.random_range(0.75..1.2), -out.y * 0.4);
        let blade = Model::lathe(&[(0.05, 0.0), (0.22, 0.45 * tip.y), (0.0, tip.y)], 3, set.varied(FERN, 0.18));
        set.stand(blade.pointing(tip), at + out * 0.85, 0.0);
        if frond % 3 == 0 {
            let bloom = Model::lathe(&[(0.0, -0.08), (0.08, 0.0), (0.0, 0.08)], 4, paint::FRIEND.glowing(0.85));
            set.stand(bloom.moved(tip), at + out * 0.85, 0.0);
        }
    }
}
