//! The range's scale: how metres become pixels, and the ruling that shows it.

use observatory::{
    DVec2, Parabola,
    parabola::{Dial, Obstacle},
};

use super::{flights, plots::ticks};
use crate::{observatory::kit::canvas::Canvas, prelude::*};

pub const CAMERA_DISTANCE: f32 = 24.0;
const DEGREES: f32 = 26.0;
/// Pixels left for the HUD, and for the cannon to stand in.
const LEFT: f32 = 196.0;
const RIGHT: f32 = 320.0;
const TOP: f32 = 150.0;
const BOTTOM: f32 = 282.0;
/// The least that is ever in view, in metres.
const LEAST_VIEW: Vec2 = vec2(11.0, 4.0);
/// A wild shot in a challenge may widen the view only this many times, lest the target be lost.
const MOST_WIDENING: f32 = 2.0;
const ZOOM_PER_SECOND: f32 = 5.0;
const RULING: Paint = Paint::hex(0xDDE6FF);

#[derive(Component, Default)]
pub struct Field {
    /// The pixel under the cannon, and how many there are to the right of it and above.
    origin: Vec2,
    room: Vec2,
    pub pixels_a_metre: f32,
}

impl Field {
    pub fn spot(&self, metres: DVec2) -> Vec3 {
        (self.origin + vec2(metres.x as f32, -metres.y as f32) * self.pixels_a_metre).extend(CAMERA_DISTANCE)
    }

    pub fn pivot(&self, lab: &Parabola) -> Vec3 {
        self.spot(DVec2::Y * lab.dials[Dial::Height])
    }
}

/// The metres that should be in view.
fn extent(lab: &Parabola) -> Vec2 {
    let mut needed = LEAST_VIEW.max(vec2(0.0, lab.dials[Dial::Height] as f32 + 1.0));
    let mut most = Vec2::INFINITY;
    if let Some(course) = lab.challenge.map(|challenge| challenge.course()) {
        let top = match course.obstacle {
            Some(Obstacle::Wall { height: top, .. } | Obstacle::Hoop { y: top, .. }) => top + 1.5,
            None => 0.0,
        };
        needed = needed.max(vec2((course.target + 2.0 * course.tolerance) as f32, top as f32));
        most = Vec2::splat(needed.max_element()) * vec2(MOST_WIDENING, 1.0);
    }
    let summaries = lab
        .shot
        .iter()
        .flat_map(|shot| flights::shown(lab).filter_map(|method| shot.comparison.flight(method).summary));
    summaries.fold(needed, |needed, summary| needed.max(vec2(summary.range as f32, summary.apex as f32).min(most)))
}

pub fn frame(
    live: Single<&Live<Parabola>>,
    mut field: Single<&mut Field>,
    canvas: Single<&Canvas>,
    mut lens: ResMut<Lens>,
    time: Res<Time>,
) {
    // Until its first frame the canvas has no size.
    if canvas.size == Vec2::ZERO {
        return;
    }
    field.origin = vec2(LEFT, canvas.size.y - BOTTOM);
    field.room = (canvas.size - vec2(LEFT + RIGHT, TOP + BOTTOM)).max(Vec2::ONE);
    let wanted = (field.room / extent(live.state())).min_element();
    let left = if field.pixels_a_metre > 0.0 { (-ZOOM_PER_SECOND * time.delta_secs()).exp() } else { 0.0 };
    field.pixels_a_metre = wanted * (field.pixels_a_metre / wanted).powf(left);
    lens.degrees = DEGREES;
    lens.eye = canvas.eye_for(field.origin.extend(CAMERA_DISTANCE));
    lens.target = lens.eye.with_z(0.0);
}

pub fn rule(field: Single<&Field>, mut canvas: Single<&mut Canvas>) {
    let metres = |length: f64| Phrase::new("observatory-metres").with("n", length);
    let reach = ((field.room + vec2(20.0, 30.0)) / field.pixels_a_metre.max(1e-3)).as_dvec2();
    let behind = Vec3::Z * 0.02;
    for x in ticks(reach.x, 9.0).skip(1) {
        let foot = field.spot(DVec2::X * x) + behind;
        canvas.fading_line((foot, RULING.faded(0.035)), (foot - Vec3::Y * field.room.y, RULING.faded(0.0)), 1.0);
        canvas.line(foot, foot + Vec3::Y * 13.0, 2.0, paint::BRASS);
        canvas.caption(metres(x), foot.xy() + Vec2::Y * 16.0, vec2(0.5, 0.0), paint::TEXT);
    }
    for y in ticks(reach.y, 4.0).skip(1) {
        let start = field.spot(DVec2::Y * y) + behind;
        let end = start + Vec3::X * (field.room.x + 24.0);
        canvas.line(start, end, 1.0, RULING.faded(0.03));
        canvas.caption(metres(y), end.xy(), Vec2::ONE, paint::LABEL);
    }
}
