//! What the guards see, hear and suspect, drawn on the ground from the very figures that the rules use.

use patrol::{
    Event, Game, Guard, Noise, Patrol, Sight, Source, State, Tuning, Vector,
    yard::{Walls, size::BODY},
};

use super::{
    Draw, camera,
    chalk::Chalk,
    controls::Aim,
    snapshot::{Snapshot, raised},
};
use crate::prelude::*;

const LAMPLIGHT: Paint = Paint::hex(0xFFC46A);
const FLAME: Paint = Paint::hex(0xFFE0A0);
const ROUTE: Paint = Paint::hex(0xDDE6FF);
const LINE: f32 = 0.06;
const DASH: f32 = 0.6;
/// A range that goes all round is shaded only this far in from its edge, which keeps the yard readable.
const BAND: f32 = 1.5;
const RIPPLE_SECONDS: f32 = 0.7;
/// Pointers show the way to what is further off than this, in metres.
const OUT_OF_VIEW: f32 = 12.0;
const MOST_POINTERS: usize = 2;

/// Noises that are still shown, each with its age in seconds.
#[derive(Component, Default)]
pub struct Ripples(Vec<(Noise, f32)>);

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (draw_guards, draw_noises, draw_player, point_the_way).chain().in_set(Draw));
}

pub fn mood(guard: &Guard) -> Paint {
    match guard.state() {
        State::Opening | State::Patrol => LAMPLIGHT,
        State::Suspicious | State::Search => paint::SUSPICION,
        State::Chase | State::Catch => paint::DANGER,
    }
}

fn draw_guards(live: Single<&Live<Patrol>>, snapshot: Single<&Snapshot>, lens: Res<Lens>, mut sketch: ResMut<Sketch>) {
    let (patrol, chalk) = (live.state(), &mut Chalk(&mut sketch.veil));
    let vigilance = patrol.vigilance();
    for (index, (guard, stance)) in patrol.guards.iter().zip(&snapshot.guards).enumerate() {
        if guard.interest().is_none() {
            draw_route(&patrol.route(index), &lens, chalk);
        }
        let sight = Sight { eye: stance.at, heading: stance.heading, ..guard.sight(&vigilance) };
        if !camera::may_see(&lens, sight.eye, sight.range / 2.0) {
            continue;
        }
        draw_sight(sight, mood(guard), &patrol.yard.walls, chalk);
        chalk.ring(stance.at, BODY + 0.04, 0.08, paint::DANGER);
        if patrol.game == Game::Heist {
            chalk.arc(stance.at, guard.suspicion, (BODY + 0.14, mood(guard)), (BODY + 0.36, mood(guard)));
            if let (State::Search, Some(goal)) = (guard.state(), guard.interest()) {
                chalk.ring(goal, 0.35, 0.09, paint::SUSPICION.faded(0.8));
            }
        }
    }
}

fn draw_route(corners: &[Vector], lens: &Lens, chalk: &mut Chalk) {
    let paint = ROUTE.faded(0.4);
    for (&from, &to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
        if !camera::may_see(lens, from.midpoint(to), 0.0) {
            continue;
        }
        let dashes = (from.distance(to) / DASH).round();
        let along = |dash: f32| from.lerp(to, dash / dashes);
        (0..dashes as u32).for_each(|dash| chalk.line(along(dash as f32 + 0.3), along(dash as f32 + 0.7), LINE, paint));
        chalk.ring(from, 0.16, LINE, paint);
    }
}

fn draw_sight(sight: Sight, paint: Paint, walls: &Walls, chalk: &mut Chalk) {
    let (eye, outline) = (sight.eye, sight.outline(walls));
    let reach = |point: Vector| eye.distance(point) / sight.range;
    for pair in outline.windows(2) {
        let [a, b] = [pair[0], pair[1]];
        if sight.is_all_round() {
            let inward = |point: Vector| (point.move_towards(eye, BAND), paint.faded(0.0));
            chalk.face([inward(a), (a, paint.faded(0.2)), (b, paint.faded(0.2)), inward(b)]);
        } else {
            let near = paint.mixed(FLAME, 0.45).faded(0.62);
            let lit = |point: Vector| (point, near.mixed(paint.faded(0.15), reach(point).sqrt()));
            chalk.face([(eye, near), lit(a), lit(b)]);
        }
        chalk.line(a, b, LINE, paint.faded(0.75));
    }
    if !sight.is_all_round() {
        [outline[0], outline[outline.len() - 1]]
            .into_iter()
            .for_each(|end| chalk.line(eye, end, LINE, paint.faded(0.75)));
    }
}

