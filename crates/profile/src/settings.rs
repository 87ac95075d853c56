use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum QualityChoice {
    /// Low on a software renderer and high otherwise.
    Auto,
    Low,
    High,
}

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
#[serde(default)]
pub struct Settings {
    /// From 0 to [`Self::FULL_VOLUME`].
    pub effects_volume: u8,
    pub music_volume: u8,
    pub quality: QualityChoice,
    pub full_screen: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self { effects_volume: 8, music_volume: 6, quality: QualityChoice::Auto, full_screen: false }
    }
}

impl Settings {
    pub const FULL_VOLUME: u8 = 10;

    /// A mistake costs only its own setting. Returns the names of those that were passed over.
    pub(crate) fn from_fields(fields: Map<String, Value>) -> (Self, Vec<String>) {
        let read = |fields| serde_json::from_value::<Self>(Value::Object(fields)).ok().filter(Self::is_in_range);
        let (sound, mistaken): (Map<_, _>, Map<_, _>) =
            fields.into_iter().partition(|field| read(Map::from_iter([field.clone()])).is_some());
        (read(sound).unwrap_or_default(), mistaken.into_iter().map(|(name, _)| name).collect())
    }

    fn is_in_range(&self) -> bool {
        self.effects_volume.max(self.music_volume) <= Self::FULL_VOLUME
    }
}
