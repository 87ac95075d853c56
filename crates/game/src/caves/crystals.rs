//! Turrets, sentinels, their spikes, and the gears that they drop.

use std::f32::consts::{FRAC_PI_2, TAU};

use caves::{Caves, Cell, Crystal, Terrain, tuning::TUNING};

use super::{
    camera::Dolly,
    look::{BLUE, ICE, PINK},
    scene::{Movers, Scene, chance, lifted},
};
use crate::prelude::*;

const ORBIT: f32 = 1.1;
const DASH: f32 = 0.36;

/// Each points up from its origin.
#[derive(Component)]
pub struct Shapes {
    mound: Model,
    barrel: Model,
    sentinel: Model,
    bead: Model,
    spike: Model,
    gear: Model,
}

pub fn shard(length: f32, radius: f32, paint: Paint) -> Model {
    Model::lathe(&[(radius * 0.6, 0.0), (radius, length * 0.62), (0.0, length)], 5, paint)
}

impl Default for Shapes {
    fn default() -> Self {
        let side = |way: f32| {
            shard(0.58, 0.13, Paint::hex(0x2F70E0).glowing(0.5)).rolled(-0.62 * way).at(0.24 * way, 0.14, 0.2)
        };
        let gear = Paint::hex(0x8CCBFF).unlit();
        Self {
            mound: Model::lathe(&[(0.52, 0.0), (0.44, 0.18), (0.3, 0.28)], 6, Paint::hex(0x2C3C90))
                + side(-1.0)
                + side(1.0),
            barrel: shard(1.2, 0.25, BLUE.glowing(0.4))
                .repainted(|at, paint| paint.mixed(ICE.glowing(0.4), 0.4 * at.y - 0.5 * at.x - 0.15)),
            sentinel: Model::lathe(&[(0.0, -0.9), (0.46, -0.1), (0.46, 0.14), (0.0, 0.9)], 6, PINK.glowing(0.5)),
            bead: Model::ball(0.15, Paint::hex(0xFFD0EA).glowing(0.6)),
            spike: shard(0.5, 0.09, ICE.glowing(0.7)).at(0.0, -0.45, 0.0),
            gear: Model::sheet(outline::gear(0.21, 7), gear)
                + Model::sheet(outline::polygon(0.07, 6), gear.shaded(0.3)).at(0.0, 0.0, 0.01),
        }
    }
}

fn roll_toward(direction: caves::Vector) -> f32 {
    direction.y.atan2(direction.x) - FRAC_PI_2
}

/// A diamond with an exclamation mark.
fn alarm(at: Vec3) -> Model {
    let diamond = |radius, paint: Paint| Model::sheet(outline::polygon(radius, 4), paint.unlit()).rolled(TAU / 8.0);
    let mark = Model::tile(-0.035, -0.04, 0.07, 0.22, paint::DANGER.unlit())
        + Model::tile(-0.035, -0.17, 0.07, 0.07, paint::DANGER.unlit());
    (diamond(0.38, paint::DANGER) + diamond(0.32, paint::PANEL) + mark).moved(at.with_z(1.1))
}

impl Shapes {
    fn turret(&self, crystal: &Crystal, terrain: &Terrain, sketch: &mut Sketch, now: f32) -> Model {
        let (hinge, direction) = (lifted(crystal.hinge(), 0.0), lifted(crystal.direction(), 0.0));
        let (brightness, wind_up) = (if crystal.is_awake() { 1.0 } else { 0.78 }, crystal.wind_up());
        let barrel = (self.barrel.clone().scaled(Vec3::splat(1.0 - 0.3 * crystal.stir.wear)))
            .repainted(|_, paint| paint.shaded(brightness).mixed(paint::WHITE.unlit(), 0.55 * wind_up.unwrap_or(0.0)))
            .rolled(roll_toward(crystal.direction()))
            .moved(hinge - direction * 0.2 * wind_up.unwrap_or(0.0));
        sketch.halo(hinge + direction * 0.5 + Vec3::Z * 0.5, 1.2, Paint::hex(0x3080FF).faded(0.62 * brightness));
        if crystal.is_awake() {
            let range = TUNING.crystals.spike_range;
            let clear = terrain
                .cast(crystal.hinge(), crystal.hinge() + crystal.direction() * range, Terrain::is_solid)
                .unwrap_or(range);
            let (width, opacity, length) =
                if wind_up.is_some() { (0.055, 0.95, clear) } else { (0.035, 0.4, clear.min(4.0)) };
            for dash in 3..(length / DASH - 0.5) as u32 {
                let along = |share: f32| (hinge + direction * (dash as f32 + (now * 3.0).fract() + share) * DASH).xy();
                sketch.veil += Model::stroke([along(0.0), along(0.45)], width, paint::DANGER.unlit().faded(opacity));
            }
        }
        let base = lifted(crystal.cell.centre() - crystal.face.normal() * 0.5, 0.0);
        barrel + self.mound.clone().rolled(roll_toward(crystal.face.normal())).moved(base)
    }

