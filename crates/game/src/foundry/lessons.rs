//! The prompt over the row of orders: the one thing most worth knowing now, with its real keys.

use foundry::{
    Foundry, Level, Use,
    machine::{Activity, Duty, Rope},
};

use super::{Draw, controls};
use crate::prelude::*;

/// A machine further than this, in metres, has been left behind.
const LEFT_BEHIND: f32 = 9.0;
/// Hanging from a rope shorter than this, it is time for the next.
const WINCHED_UP: f32 = 4.0;
const HINT_SECONDS: f32 = 14.0;

#[derive(Clone, PartialEq)]
struct Lesson(&'static [Action], Phrase);

#[derive(Component, Default)]
struct Board {
    shown: Option<Lesson>,
    hint_seconds: f32,
}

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

/// The first level's prompts, which follow the player's progress.
fn first_steps(topic: &str, world: &foundry::World) -> Option<Lesson> {
    let (machine, man) = (&world.machine, &world.man);
    let walking = matches!(machine.duty, Duty::Walk(_));
    let jumping = matches!(machine.activity, Activity::Jumping(_));
    let riding_on = || boarding(world).or_else(|| say(&[controls::WALK], "teach-go").filter(|_| !walking));
    let all_switched = world.fixtures.iter().all(|fixture| fixture.signal() != Some(false));
    match topic {
        "walk" => say(&[Action::LEFT, Action::RIGHT], "teach-walk"),
        "follow" => say(&[controls::FOLLOW], "teach-follow").filter(|_| machine.duty == Duty::Stay),
        "jump" => say(&[Action::JUMP], "teach-jump").filter(|_| !man.is_seated()),
        "ride" => riding_on(),
        "gap-ahead" => riding_on().or_else(|| say(&[], "teach-gap-ahead")),
        "gap" if !jumping => riding_on().or_else(|| say(&[controls::LEAP], "teach-gap")),
        "rewind" => say(&[Action::REWIND], "teach-rewind"),
        "lever" | "onward" if all_switched => {
            say(&[controls::FOLLOW], "teach-onward").filter(|_| machine.duty == Duty::Stay)
        }
        "lever" if jumping || man.feet.y > machine.hull().centre().y + 2.0 => {
            say(&[Action::LEFT, Action::RIGHT], "teach-steer")
        }
        "lever" if machine.hull().velocity.x.abs() > 0.5 => say(&[], "teach-lever"),
        "lever" if man.is_seated() && machine.duty != Duty::Stay => say(&[controls::STAY], "teach-halt"),
        "lever" => boarding(world).or_else(|| say(&[controls::LEAP], "teach-throw")),
        _ => None,
    }
}

fn is_far_from_under_hook(world: &foundry::World) -> bool {
    let x = world.machine.hull().centre().x;
    world.machine.winch.ropes.iter().filter_map(Rope::hook).any(|hook| (hook.x - x).abs() > 1.5)
}

fn ropework(topic: &str, world: &foundry::World) -> Option<Lesson> {
    const BOTH: &[Action] = &[Action::PRIMARY, Action::SECONDARY];
    let lengths: Vec<f32> = world
        .machine
        .winch
        .ropes
        .iter()
        .filter_map(|rope| if let Rope::Fixed { length, .. } = rope { Some(*length) } else { None })
        .collect();
    match (topic, &lengths[..]) {
        ("rope", []) => say(&[Action::PRIMARY], "teach-rope"),
        ("rope", _) => say(&[Action::UP], "teach-pull"),
        ("climb", []) => boarding(world).or_else(|| say(&[Action::PRIMARY], "teach-ring")),
        ("climb" | "second-rope", &[length]) if length > WINCHED_UP => say(&[Action::UP], "teach-winch"),
        ("second-rope", [_]) => say(BOTH, "teach-second-rope"),
        ("second-rope", [_, _]) => say(BOTH, "teach-release"),
        ("let-go", [_, ..]) if is_far_from_under_hook(world) => say(&[Action::UP], "teach-winch"),
        ("let-go", [_, ..]) => say(&[Action::DOWN], "teach-let-go"),
        _ => None,
    }
}

/// What a level's prompt says: one of the game's lessons or lines, or its maker's own words.
fn prompted(text: &str, world: &foundry::World) -> Option<Lesson> {
    let Some(topic) = text.strip_prefix("teach-") else {
        return Some(Lesson(&[], Phrase::known(text).unwrap_or_else(|| Phrase::verbatim(text))));
    };
    match topic {
        "plate" => say(&[controls::STAY], "teach-plate"),
        "beam" => say(&[controls::WALK], "teach-beam"),
        "key" => say(&[], "teach-key"),
        "kick" => say(&[controls::FOLLOW], "teach-kick"),
        "mark" => say(&[controls::ATTACK], "teach-mark"),
        "lure" => say(&[], "teach-lure"),
        "stun" => say(&[controls::STUN], "teach-stun"),
        "shelter" => say(&[controls::WALK], "teach-shelter"),
        "refit" => say(&[], "teach-refit").filter(|_| world.machine.legs_attached() < 2),
        "shield" => say(&[controls::STUN], "teach-shield"),
        _ => first_steps(topic, world).or_else(|| ropework(topic, world)),
    }
}

fn lesson(world: &foundry::World) -> Option<Lesson> {
    let chest = world.man.feet + foundry::Vector::Y;
    let mut here = world.layout().prompts.iter().filter(|prompt| prompt.area.contains_local_point(chest));
    match (world.machine.activity, world.next_use()) {
        _ if world.outcome() != sim::Outcome::Playing => None,
        (Activity::Overturned { .. }, _) if !world.machine.winch.is_fast() => {
            say(&[controls::UP_LEFT, controls::UP_RIGHT], "teach-get-up")
        }
        (_, Some(Use::Fixture(index))) if world.fixtures[index].signal() != Some(true) => {
            say(&[Action::USE], "teach-use")
        }
        (_, Some(Use::Item(item))) => {
            Some(Lesson(&[Action::USE], Phrase::new(format!("teach-use-{}", <&str>::from(item)))))
        }
        _ if world.in_goal() == [true, false] && world.machine.duty == Duty::Stay => {
            say(&[controls::FOLLOW], "teach-both")
        }
        _ => here.find_map(|prompt| prompted(&prompt.text, world)),
    }
}

/// A campaign level has a hint for each stretch between checkpoints; any other has its maker's one.
fn hint(level: &Level, world: &foundry::World) -> Phrase {
    let passed = world.fixtures.iter().filter(
        |fixture| matches!(&fixture.kind, foundry::fixtures::Kind::Checkpoint(lamp) if lamp.foot.x < world.man.feet.x),
    );
    let (blueprint, stretch) = (level.blueprint(), passed.count() + 1);
    let own = (!blueprint.hint.is_empty()).then(|| Phrase::verbatim(&blueprint.hint));
    blueprint
        .name
        .as_ref()
        .and_then(|name| Phrase::known(&format!("level-{name}-hint-{stretch}")))
        .or(own)
        .unwrap_or("hint-none".into())
}

fn teach(
    live: Single<&Live<Foundry>>,
    board: Single<(Entity, &mut Board)>,
    actions: Actions,
    time: Res<Time>,
    mut commands: Commands,
) {
    let ((entity, mut board), world) = (board.into_inner(), &live.state().world);
    board.hint_seconds -= time.delta_secs();
    if actions.just_pressed(&Action::HINT) {
        board.hint_seconds = if board.hint_seconds > 0.0 { 0.0 } else { HINT_SECONDS };
    }
    let wanted = if board.hint_seconds > 0.0 {
        Some(Lesson(&[Action::HINT], hint(live.session().setup(), world)))
    } else {
        lesson(world)
    };
    if board.shown == wanted {
        return;
    }
    board.shown.clone_from(&wanted);
    commands.entity(entity).despawn_children();
    if let Some(Lesson(actions, words)) = wanted {
        let panel =
            Node { max_width: px(860), max_height: px(140), overflow: Overflow::clip(), ..ui::padded(ui::row(12.0)) };
        commands.spawn((ChildOf(entity), panel, ui::dark_panel())).with_children(|panel| {
            if !actions.is_empty() {
                panel.spawn(ui::keycap(actions));
            }
            panel.spawn(ui::text(words, ui::LARGE, if actions.is_empty() { paint::TEXT } else { paint::USABLE }));
        });
    }
}
