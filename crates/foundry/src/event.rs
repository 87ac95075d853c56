use serde::Serialize;

use crate::{Order, Vector, Victim, man::Item};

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
    HookFired,
    HookBit {
        at: Vector,
    },
    /// It met something polished, or ran out of rope.
    HookGlanced {
        at: Vector,
    },
    HookMissed {
        at: Vector,
    },
    RopeReleased,
    Fired {
        at: Vector,
        by_machine: bool,
    },
    Ricochet {
        at: Vector,
    },
    Exploded {
        at: Vector,
    },
    /// A soldier threw something or struck a blow.
    Swung {
        at: Vector,
    },
    Glimpsed {
        at: Vector,
    },
    Alerted {
        at: Vector,
    },
    Arrived {
        at: Vector,
    },
    Felled {
        at: Vector,
    },
    StunFired {
        at: Vector,
    },
    Kicked {
        at: Vector,
    },
    Slammed {
        at: Vector,
    },
    PickedUp {
        item: Item,
        at: Vector,
    },
    Used(Item),
    Retried,
    Won,
    Lost(Loss),
}
