//! Each method's error and energy against time.

use observatory::{
    Parabola,
    parabola::{Method, Shot},
};

use super::flights::{self, thinned};
use crate::{
    observatory::kit::{
        self,
        canvas::{Canvas, Ink},
    },
    prelude::*,
};

/// The panel is part of the canvas, in front of the scene, since the HUD would hide its curves.
const PANEL_DEPTH: f32 = 1.0;
const CURVE_DEPTH: f32 = 0.9;
/// Room for the title and the scales: left and top, then right and bottom.
const INSETS: [Vec2; 2] = [vec2(62.0, 34.0), vec2(22.0, 24.0)];
const CURVE_POINTS: usize = 40;
/// The error's scale, in powers of ten of a metre, and its marks.
const ERROR_POWERS: [f64; 2] = [-9.0, 1.0];
const ERROR_MARKS: [(f64, &str); 4] = [
    (-9.0, "parabola-nanometre"),
    (-6.0, "parabola-micrometre"),
    (-3.0, "parabola-millimetre"),
    (0.0, "parabola-metre"),
];
const GRID: Paint = Paint::hex(0x34364C);

#[derive(Component, Clone, Copy, PartialEq)]
pub enum Plot {
    Error,
    Energy,
}

/// The round spacing that cuts a length into at most this many parts.
fn spacing(length: f64, parts: f64) -> f64 {
    let decade = 10_f64.powf((length / parts).log10().floor());
    [1.0, 2.0, 5.0]
        .into_iter()
        .map(|round| round * decade)
        .find(|spacing| length / spacing <= parts)
        .unwrap_or(10.0 * decade)
}

/// Round figures from 0 up to a length.
pub fn ticks(length: f64, parts: f64) -> impl Iterator<Item = f64> {
    let spacing = spacing(length, parts);
    (0..=(length / spacing + 1e-9) as u32).map(move |tick| (f64::from(tick) * spacing * 1e6).round() / 1e6)
}

impl Plot {
    pub fn node(self) -> impl Bundle {
        let title = if self == Self::Error { "parabola-plot-error" } else { "parabola-plot-energy" };
        let node = Node { flex_grow: 1.0, flex_basis: px(0), padding: UiRect::axes(px(14), px(8)), ..default() };
        (self, node, children![ui::label(title)])
    }

    /// Times and values, as far as the shot's clock has come.
    fn series(self, shot: &Shot, method: Method, until: f64) -> Vec<(f64, f64)> {
        let (flight, throw) = (shot.comparison.flight(method), shot.throw);
        let value = |index: usize| match (self, flight.frames[index]) {
            (Self::Error, _) => flight.errors[index].log10().clamp(ERROR_POWERS[0], ERROR_POWERS[1]),
            (Self::Energy, frame) => throw.mass * (frame.velocity.length_squared() / 2.0 + throw.gravity * frame.at.y),
        };
        let points = thinned(flight.errors.len(), CURVE_POINTS).map(|index| (flight.frames[index].time, value(index)));
        points.skip(usize::from(self == Self::Error)).take_while(|&(time, _)| time <= until).collect()
    }

    /// The least and most of its scale, and the marks along it.
    fn scale(self, lab: &Parabola) -> ([f64; 2], Vec<(f64, Phrase)>) {
        if self == Self::Error {
            return (ERROR_POWERS, ERROR_MARKS.map(|(power, name)| (power, name.into())).into());
        }
        let all = |shot| Method::ALL.into_iter().flat_map(move |method| self.series(shot, method, f64::INFINITY));
        let energies = lab.shot.iter().flat_map(all).map(|(_, energy)| energy);
        let [least, most] =
            energies.fold([f64::MAX, 1.0], |[least, most], energy| [least.min(energy), most.max(energy)]);
        let least = least.min(most * 0.9);
        let spacing = spacing(most - least, 2.0);
        let [first, last] = [(least / spacing).floor() as i64, (most / spacing).ceil() as i64];
        let mark = |tick: i64| {
            let energy = tick as f64 * spacing;
            (
                energy,
                Phrase::new("observatory-joules").with("n", kit::figure(energy, if spacing < 1.0 { 2 } else { 0 })),
            )
        };
        ([first as f64 * spacing, last as f64 * spacing], (first..=last).map(mark).collect())
    }
}

pub fn draw(
    live: Single<&Live<Parabola>>,
    plots: Query<(&Plot, &ComputedNode, &UiGlobalTransform, &InheritedVisibility)>,
    mut canvas: Single<&mut Canvas>,
) {
    let (lab, now) = (live.state(), flights::clock(&live));
    let seconds = lab.shot.as_ref().map_or(2.0, |shot| shot.comparison.truth.seconds).max(0.1);
    for (&plot, node, placed, _) in plots.iter().filter(|(_, node, _, visible)| visible.get() && !node.is_empty()) {
        let panel = kit::rect_of(node, placed);
        let outline: [Vec2; 8] = outline::chamfered(panel.width(), panel.height(), 8.0).try_into().unwrap_or_default();
        canvas.shape(
            Ink::Solid,
            outline.map(|corner| (panel.center() + corner).extend(PANEL_DEPTH)),
            paint::PANEL.shaded(1.1),
        );

        let (near, far) = (panel.min + INSETS[0], panel.max - INSETS[1]);
        let ([least, most], marks) = plot.scale(lab);
        let spot = |(time, value): (f64, f64)| {
            let share = vec2((time / seconds) as f32, ((most - value) / (most - least)) as f32);
            (near + (far - near) * share).extend(CURVE_DEPTH)
        };
        for (value, name) in marks {
            canvas.line(spot((0.0, value)), spot((seconds, value)), 1.0, GRID);
            canvas.caption(name, spot((0.0, value)).xy() - Vec2::X * 8.0, vec2(1.0, 0.5), paint::LABEL);
        }
        for time in ticks(seconds, (f64::from(far.x - near.x) / 52.0).clamp(1.0, 9.0)) {
            let name = Phrase::new("observatory-seconds").with("n", time);
            canvas.line(spot((time, least)), spot((time, most)), 1.0, if time == 0.0 { paint::LABEL } else { GRID });
            canvas.caption(name, spot((time, least)).xy() + Vec2::Y * 4.0, vec2(0.5, 0.0), paint::LABEL);
        }
        let Some(shot) = &lab.shot else { continue };
        for method in Method::ALL.into_iter().filter(|&method| method != Method::Exact || plot == Plot::Energy) {
            // Curves often lie on one another, so each is narrower than those that it may cover.
            let width = match method {
                Method::Exact => 5.5,
                Method::Euler | Method::Verlet => 3.5,
                Method::SemiImplicit | Method::Rk4 => 1.6,
            };
            let curve: Vec<Vec3> = plot.series(shot, method, now).into_iter().map(spot).collect();
            canvas.path(&curve, width, flights::colour(method));
        }
    }
}
