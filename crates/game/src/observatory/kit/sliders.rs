//! A bank of sliders for mouse, keys and pad, whose values can also be typed.

use bevy::{ecs::system::SystemParam, ui::RelativeCursorPosition};
use observatory::Span;
use stage::ui::entry;

use super::buttons::Presses;
use crate::prelude::*;

const TRACK_WIDTH: f32 = 176.0;
const KNOB: f32 = 16.0;
const GROOVE: Paint = Paint::hex(0x35384F);
const LOCKED: Paint = Paint::hex(0x777489);
/// A held key waits this long, and then repeats faster and faster.
const REPEAT_AFTER_SECONDS: f32 = 0.35;
const NOTCHES_A_SECOND_SQUARED: f32 = 22.0;

/// What one slider shows.
#[derive(Clone, PartialEq)]
pub struct Reading {
    pub span: Span,
    pub value: f64,
    pub words: Phrase,
    pub locked: bool,
}

/// Its owner keeps `readings` up to date.
#[derive(Component, Default)]
pub struct Bank {
    pub readings: Vec<Reading>,
    focus: usize,
    held_seconds: f32,
}

pub enum Request {
    Set(usize, f64),
    Type(usize),
}

/// A part of the slider with this index.
#[derive(Component, Clone, Copy)]
pub struct Part(usize, Kind);

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Name,
    Value,
    Track,
    Fill,
    Knob,
    Nudge(i8),
}

impl Bank {
    pub fn spawn(names: impl IntoIterator<Item = Phrase>, parent: &mut ChildSpawnerCommands) {
        parent.spawn((Self::default(), ui::column(3.0))).with_children(|bank| {
            names.into_iter().enumerate().for_each(|(index, name)| _ = bank.spawn(slider(index, name)));
        });
    }

    /// The next slider this way that is not locked.
    fn next_free(&self, way: isize) -> usize {
        let count = self.readings.len() as isize;
        let mut round = (1..=count).map(|by| (self.focus as isize + way * by).rem_euclid(count) as usize);
        round.find(|&index| !self.readings[index].locked).unwrap_or(0)
    }
}

fn slider(index: usize, name: Phrase) -> impl Bundle {
    let part = |kind| Part(index, kind);
    let laid = |node| Node { position_type: PositionType::Absolute, left: px(0), ..node };
    let nudge = |way, icon| (part(Kind::Nudge(way)), Button, ui::icon(icon, 18.0, paint::LABEL));
    let track = (
        part(Kind::Track),
        Button,
        RelativeCursorPosition::default(),
        Node { align_items: AlignItems::Center, ..ui::sized(TRACK_WIDTH, 18.0) },
        children![
            (laid(ui::sized(TRACK_WIDTH, 4.0)), BackgroundColor(GROOVE.into())),
            (part(Kind::Fill), laid(ui::sized(TRACK_WIDTH, 4.0)), BackgroundColor(paint::BRASS.into())),
            (part(Kind::Knob), ui::icon("gear", KNOB, paint::BRASS)),
        ],
    );
    let style = ui::Style { size: 14.0, bold: true };
    let value = (super::readout(part(Kind::Value), style, paint::TEXT), Button, TextLayout::no_wrap());
    let name = (part(Kind::Name), ui::text(name, ui::Style { bold: false, ..style }, paint::LABEL));
    let heading = (Node { padding: UiRect::horizontal(px(4)), ..super::spread() }, children![name, value]);
    (ui::column(0.0), children![heading, (ui::row(4.0), children![nudge(-1, "less"), track, nudge(1, "more")])])
}

