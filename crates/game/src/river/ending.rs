//! The win and loss screens, and paying for stars.

use profile::Progress;
use river::{Command, Loss, River, ladder};
use sim::{Mode, Outcome};
use stage::ui::menu::{Item, Line, Menu};

use super::{keeping, menus, snapshot::Snapshot};
use crate::{prelude::*, saves::Saves, screens::title};

/// The cheering, or the ducking, is left to play before a menu covers it.
const WIN_PAUSE_SECONDS: f32 = 1.6;
const LOSS_PAUSE_SECONDS: f32 = 2.4;

#[derive(Component, Default)]
pub struct Ending {
    /// The outcome, once it has come, and the gears that it paid.
    settled: Option<(Outcome, u64)>,
}

fn pay(river: &River, progress: &mut Progress) -> u64 {
    let new_stars = progress.river.solve(river.puzzle().to_string(), river.stars(), river.crossings());
    let gears = u64::from(new_stars) * ladder::gears_for_a_star(river.puzzle());
    progress.gears = progress.gears.saturating_add(gears);
    gears
}

pub fn watch(
    live: Single<&Live<River>>,
    scene: Single<(&Snapshot, &mut Ending)>,
    open: Query<&Menu>,
    mut saves: ResMut<Saves>,
    mut commands: Commands,
) {
    let (river, (snapshot, mut ending)) = (live.state(), scene.into_inner());
    if !live.is_played() || !live.pending().is_empty() {
        return;
    }
    let outcome = river.outcome();
    if ending.settled.take_if(|(settled, _)| *settled != outcome).is_some() && open.iter().any(|menu| !menu.pauses) {
        commands.queue(Menu::close);
    }
    if outcome == Outcome::Playing {
        return;
    }
    let settle = || (outcome, if river.stars() > 0 { pay(river, saves.progress_mut()) } else { 0 });
    let (_, paid) = *ending.settled.get_or_insert_with(settle);
    let pause = if river.loss().is_some() { LOSS_PAUSE_SECONDS } else { WIN_PAUSE_SECONDS };
    if snapshot.aftermath > pause && open.is_empty() {
        let menu =
            river.loss().map_or_else(|| result(river, paid, saves.progress().gears), |loss| game_over(river, loss));
        commands.queue(|world: &mut World| menu.open(world));
    }
}

fn commanding(label: &'static str, command: Command) -> Item {
    Item::new(label, move |world| {
        keeping::send(world, command.clone());
        Menu::close(world);
    })
}

fn result(river: &River, paid: u64, purse: u64) -> Menu {
    info!("showing the river's result");
    let score = Phrase::new("river-of-par").with("crossings", river.crossings()).with("par", river.chart().par());
    let mut lines = vec![
        Line::Words(Phrase::new("river-won-remark").count("stars", river.stars().into())),
        Line::Figure("river-go", "river-crossings".into(), score),
        Line::Figure(
            "river-star",
            "river-stars".into(),
            Phrase::new("out-of").with("some", river.stars()).with("all", 3),
        ),
    ];
    if paid > 0 {
        lines.push(Line::Figure(
            "purse",
            "river-purse".into(),
            Phrase::new("river-paid").with("paid", paid).with("purse", purse),
        ));
    }
    let next = ladder::rung(river.puzzle()).and_then(|rung| ladder::RUNGS.get(rung + 1));
    let mut items = Vec::from_iter(next.map(|&next| menus::playing("river-next", next).noting(menus::name(next))));
    items.extend([
        commanding("river-again", Command::Restart),
        Item::new("river-puzzles", menus::puzzles),
        Item::new("menu-title", title::enter),
    ]);
    Menu { heading: Some("river-won".into()), lines, items, ..default() }
}

fn game_over(river: &River, loss: Loss) -> Menu {
    info!("showing the river's loss");
    let (heading, remark) = match loss {
        Loss::OutOfTime => ("river-late", "river-late-remark".into()),
        Loss::Outnumbered(bank) => {
            let party = river.puzzle().on(bank, river.board().position());
            let remark = Phrase::new("river-ducked-remark").count("priests", party.priests.into());
            ("river-ducked", remark.count("devils", party.devils.into()))
        }
    };
    let mut items = Vec::from_iter(river.journal().can_undo().then(|| commanding("river-undo", Command::Undo)));
    if loss == Loss::OutOfTime {
        items.push(Item::new("river-stop-clock", |world| {
            menus::switch_time_limit(world, false);
            Menu::close(world);
        }));
    }
    items.extend([
        commanding("pause-restart", Command::Restart),
        Item::new("river-puzzles", menus::puzzles),
        Item::new("menu-title", title::enter),
    ]);
    Menu { heading: Some(heading.into()), lines: vec![Line::Words(remark)], items, ..default() }
}
