//! The clock and the row of buttons.

use observatory::{
    Orrery,
    orrery::{Moment, READABLE_LEAN, Scale, Vantage, View},
};
use stage::ui::Fill;

use super::{card, controls::*, toy};
use crate::{
    observatory::kit::{
        self,
        buttons::{self, InForce, Trigger},
        coach::{Coach, Lesson},
    },
    prelude::*,
};

const BAR: &[(Action, &str, &str)] = &[
    (REVERSE, "observatory-reverse", "orrery-reverse"),
    (SLOWER, "observatory-slower", "orrery-slower"),
    (HOLD, "observatory-pause", "orrery-hold"),
    (FASTER, "observatory-faster", "orrery-faster"),
    (ORBITS, "observatory-orbit", "orrery-orbits"),
    (LABELS, "observatory-label", "orrery-labels"),
    (SCALE, "observatory-ruler", "orrery-true-scale"),
    (TELESCOPE, "observatory-telescope", "orrery-telescope"),
    (TOY, "gear", "orrery-toy"),
    (TOUR, "observatory-star", "orrery-tour"),
];

const LESSONS: &[Lesson] = &[
    (&[Action::LEFT, Action::RIGHT], "orrery-lesson-orbit"),
    (&[INWARD, OUTWARD], "orrery-lesson-follow"),
    (&[SLOWER, FASTER], "orrery-lesson-pace"),
    (&[TELESCOPE], "orrery-lesson-telescope"),
    (&[TOUR], "orrery-lesson-tour"),
];

/// Quicker than this, the time of day would be a blur.
const QUICKEST_WITH_HOURS: i64 = 3600;

#[derive(Component)]
pub enum Readout {
    Date,
    Pace,
    Scale,
}

/// How far through the calendar the date is.
#[derive(Component)]
pub struct Century;

pub fn spawn(commands: &mut Commands) {
    commands.spawn(kit::layer(AlignItems::Start, JustifyContent::Start)).with_children(|corner| {
        corner.spawn((
            kit::panel(Node { width: px(248), ..ui::column(4.0) }),
            children![
                kit::readout(Readout::Date, ui::Style { size: 28.0, bold: true }, paint::TEXT),
                ui::bar(220.0, 4.0, paint::BRASS, Century),
                kit::readout(Readout::Pace, ui::Style { size: 14.0, bold: false }, paint::LABEL),
                (ui::row(6.0), children![buttons::chip(DATE, "orrery-date"), buttons::chip(TODAY, "orrery-today")]),
            ],
        ));
        toy::spawn(corner);
    });
    commands.spawn(kit::layer(AlignItems::End, JustifyContent::Start)).with_children(card::spawn);
    commands.spawn(kit::layer(AlignItems::Center, JustifyContent::Start)).with_children(|top| {
        top.spawn((kit::Solid, kit::readout(Readout::Scale, ui::Style { size: 14.0, bold: false }, paint::LABEL)));
    });
    commands.spawn(kit::layer(AlignItems::Center, JustifyContent::End)).with_children(|bottom| {
        Coach::spawn(LESSONS, bottom);
        buttons::bar(BAR, bottom);
    });
}

fn pace(orrery: &Orrery) -> Phrase {
    let (clock, time) = (orrery.clock, orrery.clock.now.civil());
    let pace = Phrase::new(if clock.paused { "orrery-paused".into() } else { format!("orrery-pace-{}", clock.pace) });
    let message = match clock.rate() {
        rate if rate.abs() <= QUICKEST_WITH_HOURS => "orrery-pace-with-time",
        ..0 => "orrery-pace-reversed",
        _ => "orrery-pace",
    };
    Phrase::new(message).with("pace", pace.words()).with("time", time.strftime("%H:%M:%S"))
}

fn scale(orrery: &Orrery) -> Phrase {
    match orrery.view {
        _ if !orrery.toy.is_real() => "orrery-scale-toy".into(),
        View { from: Vantage::Earth, zoom, scale, .. } => {
            Phrase::new(format!("orrery-field-{scale}")).with("degrees", kit::figure(View::field_degrees(zoom), 1))
        }
        View { scale, .. } => Phrase::new(format!("orrery-scale-{scale}")).with("lean", READABLE_LEAN),
    }
}

pub fn show(
    live: Single<&Live<Orrery>>,
    toy: Single<&toy::ToyPanel>,
    mut readouts: Query<(&Readout, &mut Phrase)>,
    mut century: Single<&mut Fill, With<Century>>,
    mut buttons: Query<(&Trigger, &mut InForce)>,
    mut coach: Single<&mut Coach>,
) {
    let orrery @ &Orrery { clock, view, stop, .. } = live.state();
    for (readout, mut phrase) in &mut readouts {
        phrase.set_if_neq(match readout {
            Readout::Date => Phrase::verbatim(clock.now.civil().date()),
            Readout::Pace => pace(orrery),
            Readout::Scale => scale(orrery),
        });
    }
    century.0 = ((clock.now.day() - Moment::FIRST.day()) / (Moment::LAST.day() - Moment::FIRST.day())) as f32;
    coach.hushed = stop.is_some() || !live.is_played();
    let switches = [
        (REVERSE, clock.reversed),
        (HOLD, clock.paused),
        (ORBITS, view.orbits),
        (LABELS, view.labels),
        (SCALE, view.scale == Scale::True),
        (TELESCOPE, view.from == Vantage::Earth),
        (TOY, toy.open),
        (TOUR, stop.is_some()),
    ];
    for (Trigger(action), mut in_force) in &mut buttons {
        in_force.set_if_neq(InForce(switches.contains(&(*action, true))));
    }
}
