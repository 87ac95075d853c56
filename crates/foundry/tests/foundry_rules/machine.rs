//! The machine's body: F1 to F6. The `trials` example runs these courses at their full counts.

use foundry::{
    Event, Order, Side, Vector, Victim, World,
    machine::{Activity, JumpStage},
    trials::{Course, Entrant},
};

use crate::{Play, area, assert_near, floor, point, rider};

const UNTUNED: u64 = 1_000_000;

fn alone_and_ridden() -> [Entrant; 2] {
    [false, true].map(Entrant::stock)
}

/// Of the machine alone, from its parts' masses and places.
fn centre_of_mass(world: &World) -> Vector {
    let (rig, hull) = (&world.tuning().machine.rig, world.machine.hull());
    let legs = world.bones().into_iter().flat_map(|[thigh, shin]| {
        let parts = [
            (thigh, rig.thigh_length / 2.0 - 0.03, rig.thigh_mass),
            (shin, rig.shin_length / 2.0 - 0.03, rig.shin_mass),
            (shin, rig.shin_length, rig.foot_mass),
        ];
        parts.map(|(bone, down, mass)| (bone.transform_point(Vector::NEG_Y * down), mass))
    });
    let (moment, mass) = legs
        .chain([(hull.centre(), rig.hull_mass)])
        .fold((Vector::ZERO, 0.0), |(moment, total), (at, mass)| (moment + at * mass, total + mass));
    moment / mass
}

#[test]
fn f1_on_frictionless_ground_it_gets_nowhere() {
    let mut play =
        Play::new([floor(-80.0, 80.0).with("friction", 0), point("machine", 0.0, 0.0), point("man", -20.0, 0.0)]);
    play.wait(0.5).say("order walk").wait(8.0).say("order jump").wait(3.0);
    assert!(play.events.iter().filter(|event| matches!(event, Event::Footfall { .. })).count() > 30, "it tried");
    assert_near(centre_of_mass(play.world()).x, 0.0, 0.1);
}

#[test]
fn f1_in_free_fall_orders_do_not_move_its_centre_of_mass() {
    let fall = |angle: f32, orders: &[&str]| {
        let mut play =
            Play::new([floor(-9.0, 9.0), point("machine", 0.0, 80.0).with("angle", angle), point("man", 5.0, 0.0)]);
        for order in orders {
            play.say(order).wait(0.75);
        }
        (centre_of_mass(play.world()), play.world().bones())
    };
    for (angle, orders) in
        [(0.0, ["order jump", "order walk", "move -1,order walk"]), (170.0, ["", "order up-left", "order up-right"])]
    {
        let ((idle, idle_legs), (ordered, ordered_legs)) = (fall(angle, &[""; 3]), fall(angle, &orders));
        assert!(idle.distance(ordered) < 0.01, "{idle} and {ordered}");
        assert!(
            idle_legs[0][1].translation.distance(ordered_legs[0][1].translation) > 0.1,
            "the orders did move its legs"
        );
    }
}

#[test]
fn f3_it_walks_level_and_fast_both_ways() {
    for (entrant, way) in alone_and_ridden().iter().flat_map(|entrant| Side::BOTH.map(|way| (entrant, way))) {
        let (speed, pitch) = entrant.pace(way);
        assert!(speed >= 3.6 && pitch.to_degrees() <= 3.0, "{speed} m/s, {} degrees", pitch.to_degrees());
    }
}

#[test]
fn f3_it_crosses_slopes_steps_and_rough_ground() {
    for (entrant, seed) in
        alone_and_ridden().iter().flat_map(|entrant| (UNTUNED..UNTUNED + 3).map(move |seed| (entrant, seed)))
    {
        let courses =
            [Course::slope(35.0, seed), Course::slope(-35.0, seed), Course::step(1.0, seed), Course::rough(0.4, seed)];
        for (index, course) in courses.iter().enumerate() {
            assert!(entrant.walk(course, None).finished(), "course {index}, seed {seed}");
        }
    }
}

#[test]
fn f3_it_seldom_fails_on_very_rough_ground() {
    // Of 20, what the targets of 97 and 80 in 100 round down to.
    for (amplitude, least) in [(0.6, 19), (0.9, 16)] {
        let finishes =
            |seed: &u64| Entrant::stock(seed.is_multiple_of(2)).walk(&Course::rough(amplitude, *seed), None).finished();
        assert!((UNTUNED..UNTUNED + 20).filter(finishes).count() >= least, "rough {amplitude}");
    }
}

#[test]
fn f3_it_ducks_under_a_low_ceiling_with_its_rider() {
    let mut play = Play::yard(rider(0.0, 0.0), [area("ground", [10.0, 25.0], [2.6, 5.0])]);
    play.say("order walk").until(|world| world.machine.hull().centre().x > 15.0);
    assert!(play.most(1.5, |world| world.machine.hull().centre().y) < 1.4);
    play.until(|world| world.machine.hull().centre().x > 33.0);
    assert!(play.hull().centre().y > 1.55 && play.world().man.is_seated());
    assert!(!play.events.iter().any(|event| matches!(event, Event::HullStruck { .. })));
}

