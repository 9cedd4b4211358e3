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
//!
//! Each row starts a new word, so a tall grid of a few columns would be mostly padding. Such a grid
//! is stored **transposed**, with its columns as the rows. Light crosses it just the same, once `|`
//! and `-` have changed places.

use std::hint::black_box;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u8x64};

use crate::grid::{Point, Size};
use crate::memory;
use crate::pages::Pages;
use crate::tile::Tile;

/// The number of tiles in a [`Word`].
pub const WORD: usize = 64;

/// With fewer columns than this, padding would cost more than a byte and a half a tile.
const THIN: usize = 16;

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Packed {
    /// The size as stored.
    pub size: Size,
    pub transposed: bool,
    pub words: Pages<Word>,
}

impl Packed {
    /// Empty floor, for a contraption of `size`.
    pub fn empty(size: Size) -> memory::Result<Self> {
        let transposed = size.cols < THIN && size.rows >= WORD;
        let size = if transposed { Size::new(size.cols, size.rows) } else { size };
        let words = Pages::zeroed(size.rows * size.cols.div_ceil(WORD))?;
        Ok(Self { size, transposed, words })
    }

    #[inline(always)]
    pub const fn words_per_row(&self) -> usize {
        self.size.cols.div_ceil(WORD)
    }

    #[inline(always)]
    pub fn rows(&self) -> impl Iterator<Item = &[Word]> {
        self.words.chunks(self.words_per_row())
    }

    /// The tile at a point of the contraption.
    #[inline]
    pub fn get(&self, point: Point) -> Tile {
        let (index, bit) = self.locate(point);
        let word = self.words.at(index);
        if self.transposed { word.transposed() } else { word }.get(bit)
    }

    #[inline]
    pub fn has_optic(&self, point: Point) -> bool {
        let (index, bit) = self.locate(point);
        self.words.at(index).optics >> bit & 1 == 1
    }

    #[inline]
    pub fn set(&mut self, point: Point, tile: Tile) {
        let (index, bit) = self.locate(point);
        let word = &mut self.words[index];
        *word = if self.transposed {
            word.transposed().with(bit, tile).transposed()
        } else {
            word.with(bit, tile)
        };
    }

    /// Fills the contraption's empty rows from `first` on, and says whether every byte is a tile.
    pub fn fill_rows<'a>(&mut self, first: usize, rows: impl Iterator<Item = &'a [u8]>) -> bool {
        if self.transposed {
            return self.fill_columns(first, rows);
        }
        let stride = self.words_per_row();
        let rows = rows.zip(self.words[first * stride..].chunks_mut(stride));
        dispatch!(Level::new(), simd => pack_rows(simd, rows))
    }

    /// Gathers a word's worth of `columns` at a time into rows, and packs those.
    fn fill_columns<'a>(&mut self, first: usize, columns: impl Iterator<Item = &'a [u8]>) -> bool {
        let (level, stride) = (Level::new(), self.words_per_row());
        let mut columns = (first..).zip(columns).peekable();
        while let Some(&(start, _)) = columns.peek() {
            let mut rows = [[b'.'; WORD]; THIN];
            for (col, column) in columns.by_ref().take(WORD - start % WORD) {
                rows.iter_mut().zip(column).for_each(|(row, &byte)| row[col % WORD] = byte);
            }
            for (row, word) in
                rows.iter().zip(self.words[start / WORD..].iter_mut().step_by(stride))
            {
                let Some(new) = dispatch!(level, simd => pack_word(simd, row, 0)) else {
                    return false;
                };
                *word = word.union(new.transposed());
            }
        }
        true
    }

    #[inline]
    const fn locate(&self, Point { row, col }: Point) -> (usize, usize) {
        let (row, col) = if self.transposed { (col, row) } else { (row, col) };
        (row as usize * self.words_per_row() + col as usize / WORD, col as usize % WORD)
    }
}

/// Bit `i` of each field belongs to the `i`th tile. Past the end of a row the tiles are empty.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub struct Word {
    pub optics: u64,
    pub ends_row: u64,
    pub ends_col: u64,
}

impl Word {
    #[inline]
    pub fn get(self, bit: usize) -> Tile {
        use Tile::{BackMirror, Empty, ForwardMirror, HorizontalSplitter, VerticalSplitter};
        // A look-up, since tiles are too random to branch on.
        const TILES: &[Tile; 5] =
            &[Empty, BackMirror, VerticalSplitter, HorizontalSplitter, ForwardMirror];
        let has = |field: u64| field >> bit & 1;
        let code = has(self.optics) + has(self.ends_row) + 2 * has(self.ends_col);
        TILES[code as usize]
    }

