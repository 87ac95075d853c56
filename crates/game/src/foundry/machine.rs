//! Poses the machine's models where the physics has its bodies.

use foundry::{
    Side,
    machine::{Leg, Rig},
};

use super::{
    Draw,
    machine_model::{self as model, CHIMNEY, EYE_HEIGHT, HULL_HALF_DEPTH, MAST_DEPTH, ROPE_PAINTS},
    snapshot::{Snapshot, lifted},
};
use crate::prelude::*;

/// The near and the far legs' planes, and the pistons' in front of them.
pub const LEG_DEPTHS: [f32; 2] = [0.72, -0.72];
const PISTON_DEPTH: f32 = 0.19;
const FAR_BRIGHTNESS: f32 = 0.45;
const EYE_TRAVEL: f32 = 0.42;
const SECONDS_BETWEEN_BLINKS: f32 = 3.7;

static SMOKE: Burst = Burst {
    count: 1,
    paint: Paint::hex(0xC9B4B8).faded(0.2),
    seconds: 1.3..1.9,
    radius: [0.07, 0.36],
    velocity: vec3(-0.35, 1.3, 0.0),
    scatter: vec3(0.15, 0.2, 0.1),
    gravity: 0.0,
    drag: 0.7,
};

#[derive(Component)]
pub struct Puppet {
    rig: Rig,
    pub hull: Entity,
    turret: Entity,
    launcher: Entity,
    hooks: [Entity; 2],
    socket: Entity,
    iris: Entity,
    pub legs: [LegPuppet; 4],
    /// From -1, left, to 1.
    gaze: Spring<f32>,
    /// The way that the gun is turned, likewise, and the launcher's roll.
    arms: Spring<Vec2>,
}

pub struct LegPuppet {
    /// Thigh, shin and shoe.
    pub limb: [Entity; 3],
    /// The hip's and the knee's, each a cylinder, a rod and the rod's pin.
    pistons: [[Entity; 3]; 2],
}

impl Puppet {
    pub fn eye(&self, snapshot: &Snapshot) -> Vec3 {
        snapshot.hull * vec3(self.gaze.value * EYE_TRAVEL, EYE_HEIGHT, HULL_HALF_DEPTH + 0.3)
    }
}

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (pose_hull, pose_arms, pose_legs).in_set(Draw));
}

pub fn spawn(rig: &Rig, props: &mut Props, commands: &mut Commands) {
    let root = commands.spawn((OnStage, Transform::default(), Visibility::default())).id();
    let mut part = |model: Model, parent| commands.spawn((props.solid(model), ChildOf(parent))).id();
    let hull = part(model::hull(rig), root);
    let (turret, socket) = (part(model::turret(), hull), part(model::eye_socket(), hull));
    let launcher = part(model::launcher(), hull);
    let hooks = ROPE_PAINTS.map(|paint| part(model::hook(paint), launcher));
    let iris = part(model::iris(), socket);
    let legs = [1.0, 1.0, FAR_BRIGHTNESS, FAR_BRIGHTNESS].map(|brightness| {
        let mut part = |model: Model| part(model.shaded(brightness), root);
        LegPuppet {
            limb: [model::thigh(rig), model::shin(rig), model::shoe(rig)].map(&mut part),
            pistons: [(); 2].map(|()| [model::cylinder(), model::rod(), model::pin(0.065)].map(&mut part)),
        }
    });
    commands.entity(root).insert(Puppet {
        rig: rig.clone(),
        hull,
        turret,
        launcher,
        hooks,
        socket,
        iris,
        legs,
        gaze: Spring::at(1.0),
        arms: Spring::at(Vec2::X),
    });
}

fn put(transforms: &mut Query<&mut Transform>, entity: Entity, placed: Transform) {
    if let Ok(mut transform) = transforms.get_mut(entity) {
        *transform = placed;
    }
}

