//! A soldier who is not fighting: at his post, startled, searching or running for the alarm.

use sim::Timer;

use super::{Attack, Battle, Mood, Rank, Soldier, SoldierTuning, attack::Quarry};
use crate::{Event, Side, Vector};

/// He sees this far above and below his eyes even close up, in metres.
const SIGHT_MARGIN: f32 = 1.2;
/// A runner with no alarm to raise stops this far from what scared him.
const SAFE_DISTANCE: f32 = 16.0;

impl Soldier {
    /// How far ahead he sees now.
    pub fn sight(&self, tuning: &SoldierTuning) -> f32 {
        match self.mood {
            Mood::ToPost | Mood::Watching(_) => tuning.sight,
            // Fidgeting, he is looking at his boots.
            Mood::Fidgeting(_) => tuning.searching_sight / 2.0,
            Mood::Startled { .. } | Mood::Searching { .. } => tuning.searching_sight,
            Mood::Attacking(_) | Mood::Fleeing { .. } | Mood::Stunned(_) | Mood::Dead => 0.0,
        }
    }

    /// How far above or below him he sees, for each metre ahead. Searching, he looks all about.
    pub fn sight_slope(&self, tuning: &SoldierTuning) -> f32 {
        if matches!(self.mood, Mood::Searching { .. }) { tuning.searching_sight_slope } else { tuning.sight_slope }
    }

    /// Whichever of the two is on his sight line; the man, if both are.
    fn spot(&self, battle: &Battle) -> Option<(Quarry, Vector)> {
        let tuning = &battle.tuning.soldiers;
        [Quarry::Man, Quarry::Machine].into_iter().find_map(|quarry| {
            let at = quarry.place(battle)?;
            let (ahead, above) = ((at.x - self.feet.x) * self.facing.sign(), at.y - self.eye().y);
            let in_line = (0.0..self.sight(tuning)).contains(&ahead)
                && above.abs() < SIGHT_MARGIN + self.sight_slope(tuning) * ahead;
            (in_line && battle.physics.is_clear(self.eye(), at)).then_some((quarry, at))
        })
    }

    pub(super) fn searching(toward: f32, tuning: &SoldierTuning) -> Mood {
        Mood::Searching { toward, linger: Timer::seconds(tuning.linger_seconds) }
    }

    /// What he does on being sure of an enemy.
    pub(crate) fn roused(&self, quarry_is_man: bool, at: Vector, tuning: &SoldierTuning) -> Mood {
        match self.rank {
            Rank::Runner => Mood::Fleeing { from: at.x },
            _ => Mood::Attacking(Attack::on(if quarry_is_man { Quarry::Man } else { Quarry::Machine }, at, tuning)),
        }
    }

    /// A shout or a wound makes an idle soldier look into it. A grenadier needs no more to start throwing.
    pub(crate) fn alert(&mut self, toward: Vector, tuning: &SoldierTuning) {
        if matches!(self.mood, Mood::ToPost | Mood::Watching(_) | Mood::Fidgeting(_)) {
            self.mood = match self.rank {
                Rank::Grenadier | Rank::Runner => self.roused(false, toward, tuning),
                _ => Mood::Startled { toward: toward.x, timer: Timer::seconds(tuning.startled_seconds) },
            };
        }
    }

    pub(super) fn keep_watch(&mut self, battle: &mut Battle) -> Mood {
        let tuning = &battle.tuning.soldiers;
        let ticked = |mut timer: Timer| {
            timer.tick();
            timer.is_running().then_some(timer)
        };
        let watching = Mood::Watching(Timer::seconds(tuning.watch_seconds));
        match (self.mood, self.spot(battle)) {
            (Mood::Stunned(timer), _) => ticked(timer).map_or(Self::searching(self.feet.x, tuning), Mood::Stunned),
            (Mood::Startled { toward, timer }, _) => {
                self.facing = Side::of(toward - self.feet.x);
                ticked(timer).map_or(Self::searching(toward, tuning), |timer| Mood::Startled { toward, timer })
            }
            (Mood::Searching { .. }, Some((quarry, at))) => {
                battle.events.push(Event::Alerted { at: self.eye() });
                battle.shouts.push((self.feet, at));
                self.roused(quarry == Quarry::Man, at, tuning)
            }
            (_, Some((_, at))) => {
                battle.events.push(Event::Glimpsed { at: self.eye() });
                Mood::Startled { toward: at.x, timer: Timer::seconds(tuning.startled_seconds) }
            }
            (Mood::Searching { toward, .. }, None) if self.walk_to(toward, battle) => self.mood,
            (Mood::Searching { linger, .. }, None) => {
                // Halfway through, he looks behind him.
                if linger == Timer::seconds(tuning.linger_seconds / 2.0) {
                    self.facing = self.facing.opposite();
                }
                ticked(linger).map_or(Mood::ToPost, |linger| Mood::Searching { toward: self.feet.x, linger })
            }
            (Mood::Watching(timer), None) => {
                ticked(timer).map_or(Mood::Fidgeting(Timer::seconds(tuning.fidget_seconds)), Mood::Watching)
            }
            (Mood::Fidgeting(timer), None) => ticked(timer).map_or(watching, Mood::Fidgeting),
            _ if self.walk_to(self.post, battle) => Mood::ToPost,
            _ => {
                self.facing = self.post_facing;
                watching
            }
        }
    }

    pub(super) fn flee(&mut self, from: f32, battle: &mut Battle) -> Mood {
        let alarm = battle.alarms.iter().find(|(id, _)| Some(*id) == self.alarm).copied();
        let haven = alarm.map_or(from + SAFE_DISTANCE * Side::of(self.feet.x - from).sign(), |(_, at)| at.x);
        if self.walk_to(haven, battle) {
            return self.mood;
        }
        if let Some((id, _)) = alarm.filter(|(_, at)| at.distance(self.feet) < 1.0) {
            battle.raised.push(id);
        }
        (self.post, self.post_facing) = (self.feet.x, Side::of(from - self.feet.x));
        Mood::ToPost
    }
}
