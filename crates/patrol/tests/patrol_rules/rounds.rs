use std::f32::consts::PI;

use patrol::{Command, Event, Game, Patrol, State, Vector, heading};

use crate::{at, play, step, until, until_event, yard};

const SQUARE: &str = "pace = 3, linger = 0.2, corners = [[20, 20], [30, 20], [30, 30], [20, 30]]";
const ROOMY: &str = "zone = [[12, 12], [50, 50]]";
const TIGHT: &str = "zone = [[19, 19], [31, 31]]";

fn one_guard(zone: &str, obstacles: &str) -> Patrol {
    yard(Game::Classic, &format!("start = [2, 2]\n{obstacles}\nguards = [{{ {zone}, {SQUARE} }}]"))
}

/// The next few places where he stands still.
fn stops(patrol: &mut Patrol, count: usize) -> Vec<Vector> {
    let (mut stops, mut last) = (vec![patrol.guards[0].body.at], Vector::NAN);
    until(patrol, |patrol, _| {
        let now = patrol.guards[0].body.at;
        if std::mem::replace(&mut last, now) == now && stops.last() != Some(&now) {
            stops.push(now);
        }
        stops.len() > count
    });
    stops.split_off(1)
}

#[test]
fn p3_he_goes_to_his_start_once_and_then_loops_without_drifting() {
    let patrol = &mut one_guard(ROOMY, "");
    assert_eq!(patrol.guards[0].state(), State::Opening);
    let corners = patrol.route(0);
    assert_eq!(stops(patrol, 9), corners.iter().copied().cycle().take(9).collect::<Vec<_>>());
    for _ in 0..sim::ticks(1800.0) {
        step(patrol, &[]);
        assert_eq!(patrol.guards[0].state(), State::Patrol);
    }
    assert!(stops(patrol, 4).iter().all(|stop| corners.contains(stop)));
}

#[test]
fn p3_he_turns_the_short_way_at_a_set_rate_and_ends_exactly_on_the_heading() {
    let patrol = &mut one_guard(ROOMY, "");
    until(patrol, |patrol, _| patrol.guards[0].body.at == at(30.0, 20.0));
    // The turn from west to south crosses the angle at which headings wrap round.
    for wanted in [PI / 2.0, PI, -PI / 2.0, 0.0] {
        let (mut before, mut turns) = (patrol.guards[0].body.heading, Vec::new());
        until(patrol, |patrol, _| {
            let now = patrol.guards[0].body.heading;
            turns.extend(Some(heading::turn(std::mem::replace(&mut before, now), now)).filter(|&turn| turn != 0.0));
            now == wanted
        });
        assert_eq!(turns.len(), 23, "a quarter turn at 4 degrees a tick");
        assert!(turns[..22].iter().all(|turn| (turn.to_degrees() - 4.0).abs() < 0.001), "{turns:?}");
    }
}

#[test]
fn p2_p4_after_a_bump_the_next_corner_is_an_offset_from_where_he_stands() {
    let patrol = &mut one_guard(ROOMY, "crates = [[27, 20]]");
    until_event(patrol, Event::Bumped(0));
    let bumped = patrol.guards[0].body.at;
    assert!(bumped.distance(at(25.95, 20.0)) < 0.06, "{bumped}");
    assert_eq!(
        patrol.route(0),
        [at(-10.0, 0.0), at(0.0, 0.0), at(0.0, 10.0), at(-10.0, 10.0)].map(|offset| bumped + offset)
    );
    assert!(!play(patrol, 2.0).contains(&Event::Bumped(0)), "one bump takes one corner");
    assert_eq!(stops(patrol, 2), [bumped + at(0.0, 10.0), bumped + at(-10.0, 10.0)]);
}

#[test]
fn p4_if_the_polygon_no_longer_fits_he_repeats_the_opening() {
    let patrol = &mut one_guard(TIGHT, "crates = [[27, 20]]");
    let first = patrol.route(0);
    until_event(patrol, Event::Bumped(0));
    assert_eq!((patrol.guards[0].state(), patrol.route(0)), (State::Opening, first.clone()));
    until(patrol, |patrol, _| patrol.guards[0].state() == State::Patrol);
    assert_eq!(patrol.guards[0].body.at, first[0]);
}

#[test]
fn p4_guards_who_meet_each_take_one_corner_and_do_not_overlap() {
    let oncoming = "pace = 3, linger = 0.2, corners = [[30, 20], [20, 20], [25, 28]]";
    let guards = format!("start = [2, 2]\nguards = [{{ {ROOMY}, {SQUARE} }}, {{ {ROOMY}, {oncoming} }}]");
    let patrol = &mut yard(Game::Classic, &guards);
    let mut events = until(patrol, |_, latest| !latest.is_empty());
    assert!((patrol.guards[0].body.at.distance(patrol.guards[1].body.at) - 1.0).abs() < 0.11);
    events.extend(play(patrol, 0.3));
    assert_eq!(events.len(), 2, "{events:?}");
    assert!(events.contains(&Event::Bumped(0)) && events.contains(&Event::Bumped(1)));
    assert!((0..2).all(|guard| patrol.route(guard)[1].distance(patrol.guards[guard].body.at) < 0.001));
}

#[test]
fn p4_a_guard_boxed_into_a_corner_gets_out() {
    let patrol = &mut one_guard(ROOMY, "hedges = [[[27, 17], [27, 21]], [[25.9, 20.97], [27, 20.97]]]");
    until_event(patrol, Event::Bumped(0));
    let bumped = patrol.guards[0].body.at;
    assert!(!play(patrol, 2.0).contains(&Event::Bumped(0)));
    assert!(patrol.guards[0].body.at.distance(bumped) > 2.0);
}

#[test]
fn p4_after_a_chase_he_anchors_afresh_if_that_fits() {
    for (zone, fits) in [("zone = [[1, 1], [59, 59]]", true), (TIGHT, false)] {
        let patrol = &mut yard(Game::Classic, &format!("start = [26, 19]\nguards = [{{ {zone}, {SQUARE} }}]"));
        let first = patrol.route(0);
        until_event(patrol, Event::Spotted(0));
        step(patrol, &[Command::Move(at(1.0, 0.1))]);
        until(patrol, |patrol, _| matches!(patrol.guards[0].state(), State::Patrol | State::Opening));
        let here = patrol.route(0).iter().any(|corner| corner.distance(patrol.guards[0].body.at) < 0.001);
        assert_eq!((here, patrol.route(0) != first), (fits, fits));
    }
}
