//! The one camera, and what each quality asks of it.

use bevy::{
    camera::Hdr,
    core_pipeline::tonemapping::{DebandDither, Tonemapping},
    light::{CascadeShadowConfigBuilder, cluster::ClusterConfig},
    post_process::bloom::{Bloom, BloomCompositeMode, BloomPrefilter},
    prelude::*,
    render::{renderer::RenderAdapterInfo, view::NoIndirectDrawing},
};

use crate::{Frame, material::Lighting};

/// Screens narrower than this see more above and below, not less to the sides.
const DESIGN_ASPECT: f32 = 16.0 / 9.0;
const SHAKE_METRES: f32 = 0.22;
const SHAKE_DECAY_PER_SECOND: f32 = 2.2;
const SHADOW_DISTANCE: f32 = 70.0;

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Quality {
    /// Blob shadows and halo sprites; quick with no GPU.
    #[default]
    Low,
    /// Adds MSAA, shadow maps and bloom.
    High,
}

impl Quality {
    pub fn suiting(adapter: &RenderAdapterInfo) -> Self {
        // Bevy does not re-export wgpu's `DeviceType`, so it is known here only by name.
        if format!("{:?}", adapter.device_type) == "Cpu" { Self::Low } else { Self::High }
    }
}

/// Where the camera should be. A scene sets this rather than the camera's transform.
#[derive(Resource)]
pub struct Lens {
    pub eye: Vec3,
    pub target: Vec3,
    /// The vertical field of view on a 16:9 screen.
    pub degrees: f32,
    shake: f32,
}

impl Default for Lens {
    fn default() -> Self {
        Self { eye: Vec3::Z, target: Vec3::ZERO, degrees: 28.0, shake: 0.0 }
    }
}

impl Lens {
    /// From 0 to 1. It dies away by itself.
    pub fn shake(&mut self, amount: f32) {
        self.shake = self.shake.max(amount.min(1.0));
    }

    /// Where a point of the world will be on screen in this frame, in the HUD's pixels.
    pub fn project(&self, point: Vec3, camera: &Camera, scale: &UiScale) -> Option<Vec2> {
        let placed = Transform::from_translation(self.eye).with_rotation(self.rotation());
        camera.world_to_viewport(&placed.into(), point).ok().map(|pixel| pixel / scale.0)
    }

    pub fn rotation(&self) -> Quat {
        Transform::from_translation(self.eye).looking_at(self.target, Vec3::Y).rotation
    }
}

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Quality>().init_resource::<Lens>().insert_resource(ClearColor(Color::BLACK));
    app.world_mut().spawn((
        Camera3d::default(),
        IsDefaultUiCamera,
        Tonemapping::None,
        DebandDither::Disabled,
        // The material sums its own lamps.
        ClusterConfig::Single,
        NoIndirectDrawing,
    ));
    let changed = resource_changed::<Quality>.or_else(resource_changed::<Lighting>);
    app.add_systems(Update, (aim, apply_quality.run_if(changed)).in_set(Frame::Finish));
}

fn aim(mut lens: ResMut<Lens>, camera: Single<(&mut Transform, &mut Projection), With<Camera3d>>, time: Res<Time>) {
    let (mut transform, mut projection) = camera.into_inner();
    lens.shake = (lens.shake - SHAKE_DECAY_PER_SECOND * time.delta_secs()).max(0.0);
    let now = time.elapsed_secs_wrapped();
    let jolt = vec3((now * 47.0).sin(), (now * 59.0).cos(), 0.0) * SHAKE_METRES * lens.shake * lens.shake;
    *transform = Transform::from_translation(lens.eye + lens.rotation() * jolt).with_rotation(lens.rotation());
    if let Projection::Perspective(perspective) = &mut *projection {
        let widening = (DESIGN_ASPECT / perspective.aspect_ratio).clamp(1.0, 2.0);
        perspective.fov = 2.0 * ((lens.degrees.to_radians() / 2.0).tan() * widening).atan();
    }
}

fn apply_quality(
    quality: Res<Quality>,
    lighting: Res<Lighting>,
    camera: Single<Entity, With<Camera3d>>,
    sun: Option<Single<Entity, With<DirectionalLight>>>,
    mut commands: Commands,
) {
    if *quality == Quality::Low {
        commands.entity(*camera).insert(Msaa::Off).remove::<(Bloom, Hdr)>();
        sun.into_iter().for_each(|sun| commands.entity(*sun).despawn());
        return;
    }
    let prefilter = BloomPrefilter { threshold: 0.7, threshold_softness: 0.3 };
    let bloom = Bloom { intensity: 0.12, prefilter, composite_mode: BloomCompositeMode::Additive, ..Bloom::NATURAL };
    commands.entity(*camera).insert((Msaa::Sample4, bloom));
    // This light only draws the shadow map; the material does its own lighting.
    let sun = sun.map_or_else(|| commands.spawn_empty().id(), |sun| *sun);
    commands.entity(sun).insert((
        DirectionalLight { shadow_maps_enabled: true, ..default() },
        CascadeShadowConfigBuilder {
            num_cascades: 1,
            minimum_distance: 8.0,
            maximum_distance: SHADOW_DISTANCE,
            ..default()
        }
        .build(),
        Transform::default().looking_to(-lighting.toward_key, Vec3::Y),
    ));
}
