//! The boat: its planks, its rocking, its oars and its wake.

use std::f32::consts::{PI, TAU};

use river::{Layout, Place, River};

use super::{
    controls::{Hand, Target},
    feedback,
    scenery::{flat, ripple},
    snapshot::Snapshot,
    sounds,
};
use crate::prelude::*;

const HALF_BEAM: f32 = 0.78;
const GUNWALE: f32 = 0.56;
const STROKES: f32 = 2.0;
/// From the keel up: where each strake ends, as a share of the side's height, and its colour.
const STRAKES: [(f32, Paint); 4] = [
    (0.33, Paint::hex(0x7C4C34)),
    (0.62, Paint::hex(0xA86C40)),
    (0.88, Paint::hex(0xC48850)),
    (1.0, Paint::hex(0xF0D8A0)),
];
const OAR: Paint = Paint::hex(0xE0B070).glowing(0.3);
const OAR_REACH: f32 = 1.25;

#[derive(Component, Default)]
pub struct Boat {
    placed: Transform,
    /// From 0 to 1: how hard it is still rocking from the last bump.
    pub rocking: f32,
    /// The oars are shipped beside whoever rows.
    rowlock_x: f32,
    pulling: bool,
}

/// With its side along z.
#[derive(Component)]
pub struct Oar(f32);

impl Boat {
    /// Where a point of the level boat is, as it rocks.
    pub fn carry(&self, point: Vec3) -> Vec3 {
        self.placed * (point - self.placed.translation.with_y(0.0))
    }
}

/// The passenger nearest the stern.
pub fn rower(river: &River) -> Option<usize> {
    let stern = river.mooring().sign() as i32;
    let seated = river.stances().enumerate().filter(|(_, stance)| stance.at[1] == Layout::DECK);
    seated.max_by_key(|(_, stance)| stern * (stance.at[0] * 10.0) as i32).map(|(figure, _)| figure)
}

/// The oars' phase, in radians. They are in the water for the first half of each turn.
pub fn stroke(voyage: f32) -> f32 {
    voyage * STROKES * TAU
}

/// Pointed at both ends, so that it need never turn round.
fn hull(layout: Layout) -> Model {
    let end = layout.boat_half_length();
    // Each rib's place along the keel, its width as a share, and its height.
    let bow = [(end - 1.25, 1.0, GUNWALE), (end - 0.5, 0.72, GUNWALE + 0.09), (end + 0.1, 0.03, GUNWALE + 0.36)];
    let ribs: Vec<_> = [(0.0, 1.0, GUNWALE - 0.02)].into_iter().chain(bow).collect();
    let mut quarter = Model::default();
    for (index, pair) in ribs.windows(2).enumerate() {
        let on = |rib: usize, up: f32, inset: f32| {
            let (x, width, height) = pair[rib];
            vec3(
                x - x.min(0.4) * (1.0 - up),
                height * up - 0.06 * (1.0 - up),
                (HALF_BEAM * width * (0.66 + 0.34 * up) - inset).max(0.0),
            )
        };
        let mut low = 0.0;
        for (high, paint) in STRAKES {
            let paint = paint.glowing(0.3).shaded(1.0 - 0.05 * (index % 2) as f32);
            quarter.face([on(0, low, 0.0), on(1, low, 0.0), on(1, high, 0.0), on(0, high, 0.0)], paint);
            quarter
                .face([on(0, high, 0.07), on(1, high, 0.07), on(1, low, 0.07), on(0, low, 0.07)], paint.shaded(0.75));
            low = high;
        }
        quarter.face([on(0, 1.0, 0.0), on(1, 1.0, 0.0), on(1, 1.0, 0.07), on(0, 1.0, 0.07)], STRAKES[3].1);
        let [near, far] = [0, 1].map(|rib| on(rib, 0.33, 0.05).with_y(Layout::DECK));
        quarter.face([near, far, far.with_z(0.0), near.with_z(0.0)], Paint::hex(0x6A422C));
    }
    let half = quarter.clone()
        + quarter.scaled(vec3(1.0, 1.0, -1.0))
        + Model::rod(vec3(end + 0.04, 0.8, 0.0), vec3(end + 0.2, 1.18, 0.0), [0.07, 0.045], STRAKES[3].1.glowing(0.3));
    let cushion =
        |seat| Model::lathe(&[(0.34, 0.0), (0.3, 0.04)], 8, Paint::hex(0x2F9490)).moved(layout.seat(seat).into());
    half.clone() + half.scaled(vec3(-1.0, 1.0, 1.0)) + (0..layout.0.seats()).map(cushion).sum()
}

/// It hangs from its rowlock at the origin.
fn oar() -> Model {
    Model::rod(Vec3::Y * 0.75, Vec3::Y * -0.8, [0.038; 2], OAR)
        + Model::rod(Vec3::Y * -0.75, Vec3::Y * -OAR_REACH, [0.06, 0.16], OAR).scaled(vec3(1.0, 1.0, 0.3))
}

pub fn spawn(layout: Layout, props: &mut Props, commands: &mut Commands) {
    let oar = props.solid(oar());
    let oars = children![(Oar(1.0), oar.clone()), (Oar(-1.0), oar)];
    commands.spawn((OnStage, Boat::default(), props.solid(hull(layout)), Tint(paint::USABLE.faded(0.0)), oars));
}