fn pose_hull(
    snapshot: Single<&Snapshot>,
    mut puppet: Single<&mut Puppet>,
    mut transforms: Query<&mut Transform>,
    mut sketch: ResMut<Sketch>,
    mut particles: ResMut<Particles>,
    time: Res<Time>,
) {
    let now = time.elapsed_secs_wrapped();
    let wanted = if snapshot.overturned { (now * 4.0).sin() } else { snapshot.gaze.sign() };
    let gaze = puppet.gaze.chase(wanted, 0.22, time.delta_secs());
    // The engine shakes it a little even at rest.
    let throb = Vec3::Y * 0.006 * (now * 19.0).sin();
    put(&mut transforms, puppet.hull, snapshot.hull.with_translation(snapshot.hull.translation + throb));
    put(&mut transforms, puppet.socket, Transform::from_xyz(gaze * EYE_TRAVEL, EYE_HEIGHT, HULL_HALF_DEPTH + 0.02));
    let open = ((now % SECONDS_BETWEEN_BLINKS - 3.0).abs() / 0.09).clamp(0.1, 1.0);
    put(&mut transforms, puppet.iris, Transform::from_xyz(gaze * 0.04, 0.0, 0.17).with_scale(vec3(1.0, open, 1.0)));

    let eye = puppet.eye(&snapshot);
    sketch.halo(eye, 0.75, paint::FRIEND.faded(0.6 * open));
    let ray = |length: f32, rise: f32, strength: f32| {
        let corner = eye + snapshot.hull.rotation * vec3(gaze * length, rise, 0.0);
        (corner.with_z(HULL_HALF_DEPTH - 0.1), paint::FRIEND.unlit().faded(strength * open))
    };
    let mut beam = [ray(0.0, -0.14, 0.42), ray(3.8, -1.25, 0.0), ray(4.0, 0.25, 0.0), ray(0.0, 0.14, 0.42)];
    if gaze < 0.0 {
        beam.reverse();
    }
    sketch.glow.blended_face(&beam);
    let chimney = snapshot.hull * CHIMNEY.with_y(puppet.rig.top());
    particles.drizzle(&SMOKE, chimney, Vec3::ZERO, 5.0 + 2.0 * snapshot.hull_velocity.length(), &time);
}

fn pose_arms(
    snapshot: Single<&Snapshot>,
    mut puppet: Single<&mut Puppet>,
    mut transforms: Query<&mut Transform>,
    time: Res<Time>,
) {
    let to_hull = snapshot.hull.rotation.inverse();
    let (gun, launcher) = (
        to_hull * snapshot.gun,
        snapshot.launcher.map_or(vec3(-0.7 * snapshot.gaze.sign(), 0.7, 0.0), |aim| to_hull * aim),
    );
    let [way, roll] =
        puppet.arms.chase(vec2(gun.x.signum(), (-launcher.x).atan2(launcher.y)), 0.12, time.delta_secs()).to_array();
    let aim = Quat::from_euler(
        EulerRot::YZX,
        (1.0 - way) * std::f32::consts::FRAC_PI_2,
        gun.y.clamp(-1.0, 1.0).asin().clamp(-0.5, 1.1),
        0.0,
    );
    put(&mut transforms, puppet.turret, Transform::from_xyz(0.68, puppet.rig.hull_above, -0.1).with_rotation(aim));
    put(
        &mut transforms,
        puppet.launcher,
        Transform::from_xyz(0.0, puppet.rig.top() - 0.15, MAST_DEPTH).with_rotation(Quat::from_rotation_z(roll)),
    );
    for (index, (&hook, stowed)) in puppet.hooks.iter().zip(snapshot.hooks_stowed).enumerate() {
        let place = Transform::from_xyz(0.0, 0.66 + 0.12 * index as f32, 0.1 - 0.05 * index as f32);
        put(&mut transforms, hook, place.with_scale(Vec3::splat(0.8 * f32::from(stowed))));
    }
}

fn pose_legs(snapshot: Single<&Snapshot>, puppet: Single<&Puppet>, mut transforms: Query<&mut Transform>) {
    let rig = &puppet.rig;
    let [hip_rod, knee_base, knee_rod] = Leg::piston_pins(rig).map(|pin| lifted(pin, PISTON_DEPTH));
    for (index, leg) in puppet.legs.iter().enumerate() {
        let depth = Vec3::Z * LEG_DEPTHS[index / 2];
        let size = Vec3::splat(f32::from(snapshot.in_world[index]));
        let [thigh, shin] =
            snapshot.bones[index].map(|bone| bone.with_translation(bone.translation + depth).with_scale(size));
        let sole =
            if snapshot.attached[index] { snapshot.hull.rotation.slerp(shin.rotation, 0.1) } else { shin.rotation };
        let shoe =
            Transform::from_translation(shin * (Vec3::NEG_Y * rig.shin_length)).with_rotation(sole).with_scale(size);
        leg.limb.into_iter().zip([thigh, shin, shoe]).for_each(|(part, placed)| put(&mut transforms, part, placed));

        let hip_base = snapshot.hull * lifted(rig.hip_piston_base(Side::BOTH[index % 2]), PISTON_DEPTH) + depth;
        // A lost leg leaves its hip piston dangling from the hull.
        let hip_end = if snapshot.attached[index] { thigh * hip_rod } else { hip_base + Vec3::NEG_Y * 0.7 };
        let spans = [(hip_base, hip_end, Vec3::ONE), (thigh * knee_base, shin * knee_rod, size)];
        for ([cylinder, rod, pin], (base, end, size)) in leg.pistons.into_iter().zip(spans) {
            put(&mut transforms, cylinder, limb(base, end).with_scale(size));
            put(&mut transforms, rod, limb(base, end).with_scale(size * vec3(1.0, base.distance(end), 1.0)));
            put(&mut transforms, pin, Transform::from_translation(end).with_scale(size));
        }
    }
}
