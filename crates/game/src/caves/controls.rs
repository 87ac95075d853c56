//! Actions into commands.

use bevy::{input::mouse::AccumulatedMouseScroll, picking::hover::Hovered};
use caves::{BLINK_RANGE, Caves, Command, Destination, Tool, Vector, tuning::TUNING};
use sim::Input;
use stage::{
    input::{
        Binding,
        Control::{Key, Pad},
        Legends,
    },
    ui::menu::Menu,
};

use super::{
    scene::{PLAY_DEPTH, flattened},
    scenery::FRONT,
};
use crate::prelude::*;

pub const HELPER: Action = Action("caves-helper");
pub const LASER: Action = Action("caves-laser");
pub const BLINK: Action = Action("caves-blink");
pub const BUILD: Action = Action("caves-build");
pub const BREAK: Action = Action("caves-break");
pub const EARLIER: Action = Action("caves-earlier-piece");
pub const LATER: Action = Action("caves-later-piece");
pub const UNDO: Action = Action("caves-undo");
pub const REDO: Action = Action("caves-redo");
/// In the order of [`Tool::ALL`].
pub const TOOLS: [Action; 4] = [LASER, BLINK, BUILD, BREAK];

/// Aims are rounded to this many to the metre, which keeps replays small.
const AIM_STEPS: f32 = 16.0;
const STICK_DEAD_ZONE: f32 = 0.2;

pub const BINDINGS: &[Binding] = &[
    (HELPER, &[Key(KeyCode::Tab), Pad(GamepadButton::North)]),
    (LASER, &[Key(KeyCode::Digit1), Pad(GamepadButton::DPadUp)]),
    (BLINK, &[Key(KeyCode::Digit2), Pad(GamepadButton::DPadRight)]),
    (BUILD, &[Key(KeyCode::Digit3), Pad(GamepadButton::DPadDown)]),
    (BREAK, &[Key(KeyCode::Digit4), Pad(GamepadButton::DPadLeft)]),
    (EARLIER, &[Key(KeyCode::KeyQ), Pad(GamepadButton::LeftTrigger)]),
    (LATER, &[Key(KeyCode::KeyE), Pad(GamepadButton::RightTrigger)]),
    (UNDO, &[Key(KeyCode::KeyZ), Pad(GamepadButton::LeftTrigger2)]),
    (REDO, &[Key(KeyCode::KeyY), Pad(GamepadButton::LeftThumb)]),
];

pub const GUIDE: &[(&[Action], &str)] = &[
    (&[Action::LEFT, Action::RIGHT], "caves-control-run"),
    (&[Action::JUMP], "caves-control-jump"),
    (&[Action::UP, Action::DOWN], "caves-control-climb"),
    (&[Action::USE], "caves-control-use"),
    (&[HELPER], "caves-control-helper"),
    (&TOOLS, "caves-control-tools"),
    (&[Action::PRIMARY], "caves-control-work"),
    (&[EARLIER, LATER], "caves-control-pick"),
    (&[UNDO, REDO], "caves-control-undo"),
];

const PRESSES: [(Action, Command); 9] = [
    (Action::JUMP, Command::Jump),
    (Action::USE, Command::Use),
    (HELPER, Command::Helper),
    (LASER, Command::Tool(Tool::Laser)),
    (BLINK, Command::Tool(Tool::Blink)),
    (BUILD, Command::Tool(Tool::Build)),
    (BREAK, Command::Tool(Tool::Break)),
    (UNDO, Command::Undo),
    (REDO, Command::Redo),
];

/// A part of the HUD that takes clicks. The helper works through all the rest.
#[derive(Component)]
#[require(Hovered)]
pub struct Buttons;

/// Where the player points. The rules hear of it only while the button is down.
#[derive(Component, Default)]
pub struct Aim {
    pointed: Option<Vector>,
    /// Where the right stick last leant.
    stick: Option<Vec2>,
}

impl Aim {
    pub fn point(&self, caves: &Caves) -> Vector {
        self.pointed.unwrap_or(caves.controls.aim)
    }
}

