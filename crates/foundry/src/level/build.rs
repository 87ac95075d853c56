//! Builds a blueprint into a world, collecting every mistake on the way.

use std::sync::Arc;

use rapier2d::prelude::*;
use strum::VariantNames;

use super::{Blueprint, Layout, LevelError, Object, Prompt, Setting, Solid};
use crate::{
    Side, Tuning, World,
    fixtures::{self, Access, Fixture},
    machine::Machine,
    man::Man,
    physics::{Physics, SOLID, Surface},
    soldiers::{Rank, Soldier},
};

const MOST_OBJECTS: usize = 20_000;
const MOST_CORNERS: usize = 100_000;
const MOST_CORNERS_IN_ONE: usize = 10_000;
/// Further out than this, in metres, single precision is too coarse for the hinges.
const FURTHEST: f32 = 10_000.0;
const GROUND_FRICTION: f32 = 1.2;
/// A start point placed by eye may be this far into the ground, in metres.
const START_SLACK: f32 = 0.5;
const BASIC_CLASSES: [&str; 5] = ["ground", "man", "machine", "goal", "prompt"];

#[derive(Default)]
struct Mistakes(Vec<String>);

impl Mistakes {
    fn note<T>(&mut self, object: &Object, result: Result<T, String>) -> Option<T> {
        result.map_err(|problem| self.0.push(format!("{object}: {problem}"))).ok()
    }

    fn one<'a>(&mut self, blueprint: &'a Blueprint, class: &'a str) -> Option<&'a Object> {
        let mut found = of_class(blueprint, class);
        let first = found.next();
        match first {
            Some(first) => {
                self.0.extend(found.map(|extra| format!("{extra}: a level has one {class}, and {first} is it")))
            }
            None => self.0.push(format!("the level has no visible object of class `{class}`")),
        }
        first
    }

    fn finish<T>(&mut self, result: Option<T>) -> Result<T, LevelError> {
        result.filter(|_| self.0.is_empty()).ok_or_else(|| LevelError(std::mem::take(&mut self.0)))
    }
}

fn of_class<'a>(blueprint: &'a Blueprint, class: &'a str) -> impl Iterator<Item = &'a Object> {
    blueprint.objects.iter().filter(move |object| object.class == class)
}

pub(super) fn world(blueprint: &Blueprint, tuning: Arc<Tuning>) -> Result<World, LevelError> {
    check_limits(blueprint)?;
    let mut mistakes = Mistakes::default();
    let mut physics = Physics::new();
    let layout = layout(blueprint, &mut mistakes);
    layout.iter().flat_map(|layout| &layout.solids).for_each(|solid| lay_ground(solid, &mut physics));
    let fixtures = install_fixtures(blueprint, &mut physics, &tuning, &mut mistakes);
    // Rays and sweeps see a collider only after a step.
    physics.step();

    let man =
        mistakes.one(blueprint, "man").and_then(|object| mistakes.note(object, place_man(object, &physics, &tuning)));
    let machine = mistakes.one(blueprint, "machine").and_then(|object| {
        let legs = mistakes.note(object, object.number("legs", 4.0, 0.0..=4.0))?;
        Some((mistakes.note(object, place_machine(object, &mut physics, &tuning))?, legs as usize))
    });
    let enlisted = blueprint.objects.iter().filter_map(|object| Some((object, object.class.parse().ok()?)));
    let soldiers = enlisted
        .filter_map(|(object, rank)| mistakes.note(object, place_soldier(rank, object, &fixtures, &physics, &tuning)))
        .collect();
    let ((layout, man), (machine, legs)) = mistakes.finish(layout.zip(man).zip(machine))?;
    let mut world = World::new(layout, tuning, physics, machine, man, fixtures);
    world.soldiers = soldiers;
    (legs..4).for_each(|leg| world.withhold_leg(leg));
    Ok(world)
}

fn check_limits(blueprint: &Blueprint) -> Result<(), LevelError> {
    let corners: usize = blueprint.objects.iter().map(|object| object.points.len()).sum();
    if blueprint.objects.len() > MOST_OBJECTS || corners > MOST_CORNERS {
        return Err(format!("a level may have {MOST_OBJECTS} objects with {MOST_CORNERS} corners in all").into());
    }
    let mut mistakes = Mistakes::default();
    for object in &blueprint.objects {
        if !(1..=MOST_CORNERS_IN_ONE).contains(&object.points.len()) {
            mistakes.0.push(format!("{object}: it must have from 1 to {MOST_CORNERS_IN_ONE} corners"));
        } else if !object.points.iter().all(|point| point.abs().cmple(Vector::splat(FURTHEST)).all()) {
            mistakes.0.push(format!("{object}: it must lie within {FURTHEST} m of the map's origin"));
        }
    }
    mistakes.finish(Some(()))
}

