//! The profile in the running game: saved when it changes, and its settings put into effect.

use std::time::Duration;

use bevy::{
    render::renderer::RenderAdapterInfo,
    window::{MonitorSelection, WindowMode},
};
use profile::{Progress, QualityChoice, Settings, Storage, Trouble, Vault};
use stage::{sound::Volumes, ui::Notice};

use crate::prelude::*;

const RETRY_AFTER: Duration = Duration::from_secs(5);

#[derive(Resource)]
pub struct Saves {
    vault: Vault,
    /// Whether the progress, and whether the settings, have changed since they were written.
    unsaved: [bool; 2],
    /// The last failure, which is not told twice, and when to try again.
    failure: Option<(Trouble, Duration)>,
    forced_quality: Option<QualityChoice>,
    forced_window: bool,
}

impl Saves {
    pub fn open(
        world: &mut World,
        storage: Box<dyn Storage>,
        forced_quality: Option<QualityChoice>,
        forced_window: bool,
    ) {
        let (vault, troubles) = Vault::open(storage);
        world.write_message_batch(troubles.iter().map(notice));
        world.insert_resource(Self { vault, unsaved: [false; 2], failure: None, forced_quality, forced_window });
    }

    pub fn progress(&self) -> &Progress {
        &self.vault.progress
    }

    pub fn progress_mut(&mut self) -> &mut Progress {
        self.unsaved[0] = true;
        &mut self.vault.progress
    }

    pub fn settings(&self) -> &Settings {
        &self.vault.settings
    }

    pub fn settings_mut(&mut self) -> &mut Settings {
        self.unsaved[1] = true;
        &mut self.vault.settings
    }

    fn write(&mut self) -> Result<(), Trouble> {
        for (unsaved, save) in self.unsaved.iter_mut().zip([Vault::save_progress, Vault::save_settings]) {
            if *unsaved {
                save(&mut self.vault)?;
                *unsaved = false;
            }
        }
        Ok(())
    }
}

fn notice(trouble: &Trouble) -> Notice {
    warn!("{trouble}");
    Notice(match trouble {
        Trouble::Damaged { file, kept_as } => Phrase::new("save-damaged").with("file", file).with("kept", kept_as),
        Trouble::BadSetting(name) => Phrase::new("save-bad-setting").with("name", name),
        Trouble::Newer => Phrase::new("save-newer"),
        Trouble::InUse => Phrase::new("save-in-use"),
        Trouble::Refused(cause) => Phrase::new("save-refused").with("cause", cause),
    })
}

pub fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, apply_settings.run_if(resource_changed::<Saves>)).add_systems(Last, save);
}

fn save(
    mut saves: ResMut<Saves>,
    time: Res<Time<Real>>,
    exits: MessageReader<AppExit>,
    mut notices: MessageWriter<Notice>,
) {
    let waiting = exits.is_empty() && saves.failure.as_ref().is_some_and(|&(_, retry_at)| time.elapsed() < retry_at);
    if waiting || saves.unsaved == [false; 2] {
        return;
    }
    let told = saves.failure.take().map(|(trouble, _)| trouble);
    if let Err(trouble) = saves.write() {
        if told.as_ref() != Some(&trouble) {
            notices.write(notice(&trouble));
        }
        saves.failure = Some((trouble, time.elapsed() + RETRY_AFTER));
    }
}

fn apply_settings(
    saves: Res<Saves>,
    adapter: Res<RenderAdapterInfo>,
    mut quality: ResMut<Quality>,
    mut volumes: ResMut<Volumes>,
    mut windows: Query<&mut Window>,
) {
    let settings = saves.settings();
    quality.set_if_neq(match saves.forced_quality.unwrap_or(settings.quality) {
        QualityChoice::Auto => Quality::suiting(&adapter),
        QualityChoice::Low => Quality::Low,
        QualityChoice::High => Quality::High,
    });
    // Squared, so that the steps sound even.
    let loudness = |volume: u8| (f32::from(volume) / f32::from(Settings::FULL_VOLUME)).powi(2);
    *volumes = Volumes { effects: loudness(settings.effects_volume), music: loudness(settings.music_volume) };
    let full_screen = settings.full_screen && !saves.forced_window;
    let mode =
        if full_screen { WindowMode::BorderlessFullscreen(MonitorSelection::Current) } else { WindowMode::Windowed };
    for window in &mut windows {
        window.map_unchanged(|window| &mut window.mode).set_if_neq(mode);
    }
}
