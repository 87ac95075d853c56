//! The buildables' models. One that is not named here is drawn by its form.

use caves::{Age, Cell, Form, Piece, Terrain, Use};

use super::{
    BACK, FRONT,
    rock::{facing, flanks},
};
use crate::{
    caves::{
        crystals::shard,
        look::{BLUE, HEALTH, ICE, JOINT, SHELL},
        scene::{chance, lifted},
    },
    prelude::*,
};

const STONE: Paint = Paint::hex(0xB4B0BC);
const BRICK: Paint = Paint::hex(0xC07C60);
const TIMBER: Paint = Paint::hex(0xB07848);
const PLASTER: Paint = Paint::hex(0x8C7470);
/// Fittings stand this far back, out of the robot's way.
pub const FITTING_DEPTH: f32 = -0.5;

/// The ruin's pieces are dull and mossy, so that new ones stand out.
pub fn weathered(model: Model, cell: Cell, age: Age) -> Model {
    let (shade, moss) = (0.74 + 0.14 * chance(cell, 60), 0.1 + 0.3 * chance(cell, 61).powi(3));
    match age {
        Age::New => model,
        Age::Ruined => {
            model.repainted(|_, paint| paint.shaded(shade).mixed(Paint::hex(0x4E7468), moss).mixed(paint, paint.glow))
        }
    }
}

/// Rows of blocks over a cell's face, each row cut at these places.
fn courses(cell: Cell, rows: &[&[f32]], bevel: f32, paint: Paint) -> Model {
    let height = 1.0 / rows.len() as f32;
    let blocks =
        (0..).zip(rows).flat_map(|(row, cuts)| (0..).zip(cuts.windows(2)).map(move |(index, ends)| (row, index, ends)));
    let block = |(row, index, ends): (u32, u32, &[f32])| {
        let paint = paint.shaded(0.92 + 0.16 * chance(cell, 62 + 4 * row + index));
        facing(vec2(ends[0] - 0.5, row as f32 * height), vec2(ends[1] - ends[0], height), bevel, bevel, paint)
    };
    blocks.map(block).sum()
}

pub fn back_wall(cell: Cell) -> Model {
    let board = |index: u32| {
        let paint = PLASTER.shaded(0.92 + 0.16 * chance(cell, 70 + index));
        Model::tile(-0.5, 0.5 * index as f32 + 0.04, 1.0, 0.46, paint)
            + Model::tile(-0.5, 0.5 * index as f32, 1.0, 0.04, paint.shaded(0.7))
    };
    (board(0) + board(1)).moved(lifted(cell.foot(), BACK + 0.02))
}

/// The leaf of a door, hinged at the back and swung this far open, from 0 to 1.
pub fn door_leaf(cell: Cell, open: f32) -> Model {
    let leaf = Model::block(0.86, 1.0, 0.14, TIMBER.shaded(0.7))
        + Model::boss(0.07, 0.08, 6, paint::USABLE.glowing(0.4)).at(0.27, 0.0, 0.07);
    leaf.at(0.43, 0.5, 0.0)
        .turned(Quat::from_rotation_y(1.45 * open))
        .moved(lifted(cell.foot(), 0.3 - 0.6 * open) - Vec3::X * 0.43)
}

fn lamp(hangs: bool) -> Model {
    let lantern = Model::lathe(&[(0.11, 0.0), (0.17, 0.32)], 6, Paint::hex(0xFFE6A8).unlit())
        + Model::lathe(&[(0.23, 0.32), (0.03, 0.5)], 6, paint::DARK_BRASS);
    if hangs {
        return lantern.at(0.0, 0.2, 0.0) + Model::rod(Vec3::Y * 0.68, Vec3::Y, [0.025; 2], paint::DARK_BRASS);
    }
    let post = Model::block(0.09, 1.75, 0.09, paint::DARK_BRASS).at(-0.35, 0.87, 0.0)
        + Model::block(0.62, 0.07, 0.07, paint::DARK_BRASS).at(-0.12, 1.68, 0.0);
    post + lantern.at(0.08, 1.15, 0.0)
}

/// Where a lamp's flame is, from the foot of its cell.
pub fn flame(cell: Cell, terrain: &Terrain) -> Vec3 {
    if terrain.is_solid(cell.offset(0, -1)) { vec3(0.08, 1.3, FITTING_DEPTH) } else { vec3(0.0, 0.35, FITTING_DEPTH) }
}

fn machine(used_as: Use) -> Model {
    let cabinet = |glow: Paint, emblem: &[(f32, f32)]| {
        Model::block(0.86, 0.14, 0.7, JOINT).at(0.0, 0.07, 0.0)
            + Model::block(0.72, 0.84, 0.56, SHELL.glowing(0.0)).at(0.0, 0.55, 0.0)
            + Model::tile(-0.26, 0.28, 0.52, 0.58, JOINT).at(0.0, 0.0, 0.285)
            + Model::sheet(emblem.iter().copied(), glow.unlit()).at(0.0, 0.57, 0.295)
    };
    match used_as {
        Use::Spring => {
            let coil =
                Model::lathe(&[(0.28, 0.08), (0.16, 0.14), (0.28, 0.2), (0.16, 0.26), (0.28, 0.32)], 7, paint::STEEL);
            (Model::block(0.9, 0.09, 0.9, JOINT).at(0.0, 0.045, 0.0)
                + coil
                + Model::block(0.86, 0.1, 0.86, paint::USABLE.glowing(0.4)).at(0.0, 0.37, 0.0))
            .at(0.0, 0.0, -FITTING_DEPTH)
        }
        Use::Charger => {
            cabinet(BLUE, &[(0.06, 0.25), (-0.16, -0.04), (-0.01, -0.04), (-0.06, -0.25), (0.16, 0.06), (0.01, 0.06)])
        }
        Use::Mender => {
            let arm = [(0.07, 0.07), (0.07, 0.21), (-0.07, 0.21)].map(Vec2::from);
            let turns = [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y];
            cabinet(
                HEALTH,
                &turns.iter().flat_map(|turn| arm.map(|corner| turn.rotate(corner).into())).collect::<Vec<_>>(),
            )
        }
        Use::Planter => {
            let sprout = |lean: f32| {
                shard(0.65 - 0.4 * lean.abs(), 0.11, BLUE.glowing(0.6)).rolled(lean).at(-0.3 * lean, 0.32, 0.0)
            };
            Model::lathe(&[(0.28, 0.0), (0.4, 0.3), (0.45, 0.3), (0.45, 0.4)], 7, paint::COPPER)
                + [-0.5, 0.0, 0.5].map(sprout).into_iter().sum()
        }
        Use::Lens => {
            let glass = Model::extrusion(outline::gear(0.38, 9), 0.12, 0.02, paint::BRASS)
                + Model::boss(0.22, 0.14, 8, paint::FRIEND.glowing(0.8));
            Model::lathe(&[(0.34, 0.0), (0.08, 0.14), (0.06, 0.4)], 6, JOINT) + glass.at(0.0, 0.66, 0.0)
        }
    }
}

