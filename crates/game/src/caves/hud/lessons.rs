//! The prompt over the buttons: news, a refusal, or the one thing most worth learning now.

use std::collections::BTreeSet;

use caves::{Caves, Cell, Event, Thing, Tool, tuning::TUNING};

use crate::{
    caves::{Draw, controls, scene::Scene},
    prelude::*,
    saves::Saves,
};

const NEWS_SECONDS: f32 = 4.0;
const REFUSAL_SECONDS: f32 = 1.8;
/// Blinking is taught after the laser, or after this long in a cave.
const BLINK_AFTER_SECONDS: f32 = 20.0;

#[derive(Clone, PartialEq)]
struct Lesson(&'static [Action], Phrase);

#[derive(Component, Default)]
struct Board {
    shown: Option<Lesson>,
    /// With the seconds that it has left.
    news: Option<(Phrase, f32)>,
    /// The frames since a save was asked for, until it is in storage.
    saving: Option<u32>,
    /// What a script has done. What the player has is in the profile.
    learnt: BTreeSet<String>,
}

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (listen, teach).chain().in_set(Draw));
}

pub fn spawn(commands: &mut Commands) {
    let place = Node {
        justify_content: JustifyContent::Center,
        align_items: AlignItems::End,
        padding: UiRect::bottom(px(112)),
        ..default()
    };
    commands.spawn((Hud, Board::default(), ui::layer(place)));
}

fn skill_shown_by(event: &Event) -> Option<&'static str> {
    match event {
        Event::Jumped => Some("jump"),
        Event::Blinked { .. } => Some("blink"),
        Event::Changed { before, .. } if before.thing.is_some_and(Thing::is_crystal) => Some("laser"),
        Event::Changed { before, after, .. } if before.solid && !after.solid => Some("break"),
        Event::Changed { after, .. } if after.thing.is_some() => Some("build"),
        _ => None,
    }
}

fn listen(
    live: Single<&Live<Caves>>,
    mut board: Single<&mut Board>,
    mut happened: MessageReader<Happened<Caves>>,
    mut saves: ResMut<Saves>,
    time: Res<Time>,
) {
    board.news =
        board.news.take().map(|(words, left)| (words, left - time.delta_secs())).filter(|&(_, left)| left > 0.0);
    board.saving = board.saving.map(|frames| frames.saturating_add(1));
    if board.saving > Some(1) && saves.is_saved() {
        (board.saving, board.news) = (None, Some(("caves-saved".into(), REFUSAL_SECONDS)));
    }
    for Happened(event) in happened.read() {
        let news = |message, name, count: u64| Some((Phrase::new(message).count(name, count as usize), NEWS_SECONDS));
        match *event {
            Event::Refused(refusal) => {
                board.news = Some((Phrase::new(format!("caves-refused-{refusal}")), REFUSAL_SECONDS))
            }
            Event::Travelled { haul } if haul > 0 => board.news = news("caves-came-home", "gears", haul),
            Event::Revived { lost } => board.news = news("caves-revived", "gears", lost),
            Event::Unlocked { depth } => board.news = news("caves-unlocked", "depth", depth.into()),
            Event::SaveAsked if live.is_played() => board.saving = Some(0),
            _ => {}
        }
        let Some(skill) = skill_shown_by(event) else { continue };
        board.learnt.insert(skill.into());
        if live.is_played() && !saves.progress().caves.learnt.contains(skill) {
            saves.progress_mut().caves.learnt.insert(skill.into());
        }
    }
}

fn lesson(caves: &Caves, since_arrival: f32, knows: impl Fn(&str) -> bool) -> Option<Lesson> {
    let say = |actions: &'static [Action], message: &'static str| Some(Lesson(actions, message.into()));
    let (play, here) = (&caves.play, Cell::of(caves.play.robot.middle()));
    let tool = |tool: Tool, key: &'static [Action], take_it, use_it| {
        if play.helper.is_out && play.helper.tool == tool { say(&[Action::PRIMARY], use_it) } else { say(key, take_it) }
    };
    let is_near = |reach, wanted: fn(Thing) -> bool| {
        caves.terrain().things_in(here.around(reach)).any(|(_, thing)| wanted(thing))
    };
    let Some(trip) = &play.trip else {
        return match play.trips {
            0 if caves.gears == 0 => say(&[], "caves-teach-start"),
            _ if caves.gears > 0 && !knows("build") => {
                tool(Tool::Build, &[controls::BUILD], "caves-teach-take-build", "caves-teach-build")
            }
            _ => None,
        };
    };
    if !knows("laser") && !play.helper.is_out {
        say(&[controls::HELPER], "caves-teach-helper")
    } else if !knows("laser") && is_near(8, Thing::is_crystal) {
        tool(Tool::Laser, &[controls::LASER], "caves-teach-take-laser", "caves-teach-laser")
    } else if !knows("jump") && caves.portal_in_reach().is_some() {
        say(&[Action::LEFT, Action::RIGHT], "caves-teach-run")
    } else if !knows("jump") {
        say(&[Action::JUMP], "caves-teach-jump")
    } else if !knows("blink") && (knows("laser") || since_arrival > BLINK_AFTER_SECONDS) {
        tool(Tool::Blink, &[controls::BLINK], "caves-teach-take-blink", "caves-teach-blink")
    } else if trip.is_quota_met() && play.deepest == 1 && play.deepest < TUNING.deepest() {
        say(&[], "caves-teach-return")
    } else if !knows("break") && is_near(3, |thing| thing == Thing::Ore) {
        tool(Tool::Break, &[controls::BREAK], "caves-teach-take-break", "caves-teach-break")
    } else {
        None
    }
}

fn teach(
    live: Single<&Live<Caves>>,
    scene: Single<&Scene>,
    board: Single<(Entity, &mut Board)>,
    saves: Res<Saves>,
    mut commands: Commands,
) {
    let (entity, mut board) = board.into_inner();
    let knows = |skill: &str| board.learnt.contains(skill) || saves.progress().caves.learnt.contains(skill);
    let news = board.news.clone().map(|(words, _)| Lesson(&[], words));
    // A script that is shown from part way through has nobody to teach.
    let teaches = live.is_played() || live.state().play.trips == 0;
    let wanted = news.or_else(|| lesson(live.state(), scene.since_arrival, knows).filter(|_| teaches));
    if board.shown == wanted {
        return;
    }
    board.shown.clone_from(&wanted);
    commands.entity(entity).despawn_children();
    if let Some(Lesson(actions, words)) = wanted {
        commands.spawn((ChildOf(entity), ui::padded(ui::row(12.0)), ui::dark_panel(), Pickable::IGNORE)).with_children(
            |panel| {
                if !actions.is_empty() {
                    panel.spawn(ui::keycap(actions));
                }
                panel.spawn(ui::text(words, ui::LARGE, paint::USABLE));
            },
        );
    }
}
