//! The proving ground: generated courses, and what the machine must manage on them.
//! Every trial plays the real mode by its commands.

use std::{ops::Range, sync::Arc};

use rand::{RngExt, SeedableRng};
use sim::{Mode, Outcome, Rng, TICK_SECONDS, ticks};

use crate::{
    Command, Foundry, Level, Order, Side, Tuning, Vector, World,
    level::{Blueprint, Object},
    machine::Activity,
};

const ALLOWED_SECONDS: f32 = 40.0;
/// A run that gets no further for this long has failed.
const PATIENCE_SECONDS: f32 = 10.0;
const GETTING_UP_SECONDS: f32 = 15.0;
const ROUGH_LENGTH: f32 = 60.0;
const RAMP_LENGTH: f32 = 15.0;
/// Flat ground before every obstacle, which begins at x = 0, and after it.
const APRON: f32 = 30.0;

/// A stretch of ground that is walked rightward from `start` to `finish`.
#[derive(Clone)]
pub struct Course {
    /// The top of each piece of ground, from left to right.
    pub surfaces: Vec<Vec<Vector>>,
    pub start: f32,
    pub finish: f32,
}

impl Course {
    /// `obstacle` runs from the origin. The start varies with the seed, and so does the step
    /// that meets the obstacle.
    fn across(obstacle: Vec<Vector>, seed: u64) -> Self {
        let end = obstacle.last().copied().unwrap_or_default();
        let surface =
            [Vector::NEG_X * APRON, Vector::ZERO].into_iter().chain(obstacle).chain([end + Vector::X * APRON]);
        Self {
            surfaces: vec![surface.collect()],
            start: -Rng::seed_from_u64(seed).random_range(10.0..12.5),
            finish: end.x + 3.0,
        }
    }

    pub fn flat() -> Self {
        Self { surfaces: vec![vec![Vector::NEG_X * 150.0, Vector::X * 150.0]], start: 0.0, finish: 100.0 }
    }

    pub fn slope(degrees: f32, seed: u64) -> Self {
        Self::across(vec![Vector::from_angle(degrees.to_radians()) * RAMP_LENGTH], seed)
    }

    pub fn step(height: f32, seed: u64) -> Self {
        Self::across(vec![Vector::Y * height], seed)
    }

    pub fn gap(width: f32, seed: u64) -> Self {
        let surfaces =
            vec![vec![Vector::NEG_X * APRON, Vector::ZERO], vec![Vector::X * width, Vector::X * (width + APRON)]];
        Self { surfaces, finish: width + 10.0, ..Self::across(Vec::new(), seed) }
    }

    /// Every 0.6 to 1.6 m the height changes by up to `amplitude` either way, three times in ten
    /// as a ledge.
    pub fn rough(amplitude: f32, seed: u64) -> Self {
        let mut rng = Rng::seed_from_u64(seed);
        let (mut at, mut points) = (Vector::ZERO, Vec::new());
        while at.x < ROUGH_LENGTH {
            let next = at + Vector::new(rng.random_range(0.6..1.6), rng.random_range(-amplitude..amplitude));
            if rng.random_bool(0.3) {
                points.push(Vector::new(at.x, next.y));
            }
            points.push(next);
            at = next;
        }
        Self::across(points, seed)
    }

    fn ground(&self) -> impl Iterator<Item = Object> {
        self.surfaces.iter().map(|surface| {
            let bottom = surface.iter().map(|point| point.y).fold(f32::MAX, f32::min) - 6.0;
            let underside =
                [surface.last(), surface.first()].into_iter().flatten().map(|end| Vector::new(end.x, bottom));
            Object::new("ground", surface.iter().copied().chain(underside).collect::<Vec<_>>())
        })
    }
}

/// Who is on trial.
#[derive(Clone)]
pub struct Entrant {
    pub tuning: Arc<Tuning>,
    pub rider: bool,
    /// Legs that are broken off at the start, by their index.
    pub lost_legs: Vec<usize>,
}

/// How a course went.
pub struct Run {
    /// The share of the course covered: 1 if it was finished.
    pub progress: f32,
    pub seconds: f32,
    pub worst_pitch: f32,
}

impl Run {
    pub fn finished(&self) -> bool {
        self.progress >= 1.0
    }
}

fn play(foundry: &mut Foundry, commands: &[Command]) {
    foundry.step(commands, &mut Vec::new());
}

fn wait(foundry: &mut Foundry, seconds: f32) {
    (0..ticks(seconds)).for_each(|_| play(foundry, &[]));
}

impl Entrant {
    pub fn stock(rider: bool) -> Self {
        Self { tuning: Tuning::stock(), rider, lost_legs: Vec::new() }
    }

