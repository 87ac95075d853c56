//! What a figure does with its body, given what is happening to it.

use std::f32::consts::{PI, TAU};

use river::{Bank, Kind, Layout, Loss, Place, River, Stage};
use sim::{Mode, Outcome};

use super::{boat, snapshot::Snapshot};
use crate::prelude::*;

/// In a loss the devils close in, and then each priest in turn is pitched into the river.
const POUNCE_SECONDS: f32 = 0.45;
const SECONDS_BETWEEN_VICTIMS: f32 = 0.22;
const FLIGHT_SECONDS: f32 = 0.85;
const FLIGHT_HEIGHT: f32 = 2.8;
/// A swimmer's feet are this far under, which leaves his head and his flailing hands out.
const SWIMMING_DEPTH: f32 = 1.05;

/// Angles are in radians.
#[derive(Clone, Copy, Default)]
pub struct Act {
    /// From where the rules have it.
    pub shift: Vec3,
    pub lean: f32,
    pub sway: f32,
    pub somersault: f32,
    pub nod: f32,
    pub arms_forward: f32,
    pub arms_out: f32,
    /// One leg and the other arm go forward by this much.
    pub stride: f32,
    pub eyes_shut: bool,
    /// From 0 to 1; quickens the tail and widens the eyes.
    pub excitement: f32,
    pub swimming: bool,
}

/// `now` is in seconds, and differs from figure to figure so that they do not move as one.
pub fn act(figure: usize, river: &River, snapshot: &Snapshot, now: f32) -> Act {
    let (footing, kind) = (snapshot.figures[figure], river.puzzle().kind(figure));
    let bank = bank_of(figure, river);
    match river.loss() {
        _ if matches!(footing.stage, Some(Stage::WalkToMidpoint | Stage::WalkToSpot)) => walking(footing.feet, now),
        Some(Loss::Outnumbered(overrun)) if overrun == bank && kind == Kind::Priest => {
            ducked(figure, bank, river, snapshot, now)
        }
        Some(Loss::Outnumbered(overrun)) if overrun == bank => pouncing(figure, bank, river, snapshot, now),
        Some(Loss::Outnumbered(_)) if kind == Kind::Devil => cheering(now),
        Some(Loss::Outnumbered(_)) => {
            Act { arms_forward: 1.25, nod: 0.35, sway: 0.06 * (now * 5.0).sin(), ..default() }
        }
        Some(Loss::OutOfTime) => Act { lean: 0.22 + 0.04 * (now * 1.6).sin(), nod: 0.6, eyes_shut: true, ..default() },
        None if river.outcome() == Outcome::Won => cheering(now),
        None if snapshot.voyage > 0.0 && boat::rower(river) == Some(figure) => {
            let pull = boat::stroke(snapshot.voyage).sin();
            Act { lean: 0.12 + 0.2 * pull, arms_forward: 0.35 + 0.35 * pull, ..default() }
        }
        None => waiting(kind, river.danger(bank_on_arrival(figure, river)), now),
    }
}

/// The bank that it counts with.
fn bank_of(figure: usize, river: &River) -> Bank {
    match river.board().places()[figure] {
        Place::Bank(bank) => bank,
        Place::Seat(_) => river.board().position().boat,
    }
}

/// The bank that it will count with after the crossing that is being made or loaded.
fn bank_on_arrival(figure: usize, river: &River) -> Bank {
    if river.board().places()[figure].is_aboard() { river.mooring().opposite() } else { bank_of(figure, river) }
}

fn walking(feet: Vec3, now: f32) -> Act {
    if feet.y != Layout::GROUND {
        return Act { arms_out: 1.1, stride: 0.7, lean: -0.1, ..default() };
    }
    let step = (now * 24.0).sin();
    Act { shift: Vec3::Y * 0.1 * step.abs(), lean: 0.2, sway: 0.1 * step, stride: 0.8 * step, ..default() }
}