#[test]
fn f3_it_stands_on_a_moving_platform() {
    for man in [rider(0.0, 5.0), point("man", -30.0, 0.0)] {
        let lift = area("lift", [-3.0, 3.0], [4.5, 5.0]).with("right", 14).with("up", 5).with("seconds", 12);
        let mut play = Play::new([floor(-40.0, 40.0), lift, point("machine", 0.0, 5.0), man]);
        assert!(play.most(6.0, |world| world.machine.hull().pitch().abs()) < 0.1);
        assert_near(play.hull().centre().x, 14.0, 0.4);
        assert!(play.hull().centre().y > 10.5);
        assert_near(play.wait(6.0).hull().centre().x, 0.0, 0.4);
    }
}

#[test]
fn f4_a_jump_crouches_charges_pushes_and_recovers() {
    let mut play = Play::yard(point("man", -20.0, 0.0), []);
    let (mut stages, mut heights) = (Vec::new(), Vec::new());
    play.say("order jump");
    while let Activity::Jumping(jump) = play.world().machine.activity {
        stages.push(jump.stage);
        heights.push(play.say("").hull().centre().y);
    }
    stages.dedup();
    use JumpStage::*;
    assert_eq!(stages, [Crouch, Charge, Push, Rise, Fall, Recover]);
    assert!(heights[..30].iter().any(|&y| y < 1.25) && heights.iter().any(|&y| y > 3.0), "{heights:?}");
    assert_near(play.wait(1.0).hull().centre().x, 0.0, 0.3);
}

#[test]
fn f4_a_jump_from_a_walk_clears_the_gap() {
    for entrant in alone_and_ridden() {
        assert!((UNTUNED..UNTUNED + 8).all(|seed| entrant.leap(4.5, 3.0..8.0, seed).finished()));
        assert!(!entrant.walk(&Course::gap(4.5, UNTUNED), None).finished(), "walking does not");
    }
}

#[test]
fn f4_a_newer_order_cancels_a_jump_but_repeating_it_does_not() {
    let height = |second: &str| {
        let mut play = Play::yard(point("man", -20.0, 0.0), []);
        play.say("order jump").wait(0.2).say(second).most(0.8, |world| world.machine.hull().centre().y)
    };
    assert!(height("order stay") < 2.1 && height("") > 2.5);
    assert_eq!(height("order jump"), height(""));
}

#[test]
fn f5_it_gets_up_and_rolls_the_way_it_is_told() {
    for (order, anticlockwise) in [(Order::UpLeft, 1.0), (Order::UpRight, -1.0)] {
        assert!((UNTUNED..UNTUNED + 6).all(|seed| Entrant::stock(false).get_up(order, seed).is_some()));
        for angle in [150.0, -150.0] {
            let mut play = Play::new([
                floor(-80.0, 80.0),
                point("machine", 0.0, 0.5).with("angle", angle),
                point("man", -30.0, 0.0),
            ]);
            assert!(play.wait(8.0).hull().pitch().abs() > 2.0, "it does not get up unasked");
            play.say(&format!("order {order}")).until(|world| world.machine.hull().pitch().abs() < 1.1);
            assert!(play.hull().spin * anticlockwise > 0.0, "{order} from {angle}");
        }
    }
}

#[test]
fn f6_a_hard_landing_breaks_legs_off_and_they_lie_where_they_fall() {
    let mut play = Play::new([floor(-80.0, 80.0), point("machine", 0.0, 17.0), point("man", -30.0, 0.0)]);
    play.wait(5.0);
    let lost = play
        .events
        .iter()
        .find_map(|event| if let Event::LegBroke { leg } = event { Some(*leg) } else { None })
        .unwrap();
    assert!(
        play.events.iter().any(|event| matches!(event, Event::Hurt { victim: Victim::Leg(leg), .. } if *leg == lost))
    );
    assert!(play.world().machine.legs()[lost].health.is_gone() && !play.world().machine.legs()[lost].is_attached());
    let [thigh, shin] = play.world().bones()[lost];
    assert!(play.world().machine.legs()[lost].in_world && thigh.translation.y.min(shin.translation.y) < 0.3);
}

#[test]
fn f6_three_legs_limp_two_drag_and_none_lie_still() {
    let speed =
        |lost_legs: &[usize]| Entrant { lost_legs: lost_legs.into(), ..Entrant::stock(true) }.pace(Side::Right).0;
    let (whole, limping) = (speed(&[]), speed(&[3]));
    assert!(limping > 2.0 && limping < 0.9 * whole, "{limping} against {whole}");
    for pair in [[0, 2], [1, 3]] {
        assert!((0.5..0.8 * limping).contains(&speed(&pair)), "{}", speed(&pair));
    }
    assert!(speed(&[2, 3]) > 0.5);
    assert_near(speed(&[0, 1, 2, 3]), 0.0, 0.05);
    for leg in 0..4 {
        assert!(
            Entrant { lost_legs: vec![leg], ..Entrant::stock(true) }
                .walk(&Course::rough(0.4, UNTUNED), None)
                .finished()
        );
    }
}
