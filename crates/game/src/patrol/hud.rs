//! The score or the loot, the latest news, the eye with its meter, and the keys.

use patrol::{Event, Game, Patrol, Setup, State, Tuning};
use stage::ui::{Fill, Icon, Style};

use super::{Draw, controls, ending::clock, menu};
use crate::{prelude::*, saves::Saves};

const NEWS_SECONDS: f32 = 2.8;

#[derive(Component)]
enum Figure {
    Score,
    Best,
    Gears,
    Time,
}

/// The panel under the score, with the seconds that it has left.
#[derive(Component)]
struct News(f32);

#[derive(Component)]
enum NewsPart {
    Lead,
    Words,
}

/// The icon, the word and the bar of the meter.
#[derive(Component)]
struct Watchfulness;

#[derive(Component)]
struct Reload;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (read_figures, tell_news, read_meter).in_set(Draw));
}

pub fn spawn(setup: Setup, commands: &mut Commands) {
    let figure = |label: &'static str, figure: Figure, size: f32, paint: Paint| {
        let column = Node { min_width: px(78), justify_content: JustifyContent::SpaceBetween, ..ui::column(0.0) };
        (column, children![ui::label(label), (figure, ui::text(Phrase::default(), Style { size, bold: true }, paint))])
    };
    let (first, second) = match setup.game() {
        Game::Classic => (("patrol-score", Figure::Score), ("patrol-best", Figure::Best)),
        Game::Heist => (("patrol-gears", Figure::Gears), ("patrol-time", Figure::Time)),
    };
    let figures = children![
        figure(first.0, first.1, 38.0, paint::TEXT),
        (Node { width: px(1), ..default() }, BackgroundColor(paint::TEXT.faded(0.06).into())),
        figure(second.0, second.1, 28.0, paint::LABEL),
    ];
    let figures_panel = Node { column_gap: px(18), padding: UiRect::axes(px(18), px(11)), ..default() };
    let news = children![
        (NewsPart::Lead, ui::text(Phrase::default(), ui::STRONG, paint::FRIEND)),
        (NewsPart::Words, ui::text(Phrase::default(), ui::BODY, paint::TEXT)),
    ];
    let news_panel =
        Node { display: Display::None, min_width: px(229), padding: UiRect::axes(px(18), px(8)), ..ui::row(9.0) };
    let left = children![(figures_panel, ui::dark_panel(), figures), (News(0.0), news_panel, ui::dark_panel(), news)];

    let reading =
        children![(Watchfulness, ui::label("patrol-unseen")), ui::bar(122.0, 8.0, paint::LABEL, Watchfulness)];
    let meter = children![(Watchfulness, ui::icon("patrol-eye", 32.0, paint::LABEL)), (ui::column(6.0), reading)];
    let name = children![ui::text(menu::name(setup), Style { size: 14.0, bold: false }, paint::LABEL)];
    let name_panel =
        Node { padding: UiRect::axes(px(14), px(7)), justify_content: JustifyContent::Center, ..default() };
    let right = children![(ui::padded(ui::row(10.0)), ui::dark_panel(), meter), (name_panel, ui::dark_panel(), name)];

    let top = Node { justify_content: JustifyContent::SpaceBetween, align_items: AlignItems::Start, ..default() };
    let left_column = Node { align_items: AlignItems::Start, ..ui::column(6.0) };
    commands.spawn((Hud, ui::layer(top), children![(left_column, left), (ui::column(6.0), right)]));

    let bottom = Node { justify_content: JustifyContent::Center, align_items: AlignItems::End, ..default() };
    let layer = commands.spawn((Hud, ui::layer(bottom))).id();
    commands.spawn((ChildOf(layer), ui::padded(ui::row(22.0)), ui::dark_panel())).with_children(|keys| {
        keys.spawn(ui::hint(controls::MOVE, "patrol-key-move"));
        if setup.game() == Game::Heist {
            keys.spawn(ui::hint(&[controls::SNEAK], "patrol-key-sneak"));
            keys.spawn(ui::hint(&[controls::THROW], "patrol-key-throw")).with_child(ui::bar(
                30.0,
                6.0,
                paint::USABLE,
                Reload,
            ));
        }
        keys.spawn(ui::hint(&[Action::RETRY], "patrol-key-retry"));
        keys.spawn(ui::hint(&[Action::PAUSE], "patrol-key-pause"));
    });
}

