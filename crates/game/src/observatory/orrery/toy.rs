//! The toy setting's panel: one slider to choose a body, and three to meddle with it.

use observatory::{
    Orrery, Span,
    orrery::{Body, Command, Event, Knob},
};

use super::controls::{TOY, TOY_RESET};
use crate::{
    observatory::{
        kit::{
            self,
            buttons::{self, Presses},
            sliders::{self, Bank, Reading, Request, Sliders},
        },
        send,
    },
    prelude::*,
};

const CHOICE: Span = Span::new(1.0, (Body::COUNT - 1) as f64, 1.0);

#[derive(Component)]
pub struct ToyPanel {
    pub open: bool,
    body: Body,
}

fn name(knob: Knob) -> Phrase {
    Phrase::new(format!("orrery-knob-{knob}"))
}

pub fn spawn(parent: &mut ChildSpawnerCommands) {
    parent.spawn((ToyPanel { open: false, body: Body::Earth }, kit::panel(ui::column(8.0)))).with_children(|panel| {
        panel.spawn(ui::label("orrery-toy-heading"));
        Bank::spawn(["orrery-toy-body".into()].into_iter().chain(Knob::ALL.map(name)), panel);
        panel.spawn(buttons::chip(TOY_RESET, "orrery-toy-reset"));
    });
}

pub fn operate(
    mut live: Single<&mut Live<Orrery>>,
    mut panel: Single<&mut ToyPanel>,
    mut sliders: Sliders,
    presses: Presses,
    mut commands: Commands,
) {
    panel.open ^= presses.just(TOY);
    let body = panel.body;
    match panel.open.then(|| sliders.request(&presses)).flatten() {
        Some(Request::Set(0, choice)) => panel.body = Body::ALL[choice as usize],
        Some(Request::Set(index, value)) => {
            live.send(sim::Input::Command(Command::Toy(body, Knob::ALL[index - 1], value)))
        }
        Some(Request::Type(index @ 1..)) => {
            let knob = Knob::ALL[index - 1];
            let accept = move |world: &mut World, value| {
                let allowed =
                    knob.span().contains(value).then(|| send::<Orrery>(world, Command::Toy(body, knob, value)));
                allowed.ok_or_else(|| sliders::out_of_range(knob.span()))
            };
            let value = live.state().toy.knob(body, knob);
            commands.queue(move |world: &mut World| sliders::ask_number(world, name(knob), value, accept));
        }
        _ => {}
    }
}

pub fn show(
    live: Single<&Live<Orrery>>,
    panel: Single<(&mut ToyPanel, &mut Node)>,
    mut bank: Single<&mut Bank>,
    mut happened: MessageReader<Happened<Orrery>>,
) {
    let (mut panel, mut node) = panel.into_inner();
    for Happened(event) in happened.read() {
        match *event {
            Event::Obeyed(Command::Toy(body, ..)) => (panel.open, panel.body) = (true, body),
            Event::Obeyed(Command::Follow(body)) if body != Body::Sun => panel.body = body,
            Event::Obeyed(Command::Tour(true)) => panel.open = false,
            _ => {}
        }
    }
    ui::show(&mut node, panel.open);
    let choice =
        Reading { span: CHOICE, value: panel.body as usize as f64, words: super::name(panel.body), locked: false };
    let reading = |knob: Knob| {
        let value = live.state().toy.knob(panel.body, knob);
        let (unit, places) = if knob == Knob::Plane { ("observatory-degrees", 0) } else { ("observatory-times", 1) };
        Reading { span: knob.span(), value, words: kit::measure(unit, value, places), locked: false }
    };
    bank.readings = [choice].into_iter().chain(Knob::ALL.map(reading)).collect();
}
