//! Where the camera stands, and its half turn on each crossing.

use std::f32::consts::PI;

use crate::{Layout, layout::Point};

/// The share of a crossing in which the swing gathers speed. It slows through all the rest.
const RUN_UP: f32 = 0.12;
/// Room beside the outermost figure, in metres.
const MARGIN: f32 = 0.85;
/// The tangent of half the horizontal field of view.
const HALF_WIDTH: f32 = 0.476;
const LEAST_DISTANCE: f32 = 20.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct View {
    pub eye: Point,
    pub target: Point,
}

impl View {
    /// The vertical field of view on a 16:9 screen.
    pub const DEGREES: f32 = 30.0;

    /// The angle swung through when this share of a crossing is done, from 0 to a half turn.
    pub fn swing(share: f32) -> f32 {
        PI * if share < RUN_UP { share * share / RUN_UP } else { 1.0 - (1.0 - share) * (1.0 - share) / (1.0 - RUN_UP) }
    }

    /// From the middle of the river, far enough to take in every figure.
    pub fn distance(layout: Layout) -> f32 {
        let [width, depth] = layout.extent();
        ((width + MARGIN) / HALF_WIDTH + depth).max(LEAST_DISTANCE)
    }

    /// From this far round. It looks down more steeply on deep rows, and climbs over the trees on its way.
    pub fn of(layout: Layout, angle: f32) -> Self {
        let (distance, [_, depth]) = (Self::distance(layout), layout.extent());
        let (sine, cosine) = libm::sincosf(angle);
        let climb = 1.0 - (1.0 - sine.abs()) * (1.0 - sine.abs());
        let rise = (0.085 + 0.072 * depth) * (1.0 - climb) + 0.42 * climb;
        let height = 2.45 - 0.75 * climb;
        Self { eye: [sine * distance, height + rise * distance, cosine * distance], target: [0.0, height, 0.0] }
    }
}
