use rand::{RngExt, SeedableRng};
use river::{Bank, Event, Kind, Loss, Party, Place, Puzzle, Refusal};
use sim::{Mode, Outcome};

use crate::{CLASSIC_WAY, Game, is_still, is_won};

#[test]
fn r1_three_and_three_and_two_seats_and_someone_must_row() {
    let mut game = Game::classic();
    assert_eq!(game.puzzle(), Puzzle::CLASSIC);
    assert_eq!(game.puzzle().on(Bank::Start, game.board().position()), Party { priests: 3, devils: 3 });
    game.refuses("go", Refusal::BoatEmpty).say("board priest; board devil").refuses("board devil", Refusal::BoatFull);
    game.say("go").say("land priest; land devil").wait(400);
    assert_eq!(game.crossings(), 0);
}

#[test]
fn r2_the_figure_asked_is_the_one_that_moves_and_a_refusal_says_why() {
    let mut game = Game::classic();
    game.refuses("land priest", Refusal::NoPriestAboard).refuses("land devil", Refusal::NoDevilAboard);
    game.refuses("land 2", Refusal::NotAboard).refuses("board 6", Refusal::NoSuchFigure);
    game.say("board 4").refuses("board 4", Refusal::AlreadyAboard);
    assert_eq!(game.board().places().iter().position(|place| place.is_aboard()), Some(4));
    game.say("go").settle().refuses("board 0", Refusal::OtherBank);
    game.refuses("board priest", Refusal::NoPriestAshore).refuses("board devil", Refusal::NoDevilAshore);
    assert_eq!(game.say("land 4").board().places()[4], Place::Bank(Bank::Goal));
}

#[test]
fn r3_nobody_boards_or_lands_in_midstream() {
    let mut game = Game::classic();
    game.say("board devil; go").until(|river| river.voyage() > Some(0.3));
    for words in ["board priest", "land devil", "go"] {
        game.refuses(words, Refusal::Midstream);
    }
    assert_eq!((game.settle().wait(300).crossings(), game.board().aboard()), (1, Party { priests: 0, devils: 1 }));
}

#[test]
fn r3_figures_walk_together_and_the_boat_waits_for_the_last() {
    let mut game = Game::classic();
    let moored_at = game.boat_x();
    game.say("board priest; go").wait(30).say("board devil");
    assert_eq!(game.stances().filter(|stance| stance.stage.is_some()).count(), 2);
    game.until(|river| river.stances().all(|stance| stance.stage.is_none()));
    assert_eq!(game.boat_x(), moored_at);
    assert_eq!(game.settle().board().position().across, Party { priests: 1, devils: 1 });
}

#[test]
fn r3_a_click_on_a_figure_still_going_ashore_is_queued() {
    let mut game = Game::classic();
    game.say("board 3").settle().say("land 3").wait(20).events.clear();
    game.say("board 3; go").settle();
    let ashore_first =
        [Event::Called(3), Event::Reached(3, Place::Bank(Bank::Start)), Event::Reached(3, Place::Seat(0))];
    assert_eq!(game.events, [&ashore_first[..], &[Event::CastOff, Event::Moored]].concat());
}

#[test]
fn r4_passengers_count_with_the_bank_that_they_reach() {
    let mut game = Game::classic();
    game.ferry(&[[0, 2], [0, 1]]).load([1, 1]).say("go").until(|river| river.voyage() > Some(0.98));
    assert_eq!(game.outcome(), Outcome::Playing);
    assert_eq!(game.settle().loss(), Some(Loss::Outnumbered(Bank::Goal)));
    assert_eq!(game.events.last(), Some(&Event::Lost(Loss::Outnumbered(Bank::Goal))));
    game.refuses("go", Refusal::AlreadyLost);
    assert_eq!(Game::classic().ferry(&[[1, 0]]).loss(), Some(Loss::Outnumbered(Bank::Start)));
}

#[test]
fn r4_there_is_no_rule_inside_the_boat_nor_while_loading() {
    let mut game = Game::of("5p3d3s");
    game.ferry(&[[2, 0], [1, 0], [1, 2]]);
    assert_eq!((game.crossings(), game.outcome()), (3, Outcome::Playing));
    assert_eq!(Game::classic().load([2, 0]).wait(300).outcome(), Outcome::Playing);
}

