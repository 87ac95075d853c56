use std::collections::BTreeSet;

use patrol::{Command, Heist, Patrol, Setup, State, Tuning, yard::size};
use sim::{Mode, Outcome};

use crate::{at, is_convex_with_three_to_five_sides, play, sides, step, yard};

fn setups() -> impl Iterator<Item = Setup> {
    let seeded = (0..60).chain([u64::MAX]).flat_map(|seed| [Setup::Classic(Some(seed)), Setup::Endless(seed)]);
    Heist::ALL.iter().copied().map(Setup::Heist).chain([Setup::Classic(None)]).chain(seeded)
}

#[test]
fn p1_classic_yards_are_100_square_with_16_guards_in_8_zones() {
    let layouts = [None, Some(0), Some(7), Some(u64::MAX)].map(|seed| Setup::Classic(seed).layout());
    for (index, layout) in layouts.iter().enumerate() {
        let zones: BTreeSet<String> = layout.guards.iter().map(|post| format!("{:?}", post.zone)).collect();
        assert_eq!((layout.size, layout.guards.len(), zones.len()), (at(100.0, 100.0), 16, 8));
        assert!(layout.walls.len() > 10 && !layout.hedges.is_empty() && !layout.fountains.is_empty());
        assert!(!layouts[..index].contains(layout));
    }
    assert_eq!(layouts[2], Setup::Classic(Some(7)).layout());
}

#[test]
fn p1_the_player_runs_at_8_slides_along_walls_and_cannot_leave() {
    let patrol = &mut yard(patrol::Game::Classic, "start = [10, 10]\nwalls = [[[30, 5], [30, 15]]]");
    step(patrol, &[Command::Move(at(300.0, 0.0))]);
    play(patrol, 59.0 / 60.0);
    assert!(patrol.player.at.distance(at(18.0, 10.0)) < 0.001);
    play(patrol, 3.0);
    assert!(patrol.player.at.distance(at(30.0 - size::WALL - size::BODY, 10.0)) < 0.001);
    step(patrol, &[Command::Move(at(1.0, 1.0))]);
    play(patrol, 20.0);
    assert!(patrol.player.at.distance(at(60.0, 60.0) - size::WALL - size::BODY) < 0.01, "{}", patrol.player.at);
}

#[test]
fn p1_no_zone_is_within_sight_of_the_start_however_keen_the_guards() {
    for setup in setups() {
        let (layout, range) = (setup.layout(), Tuning::of(setup.game()).vigilance(u32::MAX).range);
        for post in &layout.guards {
            assert!(post.zone.nearest(layout.start).distance(layout.start) > range, "{setup:?} {post:?}");
        }
    }
    let patrol = &mut Patrol::start(&Setup::Classic(None));
    play(patrol, 120.0);
    assert_eq!((patrol.outcome(), patrol.tally.alarms), (Outcome::Playing, 0));
    assert!(patrol.guards.iter().all(|guard| matches!(guard.state(), State::Patrol | State::Opening)));
}

#[test]
fn p2_every_route_is_convex_in_its_zone_and_clear_of_obstacles() {
    for setup in setups() {
        let patrol = Patrol::start(&setup);
        for post in &patrol.yard.layout.guards {
            let walkable = |&(from, to): &_| {
                (0..=100).all(|i| patrol.yard.walls.fits(patrol::Vector::lerp(from, to, i as f32 / 100.0)))
            };
            assert!(is_convex_with_three_to_five_sides(&post.corners), "{setup:?} {post:?}");
            assert!(post.corners.iter().all(|&corner| post.zone.contains(corner)), "{setup:?} {post:?}");
            assert!(sides(&post.corners).iter().all(walkable), "{setup:?} {post:?}");
        }
    }
}

#[test]
fn p2_shapes_sizes_and_paces_differ() {
    let posts = Setup::Classic(None).layout().guards;
    let distinct = |figure: fn(&patrol::yard::Post) -> f32| {
        posts.iter().map(|post| figure(post) as u32).collect::<BTreeSet<_>>().len()
    };
    assert_eq!(distinct(|post| post.corners.len() as f32), 3);
    assert!(distinct(|post| sides(&post.corners).iter().map(|(a, b)| a.distance(*b)).sum()) >= 8);
    assert!(distinct(|post| post.pace * 10.0) >= 8);
}

#[test]
fn every_gear_exit_bush_and_guard_can_be_reached() {
    for setup in setups() {
        let patrol = Patrol::start(&setup);
        let layout = &patrol.yard.layout;
        let starts = layout.guards.iter().map(|post| post.corners[0]);
        for place in starts.chain(layout.gears.clone()).chain(layout.bushes.clone()).chain([layout.exit()]) {
            assert!(patrol.yard.walls.fits(place), "{setup:?} {place}");
            assert!(patrol.yard.way(layout.start, place).is_some(), "{setup:?} {place}");
        }
        assert_eq!(layout.gears.is_empty(), setup.game() == patrol::Game::Classic);
    }
}
