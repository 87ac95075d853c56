//! Every event gets its motion, particles and sound.

use patrol::{Event, Game, Patrol, Source, Tuning};

use super::{
    Draw,
    snapshot::{Snapshot, raised},
    sounds,
};
use crate::prelude::*;

/// Sounds fade to nothing this far from the player, in metres.
const EARSHOT: f32 = 24.0;
/// The ground that the player covers between two footfalls, in metres.
const STEP: f32 = 1.5;

static DUST: Burst =
    Burst { count: 2, paint: Paint::hex(0x9FB0E0).faded(0.22), scatter: vec3(0.8, 0.4, 0.8), ..Burst::DUST };
static FOOTPRINT: Burst = Burst {
    count: 1,
    paint: paint::FRIEND.faded(0.5),
    seconds: 1.0..1.1,
    radius: [0.1, 0.07],
    velocity: Vec3::ZERO,
    scatter: Vec3::ZERO,
    ..Burst::DUST
};
static GREY_PUFF: Burst = Burst { paint: Paint::hex(0x8E8E94).faded(0.6), count: 6, ..Burst::DUST };
static LEAVES: Burst =
    Burst { paint: Paint::hex(0x58C890), count: 10, radius: [0.09, 0.06], gravity: 5.0, drag: 2.5, ..SHOWER };
const SHOWER: Burst = Burst { count: 16, radius: [0.1, 0.02], scatter: vec3(3.5, 2.5, 3.5), ..Burst::SPARKS };
static GOLD: Burst = SHOWER;
static WORRY: Burst = Burst { paint: paint::SUSPICION.unlit(), count: 6, ..SHOWER };
static ALARM: Burst = Burst { paint: paint::DANGER.unlit(), gravity: 0.0, drag: 4.0, ..SHOWER };
static RELIEF: Burst = Burst { paint: paint::FRIEND.unlit(), gravity: -1.0, drag: 3.0, ..SHOWER };
static FIREWORK: Burst = Burst { count: 60, seconds: 1.0..2.0, velocity: vec3(0.0, 7.0, 0.0), ..SHOWER };

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (react, tread).in_set(Draw));
}

fn react(
    mut happened: MessageReader<Happened<Patrol>>,
    snapshot: Single<&Snapshot>,
    mut particles: ResMut<Particles>,
    mut speaker: ResMut<Speaker>,
    mut lens: ResMut<Lens>,
) {
    let player = raised(snapshot.player.at, 1.3);
    let head = |guard: usize| snapshot.guards.get(guard).map_or(player, |guard| raised(guard.at, 2.4));
    let mut cue = |sound: &'static Sound, burst: &'static Burst, at: Vec3| {
        if at.distance(player) < EARSHOT {
            speaker.play_at(sound, 1.4 * (1.0 - at.distance(player) / EARSHOT));
            particles.burst(burst, at);
        }
    };
    for Happened(event) in happened.read() {
        match *event {
            Event::Spotted(guard) => {
                cue(&sounds::WHISTLE, &ALARM, head(guard));
                lens.shake(0.45);
            }
            Event::Glimpsed(guard) | Event::Heard(guard) => cue(&sounds::HMM, &WORRY, head(guard)),
            Event::Escaped(_) => cue(&sounds::POINT, &RELIEF, player),
            Event::GaveUp(guard) => cue(&sounds::GRUMBLE, &GREY_PUFF, head(guard)),
            Event::Bumped(guard) => cue(&sounds::BONK, &GREY_PUFF, head(guard)),
            Event::Caught(_) => {
                cue(&sounds::NABBED, &ALARM, player);
                lens.shake(1.0);
            }
            Event::Noise(noise) => match noise.source {
                Source::Pebble => cue(&sounds::CLATTER, &GOLD, raised(noise.at, 0.2)),
                Source::Call { .. } => cue(&sounds::SHOUT, &WORRY, raised(noise.at, 2.2)),
                // Heard in `tread`, in step with the feet.
                Source::Footstep => {}
            },
            Event::Threw => cue(&sounds::SWISH, &DUST, player),
            Event::Refused => cue(&sounds::KNOCK, &GREY_PUFF, player),
            Event::Hid => cue(&sounds::RUSTLE, &LEAVES, player),
            Event::GearTaken(at) => cue(&sounds::CHIME, &GOLD, raised(at, 1.0)),
            Event::GateOpened => cue(&sounds::CREAK, &RELIEF, player),
            Event::Won => cue(&sounds::FANFARE, &FIREWORK, player),
            Event::Restarted => cue(&sounds::SWISH, &RELIEF, player),
        }
    }
}

/// Footprints always, and footfalls when they are loud enough for a guard to hear.
fn tread(
    live: Single<&Live<Patrol>>,
    snapshot: Single<&Snapshot>,
    mut steps: Local<f32>,
    mut particles: ResMut<Particles>,
    mut speaker: ResMut<Speaker>,
    time: Res<Time>,
) {
    let (stance, before) = (snapshot.player, *steps);
    *steps = (before + stance.velocity.length() * time.delta_secs() / STEP) % 2.0;
    if (before * 2.0).floor() != (*steps * 2.0).floor() {
        let aside = stance.velocity.normalize_or_zero().perp() * if steps.fract() < 0.5 { 0.13 } else { -0.13 };
        particles.burst(&FOOTPRINT, raised(stance.at + aside, 0.12));
    }
    if before.floor() != steps.floor() && stance.velocity.length() > Tuning::of(live.state().game).sneak_speed * 1.02 {
        speaker.play_at(&sounds::FOOTFALL, if live.state().game == Game::Heist { 1.0 } else { 0.6 });
        particles.burst(&DUST, raised(stance.at, 0.15));
    }
}
