//! Keeping records, paying gears, and the screens that end an attempt.

use patrol::{Command, Event, Game, Patrol, Setup};
use sim::{Input, Mode, Outcome, TICKS_PER_SECOND};
use stage::ui::menu::{Item, Line, Menu};

use super::{Draw, menu};
use crate::{place, prelude::*, saves::Saves, screens::title};

/// The moment is left to sink in before a menu covers it.
const PAUSE_SECONDS: f32 = 0.8;

#[derive(Component, Default)]
pub struct Ending {
    /// Since the outcome.
    seconds: f32,
    /// In this attempt.
    gears_paid: u64,
}

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (keep_records, offer_menu).chain().in_set(Draw));
}

pub fn clock(ticks: u32) -> Phrase {
    let seconds = u64::from(ticks) / TICKS_PER_SECOND;
    Phrase::verbatim(format!("{}:{:02}", seconds / 60, seconds % 60))
}

/// A best score is banked as it rises, so that leaving in mid-run loses nothing.
fn keep_records(
    mut happened: MessageReader<Happened<Patrol>>,
    live: Single<&Live<Patrol>>,
    mut ending: Single<&mut Ending>,
    mut saves: ResMut<Saves>,
) {
    let (patrol, setup) = (live.state(), *live.session().setup());
    for Happened(event) in happened.read().filter(|_| live.is_played()) {
        let paid = match (event, setup) {
            (Event::Escaped(_), Setup::Classic(_)) => saves.progress_mut().score_in_patrol(patrol.tally.score),
            (Event::Won, Setup::Heist(heist)) => {
                saves.progress_mut().finish_heist(&heist.to_string(), patrol.tally.stars(), patrol.ticks)
            }
            (Event::Won, Setup::Endless(seed)) => saves.progress_mut().finish_endless_heist(seed),
            _ => 0,
        };
        ending.gears_paid = if *event == Event::Restarted { 0 } else { ending.gears_paid + paid };
    }
}

fn offer_menu(
    live: Single<&Live<Patrol>>,
    mut ending: Single<&mut Ending>,
    menus: Query<&Menu>,
    saves: Res<Saves>,
    time: Res<Time>,
    mut commands: Commands,
) {
    if live.state().outcome() == Outcome::Playing || live.pending().contains(&Input::Command(Command::Retry)) {
        if std::mem::take(&mut ending.seconds) > 0.0 && menus.iter().any(|menu| !menu.pauses) {
            commands.queue(Menu::close);
        }
        return;
    }
    ending.seconds += time.delta_secs();
    if ending.seconds > PAUSE_SECONDS && menus.is_empty() && live.is_played() {
        let menu = result(live.state(), *live.session().setup(), ending.gears_paid, saves.progress());
        info!("showing the result");
        commands.queue(|world: &mut World| menu.open(world));
    }
}

fn result(patrol: &Patrol, setup: Setup, gears_paid: u64, progress: &profile::Progress) -> Menu {
    let (won, tally) = (patrol.outcome() == Outcome::Won, patrol.tally);
    let figure = |icon, name: &'static str, figure| Line::Figure(icon, name.into(), figure);
    let star = |earned: bool, name| {
        let (icon, word) = if earned { ("patrol-star", "patrol-yes") } else { ("patrol-no-star", "patrol-no") };
        figure(icon, name, word.into())
    };
    let mut lines = vec![Line::Words(menu::name(setup))];
    match patrol.game {
        Game::Classic => lines.extend([
            figure("patrol-eye", "patrol-result-score", Phrase::verbatim(tally.score)),
            figure("patrol-star", "patrol-result-best", Phrase::verbatim(progress.patrol.best_score)),
        ]),
        Game::Heist if won => lines.extend([
            star(true, "patrol-result-stolen"),
            star(tally.alarms == 0, "patrol-result-no-alarm"),
            star(tally.glimpses == 0, "patrol-result-unseen"),
            figure("clock", "result-time", clock(patrol.ticks)),
        ]),
        Game::Heist => lines.push(Line::Words("patrol-result-advice".into())),
    }
    if gears_paid > 0 {
        let purse = Phrase::new("result-paid").with("paid", gears_paid).with("purse", progress.gears);
        lines.push(figure("purse", "result-purse", purse));
    }

    let next = match setup {
        Setup::Heist(heist) => Some(heist.next().map_or(Setup::Endless(1), Setup::Heist)),
        Setup::Endless(seed) => Some(Setup::Endless(seed.wrapping_add(1))),
        Setup::Classic(_) | Setup::Crowd(_) => None,
    };
    let onward = next.filter(|_| won).map(|next| Item::new("patrol-next", move |world| menu::play(world, next)));
    let again = Item::new("patrol-again", |world| {
        place::live::<Patrol>(world).into_iter().for_each(|mut live| live.send(Input::Command(Command::Retry)));
    });
    let leave = [menu::elsewhere(), Item::new("menu-title", title::enter)];
    let items = onward.into_iter().chain([again]).chain(leave).collect();
    Menu { heading: Some(if won { "patrol-won" } else { "patrol-caught" }.into()), lines, items, ..default() }
}
