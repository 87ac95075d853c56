//! The shape of the valley: a pool at the ferry, from which the river winds away both ways.

use rand::RngExt;
use river::{Layout, View};

use crate::prelude::*;

/// The camera's distance in the classic puzzle, which the valley's own measures are for.
const CLASSIC_DISTANCE: f32 = 21.0;
/// Where the ground is cut across, from the ferry outward, and along, from the bank inland.
const ROWS: [f32; 22] = [
    0.7, 2.0, 3.3, 4.6, 5.9, 7.2, 8.6, 10.0, 11.7, 13.6, 16.0, 18.5, 21.5, 25.0, 29.0, 33.5, 38.5, 44.0, 50.0, 57.0,
    65.0, 75.0,
];
const COLUMNS: [f32; 14] = [0.5, 1.6, 2.9, 4.3, 6.0, 8.0, 10.5, 14.0, 18.0, 23.0, 30.0, 40.0, 54.0, 75.0];
/// The bank in section: metres inland, height, and the colour of the face above.
const BANK: [(f32, f32, Paint); 4] = [
    (-0.6, -0.03, Paint::hex(0xDCC490)),
    (-0.25, 0.22, Paint::hex(0xA87C5C)),
    (0.0, 0.62, Paint::hex(0x4C8448)),
    (-0.03, 0.77, Paint::hex(0x74A656)),
];
const SUNNY_GRASS: Paint = Paint::hex(0x7FAE58);
const DEEP_GRASS: Paint = Paint::hex(0x4F9058);

#[derive(Component, Clone, Copy)]
pub struct Land {
    pub layout: Layout,
    /// The valley grows with the camera's distance, so that it always frames the play.
    pub scale: f32,
}

fn ramp(value: f32, from: f32, to: f32) -> f32 {
    EaseFunction::SmoothStep.sample_clamped(f32::inverse_lerp(from, to, value))
}

impl Land {
    pub fn of(layout: Layout) -> Self {
        Self { layout, scale: View::distance(layout) / CLASSIC_DISTANCE }
    }

    /// The z of each cut across the valley, in rising order.
    pub fn rows(self) -> impl Iterator<Item = f32> {
        ROWS.iter().rev().map(|z| -z).chain(ROWS).map(move |z| z * self.scale)
    }

    /// The x of the middle of the river.
    pub fn middle(self, z: f32) -> f32 {
        let out = z.abs() / self.scale;
        z.signum() * self.scale * ramp(out, 7.0, 18.0) * (3.0 * (out * 0.115 - 0.35).sin() - 0.035 * out)
    }

    pub fn half_width(self, z: f32) -> f32 {
        let out = z.abs() / self.scale;
        let wobble = 0.22 * (z * 0.9 / self.scale).sin() * ramp(out, 2.0, 5.0);
        self.layout.river_half_width() * (1.0 - 0.2 * ramp(out, 1.5, 8.0) - 0.24 * ramp(out, 8.0, 24.0)) + wobble
    }

    /// The ground this far inland from one bank; `side` is -1 or 1.
    pub fn on_bank(self, side: f32, inland: f32, z: f32) -> Vec3 {
        let x = self.middle(z) + side * (self.half_width(z) + inland);
        vec3(x, self.height(x, z), z)
    }

    pub fn inland(self, x: f32, z: f32) -> f32 {
        (x - self.middle(z)).abs() - self.half_width(z)
    }

    /// Level wherever a figure can stand.
    pub fn height(self, x: f32, z: f32) -> f32 {
        let (across, along) = (x / self.scale, z / self.scale);
        let wild = ramp(along.abs(), 4.5, 18.0).max(ramp(across.abs(), 12.0, 26.0));
        let hills = 1.4 + 0.9 * (across * 0.3 + 1.0).sin() * (along * 0.19).cos();
        Layout::GROUND + self.scale * hills * wild * ramp(self.inland(x, z) / self.scale, 1.0, 10.0)
    }

    /// Whether something put here would be among the figures, or between them and the camera.
    pub fn is_in_the_way(self, at: Vec3, margin: f32) -> bool {
        let [width, depth] = self.layout.extent();
        at.x.abs() < width + margin && at.z.abs() < depth + margin
    }

    pub fn ground(self, rng: &mut sim::Rng) -> Model {
        let mut model = Model::default();
        for side in [-1.0, 1.0] {
            let grid: Vec<Vec<Vec3>> = self.rows().map(|z| self.cut(side, z, rng)).collect();
            for (row, pair) in grid.windows(2).enumerate() {
                for column in 0..pair[0].len() - 1 {
                    let [a, b, c, d] = [pair[0][column], pair[1][column], pair[1][column + 1], pair[0][column + 1]];
                    for mut corners in
                        if (row + column) % 2 == 0 { [[a, b, c], [a, c, d]] } else { [[a, b, d], [b, c, d]] }
                    {
                        if side < 0.0 {
                            corners.reverse();
                        }
                        let paint = BANK.get(column).map_or_else(|| self.grass(a, rng), |face| face.2.glowing(0.15));
                        model.face(corners, paint.shaded(rng.random_range(0.97..1.03)));
                    }
                }
            }
        }
        model
    }

    fn cut(self, side: f32, z: f32, rng: &mut sim::Rng) -> Vec<Vec3> {
        let bank = BANK.map(|(inland, y, _)| self.on_bank(side, inland + rng.random_range(-0.05..0.05), z).with_y(y));
        let mut jitter = |inland: f32| self.scale * rng.random_range(-0.3..0.3) * inland.min(1.0).powi(2);
        let meadow = COLUMNS.map(|inland| self.on_bank(side, inland * self.scale + jitter(inland), z + jitter(inland)));
        bank.into_iter().chain(meadow).collect()
    }

    /// It darkens toward where the camera rests, which gives each view a foreground.
    fn grass(self, at: Vec3, rng: &mut sim::Rng) -> Paint {
        let out = at.z.abs() / self.scale;
        SUNNY_GRASS
            .mixed(DEEP_GRASS, 0.6 * ramp(out, 1.5, 8.0) * (1.0 - ramp(out, 9.0, 15.0)) + rng.random_range(0.05..0.3))
    }
}
