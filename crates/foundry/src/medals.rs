use sim::{Outcome, TICK_SECONDS};
use strum::IntoStaticStr;

use crate::{Level, World, fixtures::Kind};

#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Medal {
    /// Within the level's par.
    Swift,
    /// With every hidden gear.
    Thorough,
    /// Past soldiers, without ordering a shot. Return fire does not count.
    Quiet,
}

impl Medal {
    pub fn on_offer(level: &Level) -> impl Iterator<Item = Self> + use<> {
        let world = level.start();
        let has = |is_it: fn(&Kind) -> bool| world.fixtures.iter().any(|fixture| is_it(&fixture.kind));
        let is_guarded = !world.soldiers.is_empty() || has(|kind| matches!(kind, Kind::Spawner(_)));
        let offers = [
            (Self::Swift, level.blueprint().par_seconds.is_some()),
            (Self::Thorough, world.gears().count() > 0),
            (Self::Quiet, is_guarded && !has(|kind| matches!(kind, Kind::Target(_)))),
        ];
        offers.into_iter().filter_map(|(medal, offered)| offered.then_some(medal))
    }

    pub fn is_earned(self, level: &Level, world: &World) -> bool {
        world.outcome() == Outcome::Won
            && match self {
                Self::Swift => {
                    level.blueprint().par_seconds.is_some_and(|par| world.ticks as f32 * TICK_SECONDS <= par)
                }
                Self::Thorough => world.gears().all(|found| found),
                Self::Quiet => world.machine.gun.ordered_shots == 0,
            }
    }
}
