//! Keeps the man in view, the machine too if it can, and more of what lies ahead than behind.

use foundry::{Foundry, fixtures::Access};

use super::snapshot::{Snapshot, lifted};
use crate::prelude::*;

pub const DEGREES: f32 = 26.0;
/// From the play plane, in metres: at rest side by side, on the move, and at the most.
pub const NEAR: f32 = 20.5;
const TRAVELLING: f32 = 26.0;
const FAR: f32 = 34.0;
/// How far the camera stands above its target, and its target above their feet, for each metre away.
const RISE: f32 = 0.115;
const HEADROOM: f32 = 0.095;
const LEAD_SECONDS: f32 = 0.9;
/// The machine is given up on beyond this, in metres.
const TETHER: Vec2 = vec2(18.0, 8.0);
/// What lies further off than this does not widen the view.
const NOTICED: Vec2 = vec2(20.0, 14.0);
/// For each metre away. Whatever else draws the view, he stays well inside it.
const FURTHEST_OFF_CENTRE: f32 = 0.24;
const HULL_OVER_FEET: f32 = 1.7;
const DECK_OVER_FEET: f32 = 2.3;

/// The middle of the action in x and y, and the camera's distance in z.
#[derive(Component)]
pub struct Dolly {
    at: Vec3,
    lead: f32,
    /// It does not follow a fall into the depths.
    lowest: f32,
}

fn framing(snapshot: &Snapshot) -> Vec3 {
    let man = &snapshot.man;
    let feet = man.feet.xy() - Vec2::Y * if man.seated { DECK_OVER_FEET } else { 0.0 };
    let to_machine = snapshot.hull.translation.xy() - Vec2::Y * HULL_OVER_FEET - feet;
    let interest = (2.0 - (to_machine / TETHER).length() * 1.3).clamp(0.0, 1.0);
    let apart = to_machine.clamp(-TETHER, TETHER) * interest;
    let pace = (man.velocity.x.abs() / 3.5).min(1.0);
    let distance = NEAR.lerp(TRAVELLING, pace).max(10.0 + 1.35 * apart.x.abs()).max(17.0 + 2.4 * apart.y.abs());
    (feet + apart * vec2(0.36, 0.62)).extend(distance.min(FAR))
}

impl Dolly {
    pub fn starting(snapshot: &Snapshot) -> Self {
        Self { at: framing(snapshot), lead: 1.2, lowest: f32::MIN }
    }
}

/// Draws back and shifts to take in the soldiers, rings and targets that the player must deal with.
fn widened(framing: Vec3, world: &foundry::World) -> Vec3 {
    let soldiers = world.soldiers.iter().filter(|soldier| soldier.is_alive()).map(|soldier| soldier.feet);
    let aimed_at = world.worked(Access::ByHook).chain(world.worked(Access::ByGun)).map(|(_, at)| at);
    let offsets = soldiers
        .chain(aimed_at)
        .map(|at| lifted(at, 0.0).xy() - framing.xy())
        .filter(|offset| offset.abs().cmplt(NOTICED).all());
    // Levels run to the right, so what is well to the left has been dealt with.
    let ahead = offsets.filter(|offset| offset.x > -6.0);
    let Some(furthest) = ahead.reduce(|a, b| vec2(if a.x.abs() > b.x.abs() { a.x } else { b.x }, a.y.max(b.y))) else {
        return framing;
    };
    let distance = framing.z.max(14.0 + furthest.x.abs()).max(12.0 + 2.3 * furthest.y).min(FAR + 6.0);
    (framing.xy() + vec2(0.38 * furthest.x, 0.16 * (furthest.y - 5.0).max(0.0))).extend(distance)
}

pub fn follow(
    live: Single<&Live<Foundry>>,
    scene: Single<(&Snapshot, &mut Dolly)>,
    mut lens: ResMut<Lens>,
    time: Res<Time>,
) {
    let (snapshot, mut dolly) = scene.into_inner();
    let (wanted, seconds) = (widened(framing(snapshot), &live.state().world), time.delta_secs());
    if snapshot.outcome != sim::Outcome::Lost {
        dolly.lowest = dolly.at.y;
    }
    // On foot he often has the machine at his heels, which should stay in view.
    let lead_seconds = if snapshot.man.seated { LEAD_SECONDS } else { LEAD_SECONDS / 2.0 };
    let ahead = snapshot.man.velocity.x.clamp(-4.5, 4.5) * lead_seconds + snapshot.man.facing.sign() * 1.2;
    dolly.lead.smooth_nudge(&ahead, 1.4, seconds);
    let height = wanted.y.max(dolly.lowest);
    // Small hops barely move it, but a long fall must not leave it behind.
    let climb_rate = 1.6 + 0.25 * (height - dolly.at.y).powi(2);
    dolly.at.x.smooth_nudge(&wanted.x, 3.5, seconds);
    dolly.at.y.smooth_nudge(&height, climb_rate, seconds);
    let zoom_rate = if wanted.z > dolly.at.z { 1.5 } else { 0.5 };
    dolly.at.z.smooth_nudge(&wanted.z, zoom_rate, seconds);

    let distance = dolly.at.z;
    lens.degrees = DEGREES;
    let (man, leeway) = (snapshot.man.feet.x, FURTHEST_OFF_CENTRE * distance);
    lens.target =
        vec3((dolly.at.x + dolly.lead).clamp(man - leeway, man + leeway), dolly.at.y + HEADROOM * distance, 0.0);
    lens.eye = lens.target + vec3(0.0, RISE, 1.0) * distance;
}
