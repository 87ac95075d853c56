//! Actions, drags and clicks into commands.

use bevy::input::mouse::{AccumulatedMouseScroll, MouseScrollUnit};
use observatory::{
    Orrery,
    orrery::{Body, Command, Overlay, Scale, Vantage},
};
use stage::input::{
    Binding,
    Control::{Key, Pad},
};

use super::{bodies::Bodies, dates, flight::Scene, toy::ToyPanel};
use crate::{
    observatory::kit::{buttons::Presses, canvas::Canvas},
    prelude::*,
};

pub const HOLD: Action = Action("orrery-hold");
pub const REVERSE: Action = Action("orrery-reverse");
pub const SLOWER: Action = Action("orrery-slower");
pub const FASTER: Action = Action("orrery-faster");
pub const DATE: Action = Action("orrery-date");
pub const TODAY: Action = Action("orrery-today");
pub const INWARD: Action = Action("orrery-inward");
pub const OUTWARD: Action = Action("orrery-outward");
pub const OVERVIEW: Action = Action("orrery-overview");
pub const ZOOM_IN: Action = Action("orrery-zoom-in");
pub const ZOOM_OUT: Action = Action("orrery-zoom-out");
pub const ORBITS: Action = Action("orrery-orbits");
pub const LABELS: Action = Action("orrery-labels");
pub const FACTS: Action = Action("orrery-facts");
pub const SCALE: Action = Action("orrery-scale");
pub const TELESCOPE: Action = Action("orrery-telescope");
pub const TOY: Action = Action("orrery-toy");
pub const TOY_RESET: Action = Action("orrery-toy-reset");
pub const TOUR: Action = Action("orrery-tour");
pub const NEXT: Action = Action("orrery-next");

pub const BINDINGS: &[Binding] = {
    use GamepadButton as Button;
    use KeyCode::*;
    &[
        (HOLD, &[Key(Space), Pad(Button::South)]),
        (REVERSE, &[Key(KeyR), Pad(Button::DPadDown)]),
        (SLOWER, &[Key(KeyZ), Key(Comma), Pad(Button::DPadLeft)]),
        (FASTER, &[Key(KeyX), Key(Period), Pad(Button::DPadRight)]),
        (DATE, &[Key(KeyJ)]),
        (TODAY, &[Key(KeyN)]),
        (INWARD, &[Key(KeyQ), Pad(Button::LeftTrigger)]),
        (OUTWARD, &[Key(KeyE), Key(Tab), Pad(Button::RightTrigger)]),
        (OVERVIEW, &[Key(KeyC), Key(Home), Pad(Button::East)]),
        (ZOOM_IN, &[Key(PageUp), Key(Equal), Key(NumpadAdd), Pad(Button::RightTrigger2)]),
        (ZOOM_OUT, &[Key(PageDown), Key(Minus), Key(NumpadSubtract), Pad(Button::LeftTrigger2)]),
        (ORBITS, &[Key(KeyO), Pad(Button::LeftThumb)]),
        (LABELS, &[Key(KeyL), Pad(Button::RightThumb)]),
        (FACTS, &[Key(KeyI)]),
        (SCALE, &[Key(KeyV), Pad(Button::West)]),
        (TELESCOPE, &[Key(KeyG), Pad(Button::North)]),
        (TOY, &[Key(KeyB), Pad(Button::Select)]),
        (TOY_RESET, &[Key(KeyU)]),
        (TOUR, &[Key(KeyT)]),
        (NEXT, &[Key(Enter), Key(NumpadEnter), Pad(Button::DPadUp)]),
    ]
};

pub const GUIDE: &[(&[Action], &str)] = &[
    (&[Action::UP, Action::LEFT, Action::DOWN, Action::RIGHT], "orrery-control-orbit"),
    (&[ZOOM_IN, ZOOM_OUT], "orrery-control-zoom"),
    (&[INWARD, OUTWARD], "orrery-control-follow"),
    (&[OVERVIEW], "orrery-overview"),
    (&[HOLD, REVERSE], "orrery-control-hold"),
    (&[SLOWER, FASTER], "orrery-control-pace"),
    (&[DATE, TODAY], "orrery-control-date"),
    (&[ORBITS, LABELS, FACTS], "orrery-control-overlays"),
    (&[SCALE], "orrery-control-scale"),
    (&[TELESCOPE], "orrery-control-telescope"),
    (&[TOY], "orrery-control-toy"),
    (&[TOUR, NEXT], "orrery-control-tour"),
];

const DEGREES_A_PIXEL: f32 = 0.25;
const DEGREES_A_SECOND: f32 = 80.0;
/// As logarithms of the change of scale.
const ZOOM_A_NOTCH: f32 = 0.2;
const ZOOM_A_SECOND: f32 = 2.0;
const SCROLL_PIXELS_A_NOTCH: f32 = 50.0;
/// A press that moves further than this is a drag and not a click.
const CLICK_PIXELS: f32 = 5.0;

