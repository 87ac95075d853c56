//! Colours, and the palette that all places share.

use bevy::prelude::*;

/// The roles mean the same everywhere. Scenery stays duller than these.
pub const FRIEND: Paint = Paint::hex(0x6FF2D8);
pub const DANGER: Paint = Paint::hex(0xFF4F4A);
pub const SUSPICION: Paint = Paint::hex(0xFF9440);
pub const USABLE: Paint = Paint::hex(0xFFD84A);

pub const BRASS: Paint = Paint::hex(0xD2A548);
pub const DARK_BRASS: Paint = Paint::hex(0x96602A);
pub const COPPER: Paint = Paint::hex(0xB8683C);
pub const IRON: Paint = Paint::hex(0x3B3A4C);
pub const PEWTER: Paint = Paint::hex(0x57546A);
pub const STEEL: Paint = Paint::hex(0xE6ECF2);
pub const WOOD: Paint = Paint::hex(0x9A6240);
pub const WHITE: Paint = Paint::hex(0xFFFFFF);

pub const PANEL: Paint = Paint::hex(0x0E0D16);
pub const TEXT: Paint = Paint::hex(0xF6F0E4);
pub const LABEL: Paint = Paint::hex(0xB9B3C2);

/// An sRGB colour with how much it glows and how opaque it is, each from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Paint {
    pub rgb: Vec3,
    /// At 1 it ignores light, fog and tint.
    pub glow: f32,
    pub opacity: f32,
}

impl Paint {
    pub const fn hex(rgb: u32) -> Self {
        let [_, r, g, b] = rgb.to_be_bytes();
        Self { rgb: Vec3::new(r as f32 / 255.0, g as f32 / 255.0, b as f32 / 255.0), glow: 0.0, opacity: 1.0 }
    }

    pub const fn glowing(self, glow: f32) -> Self {
        Self { glow, ..self }
    }

    pub const fn unlit(self) -> Self {
        self.glowing(1.0)
    }

    pub const fn faded(self, opacity: f32) -> Self {
        Self { opacity: self.opacity * opacity, ..self }
    }

    /// Darker below 1 and brighter above.
    pub fn shaded(self, brightness: f32) -> Self {
        Self { rgb: self.rgb * brightness, ..self }
    }

    pub fn mixed(self, other: Self, share: f32) -> Self {
        let share = share.clamp(0.0, 1.0);
        Self {
            rgb: self.rgb.lerp(other.rgb, share),
            glow: self.glow.lerp(other.glow, share),
            opacity: self.opacity.lerp(other.opacity, share),
        }
    }

    /// The colour at a place along a gradient, whose stops are in rising order.
    pub fn along(stops: &[(f32, Self)], place: f32) -> Self {
        stops
            .windows(2)
            .fold(stops[0].1, |paint, pair| paint.mixed(pair[1].1, f32::inverse_lerp(pair[0].0, pair[1].0, place)))
    }
}

impl From<Paint> for Color {
    fn from(paint: Paint) -> Self {
        Self::srgba(paint.rgb.x, paint.rgb.y, paint.rgb.z, paint.opacity)
    }
}
