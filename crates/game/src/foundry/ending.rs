//! The result and game-over screens, and paying for a win.

use foundry::{Foundry, Level, Loss, Medal, campaign, fixtures::Kind};
use profile::Finish;
use sim::{Outcome, TICKS_PER_SECOND};
use stage::ui::menu::{Item, Line, Menu};

use super::{menus, retry_item};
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
    let (world, level) = (&live.state().world, live.session().setup());
    let name = level.blueprint().name.as_deref();
    if world.outcome() == Outcome::Playing || live.session().is_rewinding() || !live.pending().is_empty() {
        if ending.seconds.take().is_some() && menus.iter().any(|menu| !menu.pauses) {
            commands.queue(Menu::close);
        }
        return;
    }
    if let (None, Outcome::Won, Some(name), true) = (ending.seconds, world.outcome(), name, live.is_played()) {
        let found = world.fixtures.iter().filter(|fixture| matches!(&fixture.kind, Kind::Gear(gear) if gear.found));
        let medals = Medal::on_offer(level).filter(|medal| medal.is_earned(level, world)).map(<&str>::from);
        ending.finish =
            Some(saves.progress_mut().finish_level(name, world.ticks, found.map(|fixture| fixture.id), medals));
    }
    let seconds = ending.seconds.get_or_insert(0.0);
    *seconds += time.delta_secs();
    let pause = if world.loss().is_some() { LOSS_PAUSE_SECONDS } else { WIN_PAUSE_SECONDS };
    if *seconds > pause && menus.is_empty() && live.is_played() {
        let menu = world.loss().map_or_else(|| result(world, level, ending.finish, saves.progress().gears), game_over);
        commands.queue(|world: &mut World| menu.open(world));
    }
}

fn clock(ticks: u32) -> Phrase {
    let tenths = u64::from(ticks) * 10 / TICKS_PER_SECOND;
    Phrase::verbatim(format!("{}:{:02}.{}", tenths / 600, tenths / 10 % 60, tenths % 10))
}

fn result(world: &foundry::World, level: &Level, finish: Option<Finish>, purse: u64) -> Menu {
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

    lines.extend(Medal::on_offer(level).map(|medal| {
        let par = level.blueprint().par_seconds.unwrap_or_default().round();
        let (icon, verdict) =
            if medal.is_earned(level, world) { ("medal", "medal-won") } else { ("no-medal", "medal-missed") };
        Line::Figure(icon, Phrase::new(format!("medal-{}", <&str>::from(medal))).with("seconds", par), verdict.into())
    }));

    let name = level.blueprint().name.as_deref();
    let next = campaign::NAMES.iter().skip_while(|&&level| Some(level) != name).nth(1);
    let mut items = Vec::from_iter(next.map(|next| Item::new("result-next", move |world| menus::play(world, next))));
    items.extend(name.map(|_| Item::new("workshop", menus::workshop)));
    items.extend([Item::new("menu-title", title::enter), Item::new("result-again", place::restart::<Foundry>)]);
    Menu {
        heading: Some(if name == campaign::NAMES.last().copied() { "result-the-end" } else { "result-heading" }.into()),
        lines,
        items,
        ..default()
    }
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
