//! Patrol's sounds and its two tunes.

use stage::sound::{Layer, Part, Sound, Tune};

const fn bell(hertz: f32, delay: f32) -> Layer {
    Layer::metal(hertz, 0.6, 0.2).after(delay)
}

/// Two close pitches beat, as the pea in a whistle does.
pub static WHISTLE: Sound = Sound::varied(&[
    Layer::pure(2300.0, 0.5, 0.16).swelling(0.02),
    Layer::pure(2334.0, 0.5, 0.16).swelling(0.02),
    Layer::reed(147.0, 0.4, 0.25),
    Layer::reed(208.0, 0.4, 0.2),
]);
pub static HMM: Sound = Sound::varied(&[Layer::reed(130.0, 0.45, 0.4).gliding_to(230.0).swelling(0.06)]);
pub static GRUMBLE: Sound = Sound::varied(&[Layer::reed(150.0, 0.5, 0.35).gliding_to(85.0).swelling(0.04)]);
pub static SHOUT: Sound = Sound::varied(&[Layer::reed(260.0, 0.45, 0.3).gliding_to(190.0).swelling(0.03).after(0.2)]);
pub static BONK: Sound =
    Sound::varied(&[Layer::metal(340.0, 0.2, 0.2), Layer::pure(120.0, 0.1, 0.25).gliding_to(70.0)]);
pub static FOOTFALL: Sound =
    Sound::varied(&[Layer::air(1500.0, 0.06, 0.1), Layer::pure(130.0, 0.06, 0.14).gliding_to(80.0)]);
pub static SWISH: Sound = Sound::varied(&[Layer::air(900.0, 0.22, 0.2).gliding_to(3200.0).swelling(0.06)]);
pub static RUSTLE: Sound =
    Sound::varied(&[Layer::air(4200.0, 0.2, 0.14).swelling(0.03), Layer::air(3000.0, 0.25, 0.1).after(0.1)]);
pub static KNOCK: Sound = Sound::varied(&[Layer::pure(150.0, 0.1, 0.3).gliding_to(90.0)]);
pub static CLATTER: Sound = Sound::varied(&[
    Layer::metal(1500.0, 0.06, 0.3),
    Layer::metal(1750.0, 0.05, 0.2).after(0.13),
    Layer::metal(1600.0, 0.04, 0.12).after(0.21),
]);
pub static CREAK: Sound = Sound::exact(&[Layer::reed(310.0, 0.9, 0.14).gliding_to(520.0).swelling(0.25).after(0.3)]);
pub static POINT: Sound = Sound::exact(&[bell(587.3, 0.0), bell(880.0, 0.09)]);
pub static CHIME: Sound = Sound::exact(&[bell(880.0, 0.0), bell(1174.7, 0.07), bell(1396.9, 0.14)]);
pub static FANFARE: Sound = Sound::exact(&[
    bell(587.3, 0.0),
    bell(740.0, 0.12),
    bell(880.0, 0.24),
    bell(1174.7, 0.4),
    Layer::reed(293.7, 1.4, 0.22).after(0.4),
]);
pub static NABBED: Sound = Sound::exact(&[
    Layer::pure(110.0, 0.3, 0.45).gliding_to(40.0),
    Layer::reed(293.7, 0.3, 0.25).after(0.15),
    Layer::reed(277.2, 0.3, 0.25).after(0.35),
    Layer::reed(207.7, 1.0, 0.28).gliding_to(185.0).after(0.55),
]);

static PLUCK: Sound = Sound::exact(&[Layer::reed(440.0, 0.3, 0.13), Layer::pure(440.0, 0.5, 0.08)]);
static BASS: Sound = Sound::exact(&[Layer::reed(440.0, 0.45, 0.27).swelling(0.01)]);
static GLASS: Sound = Sound::exact(&[Layer::metal(440.0, 1.8, 0.09), Layer::pure(440.0, 2.2, 0.06)]);
static BRUSH: Sound = Sound::exact(&[Layer::air(5500.0, 0.07, 0.035)]);

/// Classic's: a scamper in D minor.
pub static CATCH_ME: Tune = Tune {
    steps_per_minute: 288.0,
    parts: &[
        Part {
            instrument: &PLUCK,
            notes: "D5 . A4 . F5 E5 D5 . | C#5 . A4 . E5 . . . | D5 . F5 . A5 G5 F5 . | G5 F5 E5 D5 C#5 . A4 . |
                    Bb4 . D5 . G5 . F5 E5 | F5 . D5 . A4 . . . | G#4 A4 C#5 E5 G5 . C#5 . | D5 . A4 . D4 . . . |
                    . . F4 . . A4 . . | . . E4 . . A4 . . | . . F4 . . D5 . . | . . G4 . E5 . C#5 . |
                    G5 . . Bb5 . . G5 . | F5 . . A5 . . F5 . | E5 F5 E5 D5 C#5 . E5 . | D5 . . . . . . .",
        },
        Part {
            instrument: &BASS,
            notes: "D2 . A2 . D3 . A2 . | A2 . E2 . A2 . C#3 . | D2 . A2 . D3 . F2 . | E2 . G2 . A2 . C#2 . |
                    G2 . D3 . G2 . Bb2 . | D2 . A2 . F2 . D2 . | A2 . E2 . A2 . E2 . | D2 . A2 . D2 . . .",
        },
        Part { instrument: &BRUSH, notes: ". A4 . A4 . A4 A4 A4" },
    ],
};

/// The heists': the same key, on tiptoe.
pub static TIPTOE: Tune = Tune {
    steps_per_minute: 168.0,
    parts: &[
        Part {
            instrument: &BASS,
            notes: "D2 . . F2 . . G2 G#2 | A2 . . . A1 . . . | D2 . . F2 . . G2 G#2 | A2 . G2 . F2 . E2 . |
                    G2 . . Bb2 . . C3 C#3 | D3 . . . D2 . . . | Bb1 . . . A1 . C#2 . | D2 . . . . . . .",
        },
        Part {
            instrument: &GLASS,
            notes: ". . . . . . . . | . . E5 . . . F5 . | . . . . . . . . | . . C#5 . . . . . |
                    . . D5 . . . . . | . . A5 . . . F5 . | . . G#4 . A4 . . . | . . D5 . . . . . |
                    A5 . . . . . . . | . . G5 . E5 . . . | F5 . . . . . . . | E5 . . . C#5 . . . |
                    Bb5 . . . G5 . . . | A5 . . . D5 . . . | F5 . . . E5 . . . | . . . . . . . .",
        },
        Part { instrument: &BRUSH, notes: ". . A4 . . . A4 ." },
    ],
};
