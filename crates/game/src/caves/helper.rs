//! The helper's cube in its four shapes, and what each tool shows: beam, portal, ghost and cracks.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use caves::{Caves, Cell, Robot, Tool, tuning::TUNING};

use super::{
    controls::Aim,
    feedback,
    look::{JOINT, SHELL},
    portals,
    scene::{Movers, PLAY_DEPTH, Scene, lifted},
    scenery::{FRONT, pieces},
    sounds,
};
use crate::prelude::*;

const HUM_SECONDS: f32 = 0.14;
const REFUSED: Paint = paint::DANGER;

static TRAIL: Burst = Burst {
    count: 1,
    paint: paint::FRIEND.unlit(),
    seconds: 0.4..0.7,
    radius: [0.06, 0.01],
    velocity: vec3(0.0, -0.8, 0.0),
    scatter: Vec3::splat(0.3),
    gravity: 0.0,
    drag: 0.0,
};
static LASER_SPARKS: Burst = Burst {
    count: 1,
    paint: Paint::hex(0xFFE8B8).unlit(),
    seconds: 0.15..0.4,
    scatter: vec3(6.0, 6.0, 1.0),
    ..Burst::SPARKS
};

#[derive(Component, Default)]
pub struct Puppet {
    size: Spring<f32>,
    /// It spins and settles when its shape changes.
    pub spin: Spring<f32>,
    pitch: f32,
    since_hum: f32,
}

/// It works along +x.
fn shape(tool: Tool, now: f32) -> Model {
    let eye = Model::tile(-0.14, -0.14, 0.28, 0.28, JOINT)
        + Model::tile(-0.08, -0.08, 0.16, 0.16, paint::FRIEND.unlit()).at(0.0, 0.0, 0.01);
    let cube = |side: f32| Model::block(side, side, side, SHELL) + eye.clone().at(0.0, 0.0, side / 2.0 + 0.01);
    let brass = paint::BRASS.glowing(0.3);
    let around = |count: u32, part: Model| -> Model {
        (0..count).map(|index| part.clone().rolled(TAU * index as f32 / count as f32)).sum()
    };
    match tool {
        Tool::Laser => cube(0.5) + Model::rod(Vec3::X * 0.24, Vec3::X * 0.46, [0.17, 0.1], brass),
        Tool::Blink => {
            cube(0.38).rolled(PI / 4.0)
                + around(6, Model::block(0.08, 0.26, 0.1, paint::FRIEND.unlit()).at(0.44, 0.0, 0.0)).rolled(now * 2.0)
        }
        Tool::Build => {
            cube(0.38)
                + around(
                    4,
                    Model::block(0.19, 0.19, 0.19, brass).moved(vec3(1.0, 1.0, 0.0) * (0.3 + 0.03 * (now * 5.0).sin())),
                )
        }
        Tool::Break => {
            let drill = Model::lathe(&[(0.25, 0.0), (0.15, 0.2), (0.0, 0.52)], 5, paint::STEEL)
                .turned(Quat::from_rotation_y(now * 14.0));
            cube(0.42)
                + (drill + Model::lathe(&[(0.27, -0.06), (0.27, 0.03)], 8, brass)).rolled(-FRAC_PI_2).at(0.26, 0.0, 0.0)
        }
    }
}

fn beam(sketch: &mut Sketch, from: Vec3, to: Vec3, strength: f32) {
    for (width, paint) in [(0.3, paint::FRIEND.faded(0.35)), (0.13, paint::FRIEND.faded(0.8)), (0.05, paint::WHITE)] {
        let aside = (to - from).xy().normalize_or_zero().perp().extend(0.0) * width * strength / 2.0;
        let [from, to] = [from, to.with_z(to.z.max(from.z))].map(|end| end + Vec3::Z * 0.1);
        // It narrows to its tip, so that a beam that hits nothing seems to run out.
        sketch.glow.face([from - aside, to - aside * 0.35, to + aside * 0.35, from + aside], paint.unlit());
    }
    sketch.halo(from + Vec3::Z * 0.4, 0.4 * strength, paint::WHITE);
}

fn frame(sketch: &mut Sketch, cell: Cell, paint: Paint) {
    let corners = outline::chamfered(1.0, 1.0, 0.08);
    let outline = Model::stroke(corners.iter().chain(&corners[..1]).copied(), 0.06, paint.unlit());
    sketch.veil += outline.moved(lifted(cell.centre(), FRONT + 0.15));
}

/// A cross, so that a refusal does not rest on colour alone.
fn cross(sketch: &mut Sketch, at: Vec3, size: f32) {
    for slope in [size, -size] {
        sketch.veil +=
            Model::stroke([(-size, -slope), (size, slope)], 0.06, REFUSED.unlit()).moved(at.with_z(FRONT + 0.15));
    }
}

