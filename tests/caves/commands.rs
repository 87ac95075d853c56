//! `cave`, `bench cave`, and the mode through `run` and `replay`.

use crate::common::{Sandbox, number};

#[test]
fn cave_prints_the_cave_that_the_portal_leads_to() {
    let sandbox = Sandbox::new();
    let text = sandbox.run("cave --seed 18446744073709551615 --size 61x43 --png map.png").text();
    let rows: Vec<&str> = text.lines().rev().collect();
    assert!(rows.len() == 43 && rows.iter().all(|row| row.len() == 61 && row.starts_with('#')));
    assert_eq!((text.matches('O').count(), text.matches('b').count()), (1, 2 * text.matches('p').count()));
    let picture = png::Decoder::new(std::io::Cursor::new(std::fs::read(sandbox.path("map.png")).unwrap()));
    assert_eq!(picture.read_info().unwrap().info().size(), (61, 43));

    sandbox.write("go.txt", "0 size 61x43\n0 use");
    let state = sandbox.run("run caves --seed 18446744073709551615 --script go.txt").json();
    let (x, y) = (number(&state, "/player/x") as usize, number(&state, "/player/y") as usize);
    assert_eq!((&state["place"], &rows[y + 2][x..=x]), (&"cave".into(), "O"));
}

#[test]
fn sizes_depths_and_words_out_of_bounds_are_refused() {
    let sandbox = Sandbox::new();
    for arguments in [
        "cave --size 39x40",
        "cave --size 8400x2401",
        "cave --size big",
        "bench cave --size 0x0",
        "run caves --depth 7",
    ] {
        assert_eq!(sandbox.run(arguments).status, Some(2), "{arguments}");
    }
    for (line, mention) in
        [("aim nan 1", "aim"), ("move 2", "-1, 0 or 1"), ("pick sofa", "ladder"), ("size 9x9", "40x40")]
    {
        sandbox.write("bad.txt", format!("0 jump\n1 {line}"));
        sandbox.run("run caves --script bad.txt").is_refused(&["bad.txt", "line 2", mention]);
    }
}

#[test]
fn bench_cave_times_the_size_asked_for() {
    let figures = Sandbox::new().run("bench cave --size 500x200 --json").json();
    assert!(number(&figures, "/ms") > 0.0 && number(&figures, "/cells") == 100_000.0);
}

#[test]
fn c19_a_run_resumes_the_profile_only_when_home_names_one_and_its_replay_needs_none() {
    let sandbox = Sandbox::new();
    sandbox.write("go.txt", "0 size 300x300\n0 use\n5 move 1\n15 move 0\n60 save");
    sandbox.run("run caves --script go.txt").json();
    assert!(!sandbox.path("home").exists());

    let saved = sandbox.run("run caves --script go.txt --home kept").json();
    let resumed = sandbox.run("--home kept run caves --ticks 0").json();
    assert_eq!((&resumed["place"], &resumed["hash"]), (&"cave".into(), &saved["hash"]));

    sandbox.write("hop.txt", "0 jump");
    let recorded = sandbox.run("run caves --home kept --script hop.txt --record hop.replay").json();
    std::fs::remove_dir_all(sandbox.path("kept")).unwrap();
    assert_eq!(sandbox.run("replay hop.replay --verify").json(), recorded);
}

#[test]
fn a_run_tells_of_a_damaged_save_and_refuses_a_newer_one() {
    let sandbox = Sandbox::new();
    sandbox.write("go.txt", "0 use");
    sandbox.run("run caves --script go.txt --home kept").json();
    sandbox.write("kept/progress.json", "");
    let ran = sandbox.run("run caves --home kept");
    assert!(ran.err.contains("progress.json was damaged") && ran.json()["place"] == "cave");

    sandbox.write("kept/progress.json", r#"{"version": 99}"#);
    sandbox.run("run caves --home kept").is_refused(&["newer version"]);
    assert_eq!(sandbox.read("kept/progress.json"), r#"{"version": 99}"#);
}
