//! The clock, the count of crossings, and the buttons.

use river::{Kind, River};

use super::{
    Draw,
    controls::{self, Hand},
    feedback::HURRY_SECONDS,
    menus,
};
use crate::prelude::*;

pub const PANEL: Paint = Paint::hex(0x12262E).faded(0.97);
const HOVERED: Paint = Paint::hex(0x2A4A56);
const DIM: Paint = Paint::hex(0x4A5A60);
const FIGURE: ui::Style = ui::Style { size: 28.0, bold: true };
const PIPS_WIDTH: f32 = 210.0;
pub const BUTTON_HEIGHT: f32 = 56.0;

/// A button's action, the name of both its icon and its message, and the icon's colour.
type Face = (Action, &'static str, Paint);

const HISTORY: [Face; 3] = [
    (Action::UNDO, "river-undo", paint::TEXT),
    (Action::REDO, "river-redo", paint::TEXT),
    (controls::RESTART, "river-restart", paint::TEXT),
];
const MOVES: [Face; 5] = [
    (controls::PRIEST_ON, "river-priest-on", paint::WHITE),
    (controls::PRIEST_OFF, "river-priest-off", paint::WHITE),
    (controls::GO, "river-go", paint::FRIEND),
    (controls::DEVIL_ON, "river-devil-on", paint::DANGER),
    (controls::DEVIL_OFF, "river-devil-off", paint::DANGER),
];
const HELP: [Face; 4] = [
    (Action::HINT, "river-hint", paint::USABLE),
    (controls::GRAPH, "river-graph", paint::TEXT),
    (controls::SOLVE, "river-solve", paint::TEXT),
    (controls::RULES, "river-rules", paint::TEXT),
];

#[derive(Component)]
enum Reading {
    Clock,
    Crossings,
}

/// Lit once this many crossings are made.
#[derive(Component)]
struct Pip(u32);

/// Lit while this many stars can still be won.
#[derive(Component)]
struct Star(u8);

/// A part of a button, with its colour when idle, when it cannot be used, and when it is in force.
#[derive(Component)]
struct Lit(Action, [Paint; 3]);

#[derive(Component, Default)]
struct Hovered(bool);

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (read_figures, light_score, light_buttons).in_set(Draw));
}

pub fn spawn(river: &River, commands: &mut Commands) {
    let spread = |align_items| Node { justify_content: JustifyContent::SpaceBetween, align_items, ..ui::row(6.0) };
    let group = || (Node { align_items: AlignItems::Start, ..ui::row(5.0) }, Pickable::IGNORE);
    let panel = || (Node { padding: UiRect::axes(px(18), px(11)), ..ui::column(2.0) }, ui::panel(PANEL));
    let par = river.chart().par();

    commands.spawn((Hud, ui::layer(spread(AlignItems::Start)))).with_children(|top| {
        top.spawn(group()).with_children(|left| {
            let clock = children![
                ui::icon("clock", 22.0, paint::TEXT),
                (Reading::Clock, ui::text(Phrase::default(), FIGURE, paint::TEXT))
            ];
            left.spawn((
                panel(),
                children![ui::label("river-time-left"), (Node { min_width: px(108), ..ui::row(8.0) }, clock)],
            ));
            spawn_button((controls::MENU, "river-menu", paint::TEXT), left);
        });
        top.spawn(panel()).with_children(|score| {
            score.spawn(spread(AlignItems::Center)).with_children(|heading| {
                heading.spawn(ui::label("river-crossings"));
                let stars = (1..=3).map(|count| (Star(count), ui::icon("river-star", 16.0, paint::USABLE)));
                heading.spawn((ui::row(2.0), Children::spawn(SpawnIter(stars))));
            });
            let count = (Reading::Crossings, ui::text(Phrase::default(), FIGURE, paint::TEXT));
            let target = ui::text(Phrase::new("river-par").with("par", par), ui::LARGE, paint::LABEL);
            score.spawn((spread(AlignItems::Center), children![count, target]));
            let pip = Node { flex_grow: 1.0, height: px(7), border_radius: BorderRadius::all(px(2)), ..default() };
            let pips = (1..=par).map(move |count| (Pip(count), pip.clone(), BackgroundColor(DIM.into())));
            score.spawn((
                Node { width: px(PIPS_WIDTH), ..ui::row(if par > 20 { 1.0 } else { 3.0 }) },
                Children::spawn(SpawnIter(pips)),
            ));
            let name = children![
                ui::text(menus::name(river.puzzle()), ui::SMALL, paint::TEXT),
                ui::text(Phrase::verbatim(river.puzzle()), ui::Style { bold: false, ..ui::SMALL }, paint::LABEL)
            ];
            score.spawn((Node { margin: UiRect::top(px(5)), ..spread(AlignItems::Center) }, name));
        });
    });
    commands.spawn((Hud, ui::layer(spread(AlignItems::End)))).with_children(|bottom| {
        for faces in [&HISTORY[..], &MOVES, &HELP] {
            // The outer groups share what room is left, which keeps the moves in the middle.
            let (mut node, ignored) = group();
            if faces.len() != MOVES.len() {
                (node.flex_grow, node.flex_basis) = (1.0, px(0));
                node.justify_content =
                    if faces.len() == HELP.len() { JustifyContent::End } else { JustifyContent::Start };
            }
            bottom.spawn((node, ignored)).with_children(|row| faces.iter().for_each(|&face| spawn_button(face, row)));
        }
    });
}

