//! The Foundry's sounds and its tune.

use foundry::Order;
use stage::sound::{Layer, Part, Sound, Tune};

const fn whistle(from: f32, to: f32, seconds: f32) -> Layer {
    Layer::pure(from, seconds, 0.3).gliding_to(to).swelling(0.025)
}

const fn bell(hertz: f32, delay: f32) -> Layer {
    Layer::metal(hertz, 0.8, 0.22).after(delay)
}

/// Each order has its own whistle, which goes the way that the machine should.
pub fn call(order: Order) -> &'static Sound {
    static STAY: Sound = Sound::exact(&[whistle(1750.0, 950.0, 0.42)]);
    static FOLLOW: Sound = Sound::exact(&[whistle(1300.0, 1750.0, 0.17), whistle(1300.0, 1850.0, 0.22).after(0.14)]);
    static WALK: Sound = Sound::exact(&[whistle(1400.0, 1400.0, 0.12), whistle(1870.0, 1950.0, 0.34).after(0.1)]);
    static JUMP: Sound = Sound::exact(&[whistle(1000.0, 2900.0, 0.36)]);
    static GET_UP: Sound = Sound::exact(&[whistle(1600.0, 1100.0, 0.18), whistle(1100.0, 2100.0, 0.3).after(0.14)]);
    static ATTACK: Sound = Sound::exact(&[
        whistle(2400.0, 2400.0, 0.1),
        whistle(2400.0, 2400.0, 0.1).after(0.1),
        whistle(2400.0, 1700.0, 0.25).after(0.2),
    ]);
    static ROPE: Sound = Sound::exact(&[whistle(1500.0, 2300.0, 0.14)]);
    match order {
        Order::Attack => &ATTACK,
        Order::Rope => &ROPE,
        Order::Stay => &STAY,
        Order::Follow => &FOLLOW,
        Order::Walk => &WALK,
        Order::Jump => &JUMP,
        Order::UpLeft | Order::UpRight => &GET_UP,
    }
}

pub static CLANK: Sound = Sound::varied(&[
    Layer::pure(95.0, 0.12, 0.22).gliding_to(50.0),
    Layer::metal(230.0, 0.11, 0.09),
    Layer::air(4200.0, 0.09, 0.025).after(0.04),
]);
pub static WIND_UP: Sound = Sound::varied(&[
    Layer::reed(85.0, 0.55, 0.5).gliding_to(260.0).swelling(0.2),
    Layer::air(2500.0, 0.4, 0.12).swelling(0.1),
]);
pub static HEAVE: Sound =
    Sound::varied(&[Layer::pure(140.0, 0.3, 0.45).gliding_to(45.0), Layer::air(5200.0, 0.75, 0.22).gliding_to(1400.0)]);
pub static CRASH: Sound = Sound::varied(&[
    Layer::pure(80.0, 0.4, 0.42).gliding_to(35.0),
    Layer::metal(150.0, 0.5, 0.25),
    Layer::air(700.0, 0.25, 0.3),
]);
pub static SNAP: Sound =
    Sound::varied(&[Layer::metal(420.0, 0.6, 0.35).gliding_to(300.0), Layer::air(6000.0, 0.9, 0.2)]);
pub static WAIL: Sound = Sound::varied(&[Layer::reed(420.0, 0.9, 0.25).gliding_to(150.0).swelling(0.05)]);
pub static KNOCK: Sound =
    Sound::varied(&[Layer::reed(130.0, 0.13, 0.3).after(0.12), Layer::reed(105.0, 0.2, 0.3).after(0.26)]);
pub static HOP: Sound =
    Sound::varied(&[Layer::reed(190.0, 0.14, 0.16).gliding_to(300.0), Layer::air(1200.0, 0.07, 0.15)]);
pub static SCUFF: Sound = Sound::varied(&[Layer::air(600.0, 0.1, 0.35), Layer::pure(120.0, 0.08, 0.22)]);
pub static BOING: Sound =
    Sound::varied(&[Layer::metal(310.0, 0.2, 0.22), Layer::pure(180.0, 0.3, 0.25).gliding_to(320.0)]);
pub static WHOOP: Sound = Sound::varied(&[Layer::reed(260.0, 0.6, 0.25).gliding_to(720.0).swelling(0.06)]);
pub static OOF: Sound =
    Sound::varied(&[Layer::reed(210.0, 0.25, 0.4).gliding_to(110.0), Layer::pure(70.0, 0.15, 0.35)]);
pub static RATCHET: Sound = Sound::varied(&[
    Layer::metal(900.0, 0.05, 0.25),
    Layer::metal(1000.0, 0.05, 0.25).after(0.06),
    Layer::metal(1100.0, 0.05, 0.25).after(0.12),
    Layer::metal(330.0, 0.3, 0.4).after(0.2),
]);
pub static RUMBLE: Sound =
    Sound::varied(&[Layer::reed(48.0, 2.4, 0.45).swelling(0.15), Layer::air(320.0, 2.4, 0.5).swelling(0.15)]);
pub static TWANG: Sound =
    Sound::varied(&[Layer::reed(140.0, 0.35, 0.3).gliding_to(420.0), Layer::air(2500.0, 0.25, 0.2)]);
