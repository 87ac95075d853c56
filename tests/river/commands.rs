//! `solve`, `run` and `replay`.

use serde_json::{Value, json};

use crate::common::Sandbox;

#[test]
fn what_solve_prints_wins_when_played_as_a_script() {
    let sandbox = Sandbox::new();
    for (counts, par) in [("", 11), ("--priests 6 --devils 6 --seats 4", 9), ("--puzzle 12P12D6S", 11)] {
        let solution = sandbox.run(&format!("solve {counts} --json")).json();
        assert_eq!(solution["solvable"], true);
        let (mut script, mut aboard) = (String::new(), [0, 0]);
        for (crossing, load) in solution["crossings"].as_array().unwrap().iter().enumerate() {
            let load = [0, 1].map(|kind| load[kind].as_u64().unwrap() as usize);
            for (word, party) in [("land", aboard), ("board", load)] {
                for (kind, count) in ["priest", "devil"].into_iter().zip(party) {
                    script += &format!("{} {word} {kind}\r\n", crossing * 210).repeat(count);
                }
            }
            script += &format!("{} go\r\n", crossing * 210);
            aboard = load;
        }
        sandbox.write("way.txt", script);
        let state =
            sandbox.run(&format!("run river {counts} --script way.txt --ticks 9000 --record way.replay")).json();
        assert_eq!((&state["outcome"], &state["crossings"], &state["stars"]), (&json!("won"), &json!(par), &json!(3)));
        assert_eq!(sandbox.run("replay way.replay --verify").json(), state);
    }
}

#[test]
fn an_impossible_puzzle_is_an_answer_to_solve_and_cannot_be_started() {
    let sandbox = Sandbox::new();
    for (counts, reason) in
        [("--priests 4 --devils 4 --seats 2", "impossible"), ("--priests 2 --devils 3", "already lost")]
    {
        let answer = sandbox.run(&format!("solve {counts} --json")).json();
        assert_eq!(answer["solvable"], false);
        assert!(answer["reason"].as_str().unwrap().contains(reason));
        assert!(sandbox.run(&format!("solve {counts}")).text().contains(reason));
        sandbox.run(&format!("run river {counts}")).is_refused(&[reason]);
    }
}

#[test]
fn counts_past_the_limits_are_refused_with_the_limit() {
    let sandbox = Sandbox::new();
    for (counts, limit) in [
        ("--priests 13", "0 to 12 priests"),
        ("--devils -1", "0 to 12 devils"),
        ("--seats 0", "1 to 6 seats"),
        ("--seats 258", "1 to 6 seats"),
        ("--priests 0 --devils 0", "nobody"),
        ("--puzzle three", "3p3d2s"),
    ] {
        sandbox.run(&format!("solve {counts} --json")).is_refused(&[limit]);
        sandbox.run(&format!("run river {counts}")).is_refused(&[limit]);
    }
    sandbox.write("bad.txt", "0 go\n5 board goat\n");
    sandbox.run("run river --script bad.txt").is_refused(&["bad.txt", "line 2", "priest, devil"]);
}

#[test]
fn the_clock_runs_out_unless_it_is_switched_off() {
    let sandbox = Sandbox::new();
    let state = sandbox.run("run river --ticks 9000").json();
    assert_eq!((&state["tick"], &state["loss"]), (&json!(5400), &json!("out-of-time")));
    let state = sandbox.run("run river --ticks 9000 --no-time-limit").json();
    assert_eq!((&state["outcome"], &state["seconds_left"]), (&json!("playing"), &Value::Null));
}
