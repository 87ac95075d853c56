//! The parabola lab as seen, heard and controlled.

mod astronomer;
mod cannon;
mod controls;
mod course;
mod dials;
mod export;
mod feedback;
mod field;
mod flights;
mod hud;
pub mod menus;
mod plots;
mod readouts;
mod terrace;

use observatory::{Parabola, parabola::Challenge};
use stage::ui::menu::Item;

use super::{
    kit::{self, Draw, canvas::Canvas},
    sounds,
};
use crate::{
    place::{self, Place},
    prelude::*,
};

impl Staged for Parabola {
    /// The shot's clock.
    type Pose = f64;

    fn pose(&self) -> f64 {
        self.shot.as_ref().map_or(0.0, |shot| shot.clock)
    }
}

impl Place for Parabola {
    const CONTROLS: &'static [(&'static [Action], &'static str)] = controls::GUIDE;

    fn plugin(app: &mut App) {
        stage::input::bind(app, controls::BINDINGS);
        let controls = (dials::operate, controls::aim, controls::press).chain();
        app.add_systems(Update, controls.run_if(kit::no_menu).in_set(Frame::Controls));
        app.add_systems(Update, field::frame.in_set(Draw::Aim));
        let painting = (plots::draw, field::rule, course::draw, flights::draw, cannon::pose, feedback::respond).chain();
        let others = (astronomer::act, terrace::stir, dials::show, readouts::show, hud::show, menus::watch);
        app.add_systems(Update, (painting, others).in_set(Draw::Paint));
    }

    fn set_stage(world: &mut World) {
        world.run_system_cached(build_scene).expect("a run is on stage");
    }

    fn pause_items() -> Vec<Item> {
        vec![Item::new("observatory-challenges", menus::choose_from_lab)]
    }
}

pub fn enter(world: &mut World, challenge: Option<Challenge>) {
    place::enter(world, Live::<Parabola>::played(challenge));
}

fn build_scene(live: Single<&Live<Parabola>>, mut props: Props, mut speaker: ResMut<Speaker>, mut commands: Commands) {
    commands.spawn((OnStage, field::Field::default(), menus::Ending::default()));
    Canvas::spawn(&mut props, &mut commands);
    terrace::spawn(&mut props, &mut commands);
    cannon::spawn(&mut props, &mut commands);
    astronomer::spawn(&mut props, &mut commands);
    hud::spawn(live.state().challenge, &mut commands);
    speaker.set_tune(&sounds::NOCTURNE);
}
