//! Synthesised sound. A [`Sound`] or a [`Tune`] is a recipe, rendered when it is first played.

mod synth;
mod tune;

use std::{sync::Arc, time::Duration};

use bevy::{
    audio::{AddAudioSource, AudioPlugin, ChannelCount, SampleRate, Source, Volume},
    platform::collections::HashMap,
    prelude::*,
    tasks::{AsyncComputeTaskPool, Task, futures::check_ready},
};
use rand::RngExt;

pub use self::{
    synth::{Layer, SAMPLE_RATE, Sound},
    tune::{Part, Tune},
};
use crate::{Frame, particles::Particles};

const MOST_VOICES: usize = 20;

/// From 0 to 1.
#[derive(Resource, Clone, Copy)]
pub struct Volumes {
    pub effects: f32,
    pub music: f32,
}

#[derive(Resource, Default)]
pub struct Speaker {
    cues: Vec<(&'static Sound, f32)>,
    tune: Option<&'static Tune>,
}

impl Speaker {
    pub fn play(&mut self, sound: &'static Sound) {
        self.play_at(sound, 1.0);
    }

    /// `loudness` is from 0 to 1.
    pub fn play_at(&mut self, sound: &'static Sound, loudness: f32) {
        self.cues.push((sound, loudness.clamp(0.0, 1.0)));
    }

    /// Loops a tune, or goes on with it if it is playing already.
    pub fn set_tune(&mut self, tune: &'static Tune) {
        self.tune = Some(tune);
    }
}

#[derive(Asset, TypePath, Clone)]
struct Samples {
    samples: Arc<[f32]>,
    played: usize,
    loops: bool,
}

impl Iterator for Samples {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        let sample = self.samples.get(self.played).copied();
        self.played = if self.loops { (self.played + 1) % self.samples.len() } else { self.played + 1 };
        sample
    }
}

impl Source for Samples {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        ChannelCount::MIN
    }

    fn sample_rate(&self) -> SampleRate {
        SampleRate::new(SAMPLE_RATE).expect("the rate is not zero")
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}

impl Decodable for Samples {
    type Decoder = Self;

    fn decoder(&self) -> Self {
        self.clone()
    }
}

/// When an effect is over. With no sound device nothing else would ever end it.
#[derive(Component)]
struct Voice(Duration);

#[derive(Component)]
struct Music {
    tune: &'static Tune,
    rendering: Option<Task<Vec<f32>>>,
}

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Speaker>().insert_resource(Volumes { effects: 0.0, music: 0.0 });
    if app.is_plugin_added::<AudioPlugin>() {
        app.add_audio_source::<Samples>()
            .add_systems(Update, (play_effects, change_tune, play_tune).chain().in_set(Frame::Finish));
    }
}

fn play_effects(
    mut speaker: ResMut<Speaker>,
    volumes: Res<Volumes>,
    voices: Query<(Entity, &Voice)>,
    time: Res<Time<Real>>,
    mut particles: ResMut<Particles>,
    mut rendered: Local<HashMap<usize, Handle<Samples>>>,
    mut assets: ResMut<Assets<Samples>>,
    mut commands: Commands,
) {
    for (entity, _) in voices.iter().filter(|(_, Voice(end))| *end < time.elapsed()) {
        commands.entity(entity).despawn();
    }
    let free = if volumes.effects > 0.0 { MOST_VOICES.saturating_sub(voices.count()) } else { 0 };
    for (sound, loudness) in speaker.cues.drain(..).take(free) {
        let samples = rendered
            .entry(std::ptr::from_ref(sound).addr())
            .or_insert_with(|| assets.add(Samples { samples: sound.render(1.0).into(), played: 0, loops: false }));
        let speed = 1.0 + sound.variation * particles.rng.random_range(-1.0..1.0);
        commands.spawn((
            AudioPlayer(samples.clone()),
            PlaybackSettings::ONCE.with_speed(speed).with_volume(Volume::Linear(loudness * volumes.effects)),
            Voice(time.elapsed() + Duration::from_secs_f32(sound.seconds() / speed + 0.3)),
        ));
    }
}

fn change_tune(
    speaker: Res<Speaker>,
    volumes: Res<Volumes>,
    playing: Option<Single<(Entity, &Music)>>,
    mut commands: Commands,
) {
    let wanted = speaker.tune.filter(|_| volumes.music > 0.0);
    if wanted.map(std::ptr::from_ref) == playing.as_ref().map(|playing| std::ptr::from_ref(playing.1.tune)) {
        return;
    }
    playing.into_iter().for_each(|playing| commands.entity(playing.0).despawn());
    if let Some(tune) = wanted {
        commands.spawn(Music { tune, rendering: Some(AsyncComputeTaskPool::get().spawn(async { tune.render() })) });
    }
}

fn play_tune(
    music: Single<(Entity, &mut Music, Option<&mut AudioSink>)>,
    volumes: Res<Volumes>,
    mut assets: ResMut<Assets<Samples>>,
    mut commands: Commands,
) {
    let (entity, mut music, sink) = music.into_inner();
    let volume = Volume::Linear(volumes.music);
    if let Some(samples) = music.rendering.as_mut().and_then(check_ready) {
        music.rendering = None;
        let samples = assets.add(Samples { samples: samples.into(), played: 0, loops: true });
        commands.entity(entity).insert((AudioPlayer(samples), PlaybackSettings::ONCE.with_volume(volume)));
    }
    sink.into_iter().for_each(|mut sink| sink.set_volume(volume));
}
