//! A strand's **origin** is the tile or the edge at which it starts. The floor needs it to walk the
//! strand tile by tile.

use super::strands::StrandId;
use crate::memory::{self, Result};
use crate::packed::{Packed, WORD, ones};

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
pub struct Origins(Vec<u32>);

impl Origins {
    /// The origins of the `members`, in their order.
    #[inline(always)]
    pub fn new(tiles: &Packed, row_starts: &[StrandId], members: Vec<StrandId>) -> Result<Self> {
        let mut of_strand = memory::with_room(row_starts[tiles.size.rows] as usize)?;
        of_strand.extend(TOP..TOP + tiles.size.cols as u32);
        for (row, words) in tiles.rows().enumerate() {
            of_strand.resize(row_starts[row] as usize, SEAM);
            of_strand.push(LEFT + row as u32);
            for (index, word) in (row * words.len()..).zip(words) {
                for bit in ones(word.stoppers()) {
                    of_strand.push((index * WORD + bit) as u32);
                }
            }
        }
        // Collecting reuses the members' memory.
        Ok(Self(members.into_iter().map(|member| of_strand[member as usize]).collect()))
    }

    #[inline(always)]
    pub fn get(&self, member: usize) -> Origin {
        match self.0[member] {
            top @ TOP.. => Origin::Top { col: (top - TOP) as usize },
            left @ LEFT.. => Origin::Left { row: (left - LEFT) as usize },
            SEAM => Origin::Seam,
            place => Origin::Optic { place },
        }
    }
}
