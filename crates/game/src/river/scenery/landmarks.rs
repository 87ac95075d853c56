//! What tells the banks and the two views apart: jetties, the chapel, the mill and the goal's flag.

use std::f32::consts::PI;

use rand::RngExt;
use river::{Bank, Layout};
use sim::Rng;

use super::{flora, land::Land};
use crate::prelude::*;

const PLASTER: Paint = Paint::hex(0xF6ECD8).glowing(0.25);
const TILES: Paint = Paint::hex(0xC8704C).glowing(0.1);
const TIMBER: Paint = Paint::hex(0x6A4838);
const OPENING: Paint = Paint::hex(0x54485A);
/// In the valley's metres: x, z and the way that it faces.
const CHAPEL: Vec3 = vec3(6.9, -13.6, -0.4);
const MILL: Vec3 = vec3(-6.9, 14.8, PI - 0.3);
const SAILS_HUB: Vec3 = vec3(0.0, 2.95, 0.95);
const SAILS_RADIANS_PER_SECOND: f32 = 0.5;
const FLAG_HEIGHT: f32 = 3.9;

#[derive(Component)]
pub enum Moving {
    Sails(Quat),
    Flag,
}

fn site(land: Land, plot: Vec3) -> Transform {
    let Vec2 { x, y: z } = plot.xy() * land.scale;
    let rotation = Quat::from_rotation_y(plot.z);
    Transform { translation: vec3(x, land.height(x, z) - 0.2, z), rotation, scale: Vec3::splat(land.scale) }
}

pub fn is_taken(land: Land, x: f32, z: f32) -> bool {
    [CHAPEL, MILL].iter().any(|plot| plot.xy().distance(vec2(x, z) / land.scale) < 3.5)
}

fn flagpole_foot(land: Land) -> Vec3 {
    vec3(Bank::Goal.sign() * (land.layout.extent()[0] + 0.65), Layout::GROUND, 0.0)
}

pub fn build(land: Land, rng: &mut Rng) -> Model {
    let built = |model: Model, plot| model.warped(|point| site(land, plot) * point);
    let flagpole = Model::rod(Vec3::ZERO, Vec3::Y * FLAG_HEIGHT, [0.06, 0.035], paint::WOOD)
        + Model::ball(0.09, paint::BRASS.glowing(0.4)).at(0.0, FLAG_HEIGHT, 0.0);
    built(chapel(), CHAPEL)
        + built(mill(), MILL)
        + flagpole.moved(flagpole_foot(land))
        + Bank::BOTH.map(|bank| jetty(land.layout, rng).scaled(vec3(bank.sign(), 1.0, 1.0))).into_iter().sum()
}

pub fn shade(land: Land) -> Model {
    [CHAPEL, MILL]
        .into_iter()
        .map(|plot| flora::shade(land, site(land, plot).translation, vec2(2.9, 2.1) * land.scale))
        .sum()
}

/// Where the posts of the start bank's jetty stand in the water.
pub fn posts(layout: Layout) -> [Vec3; 2] {
    [-0.72, 0.72].map(|z| vec3(layout.river_half_width() - Layout::JETTY_LENGTH + 0.15, 0.0, z))
}

fn jetty(layout: Layout, rng: &mut Rng) -> Model {
    let tip = layout.river_half_width() - Layout::JETTY_LENGTH;
    let mut plank = |index: u8| {
        let paint = Paint::hex(0xC8965C).shaded(rng.random_range(0.9..1.08));
        Model::block(0.26, 0.09, 1.3, paint).at(tip + 0.13 + 0.29 * f32::from(index), Layout::GROUND - 0.02, 0.0)
    };
    let post = Model::lathe(&[(0.1, -0.1), (0.1, 1.12), (0.07, 1.17)], 6, Paint::hex(0x8A5C3C).glowing(0.15))
        + Model::lathe(&[(0.12, 0.92), (0.12, 1.02)], 6, Paint::hex(0xE8D8B0).glowing(0.2));
    let posts = posts(layout).into_iter().flat_map(|at| [at, at + Vec3::X * 0.85]).map(|at| post.clone().moved(at));
    (0..6).map(&mut plank).chain(posts).sum()
}

fn doorway(width: f32, height: f32, paint: Paint) -> Model {
    let half = width / 2.0;
    Model::sheet([(-half, 0.0), (half, 0.0), (half, height - half), (0.0, height), (-half, height - half)], paint)
}