pub fn draw(
    live: Single<&Live<Caves>>,
    scene: Single<(&Scene, &Aim)>,
    mut puppet: Single<&mut Puppet>,
    mut movers: Single<&mut Movers>,
    mut sketch: ResMut<Sketch>,
    mut particles: ResMut<Particles>,
    mut speaker: ResMut<Speaker>,
    time: Res<Time>,
) {
    let ((scene, aim), caves) = (*scene, live.state());
    let (helper, seconds, now) = (&caves.play.helper, time.delta_secs(), time.elapsed_secs_wrapped());
    let size = puppet.size.chase(f32::from(helper.is_out), 0.18, seconds);
    let spin = puppet.spin.chase(0.0, 0.3, seconds);
    let at = scene.pose.helper + vec3(0.0, 0.06 * (now * 3.0).sin(), 0.2);
    let point = aim.point(caves);
    let toward = (lifted(point, at.z) - at).xy().normalize_or(Vec2::X);
    puppet.pitch += Vec2::from_angle(puppet.pitch).angle_to(toward) * (1.0 - (-18.0 * seconds).exp());
    if size > 0.05 {
        let turn = Quat::from_euler(EulerRot::XYZ, 0.22, spin - 0.3 * toward.x, puppet.pitch);
        movers.0 += shape(helper.tool, now).warped(|corner| at + turn * corner * size);
        sketch.halo(at - Vec3::Z * 0.4, 0.9 * size, paint::FRIEND.faded(0.45));
        particles.drizzle(&TRAIL, at - Vec3::Y * 0.3, Vec3::splat(0.1), 7.0, &time);
    }
    if !helper.is_out || caves.play.robot.collapsed.is_some() {
        return;
    }

    let (nose, cell) = (at + toward.extend(0.0) * 0.5, Cell::of(point));
    let mut hum = None;
    match helper.tool {
        Tool::Laser => match caves.beam {
            Some(struck) => {
                let end = lifted(struck.end, PLAY_DEPTH);
                beam(&mut sketch, nose, end, 1.0 + 0.15 * (now * 50.0).sin());
                if struck.strikes {
                    sketch.halo(end.with_z(FRONT + 0.1), 0.7, paint::WHITE);
                    particles.drizzle(&LASER_SPARKS, end.with_z(FRONT), Vec3::ZERO, 60.0, &time);
                }
                hum = Some(if struck.crystal.is_some() { &sounds::SIZZLE } else { &sounds::HUM });
            }
            None if live.is_played() => {
                let reach = at + (lifted(point, at.z) - at).clamp_length_max(TUNING.helper.laser_range);
                let sight = paint::FRIEND.unlit().faded(0.8);
                sketch.veil += Model::ring((0.14, sight), (0.19, sight), 10).moved(reach.with_z(FRONT + 0.15));
            }
            None => {}
        },
        Tool::Blink => match caves.blink_landing(point) {
            Some(feet) => {
                let (middle, can_pay) =
                    (lifted(feet + Robot::HALF_UP, PLAY_DEPTH), caves.play.robot.energy >= TUNING.helper.blink_energy);
                let paint = if can_pay { paint::FRIEND } else { paint::LABEL.shaded(0.6) };
                movers.0 += portals::funnel(paint, now * 2.0).scaled(vec3(0.36, 0.5, 0.3)).moved(middle);
                sketch.halo(middle + Vec3::Z * 0.4, 0.9, paint.faded(0.6));
                (1..8).for_each(|dot| {
                    sketch.halo(nose.lerp(middle, (dot as f32 + (now * 2.0).fract() - 0.5) / 8.0), 0.1, paint)
                });
            }
            None if live.is_played() => cross(&mut sketch, lifted(point, 0.0), 0.2),
            None => {}
        },
        Tool::Build | Tool::Break => {
            let allowed =
                if helper.tool == Tool::Build { caves.check_build(cell) } else { caves.check_break(cell) }.is_ok();
            frame(&mut sketch, cell, if allowed { paint::FRIEND } else { REFUSED.faded(0.6) });
            if !allowed {
                cross(&mut sketch, lifted(cell.centre(), 0.0), 0.16);
            } else if helper.tool == Tool::Build {
                let ghost = pieces::model(helper.piece, cell, caves.terrain());
                sketch.veil += ghost.repainted(|_, paint| paint.mixed(paint::FRIEND, 0.3).faded(0.6));
            }
            if let Some((dug, progress)) = caves.digging() {
                let face = lifted(dug.centre(), FRONT + 0.12);
                beam(&mut sketch, nose, face, 0.45);
                let crack = |arm: u32| {
                    Model::stroke([(0.0, 0.0), (0.25, 0.07), (0.48, -0.04)], 0.06, paint::WHITE.unlit())
                        .rolled(1.25 * arm as f32)
                };
                sketch.veil += (0..5).map(crack).sum::<Model>().scaled(Vec3::splat(progress.max(0.01))).moved(face);
                particles.drizzle(&feedback::GRIT, face, Vec3::splat(0.3), 25.0, &time);
                hum = Some(&sounds::DRILL);
            }
        }
    }
    puppet.since_hum += seconds;
    if let Some(sound) = hum.filter(|_| puppet.since_hum > HUM_SECONDS) {
        puppet.since_hum = 0.0;
        speaker.play(sound);
    }
}
