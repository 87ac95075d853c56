//! The River as seen, heard and controlled.

mod acting;
mod boat;
mod cast;
mod controls;
mod costumes;
mod ending;
mod feedback;
mod graph;
mod guidance;
mod hud;
mod keeping;
mod menus;
mod scenery;
mod snapshot;
mod sounds;
mod tally;

use river::River;
use stage::ui::menu::Item;

pub use self::menus::title_items;
use crate::{
    place::{self, Place},
    prelude::*,
};

/// The snapshot is blended and the camera aimed first, so that all else may read both.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
struct Draw;

impl Place for River {
    const CONTROLS: &'static [(&'static [Action], &'static str)] = controls::GUIDE;

    fn plugin(app: &mut App) {
        stage::input::bind(app, controls::BINDINGS);
        app.configure_sets(Update, Draw.in_set(Frame::Picture));
        app.add_systems(Update, controls::command.in_set(Frame::Controls));
        app.add_systems(Update, (snapshot::blend, snapshot::aim).chain().in_set(Frame::Picture).before(Draw));
        app.add_systems(Update, (boat::float, cast::animate, feedback::react).chain().in_set(Draw));
        app.add_systems(Update, (keeping::keep, ending::watch, graph::redraw, tally::count).in_set(Draw));
        app.add_plugins((guidance::plugin, hud::plugin, scenery::plugin));
    }

    fn set_stage(world: &mut World) {
        world.run_system_cached(build_scene).expect("a run is on stage");
        keeping::take_up(world);
    }

    fn pause_items() -> Vec<Item> {
        menus::pages()
    }
}

pub fn plugin(app: &mut App) {
    app.add_plugins(place::plugin::<River>);
}

fn build_scene(live: Single<&Live<River>>, mut props: Props, mut speaker: ResMut<Speaker>, mut commands: Commands) {
    let river = live.state();
    commands.spawn((OnStage, snapshot::Snapshot::of(river), controls::Hand::default(), ending::Ending::default()));
    scenery::spawn(river.layout(), &mut props, &mut commands);
    boat::spawn(river.layout(), &mut props, &mut commands);
    cast::spawn(river.puzzle(), &mut props, &mut commands);
    tally::spawn(river.puzzle(), &mut commands);
    hud::spawn(river, &mut commands);
    graph::spawn(&mut commands);
    guidance::spawn(&mut commands);
    speaker.set_tune(&sounds::BARCAROLLE);
}
