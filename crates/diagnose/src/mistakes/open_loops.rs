//! A cache that is filled while loops are still open.
//!
//! A recursive cache that meets a beam it is still working on gets nothing from it, and stores the
//! shortfall for good. That is the same as cutting, for all later starts, each step that closed a
//! loop.

use lavabeam::Beam;
use lavabeam::grid::{Directions, Grid, Size};

pub struct OpenLoops {
    /// The beams that the recursion is working on.
    path: Vec<Beam>,
    /// For each tile and facing.
    visits: Grid<[Visit; 4]>,
    /// Stop at beams that are cached already, since nothing beyond them is left to cut.
    pub is_skimming: bool,
}

#[derive(Clone, Copy, Default)]
struct Visit {
    /// Where it last stood on the path, if it has been there.
    depth: Option<u32>,
    /// The ways onward from it that are cut.
    cut: Directions,
}

impl OpenLoops {
    pub fn new(size: Size) -> Self {
        Self {
            path: Vec::new(),
            visits: Grid::filled(size, Default::default()),
            is_skimming: false,
        }
    }

    pub fn enter(&mut self, beam: Beam, depth: u32) {
        self.visit(beam).depth = Some(depth);
        self.path.push(beam);
    }

    /// Whether the step to `beam` is cut, now or from before.
    pub fn is_cut(&mut self, beam: Beam, depth: u32) -> bool {
        self.path.truncate(depth as usize);
        let Some(&before) = self.path.last() else { return false };
        let Some(last_depth) = self.visit(beam).depth else { return false };
        if self.path.get(last_depth as usize) == Some(&beam) {
            self.visit(before).cut.insert(beam.facing());
        }
        self.is_skimming || self.visit(before).cut.contains(beam.facing())
    }

    fn visit(&mut self, beam: Beam) -> &mut Visit {
        &mut self.visits[beam.point()][beam.facing() as usize]
    }
}
