//! The panel of sliders: one for each dial, and one that sets gravity by choosing a world.

use observatory::{
    Parabola, Span,
    orrery::Body,
    parabola::{Command, Dial, Refusal},
};

use crate::{
    observatory::{
        kit::{
            self,
            buttons::Presses,
            sliders::{self, Bank, Reading, Request, Sliders},
        },
        orrery, send,
    },
    prelude::*,
};

/// From top to bottom. The one with no dial is the world's.
const SLIDERS: [Option<Dial>; 9] = [
    Some(Dial::Speed),
    Some(Dial::Angle),
    Some(Dial::Height),
    Some(Dial::Gravity),
    None,
    Some(Dial::Mass),
    Some(Dial::Size),
    Some(Dial::Drag),
    Some(Dial::Step),
];

/// In order of gravity.
const WORLDS: [Body; 9] = {
    use Body::*;
    [Moon, Mercury, Mars, Uranus, Venus, Earth, Saturn, Neptune, Jupiter]
};

fn name(dial: Dial) -> Phrase {
    Phrase::new(format!("parabola-dial-{dial}"))
}

pub fn refusal(refusal: Refusal) -> Phrase {
    match refusal {
        Refusal::NeverLands => "parabola-never-lands".into(),
        Refusal::NoStep => "parabola-no-step".into(),
        Refusal::TooManySteps => "parabola-too-many-steps".into(),
        Refusal::OutOfRange { least, most, .. } => sliders::out_of_range(Span::new(least, most, 1.0)),
    }
}

pub fn spawn(parent: &mut ChildSpawnerCommands) {
    parent.spawn(kit::panel(ui::column(0.0))).with_children(|panel| {
        Bank::spawn(SLIDERS.map(|dial| dial.map_or_else(|| "parabola-world".into(), name)), panel);
    });
}

pub fn operate(mut live: Single<&mut Live<Parabola>>, mut sliders: Sliders, presses: Presses, mut commands: Commands) {
    match sliders.request(&presses) {
        Some(Request::Set(index, value)) => {
            let command =
                SLIDERS[index].map_or_else(|| Command::World(WORLDS[value as usize]), |dial| Command::Set(dial, value));
            live.send(sim::Input::Command(command));
        }
        Some(Request::Type(index)) => {
            let dial = SLIDERS[index].unwrap_or(Dial::Gravity);
            let value = live.state().dials[dial];
            let accept = move |world: &mut World, value| {
                dial.check(value).map(|value| send::<Parabola>(world, Command::Set(dial, value))).map_err(refusal)
            };
            commands.queue(move |world: &mut World| sliders::ask_number(world, name(dial), value, accept));
        }
        None => {}
    }
}

fn reading(lab: &Parabola, dial: Dial) -> Reading {
    let (unit, places) = match dial {
        Dial::Speed => ("observatory-speed", 2),
        Dial::Angle => ("observatory-degrees", 1),
        Dial::Height | Dial::Size => ("observatory-metres", 2),
        Dial::Gravity => ("observatory-acceleration", 2),
        Dial::Mass => ("observatory-kilograms", 2),
        Dial::Drag => ("observatory-number", 2),
        Dial::Step => ("observatory-seconds", 3),
    };
    let value = lab.dials[dial];
    Reading { span: dial.span(), value, words: kit::measure(unit, value, places), locked: !lab.is_free(dial) }
}

fn world_reading(lab: &Parabola) -> Reading {
    let gravity = lab.dials[Dial::Gravity];
    let lighter = WORLDS.partition_point(|world| world.facts().gravity < gravity);
    let world = WORLDS.get(lighter).filter(|world| world.facts().gravity == gravity);
    Reading {
        span: Span::new(0.0, (WORLDS.len() - 1) as f64, 1.0),
        value: lighter as f64 - if world.is_some() { 0.0 } else { 0.5 },
        words: world.map_or_else(|| "parabola-no-world".into(), |&world| orrery::name(world)),
        locked: !lab.is_free(Dial::Gravity),
    }
}

pub fn show(live: Single<&Live<Parabola>>, mut bank: Single<&mut Bank>) {
    let lab = live.state();
    bank.readings = SLIDERS.map(|dial| dial.map_or_else(|| world_reading(lab), |dial| reading(lab, dial))).into();
}
