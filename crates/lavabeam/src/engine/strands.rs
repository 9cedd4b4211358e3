//! One sweep cuts the grid into **strands**: stretches of a beam's path that are lit whole or not
//! at all. They are the nodes of a contracted graph, on which all later stages work.
//!
//! Going only right and down, light turns at `\` and passes splitters end-on. Such a staircase is
//! a **leg**. Legs start at the top and left borders and at the other three optics:
//!
//! ```text
//!     b            b            b
//!   a / n        a | n        a - a      n is the new strand
//!     n            b            n
//!   a ↔ b        a → b ← n    b → a ← n  who lights whom
//! ```
//!
//! So every strand has two ends, and each end lights one strand, or none at the border. Mirrors
//! are reversible and a splitter hit flat shines both ways, which is why light on any part of a
//! strand means light on all of it. The sweep only has to remember which end is open in the
//! current row and in each column.

use std::hint::select_unpredictable as select;

use crate::packed::{WORD, Word, ones};

/// Strands are numbered by where they start: the columns' own first, and then in reading order each
/// row's own and one for each `/`, `|` and `-`. Each slab of a large grid is numbered so in turn.
pub type StrandId = u32;

#[derive(Clone, Copy, bytemuck::Zeroable)]
pub struct Strand {
    /// The strand that each end lights: this one again, at the border.
    pub lights: [StrandId; 2],
    /// Every step of a leg adds one to row + col, its **depth**. So the sweep subtracts the depth
    /// where a leg starts and adds the depth where it ends, and turns need no bookkeeping. Until
    /// its legs have ended, a strand's length may thus be negative.
    length: i32,
    /// Room for each stage's notes, in a cache line that it fetches anyway. A stage starts from 0.
    ///
    /// | Stage | Top bit | Other bits |
    /// |---|---|---|
    /// | `flood`, `hub` | `LIT`: the hub lights it | The latest flood that found it |
    /// | `components`, on the path | `ON_PATH` | Its place there |
    /// | `components`, afterwards | Clear | Its component |
    pub mark: u32,
}

impl Strand {
    fn from_border(id: StrandId, depth: usize) -> Self {
        Self { lights: [id; 2], length: 1 - depth as i32, mark: 0 }
    }

    /// What the other end lights, if one end lights `from`.
    pub fn beyond(self, from: StrandId) -> StrandId {
        self.lights[0] ^ self.lights[1] ^ from
    }

    /// The number of tiles on it, with a tile that it crosses twice counted twice.
    pub fn length(self) -> u32 {
        self.length as u32
    }
}

/// Some rows of the grid, with the room for what a sweep finds in them.
pub struct Slab<'a> {
    pub words: &'a [Word],
    /// Its own strands, and the id of the first. While it is swept, an [`End`] counts from there.
    pub strands: &'a mut [Strand],
    pub first: StrandId,
    /// The strand at either end of each row.
    pub left: &'a mut [StrandId],
    pub right: &'a mut [StrandId],
    /// The end that is open in each column.
    pub columns: &'a mut [End],
}

impl Slab<'_> {
    /// The strands of these rows, and a spare, which takes the writes of a `\` after the last of them.
    #[inline(always)]
    pub fn room_for(words: &[Word], cols: usize) -> usize {
        let stoppers: u32 = words.iter().map(|word| word.stoppers().count_ones()).sum();
        cols + words.len() / cols.div_ceil(WORD) + stoppers as usize + 1
    }

    #[inline(always)]
    pub fn sweep(self) {
        let Self { words, strands, first, left, right, columns } = self;
        for (col, open) in columns.iter_mut().enumerate() {
            (strands[col], *open) =
                (Strand::from_border(first + col as StrandId, col), End::of(col, 0));
        }
        let mut new = columns.len();
        for (row, words) in words.chunks(columns.len().div_ceil(WORD)).enumerate() {
            left[row] = first + new as StrandId;
            (right[row], new) = join_legs(row, words, strands, first, columns, new);
        }
        for (col, open) in columns.iter_mut().enumerate() {
            open.leave(strands, first, left.len() - 1 + col);
            open.0 += 2 * first;
        }
    }
}

/// Makes two ends at a seam light each other.
pub fn join(strands: &mut [Strand], above: End, below: End) {
    above.point_at(strands, below.strand(), 0);
    below.point_at(strands, above.strand(), 0);
}

/// Sweeps one row, with strands from the number `new` on, and gives the one that reaches its end.
#[inline(always)]
fn join_legs(
    row: usize,
    words: &[Word],
    strands: &mut [Strand],
    first: StrandId,
    columns: &mut [End],
    mut new: usize,
) -> (StrandId, usize) {
    let (mut open, last_depth) = (End::of(new, 0), row + columns.len() - 1);
    strands[new] = Strand::from_border(first + new as StrandId, row);
    new += 1;
    let mut first_depth = row as i32;
    for (word, columns) in words.iter().zip(columns.chunks_mut(WORD)) {
        // Optics come in no order that a processor could predict, so nothing here branches on
        // them. Both ends are always joined: one that goes on is overwritten where it stops.
        for bit in ones(word.optics) {
            let (ends_row, ends_col) = (word.ends_row >> bit & 1, word.ends_col >> bit & 1);
            let depth = first_depth + bit as i32;
            let (row_depth, col_depth) = (ends_row as i32 * depth, ends_col as i32 * depth);

            // As in the drawing. Each leg that ends here has a leg of the new strand beyond it.
            let (a, b) = (open, columns[bit]);
            let own_tile = (ends_row & ends_col) as i32;
            strands[new].length = own_tile - row_depth - col_depth;
            strands[new].lights[0] = first + a.strand();
            strands[new].lights[1] = first + b.strand();
            a.point_at(strands, first + b.strand(), row_depth);
            b.point_at(strands, first + a.strand(), col_depth);

            // Onward goes the new strand, or the leg that passes a splitter or turns at a `\`.
            open = select(ends_row == 1, End::of(new, 0), select(ends_col == 1, a, b));
            columns[bit] = select(ends_col == 1, End::of(new, 1), select(ends_row == 1, b, a));
            new += (ends_row | ends_col) as usize;
        }
        first_depth += WORD as i32;
    }
    (open.leave(strands, first, last_depth), new)
}

/// One end of a strand: twice the strand's index, plus 0 or 1.
#[derive(Clone, Copy, Default)]
pub struct End(u32);

impl End {
    pub fn of(strand: usize, side: u32) -> Self {
        Self(2 * strand as u32 + side)
    }

    pub fn strand(self) -> StrandId {
        self.0 / 2
    }

    /// Makes this end light the strand `lit`, and adds `depth` to its own strand's length.
    #[inline(always)]
    fn point_at(self, strands: &mut [Strand], lit: StrandId, depth: i32) {
        let strand = &mut strands[self.strand() as usize];
        strand.lights[self.0 as usize % 2] = lit;
        strand.length += depth;
    }

    /// Ends at the border, and gives its strand's id.
    #[inline(always)]
    fn leave(self, strands: &mut [Strand], first: StrandId, depth: usize) -> StrandId {
        self.point_at(strands, first + self.strand(), depth as i32);
        first + self.strand()
    }
}
