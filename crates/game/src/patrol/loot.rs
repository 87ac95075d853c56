//! The gears to steal, and the gate that they open.

use std::f32::consts::FRAC_PI_2;

use patrol::{Patrol, Vector, yard::size};

use super::{Draw, camera, chalk::Chalk, scenery::SHADE, snapshot::raised};
use crate::prelude::*;

pub const GATE_HALF_WIDTH: f32 = 1.2;
const BARS: u32 = 5;
/// A stolen gear takes this long to fly into the pack, in seconds.
const POCKETING: f32 = 0.45;

#[derive(Component)]
struct Gear {
    at: Vector,
    /// From 0 where it was left to 1 in the pack.
    pocketed: f32,
}

#[derive(Component)]
struct Leaf {
    /// -1 for the west one, 1 for the east.
    side: f32,
    swing: Spring<f32>,
}

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (turn_gears, swing_gate).in_set(Draw));
}

/// Hinged at its origin, and reaching along x.
fn leaf() -> Model {
    let brass = paint::BRASS.glowing(0.38);
    let bar = |index: u32| {
        let share = (index as f32 + 0.6) / BARS as f32;
        let top = 2.0 + 0.55 * (share * FRAC_PI_2).sin();
        Model::lathe(&[(0.045, 0.05), (0.045, top), (0.0, top + 0.2)], 4, brass).at(share * GATE_HALF_WIDTH, 0.0, 0.0)
    };
    let rail = |height: f32| Model::rod(Vec3::Y * height, vec3(GATE_HALF_WIDTH, height, 0.0), [0.055; 2], brass);
    (0..BARS).map(bar).chain([0.5, 1.7].map(rail)).sum()
}

pub fn spawn(patrol: &Patrol, props: &mut Props, commands: &mut Commands) {
    let layout = &patrol.yard.layout;
    let hub = Model::lathe(&[(0.17, -0.11), (0.17, 0.11)], 8, paint::DARK_BRASS.glowing(0.5)).pointing(Vec3::Z);
    let gear = props.solid(Model::extrusion(outline::gear(0.52, 8), 0.16, 0.035, paint::USABLE.glowing(0.8)) + hub);
    for &at in &layout.gears {
        commands.spawn((OnStage, Gear { at, pocketed: 0.0 }, gear.clone()));
    }
    for side in [-1.0, 1.0] {
        let hinge = raised(Vector::new(layout.gate + side * GATE_HALF_WIDTH, layout.size.y - 0.1), 0.0);
        let shown = props.solid(leaf().scaled(vec3(-side, 1.0, 1.0)));
        commands.spawn((OnStage, Leaf { side, swing: default() }, shown, Transform::from_translation(hinge)));
    }
}

fn turn_gears(
    live: Single<&Live<Patrol>>,
    mut gears: Query<(&mut Gear, &mut Transform)>,
    mut sketch: ResMut<Sketch>,
    time: Res<Time>,
) {
    let (patrol, now) = (live.state(), time.elapsed_secs_wrapped());
    for (mut gear, mut transform) in &mut gears {
        let waiting = patrol.gears.contains(&gear.at);
        gear.pocketed = if waiting { 0.0 } else { (gear.pocketed + time.delta_secs() / POCKETING).min(1.0) };
        let flown = gear.pocketed;
        let height = 1.0 + 0.1 * (now * 2.5).sin() + 7.0 * flown * (1.0 - flown);
        *transform = Transform {
            translation: raised(gear.at.lerp(patrol.player.at, flown), height),
            rotation: Quat::from_euler(EulerRot::YXZ, 0.5 + 0.5 * (now * 1.3).sin(), -0.4, now + 9.0 * flown),
            scale: Vec3::splat(1.0 - flown.powi(3)),
        };
        if waiting {
            sketch.blob_shadow(raised(gear.at, 0.055), 0.5, SHADE);
            sketch.halo(transform.translation - camera::toward_camera() * 0.3, 1.1, paint::USABLE.faded(0.6));
            Chalk(&mut sketch.veil).ring(gear.at, size::GEAR - size::BODY, 0.06, paint::USABLE.faded(0.7));
        }
    }
}

fn swing_gate(
    live: Single<&Live<Patrol>>,
    mut leaves: Query<(&mut Leaf, &mut Transform)>,
    mut sketch: ResMut<Sketch>,
    time: Res<Time>,
) {
    let (open, exit) = (live.state().is_gate_open(), live.state().yard.layout.exit());
    for (mut leaf, mut transform) in &mut leaves {
        let swing = leaf.swing.chase(f32::from(open) * 1.5, 0.7, time.delta_secs());
        transform.rotation = Quat::from_rotation_y(-leaf.side * swing);
    }
    if open {
        let (mut chalk, beat) = (Chalk(&mut sketch.veil), time.elapsed_secs_wrapped().fract());
        // As with a gear, the player's own ring need only touch this one.
        let radius = size::EXIT - size::BODY;
        chalk.arc(exit, 1.0, (0.0, paint::FRIEND.faded(0.05)), (radius, paint::FRIEND.faded(0.35)));
        chalk.ring(exit, radius, 0.08, paint::FRIEND);
        chalk.chevron(exit + Vector::Y * (beat - 0.3), Vector::Y, 0.7, paint::FRIEND.faded(1.0 - beat * beat));
    }
}
