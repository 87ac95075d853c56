//! `shot`, and starting with no display.

use std::{fs::File, io::BufReader};

use crate::common::Sandbox;

/// Takes a 640 x 360 picture, and returns its pixels.
fn shot(arguments: &str) -> Vec<[u8; 3]> {
    shot_of(arguments, "")
}

/// The same, with a script in `win.txt`.
fn shot_of(arguments: &str, script: &str) -> Vec<[u8; 3]> {
    let sandbox = Sandbox::new();
    sandbox.write("win.txt", script);
    sandbox.run(&format!("shot {arguments} --size 640x360 --out shot.png")).text();
    assert!(!sandbox.path("home").exists(), "`shot` leaves the profile alone");
    let mut reader =
        png::Decoder::new(BufReader::new(File::open(sandbox.path("shot.png")).unwrap())).read_info().unwrap();
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    let frame = reader.next_frame(&mut bytes).unwrap();
    assert_eq!((frame.width, frame.height), (640, 360));
    bytes.as_chunks().0.to_vec()
}

/// How many pixels are close to this colour.
fn area(pixels: &[[u8; 3]], colour: u32) -> usize {
    let [_, wanted @ ..] = colour.to_be_bytes();
    pixels.iter().filter(|pixel| pixel.iter().zip(wanted).all(|(&got, wanted)| got.abs_diff(wanted) < 20)).count()
}

#[test]
fn both_qualities_show_the_sunset_the_man_and_the_hud() {
    let [low, high] = ["low", "high"].map(|quality| shot(&format!("foundry --ticks 30 --quality {quality}")));
    for pixels in [&low, &high] {
        let (sky, coat, lit_order) = (area(pixels, 0xF09A62), area(pixels, 0x1F6664), area(pixels, 0x6FF2D8));
        assert!(sky > 3000 && coat > 40 && lit_order > 800, "{sky} of sky, {coat} of coat, {lit_order} of HUD");
    }
    assert_ne!(low, high);
}

#[test]
fn f28_the_hud_shows_lost_legs_and_what_he_carries() {
    let corner =
        |pixels: Vec<[u8; 3]>| pixels.chunks(640).take(110).flat_map(|row| row[..150].to_vec()).collect::<Vec<_>>();
    let whole = corner(shot("foundry --level umbrella --ticks 1"));
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/solutions/last-leg.txt");
    let lame = corner(shot_of(
        "foundry --level last-leg --ticks 420 --script win.txt",
        &std::fs::read_to_string(script).unwrap(),
    ));
    // Each leg's bar is 20 by 4 pixels here.
    assert!(area(&whole, 0x6FF2D8).abs_diff(area(&lame, 0x6FF2D8) + 3 * 80) < 40);
    assert!(area(&whole, 0xFFD84A) == 0 && area(&lame, 0xFFD84A) > 10, "the leg that he has picked up");
}

#[test]
fn the_title_shows_its_menu_beside_the_sun() {
    let pixels = shot("title");
    let (wheel, focus, sun) = (area(&pixels, 0x0B0B0D), area(&pixels, 0xFFFFFF), area(&pixels, 0xFFE8B8));
    assert!(wheel > 70_000 && focus > 3000 && sun > 2000, "{wheel} of wheel, {focus} of focus, {sun} of sun");
}

#[cfg(target_os = "linux")]
#[test]
fn no_display_gets_advice_and_no_panic() {
    let ran = Sandbox::new().run("");
    ran.is_refused(&["cannot open a window", "xvfb-run"]);
    assert!(!ran.err.contains("panicked"), "{}", ran.err);
}
