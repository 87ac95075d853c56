//! Things that the player must be told, shown for a while at the top of any screen.

use std::time::Duration;

use bevy::prelude::*;

use crate::{Frame, paint, text::Phrase, ui};

const SHOWN_FOR: Duration = Duration::from_secs(9);

#[derive(Message)]
pub struct Notice(pub Phrase);

#[derive(Component)]
struct Board;

#[derive(Component)]
struct Until(Duration);

pub(super) fn plugin(app: &mut App) {
    let board = Node {
        position_type: PositionType::Absolute,
        top: px(104),
        width: percent(100),
        align_items: AlignItems::Center,
        ..ui::column(6.0)
    };
    app.world_mut().spawn((Board, board, GlobalZIndex(8), Pickable::IGNORE));
    app.add_message::<Notice>().add_systems(Update, post.in_set(Frame::Finish));
}

fn post(
    mut notices: MessageReader<Notice>,
    board: Single<Entity, With<Board>>,
    posted: Query<(Entity, &Until)>,
    time: Res<Time<Real>>,
    mut commands: Commands,
) {
    for (entity, _) in posted.iter().filter(|(_, Until(end))| *end < time.elapsed()) {
        commands.entity(entity).despawn();
    }
    for Notice(phrase) in notices.read() {
        commands.spawn((
            ChildOf(*board),
            Until(time.elapsed() + SHOWN_FOR),
            Node { max_width: px(560), ..ui::padded(ui::row(12.0)) },
            ui::panel(paint::SUSPICION),
            Pickable::IGNORE,
            children![ui::icon("warning", 24.0, paint::PANEL), ui::text(phrase.clone(), ui::STRONG, paint::PANEL)],
        ));
    }
}
