//! The command line.

use profile::Progress;

use crate::common::{Sandbox, number};

#[test]
fn the_state_has_the_score_the_player_and_every_guards_route() {
    let sandbox = Sandbox::new();
    sandbox.write("east.txt", "\u{feff}0 MOVE 1 0\r\n\r\n30 move 0 0 # stop\r\n");
    let [start, state] =
        ["--ticks 0", "--script east.txt"].map(|rest| sandbox.run(&format!("run patrol {rest}")).json());
    assert!((number(&state, "/player/x") - number(&start, "/player/x") - 4.0).abs() < 0.001);
    assert_eq!((number(&state, "/score"), state["outcome"].as_str()), (0.0, Some("playing")));
    let guards = state["guards"].as_array().unwrap();
    assert_eq!(guards.len(), 16);
    for guard in guards {
        assert!(guard["state"] == "patrol" && (3..=5).contains(&guard["route"].as_array().unwrap().len()), "{guard}");
    }
}

#[test]
fn a_seed_always_gives_the_same_yard_and_another_seed_another() {
    let sandbox = Sandbox::new();
    for game in ["", "--heist endless"] {
        let [a, again, b] =
            [7, 7, u64::MAX].map(|seed| sandbox.run(&format!("run patrol {game} --seed {seed}")).json());
        assert_eq!(a, again);
        assert_ne!(a["guards"], b["guards"]);
    }
}

#[test]
fn a_won_heist_replays() {
    let sandbox = Sandbox::new();
    sandbox.write("win.txt", include_str!("../../assets/patrol/solutions/stores.txt"));
    let state = sandbox.run("run patrol --heist Stores --script win.txt --record win.replay").json();
    assert!(state["outcome"] == "won" && state["glimpses"] == 0, "{state}");
    assert_eq!(sandbox.run("replay win.replay --verify").json(), state);
    sandbox
        .write("crowd.replay", sandbox.read("win.replay").replace(r#"{"heist":"stores"}"#, r#"{"crowd":999999999}"#));
    sandbox.run("replay crowd.replay --verify").is_refused(&["crowd.replay", "setup"]);
}

#[test]
fn bad_input_is_refused_with_its_cause() {
    let sandbox = Sandbox::new();
    for (line, cause) in
        [("move 1", "two numbers"), ("move nan 0", "NaN"), ("throw 0 1e30", "1000000"), ("sneak maybe", "on, off")]
    {
        sandbox.write("bad.txt", format!("0 move 0 0\n5 {line}"));
        sandbox.run("run patrol --script bad.txt").is_refused(&["bad.txt", "line 2", cause]);
    }
    sandbox.run("run patrol --heist bank").is_refused(&["bank", "gatehouse"]);
    sandbox.run("run patrol --level garden").is_refused(&["--heist"]);
    assert_eq!(sandbox.run("bench guards --count 0").status, Some(2));
}

#[test]
fn the_benchmark_plays_that_many_guards_with_bumps_and_chases() {
    let figures = Sandbox::new().run("bench guards --count 101 --json").json();
    assert_eq!(number(&figures, "/guards"), 101.0);
    assert!(["/tick_us", "/bumps", "/chase_ticks"].iter().all(|figure| number(&figures, figure) > 0.0), "{figures}");
}

#[test]
fn only_what_is_new_is_paid_for() {
    let mut progress = Progress::default();
    assert_eq!([3, 2, 3, 5].map(|score| progress.score_in_patrol(score)), [6, 0, 0, 4]);
    assert_eq!(
        [(1, 900), (3, 990), (2, 800)].map(|(stars, ticks)| progress.finish_heist("garden", stars, ticks)),
        [7, 14, 0]
    );
    assert_eq!([4, 4, 5].map(|seed| progress.finish_endless_heist(seed)), [12, 0, 12]);
    let garden = &progress.patrol.heists["garden"];
    assert_eq!((progress.gears, progress.patrol.best_score, garden.stars, garden.best_ticks), (55, 5, 3, 800));
}
