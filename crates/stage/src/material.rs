//! The one flat-shaded material, in its three finishes, and the light that it is seen by.

use bevy::{
    asset::uuid_handle,
    ecs::system::SystemParam,
    light::NotShadowCaster,
    mesh::{MeshTag, MeshVertexBufferLayoutRef},
    pbr::{MaterialPipeline, MaterialPipelineKey},
    prelude::*,
    render::render_resource::{AsBindGroup, RenderPipelineDescriptor, ShaderType, SpecializedMeshPipelineError},
    shader::ShaderRef,
};

use crate::{Frame, camera::Quality, model::Model, paint::Paint};

const SHADER: Handle<Shader> = uuid_handle!("5d0c1a52-7f0e-4b1c-9a57-0d6b8f6f1c11");
pub const MOST_LAMPS: usize = 8;

/// The light of the present scene. Changing it costs a little, so leave it be in most frames.
#[derive(Resource, Clone, Default)]
pub struct Lighting {
    pub toward_key: Vec3,
    /// Each of these three multiplies a surface's colour: the key light, and the fill from above
    /// and from below.
    pub key: Vec3,
    pub sky: Vec3,
    pub bounce: Vec3,
    /// How brightly bevels catch the key light.
    pub rim: f32,
    pub fog: Vec3,
    /// The distances from the camera at which fog begins and is complete.
    pub fog_range: [f32; 2],
    /// How much darker the screen's corners are.
    pub vignette: f32,
    /// Only the first [`MOST_LAMPS`] count. They are summed at vertices, so they need small faces.
    pub lamps: Vec<Lamp>,
}

#[derive(Clone, Copy)]
pub struct Lamp {
    pub at: Vec3,
    pub reach: f32,
    pub colour: Vec3,
}

/// Blends everything under an entity toward a colour, by the colour's opacity: a flash or a silhouette.
#[derive(Component, Clone, Copy, PartialEq)]
pub struct Tint(pub Paint);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Finish {
    Solid,
    /// Blends over what is behind it, by its opacity.
    Veil,
    /// Adds light to what is behind it.
    Glow,
}

#[derive(Clone, Copy, Default, ShaderType)]
struct LampUniform {
    place: Vec4,
    colour: Vec4,
}

#[derive(Clone, Default, ShaderType)]
struct LightUniform {
    toward_key: Vec3,
    vignette: f32,
    key: Vec3,
    fog_start: f32,
    sky: Vec3,
    fog_end: f32,
    bounce: Vec3,
    lamp_count: u32,
    fog: Vec3,
    rim: f32,
    lamps: [LampUniform; MOST_LAMPS],
}

#[derive(Asset, TypePath, AsBindGroup, Clone)]
#[bind_group_data(Variant)]
pub struct Flat {
    #[uniform(0)]
    light: LightUniform,
    finish: Finish,
    shadow_maps: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Variant {
    additive: bool,
    shadow_maps: bool,
}

impl From<&Flat> for Variant {
    fn from(flat: &Flat) -> Self {
        Self { additive: flat.finish == Finish::Glow, shadow_maps: flat.shadow_maps }
    }
}

impl Material for Flat {
    fn vertex_shader() -> ShaderRef {
        SHADER.into()
    }

    fn fragment_shader() -> ShaderRef {
        SHADER.into()
    }

    fn alpha_mode(&self) -> AlphaMode {
        match self.finish {
            Finish::Solid => AlphaMode::Opaque,
            Finish::Veil => AlphaMode::Blend,
            Finish::Glow => AlphaMode::Add,
        }
    }

    fn enable_prepass() -> bool {
        false
    }

