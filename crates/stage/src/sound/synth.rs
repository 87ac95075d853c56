//! A sound is a few layers, each a source that glides between two pitches and dies away.

use fundsp::prelude32::*;

pub const SAMPLE_RATE: u32 = 44_100;
/// Partials, as multiples of the lowest, each with its loudness.
const REED_PARTIALS: [(f32, f32); 3] = [(1.0, 0.6), (2.0, 0.25), (3.0, 0.15)];
const BAR_PARTIALS: [(f32, f32); 3] = [(1.0, 0.55), (2.76, 0.3), (5.4, 0.15)];

pub struct Sound {
    /// How far its pitch strays each time, as a share.
    pub variation: f32,
    pub layers: &'static [Layer],
}

#[derive(Clone, Copy)]
enum Timbre {
    Pure,
    Reed,
    Metal,
    Air,
}

#[derive(Clone, Copy)]
pub struct Layer {
    timbre: Timbre,
    hertz: [f32; 2],
    gain: f32,
    delay: f32,
    attack: f32,
    seconds: f32,
}

impl Layer {
    const fn new(timbre: Timbre, hertz: f32, seconds: f32, gain: f32) -> Self {
        Self { timbre, hertz: [hertz; 2], gain, delay: 0.0, attack: 0.003, seconds }
    }

    /// A sine: whistles, thumps and chimes.
    pub const fn pure(hertz: f32, seconds: f32, gain: f32) -> Self {
        Self::new(Timbre::Pure, hertz, seconds, gain)
    }

    /// A soft buzz: horns, motors and voices.
    pub const fn reed(hertz: f32, seconds: f32, gain: f32) -> Self {
        Self::new(Timbre::Reed, hertz, seconds, gain)
    }

    /// A struck bar: clanks, bells and clicks.
    pub const fn metal(hertz: f32, seconds: f32, gain: f32) -> Self {
        Self::new(Timbre::Metal, hertz, seconds, gain)
    }

    /// Noise in a band: steam, scuffs and splashes.
    pub const fn air(hertz: f32, seconds: f32, gain: f32) -> Self {
        Self::new(Timbre::Air, hertz, seconds, gain)
    }

    pub const fn gliding_to(mut self, hertz: f32) -> Self {
        self.hertz[1] = hertz;
        self
    }

    pub const fn after(self, delay: f32) -> Self {
        Self { delay, ..self }
    }

    pub const fn swelling(self, attack: f32) -> Self {
        Self { attack, ..self }
    }

    fn render(self, transposition: f32) -> Wave {
        let Self { hertz: [from, to], gain, attack, seconds, .. } = self;
        let pitch = |multiple: f32| envelope(move |t: f32| transposition * multiple * xerp(from, to, t / seconds));
        let level = envelope(move |t: f32| gain * (t / attack).min(1.0) * (1.0 - t / seconds).max(0.0).powi(3));
        let chord = |partials: [(f32, f32); 3]| {
            let [a, b, c] = partials.map(|(multiple, loudness)| (pitch(multiple) >> sine()) * loudness);
            a + b + c
        };
        let mut unit: Box<dyn AudioUnit> = match self.timbre {
            Timbre::Pure => Box::new((pitch(1.0) >> sine()) * level),
            Timbre::Reed => Box::new(chord(REED_PARTIALS) * level),
            Timbre::Metal => Box::new(chord(BAR_PARTIALS) * level),
            Timbre::Air => Box::new(((noise() | pitch(1.0)) >> bandpass_q(1.2)) * level * 2.0),
        };
        Wave::render(SAMPLE_RATE.into(), seconds.into(), &mut *unit)
    }
}

impl Sound {
    /// For what is heard often, so that it never sounds quite the same.
    pub const fn varied(layers: &'static [Layer]) -> Self {
        Self { variation: 0.09, layers }
    }

    /// For what must stay in tune.
    pub const fn exact(layers: &'static [Layer]) -> Self {
        Self { variation: 0.0, layers }
    }

    pub fn seconds(&self) -> f32 {
        self.layers.iter().map(|layer| layer.delay + layer.seconds).fold(0.0, f32::max)
    }

    /// Mono samples, with every pitch multiplied by `transposition`.
    pub fn render(&self, transposition: f32) -> Vec<f32> {
        let mut mix = Wave::zero(1, SAMPLE_RATE.into(), self.seconds().into());
        for layer in self.layers {
            mix.mix_channel(0, (layer.delay * SAMPLE_RATE as f32) as isize, layer.render(transposition).channel(0));
        }
        mix.remove_channel(0)
    }
}
