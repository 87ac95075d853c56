//! The result and game-over screens, and paying for a win.

use foundry::{Foundry, Loss, campaign, fixtures::Kind};
use profile::Finish;
use sim::{Outcome, TICKS_PER_SECOND};
use stage::ui::menu::{Item, Line, Menu};

use super::{play, retry_item};
use crate::{place, prelude::*, saves::Saves, screens::title};

/// The moment is left to sink in before a menu covers it.
const WIN_PAUSE_SECONDS: f32 = 1.3;
const LOSS_PAUSE_SECONDS: f32 = 0.7;

#[derive(Component, Default)]
pub struct Ending {
    /// Since the outcome, if there is one.
    seconds: Option<f32>,
    finish: Option<Finish>,
}

pub fn watch(
    live: Single<&Live<Foundry>>,
    mut ending: Single<&mut Ending>,
    menus: Query<&Menu>,
    mut saves: ResMut<Saves>,
    time: Res<Time>,
    mut commands: Commands,
) {
    let (world, name) = (&live.state().world, live.session().setup().blueprint().name.as_deref());
    if world.outcome() == Outcome::Playing || live.session().is_rewinding() || !live.pending().is_empty() {
        if ending.seconds.take().is_some() && menus.iter().any(|menu| !menu.pauses) {
            commands.queue(Menu::close);
        }
        return;
    }
    if let (None, Outcome::Won, Some(name), true) = (ending.seconds, world.outcome(), name, live.is_played()) {
        let found = world.fixtures.iter().filter(|fixture| matches!(&fixture.kind, Kind::Gear(gear) if gear.found));
        ending.finish = Some(saves.progress_mut().finish_level(name, world.ticks, found.map(|fixture| fixture.id)));
    }
    let seconds = ending.seconds.get_or_insert(0.0);
    *seconds += time.delta_secs();
    let pause = if world.loss().is_some() { LOSS_PAUSE_SECONDS } else { WIN_PAUSE_SECONDS };
    if *seconds > pause && menus.is_empty() && live.is_played() {
        let menu = world.loss().map_or_else(|| result(world, name, ending.finish, saves.progress().gears), game_over);
        commands.queue(|world: &mut World| menu.open(world));
    }
}

fn clock(ticks: u32) -> Phrase {
    let tenths = u64::from(ticks) * 10 / TICKS_PER_SECOND;
    Phrase::verbatim(format!("{}:{:02}.{}", tenths / 600, tenths / 10 % 60, tenths % 10))
}

fn result(world: &foundry::World, name: Option<&str>, finish: Option<Finish>, purse: u64) -> Menu {
    info!("showing the result");
    let mut lines = vec![Line::Figure("clock", "result-time".into(), clock(world.ticks))];
    lines.extend(finish.map(|finish| Line::Figure("clock", "result-best".into(), clock(finish.best_ticks))));
    let (found, hidden) = (world.gears().filter(|&found| found).count(), world.gears().count());
    if hidden > 0 {
        lines.push(Line::Figure(
            "gear",
            "result-hidden".into(),
            Phrase::new("out-of").count("some", found).count("all", hidden),
        ));
    }
    lines.extend(finish.map(|finish| {
        Line::Figure(
            "purse",
            "result-purse".into(),
            Phrase::new("result-paid").with("paid", finish.gears_paid).with("purse", purse),
        )
    }));

    let next = campaign::NAMES.iter().skip_while(|&&level| Some(level) != name).nth(1);
    let mut items = Vec::from_iter(next.map(|next| Item::new("result-next", move |world| play(world, next))));
    items.extend([Item::new("menu-title", title::enter), Item::new("result-again", place::restart::<Foundry>)]);
    Menu { heading: Some("result-heading".into()), lines, items, ..default() }
}

fn game_over(loss: Loss) -> Menu {
    let (heading, remark) = match loss {
        Loss::ManDied => ("lost-man-died", "lost-man-died-remark"),
        Loss::HullDestroyed => ("lost-hull", "lost-hull-remark"),
        Loss::ManFell => ("lost-man-fell", "lost-man-fell-remark"),
        Loss::MachineFell => ("lost-machine-fell", "lost-machine-fell-remark"),
    };
    Menu {
        heading: Some(heading.into()),
        lines: vec![Line::Words(remark.into()), Line::Control(&[Action::REWIND], "control-rewind".into())],
        items: vec![
            retry_item(),
            Item::new("pause-restart", place::restart::<Foundry>),
            Item::new("menu-title", title::enter),
        ],
        ..default()
    }
}
