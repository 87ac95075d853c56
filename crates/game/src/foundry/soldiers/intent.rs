//! What each soldier sees and is about to do, drawn in the open.

use std::f32::consts::PI;

use foundry::{
    Foundry,
    soldiers::{Mood, Rank, Soldier, SoldierTuning, Tactic},
};

use super::{DEPTH, Puppet};
use crate::{
    foundry::snapshot::{Snapshot, flattened, lifted},
    prelude::*,
};

/// A diamond with "?" or "!" in it.
fn badge(is_sure: bool) -> Model {
    let ink = if is_sure { paint::DANGER } else { paint::SUSPICION }.unlit();
    let diamond = |size: f32, paint| Model::tile(-size / 2.0, -size / 2.0, size, size, paint).rolled(PI / 4.0);
    let hook = [(-0.08, 0.1), (-0.04, 0.17), (0.05, 0.17), (0.085, 0.09), (0.0, 0.01), (0.0, -0.05)];
    let mark =
        if is_sure { Model::stroke([(0.0, 0.18), (0.0, -0.03)], 0.075, ink) } else { Model::stroke(hook, 0.05, ink) };
    diamond(0.52, ink) + diamond(0.45, paint::PANEL.unlit()) + mark + Model::tile(-0.035, -0.18, 0.07, 0.07, ink)
}

/// The wedge that he sees along, cut short where the rules' own sight would be.
fn sight_wedge(soldier: &Soldier, eye: Vec3, world: &foundry::World, tuning: &SoldierTuning) -> Model {
    const RAYS: i32 = 4;
    let (sight, paint) = (
        soldier.sight(tuning),
        if matches!(soldier.mood, Mood::Startled { .. } | Mood::Searching { .. }) {
            paint::SUSPICION
        } else {
            Paint::hex(0xFFC46A)
        }
        .unlit(),
    );
    let ray = |index: i32| {
        let (direction, reach) =
            (vec2(soldier.facing.sign(), 0.16 * index as f32 / RAYS as f32 - 0.06) * sight).normalize_and_length();
        let reach = world.distance_to_solid(flattened(eye), flattened(direction.extend(0.0)), reach).unwrap_or(reach);
        (eye + (direction * reach).extend(0.0), paint.faded(0.3f32.lerp(0.08, reach / sight)))
    };
    let mut fan: Vec<_> = [(eye, paint.faded(0.3))].into_iter().chain((-RAYS..=RAYS).map(ray)).collect();
    if soldier.facing.sign() < 0.0 {
        fan[1..].reverse();
    }
    let mut wedge = Model::default();
    wedge.blended_face(&fan);
    wedge
}

pub fn show(
    live: Single<&Live<Foundry>>,
    snapshot: Single<&Snapshot>,
    puppets: Query<&Puppet>,
    mut sketch: ResMut<Sketch>,
    time: Res<Time>,
) {
    let (world, now) = (&live.state().world, time.elapsed_secs_wrapped());
    let tuning = &world.tuning().soldiers;
    for &Puppet { index, .. } in &puppets {
        let (soldier, feet) = (&world.soldiers[index], snapshot.soldiers[index].with_z(DEPTH));
        let (eye, overhead) =
            (feet + lifted(soldier.eye() - soldier.feet, 0.0), feet + vec3(0.0, 2.65 + 0.04 * (now * 6.0).sin(), 0.3));
        if soldier.sight(tuning) > 0.0 {
            sketch.veil += sight_wedge(soldier, eye, world, tuning);
        }
        match soldier.mood {
            Mood::Startled { timer, .. } => {
                sketch.veil += badge(false).moved(overhead + Vec3::Y * (timer.seconds_left() * 4.5).sin().abs() * 0.3)
            }
            Mood::Searching { .. } => sketch.veil += badge(false).moved(overhead),
            Mood::Attacking(_) | Mood::Fleeing { .. } => sketch.veil += badge(true).moved(overhead),
            Mood::Stunned(_) => (0..3).for_each(|star| {
                let round = Vec2::from_angle(now * 6.0 + star as f32 * 2.1) * 0.4;
                sketch.halo(feet + vec3(round.x, 1.95 + 0.15 * round.y, round.y), 0.2, paint::FRIEND);
            }),
            _ => {}
        }
        if let Mood::Attacking(attack) = soldier.mood
            && matches!(attack.tactic, Tactic::WindUp(_))
            && soldier.rank == Rank::Sentry
            && soldier.ammunition > 0
        {
            let (from, to) = (eye.xy() - Vec2::Y * 0.2, lifted(attack.last_seen, 0.0).xy());
            let dash = |index: usize| {
                Model::stroke(
                    [0.0, 0.2].map(|along| from.move_towards(to, 1.2 + 0.4 * index as f32 + along)),
                    0.04,
                    paint::DANGER.unlit(),
                )
            };
            sketch.veil += (0..((from.distance(to) - 1.2) / 0.4) as usize).map(dash).sum::<Model>().at(0.0, 0.0, DEPTH);
        }
    }
}
