//! What the counting strategies share: the components, and where their strands lie.

use fearless_simd::Level;

use super::components::{ComponentId, Components};
use super::strands::{self, StrandId};
use crate::contraption::Contraption;
use crate::packed::{WORD, ones};

/// Runs an expression compiled for the best instructions of this processor. Only code that is
/// inlined into the expression gains.
macro_rules! vectorized {
    ($level:expr, $work:expr) => {
        fearless_simd::dispatch!($level, _ => $work)
    };
}
pub(super) use vectorized;

pub struct Network<'a> {
    pub level: Level,
    pub contraption: &'a Contraption,
    pub components: Components,
    /// For each strand that starts at an optic, that optic's row × cols + col.
    origins: Vec<u32>,
}

/// Where a strand starts.
pub enum Origin {
    Top { col: usize },
    Left { row: usize },
    Optic { row: usize, col: usize },
}

impl<'a> Network<'a> {
    pub fn new(contraption: &'a Contraption, level: Level) -> Self {
        vectorized!(level, {
            let components = Components::find(strands::sweep(contraption));
            // Not part of the sweep, so that it needs no memory until the strands are gone.
            let mut origins: Vec<u32> = Vec::with_capacity(components.of_strand.len());
            for (row, words) in contraption.words().chunks(contraption.words_per_row()).enumerate()
            {
                for (index, word) in words.iter().enumerate() {
                    let first = row * contraption.size().cols + index * WORD;
                    for bit in ones(word.ends_row | word.ends_col) {
                        origins.push((first + bit) as u32);
                    }
                }
            }
            Self { level, contraption, components, origins }
        })
    }

    #[inline(always)]
    pub fn origin(&self, strand: StrandId) -> Origin {
        let (size, strand) = (self.contraption.size(), strand as usize);
        if let Some(optic) = strand.checked_sub(size.cols + size.rows) {
            let (place, cols) = (self.origins[optic], size.cols as u32);
            Origin::Optic { row: (place / cols) as usize, col: (place % cols) as usize }
        } else if let Some(row) = strand.checked_sub(size.cols) {
            Origin::Left { row }
        } else {
            Origin::Top { col: strand }
        }
    }

    /// The components of the strands that start at the top, at the left and at optics.
    pub fn components_by_origin(&self) -> [&[ComponentId]; 3] {
        let (top, rest) = self.components.of_strand.split_at(self.contraption.size().cols);
        let (left, optics) = rest.split_at(self.contraption.size().rows);
        [top, left, optics]
    }
}