    /// The course as a level, whose goal is out of reach. A rider drops onto the deck.
    pub fn level(&self, course: &Course, machine: Object) -> Level {
        let over_deck = self.tuning.machine.stance.height + self.tuning.machine.rig.hull_above + 0.1;
        let man = machine.points[0] + if self.rider { Vector::Y * over_deck } else { Vector::NEG_X * 12.0 };
        let goal = Object::new("goal", [Vector::splat(900.0), Vector::splat(901.0)]);
        let objects = course.ground().chain([machine, Object::new("man", [man]), goal]).collect();
        Level::with_tuning(Blueprint { objects, ..Blueprint::default() }, self.tuning.clone())
            .expect("a course is a sound level")
    }

    /// Sets it walking, with the rider seated.
    fn set_off(&self, course: &Course, way: Side) -> Foundry {
        let mut foundry = Foundry::start(&self.level(course, Object::new("machine", [Vector::X * course.start])));
        for &leg in &self.lost_legs {
            foundry.world.hurt(crate::Victim::Leg(leg), f32::MAX, &mut Vec::new());
        }
        wait(&mut foundry, 0.15);
        play(&mut foundry, &[Command::Move(Some(way)), Command::Order(Order::Walk), Command::Move(None)]);
        foundry
    }

    /// The mean speed and the worst pitch over 15 s on flat ground, from a standing start.
    pub fn pace(&self, way: Side) -> (f32, f32) {
        const SECONDS: f32 = 15.0;
        let mut foundry = self.set_off(&Course::flat(), way);
        let mut worst_pitch = 0.0f32;
        for _ in 0..ticks(SECONDS) {
            play(&mut foundry, &[]);
            worst_pitch = worst_pitch.max(foundry.world.machine.hull().pitch().abs());
        }
        (foundry.world.machine.hull().centre().x * way.sign() / SECONDS, worst_pitch)
    }

    /// Walks the course, ordering a jump once the hull has passed `jump_at`. Overturning or losing
    /// the rider ends the run.
    pub fn walk(&self, course: &Course, mut jump_at: Option<f32>) -> Run {
        let mut foundry = self.set_off(course, Side::Right);
        let mut run = Run { progress: 0.0, seconds: 0.0, worst_pitch: 0.0 };
        let mut last_gain = 0.0;
        while !run.finished() && run.seconds < ALLOWED_SECONDS && run.seconds - last_gain < PATIENCE_SECONDS {
            let hull = *foundry.world.machine.hull();
            let jump = jump_at.take_if(|&mut x| hull.centre().x > x).map(|_| Command::Order(Order::Jump));
            play(&mut foundry, jump.as_slice());
            let World { machine, man, .. } = &foundry.world;
            let is_down = matches!(machine.activity, Activity::Overturned { .. });
            if is_down || foundry.outcome() != Outcome::Playing || (self.rider && !man.is_seated()) {
                break;
            }
            run.seconds += TICK_SECONDS;
            run.worst_pitch = run.worst_pitch.max(hull.pitch().abs());
            let progress = ((hull.centre().x - course.start) / (course.finish - course.start)).min(1.0);
            if progress > run.progress {
                (run.progress, last_gain) = (progress, run.seconds);
            }
        }
        run
    }

    /// Jumps a gap, with the order given somewhere in `order_window` metres before it.
    pub fn leap(&self, width: f32, order_window: Range<f32>, seed: u64) -> Run {
        let before = Rng::seed_from_u64(!seed).random_range(order_window);
        self.walk(&Course::gap(width, seed), Some(-before))
    }

    /// Drops it at random angles until it lies overturned, then orders it up, once. Returns the
    /// seconds until it stands, if it does in time. A tumble throws off any rider, so there is none.
    pub fn get_up(&self, order: Order, seed: u64) -> Option<f32> {
        let mut rng = Rng::seed_from_u64(seed);
        let on_foot = Self { rider: false, ..self.clone() };
        let mut foundry = loop {
            let angle = rng.random_range(90.0..180.0) * if rng.random() { 1.0 } else { -1.0f32 };
            let machine = Object::new("machine", [Vector::Y * rng.random_range(0.8..2.5)]).with("angle", angle);
            let mut foundry = Foundry::start(&on_foot.level(&Course::flat(), machine));
            wait(&mut foundry, 3.0);
            if matches!(foundry.world.machine.activity, Activity::Overturned { .. }) {
                break foundry;
            }
        };
        play(&mut foundry, &[Command::Order(order)]);
        let mut steady_ticks = 0;
        (1..=ticks(GETTING_UP_SECONDS)).find_map(|tick| {
            play(&mut foundry, &[]);
            let (machine, hull) = (&foundry.world.machine, foundry.world.machine.hull());
            let stands = machine.is_steady() && hull.pitch().abs() < 0.15 && !hull.touching;
            steady_ticks = if stands { steady_ticks + 1 } else { 0 };
            (steady_ticks == ticks(0.5)).then_some(tick as f32 * TICK_SECONDS)
        })
    }
}
