//! The priests and devils on stage: their parts, and each frame's pose.

use std::f32::consts::FRAC_PI_2;

use river::{Kind, Layout, Puzzle, River, turned};

use super::{
    acting::{self, Act},
    boat::Boat,
    controls::{Hand, Target},
    costumes::{self, Part},
    feedback,
    scenery::TOWARD_SUN,
    snapshot::{self, Snapshot},
    sounds,
};
use crate::prelude::*;

const SIZE: f32 = 1.12;
/// How far a standing figure turns from where the rules face it toward the camera, as a share.
const THREE_QUARTER_TURN: f32 = 0.62;
const SHADOW: Paint = Paint::hex(0x123C40);
const SECONDS_BETWEEN_BLINKS: f32 = 3.7;
const WAIST_HEIGHT: f32 = 0.9;

#[derive(Component, Default)]
pub struct Actor {
    pub index: usize,
    parts: Vec<(Part, Entity)>,
    /// Lean, arms forward, arms out and nod.
    posture: Spring<Vec4>,
    /// The turn toward the camera, and the head's glance.
    turn: Spring<Vec2>,
    /// Kicked by a landing or a call.
    pub squash: Spring<f32>,
    /// Seconds of head-shaking that are left.
    pub refusing: f32,
    swimming: bool,
}

pub fn spawn(puzzle: Puzzle, props: &mut Props, commands: &mut Commands) {
    let costumes = [costumes::priest(true), costumes::priest(false), costumes::devil(true), costumes::devil(false)];
    let costumes =
        costumes.map(|parts| Vec::from_iter(parts.into_iter().map(|(part, model)| (part, props.solid(model)))));
    for index in 0..puzzle.figures() {
        let costume = match puzzle.kind(index) {
            Kind::Priest => &costumes[usize::from(index % 3 != 0)],
            Kind::Devil => &costumes[2 + usize::from(index % 3 == 1)],
        };
        let root = commands.spawn((OnStage, Transform::default(), Visibility::default())).id();
        let mut parts: Vec<(Part, Entity)> = Vec::new();
        for (part, prop) in costume {
            let parent = match (part, parts.last()) {
                (Part::Eyes, Some(&(Part::Head, head))) => head,
                _ => root,
            };
            parts.push((*part, commands.spawn((ChildOf(parent), prop.clone())).id()));
        }
        commands.entity(root).insert((Actor { index, parts, ..default() }, Tint(paint::USABLE.faded(0.0))));
    }
}

pub fn animate(
    live: Single<&Live<River>>,
    scene: Single<(&Snapshot, &Hand)>,
    boat: Single<&Boat>,
    mut actors: Query<(&mut Actor, &mut Transform, &mut Tint)>,
    mut joints: Query<&mut Transform, Without<Actor>>,
    mut sketch: ResMut<Sketch>,
    mut particles: ResMut<Particles>,
    mut speaker: ResMut<Speaker>,
    quality: Res<Quality>,
    time: Res<Time>,
) {
    let (river, (snapshot, hand), seconds) = (live.state(), *scene, time.delta_secs());
    for (mut actor, mut transform, mut tint) in &mut actors {
        let (index, footing) = (actor.index, snapshot.figures[actor.index]);
        let now = time.elapsed_secs_wrapped() + index as f32 * 1.37;
        let act = acting::act(index, river, snapshot, now);
        let wanted = vec4(act.lean, act.arms_forward, act.arms_out, act.nod);
        let [lean, arms_forward, arms_out, nod] = actor.posture.chase(wanted, 0.14, seconds).to_array();
        let act = Act { lean, arms_forward, arms_out, nod, ..act };

        let to_camera = turned(footing.heading, snapshot.swing - FRAC_PI_2, THREE_QUARTER_TURN) - footing.heading;
        let standing = f32::from(footing.stage.is_none());
        let [turn, glance] = actor.turn.chase(vec2(to_camera, glance(now, act)) * standing, 0.22, seconds).to_array();
        actor.refusing = (actor.refusing - seconds).max(0.0);
        let glance = glance + 1.6 * actor.refusing * (actor.refusing * 34.0).sin();
        let squash = actor.squash.chase(0.0, 0.2, seconds) + 0.012 * (now * 2.1).sin();

        let feet = act.shift + if footing.riding { boat.carry(footing.feet) } else { footing.feet };
        let upright = Quat::from_rotation_y(footing.heading + turn)
            * Quat::from_rotation_x(act.sway)
            * Quat::from_rotation_z(-lean);
        let rotation = upright * Quat::from_rotation_z(-act.somersault);
        let middle = Vec3::Y * WAIST_HEIGHT;
        *transform = Transform {
            translation: feet + upright * middle - rotation * middle,
            rotation,
            scale: vec3(1.0 + squash / 2.0, 1.0 - squash, 1.0 + squash / 2.0) * SIZE,
        };
        for &(part, entity) in &actor.parts {
            if let Ok(mut joint) = joints.get_mut(entity) {
                *joint = pose(part, act, glance, now);
            }
        }

        let lit = hand.over == Some(Target::Figure(index)) && snapshot::is_within_reach(river, index);
        tint.set_if_neq(Tint(paint::USABLE.faded(if lit { 0.3 } else { 0.0 })));
        if !std::mem::replace(&mut actor.swimming, act.swimming) && act.swimming {
            particles.burst(&feedback::PLUNGE, feet.with_y(0.1));
            speaker.play(&sounds::PLUNGE);
        }
        if act.swimming {
            sketch.veil += super::scenery::ripple(feet, now * 0.8, 1.0);
        } else if feet.x.abs() > river.layout().river_half_width() - Layout::JETTY_LENGTH {
            let inland = (feet.x.abs() - river.layout().river_half_width()).clamp(0.0, 2.0) / 2.0;
            sketch.veil += shadow(feet, inland, if *quality == Quality::Low { 0.8 } else { 0.25 });
        }
    }
}