    fn sentinel(&self, crystal: &Crystal, sketch: &mut Sketch, now: f32) -> Model {
        let now = now + 10.0 * chance(crystal.cell, 0);
        let (at, pace) = (
            lifted(crystal.centre(), 0.1) + Vec3::Y * 0.07 * (now * 2.0).sin(),
            if crystal.is_awake() { 3.2 } else { 1.0 },
        );
        let tilt = Quat::from_rotation_z(-0.28) * Quat::from_rotation_x(0.38);
        let orbit = |angle: f32| at + tilt * vec3(angle.cos(), 0.0, 0.6 * angle.sin()) * ORBIT;
        let mut model = self.sentinel.clone().turned(Quat::from_rotation_y(now * 0.7)).moved(at);
        model += Model::sheet(outline::polygon(0.14, 4), Paint::hex(0xFFF0F8).unlit())
            .rolled(TAU / 8.0)
            .moved(at + Vec3::Z * 0.48);
        model +=
            (0..crystal.beads()).map(|bead| self.bead.clone().moved(orbit(now * pace + TAU * bead as f32 / 3.0))).sum();
        for step in 0..20 {
            let [from, to] = [step, step + 1].map(|step| orbit(TAU * step as f32 / 20.0));
            sketch.glow += Model::stroke([from.xy(), to.xy()], 0.025, Paint::hex(0xFFB0DC).unlit().faded(0.7))
                .at(0.0, 0.0, from.z);
        }
        sketch.halo(at + Vec3::Z * 0.7, 1.9, PINK.faded(0.5));
        if crystal.is_awake() {
            sketch.veil += alarm(at + Vec3::Y * 1.35);
        }
        model
    }
}

pub fn draw(
    live: Single<&Live<Caves>>,
    scene: Single<(&Scene, &Dolly)>,
    shapes: Single<&Shapes>,
    mut movers: Single<&mut Movers>,
    mut sketch: ResMut<Sketch>,
    time: Res<Time>,
) {
    let ((scene, dolly), caves, now) = (*scene, live.state(), time.elapsed_secs_wrapped());
    let view = dolly.view().grown(2);
    // A turret that is off screen can still aim across it.
    let aims_far = |crystal: &Crystal| view.contains(crystal.cell) || crystal.wind_up().is_some();
    for crystal in caves.crystals_in(view.grown(8)).filter(aims_far) {
        let model = if crystal.is_pink {
            shapes.sentinel(&crystal, &mut sketch, now)
        } else {
            shapes.turret(&crystal, caves.terrain(), &mut sketch, now)
        };
        let is_struck = caves.beam.is_some_and(|beam| beam.crystal == Some(crystal.cell));
        let shudder = (now * 60.0).sin();
        movers.0 += if is_struck {
            model.repainted(|_, paint| paint.mixed(paint::WHITE.unlit(), 0.12 + 0.12 * shudder)).at(
                0.03 * shudder,
                0.0,
                0.0,
            )
        } else {
            model
        };
    }
    for spike in &caves.play.spikes {
        let at = scene.trailing(spike.at, spike.velocity);
        movers.0 += shapes.spike.clone().rolled(roll_toward(spike.velocity)).moved(at);
        sketch.halo(at, 0.45, paint::DANGER.faded(0.8));
    }
    for gear in caves.play.loose_gears.iter().filter(|gear| view.contains(Cell::of(gear.at))) {
        let at = scene.trailing(gear.at, gear.velocity).with_z(0.5);
        movers.0 += shapes.gear.clone().rolled(now * 2.0 - at.x * 4.0).moved(at);
        sketch.halo(at, 0.5, BLUE.faded(0.7));
    }
}
