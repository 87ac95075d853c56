use std::{
    io::{self, ErrorKind},
    sync::{
        Arc,
        atomic::{AtomicI32, Ordering},
    },
};

use caves::Command;
use profile::{Folder, Storage, Trouble, Vault};

use crate::{Home, likeness, play, resume};

#[test]
fn a_save_from_a_newer_version_is_left_alone() {
    for file in ["progress.json", "progress.spare.json"] {
        let home = Home::played();
        home.write(file, r#"{"version": 2, "purse": {"brass": 9}}"#);
        let before = home.files();
        let (mut vault, troubles) = home.open();
        assert_eq!((troubles, vault.save_progress()), (vec![Trouble::Newer], Err(Trouble::Newer)));
        assert!(home.files() == before);
    }
}

#[test]
fn a_second_copy_cannot_overwrite_the_first_even_after_it_ends() {
    let home = Home::played();
    let mut first = home.open_cleanly();
    let (mut second, troubles) = home.open();
    assert_eq!((troubles, second.progress.gears), (vec![Trouble::InUse], 42));
    (first.progress.gears, second.progress.gears) = (50, 0);
    assert_eq!((first.save_progress(), second.save_progress()), (Ok(()), Err(Trouble::InUse)));
    drop(first);
    assert_eq!(second.save_progress(), Err(Trouble::InUse));
    drop(second);
    assert_eq!(home.open_cleanly().progress.gears, 50);
}

#[test]
fn a_second_copy_takes_over_from_a_first_that_saved_nothing() {
    let home = Home::played();
    let (first, (mut second, _)) = (home.open_cleanly(), home.open());
    drop(first);
    assert_eq!(second.save_progress(), Ok(()));
}

#[test]
fn a_game_that_could_not_be_loaded_again_is_not_saved() {
    let home = Home::played();
    let (mut vault, before) = (home.open_cleanly(), home.files());
    let mut caves = resume(&mut vault, &mut Vec::new());
    caves.play.robot.energy = f32::NAN;
    vault.keep_caves(caves.kept());
    assert!(matches!(vault.save_progress(), Err(Trouble::Refused(_))) && home.files() == before);
}

/// A folder on a disk that is full after so many more writes.
struct Filling(Folder, Arc<AtomicI32>);

impl Storage for Filling {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        self.0.read(name)
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> io::Result<()> {
        if self.1.fetch_sub(1, Ordering::Relaxed) > 0 {
            self.0.write(name, bytes)
        } else {
            Err(ErrorKind::StorageFull.into())
        }
    }

    fn names(&self) -> io::Result<Vec<String>> {
        self.0.names()
    }

    fn remove(&mut self, name: &str) -> io::Result<()> {
        self.0.remove(name)
    }

    fn claim(&mut self) -> io::Result<bool> {
        self.0.claim()
    }
}

#[test]
fn a_write_refused_at_any_stage_leaves_one_whole_game_and_can_be_tried_again() {
    // A new large cave takes four writes: its two files, then the progress and its spare.
    for allowed in 0..4 {
        let (home, writes) = (Home::played(), Arc::new(AtomicI32::new(allowed)));
        let (mut vault, _) = Vault::open(Box::new(Filling(Folder::at(home.folder()), writes.clone())));
        let old = likeness(&resume(&mut vault, &mut Vec::new()));
        vault.progress.gears = 7;
        let new = likeness(&play(&mut vault, &[Command::Use, Command::Use]));
        assert!(matches!(vault.save_progress(), Err(Trouble::Refused(_))));

        let stored = || likeness(&resume(&mut home.open().0, &mut Vec::new()));
        assert!(stored() == if allowed < 3 { old } else { new.clone() }, "after {allowed} writes");
        writes.store(100, Ordering::Relaxed);
        vault.save_progress().unwrap();
        assert!(stored() == new && home.files().len() == 4);
    }
}

#[test]
fn a_folder_that_cannot_be_made_is_reported_and_tried_again() {
    let home = Home::new();
    let in_the_way = home.folder().parent().unwrap().to_owned();
    std::fs::write(&in_the_way, "a file").unwrap();
    let (mut vault, troubles) = home.open();
    vault.progress.gears = 3;
    assert!(matches!((&troubles[..], vault.save_progress()), ([Trouble::Refused(_)], Err(Trouble::Refused(_)))));
    std::fs::remove_file(in_the_way).unwrap();
    vault.save_progress().unwrap();
    assert_eq!(home.open().0.progress.gears, 3);
}

#[test]
fn a_reader_never_sees_half_a_file() {
    let (home, texts) = (Home::new(), [vec![b'a'; 200_000], vec![b'b'; 100_000]]);
    home.write("file", &texts[0]);
    std::thread::scope(|scope| {
        let writer =
            scope.spawn(|| (0..40).for_each(|turn| Folder::at(home.folder()).write("file", &texts[turn % 2]).unwrap()));
        while !writer.is_finished() {
            assert!(texts.contains(&home.read("file")));
        }
    });
}
