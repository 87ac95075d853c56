//! A menu page for typing one line.

use std::sync::Arc;

use bevy::{
    input::keyboard::{Key, KeyboardInput},
    prelude::*,
};

use super::menu::{Item, Line, Menu};
use crate::{Frame, text::Phrase};

const MOST_CHARACTERS: usize = 30;

type Accept = Arc<dyn Fn(&mut World, &str) -> Result<(), Phrase> + Send + Sync>;

/// Goes on the menu while it takes typing.
#[derive(Component)]
pub(super) struct Entry {
    text: String,
    /// The first letter typed replaces what it opened with.
    untouched: bool,
}

/// The text that shows what has been typed.
#[derive(Component)]
pub(super) struct Field;

/// Asks for a line. If `accept` refuses it, the reason is shown and the page stays.
pub fn ask(
    world: &mut World,
    heading: Phrase,
    initial: &str,
    accept: impl Fn(&mut World, &str) -> Result<(), Phrase> + Send + Sync + 'static,
    back: fn(&mut World),
) {
    open(world, heading, Entry { text: initial.into(), untouched: true }, None, Arc::new(accept), back);
}

fn open(
    world: &mut World,
    heading: Phrase,
    entry: Entry,
    refusal: Option<Phrase>,
    accept: Accept,
    back: fn(&mut World),
) {
    let again = heading.clone();
    let submit = move |world: &mut World| {
        let Ok(text) = world.query::<&Entry>().single(world).map(|entry| entry.text.clone()) else { return };
        Menu::close(world);
        if let Err(refusal) = accept(world, &text) {
            open(world, again.clone(), Entry { text, untouched: false }, Some(refusal), accept.clone(), back);
        }
    };
    let lines = [Line::Field].into_iter().chain(refusal.map(Line::Words)).collect();
    let items = vec![Item::new("menu-accept", submit), Item::new("menu-back", back)];
    Menu { heading: Some(heading), lines, items, back: Some(back), pauses: true, ..default() }.open(world);
    if let Ok(menu) = world.query_filtered::<Entity, With<Menu>>().single(world) {
        world.entity_mut(menu).insert(entry);
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, take_typing.in_set(Frame::Controls));
}

fn take_typing(
    mut keys: MessageReader<KeyboardInput>,
    page: Option<Single<&mut Entry>>,
    mut fields: Query<&mut Phrase, With<Field>>,
) {
    let Some(mut entry) = page else {
        return keys.clear();
    };
    for input in keys.read().filter(|input| input.state.is_pressed()) {
        let typed = input.text.as_deref().unwrap_or_default().replace(char::is_control, "");
        if !typed.is_empty() && std::mem::take(&mut entry.untouched) {
            entry.text.clear();
        }
        if input.logical_key == Key::Backspace {
            entry.untouched = false;
            entry.text.pop();
        } else if entry.text.chars().count() < MOST_CHARACTERS {
            entry.text += &typed;
        }
    }
    for mut field in &mut fields {
        field.set_if_neq(Phrase::verbatim(format!("{}|", entry.text)));
    }
}