fn spawn_button((action, name, colour): Face, row: &mut ChildSpawnerCommands) {
    let node = Node {
        height: px(BUTTON_HEIGHT),
        padding: UiRect::horizontal(px(9)),
        align_items: AlignItems::Center,
        justify_content: JustifyContent::Center,
        ..ui::column(3.0)
    };
    let ink = |idle: Paint| Lit(action, [idle, idle.mixed(PANEL, 0.55), paint::PANEL]);
    let mut button =
        row.spawn((node, ui::panel(PANEL), Lit(action, [PANEL, PANEL, paint::USABLE]), Hovered::default()));
    button.with_children(|button| {
        button.spawn((
            ui::row(5.0),
            Pickable::IGNORE,
            children![(ui::icon(name, 22.0, colour), ink(colour)), ui::keycap(&[action])],
        ));
        button.spawn((ui::text(name, ui::SMALL, paint::TEXT), TextLayout::no_wrap(), ink(paint::TEXT)));
    });
    button.observe(move |press: On<Pointer<Press>>, mut hand: Single<&mut Hand>| {
        hand.clicked.extend((press.button == PointerButton::Primary).then_some(action));
    });
    button.observe(|over: On<Pointer<Over>>, mut commands: Commands| {
        _ = commands.entity(over.entity).try_insert(Hovered(true))
    });
    button.observe(|out: On<Pointer<Out>>, mut commands: Commands| {
        _ = commands.entity(out.entity).try_insert(Hovered(false))
    });
}

fn read_figures(live: Single<&Live<River>>, mut readings: Query<(&Reading, &mut Phrase, &mut TextColor)>) {
    let river = live.state();
    for (reading, mut phrase, mut colour) in &mut readings {
        let (words, urgent) = match (reading, river.seconds_left()) {
            (Reading::Crossings, _) => (Phrase::verbatim(river.crossings()), false),
            (Reading::Clock, None) => ("off".into(), false),
            (Reading::Clock, Some(seconds)) => {
                let whole = (seconds - 1e-3).ceil() as u32;
                (Phrase::verbatim(format!("{}:{:02}", whole / 60, whole % 60)), seconds <= HURRY_SECONDS)
            }
        };
        phrase.set_if_neq(words);
        colour.set_if_neq(TextColor(if urgent { paint::DANGER } else { paint::TEXT }.into()));
    }
}

fn light_score(
    live: Single<&Live<River>>,
    mut pips: Query<(&Pip, &mut BackgroundColor)>,
    mut stars: Query<(&Star, &mut ImageNode)>,
) {
    let river = live.state();
    let (crossings, chart) = (river.crossings(), river.chart());
    for (Pip(count), mut colour) in &mut pips {
        let lit = if crossings > chart.par() { paint::SUSPICION } else { paint::FRIEND };
        colour.set_if_neq(BackgroundColor(if crossings >= *count { lit } else { DIM }.into()));
    }
    let in_reach = if river.board().is_auto_solved() { 0 } else { chart.stars(crossings) };
    for (Star(count), image) in &mut stars {
        image
            .map_unchanged(|image| &mut image.color)
            .set_if_neq(if in_reach >= *count { paint::USABLE } else { DIM }.into());
    }
}

/// An index into a [`Lit`]'s colours.
fn condition(action: Action, river: &River) -> usize {
    let aboard = river.board().aboard();
    let ashore = river.puzzle().on(river.mooring(), river.trail()[river.crossings() as usize]);
    let moored = river.voyage().is_none();
    let may_board = |kind| moored && ashore.of(kind) > aboard.of(kind) && aboard.size() < river.puzzle().seats();
    let (usable, in_force) = match action {
        controls::PRIEST_ON => (may_board(Kind::Priest), false),
        controls::DEVIL_ON => (may_board(Kind::Devil), false),
        controls::PRIEST_OFF => (moored && aboard.priests > 0, false),
        controls::DEVIL_OFF => (moored && aboard.devils > 0, false),
        controls::GO => (aboard.size() > 0, !moored || river.is_waiting_to_go()),
        Action::UNDO => (river.journal().can_undo(), false),
        Action::REDO => (river.journal().can_redo(), false),
        Action::HINT => (true, river.hint().is_some()),
        controls::GRAPH => (true, river.is_graph_shown()),
        controls::SOLVE => (true, river.is_auto_solving()),
        _ => (true, false),
    };
    if in_force { 2 } else { usize::from(!usable) }
}

fn light_buttons(
    live: Single<&Live<River>>,
    mut parts: Query<(&Lit, Option<&Hovered>, Option<&mut ImageNode>, Option<&mut TextColor>)>,
) {
    for (Lit(action, paints), hovered, image, text) in &mut parts {
        let colour = match (condition(*action, live.state()), hovered) {
            (0, Some(Hovered(true))) => HOVERED,
            (condition, _) => paints[condition],
        };
        image.into_iter().for_each(|image| _ = image.map_unchanged(|image| &mut image.color).set_if_neq(colour.into()));
        text.into_iter().for_each(|mut text| _ = text.set_if_neq(TextColor(colour.into())));
    }
}
