//! The balls, their trails and time dots, the arrows, and the frame-by-frame view.

use observatory::{
    DVec2, Parabola,
    parabola::{Aid, Dial, Method, Shot},
};

use super::field::Field;
use crate::{
    observatory::kit::{
        self,
        canvas::{Canvas, Ink},
    },
    prelude::*,
};

const PATH_POINTS: usize = 48;
const MOST_DOTS: usize = 60;
const LEAST_BALL_PIXELS: f32 = 7.0;
/// The arrows for the starting speed and for gravity are this long.
const VELOCITY_PIXELS: f64 = 96.0;
const ACCELERATION_PIXELS: f64 = 56.0;
const LONGEST_ARROW: f32 = 150.0;
const VELOCITY: Paint = paint::FRIEND;
const ACCELERATION: Paint = paint::USABLE;

pub fn colour(method: Method) -> Paint {
    match method {
        Method::Exact => paint::TEXT,
        Method::Euler => Paint::hex(0xFF8E72),
        Method::SemiImplicit => Paint::hex(0x6CB8FF),
        Method::Verlet => Paint::hex(0xA4E080),
        Method::Rk4 => Paint::hex(0xD8A0FF),
    }
}

pub fn shown(lab: &Parabola) -> impl Iterator<Item = Method> + Clone {
    Method::ALL.into_iter().filter(|&method| method == lab.method || lab.shows(Aid::Methods))
}

/// The shot's clock, between two ticks.
pub fn clock(live: &Live<Parabola>) -> f64 {
    let (&before, &after, blend) = live.poses();
    let running = before < after && !live.state().shows(Aid::Frames);
    if running { before + (after - before) * f64::from(blend) } else { after }
}

/// Up to `most` indices, evenly picked from `count`.
pub fn thinned(count: usize, most: usize) -> impl Iterator<Item = usize> {
    (0..count).step_by(count.div_ceil(most).max(1))
}

fn path(field: &Field, shot: &Shot, method: Method, until: f64) -> Vec<Vec3> {
    let flight = shot.comparison.flight(method);
    let spacing = if method.goes_straight() { shot.throw.step } else { 0.0 }.max(flight.seconds() / PATH_POINTS as f64);
    let times = (0..PATH_POINTS).map(|point| point as f64 * spacing).take_while(|&time| time < until);
    times.chain([until]).map(|time| field.spot(shot.ball(method, time).at)).collect()
}

fn draw_ball(canvas: &mut Canvas, at: Vec3, radius: f32, roll: f32) {
    const SIDES: usize = 9;
    let spoke = |side: f32| Vec2::from_angle(roll + std::f32::consts::TAU * side / SIDES as f32).extend(0.0);
    let centre = at - Vec3::Z * 0.1;
    for side in (0..SIDES).map(|side| side as f32) {
        let paint = paint::DARK_BRASS.mixed(Paint::hex(0xFFE8A8), 0.55 - 0.4 * spoke(side + 0.5).element_sum());
        canvas.shape(Ink::Solid, [centre, centre + spoke(side) * radius, centre + spoke(side + 1.0) * radius], paint);
    }
    canvas.halo(at, radius + 20.0, paint::BRASS.faded(0.55));
}

