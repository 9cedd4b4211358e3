//! Which tiles are lit, as two bitmaps in which every bit belongs to exactly one strand.
//!
//! A tile's `across` bit belongs to the strand on its left side, and its `down` bit to the strand
//! on its top side. At a `/` those two are always lit together, so there `down` goes to the strand
//! that starts at the mirror. A tile is energized if either bit is set.
//!
//! Since no bit is shared, one strand can be switched on or off by flipping its bits. When many
//! change at once, it is quicker to repaint everything, 64 tiles at a time.

use super::origins::{Origin, by_origin};
use crate::memory::{self, Result};
use crate::packed::{Packed, WORD, Word, ones};

pub struct Floor<'a> {
    tiles: &'a Packed,
    /// One for each word of the tiles.
    lit: Vec<Lit>,
    /// While repainting, the columns in which light comes down into the current row.
    from_above: Vec<u64>,
}

#[derive(Clone, Copy, Default)]
struct Lit {
    across: u64,
    down: u64,
}

/// The next tile of a leg.
struct Cursor {
    row: usize,
    col: usize,
}

impl<'a> Floor<'a> {
    pub fn dark(tiles: &'a Packed) -> Result<Self> {
        let lit = memory::filled(tiles.words.len(), Lit::default())?;
        Ok(Self { tiles, lit, from_above: memory::filled(tiles.words_per_row(), 0)? })
    }

    /// The `across` and the `down` bit of a tile as stored.
    #[cfg(test)]
    pub fn bits(&self, point: crate::grid::Point) -> [bool; 2] {
        let at = Cursor { row: point.row as usize, col: point.col as usize };
        let lit = self.lit[self.index(&at)];
        [lit.across, lit.down].map(|bits| bits >> (at.col % WORD) & 1 == 1)
    }

    pub fn darken(&mut self) {
        self.lit.fill(Lit::default());
    }

    /// Lights exactly the strands for which `is_lit` holds, and counts the energized tiles.
    /// `strands` has an item for each strand.
    #[inline(always)]
    pub fn repaint<T: Copy>(&mut self, strands: &[T], is_lit: impl Fn(T) -> bool) -> u32 {
        let [top, left, optics] = by_origin(self.tiles, strands);
        for (above, top) in self.from_above.iter_mut().zip(top.chunks(WORD)) {
            *above = top.iter().rfold(0, |bits, &strand| bits << 1 | u64::from(is_lit(strand)));
        }

        let (mut energized, mut next) = (0, 0);
        let rows = self.tiles.rows().zip(self.lit.chunks_mut(self.tiles.words_per_row()));
        for ((words, lit), &strand) in rows.zip(left) {
            let mut from_left = is_lit(strand);
            for (index, (&word, lit)) in words.iter().zip(lit).enumerate() {
                let mut starting = 0;
                for bit in ones(word.stoppers()) {
                    starting |= u64::from(is_lit(optics[next])) << bit;
                    next += 1;
                }
                *lit = Lit::paint(word, starting, &mut from_left, &mut self.from_above[index]);
                lit.across &= inside(self.tiles.size.cols, index);
                energized += (lit.across | lit.down).count_ones();
            }
        }
        energized
    }

    /// Switches the strand from `origin` on or off, and counts the tiles that change with it.
    #[inline(always)]
    pub fn flip(&mut self, origin: Origin) -> u32 {
        let (right, down, mut changed) = match origin {
            Origin::Top { col } => (None, Some(Cursor { row: 0, col }), 0),
            Origin::Left { row } => (Some(Cursor { row, col: 0 }), None, 0),
            Origin::Optic { word: index, bit } => {
                let stride = self.tiles.words_per_row() as u32;
                let row = (index as u32 / stride) as usize;
                let col = (index as u32 % stride) as usize * WORD + bit;
                let (word, here) = (self.tiles.words[index], 1 << bit);
                (
                    (word.ends_row & here != 0).then_some(Cursor { row, col: col + 1 }),
                    (word.ends_col & here != 0).then_some(Cursor { row: row + 1, col }),
                    self.lit[index].flip_down(word.forward_mirrors() & here),
                )
            }
        };
        if let Some(mut at) = right {
            while self.run_right(&mut at, &mut changed) && self.run_down(&mut at, &mut changed) {}
        }
        if let Some(mut at) = down {
            while self.run_down(&mut at, &mut changed) && self.run_right(&mut at, &mut changed) {}
        }
        changed
    }

