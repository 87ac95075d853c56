//! A terrain as it is saved. A small one is saved whole. A large one is its [`Bedrock`], saved
//! once, and a [`Sheet`] of the chunks that have changed since.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Terrain, chunk::Shared, chunks_along};
use crate::Size;

/// A large cave as it was made.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
#[serde(try_from = "Unchecked", into = "Unchecked")]
pub struct Bedrock {
    key: u64,
    chunks: Arc<[Shared]>,
}

#[derive(Deserialize, Serialize)]
struct Unchecked {
    key: u64,
    chunks: Vec<Shared>,
}

impl Bedrock {
    pub(super) fn new(key: u64, chunks: &[Shared]) -> Self {
        Self { key, chunks: chunks.into() }
    }

    /// A digest of its cells.
    pub fn key(&self) -> u64 {
        self.key
    }
}

impl TryFrom<Unchecked> for Bedrock {
    type Error = &'static str;

    fn try_from(Unchecked { key, chunks }: Unchecked) -> Result<Self, Self::Error> {
        (super::digest_of(&chunks) == key).then(|| Self::new(key, &chunks)).ok_or("the cells do not match their key")
    }
}

impl From<Bedrock> for Unchecked {
    fn from(bedrock: Bedrock) -> Self {
        Self { key: bedrock.key, chunks: bedrock.chunks.to_vec() }
    }
}

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub struct Sheet {
    pub size: Size,
    digest: u64,
    /// The key of the bedrock that has the chunks which are not here.
    pub bedrock: Option<u64>,
    /// Each with its number, counted along the rows from the bottom left.
    chunks: Vec<(usize, Shared)>,
}

impl Sheet {
    pub fn of(terrain: &Terrain) -> Self {
        let is_as_made = |index: usize, chunk: &Shared| {
            terrain.bedrock.as_ref().is_some_and(|bedrock| Arc::ptr_eq(&bedrock.chunks[index].0, &chunk.0))
        };
        let changed = terrain.chunks.iter().enumerate().filter(|&(index, chunk)| !is_as_made(index, chunk));
        Self {
            size: terrain.size,
            digest: terrain.digest,
            bedrock: terrain.bedrock.as_ref().map(Bedrock::key),
            chunks: changed.map(|(index, chunk)| (index, chunk.clone())).collect(),
        }
    }

    fn chunk_count(&self) -> usize {
        chunks_along(self.size.width()) * chunks_along(self.size.height())
    }

    pub fn is_sound(&self) -> bool {
        self.chunks.is_sorted_by(|a, b| a.0 < b.0)
            && self.chunks.iter().all(|&(index, _)| index < self.chunk_count())
            && (self.bedrock.is_some() || self.chunks.len() == self.chunk_count())
    }

    /// None if it needs a bedrock, and this is not the one.
    pub fn unfold(&self, bedrock: Option<&Bedrock>) -> Option<Terrain> {
        let (chunks, bedrock) = match self.bedrock {
            None => (self.chunks.iter().map(|(_, chunk)| chunk.clone()).collect(), None),
            Some(key) => {
                let bedrock = bedrock.filter(|rock| rock.key == key && rock.chunks.len() == self.chunk_count())?;
                let mut chunks = bedrock.chunks.to_vec();
                self.chunks.iter().for_each(|(index, chunk)| chunks[*index] = chunk.clone());
                (chunks, Some(bedrock.clone()))
            }
        };
        Some(Terrain { size: self.size, chunks, bedrock, digest: self.digest })
    }
}
