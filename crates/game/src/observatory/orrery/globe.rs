//! Draws a body facet by facet. Each has the Sun in its own direction, which the one key light of
//! the material could not give them.

use std::{
    f32::consts::{PI, TAU},
    sync::{LazyLock, OnceLock},
};

use observatory::orrery::Body;

use super::surfaces;
use crate::{
    observatory::kit::canvas::{Canvas, Ink},
    prelude::*,
};

/// Rows of facets from pole to pole, and the radius in pixels up to which that many will do.
const DETAIL: [(usize, f32); 4] = [(6, 7.0), (13, 24.0), (22, 70.0), (44, f32::INFINITY)];
const SUNLIGHT: Vec3 = vec3(1.06, 1.02, 0.94);
/// On a large globe, and on a small one, which would not be known if it were as dark.
const STARLIGHT: [Vec3; 2] = [vec3(0.2, 0.24, 0.38), vec3(0.42, 0.42, 0.55)];
const SUN_LIMB: Paint = Paint::hex(0xFFA030);
const AXLE_RADII: f32 = 1.24;
const RING_SECTORS: usize = 56;
/// A body smaller than this on screen shows no axle and no air.
const CLOSE_PIXELS: f32 = 45.0;

/// A body as it appears in one frame.
#[derive(Clone, Copy)]
pub struct Globe {
    pub body: Body,
    pub spot: Vec3,
    /// Its radius in pixels, and in the canvas's depth.
    pub radius: f32,
    pub bulge: f32,
    /// Its own axes and the way to the Sun, each as rightward, upward and toward the eye.
    pub axes: Mat3,
    pub sunward: Vec3,
    /// Its night side is dark however small it is, as in a telescope.
    pub stark: bool,
}

struct Facet {
    corners: [Vec3; 3],
    normal: Vec3,
    /// Where its colour is taken from: at one latitude for its whole row, so that bands have straight edges.
    sample: Vec3,
}

/// Rows of triangles, each half a step round from the last, so that bands of cloud run level.
fn sphere(rows: usize) -> Vec<Facet> {
    let corner = |row: usize, column: usize| {
        let (out, up) = (PI * row as f32 / rows as f32).sin_cos();
        (Vec2::from_angle(PI * (column as f32 + 0.5 * row as f32) / rows as f32) * out).extend(up)
    };
    let pair = |row, column| {
        let [a, b, c, d] = [(0, 0), (0, 1), (1, 0), (1, 1)].map(|(down, on)| corner(row + down, column + on));
        let (out, up) = (PI * (row as f32 + 0.5) / rows as f32).sin_cos();
        [[a, c, b], [b, c, d]].map(|corners| {
            let normal = corners.iter().sum::<Vec3>().normalize();
            Facet { corners, normal, sample: (normal.xy().normalize() * out).extend(up) }
        })
    };
    (0..rows).flat_map(|row| (0..2 * rows).flat_map(move |column| pair(row, column))).collect()
}

fn painted_sphere(body: Body, detail: usize) -> impl Iterator<Item = (&'static Facet, &'static Paint)> {
    static SPHERES: LazyLock<[Vec<Facet>; DETAIL.len()]> = LazyLock::new(|| DETAIL.map(|(rows, _)| sphere(rows)));
    static PAINTS: [[OnceLock<Vec<Paint>>; DETAIL.len()]; Body::COUNT] =
        [const { [const { OnceLock::new() }; DETAIL.len()] }; Body::COUNT];
    let paint = |(index, facet): (usize, &Facet)| {
        surfaces::colour(body, facet.sample).shaded(0.975 + 0.05 * (index as f32 * 0.618).fract())
    };
    let facets = &SPHERES[detail];
    facets.iter().zip(PAINTS[body as usize][detail].get_or_init(|| facets.iter().enumerate().map(paint).collect()))
}

impl Globe {
    fn lit(&self, paint: Paint, daylight: f32) -> Paint {
        let smallness = if self.stark { 0.0 } else { (2.0 - self.radius / CLOSE_PIXELS * 1.3).clamp(0.0, 1.0) };
        let night = STARLIGHT[0].lerp(STARLIGHT[1], smallness);
        Paint { rgb: paint.rgb * night.lerp(SUNLIGHT, daylight), ..paint }
    }

    /// Its radius with its rings.
    pub fn reach(&self) -> f32 {
        self.radius * surfaces::rings(self.body).last().map_or(1.0, |ring| ring.1)
    }

    /// Half the size of the box that holds it, with its rings and its axle.
    pub fn half_size(&self) -> Vec2 {
        let pole = self.axes.z_axis.xy().abs();
        let rings = self.reach() * (1.0 - pole * pole).max(Vec2::ZERO).powf(0.5);
        let axle = if self.radius > CLOSE_PIXELS { pole * self.radius * AXLE_RADII } else { Vec2::ZERO };
        rings.max(axle).max(Vec2::splat(self.radius))
    }

    fn at(&self, seen: Vec3) -> Vec3 {
        self.spot + seen * vec3(self.radius, -self.radius, -self.bulge)
    }