fn banner(hangs: bool) -> Model {
    let cloth = Model::sheet([(-0.3, 0.92), (-0.3, -0.1), (0.0, 0.12), (0.3, -0.1), (0.3, 0.92)], Paint::hex(0x2F9490));
    let flag = cloth
        + Model::sheet(outline::gear(0.18, 7), paint::BRASS).at(0.0, 0.55, 0.01)
        + Model::block(0.8, 0.06, 0.06, paint::BRASS).at(0.0, 0.94, 0.0);
    if hangs {
        flag
    } else {
        flag.at(0.0, 0.7, 0.0)
            + Model::rod(vec3(0.0, 0.0, -0.06), vec3(0.0, 1.75, -0.06), [0.035; 2], paint::DARK_BRASS)
    }
}

pub fn model(piece: Piece, cell: Cell, terrain: &Terrain) -> Model {
    let (foot, hangs) = (lifted(cell.foot(), 0.0), !terrain.is_solid(cell.offset(0, -1)));
    let solid = |rows: &[&[f32]], bevel: f32, paint: Paint| {
        let shows = |side: caves::Face| !matches!(terrain.form(side.outward(cell, 1)), Some(Form::Block));
        courses(cell, rows, bevel, paint).at(0.0, 0.0, FRONT - bevel)
            + flanks(cell, [BACK, FRONT - bevel], paint, shows).moved(-foot)
    };
    let bar = |width, height, depth, paint| Model::block(width, height, depth, paint).without_faces_toward(Vec3::NEG_Z);
    let model = match (piece.form, piece.buildable().name.as_str()) {
        (Form::Block, "brick") => solid(&[&[0.0, 0.5, 1.0], &[0.0, 0.25, 0.75, 1.0], &[0.0, 0.5, 1.0]], 0.03, BRICK),
        (Form::Block, "timber") => solid(&[[0.0, 1.0].as_slice(); 3], 0.035, TIMBER),
        (Form::Block, _) => solid(&[&[0.0, 1.0]], 0.1, STONE),
        (Form::Glass, _) => {
            let edges = outline::chamfered(0.94, 0.94, 0.0);
            let pane = Model::stroke(edges.iter().chain(&edges[..1]).copied(), 0.07, ICE.glowing(0.3))
                + Model::stroke([(-0.25, 0.0), (0.0, 0.25)], 0.04, ICE.unlit());
            pane.at(0.0, 0.5, FRONT) + bar(1.0, 0.06, FRONT - BACK, ICE).at(0.0, 0.97, FRONT.midpoint(BACK))
        }
        (Form::Door, _) => {
            [-0.46, 0.46].map(|x| bar(0.1, 1.0, 0.2, paint::DARK_BRASS).at(x, 0.5, 0.45)).into_iter().sum()
        }
        (Form::Platform, _) => {
            bar(1.0, 0.2, 1.5, TIMBER).at(0.0, 0.9, -0.2)
                + Model::extrusion([(-0.2, 0.8), (0.0, 0.5), (0.2, 0.8)], 0.2, 0.0, TIMBER.shaded(0.7))
                    .at(0.0, 0.0, -0.8)
        }
        (Form::Stairs, _) => {
            let step = |index: u32| {
                bar(1.0 - index as f32 / 3.0, 1.0 / 3.0, 1.5, STONE).at(
                    index as f32 / 6.0,
                    (index as f32 + 0.5) / 3.0,
                    -0.2,
                )
            };
            (0..3).map(step).sum::<Model>().scaled(vec3(terrain.stairs_rise(cell), 1.0, 1.0))
        }
        (Form::Ladder, _) => {
            let rails = [-0.3, 0.3].map(|x| facing(vec2(x - 0.05, 0.0), vec2(0.1, 1.0), 0.02, 0.06, TIMBER));
            let rungs =
                [0.13, 0.46, 0.79].map(|y| facing(vec2(-0.3, y), vec2(0.6, 0.08), 0.02, 0.03, TIMBER.shaded(1.15)));
            rails.into_iter().chain(rungs).sum::<Model>().at(0.0, 0.0, -0.35)
        }
        (Form::BackWall, _) => return back_wall(cell),
        (Form::Fitting, name) => match piece.used_as {
            Some(used_as) => machine(used_as),
            None if name == "lamp" => lamp(hangs),
            None => banner(hangs),
        }
        .at(0.0, 0.0, FITTING_DEPTH),
    };
    model.moved(foot)
}