#[test]
fn r4_the_last_passengers_step_ashore_and_then_it_is_won() {
    let mut game = Game::classic();
    game.ferry(&CLASSIC_WAY[..10]).load(CLASSIC_WAY[10]).say("go").until(|river| river.crossings() == 11);
    assert!(game.until(is_won) > 30);
    assert!(game.stances().all(|stance| stance.at[0] < -game.layout().river_half_width()));
    assert_eq!(game.wait(200).events.iter().filter(|&&event| event == Event::Won).count(), 1);
}

#[test]
fn r5_the_classic_has_ninety_seconds_unless_the_limit_is_off() {
    let mut game = Game::classic();
    assert_eq!(game.until(|river| river.loss() == Some(Loss::OutOfTime)), 90 * 60);
    assert_eq!(game.say("time-limit off").wait(6000).outcome(), Outcome::Playing);
    assert_eq!(game.seconds_left(), None);
}

#[test]
fn r5_restart_works_at_any_moment_and_can_be_undone() {
    for ticks in (0..320).step_by(16) {
        let mut game = Game::classic();
        let before = game.say("board priest; go").wait(ticks).board().clone();
        game.say("restart");
        assert_eq!(game.board(), Game::classic().board());
        assert!(is_still(&game) && game.seconds_left() > Some(89.9));
        assert_eq!(*game.say("undo").board(), before);
    }
}

#[test]
fn clicking_at_random_breaks_no_rule_loses_nobody_and_never_locks_the_game() {
    const WORDS: [&str; 13] = [
        "board priest",
        "board devil",
        "land priest",
        "land devil",
        "go",
        "go",
        "go",
        "undo",
        "redo",
        "hint",
        "auto-solve on",
        "auto-solve off",
        "restart",
    ];
    for seed in 0..45 {
        let (mut rng, mut game) =
            (sim::Rng::seed_from_u64(seed), Game::of(["3p3d2s", "5p5d3s", "12p12d6s"][seed as usize % 3]));
        let puzzle = game.puzzle();
        for _ in 0..150 {
            let words = match rng.random_range(0..WORDS.len() + 6) {
                index if index < WORDS.len() => WORDS[index].to_owned(),
                index => format!("{} {}", ["land", "board"][index % 2], rng.random_range(0..=puzzle.figures())),
            };
            game.say(&words).wait(rng.random_range(0..9_u32).pow(2));

            let (places, position) = (game.board().places(), game.board().position());
            let mut seats: Vec<_> = places
                .iter()
                .filter_map(|place| if let Place::Seat(seat) = place { Some(*seat) } else { None })
                .collect();
            seats.sort_unstable();
            assert!(seats.windows(2).all(|pair| pair[0] < pair[1]) && seats.last() < Some(&puzzle.seats()));
            for kind in Kind::BOTH {
                let is_across = |place: Place| {
                    place == Place::Bank(Bank::Goal) || (place.is_aboard() && position.boat == Bank::Goal)
                };
                let across =
                    (0..puzzle.figures()).filter(|&figure| puzzle.kind(figure) == kind && is_across(places[figure]));
                assert_eq!(across.count(), usize::from(position.across.of(kind)), "seed {seed}");
            }
            assert!(game.board().trail().iter().rev().skip(1).all(|&past| puzzle.overrun(past).is_none()));
            if game.voyage().is_some() {
                assert!(game.stances().all(|stance| stance.stage.is_none()));
                assert!(game.stances().any(|stance| stance.at[1] == river::Layout::DECK));
            }
            assert_eq!(
                game.stances().filter(|stance| stance.at.iter().all(|axis| axis.abs() < 20.0)).count(),
                puzzle.figures()
            );
        }
        game.say("time-limit off; auto-solve off").settle();
        if game.loss().is_some() {
            game.say("undo");
        }
        game.say("auto-solve on").until(is_won);
        let replay: sim::Replay<river::River> = game.session.replay().to_string().parse().unwrap();
        assert_eq!(replay.verify().unwrap().hash(), game.session.hash());
    }
}
