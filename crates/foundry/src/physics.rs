//! Rapier, set up for the machine, with the few questions that the rules ask of it.

use std::ops::{Deref, DerefMut};

use rapier2d::{parry::query, prelude::*};
use serde::{Serialize, Serializer};

use crate::Victim;

pub const GRAVITY: f32 = 9.81;

/// With fewer than 8 x 4 solver passes the leg hinges gape by centimetres.
const SUBSTEPS: usize = 8;
const PASSES_PER_SUBSTEP: usize = 4;

/// The gap, in metres, that a swept shape keeps from what it meets.
const SKIN: f32 = 0.01;

const fn groups(is: Group, meets: Group) -> InteractionGroups {
    InteractionGroups::new(is, meets, InteractionTestMode::And)
}

const SOLIDS: Group = Group::GROUP_1;
const MACHINE_PARTS: Group = Group::GROUP_2;
const CARGO: Group = Group::GROUP_3;

/// Ground and the solid parts of fixtures.
pub const SOLID: InteractionGroups = groups(SOLIDS, Group::ALL);
/// Solid, but free to swing through the ground that it is hinged to.
pub const HINGED: InteractionGroups = groups(SOLIDS, Group::ALL.difference(SOLIDS));
/// Parts of the machine pass through each other and through people.
pub const MACHINE: InteractionGroups = groups(MACHINE_PARTS, Group::ALL.difference(MACHINE_PARTS));
pub const LOOSE: InteractionGroups = groups(CARGO, Group::ALL);

/// What a collider is, where that matters. It is kept in the collider's user data.
#[derive(Clone, Copy, PartialEq)]
pub enum Surface {
    Plain,
    /// It refuses hooks.
    Polished,
    Hull,
    Leg(usize),
}

impl From<Surface> for u128 {
    fn from(surface: Surface) -> Self {
        match surface {
            Surface::Plain => 0,
            Surface::Polished => 1,
            Surface::Hull => 2,
            Surface::Leg(leg) => 3 + leg as u128,
        }
    }
}

/// Where a ray or a swept shape met a solid.
#[derive(Clone, Copy)]
pub struct Touch {
    pub distance: f32,
    pub normal: Vector,
    pub collider: ColliderHandle,
}

pub struct Physics(PhysicsWorld);

impl Physics {
    pub fn new() -> Self {
        let integration_parameters = IntegrationParameters {
            dt: sim::TICK_SECONDS,
            num_solver_iterations: SUBSTEPS,
            num_internal_pgs_iterations: PASSES_PER_SUBSTEP,
            // Continuous collision stops one link of a leg at a time, which tears the hinges.
            max_ccd_substeps: 0,
            ..IntegrationParameters::default()
        };
        let mut world =
            PhysicsWorld { gravity: Vector::new(0.0, -GRAVITY), integration_parameters, ..PhysicsWorld::new() };
        world.insert_body(RigidBodyBuilder::fixed());
        Self(world)
    }

    /// A fixed body at the origin, to join things to the ground by.
    pub fn earth(&self) -> RigidBodyHandle {
        self.bodies.iter().next().expect("it is made first").0
    }

