//! Actions, and dragging the barrel, into commands.

use observatory::{
    Parabola,
    parabola::{Aid, Command, Dial, Method},
};
use stage::input::{
    Binding,
    Control::{Key, Pad},
};

use super::{cannon::Cannon, export, field::Field, menus, readouts::MethodRow};
use crate::{
    observatory::kit::{buttons::Presses, canvas::Canvas},
    prelude::*,
};

pub const FIRE: Action = Action("parabola-fire");
pub const SLOW: Action = Action("parabola-slow");
pub const FRAMES: Action = Action("parabola-frames");
pub const FRAME_BACK: Action = Action("parabola-frame-back");
pub const FRAME_ON: Action = Action("parabola-frame-on");
pub const ARROWS: Action = Action("parabola-arrows");
pub const DOTS: Action = Action("parabola-dots");
pub const COMPARE: Action = Action("parabola-compare");
pub const METHOD: Action = Action("parabola-method");
pub const CLEAR: Action = Action("parabola-clear");
pub const EXPORT: Action = Action("parabola-export");
pub const CHALLENGES: Action = Action("parabola-challenges");

pub const BINDINGS: &[Binding] = {
    use GamepadButton as Button;
    use KeyCode::*;
    &[
        (FIRE, &[Key(Space), Pad(Button::South)]),
        (SLOW, &[Key(KeyZ), Pad(Button::LeftTrigger2)]),
        (FRAMES, &[Key(KeyX), Pad(Button::RightTrigger2)]),
        (FRAME_BACK, &[Key(KeyQ), Key(Comma), Pad(Button::LeftTrigger)]),
        (FRAME_ON, &[Key(KeyE), Key(Period), Pad(Button::RightTrigger)]),
        (ARROWS, &[Key(KeyV), Pad(Button::DPadUp)]),
        (DOTS, &[Key(KeyT), Pad(Button::DPadLeft)]),
        (COMPARE, &[Key(KeyC), Pad(Button::DPadRight)]),
        (METHOD, &[Key(KeyM), Pad(Button::North)]),
        (CLEAR, &[Key(KeyK), Pad(Button::DPadDown)]),
        (EXPORT, &[Key(KeyP), Pad(Button::RightThumb)]),
        (CHALLENGES, &[Key(KeyG), Pad(Button::Select)]),
    ]
};

pub const GUIDE: &[(&[Action], &str)] = &[
    (&[FIRE], "parabola-fire"),
    (&[Action::UP, Action::DOWN], "parabola-control-choose"),
    (&[Action::LEFT, Action::RIGHT], "parabola-control-slide"),
    (&[Action::USE], "parabola-control-type"),
    (&[METHOD], "parabola-control-method"),
    (&[SLOW, FRAMES], "parabola-control-time"),
    (&[FRAME_BACK, FRAME_ON], "parabola-control-frame"),
    (&[ARROWS, DOTS, COMPARE], "parabola-control-aids"),
    (&[CLEAR], "parabola-control-clear"),
    (&[EXPORT], "parabola-control-export"),
    (&[CHALLENGES], "observatory-challenges"),
];

pub const AIDS: [(Action, Aid); 5] =
    [(SLOW, Aid::Slow), (FRAMES, Aid::Frames), (ARROWS, Aid::Arrows), (DOTS, Aid::Dots), (COMPARE, Aid::Methods)];

/// The barrel can be taken hold of within this many pixels of its pivot.
const REACH_PIXELS: f32 = 125.0;

pub fn press(
    mut live: Single<&mut Live<Parabola>>,
    presses: Presses,
    rows: Query<(&MethodRow, &Interaction), Changed<Interaction>>,
    mut commands: Commands,
) {
    let lab = live.state();
    let meanings = [
        (FIRE, Command::Fire),
        (FRAME_BACK, Command::Frame(-1)),
        (FRAME_ON, Command::Frame(1)),
        (METHOD, Command::Method(Method::ALL[(lab.method as usize + 1) % Method::ALL.len()])),
        (CLEAR, Command::Clear),
    ];
    let switches = AIDS.map(|(action, aid)| (action, Command::Show(aid, !lab.shows(aid))));
    let pressed =
        meanings.into_iter().chain(switches).filter(|&(action, _)| presses.just(action)).map(|(_, command)| command);
    let clicked =
        rows.iter().filter(|(_, state)| **state == Interaction::Pressed).map(|(row, _)| Command::Method(row.0));
    pressed.chain(clicked).for_each(|command| live.send(sim::Input::Command(command)));
    if presses.just(EXPORT) {
        commands.queue(export::ask);
    }
    if presses.just(CHALLENGES) {
        commands.queue(menus::choose_from_lab);
    }
}

pub fn aim(
    mut live: Single<&mut Live<Parabola>>,
    mut cannon: Single<&mut Cannon>,
    field: Single<&Field>,
    canvas: Single<&Canvas>,
    cursor: Cursor,
    mouse: Res<ButtonInput<MouseButton>>,
    mut dragging: Local<bool>,
) {
    let lab = live.state();
    let reach = canvas.cursor.map(|cursor| (cursor - field.pivot(lab).xy()) * vec2(1.0, -1.0));
    let near = reach.is_some_and(|reach| reach.length() < REACH_PIXELS && reach.x > -30.0);
    let over = near && lab.is_free(Dial::Angle) && !cursor.is_over_hud();
    *dragging = mouse.pressed(MouseButton::Left) && (*dragging || over && mouse.just_pressed(MouseButton::Left));
    cannon.in_hand = over || *dragging;
    let angle =
        reach.filter(|_| *dragging).map(|reach| Dial::Angle.span().snapped(reach.to_angle().to_degrees().into()));
    if let Some(angle) = angle.filter(|&angle| angle != lab.dials[Dial::Angle]) {
        live.send(sim::Input::Command(Command::Set(Dial::Angle, angle)));
    }
}
