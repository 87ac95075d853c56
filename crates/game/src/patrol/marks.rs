//! The "?" and "!" that jump up over guards' heads.

use patrol::{Patrol, State};
use stage::ui::Icon;

use super::{
    Draw,
    snapshot::{Snapshot, raised},
};
use crate::prelude::*;

const SIZE: f32 = 40.0;
const HEIGHT: f32 = 3.1;
const POP_SECONDS: f32 = 0.22;

#[derive(Component)]
struct Mark {
    guard: usize,
    seconds_shown: f32,
}

pub fn plugin(app: &mut App) {
    app.add_systems(Update, float.in_set(Draw));
}

pub fn spawn(patrol: &Patrol, commands: &mut Commands) {
    for guard in 0..patrol.guards.len() {
        let node = Node { position_type: PositionType::Absolute, ..ui::sized(SIZE, SIZE) };
        let mark = Mark { guard, seconds_shown: 0.0 };
        commands.spawn((OnStage, mark, node, Icon("patrol-query"), Visibility::Hidden, Pickable::IGNORE));
    }
}

fn float(
    live: Single<&Live<Patrol>>,
    snapshot: Single<&Snapshot>,
    mut marks: Query<(&mut Mark, &mut Icon, &mut UiTransform, &mut Visibility)>,
    camera: Single<&Camera>,
    lens: Res<Lens>,
    scale: Res<UiScale>,
    time: Res<Time>,
) {
    for (mut mark, mut icon, mut transform, mut visibility) in &mut marks {
        let wanted = match live.state().guards[mark.guard].state() {
            State::Opening | State::Patrol => None,
            State::Suspicious | State::Search => Some("patrol-query"),
            State::Chase | State::Catch => Some("patrol-alarm"),
        };
        let place = |_| lens.project(raised(snapshot.guards[mark.guard].at, HEIGHT), &camera, &scale);
        let shown = wanted.zip(wanted.and_then(place));
        let appeared = visibility.set_if_neq(if shown.is_some() { Visibility::Inherited } else { Visibility::Hidden });
        let Some((name, at)) = shown else { continue };
        let fresh = icon.set_if_neq(Icon(name)) || appeared;
        mark.seconds_shown = if fresh { 0.0 } else { mark.seconds_shown + time.delta_secs() };
        let pop = EaseFunction::BackOut.sample_clamped(0.2 + mark.seconds_shown / POP_SECONDS);
        let translation = Val2::px(at.x - SIZE / 2.0, at.y - SIZE * pop);
        *transform = UiTransform { translation, scale: Vec2::splat(pop), ..default() };
    }
}
