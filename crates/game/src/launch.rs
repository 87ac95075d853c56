//! Starting the engine, with or without a window.

use std::{
    fs::File,
    io::{BufWriter, Write},
    panic::{self, AssertUnwindSafe},
};

use anyhow::{Result, anyhow, ensure};
use bevy::{
    app::{PluginGroupBuilder, PluginsState},
    log::LogPlugin,
    prelude::*,
    render::{
        RenderPlugin,
        settings::{WgpuLimits, WgpuSettings, WgpuSettingsPriority},
    },
    window::WindowResolution,
};
use profile::{QualityChoice, Storage};

use crate::{
    live::{Traced, Tracing},
    opening::Opening,
    saves::Saves,
};

const LARGEST_PICTURE: u32 = 8192;
const WINDOW_SIZE: [u32; 2] = [1280, 720];
/// What is logged unless `RUST_LOG` says otherwise. The modules named warn of things that are
/// normal here, such as a software renderer.
const LOG_FILTER: &str = "warn,bevy_render::renderer=error,bevy_pbr=error,bevy_core_pipeline=error,wgpu_hal=off,winit=error,bevy_winit=error";
const NO_DISPLAY: &str = "cannot open a window. Run the game from a desktop session, or under `xvfb-run`; \
                          `run`, `shot` and `check` need no display";
const NO_ADAPTER: &str = "found nothing to draw with. Install a Vulkan driver; with no GPU, Mesa's software one \
                          will do (on Debian, mesa-vulkan-drivers)";

pub struct Launch {
    pub opening: Opening,
    pub storage: Box<dyn Storage>,
    /// Gets the state of every tick.
    pub trace: Option<BufWriter<File>>,
    /// Each overrides the settings.
    pub size: Option<[u32; 2]>,
    pub quality: Option<QualityChoice>,
}

impl Launch {
    pub(crate) fn size(&self) -> UVec2 {
        self.size.unwrap_or(WINDOW_SIZE).into()
    }

    pub(crate) fn window(&self) -> Window {
        let resolution = WindowResolution::from(self.size());
        Window { title: "Gearhollow".into(), name: Some("gearhollow".into()), resolution, ..default() }
    }

    pub(crate) fn app(self, engine: PluginGroupBuilder) -> Result<App> {
        let mut app = App::new();
        let log = LogPlugin { level: bevy::log::Level::WARN, filter: LOG_FILTER.into(), ..default() };
        start_engine(|| {
            app.add_plugins(engine.set(log));
            while app.plugins_state() == PluginsState::Adding {
                bevy::tasks::tick_global_task_pools_on_main_thread();
            }
        })?;
        app.add_plugins(crate::plugin).insert_resource(self.opening);
        Saves::open(app.world_mut(), self.storage, self.quality, self.size.is_some());
        if let Some(mut file) = self.trace {
            let write = move |mut ticks: MessageReader<Traced>| {
                if let Err(error) =
                    ticks.read().try_for_each(|Traced(state)| writeln!(file, "{state}")).and_then(|()| file.flush())
                {
                    error_once!("cannot write the trace: {error}");
                }
            };
            app.insert_resource(Tracing).add_systems(Last, write);
        }
        Ok(app)
    }
}

/// Bevy reports a missing display or graphics driver by panicking. This turns that into advice.
fn start_engine(start: impl FnOnce()) -> Result<()> {
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let started = panic::catch_unwind(AssertUnwindSafe(start));
    panic::set_hook(usual_hook);
    started.map_err(|panic| {
        let cause = panic
            .downcast_ref::<String>()
            .map(String::as_str)
            .or(panic.downcast_ref::<&str>().copied())
            .unwrap_or_default();
        match cause {
            _ if cause.contains("event loop") => anyhow!(NO_DISPLAY),
            _ if cause.contains("GPU") || cause.contains("surface") => anyhow!(NO_ADAPTER),
            _ => anyhow!("the engine could not start: {cause}"),
        }
    })
}

/// Asks for no more than WebGL2 offers. Given more, Bevy prepares meshes and lights in compute
/// shaders, which these small scenes do not need and a software renderer is slow at.
pub(crate) fn renderer(synchronous_pipeline_compilation: bool) -> RenderPlugin {
    let limits = WgpuLimits { max_texture_dimension_2d: LARGEST_PICTURE, ..WgpuLimits::downlevel_webgl2_defaults() };
    let settings = WgpuSettings { priority: WgpuSettingsPriority::WebGL2, limits, ..default() };
    RenderPlugin { render_creation: settings.into(), synchronous_pipeline_compilation, ..default() }
}

pub(crate) fn windowed(window: Window) -> PluginGroupBuilder {
    DefaultPlugins.set(renderer(false)).set(WindowPlugin { primary_window: Some(window), ..default() })
}

pub fn play(launch: Launch) -> Result<()> {
    let engine = windowed(launch.window());
    ensure!(launch.app(engine)?.run().is_success(), "the game stopped on an error");
    Ok(())
}