pub fn float(
    live: Single<&Live<River>>,
    scene: Single<(&Snapshot, &Hand)>,
    boat: Single<(&mut Boat, &mut Transform, &mut Tint)>,
    mut oars: Query<(&Oar, &mut Transform), Without<Boat>>,
    mut sketch: ResMut<Sketch>,
    mut particles: ResMut<Particles>,
    mut speaker: ResMut<Speaker>,
    time: Res<Time>,
) {
    let (river, (snapshot, hand), (mut boat, mut transform, mut tint)) = (live.state(), *scene, boat.into_inner());
    let (now, end) = (time.elapsed_secs_wrapped(), river.layout().boat_half_length());
    let (phase, speed, ahead) = (stroke(snapshot.voyage), (snapshot.voyage * PI).sin(), -river.mooring().sign());
    boat.rocking.smooth_nudge(&0.0, 2.2, time.delta_secs());
    let heave = 0.02 * (now * 1.7).sin() - 0.04 * boat.rocking * (now * 9.0).cos();
    let pitch = (0.02 * (now * 1.1).sin() + 0.09 * boat.rocking * (now * 8.0).sin() + 0.05 * speed * phase.sin()) / end;
    let roll = 0.02 * (now * 1.4).cos() + 0.08 * boat.rocking * (now * 6.5).sin();
    boat.placed = Transform::from_xyz(snapshot.boat_x, heave, 0.0)
        .with_rotation(Quat::from_rotation_z(pitch) * Quat::from_rotation_x(roll));
    *transform = boat.placed;
    tint.set_if_neq(Tint(paint::USABLE.faded(if hand.over == Some(Target::Boat) { 0.25 } else { 0.0 })));

    let seat_x = rower(river).map_or(0.0, |figure| snapshot.figures[figure].feet.x - snapshot.boat_x);
    boat.rowlock_x.smooth_nudge(&(seat_x + 0.25 * ahead), 8.0, time.delta_secs());
    let pulling = snapshot.voyage > 0.0 && phase.sin() > 0.3;
    let catching = !std::mem::replace(&mut boat.pulling, pulling) && pulling;
    let rowing = (speed * 4.0).min(1.0);
    for (&Oar(side), mut transform) in &mut oars {
        let rowlock = vec3(boat.rowlock_x, GUNWALE + 0.06, side * HALF_BEAM);
        let blade = vec3(ahead * (-0.7_f32).lerp(0.75 * phase.cos(), rowing), -0.45 - 0.3 * phase.sin(), side * 0.75);
        *transform = limb(rowlock, rowlock + blade);
        let tip = boat.placed * (rowlock + blade.normalize() * OAR_REACH);
        if catching {
            particles.burst(&feedback::SPLASH, tip.with_y(0.05));
        }
        if pulling {
            sketch.veil += ripple(tip, phase / PI, 0.6);
        }
    }
    if catching {
        speaker.play(&sounds::SLOSH);
    }

    let centre = Vec3::X * snapshot.boat_x;
    let (deep, clear) = (Paint::hex(0x0E465C).unlit().faded(0.6), Paint::hex(0x0E465C).unlit().faded(0.0));
    sketch.veil += flat(Model::ring((0.55, deep), (1.0, clear), 12).scaled(vec3(end + 0.5, 2.1, 1.0)), centre);
    sketch.veil += flat(wake(end, speed).scaled(vec3(ahead, 1.0, 1.0)), centre);
    for (figure, place) in river.board().places().iter().enumerate() {
        if let (Place::Seat(_), true) = (place, snapshot.figures[figure].riding) {
            sketch.veil += reflection(figure, river, snapshot, now);
        }
    }
}

/// Lines of foam that spread back from a bow toward +x.
fn wake(end: f32, speed: f32) -> Model {
    let arm = |line: usize, side: f32| {
        let (start, fade) = (end - 0.1 - 1.1 * line as f32, 0.75 - 0.22 * line as f32);
        let point = |along: f32| {
            vec2(
                start - along * (1.4 + 1.4 * speed),
                side * (0.2 + 0.3 * line as f32 + along.sqrt() * (0.55 + 0.5 * speed)),
            )
        };
        Model::stroke([0.0, 0.1, 0.3, 0.6, 1.0].map(point), 0.07, paint::WHITE.unlit().faded(fade * speed))
    };
    (0..3).flat_map(|line| [arm(line, 1.0), arm(line, -1.0)]).sum()
}

/// A passenger's colour, broken up on the water between the boat and the camera.
fn reflection(figure: usize, river: &River, snapshot: &Snapshot, now: f32) -> Model {
    let paint = if river.puzzle().kind(figure) == river::Kind::Priest { paint::WHITE } else { super::costumes::DEVIL };
    let bar = |step: u8| {
        let (step, sway) = (f32::from(step), 0.07 * (now * 2.5 + f32::from(step) * 1.9 + figure as f32).sin());
        let width = 0.55 - 0.07 * step;
        Model::tile(sway - width / 2.0, -1.9 - 0.36 * step, width, 0.15, paint.unlit().faded(0.3 - 0.05 * step))
    };
    flat((0..5).map(bar).sum::<Model>().rolled(snapshot.swing), snapshot.figures[figure].feet)
}
