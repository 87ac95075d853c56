//! Lays out the lab's HUD.

use observatory::{
    Parabola,
    parabola::{Aid, Challenge},
};

use super::{controls::*, dials, menus, plots::Plot, readouts};
use crate::{
    observatory::kit::{
        self,
        buttons::{self, InForce, Trigger},
        coach::{Coach, Lesson},
    },
    prelude::*,
};

const BAR: &[(Action, &str, &str)] = &[
    (FIRE, "observatory-cannon", "parabola-fire"),
    (SLOW, "observatory-slower", "parabola-slow"),
    (FRAMES, "observatory-frames", "parabola-frames"),
    (ARROWS, "observatory-arrow", "parabola-arrows"),
    (DOTS, "observatory-dots", "parabola-dots"),
    (COMPARE, "observatory-compare", "parabola-compare"),
    (CLEAR, "observatory-clear", "parabola-clear"),
    (EXPORT, "observatory-export", "parabola-export"),
    (CHALLENGES, "observatory-star", "observatory-challenges"),
];

const LESSONS: &[Lesson] = &[
    (&[Action::LEFT, Action::RIGHT], "parabola-lesson-slide"),
    (&[FIRE], "parabola-lesson-fire"),
    (&[Action::USE], "parabola-lesson-type"),
    (&[METHOD], "parabola-lesson-method"),
    (&[FRAMES], "parabola-lesson-frames"),
];
/// A challenge needs only the first few.
const LESSONS_IN_A_CHALLENGE: usize = 2;

pub fn spawn(challenge: Option<Challenge>, commands: &mut Commands) {
    commands.spawn(kit::layer(AlignItems::Start, JustifyContent::Start)).with_children(|corner| {
        readouts::spawn_ball(corner);
        Coach::spawn(if challenge.is_some() { &LESSONS[..LESSONS_IN_A_CHALLENGE] } else { LESSONS }, corner);
    });
    commands.spawn(kit::layer(AlignItems::End, JustifyContent::Start)).with_children(|corner| {
        corner.spawn(Node { width: px(248), ..ui::column(6.0) }).with_children(|side| {
            dials::spawn(side);
            readouts::spawn_frame_card(side);
        });
    });
    if let Some(challenge) = challenge {
        let goal = ui::text(
            Phrase::new(format!("parabola-goal-{challenge}")),
            ui::Style { size: 14.0, bold: false },
            paint::TEXT,
        );
        let title = ui::text(menus::title(challenge), ui::STRONG, paint::FRIEND);
        let beside = Node { margin: UiRect::right(px(254)), width: px(238), ..ui::column(2.0) };
        commands.spawn((
            kit::layer(AlignItems::End, JustifyContent::Start),
            children![(kit::panel(beside), children![title, goal])],
        ));
    }
    commands.spawn(kit::layer(AlignItems::Center, JustifyContent::End)).with_children(|bottom| {
        bottom.spawn(Node { width: percent(100), column_gap: px(6), ..default() }).with_children(|band| {
            readouts::spawn_table(band);
            band.spawn(Plot::Error.node());
            band.spawn(Plot::Energy.node());
        });
        buttons::bar(BAR, bottom);
    });
}

pub fn show(
    live: Single<&Live<Parabola>>,
    mut buttons: Query<(&Trigger, &mut InForce)>,
    mut coach: Single<&mut Coach>,
) {
    for (Trigger(action), mut in_force) in &mut buttons {
        in_force.set_if_neq(InForce(AIDS.iter().any(|&(switch, aid)| switch == *action && live.state().shows(aid))));
    }
    coach.hushed = !live.is_played() || live.state().shows(Aid::Frames);
}
