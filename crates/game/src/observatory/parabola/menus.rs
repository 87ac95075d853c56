//! The list of challenges, and the result of winning one.

use observatory::{Parabola, parabola::Challenge};
use sim::{Mode, Outcome};
use stage::ui::menu::{Item, Line, Menu};

use super::enter;
use crate::{prelude::*, saves::Saves, screens::title};

/// The hit is left to sink in before a menu covers it.
const WIN_PAUSE_SECONDS: f32 = 1.6;

/// Once a challenge is won: the gears that it paid, and the seconds since.
#[derive(Component, Default)]
pub struct Ending(Option<(u64, f32)>);

pub fn title(challenge: Challenge) -> Phrase {
    Phrase::new(format!("parabola-challenge-{challenge}"))
}

/// It opens on the first challenge that is not yet won.
pub fn choose(world: &mut World, back: fn(&mut World), pauses: bool) {
    let won = &world.resource::<Saves>().progress().observatory.challenges;
    let item = |&challenge: &Challenge| {
        let fewest =
            won.get(&challenge.to_string()).map(|&shots| Phrase::new("parabola-won-in").count("shots", shots as usize));
        Item::new(title(challenge), move |world| enter(world, Some(challenge))).noting(fewest.unwrap_or_default())
    };
    let free = Item::new("observatory-lab", |world| enter(world, None));
    let items = Challenge::ALL.iter().map(item).chain([free]).collect();
    let focus = Challenge::ALL.iter().position(|challenge| !won.contains_key(&challenge.to_string())).unwrap_or(0);
    Menu { heading: Some("observatory-challenges".into()), items, back: Some(back), pauses, focus, ..default() }
        .open(world);
}

pub fn choose_from_lab(world: &mut World) {
    choose(world, Menu::close, true);
}

pub fn watch(
    live: Single<&Live<Parabola>>,
    mut ending: Single<&mut Ending>,
    menus: Query<(), With<Menu>>,
    mut saves: ResMut<Saves>,
    time: Res<Time>,
    mut commands: Commands,
) {
    let lab = live.state();
    let Some(challenge) = lab.challenge.filter(|_| lab.outcome() == Outcome::Won && live.is_played()) else { return };
    let pay = || (saves.progress_mut().win_throwing_challenge(challenge.into(), lab.shots_fired), 0.0);
    let (paid, seconds) = ending.0.get_or_insert_with(pay);
    *seconds += time.delta_secs();
    if *seconds > WIN_PAUSE_SECONDS && menus.is_empty() {
        let purse = Phrase::new("result-paid").with("paid", *paid).with("purse", saves.progress().gears);
        let menu = result(challenge, lab.shots_fired, purse);
        commands.queue(|world: &mut World| menu.open(world));
    }
}

fn result(challenge: Challenge, shots: u32, purse: Phrase) -> Menu {
    info!("showing the result");
    let lines = vec![
        Line::Words(Phrase::new(format!("parabola-moral-{challenge}"))),
        Line::Figure("observatory-cannon", "parabola-shots".into(), Phrase::verbatim(shots)),
        Line::Figure("purse", "result-purse".into(), purse),
    ];
    let next = Challenge::ALL.get(challenge as usize + 1);
    let mut items = Vec::from_iter(next.map(|&next| Item::new("parabola-next", move |world| enter(world, Some(next)))));
    items.extend([
        Item::new("observatory-challenges", choose_from_lab),
        Item::new("observatory-lab", |world| enter(world, None)),
        Item::new("menu-title", title::enter),
    ]);
    Menu { heading: Some("parabola-hit".into()), lines, items, ..default() }
}
