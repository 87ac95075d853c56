//! How each campaign level is meant to be won.

use super::Step::{self, *};
use crate::{
    Command::{self, Mark},
    Order, Reel,
    RopeColour::{Blue, Gold},
    Side, Vector, World,
    campaign::NAMES,
    fixtures::{Kind, crusher::Stroke},
};

/// In the campaign's order.
const PLANS: [&[Step]; NAMES.len()] = [
    FIRST_STEPS,
    DEAD_WEIGHT,
    HIGH_HOPES,
    KICK_START,
    HOOK_AND_LINE,
    HAND_OVER_HAND,
    NIGHT_WATCH,
    FALSE_ALARM,
    UMBRELLA,
    LAST_LEG,
    SHIELD_WALL,
    LAST_SHIFT,
];

pub fn plan(level: &str) -> Option<&'static [Step]> {
    NAMES.iter().position(|&name| name == level).map(|index| PLANS[index])
}

const STAY: Step = Do(Command::Order(Order::Stay));
const FOLLOW: Step = Do(Command::Order(Order::Follow));
const LEAP: Step = Do(Command::Order(Order::Jump));
const USE: Step = Do(Command::Use);
const RUN_RIGHT: Step = Do(Command::Move(Some(Side::Right)));
const STAND: Step = Do(Command::Move(None));

/// From the second level on, the starting floor is 30 m under the map's top.
const fn at(x: f32, above_floor: f32) -> Vector {
    Vector::new(x, above_floor - 30.0)
}

fn bridges_down(world: &World) -> bool {
    world.fixtures.iter().all(|fixture| !matches!(&fixture.kind, Kind::Drawbridge(bridge) if bridge.raised > 0.05))
}

fn crusher_rising(world: &World) -> bool {
    world
        .fixtures
        .iter()
        .any(|fixture| matches!(&fixture.kind, Kind::Crusher(crusher) if crusher.stroke == Stroke::Rising))
}

fn first_switch_on(world: &World) -> bool {
    world.fixtures.iter().find_map(|fixture| fixture.signal()) == Some(true)
}

#[rustfmt::skip]
const FIRST_STEPS: &[Step] = &[
    FOLLOW, GoTo(46.0), MachineStill, Board,
    Send, MachinePast(95.0), LEAP, MachinePast(128.0), MachineStill,
    ThrownTo(128.5), USE, FOLLOW, GoTo(177.0),
];

#[rustfmt::skip]
const DEAD_WEIGHT: &[Step] = &[
    FOLLOW, GoTo(30.5), MachineStill, STAY, GoTo(49.0), USE,
    FOLLOW, GoTo(58.0), MachineStill, Board, Send, HaltAt(82.0),
    JumpTo(85.0), GoTo(86.0), Send, MachinePast(104.0), MachineStill, STAY,
    USE, GoTo(106.0), FOLLOW, GoTo(130.0),
];

#[rustfmt::skip]
const HIGH_HOPES: &[Step] = &[
    Board, Send, HaltAt(19.8), ThrownTo(24.0),
    GoTo(29.4), JumpTo(34.0), GoTo(37.4), JumpTo(42.0), FOLLOW, GoTo(52.0), USE,
    GoTo(62.0), MachineStill, Board, Send, MachinePast(74.0), MachineStill,
    ThrownTo(84.0), USE, Wait(4.0), FOLLOW, GoTo(92.0), MachineStill, Board,
    Send, HaltAt(96.3), ThrownTo(101.5), USE, FOLLOW, GoTo(108.0), Until(bridges_down), GoTo(137.0),
];

#[rustfmt::skip]
const KICK_START: &[Step] = &[
    Board, RUN_RIGHT, FOLLOW, STAND, Until(bridges_down),
    Send, MachinePast(86.0), LEAP, HaltAt(110.6),
    ThrownTo(117.0), USE, GoTo(130.0), FOLLOW, GoTo(148.0),
];

#[rustfmt::skip]
const HOOK_AND_LINE: &[Step] = &[
    Board, RUN_RIGHT, FOLLOW, STAND, MachinePast(22.0), MachineStill, STAY,
    Hook(Gold, at(35.0, 6.3)), Winch(7.5), Release(Gold), Until(bridges_down),
    Send, MachinePast(54.0), MachineStill, STAY, Hook(Gold, at(63.0, 13.0)), Winch(2.5), MachineStill, SetDown(Gold),
    Send, HaltAt(85.6), Hook(Blue, at(75.7, 14.1)), Do(Command::Reel(Reel::In)), Until(first_switch_on),
    Do(Command::Reel(Reel::Hold)), Release(Blue),
    Send, MachinePast(107.0), MachineStill, ThrownTo(105.5), USE, FOLLOW, GoTo(132.0),
];