fn layout(blueprint: &Blueprint, mistakes: &mut Mistakes) -> Option<Layout> {
    if of_class(blueprint, "ground").next().is_none() {
        mistakes.0.push("the level has no visible object of class `ground`".into());
    }
    let solid = |object: &Object| {
        Solid::new(
            &object.points,
            object.number("friction", GROUND_FRICTION, 0.0..=2.0)?,
            object.choice("polished", false)?,
        )
    };
    let solids: Vec<Solid> =
        of_class(blueprint, "ground").filter_map(|object| mistakes.note(object, solid(object))).collect();
    let prompt = |object: &Object| {
        Ok(Prompt { area: object.area()?, text: object.text("text").ok_or("it needs a `text` property")?.into() })
    };
    let prompts = of_class(blueprint, "prompt").filter_map(|object| mistakes.note(object, prompt(object))).collect();
    let goal = mistakes.one(blueprint, "goal").and_then(|object| mistakes.note(object, object.area()))?;
    let bounds =
        Aabb::from_points(solids.iter().flat_map(|solid| solid.outline.iter().copied()).chain([goal.center()]));
    let unknown = |_| mistakes.0.push(format!("the map's `setting` must be one of {}", Setting::VARIANTS.join(", ")));
    let setting = blueprint.setting.parse().map_err(unknown).ok()?;
    Some(Layout { setting, solids, goal, prompts, bounds })
}

fn lay_ground(solid: &Solid, physics: &mut Physics) {
    let surface = if solid.polished { Surface::Polished } else { Surface::Plain };
    for slab in &solid.slabs {
        // Corners relative to the slab keep their precision far from the origin.
        let mut corners = slab.map(|corner| corner - slab[0]).to_vec();
        corners.dedup();
        corners.pop_if(|last| *last == Vector::ZERO);
        if let Some(collider) = ColliderBuilder::convex_polyline(corners) {
            physics.insert_collider(
                collider
                    .translation(slab[0])
                    .friction(solid.friction)
                    .user_data(surface.into())
                    .collision_groups(SOLID),
                None,
            );
        }
    }
}

fn install_fixtures(
    blueprint: &Blueprint,
    physics: &mut Physics,
    tuning: &Tuning,
    mistakes: &mut Mistakes,
) -> Vec<Fixture> {
    let objects = blueprint
        .objects
        .iter()
        .filter(|object| !BASIC_CLASSES.iter().chain(Rank::VARIANTS).any(|&class| class == object.class));
    let installed: Vec<(&Object, Fixture)> = objects
        .filter_map(|object| {
            let fixture = Fixture::install(object, physics, tuning).unwrap_or_else(|| {
                let classes = [&BASIC_CLASSES, fixtures::CLASSES, Rank::VARIANTS].concat().join(", ");
                Err(format!("there is no such class; the classes are {classes}"))
            });
            Some((object, mistakes.note(object, fixture)?))
        })
        .collect();
    let switches: std::collections::BTreeSet<_> =
        installed.iter().filter(|(_, fixture)| fixture.signal().is_some()).map(|(_, fixture)| fixture.id).collect();
    for (object, fixture) in &installed {
        for id in fixture.wiring.switches().filter(|id| !switches.contains(id)) {
            mistakes.0.push(format!("{object}: its `switch` is wired to object {id}, which is no switch"));
        }
    }
    installed.into_iter().map(|(_, fixture)| fixture).collect()
}

/// Where a person marked by this object can stand.
fn free_feet(object: &Object, physics: &Physics, tuning: &Tuning) -> Result<Vector, String> {
    let (shape, waist) = (tuning.man.shape(), tuning.man.waist());
    let mut lifts = (0..=10).map(|step| object.foot() + Vector::Y * (0.01 + START_SLACK * step as f32 / 10.0));
    let feet = lifts.find(|&feet| physics.way_out(&shape, feet + waist).is_none());
    feet.ok_or_else(|| "he starts inside something solid; his point marks his feet".into())
}

fn place_man(object: &Object, physics: &Physics, tuning: &Tuning) -> Result<Man, String> {
    Ok(Man::new(free_feet(object, physics, tuning)?, &tuning.man))
}

fn place_soldier(
    rank: Rank,
    object: &Object,
    fixtures: &[Fixture],
    physics: &Physics,
    tuning: &Tuning,
) -> Result<Soldier, String> {
    let mut soldier = Soldier::enlist(rank, object, &tuning.soldiers)?;
    soldier.feet = free_feet(object, physics, tuning)?;
    match soldier.alarm {
        Some(id) if !fixtures.iter().any(|fixture| fixture.id == id && fixture.worked(Access::ByRunner).is_some()) => {
            Err(format!("his `alarm` points to object {id}, which is no alarm"))
        }
        _ => Ok(soldier),
    }
}

/// Stands it with no foot in the ground, which may be uneven.
fn place_machine(object: &Object, physics: &mut Physics, tuning: &Tuning) -> Result<Machine, String> {
    let (rig, stance) = (&tuning.machine.rig, &tuning.machine.stance);
    let mark = object.foot();
    let inside = "it starts inside something solid; its point marks its feet, and it needs 4 m by 3 m of room";
    let feet = stance.feet.iter().flat_map(|&spread| Side::BOTH.map(|end| end.sign() * spread));
    let lift = feet
        .filter_map(|x| physics.ray(mark + Vector::new(x, stance.height), Vector::NEG_Y, stance.height))
        .fold(0.0, |lift: f32, touch| lift.max(stance.height - touch.distance));
    let hull = mark + Vector::Y * (lift + stance.height);
    let shell = Cuboid::new(Vector::new(rig.hull_half_length, rig.hull_above));
    if lift >= stance.height || physics.way_out(&shell, hull).is_some() {
        return Err(inside.into());
    }
    let angle = object.number("angle", 0.0, -180.0..=180.0)?.to_radians();
    Ok(Machine::new(physics, Pose::new(hull, angle), &tuning.machine))
}
