//! The instrument round the sky: a great toothed ring in the plane of the Earth's orbit, with an
//! arm and a post for each planet; or, from the Earth, the telescope's rim.

use std::f64::consts::TAU;

use observatory::{DVec3, orrery::Body};

use super::{
    eye::{BEFORE_ALL, Eye},
    flight::Scene,
};
use crate::{
    observatory::kit::canvas::{Canvas, Ink},
    prelude::*,
};

const TEETH: u32 = 72;
/// The ring's inner edge, the roots of its teeth and their tips, and its thickness, in au.
const RING: [f64; 3] = [32.8, 34.4, 35.5];
const THICKNESS: f64 = 0.75;
/// It fades as the eye comes in between these distances, in au.
const FADE_AU: [f32; 2] = [26.0, 46.0];
/// The rim's radius, as a share of the screen's height.
const RIM: f32 = 0.66;
const ASTEROIDS: u32 = 320;
/// The belt's inner and outer edge in au, at the readable scale and the true one.
const BELT: [[f64; 2]; 2] = [[14.8, 15.9], [2.2, 3.3]];

pub fn draw(scene: Single<&Scene>, mut canvas: Single<&mut Canvas>) {
    if scene.is_telescope() {
        return draw_rim(&scene.eye, &mut canvas);
    }
    draw_belt(&scene, &mut canvas);
    let opacity = f32::inverse_lerp(FADE_AU[0], FADE_AU[1], scene.eye.distance as f32).min(1.0);
    if opacity > 0.0 {
        draw_ring(&scene.eye, opacity, &mut canvas);
        if scene.view.orbits {
            draw_arms(&scene, opacity * (1.0 - scene.sky.trueness as f32), &mut canvas);
        }
    }
}

/// Polished brass, by how squarely it catches the light.
fn brass(glint: f32) -> Paint {
    Paint::along(
        &[(-1.0, Paint::hex(0x4A3C48)), (-0.2, paint::DARK_BRASS), (0.6, paint::BRASS), (1.0, Paint::hex(0xF4D890))],
        glint,
    )
}

fn draw_ring(eye: &Eye, opacity: f32, canvas: &mut Canvas) {
    let [inner, root, tip] = RING;
    let ink = if opacity < 1.0 { Ink::Veil } else { Ink::Solid };
    for tooth in 0..TEETH {
        let at = |along: f64, radius: f64| {
            let (sin, cos) = (TAU * (f64::from(tooth) + along) / f64::from(TEETH)).sin_cos();
            DVec3::new(cos, sin, 0.0) * radius
        };
        let nearness = -at(0.5, 1.0).dot(eye.forward) as f32;
        let top = brass(0.05 + 0.3 * nearness + 0.28 * (nearness * 7.0).sin()).shaded(0.97 + 0.06 * (tooth % 2) as f32);
        let mut face = |corners, paint: Paint| {
            eye.spots::<4>(corners).into_iter().for_each(|spots| canvas.shape(ink, spots, paint.faded(opacity)));
        };
        let edge = [at(0.0, root), at(0.12, tip), at(0.44, tip), at(0.56, root), at(1.0, root)];
        let walls = edge.windows(2).map(|pair| [pair[0], pair[1]]).chain([[at(1.0, inner), at(0.0, inner)]]);
        let under = DVec3::Z * THICKNESS.copysign(eye.at.z);
        for [a, b] in walls.filter(|&[a, b]| (b - a).cross(DVec3::Z).dot(eye.at - a) > 0.0) {
            face([a, b, b - under, a - under], top.mixed(brass(-1.0), 0.62));
        }
        face([edge[0], edge[1], edge[2], edge[3]], top);
        face([at(0.0, inner), edge[0], edge[3], at(0.56, inner)], top);
        face([at(0.56, inner), edge[3], edge[4], at(1.0, inner)], top);
        // A mark every five degrees of longitude, and a long one every thirty.
        let (raised, mark) = (under * 0.1, brass(-0.9).faded(opacity * 0.85));
        let (length, width) = if tooth % 6 == 0 { (1.5, 2.5) } else { (0.6, 1.0) };
        eye.line(canvas, (at(0.28, inner) + raised, mark), (at(0.28, inner + length) + raised, mark), width);
    }
}

/// Each post is as tall as its planet is above or below the plane.
fn draw_arms(Scene { sky, eye, .. }: &Scene, opacity: f32, canvas: &mut Canvas) {
    for &planet in Body::ORBITING.iter().filter(|&&body| body != Body::Moon && opacity > 0.0) {
        let (place, brass) = (sky.place(planet), paint::BRASS.faded(opacity));
        let foot = place.with_z(0.0);
        eye.line(canvas, (DVec3::ZERO, brass.faded(0.5)), (foot, brass.faded(0.3)), 1.6);
        eye.line(canvas, (foot, brass), (place, brass), 2.0);
        eye.spots([foot]).into_iter().for_each(|[spot]| canvas.dot(spot, 2.8, brass));
    }
}

fn draw_belt(Scene { sky, eye, .. }: &Scene, canvas: &mut Canvas) {
    for index in (0..ASTEROIDS).map(f64::from) {
        let [out, round, up] = [0.819_172_5, 0.671_043_6, 0.549_700_5].map(|step: f64| (index * index * step).fract());
        let [readable, real] = BELT.map(|[inner, outer]| inner + (outer - inner) * out);
        let (sin, cos) = (TAU * (round + sky.day / 365.25 / real.powf(1.5))).sin_cos();
        let place = DVec3::new(cos, sin, 0.05 * (up - 0.5)) * (readable + (real - readable) * sky.trueness);
        if let Some([spot]) = eye.spots([place]).filter(|[spot]| canvas.shows(spot.xy(), 0.0)) {
            canvas.speck(spot, 0.9 + 0.7 * up as f32, Paint::hex(0xC8B090).faded(0.3));
        }
    }
}

fn draw_rim(eye: &Eye, canvas: &mut Canvas) {
    let (middle, radius) = (eye.middle.extend(BEFORE_ALL), canvas.size.y * RIM);
    // It turns as the telescope is focused.
    let turn = eye.focal.ln() as f32 * 0.2;
    let tube = Paint::hex(0x090A18);
    canvas.ring(Ink::Solid, middle + Vec3::Z, (radius + 8.0, tube.shaded(2.2)), (radius + 260.0, tube));
    canvas.ring(Ink::Solid, middle + Vec3::Z, (radius + 260.0, tube), (canvas.size.length(), tube));
    for tooth in 0..TEETH {
        let way = |along: f32| Vec2::from_angle(turn + std::f32::consts::TAU * (tooth as f32 + along) / TEETH as f32);
        let at = |along, out: f32| middle + (way(along) * (radius + out)).extend(0.0);
        let glint = (2.0 * way(0.5).to_angle() + 0.6).sin() * 0.5 + 0.05;
        canvas.shape(Ink::Solid, [at(0.0, 0.0), at(0.0, 7.0), at(1.0, 7.0), at(1.0, 0.0)], brass(-glint));
        canvas.shape(Ink::Solid, [at(0.0, 7.0), at(0.0, 27.0), at(1.0, 27.0), at(1.0, 7.0)], brass(glint));
        canvas.shape(Ink::Solid, [at(0.0, 26.0), at(0.12, 42.0), at(0.44, 42.0), at(0.56, 26.0)], brass(glint));
        let length = if tooth % 6 == 0 { 22.0 } else { 9.0 };
        canvas.line(at(0.28, -length), at(0.28, 0.0), 1.5, paint::BRASS.faded(0.6));
    }
}
