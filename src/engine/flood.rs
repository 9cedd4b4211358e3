//! Floods follow the light from strand to strand.
//!
//! Floods are numbered, and each marks the strands that it finds with its number, so nothing has to
//! be wiped between two. The one flood that lights the hub sets the flag [`LIT`] instead.
//!
//! Whether a strand is new is a toss-up that no processor can predict, so the loops that matter
//! never branch on it. They write every strand to the end of a list, and move the end on only if
//! the strand was new.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::hint::select_unpredictable as select;

use super::strands::{Strand, StrandId};
use crate::memory::{OutOfMemory, Result};

/// The top bit of a mark. The other bits are the number of the latest flood to find the strand.
pub const LIT: u32 = 1 << 31;

pub struct Flood<'a> {
    pub strands: &'a mut [Strand],
    /// The number of the latest flood.
    pub number: u32,
    /// Scratch space: each flood keeps its own count of how much is in use.
    found: Vec<StrandId>,
    todo: Vec<StrandId>,
}

/// What a flood found.
#[derive(Clone, Copy, Default)]
pub struct Reach {
    /// The number of strands, and their summed length.
    pub strands: usize,
    pub weight: u32,
    /// How often it came to a strand that had been found before.
    pub repeats: usize,
    /// Whether it came upon a [`LIT`] strand.
    pub met_light: bool,
}

impl<'a> Flood<'a> {
    /// The strands must have no marks.
    pub fn new(strands: &'a mut [Strand]) -> Self {
        Self { strands, number: 0, found: Vec::new(), todo: Vec::new() }
    }

    /// The strands of the latest `reach`, in the order found.
    pub fn found(&self, reach: Reach) -> &[StrandId] {
        &self.found[..reach.strands]
    }

    /// Marks `start` and all that it lights as [`LIT`].
    ///
    /// Left to itself, a flood jumps all over a large grid and waits on memory. So it goes down the
    /// grid a `band` of strands at a time: one below the band is marked, but waits for its turn.
    #[inline(never)]
    pub fn light(&mut self, start: StrandId, band: usize) -> Result<()> {
        let strands = &mut *self.strands;
        strands[start as usize].mark = LIT;
        for first in (0..strands.len()).step_by(band) {
            let end = strands.len().min(first + band);
            let (front, mut len) = (lengthen(&mut self.found, end - first)?, 0);
            for (id, strand) in (first as StrandId..).zip(&strands[first..end]) {
                front[len] = id;
                len += usize::from(strand.mark == LIT);
            }
            while len > 0 {
                // The whole front is fetched before any of it is used, so cache misses overlap.
                let (next, _) = lengthen(&mut self.todo, 2 * len)?[..2 * len].as_chunks_mut();
                for (next, &id) in next.iter_mut().zip(&self.found) {
                    *next = strands[id as usize].lights;
                }
                let front = lengthen(&mut self.found, 2 * len)?;
                len = 0;
                for &id in next.as_flattened() {
                    let is_new = std::mem::replace(&mut strands[id as usize].mark, LIT) != LIT;
                    front[len] = id;
                    len += usize::from(is_new & (id < end as StrandId));
                }
            }
        }
        Ok(())
    }

    /// Finds what `start` lights that is not [`LIT`].
    #[inline(always)]
    pub fn remainder(&mut self, start: StrandId) -> Result<Reach> {
        if self.strands[start as usize].mark >= LIT {
            self.number += 1;
            return Ok(Reach { met_light: true, ..Reach::default() });
        }
        // The flag makes a mark greater than any flood's number, so a lit strand is never new.
        self.spread(start, |mark| mark, |_, _| false)
    }

    /// Finds what `start` lights, until `is_enough` holds for the latest strand and their number.
    #[inline(never)]
    pub fn explore(
        &mut self,
        start: StrandId,
        is_enough: impl Fn(StrandId, usize) -> bool,
    ) -> Result<Reach> {
        self.spread(start, |mark| mark & !LIT, is_enough)
    }

    /// Whether `start` lights `goal`, as far as a search of `most` strands can tell. It always goes
    /// on from the id nearest the goal's, which is about the nearest row, and so sees few strands.
    pub fn seek(&mut self, start: StrandId, goal: StrandId, most: usize) -> bool {
        self.number += 1;
        let mut open = BinaryHeap::new();
        let mut next = [start; 2];
        for _ in 0..most {
            if next.contains(&goal) || open.try_reserve(2).is_err() {
                break;
            }
            for id in next {
                let mark = &mut self.strands[id as usize].mark;
                if *mark & !LIT != self.number {
                    *mark = (*mark & LIT) | self.number;
                    open.push((Reverse(id.abs_diff(goal)), id));
                }
            }
            let Some((_, id)) = open.pop() else { break };
            next = self.strands[id as usize].lights;
        }
        next.contains(&goal)
    }

    /// A flood, depth first, over the strands whose mark, as `read`, is below its number.
    #[inline(always)]
    fn spread(
        &mut self,
        start: StrandId,
        read: impl Fn(u32) -> u32,
        is_enough: impl Fn(StrandId, usize) -> bool,
    ) -> Result<Reach> {
        self.number += 1;
        let (strands, number) = (&mut *self.strands, self.number);
        let (mut found, mut todo) = (&mut self.found[..], &mut self.todo[..]);
        let (mut reach, mut met) = (Reach::default(), 0);
        // The strand in hand counts as the top of the stack, but stays in a register.
        let (mut id, mut height) = (start, 1);
        while height > 0 {
            if found.len().min(todo.len()) < reach.strands + 2 {
                found = lengthen(&mut self.found, reach.strands + 2)?;
                todo = lengthen(&mut self.todo, reach.strands + 2)?;
            }
            // It may have been found by another way while it waited.
            let strand = strands[id as usize];
            let is_new = read(strand.mark) < number;
            strands[id as usize].mark = (strand.mark & LIT) | number;
            found[reach.strands] = id;
            reach.strands += usize::from(is_new);
            reach.weight += select(is_new, strand.length(), 0);
            reach.repeats += usize::from(strand.mark != 0);
            if is_enough(id, reach.strands) {
                break;
            }

            let [a, b] = strand.lights;
            let (mark_a, mark_b) = (strands[a as usize].mark, strands[b as usize].mark);
            let (goes_to_a, goes_to_b) = (read(mark_a) < number, read(mark_b) < number);
            met |= mark_a | mark_b;
            todo[height] = b;
            id = select(goes_to_a, a, select(goes_to_b, b, todo[height - 1]));
            height = height - 1 + usize::from(goes_to_a) + usize::from(goes_to_b);
        }
        Ok(Reach { met_light: met & LIT != 0, ..reach })
    }
}

/// All of the `list`, made at least `len` long.
#[inline(always)]
fn lengthen(list: &mut Vec<StrandId>, len: usize) -> Result<&mut [StrandId]> {
    if list.len() < len {
        grow(list, len)?;
    }
    Ok(list)
}

#[cold]
fn grow(list: &mut Vec<StrandId>, len: usize) -> Result<()> {
    // Enough that a real input needs no second call.
    let len = len.max(2 * list.len()).max(2048);
    list.try_reserve_exact(len - list.len()).map_err(|_| OutOfMemory)?;
    list.resize(len, 0);
    Ok(())
}
