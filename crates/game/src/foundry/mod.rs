//! The Foundry as seen, heard and controlled.

mod aiming;
mod camera;
mod controls;
mod ending;
mod feedback;
mod fixtures;
mod hud;
mod lessons;
mod machine;
mod machine_model;
mod man;
mod menus;
mod ordnance;
mod scenery;
mod snapshot;
mod soldiers;
mod sounds;
pub mod vista;

use foundry::{Command, Foundry};
use stage::{
    DevOverlay,
    ui::menu::{Item, Menu},
};

pub use self::menus::title_items;
use self::snapshot::lifted;
use crate::{
    place::{self, Place},
    prelude::*,
};

/// The snapshot is blended first and the camera aimed next, so that all else may read both.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
struct Draw;

impl Place for Foundry {
    const CONTROLS: &'static [(&'static [Action], &'static str)] = controls::GUIDE;

    fn plugin(app: &mut App) {
        stage::input::bind(app, controls::BINDINGS);
        app.configure_sets(Update, Draw.in_set(Frame::Picture));
        app.add_systems(Update, (snapshot::blend, camera::follow).chain().in_set(Frame::Picture).before(Draw));
        app.add_systems(Update, (controls::command, aiming::aim).chain().in_set(Frame::Controls));
        app.add_systems(Update, (ending::watch, show_physics).in_set(Draw));
        app.add_plugins((
            feedback::plugin,
            fixtures::plugin,
            hud::plugin,
            lessons::plugin,
            machine::plugin,
            man::plugin,
            ordnance::plugin,
            scenery::plugin,
            soldiers::plugin,
        ));
    }

    fn set_stage(world: &mut World) {
        world.run_system_cached(build_scene).expect("a run is on stage");
    }

    fn pause_items() -> Vec<Item> {
        vec![retry_item()]
    }
}

pub fn plugin(app: &mut App) {
    app.add_plugins(place::plugin::<Foundry>);
}

fn build_scene(live: Single<&Live<Foundry>>, mut props: Props, mut speaker: ResMut<Speaker>, mut commands: Commands) {
    let level = live.session().setup();
    let snapshot = live.state().pose();
    commands.spawn((
        OnStage,
        camera::Dolly::starting(&snapshot),
        ending::Ending::default(),
        aiming::Aim::default(),
        snapshot,
    ));
    scenery::spawn(level, &mut props, &mut commands);
    fixtures::spawn(level, &mut props, &mut commands);
    machine::spawn(&level.start().tuning().machine.rig, &mut props, &mut commands);
    man::spawn(&mut props, &mut commands);
    hud::spawn(level, &mut commands);
    lessons::spawn(&mut commands);
    speaker.set_tune(&sounds::WORKS_WALTZ);
}

fn retry_item() -> Item {
    Item::new("foundry-retry", |world| {
        place::live::<Foundry>(world).into_iter().for_each(|mut live| live.send(sim::Input::Command(Command::Retry)));
        Menu::close(world);
    })
}

/// Bevy's own gizmo lines crash Mesa's software renderer, so these are sketched.
fn show_physics(live: Single<&Live<Foundry>>, dev: Res<DevOverlay>, lens: Res<Lens>, mut sketch: ResMut<Sketch>) {
    if !dev.shown {
        return;
    }
    for (from, to, [hue, saturation, ..]) in live.state().world.debug_lines() {
        let paint = Paint { rgb: Color::hsl(hue, saturation, 0.65).to_srgba().to_vec3(), ..paint::WHITE.unlit() };
        let line = Model::stroke([from, to].map(|end| lifted(end, 0.0).xy()), 0.04, paint);
        // Halfway to the camera along the line of sight, so that nothing hides it.
        sketch.veil += line.warped(|point| point.midpoint(lens.eye));
    }
}
