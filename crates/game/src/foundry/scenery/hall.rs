//! The ruined hall behind the path, the silhouettes in front of it, and the goal.

use std::f32::consts::PI;

use foundry::{
    Level,
    level::{Aabb, Setting},
};
use rand::RngExt;

use super::{
    BACK, FRONT,
    ground::Terrain,
    ironwork::{chain, cogwheel, hook, truss},
    settings::{Stretch, casting_floor, graded, quay},
};
use crate::prelude::*;

const DEPTH: f32 = BACK - 0.5;
const BAY: f32 = 2.9;
/// The hall comes in lengths of this many bays, the first few of which still have their wall.
const BAYS: usize = 10;
const WALLED_BAYS: usize = 5;
const HEIGHT: f32 = 26.0;
const FOOTING: f32 = -14.0;
const HIGHEST_TERRACE: f32 = 9.0;
const WINDOW_HALF_WIDTH: f32 = 0.95;
const SILL: f32 = 2.9;
const ARCH_SPRING: f32 = 4.8;
const ROSE_HEIGHT: f32 = 9.6;

const MASONRY: [(f32, Paint); 4] = [
    (-1.5, Paint::hex(0x3A2A44)),
    (0.0, Paint::hex(0x68475F)),
    (SILL, Paint::hex(0x443556)),
    (7.5, Paint::hex(0x29233F)),
];
const ROOF: Paint = Paint::hex(0x2A2340).unlit();
const SUNLIT_EDGE: Paint = Paint::hex(0xC47E68).unlit();
const FOREGROUND: Paint = Paint::hex(0x0A0812).unlit();
/// Colours down the back of a pit, by depth.
const MELT: [(f32, u32); 4] = [(0.3, 0x3A2238), (1.8, 0xA8402E), (4.0, 0xFF8A3C), (16.0, 0xFFD27A)];
const DRY_DOCK: [(f32, u32); 4] = [(0.0, 0x2A3654), (0.3, 0x141C34), (4.0, 0x080C1A), (16.0, 0x04060E)];

#[derive(Default)]
pub struct Hall {
    pub solid: Model,
    /// Shafts of sun and the glow of the melt.
    pub light: Model,
    pub pits: Vec<Vec3>,
}

pub fn build(level: &Level, terrain: &Terrain, rng: &mut sim::Rng) -> Hall {
    let mut hall = Hall::default();
    let (span, setting) = (BAY * BAYS as f32, level.layout().setting);
    // The wall ends just behind the man, so that he starts against the sunset.
    let start = level.start().man.feet;
    let first = start.x - 0.8 - BAY * WALLED_BAYS as f32;
    let first = first - ((first - terrain.left) / span + 1.0).ceil() * span;
    let mut floor = start.y;
    for left in
        (0..).map(|index| first + index as f32 * span).take_while(|&left| left < terrain.left + terrain.width() + span)
    {
        // A boundary wall's top is no floor, so a sudden great rise is passed over.
        floor = terrain
            .usual_near(left + span / 2.0, span as i32 / 2)
            .filter(|&height| height < floor + HIGHEST_TERRACE)
            .unwrap_or(floor);
        let stretch = match setting {
            Setting::Works => Stretch { scenery: wall(rng) + yard(rng), glow: sunbeams(), ..default() },
            Setting::Docks => quay(rng),
            Setting::Furnace => casting_floor(rng),
        };
        hall.solid += (graded(setting, stretch.scenery) + stretch.fire).at(left, floor, DEPTH);
        hall.light += stretch.glow.at(left, floor, DEPTH + 0.3);
        for x in [0.25, 0.75].map(|share| left + span * share + rng.random_range(-2.0..2.0)) {
            let Some(floor) =
                terrain.lowest_near(x, 3).filter(|_| (-4..=4).all(|step| terrain.at(x + step as f32).is_some()))
            else {
                continue;
            };
            let wheel = cogwheel(rng.random_range(1.2..1.6), 13, FOREGROUND).rolled(rng.random());
            hall.solid += wheel.at(x, floor - 1.35, FRONT + 2.5);
        }
    }
    add_pits(&mut hall, terrain, setting);
    hall
}

/// A rectangle of wall, cut wherever its colour's gradient bends.
fn masonry(left: f32, bottom: f32, width: f32, top: f32) -> Model {
    let cuts: Vec<f32> = MASONRY.iter().map(|&(y, _)| y).filter(|&y| bottom < y && y < top).collect();
    let levels = [&[bottom], &cuts[..], &[top]].concat();
    levels.windows(2).map(|band| Model::tile(left, band[0], width, band[1] - band[0], paint::WHITE)).sum()
}

fn weathered(model: Model, brightness: f32) -> Model {
    model.repainted(|at, _| Paint::along(&MASONRY, at.y).shaded(brightness).unlit())
}

