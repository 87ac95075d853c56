use serde::Serialize;

/// Something that can be hit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Victim {
    Man,
    Hull,
    Leg(usize),
    Soldier(usize),
    /// These two have no health. A fixture is known by its index.
    Fixture(usize),
    Scenery,
}

pub(crate) struct Hit {
    pub victim: Victim,
    pub amount: f32,
    /// The soldier who did it.
    pub attacker: Option<usize>,
}

/// Always between zero and full.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Health {
    points: f32,
    full: f32,
}

impl Health {
    pub(crate) fn full(full: f32) -> Self {
        Self { points: full, full }
    }

    pub fn points(self) -> f32 {
        self.points
    }

    /// From 0 to 1.
    pub fn share(self) -> f32 {
        self.points / self.full
    }

    pub fn is_gone(self) -> bool {
        self.points <= 0.0
    }

    /// Takes damage, or mends if it is negative, and returns how much was really lost.
    pub(crate) fn lose(&mut self, amount: f32) -> f32 {
        let before = self.points;
        self.points = (before - amount).clamp(0.0, self.full);
        before - self.points
    }
}
