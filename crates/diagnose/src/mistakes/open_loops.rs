//! A cache that is filled while loops are still open.
//!
//! A recursive cache that meets a beam it is still working on gets nothing from it, and stores the
//! shortfall for good. That is the same as cutting, for all later starts, each step that closed a
//! loop.

use lavabeam::grid::{Direction, Directions};

pub struct OpenLoops {
    /// The beams that the recursion is working on, as indices of `visits`.
    path: Vec<u32>,
    /// For each place and facing.
    visits: Vec<Visit>,
    /// Stop at beams that are cached already, since nothing beyond them is left to cut.
    pub is_skimming: bool,
}

#[derive(Clone, Copy, Default)]
struct Visit {
    is_cached: bool,
    /// Where it last stood on the path.
    depth: u32,
    /// The ways onward from it that are cut.
    cut: Directions,
}

impl OpenLoops {
    pub fn new(places: usize) -> Self {
        Self { path: Vec::new(), visits: vec![Visit::default(); 4 * places], is_skimming: false }
    }

    /// A beam that strides over several `tiles` stands for them all, since no loop closes among them.
    pub fn enter(&mut self, at: usize, facing: Direction, depth: u32, tiles: u32) {
        let beam = 4 * at + facing as usize;
        (self.visits[beam].is_cached, self.visits[beam].depth) = (true, depth);
        self.path.resize(self.path.len() + tiles as usize, beam as u32);
    }

    /// Whether the step that brings a beam here is cut, now or from before.
    #[inline]
    pub fn is_cut(&mut self, at: usize, facing: Direction, depth: u32) -> bool {
        self.path.truncate(depth as usize);
        let beam = 4 * at + facing as usize;
        let Some(&before) = self.path.last() else { return false };
        let Visit { is_cached: true, depth: last_depth, .. } = self.visits[beam] else {
            return false;
        };
        let cut = &mut self.visits[before as usize].cut;
        if self.path.get(last_depth as usize) == Some(&(beam as u32)) {
            cut.insert(facing);
        }
        self.is_skimming || cut.contains(facing)
    }
}