#[rustfmt::skip]
const HAND_OVER_HAND: &[Step] = &[
    Board, RUN_RIGHT, FOLLOW, STAND, MachinePast(24.0), MachineStill, STAY,
    Hook(Gold, at(32.0, 10.0)), Winch(3.0), Wait(1.5),
    Hook(Blue, at(38.0, 10.0)), Release(Gold), Winch(3.0), Wait(1.5),
    Hook(Gold, at(44.0, 10.0)), Release(Blue), Winch(3.0), Wait(1.5),
    Hook(Blue, at(50.0, 10.0)), Release(Gold), MachineStill, SetDown(Blue),
    Send, MachinePast(68.0), MachineStill, Do(Mark(at(71.5, 8.5))), Until(first_switch_on), ThrownTo(66.5), USE,
    FOLLOW, GoTo(84.0), MachineStill, Board, RUN_RIGHT, FOLLOW, STAND, Wait(1.0), MachineStill, STAY,
    Hook(Gold, at(90.0, 10.0)), Winch(3.0), Wait(1.5), Do(Mark(at(100.0, 3.5))), Until(bridges_down),
    Hook(Blue, at(96.0, 10.0)), Release(Gold), Winch(3.0), Wait(1.5),
    Hook(Gold, at(102.0, 10.0)), Release(Blue), Winch(3.0), Wait(1.5),
    Hook(Blue, at(108.0, 10.0)), Release(Gold), MachineStill, SetDown(Blue), Send,
];

#[rustfmt::skip]
const NIGHT_WATCH: &[Step] = &[
    Board, Send, MachinePast(18.0), MachineStill, ThrownTo(38.0),
    GoTo(44.8), Until(|world| world.soldiers[0].feet.x < 56.9), GoTo(38.0),
    Until(|world| world.soldiers[0].feet.x < 48.8), USE, Wait(2.0), GoTo(62.0), USE,
    FOLLOW, GoTo(74.0), MachineStill, Board, Send, HaltAt(81.3), ThrownTo(85.0), StunFirst, GoTo(93.0), USE,
    FOLLOW, GoTo(108.0), MachineStill, USE, Escort(-2.5, 140.0),
];

#[rustfmt::skip]
const FALSE_ALARM: &[Step] = &[
    Board, Send, HaltAt(17.8), ThrownTo(23.0), USE, FOLLOW, GoTo(28.0), MachineStill, Board,
    Send, HaltAt(36.0), Outlast(70.0), Send, HaltAt(78.8), Assault(120.0),
    Send, HaltAt(89.3), ThrownTo(94.0), GoTo(102.0), USE, FOLLOW, GoTo(139.0),
];

#[rustfmt::skip]
const UMBRELLA: &[Step] = &[
    Escort(0.8, 36.0), GoTo(40.0), USE, FOLLOW, GoTo(56.0), MachineStill,
    Escort(0.8, 73.0), GoTo(78.0), USE, FOLLOW, GoTo(90.0), MachineStill,
    Escort(-2.0, 94.0), STAY, Outlast(110.0), Escort(-2.0, 108.0), STAY, Outlast(140.0),
    FOLLOW, GoTo(120.5), MachineStill, Until(crusher_rising), Wait(0.8), GoTo(129.0), USE, GoTo(146.0),
];

#[rustfmt::skip]
const LAST_LEG: &[Step] = &[
    GoTo(6.0), GoTo(26.0), USE, Wait(1.5), Board, Send, HaltAt(54.0), JumpTo(57.5),
    RUN_RIGHT, StunFirst, GoTo(70.0), GoTo(54.5), USE, Board, Send, HaltAt(75.0), Outlast(80.0),
    Send, MachinePast(90.0), MachineStill,
    Do(Command::Move(Some(Side::Left))), Do(Command::Order(Order::Walk)), STAND,
    Until(|world| world.machine.hull().centre().x < 85.0), ThrownTo(87.5), USE, GoTo(89.0),
    FOLLOW, GoTo(101.0), MachineStill, Board, USE, Wait(1.0), Send, MachinePast(104.0), LEAP,
];

#[rustfmt::skip]
const SHIELD_WALL: &[Step] = &[
    Escort(-1.0, 36.0), STAY, Assault(60.0), FOLLOW, GoTo(51.0), USE, GoTo(64.0), MachineStill, Board, USE, USE,
    Send, HaltAt(81.3), Outlast(86.0), ThrownTo(86.5), StunFirst, GoTo(92.5), USE,
    FOLLOW, GoTo(107.0), MachineStill, Board, USE, USE, JumpTo(101.0),
    Escort(-1.5, 119.0), STAY, Assault(140.0), FOLLOW, GoTo(133.5), USE, GoTo(148.0),
];

#[rustfmt::skip]
const LAST_SHIFT: &[Step] = &[
    Escort(0.8, 34.0), GoTo(36.0), MachineStill, USE, FOLLOW, GoTo(54.0), MachineStill, Board,
    Send, MachinePast(66.0), MachineStill, STAY, Hook(Gold, at(75.0, 13.0)), Winch(2.5), MachineStill, SetDown(Gold),
    Send, HaltAt(83.0), Assault(110.0),
    Send, MachinePast(104.0), LEAP, HaltAt(132.0), Outlast(150.0),
    RUN_RIGHT, FOLLOW, STAND, MachinePast(144.0), MachineStill, Do(Mark(at(154.0, 15.0))), Wait(1.5),
    ThrownTo(143.0), USE, GoTo(146.0), Until(bridges_down), Board, Send,
];
