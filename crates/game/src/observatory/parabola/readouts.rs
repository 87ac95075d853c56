//! The figures: the followed ball's, each method's, and the sums of one frame.

use observatory::{
    Parabola,
    parabola::{Aid, Method, Shot, Summary, Verdict},
};

use super::{
    controls::{FRAME_BACK, FRAME_ON},
    flights,
};
use crate::{
    observatory::kit::{self, buttons, measure},
    prelude::*,
};

const FIGURES: ui::Style = ui::Style { size: 14.0, bold: false };
const CHOSEN: Paint = Paint::hex(0x2C3052);
/// A smaller error than this, in metres, is only the computer's rounding.
const ROUNDING: f64 = 1e-9;

#[derive(Component, Clone, Copy)]
pub enum Readout {
    Time,
    Distance,
    Height,
    Speed,
    Name(Method),
    Apex(Method),
    Range(Method),
    Flight(Method),
    Error(Method),
    FrameNumber,
    FrameSums,
}

#[derive(Component)]
pub struct MethodRow(pub Method);

#[derive(Component)]
pub struct FrameCard;

pub fn spawn_ball(parent: &mut ChildSpawnerCommands) {
    use Readout::{Distance, Height, Speed, Time};
    parent.spawn(kit::panel(ui::row(6.0))).with_children(|panel| {
        for (readout, name) in [(Time, "time"), (Distance, "distance"), (Height, "height"), (Speed, "speed")] {
            let figure =
                (kit::readout(readout, ui::Style { bold: true, ..ui::MENU }, paint::TEXT), TextLayout::no_wrap());
            let cell = Node { width: px(108), ..ui::column(0.0) };
            panel.spawn((cell, children![ui::label(Phrase::new(format!("parabola-{name}"))), figure]));
        }
    });
}

pub fn spawn_frame_card(parent: &mut ChildSpawnerCommands) {
    parent.spawn((
        FrameCard,
        kit::panel(ui::column(4.0)),
        children![
            (Readout::FrameNumber, ui::label(Phrase::verbatim(""))),
            (kit::readout(Readout::FrameSums, FIGURES, paint::TEXT), TextLayout::no_wrap()),
            (
                ui::row(6.0),
                children![
                    buttons::chip(FRAME_BACK, "parabola-frame-back"),
                    buttons::chip(FRAME_ON, "parabola-frame-on")
                ]
            ),
        ],
    ));
}

/// It is also the legend of the range and of the plots.
pub fn spawn_table(parent: &mut ChildSpawnerCommands) {
    let row = || Node { height: px(19), padding: UiRect::horizontal(px(6)), ..ui::row(0.0) };
    let first = || Node { width: px(118), ..ui::row(7.0) };
    let cell = || Node { width: px(72), justify_content: JustifyContent::End, ..default() };
    let table = Node { padding: UiRect::all(px(8)), flex_shrink: 0.0, ..ui::column(0.0) };
    parent.spawn((table, ui::dark_panel())).with_children(|table| {
        table.spawn(row()).with_children(|heading| {
            heading.spawn((first(), children![ui::label("parabola-method")]));
            for name in ["parabola-apex", "parabola-time", "parabola-range", "parabola-error"] {
                heading.spawn((cell(), children![ui::label(name)]));
            }
        });
        for method in Method::ALL {
            table.spawn((MethodRow(method), Button, row())).with_children(|row| {
                let paint = flights::colour(method);
                let swatch = (ui::sized(12.0, 4.0), BackgroundColor(paint.into()));
                let name = (
                    kit::readout(Readout::Name(method), ui::Style { bold: true, ..FIGURES }, paint),
                    TextLayout::no_wrap(),
                );
                row.spawn((first(), children![swatch, name]));
                for readout in [Readout::Apex, Readout::Flight, Readout::Range, Readout::Error] {
                    let figure = (kit::readout(readout(method), FIGURES, paint::TEXT), TextLayout::no_wrap());
                    row.spawn((cell(), children![figure]));
                }
            });
        }
    });
}

