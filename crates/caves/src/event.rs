//! What happened in a tick.

use crate::{Cell, Content, Destination, Vector};

/// Why the helper, or a portal, would not do it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "kebab-case")]
pub enum Refusal {
    OutOfReach,
    Occupied,
    Unsupported,
    InsideRobot,
    AtPortal,
    TooDear,
    Unbreakable,
    NothingToBreak,
    NoEnergy,
    NoRoom,
    NothingToUse,
    NothingToUndo,
    NothingToRedo,
    OnlyAtHome,
    Locked,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Jumped,
    Landed {
        speed: f32,
    },
    Bounced,
    Hurt,
    Collapsed,
    /// At home again, without this many gears.
    Revived {
        lost: u64,
    },
    /// Through a portal, with this many gears found if it was the way home.
    Travelled {
        haul: u64,
    },
    /// This depth can now be chosen.
    Unlocked {
        depth: u8,
    },
    /// The portal to another place of the game was used.
    Beckoned(Destination),
    Replanned,
    HelperChanged,
    Blinked {
        from: Vector,
        to: Vector,
    },
    Changed {
        cell: Cell,
        before: Content,
        after: Content,
    },
    Refused(Refusal),
    Alerted {
        at: Vector,
    },
    Fired {
        at: Vector,
    },
    SpikeBroke {
        at: Vector,
    },
    Collected {
        at: Vector,
    },
    SaveAsked,
}

impl Event {
    /// Whether the game should be saved now.
    pub fn calls_for_saving(&self) -> bool {
        matches!(self, Self::SaveAsked | Self::Travelled { .. } | Self::Revived { .. })
    }
}
