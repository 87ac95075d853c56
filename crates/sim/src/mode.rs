use serde::{Serialize, de::DeserializeOwned};

use crate::Word;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    Playing,
    Won,
    Lost,
}

/// The rules of one place in the game. The same setup and commands give the same bits.
pub trait Mode: Clone + Send + Sync + 'static {
    /// The word for this mode on the command line and in replays.
    const NAME: &'static str;
    /// How far back `rewind` reaches. At zero no history is kept.
    const REWIND_TICKS: usize = 0;

    /// Everything that the rules depend on besides commands. A replay carries it whole, so
    /// deserialising must refuse whatever `start` could not play.
    type Setup: Clone + Serialize + DeserializeOwned + Send + Sync;
    type Command: Word + Clone + Send + Sync;
    /// Something that happened in a tick, for pictures and sound.
    type Event: Clone + Send + Sync;

    /// Differs between any two builds in which the same commands could play differently.
    fn rules_version() -> String;

    fn start(setup: &Self::Setup) -> Self;

    /// Applies the commands in order, then advances one tick.
    fn step(&mut self, commands: &[Self::Command], events: &mut Vec<Self::Event>);

    fn outcome(&self) -> Outcome;

    /// Whether only a command can change anything now. Such ticks use up no rewind history.
    fn is_at_rest(&self) -> bool {
        self.outcome() != Outcome::Playing
    }

    /// All the state that decides what happens next; the state hash is taken over it.
    fn fingerprint(&self) -> impl Serialize;

    /// This mode's own fields of the printed state.
    fn report(&self) -> impl Serialize;
}
