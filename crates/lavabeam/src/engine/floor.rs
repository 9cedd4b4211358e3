//! The **floor** is a bitmap of the lit tiles, with the two bits a tile that the [`Brush`] paints.
//!
//! Since no bit is shared, one strand can be switched on or off by walking it and flipping its bits.
//! When many change at once, it is quicker to repaint everything.

use fearless_simd::Simd;

use super::brush::{Brush, Lit, inside};
use super::components::ComponentId;
use super::network::Network;
use super::origins::Origin;
use super::strand_set::StrandSet;
use super::strands::StrandId;
use crate::memory::{self, Result};
use crate::packed::{WORD, Word};

pub struct Floor<'a> {
    /// One for each word of the tiles.
    pub lit: Vec<Lit>,
    words: &'a [Word],
    cols: usize,
    /// The words in a row.
    stride: usize,
    brush: Brush<'a>,
}

/// The next tile of a leg.
struct Cursor {
    /// The index of its row's first word.
    row_start: usize,
    col: usize,
}

impl<'a> Floor<'a> {
    pub fn dark(network: &'a Network<'a>) -> Result<Self> {
        let Network { tiles, components, row_starts, .. } = network;
        let brush = Brush::new(tiles, row_starts, StrandSet::empty(components.of_strand.len())?)?;
        Ok(Self {
            lit: memory::filled(tiles.words.len(), Lit::default())?,
            words: &tiles.words,
            cols: tiles.size.cols,
            stride: tiles.words_per_row(),
            brush,
        })
    }

    /// Lights exactly the strands whose component has `holders`, and counts the energized tiles.
    #[inline(always)]
    pub fn repaint(&mut self, simd: impl Simd, of_strand: &[ComponentId], holders: &[u32]) -> u32 {
        let is_lit = |id: ComponentId| holders[id as usize] > 0;
        for (bits, ids) in self.brush.strands.words.iter_mut().zip(of_strand.chunks(WORD)) {
            *bits = ids.iter().rfold(0, |bits, &id| bits << 1 | u64::from(is_lit(id)));
        }
        self.lit.fill(Lit::default());
        let mut energized = 0;
        self.brush.paint(simd, 0..=StrandId::MAX, &mut self.lit, |old, lit| {
            *old = lit;
            energized += (lit.across | lit.down).count_ones();
            true
        });
        energized
    }

    /// Switches the strand from `origin` on or off, and counts the tiles that change with it.
    #[inline(always)]
    pub fn flip(&mut self, origin: Origin) -> u32 {
        let (right, down, mut changed) = match origin {
            Origin::Top { col } => (None, Some(Cursor { row_start: 0, col }), 0),
            Origin::Left { row } => {
                (Some(Cursor { row_start: row * self.stride, col: 0 }), None, 0)
            }
            Origin::Seam => return 0,
            Origin::Optic { place } => {
                let col = (place % (self.stride * WORD) as u32) as usize;
                let index = place as usize / WORD;
                let (word, here, row_start) =
                    (self.words[index], 1 << (col % WORD), index - col / WORD);
                let below = Cursor { row_start: row_start + self.stride, col };
                (
                    (word.ends_row & here != 0).then_some(Cursor { row_start, col: col + 1 }),
                    (word.ends_col & here != 0).then_some(below),
                    self.lit[index].flip_down(word.ends_col & here),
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
        while at.col < self.cols {
            let (index, ahead) = (at.index(), u64::MAX << (at.col % WORD));
            let word = self.words[index];
            let stops = (word.back_mirrors() | word.ends_row) & ahead;
            if stops != 0 {
                let up_to_first_stop = stops ^ (stops - 1);
                let run = ahead & up_to_first_stop;
                *changed += self.lit[index].flip_across(run);
                at.col = at.col / WORD * WORD + stops.trailing_zeros() as usize;
                at.row_start += self.stride;
                return word.ends_row & run == 0;
            }
            *changed += self.lit[index].flip_across(ahead & inside(self.cols, at.col / WORD));
            at.col = (at.col / WORD + 1) * WORD;
        }
        false
    }

    /// Flips a straight run, and says whether the leg goes on round a `\`.
    #[inline(always)]
    fn run_down(&mut self, at: &mut Cursor, changed: &mut u32) -> bool {
        let here = 1 << (at.col % WORD);
        while let Some(word) = self.words.get(at.index()) {
            // The `down` bit of a `/` or `-` belongs to the strand that starts there.
            if word.ends_col & here != 0 {
                return false;
            }
            *changed += self.lit[at.index()].flip_down(here);
            if word.back_mirrors() & here != 0 {
                at.col += 1;
                return true;
            }
            at.row_start += self.stride;
        }
        false
    }
}

impl Cursor {
    fn index(&self) -> usize {
        self.row_start + self.col / WORD
    }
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