    /// Flips a straight run, and says whether the leg goes on round a `\`.
    #[inline(always)]
    fn run_right(&mut self, at: &mut Cursor, changed: &mut u32) -> bool {
        let cols = self.tiles.size.cols;
        while at.col < cols {
            let (index, ahead) = (self.index(at), u64::MAX << (at.col % WORD));
            let word = self.tiles.words[index];
            let stops = (word.back_mirrors() | word.ends_row) & ahead;
            let up_to_first_stop = stops ^ stops.wrapping_sub(1);
            let run = ahead & up_to_first_stop;
            *changed += self.lit[index].flip_across(run & inside(cols, at.col / WORD));
            at.col = at.col / WORD * WORD + stops.trailing_zeros() as usize;
            if stops != 0 {
                at.row += 1;
                return word.ends_row & run == 0;
            }
        }
        false
    }

    /// Flips a straight run, and says whether the leg goes on round a `\`.
    #[inline(always)]
    fn run_down(&mut self, at: &mut Cursor, changed: &mut u32) -> bool {
        let (mut index, here) = (self.index(at), 1 << (at.col % WORD));
        while let Some(word) = self.tiles.words.get(index) {
            let stops = word.back_mirrors() | word.ends_col;
            if stops & here != 0 {
                // The `down` bit of a `/` belongs to the strand that starts there.
                *changed += self.lit[index].flip_down(here & !word.ends_row);
                at.col += 1;
                return word.ends_col & here == 0;
            }
            *changed += self.lit[index].flip_down(here);
            at.row += 1;
            index += self.tiles.words_per_row();
        }
        false
    }

    #[inline(always)]
    fn index(&self, at: &Cursor) -> usize {
        at.row * self.tiles.words_per_row() + at.col / WORD
    }
}

impl Lit {
    /// The light on one word's tiles. `starting` has the optics at which a lit strand starts. The
    /// light that comes in `from_left` and `from_above` is replaced by that which goes out.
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
    fn paint(word: Word, starting: u64, from_left: &mut bool, from_above: &mut u64) -> Self {
        let (forward, back) = (word.forward_mirrors(), word.back_mirrors());

        let turning_right = back & *from_above;
        let starting_right = word.ends_row & starting;
        let sources = turning_right | starting_right;
        let open = !(back | word.ends_row);
        let sum = u128::from(sources | open) + u128::from(sources) + u128::from(*from_left);
        let across = sum as u64 ^ open;
        *from_left = sum >> WORD != 0;

        let down = (*from_above & !forward) | (starting & forward);
        let passing_down = *from_above & !(back | word.ends_col);
        let turning_down = back & across;
        let starting_down = word.ends_col & starting;
        *from_above = passing_down | turning_down | starting_down;
        Self { across, down }
    }

    #[inline(always)]
    fn flip_across(&mut self, bits: u64) -> u32 {
        self.across ^= bits;
        (bits & !self.down).count_ones()
    }

    #[inline(always)]
    fn flip_down(&mut self, bits: u64) -> u32 {
        self.down ^= bits;
        (bits & !self.across).count_ones()
    }
}

/// The bits of a row's `index`th word that are tiles and not padding.
#[inline(always)]
fn inside(cols: usize, index: usize) -> u64 {
    u64::MAX >> ((index + 1) * WORD).saturating_sub(cols)
}
