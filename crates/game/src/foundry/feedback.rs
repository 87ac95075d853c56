//! Every event gets its motion, particles and sound.

use foundry::{Event, Foundry, Victim};

use super::{
    Draw, machine,
    man::{self, WALKING_DEPTH},
    snapshot::{Snapshot, lifted},
    sounds,
};
use crate::prelude::*;

/// Sounds fade to nothing this far from the middle of the view, in metres.
const EARSHOT: f32 = 35.0;
const FLASH_FADE_PER_SECOND: f32 = 4.0;
/// Less damage than this gets a fainter flash and shake.
const FULL_FLASH: f32 = 12.0;
const SPOOL_SECONDS: f32 = 0.11;

static DUST: Burst = Burst { count: 2, ..Burst::DUST };
static DUST_CLOUD: Burst =
    Burst { count: 16, radius: [0.15, 0.55], scatter: vec3(6.0, 1.2, 1.5), seconds: 0.6..1.1, ..Burst::DUST };
static STEAM: Burst = Burst {
    paint: paint::WHITE.faded(0.35),
    count: 12,
    radius: [0.12, 0.5],
    scatter: vec3(4.5, 1.5, 1.0),
    gravity: -2.0,
    ..Burst::DUST
};
static GREY_PUFF: Burst =
    Burst { paint: Paint::hex(0x8E8E94).faded(0.6), count: 6, velocity: vec3(0.0, 1.5, 0.0), ..Burst::DUST };
static SPARKS: Burst = Burst::SPARKS;
static CHIPS: Burst = Burst { count: 5, ..Burst::SPARKS };
static MUZZLE_FLASH: Burst =
    Burst { count: 3, seconds: 0.08..0.14, radius: [0.35, 0.1], gravity: 0.0, scatter: Vec3::ONE, ..Burst::SPARKS };
static BLAST: Burst = Burst {
    count: 26,
    paint: paint::SUSPICION.unlit(),
    radius: [0.5, 0.15],
    scatter: vec3(12.0, 10.0, 2.0),
    drag: 5.0,
    ..Burst::SPARKS
};
static SHOCK: Burst = Burst {
    count: 70,
    paint: paint::FRIEND.unlit(),
    radius: [0.16, 0.04],
    velocity: Vec3::ZERO,
    scatter: vec3(28.0, 18.0, 1.0),
    gravity: 0.0,
    drag: 6.0,
    ..Burst::SPARKS
};
static FRIENDLY_SPARKS: Burst =
    Burst { paint: paint::FRIEND.unlit(), count: 8, gravity: 2.0, drag: 4.0, ..Burst::SPARKS };
static FIREWORK: Burst = Burst {
    count: 60,
    seconds: 1.0..2.0,
    radius: [0.1, 0.03],
    velocity: vec3(0.0, 7.0, 0.0),
    scatter: vec3(6.0, 4.0, 2.0),
    ..Burst::SPARKS
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (react, fade_flashes, spool).in_set(Draw));
}

