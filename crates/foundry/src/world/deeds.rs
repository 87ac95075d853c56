//! What the player's commands do.

use sim::Timer;

use super::World;
use crate::{Command, Event, Order, Victim, fixtures::Access, man::Item};

/// What `use` would do now.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Use {
    /// Work the fixture with this index.
    Fixture(usize),
    Item(Item),
}

/// An item is not wasted on less harm than this share of full health.
const WORTH_MENDING: f32 = 0.9;
/// How near a fallen leg's knee he must come to pick it up, in metres.
const LEG_REACH: f32 = 0.9;

impl World {
    pub(crate) fn apply(&mut self, command: Command, events: &mut Vec<Event>) {
        match command {
            _ if self.ending.is_some() => {}
            Command::Move(way) => self.man.steer(way),
            Command::Jump => self.man.press_jump(&self.tuning.man),
            Command::JumpRelease => self.man.controls.jump_held = false,
            Command::Order(order) => self.give(order, events),
            Command::Use => self.put_to_use(events),
            Command::Stun => self.stun(events),
            Command::Rope(colour, aim) => {
                self.call_out(Order::Rope, events);
                self.machine.fire_or_release(colour, aim, &mut self.physics, &self.tuning.machine, events);
            }
            Command::Reel(reel) => self.machine.winch.reel = reel,
            Command::Mark(at) => {
                self.call_out(Order::Attack, events);
                self.machine.gun.set_mark(at, &self.tuning.machine.gun);
            }
            // Going back to a checkpoint replaces the world, so it is not the world's to do.
            Command::Retry => {}
        }
    }

    fn call_out(&mut self, order: Order, events: &mut Vec<Event>) {
        self.man.call_out(order, &self.tuning.man);
        events.push(Event::Ordered(order));
    }

    fn give(&mut self, order: Order, events: &mut Vec<Event>) {
        self.call_out(order, events);
        if !self.machine.obey(order, self.man.facing, &self.tuning.machine) {
            events.push(Event::Refused(order));
        }
    }

    /// The index of the nearest fixture that he can work from where he stands.
    pub fn fixture_in_reach(&self) -> Option<usize> {
        let chest = self.man.feet + self.tuning.man.waist();
        let near = self
            .worked(Access::ByHand)
            .filter(|&(_, at)| at.distance(chest) < self.tuning.man.reach && self.physics.is_clear(chest, at));
        near.min_by(|a, b| a.1.distance(chest).total_cmp(&b.1.distance(chest))).map(|(index, _)| index)
    }

    /// A switch comes first, and then whichever item that he carries is needed.
    pub fn next_use(&self) -> Option<Use> {
        let (man, machine) = (&self.man, &self.machine);
        let at_machine = machine.hull().centre().distance(man.feet) < self.tuning.man.working_distance;
        let mut parts =
            machine.legs().iter().filter(|leg| leg.is_attached()).map(|leg| leg.health).chain([machine.health]);
        let needs = [
            (Item::Leg, at_machine && machine.legs_attached() < 4),
            (Item::Kit, at_machine && parts.any(|health| health.share() < WORTH_MENDING)),
            (Item::Medicine, man.health.share() < WORTH_MENDING),
        ];
        let item = needs
            .into_iter()
            .find(|&(item, needed)| needed && man.pockets.count(item) > 0)
            .map(|(item, _)| Use::Item(item));
        self.fixture_in_reach().map(Use::Fixture).or(item)
    }

    fn put_to_use(&mut self, events: &mut Vec<Event>) {
        let item = match self.next_use() {
            None => return events.push(Event::NothingToUse),
            Some(Use::Fixture(index)) => {
                return self.fixtures[index].kind.rules_mut().work(&mut self.man.pockets, events);
            }
            Some(Use::Item(item)) => item,
        };
        self.man.pockets.take(item);
        events.push(Event::Used(item));
        let mended = match item {
            Item::Leg => return self.machine.refit_leg(&mut self.physics, &self.tuning.machine),
            Item::Kit => self.machine.parts(&self.physics).into_iter().map(|(part, _)| part).collect(),
            Item::Medicine | Item::Key => vec![Victim::Man],
        };
        mended.into_iter().for_each(|part| self.hurt(part, f32::MIN, events));
    }

    /// A leg that has broken off is as good as a spare.
    pub(super) fn gather_fallen_legs(&mut self, events: &mut Vec<Event>) {
        for (leg, [_, shin]) in self.bones().into_iter().enumerate() {
            let at = shin.translation;
            if self.man.is_on_ground()
                && at.distance(self.man.feet) < LEG_REACH
                && self.machine.carry_off(leg, &mut self.physics)
            {
                self.man.pockets.add(Item::Leg);
                events.push(Event::PickedUp { item: Item::Leg, at });
            }
        }
    }

    fn stun(&mut self, events: &mut Vec<Event>) {
        if self.man.stun_recharge.is_running() {
            return events.push(Event::NothingToUse);
        }
        let (tuning, chest) = (&self.tuning, self.man.feet + self.tuning.man.waist());
        self.man.stun_recharge = Timer::seconds(tuning.man.stun_recharge_seconds);
        events.push(Event::StunFired { at: chest });
        let near = self.soldiers.iter_mut().filter(|soldier| soldier.chest().distance(chest) < tuning.man.stun_radius);
        near.for_each(|soldier| soldier.stun(&tuning.soldiers));
    }
}
