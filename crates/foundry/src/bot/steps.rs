//! The goals that plans are made of, and how the bot reaches each.

use sim::ticks;

use super::Bot;
use crate::{
    Command, Order, Reel, RopeColour, Side, Vector, World,
    machine::Rope,
    soldiers::{Mood, Soldier},
};

/// How near, in metres, counts as there.
const NEAR: f32 = 0.35;
/// How far the machine goes on after being told to stay.
const STOPPING_DISTANCE: f32 = 2.5;

/// A soldier this far behind the man is no more trouble.
const LEFT_BEHIND: f32 = 15.0;

/// Places are x in metres.
#[derive(Clone, Copy, Debug)]
pub enum Step {
    Do(Command),
    Wait(f32),
    Until(fn(&World) -> bool),
    /// Walks or steers there, jumping whatever is in the way, and stops.
    GoTo(f32),
    /// Jumps, from the deck or the ground, and steers there.
    JumpTo(f32),
    /// Faces right and orders the machine to walk.
    Send,
    MachinePast(f32),
    /// Waits until the machine is at rest.
    MachineStill,
    /// Stops the walking machine about there.
    HaltAt(f32),
    /// Has it kneel, and jumps aboard.
    Board,
    /// Is thrown by a standing jump, and steers there.
    ThrownTo(f32),
    /// Sends the machine, and keeps this far ahead of its centre until he is past there.
    Escort(f32, f32),
    /// Fires a rope and waits for it to bite.
    Hook(RopeColour, Vector),
    /// Reels in to this length.
    Winch(f32),
    /// Pays out until the machine stands, and lets go.
    SetDown(RopeColour),
    Release(RopeColour),
    /// Stuns as soon as a soldier is near enough.
    StunFirst,
    /// Marks the nearest soldier left of there, again and again, stunning any who come near.
    Assault(f32),
    /// Waits until no soldier left of there is alive, stunning any who come near.
    Outlast(f32),
}

impl Bot {
    /// Heads for a place, and returns whether he has got there.
    fn approach(&mut self, x: f32, within: f32) -> bool {
        let man = &self.world().man;
        let offset = x - man.feet.x;
        if man.is_on_ground() && man.controls.way.is_some() && man.velocity.x == 0.0 && self.delayed.is_empty() {
            self.press(Command::Jump);
        }
        self.steer((offset.abs() > within).then(|| Side::of(offset)));
        self.steering.is_none()
    }

    /// The chest of the leftmost living soldier, short of `x`, who has not been left behind.
    fn first_enemy(&self, x: f32) -> Option<Vector> {
        let stretch = self.world().man.feet.x - LEFT_BEHIND..x;
        let living =
            self.world().soldiers.iter().filter(|soldier| soldier.is_alive() && stretch.contains(&soldier.feet.x));
        living.map(Soldier::chest).min_by(|a, b| a.x.total_cmp(&b.x))
    }

    fn try_stun(&mut self) -> bool {
        let World { man, soldiers, .. } = self.world();
        let reach = self.world().tuning().man.stun_radius - 0.7;
        let mut threats = soldiers.iter().filter(|soldier| !matches!(soldier.mood, Mood::Dead | Mood::Stunned(_)));
        let stuns = !man.stun_recharge.is_running()
            && self.delayed.is_empty()
            && threats.any(|soldier| soldier.feet.distance(man.feet) < reach);
        if stuns {
            self.press(Command::Stun);
        }
        stuns
    }

    fn take_all(&mut self, steps: &[Step]) -> Option<()> {
        steps.iter().try_for_each(|&step| self.take(step))
    }

