//! A **flood** is a graph search (a flood fill) that follows the light from strand to strand.
//!
//! Floods are numbered, and each marks the strands that it finds with its number, so nothing has to
//! be wiped between two. The one flood that lights the hub sets the flag [`LIT`] instead.
//!
//! Whether a strand is new is a toss-up that no processor can predict, so the loops that matter
//! never branch on it. They write every strand to the end of a list, and move the end on only if
//! the strand was new.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::hint::{black_box, select_unpredictable as select};
use std::ops::ControlFlow;

use super::strand_set::StrandSet;
use super::strands::{IN_A_LINE, Strand, StrandId};
use crate::memory::{Result, lengthen};
use crate::packed::{WORD, ones};

/// The top bit of a mark. The other bits are the number of the latest flood to find the strand.
pub const LIT: u32 = 1 << 31;

pub struct Flood<'a> {
    pub strands: &'a mut [Strand],
    /// The number of the latest flood.
    pub number: u32,
    /// Scratch space: each flood keeps its own count of how much is in use.
    front: Vec<StrandId>,
    todo: Vec<StrandId>,
}

/// What a flood found.
#[derive(Clone, Copy, Default)]
pub struct Reach {
    /// The summed length of the strands.
    pub weight: u32,
    /// How often it came to a strand that had been found before.
    pub repeats: usize,
    /// Whether it came upon a [`LIT`] strand.
    pub met_light: bool,
}

impl<'a> Flood<'a> {
    /// The strands must have no marks.
    pub fn new(strands: &'a mut [Strand]) -> Self {
        Self { strands, number: 0, front: Vec::new(), todo: Vec::new() }
    }

    /// Marks the strands of `lit` as [`LIT`], and adds and marks all that they light.
    ///
    /// Left to itself, a flood jumps all over a large grid and waits on memory. So it goes down the
    /// grid `band` × 64 strands at a time: a strand below the band is added, but waits for its turn.
    #[inline(never)]
    pub fn light(&mut self, lit: &mut StrandSet, band: usize) -> Result<()> {
        for first in (0..lit.words.len()).step_by(band) {
            let end = lit.words.len().min(first + band);
            // Read in order, the band comes into the cache far sooner than piece by piece.
            let ahead = self.strands.iter().take(end * WORD).skip(first * WORD).step_by(IN_A_LINE);
            black_box(ahead.fold(0, |marks, strand| marks | strand.mark));

            let (front, mut len) = (lengthen(&mut self.front, (end - first) * WORD)?, 0);
            for word in first..end {
                for bit in ones(lit.words[word]) {
                    front[len] = (word * WORD + bit) as StrandId;
                    len += 1;
                }
            }
            while len > 0 {
                // The whole front is fetched before any of it is used, so cache misses overlap.
                let (next, _) = lengthen(&mut self.todo, 2 * len)?[..2 * len].as_chunks_mut();
                for (next, &id) in next.iter_mut().zip(&self.front) {
                    let strand = &mut self.strands[id as usize];
                    (*next, strand.mark) = (strand.lights, LIT);
                }
                let front = lengthen(&mut self.front, 2 * len)?;
                len = 0;
                for &id in next.as_flattened() {
                    front[len] = id;
                    len += usize::from(lit.insert(id) & ((id as usize) < end * WORD));
                }
            }
        }
        Ok(())
    }

    /// Finds what `start` lights that is not [`LIT`]. It may `visit` a strand more than once.
    #[inline(always)]
    pub fn remainder(&mut self, start: StrandId, mut visit: impl FnMut(StrandId)) -> Result<Reach> {
        // The flag makes a mark greater than any flood's number, so a lit strand is never new.
        self.spread(start, u32::MAX, |id| {
            visit(id);
            ControlFlow::Continue(())
        })
    }

    /// The same, unless that takes `too_many` visits.
    #[inline(always)]
    pub fn remainder_below(&mut self, start: StrandId, too_many: usize) -> Result<Option<Reach>> {
        let mut visits = 0;
        let reach = self.spread(start, u32::MAX, |_| {
            visits += 1;
            if visits < too_many { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        })?;
        Ok((visits < too_many).then_some(reach))
    }

    /// Finds all that `start` lights, [`LIT`] or not.
    pub fn explore(&mut self, start: StrandId, mut visit: impl FnMut(StrandId)) -> Result<Reach> {
        self.spread(start, !LIT, |id| {
            visit(id);
            ControlFlow::Continue(())
        })
    }

    /// Where a flood is after so many `steps`, or the `goal` if it gets there sooner. It is `None`
    /// if it runs out of strands first.
    #[inline(never)]
    pub fn wander(
        &mut self,
        start: StrandId,
        mut steps: usize,
        goal: Option<StrandId>,
    ) -> Result<Option<StrandId>> {
        let mut last = None;
        self.spread(start, !LIT, |id| {
            if steps == 0 || Some(id) == goal {
                last = Some(id);
                return ControlFlow::Break(());
            }
            steps -= 1;
            ControlFlow::Continue(())
        })?;
        Ok(last)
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

    /// A flood, depth first, over the strands whose mark is below its number under the `mask`.
    #[inline(always)]
    fn spread(
        &mut self,
        start: StrandId,
        mask: u32,
        mut visit: impl FnMut(StrandId) -> ControlFlow<()>,
    ) -> Result<Reach> {
        self.number += 1;
        let (strands, number) = (&mut *self.strands, self.number);
        let mut todo = &mut self.todo[..];
        let (mut reach, mut met) = (Reach::default(), 0);
        if strands[start as usize].mark & mask > number {
            return Ok(Reach { met_light: true, ..reach });
        }
        // The strand in hand counts as the top of the stack, but stays in a register.
        let (mut id, mut height) = (start, 1);
        while height > 0 {
            if height >= todo.len() {
                todo = lengthen(&mut self.todo, height + 1)?;
                continue;
            }
            if visit(id).is_break() {
                break;
            }
            // It may have been found by another way while it waited.
            let strand = strands[id as usize];
            strands[id as usize].mark = (strand.mark & !mask) | number;
            reach.weight += select(strand.mark & mask < number, strand.length, 0);
            reach.repeats += usize::from(strand.mark != 0);

            let [a, b] = strand.lights;
            let (mark_a, mark_b) = (strands[a as usize].mark, strands[b as usize].mark);
            let (goes_to_a, goes_to_b) = (mark_a & mask < number, mark_b & mask < number);
            met |= mark_a | mark_b;
            todo[height] = b;
            id = select(goes_to_a, a, select(goes_to_b, b, todo[height - 1]));
            height = height - 1 + usize::from(goes_to_a) + usize::from(goes_to_b);
        }
        Ok(Reach { met_light: met & LIT != 0, ..reach })
    }
}
