//! One sweep cuts the floor into strands: stretches of track that are lit whole or not at all.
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

use crate::contraption::Contraption;
use crate::packed::{WORD, ones};

/// A strand's index. The columns' own strands come first, then the rows', then one for each `/`,
/// `|` and `-` in reading order.
pub type StrandId = u32;

#[derive(Clone, Copy, Default)]
pub struct Strand {
    /// The strand that each end lights: this one again, at the border.
    pub lights: [StrandId; 2],
    /// The number of tiles on it, with a tile that it crosses twice counted twice.
    pub length: u32,
    /// Room for the search for components, in the cache line that it has to fetch anyway.
    pub mark: u32,
}

pub struct Strands {
    pub strands: Vec<Strand>,
    /// The strand that each entry lights, in entry order.
    pub entries: Vec<StrandId>,
}

/// One end of a strand: twice the strand's index, plus 0 or 1.
#[derive(Clone, Copy)]
struct End(u32);

impl End {
    fn of(strand: usize, side: u32) -> Self {
        Self(2 * strand as u32 + side)
    }

    fn strand(self) -> StrandId {
        self.0 / 2
    }

    /// Points this end at `lit` and adds `length` to its strand.
    #[inline(always)]
    fn join(self, strands: &mut [Strand], lit: Self, length: u32) {
        let strand = &mut strands[self.strand() as usize];
        strand.lights[self.0 as usize % 2] = lit.strand();
        strand.length = strand.length.wrapping_add(length);
    }
}

/// Every step of a leg adds one to row + col, its depth. A leg's length is therefore the depth
/// where it ends less the depth where it starts, and its turns need no bookkeeping.
#[inline(always)]
pub fn sweep(contraption: &Contraption) -> Strands {
    let (rows, cols) = (contraption.size().rows, contraption.size().cols);
    let born = contraption.words().iter().map(|word| (word.ends_row | word.ends_col).count_ones());
    let count = cols + rows + born.sum::<u32>() as usize;

    // The spare strand takes the writes of a `\` that comes after the last new strand.
    let mut strands: Vec<Strand> = Vec::with_capacity(count + 1);
    strands.extend((0..).zip((0..cols).chain(0..rows)).map(|(id, depth)| Strand {
        lights: [id; 2],
        length: 1u32.wrapping_sub(depth as u32),
        mark: 0,
    }));
    strands.resize(count + 1, Strand::default());

    let mut entries: Vec<StrandId> = Vec::with_capacity(2 * (rows + cols));
    entries.extend(0..cols as u32);
    let mut columns: Vec<End> = (0..cols).map(|col| End::of(col, 0)).collect();
    let mut next = cols + rows;
    for (row, words) in contraption.words().chunks(contraption.words_per_row()).enumerate() {
        let mut open = End::of(cols + row, 0);
        for (index, word) in words.iter().enumerate() {
            // Optics come in no order that a processor could predict, so nothing here branches on
            // them. Both ends are always joined: one that goes on is overwritten where it stops.
            for bit in ones(word.optics) {
                let col = index * WORD + bit;
                let (ends_row, ends_col) = (word.ends_row >> bit & 1, word.ends_col >> bit & 1);
                let depth = (row + col) as u32;
                let (row_depth, col_depth) = (depth * ends_row as u32, depth * ends_col as u32);
                let (a, b) = (open, columns[col]);
                a.join(&mut strands, b, row_depth);
                b.join(&mut strands, a, col_depth);
                strands[next] = Strand {
                    lights: [a.strand(), b.strand()],
                    length: ((ends_row & ends_col) as u32).wrapping_sub(row_depth + col_depth),
                    mark: 0,
                };
                open = select(ends_row == 1, End::of(next, 0), select(ends_col == 1, a, b));
                columns[col] = select(ends_col == 1, End::of(next, 1), select(ends_row == 1, b, a));
                next += (ends_row | ends_col) as usize;
            }
        }
        open.join(&mut strands, open, (row + cols - 1) as u32);
        entries.push(open.strand());
    }
    for (col, &end) in columns.iter().enumerate() {
        end.join(&mut strands, end, (rows - 1 + col) as u32);
        entries.push(end.strand());
    }
    entries.extend(cols as u32..(cols + rows) as u32);
    strands.truncate(count);
    Strands { strands, entries }
}
