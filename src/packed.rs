//! How a contraption is stored: 64 tiles of a row in three words.
//!
//! The engine reads whole words, so it passes over empty floor for free, and a tile costs three
//! bits. They say what the tile does to light that comes from the left or from above:
//!
//! ```text
//!             .  \  /  |  -
//! optics      0  1  1  1  1
//! ends_row    0  0  1  1  0    light from the left can't go on right or down
//! ends_col    0  0  1  0  1    light from above can't go on right or down
//! ```

use std::hint::black_box;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u8x64};

use crate::tile::Tile;

/// The number of tiles in a [`Word`].
pub const WORD: usize = 64;

/// Bit `i` of each field belongs to the `i`th tile. Past the end of a row the tiles are empty.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Word {
    pub optics: u64,
    pub ends_row: u64,
    pub ends_col: u64,
}

impl Word {
    #[inline]
    pub fn get(self, bit: usize) -> Tile {
        use Tile::{BackMirror, Empty, ForwardMirror, HorizontalSplitter, VerticalSplitter};
        let code =
            (self.optics >> bit & 1) + (self.ends_row >> bit & 1) + 2 * (self.ends_col >> bit & 1);
        [Empty, BackMirror, VerticalSplitter, HorizontalSplitter, ForwardMirror][code as usize]
    }

    #[inline]
    pub fn set(&mut self, bit: usize, tile: Tile) {
        let put = |field: u64, on: bool| field & !(1 << bit) | u64::from(on) << bit;
        let forward = tile == Tile::ForwardMirror;
        self.optics = put(self.optics, tile != Tile::Empty);
        self.ends_row = put(self.ends_row, forward | (tile == Tile::VerticalSplitter));
        self.ends_col = put(self.ends_col, forward | (tile == Tile::HorizontalSplitter));
    }

    pub fn forward_mirrors(self) -> u64 {
        self.ends_row & self.ends_col
    }

    pub fn back_mirrors(self) -> u64 {
        self.optics & !(self.ends_row | self.ends_col)
    }
}

/// The indices of the set bits, lowest first.
#[inline(always)]
pub fn ones(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then_some(bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        lowest
    })
}

/// Appends the words of `rows`, and says whether every byte of them is a tile.
pub fn pack<'a>(level: Level, rows: impl Iterator<Item = &'a [u8]>, words: &mut Vec<Word>) -> bool {
    dispatch!(level, simd => pack_with(simd, rows, words))
}

#[inline(always)]
fn pack_with<'a, S: Simd>(
    simd: S,
    rows: impl Iterator<Item = &'a [u8]>,
    words: &mut Vec<Word>,
) -> bool {
    for row in rows {
        let (whole, rest) = row.as_chunks::<WORD>();
        let mut valid = true;
        for bytes in whole {
            valid &= push_word(simd, bytes, 0, words);
        }
        if !rest.is_empty() {
            // Overlapping the last whole chunk is quicker than a copy, where there is one.
            let skip = WORD - rest.len();
            valid &= if let Some(bytes) = row.last_chunk() {
                push_word(simd, bytes, skip, words)
            } else {
                let mut bytes = [b'.'; WORD];
                bytes[skip..].copy_from_slice(rest);
                push_word(simd, &bytes, skip, words)
            };
        }
        if !valid {
            return false;
        }
    }
    true
}

/// Packs all but the first `skip` of `bytes`.
#[inline(always)]
fn push_word<S: Simd>(simd: S, bytes: &[u8; WORD], skip: usize, words: &mut Vec<Word>) -> bool {
    let bytes = u8x64::from_slice(simd, bytes);
    // Without the barrier, LLVM joins these masks as vectors of 64 booleans, a byte at a time.
    let empty = black_box(bytes.simd_eq(b'.').to_bitmask());
    let back = black_box(bytes.simd_eq(b'\\').to_bitmask());
    let forward = bytes.simd_eq(b'/');
    let ends_row = black_box((forward | bytes.simd_eq(b'|')).to_bitmask());
    let ends_col = black_box((forward | bytes.simd_eq(b'-')).to_bitmask());
    let optics = back | ends_row | ends_col;
    words.push(Word {
        optics: optics >> skip,
        ends_row: ends_row >> skip,
        ends_col: ends_col >> skip,
    });
    optics | empty == u64::MAX
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_instruction_set_packs_tiles_and_refuses_other_bytes() {
        for level in [Level::new(), Level::baseline(), Level::fallback()] {
            for (width, col) in [(1, 0), (63, 62), (64, 0), (65, 64), (130, 70), (130, 129)] {
                for byte in 0..=u8::MAX {
                    let mut row = vec![b'.'; width];
                    row[col] = byte;
                    let mut words = Vec::new();
                    let valid = pack(level, [&row[..]].into_iter(), &mut words);
                    let expected = Tile::try_from(char::from(byte)).ok().map(|tile| {
                        let mut expected = vec![Word::default(); width.div_ceil(WORD)];
                        expected[col / WORD].set(col % WORD, tile);
                        assert_eq!(expected[col / WORD].get(col % WORD), tile);
                        expected
                    });
                    assert!(valid.then_some(words) == expected, "{byte} at {col} of {width}");
                }
            }
        }
    }
}
