//! Which tiles are lit, as two bitmaps in which every bit belongs to exactly one strand.
//!
//! A tile's `across` bit belongs to the strand on its left side, and its `down` bit to the strand
//! on its top side. At a `/` those two are always lit together, so there `down` goes to the strand
//! that starts at the mirror. A tile is energized if either bit is set.
//!
//! Since no bit is shared, one strand can be switched on or off by flipping its bits. When many
//! change at once, it is quicker to repaint everything, 64 tiles at a time.

use super::components::ComponentId;
use super::network::{Network, Origin};
use super::strands::StrandId;
use crate::packed::{WORD, ones};

#[derive(Clone, Copy, Default)]
struct Lit {
    across: u64,
    down: u64,
}

#[derive(Clone)]
pub struct Floor<'a> {
    network: &'a Network<'a>,
    /// One for each word of the contraption.
    lit: Vec<Lit>,
}

impl<'a> Floor<'a> {
    pub fn dark(network: &'a Network<'a>) -> Self {
        Self { network, lit: vec![Lit::default(); network.contraption.words().len()] }
    }

    /// Lights exactly the components for which `is_lit` holds, and counts the energized tiles.
    #[inline(always)]
    pub fn repaint(&mut self, is_lit: impl Fn(ComponentId) -> bool) -> u32 {
        let contraption = self.network.contraption;
        let (cols, stride) = (contraption.size().cols, contraption.words_per_row());
        let [top, left, optics] = self.network.components_by_origin();
        let mut from_above: Vec<u64> = (top.chunks(WORD))
            .map(|ids| ids.iter().rfold(0, |bits, &id| bits << 1 | u64::from(is_lit(id))))
            .collect();

        let (mut energized, mut next) = (0, 0);
        let rows = contraption.words().chunks(stride).zip(self.lit.chunks_mut(stride));
        for ((words, lit), &entry) in rows.zip(left) {
            let mut from_left = is_lit(entry);
            for (index, ((word, lit), above)) in
                words.iter().zip(lit).zip(&mut from_above).enumerate()
            {
                let mut born = 0;
                for bit in ones(word.ends_row | word.ends_col) {
                    born |= u64::from(is_lit(optics[next])) << bit;
                    next += 1;
                }
                let (forward, back) = (word.forward_mirrors(), word.back_mirrors());
                // Light runs along a row as a carry runs through a sum.
                let (sources, open) =
                    (back & *above | word.ends_row & born, !(back | word.ends_row));
                let sum;
                (sum, from_left) = (sources | open).carrying_add(sources, from_left);
                lit.across = (sum ^ open) & inside(cols, index);
                lit.down = *above & !forward | born & forward;
                *above =
                    *above & !(back | word.ends_col) | back & lit.across | word.ends_col & born;
                energized += (lit.across | lit.down).count_ones();
            }
        }
        energized
    }

    /// Switches a strand on or off, and counts the tiles that change with it.
    #[inline(always)]
    pub fn flip(&mut self, strand: StrandId) -> u32 {
        let (right, down, mut changed) = match self.network.origin(strand) {
            Origin::Top { col } => (None, Some(Cursor { row: 0, col }), 0),
            Origin::Left { row } => (Some(Cursor { row, col: 0 }), None, 0),
            Origin::Optic { row, col } => {
                let (index, bit) = (self.index(row, col), 1 << (col % WORD));
                let word = self.network.contraption.words()[index];
                (
                    (word.ends_row & bit != 0).then_some(Cursor { row, col: col + 1 }),
                    (word.ends_col & bit != 0).then_some(Cursor { row: row + 1, col }),
                    self.lit[index].flip_down(word.forward_mirrors() & bit),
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
        let contraption = self.network.contraption;
        while at.col < contraption.size().cols {
            let (index, ahead) = (self.index(at.row, at.col), u64::MAX << (at.col % WORD));
            let word = contraption.words()[index];
            let stops = (word.back_mirrors() | word.ends_row) & ahead;
            let run = (stops ^ stops.wrapping_sub(1)) & ahead;
            *changed +=
                self.lit[index].flip_across(run & inside(contraption.size().cols, at.col / WORD));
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
        let contraption = self.network.contraption;
        let (mut index, bit) = (self.index(at.row, at.col), 1 << (at.col % WORD));
        while let Some(word) = contraption.words().get(index) {
            if word.optics & (word.ends_col | !word.ends_row) & bit != 0 {
                *changed += self.lit[index].flip_down(bit & !word.ends_row);
                at.col += 1;
                return word.ends_col & bit == 0;
            }
            *changed += self.lit[index].flip_down(bit);
            at.row += 1;
            index += contraption.words_per_row();
        }
        false
    }

    #[inline(always)]
    fn index(&self, row: usize, col: usize) -> usize {
        row * self.network.contraption.words_per_row() + col / WORD
    }
}

/// The next tile of a leg.
struct Cursor {
    row: usize,
    col: usize,
}

impl Lit {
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
