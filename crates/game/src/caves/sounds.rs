//! The sounds of home and the caves, and their tunes.

use stage::sound::{Layer, Part, Sound, Tune};

const fn bell(hertz: f32, delay: f32) -> Layer {
    Layer::metal(hertz, 0.7, 0.18).after(delay)
}

pub static STEP: Sound = Sound::varied(&[Layer::metal(340.0, 0.05, 0.06), Layer::air(900.0, 0.05, 0.08)]);
pub static HOP: Sound = Sound::varied(&[Layer::reed(280.0, 0.15, 0.14).gliding_to(560.0)]);
pub static THUD: Sound = Sound::varied(&[Layer::pure(130.0, 0.1, 0.25).gliding_to(70.0), Layer::air(700.0, 0.08, 0.2)]);
pub static BOING: Sound =
    Sound::varied(&[Layer::metal(260.0, 0.2, 0.2), Layer::pure(170.0, 0.45, 0.3).gliding_to(620.0)]);
pub static CLANG: Sound =
    Sound::varied(&[Layer::metal(210.0, 0.35, 0.4), Layer::reed(400.0, 0.2, 0.2).gliding_to(180.0)]);
pub static POWER_DOWN: Sound =
    Sound::exact(&[Layer::reed(520.0, 1.5, 0.3).gliding_to(50.0), Layer::metal(150.0, 0.4, 0.3).after(0.3)]);
pub static CHIRP: Sound = Sound::varied(&[Layer::pure(900.0, 0.07, 0.16), Layer::pure(1350.0, 0.1, 0.16).after(0.06)]);
pub static KNOCK: Sound = Sound::varied(&[Layer::reed(130.0, 0.1, 0.25), Layer::reed(105.0, 0.16, 0.25).after(0.1)]);
pub static HUM: Sound = Sound { variation: 0.01, layers: &[Layer::reed(220.0, 0.35, 0.14).swelling(0.05)] };
pub static SIZZLE: Sound =
    Sound { variation: 0.03, layers: &[Layer::reed(330.0, 0.35, 0.14).swelling(0.05), Layer::air(5500.0, 0.25, 0.14)] };
pub static DRILL: Sound = Sound::varied(&[Layer::reed(75.0, 0.25, 0.3), Layer::air(1400.0, 0.2, 0.2)]);
pub static BLINK: Sound =
    Sound::varied(&[Layer::pure(400.0, 0.22, 0.16).gliding_to(2200.0), Layer::air(4000.0, 0.2, 0.08)]);
pub static WARP: Sound =
    Sound::exact(&[Layer::air(400.0, 1.1, 0.4).gliding_to(4000.0).swelling(0.1), bell(587.3, 0.1), bell(880.0, 0.22)]);
pub static CLICK: Sound =
    Sound::varied(&[Layer::metal(700.0, 0.07, 0.2), Layer::pure(160.0, 0.12, 0.3).gliding_to(110.0)]);
pub static CRUMBLE: Sound =
    Sound::varied(&[Layer::air(450.0, 0.35, 0.5), Layer::pure(90.0, 0.2, 0.3).gliding_to(50.0)]);
pub static SHATTER: Sound = Sound::varied(&[
    Layer::air(6500.0, 0.5, 0.3),
    bell(1900.0, 0.0),
    bell(2500.0, 0.05),
    Layer::pure(140.0, 0.25, 0.3).gliding_to(50.0),
]);
pub static TINKLE: Sound = Sound::varied(&[Layer::metal(2700.0, 0.15, 0.1)]);
pub static ZIP: Sound =
    Sound::varied(&[Layer::pure(2000.0, 0.14, 0.14).gliding_to(700.0), Layer::air(5000.0, 0.1, 0.1)]);
pub static STING: Sound = Sound::exact(&[Layer::reed(740.0, 0.14, 0.18), Layer::reed(1046.5, 0.4, 0.18).after(0.1)]);
pub static CHIME: Sound =
    Sound { variation: 0.05, layers: &[Layer::metal(1568.0, 0.2, 0.12), Layer::metal(2093.0, 0.35, 0.12).after(0.05)] };
pub static FANFARE: Sound = Sound::exact(&[bell(587.3, 0.0), bell(740.0, 0.12), bell(880.0, 0.24), bell(1174.7, 0.4)]);

static GLASS: Sound = Sound::exact(&[
    Layer::pure(440.0, 2.2, 0.14),
    Layer::metal(440.0, 0.8, 0.06),
    Layer::pure(440.0, 1.6, 0.05).after(0.45),
]);
static HARP: Sound = Sound::exact(&[Layer::reed(440.0, 1.3, 0.11), Layer::pure(880.0, 0.5, 0.04)]);
static DRONE: Sound = Sound::exact(&[Layer::reed(440.0, 5.0, 0.3).swelling(0.9)]);

/// Broken chords in D major.
pub static HEARTH: Tune = Tune {
    steps_per_minute: 150.0,
    parts: &[
        Part {
            instrument: &HARP,
            notes: "D3 A3 D4 F#4 D4 A3 | B2 F#3 B3 D4 B3 F#3 | G2 D3 G3 B3 G3 D3 | A2 E3 A3 C#4 A3 E3",
        },
        Part {
            instrument: &GLASS,
            notes: "F#5 . . E5 . D5 | D5 . . B4 . . | B4 . D5 G5 . F#5 | E5 . . . . . |
                    F#5 . A5 B5 . A5 | F#5 . . D5 . . | G5 . F#5 E5 . D5 | E5 . . C#5 . . |
                    D5 . . . . . | . . . . . . | . . . B4 . . | A4 . . . . .",
        },
    ],
};

/// Drips over a drone, in D minor.
pub static HOLLOWS: Tune = Tune {
    steps_per_minute: 120.0,
    parts: &[
        Part {
            instrument: &DRONE,
            notes: "D2 . . . . . . . | Bb1 . . . . . . . | F2 . . . . . . . | C2 . . . . . . .",
        },
        Part {
            instrument: &GLASS,
            notes: "A4 . . D5 . . E5 . | F5 . . . D5 . . . | . . C5 . A4 . . C5 | G4 . . . . . . . |
                    D5 . . A5 . . G5 . | F5 . . D5 . . . . | A5 . C6 . A5 . F5 . | E5 . . . . . . .",
        },
    ],
};

/// A slow pulse on a flattened second.
pub static DEEP: Tune = Tune {
    steps_per_minute: 168.0,
    parts: &[
        Part { instrument: &HARP, notes: "E2 . E2 . F2 . E2 . | E2 . E2 . G2 . F2 ." },
        Part { instrument: &DRONE, notes: "E2 . . . . . . . . . . . . . . . | C2 . . . . . . . . . . . . . . ." },
        Part {
            instrument: &GLASS,
            notes: "B4 . . . . . C5 . | B4 . . . . . . . | . . G4 . A4 . . . | F4 . . . E4 . . . |
                    E5 . . . . . F5 . | E5 . . . B4 . . . | C5 . . . A4 . F4 . | E4 . . . . . . .",
        },
    ],
};
