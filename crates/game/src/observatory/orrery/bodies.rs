//! Places the bodies on screen, spins them and names them.

use observatory::{
    DQuat, DVec3,
    orrery::{
        Body, Scale,
        labels::{self, Patch},
    },
};

use super::{eye::BEFORE_ALL, flight::Scene, globe::Globe, surfaces};
use crate::{
    observatory::kit::{
        self,
        canvas::{Canvas, Caption},
    },
    prelude::*,
};

/// Anything smaller is drawn as a point of light.
const LEAST_PIXELS: f32 = 2.2;
/// In the telescope, the readable scale draws Jupiter at least this large, and others in proportion.
const TELESCOPE_PIXELS: f32 = 15.0;
/// A quicker spin would strobe, so it is shown at about this many degrees a second.
const QUICKEST_SPIN: f64 = 45.0;
const SPIN_CATCH_UP_PER_SECOND: f64 = 4.0;
const PICKING_SLACK_PIXELS: f32 = 12.0;
/// Enough room for any letter of a name.
const LETTER: Vec2 = vec2(8.6, 17.0);

#[derive(Component, Default)]
pub struct Bodies {
    /// The one under the cursor.
    pub pointed_at: Option<Body>,
    /// Degrees that each is drawn ahead of its true spin.
    spin_lead: [f64; Body::COUNT],
    last_day: Option<f64>,
    label_sides: [usize; Body::COUNT],
}

impl Bodies {
    fn spin(&mut self, day: f64, seconds: f64) {
        let days = day - self.last_day.replace(day).unwrap_or(day);
        // The Moon is left out, since it must keep its face to the Earth.
        for &body in Body::ALL.iter().filter(|&&body| body != Body::Moon) {
            let spin = body.facts().spin_degrees_a_day;
            let (turn, most) = (spin * days, QUICKEST_SPIN * (spin.abs() / 360.0).powf(0.25) * seconds);
            let lead = &mut self.spin_lead[body as usize];
            *lead = if turn.abs() > most {
                (*lead + most.copysign(turn) - turn + 180.0).rem_euclid(360.0) - 180.0
            } else {
                *lead * (-SPIN_CATCH_UP_PER_SECOND * seconds).exp()
            };
        }
    }

    fn globe(&self, body: Body, scene: &Scene) -> Option<Globe> {
        let Scene { sky, eye, view, .. } = scene;
        let (place, mut size) = (sky.place(body), sky.radius(body));
        let (spot, ahead) = (eye.spot(place)?, eye.ahead(place));
        if !scene.is_telescope() {
            // Whatever drifts up to the eye shrinks away rather than blot out the subject.
            size *= ((ahead / eye.distance - 0.3) / 0.3).min(1.0);
        } else if view.scale == Scale::Readable {
            let pixels = f64::from(TELESCOPE_PIXELS) * (size / sky.radius(Body::Jupiter).max(size)).powf(0.15);
            size = size.max(pixels * ahead / eye.focal);
        }
        let attitude = body.attitude(sky.day) * DQuat::from_rotation_z(self.spin_lead[body as usize].to_radians());
        let [x, y, z] = DVec3::AXES.map(|axis| eye.turned_at(place, attitude * axis));
        (size > 0.0 && size < ahead).then(|| Globe {
            body,
            spot,
            radius: (size / ahead * eye.focal) as f32,
            bulge: eye.depth(ahead + size) - spot.z,
            axes: Mat3::from_cols(x, y, z),
            sunward: eye.turned_at(place, -place.normalize_or_zero()),
            stark: scene.is_telescope(),
        })
    }
}

fn patch(rect: Rect) -> Patch {
    Patch { centre: rect.center().into(), half_size: rect.half_size().into() }
}

fn outline(globe: &Globe) -> Patch {
    patch(Rect::from_center_half_size(globe.spot.xy(), globe.half_size()))
}

pub fn draw(
    scene: Single<(&Scene, &mut Bodies)>,
    mut canvas: Single<&mut Canvas>,
    panels: Query<(&ComputedNode, &UiGlobalTransform), With<kit::Solid>>,
    cursor: Cursor,
    time: Res<Time>,
) {
    let (scene, mut bodies) = scene.into_inner();
    bodies.spin(scene.sky.day, time.delta_secs_f64());
    let mut globes: Vec<Globe> = Body::ALL.iter().filter_map(|&body| bodies.globe(body, scene)).collect();
    globes.retain(|globe| canvas.shows(globe.spot.xy(), globe.reach() * 1.6));
    for globe in &globes {
        if globe.radius < LEAST_PIXELS && globe.body != Body::Sun {
            canvas.dot(globe.spot, LEAST_PIXELS, surfaces::accent(globe.body));
            canvas.halo(globe.spot, 11.0, surfaces::accent(globe.body).faded(0.7));
        } else {
            Globe { radius: globe.radius.max(LEAST_PIXELS), ..*globe }.draw(&mut canvas, time.elapsed_secs_wrapped());
        }
        if scene.view.orbits && !scene.is_telescope() {
            globe.draw_fittings(&mut canvas);
        }
    }

    globes.sort_by_key(|globe| (Some(globe.body) != scene.view.following, globe.body == Body::Moon));
    let panels = panels.iter().map(|(node, placed)| kit::rect_of(node, placed)).filter(|rect| !rect.is_empty());
    let mut taken: Vec<Patch> = globes.iter().map(outline).chain(panels.map(patch)).collect();
    let pointer = canvas.cursor.filter(|_| !cursor.is_over_hud());
    let mut nearest = (PICKING_SLACK_PIXELS, None);
    canvas.captions.extend(Body::ALL.iter().map(|&body| Caption {
        phrase: super::name(body),
        at: None,
        anchor: Vec2::splat(0.5),
        paint: surfaces::accent(body),
    }));
    for globe in &globes {
        let index = globe.body as usize;
        let half_size = LETTER * vec2(super::name(globe.body).words().chars().count() as f32, 1.0) / 2.0;
        let label = (scene.view.labels)
            .then(|| labels::place(outline(globe), half_size.into(), &mut bodies.label_sides[index], &mut taken))
            .flatten()
            .map(|label| Rect::from_center_half_size(label.centre.into(), half_size))
            .filter(|label| canvas.shows(label.min, 0.0) && canvas.shows(label.max, 0.0));
        canvas.captions[index].at = label.map(|label| label.center());
        let gap = pointer.map_or(f32::INFINITY, |pointer| match label {
            Some(label) if label.contains(pointer) => 0.0,
            _ => (pointer.distance(globe.spot.xy()) - globe.radius).max(0.0),
        });
        if gap < nearest.0 {
            nearest = (gap, Some(globe));
        }
    }
    let pointed_at = nearest.1.filter(|globe| Some(globe.body) != scene.view.following);
    bodies.pointed_at = pointed_at.map(|globe| globe.body);
    if let Some(globe) = pointed_at {
        canvas.circle(globe.spot.with_z(BEFORE_ALL), globe.radius + 6.0, paint::USABLE);
    }
}