fn draw_noises(
    mut happened: MessageReader<Happened<Patrol>>,
    mut ripples: Single<&mut Ripples>,
    mut sketch: ResMut<Sketch>,
    time: Res<Time>,
) {
    let noises = happened.read().filter_map(|Happened(event)| match *event {
        Event::Noise(noise) => Some((noise, 0.0)),
        _ => None,
    });
    ripples.0.extend(noises);
    let mut chalk = Chalk(&mut sketch.veil);
    ripples.0.retain_mut(|(noise, age)| {
        let (paint, seconds) = match noise.source {
            Source::Footstep => (ROUTE.faded(0.5), RIPPLE_SECONDS * 0.6),
            Source::Pebble => (paint::USABLE, RIPPLE_SECONDS * 1.5),
            Source::Call { .. } => (paint::DANGER, RIPPLE_SECONDS * 1.5),
        };
        let life = (*age / seconds).min(1.0);
        // The outer ring is exactly how far it was heard; the inner one only draws the eye.
        chalk.ring(noise.at, noise.radius, 0.08, paint.faded(1.0 - life));
        chalk.ring(noise.at, noise.radius * life.sqrt(), 0.14, paint.faded(0.5 * (1.0 - life)));
        *age += time.delta_secs();
        life < 1.0
    });
}

fn draw_player(live: Single<&Live<Patrol>>, scene: Single<(&Snapshot, &Aim)>, mut sketch: ResMut<Sketch>) {
    let (patrol, (snapshot, aim)) = (live.state(), *scene);
    let (player, stealth) = (&patrol.player, &Tuning::stock().stealth);
    let mut chalk = Chalk(&mut sketch.veil);
    chalk.ring(snapshot.player.at, BODY, BODY, paint::FRIEND.faded(0.12));
    chalk.ring(snapshot.player.at, BODY + 0.04, 0.08, paint::FRIEND);
    if let Some(aim) = aim.0.filter(|_| !player.reload.is_running()) {
        let landing = player.landing(aim, &patrol.yard);
        chalk.ring(landing, 0.24, LINE, paint::USABLE.faded(0.8));
        chalk.ring(landing, stealth.pebble_metres, 0.05, paint::USABLE.faded(0.13));
    }
    if let Some(pebble) = player.pebble {
        let flown = 1.0 - pebble.flight.seconds_left() / stealth.flight_seconds;
        chalk.ring(pebble.to, 0.24, LINE, paint::USABLE);
        let at = raised(pebble.from.lerp(pebble.to, flown), 1.3 * (1.0 - flown) + 9.0 * flown * (1.0 - flown));
        sketch.veil += Model::ball(0.13, paint::TEXT.unlit()).moved(at);
        sketch.halo(at, 0.5, paint::USABLE.faded(0.6));
    }
}

/// Arrowheads round the player: to the gears or the open gate in a heist, and to the nearest guards in a chase.
fn point_the_way(live: Single<&Live<Patrol>>, snapshot: Single<&Snapshot>, mut sketch: ResMut<Sketch>) {
    let (patrol, at) = (live.state(), snapshot.player.at);
    let (mut places, paint) = match patrol.game {
        Game::Classic => (snapshot.guards.iter().map(|guard| guard.at).collect(), paint::DANGER),
        Game::Heist if patrol.is_gate_open() => (vec![patrol.yard.layout.exit()], paint::FRIEND),
        Game::Heist => (patrol.gears.clone(), paint::USABLE),
    };
    places.sort_by(|a, b| a.distance(at).total_cmp(&b.distance(at)));
    for place in places.into_iter().take(MOST_POINTERS) {
        let (direction, opacity) =
            ((place - at).normalize_or_zero(), (place.distance(at) - OUT_OF_VIEW).clamp(0.0, 0.8));
        Chalk(&mut sketch.veil).chevron(at + direction * 1.5, direction, 0.4, paint.faded(opacity));
    }
}