pub fn command(
    mut live: Single<&mut Live<Caves>>,
    mut aim: Single<&mut Aim>,
    actions: Actions,
    menus: Query<(), With<Menu>>,
    cursor: Cursor,
    buttons: Query<&Hovered, With<Buttons>>,
    legends: Res<Legends>,
    pads: Query<&Gamepad>,
    wheel: Res<AccumulatedMouseScroll>,
) {
    if !menus.is_empty() || !live.is_played() {
        return;
    }
    let caves = live.state();
    let (mut held, mut tool, mut piece) = (caves.controls.clone(), caves.play.helper.tool, caves.play.helper.piece);
    for input in live.pending() {
        match *input {
            Input::Command(Command::Move(way)) => held.way = way,
            Input::Command(Command::Climb(way)) => held.climb = way,
            Input::Command(command @ (Command::Jump | Command::JumpRelease)) => {
                held.jump_held = command == Command::Jump
            }
            Input::Command(command @ (Command::Press | Command::Release)) => held.pressed = command == Command::Press,
            Input::Command(Command::Aim(point)) => held.aim = point,
            Input::Command(Command::Tool(chosen)) => tool = chosen,
            Input::Command(Command::Pick(chosen)) => piece = chosen,
            _ => {}
        }
    }

    let works_on_blocks = matches!(tool, Tool::Build | Tool::Break);
    aim.stick = pads.iter().map(Gamepad::right_stick).find(|stick| stick.length() > STICK_DEAD_ZONE).or(aim.stick);
    let pointed = match aim.stick.filter(|_| legends.on_pad) {
        Some(stick) => {
            let range = if works_on_blocks { TUNING.helper.reach - 1.0 } else { BLINK_RANGE };
            Some(caves.play.robot.middle() + flattened(stick.extend(0.0)) * range)
        }
        None => cursor.on_plane(Vec3::Z * if works_on_blocks { FRONT } else { PLAY_DEPTH }, Vec3::Z).map(flattened),
    };
    let near = |point: Vector| caves.play.robot.feet + (point - caves.play.robot.feet).clamp_length_max(100.0);
    aim.pointed = pointed.map(|point| (near(point) * AIM_STEPS).round() / AIM_STEPS).or(aim.pointed);

    let held_way = |less, more| i8::from(actions.pressed(&more)) - i8::from(actions.pressed(&less));
    let tapped_way = |less, more| i8::from(actions.just_pressed(&more)) - i8::from(actions.just_pressed(&less));
    let (way, climb) = (held_way(Action::LEFT, Action::RIGHT), held_way(Action::DOWN, Action::UP));
    let turn = i32::from(tapped_way(EARLIER, LATER)) + i32::from(wheel.delta.y < 0.0) - i32::from(wheel.delta.y > 0.0);
    let depth =
        caves.play.next.depth.saturating_add_signed(tapped_way(Action::UP, Action::DOWN)).clamp(1, caves.play.deepest);
    let at_cave_portal = caves.portal_in_reach().is_some_and(|portal| portal.to == Destination::Cave) && way == 0;
    let clicks = actions.just_pressed(&Action::PRIMARY) && (legends.on_pad || !buttons.iter().any(Hovered::get));
    let releases = held.pressed && !actions.pressed(&Action::PRIMARY);
    let point = aim.point(caves);

    let mut commands: Vec<Command> = Vec::new();
    let mut send = |wanted: bool, command| commands.extend(wanted.then_some(command));
    send(way != held.way, Command::Move(way));
    send(climb != held.climb, Command::Climb(climb));
    send(held.jump_held && !actions.pressed(&Action::JUMP), Command::JumpRelease);
    send(releases, Command::Release);
    PRESSES.iter().for_each(|&(action, command)| send(actions.just_pressed(&action), command));
    send(turn != 0 && tool == Tool::Build, Command::Pick(piece.stepped(turn)));
    send(at_cave_portal && tapped_way(Action::UP, Action::DOWN) != 0, Command::Depth(depth));
    send((clicks || (held.pressed && !releases)) && point != held.aim, Command::Aim(point));
    send(
        clicks && !caves.play.helper.is_out && !live.pending().contains(&Input::Command(Command::Helper)),
        Command::Tool(tool),
    );
    send(clicks, Command::Press);
    commands.into_iter().for_each(|command| live.send(Input::Command(command)));
}
