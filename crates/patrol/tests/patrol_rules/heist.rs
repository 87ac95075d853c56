use patrol::{Command, Event, Game, Heist, Patrol, Setup, Source, State, Vector, bot, yard::Plot};
use rand::{RngExt, SeedableRng};
use sim::{Mode, Outcome, Script, Session};

use crate::{at, play, sides, step, until, until_event, yard};

/// He stands at (20, `y`), facing east.
fn sentry(y: f32) -> String {
    let corners = format!("[[19.75, {y}], [20, {y}], [19.5, {}], [19.5, {y}]]", y + 0.25);
    format!("{{ zone = [[19, {}], [21, {}]], pace = 2, linger = 900, corners = {corners} }}", y - 1.0, y + 1.0)
}

fn heist(rest: &str) -> Patrol {
    yard(Game::Heist, &format!("gears = [[55, 5]]\nguards = [{}]\n{rest}", sentry(30.0)))
}

fn ending(setup: Setup, script: &str) -> Patrol {
    let (script, mut session): (Script<Command>, _) = (script.parse().unwrap(), Session::<Patrol>::new(setup));
    while session.follow(&script, script.natural_length()) {}
    session.state().clone()
}

#[test]
fn p9_he_sees_only_in_his_cone_and_walls_cut_it() {
    let glimpsed = |layout| play(&mut heist(layout), 1.0).contains(&Event::Glimpsed(0));
    assert!(glimpsed("start = [25, 32]"));
    for layout in ["start = [24, 34]", "start = [17, 30]", "start = [27, 30]", "start = [25, 30]\ncrates = [[23, 30]]"]
    {
        assert!(!glimpsed(layout), "{layout}");
    }
}

#[test]
fn p9_the_drawn_outline_is_what_the_rules_use() {
    let (mut rng, mut counts) = (sim::Rng::seed_from_u64(1), [0, 0]);
    for setup in [Setup::Heist(Heist::Cloister), Setup::Heist(Heist::Stores), Setup::Classic(None)] {
        let patrol = &mut Patrol::start(&setup);
        for _ in 0..20 {
            play(patrol, 1.3);
            for sight in patrol.guards.iter().map(|guard| guard.sight(&patrol.vigilance())) {
                let edges = sides(&[sight.outline(&patrol.yard.walls), vec![sight.eye]].concat());
                for _ in 0..60 {
                    let area = Plot::around(sight.eye, sight.range);
                    let point = area.0 + area.size() * at(rng.random(), rng.random());
                    let crosses = |(a, b): &&(Vector, Vector)| {
                        (a.y > point.y) != (b.y > point.y)
                            && point.x < a.x + (point.y - a.y) / (b.y - a.y) * (b.x - a.x)
                    };
                    let on_edge = |&(a, b): &(Vector, Vector)| {
                        a.lerp(b, ((point - a).dot(b - a) / a.distance_squared(b)).clamp(0.0, 1.0)).distance(point)
                            < 0.06
                    };
                    let drawn = edges.iter().filter(crosses).count() % 2 == 1;
                    if patrol.yard.walls.fits(point) && !edges.iter().any(on_edge) {
                        assert_eq!(drawn, sight.covers(point, &patrol.yard.walls), "{setup:?} {sight:?} {point}");
                        counts[usize::from(drawn)] += 1;
                    }
                }
            }
        }
    }
    assert!(counts.iter().all(|&count| count > 5000), "{counts:?}");
}

#[test]
fn p9_a_glimpse_starts_a_search_of_the_last_seen_place_and_no_alarm() {
    let patrol = &mut heist("start = [25.7, 30]");
    step(patrol, &[Command::Sneak(true), Command::Move(at(1.0, 0.0))]);
    until(patrol, |patrol, _| patrol.guards[0].state() == State::Search);
    let (marked, suspicion) = (patrol.last_seen.unwrap(), patrol.guards[0].suspicion);
    assert!(marked.distance(at(26.2, 30.0)) < 0.3 && (0.01..0.5).contains(&suspicion), "{marked} {suspicion}");
    until(patrol, |patrol, _| patrol.guards[0].body.at == marked);
    until(patrol, |patrol, _| patrol.guards[0].state() == State::Patrol);
    assert_eq!((patrol.tally.alarms, patrol.last_seen, patrol.guards[0].suspicion), (0, None, 0.0));
}

#[test]
fn p9_the_meter_fills_sooner_close_up() {
    let [near, far] = ["start = [22, 30]", "start = [26, 30]"].map(|layout| {
        let patrol = &mut heist(layout);
        until_event(patrol, Event::Spotted(0));
        assert_eq!((patrol.guards[0].suspicion, patrol.guards[0].state()), (1.0, State::Chase));
        patrol.ticks
    });
    assert!(near > 30 && far > near + 25, "{near} {far}");
}

