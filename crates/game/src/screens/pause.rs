//! The pause menu, and the controls guide behind it.

use bevy::{input::gamepad::GamepadConnectionEvent, window::WindowFocused};
use stage::ui::menu::{Item, Line, Menu, Navigation};

use super::{quit, settings, title};
use crate::{
    place::{self, Place},
    prelude::*,
};

/// While this exists, losing the window's focus or a gamepad pauses the game.
#[derive(Resource)]
pub struct PausesUnattended;

pub fn plugin<M: Place>(app: &mut App) {
    app.add_systems(Update, pause::<M>.in_set(Frame::Menus).before(Navigation));
}

fn pause<M: Place>(
    live: Single<&Live<M>>,
    menus: Query<(), With<Menu>>,
    actions: Actions,
    pauses_unattended: Option<Res<PausesUnattended>>,
    mut focus: MessageReader<WindowFocused>,
    mut pads: MessageReader<GamepadConnectionEvent>,
    mut commands: Commands,
) {
    let unfocused = focus.read().last().is_some_and(|event| !event.focused);
    let unplugged = pads.read().filter(|event| event.disconnected()).count() > 0;
    let unattended = pauses_unattended.is_some() && (unfocused || unplugged) && live.session().tick() > 0;
    if menus.is_empty() && (unattended || actions.just_pressed(&Action::PAUSE)) {
        commands.queue(open::<M>);
    }
}

fn open<M: Place>(world: &mut World) {
    info!("paused");
    let mut items = vec![Item::new("pause-resume", Menu::close)];
    if place::live::<M>(world).is_some_and(|live| live.is_played()) {
        items.extend(M::pause_items());
        items.push(Item::new("pause-restart", place::restart::<M>));
        items.push(Item::new("pause-controls", controls::<M>));
    }
    items.push(Item::new("menu-settings", |world| settings::open(world, open::<M>)));
    items.push(Item::new("menu-title", title::enter));
    items.push(Item::new("menu-quit", quit));
    Menu { heading: Some("pause-heading".into()), items, back: Some(Menu::close), pauses: true, ..default() }
        .open(world);
}

fn controls<M: Place>(world: &mut World) {
    Menu {
        heading: Some("pause-controls".into()),
        lines: M::CONTROLS.iter().map(|&(actions, message)| Line::Control(actions, message.into())).collect(),
        items: vec![Item::new("menu-back", open::<M>)],
        back: Some(open::<M>),
        pauses: true,
        ..default()
    }
    .open(world);
}