pub static CLINK: Sound = Sound::varied(&[Layer::metal(1500.0, 0.18, 0.22)]);
pub static BANG: Sound =
    Sound::varied(&[Layer::air(1800.0, 0.22, 0.45).gliding_to(500.0), Layer::pure(180.0, 0.1, 0.25).gliding_to(70.0)]);
pub static BOOM: Sound =
    Sound::varied(&[Layer::air(500.0, 0.4, 0.5).gliding_to(150.0), Layer::pure(110.0, 0.3, 0.45).gliding_to(40.0)]);
pub static WHOOSH: Sound = Sound::varied(&[Layer::air(700.0, 0.22, 0.35).gliding_to(2200.0).swelling(0.06)]);
pub static PUZZLED: Sound = Sound::varied(&[Layer::reed(230.0, 0.35, 0.3).gliding_to(370.0).swelling(0.05)]);
pub static STING: Sound = Sound::exact(&[Layer::reed(622.0, 0.4, 0.22), Layer::reed(880.0, 0.4, 0.22)]);
pub static ZAP: Sound =
    Sound::varied(&[Layer::reed(1600.0, 0.5, 0.25).gliding_to(120.0), Layer::air(6000.0, 0.35, 0.2)]);
pub static THOCK: Sound =
    Sound::varied(&[Layer::pure(210.0, 0.12, 0.4).gliding_to(110.0), Layer::air(900.0, 0.08, 0.3)]);
pub static CHIME: Sound = Sound::exact(&[bell(1318.5, 0.0), bell(1760.0, 0.08)]);
pub static KINDLE: Sound =
    Sound::exact(&[bell(440.0, 0.0), bell(659.3, 0.12), Layer::air(900.0, 0.5, 0.2).swelling(0.1)]);
pub static SPOOL: Sound = Sound::varied(&[Layer::reed(900.0, 0.16, 0.1).gliding_to(350.0).swelling(0.04)]);
pub static FANFARE: Sound = Sound::exact(&[
    bell(440.0, 0.0),
    bell(554.4, 0.13),
    bell(659.3, 0.26),
    bell(880.0, 0.42),
    Layer::reed(220.0, 1.6, 0.25).after(0.42),
]);
pub static DIRGE: Sound = Sound::exact(&[
    Layer::reed(220.0, 0.5, 0.3).swelling(0.03),
    Layer::reed(207.7, 0.5, 0.3).swelling(0.03).after(0.3),
    Layer::reed(196.0, 1.3, 0.3).gliding_to(165.0).swelling(0.03).after(0.6),
]);

static MUSIC_BOX: Sound = Sound::exact(&[Layer::metal(440.0, 1.4, 0.16), Layer::pure(440.0, 1.8, 0.1)]);
static TUBA: Sound = Sound::exact(&[Layer::reed(440.0, 0.9, 0.26).swelling(0.03)]);
static ORGAN: Sound = Sound::exact(&[Layer::reed(440.0, 0.35, 0.08).swelling(0.02)]);

/// A slow waltz in A minor.
pub static WORKS_WALTZ: Tune = Tune {
    steps_per_minute: 132.0,
    parts: &[
        Part {
            instrument: &MUSIC_BOX,
            notes: "E5 . A4 | C5 B4 A4 | F5 . D5 | A4 . . | E5 . C5 | A4 B4 C5 | B4 . G#4 | E4 . . |
                    A4 C5 E5 | A5 . G5 | F5 E5 D5 | F5 . . | E5 C5 A4 | B4 D5 G#4 | A4 . . | . . . |
                    . . . | . . E4 | F4 . A4 | D5 . . | C5 . . | . . E4 | G#4 . B4 | D5 . . |
                    C5 . E5 | A5 . . | . D5 F5 | A5 . B5 | C6 . A5 | G#5 E5 B4 | A4 . . | . . .",
        },
        Part {
            instrument: &TUBA,
            notes: "A2 . . | E2 . . | D2 . . | F2 . . | A2 . . | C3 . . | E2 . . | G#2 . . |
                    A2 . . | C3 . . | D3 . . | D2 . . | A2 . . | E2 . . | A2 . . | E2 . .",
        },
        Part {
            instrument: &ORGAN,
            notes: ". C4 E4 | . C4 E4 | . D4 F4 | . D4 F4 | . C4 E4 | . A3 E4 | . B3 E4 | . B3 D4 |
                    . C4 E4 | . A3 E4 | . D4 F4 | . A3 F4 | . C4 E4 | . B3 D4 | . C4 E4 | . B3 E4",
        },
    ],
};

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_loudest_sounds_and_the_tune_are_heard_and_do_not_clip() {
        let sounds =
            [&HEAVE, &CRASH, &BOOM, &BANG, &RUMBLE, &FANFARE, call(Order::Attack)].map(|sound| sound.render(1.0));
        for (index, samples) in sounds.into_iter().chain([WORKS_WALTZ.render()]).enumerate() {
            let peak = samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak));
            assert!((0.15..1.0).contains(&peak), "sound {index} peaks at {peak}");
        }
    }
}
