//! Patrol as seen, heard and controlled.

mod camera;
mod chalk;
mod controls;
mod ending;
mod feedback;
mod figures;
mod hud;
mod lessons;
mod loot;
mod marks;
mod menu;
mod scenery;
mod senses;
mod snapshot;
mod sounds;

use patrol::{Game, Patrol};
use stage::ui::menu::Item;

pub use self::menu::title_items;
use crate::{
    place::{self, Place},
    prelude::*,
};

/// The snapshot is blended first and the camera aimed next, so that all else may read both.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
struct Draw;

impl Place for Patrol {
    const CONTROLS: &'static [(&'static [Action], &'static str)] = controls::GUIDE;

    fn plugin(app: &mut App) {
        stage::input::bind(app, controls::BINDINGS);
        app.configure_sets(Update, Draw.in_set(Frame::Picture).run_if(any_with_component::<Live<Patrol>>));
        app.add_systems(Update, (snapshot::blend, camera::follow).chain().in_set(Frame::Picture).before(Draw));
        app.add_systems(Update, controls::command.in_set(Frame::Controls));
        app.add_plugins((
            ending::plugin,
            feedback::plugin,
            figures::plugin,
            hud::plugin,
            lessons::plugin,
            loot::plugin,
            marks::plugin,
            scenery::plugin,
            senses::plugin,
        ));
    }

    fn set_stage(world: &mut World) {
        world.run_system_cached(build_scene).expect("a run is on stage");
    }

    fn pause_items() -> Vec<Item> {
        vec![menu::elsewhere()]
    }
}

pub fn plugin(app: &mut App) {
    app.add_plugins(place::plugin::<Patrol>);
}

fn build_scene(live: Single<&Live<Patrol>>, mut props: Props, mut speaker: ResMut<Speaker>, mut commands: Commands) {
    let patrol = live.state();
    let state = (ending::Ending::default(), controls::Aim::default(), senses::Ripples::default());
    commands.spawn((OnStage, patrol.pose(), camera::Dolly::starting(patrol), state));
    scenery::spawn(patrol, &mut props, &mut commands);
    figures::spawn(patrol, &mut props, &mut commands);
    loot::spawn(patrol, &mut props, &mut commands);
    marks::spawn(patrol, &mut commands);
    hud::spawn(*live.session().setup(), &mut commands);
    lessons::spawn(&mut commands);
    speaker.set_tune(match patrol.game {
        Game::Classic => &sounds::CATCH_ME,
        Game::Heist => &sounds::TIPTOE,
    });
}
