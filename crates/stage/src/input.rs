//! Input as named actions. Keys are bound by physical position.

use bevy::{
    ecs::system::SystemParam,
    input::{
        InputSystems,
        keyboard::{Key, KeyboardInput},
    },
    platform::collections::HashMap,
    prelude::*,
};
use leafwing_input_manager::prelude::*;

/// How far a stick must lean to count as pressed.
const STICK_THRESHOLD: f32 = 0.45;

/// Something that a player can press. Those that mean the same everywhere are here; a mode names
/// its own, and gives them controls with [`bind`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Reflect)]
pub struct Action(pub &'static str);

impl Actionlike for Action {
    fn input_control_kind(&self) -> InputControlKind {
        InputControlKind::Button
    }
}

impl Action {
    pub const LEFT: Self = Self("left");
    pub const RIGHT: Self = Self("right");
    pub const UP: Self = Self("up");
    pub const DOWN: Self = Self("down");
    pub const MENU_UP: Self = Self("menu-up");
    pub const MENU_DOWN: Self = Self("menu-down");
    pub const MENU_LEFT: Self = Self("menu-left");
    pub const MENU_RIGHT: Self = Self("menu-right");
    pub const CONFIRM: Self = Self("confirm");
    pub const BACK: Self = Self("back");
    pub const PAUSE: Self = Self("pause");
    pub const JUMP: Self = Self("jump");
    pub const USE: Self = Self("use");
    pub const PRIMARY: Self = Self("primary");
    pub const SECONDARY: Self = Self("secondary");
    pub const REWIND: Self = Self("rewind");
    pub const RETRY: Self = Self("retry");
    pub const UNDO: Self = Self("undo");
    pub const REDO: Self = Self("redo");
    pub const HINT: Self = Self("hint");
    pub const DEV_OVERLAY: Self = Self("dev-overlay");
    pub const DEV_PAUSE: Self = Self("dev-pause");
    pub const DEV_STEP: Self = Self("dev-step");
}

#[derive(Clone, Copy)]
pub enum Control {
    Key(KeyCode),
    Mouse(MouseButton),
    Pad(GamepadButton),
}

/// An action's controls. The first for each device is the one that prompts show.
pub type Binding = (Action, &'static [Control]);

const SHARED: &[Binding] = {
    use Control::{Key, Mouse, Pad};
    use GamepadButton as Button;
    use KeyCode::*;
    &[
        (Action::LEFT, &[Key(KeyA), Key(ArrowLeft)]),
        (Action::RIGHT, &[Key(KeyD), Key(ArrowRight)]),
        (Action::UP, &[Key(KeyW), Key(ArrowUp)]),
        (Action::DOWN, &[Key(KeyS), Key(ArrowDown)]),
        (Action::MENU_UP, &[Key(ArrowUp), Key(KeyW), Pad(Button::DPadUp)]),
        (Action::MENU_DOWN, &[Key(ArrowDown), Key(KeyS), Pad(Button::DPadDown)]),
        (Action::MENU_LEFT, &[Key(ArrowLeft), Key(KeyA), Pad(Button::DPadLeft)]),
        (Action::MENU_RIGHT, &[Key(ArrowRight), Key(KeyD), Pad(Button::DPadRight)]),
        (Action::CONFIRM, &[Key(Enter), Key(NumpadEnter), Key(Space), Pad(Button::South)]),
        (Action::BACK, &[Key(Escape), Pad(Button::East), Pad(Button::Start)]),
        (Action::PAUSE, &[Key(Escape), Pad(Button::Start)]),
        (Action::JUMP, &[Key(Space), Pad(Button::South)]),
        (Action::USE, &[Key(KeyF), Pad(Button::West)]),
        (Action::PRIMARY, &[Mouse(MouseButton::Left), Pad(Button::RightTrigger2)]),
        (Action::SECONDARY, &[Mouse(MouseButton::Right), Pad(Button::LeftTrigger2)]),
        (Action::REWIND, &[Key(KeyR), Pad(Button::North)]),
        (Action::RETRY, &[Key(Backspace), Pad(Button::Select)]),
        (Action::UNDO, &[Key(KeyZ), Pad(Button::LeftTrigger)]),
        (Action::REDO, &[Key(KeyY), Pad(Button::RightTrigger)]),
        (Action::HINT, &[Key(KeyH), Pad(Button::LeftThumb)]),
        (Action::DEV_OVERLAY, &[Key(F3)]),
        (Action::DEV_PAUSE, &[Key(F4)]),
        (Action::DEV_STEP, &[Key(F5)]),
    ]
};

const STICK: [(GamepadControlDirection, [Action; 2]); 4] = [
    (GamepadControlDirection::LEFT_LEFT, [Action::LEFT, Action::MENU_LEFT]),
    (GamepadControlDirection::LEFT_RIGHT, [Action::RIGHT, Action::MENU_RIGHT]),
    (GamepadControlDirection::LEFT_UP, [Action::UP, Action::MENU_UP]),
    (GamepadControlDirection::LEFT_DOWN, [Action::DOWN, Action::MENU_DOWN]),
];

/// Each action's controls, and the entity that listens to the pad for it. There is one entity to an
/// action because a map looks for clashes between every pair of its actions in every frame.
#[derive(Resource, Default)]
struct Listeners(HashMap<Action, (&'static [Control], Entity)>);

/// The system parameter for reading actions. Keys and mouse buttons come straight from Bevy, which
/// unlike the pad's library keeps a tap that is shorter than a frame.
#[derive(SystemParam)]
pub struct Actions<'w, 's> {
    listeners: Res<'w, Listeners>,
    keys: Res<'w, ButtonInput<KeyCode>>,
    mouse: Res<'w, ButtonInput<MouseButton>>,
    pads: Query<'w, 's, &'static ActionState<Action>>,
}

impl Actions<'_, '_> {
    pub fn pressed(&self, action: &Action) -> bool {
        self.is_down(action, true)
    }

    pub fn just_pressed(&self, action: &Action) -> bool {
        self.is_down(action, false)
    }

    fn is_down(&self, action: &Action, or_held: bool) -> bool {
        let Some(&(controls, listener)) = self.listeners.0.get(action) else {
            return false;
        };
        let on_pad =
            self.pads.get(listener).is_ok_and(|pad| pad.just_pressed(action) || (or_held && pad.pressed(action)));
        on_pad
            || controls.iter().any(|control| match *control {
                Control::Key(key) => self.keys.just_pressed(key) || (or_held && self.keys.pressed(key)),
                Control::Mouse(button) => self.mouse.just_pressed(button) || (or_held && self.mouse.pressed(button)),
                Control::Pad(_) => false,
            })
    }
}

/// What the player's controls are called, on the device last used.
#[derive(Resource, Default)]
pub struct Legends {
    pub on_pad: bool,
    controls: HashMap<Action, &'static [Control]>,
    /// What each letter key turned out to type. The layout can only be learnt from presses.
    typed: HashMap<KeyCode, String>,
}

impl Legends {
    pub fn of(&self, action: Action) -> String {
        let controls = self.controls.get(&action).copied().unwrap_or_default();
        let on_device = controls.iter().find(|control| matches!(control, Control::Pad(_)) == self.on_pad);
        let stick = STICK.iter().zip(["L←", "L→", "L↑", "L↓"]).find(|((_, actions), _)| actions.contains(&action));
        match (on_device, stick, on_device.or(controls.first())) {
            (None, Some((_, legend)), _) => legend.into(),
            (.., Some(&Control::Key(key))) => self.typed.get(&key).cloned().unwrap_or_else(|| key_legend(key)),
            (.., Some(Control::Mouse(button))) => format!("{}MB", &format!("{button:?}")[..1]),
            (.., Some(&Control::Pad(button))) => button_legend(button),
            (.., None) => String::new(),
        }
    }
}

fn key_legend(key: KeyCode) -> String {
    match key {
        KeyCode::ArrowUp => "↑".into(),
        KeyCode::ArrowDown => "↓".into(),
        KeyCode::ArrowLeft => "←".into(),
        KeyCode::ArrowRight => "→".into(),
        KeyCode::Escape => "Esc".into(),
        KeyCode::ShiftLeft => "Shift".into(),
        KeyCode::ControlLeft => "Ctrl".into(),
        _ => format!("{key:?}").trim_start_matches("Key").trim_start_matches("Digit").into(),
    }
}

fn button_legend(button: GamepadButton) -> String {
    let legend = match button {
        GamepadButton::South => "A",
        GamepadButton::East => "B",
        GamepadButton::West => "X",
        GamepadButton::North => "Y",
        GamepadButton::LeftTrigger => "LB",
        GamepadButton::RightTrigger => "RB",
        GamepadButton::LeftTrigger2 => "LT",
        GamepadButton::RightTrigger2 => "RT",
        GamepadButton::LeftThumb => "L3",
        GamepadButton::RightThumb => "R3",
        GamepadButton::DPadUp => "↑",
        GamepadButton::DPadDown => "↓",
        GamepadButton::DPadLeft => "←",
        GamepadButton::DPadRight => "→",
        _ => return format!("{button:?}"),
    };
    legend.into()
}

pub fn bind(app: &mut App, bindings: &[Binding]) {
    let world = app.world_mut();
    for &(action, controls) in bindings {
        let mut map = InputMap::default();
        for &control in controls {
            if let Control::Pad(button) = control {
                map.insert(action, button);
            }
        }
        for (direction, _) in STICK.iter().filter(|(_, actions)| actions.contains(&action)) {
            map.insert(action, direction.threshold(STICK_THRESHOLD));
        }
        let listener = world.spawn(map).id();
        let earlier = world.resource_mut::<Listeners>().0.insert(action, (controls, listener));
        assert!(earlier.is_none(), "two places have an action named {}", action.0);
        world.resource_mut::<Legends>().controls.insert(action, controls);
    }
}

pub fn plugin(app: &mut App) {
    app.add_plugins(InputManagerPlugin::<Action>::default()).init_resource::<Listeners>().init_resource::<Legends>();
    bind(app, SHARED);
    app.add_systems(PreUpdate, learn_legends.after(InputSystems));
}

fn learn_legends(mut keys: MessageReader<KeyboardInput>, pads: Query<&Gamepad>, mut legends: ResMut<Legends>) {
    for input in keys.read().filter(|input| input.state.is_pressed() && !input.repeat) {
        legends.on_pad = false;
        if let Key::Character(typed) = &input.logical_key
            && typed.chars().all(|letter| letter.is_ascii_alphabetic())
        {
            legends.typed.insert(input.key_code, typed.to_uppercase());
        }
    }
    let pad_in_use =
        |pad: &Gamepad| pad.get_just_pressed().next().is_some() || pad.left_stick().length() > STICK_THRESHOLD;
    if !legends.on_pad && pads.iter().any(pad_in_use) {
        legends.on_pad = true;
    }
}
