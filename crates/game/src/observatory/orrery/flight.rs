//! Flies the eye to the view that the rules hold.

use observatory::{
    DVec3, Orrery,
    orrery::{Body, Scale, Sky, Vantage, View},
};

use super::eye::Eye;
use crate::{observatory::kit::canvas::Canvas, prelude::*};

const FLIGHT_SECONDS: f64 = 1.8;
const RESCALE_SECONDS: f64 = 1.6;
const EASE_PER_SECOND: f64 = 9.0;
const FLIGHT_EASE_PER_SECOND: f64 = 3.0;
/// The eye's distance at zooms of 0 and 1.
const CLOSE_RADII: f64 = 9.5;
const OVERVIEW_AU: f64 = 90.0;
/// How strongly a zoom below 0 closes in.
const CLOSING: f64 = 6.0;
/// Pixels to a radian at 1280 x 720.
const FOCAL: f32 = 1343.0;
/// The near side of the system looks the larger, so its middle is put above the screen's.
const LIFT_PIXELS: [f32; 2] = [20.0, 80.0];

/// The sky of this frame, and the eye that sees it.
#[derive(Component)]
pub struct Scene {
    pub sky: Sky,
    pub eye: Eye,
    /// Eased toward the rules' view.
    pub view: View,
    rescale: f64,
    /// Where the present flight set out, and how far through it is.
    departure: Eye,
    progress: f64,
}

impl Scene {
    pub fn new(orrery: &Orrery) -> Self {
        let rescale = f64::from(orrery.view.scale == Scale::True);
        Self { sky: orrery.sky(), eye: default(), view: orrery.view, rescale, departure: default(), progress: 1.0 }
    }

    pub fn is_telescope(&self) -> bool {
        self.view.from == Vantage::Earth
    }

    /// By what factor, as a logarithm, a whole unit of zoom changes the picture's scale.
    pub fn zoom_range(&self) -> f64 {
        match self.view {
            View { from: Vantage::Earth, .. } => (View::field_degrees(1.0) / View::field_degrees(0.0)).ln(),
            View { zoom: ..0.0, .. } => CLOSING,
            _ => (OVERVIEW_AU / self.close()).ln().max(1.0),
        }
    }

    fn focus(&self) -> Body {
        self.view.following.unwrap_or(Body::Sun)
    }

    fn close(&self) -> f64 {
        CLOSE_RADII * self.sky.radius(self.focus())
    }

    fn ease(&mut self, wanted: View, seconds: f64) {
        let old = std::mem::replace(&mut self.view, wanted);
        if old.from != wanted.from {
            // There is no flying into a telescope, but it closes in on its subject.
            self.view.zoom += 0.25;
            self.progress = 1.0;
            return;
        }
        if old.following != wanted.following {
            (self.departure, self.progress) = (self.eye, 0.0);
        }
        self.progress = (self.progress + seconds / FLIGHT_SECONDS).min(1.0);
        let rate = if self.progress < 1.0 { FLIGHT_EASE_PER_SECOND } else { EASE_PER_SECOND };
        let left = (-rate * seconds).exp();
        self.view.yaw += ((old.yaw - wanted.yaw + 180.0).rem_euclid(360.0) - 180.0) * left;
        self.view.pitch += (old.pitch - wanted.pitch) * left;
        if old.following == wanted.following || self.is_telescope() {
            self.view.zoom += (old.zoom - wanted.zoom) * left;
        }
    }

    fn through_telescope(&self, screen: Vec2) -> Eye {
        let earth = self.sky.place(Body::Earth);
        let toward = self.sky.place(self.focus()) - earth;
        let left = self.departure.forward * (1.0 - eased(self.progress)).powi(3);
        let way = (left + toward.normalize() * (1.0 - left.length())).normalize_or(DVec3::X);
        let focal = f64::from(screen.y) / 2.0 / (View::field_degrees(self.view.zoom).to_radians() / 2.0).tan();
        Eye::new(earth, way * toward.length(), focal, screen / 2.0 - Vec2::Y * LIFT_PIXELS[0])
    }

    fn in_space(&self, screen: Vec2) -> Eye {
        let View { yaw, pitch, zoom, .. } = self.view;
        let (mut target, mut distance) =
            (self.sky.place(self.focus()), self.close() * (zoom * self.zoom_range()).exp());
        if self.progress < 1.0 {
            // Leaving and arriving both go by factors, so that true scale's gulfs pass smoothly too.
            let Eye { at, forward, distance: began, .. } = self.departure;
            let origin = at + forward * began;
            let gap = origin.distance(target);
            let [first, last] = [-2.0 - ((gap + distance) / began).ln_1p(), 2.0 + ((gap + began) / distance).ln_1p()];
            let logistic = |x: f64| 1.0 / (1.0 + (-x).exp());
            let now = logistic(first + (last - first) * eased(self.progress));
            let share = (now - logistic(first)) / (logistic(last) - logistic(first));
            target = origin.lerp(target, share);
            distance = began + (distance - began) * share + 4.0 * gap * share * (1.0 - share);
        }
        let (yaw, pitch) = (yaw.to_radians(), pitch.to_radians());
        let out = DVec3::new(yaw.cos() * pitch.cos(), yaw.sin() * pitch.cos(), pitch.sin()) * distance;
        let lift = LIFT_PIXELS[0].lerp(LIFT_PIXELS[1], (distance / OVERVIEW_AU).min(1.0) as f32);
        let focal = FOCAL * (screen / vec2(1280.0, 720.0)).min_element();
        Eye::new(target + out, -out, focal.into(), screen / 2.0 - Vec2::Y * lift)
    }
}

fn eased(share: f64) -> f64 {
    share * share * (3.0 - 2.0 * share)
}

pub fn fly(live: Single<&Live<Orrery>>, mut scene: Single<&mut Scene>, canvas: Single<&Canvas>, time: Res<Time>) {
    let (orrery, (&before, &after, blend)) = (live.state(), live.poses());
    // A leap to another date is not blended.
    let ran = before.later(orrery.clock.rate()) == after;
    let day = after.day() - if ran { (after.day() - before.day()) * f64::from(1.0 - blend) } else { 0.0 };
    if day != scene.sky.day || orrery.toy != scene.sky.toy {
        scene.sky = Sky::on(day, &orrery.toy);
    }
    let seconds = time.delta_secs_f64();
    scene.ease(orrery.view, seconds);
    let way = if orrery.view.scale == Scale::True { 1.0 } else { -1.0 };
    scene.rescale = (scene.rescale + way * seconds / RESCALE_SECONDS).clamp(0.0, 1.0);
    scene.sky.trueness = if scene.is_telescope() { 1.0 } else { eased(scene.rescale) };
    scene.eye = if scene.is_telescope() { scene.through_telescope(canvas.size) } else { scene.in_space(canvas.size) };
}
