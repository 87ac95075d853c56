//! The Observatory as seen, heard and controlled: the orrery, and the parabola lab.

mod kit;
mod orrery;
mod parabola;
mod sounds;

use observatory::{Orrery, Parabola, parabola::Challenge};
use profile::Progress;
use stage::ui::menu::{Item, Menu};

use crate::{
    place::{self, Place},
    prelude::*,
    saves::Saves,
    screens::title,
};

pub fn plugin(app: &mut App) {
    app.add_plugins((kit::plugin, place::plugin::<Orrery>, place::plugin::<Parabola>));
}

pub fn title_items(_progress: &Progress) -> Vec<Item> {
    vec![Item::new("observatory", open_menu)]
}

pub fn open_menu(world: &mut World) {
    let record = &world.resource::<Saves>().progress().observatory;
    let won = Phrase::new("out-of").count("some", record.challenges.len()).count("all", Challenge::ALL.len());
    let toured = if record.toured { "observatory-toured".into() } else { Phrase::default() };
    let items = vec![
        Item::new("observatory-orrery", orrery::enter),
        Item::new("observatory-tour", orrery::enter_on_tour).noting(toured),
        Item::new("observatory-lab", |world| parabola::enter(world, None)),
        Item::new("observatory-challenges", |world| parabola::menus::choose(world, open_menu, false)).noting(won),
        Item::new("menu-back", title::open_menu),
    ];
    Menu { heading: Some("observatory".into()), items, back: Some(title::open_menu), ..default() }.open(world);
}

/// Gives a command from a menu.
fn send<M: Place>(world: &mut World, command: M::Command) {
    if let Some(mut live) = place::live::<M>(world) {
        live.send(sim::Input::Command(command));
    }
}
