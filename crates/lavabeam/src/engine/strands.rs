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
//! strand means light on all of it. The sweep only has to remember which leg is open in the
//! current row and in each column.

use std::hint::select_unpredictable as select;

use bytemuck::{Pod, Zeroable};

use crate::packed::{WORD, Word, ones};

/// Strands are numbered by where they start: the columns' own first, and then in reading order each
/// row's own and one for each `/`, `|` and `-`. Each slab of a large grid is numbered so in turn.
pub type StrandId = u32;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Strand {
    /// The strand that each end lights: this one again, at the border.
    pub lights: [StrandId; 2],
    /// The number of bits that the brush paints for it: one each time that it crosses a tile.
    pub length: u32,
    /// Room for each stage's notes, in a cache line that it fetches anyway. A stage starts from 0.
    ///
    /// | Stage | Top bit | Other bits |
    /// |---|---|---|
    /// | `flood`, `hub` | `LIT`: the hub lights it | The latest flood that found it |
    /// | `components`, on the path | `ON_PATH` | Its place there |
    /// | `components`, afterwards | Clear | Its component |
    pub mark: u32,
}

/// The strands in one line of the cache.
pub const IN_A_LINE: usize = 64 / size_of::<Strand>();

impl Strand {
    /// What the other end lights, if one end lights `from`.
    pub fn beyond(self, from: StrandId) -> StrandId {
        self.lights[0] ^ self.lights[1] ^ from
    }
}

/// Some rows of the grid, with the room for what a sweep finds in them.
pub struct Slab<'a> {
    pub words: &'a [Word],
    pub cols: usize,
    /// Its own strands, and the id of the first. While it is swept, ends count from there.
    pub strands: &'a mut [Strand],
    pub first: StrandId,
    /// The strand at either end of each row.
    pub left: &'a mut [StrandId],
    pub right: &'a mut [StrandId],
    /// The leg that is open in each column, for each word of a row.
    pub columns: &'a mut [[Leg; WORD]],
}

impl Slab<'_> {
    /// The number of strands in these rows, and a spare for the writes of a `\` after the last.
    #[inline(always)]
    pub fn room_for(words: &[Word], cols: usize) -> usize {
        let stoppers: u32 = words.iter().map(|word| word.stoppers().count_ones()).sum();
        cols + words.len() / cols.div_ceil(WORD) + stoppers as usize + 1
    }

    #[inline(always)]
    pub fn sweep(self) {
        let Self { words, cols, strands, first, left, right, columns } = self;
        // A strand's room holds its two ends at first, so that stopping a leg is a plain write.
        let ends: &mut [End] = bytemuck::cast_slice_mut(strands);
        for (col, open) in (0..).zip(&mut columns.as_flattened_mut()[..cols]) {
            *open = Leg::from_border(ends, 2 * col, col);
        }
        let mut new = 2 * cols as u32;
        for (row, words) in words.chunks(columns.len()).enumerate() {
            left[row] = first + new / 2;
            let open = sweep_row(row as u32, words, ends, columns, &mut new);
            open.stop(ends, (row + cols) as u32, open);
            right[row] = first + open.strand();
        }
        for (col, open) in columns.as_flattened_mut()[..cols].iter_mut().enumerate() {
            open.stop(ends, (left.len() + col) as u32, *open);
            open.0 += 2 * u64::from(first);
        }
        for strand in strands {
            let [a, b]: [End; 2] = bytemuck::cast(*strand);
            let lights = [first + a.lights / 2, first + b.lights / 2];
            *strand = Strand { lights, length: a.length + b.length, mark: 0 };
        }
    }
}

/// Makes a leg that stops at a seam and the strand that starts below it light each other.
pub fn join(strands: &mut [Strand], above: Leg, below: StrandId) {
    strands[above.strand() as usize].lights[above.end() as usize % 2] = below;
    strands[below as usize].lights[1] = above.strand();
}

/// Numbers the ends of the row's strands from `new` on, and gives the leg that leaves the row.
#[inline(always)]
fn sweep_row(
    row: u32,
    words: &[Word],
    ends: &mut [End],
    columns: &mut [[Leg; WORD]],
    new: &mut u32,
) -> Leg {
    let mut open = Leg::from_border(ends, *new, row);
    *new += 2;
    let mut first_depth = row;
    for (&word, columns) in words.iter().zip(columns) {
        for bit in ones(word.optics) {
            let has = |field: u64| field >> bit & 1 == 1;
            let (ends_row, ends_col) = (has(word.ends_row), has(word.ends_col));
            let depth = first_depth + bit as u32;

            // As in the drawing, but with no branch, since no processor could predict the optics.
            // On each axis two legs meet: the one that arrives, and one of the new strand. One of
            // them stops here. At a `\` both new legs do, and the next strand takes their room.
            let (a, b) = (open, columns[bit % WORD]);
            let [right, down] = Leg::from_optic(*new, depth);
            let (a_or_b, b_or_a) = (select(ends_col, a, b), select(ends_row, b, a));
            let (stops_in_row, stops_in_col) =
                (select(ends_row, a, right), select(ends_col, b, down));
            open = select(ends_row, right, a_or_b);
            columns[bit % WORD] = select(ends_col, down, b_or_a);
            stops_in_row.stop(ends, depth + 1, b_or_a);
            stops_in_col.stop(ends, depth, a_or_b);
            *new += 2 * u32::from(has(word.stoppers()));
        }
        first_depth += WORD as u32;
    }
    open
}

/// Where a leg has stopped. A strand's ends have twice its number, plus 0 or 1.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct End {
    /// An end of the strand that this one lights.
    lights: u32,
    length: u32,
}

/// An open leg in one register: the number of its end, less 2^32 × the depth of its first tile.
///
/// A tile's **depth** is row + col. Every step adds one to it, so a leg's length is a difference of
/// depths, and turns need no bookkeeping: where the leg stops, the depth there is simply added.
#[derive(Clone, Copy, Default)]
pub struct Leg(u64);

impl Leg {
    const DEPTH: u64 = 1 << 32;

    /// The one leg of a strand whose other end is at the border.
    #[inline(always)]
    fn from_border(ends: &mut [End], end: u32, depth: u32) -> Self {
        ends[end as usize + 1] = End { lights: end, length: 0 };
        Self(u64::from(end).wrapping_sub(u64::from(depth) * Self::DEPTH))
    }

    /// The legs that go right and down. As the brush paints, the optic's own tile is on the second.
    #[inline(always)]
    fn from_optic(end: u32, depth: u32) -> [Self; 2] {
        let down = u64::from(end + 1).wrapping_sub(u64::from(depth) * Self::DEPTH);
        [Self(down.wrapping_sub(Self::DEPTH + 1)), Self(down)]
    }

    fn end(self) -> u32 {
        self.0 as u32
    }

    pub fn strand(self) -> StrandId {
        self.end() / 2
    }

    /// Stops just short of the tile at this `depth`, and lights the strand of `lit`.
    #[inline(always)]
    fn stop(self, ends: &mut [End], depth: u32, lit: Self) {
        let length = depth.wrapping_add((self.0 / Self::DEPTH) as u32);
        ends[self.end() as usize] = End { lights: lit.end(), length };
    }
}
