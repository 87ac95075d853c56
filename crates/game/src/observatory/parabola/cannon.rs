//! The cannon, on the brass column that lifts it.

use observatory::{Parabola, parabola::Dial};

use super::{field::Field, terrace::FLOOR};
use crate::{observatory::kit::canvas::Canvas, prelude::*};

/// From the pivot, which is where a throw starts, to the muzzle.
const BARREL: f32 = 1.3;
const WHEEL_RADIUS: f32 = 0.5;

#[derive(Component, Default)]
pub struct Cannon {
    pub recoil: Spring<f32>,
    pub muzzle: Vec3,
    /// The cursor is on the barrel, or is dragging it.
    pub in_hand: bool,
    angle: Spring<f32>,
}

#[derive(Component)]
pub enum Piece {
    Barrel,
    Carriage,
    Wheel,
    Column,
}

fn barrel() -> Model {
    let tube = [
        (0.1, -0.62),
        (0.27, -0.52),
        (0.33, -0.3),
        (0.3, 0.3),
        (0.22, BARREL - 0.2),
        (0.29, BARREL - 0.08),
        (0.29, BARREL),
    ];
    let band = |at: f32, radius: f32| {
        Model::lathe(
            &[(radius, at), (radius + 0.03, at + 0.03), (radius + 0.03, at + 0.1), (radius, at + 0.13)],
            10,
            paint::COPPER,
        )
    };
    let grip = Model::lathe(
        &[(0.29, BARREL - 0.14), (0.33, BARREL - 0.1), (0.33, BARREL - 0.02), (0.29, BARREL + 0.02)],
        10,
        paint::USABLE.glowing(0.5),
    );
    let knob = Model::ball(0.12, paint::COPPER).at(0.0, -0.7, 0.0);
    (Model::lathe(&tube, 10, paint::BRASS) + band(-0.35, 0.32) + band(0.45, 0.28) + grip + knob).pointing(Vec3::X)
}

fn carriage() -> Model {
    let cheek = [(-0.85, FLOOR + 0.12), (0.6, FLOOR + 0.12), (0.5, -0.35), (0.2, 0.16), (-0.2, 0.16), (-0.5, -0.4)];
    Model::extrusion(cheek, 0.14, 0.03, paint::WOOD).at(0.0, 0.0, 0.4)
        + Model::extrusion(cheek, 0.14, 0.03, paint::WOOD.shaded(0.5)).at(0.0, 0.0, -0.4)
        + Model::block(1.7, 0.14, 1.3, paint::PEWTER).at(-0.1, FLOOR + 0.07, 0.0)
}

fn wheel() -> Model {
    let bolt = |at: Vec2| Model::boss(0.055, 0.09, 6, paint::IRON).moved(at.extend(0.0));
    Model::extrusion(outline::gear(WHEEL_RADIUS, 12), 0.12, 0.02, paint::COPPER)
        + outline::polygon(0.28, 5).into_iter().map(bolt).sum()
        + Model::boss(0.15, 0.16, 8, paint::BRASS)
}

pub fn spawn(props: &mut Props, commands: &mut Commands) {
    let column = Model::lathe(&[(0.2, 0.0), (0.2, 0.5)], 8, paint::COPPER)
        + Model::lathe(&[(0.13, 0.5), (0.13, 1.0)], 8, paint::STEEL)
        + [-0.6, 0.45]
            .map(|x| Model::rod(vec3(x, 0.0, 0.0), vec3(x, 1.0, 0.0), [0.05; 2], paint::BRASS))
            .into_iter()
            .sum();
    commands.spawn((OnStage, Cannon::default()));
    for (piece, model) in
        [(Piece::Barrel, barrel()), (Piece::Carriage, carriage()), (Piece::Wheel, wheel()), (Piece::Column, column)]
    {
        commands.spawn((OnStage, piece, props.solid(model), Tint(paint::WHITE.faded(0.0))));
    }
}

pub fn pose(
    live: Single<&Live<Parabola>>,
    mut cannon: Single<&mut Cannon>,
    mut pieces: Query<(&Piece, &mut Transform, &mut Tint)>,
    field: Single<&Field>,
    canvas: Single<&Canvas>,
    time: Res<Time>,
) {
    let lab = live.state();
    let pivot = Vec3::Y * canvas.world(field.pivot(lab)).y.max(0.0);
    let angle = cannon.angle.chase(lab.dials[Dial::Angle].to_radians() as f32, 0.07, time.delta_secs());
    let recoil = cannon.recoil.chase(0.0, 0.3, time.delta_secs());
    let way = Vec2::from_angle(angle).extend(0.0);
    cannon.muzzle = pivot + way * BARREL;
    for (piece, mut transform, mut tint) in &mut pieces {
        let turned = |at, angle| Transform::from_translation(at).with_rotation(Quat::from_rotation_z(angle));
        *transform = match piece {
            Piece::Barrel => turned(pivot - way * recoil, angle).with_scale(vec3(1.0, 1.0 + recoil * 0.5, 1.0)),
            Piece::Carriage => turned(pivot - Vec3::X * recoil * 0.3, 0.0),
            Piece::Wheel => turned(pivot + vec3(-recoil * 0.3, -0.2, 0.55), recoil - 3.0 * angle),
            Piece::Column => Transform::from_xyz(0.0, FLOOR, 0.0).with_scale(vec3(1.0, pivot.y.max(0.01), 1.0)),
        };
        let lit = cannon.in_hand && matches!(piece, Piece::Barrel);
        tint.set_if_neq(Tint(paint::USABLE.faded(if lit { 0.35 } else { 0.0 })));
    }
}
