//! The orrery as seen, heard and controlled.

mod bodies;
mod brasswork;
mod card;
mod coasts;
mod controls;
mod dates;
mod eye;
mod flight;
mod globe;
mod heavens;
mod hud;
mod orbits;
mod surfaces;
mod toy;

use observatory::{
    Orrery,
    orrery::{Body, Command, Event, Moment},
};
use stage::ui::menu::{Item, Menu};

use super::{
    kit::{self, Draw, canvas::Canvas, coach::Coach},
    send, sounds,
};
use crate::{
    place::{self, Place},
    prelude::*,
    saves::Saves,
};

impl Staged for Orrery {
    type Pose = Moment;

    fn pose(&self) -> Moment {
        self.clock.now
    }
}

impl Place for Orrery {
    const CONTROLS: &'static [(&'static [Action], &'static str)] = controls::GUIDE;

    fn plugin(app: &mut App) {
        stage::input::bind(app, controls::BINDINGS);
        let controls = (controls::press, controls::steer, toy::operate);
        app.add_systems(Update, controls.run_if(kit::no_menu).in_set(Frame::Controls));
        // The night goes last, so that what is in front of it is not painted twice.
        let picture = (flight::fly, bodies::draw, brasswork::draw, orbits::draw, heavens::draw, card::show).chain();
        app.add_systems(Update, (picture, toy::show, hud::show, respond).in_set(Draw::Paint));
    }

    fn set_stage(world: &mut World) {
        world.run_system_cached(build_scene).expect("a run is on stage");
    }

    fn pause_items() -> Vec<Item> {
        let closing = |label: &'static str, deed: fn(&mut World)| {
            Item::new(label, move |world| {
                Menu::close(world);
                deed(world);
            })
        };
        vec![
            closing("orrery-ask-date", dates::ask),
            closing("orrery-today", dates::go_to_today),
            closing("observatory-tour", |world| send::<Orrery>(world, Command::Tour(true))),
            closing("orrery-toy-reset", |world| send::<Orrery>(world, Command::ToyReset)),
        ]
    }
}

/// Opens on today.
pub fn enter(world: &mut World) {
    place::enter(world, Live::<Orrery>::played(dates::today()));
}

pub fn enter_on_tour(world: &mut World) {
    enter(world);
    send::<Orrery>(world, Command::Tour(true));
}

pub fn name(body: Body) -> Phrase {
    Phrase::new(format!("orrery-{body}"))
}

fn build_scene(
    live: Single<&Live<Orrery>>,
    mut props: Props,
    mut lens: ResMut<Lens>,
    mut speaker: ResMut<Speaker>,
    mut commands: Commands,
) {
    *lens = Lens::default();
    commands.insert_resource(Lighting { toward_key: Vec3::Z, fog_range: [1e3, 2e3], vignette: 0.25, ..default() });
    commands.spawn((OnStage, flight::Scene::new(live.state()), bodies::Bodies::default(), orbits::Track::default()));
    Canvas::spawn(&mut props, &mut commands);
    hud::spawn(&mut commands);
    speaker.set_tune(&sounds::NOCTURNE);
}

fn respond(
    live: Single<&Live<Orrery>>,
    mut coach: Single<&mut Coach>,
    mut happened: MessageReader<Happened<Orrery>>,
    mut speaker: ResMut<Speaker>,
    mut saves: ResMut<Saves>,
) {
    for Happened(event) in happened.read() {
        let (sound, learnt) = match *event {
            Event::Obeyed(Command::Orbit(..)) => (None, Some(Action::LEFT)),
            Event::Obeyed(Command::Zoom(_)) => (None, None),
            Event::Obeyed(Command::Follow(_)) => (Some(&sounds::SWOOP), Some(controls::OUTWARD)),
            Event::Obeyed(Command::From(_)) => (Some(&sounds::SWOOP), Some(controls::TELESCOPE)),
            Event::Obeyed(Command::Tour(_)) => (Some(&sounds::SWOOP), Some(controls::TOUR)),
            Event::Obeyed(Command::Overview | Command::Scale(_) | Command::Date(_)) => (Some(&sounds::SWOOP), None),
            Event::Obeyed(Command::Pace(_)) => (Some(&sounds::NOTCH), Some(controls::FASTER)),
            Event::Obeyed(Command::Toy(..)) => (Some(&sounds::NOTCH), None),
            Event::Obeyed(_) => (Some(&sounds::LATCH), None),
            Event::StopReached => (Some(&sounds::CHIME), None),
            Event::CalendarEnded => {
                coach.announce("orrery-calendar-ended".into());
                (Some(&sounds::KNOCK), None)
            }
            Event::TourFinished => {
                let paid = if live.is_played() { saves.progress_mut().finish_tour() } else { 0 };
                coach.announce(Phrase::new("orrery-tour-finished").count("paid", paid as usize));
                (Some(&sounds::FANFARE), None)
            }
        };
        sound.into_iter().for_each(|sound| speaker.play(sound));
        learnt.into_iter().for_each(|action| coach.learnt(action));
    }
}
