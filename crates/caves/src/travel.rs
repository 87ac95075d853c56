//! Portals, trips and coming home.

use rand::{RngExt, SeedableRng};

use crate::{
    Caves, Destination, Event, Portal, Refusal, Trip, Use,
    generate::generate,
    home::{self, PORTALS},
    tuning::TUNING,
};

/// The seeds that the game picks are short enough to pass on.
const SEEDS: std::ops::Range<u64> = 0..1_000_000;

impl Caves {
    pub fn portals(&self) -> impl Iterator<Item = Portal> + use<> {
        let way_home = self.play.trip.as_ref().map(|trip| Portal { centre: trip.portal, to: Destination::Home });
        PORTALS.into_iter().filter(move |_| way_home.is_none()).chain(way_home)
    }

    pub fn portal_in_reach(&self) -> Option<Portal> {
        self.portals().find(|portal| portal.is_in_reach(self.play.robot.middle()))
    }

    pub(crate) fn use_portal(&mut self, events: &mut Vec<Event>) -> Result<(), Refusal> {
        match self.portal_in_reach().ok_or(Refusal::NothingToUse)?.to {
            Destination::Cave => {
                self.set_out();
                events.push(Event::Travelled { haul: 0 });
            }
            Destination::Home => self.return_in_triumph(events),
            elsewhere => events.push(Event::Beckoned(elsewhere)),
        }
        Ok(())
    }

    /// Into the cave that is planned, which makes way for a fresh one.
    pub(crate) fn set_out(&mut self) {
        self.end_stroke();
        // Whatever still lies about at home is picked up on the way.
        self.earn(if self.cave.is_none() { self.play.loose_gears.len() as u64 } else { 0 });
        let plan = self.play.next;
        let cave = generate(&plan);
        // A small free cave is no short cut to the next depth.
        let quota =
            TUNING.depth(plan.depth).quota.min(if plan.free_size.is_some() { u32::MAX } else { cave.sentinels });
        self.play.trip =
            Some(Trip { plan, portal: cave.portal, quota, sentinels_broken: 0, haul: 0, stirs: Vec::new() });
        self.cave = Some(cave.terrain);
        // The count of trips keeps a seed from ever leading round in a circle.
        self.play.trips = self.play.trips.wrapping_add(1);
        self.play.next.seed = sim::Rng::seed_from_u64(plan.seed ^ u64::from(self.play.trips) << 32).random_range(SEEDS);
        self.arrive();
    }

    /// Discards the cave.
    pub(crate) fn come_home(&mut self) -> Option<Trip> {
        self.end_stroke();
        self.cave = None;
        let trip = self.play.trip.take();
        self.arrive();
        trip
    }

    /// At the first portal of the present place, as good as new.
    pub(crate) fn arrive(&mut self) {
        let doorstep = self.portals().next().expect("every place has a portal").doorstep();
        let robot = &mut self.play.robot;
        robot.place(doorstep);
        (robot.health, robot.energy) = (self.comforts.full_health, self.comforts.full_energy);
        (robot.collapsed, robot.grounded) = (None, true);
        self.play.helper.at = robot.middle();
        self.play.spikes.clear();
        self.play.loose_gears.clear();
        (self.beam, self.controls.pressed) = (None, false);
        self.look_around();
    }

    fn return_in_triumph(&mut self, events: &mut Vec<Event>) {
        let Some(trip) = self.come_home() else { return };
        events.push(Event::Travelled { haul: trip.haul });
        let play = &mut self.play;
        if trip.is_quota_met() && trip.plan.depth == play.deepest && play.deepest < TUNING.deepest() {
            play.deepest += 1;
            play.next.depth = play.deepest;
            events.push(Event::Unlocked { depth: play.deepest });
        }
        if trip.haul >= TUNING.comforts.haul_to_ripen {
            for planter in home::counted(&self.home, Use::Planter).collect::<Vec<_>>() {
                self.scatter_gears(planter.centre(), TUNING.comforts.gears_per_planter);
            }
        }
    }

    pub(crate) fn revive(&mut self, events: &mut Vec<Event>) {
        let lost = self.come_home().map_or(0, |trip| trip.haul / 2).min(self.gears);
        self.gears -= lost;
        events.push(Event::Revived { lost });
    }
}