/// The mouse button is down on the sky.
pub struct Grab {
    last: Vec2,
    travelled: f32,
    /// What it came down on, which may have moved on by the time it lifts.
    body: Option<Body>,
}

pub fn press(mut live: Single<&mut Live<Orrery>>, toy: Single<&ToyPanel>, presses: Presses, mut commands: Commands) {
    // On a pad, the button that types a slider's value is also one of these.
    if toy.open && presses.just(Action::USE) {
        return;
    }
    let Orrery { clock, view, stop, .. } = *live.state();
    let neighbour = |way: isize| {
        let seen = |&body: &Body| view.from == Vantage::Space || body != Body::Earth;
        let from = view.following.map_or(if way > 0 { -1 } else { 0 }, |body| body as isize);
        let mut round = (1..).map(|by| Body::ALL[(from + way * by).rem_euclid(Body::COUNT as isize) as usize]);
        Command::Follow(round.find(seen).unwrap_or(Body::Sun))
    };
    let meanings = [
        (HOLD, Command::Pause(!clock.paused)),
        (REVERSE, Command::Reverse(!clock.reversed)),
        (SLOWER, Command::Pace(clock.pace.shifted(-1))),
        (FASTER, Command::Pace(clock.pace.shifted(1))),
        (REVERSE, Command::Pause(false)),
        (SLOWER, Command::Pause(false)),
        (FASTER, Command::Pause(false)),
        (INWARD, neighbour(-1)),
        (OUTWARD, neighbour(1)),
        (OVERVIEW, Command::Overview),
        (ORBITS, Command::Show(Overlay::Orbits, !view.orbits)),
        (LABELS, Command::Show(Overlay::Labels, !view.labels)),
        (FACTS, Command::Show(Overlay::Facts, !view.facts)),
        (SCALE, Command::Scale(if view.scale == Scale::True { Scale::Readable } else { Scale::True })),
        (TELESCOPE, Command::From(if view.from == Vantage::Earth { Vantage::Space } else { Vantage::Earth })),
        (TOY_RESET, Command::ToyReset),
        (TOUR, Command::Tour(stop.is_none())),
        (NEXT, Command::Next),
    ];
    for (_, command) in meanings.into_iter().filter(|&(action, _)| presses.just(action)) {
        live.send(sim::Input::Command(command));
    }
    if presses.just(TODAY) {
        commands.queue(dates::go_to_today);
    }
    if presses.just(DATE) && live.is_played() {
        commands.queue(dates::ask);
    }
}

pub fn steer(
    mut live: Single<&mut Live<Orrery>>,
    scene: Single<(&Scene, &Bodies)>,
    canvas: Single<&Canvas>,
    toy: Single<&ToyPanel>,
    presses: Presses,
    cursor: Cursor,
    mouse: Res<ButtonInput<MouseButton>>,
    scroll: Res<AccumulatedMouseScroll>,
    time: Res<Time>,
    mut grab: Local<Option<Grab>>,
) {
    let (scene, bodies) = *scene;
    let mut send = |command| live.send(sim::Input::Command(command));
    let keys = vec2(presses.axis(Action::LEFT, Action::RIGHT), presses.axis(Action::DOWN, Action::UP));
    let mut turn = if toy.open { Vec2::ZERO } else { keys * DEGREES_A_SECOND * time.delta_secs() };
    if mouse.just_pressed(MouseButton::Left) && !cursor.is_over_hud() {
        *grab = canvas.cursor.map(|last| Grab { last, travelled: 0.0, body: bodies.pointed_at });
    }
    if let Some((grab, now)) = grab.as_mut().zip(canvas.cursor) {
        let moved = now - std::mem::replace(&mut grab.last, now);
        grab.travelled += moved.length();
        turn += moved * vec2(-1.0, 1.0) * DEGREES_A_PIXEL;
    }
    if let Some(Grab { travelled: ..CLICK_PIXELS, body: Some(body), .. }) =
        grab.take_if(|_| !mouse.pressed(MouseButton::Left))
    {
        send(Command::Follow(body));
    }
    // Rounded, to keep a recording short and legible.
    let tidy = |value: f64, most: f64| (value.clamp(-most, most) * 1e4).round() / 1e4;
    if turn != Vec2::ZERO && !scene.is_telescope() {
        send(Command::Orbit(tidy(turn.x.into(), 180.0), tidy(turn.y.into(), 180.0)));
    }
    let notches = scroll.delta.y / if scroll.unit == MouseScrollUnit::Pixel { SCROLL_PIXELS_A_NOTCH } else { 1.0 };
    let outward = presses.axis(ZOOM_IN, ZOOM_OUT) * ZOOM_A_SECOND * time.delta_secs() - notches * ZOOM_A_NOTCH;
    if outward != 0.0 {
        send(Command::Zoom(tidy(f64::from(outward) / scene.zoom_range(), 1.0)));
    }
}