    #[inline]
    fn with(self, bit: usize, tile: Tile) -> Self {
        let put = |field: u64, on: bool| field & !(1 << bit) | u64::from(on) << bit;
        let forward = tile == Tile::ForwardMirror;
        Self {
            optics: put(self.optics, tile != Tile::Empty),
            ends_row: put(self.ends_row, forward | (tile == Tile::VerticalSplitter)),
            ends_col: put(self.ends_col, forward | (tile == Tile::HorizontalSplitter)),
        }
    }

    /// The same tiles with `|` and `-` exchanged.
    #[inline]
    fn transposed(self) -> Self {
        Self { ends_row: self.ends_col, ends_col: self.ends_row, ..self }
    }

    fn union(self, other: Self) -> Self {
        Self {
            optics: self.optics | other.optics,
            ends_row: self.ends_row | other.ends_row,
            ends_col: self.ends_col | other.ends_col,
        }
    }

    /// Every optic but `\`.
    pub fn stoppers(self) -> u64 {
        self.ends_row | self.ends_col
    }

    pub fn back_mirrors(self) -> u64 {
        self.optics & !self.stoppers()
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

/// Packs each row into its words, and says whether every byte is a tile.
#[inline(always)]
fn pack_rows<'a, 'b, S: Simd>(
    simd: S,
    rows: impl Iterator<Item = (&'a [u8], &'b mut [Word])>,
) -> bool {
    for (row, words) in rows {
        let (whole, rest) = row.as_chunks::<WORD>();
        for (bytes, word) in whole.iter().zip(&mut *words) {
            let Some(packed) = pack_word(simd, bytes, 0) else { return false };
            *word = packed;
        }
        if !rest.is_empty() {
            // Overlapping the last whole chunk is quicker than a copy, where there is one.
            let skip = WORD - rest.len();
            let packed = if let Some(bytes) = row.last_chunk() {
                pack_word(simd, bytes, skip)
            } else {
                let mut bytes = [b'.'; WORD];
                bytes[skip..].copy_from_slice(rest);
                pack_word(simd, &bytes, skip)
            };
            let Some(packed) = packed else { return false };
            words[whole.len()] = packed;
        }
    }
    true
}

/// All but the first `skip` of `bytes`, if they are tiles.
#[inline(always)]
fn pack_word<S: Simd>(simd: S, bytes: &[u8; WORD], skip: usize) -> Option<Word> {
    let bytes = u8x64::from_slice(simd, bytes);
    // Without the barrier, LLVM joins these masks as vectors of 64 booleans, a byte at a time.
    let empty = black_box(bytes.simd_eq(b'.').to_bitmask());
    let back = black_box(bytes.simd_eq(b'\\').to_bitmask());
    let forward = bytes.simd_eq(b'/');
    let ends_row = black_box((forward | bytes.simd_eq(b'|')).to_bitmask());
    let ends_col = black_box((forward | bytes.simd_eq(b'-')).to_bitmask());
    let optics = back | ends_row | ends_col;
    let word =
        Word { optics: optics >> skip, ends_row: ends_row >> skip, ends_col: ends_col >> skip };
    (optics | empty == u64::MAX).then_some(word)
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
                    let mut words = vec![Word::default(); width.div_ceil(WORD)];
                    let expected = Tile::try_from(char::from(byte)).ok().map(|tile| {
                        let mut expected = words.clone();
                        expected[col / WORD] = Word::default().with(col % WORD, tile);
                        assert_eq!(expected[col / WORD].get(col % WORD), tile);
                        expected
                    });
                    let rows = [(&row[..], &mut words[..])].into_iter();
                    let valid = dispatch!(level, simd => pack_rows(simd, rows));
                    assert!(valid.then_some(words) == expected, "{byte} at {col} of {width}");
                }
            }
        }
    }

    #[test]
    fn a_thin_grid_is_stored_with_little_padding_however_its_rows_come() {
        let text = [b"./\\", b"|-.", b"-.|"].repeat(50);
        let rows = || text.iter().map(|row| &row[..]);
        for split in [0, 1, 64, 100] {
            let mut packed = Packed::empty(Size::new(150, 3)).unwrap();
            assert!(packed.fill_rows(0, rows().take(split)));
            assert!(packed.fill_rows(split, rows().skip(split)));
            assert_eq!(packed.words.len(), 9);
            for point in Size::new(150, 3).points() {
                let byte = text[point.row as usize][point.col as usize];
                assert_eq!(packed.get(point).symbol(), char::from(byte));
            }
        }
        let mut packed = Packed::empty(Size::new(151, 3)).unwrap();
        assert!(!packed.fill_rows(0, rows().chain([&b".x."[..]])));
    }
}
