//! Drawing in the HUD's pixels, among the solid things of a scene whose camera looks along -z.
//!
//! A *spot* is a pixel in x and y, with y down, and a distance from the camera in z. Lines drawn
//! this way keep their width and soft edges at any zoom, with no multisampling.

use std::f32::consts::TAU;

use bevy::camera::visibility::NoFrustumCulling;

use crate::prelude::*;

/// The width over which an edge fades out.
const FEATHER: f32 = 1.0;
const CAPTIONS: usize = 56;

#[derive(Clone, Copy)]
pub enum Ink {
    Solid,
    Veil,
    Glow,
}

pub struct Caption {
    pub phrase: Phrase,
    /// With none it is hidden, but keeps its text ready.
    pub at: Option<Vec2>,
    /// The point of the text that is put there, from (0, 0), its top left, to (1, 1).
    pub anchor: Vec2,
    pub paint: Paint,
}

/// Paint on it during [`super::Draw::Paint`]; it is blank again in the next frame.
#[derive(Component, Default)]
pub struct Canvas {
    pub size: Vec2,
    pub cursor: Option<Vec2>,
    pub captions: Vec<Caption>,
    eye: Vec3,
    /// A pixel's width at a distance of one.
    pixel: f32,
    sheets: [Model; 3],
}

#[derive(Component)]
pub struct CaptionSlot(usize);

impl Canvas {
    pub fn spawn(props: &mut Props, commands: &mut Commands) {
        commands.spawn((OnStage, Self::default(), props.backdrop(Model::default()), NoFrustumCulling));
        let screen =
            Node { position_type: PositionType::Absolute, width: percent(100), height: percent(100), ..default() };
        commands.spawn((OnStage, Hud, screen, Pickable::IGNORE, GlobalZIndex(-1))).with_children(|screen| {
            for slot in 0..CAPTIONS {
                let node = Node { position_type: PositionType::Absolute, ..default() };
                let text = ui::text(Phrase::verbatim(""), ui::SMALL, paint::TEXT);
                screen.spawn((CaptionSlot(slot), node, text, TextLayout::no_wrap(), Visibility::Hidden));
            }
        });
    }

    pub fn world(&self, spot: Vec3) -> Vec3 {
        let from_middle = (spot.xy() - self.size / 2.0) * self.pixel;
        self.eye + vec3(from_middle.x, -from_middle.y, -1.0) * spot.z
    }

    /// Where the camera must stand for the world's origin to be at this spot.
    pub fn eye_for(&self, spot: Vec3) -> Vec3 {
        self.eye - self.world(spot)
    }

    /// Whether anything within `margin` of a pixel is on screen.
    pub fn shows(&self, at: Vec2, margin: f32) -> bool {
        at.cmpgt(Vec2::splat(-margin)).all() && at.cmplt(self.size + margin).all()
    }

    /// A convex shape whose corners run either way.
    pub fn blended<const N: usize>(&mut self, ink: Ink, corners: [(Vec3, Paint); N]) {
        let [a, b, c, d] = [0, 1, 2, N - 1].map(|index| corners[index].0.xy());
        let mut placed = corners.map(|(spot, paint)| (self.world(spot), paint.unlit()));
        if (c - a).perp_dot(d - b) > 0.0 {
            placed.reverse();
        }
        self.sheets[ink as usize].blended_face(&placed);
    }

    pub fn shape<const N: usize>(&mut self, ink: Ink, corners: [Vec3; N], paint: Paint) {
        self.blended(ink, corners.map(|spot| (spot, paint)));
    }

    pub fn fading_line(&mut self, (from, first): (Vec3, Paint), (to, last): (Vec3, Paint), width: f32) {
        if from.xy().max(to.xy()).min_element() < -width || from.xy().min(to.xy()).cmpgt(self.size + width).any() {
            return;
        }
        let aside = (to.xy() - from.xy()).normalize_or_zero().perp().extend(0.0);
        let core = (width - FEATHER).max(0.0) / 2.0;
        let edges = [(-core - FEATHER, 0.0), (-core, 1.0), (core, 1.0), (core + FEATHER, 0.0)];
        for pair in edges.windows(2).filter(|pair| pair[0].0 < pair[1].0) {
            let corner = |spot, paint: Paint, (out, opacity): (f32, f32)| (spot + aside * out, paint.faded(opacity));
            let [near, far] = [pair[0], pair[1]];
            let corners =
                [corner(from, first, near), corner(to, last, near), corner(to, last, far), corner(from, first, far)];
            self.blended(Ink::Veil, corners);
        }
    }

    pub fn line(&mut self, from: Vec3, to: Vec3, width: f32, paint: Paint) {
        self.fading_line((from, paint), (to, paint), width);
    }

