//! The whole of a game, as it is kept.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use crate::{
    Bedrock, Caves, Cell, Comforts, Controls, Play, Robot, Vector, generate::generate, terrain::Sheet, tuning::TUNING,
};

/// Nothing moves faster than this, in metres a second; a save that says otherwise is damaged.
const TOP_SPEED: f32 = 50.0;
/// Nor does any counter in one pass this many ticks.
const LONGEST_COUNT: u32 = 100_000;

/// A gear that flies to the robot passes through rock, and may swing this many cells off the map.
const STRAYING: i32 = 64;

/// One slot. Reading refuses whatever could not be played.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
#[serde(remote = "Self")]
pub struct Save {
    play: Play,
    home: Sheet,
    cave: Option<Sheet>,
}

impl Serialize for Save {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Self::serialize(self, serializer)
    }
}

impl<'de> Deserialize<'de> for Save {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Some(Self::deserialize(deserializer)?)
            .filter(Self::is_sound)
            .ok_or_else(|| D::Error::custom("the saved game makes no sense"))
    }
}

impl Save {
    pub fn play(&self) -> &Play {
        &self.play
    }

    /// The key of the bedrock that its cave cannot be opened without.
    pub fn bedrock_key(&self) -> Option<u64> {
        self.cave.as_ref()?.bedrock
    }

    /// Makes a lost bedrock again from its seed, if the generator still gives the same cave.
    pub fn regrow_bedrock(&self) -> Option<Bedrock> {
        let cave = generate(&self.play.trip.as_ref()?.plan);
        cave.terrain.bedrock().filter(|bedrock| Some(bedrock.key()) == self.bedrock_key()).cloned()
    }

    fn is_sound(&self) -> bool {
        let Play { robot, helper, trip, spikes, loose_gears, deepest, next, .. } = &self.play;
        let area = self.cave.as_ref().unwrap_or(&self.home).size.area();
        let is_inside = |point: Vector| point.is_finite() && area.grown(STRAYING).contains(Cell::of(point));
        let moving = (spikes.iter().map(|spike| (spike.at, spike.velocity)))
            .chain(loose_gears.iter().map(|gear| (gear.at, gear.velocity)))
            .chain([(robot.feet, robot.velocity), (helper.at, Vector::ZERO)]);
        let is_depth = |depth: u8| (1..=TUNING.deepest()).contains(&depth);
        let trip_is_sound = trip.iter().all(|trip| {
            let stirs_are_sound = (trip.stirs.iter()).all(|(_, stir)| {
                (0.0..1.0).contains(&stir.wear) && stir.swivel.abs() < 1.0 && stir.round < LONGEST_COUNT
            });
            is_depth(trip.plan.depth) && area.contains(trip.portal) && stirs_are_sound
        });
        self.home.is_sound()
            && self.home.bedrock.is_none()
            && self.cave.iter().all(Sheet::is_sound)
            && self.cave.is_some() == trip.is_some()
            && trip_is_sound
            && is_depth(*deepest)
            && is_depth(next.depth)
            && [robot.health, robot.energy]
                .into_iter()
                .chain(spikes.iter().flat_map(|spike| [spike.damage, spike.metres_left]))
                .all(|amount| amount.is_finite() && amount >= 0.0)
            && robot.collapsed < Some(LONGEST_COUNT)
            && moving.into_iter().all(|(at, velocity)| is_inside(at) && velocity.length() < TOP_SPEED)
    }
}

/// What a game starts from, and leaves behind.
#[derive(Clone, Debug, Default, Deserialize, Serialize)]
pub struct Kept {
    pub gears: u64,
    /// With none, the home is still a ruin.
    pub save: Option<Save>,
    pub bedrock: Option<Bedrock>,
}

impl Caves {
    /// Cheap at any size: the chunks are shared, not copied.
    pub fn kept(&self) -> Kept {
        let save =
            Save { play: self.play.clone(), home: Sheet::of(&self.home), cave: self.cave.as_ref().map(Sheet::of) };
        Kept {
            gears: self.gears,
            save: Some(save),
            bedrock: self.cave.as_ref().and_then(|cave| cave.bedrock().cloned()),
        }
    }

    /// A robot whose cave cannot be had, or who would be inside rock, starts at home.
    pub(crate) fn resumed(kept: &Kept) -> Option<Self> {
        let save = kept.save.as_ref()?;
        let home = save.home.unfold(None)?;
        let mut caves = Self {
            gears: kept.gears,
            play: save.play.clone(),
            cave: save.cave.as_ref().and_then(|cave| cave.unfold(kept.bedrock.as_ref())),
            comforts: Comforts::of(&home),
            home,
            controls: Controls::default(),
            workings: Default::default(),
            beam: None,
        };
        if caves.cave.is_some() != save.cave.is_some() || !Robot::fits(caves.terrain(), caves.play.robot.feet) {
            caves.come_home();
        }
        Some(caves)
    }
}
