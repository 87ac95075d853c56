//! The profile in the running game: saved when it changes, and its settings put into effect.

use std::time::Duration;

use bevy::{
    render::renderer::RenderAdapterInfo,
    tasks::{IoTaskPool, Task, block_on},
    window::{ExitSystems, MonitorSelection, WindowMode},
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
    /// Files are written off the main thread, one batch at a time. This is the batch, and what it covers.
    writing: Option<(Task<Result<(), Trouble>>, [bool; 2])>,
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
        world.insert_resource(Self {
            vault,
            unsaved: [false; 2],
            writing: None,
            failure: None,
            forced_quality,
            forced_window,
        });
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

    /// Whether all that has changed is in storage.
    pub fn is_saved(&self) -> bool {
        self.unsaved == [false; 2] && self.writing.is_none()
    }

    /// What Home and the Caves start from, or None if that cannot be read now. The player is told of any trouble.
    pub fn resume_caves(world: &mut World) -> Option<caves::Kept> {
        let mut troubles = Vec::new();
        let kept = world.resource_mut::<Self>().vault.resume_caves(&mut troubles);
        world.write_message_batch(troubles.iter().chain(kept.as_ref().err()).map(notice));
        kept.ok()
    }

    pub fn keep_caves(&mut self, kept: caves::Kept) {
        self.unsaved[0] = true;
        self.vault.keep_caves(kept);
    }

    fn start_writing(&mut self) {
        let covered = std::mem::take(&mut self.unsaved);
        let progress = covered[0].then(|| self.vault.progress_saver());
        let settings = covered[1].then(|| self.vault.settings_saver());
        let write = async move { progress.map_or(Ok(()), |save| save()).and(settings.map_or(Ok(()), |save| save())) };
        self.writing = (covered != [false; 2]).then(|| (IoTaskPool::get().spawn(write), covered));
    }

    /// Waits for the batch being written. Gives a failure unless it is the same as the last.
    fn finish_writing(&mut self, now: Duration) -> Option<Trouble> {
        let (task, covered) = self.writing.take()?;
        let told = self.failure.take().map(|(trouble, _)| trouble);
        let trouble = block_on(task).err()?;
        self.unsaved = [0, 1].map(|file| self.unsaved[file] || covered[file]);
        self.failure = Some((trouble.clone(), now + RETRY_AFTER));
        (told.as_ref() != Some(&trouble)).then_some(trouble)
    }
}

fn notice(trouble: &Trouble) -> Notice {
    warn!("{trouble}");
    Notice(match trouble {
        Trouble::Damaged { file, kept_as } => Phrase::new("save-damaged").with("file", file).with("kept", kept_as),
        Trouble::BadSetting(name) => Phrase::new("save-bad-setting").with("name", name),
        Trouble::CaveLost => Phrase::new("save-cave-lost"),
        Trouble::Newer => Phrase::new("save-newer"),
        Trouble::InUse => Phrase::new("save-in-use"),
        Trouble::Refused(cause) => Phrase::new("save-refused").with("cause", cause),
    })
}

/// In `Last`. Whatever is put into the progress before this is saved even if the game is ending.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Saving;

pub fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, apply_settings.run_if(resource_changed::<Saves>))
        .add_systems(Last, save.in_set(Saving).after(ExitSystems));
}

fn save(
    mut saves: ResMut<Saves>,
    time: Res<Time<Real>>,
    exits: MessageReader<AppExit>,
    mut notices: MessageWriter<Notice>,
) {
    // Writing changes nothing that anything else shows.
    let (saves, now, ending) = (saves.bypass_change_detection(), time.elapsed(), !exits.is_empty());
    let mut tell = |trouble: Option<Trouble>| _ = notices.write_batch(trouble.as_ref().map(notice));
    if ending || saves.writing.as_ref().is_some_and(|(task, _)| task.is_finished()) {
        tell(saves.finish_writing(now));
    }
    let is_due = ending || saves.failure.as_ref().is_none_or(|&(_, retry_at)| now >= retry_at);
    if is_due && saves.writing.is_none() {
        saves.start_writing();
    }
    if ending {
        tell(saves.finish_writing(now));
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