fn chapel() -> Model {
    let nave = [(-1.0, -0.5), (1.0, -0.5), (1.0, 1.8), (0.0, 2.7), (-1.0, 1.8)];
    let roof = [(-1.25, 1.58), (0.0, 2.7), (1.25, 1.58), (1.25, 1.8), (0.0, 2.95), (-1.25, 1.8)];
    let on_each_side =
        |model: Model| (0..4).map(move |turn| model.clone().turned(Quat::from_rotation_y(turn as f32 * PI / 2.0)));
    let tower = Model::block(0.95, 4.0, 0.95, PLASTER).at(0.0, 1.5, 0.0)
        + on_each_side(doorway(0.32, 0.6, OPENING).at(0.0, 2.55, 0.485)).sum()
        + Model::lathe(&[(0.85, 3.45), (0.0, 4.65)], 4, TILES);
    let window = |z| doorway(0.3, 0.65, OPENING).turned(Quat::from_rotation_y(-PI / 2.0)).at(-1.01, 0.75, z);
    let chapel = Model::extrusion(nave, 2.6, 0.04, PLASTER)
        + Model::extrusion(roof, 2.95, 0.03, TILES)
        + doorway(0.62, 1.3, TIMBER).at(0.0, 0.0, 1.31)
        + Model::extrusion(outline::gear(0.29, 8), 0.06, 0.0, paint::BRASS.glowing(0.3)).at(0.0, 1.85, 1.32)
        + window(-0.55)
        + window(0.55)
        + tower.at(1.42, 0.0, 0.85);
    chapel.scaled(Vec3::splat(0.92))
}

fn mill() -> Model {
    Model::lathe(&[(1.15, -0.5), (1.08, 0.6)], 8, Paint::hex(0xB0A8A0).glowing(0.15))
        + Model::lathe(&[(1.02, 0.6), (0.68, 2.8)], 8, PLASTER)
        + Model::lathe(&[(0.9, 2.75), (0.62, 3.35), (0.0, 3.8)], 8, TILES)
        + doorway(0.55, 1.15, TIMBER).at(0.0, 0.0, 1.06)
        + doorway(0.28, 0.45, OPENING).at(0.0, 1.6, 0.82)
}

fn sails() -> Model {
    let sail = Model::block(0.07, 1.85, 0.07, TIMBER).at(0.0, 0.92, 0.0)
        + Model::block(0.44, 1.3, 0.04, Paint::hex(0xFFF6E0).glowing(0.45)).at(0.25, 1.15, 0.0);
    let hub = Model::extrusion(outline::gear(0.32, 8), 0.14, 0.0, paint::BRASS.glowing(0.3)).at(0.0, 0.0, 0.06);
    (0..4).map(|turn| sail.clone().rolled(turn as f32 * PI / 2.0)).sum::<Model>() + hub
}

pub fn spawn_moving_parts(land: Land, props: &mut Props, commands: &mut Commands) {
    let hub = site(land, MILL) * Transform::from_translation(SAILS_HUB);
    commands.spawn((OnStage, Moving::Sails(hub.rotation), props.solid(sails()), hub));
    let swallowtail = [(0.0, -0.68), (1.15, -0.6), (0.85, -0.36), (1.15, -0.12), (0.0, -0.04)];
    let flag = Model::extrusion(swallowtail, 0.03, 0.0, paint::FRIEND.glowing(0.6))
        + Model::extrusion(outline::gear(0.19, 7), 0.05, 0.0, Paint::hex(0x14706C)).at(0.42, -0.36, 0.0);
    let top = Transform::from_translation(flagpole_foot(land) + Vec3::Y * (FLAG_HEIGHT - 0.08));
    commands.spawn((OnStage, Moving::Flag, props.solid(flag), top));
}

pub fn stir(mut parts: Query<(&Moving, &mut Transform)>, time: Res<Time>) {
    let now = time.elapsed_secs_wrapped();
    for (part, mut transform) in &mut parts {
        transform.rotation = match part {
            Moving::Sails(facing) => *facing * Quat::from_rotation_z(now * SAILS_RADIANS_PER_SECOND),
            Moving::Flag => Quat::from_rotation_y(0.3 * (now * 1.9).sin() + 0.12 * (now * 5.3).sin()),
        };
    }
}