    fn among(&self, kinds: Group) -> QueryPipeline<'_> {
        self.query_pipeline_with_filter(QueryFilter::new().groups(groups(Group::ALL, kinds)))
    }

    /// What people stand on and bump into.
    fn solids(&self) -> QueryPipeline<'_> {
        self.among(SOLIDS | CARGO)
    }

    /// `direction` has unit length. A ray that starts inside something meets it at once.
    fn cast(&self, kinds: Group, from: Vector, direction: Vector, reach: f32) -> Option<Touch> {
        let (collider, hit) = self.among(kinds).cast_ray_and_get_normal(&Ray::new(from, direction), reach, true)?;
        Some(Touch { distance: hit.time_of_impact, normal: hit.normal, collider })
    }

    /// Meets only what the machine can walk on. It does not see cargo, and so kicks it.
    pub fn ray(&self, from: Vector, direction: Vector, reach: f32) -> Option<Touch> {
        self.cast(SOLIDS, from, direction, reach)
    }

    /// Meets whatever blocks sight and hooks.
    pub fn line(&self, from: Vector, direction: Vector, reach: f32) -> Option<Touch> {
        self.cast(SOLIDS | CARGO, from, direction, reach)
    }

    /// Meets the machine too.
    pub fn shot(&self, from: Vector, direction: Vector, reach: f32) -> Option<Touch> {
        self.cast(Group::ALL, from, direction, reach)
    }

    pub fn is_clear(&self, from: Vector, to: Vector) -> bool {
        let (direction, distance) = (to - from).normalize_and_length();
        self.line(from, direction, distance).is_none()
    }

    pub fn surface(&self, collider: ColliderHandle) -> Surface {
        match self.colliders[collider].user_data {
            0 => Surface::Plain,
            1 => Surface::Polished,
            2 => Surface::Hull,
            leg => Surface::Leg(leg as usize - 3),
        }
    }

    pub fn victim(&self, collider: ColliderHandle) -> Victim {
        match self.surface(collider) {
            Surface::Plain | Surface::Polished => Victim::Scenery,
            Surface::Hull => Victim::Hull,
            Surface::Leg(leg) => Victim::Leg(leg),
        }
    }

    /// Slides an upright box along a unit direction until it meets a solid.
    pub fn sweep(&self, shape: &Cuboid, from: Vector, direction: Vector, reach: f32) -> Option<Touch> {
        let way = direction * reach / 2.0;
        let swept = Aabb::from_half_extents(from + way, shape.half_extents + way.abs() + SKIN);
        let solids = self.solids();
        let touches = solids.intersect_aabb_conservative(swept).filter_map(|(collider, solid)| {
            let (distance, normal) = meet(solid, shape, from, direction)?;
            (distance <= reach).then_some(Touch { distance, normal, collider })
        });
        // Of two that are met at once, the better floor counts.
        touches.min_by(|a, b| a.distance.total_cmp(&b.distance).then(b.normal.y.total_cmp(&a.normal.y)))
    }

    /// The shortest move that frees a shape from the solid that it is deepest in.
    pub fn way_out(&self, shape: &dyn Shape, at: Vector) -> Option<Vector> {
        let pose = Pose::from_translation(at);
        self.solids()
            .intersect_shape(pose, shape)
            .filter_map(|(_, solid)| query::contact(solid.position(), solid.shape(), &pose, shape, 0.0).ok()?)
            .min_by(|a, b| a.dist.total_cmp(&b.dist))
            .map(|contact| contact.normal1 * (SKIN - contact.dist))
    }

    /// A part of the machine, or cargo, that overlaps this box.
    pub fn victim_in(&self, area: Aabb) -> Option<Victim> {
        let (bodies, shape) = (self.among(MACHINE_PARTS | CARGO), Cuboid::new(area.half_extents()));
        let first = bodies.intersect_shape(Pose::from_translation(area.center()), &shape).next();
        first.map(|(collider, _)| self.victim(collider))
    }

    pub fn body_is_in(&self, area: Aabb) -> bool {
        self.victim_in(area).is_some()
    }

    pub fn is_touching(&self, collider: ColliderHandle) -> bool {
        self.contact_pairs_with(collider).any(ContactPair::has_any_active_contact)
    }

    /// The velocity of a collider's surface at a point.
    pub fn surface_velocity(&self, collider: ColliderHandle, at: Vector) -> Vector {
        let body = self.colliders.get(collider).and_then(Collider::parent);
        body.map_or(Vector::ZERO, |body| self.bodies[body].velocity_at_point(at))
    }

    pub fn joint_mut(&mut self, handle: ImpulseJointHandle) -> &mut GenericJoint {
        &mut self.0.impulse_joints.get_mut(handle, false).expect("a joint's owner forgets it on removal").data
    }

    /// The edges of every collider and joint, each with an HSLA colour.
    pub fn debug_lines(&self) -> Vec<(Vector, Vector, [f32; 4])> {
        struct Lines(Vec<(Vector, Vector, [f32; 4])>);
        impl DebugRenderBackend for Lines {
            fn draw_line(&mut self, _: DebugRenderObject<'_>, a: Vector, b: Vector, colour: [f32; 4]) {
                self.0.push((a, b, colour));
            }
        }
        let mut lines = Lines(Vec::new());
        let mode = DebugRenderMode::COLLIDER_SHAPES | DebugRenderMode::JOINTS | DebugRenderMode::CONTACTS;
        self.debug_render(&mut DebugRenderPipeline::new(DebugRenderStyle::default(), mode), &mut lines);
        lines.0
    }
}

/// How far a box goes before it is a skin's width from a convex solid, and the face that it meets.
///
/// This is exact, by separating axes. Parry's iterative shape cast gives stray normals where two
/// faces lie flush, which is just how a man stands on a floor.
fn meet(solid: &Collider, shape: &Cuboid, from: Vector, direction: Vector) -> Option<(f32, Vector)> {
    let (pose, outline) = (solid.position(), solid.shape().as_support_map()?);
    let box_faces = [Vector::Y, Vector::X, Vector::NEG_X, Vector::NEG_Y];
    let own_faces = solid.shape().as_convex_polygon().map_or(&box_faces[..], ConvexPolygon::normals);
    let (mut entry, mut inside_from, mut inside_until) = (None::<(f32, Vector)>, 0.0f32, f32::MAX);
    for normal in own_faces.iter().map(|&normal| pose.rotation * normal).chain(box_faces) {
        let gap = (from - outline.support_point(pose, normal)).dot(normal) - shape.half_extents.dot(normal.abs());
        let closing = -normal.dot(direction);
        match (gap > 0.0, closing > 1e-5) {
            (true, false) => return None,
            (true, true) if gap / closing > inside_from => {
                inside_from = gap / closing;
                entry = Some(((gap - SKIN).max(0.0) / closing, normal));
            }
            (false, false) if closing < 0.0 => inside_until = inside_until.min(gap / closing),
            _ => {}
        }
    }
    entry.filter(|_| inside_from < inside_until)
}

/// The pipelines that Rapier leaves out of its own snapshots hold only scratch space.
impl Clone for Physics {
    fn clone(&self) -> Self {
        Self(PhysicsWorld {
            gravity: self.gravity,
            integration_parameters: self.integration_parameters,
            islands: self.islands.clone(),
            broad_phase: self.broad_phase.clone(),
            narrow_phase: self.narrow_phase.clone(),
            bodies: self.bodies.clone(),
            colliders: self.colliders.clone(),
            impulse_joints: self.impulse_joints.clone(),
            ..PhysicsWorld::new()
        })
    }
}

/// For the state hash: where every body is and how it moves.
impl Serialize for Physics {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.bodies.iter().map(|(_, body)| (body.position(), body.linvel(), body.angvel())))
    }
}

impl Deref for Physics {
    type Target = PhysicsWorld;

    fn deref(&self) -> &PhysicsWorld {
        &self.0
    }
}

impl DerefMut for Physics {
    fn deref_mut(&mut self) -> &mut PhysicsWorld {
        &mut self.0
    }
}

/// Moves a value toward a target by at most `step`.
pub fn approach(value: f32, target: f32, step: f32) -> f32 {
    value + (target - value).clamp(-step, step)
}
