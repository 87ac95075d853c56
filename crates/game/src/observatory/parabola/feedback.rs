//! Events into sound, smoke and words.

use observatory::{
    Parabola,
    parabola::{Aid, Command, Event, Verdict},
};

use super::{cannon::Cannon, controls, dials, field::Field};
use crate::{
    observatory::{
        kit::{self, canvas::Canvas, coach::Coach},
        sounds,
    },
    prelude::*,
};

const RECOIL_SPEED: f32 = 9.0;

static SMOKE: Burst = Burst {
    count: 9,
    paint: Paint::hex(0xC8D0EC).faded(0.2),
    seconds: 0.9..2.0,
    radius: [0.12, 0.42],
    velocity: vec3(0.6, 0.9, 0.0),
    scatter: vec3(1.2, 1.0, 0.3),
    gravity: -0.7,
    drag: 2.2,
};
static CHIPS: Burst = Burst { count: 8, paint: Paint::hex(0xB8BCD8).faded(0.35), ..Burst::DUST };
static CONFETTI: Burst = Burst {
    count: 50,
    paint: paint::FRIEND.unlit(),
    seconds: 0.8..1.7,
    radius: [0.08, 0.02],
    velocity: vec3(0.0, 5.5, 0.0),
    ..Burst::SPARKS
};

pub fn respond(
    live: Single<&Live<Parabola>>,
    mut cannon: Single<&mut Cannon>,
    mut coach: Single<&mut Coach>,
    field: Single<&Field>,
    canvas: Single<&Canvas>,
    mut happened: MessageReader<Happened<Parabola>>,
    mut speaker: ResMut<Speaker>,
    mut particles: ResMut<Particles>,
) {
    let lab = live.state();
    let ball =
        lab.shot.as_ref().map_or(Vec3::ZERO, |shot| canvas.world(field.spot(shot.ball(lab.method, shot.clock).at)));
    for Happened(event) in happened.read() {
        let (sound, learnt, news) = match *event {
            Event::Obeyed(Command::Fire) => {
                cannon.recoil.velocity = RECOIL_SPEED;
                coach.drop_news();
                particles.burst(&SMOKE, cannon.muzzle);
                particles.burst(&Burst::SPARKS, cannon.muzzle);
                (&sounds::BOOM, Some(controls::FIRE), None)
            }
            Event::Obeyed(Command::Set(..) | Command::World(_)) => (&sounds::NOTCH, Some(Action::LEFT), None),
            Event::Obeyed(Command::Frame(_) | Command::Show(Aid::Frames, _)) => {
                (&sounds::NOTCH, Some(controls::FRAMES), None)
            }
            Event::Obeyed(Command::Method(method)) => {
                (&sounds::LATCH, Some(controls::METHOD), Some(Phrase::new(format!("parabola-about-{method}"))))
            }
            Event::Obeyed(_) => (&sounds::LATCH, None, None),
            Event::Locked => (&sounds::KNOCK, None, Some("parabola-locked".into())),
            Event::Refused(refusal) => (&sounds::KNOCK, None, Some(dials::refusal(refusal))),
            Event::Landed(method) if method == lab.method => {
                particles.burst(&CHIPS, ball);
                (&sounds::THUD, None, None)
            }
            Event::Landed(_) => continue,
            Event::Judged(Verdict::Hit) => {
                particles.burst(&CONFETTI, ball);
                (&sounds::FANFARE, None, Some("parabola-hit".into()))
            }
            Event::Judged(Verdict::Missed(by)) => (
                &sounds::KNOCK,
                None,
                Some(kit::measure(if by < 0.0 { "parabola-short" } else { "parabola-long" }, by.abs(), 1)),
            ),
            Event::Judged(Verdict::Walled) => (&sounds::KNOCK, None, Some("parabola-walled".into())),
            Event::Judged(Verdict::MissedHoop) => (&sounds::KNOCK, None, Some("parabola-missed-hoop".into())),
        };
        speaker.play(sound);
        learnt.into_iter().for_each(|action| coach.learnt(action));
        news.into_iter().for_each(|news| coach.announce(news));
    }
}
