//! Actions into commands.

use foundry::{Command, Foundry, Order, Side};
use sim::{Input, Outcome};
use stage::{
    input::{
        Binding,
        Control::{Key, Pad},
    },
    ui::menu::Menu,
};

use crate::prelude::*;

pub const STAY: Action = Action("order-stay");
pub const FOLLOW: Action = Action("order-follow");
pub const WALK: Action = Action("order-walk");
pub const LEAP: Action = Action("order-leap");
pub const UP_LEFT: Action = Action("order-up-left");
pub const UP_RIGHT: Action = Action("order-up-right");
pub const ATTACK: Action = Action("order-attack");
pub const STUN: Action = Action("stun");

pub const BINDINGS: &[Binding] = &[
    (STAY, &[Key(KeyCode::Digit1), Pad(GamepadButton::DPadDown)]),
    (FOLLOW, &[Key(KeyCode::Digit2), Pad(GamepadButton::DPadLeft)]),
    (WALK, &[Key(KeyCode::Digit3), Pad(GamepadButton::DPadRight)]),
    (LEAP, &[Key(KeyCode::Digit4), Pad(GamepadButton::DPadUp)]),
    (ATTACK, &[Key(KeyCode::KeyQ), Pad(GamepadButton::RightThumb)]),
    (STUN, &[Key(KeyCode::KeyE), Pad(GamepadButton::East)]),
    (UP_LEFT, &[Key(KeyCode::KeyZ), Pad(GamepadButton::LeftTrigger)]),
    (UP_RIGHT, &[Key(KeyCode::KeyC), Pad(GamepadButton::RightTrigger)]),
];

pub const GUIDE: &[(&[Action], &str)] = &[
    (&[Action::LEFT, Action::RIGHT], "control-walk"),
    (&[Action::JUMP], "control-jump"),
    (&[Action::USE], "control-use"),
    (&[STUN], "control-stun"),
    (&[STAY], "control-stay"),
    (&[FOLLOW], "control-follow"),
    (&[WALK], "control-go"),
    (&[LEAP], "control-leap"),
    (&[UP_LEFT, UP_RIGHT], "control-get-up"),
    (&[ATTACK], "control-attack"),
    (&[Action::PRIMARY, Action::SECONDARY], "control-ropes"),
    (&[Action::UP, Action::DOWN], "control-winch"),
    (&[Action::HINT], "hud-hint"),
    (&[Action::REWIND], "control-rewind"),
    (&[Action::RETRY], "foundry-retry"),
];

const PRESSES: [(Action, Command); 9] = [
    (STUN, Command::Stun),
    (Action::JUMP, Command::Jump),
    (Action::USE, Command::Use),
    (STAY, Command::Order(Order::Stay)),
    (FOLLOW, Command::Order(Order::Follow)),
    (WALK, Command::Order(Order::Walk)),
    (LEAP, Command::Order(Order::Jump)),
    (UP_LEFT, Command::Order(Order::UpLeft)),
    (UP_RIGHT, Command::Order(Order::UpRight)),
];

pub fn command(mut live: Single<&mut Live<Foundry>>, actions: Actions, menus: Query<&Menu>) {
    let world = &live.state().world;
    if menus.iter().any(|menu| menu.pauses) || world.outcome() == Outcome::Won {
        return;
    }
    // What is held is compared with what the rules believe, which a rewind or a retry may have changed.
    let (mut way, mut jump_held, mut rewinding) =
        (world.man.controls.way, world.man.controls.jump_held, live.session().is_rewinding());
    for input in live.pending() {
        match *input {
            Input::Command(Command::Move(pending)) => way = pending,
            Input::Command(command @ (Command::Jump | Command::JumpRelease)) => jump_held = command == Command::Jump,
            Input::Rewind(pending) => rewinding = pending,
            Input::Command(_) => {}
        }
    }
    let in_control = world.outcome() == Outcome::Playing && !rewinding;

    if actions.pressed(&Action::REWIND) != rewinding {
        live.send(Input::Rewind(!rewinding));
    }
    let mut send = |command| live.send(Input::Command(command));
    if actions.just_pressed(&Action::RETRY) {
        send(Command::Retry);
    }
    if !in_control {
        return;
    }
    let wanted = match (actions.pressed(&Action::LEFT), actions.pressed(&Action::RIGHT)) {
        (true, false) => Some(Side::Left),
        (false, true) => Some(Side::Right),
        _ => None,
    };
    if wanted != way {
        send(Command::Move(wanted));
    }
    if jump_held && !actions.pressed(&Action::JUMP) {
        send(Command::JumpRelease);
    }
    PRESSES.iter().filter(|(action, _)| actions.just_pressed(action)).for_each(|&(_, command)| send(command));
}
