//! Turns the standing order into a speed and a height for the gait.

use serde::{Deserialize, Serialize};

use super::{MachineTuning, Master, body::Body, gait::Intent, survey::Survey};
use crate::{Order, Side};

/// Slower than this, in metres a second, it would only shuffle, so it stands.
const SLOWEST_WALK: f32 = 0.5;

#[derive(Clone, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct PilotTuning {
    pub follow_distance: f32,
    /// Having stopped, it sets off again only for this much room.
    pub slack: f32,
    pub kneel_distance: f32,
    /// From the hull's centre to a drop or wall that it has stopped for.
    pub drop_margin: f32,
    pub wall_margin: f32,
    /// The deceleration that it plans its stops with.
    pub approach_braking: f32,
}

/// The order that the machine keeps to between jumps and tumbles.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub enum Duty {
    Stay,
    Follow,
    Walk(Side),
}

impl Duty {
    pub fn order(self) -> Order {
        match self {
            Self::Stay => Order::Stay,
            Self::Follow => Order::Follow,
            Self::Walk(_) => Order::Walk,
        }
    }

    pub(super) fn intent(
        self,
        body: &Body,
        moving: bool,
        master: &Master,
        survey: &Survey,
        tuning: &MachineTuning,
    ) -> Intent {
        let pilot = &tuning.pilot;
        let to_master = master.feet - body.hull.centre();
        let top_speed = tuning.gait_for(body).speed;
        let (way, mut room) = match self {
            Self::Stay => {
                let kneels = !moving && (master.is_riding || to_master.length() < pilot.kneel_distance);
                let height = kneels.then_some((tuning.stance.kneeling_height, tuning.stance.kneeling_speed));
                return Intent { height, ..Intent::at_speed(0.0) };
            }
            Self::Walk(way) => (way, f32::INFINITY),
            Self::Follow if master.is_riding => (master.facing, f32::INFINITY),
            Self::Follow => (Side::of(to_master.x), to_master.x.abs() - pilot.follow_distance),
        };
        if let Some(wall) = survey.wall(way) {
            room = room.min(wall - pilot.wall_margin);
        }
        let sight = pilot.drop_margin + top_speed * top_speed / (2.0 * pilot.approach_braking);
        if self == Self::Follow
            && let Some(drop) = survey.drop(way, sight)
        {
            room = room.min(drop - pilot.drop_margin);
        }
        if !moving && room < pilot.slack {
            room = 0.0;
        }
        let speed = top_speed.min((2.0 * pilot.approach_braking * room.max(0.0)).sqrt());
        Intent::at_speed(if speed < SLOWEST_WALK { 0.0 } else { speed * way.sign() })
    }
}
