//! See-through things that are drawn afresh each frame: halos, beams, blob shadows, particles.
//! They all go into two meshes, so they cost two draws however many there are.

use bevy::{camera::visibility::NoFrustumCulling, prelude::*};

use crate::{
    Frame,
    camera::Lens,
    material::{Finish, Props},
    model::Model,
    paint::Paint,
};

/// Add to it during [`Frame::Picture`]; it is empty again in the next frame.
#[derive(Resource, Default)]
pub struct Sketch {
    pub veil: Model,
    pub glow: Model,
    /// Turns what faces +z toward the camera.
    pub facing: Quat,
}

impl Sketch {
    /// Light that fades from its centre.
    pub fn halo(&mut self, at: Vec3, radius: f32, paint: Paint) {
        self.glow +=
            Model::ring((0.0, paint.unlit()), (radius, paint.unlit().faded(0.0)), 14).turned(self.facing).moved(at);
    }

    /// A soft patch of shade on level ground.
    pub fn blob_shadow(&mut self, at: Vec3, radius: f32, paint: Paint) {
        let (dark, clear) = (paint.unlit(), paint.unlit().faded(0.0));
        let blob =
            Model::ring((0.0, dark), (radius * 0.6, dark), 10) + Model::ring((radius * 0.6, dark), (radius, clear), 10);
        self.veil += blob.turned(Quat::from_rotation_arc(Vec3::Z, Vec3::Y)).moved(at);
    }
}

#[derive(Component)]
pub(crate) struct Sheet(Finish);

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Sketch>().add_systems(Startup, spawn).add_systems(Update, upload.in_set(Frame::Finish));
}

fn spawn(mut props: Props, mut commands: Commands) {
    for finish in [Finish::Veil, Finish::Glow] {
        commands.spawn((Sheet(finish), props.see_through(Model::default(), finish), NoFrustumCulling));
    }
}

pub(crate) fn upload(
    mut sketch: ResMut<Sketch>,
    lens: Res<Lens>,
    mut sheets: Query<(&Sheet, &Mesh3d, &mut Transform)>,
    mut props: Props,
) {
    sketch.facing = lens.rotation();
    for (Sheet(finish), mesh, mut transform) in &mut sheets {
        let (model, order) = match finish {
            Finish::Glow => (&mut sketch.glow, 0.99),
            _ => (&mut sketch.veil, 0.98),
        };
        // See-through meshes are drawn in order of distance; these go last, glow over veil.
        transform.translation = lens.target.lerp(lens.eye, order);
        props.reshape(mesh, std::mem::take(model).moved(-transform.translation));
    }
}
