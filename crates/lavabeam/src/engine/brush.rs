//! The **brush** is a bit-parallel rasterizer: it turns a set of strands into the tiles that they
//! light, row by row and 64 tiles at a time. We call that **painting**.
//!
//! A tile has two bits, and each belongs to exactly one strand: `across` to the strand on its left
//! side, and `down` to the strand on its top side. But at a `/` or `-`, light from the top also
//! lights the strand on the left, so there `down` goes to the strand that starts at the optic. A
//! tile is energized if either bit is set.

use std::ops::{Range, RangeInclusive};

use fearless_simd::{Level, Simd};

use super::strand_set::StrandSet;
use super::strands::StrandId;
use crate::memory::{self, Result};
use crate::packed::{Packed, WORD, Word, ones};

/// The light on one word's tiles.
#[derive(Clone, Copy, Default)]
pub struct Lit {
    pub across: u64,
    pub down: u64,
}

/// In a row of more words than this, it pays to leave out those that can't be lit.
const WIDE: usize = 2;
const NOWHERE: Range<usize> = Range { start: usize::MAX, end: 0 };

pub struct Brush<'a> {
    pub strands: StrandSet,
    pub tiles: &'a Packed,
    row_starts: &'a [StrandId],
    /// The columns in which light comes down into the current row.
    from_above: Vec<u64>,
}

impl<'a> Brush<'a> {
    pub fn new(tiles: &'a Packed, row_starts: &'a [StrandId], strands: StrandSet) -> Result<Self> {
        let from_above = memory::filled(tiles.words_per_row(), 0)?;
        Ok(Self { strands, tiles, row_starts, from_above })
    }

    /// Paints the strands, which must all be among these `ids`, and counts the words of the rows
    /// begun. For each lit word, `take` gets its item of the `canvas`, and says whether to go on.
    #[inline(always)]
    pub fn paint<T>(
        &mut self,
        simd: impl Simd,
        ids: RangeInclusive<StrandId>,
        canvas: &mut [T],
        take: impl FnMut(&mut T, Lit) -> bool,
    ) -> usize {
        // A copy of the loop that knows the width is far quicker on a real input or a narrower grid.
        match self.from_above.len() {
            1 => self.paint_rows(simd.level(), 1, ids, canvas, take),
            2 => self.paint_rows(simd.level(), 2, ids, canvas, take),
            stride => self.paint_rows(simd.level(), stride, ids, canvas, take),
        }
    }

    #[inline(always)]
    fn paint_rows<T>(
        &mut self,
        level: Level,
        stride: usize,
        ids: RangeInclusive<StrandId>,
        canvas: &mut [T],
        mut take: impl FnMut(&mut T, Lit) -> bool,
    ) -> usize {
        let (from_above, chosen) = (&mut self.from_above[..stride], &self.strands.words[..]);
        // No light comes down outside this span of words.
        let (cols, mut passed, mut span) = (self.tiles.size.cols, 0, 0..stride);
        from_above.copy_from_slice(&chosen[..stride]);
        from_above[stride - 1] &= inside(cols, stride - 1);
        // Strands run only right and down, so the rows above the first of them are dark.
        let first =
            self.row_starts[1..self.tiles.size.rows].partition_point(|id| id <= ids.start());
        let rows = self.tiles.words[first * stride..].chunks_exact(stride);
        let rows = rows.zip(canvas[first * stride..].chunks_exact_mut(stride));
        for ((words, items), row) in rows.zip(self.row_starts[first..].windows(2)) {
            passed += stride;
            let (mut strand, end) = (row[0] as usize + 1, row[1] as usize);
            let mut from_left = window(chosen, strand - 1) & 1;
            let mut starts = NOWHERE;
            if stride > WIDE {
                starts = lit_part(chosen, (strand - 1) / WORD..end / WORD + 1);
                span = lit_part(from_above, span);
            }
            if !starts.is_empty() {
                // Only the optics to its left tell in which word a strand starts. Above a seam, it
                // may turn out to start in none of this row's.
                let first_above = std::mem::replace(&mut span.start, 0).min(stride);
                while span.start < first_above && strand + WORD <= starts.start * WORD {
                    strand += words[span.start].stoppers().count_ones() as usize;
                    span.start += 1;
                }
            }
            for index in span.start..stride {
                if stride > WIDE && index >= span.end {
                    if from_left == 0 && strand >= starts.end * WORD {
                        break;
                    }
                    span.end = index + 1;
                }
                let word = words[index];
                let starting = deposit(level, window(chosen, strand), word.stoppers());
                strand += word.stoppers().count_ones() as usize;
                if starting | from_left | from_above[index] != 0 {
                    let mut lit = shine(word, starting, &mut from_left, &mut from_above[index]);
                    lit.across &= if index + 1 < stride { u64::MAX } else { inside(cols, index) };
                    if !take(&mut items[index], lit) {
                        return passed;
                    }
                }
            }
            if end > *ids.end() as usize && lit_part(from_above, span.clone()).is_empty() {
                break;
            }
        }
        passed
    }
}

