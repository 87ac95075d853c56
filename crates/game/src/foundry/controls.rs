//! Actions into commands.

use foundry::{Command, Foundry, Order, Side};
use sim::{Input, Outcome};
use stage::ui::menu::Menu;

use crate::prelude::*;

pub const GUIDE: &[(&[Action], &str)] = &[
    (&[Action::Left, Action::Right], "control-walk"),
    (&[Action::Jump], "control-jump"),
    (&[Action::Use], "control-use"),
    (&[Action::Stay], "control-stay"),
    (&[Action::Follow], "control-follow"),
    (&[Action::Walk], "control-go"),
    (&[Action::Leap], "control-leap"),
    (&[Action::UpLeft, Action::UpRight], "control-get-up"),
    (&[Action::Rewind], "control-rewind"),
    (&[Action::Retry], "foundry-retry"),
];

const PRESSES: [(Action, Command); 8] = [
    (Action::Jump, Command::Jump),
    (Action::Use, Command::Use),
    (Action::Stay, Command::Order(Order::Stay)),
    (Action::Follow, Command::Order(Order::Follow)),
    (Action::Walk, Command::Order(Order::Walk)),
    (Action::Leap, Command::Order(Order::Jump)),
    (Action::UpLeft, Command::Order(Order::UpLeft)),
    (Action::UpRight, Command::Order(Order::UpRight)),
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

    if actions.pressed(&Action::Rewind) != rewinding {
        live.send(Input::Rewind(!rewinding));
    }
    let mut send = |command| live.send(Input::Command(command));
    if actions.just_pressed(&Action::Retry) {
        send(Command::Retry);
    }
    if !in_control {
        return;
    }
    let wanted = match (actions.pressed(&Action::Left), actions.pressed(&Action::Right)) {
        (true, false) => Some(Side::Left),
        (false, true) => Some(Side::Right),
        _ => None,
    };
    if wanted != way {
        send(Command::Move(wanted));
    }
    if jump_held && !actions.pressed(&Action::Jump) {
        send(Command::JumpRelease);
    }
    PRESSES.iter().filter(|(action, _)| actions.just_pressed(action)).for_each(|&(_, command)| send(command));
}