fn waiting(kind: Kind, danger: f32, now: f32) -> Act {
    let calm = Act { sway: 0.03 * (now * 0.9).sin(), lean: 0.015 * (now * 1.7).sin(), ..default() };
    // Level numbers only make them restless. The real thing is unmistakable.
    let alarm = danger * danger;
    match kind {
        Kind::Devil => Act {
            shift: Vec3::Y * 0.2 * alarm * alarm * (now * 9.0).sin().abs(),
            lean: calm.lean + 0.2 * alarm,
            arms_out: alarm * (0.45 + 0.25 * (now * 9.0).sin()),
            excitement: danger,
            ..calm
        },
        Kind::Priest => Act {
            sway: calm.sway + 0.035 * alarm * alarm * (now * 38.0).sin(),
            lean: calm.lean - 0.1 * alarm,
            arms_forward: 0.55 * alarm,
            excitement: alarm,
            ..calm
        },
    }
}

fn cheering(now: f32) -> Act {
    let bounce = (now * 6.5).sin();
    let (shift, arms_out) = (Vec3::Y * 0.45 * bounce.abs(), 1.25 + 0.4 * bounce.abs());
    Act { shift, arms_out, sway: 0.12 * bounce, nod: -0.25, excitement: 1.0, ..default() }
}

fn victims(bank: Bank, river: &River) -> impl Iterator<Item = usize> {
    (0..river.puzzle().everyone().priests.into()).filter(move |&priest| bank_of(priest, river) == bank)
}

/// How long ago this victim was thrown; negative until then.
fn seconds_flown(turn: usize, count: usize, aftermath: f32) -> f32 {
    aftermath - POUNCE_SECONDS - turn as f32 * SECONDS_BETWEEN_VICTIMS.min(0.6 / count as f32)
}

fn ducked(figure: usize, bank: Bank, river: &River, snapshot: &Snapshot, now: f32) -> Act {
    let (turn, count) =
        (victims(bank, river).take_while(|&other| other != figure).count(), victims(bank, river).count());
    let flown = (seconds_flown(turn, count, snapshot.aftermath) / FLIGHT_SECONDS).clamp(0.0, 1.0);
    // They come down on the camera's side of the boat, and right of where the menu will be.
    let spot = vec3(0.2 + 1.3 * (turn % 3) as f32, -SWIMMING_DEPTH, 2.2 + 0.45 * turn as f32);
    let splashdown = Quat::from_rotation_y(snapshot.swing) * spot;
    let (swimming, flail) = (flown == 1.0, (now * 13.0).sin());
    let height = FLIGHT_HEIGHT * 4.0 * flown * (1.0 - flown) + if swimming { 0.09 * (now * 4.0).sin() } else { 0.0 };
    Act {
        shift: (splashdown - snapshot.figures[figure].feet) * flown + Vec3::Y * height,
        somersault: TAU * flown,
        sway: 0.08 * flail,
        arms_out: 1.7 + 0.45 * flail,
        nod: -0.2,
        excitement: 1.0,
        swimming,
        ..default()
    }
}

fn pouncing(figure: usize, bank: Bank, river: &River, snapshot: &Snapshot, now: f32) -> Act {
    let footing = snapshot.figures[figure];
    let prey = victims(bank, river).map(|priest| snapshot.figures[priest].feet - footing.feet);
    let toward = prey.min_by(|a, b| a.length().total_cmp(&b.length())).unwrap_or_default();
    // They leap at the priests, and land back where they were to gloat.
    let leap = (snapshot.aftermath / (2.0 * POUNCE_SECONDS)).min(1.0);
    if leap == 1.0 {
        return cheering(now * 1.3);
    }
    let reach = (leap * PI).sin();
    let shift = toward * 0.72 * reach + Vec3::Y * 0.9 * (leap * TAU).sin().abs();
    Act { shift, lean: 0.55 * reach, arms_out: 0.6, stride: 0.6, excitement: 1.0, ..default() }
}
