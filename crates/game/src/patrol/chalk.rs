//! Flat marks on the ground, drawn afresh each frame.

use std::f32::consts::TAU;

use patrol::{Vector, heading};

use super::snapshot::raised;
use crate::prelude::*;

/// Clear of the paving, the lawns and their shadows.
const HEIGHT: f32 = 0.07;
/// A circle's sides are about this long, in metres.
const SIDE: f32 = 0.55;

pub struct Chalk<'a>(pub &'a mut Model);

fn circle(share: f32, radius: f32) -> impl Iterator<Item = (Vector, Vector)> {
    let sides = (share * (12.0 + TAU * radius / SIDE)).ceil();
    let spoke = move |side: u32| heading::direction(TAU * share * side as f32 / sides);
    (0..sides as u32).map(move |side| (spoke(side), spoke(side + 1)))
}

impl Chalk<'_> {
    /// Convex and anticlockwise, with its colour blending between its corners.
    pub fn face<const N: usize>(&mut self, corners: [(Vector, Paint); N]) {
        self.0.blended_face(&corners.map(|(point, paint)| (raised(point, HEIGHT), paint.unlit())));
    }

    pub fn line(&mut self, from: Vector, to: Vector, width: f32, paint: Paint) {
        let aside = (to - from).normalize_or_zero().perp() * width / 2.0;
        self.face([from - aside, to - aside, to + aside, from + aside].map(|point| (point, paint)));
    }

    /// Anticlockwise from the east, for this share of a turn, between an inner and an outer radius.
    pub fn arc(&mut self, centre: Vector, share: f32, inner: (f32, Paint), outer: (f32, Paint)) {
        for (a, b) in circle(share, outer.0) {
            let corner = |spoke: Vector, (radius, paint): (f32, Paint)| (centre + spoke * radius, paint);
            self.face([corner(a, inner), corner(a, outer), corner(b, outer), corner(b, inner)]);
        }
    }

    /// Its outer edge is at the radius.
    pub fn ring(&mut self, centre: Vector, radius: f32, width: f32, paint: Paint) {
        self.arc(centre, 1.0, ((radius - width).max(0.0), paint), (radius, paint));
    }

    /// An arrowhead with its tip here.
    pub fn chevron(&mut self, tip: Vector, direction: Vector, size: f32, paint: Paint) {
        let (back, aside) = (-direction * size, direction.perp() * size * 0.65);
        self.face([tip, tip + back + aside, tip + back * 0.65].map(|point| (point, paint)));
        self.face([tip, tip + back * 0.65, tip + back - aside].map(|point| (point, paint)));
    }
}
