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

    /// Puts a strand in or takes it out, and says whether it was in.
    #[inline(always)]
    pub fn set(&mut self, id: StrandId, is_in: bool) -> bool {
        let (word, bit) = (&mut self.words[id as usize / WORD], 1 << (id as usize % WORD));
        let was_in = *word & bit != 0;
        *word = if is_in { *word | bit } else { *word & !bit };
        was_in
    }
}