/// The `span` without the dark words at its ends.
#[inline(always)]
fn lit_part(words: &[u64], span: Range<usize>) -> Range<usize> {
    let mut lit = span.filter(|&index| words[index] != 0);
    lit.next().map_or(NOWHERE, |first| first..lit.next_back().unwrap_or(first) + 1)
}

/// The 64 bits from the `first` on.
#[inline(always)]
fn window(bits: &[u64], first: usize) -> u64 {
    let (high, low) = (bits[first / WORD + 1], bits[first / WORD]);
    ((u128::from(high) << WORD | u128::from(low)) >> (first % WORD)) as u64
}

/// `starting` has the optics at which a lit strand starts. The light that comes in `from_left` and
/// `from_above` is replaced by that which goes out.
///
/// Light runs along a row as a carry runs through a sum, lowest bit first:
///
/// ```text
/// tiles     . \ . . | . / .
/// sources   0 1 0 0 0 0 1 0    the \ is lit from above, and the strand of the / is lit
/// open      1 0 1 1 0 1 0 1    light from the left goes on to the right
/// across    0 0 1 1 1 0 0 1    the carry into each bit of (sources | open) + sources
/// ```
#[inline(always)]
fn shine(word: Word, starting: u64, from_left: &mut u64, from_above: &mut u64) -> Lit {
    let back = word.back_mirrors();

    let turning_right = back & *from_above;
    let starting_right = word.ends_row & starting;
    let sources = turning_right | starting_right;
    let open = !(back | word.ends_row);
    let across = (sources | open).wrapping_add(sources).wrapping_add(*from_left) ^ open;
    *from_left = (sources | (open & across)) >> (WORD - 1);

    let down = (*from_above & !word.ends_col) | (starting & word.ends_col);
    let passing_down = *from_above & !(back | word.ends_col);
    let turning_down = back & across;
    let starting_down = word.ends_col & starting;
    *from_above = passing_down | turning_down | starting_down;
    Lit { across, down }
}

/// The bits of a row's `index`th word that are tiles and not padding.
pub fn inside(cols: usize, index: usize) -> u64 {
    u64::MAX >> ((index + 1) * WORD).saturating_sub(cols)
}

/// Deals out the lowest of the `bits`, one to each of the `places`.
#[inline(always)]
#[cfg_attr(not(target_arch = "x86_64"), expect(unused_variables))]
fn deposit(level: Level, bits: u64, places: u64) -> u64 {
    #[cfg(target_arch = "x86_64")]
    if let Some(avx2) = level.as_avx2() {
        fearless_simd::kernel!(
            #[inline(always)]
            fn pdep(avx2: Avx2, bits: u64, places: u64) -> u64 {
                std::arch::x86_64::_pdep_u64(bits, places)
            }
        );
        return pdep(avx2, bits, places);
    }
    // Most words of a remainder have no strand to start.
    if bits.trailing_zeros() >= places.count_ones() {
        return 0;
    }
    ones(places).zip(0..).fold(0, |dealt, (place, nth)| dealt | (bits >> nth & 1) << place)
}
