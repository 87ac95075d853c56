//! Input as named actions. Keys are bound by physical position.

use std::hash::Hash;

use bevy::{
    input::{
        InputSystems,
        keyboard::{Key, KeyboardInput},
    },
    platform::collections::HashMap,
    prelude::*,
};
use leafwing_input_manager::{plugin::InputManagerSystem, prelude::*};

/// How far a stick must lean to count as pressed.
const STICK_THRESHOLD: f32 = 0.45;

/// One list for the whole game, so that shared actions have the same key everywhere.
#[derive(Actionlike, Clone, Copy, Debug, PartialEq, Eq, Hash, Reflect)]
pub enum Action {
    Left,
    Right,
    Up,
    Down,
    MenuUp,
    MenuDown,
    MenuLeft,
    MenuRight,
    Confirm,
    Back,
    Pause,

    Jump,
    Use,
    Rewind,
    Retry,

    Stay,
    Follow,
    Walk,
    Leap,
    UpLeft,
    UpRight,

    DevOverlay,
    DevPause,
    DevStep,
}

/// The first key and the first button of each action are the ones that prompts show.
const BINDINGS: &[(Action, &[KeyCode], &[GamepadButton])] = {
    use GamepadButton as Pad;
    use KeyCode::*;
    &[
        (Action::Left, &[KeyA, ArrowLeft], &[]),
        (Action::Right, &[KeyD, ArrowRight], &[]),
        (Action::Up, &[KeyW, ArrowUp], &[]),
        (Action::Down, &[KeyS, ArrowDown], &[]),
        (Action::MenuUp, &[ArrowUp, KeyW], &[Pad::DPadUp]),
        (Action::MenuDown, &[ArrowDown, KeyS], &[Pad::DPadDown]),
        (Action::MenuLeft, &[ArrowLeft, KeyA], &[Pad::DPadLeft]),
        (Action::MenuRight, &[ArrowRight, KeyD], &[Pad::DPadRight]),
        (Action::Confirm, &[Enter, NumpadEnter, Space], &[Pad::South]),
        (Action::Back, &[Escape], &[Pad::East, Pad::Start]),
        (Action::Pause, &[Escape], &[Pad::Start]),
        (Action::Jump, &[Space], &[Pad::South]),
        (Action::Use, &[KeyF], &[Pad::West]),
        (Action::Rewind, &[KeyR], &[Pad::North]),
        (Action::Retry, &[Backspace], &[Pad::Select]),
        (Action::Stay, &[Digit1], &[Pad::DPadDown]),
        (Action::Follow, &[Digit2], &[Pad::DPadLeft]),
        (Action::Walk, &[Digit3], &[Pad::DPadRight]),
        (Action::Leap, &[Digit4], &[Pad::DPadUp]),
        (Action::UpLeft, &[KeyZ], &[Pad::LeftTrigger]),
        (Action::UpRight, &[KeyC], &[Pad::RightTrigger]),
        (Action::DevOverlay, &[F3], &[]),
        (Action::DevPause, &[F4], &[]),
        (Action::DevStep, &[F5], &[]),
    ]
};

const STICK: [(GamepadControlDirection, [Action; 2]); 4] = [
    (GamepadControlDirection::LEFT_LEFT, [Action::Left, Action::MenuLeft]),
    (GamepadControlDirection::LEFT_RIGHT, [Action::Right, Action::MenuRight]),
    (GamepadControlDirection::LEFT_UP, [Action::Up, Action::MenuUp]),
    (GamepadControlDirection::LEFT_DOWN, [Action::Down, Action::MenuDown]),
];

/// The system parameter for reading actions.
pub type Actions<'w, 's> = Single<'w, 's, &'static ActionState<Action>>;

/// What the player's controls are called, on the device last used.
#[derive(Resource, Default)]
pub struct Legends {
    pub on_pad: bool,
    /// What each letter key turned out to type. The layout can only be learnt from presses.
    typed: HashMap<KeyCode, String>,
}

impl Legends {
    pub fn of(&self, action: Action) -> String {
        let (_, keys, buttons) = BINDINGS.iter().find(|(bound, ..)| *bound == action).expect("every action is bound");
        match (self.on_pad, buttons.first()) {
            (true, Some(&button)) => button_legend(button),
            (true, None) if action == Action::Left => "L←".into(),
            (true, None) if action == Action::Right => "L→".into(),
            _ => self.typed.get(&keys[0]).cloned().unwrap_or_else(|| key_legend(keys[0])),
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
        GamepadButton::DPadUp => "↑",
        GamepadButton::DPadDown => "↓",
        GamepadButton::DPadLeft => "←",
        GamepadButton::DPadRight => "→",
        _ => return format!("{button:?}"),
    };
    legend.into()
}

pub fn plugin(app: &mut App) {
    let mut map = InputMap::default();
    for &(action, keys, buttons) in BINDINGS {
        map.insert_one_to_many(action, keys.iter().copied()).insert_one_to_many(action, buttons.iter().copied());
    }
    for (direction, actions) in STICK {
        map.insert_multiple(actions.map(|action| (action, direction.threshold(STICK_THRESHOLD))));
    }
    app.add_plugins(InputManagerPlugin::<Action>::default())
        .insert_resource(ClashStrategy::PressAll)
        .init_resource::<Legends>();
    app.world_mut().spawn(map);
    app.add_systems(
        PreUpdate,
        (stretch_taps::<KeyCode>, stretch_taps::<MouseButton>, learn_legends)
            .after(InputSystems)
            .before(InputManagerSystem::Unify),
    );
}

/// Holds a button that was pressed and let go within one frame until the next, so that slow
/// frames lose no taps.
fn stretch_taps<T: Copy + Eq + Hash + Send + Sync + 'static>(
    mut buttons: ResMut<ButtonInput<T>>,
    mut stretched: Local<Vec<T>>,
) {
    for button in stretched.drain(..) {
        buttons.release(button);
    }
    stretched.extend(buttons.get_just_pressed().filter(|&&button| !buttons.pressed(button)));
    for &button in &stretched {
        buttons.press(button);
        buttons.clear_just_released(button);
    }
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