fn react(
    mut happened: MessageReader<Happened<Foundry>>,
    snapshot: Single<&Snapshot>,
    machine: Single<&machine::Puppet>,
    man: Single<(Entity, &mut man::Puppet)>,
    soldiers: Query<(Entity, &super::soldiers::Puppet)>,
    mut particles: ResMut<Particles>,
    mut speaker: ResMut<Speaker>,
    mut lens: ResMut<Lens>,
    mut commands: Commands,
) {
    let (man_entity, mut man) = man.into_inner();
    let (hull, feet) = (snapshot.hull.translation, snapshot.man.feet.with_z(WALKING_DEPTH));
    let (belly, eye, listener) = (hull + vec3(0.0, -0.9, 0.8), machine.eye(&snapshot), lens.target);
    let mut cue = |sound: &'static Sound, burst: Option<&'static Burst>, at: Vec3| {
        speaker.play_at(sound, 1.3 * (1.0 - at.distance(listener) / EARSHOT));
        burst.into_iter().for_each(|burst| particles.burst(burst, at));
    };
    for Happened(event) in happened.read() {
        match *event {
            Event::Ordered(order) => cue(
                sounds::call(order),
                Some(&FRIENDLY_SPARKS),
                eye.lerp(listener, f32::from(eye.distance(listener) > EARSHOT / 2.0)),
            ),
            Event::Refused(_) => cue(&sounds::KNOCK, Some(&GREY_PUFF), eye),
            Event::NothingToUse => cue(&sounds::KNOCK, Some(&GREY_PUFF), feet + Vec3::Y),
            Event::Footfall { at } => cue(&sounds::CLANK, Some(&DUST), lifted(at, 0.7)),
            Event::Crouched => cue(&sounds::WIND_UP, None, hull),
            Event::Heaved => {
                cue(&sounds::HEAVE, Some(&STEAM), belly);
                lens.shake(0.45);
            }
            Event::MachineLanded { speed } | Event::HullStruck { speed } => {
                cue(&sounds::CRASH, Some(&DUST_CLOUD), belly - Vec3::Y * 0.5);
                lens.shake(speed / 12.0);
                man.squash.velocity += f32::from(snapshot.man.seated) * speed * 0.6;
            }
            Event::Overturned => cue(&sounds::WAIL, Some(&GREY_PUFF), hull),
            Event::LegBroke { leg } => cue(&sounds::SNAP, Some(&SPARKS), snapshot.bones[leg][0].translation),
            Event::ManJumped => cue(&sounds::HOP, Some(&DUST), feet),
            Event::ManLanded { speed } => {
                cue(&sounds::SCUFF, Some(&DUST), feet);
                man.squash.velocity += speed * 0.45;
            }
            Event::Seated => {
                cue(&sounds::BOING, Some(&FRIENDLY_SPARKS), feet);
                man.squash.velocity += 4.0;
            }
            Event::Thrown => cue(&sounds::WHOOP, None, feet),
            Event::Hurt { victim, amount } => {
                let (parts, sound, at) = match victim {
                    Victim::Man => (vec![man_entity], &sounds::OOF, feet + Vec3::Y),
                    Victim::Leg(leg) => {
                        (machine.legs[leg].limb.to_vec(), &sounds::CRASH, snapshot.bones[leg][1].translation)
                    }
                    Victim::Hull => (vec![machine.hull], &sounds::CLINK, hull),
                    Victim::Soldier(index) => {
                        let struck =
                            soldiers.iter().filter(|(_, puppet)| puppet.index == index).map(|(entity, _)| entity);
                        (
                            struck.collect(),
                            &sounds::OOF,
                            snapshot.soldiers.get(index).map_or(hull, |feet| feet + Vec3::Y),
                        )
                    }
                    Victim::Fixture(_) | Victim::Scenery => continue,
                };
                cue(sound, Some(&SPARKS), at);
                parts.into_iter().for_each(|part| {
                    _ = commands.entity(part).try_insert(Tint(paint::WHITE.faded((amount / FULL_FLASH).min(1.0))))
                });
                lens.shake(0.5 * (amount / FULL_FLASH).min(1.0));
            }
            Event::Switched { at, .. } => cue(&sounds::RATCHET, Some(&SPARKS), lifted(at, 0.6)),
            Event::GateStarted { at } => cue(&sounds::RUMBLE, Some(&DUST_CLOUD), lifted(at, 1.0)),
            Event::GateStopped { at } => cue(&sounds::CRASH, Some(&SPARKS), lifted(at, 1.0)),
            Event::GearFound { at } => cue(&sounds::CHIME, Some(&SPARKS), lifted(at, 0.8)),
            Event::CheckpointReached { at } => {
                cue(&sounds::KINDLE, Some(&FRIENDLY_SPARKS), lifted(at, -1.0) + vec3(0.6, 3.0, 0.0))
            }
            Event::HookFired => cue(&sounds::TWANG, Some(&GREY_PUFF), hull + Vec3::Y * 1.3),
            Event::HookBit { at } | Event::Ricochet { at } => cue(&sounds::CLINK, Some(&CHIPS), lifted(at, 0.6)),
            Event::HookGlanced { at } | Event::HookMissed { at } => {
                cue(&sounds::KNOCK, Some(&GREY_PUFF), lifted(at, 0.6))
            }
            Event::RopeReleased => cue(&sounds::WHOOSH, None, hull),
            Event::Fired { at, by_machine } => {
                cue(if by_machine { &sounds::BOOM } else { &sounds::BANG }, Some(&MUZZLE_FLASH), lifted(at, 0.6));
                lens.shake(0.3 * f32::from(by_machine));
            }
            Event::Exploded { at } => {
                cue(&sounds::BOOM, Some(&BLAST), lifted(at, 0.8));
                lens.shake(0.8);
            }
            Event::Slammed { at } => {
                cue(&sounds::CRASH, Some(&DUST_CLOUD), lifted(at, 1.0));
                lens.shake(0.6 * (1.0 - lifted(at, 0.0).distance(listener) / EARSHOT));
            }
            Event::Swung { at } => cue(&sounds::WHOOSH, None, lifted(at, 0.6)),
            Event::Glimpsed { at } => cue(&sounds::PUZZLED, None, lifted(at, 0.6)),
            Event::Alerted { at } => cue(&sounds::STING, Some(&CHIPS), lifted(at, 0.6) + Vec3::Y),
            Event::Arrived { at } | Event::Felled { at } => cue(&sounds::SCUFF, Some(&GREY_PUFF), lifted(at, 0.6)),
            Event::StunFired { at } => cue(&sounds::ZAP, Some(&SHOCK), lifted(at, 1.2)),
            Event::Kicked { at } => cue(&sounds::THOCK, Some(&DUST), lifted(at, 1.0)),
            Event::PickedUp { at, .. } => cue(&sounds::CHIME, Some(&FRIENDLY_SPARKS), lifted(at, 0.8)),
            Event::Used(_) => cue(&sounds::RATCHET, Some(&FRIENDLY_SPARKS), feet + Vec3::Y),
            Event::Retried => cue(&sounds::KINDLE, None, listener),
            Event::Won => cue(&sounds::FANFARE, Some(&FIREWORK), hull + Vec3::Y),
            Event::Lost(_) => cue(&sounds::DIRGE, None, listener),
            Event::TookOff { .. } => {}
        }
    }
}

fn fade_flashes(mut tints: Query<&mut Tint>, _scene: Single<&Snapshot>, time: Res<Time>) {
    for mut tint in tints.iter_mut().filter(|tint| tint.0.opacity > 0.0) {
        tint.0.opacity = (tint.0.opacity - FLASH_FADE_PER_SECOND * time.delta_secs()).max(0.0);
    }
}

/// The chatter of time running backward.
fn spool(live: Single<&Live<Foundry>>, mut speaker: ResMut<Speaker>, mut since: Local<f32>, time: Res<Time>) {
    *since += time.delta_secs();
    if live.session().is_rewinding() && live.session().rewind_left() > 0.0 && *since > SPOOL_SECONDS {
        *since = 0.0;
        speaker.play(&sounds::SPOOL);
    }
}
