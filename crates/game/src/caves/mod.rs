//! Home and the Caves as seen, heard and controlled.

mod camera;
mod controls;
mod crystals;
mod feedback;
mod helper;
mod hud;
mod keeping;
mod look;
mod menus;
mod portals;
mod robot;
mod scene;
mod scenery;
mod sounds;

use caves::Caves;
use stage::ui::menu::Item;

pub use self::menus::title_items;
use crate::{
    place::{self, Place},
    prelude::*,
    screens::title,
};

/// The scene is blended first and the camera aimed next, so that all else may read both.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
struct Draw;

impl Place for Caves {
    const CONTROLS: &'static [(&'static [Action], &'static str)] = controls::GUIDE;

    fn plugin(app: &mut App) {
        stage::input::bind(app, controls::BINDINGS);
        app.configure_sets(Update, Draw.in_set(Frame::Picture));
        app.add_systems(Update, controls::command.in_set(Frame::Controls));
        app.add_systems(Update, (scene::blend, camera::follow).chain().in_set(Frame::Picture).before(Draw));
        app.add_systems(
            Update,
            (crystals::draw, helper::draw, portals::draw, robot::act, feedback::react).in_set(Draw),
        );
        app.add_systems(Update, (scene::show_movers, menus::beckon).in_set(Frame::Picture).after(Draw));
        app.add_plugins((hud::plugin, keeping::plugin, scenery::plugin));
    }

    fn set_stage(world: &mut World) {
        if keeping::resume(world) {
            world.run_system_cached(build_scene).expect("a run is on stage");
        } else {
            title::enter(world);
        }
    }

    fn pause_items() -> Vec<Item> {
        menus::pause_items()
    }
}

pub fn plugin(app: &mut App) {
    app.add_plugins(place::plugin::<Caves>);
}

fn build_scene(live: Single<&Live<Caves>>, mut props: Props, mut commands: Commands) {
    commands.spawn((OnStage, scene::Scene::of(&live), camera::Dolly::default(), controls::Aim::default()));
    commands.spawn((OnStage, crystals::Shapes::default(), helper::Puppet::default()));
    scene::spawn_movers(&mut props, &mut commands);
    scenery::spawn(&mut props, &mut commands);
    robot::spawn(&mut props, &mut commands);
    hud::spawn(&mut commands);
}
