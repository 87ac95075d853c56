use std::fs;

use caves::{Age, Cell, Command, Piece, Thing, Tool, Vector};
use serde_json::Value;

use crate::{Home, likeness, play, resume};

#[test]
fn three_slots_keep_their_own_homes_and_caves_and_share_the_purse() {
    let home = Home::played();
    let mut vault = home.open_cleanly();
    let in_the_cave = likeness(&resume(&mut vault, &mut Vec::new()));
    drop(vault);
    for (slot, name) in [(1, "lamp"), (2, "door")] {
        let mut vault = home.open_cleanly();
        vault.progress.caves.choose_slot(slot);
        play(&mut vault, &[Command::Pick(Piece::named(name)), Command::Aim(Vector::new(25.5, 13.5)), Command::Press]);
        vault.save_progress().unwrap();
    }
    let mut vault = home.open_cleanly();
    assert_eq!((vault.progress.caves.slot(), vault.progress.gears), (2, 33));
    for (slot, name) in [(1, "lamp"), (2, "door")] {
        vault.progress.caves.choose_slot(slot);
        assert_eq!(
            play(&mut vault, &[]).terrain().thing(Cell::new(25, 13)),
            Some(Thing::Piece(Piece::named(name), Age::New))
        );
    }
    vault.progress.caves.choose_slot(0);
    let (_, play, cells) = likeness(&resume(&mut vault, &mut Vec::new()));
    assert!(play == in_the_cave.1 && cells == in_the_cave.2 && home.files().len() == 4);
}

#[test]
fn a_large_cave_is_written_once_and_removed_when_it_is_left() {
    let home = Home::played();
    let written_at = || fs::metadata(home.folder().join(&home.files()[0].0)).unwrap().modified().unwrap();
    let (mut vault, at_first) = (home.open_cleanly(), written_at());
    play(&mut vault, &[Command::Tool(Tool::Break)]);
    vault.save_progress().unwrap();
    let progress: Value = serde_json::from_slice(&home.read("progress.json")).unwrap();
    assert!(progress["caves"]["slots"][0]["cave"]["chunks"].as_array().unwrap().len() <= 4 && written_at() == at_first);

    home.write(".progress.json.aB3xYz", "left by a game that was killed");
    home.write("cave-paintings.json", "the player's own");
    play(&mut vault, &[Command::Use]);
    vault.save_progress().unwrap();
    let names: Vec<String> = home.files().into_iter().map(|(name, _)| name).collect();
    assert_eq!(names, ["cave-paintings.json", "progress.json", "progress.spare.json"]);
}

#[test]
fn a_saved_cave_opens_whole_without_its_generator() {
    let home = Home::played();
    let (_, _, cells) = likeness(&resume(&mut home.open_cleanly(), &mut Vec::new()));
    home.edit("progress.json", "/caves/slots/0/play/trip/plan/seed", 99);
    assert!(likeness(&resume(&mut home.open_cleanly(), &mut Vec::new())).2 == cells);
}

/// Whether everything in `old` is in `new`, which may have more fields.
fn survives(old: &Value, new: &Value) -> bool {
    match (old, new) {
        (Value::Object(old), _) => old.iter().all(|(name, old)| survives(old, &new[name])),
        (Value::Array(old), Value::Array(new)) => {
            old.len() == new.len() && old.iter().zip(new).all(|(a, b)| survives(a, b))
        }
        _ => old == new,
    }
}

#[test]
fn the_sample_of_format_1_loads_whole() {
    let home = Home::new();
    for file in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/samples/1")).unwrap().map(Result::unwrap) {
        home.write(file.file_name().to_str().unwrap(), fs::read(file.path()).unwrap());
    }
    let sample: Value = serde_json::from_slice(&home.read("progress.json")).unwrap();
    let (mut vault, mut troubles) = home.open();
    assert_eq!((vault.progress.foundry["first-steps"].best_ticks, vault.settings.music_volume), (4321, 3));
    for (slot, size) in ["76x52", "300x300", "80x40"].into_iter().enumerate() {
        vault.progress.caves.choose_slot(slot);
        let caves = resume(&mut vault, &mut troubles);
        assert_eq!(caves.terrain().size().to_string(), size);
        vault.keep_caves(caves.kept());
    }
    vault.save_progress().unwrap();
    assert_eq!(troubles, []);
    assert!(survives(&sample, &serde_json::from_slice(&home.read("progress.json")).unwrap()));
}
