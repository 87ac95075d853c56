use observatory::DVec3;

use crate::{
    common::{Sandbox, number},
    de421::{BODIES, DAYS},
};

#[test]
fn o2_the_sky_agrees_with_jpl() {
    let sandbox = Sandbox::new();
    let mut worst = [0.0_f64; 2];
    for (date, places) in DAYS {
        let sky = sandbox.run(&format!("sky --date {date} --json")).json();
        let ours = |body: &str| DVec3::from_array([0, 1, 2].map(|axis| number(&sky, &format!("/{body}/{axis}"))));
        let jpl = |body: &str| DVec3::from_array(places[BODIES.iter().position(|&name| name == body).unwrap()]);
        for body in BODIES {
            let moon = body == "moon";
            let radians = match moon {
                true => (ours(body) - ours("earth")).angle_between(jpl(body) - jpl("earth")),
                false => ours(body).distance(jpl(body)) / jpl(body).length(),
            };
            worst[usize::from(moon)] = worst[usize::from(moon)].max(radians.to_degrees() * 3600.0);
        }
    }
    println!("the worst planet and the worst Moon, in arcseconds: {worst:.1?}");
    assert!(worst[0] < 3.0 && worst[1] < 60.0, "{worst:?}");
}

#[test]
fn o2_sky_and_the_orrery_read_dates_alike_and_say_what_is_wrong() {
    let sandbox = Sandbox::new();
    let sky = sandbox.run("sky --date 2027-01-02 --json").json();
    assert_eq!(sandbox.run("sky --date 2027-1-2 --json").json(), sky);
    assert_eq!(sandbox.run("run orrery --date 2027/01/02 --ticks 0").json()["bodies"], sky);
    sandbox.run("sky --date 1900-02-29").is_refused(&["1900-02-29", "no such day"]);
    sandbox.run("run orrery --date 2051-01-01").is_refused(&["1900 to 2050"]);
}

#[test]
fn o5_throw_prints_the_default_figures_and_refuses_the_impossible() {
    let sandbox = Sandbox::new();
    let throw = sandbox.run("throw --json").json();
    assert_eq!(
        ["apex", "time", "range"].map(|name| format!("{:.3}", number(&throw, &format!("/exact/{name}")))),
        ["5.102", "2.041", "10.204"]
    );
    assert!(number(&throw, "/semi-implicit/range") < 10.2 && number(&throw, "/euler/range") > 10.21);
    assert!(number(&sandbox.run("throw --vx -5 --json").json(), "/rk4/range") < -10.2);
    sandbox.run("throw --gravity 0").is_refused(&["never land"]);
    sandbox.run("throw --gravity -9.8").is_refused(&["never land"]);
    sandbox.run("throw --step 0").is_refused(&["step must be more than 0"]);
    sandbox.run("throw --step 1e-12").is_refused(&["500000 steps"]);
    sandbox.run("throw --vy nan").is_refused(&["upward speed"]);
    sandbox.run("run parabola --level pluto").is_refused(&["pluto", "two-angles"]);
}

#[test]
fn o7_the_csv_has_every_frame_of_every_method() {
    let csv = Sandbox::new().run("throw --step 0.5 --csv").text();
    assert_eq!(csv.lines().next(), Some("method,frame,time_s,x_m,y_m,vx_m_per_s,vy_m_per_s,error_m"));
    assert!(csv.contains("\neuler,2,1.000000,5.000000,7.550000,5.000000,0.200000,2.450e0\n"), "{csv}");
    assert!(csv.lines().all(|line| line.split(',').count() == 8));
    assert_eq!(csv.lines().filter(|line| line.starts_with("rk4,")).count(), 6);
}

#[test]
fn o8_a_challenge_and_the_tour_each_pay_once() {
    let mut progress = profile::Progress::default();
    assert_eq!([4, 2, 3].map(|shots| progress.win_throwing_challenge("wall", shots)), [8, 0, 0]);
    assert_eq!([progress.finish_tour(), progress.finish_tour()], [20, 0]);
    assert_eq!((progress.gears, progress.observatory.challenges["wall"]), (28, 2));
}