    pub(super) fn take(&mut self, step: Step) -> Option<()> {
        use Step::*;
        const LANDED: Step = Until(|world| world.man.is_on_ground() || world.man.is_seated());
        let hull = |bot: &Self| *bot.world().machine.hull();
        match step {
            Do(command) => {
                self.press(command);
                self.until(|bot| bot.delayed.is_empty())
            }
            Wait(seconds) => {
                let end = self.session.tick() + u64::from(ticks(seconds));
                self.until(|bot| bot.session.tick() >= end)
            }
            Until(reached) => self.until(|bot| reached(bot.world())),
            GoTo(x) => self.until(|bot| bot.approach(x, NEAR)),
            JumpTo(x) => {
                self.approach(x, NEAR);
                self.take_all(&[Do(Command::Jump), GoTo(x), LANDED])
            }
            Send => {
                [Command::Move(Some(Side::Right)), Command::Order(Order::Walk)]
                    .into_iter()
                    .for_each(|command| self.press(command));
                self.take(Do(Command::Move(None)))
            }
            MachinePast(x) => self.until(|bot| hull(bot).centre().x > x),
            MachineStill => {
                let mut still_ticks = 0;
                self.until(|bot| {
                    still_ticks = if hull(bot).velocity.length() < 0.35 { still_ticks + 1 } else { 0 };
                    still_ticks > ticks(0.4)
                })
            }
            HaltAt(x) => {
                self.take_all(&[MachinePast(x - STOPPING_DISTANCE), Do(Command::Order(Order::Stay)), MachineStill])
            }
            Board if self.world().man.is_seated() => Some(()),
            Board => {
                self.take(Do(Command::Order(Order::Stay)))?;
                self.until(|bot| bot.approach(hull(bot).centre().x, 0.7))?;
                self.take_all(&[MachineStill, Do(Command::Jump), Until(|world| world.man.is_seated())])
            }
            ThrownTo(x) => self.take_all(&[
                Do(Command::Order(Order::Stay)),
                MachineStill,
                Do(Command::Order(Order::Jump)),
                Until(|world| !world.man.is_seated()),
                GoTo(x),
                LANDED,
            ]),
            Escort(lead, past) => {
                self.take(Send)?;
                self.until(|bot| {
                    let (machine, x) = (hull(bot), bot.world().man.feet.x);
                    bot.steer((x < machine.centre().x + lead + 0.25 * machine.velocity.x).then_some(Side::Right));
                    x > past
                })?;
                self.steer(None);
                Some(())
            }
            Hook(colour, at) => {
                self.take(Do(Command::Rope(colour, at)))?;
                self.until(|bot| matches!(bot.world().machine.winch.ropes[colour as usize], Rope::Fixed { .. }))
            }
            Winch(wanted) => {
                self.press(Command::Reel(Reel::In));
                self.until(|bot| {
                    let winch = &bot.world().machine.winch;
                    matches!(winch.ropes[winch.fired_last as usize], Rope::Fixed { length, .. } if length < wanted)
                })?;
                self.take(Do(Command::Reel(Reel::Hold)))
            }
            SetDown(colour) => self.take_all(&[
                Do(Command::Reel(Reel::Out)),
                Until(|world| world.machine.is_steady()),
                Wait(0.5),
                Do(Command::Reel(Reel::Hold)),
                Release(colour),
            ]),
            Release(colour) => self.take(Do(Command::Rope(colour, Vector::ZERO))),
            StunFirst => self.until(Self::try_stun),
            Assault(x) => self.until(|bot| {
                let nearest = bot.first_enemy(x);
                let is_marked = |at: &Vector| bot.world().machine.gun.mark.is_some_and(|mark| mark.distance(*at) < 2.0);
                if let Some(at) = nearest.filter(|at| bot.delayed.is_empty() && !is_marked(at)) {
                    bot.press(Command::Mark(at.round()));
                }
                // The gun can do nothing against a shield until he has stunned its bearer.
                let shield = nearest.filter(|at| {
                    bot.world().soldiers.iter().any(|soldier| soldier.chest() == *at && soldier.shield().is_some())
                });
                bot.steer(shield.filter(|at| at.x - bot.world().man.feet.x > 4.0).map(|_| Side::Right));
                bot.try_stun();
                nearest.is_none()
            }),
            Outlast(x) => self.until(|bot| {
                bot.try_stun();
                bot.first_enemy(x).is_none()
            }),
        }
    }
}
