//! Coloured light that rock blocks. No rule depends on it; it is here because it is all geometry.

use serde::Deserialize;

use crate::{Area, Caves, Cell, Terrain, Thing, Vector};

/// No light reaches further than this many cells, nor stands further than this from its thing.
pub const LONGEST_REACH: i32 = 7;
pub const SUNBEAM_LENGTH: f32 = 9.0;
/// Where a sunbeam goes for each metre that it falls.
pub const SUNBEAM_SLANT: Vector = Vector::new(-0.16, -1.0);
/// How far from a change of the terrain the light can change, in cells.
pub const INFLUENCE: i32 = LONGEST_REACH + SUNBEAM_LENGTH as i32;

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub struct Light {
    /// Red, green and blue at the source; 1 shows a surface in its own colour.
    pub colour: [f32; 3],
    pub reach: f32,
}

const PORTAL: Light = Light { colour: [0.3, 1.25, 1.05], reach: 6.0 };
const BLUE: Light = Light { colour: [0.12, 0.5, 1.2], reach: 4.4 };
const PINK: Light = Light { colour: [1.4, 0.25, 0.8], reach: 5.6 };
const LAVA: Light = Light { colour: [1.1, 0.42, 0.08], reach: 5.5 };
const GLOWCAP: Light = Light { colour: [1.5, 1.0, 0.4], reach: 5.5 };
const SUNBEAM: Light = Light { colour: [1.15, 0.8, 0.35], reach: 4.8 };
const CACHE: Light = Light { colour: [0.9, 0.75, 0.3], reach: 3.0 };

/// Where the daylight that enters at this cell ends.
pub fn sunbeam_end(terrain: &Terrain, cell: Cell) -> Vector {
    let direction = SUNBEAM_SLANT.normalize();
    let end = cell.centre() + direction * SUNBEAM_LENGTH;
    terrain.cast(cell.centre(), end, Terrain::stops_light).map_or(end, |hit| cell.centre() + direction * hit)
}

fn sources(caves: &Caves, area: Area) -> Vec<(Vector, Light)> {
    let terrain = caves.terrain();
    let mut sources: Vec<_> = caves.portals().map(|portal| (portal.centre.centre() - Vector::Y, PORTAL)).collect();
    for (cell, thing) in terrain.things_in(area.grown(INFLUENCE)) {
        let light = match thing {
            Thing::Blue(_) => Some(BLUE),
            Thing::Pink(_) => Some(PINK),
            Thing::Lava => Some(LAVA),
            Thing::Glowcap => Some(GLOWCAP),
            Thing::Cache => Some(CACHE),
            Thing::Sunbeam => {
                sources.push((sunbeam_end(terrain, cell).move_towards(cell.centre(), 0.9), SUNBEAM));
                Some(SUNBEAM)
            }
            Thing::Piece(piece, _) => piece.light,
            Thing::Ore | Thing::Thorns | Thing::Icicle => None,
        };
        sources.extend(
            light.map(|light| (cell.centre() + thing.face().map_or(Vector::Y, |face| face.normal()) * 0.4, light)),
        );
    }
    sources
}

/// The light in each cell of an area. Rock is lit at its surface and no further.
pub struct LightMap {
    area: Area,
    cells: Vec<[f32; 3]>,
}

impl LightMap {
    pub fn of(caves: &Caves, area: Area) -> Self {
        let terrain = caves.terrain();
        let mut map = Self { area, cells: vec![[0.0; 3]; area.cells().count()] };
        for (source, light) in sources(caves, area) {
            let reached = Cell::of(source).around(LONGEST_REACH);
            for cell in reached.cells().filter(|&cell| area.contains(cell)) {
                let share = 1.0 - source.distance(cell.centre()) / light.reach;
                let sees = |target: Cell| terrain.has_sight(source, target.centre());
                if share > 0.0 && (sees(cell) || (terrain.stops_light(cell) && cell.sides().into_iter().any(sees))) {
                    let index = map.index(cell);
                    (map.cells[index].iter_mut().zip(light.colour))
                        .for_each(|(sum, part)| *sum += part * share * share.sqrt());
                }
            }
        }
        map
    }

    fn index(&self, cell: Cell) -> usize {
        let Area { min, max } = self.area;
        ((cell.y.clamp(min.y, max.y) - min.y) * (max.x - min.x + 1) + cell.x.clamp(min.x, max.x) - min.x) as usize
    }

    /// A cell outside the area has the light of the nearest one inside.
    pub fn in_cell(&self, cell: Cell) -> [f32; 3] {
        self.cells[self.index(cell)]
    }
}
