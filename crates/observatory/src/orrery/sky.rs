//! The solar system on one day, at true scale, at the readable one, or between the two.

use std::f64::consts::TAU;

use glamx::DVec3;

use super::{Body, KILOMETRES_PER_AU, Knob, Orbit, Toy, ephemeris};

/// At the readable scale each orbit leans about this many times as far as it really does.
pub const READABLE_LEAN: f64 = 3.0;

/// The readable scale's orbit and radius. Neptune's orbit stays as it is, so both scales fill one frame.
fn readable_au(body: Body) -> (f64, f64) {
    match body {
        Body::Sun => (0.0, 2.3),
        Body::Mercury => (4.3, 0.42),
        Body::Venus => (6.6, 0.7),
        Body::Earth => (9.6, 0.78),
        Body::Moon => (1.5, 0.27),
        Body::Mars => (13.4, 0.55),
        Body::Jupiter => (17.5, 1.6),
        Body::Saturn => (22.6, 1.25),
        Body::Uranus => (27.1, 0.92),
        Body::Neptune => (30.07, 0.88),
    }
}

#[derive(Clone)]
pub struct Sky {
    /// Since J2000.
    pub day: f64,
    pub toy: Toy,
    /// From 0, the readable scale, to 1, the true one.
    pub trueness: f64,
    offsets: [DVec3; Body::COUNT],
}

impl Sky {
    /// At true scale.
    pub fn on(day: f64, toy: &Toy) -> Self {
        let offsets =
            std::array::from_fn(|index| ephemeris::offset(Body::ALL[index], toy.own_day(Body::ALL[index], day)));
        Self { day, toy: *toy, trueness: 1.0, offsets }
    }

    /// The true line from the Earth to one body, without working out all the others.
    pub fn sighting(body: Body, day: f64, toy: &Toy) -> DVec3 {
        let offset = |body| toy.tipping(body) * ephemeris::offset(body, toy.own_day(body, day));
        if body == Body::Moon { offset(body) } else { offset(body) - offset(Body::Earth) }
    }

    pub fn scaled(&self, trueness: f64) -> Self {
        Self { trueness, ..self.clone() }
    }

    /// From the Sun, in au.
    pub fn place(&self, body: Body) -> DVec3 {
        body.parent().map_or(DVec3::ZERO, |parent| self.place(parent) + self.shown(body, self.offsets[body as usize]))
    }

    /// In au.
    pub fn radius(&self, body: Body) -> f64 {
        let (readable, real) = (readable_au(body).1, body.facts().radius_km / KILOMETRES_PER_AU);
        readable * libm::pow(real / readable, self.trueness) * self.toy.knob(body, Knob::Size)
    }

    /// Points on a body's orbit, each some share of a turn behind it. The Sun has none.
    pub fn orbit(&self, body: Body, shares: impl Iterator<Item = f64>) -> Vec<DVec3> {
        let Some(centre) = body.parent().map(|parent| self.place(parent)) else { return Vec::new() };
        let (orbit, at) = (Orbit::of(body, self.toy.own_day(body, self.day)), self.offsets[body as usize]);
        shares.map(|share| centre + self.shown(body, orbit.behind(at, share * TAU))).collect()
    }

    /// How much of its face is lit as seen from the Earth, from 0 to 1.
    pub fn lit_share(&self, body: Body) -> f64 {
        let at = self.place(body);
        0.5 + 0.5 * at.normalize_or_zero().dot((at - self.place(Body::Earth)).normalize_or_zero())
    }

    fn shown(&self, body: Body, offset: DVec3) -> DVec3 {
        let leaning = (offset * DVec3::new(1.0, 1.0, READABLE_LEAN)).normalize();
        let readable = leaning * offset.length() * readable_au(body).0 / body.facts().orbit_au;
        self.toy.tipping(body) * (readable * (1.0 - self.trueness) + offset * self.trueness)
    }
}
