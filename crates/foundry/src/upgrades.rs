//! What the workshop can do to the machine.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use crate::Tuning;

#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Upgrade {
    Armour,
    Pistons,
    Rope,
    Winch,
    Gun,
}

impl Upgrade {
    pub const ALL: &[Self] = <Self as VariantArray>::VARIANTS;
    /// In gears, for each grade in turn.
    pub const PRICES: [u64; 3] = [30, 60, 100];
}

/// The grade of each [`Upgrade`], in its order. The stock machine's are all 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize, Serialize)]
pub struct Upgrades(pub [u8; 5]);

impl Upgrades {
    pub(crate) fn applied_to(self, stock: &Tuning) -> Tuning {
        let factor = |upgrade: Upgrade, gain: f32| {
            1.0 + gain * usize::from(self.0[upgrade as usize]).min(Upgrade::PRICES.len()) as f32
        };
        let mut tuning = stock.clone();
        let machine = &mut tuning.machine;
        machine.damage.hull_health *= factor(Upgrade::Armour, 0.35);
        machine.damage.leg_health *= factor(Upgrade::Armour, 0.35);
        machine.piston.force *= factor(Upgrade::Pistons, 0.1);
        machine.jump.up.thrust *= factor(Upgrade::Pistons, 0.08);
        tuning.man.seat.throw_height *= factor(Upgrade::Pistons, 0.06);
        machine.winch.rope_length *= factor(Upgrade::Rope, 0.15);
        machine.winch.reel_speed *= factor(Upgrade::Winch, 0.2);
        machine.winch.force *= factor(Upgrade::Winch, 0.2);
        machine.gun.reload_seconds /= factor(Upgrade::Gun, 0.3);
        machine.gun.turn_speed *= factor(Upgrade::Gun, 0.3);
        tuning
    }
}