pub fn draw(live: Single<&Live<Parabola>>, field: Single<&Field>, mut canvas: Single<&mut Canvas>) {
    let (lab, now, canvas) = (live.state(), clock(&live), &mut **canvas);
    for (age, trail) in lab.trails.iter().rev().enumerate() {
        let path = path(&field, trail, lab.method, trail.lands_at(lab.method));
        let paint = Paint::hex(0xB8C8F0).faded(0.3 / (1.0 + 0.5 * age as f32));
        canvas.path(&path, 1.0, paint);
        canvas.dot(path[path.len() - 1], 4.0, paint);
    }
    draw_aim(lab, &field, canvas);
    let Some(shot) = &lab.shot else { return };
    let radius = (shot.throw.size as f32 / 2.0 * field.pixels_a_metre).max(LEAST_BALL_PIXELS);
    for method in shown(lab).filter(|&method| method != lab.method).chain([lab.method]) {
        let (paint, until, followed) = (colour(method), now.min(shot.lands_at(method)), method == lab.method);
        canvas.path(&path(&field, shot, method, until), if followed { 2.4 } else { 1.0 }, paint);
        let frames = &shot.comparison.flight(method).frames;
        let dotted = lab.shows(Aid::Dots) && (followed || method.goes_straight());
        for frame in
            thinned(frames.len(), MOST_DOTS).map(|index| frames[index]).filter(|frame| dotted && frame.time <= until)
        {
            canvas.dot(field.spot(frame.at), if followed { 4.0 } else { 3.0 }, paint);
        }
        let ball = field.spot(shot.ball(method, now).at);
        match method {
            _ if followed => draw_ball(canvas, ball, radius, until as f32 * 4.0),
            // These two are so near the truth that they are drawn as rings round it.
            Method::Verlet => canvas.circle(ball, radius + 3.5, paint),
            Method::Rk4 => canvas.circle(ball, radius + 7.5, paint),
            _ => canvas.dot(ball, radius * 0.8, paint),
        }
    }
    if lab.shows(Aid::Frames) {
        draw_stairs(shot, lab.method, &field, radius, canvas);
    }
    if lab.shows(Aid::Arrows) && now < shot.lands_at(lab.method) {
        let ball = shot.ball(lab.method, now);
        let acceleration = shot.throw.acceleration(ball.velocity) * ACCELERATION_PIXELS / shot.throw.gravity;
        let velocity = ball.velocity * VELOCITY_PIXELS / shot.throw.start().velocity.length().max(10.0);
        for (reach, paint, name) in
            [(velocity, VELOCITY, "parabola-velocity"), (acceleration, ACCELERATION, "parabola-acceleration")]
        {
            let (from, reach) =
                (field.spot(ball.at), vec2(reach.x as f32, -reach.y as f32).clamp_length_max(LONGEST_ARROW));
            canvas.arrow(from - Vec3::Z * 0.05, reach, paint);
            canvas.caption(name.into(), from.xy() + reach + reach.normalize_or_zero() * 9.0, Vec2::splat(0.5), paint);
        }
    }
}

/// A few dots from the muzzle, further apart for more speed.
fn draw_aim(lab: &Parabola, field: &Field, canvas: &mut Canvas) {
    let way = Vec2::from_angle(-lab.dials[Dial::Angle].to_radians() as f32).extend(0.0);
    let spacing = 5.0 + 0.9 * lab.dials[Dial::Speed] as f32;
    for dot in (1..=5).map(|dot| dot as f32).filter(|_| lab.shot.as_ref().is_none_or(Shot::is_over)) {
        canvas.dot(field.pivot(lab) + way * (92.0 + spacing * dot), 2.6, paint::USABLE.faded(1.0 - 0.16 * dot));
    }
}

/// The ball as a game draws it, once in each frame, and the last frame's change across and up.
fn draw_stairs(shot: &Shot, method: Method, field: &Field, radius: f32, canvas: &mut Canvas) {
    let at = |frame: usize| shot.ball(method, frame as f64 * shot.throw.step).at;
    let last = shot.frame();
    for frame in last.saturating_sub(MOST_DOTS / 3)..last {
        canvas.circle(field.spot(at(frame)), radius, paint::BRASS.faded(0.9 / (last - frame) as f32 + 0.15));
    }
    let Some((from, to)) = last.checked_sub(1).map(|before| (at(before), at(last))) else { return };
    let [start, corner, end] = [from, DVec2::new(to.x, from.y), to].map(|at| field.spot(at));
    canvas.path(&[start, corner, end], 2.0, paint::SUSPICION);
    let change = Phrase::new("parabola-change")
        .with("x", kit::figure(to.x - from.x, 2))
        .with("y", kit::figure(to.y - from.y, 2));
    canvas.caption(change, end.xy() + vec2(radius + 12.0, radius + 8.0), Vec2::ZERO, paint::SUSPICION);
}
