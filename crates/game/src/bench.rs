//! `bench frames`: how long frames take in a real window.

use std::{
    sync::mpsc,
    time::{Duration, Instant},
};

use anyhow::{Result, ensure};
use bevy::{prelude::*, window::PresentMode, winit::WinitSettings};

use crate::{
    Launch,
    launch::{renderer, windowed},
    screens::pause::PausesUnattended,
};

/// Drawing runs a frame behind and shaders are compiled in the first that needs them, so the
/// scene is on screen when this many have ended.
const FRAMES_TO_FIRST_PICTURE: usize = 3;
const WARM_UP_FRAMES: usize = 30;
const TIMED: Duration = Duration::from_secs(10);

/// Named figures in milliseconds. `started` is when the program began.
pub fn time_frames(launch: Launch, started: Instant) -> Result<[(&'static str, f64); 3]> {
    let window = Window { present_mode: PresentMode::AutoNoVsync, ..launch.window() };
    let mut app = launch.app(windowed(window).set(renderer(true)))?;
    app.insert_resource(WinitSettings::continuous()).world_mut().remove_resource::<PausesUnattended>();
    let (sender, frame_ends) = mpsc::channel();
    let (mut frames, mut timing_since) = (0, started);
    app.add_systems(Last, move |mut exit: MessageWriter<AppExit>| {
        sender.send(started.elapsed().as_secs_f64() * 1e3).ok();
        frames += 1;
        if frames <= WARM_UP_FRAMES {
            timing_since = Instant::now();
        } else if timing_since.elapsed() > TIMED {
            exit.write(AppExit::Success);
        }
    });
    app.run();

    let ends: Vec<f64> = frame_ends.try_iter().collect();
    ensure!(ends.len() > WARM_UP_FRAMES, "the window was closed before any frame was timed");
    let mut times: Vec<f64> = ends[WARM_UP_FRAMES - 1..].windows(2).map(|pair| pair[1] - pair[0]).collect();
    times.sort_by(f64::total_cmp);
    let percentile = |percent: usize| times[times.len() * percent / 100];
    Ok([
        ("first_frame_ms", ends[FRAMES_TO_FIRST_PICTURE - 1]),
        ("frame_ms_p50", percentile(50)),
        ("frame_ms_p99", percentile(99)),
    ])
}
