//! What grows in open cells: grass, vines and stalactites by chance, and the things that the rules place.

use caves::{Biome, Cell, Thing};

use super::{BACK, FRONT, rock::Survey};
use crate::{
    caves::{
        look::{ICE, LAMPLIGHT, LAVA, Look},
        scene::{chance, lifted},
    },
    prelude::*,
};

fn blade(root: Vec3, lean: f32, height: f32, width: f32, paint: Paint) -> Model {
    let mut model = Model::default();
    model.face([root - Vec3::X * width, root + Vec3::X * width, root + vec3(lean, height, 0.0)], paint);
    model
}

fn cone(radius: f32, height: f32, paint: Paint) -> Model {
    Model::lathe(&[(radius, 0.0), (0.0, height)], 5, paint)
}

fn hanging(model: Model) -> Model {
    model.scaled(vec3(1.0, -1.0, 1.0)).at(0.0, 1.0, 0.0)
}

pub fn wild(survey: &Survey, cell: Cell, look: &Look) -> Model {
    let roll = |purpose| chance(cell, purpose);
    let mut model = Model::default();
    if survey.is_rock(cell.offset(0, -1)) {
        let count = if matches!(look.biome, None | Some(Biome::Moss)) { 4 } else { 1 };
        let root = |index| vec3(0.9 * roll(40 + index) - 0.45, 0.0, 1.3 * roll(44 + index) - 0.8);
        model += (0..count)
            .map(|index| {
                blade(root(index), 0.2 * roll(48 + index) - 0.1, 0.15 + 0.22 * roll(52 + index), 0.04, look.sprouts)
            })
            .sum();
        if roll(56) < 0.14 {
            model += Model::lathe(&[(0.22, 0.0), (0.2, 0.14), (0.09, 0.24)], 5, look.rock[2]).at(0.2, 0.0, BACK + 0.3);
        }
    }
    if survey.is_rock(cell.offset(0, 1)) {
        let x = 0.6 * roll(57) - 0.3;
        if roll(58) < 0.5 {
            model += hanging(cone(0.2, 0.5 + 0.7 * roll(59), look.rock[2])).at(x, 0.0, BACK + 0.35);
        } else if roll(58) < 0.8 && matches!(look.biome, None | Some(Biome::Moss)) {
            let (leaves, paint) = (3 + (roll(59) * 5.0) as u32, look.turf.shaded(0.75));
            let leaf = |index: u32| {
                Model::sheet(outline::polygon(0.09, 4), paint).rolled(0.8).at(
                    0.14 * (index % 2) as f32 - 0.07,
                    0.85 - 0.2 * index as f32,
                    0.0,
                )
            };
            let stem = Model::tile(-0.012, 1.0 - 0.2 * leaves as f32, 0.024, 0.2 * leaves as f32, paint.shaded(0.7));
            model += (stem + (0..leaves).map(leaf).sum()).at(x, 0.0, 0.5);
        }
    }
    model.moved(lifted(cell.foot(), 0.0))
}

pub fn of_thing(thing: Thing, cell: Cell, look: &Look) -> Model {
    let model = match thing {
        Thing::Thorns => {
            let thorn = |index: i32| {
                let spine = cone(0.1, 0.72 - 0.09 * index.abs() as f32, Paint::hex(0x482038));
                let tipped = spine.repainted(|at, paint| paint.mixed(paint::DANGER.unlit(), at.y * 2.0));
                tipped.rolled(-0.22 * index as f32).at(0.13 * index as f32, 0.0, 0.35 - 0.3 * (index % 2).abs() as f32)
            };
            (-3..=3).map(thorn).sum()
        }
        Thing::Icicle => {
            let tipped =
                cone(0.24, 1.3, ICE.glowing(0.5)).repainted(|at, paint| paint.mixed(paint::DANGER.unlit(), at.y * 0.5));
            hanging(
                tipped
                    + cone(0.12, 0.6, ICE.glowing(0.4)).at(0.3, 0.0, 0.1)
                    + cone(0.1, 0.45, ICE.glowing(0.4)).at(-0.3, 0.0, 0.1),
            )
        }
        Thing::Lava => {
            let (hot, cool, mut pool) = (Paint::hex(0xFFC850).unlit(), LAVA.shaded(0.85).unlit(), Model::default());
            let corner = |x, y, z, paint| (vec3(x, y, z), paint);
            pool.blended_face(&[
                corner(-0.5, 0.0, FRONT, cool),
                corner(0.5, 0.0, FRONT, cool),
                corner(0.5, 0.5, FRONT, hot),
                corner(-0.5, 0.5, FRONT, hot),
            ]);
            pool.blended_face(&[
                corner(-0.5, 0.5, FRONT, hot),
                corner(0.5, 0.5, FRONT, hot),
                corner(0.5, 0.5, BACK, cool),
                corner(-0.5, 0.5, BACK, cool),
            ]);
            pool
        }
        Thing::Glowcap => {
            let cap = |size: f32, x: f32, z: f32| {
                let stalk = Model::lathe(&[(0.07, 0.0), (0.045, 0.6)], 5, look.sprouts);
                (stalk + Model::lathe(&[(0.3, 0.55), (0.22, 0.72), (0.07, 0.8)], 7, LAMPLIGHT.glowing(0.75)))
                    .scaled(Vec3::splat(size))
                    .rolled(-0.6 * x)
                    .at(x, 0.0, z)
            };
            cap(1.05, 0.0, -0.55) + cap(0.6, 0.33, -0.4) + cap(0.45, -0.3, -0.35)
        }
        Thing::Cache => {
            let band = |x| Model::block(0.1, 0.66, 0.66, paint::BRASS.glowing(0.3)).at(x, 0.33, 0.0);
            let clasp = Model::extrusion(outline::gear(0.17, 7), 0.06, 0.0, paint::USABLE.unlit()).at(0.0, 0.36, 0.33);
            Model::block(0.92, 0.62, 0.6, paint::WOOD).at(0.0, 0.31, 0.0) + band(-0.3) + band(0.3) + clasp
        }
        Thing::Blue(_) | Thing::Pink(_) | Thing::Sunbeam | Thing::Ore | Thing::Piece(..) => Model::default(),
    };
    model.moved(lifted(cell.foot(), 0.0))
}
