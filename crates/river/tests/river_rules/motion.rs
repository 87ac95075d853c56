use std::f32::consts::PI;

use river::{Bank, Layout, Stage, View};

use crate::{Game, every_puzzle};

#[test]
fn r6_figures_stand_staggered_on_dry_land_with_room_each() {
    for puzzle in every_puzzle() {
        let layout = Layout(puzzle);
        let spots: Vec<_> = (0..puzzle.figures()).map(|figure| layout.spot(figure, Bank::Start)).collect();
        for (index, a) in spots.iter().enumerate() {
            assert!(a[0] > layout.river_half_width() + 0.5);
            for b in &spots[..index] {
                let apart = (a[0] - b[0]).hypot(a[2] - b[2]);
                assert!(apart > 1.2 && (apart > 1.6 || a[2] != b[2]), "{puzzle}: {a:?} and {b:?}");
            }
        }
    }
}

#[test]
fn r6_boarding_and_landing_take_five_stages_and_a_second_and_a_half_at_most() {
    use Stage::*;
    let mut game = Game::of("12p12d6s");
    for words in ["board 23", "land 23", "board 0", "land 0"] {
        let figure: usize = words.split(' ').nth(1).unwrap().parse().unwrap();
        let mut stances = vec![game.say(words).stances().nth(figure).unwrap()];
        while stances.last().unwrap().stage.is_some() {
            stances.extend(game.say("").stances().nth(figure));
        }
        assert!(stances.len() <= 90);
        for pair in stances.windows(2).filter(|pair| pair[0].stage == pair[1].stage) {
            let walking = matches!(pair[0].stage, Some(WalkToMidpoint | WalkToSpot));
            assert_eq!(pair[0].at != pair[1].at, walking);
            assert!(!walking || pair[0].heading == pair[1].heading);
        }
        let mut stages: Vec<_> = stances.iter().filter_map(|stance| stance.stage).collect();
        stages.dedup();
        assert_eq!(stages, [TurnToMidpoint, WalkToMidpoint, TurnToSpot, WalkToSpot, TurnToFace]);
    }
}

#[test]
fn r6_a_crossing_takes_two_seconds_at_most_and_passengers_ride_along() {
    let mut game = Game::classic();
    let offset = |game: &Game| game.stances().nth(3).unwrap().at[0] - game.boat_x();
    let (seat, moored_at) = (offset(game.say("board 3").settle()), game.boat_x());
    game.say("go");
    let mut ticks = 1;
    while game.crossings() == 0 {
        assert!((offset(game.say("")) - seat).abs() < 1e-5);
        ticks += 1;
    }
    assert!((60..=120).contains(&ticks));
    assert_eq!(game.boat_x(), -moored_at);
}

#[test]
fn r7_each_crossing_swings_the_camera_half_round_slowing_as_it_goes() {
    let mut game = Game::classic();
    for crossing in 1..=2 {
        let before = View::of(game.layout(), game.swing());
        let mut angles = vec![game.say("board devil").settle().say("go").swing()];
        while game.crossings() < crossing {
            angles.push(game.say("").swing());
        }
        let speeds: Vec<f32> = angles.windows(2).map(|pair| river::turned(0.0, pair[1] - pair[0], 1.0)).collect();
        assert!((speeds.iter().sum::<f32>() - PI).abs() < 1e-3);
        assert!(speeds[speeds.len() / 7..].windows(2).all(|pair| pair[1] < pair[0]));
        let after = View::of(game.layout(), game.swing());
        assert!((before.eye[2] + after.eye[2]).abs() < 1e-3 && after.eye[0].abs() < 1e-3 && before.eye[2].abs() > 15.0);
    }
}
