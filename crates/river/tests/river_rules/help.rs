use std::collections::BTreeSet;

use river::{Chart, Diagram, Loss, Party, Position, Puzzle, Refusal, Role};
use sim::{Mode, Outcome};

use crate::{CLASSIC_WAY, Game, is_won};

#[test]
fn r8_every_move_can_be_undone_and_redone_also_out_of_a_loss() {
    let mut game = Game::classic();
    let mut boards = vec![game.board().clone()];
    for words in [
        "board devil",
        "board priest",
        "go",
        "land devil",
        "go",
        "board priest",
        "go",
        "land priest",
        "land priest",
        "board devil",
        "go",
    ] {
        boards.push(game.say(words).settle().board().clone());
        if game.loss().is_some() {
            break;
        }
    }
    assert_eq!(game.outcome(), Outcome::Lost);
    for board in boards.iter().rev().skip(1) {
        assert_eq!((game.say("undo").outcome(), game.board()), (Outcome::Playing, board));
    }
    game.refuses("undo", Refusal::NothingToUndo);
    for board in &boards[1..] {
        assert_eq!(game.say("redo").board(), board);
    }
    assert_eq!(game.outcome(), Outcome::Lost);
    game.refuses("redo", Refusal::NothingToRedo).say("undo; undo; board devil").refuses("redo", Refusal::NothingToRedo);
}

#[test]
fn r8_undo_is_a_way_out_of_running_out_of_time() {
    let mut game = Game::classic();
    assert_eq!(game.wait(5390).say("board devil").wait(20).loss(), Some(Loss::OutOfTime));
    assert_eq!(game.say("undo").wait(300).outcome(), Outcome::Playing);
}

#[test]
fn r8_a_hint_builds_on_who_is_aboard_or_says_that_no_move_is_left() {
    let mut game = Game::classic();
    assert_eq!(game.hint(), None);
    assert_eq!(game.say("board priest; hint").hint(), Some(Party { priests: 1, devils: 1 }));
    assert_eq!(game.say("land priest; board devil; board devil").hint(), Some(Party { priests: 0, devils: 2 }));
    game.ferry(&[[2, 0]]).refuses("hint", Refusal::AlreadyLost);
    Game::classic().ferry(&CLASSIC_WAY).refuses("hint", Refusal::AlreadyWon);
}

#[test]
fn r8_following_hints_from_a_detour_wins_in_the_fewest_crossings() {
    let mut game = Game::classic();
    game.ferry(&[[0, 1]]);
    while let Some(load) = game.say("hint").hint() {
        game.ferry(&[[load.priests, load.devils]]);
    }
    assert_eq!((game.crossings(), game.stars()), (13, 2));
}

#[test]
fn r8_stars_go_by_par() {
    for (detours, stars) in [(0, 3), (1, 2), (2, 2), (3, 1)] {
        assert_eq!(Game::classic().ferry(&[[0, 1]].repeat(2 * detours)).ferry(&CLASSIC_WAY).stars(), stars);
    }
}

#[test]
fn r8_auto_solve_plays_it_out_and_earns_nothing() {
    let mut game = Game::classic();
    game.say("board priest; board priest; auto-solve on").until(is_won);
    assert_eq!((game.crossings(), game.stars()), (11, 0));

    // Taking over for the last crossings earns nothing either.
    let mut game = Game::classic();
    game.say("auto-solve on").until(|river| river.crossings() == 9);
    assert_eq!(game.say("auto-solve off").ferry(&CLASSIC_WAY[9..]).outcome(), Outcome::Won);
    assert_eq!(game.stars(), 0);
    assert_eq!(game.say("restart").ferry(&CLASSIC_WAY).stars(), 3);
}

#[test]
fn r8_the_graph_shows_the_path_the_way_on_and_the_dead_ends() {
    let mut game = Game::classic();
    game.ferry(&CLASSIC_WAY[..3]);
    let diagram = Diagram::of(game.chart(), game.trail(), 13, 4);
    let count = |role| diagram.stops.iter().filter(|stop| stop.role == role).count();
    assert_eq!([Role::Here, Role::Travelled, Role::Ahead, Role::DeadEnd, Role::Open].map(count), [1, 3, 8, 1, 2]);
    let links = |wanted| diagram.links.iter().filter(|&&(.., role)| role == wanted).count();
    assert_eq!([Role::Travelled, Role::Ahead, Role::DeadEnd].map(links), [3, 8, 1]);
}

#[test]
fn r8_a_large_graph_is_cut_down_around_the_player() {
    for id in ["12p7d6s", "12p11d2s", "12p12d4s"] {
        let chart = Chart::of(id.parse::<Puzzle>().unwrap()).unwrap();
        let mut trail = vec![Position::START];
        for (_, position) in chart.way(Position::START) {
            trail.push(position);
            let Diagram { stops, links, .. } = Diagram::of(&chart, &trail, 13, 4);
            assert!(stops.iter().any(|stop| (stop.position, stop.role) == (position, Role::Here)));
            let cells: BTreeSet<_> = stops
                .iter()
                .map(|stop| (stop.column, stop.row))
                .filter(|&(column, row)| column < 13 && row < 4)
                .collect();
            assert_eq!(cells.len(), stops.len());
            assert!(links.iter().all(|&(from, to, _)| stops[from].column + 1 == stops[to].column));
        }
    }
}

#[test]
fn a_game_resumes_with_its_undo_and_redo_and_a_false_one_is_refused() {
    let mut game = Game::classic();
    game.ferry(&CLASSIC_WAY[..5]).say("undo; undo");
    let mut resumed = Game::classic();
    resumed.say(&format!("resume {}", game.journal()));
    game.say("");
    assert_eq!(resumed.session.hash(), game.session.hash());
    assert_eq!(resumed.say("redo; redo").crossings(), 5);
    for forged in ["1@0,g@0", "0@0,b9@0", "3@0,b0@0,b1@0,b2@0"] {
        resumed.refuses(&format!("resume {forged}"), Refusal::UnreadableGame);
    }
}
