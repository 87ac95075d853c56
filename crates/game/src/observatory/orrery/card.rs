//! The card in the corner: facts about the followed body, or the story of a stop on the tour.

use observatory::{
    Orrery,
    orrery::{Body, KILOMETRES_PER_AU, STOPS, Sky},
};
use strum::{Display, VariantArray};

use super::{
    controls::{FACTS, NEXT, OVERVIEW},
    flight::Scene,
    name,
};
use crate::{
    observatory::kit::{self, buttons, measure},
    prelude::*,
};

const WIDTH: f32 = 264.0;
const WORDS: ui::Style = ui::Style { size: 14.0, bold: false };

#[derive(Clone, Copy, PartialEq, Display, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Fact {
    Radius,
    Gravity,
    Spin,
    Tilt,
    Orbit,
    FromSun,
    FromEarth,
    Lit,
}

/// A node that is shown only when it has something to say.
#[derive(Component)]
pub enum Section {
    Facts,
    Fact(Fact),
    Buttons,
    Tour,
}

#[derive(Component)]
pub enum Words {
    Name,
    Remark,
    Fact(Fact),
    StopNumber,
    StopTitle,
    Story,
}

pub fn spawn(corner: &mut ChildSpawnerCommands) {
    let card = || kit::panel(Node { width: px(WIDTH), ..ui::column(5.0) });
    let heading = |words| kit::readout(words, ui::Style { size: 24.0, bold: true }, paint::TEXT);
    corner.spawn((Section::Facts, card())).with_children(|card| {
        card.spawn(heading(Words::Name));
        card.spawn(kit::readout(Words::Remark, WORDS, paint::BRASS.shaded(1.1)));
        for &fact in Fact::VARIANTS {
            let name = ui::text(Phrase::new(format!("orrery-fact-{fact}")), WORDS, paint::LABEL);
            let figure = kit::readout(Words::Fact(fact), ui::Style { bold: true, ..WORDS }, paint::TEXT);
            card.spawn((Section::Fact(fact), kit::spread(), children![name, figure]));
        }
    });
    let chips = children![buttons::chip(FACTS, "orrery-facts"), buttons::chip(OVERVIEW, "orrery-overview")];
    corner.spawn((Section::Buttons, kit::Solid, ui::row(6.0), chips));
    corner.spawn((
        Section::Tour,
        card(),
        children![
            (Words::StopNumber, ui::label(Phrase::verbatim(""))),
            heading(Words::StopTitle),
            kit::readout(Words::Story, ui::BODY, paint::TEXT),
            (ui::row(0.0), children![buttons::chip(NEXT, "orrery-next")]),
        ],
    ));
}

fn duration(days: f64) -> Phrase {
    match days {
        ..2.0 => measure("observatory-hours", days * 24.0, 1),
        ..1000.0 => measure("observatory-days", days, 1),
        _ => measure("observatory-years", days / 365.25, 1),
    }
}

fn kilometres(length: f64) -> Phrase {
    let (thousands, rest) = (length.round() as u64 / 1000, length.round() as u64 % 1000);
    Phrase::new("observatory-kilometres").with("n", format!("{thousands} {rest:03}"))
}

impl Fact {
    fn applies_to(self, body: Body) -> bool {
        match self {
            Self::Tilt | Self::Orbit | Self::FromSun => body != Body::Sun,
            Self::FromEarth => body != Body::Earth,
            Self::Lit => !matches!(body, Body::Sun | Body::Earth),
            Self::Radius | Self::Gravity | Self::Spin => true,
        }
    }

    /// `sky` is at true scale.
    fn of(self, body: Body, sky: &Sky) -> Phrase {
        let (facts, from_earth) = (body.facts(), sky.place(body).distance(sky.place(Body::Earth)));
        match self {
            Self::Radius => kilometres(facts.radius_km),
            Self::Gravity => measure("observatory-acceleration", facts.gravity, 1),
            Self::Spin => duration(360.0 / facts.spin_degrees_a_day.abs()),
            Self::Tilt => measure("observatory-degrees", body.tilt_degrees(sky.day), 1),
            Self::Orbit => duration(facts.orbit_days),
            Self::FromSun => measure("observatory-au", sky.place(body).length(), 2),
            Self::FromEarth if body == Body::Moon => kilometres(from_earth * KILOMETRES_PER_AU),
            Self::FromEarth => measure("observatory-au", from_earth, 2),
            Self::Lit => measure("observatory-percent", sky.lit_share(body) * 100.0, 0),
        }
    }
}

pub fn show(
    live: Single<&Live<Orrery>>,
    scene: Single<&Scene>,
    mut sections: Query<(&Section, &mut Node)>,
    mut texts: Query<(&Words, &mut Phrase)>,
) {
    let Orrery { view, stop, .. } = *live.state();
    let followed = view.following.filter(|_| stop.is_none());
    let subject = followed.filter(|_| view.facts);
    for (section, mut node) in &mut sections {
        let shown = match section {
            Section::Facts => subject.is_some(),
            Section::Fact(fact) => subject.is_some_and(|body| fact.applies_to(body)),
            Section::Buttons => followed.is_some(),
            Section::Tour => stop.is_some(),
        };
        ui::show(&mut node, shown);
    }
    let sky = scene.sky.scaled(1.0);
    for (words, mut phrase) in &mut texts {
        phrase.set_if_neq(match (words, subject, stop) {
            (Words::Name, Some(body), _) => name(body),
            (Words::Remark, Some(body), _) => Phrase::new(format!("orrery-remark-{body}")),
            (Words::Fact(fact), Some(body), _) if fact.applies_to(body) => fact.of(body, &sky),
            (Words::StopNumber, _, Some(stop)) => {
                Phrase::new("orrery-stop").count("some", stop + 1).count("all", STOPS.len())
            }
            (Words::StopTitle, _, Some(stop)) => Phrase::new(format!("orrery-stop-{}", STOPS[stop].name)),
            (Words::Story, _, Some(stop)) => Phrase::new(format!("orrery-story-{}", STOPS[stop].name)),
            _ => continue,
        });
    }
}
