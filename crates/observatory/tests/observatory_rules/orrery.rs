use observatory::{
    DVec3, Orrery,
    orrery::{labels::Patch, *},
};

use super::{assert_near, refusal};

#[track_caller]
fn play(date: &str, script: &str, ticks: u64) -> (Orrery, Vec<Event>) {
    super::play(date.parse().unwrap(), script, ticks)
}

fn sky(day: f64) -> Sky {
    Sky::on(day, &Toy::default())
}

fn degrees_apart(sky: &Sky, [a, b]: [Body; 2]) -> f64 {
    let earth = sky.place(Body::Earth);
    (sky.place(a) - earth).angle_between(sky.place(b) - earth).to_degrees()
}

/// Days spread over the whole calendar, in step with no orbit.
fn days() -> impl Iterator<Item = f64> {
    (0..300).map(|index| Moment::FIRST.day() + 183.7 * f64::from(index))
}

#[test]
fn o1_each_planet_has_its_own_plane_tilt_and_year() {
    use Body::*;
    let published = [
        (Mercury, 7.0, 0.0),
        (Venus, 3.39, 177.4),
        (Earth, 0.0, 23.4),
        (Mars, 1.85, 25.2),
        (Jupiter, 1.3, 3.1),
        (Saturn, 2.49, 26.7),
        (Uranus, 0.77, 97.8),
        (Neptune, 1.77, 28.3),
        (Moon, 5.15, 6.7),
    ];
    assert_eq!(published.len(), Body::ORBITING.len());
    for (body, inclination, tilt) in published {
        assert_near(Orbit::of(body, 0.0).normal.angle_between(DVec3::Z).to_degrees(), inclination, 0.15);
        assert_near(body.tilt_degrees(0.0), tilt, 0.5);
        let out = |day| sky(day).place(body) - sky(day).place(body.parent().unwrap());
        let year = body.facts().orbit_days;
        assert!(out(-year / 2.0).angle_between(out(year / 2.0)).to_degrees() < 3.0, "{body} is not back in a year");
        assert!(out(0.0).angle_between(out(year / 2.0)).to_degrees() > 120.0, "{body} has not gone round");
    }
}

#[test]
fn o1_the_sun_is_over_greenwich_at_noon_and_the_moon_keeps_its_face_to_us() {
    let facing = |body: Body, other, day| {
        body.attitude(day).inverse() * (sky(day).place(other) - sky(day).place(body)).normalize()
    };
    let sun = facing(Body::Earth, Body::Sun, "2024-06-20 12:00".parse::<Moment>().unwrap().day());
    assert_near(sun.y.atan2(sun.x).to_degrees(), 0.0, 1.5);
    assert_near(sun.z.asin().to_degrees(), 23.4, 0.1);
    for day in days().step_by(10) {
        assert!(facing(Body::Moon, Body::Earth, day).angle_between(DVec3::X).to_degrees() < 11.0);
    }
}

#[test]
fn o1_the_moon_travels_with_the_earth_and_nothing_touches_at_the_readable_scale() {
    for real in days().map(sky) {
        let kilometres = real.place(Body::Moon).distance(real.place(Body::Earth)) * KILOMETRES_PER_AU;
        assert!((355_000.0..408_000.0).contains(&kilometres), "the Moon is {kilometres} km away");
        let sky = real.scaled(0.0);
        for (index, &a) in Body::ALL.iter().enumerate() {
            for &b in &Body::ALL[..index] {
                assert!(sky.place(a).distance(sky.place(b)) > sky.radius(a) + sky.radius(b), "{a} touches {b}");
            }
        }
    }
}

#[test]
fn o1_an_orbit_line_is_where_the_planet_has_been() {
    for planet in [Body::Mercury, Body::Mars, Body::Saturn] {
        let line = sky(9000.0).orbit(planet, (0..2000).map(|step| f64::from(step) / 2000.0));
        assert!(line[0].distance(sky(9000.0).place(planet)) < 1e-12);
        let earlier = sky(9000.0 - 0.4 * planet.facts().orbit_days).place(planet);
        assert!(line.iter().take(1100).any(|point| point.distance(earlier) < 0.01 * earlier.length()), "{planet}");
    }
}

