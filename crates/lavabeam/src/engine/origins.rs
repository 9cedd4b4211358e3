//! A strand's **origin** is the tile or the edge at which it starts. The floor needs it to walk the
//! strand tile by tile.

use std::ops::Range;

use prefetch_index::prefetch_index;

use super::strands::StrandId;
use crate::memory::Result;
use crate::packed::{Packed, WORD, ones};
use crate::pages::Pages;

/// An optic's place is its word × 64 + its bit.
#[derive(Clone, Copy)]
pub enum Origin {
    Top {
        col: usize,
    },
    Left {
        row: usize,
    },
    Optic {
        place: u32,
    },
    /// It carries on a strand from the slab above, and is walked as a part of that.
    Seam,
}

const SEAM: u32 = 1 << 30;
const LEFT: u32 = 2 << 30;
const TOP: u32 = 3 << 30;

/// Each is an optic's place, or [`SEAM`], or [`LEFT`] plus a row, or [`TOP`] plus a column.
pub struct Origins(Pages<u32>);

impl Origins {
    /// The origins of the `members`, in their order.
    #[inline(always)]
    pub fn new(
        tiles: &Packed,
        row_starts: &[StrandId],
        mut members: Pages<StrandId>,
    ) -> Result<Self> {
        let mut of_strand = Pages::zeroed(row_starts[tiles.size.rows] as usize)?;
        let of_strand = &mut *of_strand;
        of_strand.fill(SEAM);
        for (origin, top) in of_strand[..tiles.size.cols].iter_mut().zip(TOP..) {
            *origin = top;
        }
        for (row, words) in tiles.rows().enumerate() {
            let mut strand = row_starts[row] as usize;
            of_strand[strand] = LEFT + row as u32;
            for (index, word) in (row * words.len()..).zip(words) {
                for bit in ones(word.stoppers()) {
                    strand += 1;
                    of_strand[strand] = (index * WORD + bit) as u32;
                }
            }
        }
        members.iter_mut().for_each(|member| *member = of_strand[*member as usize]);
        Ok(Self(members))
    }

    /// Starts to bring the origin of this `member` into the cache.
    #[inline(always)]
    pub fn prefetch(&self, member: usize) {
        prefetch_index(&*self.0, member);
    }

    #[inline(always)]
    pub fn of(&self, members: Range<usize>) -> impl Iterator<Item = Origin> {
        self.0[members].iter().map(|&origin| match origin {
            top @ TOP.. => Origin::Top { col: (top - TOP) as usize },
            left @ LEFT.. => Origin::Left { row: (left - LEFT) as usize },
            SEAM => Origin::Seam,
            place => Origin::Optic { place },
        })
    }
}
