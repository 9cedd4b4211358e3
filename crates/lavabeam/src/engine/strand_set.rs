//! A set of strands as a bit set. Even for a large grid, it fits in a cache.

use super::strands::StrandId;
use crate::memory::{self, Result};
use crate::packed::WORD;

pub struct StrandSet {
    pub words: Vec<u64>,
}

impl StrandSet {
    /// With spare words, so that a window may start just past the last of the `strands`.
    pub fn empty(strands: usize) -> Result<Self> {
        Ok(Self { words: memory::filled(strands / WORD + 2, 0)? })
    }

    /// Adds a strand, and says whether it is new.
    #[inline(always)]
    pub fn insert(&mut self, id: StrandId) -> bool {
        let (word, bit) = (&mut self.words[id as usize / WORD], 1 << (id as usize % WORD));
        let is_new = *word & bit == 0;
        *word |= bit;
        is_new
    }
}
