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

use fearless_simd::{Level, dispatch};

use crate::memory::{self, Result};
use crate::packed::{Packed, WORD, Word, ones};

/// So many strands fit in a first-level cache.
const AHEAD: usize = 2048;

/// Strands are numbered by where they start: the columns' own first, and then in reading order each
/// row's own and one for each `/`, `|` and `-`.
pub type StrandId = u32;

#[derive(Clone, Copy, Default)]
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
    fn from_border(id: usize, depth: usize) -> Self {
        Self { lights: [id as StrandId; 2], length: 1 - depth as i32, mark: 0 }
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

/// What the sweep finds.
pub struct Sweep<'a> {
    pub tiles: &'a Packed,
    pub strands: Vec<Strand>,
    /// The strand that each entry lights, in entry order.
    pub entries: Vec<StrandId>,
    /// The first strand of each row as stored, and then the number of strands.
    pub row_starts: Vec<StrandId>,
}

impl<'a> Sweep<'a> {
    pub fn new(tiles: &'a Packed, level: Level) -> Result<Self> {
        dispatch!(level, _ => Self::over(tiles))
    }

    #[inline(always)]
    fn over(tiles: &'a Packed) -> Result<Self> {
        let (rows, cols) = (tiles.size.rows, tiles.size.cols);
        let stoppers: u32 = tiles.words.iter().map(|word| word.stoppers().count_ones()).sum();
        // The spare strand takes the writes of a `\` that comes after the last new strand.
        let mut strands = memory::with_room(cols + rows + stoppers as usize + 1)?;
        let mut entries = memory::filled(2 * (rows + cols), 0)?;
        let [top, right, bottom, left] = edges(tiles, &mut entries);

        // Until the last row, `bottom` holds the end that is open in each column.
        let columns = bottom;
        strands.extend((0..cols).map(|col| Strand::from_border(col, col)));
        for (col, (entry, open)) in top.iter_mut().zip(&mut *columns).enumerate() {
            (*entry, *open) = (col as StrandId, End::of(col, 0).0 as u32);
        }
        let mut new = cols;
        for (row, words) in tiles.rows().enumerate() {
            // The list is filled only just ahead, so that it is still in the cache.
            if strands.len() < new + cols + 2 {
                strands.resize(strands.capacity().min(new + cols + AHEAD), Strand::default());
            }
            left[row] = new as StrandId;
            (right[row], new) = join_legs(row, words, &mut strands, columns, new);
        }
        for (col, open) in columns.iter_mut().enumerate() {
            *open = End(*open as usize).leave(&mut strands, rows - 1 + col);
        }
        strands.truncate(new);
        let mut row_starts = memory::filled(rows + 1, new as StrandId)?;
        row_starts[..rows].copy_from_slice(left);
        Ok(Self { tiles, strands, entries, row_starts })
    }
}

/// The parts of `entries` that lie on the top, right, bottom and left edge of the tiles as stored.
#[inline(always)]
pub fn edges<'a>(tiles: &Packed, entries: &'a mut [u32]) -> [&'a mut [u32]; 4] {
    let width = if tiles.transposed { tiles.size.rows } else { tiles.size.cols };
    let (top_right, bottom_left) = entries.split_at_mut(entries.len() / 2);
    let (top, right) = top_right.split_at_mut(width);
    let (bottom, left) = bottom_left.split_at_mut(width);
    if tiles.transposed { [left, bottom, right, top] } else { [top, right, bottom, left] }
}

/// Sweeps one row, with strands from the number `new` on, and gives the one that reaches its end.
#[inline(always)]
fn join_legs(
    row: usize,
    words: &[Word],
    strands: &mut [Strand],
    columns: &mut [u32],
    mut new: usize,
) -> (StrandId, usize) {
    let (mut open, last_depth) = (End::of(new, 0), row + columns.len() - 1);
    strands[new] = Strand::from_border(new, row);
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
            let (a, b) = (open, End(columns[bit] as usize));
            let own_tile = (ends_row & ends_col) as i32;
            strands[new].length = own_tile - row_depth - col_depth;
            strands[new].lights[0] = a.strand();
            strands[new].lights[1] = b.strand();
            a.join(strands, b, row_depth);
            b.join(strands, a, col_depth);

            // Onward goes the new strand, or the leg that passes a splitter or turns at a `\`.
            open = select(ends_row == 1, End::of(new, 0), select(ends_col == 1, a, b));
            let below = select(ends_col == 1, End::of(new, 1), select(ends_row == 1, b, a));
            columns[bit] = below.0 as u32;
            new += (ends_row | ends_col) as usize;
        }
        first_depth += WORD as i32;
    }
    (open.leave(strands, last_depth), new)
}

/// One end of a strand: twice the strand's index, plus 0 or 1.
#[derive(Clone, Copy)]
struct End(usize);

impl End {
    fn of(strand: usize, side: usize) -> Self {
        Self(2 * strand + side)
    }

    fn strand(self) -> StrandId {
        (self.0 / 2) as StrandId
    }

    /// Points this end at `lit`, and adds `depth` to its strand's length.
    #[inline(always)]
    fn join(self, strands: &mut [Strand], lit: Self, depth: i32) {
        let strand = &mut strands[self.0 / 2];
        strand.lights[self.0 % 2] = lit.strand();
        strand.length += depth;
    }

    /// Ends at the border.
    #[inline(always)]
    fn leave(self, strands: &mut [Strand], depth: usize) -> StrandId {
        self.join(strands, self, depth as i32);
        self.strand()
    }
}
