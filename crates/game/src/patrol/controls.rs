//! Actions into commands. Directions are the screen's, and become the yard's here.

use patrol::{Command, Game, Patrol, Tuning, Vector, heading};
use sim::{Input, Mode, Outcome};
use stage::{
    input::{
        Binding,
        Control::{Key, Mouse, Pad},
        Legends,
    },
    ui::menu::Menu,
};

use super::{camera, snapshot::grounded};
use crate::prelude::*;

pub const SNEAK: Action = Action("patrol-sneak");
pub const THROW: Action = Action("patrol-throw");
pub const MOVE: &[Action] = &[Action::UP, Action::LEFT, Action::DOWN, Action::RIGHT];

pub const BINDINGS: &[Binding] = &[
    (SNEAK, &[Key(KeyCode::ShiftLeft), Key(KeyCode::ShiftRight), Pad(GamepadButton::LeftTrigger2)]),
    (THROW, &[Mouse(MouseButton::Left), Key(KeyCode::KeyE), Pad(GamepadButton::RightTrigger2)]),
];

pub const GUIDE: &[(&[Action], &str)] = &[
    (MOVE, "patrol-control-move"),
    (&[SNEAK], "patrol-control-sneak"),
    (&[THROW], "patrol-control-throw"),
    (&[Action::RETRY], "patrol-control-retry"),
];

const STICK_DEAD_ZONE: f32 = 0.25;
/// A stick is read in this many steps each way, so that its tremble does not fill the replay.
const STICK_STEPS: f32 = 16.0;
/// With nothing to aim by, a pebble goes this share of its longest throw straight ahead.
const BLIND_THROW: f32 = 0.8;

/// Where a pebble would be thrown, while one can be.
#[derive(Component, Default)]
pub struct Aim(pub Option<Vector>);

fn leaning(pads: &Query<&Gamepad>, stick: fn(&Gamepad) -> Vec2) -> Option<Vec2> {
    let lean = pads.iter().map(stick).find(|lean| lean.length() > STICK_DEAD_ZONE)?;
    Some((lean * STICK_STEPS).round() / STICK_STEPS)
}

pub fn command(
    mut live: Single<&mut Live<Patrol>>,
    mut aim: Single<&mut Aim>,
    actions: Actions,
    pads: Query<&Gamepad>,
    legends: Res<Legends>,
    cursor: Cursor,
    menus: Query<&Menu>,
) {
    aim.0 = None;
    if menus.iter().any(|menu| menu.pauses) || !live.is_played() {
        return;
    }
    if actions.just_pressed(&Action::RETRY) {
        return live.send(Input::Command(Command::Retry));
    }
    let patrol = live.state();
    if patrol.outcome() != Outcome::Playing || !menus.is_empty() {
        return;
    }
    let player = &patrol.player;
    // What is held is compared with what the rules believe, which a retry may have changed.
    let (mut way, mut sneaking) = (player.way, player.sneaking);
    for input in live.pending() {
        match *input {
            Input::Command(Command::Move(pending)) => way = pending,
            Input::Command(Command::Sneak(pending)) => sneaking = pending,
            _ => {}
        }
    }
    let axis = |less, more| f32::from(actions.pressed(&more)) - f32::from(actions.pressed(&less));
    let keys = vec2(axis(Action::LEFT, Action::RIGHT), axis(Action::DOWN, Action::UP));
    let wanted = camera::in_yard(leaning(&pads, Gamepad::left_stick).unwrap_or(keys));

    if patrol.game == Game::Heist {
        let reach = Tuning::stock().stealth.throw_metres;
        let by_stick = leaning(&pads, Gamepad::right_stick).map(|lean| player.at + camera::in_yard(lean) * reach);
        let by_mouse = cursor.on_plane(Vec3::ZERO, Vec3::Y).filter(|_| !legends.on_pad).map(grounded);
        aim.0 = by_stick.or(by_mouse).or(Some(player.at + heading::direction(player.heading) * reach * BLIND_THROW));
    }
    let commands = [
        (wanted != way).then_some(Command::Move(wanted)),
        (actions.pressed(&SNEAK) != sneaking).then_some(Command::Sneak(!sneaking)),
        aim.0.filter(|_| actions.just_pressed(&THROW)).map(Command::Throw),
    ];
    commands.into_iter().flatten().for_each(|command| live.send(Input::Command(command)));
}
