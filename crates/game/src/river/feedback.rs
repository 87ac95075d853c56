//! Events into motion, particles and sound.

use river::{Bank, Event, Kind, Loss, Place, River};

use super::{boat::Boat, cast::Actor, snapshot::Snapshot, sounds};
use crate::{prelude::*, saves::Saves};

const CONFETTI_SECONDS: f32 = 4.0;
/// The clock is heard for this long before it runs out.
pub const HURRY_SECONDS: f32 = 10.0;

pub static SPLASH: Burst = Burst {
    count: 9,
    paint: paint::WHITE.faded(0.9),
    seconds: 0.35..0.55,
    radius: [0.055, 0.025],
    velocity: vec3(0.0, 2.2, 0.0),
    scatter: vec3(1.1, 0.9, 1.1),
    gravity: 9.0,
    drag: 0.3,
};
pub static PLUNGE: Burst = Burst {
    count: 36,
    seconds: 0.6..1.0,
    radius: [0.13, 0.04],
    velocity: vec3(0.0, 4.2, 0.0),
    scatter: vec3(1.7, 1.8, 1.7),
    ..SPLASH
};
static DUST: Burst = Burst { paint: Paint::hex(0xF0E6C0).faded(0.5), radius: [0.1, 0.26], ..Burst::DUST };
static GREY_PUFF: Burst = Burst { count: 6, paint: Paint::hex(0x8A8894).faded(0.7), radius: [0.1, 0.3], ..Burst::DUST };
static EMBER: Burst = Burst {
    count: 1,
    paint: paint::SUSPICION.faded(0.9),
    seconds: 0.5..0.9,
    radius: [0.07, 0.02],
    velocity: vec3(0.0, 1.4, 0.0),
    scatter: vec3(0.4, 0.4, 0.4),
    gravity: 0.0,
    drag: 0.5,
};
static CONFETTI: [Burst; 3] = [confetti(paint::USABLE), confetti(paint::FRIEND), confetti(paint::WHITE)];

const fn confetti(paint: Paint) -> Burst {
    Burst {
        count: 2,
        paint,
        seconds: 1.3..2.0,
        radius: [0.09, 0.06],
        velocity: vec3(0.0, 7.0, 0.0),
        scatter: vec3(3.5, 2.5, 2.0),
        gravity: 5.0,
        drag: 1.8,
    }
}

pub fn react(
    live: Single<&Live<River>>,
    snapshot: Single<&Snapshot>,
    mut boat: Single<&mut Boat>,
    mut actors: Query<&mut Actor>,
    mut happened: MessageReader<Happened<River>>,
    mut particles: ResMut<Particles>,
    mut speaker: ResMut<Speaker>,
    mut lens: ResMut<Lens>,
    mut last_second: Local<u32>,
    saves: Res<Saves>,
    time: Res<Time>,
) {
    let river = live.state();
    let feet = |figure: usize| snapshot.figures[figure].feet;
    let hull = vec3(snapshot.boat_x, 0.1, 0.0);
    for &Happened(event) in happened.read() {
        let mut direct = |figure: usize, deed: fn(&mut Actor)| {
            actors.iter_mut().filter(|actor| actor.index == figure).for_each(|mut actor| deed(&mut actor));
        };
        let sound = match event {
            Event::Called(figure) => {
                direct(figure, |actor| actor.squash.velocity += 4.0);
                particles.burst(&DUST, feet(figure));
                if river.puzzle().kind(figure) == Kind::Priest { &sounds::CHANT } else { &sounds::SNICKER }
            }
            Event::Reached(figure, Place::Seat(_)) => {
                direct(figure, |actor| actor.squash.velocity += 6.0);
                boat.rocking = 1.0;
                for side in [-0.9, 0.9] {
                    particles.burst(&SPLASH, feet(figure).with_z(side));
                }
                &sounds::THUMP
            }
            Event::Reached(figure, Place::Bank(_)) => {
                particles.burst(&DUST, feet(figure));
                &sounds::SCUFF
            }
            Event::CastOff => &sounds::CREAK,
            Event::Moored => {
                boat.rocking = 0.7;
                particles.burst(&SPLASH, hull + Vec3::X * river.mooring().sign() * river.layout().boat_half_length());
                &sounds::THUMP
            }
            Event::Jumped => {
                boat.rocking = 0.5;
                &sounds::WHISK
            }
            Event::Hinted(_) => &sounds::CHIME,
            Event::Refused(_, figure) => {
                match figure.filter(|&figure| figure < snapshot.figures.len()) {
                    Some(figure) => {
                        direct(figure, |actor| actor.refusing = 0.5);
                        particles.burst(&GREY_PUFF, feet(figure) + Vec3::Y * 2.3);
                    }
                    None => {
                        boat.rocking = 0.8;
                        particles.burst(&GREY_PUFF, hull + Vec3::Y);
                    }
                }
                &sounds::KNOCK
            }
            Event::Won => &sounds::PEAL,
            Event::Lost(Loss::OutOfTime) => &sounds::CURFEW,
            Event::Lost(Loss::Outnumbered(_)) => {
                lens.shake(if saves.progress().river.reduced_motion { 0.0 } else { 0.6 });
                &sounds::CACKLE
            }
        };
        speaker.play(sound);
    }

    let second = river.seconds_left().map_or(0, |seconds| seconds.ceil() as u32);
    if std::mem::replace(&mut *last_second, second) == second + 1 && second <= HURRY_SECONDS as u32 {
        speaker.play(&sounds::TICK);
    }
    for (figure, &place) in river.board().places().iter().enumerate() {
        if let (Place::Bank(bank), Kind::Devil) = (place, river.puzzle().kind(figure))
            && river.danger(bank) == 1.0
        {
            particles.drizzle(&EMBER, feet(figure) + Vec3::Y * 1.9, Vec3::splat(0.25), 7.0, &time);
        }
    }
    if river.loss().is_none() && snapshot.aftermath > 0.0 && snapshot.aftermath < CONFETTI_SECONDS {
        let crowd = vec3(Bank::Goal.sign() * (river.layout().river_half_width() + 1.5), 2.0, 0.0);
        CONFETTI.iter().for_each(|kind| particles.drizzle(kind, crowd, vec3(2.0, 0.5, 1.0), 12.0, &time));
    }
}
