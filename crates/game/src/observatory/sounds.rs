//! The Observatory's sounds and its tune.

use stage::sound::{Layer, Part, Sound, Tune};

const fn bell(hertz: f32, delay: f32) -> Layer {
    Layer::metal(hertz, 1.1, 0.2).after(delay)
}

pub static NOTCH: Sound = Sound::varied(&[Layer::metal(1900.0, 0.03, 0.09)]);
pub static LATCH: Sound =
    Sound::varied(&[Layer::metal(700.0, 0.06, 0.18), Layer::metal(1050.0, 0.12, 0.15).after(0.05)]);
pub static KNOCK: Sound = Sound::varied(&[Layer::reed(130.0, 0.13, 0.3), Layer::reed(105.0, 0.2, 0.3).after(0.14)]);
pub static SWOOP: Sound = Sound::varied(&[
    Layer::air(300.0, 1.5, 0.22).gliding_to(1500.0).swelling(0.5),
    Layer::pure(294.0, 1.5, 0.08).gliding_to(440.0).swelling(0.4),
]);
pub static CHIME: Sound = Sound::exact(&[bell(880.0, 0.0), bell(1174.7, 0.12)]);
pub static FANFARE: Sound = Sound::exact(&[
    bell(587.3, 0.0),
    bell(740.0, 0.12),
    bell(880.0, 0.24),
    bell(1174.7, 0.4),
    Layer::reed(146.8, 1.6, 0.22).after(0.4),
]);
pub static BOOM: Sound = Sound::varied(&[
    Layer::pure(130.0, 0.5, 0.5).gliding_to(36.0),
    Layer::air(1400.0, 0.55, 0.35).gliding_to(200.0),
    Layer::metal(260.0, 0.4, 0.1).after(0.1),
]);
pub static THUD: Sound =
    Sound::varied(&[Layer::pure(110.0, 0.18, 0.4).gliding_to(55.0), Layer::air(600.0, 0.12, 0.25)]);

static CELESTA: Sound = Sound::exact(&[Layer::metal(440.0, 1.6, 0.09), Layer::pure(440.0, 2.6, 0.12)]);
static HARP: Sound = Sound::exact(&[Layer::pure(440.0, 1.6, 0.09)]);
static DRONE: Sound = Sound::exact(&[Layer::reed(440.0, 5.0, 0.16).swelling(0.9)]);

/// A nocturne in D, whose parts come round like wheels of different sizes.
pub static NOCTURNE: Tune = Tune {
    steps_per_minute: 104.0,
    parts: &[
        Part {
            instrument: &CELESTA,
            notes: "A5 . . . F#5 . E5 . | D5 . . . . . B4 . | G5 . . F#5 . . D5 . | E5 . . . . . . . |
                    A5 . . B5 . . D6 . | F#5 . . . . . E5 D5 | B4 . . D5 . . G5 . | E5 . . . C#5 . . .",
        },
        Part {
            instrument: &HARP,
            notes: "D4 . A4 . E4 A4 . . | B3 . F#4 . D4 F#4 . . | G3 . D4 . B3 A4 . . | A3 . E4 . C#4 B4 . .",
        },
        Part { instrument: &DRONE, notes: "D3 . . . . . . . | B2 . . . . . . . | G2 . . . . . . . | A2 . . . . . . ." },
    ],
};
