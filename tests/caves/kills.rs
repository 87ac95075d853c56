//! The game is killed while it does nothing but save.

use std::{
    process::Stdio,
    thread::sleep,
    time::{Duration, Instant},
};

use profile::{Folder, Vault};
use serde_json::Value;

use crate::common::Sandbox;

fn trips_saved(sandbox: &Sandbox) -> u64 {
    let progress = std::fs::read(sandbox.path("kept/progress.json")).unwrap();
    serde_json::from_slice::<Value>(&progress).unwrap()["caves"]["slots"][0]["play"]["trips"].as_u64().unwrap()
}

#[test]
fn two_hundred_kills_lose_nothing() {
    let sandbox = Sandbox::new();
    // The chest in the cellar pays for a lamp.
    sandbox.write("earn.txt", "0 move 1\n134 move 0\n140 climb -1\n220 move 1\n330 recall\n331 move 0\n332 pick lamp\n333 aim 25.5 13.5\n333 press");
    let start = sandbox.run("run caves --script earn.txt --home kept").json();
    assert_eq!((&start["gears"], &start["built"]), (&8.into(), &1.into()));
    let trips: String = (0..5000).map(|tick| format!("{tick} use\n")).collect();
    sandbox.write("trips.txt", format!("0 size 300x300\n{trips}"));

    for kill in 0..200 {
        let (before, began) = (trips_saved(&sandbox), Instant::now());
        let mut game =
            sandbox.command("run caves --script trips.txt --home kept").stdout(Stdio::null()).spawn().unwrap();
        while trips_saved(&sandbox) == before && began.elapsed() < Duration::from_secs(60) {
            sleep(Duration::from_millis(2));
        }
        sleep(Duration::from_micros(kill * 37));
        let seen = trips_saved(&sandbox);
        game.kill().unwrap();
        assert!(!game.wait().unwrap().success() && seen > before, "it was saving when it was killed");

        let (mut vault, mut troubles) = Vault::open(Box::new(Folder::at(sandbox.path("kept"))));
        let kept = vault.resume_caves(&mut troubles).unwrap();
        let save = kept.save.as_ref().unwrap();
        assert_eq!((troubles, kept.gears), (Vec::new(), 8));
        assert!(u64::from(save.play().trips) >= seen);
        assert!(save.bedrock_key().is_none_or(|key| sandbox.path(format!("kept/cave-{key:016x}.json")).exists()));
    }
    assert_eq!(sandbox.run("run caves --home kept").json()["built"], 1);
    assert!(std::fs::read_dir(sandbox.path("kept")).unwrap().count() <= 5, "what the kills left has been swept up");
}
