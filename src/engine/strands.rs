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

use super::origins::Origins;
use crate::memory::{self, Result};
use crate::packed::{Packed, WORD, ones};

/// A strand's index, in the order of [`origins`](super::origins).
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
    /// | `flood`, `hub`, `overlay` | `LIT`: the hub lights it | The latest flood that found it |
    /// | `components`, on the path | `ON_PATH` | Its place there |
    /// | `components`, afterwards | Clear | Its component |
    pub mark: u32,
}

impl Strand {
    /// The number of tiles on it, with a tile that it crosses twice counted twice.
    #[inline(always)]
    pub fn length(self) -> u32 {
        self.length as u32
    }
}

/// What the sweep finds.
pub struct Sweep<'a> {
    pub origins: Origins<'a>,
    pub strands: Vec<Strand>,
    /// The strand that each entry lights, in entry order.
    pub entries: Vec<StrandId>,
}

impl<'a> Sweep<'a> {
    #[inline(always)]
    pub fn new(tiles: &'a Packed) -> Result<Self> {
        let (rows, cols) = (tiles.size.rows, tiles.size.cols);
        let origins = Origins::new(tiles)?;

        // The spare strand takes the writes of a `\` that comes after the last new strand.
        let mut strands = memory::with_room(origins.count + 1)?;
        let depths = (0..cols as i32).chain(0..rows as i32);
        strands.extend((0..).zip(depths).map(|(id, depth)| Strand {
            lights: [id; 2],
            length: 1 - depth,
            mark: 0,
        }));
        strands.resize(origins.count + 1, Strand::default());

        let mut entries = memory::filled(2 * (rows + cols), 0)?;
        let [top, right, bottom, left] = edges(tiles, &mut entries);
        top.iter_mut().chain(left).zip(0..).for_each(|(entry, id)| *entry = id);
        join_legs(tiles, &mut strands, right, bottom);
        strands.pop();
        Ok(Self { origins, strands, entries })
    }
}

/// The parts of `entries` that lie on the top, right, bottom and left edge of the tiles as stored.
#[inline(always)]
fn edges<'a>(tiles: &Packed, entries: &'a mut [StrandId]) -> [&'a mut [StrandId]; 4] {
    let width = if tiles.transposed { tiles.size.rows } else { tiles.size.cols };
    let (top_right, bottom_left) = entries.split_at_mut(entries.len() / 2);
    let (top, right) = top_right.split_at_mut(width);
    let (bottom, left) = bottom_left.split_at_mut(width);
    if tiles.transposed { [left, bottom, right, top] } else { [top, right, bottom, left] }
}

/// The sweep itself. It also notes which strand reaches each tile of the `right` and `bottom` edge.
#[inline(always)]
fn join_legs(tiles: &Packed, strands: &mut [Strand], right: &mut [StrandId], bottom: &mut [u32]) {
    let (rows, cols) = (tiles.size.rows, tiles.size.cols);
    // Until the last row, `bottom` holds the end that is open in each column.
    let columns = bottom;
    columns.iter_mut().zip(0..).for_each(|(open, col)| *open = End::of(col, 0).0);

    let mut new = cols + rows;
    for (row, words) in tiles.rows().enumerate() {
        let mut open = End::of(cols + row, 0);
        for (index, word) in words.iter().enumerate() {
            // Optics come in no order that a processor could predict, so nothing here branches on
            // them. Both ends are always joined: one that goes on is overwritten where it stops.
            for bit in ones(word.optics) {
                let col = index * WORD + bit;
                let ends_row = word.ends_row >> bit & 1 == 1;
                let ends_col = word.ends_col >> bit & 1 == 1;
                let depth = (row + col) as i32;
                let row_depth = select(ends_row, depth, 0);
                let col_depth = select(ends_col, depth, 0);

                // As in the drawing. Each leg that ends here has a leg of the new strand beyond it.
                let (a, b) = (open, End(columns[col]));
                a.join(strands, b, row_depth);
                b.join(strands, a, col_depth);
                let own_tile = i32::from(ends_row & ends_col);
                let length = own_tile - row_depth - col_depth;
                strands[new] = Strand { lights: [a.strand(), b.strand()], length, mark: 0 };

                // Onward goes the new strand, or the leg that passes a splitter or turns at a `\`.
                open = select(ends_row, End::of(new, 0), select(ends_col, a, b));
                columns[col] = select(ends_col, End::of(new, 1), select(ends_row, b, a)).0;
                new += usize::from(ends_row | ends_col);
            }
        }
        right[row] = open.leave(strands, row + cols - 1);
    }
    for (col, open) in columns.iter_mut().enumerate() {
        *open = End(*open).leave(strands, rows - 1 + col);
    }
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

    /// Points this end at `lit`, and adds `depth` to its strand's length.
    #[inline(always)]
    fn join(self, strands: &mut [Strand], lit: Self, depth: i32) {
        let strand = &mut strands[self.strand() as usize];
        strand.lights[self.0 as usize % 2] = lit.strand();
        strand.length += depth;
    }

    /// Ends at the border.
    #[inline(always)]
    fn leave(self, strands: &mut [Strand], depth: usize) -> StrandId {
        self.join(strands, self, depth as i32);
        self.strand()
    }
}
