//! `run`, `replay`, `levels`, `solution` and `bench`.

use std::process::Stdio;

use crate::{
    common::{Sandbox, number},
    map,
};

const WALK: &str = "0 order walk\n30 move 1\n90 jump\n150 order jump\n200 rewind on\n230 rewind off\n260 move 0\n";

fn walked(script: impl AsRef<[u8]>) -> crate::common::Ran {
    let sandbox = Sandbox::new();
    sandbox.write("walk.txt", script);
    sandbox.run("run foundry --script walk.txt")
}

#[test]
fn every_campaign_level_is_won_by_its_solution() {
    let sandbox = Sandbox::new();
    let levels = sandbox.run("levels --json").json();
    assert_eq!(levels[0]["title"], "First Steps");
    for level in levels.as_array().unwrap() {
        let name = level["name"].as_str().unwrap();
        sandbox.write("win.txt", sandbox.run(&format!("solution {name}")).text());
        let state = sandbox.run(&format!("run foundry --level {name} --script win.txt")).json();
        assert_eq!(state["outcome"], "won", "{name}; regenerate with `cargo run --example solve`");
    }
    assert!(!sandbox.path("home").exists(), "`run` leaves the profile alone");
}

#[test]
fn a_run_lasts_its_script_and_two_seconds_and_traces_every_tick() {
    let sandbox = Sandbox::new();
    sandbox.write("walk.txt", WALK);
    let last = sandbox.run("run foundry --script walk.txt --trace trace.jsonl").text();
    let trace = sandbox.read("trace.jsonl");
    assert_eq!((trace.lines().count(), trace.lines().last()), (380, last.lines().next()));
    assert_eq!(sandbox.run("run foundry --script walk.txt --ticks 7").json()["tick"], 7);
}

#[test]
fn a_script_reads_the_same_however_it_was_saved() {
    let clean = walked(WALK).text();
    let variants = [
        WALK.replace('\n', "\r\n"),
        WALK.replace('\n', "\r"),
        format!("\u{feff}{WALK}"),
        WALK.to_uppercase(),
        WALK.replace(' ', "\t").replace('\n', "  # 跳 a comment\n\n  "),
        WALK.trim_end().replace("move 1", "move +1"),
    ];
    for variant in variants {
        assert_eq!(walked(&variant).text(), clean, "{variant:?}");
    }
}

#[test]
fn a_bad_script_is_refused_with_its_file_and_line() {
    let cases = [
        ("0 jump\n\n5 dance", "line 3", "unknown word `dance`"),
        ("9 jump\n5 jump", "line 2", "time only goes forward"),
        ("0 move 2", "line 1", "-1, 0 or 1"),
        ("0 order", "line 1", "stay, follow, walk"),
        ("0 mark NaN 0", "line 1", "within"),
        ("0 jump high", "line 1", "unexpected `high`"),
        ("soon jump", "line 1", "expected a tick"),
        ("99999999999999999999 jump", "line 1", "expected a tick"),
    ];
    for (script, line, cause) in cases {
        walked(script).is_refused(&["walk.txt", line, cause]);
    }
    walked([0xFF, 0xFE, b'0', 0]).is_refused(&["walk.txt", "not UTF-8"]);
    Sandbox::new().run("run foundry --script absent.txt").is_refused(&["absent.txt"]);
}

#[test]
fn a_replay_gives_the_same_state_in_a_fresh_process_with_its_level_gone() {
    let sandbox = Sandbox::new();
    sandbox.write("walk.txt", WALK);
    sandbox.write("level.tmx", map(""));
    let recorded = sandbox.run("run foundry --level level.tmx --script walk.txt --record run.replay").text();
    assert_eq!(sandbox.run("run foundry --level level.tmx --script run.replay").text(), recorded, "it is a script too");
    std::fs::remove_file(sandbox.path("level.tmx")).unwrap();
    assert_eq!(sandbox.run("replay run.replay --verify").text(), recorded);
    sandbox.write("windows.replay", format!("\u{feff}{}", sandbox.read("run.replay").replace('\n', "\r\n")));
    assert_eq!(sandbox.run("replay windows.replay --verify").text(), recorded);
}

#[test]
fn a_replay_that_would_play_wrongly_says_so() {
    let sandbox = Sandbox::new();
    sandbox.write("walk.txt", WALK);
    sandbox.run("run foundry --script walk.txt --record run.replay").text();
    let replay = sandbox.read("run.replay");
    let cases = [
        (replay.replace("#: rules ", "#: rules 0"), "other rules"),
        (replay.replace("gearhollow-replay 1", "gearhollow-replay 2"), "format 2"),
        (replay.replace("mode foundry", "mode chess"), "`chess`"),
        (replay.replace("30 move 1", "31 move 1"), "astray by tick 120"),
        (replay.replace("\"class\":\"man\"", "\"class\":\"gear\""), "class `man`"),
        (replay[..replay.find("260 move").unwrap()].into(), "cut short"),
        (WALK.into(), "not a whole replay"),
    ];
    for (text, cause) in cases {
        sandbox.write("bad.replay", text);
        sandbox.run("replay bad.replay --verify").is_refused(&["bad.replay", cause]);
    }
}

#[test]
fn wrong_usage_is_status_2_and_an_unknown_level_status_1() {
    let sandbox = Sandbox::new();
    for arguments in ["run", "run chess", "run foundry --ticks -1", "shot title --size 0x0 --out a.png"] {
        assert_eq!(sandbox.run(arguments).status, Some(2), "{arguments}");
    }
    sandbox.run("solution nowhere").is_refused(&["nowhere", "first-steps"]);
    sandbox.run("run foundry --level nowhere").is_refused(&["nowhere", "first-steps"]);
}

#[test]
fn a_closed_pipe_is_no_panic() {
    let sandbox = Sandbox::new();
    let mut child =
        sandbox.command("run foundry --ticks 600").stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[test]
fn bench_walker_reports_what_it_timed() {
    let figures = Sandbox::new().run("bench walker --json").json();
    assert_eq!(number(&figures, "/ticks"), 10_000.0);
    assert!(number(&figures, "/tick_us").is_normal());
}
