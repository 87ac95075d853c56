//! Keys, buttons and clicks into commands.

use bevy::math::bounding::{Aabb3d, BoundingSphere, RayCast3d};
use river::{Command, Kind, Layout, River, Who};
use sim::Input;
use stage::{
    input::{
        Binding,
        Control::{Key, Mouse, Pad},
    },
    ui::menu::Menu,
};

use super::{menus, snapshot::Snapshot};
use crate::prelude::*;

pub const PICK: Action = Action("river-pick");
pub const PRIEST_ON: Action = Action("river-priest-on");
pub const PRIEST_OFF: Action = Action("river-priest-off");
pub const GO: Action = Action("river-go");
pub const DEVIL_ON: Action = Action("river-devil-on");
pub const DEVIL_OFF: Action = Action("river-devil-off");
pub const RESTART: Action = Action("river-restart");
pub const GRAPH: Action = Action("river-graph");
pub const SOLVE: Action = Action("river-solve");
pub const RULES: Action = Action("river-rules");
pub const MENU: Action = Action("river-menu");

pub const BINDINGS: &[Binding] = &[
    (PICK, &[Mouse(MouseButton::Left)]),
    (PRIEST_ON, &[Key(KeyCode::Digit1), Pad(GamepadButton::DPadUp)]),
    (PRIEST_OFF, &[Key(KeyCode::Digit2), Pad(GamepadButton::DPadDown)]),
    (GO, &[Key(KeyCode::Space), Pad(GamepadButton::South)]),
    (DEVIL_ON, &[Key(KeyCode::Digit3), Pad(GamepadButton::North)]),
    (DEVIL_OFF, &[Key(KeyCode::Digit4), Pad(GamepadButton::West)]),
    (RESTART, &[Key(KeyCode::KeyX), Key(KeyCode::Backspace), Pad(GamepadButton::LeftTrigger2)]),
    (GRAPH, &[Key(KeyCode::KeyG), Pad(GamepadButton::RightThumb)]),
    (SOLVE, &[Key(KeyCode::KeyV), Pad(GamepadButton::RightTrigger2)]),
    (RULES, &[Key(KeyCode::KeyR), Pad(GamepadButton::DPadRight)]),
    (MENU, &[Key(KeyCode::KeyM), Pad(GamepadButton::Select)]),
];

pub const GUIDE: &[(&[Action], &str)] = &[
    (&[PICK], "river-control-pick"),
    (&[PRIEST_ON, PRIEST_OFF], "river-control-priest"),
    (&[DEVIL_ON, DEVIL_OFF], "river-control-devil"),
    (&[GO], "river-control-go"),
    (&[Action::UNDO, Action::REDO], "river-control-undo"),
    (&[RESTART], "river-restart"),
    (&[Action::HINT], "river-hint"),
    (&[GRAPH], "river-control-graph"),
    (&[SOLVE], "river-control-solve"),
    (&[RULES], "river-rules"),
    (&[MENU], "river-control-menu"),
];

/// These work under the win and loss screens too, which offer them.
const WAYS_OUT: [Action; 4] = [Action::UNDO, Action::REDO, RESTART, Action::HINT];
/// A figure as the mouse sees it: balls, each a height and a radius.
const BODY: [(f32, f32); 4] = [(0.4, 0.44), (1.0, 0.44), (1.55, 0.3), (1.95, 0.24)];
/// A click that misses everything is tried again with the balls this much larger.
const FORGIVENESS: f32 = 1.6;

#[derive(Clone, Copy, PartialEq)]
pub enum Target {
    Figure(usize),
    Boat,
}

/// What the mouse is doing.
#[derive(Component, Default)]
pub struct Hand {
    pub over: Option<Target>,
    /// The HUD's buttons that have been clicked since the last frame.
    pub clicked: Vec<Action>,
    /// The click that closes a menu must not also land in the world.
    free_last_frame: bool,
}

fn command_for(action: Action, river: &River) -> Option<Command> {
    Some(match action {
        PRIEST_ON => Command::Board(Who::Any(Kind::Priest)),
        PRIEST_OFF => Command::Land(Who::Any(Kind::Priest)),
        GO => Command::Go,
        DEVIL_ON => Command::Board(Who::Any(Kind::Devil)),
        DEVIL_OFF => Command::Land(Who::Any(Kind::Devil)),
        Action::UNDO => Command::Undo,
        Action::REDO => Command::Redo,
        RESTART => Command::Restart,
        Action::HINT => Command::Hint,
        GRAPH => Command::Graph((!river.is_graph_shown()).into()),
        SOLVE => Command::AutoSolve((!river.is_auto_solving()).into()),
        _ => return None,
    })
}

fn under(ray: Ray3d, snapshot: &Snapshot, layout: Layout) -> Option<Target> {
    let cast = &RayCast3d::from_ray(ray, f32::MAX);
    let nearest = |growth: f32| {
        let figures = snapshot.figures.iter().enumerate().flat_map(|(index, figure)| {
            BODY.into_iter().filter_map(move |(height, radius)| {
                let ball = BoundingSphere::new(figure.feet + Vec3::Y * height, radius * growth);
                Some((cast.sphere_intersection_at(&ball)?, Target::Figure(index)))
            })
        });
        let hull = Aabb3d::new(vec3(snapshot.boat_x, 0.25, 0.0), vec3(layout.boat_half_length(), 0.3 * growth, 0.75));
        let boat = cast.aabb_intersection_at(&hull).map(|distance| (distance, Target::Boat));
        figures.chain(boat).min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, target)| target)
    };
    nearest(1.0).or_else(|| nearest(FORGIVENESS))
}

pub fn command(
    mut live: Single<&mut Live<River>>,
    scene: Single<(&Snapshot, &mut Hand)>,
    actions: Actions,
    cursor: Cursor,
    open: Query<&Menu>,
    mut commands: Commands,
) {
    let (snapshot, mut hand) = scene.into_inner();
    let free = open.is_empty() && live.is_played();
    let pointing = std::mem::replace(&mut hand.free_last_frame, free) && free && !cursor.is_over_hud();
    hand.over = cursor.ray().filter(|_| pointing).and_then(|ray| under(ray, snapshot, live.state().layout()));

    let pressed = GUIDE.iter().flat_map(|(actions, _)| *actions).copied().filter(|action| actions.just_pressed(action));
    let allowed = |action: &Action| free || (WAYS_OUT.contains(action) && open.iter().all(|menu| !menu.pauses));
    let asked: Vec<Action> = std::mem::take(&mut hand.clicked).into_iter().chain(pressed).filter(allowed).collect();
    for action in asked {
        let river = live.state();
        let command = match (action, hand.over) {
            (PICK, Some(Target::Boat)) => Some(Command::Go),
            (PICK, Some(Target::Figure(figure))) if river.board().places()[figure].is_aboard() => {
                Some(Command::Land(Who::Figure(figure)))
            }
            (PICK, Some(Target::Figure(figure))) => Some(Command::Board(Who::Figure(figure))),
            _ => command_for(action, river),
        };
        match (action, command) {
            (_, Some(command)) => live.send(Input::Command(command)),
            (RULES, _) => commands.queue(menus::rules),
            (MENU, _) => commands.queue(menus::main),
            _ => {}
        }
    }
}
