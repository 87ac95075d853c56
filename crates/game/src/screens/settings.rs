use profile::{QualityChoice, Settings};
use stage::ui::menu::{Item, Menu};

use crate::{prelude::*, saves::Saves};

const QUALITIES: [(QualityChoice, &str); 3] =
    [(QualityChoice::Auto, "quality-auto"), (QualityChoice::Low, "quality-low"), (QualityChoice::High, "quality-high")];

fn quality_index(settings: &Settings) -> usize {
    QUALITIES.iter().position(|&(choice, _)| choice == settings.quality).unwrap_or_default()
}

fn turn(volume: &mut u8, step: i32) {
    *volume = volume.saturating_add_signed(step as i8).min(Settings::FULL_VOLUME);
}

/// `back` opens the menu that this one was reached from.
pub fn open(world: &mut World, back: fn(&mut World)) {
    let now = world.resource::<Saves>().settings().clone();
    let setting = |label: &'static str, value: Phrase, change: fn(&mut Settings, i32)| {
        Item::setting(label, value, move |world, step| {
            change(world.resource_mut::<Saves>().settings_mut(), step);
            open(world, back);
        })
    };
    let items = vec![
        setting("settings-effects", Phrase::verbatim(now.effects_volume), |settings, step| {
            turn(&mut settings.effects_volume, step)
        }),
        setting("settings-music", Phrase::verbatim(now.music_volume), |settings, step| {
            turn(&mut settings.music_volume, step)
        }),
        setting("settings-quality", QUALITIES[quality_index(&now)].1.into(), |settings, step| {
            settings.quality =
                QUALITIES[(quality_index(settings) as i32 + step).rem_euclid(QUALITIES.len() as i32) as usize].0;
        }),
        setting("settings-full-screen", if now.full_screen { "on" } else { "off" }.into(), |settings, _| {
            settings.full_screen ^= true
        }),
        Item::new("menu-back", back),
    ];
    let pauses = world.query::<&Menu>().iter(world).any(|menu| menu.pauses);
    Menu { heading: Some("menu-settings".into()), items, back: Some(back), pauses, ..default() }.open(world);
}
