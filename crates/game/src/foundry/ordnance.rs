//! What flies: ropes and their hooks, bullets and grenades, and the mark that the gun attacks.

use foundry::{Foundry, machine::Rope, shots::Shooter};

use super::{
    Draw,
    fixtures::dial,
    machine_model::{ROPE_PAINTS, hook},
    snapshot::{Snapshot, lifted},
};
use crate::prelude::*;

const ROPE_SEGMENTS: usize = 10;
const SHOT_DEPTH: f32 = 0.7;
const STREAK_SECONDS: f32 = 0.035;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (draw_ropes, draw_shots).in_set(Draw));
}

fn draw_ropes(live: Single<&Live<Foundry>>, snapshot: Single<&Snapshot>, mut sketch: ResMut<Sketch>) {
    let world = &live.state().world;
    let launcher = (snapshot.hull * lifted(world.tuning().machine.winch.mount, 0.0)).xy();
    for (rope, paint) in world.machine.winch.ropes.iter().zip(ROPE_PAINTS) {
        let Some(end) = rope.hook().map(|hook| lifted(hook, 0.0).xy()) else { continue };
        let span = launcher.distance(end);
        let slack = if let Rope::Fixed { length, .. } = rope { (length - span - 0.1).max(0.0) } else { 0.0 };
        let sag = (0.375 * span * slack).sqrt().min(2.0);
        let points = (0..=ROPE_SEGMENTS)
            .map(|index| index as f32 / ROPE_SEGMENTS as f32)
            .map(|along| launcher.lerp(end, along) - Vec2::Y * 4.0 * sag * along * (1.0 - along));
        let cable =
            Model::stroke(points.clone(), 0.09, paint::PANEL.unlit()) + Model::stroke(points, 0.05, paint.unlit());
        sketch.veil += cable.at(0.0, 0.0, -0.1)
            + hook(paint).rolled((end - launcher).to_angle() - std::f32::consts::FRAC_PI_2).moved(end.extend(0.1));
    }
}

fn draw_shots(live: Single<&Live<Foundry>>, mut sketch: ResMut<Sketch>, time: Res<Time>) {
    let (world, now) = (&live.state().world, time.elapsed_secs_wrapped());
    for shot in &world.shots {
        let at = lifted(shot.at, SHOT_DEPTH);
        if let Some(radius) = shot.blast_radius {
            let warning = paint::DANGER.unlit().faded(0.35 + 0.25 * (now * 20.0).sin());
            sketch.veil += (Model::ring((radius - 0.05, warning), (radius, warning), 28)
                + Model::sheet(outline::polygon(0.16, 8), paint::PANEL.unlit()))
            .moved(at + Vec3::Y * 0.1);
            sketch.halo(at + Vec3::Y * 0.28, 0.45, paint::SUSPICION);
        } else {
            let paint = if shot.by == Shooter::Machine { paint::FRIEND } else { paint::DANGER };
            let tail = at - lifted(shot.velocity, 0.0) * STREAK_SECONDS;
            sketch.veil += Model::stroke([tail.xy(), at.xy()], 0.07, paint.mixed(paint::WHITE, 0.5).unlit())
                .at(0.0, 0.0, SHOT_DEPTH);
            sketch.halo(at, 0.45, paint);
        }
    }
    if let Some(mark) = world.machine.gun.mark {
        sketch.veil +=
            reticle(world.tuning().machine.gun.mark_radius, now, paint::FRIEND.faded(0.7)).moved(lifted(mark, 1.8));
    }
}

/// Four turning arcs.
pub fn reticle(radius: f32, now: f32, paint: Paint) -> Model {
    (0..4).map(|quarter| dial(radius, 0.16, paint).rolled(now + quarter as f32 * std::f32::consts::FRAC_PI_2)).sum()
}
