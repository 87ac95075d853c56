use std::f64::consts::PI;

use observatory::{Parabola, parabola::*};
use sim::{Mode, Outcome};

use super::{assert_near, play, refusal};

fn summary(throw: Throw, method: Method) -> Summary {
    Comparison::of(&throw).unwrap().flight(method).summary.unwrap()
}

#[track_caller]
fn lab(script: &str, ticks: u64) -> Parabola {
    play(None, script, ticks).0
}

fn true_range(script: &str) -> f64 {
    lab(&format!("{script}\n0 fire"), 1).shot.unwrap().ball(Method::Exact, f64::INFINITY).at.x
}

#[test]
fn o5_the_lab_opens_on_the_default_throw() {
    let shot = lab("", 200).shot.unwrap();
    assert!(shot.is_over());
    for method in [Method::Exact, Method::Verlet, Method::Rk4] {
        let Summary { apex, time, range, error } = shot.comparison.flight(method).summary.unwrap();
        assert_eq!(format!("{apex:.3} {time:.3} {range:.3}"), "5.102 2.041 10.204");
        assert!(error < 1e-12);
    }
}

#[test]
fn o6_each_error_shrinks_at_its_order_as_the_step_halves() {
    for (method, order, drag) in [
        (Method::Euler, 1.0, 0.0),
        (Method::SemiImplicit, 1.0, 0.0),
        (Method::Euler, 1.0, 1.0),
        (Method::SemiImplicit, 1.0, 1.0),
        (Method::Verlet, 2.0, 1.0),
        (Method::Rk4, 4.0, 1.0),
    ] {
        let errors = [0.08, 0.04, 0.02].map(|step| summary(Throw { step, drag, ..Throw::DEFAULT }, method).error);
        errors.windows(2).for_each(|pair| assert_near((pair[0] / pair[1]).log2(), order, 0.15));
    }
}

#[test]
fn o6_the_two_eulers_drift_opposite_ways_as_the_step_is_slid() {
    let shot = lab("200 set step 0.25", 201).shot.unwrap();
    assert!(shot.is_over());
    // Each is the true parabola of a throw whose upward speed is off by half a step of gravity.
    for (method, sign) in [(Method::Euler, 1.0), (Method::SemiImplicit, -1.0)] {
        assert_near(shot.ball(method, 1.0).at.y, 5.1 + sign * 9.8 * 0.25 / 2.0, 1e-9);
    }
}

#[test]
fn o6_frame_by_frame_only_a_command_moves_the_ball() {
    let ball = |script: &str| {
        let lab = lab(&format!("0 set step 0.1\n0 method euler\n0 fire\n0 show frames on\n{script}"), 90);
        let shot = lab.shot.unwrap();
        (shot.frame(), shot.ball(lab.method, shot.clock))
    };
    let ((third, before), (fourth, after)) = (ball("5 frame 3"), ball("5 frame 5\n9 frame -1"));
    assert_eq!((ball("").0, third, fourth), (0, 3, 4));
    assert!(after.at.distance(before.at + before.velocity * 0.1) < 1e-9);
}

#[test]
fn o7_a_long_fall_reaches_the_terminal_speed_of_the_formula() {
    let throw = Throw { vx: 0.0, vy: 0.0, height: 2000.0, mass: 0.43, size: 0.22, drag: 0.47, ..Throw::DEFAULT };
    let terminal = (2.0 * 0.43 * 9.8 / (1.225 * 0.47 * PI * 0.11 * 0.11)).sqrt();
    let comparison = Comparison::of(&throw).unwrap();
    for method in Method::ALL {
        assert_near(comparison.ball(method, f64::INFINITY).velocity.y, -terminal, 1e-6);
    }
    assert_near(comparison.truth.at(2.0).velocity.y, -terminal * (2.0 * 9.8 / terminal).tanh(), 1e-9);
}

#[test]
fn o7_every_dial_does_what_physics_says() {
    let level = "0 set speed 10\n0 set angle 45\n";
    let range = |more: &str| true_range(&format!("{level}{more}"));
    assert_near(range(""), 100.0 / 9.8, 1e-9);
    assert_near(range("0 world moon"), 100.0 / 1.62, 1e-9);
    assert_near(range("0 set gravity 20"), 5.0, 1e-9);
    assert_near(range("0 set angle 0\n0 set height 4.9"), 10.0, 1e-9);
    assert_eq!(range("0 set mass 9\n0 set size 1"), range(""));
    let in_air = range("0 set drag 0.5");
    assert!(range("0 set drag 0.5\n0 set size 0.6") < in_air);
    assert!(in_air < range("0 set drag 0.5\n0 set mass 8") && range("0 set drag 0.5\n0 set mass 8") < range(""));
}

