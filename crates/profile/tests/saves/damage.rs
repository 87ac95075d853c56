use profile::{QualityChoice, Settings, Trouble};

use crate::{Home, likeness, resume};

#[test]
fn no_one_damaged_file_loses_anything() {
    let damages: [fn(&[u8]) -> Vec<u8>; 5] = [
        |_| Vec::new(),
        |bytes| bytes[..bytes.len() / 2].into(),
        |bytes| vec![0; bytes.len()],
        |_| b"{\"version\": 1}".into(),
        |bytes| String::from_utf8_lossy(bytes).replacen("\"solid\": \"f", "\"solid\": \"", 1).into(),
    ];
    for (file, damage) in (0..4).flat_map(|file| damages.map(|damage| (file, damage))) {
        let home = Home::played();
        let (whole, before) = (likeness(&resume(&mut home.open_cleanly(), &mut Vec::new())), home.files());
        let (name, bytes) = &before[file];
        home.write(name, damage(bytes));

        let (mut vault, mut troubles) = home.open();
        let caves = resume(&mut vault, &mut troubles);
        let kept_as = format!("{name}.damaged-1");
        assert_eq!(troubles, [Trouble::Damaged { file: name.clone(), kept_as: kept_as.clone() }]);
        assert!(likeness(&caves) == whole, "{name}");

        vault.keep_caves(caves.kept());
        vault.save_progress().unwrap();
        assert!(home.read(&kept_as) == damage(bytes) && home.read(name) == *bytes, "{name} is mended");
    }
}

#[test]
fn a_save_that_could_not_be_played_counts_as_damaged() {
    let nonsense: [(&str, serde_json::Value); 5] = [
        ("/play/robot/feet/0", 1e30.into()),
        ("/play/robot/velocity/1", 1e300.into()),
        ("/play/deepest", 0.into()),
        ("/home/size", "400x400".into()),
        ("/cave", ().into()),
    ];
    for (pointer, value) in nonsense {
        let home = Home::played();
        home.edit("progress.json", &format!("/caves/slots/0{pointer}"), value);
        let (mut vault, mut troubles) = home.open();
        assert!(resume(&mut vault, &mut troubles).play.trip.is_some());
        assert!(matches!(troubles[..], [Trouble::Damaged { .. }]), "{pointer}");
    }
}

#[test]
fn a_second_damaged_file_does_not_replace_the_first() {
    let home = Home::played();
    for text in ["first", "second"] {
        home.write("progress.json", text);
        home.open().0.save_progress().unwrap();
    }
    assert_eq!(
        [home.read("progress.json.damaged-1"), home.read("progress.json.damaged-2")],
        [&b"first"[..], b"second"]
    );
}

#[test]
fn a_cave_with_both_its_files_gone_is_made_again_or_else_given_up() {
    let home = Home::played();
    let whole = likeness(&resume(&mut home.open_cleanly(), &mut Vec::new()));
    home.files()[..2].iter().for_each(|(name, _)| std::fs::remove_file(home.folder().join(name)).unwrap());
    assert!(likeness(&resume(&mut home.open_cleanly(), &mut Vec::new())) == whole);

    // Another seed stands in for another generator.
    home.edit("progress.json", "/caves/slots/0/play/trip/plan/seed", 99);
    let mut troubles = Vec::new();
    let caves = resume(&mut home.open_cleanly(), &mut troubles);
    assert_eq!((troubles, caves.play.trip, caves.gears), (vec![Trouble::CaveLost], None, 42));
}

#[test]
fn a_file_saved_by_a_text_editor_loads() {
    let home = Home::played();
    let text = String::from_utf8(home.read("progress.json")).unwrap().replace('\n', "\r\n").replacen("42", "43", 1);
    home.write("progress.json", format!("\u{feff}{text}\r\n\r\n"));
    assert_eq!(home.open_cleanly().progress.gears, 43);
}

#[test]
fn a_bad_setting_costs_only_itself() {
    let home = Home::new();
    home.write(
        "settings.json",
        r#"{"version": 1, "music_volume": 99, "effects_volume": 2, "quality": "high", "full_screen": 7}"#,
    );
    let (mut vault, mut troubles) = home.open();
    troubles.sort_by_key(Trouble::to_string);
    assert_eq!(troubles, ["full_screen", "music_volume"].map(|name| Trouble::BadSetting(name.into())));
    let expected = Settings { effects_volume: 2, quality: QualityChoice::High, ..Settings::default() };
    vault.save_settings().unwrap();
    drop(vault);
    assert_eq!(home.open_cleanly().settings, expected);
}
