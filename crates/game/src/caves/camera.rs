//! Follows the robot smoothly, and stops at the edges of the map.

use caves::{Area, Caves, Cell};

use super::scene::{Scene, flattened};
use crate::prelude::*;

const DEGREES: f32 = 32.0;
/// From the play plane, in metres, and where it pulls back from on arrival.
const DISTANCE: f32 = 25.5;
const ARRIVAL_DISTANCE: f32 = 15.0;
const ARRIVAL_SECONDS: f32 = 1.1;
/// How far the camera stands above its target, and that above the robot's feet.
const RISE: f32 = 1.9;
const HEADROOM: f32 = 1.9;
const LEAD_SECONDS: f32 = 0.35;
/// This much rock shows beyond the map's edge, so that the HUD never hides the robot.
const EDGE: Vec2 = vec2(3.0, 2.0);
/// It never trails further than this share of the half view.
const MOST_LAG: f32 = 0.8;

#[derive(Component, Default)]
pub struct Dolly {
    at: Vec2,
    lead: f32,
    /// Half of what is in view of the play plane, at the usual distance.
    half_view: Vec2,
}

impl Dolly {
    pub fn view(&self) -> Area {
        let corner = |point: Vec2| Cell::of(flattened(point.extend(0.0)));
        Area { min: corner(self.at - self.half_view), max: corner(self.at + self.half_view) }
    }
}

/// The nearest centre to `wanted` from which the view stays within a map of this size.
fn within(wanted: Vec2, half_view: Vec2, map: Vec2) -> Vec2 {
    let slack = (map / 2.0 + EDGE - half_view).max(Vec2::ZERO);
    wanted.clamp(map / 2.0 - slack, map / 2.0 + slack)
}

pub fn follow(
    live: Single<&Live<Caves>>,
    scene: Single<(&Scene, &mut Dolly)>,
    camera: Single<&Camera>,
    mut lens: ResMut<Lens>,
    time: Res<Time>,
) {
    let ((scene, mut dolly), caves, seconds) = (scene.into_inner(), live.state(), time.delta_secs());
    let aspect = camera.logical_viewport_size().map_or(1.0, |size| size.x / size.y.max(1.0)).clamp(0.5, 4.0);
    let half_height = DISTANCE * (DEGREES.to_radians() / 2.0).tan() * (16.0 / 9.0 / aspect).clamp(1.0, 2.0);
    dolly.half_view = vec2(half_height * aspect, half_height);
    dolly.lead.smooth_nudge(&(caves.play.robot.velocity.x * LEAD_SECONDS), 2.0, seconds);

    let size = caves.terrain().size();
    let distance =
        ARRIVAL_DISTANCE.lerp(DISTANCE, EaseFunction::CubicOut.sample_clamped(scene.since_arrival / ARRIVAL_SECONDS));
    let half_view = dolly.half_view * distance / DISTANCE;
    let wanted = within(
        scene.pose.feet.xy() + vec2(dolly.lead, HEADROOM),
        half_view,
        vec2(size.width() as f32, size.height() as f32),
    );
    if scene.is_new_place {
        dolly.at = wanted;
    }
    // Small hops barely move it, but a long fall must not leave it behind.
    let climb_rate = 2.5 + 0.5 * (wanted.y - dolly.at.y).powi(2);
    dolly.at.x.smooth_nudge(&wanted.x, 6.0, seconds);
    dolly.at.y.smooth_nudge(&wanted.y, climb_rate.min(10.0), seconds);
    let leash = Vec2::splat(caves::BLINK_RANGE).max(half_view * MOST_LAG);
    dolly.at = dolly.at.clamp(wanted - leash, wanted + leash);

    lens.degrees = DEGREES;
    lens.target = dolly.at.extend(0.0);
    lens.eye = lens.target + vec3(0.0, RISE, distance);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn c18_the_view_stops_at_the_edges_of_the_map() {
        let (half_view, map) = (vec2(13.0, 7.0), Vec2::splat(40.0));
        assert_eq!(within(vec2(1.0, 39.0), half_view, map), vec2(13.0 - EDGE.x, 33.0 + EDGE.y));
        assert_eq!(within(vec2(18.0, 22.0), half_view, map), vec2(18.0, 22.0));
        assert_eq!(within(vec2(1.0, 22.0), vec2(30.0, 7.0), map), vec2(20.0, 22.0));
    }
}