    pub fn path(&mut self, spots: &[Vec3], width: f32, paint: Paint) {
        spots.windows(2).for_each(|pair| self.line(pair[0], pair[1], width, paint));
    }

    pub fn arrow(&mut self, from: Vec3, reach: Vec2, paint: Paint) {
        let head = reach.clamp_length_max(13.0);
        let (neck, barb) = (from + (reach - head).extend(0.0), (head.perp() * 0.5).extend(0.0));
        self.line(from, neck, 3.5, paint);
        self.shape(Ink::Veil, [neck + barb, from + reach.extend(0.0), neck - barb], paint);
    }

    /// A ring whose colour blends from its inner edge to its outer.
    pub fn ring(&mut self, ink: Ink, centre: Vec3, inner: (f32, Paint), outer: (f32, Paint)) {
        let sides = (4.0 * outer.0.sqrt()).clamp(6.0, 64.0) as usize;
        let spoke = |side: usize| Vec2::from_angle(TAU * side as f32 / sides as f32).extend(0.0);
        for (a, b) in (0..sides).map(|side| (spoke(side), spoke(side + 1))) {
            let corner = |way: Vec3, (radius, paint): (f32, Paint)| (centre + way * radius, paint);
            self.blended(ink, [corner(a, inner), corner(a, outer), corner(b, outer), corner(b, inner)]);
        }
    }

    pub fn dot(&mut self, centre: Vec3, radius: f32, paint: Paint) {
        self.ring(Ink::Veil, centre, (0.0, paint), (radius, paint));
    }

    pub fn circle(&mut self, centre: Vec3, radius: f32, paint: Paint) {
        self.ring(Ink::Veil, centre, (radius - 1.6, paint.faded(0.0)), (radius, paint));
        self.ring(Ink::Veil, centre, (radius, paint), (radius + 1.6, paint.faded(0.0)));
    }

    /// The cheapest mark: a diamond.
    pub fn speck(&mut self, centre: Vec3, radius: f32, paint: Paint) {
        self.shape(Ink::Veil, [Vec3::X, Vec3::Y, Vec3::NEG_X, Vec3::NEG_Y].map(|way| centre + way * radius), paint);
    }

    pub fn halo(&mut self, centre: Vec3, radius: f32, paint: Paint) {
        self.ring(Ink::Glow, centre, (0.0, paint), (radius, paint.faded(0.0)));
    }

    pub fn caption(&mut self, phrase: Phrase, at: Vec2, anchor: Vec2, paint: Paint) {
        self.captions.push(Caption { phrase, at: Some(at), anchor, paint });
    }
}

pub fn wipe(
    mut canvas: Single<&mut Canvas>,
    camera: Single<(&Camera, &Projection)>,
    window: Option<Single<&Window>>,
    lens: Res<Lens>,
    scale: Res<UiScale>,
) {
    let (camera, Projection::Perspective(perspective)) = *camera else { return };
    let size = camera.logical_target_size().map_or(vec2(1280.0, 720.0), |size| size / scale.0).max(Vec2::ONE);
    **canvas = Canvas {
        size,
        cursor: window.and_then(|window| window.cursor_position()).map(|cursor| cursor / scale.0),
        eye: lens.eye,
        pixel: 2.0 * (perspective.fov / 2.0).tan() / size.y,
        ..default()
    };
}

pub fn show(
    canvas: Single<(&mut Canvas, &Mesh3d)>,
    mut slots: Query<(&CaptionSlot, &ComputedNode, &mut Phrase, &mut TextColor, &mut UiTransform, &mut Visibility)>,
    mut sketch: ResMut<Sketch>,
    mut props: Props,
) {
    let (mut canvas, mesh) = canvas.into_inner();
    let [solid, veil, glow] = std::mem::take(&mut canvas.sheets);
    props.reshape(mesh, solid);
    sketch.veil += veil;
    sketch.glow += glow;
    for (CaptionSlot(slot), node, mut phrase, mut colour, mut transform, mut visibility) in &mut slots {
        let caption = canvas.captions.get(*slot);
        let corner =
            caption.and_then(|caption| Some(caption.at? - caption.anchor * node.size * node.inverse_scale_factor));
        visibility.set_if_neq(if corner.is_some() { Visibility::Inherited } else { Visibility::Hidden });
        if let Some(caption) = caption {
            phrase.set_if_neq(caption.phrase.clone());
            colour.set_if_neq(TextColor(caption.paint.into()));
        }
        if let Some(corner) = corner.map(Vec2::round) {
            transform.set_if_neq(UiTransform::from_translation(Val2::px(corner.x, corner.y)));
        }
    }
}
