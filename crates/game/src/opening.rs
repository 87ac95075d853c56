//! The scene that the game opens on.

use std::{
    ops::Range,
    path::PathBuf,
    time::{Duration, SystemTime},
};

use bevy::time::common_conditions::on_real_timer;
use sim::{Script, Session};
use stage::ui::Notice;

use crate::{
    place::{self, Place},
    prelude::*,
    screens::title,
};

/// A still picture is led up to by this many ticks, so that it has its dust, smoke and sway.
const LEAD_IN_TICKS: u64 = 150;
/// With no run to lead up to it, by this many frames.
const SETTLING_FRAMES: u64 = 50;
const FILE_CHECK_INTERVAL: Duration = Duration::from_millis(300);

type Entrance = Box<dyn FnOnce(&mut World) + Send + Sync>;

#[derive(Resource)]
pub struct Opening {
    enter: Entrance,
    watch: Option<Watch>,
    /// How many frames of a tick each bring it to the moment that a still picture should show.
    pub(crate) lead_in: u64,
}

#[derive(Resource)]
struct Watch {
    file: PathBuf,
    saved_at: Option<SystemTime>,
    reload: Box<dyn Fn(&mut World) + Send + Sync>,
}

impl Opening {
    fn new(enter: impl FnOnce(&mut World) + Send + Sync + 'static) -> Self {
        Self { enter: Box::new(enter), watch: None, lead_in: SETTLING_FRAMES }
    }

    pub fn title() -> Self {
        Self::new(title::enter)
    }

    pub fn playing<M: Place>(setup: M::Setup) -> Self {
        Self::new(|world| place::enter(world, Live::<M>::played(setup)))
    }

    /// Shows these ticks of a script.
    pub fn scripted<M: Place>(setup: M::Setup, script: Script<M::Command>, ticks: Range<u64>) -> Self {
        let mut session = Session::<M>::new(setup);
        while session.follow(&script, ticks.start) {}
        Self::new(move |world| place::enter(world, Live::scripted(session, script, ticks.end)))
    }

    /// Shows the end of a script that is played until tick `end` at the latest.
    pub fn last_moments<M: Place>(setup: M::Setup, script: Script<M::Command>, end: u64) -> Self {
        let mut session = Session::<M>::new(setup.clone());
        while session.follow(&script, end) {}
        let ticks = session.tick().saturating_sub(LEAD_IN_TICKS)..session.tick();
        Self { lead_in: SETTLING_FRAMES.max(ticks.end - ticks.start + 2), ..Self::scripted::<M>(setup, script, ticks) }
    }

    /// Starts afresh with what `load` gives, whenever `file` is saved while the mode is on stage.
    pub fn reloading<M: Place>(
        self,
        file: PathBuf,
        load: impl Fn() -> anyhow::Result<M::Setup> + Send + Sync + 'static,
    ) -> Self {
        let reload = move |world: &mut World| match place::live::<M>(world).map(|_| load()) {
            Some(Ok(setup)) => place::enter(world, Live::<M>::played(setup)),
            Some(Err(error)) => drop(world.write_message(Notice(Phrase::verbatim(format!("{error:#}"))))),
            None => {}
        };
        Self { watch: Some(Watch { saved_at: saved_at(&file), file, reload: Box::new(reload) }), ..self }
    }
}

fn saved_at(file: &std::path::Path) -> Option<SystemTime> {
    file.metadata().and_then(|metadata| metadata.modified()).ok()
}

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(PostStartup, open);
    app.add_systems(PreUpdate, watch.run_if(resource_exists::<Watch>.and_then(on_real_timer(FILE_CHECK_INTERVAL))));
}

fn open(world: &mut World) {
    let Opening { enter, watch, .. } = world.remove_resource().expect("the launch supplies it");
    enter(world);
    watch.into_iter().for_each(|watch| world.insert_resource(watch));
}

fn watch(world: &mut World) {
    world.resource_scope(|world, mut watch: Mut<Watch>| {
        if let Some(now) = saved_at(&watch.file)
            && watch.saved_at.replace(now) != Some(now)
        {
            (watch.reload)(world);
        }
    });
}
