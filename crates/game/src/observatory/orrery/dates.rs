//! Going to today, or to a typed date.

use std::time::SystemTime;

use observatory::{
    Orrery,
    orrery::{Command, DateError, Moment},
};
use stage::ui::{entry, menu::Menu};

use crate::{observatory::send, place, prelude::*};

pub fn today() -> Moment {
    Moment::from_unix_seconds(SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs() as i64)
}

pub fn go_to_today(world: &mut World) {
    send::<Orrery>(world, Command::Date(today()));
}

pub fn ask(world: &mut World) {
    let Some(now) = place::live::<Orrery>(world).map(|live| live.state().clock.now) else { return };
    let accept = |world: &mut World, text: &str| {
        send::<Orrery>(world, Command::Date(text.parse().map_err(refusal)?));
        Ok(())
    };
    entry::ask(world, "orrery-ask-date".into(), &now.civil().date().to_string(), accept, Menu::close);
    info!("asking for a date");
}

fn refusal(error: DateError) -> Phrase {
    info!("refused the date: {error}");
    Phrase::new(match error {
        DateError::Unreadable => "orrery-date-unreadable",
        DateError::NoSuchDay => "orrery-date-no-such-day",
        DateError::NoSuchTime => "orrery-date-no-such-time",
        DateError::OutOfRange => "orrery-date-out-of-range",
    })
}
