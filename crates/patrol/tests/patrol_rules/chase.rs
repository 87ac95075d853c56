use patrol::{Command, Event, Game, Patrol, Setup, State, Tally, Tuning, bot};
use sim::{Input, Mode, Outcome, Replay, Session};

use crate::{at, play, step, until, until_event, yard};

/// He all but stands at (20, 30).
const SENTRY: &str =
    "{ zone = [[19, 29], [24, 34]], pace = 2, linger = 900, corners = [[20, 30], [20, 30.25], [20.25, 30]] }";

fn sentry(rest: &str) -> Patrol {
    yard(Game::Classic, &format!("guards = [{SENTRY}]\n{rest}"))
}

#[test]
fn p5_he_senses_within_his_range_and_not_through_walls() {
    let spotted = |layout| play(&mut sentry(layout), 1.0).contains(&Event::Spotted(0));
    assert!(spotted("start = [13.1, 30]"));
    assert!(!spotted("start = [12.9, 30]"));
    assert!(!spotted("start = [15, 30]\nwalls = [[[17, 28], [17, 32]]]"));
    assert!(!spotted("start = [15, 30]\nfountains = [[17.5, 30]]"));
}

#[test]
fn p5_he_chases_at_5() {
    let patrol = &mut sentry("start = [26, 30]");
    step(patrol, &[Command::Move(at(0.6, 0.0))]);
    play(patrol, 1.0);
    let from = patrol.guards[0].body.at;
    play(patrol, 2.0);
    assert_eq!(patrol.guards[0].state(), State::Chase);
    assert!((patrol.guards[0].body.at.distance(from) - 10.0).abs() < 0.01);
}

#[test]
fn p5_he_finds_his_way_round_an_obstacle_that_he_can_see_through() {
    // The slit between the hedges is too narrow to pass.
    let patrol = &mut sentry("start = [26, 30]\nhedges = [[[23, 27], [23, 29.3]], [[23, 30.8], [23, 33]]]");
    let mut detour: f32 = 0.0;
    until(patrol, |patrol, _| {
        detour = detour.max((patrol.guards[0].body.at.y - 30.0).abs());
        assert!(patrol.yard.walls.fits(patrol.guards[0].body.at));
        patrol.outcome() == Outcome::Lost
    });
    assert!(detour > 3.8 && patrol.ticks < 300, "{detour} {}", patrol.ticks);
}

#[test]
fn p5_p6_p8_shaken_off_he_scores_one_and_goes_back_to_his_round() {
    let patrol = &mut sentry("start = [26, 30]");
    let mut events = step(patrol, &[Command::Move(at(1.0, 0.0))]);
    events.extend(until(patrol, |patrol, _| patrol.guards[0].state() == State::Patrol));
    assert_eq!(events, [Event::Spotted(0), Event::Escaped(0)]);
    let mut subscriber = Tally::default();
    events.iter().for_each(|event| subscriber.hear(event));
    assert_eq!((patrol.tally.score, patrol.tally), (1, subscriber));
}

#[test]
fn p6_two_guards_score_two() {
    let second = SENTRY.replace("30", "32");
    let patrol = &mut yard(Game::Classic, &format!("start = [25, 31]\nguards = [{SENTRY}, {second}]"));
    step(patrol, &[Command::Move(at(1.0, 0.0))]);
    play(patrol, 10.0);
    assert_eq!(patrol.tally.score, 2);
}

