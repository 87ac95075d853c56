//! Saves the last throw as CSV, under a name that the player types.

use std::{fs::File, io::Write, path::PathBuf};

use observatory::Parabola;
use stage::ui::{entry, menu::Menu};

use crate::{observatory::kit::coach::Coach, place, prelude::*};

/// Beside the player's own files, where they will look for it.
fn path(name: &str) -> PathBuf {
    let mut path = std::env::home_dir().unwrap_or_default().join(name.trim());
    if !path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("csv")) {
        path.add_extension("csv");
    }
    path
}

fn announce(world: &mut World, news: Phrase) {
    world.query::<&mut Coach>().iter_mut(world).for_each(|mut coach| coach.announce(news.clone()));
}

pub fn ask(world: &mut World) {
    let Some(shot) = place::live::<Parabola>(world).and_then(|live| live.state().shot.clone()) else {
        return announce(world, "parabola-nothing-to-export".into());
    };
    let save = move |world: &mut World, name: &str| {
        // Only a plain name, so that what is typed never chooses the folder.
        if std::path::Path::new(name.trim()).file_name() != Some(name.trim().as_ref()) {
            return Err("parabola-export-unnamed".into());
        }
        let path = path(name);
        let written = File::create_new(&path).and_then(|mut file| file.write_all(shot.comparison.csv().as_bytes()));
        written
            .map_err(|cause| Phrase::new("parabola-export-failed").with("file", path.display()).with("cause", cause))?;
        announce(world, Phrase::new("parabola-exported").with("file", path.display()));
        Ok(())
    };
    let unused = (1..1000).map(|number| format!("throw-{number}.csv")).find(|name| !path(name).exists());
    entry::ask(world, "parabola-ask-name".into(), &unused.unwrap_or_default(), save, Menu::close);
}