#[test]
fn o7_trails_are_kept_and_time_can_be_slowed() {
    assert_eq!(lab("0 fire\n1 fire", 2).trails.len(), 2);
    assert_eq!(lab(&"0 fire\n".repeat(20), 1).trails.len(), KEPT_TRAILS);
    assert!(lab("0 fire\n1 clear", 2).trails.is_empty());
    assert_near(lab("", 60).shot.unwrap().clock, 1.0, 1e-9);
    assert_near(lab("0 show slow on", 60).shot.unwrap().clock, 0.25, 1e-9);
}

#[test]
fn o7_no_setting_of_the_dials_breaks_the_lab() {
    let mut blown_up = 0;
    for corner in 0..1 << Dial::ALL.len() {
        let mut dials = Dials::default();
        for (bit, dial) in Dial::ALL.into_iter().enumerate() {
            dials[dial] = dial.span().at(f64::from(corner >> bit & 1));
        }
        let comparison = Comparison::of(&dials.throw()).unwrap_or_else(|why| panic!("{dials:?}: {why}"));
        for method in Method::ALL {
            assert!(comparison.ball(method, f64::INFINITY).at.is_finite(), "{method} at {dials:?}");
            blown_up += usize::from(comparison.flight(method).summary.is_none());
        }
    }
    assert!(blown_up > 0, "a long step in thick air should blow up");
}

#[test]
fn a_throw_that_cannot_be_flown_is_refused_with_the_reason() {
    assert!(refusal::<Parabola>("0 set gravity 0").contains("never land"));
    assert!(refusal::<Parabola>("0 set step 0").contains("step must be more than 0"));
    assert!(refusal::<Parabola>("0 set speed nan").contains("from 0 to 40"));
    assert_eq!(Comparison::of(&Throw { step: 1e-9, ..Throw::DEFAULT }).err(), Some(Refusal::TooManySteps));
}

#[test]
fn o8_every_challenge_can_be_won_on_the_sliders_and_none_wins_itself() {
    assert!(Challenge::ALL.len() >= 8);
    for &challenge in Challenge::ALL {
        let course = challenge.course();
        let hits = |dials: &Dials| course.judge(&Comparison::of(&dials.throw()).unwrap()).0 == Verdict::Hit;
        assert!(!hits(&course.dials()), "{challenge} needs no aiming");
        let settings = course.free.iter().fold(vec![course.dials()], |settings, &dial| {
            let turned = |mut dials: Dials, step: u32| {
                dials[dial] = dial.span().at(f64::from(step) / 100.0);
                dials
            };
            settings.into_iter().flat_map(|dials| (0..=100).map(move |step| turned(dials, step))).collect()
        });
        let dials = settings.into_iter().find(hits).unwrap_or_else(|| panic!("{challenge} cannot be won"));
        let script: String = course.free.iter().map(|&dial| format!("0 set {dial} {}\n", dials[dial])).collect();
        let (lab, _) = play::<Parabola>(Some(challenge), &format!("{script}0 fire"), 3600);
        assert_eq!(lab.outcome(), Outcome::Won, "{challenge}");
    }
}

#[test]
fn o8_locks_walls_and_hoops_count() {
    let attempt = |challenge, script: &str| play::<Parabola>(Some(challenge), &format!("{script}\n0 fire"), 600);
    let (locked, events) = attempt(Challenge::Powder, "0 set gravity 4.6\n0 method euler");
    assert_eq!((locked.outcome(), &events[..2]), (Outcome::Playing, &[Event::Locked; 2][..]));
    // With nothing in the way, each of these would land on the flag.
    assert_eq!(attempt(Challenge::Wall, "0 set speed 11.3").0.verdict(), Some(Verdict::Walled));
    assert_eq!(attempt(Challenge::Hoop, "0 set speed 13.4").0.verdict(), Some(Verdict::MissedHoop));
}