#[derive(SystemParam)]
pub struct Sliders<'w, 's> {
    bank: Single<'w, 's, &'static mut Bank>,
    parts: Query<'w, 's, (&'static Part, Ref<'static, Interaction>, Option<&'static RelativeCursorPosition>)>,
    time: Res<'w, Time<Real>>,
}

impl Sliders<'_, '_> {
    /// What the player asks of the bank in this frame. Call it once a frame.
    pub fn request(&mut self, presses: &Presses) -> Option<Request> {
        let bank = &mut **self.bank;
        let climb = presses.step(Action::UP, Action::DOWN);
        if climb != 0 || bank.readings.get(bank.focus)?.locked {
            bank.focus = bank.next_free(if climb < 0 { -1 } else { 1 });
        }
        let (mut way, mut fresh) =
            (presses.axis(Action::LEFT, Action::RIGHT), presses.step(Action::LEFT, Action::RIGHT) != 0);
        let (mut share, mut typing) = (None, presses.just(Action::USE));
        let pressed = self.parts.iter().find(|(_, state, _)| **state == Interaction::Pressed);
        if let Some((&Part(index, kind), state, cursor)) = pressed.filter(|(part, ..)| !bank.readings[part.0].locked) {
            bank.focus = index;
            match kind {
                Kind::Nudge(nudge) => (way, fresh) = (nudge.into(), state.is_changed()),
                Kind::Value => typing = state.is_changed(),
                _ => {
                    share = cursor
                        .and_then(|cursor| cursor.normalized)
                        .map(|at| at.x * TRACK_WIDTH / (TRACK_WIDTH - KNOB) + 0.5)
                }
            }
        }

        let repeats = |held: f32| ((held - REPEAT_AFTER_SECONDS).max(0.0).powi(2) * NOTCHES_A_SECOND_SQUARED).floor();
        let before = if fresh || way == 0.0 { 0.0 } else { bank.held_seconds };
        bank.held_seconds = if fresh { 0.0 } else { before + self.time.delta_secs() };
        let notches = f64::from(way * (f32::from(fresh) + repeats(bank.held_seconds) - repeats(before)));
        let Reading { span, value, .. } = *bank.readings.get(bank.focus)?;
        let wanted = match share {
            _ if typing => return Some(Request::Type(bank.focus)),
            Some(share) => span.at(share.into()),
            None if notches != 0.0 => span.snapped(value + notches * span.notch),
            None => value,
        };
        (wanted != value).then_some(Request::Set(bank.focus, wanted))
    }
}

/// Asks for a number, with a point or a comma, and hands it to `accept`.
pub fn ask_number(
    world: &mut World,
    heading: Phrase,
    value: f64,
    accept: impl Fn(&mut World, f64) -> Result<(), Phrase> + Send + Sync + 'static,
) {
    let read = move |world: &mut World, text: &str| {
        accept(world, text.trim().replace(',', ".").parse().map_err(|_| Phrase::new("observatory-not-a-number"))?)
    };
    entry::ask(world, heading, &((value * 1e3).round() / 1e3).to_string(), read, ui::menu::Menu::close);
}

pub fn out_of_range(span: Span) -> Phrase {
    Phrase::new("observatory-out-of-range").with("least", span.least).with("most", span.most)
}

pub fn show(
    bank: Single<&Bank>,
    mut parts: Query<(
        &Part,
        &mut Node,
        &mut BackgroundColor,
        Option<&mut ImageNode>,
        Option<(&mut Phrase, &mut TextColor)>,
    )>,
) {
    for (&Part(index, kind), node, mut background, image, text) in &mut parts {
        let Some(reading) = bank.readings.get(index) else { continue };
        let along = px((reading.span.share(reading.value).clamp(0.0, 1.0) as f32 * (TRACK_WIDTH - KNOB)).round());
        let paint = match kind {
            Kind::Knob | Kind::Fill | Kind::Nudge(_) if reading.locked => GROOVE.shaded(1.3),
            _ if reading.locked => LOCKED,
            _ if index == bank.focus => paint::USABLE,
            Kind::Knob | Kind::Fill => paint::BRASS,
            Kind::Value => paint::TEXT,
            _ => paint::LABEL,
        };
        if kind == Kind::Fill {
            background.set_if_neq(BackgroundColor(paint.into()));
            node.map_unchanged(|node| &mut node.width).set_if_neq(along);
        } else if kind == Kind::Knob {
            node.map_unchanged(|node| &mut node.left).set_if_neq(along);
        }
        if let Some(image) = image {
            image.map_unchanged(|image| &mut image.color).set_if_neq(paint.into());
        }
        if let Some((mut phrase, mut colour)) = text {
            colour.set_if_neq(TextColor(paint.into()));
            if kind == Kind::Value {
                phrase.set_if_neq(reading.words.clone());
            }
        }
    }
}
