//! `check`: ordinary use of Tiled gives the level that Tiled showed, and mistakes are named.

use crate::{
    common::{Ran, Sandbox},
    map,
};

fn check(text: impl AsRef<[u8]>) -> Ran {
    let sandbox = Sandbox::new();
    sandbox.write("level.tmx", text);
    let template = r#"<template><object type="ground" width="64" height="32"/></template>"#;
    sandbox.write("block.tx", template);
    sandbox.write("loop.tx", r#"<template><object template="loop.tx"/></template>"#);
    sandbox.run("check level.tmx --json")
}

fn layer(objects: &str) -> String {
    map(&format!("<objectgroup id=\"2\">\n{objects}\n</objectgroup>"))
}

/// The corners of the last piece of ground, in centimetres and in sorted order.
fn last_outline(text: &str) -> Vec<[i32; 2]> {
    let ground: Vec<Vec<[f32; 2]>> = serde_json::from_value(check(text).json()["ground"].take()).unwrap();
    let mut corners: Vec<_> =
        ground.last().unwrap().iter().map(|corner| corner.map(|metres| (metres * 100.0).round() as i32)).collect();
    corners.sort();
    corners
}

#[test]
fn one_block_is_the_same_however_it_was_drawn() {
    let polygon = |points: &str| {
        layer(&format!(r#"<object id="9" type="ground" x="1280" y="64"><polygon points="{points}"/></object>"#))
    };
    let ways = [
        layer(r#"<object id="9" type="ground" x="1280" y="64" width="64" height="32"/>"#),
        layer(r#"<object id="9" class=" Ground" x="1280" y="64" width="64" height="32"/>"#),
        layer(r#"<object id="9" type="GROUND" x="1344" y="64" width="32" height="64" rotation="90"/>"#),
        layer(r#"<object id="9" template="block.tx" x="1280" y="64"/>"#),
        layer(r#"<object id="9" type="ground" x="1280" y="64"><polyline points="0,0 64,0 64,32 0,32 0,0"/></object>"#),
        polygon("0,0 64,0 64,32 0,32"),
        polygon("0,32 64,32 64,0 0,0"),
        polygon("32,0 32,0 64,0 64,32 64,32 0,32 0,16 0,0 32,0"),
        map(r#"<group id="5" offsetx="1000"><group id="6" offsety="60"><objectgroup id="7" offsetx="200">
               <object id="9" type="ground" x="80" y="4" width="64" height="32"/></objectgroup></group></group>"#),
    ];
    for way in ways {
        for saved in [
            way.clone(),
            format!("\u{feff}{}", way.replace('\n', "\r\n")),
            way.replace("infinite=\"0\"", "infinite=\"1\""),
        ] {
            assert_eq!(last_outline(&saved), [[4000, -300], [4000, -200], [4200, -300], [4200, -200]], "{saved}");
        }
    }
}

#[test]
fn hidden_and_classless_objects_are_left_out_with_a_note() {
    let ran = check(layer(
        r#"<object id="8" x="0" y="0" width="9" height="9"/><object id="9" type="ground" visible="0" x="0" y="0" width="9" height="9"/>"#,
    ));
    assert!(
        ran.err.contains("object 8 has no class") && ran.err.contains("object 9 (ground) is hidden"),
        "{}",
        ran.err
    );
    assert_eq!(ran.json()["ground"].as_array().unwrap().len(), 1);
}

#[test]
fn each_mistake_is_named_with_its_file_and_object() {
    let with = |class: &str, property: &str, value: &str| {
        let properties = format!(r#"<properties><property name="{property}" value="{value}"/></properties>"#);
        layer(&format!(r#"<object id="9" type="{class}" x="1280" y="64" width="32" height="96">{properties}</object>"#))
    };
    let cases = [
        (
            layer(r#"<object id="9" name="odd" type="gaet" x="0" y="0"/>"#),
            "object 9 \"odd\" (gaet): there is no such class",
        ),
        (
            layer(r#"<object id="9" type="ground" x="0" y="0"><polygon points="0,0 64,64 64,0 0,64"/></object>"#),
            "object 9 (ground): its outline crosses itself",
        ),
        (layer(r#"<object id="9" type="ground" x="0" y="0"><point/></object>"#), "object 9 (ground): it has no area"),
        (
            layer(r#"<object id="9" type="ground" x="NaN" y="0" width="9" height="9"/>"#),
            "object 9 (ground): it must lie within",
        ),
        (layer(r#"<object id="9" type="man" x="0" y="0"/>"#), "object 9 (man): a level has one man"),
        (with("gate", "Switch", "4"), "object 9 (gate): its `switch` is wired to object 4"),
        (with("gate", "colour", "red"), "object 9 (gate): nothing opens it"),
        (with("lift", "seconds", "0"), "object 9 (lift): `seconds` must be a number from 1"),
        (map("").replace(r#"x="320" y="320""#, r#"x="320" y="400""#), "object 2 (man): he starts inside"),
        (map("").replace(r#"x="640" y="320""#, r#"x="640" y="400""#), "object 3 (machine): it starts inside"),
        (map("").replace("\"goal\"", "\"gear\""), "class `goal`"),
        (map("").replace("orthogonal", "isometric"), "isometric"),
        (map("").replace(r#"x="640""#, r#"x="six""#), "line 6"),
        (map("")[..300].into(), "line 5"),
        (layer(r#"<object id="9" template="absent.tx"/>"#), "absent.tx"),
        (layer(r#"<object id="9" template="loop.tx"/>"#), "name itself"),
        (map(&"<group>".repeat(100_000)), "nested"),
        (String::new(), "line 1"),
    ];
    for (text, cause) in cases {
        check(text).is_refused(&["level.tmx", cause]);
    }
}

#[test]
fn the_four_basic_objects_make_a_level_that_can_be_won() {
    let sandbox = Sandbox::new();
    sandbox.write("level.tmx", map(""));
    sandbox.write("win.txt", "0 order follow\n0 move 1\n");
    assert_eq!(sandbox.run("run foundry --level level.tmx --script win.txt --ticks 3000").json()["outcome"], "won");
}
