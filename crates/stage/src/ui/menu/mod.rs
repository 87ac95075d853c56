//! Menus for mouse, keys and pad. One is open at a time, and opening another replaces it.

mod view;

use std::sync::Arc;

use bevy::{diagnostic::FrameCount, input::mouse::MouseWheel, prelude::*};

use super::entry::Entry;
use crate::{
    Frame, OnStage,
    input::{Action, Actions},
    sound::{Layer, Sound, Speaker},
    text::Phrase,
};

static TICK: Sound =
    Sound { variation: 0.04, layers: &[Layer::metal(1300.0, 0.05, 0.14), Layer::air(3000.0, 0.02, 0.1)] };
static CLUNK: Sound =
    Sound { variation: 0.02, layers: &[Layer::metal(520.0, 0.14, 0.22), Layer::metal(780.0, 0.25, 0.2).after(0.06)] };

type Deed = Arc<dyn Fn(&mut World, i32) + Send + Sync>;

pub struct Item {
    label: Phrase,
    note: Phrase,
    adjustable: bool,
    deed: Deed,
}

impl Item {
    pub fn new(label: impl Into<Phrase>, deed: impl Fn(&mut World) + Send + Sync + 'static) -> Self {
        Self { label: label.into(), note: default(), adjustable: false, deed: Arc::new(move |world, _| deed(world)) }
    }

    /// An item whose value left and right change; `adjust` is given -1 or 1.
    pub fn setting(
        label: impl Into<Phrase>,
        value: Phrase,
        adjust: impl Fn(&mut World, i32) + Send + Sync + 'static,
    ) -> Self {
        Self { label: label.into(), note: value, adjustable: true, deed: Arc::new(adjust) }
    }

    pub fn noting(self, note: Phrase) -> Self {
        Self { note, ..self }
    }
}

/// A line between the heading and the items.
pub enum Line {
    Words(Phrase),
    /// An icon, what it counts, and the figure.
    Figure(&'static str, Phrase, Phrase),
    Control(&'static [Action], Phrase),
    /// Where an [`entry`](super::entry) page shows what is typed.
    Field,
}

#[derive(Component, Default)]
#[require(OnStage)]
pub struct Menu {
    /// With none, the game's logo stands there.
    pub heading: Option<Phrase>,
    pub lines: Vec<Line>,
    pub items: Vec<Item>,
    /// What the back action does, if anything.
    pub back: Option<fn(&mut World)>,
    /// Whether game time stops while it is open.
    pub pauses: bool,
    pub focus: usize,
}

impl Menu {
    /// The same menu opened again, as after changing a setting, keeps its focus.
    pub fn open(mut self, world: &mut World) {
        let open = world.query::<&Menu>().single(world).ok();
        if let Some(open) = open.filter(|open| open.heading == self.heading) {
            self.focus = open.focus.min(self.items.len().saturating_sub(1));
        }
        Self::close(world);
        view::spawn(self, world);
    }

    pub fn close(world: &mut World) {
        if let Ok(open) = world.query_filtered::<Entity, With<Menu>>().single(world) {
            world.despawn(open);
        }
    }

    fn move_focus(&mut self, to: usize, speaker: &mut Speaker) {
        if std::mem::replace(&mut self.focus, to) != to {
            speaker.play(&TICK);
        }
    }

    fn choose(&self, step: i32, speaker: &mut Speaker, commands: &mut Commands) {
        if let Some(deed) = self.items.get(self.focus).map(|item| item.deed.clone()) {
            speaker.play(&CLUNK);
            commands.queue(move |world: &mut World| deed(world, step));
        }
    }
}

/// The frame in which a menu was opened.
#[derive(Component)]
struct OpenedIn(u32);

/// The menu's own systems, which whatever opens menus by a key should run after.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Navigation;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(view::plugin).add_systems(Update, navigate.in_set(Navigation).in_set(Frame::Menus));
}

fn navigate(
    mut menu: Single<&mut Menu>,
    entry: Query<(), With<Entry>>,
    opened: Option<Single<&OpenedIn>>,
    frame: Res<FrameCount>,
    actions: Actions,
    keys: Res<ButtonInput<KeyCode>>,
    mut wheel: MessageReader<MouseWheel>,
    mut speaker: ResMut<Speaker>,
    mut commands: Commands,
) {
    // The press that opened it is not also its first choice.
    // Nor is a letter that is being typed.
    let typing = !entry.is_empty() && keys.any_just_pressed([KeyCode::KeyW, KeyCode::KeyS, KeyCode::Space]);
    let scrolled: f32 = wheel.read().map(|wheel| wheel.y).sum();
    if opened.is_some_and(|opened| opened.0 == frame.0) || typing {
        return;
    }
    if scrolled != 0.0 {
        let focus =
            menu.focus.saturating_add_signed(-scrolled.signum() as isize).min(menu.items.len().saturating_sub(1));
        menu.move_focus(focus, &mut speaker);
    }
    let axis = |less, more| i32::from(actions.just_pressed(&more)) - i32::from(actions.just_pressed(&less));
    let (down, right) = (axis(Action::MENU_UP, Action::MENU_DOWN), axis(Action::MENU_LEFT, Action::MENU_RIGHT));
    if down != 0 {
        let focus = (menu.focus as i32 + down).rem_euclid(menu.items.len().max(1) as i32);
        menu.move_focus(focus as usize, &mut speaker);
    }
    if actions.just_pressed(&Action::CONFIRM) {
        menu.choose(1, &mut speaker, &mut commands);
    } else if right != 0 && menu.items.get(menu.focus).is_some_and(|item| item.adjustable) {
        menu.choose(right, &mut speaker, &mut commands);
    } else if let Some(back) = menu.back.filter(|_| actions.just_pressed(&Action::BACK)) {
        speaker.play(&TICK);
        commands.queue(back);
    }
}

#[cfg(test)]
mod tests {
    use bevy::input::{
        ButtonState, InputPlugin,
        gamepad::{
            GamepadConnection, GamepadConnectionEvent, RawGamepadAxisChangedEvent, RawGamepadButtonChangedEvent,
            RawGamepadEvent,
        },
        keyboard::{Key, KeyboardInput},
    };