/// Looks one way, ahead, the other way and ahead again, and darts about when alarmed.
fn glance(now: f32, act: Act) -> f32 {
    let wander = (now * 0.8).sin() + 0.6 * (now * 0.37).sin() + act.excitement * (now * 3.1).sin();
    0.6 * (wander * 1.1).trunc().clamp(-1.0, 1.0)
}

fn pose(part: Part, act: Act, glance: f32, now: f32) -> Transform {
    let at = Transform::from_translation(part.joint());
    match part {
        Part::Body => at,
        Part::Head => at.with_rotation(Quat::from_rotation_y(glance) * Quat::from_rotation_z(-act.nod)),
        Part::Eyes => {
            let shut = act.eyes_shut || now % SECONDS_BETWEEN_BLINKS < 0.12;
            at.with_scale(vec3(1.0, if shut { 0.2 } else { 1.0 + 0.5 * act.excitement }, 1.0))
        }
        Part::Arm(side) => at.with_rotation(
            Quat::from_rotation_x(-side * act.arms_out)
                * Quat::from_rotation_z(act.arms_forward - 0.4 * side * act.stride),
        ),
        Part::Leg(side) => at.with_rotation(Quat::from_rotation_z(side * act.stride)),
        Part::Tail => {
            let wag = (0.45 * (now * 2.3).sin()).lerp(0.8 * (now * 12.0).sin(), act.excitement);
            at.with_rotation(Quat::from_rotation_y(wag) * Quat::from_rotation_z(act.lean))
        }
    }
}

/// A patch under the feet, drawn out away from the sun where there is ground for it to fall on.
fn shadow(feet: Vec3, inland: f32, strength: f32) -> Model {
    let paint = SHADOW.unlit().faded(strength / (1.0 + feet.y - Layout::GROUND).max(1.0));
    let away = -TOWARD_SUN.with_y(0.0).normalize();
    let across = away.cross(Vec3::Y);
    let length = if feet.x * away.x > 0.0 { 2.0 } else { 0.7 + 1.3 * inland * inland };
    let outline = [(-0.6, 0.25), (-0.25, 0.65), (0.35, 0.68), (0.65 * length, 0.45), (length, 0.08)];
    let corner = |(along, aside): (f32, f32), side: f32| {
        let at = feet.with_y(Layout::GROUND + 0.05) + away * along + across * aside * side;
        (at, paint.faded(1.0 - 0.3 * along.max(0.0) / length))
    };
    let corners = outline
        .map(|point| corner(point, 1.0))
        .into_iter()
        .chain(outline.map(|point| corner(point, -1.0)).into_iter().rev());
    let mut model = Model::default();
    model.blended_face(&corners.collect::<Vec<_>>());
    model
}
