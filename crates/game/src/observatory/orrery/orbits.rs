//! Orbit lines as seen from space, and in the telescope a planet's track across the stars.

use std::collections::BTreeMap;

use observatory::{
    DVec3,
    orrery::{Body, Sky, Toy},
};

use super::{eye::BEHIND_ALL, flight::Scene, surfaces};
use crate::{observatory::kit::canvas::Canvas, prelude::*};

const SEGMENTS: u32 = 88;
/// A track has a point for this many spans of days, and a mark at every few of them.
const TRACK_POINTS: i64 = 60;
const TRACK_SPACING_DAYS: f64 = 4.0;
const POINTS_TO_A_MARK: i64 = 3;

/// Where the followed planet was seen from the Earth. Each sighting is worked out only once.
#[derive(Component, Default)]
pub struct Track {
    of: Option<(Body, Toy)>,
    sightings: BTreeMap<i64, DVec3>,
}

pub fn draw(scene: Single<(&Scene, &mut Track)>, mut canvas: Single<&mut Canvas>) {
    let (scene, mut track) = scene.into_inner();
    match scene.view.following {
        _ if !scene.view.orbits => {}
        Some(Body::Sun | Body::Moon) if scene.is_telescope() => {}
        Some(planet) if scene.is_telescope() => track.draw(planet, scene, &mut canvas),
        _ => Body::ORBITING.iter().for_each(|&body| draw_orbit(body, scene, &mut canvas)),
    }
}

fn draw_orbit(body: Body, Scene { sky, eye, view, .. }: &Scene, canvas: &mut Canvas) {
    let stride = if body == Body::Moon { 2 } else { 1 };
    // The points crowd round the body when the eye may be very close to it.
    let crowding = sky.trueness.powi(4).max(if view.zoom < 0.5 { 0.8 } else { 0.0 });
    let share = |step: u32| {
        let even = f64::from(step) / f64::from(SEGMENTS);
        even + (even.powi(3) * (10.0 + even * (6.0 * even - 15.0)) - even) * crowding
    };
    let shares = (0..=SEGMENTS).step_by(stride).map(share);
    let aside = view.zoom < 0.5 && view.following != Some(body) && body.parent() != view.following;
    let accent = surfaces::accent(body).faded(if aside { 0.3 } else { 1.0 });
    // Brightest just behind the body, which shows the way that it goes.
    let paints = shares.clone().map(|share| accent.faded(0.16 + 0.74 * (1.0 - share as f32).powi(6)));
    let points: Vec<_> = sky.orbit(body, shares).into_iter().zip(paints).collect();
    points.windows(2).for_each(|pair| eye.line(canvas, pair[0], pair[1], 1.0));
}

impl Track {
    fn draw(&mut self, planet: Body, Scene { sky, eye, .. }: &Scene, canvas: &mut Canvas) {
        if self.of.replace((planet, sky.toy)) != Some((planet, sky.toy)) {
            self.sightings.clear();
        }
        let latest = (sky.day / TRACK_SPACING_DAYS).floor() as i64;
        let wanted = latest - TRACK_POINTS..=latest;
        self.sightings.retain(|point, _| wanted.contains(point));
        let spot = |way| eye.bearing(way).map(|pixel: Vec2| pixel.extend(BEHIND_ALL - 1.0));
        let mut later = spot(sky.place(planet) - eye.at);
        for point in wanted.rev() {
            let sight = || Sky::sighting(planet, point as f64 * TRACK_SPACING_DAYS, &sky.toy);
            let earlier = spot(*self.sightings.entry(point).or_insert_with(sight));
            let paint = surfaces::accent(planet).faded(0.8 - 0.7 * (latest - point) as f32 / TRACK_POINTS as f32);
            if let Some((earlier, later)) = earlier.zip(later) {
                canvas.line(earlier, later, 1.8, paint);
                if point % POINTS_TO_A_MARK == 0 {
                    canvas.dot(earlier, 3.4, paint);
                }
            }
            later = earlier;
        }
    }
}
