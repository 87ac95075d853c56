use std::{fmt, num::ParseIntError, str::FromStr};

use serde::{Serialize, Serializer};
use xxhash_rust::xxh3::xxh3_64;

/// A digest of a state, the same on every platform.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StateHash(u64);

impl StateHash {
    /// Goes by way of JSON, which tells any two finite floats apart and has no word size.
    pub fn of(value: &impl Serialize) -> Self {
        Self(xxh3_64(&serde_json::to_vec(value).expect("state is plain data")))
    }
}

impl fmt::Display for StateHash {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

impl FromStr for StateHash {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        u64::from_str_radix(text, 16).map(Self)
    }
}

impl Serialize for StateHash {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