#[test]
fn p6_dithering_at_the_edge_scores_once_for_each_real_chase() {
    for (edge, depth) in [(false, 0.1), (false, 1.5), (true, 0.1), (true, 2.0)] {
        let patrol = &mut sentry("start = [28, 30]");
        let (mut real_chases, mut crossings, mut run, mut was_inside, mut rested) = (0, 0, 0.0, false, true);
        let mut closing = true;
        for _ in 0..sim::ticks(120.0) {
            let (guard, vigilance) = (patrol.guards[0].clone(), patrol.vigilance());
            let range = if edge { guard.sight(&vigilance).range } else { vigilance.range };
            let away = patrol.player.at - guard.body.at;
            closing = away.length() > range + if closing { -depth } else { depth };
            // It circles the middle of the yard, so as never to be cornered.
            let inward = (at(30.0, 30.0) - patrol.player.at) / 30.0;
            let way = if closing { -away } else { away.normalize() + inward.reject_from(away) * 2.0 };
            step(patrol, &[Command::Move(way)]);
            crossings += u32::from(std::mem::replace(&mut was_inside, away.length() < range) != was_inside);
            match patrol.guards[0].state() {
                State::Chase => run += guard.body.at.distance(patrol.guards[0].body.at),
                State::Patrol => (run, rested) = (0.0, true),
                _ => {}
            }
            real_chases += u32::from(run > 5.0 && std::mem::take(&mut rested));
        }
        assert!(crossings > 2 * real_chases, "{crossings} crossings are no dither");
        assert!(patrol.tally.score <= real_chases, "{:?} for {real_chases}", patrol.tally);
    }
}

#[test]
fn p6_a_guard_is_worth_nothing_more_until_he_is_back_on_his_round() {
    let patrol = &mut sentry("start = [26, 30]");
    step(patrol, &[Command::Move(at(1.0, 0.0))]);
    until_event(patrol, Event::Escaped(0));
    step(patrol, &[Command::Move(at(-1.0, 0.0))]);
    until_event(patrol, Event::Spotted(0));
    step(patrol, &[Command::Move(at(0.5, 1.0))]);
    until_event(patrol, Event::GaveUp(0));
    assert_eq!(patrol.tally.score, 1);
}

#[test]
fn p6_p7_p8_a_touch_ends_the_game_once_and_scores_nothing() {
    let mirrored = SENTRY.replace("[20", "[30").replace("[[19, 29], [24, 34]]", "[[29, 29], [34, 34]]");
    let patrol = &mut yard(Game::Classic, &format!("start = [25, 30]\nguards = [{SENTRY}, {mirrored}]"));
    let mut events = play(patrol, 10.0);
    let end = patrol.player.at;
    events.extend(step(patrol, &[Command::Move(at(0.0, 1.0))]));
    assert_eq!(events.iter().filter(|event| matches!(event, Event::Caught(_))).count(), 1);
    assert_eq!((patrol.outcome(), patrol.tally.score, patrol.player.at), (Outcome::Lost, 0, end));
}

#[test]
fn p7_a_retry_is_the_same_as_a_fresh_start() {
    let [mut fresh, mut used] = [(); 2].map(|()| Session::<Patrol>::new(Setup::Classic(Some(3))));
    while used.state().outcome() == Outcome::Playing {
        used.step(bot::tease(used.state()).map(Input::Command).as_slice());
    }
    used.step(&[Input::Command(Command::Retry)]);
    fresh.step(&[]);
    assert_eq!(used.hash(), fresh.hash());
    let replay: Replay<Patrol> = used.replay().to_string().parse().unwrap();
    assert_eq!(replay.verify().unwrap().hash(), used.hash());
}

#[test]
fn p9_classic_grows_harder_and_a_fleeing_bot_scores_but_is_caught_in_the_end() {
    let [first, later] = [0, 10].map(|score| Tuning::of(Game::Classic).vigilance(score));
    assert!(later.chase_speed > first.chase_speed && later.range > first.range);
    let scores = [None, Some(1), Some(2), Some(3), Some(4), Some(5), Some(6), Some(7)].map(|seed| {
        let patrol = &mut Patrol::start(&Setup::Classic(seed));
        while patrol.outcome() == Outcome::Playing {
            assert!(patrol.ticks < sim::ticks(1200.0), "{seed:?} is never caught");
            step(patrol, bot::tease(patrol).as_slice());
        }
        println!("{seed:?}: {} in {} s", patrol.tally.score, patrol.ticks / 60);
        patrol.tally.score
    });
    assert!(scores[0] > 0 && scores.iter().sum::<u32>() >= 3 * scores.len() as u32, "{scores:?}");
}