    pub fn draw(&self, canvas: &mut Canvas, now: f32) {
        let detail = DETAIL.iter().position(|&(_, most)| self.radius <= most).unwrap_or_default();
        for (facet, &paint) in painted_sphere(self.body, detail) {
            let normal = self.axes * facet.normal;
            if normal.z < -0.03 {
                continue;
            }
            let paint = match self.body {
                Body::Sun => SUN_LIMB.mixed(paint, normal.z.max(0.0).powf(0.8) * 1.15),
                _ => self.lit(paint, self.daylight(normal)),
            };
            canvas.shape(Ink::Solid, facet.corners.map(|corner| self.at(self.axes * corner)), paint);
        }
        self.draw_rings(canvas);
        match self.body {
            Body::Sun => self.draw_corona(canvas, now),
            Body::Mercury | Body::Moon => {}
            _ => self.draw_air(canvas),
        }
    }

    fn daylight(&self, normal: Vec3) -> f32 {
        let height = normal.dot(self.sunward);
        let to_ring_plane = -normal.dot(self.axes.z_axis) / self.sunward.dot(self.axes.z_axis);
        let crossing = (normal + self.sunward * to_ring_plane).length();
        let shaded =
            to_ring_plane > 0.0 && surfaces::rings(self.body).iter().any(|ring| (ring.0..ring.1).contains(&crossing));
        (height * 6.0 + 0.12).clamp(0.0, 1.0) * (0.6 + 0.4 * height) * if shaded { 0.5 } else { 1.0 }
    }

    fn draw_rings(&self, canvas: &mut Canvas) {
        // The sectors are counted from the Sun, so that the shadow's edge does not crawl as it spins.
        let pole = self.axes.z_axis;
        let noon = self.sunward.reject_from(pole).normalize_or(self.axes.x_axis);
        let spoke = |sector: usize| {
            let (sin, cos) = (TAU * sector as f32 / RING_SECTORS as f32).sin_cos();
            noon * cos + pole.cross(noon) * sin
        };
        for &(inner, outer, colour) in surfaces::rings(self.body) {
            for (sector, a, b) in (0..RING_SECTORS).map(|sector| (sector, spoke(sector), spoke(sector + 1))) {
                let middle = (a + b) * (inner + outer) / 4.0;
                let shaded = middle.dot(self.sunward) < 0.0 && middle.reject_from(self.sunward).length() < 1.0;
                let paint = self.lit(Paint::hex(colour), if shaded { 0.05 } else { 0.9 + 0.03 * (sector % 2) as f32 });
                canvas.shape(Ink::Solid, [a * inner, a * outer, b * outer, b * inner].map(|at| self.at(at)), paint);
            }
        }
    }

    fn draw_air(&self, canvas: &mut Canvas) {
        const SECTORS: usize = 48;
        let rim = |sector: usize| {
            let way = Vec2::from_angle(TAU * sector as f32 / SECTORS as f32).extend(0.0);
            let paint = surfaces::accent(self.body).faded(0.12 + 0.6 * (way.dot(self.sunward) + 0.35).max(0.0));
            [(self.at(way * 0.99), paint), (self.at(way * 1.1), paint.faded(0.0))]
        };
        for sector in (0..SECTORS).filter(|_| self.radius > CLOSE_PIXELS) {
            let ([a, b], [d, c]) = (rim(sector), rim(sector + 1));
            canvas.blended(Ink::Glow, [a, b, c, d]);
        }
    }

    fn draw_corona(&self, canvas: &mut Canvas, now: f32) {
        const RAYS: usize = 48;
        let (hot, warm) = (Paint::hex(0xFFD878), Paint::hex(0xFFBE40));
        let width = (self.radius * 2.2).clamp(22.0, 130.0);
        let ray = |index: usize| {
            let angle = TAU * index as f32 / RAYS as f32;
            let flicker = 1.0 + 0.09 * (5.0 * angle + 0.5 * now).sin() + 0.07 * (12.0 * angle - 0.8 * now).sin();
            let out = |share: f32| {
                self.spot + Vec2::from_angle(angle).extend(0.0) * (self.radius * 0.97 + width * share * flicker)
            };
            [(out(0.0), hot.faded(0.9)), (out(0.25), warm.faded(0.42)), (out(1.0), warm.faded(0.0))]
        };
        for (first, second) in (0..RAYS).map(|index| (ray(index), ray(index + 1))) {
            (0..2).for_each(|band| {
                canvas.blended(Ink::Glow, [first[band], first[band + 1], second[band + 1], second[band]])
            });
        }
    }

    /// From close by, a brass pin through its poles, which shows its tilt. From afar, a fine edge,
    /// so that its night side is not lost against the sky.
    pub fn draw_fittings(&self, canvas: &mut Canvas) {
        if self.body == Body::Sun {
            return;
        }
        if self.radius <= CLOSE_PIXELS {
            let edge = surfaces::accent(self.body).faded(0.5);
            canvas.ring(Ink::Veil, self.spot, (self.radius * 0.9, edge), (self.radius + 1.2, edge.faded(0.0)));
        } else {
            for pole in [self.axes.z_axis, -self.axes.z_axis] {
                canvas.line(self.at(pole), self.at(pole * AXLE_RADII), 3.0, paint::BRASS);
                canvas.dot(self.at(pole * AXLE_RADII), 5.0, paint::BRASS.shaded(1.15));
            }
        }
    }
}