#[test]
fn o2_a_century_forward_and_back_returns_to_the_same_bits() {
    let start = play("1930-05-17", "0 pause on", 1).0;
    let there = play("1930-05-17", "0 pace century", 3600).0;
    let back = play("1930-05-17", "0 pace century\n3600 reverse on", 7200).0;
    let typed = play("2000-01-01", "0 date 2030-05-17", 1).0;
    for &body in Body::ORBITING {
        assert_eq!(back.sky().place(body), start.sky().place(body));
        assert_eq!(there.sky().place(body), typed.sky().place(body));
        assert_ne!(there.sky().place(body), start.sky().place(body));
    }
}

#[test]
fn o2_dates_are_read_as_people_type_them_or_refused_with_the_reason() {
    let read = |text: &str| text.parse::<Moment>().map(|moment| moment.to_string());
    for text in ["2027-01-02", "2027-1-2", "2027/01/02", " 2027.1.2 ", "2027-01-02T00:00", "2027-1-2  0:00:00"] {
        assert_eq!(read(text).unwrap(), "2027-01-02T00:00:00");
    }
    assert_eq!("2000-01-01 12:00".parse::<Moment>().unwrap().day(), 0.0);
    assert!(read("2000-02-29").is_ok());
    let refused = [
        (DateError::NoSuchDay, ["1900-02-29", "2027-13-01", "2027-04-31", "2027-257-1"]),
        (DateError::OutOfRange, ["1899-12-31", "2051-01-01", "67563-01-01", "999-1-1"]),
        (DateError::Unreadable, ["", "1/2/2027", "27-01-02", "2027-01"]),
        (DateError::NoSuchTime, ["2027-1-2 24:00", "2027-1-2 1:60", "2027-1-2 -1:00", "2027-1-2 256:0"]),
    ];
    for (why, texts) in refused {
        texts.into_iter().for_each(|text| assert_eq!(read(text), Err(why), "{text}"));
    }
    assert!(refusal::<Orrery>("0 date 1900-02-29").contains("no such day"));
    assert_eq!(Moment::from_unix_seconds(1_608_508_800).to_string(), "2020-12-21T00:01:09");
}

#[test]
fn o2_time_stops_at_the_ends_of_the_calendar() {
    for (date, way, end) in [("2050-06-01", "off", "2050-12-31T23:59:59"), ("1900-06-01", "on", "1900-01-01T00:00:00")]
    {
        let (orrery, events) = play(date, &format!("0 pace century\n0 reverse {way}"), 120);
        assert_eq!((orrery.clock.now.to_string().as_str(), orrery.clock.paused), (end, true));
        assert_eq!(events.iter().filter(|&&event| event == Event::CalendarEnded).count(), 1);
    }
}

#[test]
fn o3_time_pauses_reverses_and_runs_at_each_pace() {
    let after_a_second = |script| play("2000-01-01", script, 60).0.clock.now.to_string();
    assert_eq!(after_a_second("0 pace real"), "2000-01-01T00:00:01");
    assert_eq!(after_a_second("0 pace hour\n30 pause on"), "2000-01-01T00:30:00");
    assert_eq!(after_a_second("0 pace day\n0 reverse on"), "1999-12-31T00:00:00");
    assert_eq!(after_a_second("0 pace week"), "2000-01-08T00:00:00");
}

#[test]
fn o3_the_view_follows_turns_zooms_and_switches() {
    let view = |script| play("2000-01-01", script, 2).0.view;
    let close = view("0 follow mars\n0 zoom 0.25\n0 orbit 0 300\n0 show orbits off\n0 show labels off\n0 scale true");
    assert_eq!((close.following, close.zoom, close.pitch), (Some(Body::Mars), 0.25, 89.0));
    assert_eq!((close.orbits, close.labels, close.facts, close.scale), (false, false, true, Scale::True));
    assert_eq!(view("0 from earth").following, Some(Body::Moon));
    assert_eq!(view("0 from earth\n1 follow earth").from, Vantage::Space);
    assert!(refusal::<Orrery>("0 zoom nan").contains("from -2 to 2"));
    assert_near(sky(0.0).radius(Body::Earth) * KILOMETRES_PER_AU, 6371.0, 0.01);
}

