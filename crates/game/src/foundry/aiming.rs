//! Aiming the ropes and the attack mark, by mouse or by pad, and working the winch.

use bevy::input::mouse::AccumulatedMouseScroll;
use foundry::{Command, Foundry, Reel, RopeColour, fixtures::Access, soldiers::Soldier};
use sim::{Input, Outcome};
use stage::{input::Legends, ui::menu::Menu};

use super::{
    controls,
    ordnance::reticle,
    snapshot::{flattened, lifted},
};
use crate::prelude::*;

/// The aim is drawn to a ring this near the cursor, in metres.
const SNAP: f32 = 1.3;
/// How long one notch of the wheel runs the winch.
const NOTCH_SECONDS: f32 = 0.3;

#[derive(Component, Default)]
pub struct Aim {
    /// Whether the next click marks an area instead of firing a rope.
    pub marking: bool,
    wheel: Reel,
    wheel_seconds: f32,
}

/// With nothing pointed at, a pad takes the likeliest thing: the nearest one ahead that is in reach.
fn likeliest(world: &foundry::World, marking: bool) -> Option<Vec3> {
    let (hull, tuning) = (world.machine.hull().centre(), &world.tuning().machine);
    let (candidates, reach): (Vec<_>, f32) = if marking {
        let living = world.soldiers.iter().filter(|soldier| soldier.is_alive()).map(Soldier::chest);
        (living.chain(world.worked(Access::ByGun).map(|(_, at)| at)).collect(), tuning.gun.range)
    } else {
        let is_free = |at: &_| world.machine.winch.ropes.iter().all(|rope| rope.hook() != Some(*at));
        (world.worked(Access::ByHook).map(|(_, at)| at).filter(is_free).collect(), tuning.winch.rope_length)
    };
    let ahead = candidates
        .into_iter()
        .filter(|at| (at.x - hull.x) * world.man.facing.sign() > 0.0 && at.distance(hull) < reach);
    ahead.min_by(|a, b| a.distance(hull).total_cmp(&b.distance(hull))).map(|at| lifted(at, 0.0))
}

fn pointed_at(world: &foundry::World, marking: bool, mouse: Option<Vec3>, stick: Vec2) -> Vec3 {
    let launcher = lifted(world.machine.hull().centre() + world.tuning().machine.winch.mount, 0.0);
    let by_stick = (stick.length() > 0.3).then(|| launcher + stick.extend(0.0) * 11.0);
    let Some(point) = mouse.or(by_stick) else {
        return likeliest(world, marking).unwrap_or(launcher + vec3(8.0 * world.man.facing.sign(), 4.0, 0.0));
    };
    let rings = world
        .worked(Access::ByHook)
        .map(|(_, at)| lifted(at, 0.0))
        .filter(|ring| !marking && ring.distance(point) < SNAP);
    // To the centimetre, which keeps replays short.
    rings.min_by(|a, b| a.distance(point).total_cmp(&b.distance(point))).unwrap_or((point * 100.0).round() / 100.0)
}

pub fn aim(
    mut live: Single<&mut Live<Foundry>>,
    mut aim: Single<&mut Aim>,
    (actions, cursor, scroll): (Actions, Cursor, Res<AccumulatedMouseScroll>),
    (legends, pads): (Res<Legends>, Query<&Gamepad>),
    menus: Query<(), With<Menu>>,
    mut sketch: ResMut<Sketch>,
    time: Res<Time>,
) {
    let world = &live.state().world;
    if !menus.is_empty() || !live.is_played() || live.session().is_rewinding() || world.outcome() != Outcome::Playing {
        return;
    }
    aim.marking ^= actions.just_pressed(&controls::ATTACK);
    let mouse = cursor.on_plane(Vec3::ZERO, Vec3::Z).filter(|_| !legends.on_pad);
    let point = pointed_at(world, aim.marking, mouse, pads.iter().map(Gamepad::right_stick).sum());
    let (tuning, now) = (&world.tuning().machine, time.elapsed_secs_wrapped());
    let distance = point.distance(lifted(world.machine.hull().centre() + tuning.winch.mount, 0.0));
    let in_reach = |reach| if distance < reach { paint::FRIEND } else { paint::LABEL.faded(0.5) };
    if aim.marking {
        sketch.veil += reticle(tuning.gun.mark_radius, now, in_reach(tuning.gun.range)).moved(point.with_z(1.8));
    } else if world.worked(Access::ByHook).any(|(_, ring)| ring == flattened(point))
        || pads.iter().any(|pad| pad.right_stick().length() > 0.3)
    {
        sketch.veil += reticle(0.6, now, in_reach(tuning.winch.rope_length)).moved(point.with_z(0.2));
    }

    aim.wheel_seconds -= time.delta_secs();
    if scroll.delta.y != 0.0 {
        (aim.wheel, aim.wheel_seconds) = (if scroll.delta.y > 0.0 { Reel::In } else { Reel::Out }, NOTCH_SECONDS);
    }
    let wanted = match (actions.pressed(&Action::UP), actions.pressed(&Action::DOWN)) {
        (true, false) => Reel::In,
        (false, true) => Reel::Out,
        _ if aim.wheel_seconds > 0.0 => aim.wheel,
        _ => Reel::Hold,
    };
    let pending = live
        .pending()
        .iter()
        .rev()
        .find_map(|input| if let Input::Command(Command::Reel(reel)) = input { Some(*reel) } else { None });
    if wanted != pending.unwrap_or(world.machine.winch.reel) {
        live.send(Input::Command(Command::Reel(wanted)));
    }
    for (action, colour) in [(Action::PRIMARY, RopeColour::Gold), (Action::SECONDARY, RopeColour::Blue)] {
        if actions.just_pressed(&action) {
            let command = if std::mem::take(&mut aim.marking) {
                Command::Mark(flattened(point))
            } else {
                Command::Rope(colour, flattened(point))
            };
            live.send(Input::Command(command));
        }
    }
}
