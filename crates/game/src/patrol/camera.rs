//! Looks down from the south-east, and shows more of where the player is going.

use patrol::{Game, Patrol, Vector, heading};
use sim::{Mode, Outcome};

use super::snapshot::{Snapshot, grounded, raised};
use crate::prelude::*;

/// Radians east of due south, and above the horizon.
const YAW: f32 = 0.48;
const PITCH: f32 = 0.72;
const DEGREES: f32 = 25.0;
const LEAD_SECONDS: f32 = 0.5;
/// It aims no nearer the yard's edges than this, so that the yard fills the frame.
const INSET: Vector = Vector::new(8.0, 5.0);
/// On a screen from 4:3 to 21:9 next to nothing further from the middle is in view, as a share of the camera's distance.
const VIEW_RADIUS: f32 = 0.8;

/// Once it is over the scene moves aside for the menu, by this share of the camera's distance.
const MENU_ROOM: f32 = 0.16;

#[derive(Component)]
pub struct Dolly {
    at: Vector,
    lead: Vector,
}

/// In metres. The chase needs to see further than the heist.
pub fn distance(game: Game) -> f32 {
    match game {
        Game::Classic => 50.0,
        Game::Heist => 38.0,
    }
}

pub fn toward_camera() -> Vec3 {
    vec3(YAW.sin() * PITCH.cos(), PITCH.sin(), YAW.cos() * PITCH.cos())
}

/// A direction on the screen, x right and y up, as a direction in the yard.
pub fn in_yard(on_screen: Vec2) -> Vector {
    heading::direction(YAW).rotate(Vector::new(on_screen.x, on_screen.y))
}

/// Whether something of this radius may be on screen.
pub fn may_see(lens: &Lens, point: Vector, radius: f32) -> bool {
    grounded(lens.target).distance(point) < VIEW_RADIUS * lens.eye.distance(lens.target) + radius
}

fn framing(patrol: &Patrol, interest: Vector) -> Vector {
    let size = patrol.yard.layout.size;
    interest.max(INSET).min(size - INSET)
}

impl Dolly {
    pub fn starting(patrol: &Patrol) -> Self {
        Self { at: framing(patrol, patrol.player.at), lead: Vector::ZERO }
    }
}

pub fn follow(
    live: Single<&Live<Patrol>>,
    scene: Single<(&Snapshot, &mut Dolly)>,
    mut lens: ResMut<Lens>,
    time: Res<Time>,
) {
    let ((snapshot, mut dolly), patrol) = (scene.into_inner(), live.state());
    let eased = |rate: f32| 1.0 - (-rate * time.delta_secs()).exp();
    dolly.lead = dolly.lead.lerp(snapshot.player.velocity * LEAD_SECONDS, eased(2.2));
    let wanted = match patrol.outcome() {
        Outcome::Playing => framing(patrol, snapshot.player.at + dolly.lead),
        Outcome::Won | Outcome::Lost => snapshot.player.at + in_yard(Vec2::NEG_X * MENU_ROOM * distance(patrol.game)),
    };
    dolly.at = if patrol.ticks < 2 { wanted } else { dolly.at.lerp(wanted, eased(6.0)) };
    lens.degrees = DEGREES;
    lens.target = raised(dolly.at, 0.6);
    lens.eye = lens.target + toward_camera() * distance(patrol.game);
}