#[test]
fn o3_labels_never_cover_each_other_or_a_body() {
    let mut placed = 0;
    for sky in days().step_by(5).map(|day| sky(day).scaled(0.0)) {
        let seen = |&body: &Body| Patch {
            centre: [sky.place(body).x as f32 * 15.0, sky.place(body).y as f32 * 6.0],
            half_size: [sky.radius(body) as f32 * 15.0; 2],
        };
        let mut taken: Vec<Patch> = Body::ALL.iter().map(seen).collect();
        for body in Body::ALL {
            let before = taken.clone();
            if let Some(label) = labels::place(seen(body), [30.0, 9.0], &mut 0, &mut taken) {
                assert!(!before.iter().any(|patch| patch.overlaps(&label)));
                placed += 1;
            }
        }
    }
    assert!(placed > 570, "only {placed} of 600 names found room");
}

#[test]
fn o4_the_toy_changes_one_planet_and_can_be_put_back() {
    let sky = |script, ticks| play("2000-01-01", script, ticks).0.sky();
    let (real, toy) = (sky("", 60), sky("0 toy mars speed 2\n0 toy venus size 3\n0 toy saturn plane 60", 60));
    assert!(toy.place(Body::Mars).distance(sky("", 120).place(Body::Mars)) < 1e-9);
    assert_near(toy.radius(Body::Venus) / real.radius(Body::Venus), 3.0, 1e-12);
    let normal = |sky: &Sky| sky.orbit(Body::Saturn, [0.0, 0.25].into_iter()).into_iter().reduce(DVec3::cross).unwrap();
    assert_near(normal(&toy).angle_between(normal(&real)).to_degrees(), 60.0, 0.5);
    assert_eq!(toy.place(Body::Earth), real.place(Body::Earth));
    let stopped = sky("60 toy mars speed 0", 200);
    assert!(stopped.place(Body::Mars).distance(real.place(Body::Mars)) < 1e-9, "a change of speed made it jump");
    assert_eq!(sky("0 toy mars speed -3\n59 toy-reset", 60).place(Body::Mars), real.place(Body::Mars));
    assert!(refusal::<Orrery>("0 toy sun size 2").contains("not the sun"));
}

#[test]
fn the_tour_stops_by_itself_at_each_event_and_finishes_once() {
    let script: String = (1..=STOPS.len() + 1).map(|stop| format!("{} next\n", stop * 900)).collect();
    let (orrery, events) = play("2000-01-01", &format!("0 toy earth speed 3\n0 tour on\n{script}"), 7000);
    let count = |wanted| events.iter().filter(|&&event| event == wanted).count();
    assert_eq!((count(Event::StopReached), count(Event::TourFinished)), (STOPS.len(), 1));
    assert!(orrery.stop.is_none() && orrery.toy.is_real());
}

#[test]
fn the_tour_shows_what_it_says() {
    use Body::*;
    let stop = |name| STOPS.iter().find(|stop| stop.name == name).unwrap();
    let at = |name| sky(stop(name).ends().day());
    assert_near(at("apollo").lit_share(Moon), 0.35, 0.03);
    assert!(degrees_apart(&at("eclipse"), [Sun, Moon]) < 0.02);
    assert!(degrees_apart(&at("transit"), [Sun, Venus]) < 0.2);
    assert_near(degrees_apart(&at("conjunction"), [Jupiter, Saturn]), 0.102, 0.003);
    let gathered = at("gathering");
    for (a, b) in Body::ORBITING.iter().flat_map(|&a| Body::ORBITING.iter().map(move |&b| (a, b))) {
        assert!(gathered.place(a).angle_between(gathered.place(b)).to_degrees() < 100.0, "{a} and {b}");
    }
    let seen = |day: f64| Sky::sighting(Mars, day, &Toy::default());
    let days = stop("loop").begins().day() as i32..stop("loop").ends().day() as i32;
    let mut eastward: Vec<bool> = days.map(f64::from).map(|day| seen(day).cross(seen(day + 1.0)).z > 0.0).collect();
    eastward.dedup();
    assert_eq!(eastward, [true, false, true]);
}
