//! Dust, steam, sparks and chips. They have their own random stream and never touch the rules.

use std::ops::Range;

use bevy::prelude::*;
use rand::{RngExt, SeedableRng};

use crate::{
    Frame,
    model::{Model, outline},
    paint::{self, Paint},
    sketch::{self, Sketch},
};

const MOST_PARTICLES: usize = 600;

/// A kind of puff. Speeds are in metres a second.
pub struct Burst {
    pub count: u32,
    /// A glowing paint adds light; any other veils what is behind it.
    pub paint: Paint,
    pub seconds: Range<f32>,
    /// The radius at birth and at death.
    pub radius: [f32; 2],
    /// All set off at `velocity`, give or take `scatter` along each axis.
    pub velocity: Vec3,
    pub scatter: Vec3,
    /// Metres a second squared, downward; steam has a negative one.
    pub gravity: f32,
    /// The share of its speed that it loses in a second, as a rate.
    pub drag: f32,
}

impl Burst {
    pub const DUST: Self = Self {
        count: 4,
        paint: Paint::hex(0xE0B79A).faded(0.3),
        seconds: 0.4..0.7,
        radius: [0.06, 0.2],
        velocity: vec3(0.0, 0.5, 0.0),
        scatter: vec3(1.6, 0.4, 0.6),
        gravity: 0.0,
        drag: 3.0,
    };

    pub const SPARKS: Self = Self {
        count: 12,
        paint: paint::USABLE.unlit(),
        seconds: 0.3..0.7,
        radius: [0.05, 0.01],
        velocity: vec3(0.0, 2.0, 0.0),
        scatter: vec3(3.5, 3.0, 1.5),
        gravity: 9.0,
        drag: 1.0,
    };
}

struct Particle {
    kind: &'static Burst,
    at: Vec3,
    velocity: Vec3,
    roll: f32,
    age: f32,
    seconds: f32,
}

#[derive(Resource)]
pub struct Particles {
    live: Vec<Particle>,
    /// For anything cosmetic.
    pub rng: sim::Rng,
}

impl Default for Particles {
    fn default() -> Self {
        Self { live: Vec::new(), rng: sim::Rng::seed_from_u64(0) }
    }
}

impl Particles {
    pub fn burst(&mut self, kind: &'static Burst, at: Vec3) {
        for _ in 0..(kind.count as usize).min(MOST_PARTICLES - self.live.len()) {
            let velocity = kind.velocity + self.scatter(kind.scatter);
            let (roll, seconds) = (self.rng.random(), self.rng.random_range(kind.seconds.clone()));
            self.live.push(Particle { kind, at, velocity, roll, age: 0.0, seconds });
        }
    }

    /// Bursts about `rate` times a second, each somewhere within `spread` of `at`. Call it every frame.
    pub fn drizzle(&mut self, kind: &'static Burst, at: Vec3, spread: Vec3, rate: f32, time: &Time) {
        for _ in 0..(rate * time.delta_secs() + self.rng.random::<f32>()) as u32 {
            let at = at + self.scatter(spread);
            self.burst(kind, at);
        }
    }

    fn scatter(&mut self, extent: Vec3) -> Vec3 {
        Vec3::from_array([(); 3].map(|()| self.rng.random_range(-1.0..1.0))) * extent
    }
}

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Particles>().add_systems(Update, drift.in_set(Frame::Finish).before(sketch::upload));
}

fn drift(mut particles: ResMut<Particles>, mut sketch: ResMut<Sketch>, time: Res<Time>) {
    let seconds = time.delta_secs();
    let hexagon: [Vec2; 6] = outline::polygon(1.0, 6).try_into().expect("a hexagon has six corners");
    let Sketch { veil, glow, facing } = &mut *sketch;
    particles.live.retain_mut(|particle| {
        let kind = particle.kind;
        particle.age += seconds;
        particle.velocity = (particle.velocity - Vec3::Y * kind.gravity * seconds) * (-kind.drag * seconds).exp();
        particle.at += particle.velocity * seconds;
        let life = (particle.age / particle.seconds).min(1.0);
        let spoke = Vec2::from_angle(particle.roll + particle.age) * kind.radius[0].lerp(kind.radius[1], life);
        let opacity = (life * 12.0).min(1.0) * (1.0 - life * life);
        let model: &mut Model = if kind.paint.glow > 0.0 { glow } else { veil };
        model.face(
            hexagon.map(|corner| particle.at + *facing * spoke.rotate(corner).extend(0.0)),
            kind.paint.unlit().faded(opacity),
        );
        life < 1.0
    });
}