/// One bay of wall about x = 0, with an arched window through it.
fn window_bay(rng: &mut sim::Rng) -> Model {
    let (half, radius) = (BAY / 2.0, WINDOW_HALF_WIDTH);
    let crown = ARCH_SPRING + radius + 0.1;
    let arch = |radius: f32| {
        (0..=10).map(move |step| vec2(0.0, ARCH_SPRING) + Vec2::from_angle(PI * step as f32 / 10.0) * radius)
    };
    let spandrel = Model::sheet(arch(radius).chain([vec2(-radius, crown), vec2(radius, crown)]), paint::WHITE);
    let mut stone = masonry(-half, FOOTING, BAY, SILL) + masonry(-half, crown, BAY, HEIGHT) + spandrel;
    stone += masonry(-half, SILL, half - radius, crown) + masonry(radius, SILL, half - radius, crown);
    let pane = vec2(2.0 * radius, ARCH_SPRING - SILL) / 3.0;
    for index in 1..=3 {
        stone += Model::tile(-radius, SILL + index as f32 * pane.y - 0.03, 2.0 * radius, 0.06, paint::WHITE);
        stone += Model::tile(index as f32 * pane.x - radius - 0.03, SILL, 0.06, crown - SILL, paint::WHITE);
    }
    let mut bay = weathered(stone, 1.0);
    for _ in 0..3 {
        let (column, row) = (rng.random_range(0..3) as f32, rng.random_range(0..3) as f32);
        bay += Model::tile(column * pane.x - radius, SILL + row * pane.y, pane.x, pane.y, Paint::hex(0x8A5466).unlit())
            .at(0.0, 0.0, -0.02);
    }
    let surround =
        [vec2(radius + 0.12, SILL)].into_iter().chain(arch(radius + 0.12)).chain([vec2(-radius - 0.12, SILL)]);
    let trim = Model::stroke(surround, 0.05, paint::WHITE)
        + Model::tile(-radius - 0.15, SILL - 0.13, 2.0 * radius + 0.3, 0.13, paint::WHITE);
    bay += weathered(trim, 1.25).at(0.0, 0.0, 0.02);
    for _ in 0..9 {
        let brick = Model::tile(
            rng.random_range(-half..half - 0.45),
            rng.random_range(1..13) as f32 * 0.2,
            0.44,
            0.15,
            paint::WHITE,
        );
        bay += weathered(brick, if rng.random() { 0.9 } else { 1.12 }).at(0.0, 0.0, 0.02);
    }
    let rose = Model::sheet(outline::polygon(0.62, 12), Paint::hex(0x7C4C68).unlit());
    let tracery: Model =
        (0..3).map(|bar| Model::tile(-0.65, -0.03, 1.3, 0.06, ROOF).rolled(PI * bar as f32 / 3.0)).sum();
    bay += (rose + tracery.at(0.0, 0.0, 0.02)).at(0.0, ROSE_HEIGHT, 0.02);
    let pier =
        masonry(-half - 0.2, FOOTING, 0.4, HEIGHT) + Model::tile(-half - 0.28, SILL - 0.5, 0.56, 0.16, paint::WHITE);
    bay + weathered(pier, 0.8).at(0.0, 0.0, 0.04)
        + weathered(masonry(0.2 - half, 0.0, 0.03, HEIGHT), 1.3).at(0.0, 0.0, 0.04)
}

/// The wall's broken end, stepping out along +x toward the ground.
fn broken_end(rng: &mut sim::Rng) -> Model {
    let steps = [(0.6, 2.4), (1.2, 1.5), (1.9, 1.0), (2.9, 0.45), (4.9, 0.2), (6.0, 0.55), (6.8, 0.95), (HEIGHT, 1.5)];
    let (mut stone, mut edge, mut bottom) = (Model::default(), Vec::new(), FOOTING);
    for (top, reach) in steps {
        let reach = reach * rng.random_range(0.85..1.15);
        stone += masonry(0.0, bottom, reach, top);
        edge.extend([vec2(reach, bottom.max(0.0)), vec2(reach, top)]);
        bottom = top;
    }
    weathered(stone, 1.0) + Model::stroke(edge, 0.035, SUNLIT_EDGE).at(0.0, 0.0, 0.02)
}

fn wall(rng: &mut sim::Rng) -> Model {
    let length = BAY * WALLED_BAYS as f32;
    let bays: Model = (0..WALLED_BAYS).map(|bay| window_bay(rng).at((bay as f32 + 0.5) * BAY, 0.0, 0.0)).sum();
    let x = rng.random_range(2.0..length - 4.0);
    let works = cogwheel(1.9, 18, paint::WHITE).at(x, 0.3, 0.0)
        + Model::stroke([(x - 2.0, 2.3), (x + 2.2, 2.3), (x + 2.6, 1.9), (x + 2.6, -1.0)], 0.2, paint::WHITE);
    bays + broken_end(rng).at(length, 0.0, 0.0)
        + broken_end(rng).scaled(vec3(-1.0, 1.0, 1.0))
        + weathered(works, 0.76).at(0.0, 0.0, 0.1)
}