    fn specialize(
        _: &MaterialPipeline,
        descriptor: &mut RenderPipelineDescriptor,
        _: &MeshVertexBufferLayoutRef,
        key: MaterialPipelineKey<Self>,
    ) -> Result<(), SpecializedMeshPipelineError> {
        let Variant { additive, shadow_maps } = key.bind_group_data;
        for (_, name) in [(additive, "ADDITIVE"), (shadow_maps, "SHADOW_MAPS")].into_iter().filter(|&(on, _)| on) {
            descriptor.vertex.shader_defs.push(name.into());
            descriptor.fragment.iter_mut().for_each(|fragment| fragment.shader_defs.push(name.into()));
        }
        Ok(())
    }
}

/// One material for each [`Finish`], in its order.
#[derive(Resource)]
struct Finishes([Handle<Flat>; 3]);

impl FromWorld for Finishes {
    fn from_world(world: &mut World) -> Self {
        let flat = |finish| Flat { light: default(), finish, shadow_maps: false };
        Self([Finish::Solid, Finish::Veil, Finish::Glow].map(|finish| world.add_asset(flat(finish))))
    }
}

/// What makes an entity show a model. Clone it to show the same model many times.
pub type Prop = (Mesh3d, MeshMaterial3d<Flat>);

/// Turns models into things to spawn.
#[derive(SystemParam)]
pub struct Props<'w> {
    meshes: ResMut<'w, Assets<Mesh>>,
    finishes: Res<'w, Finishes>,
}

impl Props<'_> {
    pub fn solid(&mut self, model: Model) -> Prop {
        self.finished(model, Finish::Solid)
    }

    /// Solid, but casting no shadow: skies and far scenery.
    pub fn backdrop(&mut self, model: Model) -> impl Bundle + Clone + use<> {
        (self.solid(model), NotShadowCaster)
    }

    pub fn see_through(&mut self, model: Model, finish: Finish) -> impl Bundle + Clone + use<> {
        (self.finished(model, finish), NotShadowCaster)
    }

    /// Gives a mesh a new shape.
    pub fn reshape(&mut self, mesh: &Mesh3d, model: Model) {
        self.meshes.insert(&mesh.0, model.into()).expect("the handle keeps its mesh alive");
    }

    fn finished(&mut self, model: Model, finish: Finish) -> Prop {
        (Mesh3d(self.meshes.add(model)), MeshMaterial3d(self.finishes.0[finish as usize].clone()))
    }
}

pub(crate) fn plugin(app: &mut App) {
    let shader = Shader::from_wgsl(include_str!("../../../assets/shaders/flat.wgsl"), "flat.wgsl");
    app.world_mut().resource_mut::<Assets<Shader>>().insert(&SHADER, shader).expect("a UUID handle is always valid");
    app.add_plugins(MaterialPlugin::<Flat>::default()).init_resource::<Lighting>().init_resource::<Finishes>();
    app.add_systems(
        Update,
        (relight.run_if(resource_changed::<Lighting>.or_else(resource_changed::<Quality>)), tint).in_set(Frame::Finish),
    );
}

fn relight(lighting: Res<Lighting>, quality: Res<Quality>, mut materials: ResMut<Assets<Flat>>) {
    let Lighting { toward_key, key, sky, bounce, rim, fog, fog_range: [fog_start, fog_end], vignette, .. } = *lighting;
    let mut lamps = [LampUniform::default(); MOST_LAMPS];
    for (uniform, lamp) in lamps.iter_mut().zip(&lighting.lamps) {
        *uniform = LampUniform { place: lamp.at.extend(lamp.reach), colour: lamp.colour.extend(0.0) };
    }
    let lamp_count = lighting.lamps.len().min(MOST_LAMPS) as u32;
    let toward_key = toward_key.normalize_or_zero();
    let light =
        LightUniform { toward_key, vignette, key, fog_start, sky, fog_end, bounce, lamp_count, fog, rim, lamps };
    for (_, material) in materials.iter_mut() {
        material.light = light.clone();
        material.shadow_maps = *quality == Quality::High && material.finish == Finish::Solid;
    }
}

fn tint(tinted: Query<(Entity, &Tint), Changed<Tint>>, children: Query<&Children>, mut commands: Commands) {
    for (root, Tint(paint)) in &tinted {
        let tag = MeshTag(u32::from_le_bytes(Color::from(*paint).to_srgba().to_u8_array()));
        for entity in children.iter_descendants(root).chain([root]) {
            commands.entity(entity).try_insert(tag.clone());
        }
    }
}
