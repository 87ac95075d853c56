//! A challenge's target and what stands in the way.

use std::f32::consts::TAU;

use observatory::{DVec2, Parabola, parabola::Obstacle};

use super::field::Field;
use crate::{
    observatory::kit::canvas::{Canvas, Ink},
    prelude::*,
};

const STONE: Paint = Paint::hex(0x8C90B0);
const BRICK: Vec2 = vec2(30.0, 17.0);
const FLAGPOLE_PIXELS: f32 = 62.0;

pub fn draw(live: Single<&Live<Parabola>>, field: Single<&Field>, mut canvas: Single<&mut Canvas>, time: Res<Time>) {
    let Some(course) = live.state().challenge.map(|challenge| challenge.course()) else { return };
    let now = time.elapsed_secs_wrapped();
    let [left, middle, right] =
        [-1.0, 0.0, 1.0].map(|side| field.spot(DVec2::X * (course.target + side * course.tolerance)) - Vec3::Z * 0.02);
    let (up, light) = (Vec3::NEG_Y, paint::FRIEND.faded(0.5 + 0.08 * (now * 3.0).sin()));
    canvas.shape(Ink::Solid, [left + up * 3.0, right + up * 3.0, right - up * 7.0, left - up * 7.0], paint::FRIEND);
    let beam =
        [(left, light), (right, light), (right + up * 90.0, light.faded(0.0)), (left + up * 90.0, light.faded(0.0))];
    canvas.blended(Ink::Glow, beam);
    let top = middle + up * FLAGPOLE_PIXELS + Vec3::Z * 0.04;
    canvas.line(middle, top, 2.5, paint::BRASS);
    canvas.shape(
        Ink::Solid,
        [top, top + vec3(32.0, 10.0 + 3.0 * (now * 5.0).sin(), 0.0), top - up * 20.0],
        paint::FRIEND,
    );
    canvas.caption(
        Phrase::new("observatory-metres").with("n", course.target),
        top.xy() - Vec2::Y * 4.0,
        vec2(0.5, 1.0),
        paint::FRIEND,
    );

    match course.obstacle {
        Some(Obstacle::Wall { x, height }) => {
            draw_wall(field.spot(DVec2::X * x), height as f32 * field.pixels_a_metre, &mut canvas)
        }
        Some(Obstacle::Hoop { x, y, radius }) => {
            let (centre, radius) = (field.spot(DVec2::new(x, y)), radius as f32 * field.pixels_a_metre);
            canvas.line(field.spot(DVec2::X * x), centre + Vec3::Y * radius, 4.0, paint::DARK_BRASS);
            // One side is nearer than the ball and one further, so that it passes through.
            let rim = |step| Vec2::from_angle(TAU * step as f32 / 28.0);
            let hoop: Vec<Vec3> = (0..=28)
                .map(rim)
                .map(|way| centre + vec3(way.x * 0.34 * radius, way.y * radius, -way.x * 0.5))
                .collect();
            canvas.path(&hoop, 4.5, paint::FRIEND);
        }
        None => {}
    }
}

/// The rules' wall has no thickness, so all of this one's lies beyond the face that is hit.
fn draw_wall(foot: Vec3, height: f32, canvas: &mut Canvas) {
    let courses = (height / BRICK.y).ceil().max(1.0);
    for course in 0..courses as u32 {
        let [low, high] = [0.0, 1.0].map(|edge| -height * (course as f32 + edge) / courses);
        let joint = BRICK.x * if course % 2 == 0 { 0.35 } else { 0.65 };
        for (brick, [left, right]) in [[0.0, joint], [joint + 1.5, BRICK.x]].into_iter().enumerate() {
            let paint = if course + 1 == courses as u32 { paint::DANGER } else { STONE };
            let paint = paint.shaded(0.8 + 0.14 * (course as f32 * 2.4).sin() - 0.12 * brick as f32);
            let corner = |x, y, paint| (foot + vec3(x, y, 0.01), paint);
            let lit = paint.shaded(1.2);
            canvas.blended(
                Ink::Solid,
                [
                    corner(left, low - 1.5, paint),
                    corner(right, low - 1.5, paint),
                    corner(right, high, lit),
                    corner(left, high, lit),
                ],
            );
        }
    }
    let mortar =
        [(0.0, 0.0), (BRICK.x, 0.0), (BRICK.x, -height), (0.0, -height)].map(|(x, y)| foot + vec3(x, y, 0.015));
    canvas.shape(Ink::Solid, mortar, STONE.shaded(0.35));
}
