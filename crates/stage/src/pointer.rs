//! Where the mouse points in the world.

use bevy::{ecs::system::SystemParam, picking::hover::HoverMap, prelude::*};

#[derive(SystemParam)]
pub struct Cursor<'w, 's> {
    windows: Query<'w, 's, &'static Window>,
    cameras: Query<'w, 's, (&'static Camera, &'static GlobalTransform)>,
    hovered: Res<'w, HoverMap>,
    nodes: Query<'w, 's, (), With<Node>>,
}

impl Cursor<'_, '_> {
    /// None while the mouse is outside the window, or there is no window.
    pub fn ray(&self) -> Option<Ray3d> {
        let (camera, placed) = self.cameras.single().ok()?;
        camera.viewport_to_world(placed, self.windows.single().ok()?.cursor_position()?).ok()
    }

    /// Where that ray meets the plane through `origin` that faces `normal`.
    pub fn on_plane(&self, origin: Vec3, normal: Vec3) -> Option<Vec3> {
        let ray = self.ray()?;
        ray.intersect_plane(origin, InfinitePlane3d::new(normal)).map(|distance| ray.get_point(distance))
    }

    /// Whether a click would go to the HUD rather than the world.
    pub fn is_over_hud(&self) -> bool {
        self.hovered.values().flat_map(|hits| hits.keys()).any(|&entity| self.nodes.contains(entity))
    }
}
