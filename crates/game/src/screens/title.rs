//! The title screen: the main menu, beside the two of them against the sun.

use stage::ui::menu::{Item, Menu};

use super::{quit, settings};
use crate::{caves, foundry, observatory, patrol, prelude::*, river, saves::Saves};

pub fn plugin(app: &mut App) {
    app.add_plugins(foundry::vista::plugin).add_systems(Update, count_gears.in_set(Frame::Picture));
}

#[derive(Component)]
struct Purse;

fn count_gears(mut purse: Single<&mut Phrase, With<Purse>>, saves: Res<Saves>) {
    purse.set_if_neq(Phrase::verbatim(saves.progress().gears));
}

pub fn enter(world: &mut World) {
    stage::clear(world);
    foundry::vista::set_stage(world);
    let gears = world.resource::<Saves>().progress().gears;
    if gears > 0 {
        let purse = children![
            ui::icon("gear", 24.0, paint::BRASS),
            (Purse, ui::text(Phrase::verbatim(gears), ui::MENU, paint::TEXT))
        ];
        let corner = Node { justify_content: JustifyContent::End, align_items: AlignItems::Start, ..default() };
        world.spawn((ui::layer(corner), children![(ui::padded(ui::row(10.0)), ui::dark_panel(), purse)]));
    }
    open_menu(world);
    info!("entered the title");
}

pub fn open_menu(world: &mut World) {
    let places =
        [foundry::title_items, caves::title_items, patrol::title_items, river::title_items, observatory::title_items];
    let mut items: Vec<Item> = places.iter().flat_map(|items| items(world.resource::<Saves>().progress())).collect();
    items.extend([Item::new("menu-settings", |world| settings::open(world, open_menu)), Item::new("menu-quit", quit)]);
    Menu { items, ..default() }.open(world);
}
