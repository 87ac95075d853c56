//! Every event gets its motion, particles and sound.

use caves::{Caves, Content, Event, Thing};

use super::{
    helper,
    look::{BLUE, ICE, PINK},
    robot,
    scene::{Scene, lifted},
    scenery::FRONT,
    sounds,
};
use crate::prelude::*;

/// Sounds fade to nothing this far from the robot, in metres.
const EARSHOT: f32 = 26.0;
const METRES_PER_STEP: f32 = 1.15;

const DUST: Burst = Burst { paint: Paint::hex(0xA8B4D0).faded(0.3), count: 3, ..Burst::DUST };
static PUFF: Burst = Burst { count: 9, radius: [0.12, 0.4], scatter: vec3(3.5, 3.0, 0.3), drag: 5.0, ..DUST };
pub const GRIT: Burst =
    Burst { paint: Paint::hex(0x8C8CAC), count: 1, radius: [0.08, 0.04], gravity: 16.0, ..Burst::SPARKS };
static RUBBLE: Burst = Burst { count: 12, radius: [0.16, 0.06], ..GRIT };
static SPARKS: Burst = Burst::SPARKS;
const FRIENDLY_SPARKS: Burst = Burst {
    paint: paint::FRIEND.unlit(),
    count: 16,
    gravity: 0.0,
    drag: 4.0,
    velocity: Vec3::ZERO,
    scatter: vec3(6.0, 6.0, 1.0),
    ..Burst::SPARKS
};
static ARRIVAL: Burst =
    Burst { count: 50, seconds: 0.6..1.3, radius: [0.09, 0.02], scatter: vec3(11.0, 11.0, 2.0), ..FRIENDLY_SPARKS };
static BLUE_SHARDS: Burst = Burst {
    paint: BLUE.unlit(),
    count: 26,
    radius: [0.15, 0.03],
    seconds: 0.5..1.0,
    scatter: vec3(6.0, 6.0, 2.0),
    ..Burst::SPARKS
};
static PINK_SHARDS: Burst = Burst {
    paint: PINK.unlit(),
    count: 44,
    radius: [0.18, 0.03],
    seconds: 0.6..1.2,
    scatter: vec3(8.0, 8.0, 2.0),
    ..Burst::SPARKS
};
static ALARM: Burst = Burst { paint: PINK.unlit(), ..FRIENDLY_SPARKS };
static SPLINTERS: Burst = Burst { paint: ICE.unlit(), count: 5, ..Burst::SPARKS };
static GLINT: Burst = Burst { paint: BLUE.unlit(), count: 5, ..FRIENDLY_SPARKS };

fn of_change(before: Content, after: Content) -> (&'static Sound, &'static Burst) {
    let parts = |content: Content| {
        u8::from(content.solid) + u8::from(content.thing.is_some()) + u8::from(content.back_wall.is_some())
    };
    match before.thing {
        _ if parts(after) >= parts(before) => (&sounds::CLICK, &PUFF),
        Some(Thing::Pink(_)) => (&sounds::SHATTER, &PINK_SHARDS),
        Some(Thing::Blue(_)) => (&sounds::SHATTER, &BLUE_SHARDS),
        Some(Thing::Icicle) => (&sounds::TINKLE, &SPLINTERS),
        Some(Thing::Cache) => (&sounds::FANFARE, &SPARKS),
        _ => (&sounds::CRUMBLE, &RUBBLE),
    }
}

pub fn react(
    mut happened: MessageReader<Happened<Caves>>,
    live: Single<&Live<Caves>>,
    scene: Single<&Scene>,
    mut robot: Single<&mut robot::Puppet>,
    mut helper: Single<&mut helper::Puppet>,
    mut particles: ResMut<Particles>,
    mut speaker: ResMut<Speaker>,
    mut lens: ResMut<Lens>,
    mut stride: Local<f32>,
    time: Res<Time>,
) {
    let (feet, middle, cube) = (scene.pose.feet, scene.middle(), scene.pose.helper);
    let mut cue = |sound: &'static Sound, burst: Option<&'static Burst>, at: Vec3| {
        speaker.play_at(sound, 1.2 * (1.0 - at.distance(middle) / EARSHOT));
        burst.into_iter().for_each(|burst| particles.burst(burst, at));
    };
    if scene.is_new_place && scene.since_arrival < 1.0 {
        cue(&sounds::WARP, Some(&ARRIVAL), middle);
    }
    let body = &live.state().play.robot;
    *stride += body.velocity.x.abs() * f32::from(body.grounded) * time.delta_secs();
    if *stride > METRES_PER_STEP {
        *stride = 0.0;
        cue(&sounds::STEP, Some(&DUST), feet);
    }
    for Happened(event) in happened.read() {
        match *event {
            Event::Jumped => cue(&sounds::HOP, Some(&DUST), feet),
            Event::Landed { speed } => {
                cue(&sounds::THUD, Some(&DUST), feet);
                robot.squash.velocity += speed * 0.35;
            }
            Event::Bounced => cue(&sounds::BOING, Some(&FRIENDLY_SPARKS), feet),
            Event::Hurt => {
                cue(&sounds::CLANG, Some(&SPARKS), middle);
                robot.flinch = 1.0;
                lens.shake(0.75);
            }
            Event::Collapsed => cue(&sounds::POWER_DOWN, Some(&PUFF), middle),
            Event::Unlocked { .. } => cue(&sounds::FANFARE, None, middle),
            Event::Beckoned(_) | Event::Replanned | Event::SaveAsked => cue(&sounds::CHIRP, None, middle),
            Event::HelperChanged => {
                cue(&sounds::CHIRP, Some(&GLINT), cube);
                helper.spin.velocity += 30.0;
            }
            Event::Blinked { from, to } => {
                [from, to].into_iter().for_each(|end| cue(&sounds::BLINK, Some(&FRIENDLY_SPARKS), lifted(end, 0.4)));
            }
            Event::Changed { cell, before, after } => {
                let (sound, burst) = of_change(before, after);
                cue(sound, Some(burst), lifted(cell.centre(), FRONT + 0.1));
                lens.shake(if before.thing.is_some_and(Thing::is_crystal) { 0.6 } else { 0.25 });
            }
            Event::Refused(_) => {
                cue(&sounds::KNOCK, Some(&DUST), cube);
                helper.spin.velocity -= 8.0;
            }
            Event::Alerted { at } => cue(&sounds::STING, Some(&ALARM), lifted(at, 0.5)),
            Event::Fired { at } => cue(&sounds::ZIP, None, lifted(at, 0.0)),
            Event::SpikeBroke { at } => cue(&sounds::TINKLE, Some(&SPLINTERS), lifted(at, 0.4)),
            Event::Collected { at } => cue(&sounds::CHIME, Some(&GLINT), lifted(at, 0.5)),
            Event::Travelled { .. } | Event::Revived { .. } => {}
        }
    }
}
