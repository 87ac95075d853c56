//! The prompt over the row of orders: the one thing most worth knowing now, with its real keys.

use foundry::{
    Foundry,
    machine::{Activity, Duty},
};

use super::{Draw, controls, hud::Hud};
use crate::prelude::*;

/// A machine further than this, in metres, has been left behind.
const LEFT_BEHIND: f32 = 9.0;

#[derive(Clone, PartialEq)]
struct Lesson(&'static [Action], Phrase);

#[derive(Component, Default)]
struct Board(Option<Lesson>);

pub fn plugin(app: &mut App) {
    app.add_systems(Update, teach.in_set(Draw));
}

pub fn spawn(commands: &mut Commands) {
    let place = Node {
        justify_content: JustifyContent::Center,
        align_items: AlignItems::End,
        padding: UiRect::bottom(px(68)),
        ..default()
    };
    commands.spawn((Hud, Board::default(), ui::layer(place)));
}

fn say(actions: &'static [Action], message: &'static str) -> Option<Lesson> {
    Some(Lesson(actions, message.into()))
}

/// How to get aboard, a step at a time.
fn boarding(world: &foundry::World) -> Option<Lesson> {
    match world.machine.duty {
        _ if world.man.is_seated() => None,
        Duty::Stay if world.machine.hull().centre().distance(world.man.feet) > LEFT_BEHIND => {
            say(&[controls::FOLLOW], "teach-call")
        }
        Duty::Stay => say(&[Action::JUMP], "teach-board"),
        _ => say(&[controls::STAY], "teach-kneel"),
    }
}

/// What a level's prompt says. The game's own follow the player's progress; any other is plain text.
fn prompted(text: &str, world: &foundry::World) -> Option<Lesson> {
    let (machine, man) = (&world.machine, &world.man);
    let walking = matches!(machine.duty, Duty::Walk(_));
    let jumping = matches!(machine.activity, Activity::Jumping(_));
    let riding_on = || boarding(world).or_else(|| say(&[controls::WALK], "teach-go").filter(|_| !walking));
    let all_switched = world.fixtures.iter().all(|fixture| fixture.signal() != Some(false));
    match text {
        "teach-walk" => say(&[Action::LEFT, Action::RIGHT], "teach-walk"),
        "teach-follow" => say(&[controls::FOLLOW], "teach-follow").filter(|_| machine.duty == Duty::Stay),
        "teach-jump" => say(&[Action::JUMP], "teach-jump").filter(|_| !man.is_seated()),
        "teach-ride" => riding_on(),
        "teach-gap-ahead" => riding_on().or_else(|| say(&[], "teach-gap-ahead")),
        "teach-gap" if !jumping => riding_on().or_else(|| say(&[controls::LEAP], "teach-gap")),
        "teach-rewind" => say(&[Action::REWIND], "teach-rewind"),
        "teach-lever" | "teach-onward" if all_switched => {
            say(&[controls::FOLLOW], "teach-onward").filter(|_| machine.duty == Duty::Stay)
        }
        "teach-lever" if jumping || man.feet.y > machine.hull().centre().y + 2.0 => {
            say(&[Action::LEFT, Action::RIGHT], "teach-steer")
        }
        "teach-lever" if machine.hull().velocity.x.abs() > 0.5 => say(&[], "teach-lever"),
        "teach-lever" if man.is_seated() && machine.duty != Duty::Stay => say(&[controls::STAY], "teach-halt"),
        "teach-lever" => boarding(world).or_else(|| say(&[controls::LEAP], "teach-throw")),
        "teach-gap" | "teach-onward" => None,
        _ => Some(Lesson(&[], Phrase::known(text).unwrap_or_else(|| Phrase::verbatim(text)))),
    }
}

fn lesson(world: &foundry::World) -> Option<Lesson> {
    let in_reach = world.fixture_in_reach().map(|index| &world.fixtures[index]);
    if world.outcome() != sim::Outcome::Playing {
        None
    } else if matches!(world.machine.activity, Activity::Overturned { .. }) {
        say(&[controls::UP_LEFT, controls::UP_RIGHT], "teach-get-up")
    } else if in_reach.is_some_and(|fixture| fixture.signal() != Some(true)) {
        say(&[Action::USE], "teach-use")
    } else if world.in_goal() == [true, false] {
        say(&[controls::FOLLOW], "teach-both")
    } else {
        let chest = world.man.feet + foundry::Vector::Y;
        let mut here = world.layout().prompts.iter().filter(|prompt| prompt.area.contains_local_point(chest));
        here.find_map(|prompt| prompted(&prompt.text, world))
    }
}

fn teach(live: Single<&Live<Foundry>>, board: Single<(Entity, &mut Board)>, mut commands: Commands) {
    let (entity, mut board) = board.into_inner();
    let wanted = lesson(&live.state().world);
    if board.0 == wanted {
        return;
    }
    board.0.clone_from(&wanted);
    commands.entity(entity).despawn_children();
    if let Some(Lesson(actions, words)) = wanted {
        let panel =
            Node { max_width: px(820), max_height: px(140), overflow: Overflow::clip(), ..ui::padded(ui::row(12.0)) };
        commands.spawn((ChildOf(entity), panel, ui::dark_panel())).with_children(|panel| {
            if !actions.is_empty() {
                panel.spawn(ui::keycap(actions));
            }
            panel.spawn(ui::text(words, ui::LARGE, paint::USABLE));
        });
    }
}
