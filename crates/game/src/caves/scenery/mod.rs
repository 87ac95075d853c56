//! The terrain near the camera, meshed in patches with its light baked in. Nothing further off costs anything.

mod air;
mod backdrop;
mod growths;
pub mod pieces;
mod rock;

use std::collections::BTreeMap;

use caves::{
    Area, Caves, Cell, Event, Thing, Vector,
    light::{INFLUENCE, LightMap},
};

use super::{
    Draw,
    camera::Dolly,
    look::{self, Look},
    scene::{Scene, flattened},
};
use crate::prelude::*;

/// Blocks run from `BACK` to `FRONT` along z.
pub const FRONT: f32 = 0.7;
const BACK: f32 = -1.0;
const PATCH: i32 = 8;
/// How many cells beyond the view the walls behind can be seen, in perspective.
const PARALLAX: i32 = 3;
/// Patches that can wait, being out of view or only lit differently, are meshed this many a frame.
const PATCHES_AT_LEISURE: usize = 2;
/// How much of a lamp's light the wall behind gets.
const WALL_LIGHT: f32 = 0.62;

#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Staleness {
    Fresh,
    Light,
    Shape,
}

struct Patch {
    entity: Entity,
    staleness: Staleness,
}

/// By the cell at the lower left of each.
#[derive(Component, Default)]
struct Patches(BTreeMap<Cell, Patch>);

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (mesh_patches, backdrop::follow_camera, air::stir).in_set(Draw));
}

pub fn spawn(props: &mut Props, commands: &mut Commands) {
    commands.insert_resource(look::lighting());
    commands.spawn((OnStage, Patches::default()));
    backdrop::spawn(props, commands);
}

fn area_of(corner: Cell) -> Area {
    Area::sized(corner, PATCH, PATCH)
}

fn corners_over(area: Area) -> impl Iterator<Item = Cell> {
    let patch = |cell: Cell| Cell::new(cell.x.div_euclid(PATCH), cell.y.div_euclid(PATCH));
    Area { min: patch(area.min), max: patch(area.max) }.cells().map(|patch| Cell::new(patch.x * PATCH, patch.y * PATCH))
}

fn mesh_patches(
    live: Single<&Live<Caves>>,
    scene: Single<(&Scene, &Dolly)>,
    mut patches: Single<&mut Patches>,
    mut happened: MessageReader<Happened<Caves>>,
    mut props: Props,
    mut commands: Commands,
) {
    let (scene, dolly) = *scene;
    let seen = dolly.view().grown(PARALLAX);
    patches.0.retain(|&corner, patch| {
        let is_kept = !scene.is_new_place && area_of(corner).overlaps(seen.grown(2 * PATCH));
        if !is_kept {
            commands.entity(patch.entity).despawn();
        }
        is_kept
    });
    for Happened(event) in happened.read() {
        let &Event::Changed { cell, .. } = event else { continue };
        for (&corner, patch) in
            patches.0.iter_mut().filter(|(corner, _)| area_of(**corner).overlaps(cell.around(INFLUENCE)))
        {
            let is_beside =
                area_of(corner).overlaps(cell.around(rock::LIT_DEPTH)) || patch.staleness == Staleness::Shape;
            patch.staleness = if is_beside { Staleness::Shape } else { Staleness::Light };
        }
    }

    let middle = flattened(scene.middle());
    let mut wanted: Vec<Cell> = corners_over(seen.grown(PATCH / 2)).collect();
    wanted.sort_by_key(|corner| corner.offset(PATCH / 2, PATCH / 2).centre().distance(middle) as u32);
    let mut leisure = PATCHES_AT_LEISURE;
    for corner in wanted {
        let staleness = patches.0.get(&corner).map_or(Staleness::Shape, |patch| patch.staleness);
        let is_urgent = staleness == Staleness::Shape && area_of(corner).overlaps(seen);
        if staleness == Staleness::Fresh || (!is_urgent && leisure == 0) {
            continue;
        }
        leisure = leisure.saturating_sub(1);
        let model = patch_model(live.state(), scene.look, area_of(corner));
        // The old mesh is replaced, not reshaped, so that its bounds are worked out again.
        let patch = Patch { entity: commands.spawn((OnStage, props.solid(model))).id(), staleness: Staleness::Fresh };
        patches.0.insert(corner, patch).into_iter().for_each(|old| commands.entity(old.entity).despawn());
    }
}

fn patch_model(caves: &Caves, look: &Look, area: Area) -> Model {
    let (terrain, lights) = (caves.terrain(), LightMap::of(caves, area.grown(2)));
    let survey = rock::Survey::of(terrain, area);
    let (mut front, mut behind, mut far) = (Model::default(), Model::default(), Model::default());
    for cell in area.cells() {
        let (content, depth) = (terrain.content(cell), survey.depth(cell));
        match content.thing {
            Some(Thing::Piece(piece, age)) => {
                front += pieces::weathered(pieces::model(piece, cell, terrain), cell, age)
            }
            thing if content.solid => {
                front +=
                    rock::block(&survey, cell, look, thing == Some(Thing::Ore), terrain.is_solid(cell.offset(0, 1)))
            }
            Some(thing) => front += growths::of_thing(thing, cell, look),
            None if content.back_wall.is_none() => front += growths::wild(&survey, cell, look),
            None => {}
        }
        if let Some(age) = content.back_wall {
            front += pieces::weathered(pieces::back_wall(cell), cell, age);
        } else if depth <= 1.5 {
            behind += rock::near_wall(cell, look);
        }
        if depth <= 2.3 {
            far += rock::far_wall(cell, look);
        }
    }
    let lit = |model: Model, share: f32| {
        model.repainted(|at, paint| {
            let light = light_at(&lights, flattened(at)) * share;
            // Many lamps together saturate rather than burn out.
            let light = look.ambient + light / (1.0 + 0.3 * light.max_element());
            Paint { rgb: paint.rgb * light.lerp(Vec3::ONE, paint.glow), ..paint }
        })
    };
    lit(front, 1.0) + lit(behind, WALL_LIGHT) + far
}

fn light_at(lights: &LightMap, point: Vector) -> Vec3 {
    let corner = Cell::of(point - 0.5);
    let along = point - corner.centre();
    let row =
        |y| Vec3::from(lights.in_cell(corner.offset(0, y))).lerp(lights.in_cell(corner.offset(1, y)).into(), along.x);
    row(0).lerp(row(1), along.y)
}
