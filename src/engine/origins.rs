//! Where each strand starts. Strands are numbered by their origins: the columns' own come first,
//! then the rows', then one for each `/`, `|` and `-` in reading order.

use super::strands::StrandId;
use crate::grid::Size;
use crate::memory::{self, Result};
use crate::packed::{Packed, WORD, ones};

#[derive(Clone, Copy)]
pub enum Origin {
    Top { col: usize },
    Left { row: usize },
    Optic { word: usize, bit: usize },
}

impl Origin {
    /// The origin of `strand`. If that is an optic, `locate` is told how many come before it.
    #[inline(always)]
    fn of(strand: StrandId, tiles: &Packed, locate: impl FnOnce(usize) -> Self) -> Self {
        let (strand, Size { rows, cols }) = (strand as usize, tiles.size);
        if strand < cols {
            Self::Top { col: strand }
        } else if strand < cols + rows {
            Self::Left { row: strand - cols }
        } else {
            locate(strand - cols - rows)
        }
    }
}

/// Splits a list with an item for each strand: those from the top, the left, and the optics.
#[inline(always)]
pub fn by_origin<'a, T>(tiles: &Packed, strands: &'a [T]) -> [&'a [T]; 3] {
    let (top, rest) = strands.split_at(tiles.size.cols);
    let (left, optics) = rest.split_at(tiles.size.rows);
    [top, left, optics]
}

/// An index that is quick to build, for finding a few origins.
pub struct Origins<'a> {
    pub tiles: &'a Packed,
    /// The number of strands.
    pub count: usize,
    /// For each word of the tiles, the number of strands that start at optics before it.
    before: Vec<u32>,
}

impl<'a> Origins<'a> {
    #[inline(always)]
    pub fn new(tiles: &'a Packed) -> Result<Self> {
        let mut optics = 0;
        let mut before = memory::filled(tiles.words.len(), 0)?;
        for (before, word) in before.iter_mut().zip(&tiles.words) {
            *before = optics;
            optics += word.stoppers().count_ones();
        }
        Ok(Self { tiles, count: tiles.size.cols + tiles.size.rows + optics as usize, before })
    }

    #[inline(always)]
    pub fn search(&self, strand: StrandId) -> Origin {
        Origin::of(
            strand,
            self.tiles,
            #[inline(always)]
            |optic| {
                let word = self.before.partition_point(|&before| before as usize <= optic) - 1;
                let bit =
                    ones(self.tiles.words[word].stoppers()).nth(optic - self.before[word] as usize);
                Origin::Optic { word, bit: bit.expect("the word has that many stoppers") }
            },
        )
    }
}

/// A table, for looking up many.
pub struct OriginTable<'a> {
    tiles: &'a Packed,
    /// For each strand that starts at an optic, that optic's word × 64 + bit.
    places: Vec<u32>,
}

impl<'a> OriginTable<'a> {
    #[inline(always)]
    pub fn new(tiles: &'a Packed, strands: usize) -> Result<Self> {
        let mut places = memory::with_room(strands - tiles.size.cols - tiles.size.rows)?;
        for (index, word) in tiles.words.iter().enumerate() {
            for bit in ones(word.stoppers()) {
                places.push((index * WORD + bit) as u32);
            }
        }
        Ok(Self { tiles, places })
    }

    #[inline(always)]
    pub fn get(&self, strand: StrandId) -> Origin {
        Origin::of(strand, self.tiles, |optic| {
            let place = self.places[optic] as usize;
            Origin::Optic { word: place / WORD, bit: place % WORD }
        })
    }
}
