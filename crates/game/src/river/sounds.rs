//! The River's sounds and its tune.

use stage::sound::{Layer, Part, Sound, Tune};

const fn bell(hertz: f32, delay: f32) -> Layer {
    Layer::metal(hertz, 1.3, 0.2).after(delay)
}

const fn heh(hertz: f32, delay: f32) -> Layer {
    Layer::reed(hertz, 0.11, 0.2).gliding_to(hertz * 0.8).swelling(0.015).after(delay)
}

pub static CHANT: Sound = Sound::varied(&[
    Layer::reed(196.0, 0.22, 0.2).swelling(0.04),
    Layer::reed(261.6, 0.36, 0.2).swelling(0.04).after(0.13),
]);
pub static SNICKER: Sound = Sound::varied(&[heh(560.0, 0.0), heh(500.0, 0.09), heh(450.0, 0.18)]);
pub static THUMP: Sound = Sound::varied(&[
    Layer::pure(150.0, 0.16, 0.4).gliding_to(80.0),
    Layer::air(900.0, 0.4, 0.16).gliding_to(500.0).after(0.04),
]);
pub static SCUFF: Sound = Sound::varied(&[Layer::air(1500.0, 0.12, 0.16), Layer::pure(110.0, 0.07, 0.15)]);
pub static CREAK: Sound = Sound::varied(&[Layer::reed(95.0, 0.35, 0.2).gliding_to(150.0).swelling(0.08)]);
pub static SLOSH: Sound = Sound::varied(&[
    Layer::air(700.0, 0.6, 0.3).gliding_to(1900.0).swelling(0.08),
    Layer::pure(420.0, 0.09, 0.1).gliding_to(800.0).after(0.05),
]);
pub static PLUNGE: Sound = Sound::varied(&[
    Layer::pure(160.0, 0.18, 0.4).gliding_to(520.0),
    Layer::air(2400.0, 0.9, 0.35).gliding_to(700.0).after(0.05),
]);
pub static WHISK: Sound = Sound::varied(&[Layer::air(2600.0, 0.3, 0.2).gliding_to(700.0).swelling(0.06)]);
pub static KNOCK: Sound = Sound::varied(&[Layer::pure(140.0, 0.1, 0.4), Layer::pure(115.0, 0.14, 0.4).after(0.11)]);
pub static TICK: Sound = Sound::exact(&[Layer::metal(1500.0, 0.05, 0.2)]);
pub static CHIME: Sound = Sound::exact(&[bell(1174.7, 0.0), bell(1568.0, 0.09)]);
pub static PEAL: Sound = Sound::exact(&[
    bell(784.0, 0.0),
    bell(659.3, 0.2),
    bell(587.3, 0.4),
    bell(493.9, 0.6),
    bell(587.3, 0.8),
    bell(784.0, 1.0),
    bell(392.0, 1.0),
]);
pub static CURFEW: Sound = Sound::exact(&[bell(196.0, 0.0), bell(196.0, 0.7), bell(146.8, 1.4)]);
pub static CACKLE: Sound = Sound::exact(&[
    heh(620.0, 0.0),
    heh(660.0, 0.11),
    heh(700.0, 0.22),
    Layer::pure(600.0, 0.45, 0.2).gliding_to(1700.0).swelling(0.05).after(0.45),
    Layer::pure(1700.0, 0.55, 0.2).gliding_to(450.0).swelling(0.05).after(0.8),
    heh(520.0, 1.6),
    heh(470.0, 1.73),
    heh(420.0, 1.86),
]);

static FLUTE: Sound =
    Sound::exact(&[Layer::pure(440.0, 1.3, 0.17).swelling(0.07), Layer::pure(880.0, 0.7, 0.025).swelling(0.07)]);
static HARP: Sound = Sound::exact(&[Layer::pure(440.0, 1.1, 0.11), Layer::reed(440.0, 0.35, 0.04)]);

/// A boating song in G, six beats to the bar.
pub static BARCAROLLE: Tune = Tune {
    steps_per_minute: 200.0,
    parts: &[
        Part {
            instrument: &FLUTE,
            notes: "B4 . D5 G5 . . | F#5 . E5 D5 . . | E5 . G5 E5 . C5 | D5 . . B4 . . |
                    C5 . E5 A5 . G5 | G5 . D5 B4 . G4 | A4 . B4 C5 . F#4 | G4 . . . . . |
                    . . . . . . | . . . A4 . D5 | E5 . . . . . | . . . D5 . B4 |
                    C5 . . E5 . . | D5 . . G5 . B5 | A5 . F#5 D5 . A4 | G4 . . . . .",
        },
        Part {
            instrument: &HARP,
            notes: "G2 D3 G3 B3 G3 D3 | D3 A3 D4 F#4 D4 A3 | C3 G3 C4 E4 C4 G3 | G2 D3 G3 B3 G3 D3 |
                    A2 E3 A3 C4 A3 E3 | B2 D3 G3 B3 G3 D3 | D3 A3 C4 F#4 C4 A3 | G2 D3 G3 B3 . .",
        },
    ],
};
