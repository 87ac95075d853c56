//! One frame, drawn off screen and saved.

use std::{path::Path, sync::mpsc, time::Duration};

use anyhow::{Context, Result, bail};
use bevy::{
    audio::AudioPlugin,
    camera::RenderTarget,
    prelude::*,
    render::{
        pipelined_rendering::PipelinedRenderingPlugin,
        render_resource::{PollType, TextureFormat},
        renderer::RenderDevice,
        view::screenshot::{Screenshot, ScreenshotCaptured},
    },
    time::TimeUpdateStrategy,
    window::ExitCondition,
    winit::WinitPlugin,
};

use crate::{Launch, launch::renderer};

/// Rounded up, so that every frame has exactly one tick.
const FRAME: Duration = Duration::from_nanos(1_000_000_000u64.div_ceil(sim::TICKS_PER_SECOND));
/// Only the last few frames are really drawn; it takes these for shaders and meshes to arrive.
const DRAWN_FRAMES: u64 = 4;
const MOST_FRAMES_TO_READ_BACK: u32 = 30;

pub fn shoot(launch: Launch, out: &Path) -> Result<()> {
    let engine = DefaultPlugins
        .set(WindowPlugin { primary_window: None, exit_condition: ExitCondition::DontExit, ..default() })
        .set(renderer(true))
        .disable::<WinitPlugin>()
        .disable::<AudioPlugin>()
        .disable::<PipelinedRenderingPlugin>();
    let (size, lead_in) = (launch.size(), launch.opening.lead_in);
    let mut app = launch.app(engine)?;
    app.insert_resource(TimeUpdateStrategy::ManualDuration(FRAME));
    app.finish();
    app.cleanup();

    let world = app.world_mut();
    let canvas = world.add_asset(Image::new_target_texture(size.x, size.y, TextureFormat::Rgba8UnormSrgb, None));
    let camera = world.query_filtered::<Entity, With<Camera>>().single(world)?;
    world.entity_mut(camera).insert(RenderTarget::from(canvas.clone()));
    for frames_left in (0..lead_in).rev() {
        app.world_mut().get_mut::<Camera>(camera).context("the camera has gone")?.is_active =
            frames_left < DRAWN_FRAMES;
        app.update();
    }

    let (sender, captured) = mpsc::channel();
    app.world_mut()
        .spawn(Screenshot::image(canvas))
        .observe(move |shot: On<ScreenshotCaptured>| drop(sender.send(shot.image.clone())));
    for _ in 0..MOST_FRAMES_TO_READ_BACK {
        app.update();
        app.world().resource::<RenderDevice>().poll(PollType::wait_indefinitely())?;
        if let Ok(image) = captured.try_recv() {
            let mut png = std::io::Cursor::new(Vec::new());
            let format = ImageFormat::Png.as_image_crate_format().context("PNG support is built in")?;
            image.try_into_dynamic()?.to_rgb8().write_to(&mut png, format)?;
            return std::fs::write(out, png.into_inner()).with_context(|| format!("cannot write {}", out.display()));
        }
    }
    bail!("the renderer never delivered the picture")
}
