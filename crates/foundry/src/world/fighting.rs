//! The part of a tick in which soldiers act, the gun answers and shots fly.

use super::World;
use crate::{
    Event, Vector, Victim,
    fixtures::Access,
    health::Hit,
    machine::Field,
    shots::Range,
    soldiers::{Battle, Mood, Soldier},
};

impl World {
    pub(super) fn fight(&mut self, hits: &mut Vec<Hit>, events: &mut Vec<Event>) {
        let machine_parts = self.machine.parts(&self.physics);
        self.step_soldiers(&machine_parts, hits, events);

        let targets: Vec<(usize, Vector)> = self.worked(Access::ByGun).collect();
        let (hull, tuning) = (self.machine.hull().pose, &self.tuning.machine.gun);
        let field = Field {
            mount: hull.transform_point(tuning.mount),
            at_ease: hull.transform_vector(Vector::X * self.machine.heading().sign()),
            soldiers: &self.soldiers,
            targets: &targets.iter().map(|&(_, at)| at).collect::<Vec<_>>(),
            physics: &self.physics,
        };
        self.shots.extend(self.machine.gun.step(&field, tuning, events));

        let man = self.man.bounds(&self.tuning.man);
        let range = Range {
            physics: &self.physics,
            man,
            soldiers: &self.soldiers,
            machine_parts: &machine_parts,
            targets: &targets,
        };
        self.shots.retain_mut(|shot| shot.step(&range, hits, events));
    }

    fn step_soldiers(&mut self, machine_parts: &[(Victim, Vector)], hits: &mut Vec<Hit>, events: &mut Vec<Event>) {
        let alarms: Vec<_> = self.worked(Access::ByRunner).map(|(index, at)| (self.fixtures[index].id, at)).collect();
        let floor = self.fall_out_height();
        let mut battle = Battle {
            physics: &self.physics,
            tuning: &self.tuning,
            man: (!self.man.health.is_gone()).then(|| self.man.feet + Vector::Y * 1.1),
            hull: self.machine.hull().centre(),
            machine_parts,
            shields: self.soldiers.iter().filter_map(Soldier::shield).map(|shield| shield.center()).collect(),
            alarms: &alarms,
            hits,
            shots: &mut self.shots,
            events,
            shouts: Vec::new(),
            raised: Vec::new(),
        };
        for (index, soldier) in self.soldiers.iter_mut().enumerate() {
            if soldier.feet.y > floor {
                soldier.step(index, &mut battle);
            } else {
                soldier.mood = Mood::Dead;
            }
        }
        let Battle { shouts, raised, .. } = battle;
        for (from, toward) in shouts {
            let within_earshot =
                |soldier: &&mut Soldier| soldier.feet.distance(from) < self.tuning.soldiers.shouting_distance;
            self.soldiers
                .iter_mut()
                .filter(within_earshot)
                .for_each(|soldier| soldier.alert(toward, &self.tuning.soldiers));
        }
        for alarm in self.fixtures.iter_mut().filter(|fixture| raised.contains(&fixture.id)) {
            alarm.kind.rules_mut().work(&mut self.man.pockets, events);
        }
    }

    /// The one rule of damage. A negative amount mends.
    pub fn hurt(&mut self, victim: Victim, amount: f32, events: &mut Vec<Event>) {
        let health = match victim {
            Victim::Man => Some(&mut self.man.health),
            Victim::Hull => Some(&mut self.machine.health),
            Victim::Leg(leg) => self.machine.leg_health(leg),
            Victim::Soldier(index) => self.soldiers.get_mut(index).map(|soldier| &mut soldier.health),
            Victim::Fixture(_) | Victim::Scenery => None,
        };
        let amount = health.map_or(0.0, |health| health.lose(amount));
        if amount <= 0.0 {
            return;
        }
        events.push(Event::Hurt { victim, amount });
        self.machine.shed_dead_legs(&mut self.physics, events);
        if let Victim::Soldier(index) = victim {
            let soldier = &mut self.soldiers[index];
            soldier.alert(self.machine.hull().centre(), &self.tuning.soldiers);
            if soldier.health.is_gone() {
                soldier.mood = Mood::Dead;
                events.push(Event::Felled { at: soldier.chest() });
            }
        }
    }

    pub(super) fn take(&mut self, hit: Hit, events: &mut Vec<Event>) {
        match (hit.victim, hit.attacker) {
            (Victim::Fixture(index), _) => self.fixtures[index].kind.rules_mut().work(&mut self.man.pockets, events),
            (Victim::Hull | Victim::Leg(_), Some(attacker)) => self.machine.gun.report(attacker),
            // A rider is part of the machine, as far as it is concerned.
            (Victim::Man, Some(attacker)) if self.man.is_seated() => self.machine.gun.report(attacker),
            _ => {}
        }
        self.hurt(hit.victim, hit.amount, events);
    }
}
