//! What the player has asked to see. The picture flies there in its own time.

use serde::Serialize;
use strum::{Display, EnumString, VariantNames};

use super::{Body, Sky};
use crate::Span;

/// At 0 a body fills the frame, and at 1 the solar system does.
pub const ZOOM: Span = Span::new(-0.12, 1.15, 0.01);
pub const PITCH_DEGREES: Span = Span::new(-89.0, 89.0, 1.0);
/// From here Saturn's rings are well open.
const OVERVIEW_YAW_DEGREES: f64 = 20.0;
const OVERVIEW_PITCH_DEGREES: f64 = 25.0;
const CLOSE_PITCH_DEGREES: f64 = 17.0;
/// A body is approached from this far round from its noon, so that both day and night show.
const APPROACH_DEGREES: f64 = 58.0;
/// The telescope's field, top to bottom, at zooms of 0 and 1.
const FIELD_DEGREES: [f64; 2] = [0.05, 50.0];
const PLANET_FIELD_DEGREES: f64 = 30.0;
const DISC_FIELD_DEGREES: f64 = 1.1;

#[derive(Clone, Copy, Debug, PartialEq, Display, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Overlay {
    Orbits,
    Labels,
    Facts,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Display, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase")]
#[serde(rename_all = "lowercase")]
pub enum Scale {
    Readable,
    True,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Display, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase")]
#[serde(rename_all = "lowercase")]
pub enum Vantage {
    Space,
    /// Through a telescope at the Earth's centre.
    Earth,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct View {
    /// With none, the whole system.
    pub following: Option<Body>,
    pub from: Vantage,
    pub scale: Scale,
    /// The eye's ecliptic longitude and latitude, from what it looks at, in degrees.
    pub yaw: f64,
    pub pitch: f64,
    pub zoom: f64,
    pub orbits: bool,
    pub labels: bool,
    pub facts: bool,
}

impl Default for View {
    fn default() -> Self {
        Self {
            following: None,
            from: Vantage::Space,
            scale: Scale::Readable,
            yaw: OVERVIEW_YAW_DEGREES,
            pitch: OVERVIEW_PITCH_DEGREES,
            zoom: 1.0,
            orbits: true,
            labels: true,
            facts: true,
        }
    }
}

impl View {
    /// The telescope's field at a zoom.
    pub fn field_degrees(zoom: f64) -> f64 {
        FIELD_DEGREES[0] * libm::pow(FIELD_DEGREES[1] / FIELD_DEGREES[0], zoom)
    }

    pub(super) fn set_field(&mut self, degrees: f64) {
        self.zoom = libm::log(degrees / FIELD_DEGREES[0]) / libm::log(FIELD_DEGREES[1] / FIELD_DEGREES[0]);
    }

    /// The Earth and the whole system can only be seen from space.
    pub(super) fn follow(&mut self, body: Option<Body>, sky: &Sky) {
        self.following = body;
        if matches!(body, None | Some(Body::Earth)) {
            self.from = Vantage::Space;
        }
        match (body, self.from) {
            (None, _) => (self.zoom, self.pitch) = (1.0, OVERVIEW_PITCH_DEGREES),
            (Some(Body::Sun | Body::Moon), Vantage::Earth) => self.set_field(DISC_FIELD_DEGREES),
            (Some(_), Vantage::Earth) => self.set_field(PLANET_FIELD_DEGREES),
            (Some(body), Vantage::Space) => {
                let sunward = -sky.place(body);
                // From the side away from the Moon, or else from the side that the north pole leans to.
                let better = match body {
                    Body::Earth => sky.place(body) - sky.place(Body::Moon),
                    _ => body.attitude(sky.day) * glamx::DVec3::Z,
                };
                self.yaw =
                    libm::atan2(sunward.y, sunward.x).to_degrees() + APPROACH_DEGREES.copysign(sunward.cross(better).z);
                (self.zoom, self.pitch) = (0.0, CLOSE_PITCH_DEGREES);
            }
        }
    }

    pub(super) fn stand(&mut self, vantage: Vantage, sky: &Sky) {
        self.from = vantage;
        let unseen = vantage == Vantage::Earth && matches!(self.following, None | Some(Body::Earth));
        self.follow(if unseen { Some(Body::Moon) } else { self.following }, sky);
    }

    pub(super) fn show(&mut self, overlay: Overlay, shown: bool) {
        *match overlay {
            Overlay::Orbits => &mut self.orbits,
            Overlay::Labels => &mut self.labels,
            Overlay::Facts => &mut self.facts,
        } = shown;
    }
}
