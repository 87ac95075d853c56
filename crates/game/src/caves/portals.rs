//! Portals: three funnel rings that spin against one another.

use std::f32::consts::TAU;

use caves::{Caves, Destination};

use super::{
    camera::Dolly,
    scene::{Movers, lifted},
};
use crate::prelude::*;

/// For each ring from the outside in: its radius, its blades, and its spin in radians a second.
const RINGS: [(f32, usize, f32); 3] = [(1.7, 12, 0.5), (1.16, 10, -0.9), (0.68, 8, 1.6)];
const BLADE_WIDTH: f32 = 0.24;
/// From the centre cell's middle to the funnel's.
const OFFSET: Vec3 = vec3(0.0, -0.5, -0.45);

static MOTES: Burst = Burst {
    count: 1,
    paint: Paint::hex(0xBFFFF0).unlit(),
    seconds: 1.0..2.0,
    radius: [0.04, 0.01],
    velocity: vec3(0.0, 0.4, 0.0),
    scatter: vec3(0.4, 0.3, 0.0),
    gravity: 0.0,
    drag: 0.0,
};

fn paint_of(destination: Destination) -> Paint {
    match destination {
        Destination::Home | Destination::Cave => paint::FRIEND,
        Destination::Foundry => Paint::hex(0xFFA860),
        Destination::Patrol => Paint::hex(0x7FA4E8),
        Destination::River => Paint::hex(0x9CD468),
        Destination::Observatory => Paint::hex(0xD8B8FF),
    }
}

pub fn funnel(paint: Paint, now: f32) -> Model {
    let (mut model, well) = (Model::default(), paint.shaded(0.12).mixed(Paint::hex(0x07202E), 0.6).unlit());
    for (index, (radius, blades, spin)) in RINGS.into_iter().enumerate() {
        let (pitch, depth) = (TAU / blades as f32, -0.14 * index as f32);
        let bright = paint.shaded(0.95 + 0.08 * index as f32).mixed(paint::WHITE, 0.2 * index as f32);
        for blade in 0..blades {
            let start = blade as f32 * pitch + now * spin;
            let corner = |along: f32, inward: f32| {
                (Vec2::from_angle(start + along * pitch + 0.2 * inward) * (radius - BLADE_WIDTH * inward))
                    .extend(depth - 0.1 * inward)
            };
            let shade = 0.88 + 0.14 * (start + 1.0).sin() - 0.1 * (blade % 2) as f32;
            model.face(
                [corner(0.0, 0.0), corner(0.88, 0.0), corner(0.88, 1.0), corner(0.0, 1.0)],
                bright.shaded(shade).unlit(),
            );
        }
    }
    model
        + Model::ring((0.0, paint.shaded(0.75).unlit()), (1.0, well), 16).at(0.0, 0.0, -0.42)
        + Model::ring((1.0, well), (1.55, well), 16).at(0.0, 0.0, -0.42)
}

pub fn draw(
    live: Single<&Live<Caves>>,
    dolly: Single<&Dolly>,
    mut movers: Single<&mut Movers>,
    mut sketch: ResMut<Sketch>,
    mut particles: ResMut<Particles>,
    time: Res<Time>,
) {
    for portal in live.state().portals().filter(|portal| dolly.view().grown(3).contains(portal.centre)) {
        let (at, paint) = (lifted(portal.centre.centre(), 0.0) + OFFSET, paint_of(portal.to));
        movers.0 += funnel(paint, time.elapsed_secs_wrapped()).moved(at + Vec3::Z * 0.15);
        let plinth = Model::extrusion(
            [(-1.4, 0.0), (1.4, 0.0), (1.05, 0.34), (-1.05, 0.34)],
            0.55,
            0.06,
            Paint::hex(0x8A93B0).mixed(paint, 0.25),
        );
        movers.0 += plinth.moved(lifted(portal.doorstep(), -0.6));
        sketch.halo(at + Vec3::Z * 0.2, 2.5, paint.faded(0.45));
        sketch.halo(at + Vec3::Z * 0.2, 0.6, paint::WHITE);
        particles.drizzle(&MOTES, at + Vec3::Z * 0.4, vec3(1.9, 1.6, 0.2), 9.0, &time);
    }
}