/// Where the wall has fallen: what is left of the roof, with a ladle and a hook hanging from it.
fn yard(rng: &mut sim::Rng) -> Model {
    let (left, right, eaves) = (BAY * WALLED_BAYS as f32, BAY * BAYS as f32, 7.6);
    let dim = Paint::hex(0x4A3552).unlit();
    let pot = [(-0.55, 0.0), (0.55, 0.0), (0.42, -0.85), (0.2, -1.05), (-0.3, -1.05), (-0.5, -0.8)];
    let ladle = Model::sheet(pot, dim)
        + Model::tile(-0.68, -0.06, 1.36, 0.13, dim)
        + Model::stroke(pot[4..].iter().copied().chain([pot[0]]), 0.03, SUNLIT_EDGE).at(0.0, 0.0, 0.02);
    let hung = ladle.rolled(-0.14).at(0.0, -1.7, 0.0)
        + chain(1.8, 0.16, dim).at(-0.35, 0.0, 0.0)
        + chain(1.9, 0.16, dim).at(0.35, 0.0, 0.0);
    let crane = chain(9.0, 0.26, FOREGROUND) + hook(0.45, FOREGROUND).at(0.0, -8.8, 0.0);
    let gantry = truss(vec2(left - 5.0, 5.85), vec2(left + 3.2, 5.85), 0.4, Paint::hex(0x1D182C).unlit())
        + [-4.8, -1.2, 2.7]
            .map(|x| Model::tile(left + x, 6.0, 0.1, eaves - 6.0, Paint::hex(0x1D182C).unlit()))
            .into_iter()
            .sum();
    truss(vec2(0.0, eaves), vec2(right, eaves), 0.6, ROOF).at(0.0, 0.0, 0.15)
        + gantry.at(0.0, 0.0, 0.25)
        + hung.at(left + rng.random_range(7.0..8.5), eaves - 0.3, 0.1)
        + crane.at(left + rng.random_range(4.5..5.5), 14.6, 0.3)
}

/// Slanting light from the gap in the wall.
fn sunbeams() -> Model {
    let mut light = Model::default();
    let gap = BAY * WALLED_BAYS as f32;
    for (x, width) in [(3.2, 0.5), (4.6, 1.0)] {
        let sun = |strength: f32| Paint::hex(0xFFD08A).unlit().faded(strength);
        let rib = |along: f32, strength| {
            let at = vec3(gap + x - 6.5 * along, 3.4 * (1.0 - along), 0.0);
            [(at, sun(strength)), (at + Vec3::X * width * (1.0 + 1.5 * along), sun(strength))]
        };
        for [[d, c], [a, b]] in [[rib(0.0, 0.0), rib(0.35, 0.26)], [rib(0.35, 0.26), rib(1.0, 0.1)]] {
            light.blended_face(&[a, b, c, d]);
        }
    }
    light
}

/// Wherever the ground stops, there is a pit between its banks.
fn add_pits(hall: &mut Hall, terrain: &Terrain, setting: Setting) {
    let (shades, burns) = if setting == Setting::Docks { (DRY_DOCK, false) } else { (MELT, true) };
    for x in (0..terrain.width() as usize - 2)
        .map(|cell| terrain.left + cell as f32 + 0.5)
        .filter(|&x| terrain.at(x).is_none())
    {
        let Some(brink) = terrain.lowest_near(x, 20) else { continue };
        let rib =
            |depth: f32, paint: Paint| [-1.0, 1.0].map(|side| (vec3(x + side, brink - depth, BACK - 0.05), paint));
        let ribs = shades.map(|(depth, colour)| rib(depth, Paint::hex(colour).unlit()));
        for pair in ribs.windows(2) {
            hall.solid.blended_face(&[pair[1][0], pair[1][1], pair[0][1], pair[0][0]]);
        }
        hall.pits.extend(burns.then_some(vec3(x, brink - 3.0, 0.0)));
    }
}

/// A lit arch with a cogwheel sign, behind the start of the goal.
pub fn goal(area: Aabb) -> Model {
    let (width, height) = (area.extents().x.clamp(3.0, 5.0), 4.6);
    let post = Model::lathe(
        &[(0.3, -6.0), (0.3, 0.4), (0.17, 0.6), (0.15, height), (0.26, height + 0.1), (0.26, height + 0.25)],
        8,
        paint::DARK_BRASS.shaded(1.2),
    ) + Model::ball(0.24, paint::FRIEND.unlit()).at(0.0, height + 0.45, 0.0);
    let mut arch = post.clone()
        + post.at(width, 0.0, 0.0)
        + Model::block(width, 0.3, 0.25, paint::DARK_BRASS).at(width / 2.0, height - 0.2, 0.0);
    arch += (Model::extrusion(outline::gear(0.8, 10), 0.2, 0.04, paint::BRASS)
        + Model::boss(0.36, 0.18, 10, paint::FRIEND.unlit()))
    .at(width / 2.0, height + 0.1, 0.2);
    for index in 1..(width / 0.45) as usize {
        let pennant = Model::sheet(
            [(-0.17, 0.0), (0.17, 0.0), (0.0, -0.45)],
            if index % 2 == 0 { paint::FRIEND } else { paint::TEXT }.glowing(0.6),
        );
        arch += pennant.at(index as f32 * 0.45 + 0.05, height - 0.35, 0.1);
    }
    arch.at(area.mins.x, area.mins.y, BACK + 0.5)
}
