//! The queue of beams that wait to move. The plain order would be step by step over the whole grid,
//! but on a large grid each step would then visit more memory than the processor's cache holds.
//!
//! So one patch of the floor takes all its steps before the next begins, in reading order. The
//! patches slide up and left by a tile a step, which is as fast as light. No beam can therefore get
//! into a patch that is done, and the beams due on a tile still come in the order of their steps.
//! In stencil computations this method is known as time skewing.

use std::collections::{BTreeMap, VecDeque};

use lavabeam::Beam;
use lavabeam::grid::Direction;

/// The side of a patch.
const PATCH: u32 = 256;

/// A beam, and the step at which it is due to come onto its tile.
#[derive(Clone, Copy)]
pub struct Due {
    pub beam: Beam,
    /// Its facing on the tile before.
    pub before: Direction,
    /// Counted from the first step that this agenda covers.
    pub step: u32,
}

type Patch = (u32, u32);

pub struct Agenda {
    patch: Patch,
    step: usize,
    /// The beams of this patch, for each step.
    here: Vec<VecDeque<Due>>,
    elsewhere: BTreeMap<Patch, Vec<Due>>,
}

impl Agenda {
    pub fn new(steps: usize) -> Self {
        Self {
            patch: (0, 0),
            step: 0,
            here: vec![VecDeque::new(); steps],
            elsewhere: BTreeMap::new(),
        }
    }

    /// Adds a beam that is inside the grid.
    #[inline(always)]
    pub fn push(&mut self, due: Due) {
        let slid = |index: i32| (index as u32 + due.step) / PATCH;
        let patch = (slid(due.beam.point().row), slid(due.beam.point().col));
        if patch == self.patch {
            self.here[due.step as usize].push_back(due);
        } else {
            self.elsewhere.entry(patch).or_default().push(due);
        }
    }

    /// The next beam to move. After returning `None`, the agenda can be used again from step 0.
    #[inline(always)]
    pub fn pop(&mut self) -> Option<Due> {
        loop {
            while let Some(beams) = self.here.get_mut(self.step) {
                match beams.pop_front() {
                    None => self.step += 1,
                    due => return due,
                }
            }
            (self.patch, self.step) = ((0, 0), 0);
            let (patch, beams) = self.elsewhere.pop_first()?;
            self.patch = patch;
            for due in beams {
                self.push(due);
            }
        }
    }
}
