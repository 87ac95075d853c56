//! The developer overlay: frame time, pause and single ticks. Each mode adds its own lines.

use bevy::{
    diagnostic::{DiagnosticsStore, FrameTimeDiagnosticsPlugin},
    prelude::*,
};

use crate::{
    Frame,
    input::{Action, Actions},
    paint,
    text::Phrase,
    ui::{self, menu::Menu},
};

#[derive(Resource, Default)]
pub struct DevOverlay {
    pub shown: bool,
    paused: bool,
    /// Whether one tick is to be played in this frame, although time stands still.
    pub steps_now: bool,
}

#[derive(Component)]
struct Readout;

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins(FrameTimeDiagnosticsPlugin::default()).init_resource::<DevOverlay>();
    app.add_systems(
        Update,
        (listen.in_set(Frame::Controls), read_out.in_set(Frame::Picture), hold_time.in_set(Frame::Finish)),
    );
}

fn listen(
    actions: Actions,
    mut dev: ResMut<DevOverlay>,
    readout: Query<Entity, With<Readout>>,
    mut commands: Commands,
) {
    if actions.just_pressed(&Action::DEV_OVERLAY) {
        dev.shown = !dev.shown;
        readout.iter().for_each(|readout| commands.entity(readout).despawn());
        if dev.shown {
            let place =
                Node { position_type: PositionType::Absolute, right: px(ui::MARGIN), top: px(100), ..default() };
            let backing = BackgroundColor(paint::PANEL.into());
            commands.spawn((
                Readout,
                place,
                backing,
                GlobalZIndex(9),
                ui::text(Phrase::default(), ui::BODY, paint::FRIEND),
            ));
        }
    }
    dev.paused = dev.shown && dev.paused != actions.just_pressed(&Action::DEV_PAUSE);
    dev.steps_now = dev.paused && actions.just_pressed(&Action::DEV_STEP);
}

fn read_out(mut readout: Single<&mut Phrase, With<Readout>>, diagnostics: Res<DiagnosticsStore>, entities: Query<()>) {
    let milliseconds = diagnostics.get(&FrameTimeDiagnosticsPlugin::FRAME_TIME).and_then(|time| time.average());
    **readout = Phrase::new("dev-readout")
        .with("ms", format!("{:.1}", milliseconds.unwrap_or(0.0)))
        .count("entities", entities.count());
}

/// Stops game time, and with it the rules and every animation, while anything asks for a pause.
fn hold_time(dev: Res<DevOverlay>, menus: Query<&Menu>, mut time: ResMut<Time<Virtual>>) {
    if dev.paused || menus.iter().any(|menu| menu.pauses) {
        time.pause();
    } else {
        time.unpause();
    }
}