#[test]
fn p9_running_is_heard_within_its_ring_and_sneaking_never() {
    for (x, sneaking, heard) in [(16.5, false, true), (15.0, false, false), (18.0, true, false)] {
        let patrol = &mut heist(&format!("start = [{x}, 24]"));
        step(patrol, &[Command::Sneak(sneaking), Command::Move(at(0.0, 1.0))]);
        let events = until(patrol, |patrol, _| patrol.player.at.y > 33.0);
        let rings =
            events.iter().filter(|event| matches!(event, Event::Noise(noise) if noise.source == Source::Footstep));
        assert_eq!((events.contains(&Event::Heard(0)), rings.count() == 0), (heard, sneaking), "{x}");
    }
}

#[test]
fn p9_a_bush_hides_the_player_but_not_from_a_chaser_who_saw_him_go_in() {
    let patrol = &mut heist("start = [24, 30]\nbushes = [[24, 30]]");
    assert_eq!(play(patrol, 5.0), [Event::Hid]);
    let patrol = &mut heist("start = [24, 30]\nbushes = [[26, 30]]");
    until_event(patrol, Event::Spotted(0));
    step(patrol, &[Command::Move(at(1.0, 0.0))]);
    until(patrol, |patrol, _| patrol.player.at.x > 26.0);
    step(patrol, &[Command::Move(Vector::ZERO)]);
    assert!(!until_event(patrol, Event::Caught(0)).contains(&Event::Hid));
}

#[test]
fn p9_a_pebble_flies_over_walls_and_draws_a_guard_to_where_it_lands() {
    let patrol = &mut heist("start = [12, 34]\nwalls = [[[14, 28], [14, 40]]]");
    assert_eq!(step(patrol, &[Command::Throw(at(500.0, 34.0)); 2]), [Event::Threw, Event::Refused]);
    until_event(patrol, Event::Heard(0));
    until(patrol, |patrol, _| patrol.guards[0].body.at.distance(at(21.0, 34.0)) < 0.01);
    play(patrol, 1.0);
    assert_eq!(step(patrol, &[Command::Throw(at(14.0, 34.0))]), [Event::Threw]);
    assert!(patrol.yard.walls.fits(patrol.player.pebble.unwrap().to));
}

#[test]
fn p9_a_guard_who_raises_the_alarm_calls_those_in_earshot() {
    let guards = [30.0, 20.0, 45.0].map(sentry).join(", ");
    let patrol = &mut yard(Game::Heist, &format!("start = [25, 30]\ngears = [[5, 5]]\nguards = [{guards}]"));
    until_event(patrol, Event::Spotted(0));
    let answers: Vec<_> = patrol.guards[1..].iter().map(|guard| (guard.state(), guard.interest())).collect();
    assert_eq!(answers, [(State::Search, Some(at(25.0, 30.0))), (State::Patrol, None)]);
}

#[test]
fn p9_the_exit_opens_only_when_every_gear_is_stolen() {
    let patrol = &mut yard(Game::Heist, "start = [30, 55]\ngears = [[30, 50], [30, 45]]");
    let mut walk = |y: f32, seconds| {
        [step(patrol, &[Command::Sneak(true), Command::Move(at(0.0, y))]), play(patrol, seconds)].concat()
    };
    assert_eq!(walk(1.0, 3.0), []);
    assert_eq!(
        walk(-1.0, 5.0),
        [Event::GearTaken(at(30.0, 50.0)), Event::GearTaken(at(30.0, 45.0)), Event::GateOpened]
    );
    assert_eq!(walk(1.0, 9.0), [Event::Won]);
    assert_eq!(patrol.outcome(), Outcome::Won);
}

#[test]
fn a_recorded_solution_wins_each_heist_unseen() {
    let mut guards_before = 0;
    for &heist in Heist::ALL {
        let path = format!("{}/../../assets/patrol/solutions/{heist}.txt", env!("CARGO_MANIFEST_DIR"));
        let end = ending(Setup::Heist(heist), &std::fs::read_to_string(path).unwrap());
        assert_eq!((end.outcome(), end.tally.stars()), (Outcome::Won, 3), "{heist}");
        assert!(std::mem::replace(&mut guards_before, end.guards.len()) < end.guards.len());
    }
}

fn can_be_won_unseen(seed: u64) {
    println!("seed {seed}");
    let script = bot::solve(&Patrol::start(&Setup::Endless(seed))).unwrap_or_else(|| panic!("no way through {seed}"));
    let end = ending(Setup::Endless(seed), &script);
    assert_eq!((end.outcome(), end.tally.stars()), (Outcome::Won, 3), "{seed}");
}

#[test]
fn generated_heists_can_be_won_unseen() {
    (0..4).for_each(can_be_won_unseen);
}

#[test]
#[ignore = "the full count"]
fn two_hundred_generated_heists_can_be_won_unseen() {
    (0..200).for_each(can_be_won_unseen);
}
