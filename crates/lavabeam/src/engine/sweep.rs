//! The **sweep** finds all the strands of a grid, and the one that each entry lights.
//!
//! A large grid is cut into **slabs** of rows, one for each thread, and each is swept as if it were
//! a grid of its own. At a **seam** between two slabs, the strand that ends in a column and the one
//! that starts there are then made to light each other, as two do at a mirror.

use fearless_simd::{Level, dispatch};

use super::strands::{Leg, Slab, Strand, StrandId, join};
use crate::memory::{self, Result};
use crate::packed::{Packed, WORD, Word};
use crate::pages::Pages;
use crate::threads::{self, Queue};

/// A slab of fewer tiles isn't worth a thread, and one of fewer rows isn't worth a seam.
const LEAST_TILES: usize = 1 << 20;
const LEAST_ROWS: usize = 256;

pub struct Sweep<'a> {
    pub tiles: &'a Packed,
    pub strands: Pages<Strand>,
    /// The strand that each entry lights, in entry order.
    pub entries: Vec<StrandId>,
    /// The first strand of each row as stored, and then the number of strands.
    pub row_starts: Vec<StrandId>,
}

impl<'a> Sweep<'a> {
    pub fn new(tiles: &'a Packed, level: Level) -> Result<Self> {
        let most = (tiles.size.area() / LEAST_TILES).min(tiles.size.rows / LEAST_ROWS);
        Self::in_slabs(tiles, level, tiles.size.rows.div_ceil(threads::at_most(most)))
    }

    /// Each slab but the last has `height` rows.
    pub fn in_slabs(tiles: &'a Packed, level: Level, height: usize) -> Result<Self> {
        let (rows, cols, stride) = (tiles.size.rows, tiles.size.cols, tiles.words_per_row());
        let parts = tiles.words.chunks(height * stride);
        let room_for = |words: &[Word]| dispatch!(level, _ => Slab::room_for(words, cols));
        let rooms: Vec<usize> = parts.clone().map(room_for).collect();
        // Fresh pages cost as much as the sweep, and this way each thread fetches its own.
        let mut strands = Pages::zeroed(rooms.iter().sum())?;
        let mut entries = memory::filled(2 * (rows + cols), 0)?;
        let mut open = memory::filled(rooms.len() * stride, [Leg::default(); WORD])?;
        let [top, right, bottom, left] = edges(tiles, &mut entries);

        let (mut rest, mut next) = (&mut strands[..], 0);
        let sides = left.chunks_mut(height).zip(right.chunks_mut(height));
        let slabs = parts.zip(&rooms).zip(sides).zip(open.chunks_mut(stride));
        let queue = Queue::new(slabs.map(|(((words, &room), (left, right)), columns)| {
            let (strands, first) = (rest.split_off_mut(..room).unwrap_or_default(), next);
            next += room as StrandId;
            Slab { words, cols, strands, first, left, right, columns }
        }))?;
        let work = || {
            queue.jobs().for_each(|slab| dispatch!(level, _ => slab.sweep()));
            Ok(())
        };
        threads::run(rooms.len(), work, work)?;

        let (above_seams, last) = open.split_at(open.len() - stride);
        let mut first_below = 0;
        for (legs, room) in above_seams.chunks(stride).zip(rooms) {
            first_below += room as StrandId;
            for (below, &leg) in (first_below..).zip(&legs.as_flattened()[..cols]) {
                join(&mut strands, leg, below);
            }
        }
        let last = last.as_flattened();
        for (col, ((top, bottom), leg)) in (0..).zip(top.iter_mut().zip(bottom).zip(last)) {
            (*top, *bottom) = (col, leg.strand());
        }
        let mut row_starts = memory::filled(rows + 1, strands.len() as StrandId)?;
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