/// Three figures or so, in whichever unit suits.
fn error(metres: f64) -> Phrase {
    let (unit, value) = match metres {
        ..ROUNDING => return Phrase::verbatim(0),
        ..1e-6 => ("observatory-nanometres", metres * 1e9),
        ..1e-3 => ("observatory-micrometres", metres * 1e6),
        ..0.1 => ("observatory-millimetres", metres * 1e3),
        _ => ("observatory-metres", metres),
    };
    measure(unit, value, (2.0 - value.log10().floor()).clamp(0.0, 2.0) as usize)
}

/// Where the ball was, plus a change, is where it is. That is all that a game's motion is.
fn sums(shot: &Shot, method: Method) -> Phrase {
    let at = |frame: usize| shot.ball(method, frame as f64 * shot.throw.step).at;
    let (from, to) = (at(shot.frame().saturating_sub(1)), at(shot.frame()));
    let sum = |from: f64, to: f64| {
        let [from, to] = [from, to].map(|metres| (metres * 100.0).round() / 100.0);
        let sign = if to < from { '−' } else { '+' };
        format!("{} {sign} {} = {}", kit::figure(from, 2), kit::figure((to - from).abs(), 2), kit::figure(to, 2))
    };
    Phrase::new("parabola-frame-sums").with("x", sum(from.x, to.x)).with("y", sum(from.y, to.y))
}

impl Readout {
    fn of(self, shot: &Shot, lab: &Parabola) -> Option<Phrase> {
        let ball = || shot.ball(lab.method, shot.clock);
        // A challenge's shot keeps its ending to itself until it comes.
        let known = shot.judged.is_none_or(|(verdict, _)| shot.is_over() && verdict != Verdict::Walled);
        let result = |method, figure: fn(Summary) -> Phrase| {
            known.then(|| shot.comparison.flight(method).summary.map_or_else(|| "parabola-blew-up".into(), figure))
        };
        Some(match self {
            Self::Time => measure("observatory-seconds", ball().time, 2),
            Self::Distance => measure("observatory-metres", ball().at.x, 2),
            Self::Height => measure("observatory-metres", ball().at.y, 2),
            Self::Speed => measure("observatory-speed", ball().velocity.length(), 1),
            Self::Apex(method) => result(method, |summary| length(summary.apex))?,
            Self::Range(method) => result(method, |summary| length(summary.range))?,
            Self::Flight(method) => {
                result(method, |summary| measure("observatory-seconds", summary.time, places(summary.time)))?
            }
            Self::Error(method) => result(method, |summary| error(summary.error))?,
            Self::FrameNumber => Phrase::new("parabola-frame").count("number", shot.frame()),
            Self::FrameSums => sums(shot, lab.method),
            Self::Name(Method::Exact) if shot.throw.drag > 0.0 => "parabola-method-fine".into(),
            Self::Name(_) => return None,
        })
    }
}

/// As many as a column has room for.
fn places(value: f64) -> usize {
    if value.abs() < 100.0 { 3 } else { 1 }
}

fn length(metres: f64) -> Phrase {
    measure("observatory-metres", metres, places(metres))
}

pub fn show(
    live: Single<&Live<Parabola>>,
    mut readouts: Query<(&Readout, &mut Phrase)>,
    mut rows: Query<(&MethodRow, &Interaction, &mut BackgroundColor)>,
    mut card: Single<&mut Node, With<FrameCard>>,
) {
    let lab = live.state();
    for (&readout, mut phrase) in &mut readouts {
        phrase.set_if_neq(lab.shot.as_ref().and_then(|shot| readout.of(shot, lab)).unwrap_or_else(|| match readout {
            Readout::Name(method) => Phrase::new(format!("parabola-method-{method}")),
            _ => Phrase::verbatim('–'),
        }));
    }
    for (&MethodRow(method), &interaction, mut background) in &mut rows {
        let lit = method == lab.method || interaction != Interaction::None;
        background.set_if_neq(BackgroundColor(CHOSEN.faded(f32::from(lit)).into()));
    }
    ui::show(&mut card, lab.shows(Aid::Frames));
}