fn read_figures(
    live: Single<&Live<Patrol>>,
    saves: Res<Saves>,
    mut figures: Query<(&Figure, &mut Phrase)>,
    mut reloads: Query<&mut Fill, With<Reload>>,
) {
    let patrol = live.state();
    let gears = patrol.yard.layout.gears.len();
    for (figure, mut phrase) in &mut figures {
        phrase.set_if_neq(match figure {
            Figure::Score => Phrase::verbatim(patrol.tally.score),
            Figure::Best => Phrase::verbatim(saves.progress().patrol.best_score.max(patrol.tally.score)),
            Figure::Gears => Phrase::new("out-of").count("some", gears - patrol.gears.len()).count("all", gears),
            Figure::Time => clock(patrol.ticks),
        });
    }
    for mut fill in &mut reloads {
        fill.0 = 1.0 - patrol.player.reload.seconds_left() / Tuning::stock().stealth.reload_seconds;
    }
}

fn news(event: Event) -> Option<(&'static str, &'static str, Paint)> {
    Some(match event {
        Event::Escaped(_) => ("+1", "patrol-news-escaped", paint::FRIEND),
        Event::GaveUp(_) => ("+0", "patrol-news-gave-up", paint::LABEL),
        Event::GearTaken(_) => ("+1", "patrol-news-gear", paint::USABLE),
        Event::GateOpened => ("↑", "patrol-news-gate", paint::FRIEND),
        _ => return None,
    })
}

fn tell_news(
    mut happened: MessageReader<Happened<Patrol>>,
    panel: Single<(&mut News, &mut Node)>,
    mut parts: Query<(&NewsPart, &mut Phrase, &mut TextColor)>,
    time: Res<Time>,
) {
    let (mut panel, mut node) = panel.into_inner();
    panel.0 -= time.delta_secs();
    if let Some((lead, words, paint)) = happened.read().filter_map(|Happened(event)| news(*event)).last() {
        panel.0 = NEWS_SECONDS;
        for (part, mut phrase, mut colour) in &mut parts {
            match part {
                NewsPart::Lead => (*phrase, colour.0) = (Phrase::verbatim(lead), paint.into()),
                NewsPart::Words => *phrase = words.into(),
            }
        }
    }
    ui::show(&mut node, panel.0 > 0.0);
}

/// The meter's word, colour and fill. In a chase the bar is the patience of the keenest guard.
fn watchfulness(patrol: &Patrol) -> (&'static str, Paint, f32) {
    let any = |state| patrol.guards.iter().any(|guard| guard.state() == state);
    let most = |figure: fn(&patrol::Guard) -> f32| patrol.guards.iter().map(figure).fold(0.0, f32::max);
    let suspicion = if patrol.game == Game::Heist { most(|guard| guard.suspicion) } else { 0.0 };
    if any(State::Catch) {
        ("patrol-caught", paint::DANGER, 1.0)
    } else if any(State::Chase) {
        ("patrol-chased", paint::DANGER, most(patrol::Guard::patience_left) / patrol.vigilance().patience_seconds)
    } else if patrol.player.hidden {
        ("patrol-hidden", paint::FRIEND, suspicion)
    } else if any(State::Suspicious) {
        ("patrol-suspicious", paint::SUSPICION, suspicion)
    } else if any(State::Search) {
        ("patrol-searching", paint::SUSPICION, suspicion)
    } else {
        ("patrol-unseen", paint::LABEL, suspicion)
    }
}

fn read_meter(
    live: Single<&Live<Patrol>>,
    word: Single<(&mut Phrase, &mut TextColor), With<Watchfulness>>,
    eye: Single<(&mut Icon, &mut ImageNode), With<Watchfulness>>,
    bar: Single<(&mut Fill, &mut BackgroundColor), With<Watchfulness>>,
) {
    let ((mut phrase, mut ink), (mut icon, image), (mut fill, mut colour)) =
        (word.into_inner(), eye.into_inner(), bar.into_inner());
    let (message, paint, share) = watchfulness(live.state());
    phrase.set_if_neq(message.into());
    ink.set_if_neq(TextColor(paint.into()));
    icon.set_if_neq(Icon(if live.state().player.hidden { "patrol-eye-shut" } else { "patrol-eye" }));
    image.map_unchanged(|image| &mut image.color).set_if_neq(paint.into());
    colour.set_if_neq(BackgroundColor(paint.into()));
    fill.0 = share;
}
