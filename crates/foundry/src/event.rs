use serde::Serialize;

use crate::{Order, Vector, Victim};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Loss {
    ManDied,
    HullDestroyed,
    ManFell,
    MachineFell,
}

/// What pictures and sound react to. Speeds are in metres a second.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Ordered(Order),
    /// The machine cannot do that now: jump in mid-air, say, or get up while standing.
    Refused(Order),
    Footfall {
        at: Vector,
    },
    Crouched,
    /// The pistons fired, for a jump or to get up.
    Heaved,
    TookOff {
        straight_up: bool,
    },
    MachineLanded {
        speed: f32,
    },
    HullStruck {
        speed: f32,
    },
    Overturned,
    LegBroke {
        leg: usize,
    },
    ManJumped,
    ManLanded {
        speed: f32,
    },
    Seated,
    Thrown,
    Hurt {
        victim: Victim,
        amount: f32,
    },
    Switched {
        at: Vector,
        on: bool,
    },
    NothingToUse,
    GateStarted {
        at: Vector,
    },
    GateStopped {
        at: Vector,
    },
    GearFound {
        at: Vector,
    },
    CheckpointReached {
        at: Vector,
    },
    Retried,
    Won,
    Lost(Loss),
}