    use super::*;

    #[derive(Resource, Default)]
    struct Chosen(Vec<(usize, i32)>);

    fn menu_of_three() -> App {
        let mut app = App::new();
        app.add_plugins((MinimalPlugins, InputPlugin, crate::input::plugin))
            .init_resource::<Speaker>()
            .init_resource::<Chosen>();
        let item = |index| {
            Item::setting("", default(), move |world, step| world.resource_mut::<Chosen>().0.push((index, step)))
        };
        app.add_systems(Update, navigate).world_mut().spawn(Menu { items: (0..3).map(item).collect(), ..default() });
        app.update();
        app
    }

    #[test]
    fn keys_work_it_even_with_a_whole_tap_in_every_frame() {
        let mut app = menu_of_three();
        for key_code in [KeyCode::ArrowDown, KeyCode::ArrowDown, KeyCode::Enter, KeyCode::KeyS, KeyCode::ArrowLeft] {
            for state in [ButtonState::Pressed, ButtonState::Released] {
                let window = Entity::PLACEHOLDER;
                app.world_mut().write_message(KeyboardInput {
                    key_code,
                    logical_key: Key::Dead(None),
                    state,
                    text: None,
                    repeat: false,
                    window,
                });
            }
            app.update();
        }
        assert_eq!(app.world().resource::<Chosen>().0, [(2, 1), (0, -1)]);
    }

    #[test]
    fn a_pad_works_it_by_buttons_and_stick() {
        let mut app = menu_of_three();
        let pad = app.world_mut().spawn_empty().id();
        let connection = GamepadConnection::Connected { name: "pad".into(), vendor_id: None, product_id: None };
        app.world_mut().write_message(GamepadConnectionEvent::new(pad, connection));
        app.update();
        let button = |button| {
            [1.0, 0.0].map(|value| RawGamepadEvent::from(RawGamepadButtonChangedEvent::new(pad, button, value)))
        };
        let stick_down =
            [-1.0, 0.0].map(|value| RawGamepadAxisChangedEvent::new(pad, GamepadAxis::LeftStickY, value).into());
        for event in
            [stick_down, button(GamepadButton::South), button(GamepadButton::DPadDown), button(GamepadButton::DPadLeft)]
                .concat()
        {
            app.world_mut().write_message(event);
            app.update();
        }
        assert_eq!(app.world().resource::<Chosen>().0, [(1, 1), (2, -1)]);
        assert_eq!(app.world().resource::<crate::input::Legends>().of(Action::CONFIRM), "A");
    }
}
