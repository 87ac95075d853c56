//! The scenery that is never still: drifting motes, halos, sunbeams, embers and doors.

use caves::{Biome, Caves, Form, Thing, light::sunbeam_end};

use super::{FRONT, pieces};
use crate::{
    caves::{
        camera::Dolly,
        look::{ICE, LAMPLIGHT, LAVA},
        scene::{Movers, Scene, chance, lifted},
    },
    prelude::*,
};

static MOTES: Burst = Burst {
    count: 1,
    paint: Paint::hex(0x9FD8FF).unlit().faded(0.75),
    seconds: 2.5..5.0,
    radius: [0.03, 0.018],
    velocity: vec3(-0.15, 0.1, 0.0),
    scatter: vec3(0.25, 0.2, 0.0),
    gravity: 0.0,
    drag: 0.0,
};
static WARM_MOTES: Burst = Burst { paint: Paint::hex(0xFFE0A8).unlit(), seconds: 2.5..5.0, ..MOTES };
static SNOW: Burst =
    Burst { paint: ICE.unlit(), seconds: 2.5..5.0, radius: [0.045, 0.03], velocity: vec3(-0.4, -0.9, 0.0), ..MOTES };
static EMBERS: Burst = Burst {
    paint: paint::SUSPICION.unlit(),
    seconds: 1.0..2.5,
    radius: [0.055, 0.015],
    velocity: vec3(0.2, 1.3, 0.0),
    ..MOTES
};

fn sunbeam(sketch: &mut Sketch, top: Vec3, foot: Vec3) {
    let light = Paint::hex(0xFFC070).unlit();
    // Across the beam at this share of its length: its left edge, its middle and its right edge.
    let rib = |(share, strength): (f32, f32)| {
        let half_width = 0.7 + share * (0.4 + 0.16 * top.distance(foot));
        [(-1.0, 0.0), (-0.4, 0.85), (0.4, 1.0), (1.0, 0.0)]
            .map(|(side, edge)| (top.lerp(foot, share) + Vec3::X * side * half_width, light.faded(strength * edge)))
    };
    for pair in [(0.0, 0.85), (0.3, 0.52), (0.8, 0.32), (1.1, 0.0)].map(rib).windows(2) {
        (0..3).for_each(|strip| {
            sketch.glow.blended_face(&[pair[0][strip], pair[1][strip], pair[1][strip + 1], pair[0][strip + 1]])
        });
    }
}

pub fn stir(
    live: Single<&Live<Caves>>,
    scene: Single<(&Scene, &Dolly)>,
    mut movers: Single<&mut Movers>,
    mut sketch: ResMut<Sketch>,
    mut particles: ResMut<Particles>,
    mut speaker: ResMut<Speaker>,
    lens: Res<Lens>,
    time: Res<Time>,
) {
    let ((scene, dolly), terrain) = (*scene, live.state().terrain());
    speaker.set_tune(scene.look.tune);
    let motes = match scene.look.biome {
        None => &WARM_MOTES,
        Some(Biome::Moss) => &MOTES,
        Some(Biome::Frost) => &SNOW,
        Some(Biome::Ember) => &EMBERS,
    };
    particles.drizzle(motes, lens.target, vec3(14.0, 8.0, 0.5), 22.0, &time);

    let (view, now) = (dolly.view().grown(2), time.elapsed_secs_wrapped());
    let with_sunbeams_above = caves::Area { max: view.max.offset(0, 8), ..view };
    for (cell, thing) in terrain.things_in(with_sunbeams_above) {
        let (foot, flicker) = (lifted(cell.foot(), 0.0), 1.0 + 0.05 * (now * 5.0 + 9.0 * chance(cell, 0)).sin());
        match thing {
            Thing::Sunbeam => {
                let (top, end) = (foot + vec3(0.08, 1.0, -0.6), lifted(sunbeam_end(terrain, cell), -0.6));
                sunbeam(&mut sketch, top, end);
                particles.drizzle(&WARM_MOTES, top.midpoint(end), vec3(0.8, top.distance(end) / 2.2, 0.3), 3.0, &time);
            }
            _ if !view.contains(cell) => {}
            Thing::Glowcap => sketch.halo(foot + vec3(0.0, 0.65, -0.1), 1.2 * flicker, LAMPLIGHT.faded(0.55)),
            Thing::Lava => {
                sketch.halo(foot + vec3(0.0, 0.6, FRONT + 0.1), 1.1 * flicker, LAVA.faded(0.45));
                particles.drizzle(&EMBERS, foot + Vec3::Y * 0.5, vec3(0.5, 0.0, 0.5), 1.5, &time);
            }
            Thing::Piece(piece, _) if piece.form == Form::Door => {
                let distance = (scene.middle() - lifted(cell.centre(), 0.0)).xy() * vec2(1.0, 0.4);
                movers.0 += pieces::door_leaf(cell, (2.2 - distance.length() * 1.1).clamp(0.0, 1.0));
            }
            Thing::Piece(piece, _) if piece.form == Form::Glass => {
                sketch.veil += Model::tile(-0.5, 0.0, 1.0, 1.0, ICE.unlit().faded(0.14)).moved(foot.with_z(FRONT));
            }
            Thing::Piece(piece, _) if piece.light.is_some() && piece.used_as.is_none() => {
                sketch.halo(foot + pieces::flame(cell, terrain) + Vec3::Z * 0.3, 1.5 * flicker, LAMPLIGHT.faded(0.62));
            }
            _ => {}
        }
    }
}
