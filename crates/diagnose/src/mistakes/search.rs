//! Which models give an answer in some range, by branch and bound: a start is traced only if an upper
//! bound on its count reaches the range. On a large grid that is far quicker than [`Model::predict`].

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::board::Board;
use super::grids::is_entry;
use super::model::{Model, Puzzle};
use super::simulator::Simulator;
use super::tracer::{End, Kept, Prediction, Tracer};
use crate::Part;
use lavabeam::grid::Grid;
use lavabeam::{Beam, Tile};

pub struct Search<'a> {
    puzzle: &'a Puzzle,
    part: Part,
    counts: RangeInclusive<usize>,
    /// Many models have the same ceiling, so the last two are kept.
    ceilings: Vec<Ceiling>,
    /// The last tracer that stayed below the range from every entry.
    too_low: Option<Tracer>,
    /// The last model's board, which mostly suits the next.
    board: Option<Board>,
}

impl<'a> Search<'a> {
    pub fn new(puzzle: &'a Puzzle, part: Part, counts: RangeInclusive<usize>) -> Self {
        Self { puzzle, part, counts, ceilings: Vec::new(), too_low: None, board: None }
    }

    /// The `model`'s answer, if that is in the range.
    pub fn answer(&mut self, model: &Model) -> Option<usize> {
        const FEW_STARTS: usize = 100;
        const FEW_TILES: usize = 100 * 100;
        let Self { puzzle, part, .. } = *self;
        let (least, most) = self.counts.clone().into_inner();
        let tracer = model.tracer_of(part);
        let has_right_entries = model.misread.is_none() && model.starts.is_none();
        if has_right_entries && self.too_low.is_some_and(|other| tracer.stops_sooner_than(&other)) {
            return None;
        }

        let tiles = model.read(&puzzle.tiles);
        let mut starts = model.starts(tiles.size(), part);
        // With few starts, a bound pays only on a large grid, and only if other models share it.
        let ceiling = tracer.effects().ceiling.filter(|&ceiling| {
            let is_shared = ceiling != tracer && ceiling.bounds == Tracer::right().bounds;
            starts.len() > FEW_STARTS || tiles.size().area() > FEW_TILES && is_shared
        });

        // Below part 2's answer, one trace from the best entry rules many models out, with no need
        // for bounds. It comes out of turn, so it is only for those that keep nothing.
        let mut leader = None;
        if part == Part::Two
            && most < puzzle.answers.part2
            && tracer.kept == Kept::Nothing
            && let Some(index) = starts.iter().position(|start| start.beam == puzzle.answers.best)
        {
            starts.swap(0, index);
            leader = Some(starts[0]);
        }

        let (mut simulator, mut bounds) = (None, None);
        let (mut skipped, mut best) = (Vec::new(), None);
        for start in starts {
            let least = best.unwrap_or(least);
            if let Some(ceiling) = ceiling
                && Some(start) != leader
            {
                let bounds = bounds.get_or_insert_with(|| self.ceiling(ceiling, &tiles));
                if start.reported(self.ceilings[*bounds].bound(start.beam)) < least {
                    skipped.push(start.beam);
                    continue;
                }
            }
            let simulator =
                simulator.get_or_insert_with(|| Simulator::on(self.board(tracer, &tiles), tracer));
            skipped.drain(..).for_each(|beam| simulator.skip_start(beam));
            let prediction =
                simulator.trace_up_to(start.beam, most.saturating_add_signed(-start.error));
            let counted = start.reported(prediction.count);
            if counted > most || prediction.end >= End::Overflowed {
                return None;
            }
            if counted >= least {
                best = Some(counted);
            }
        }
        if best.is_none() && has_right_entries {
            self.too_low = Some(tracer);
        }
        best
    }

    /// The old board goes before a new one is made, since each may be large.
    fn board(&mut self, tracer: Tracer, tiles: &Arc<Grid<Tile>>) -> Board {
        self.board.take_if(|board| !board.suits(&tracer, tiles));
        self.board.get_or_insert_with(|| Board::new(&tracer, tiles)).clone()
    }

    /// The index of the ceiling with this `tracer`.
    fn ceiling(&mut self, tracer: Tracer, tiles: &Arc<Grid<Tile>>) -> usize {
        const MOST_KEPT: usize = 2;
        let is_meant =
            |kept: &Ceiling| kept.tracer == tracer && kept.simulator.board.suits(&tracer, tiles);
        self.ceilings.iter().position(is_meant).unwrap_or_else(|| {
            self.ceilings.truncate(MOST_KEPT - 1);
            let mut ceiling = Ceiling::new(tracer, self.board(tracer, tiles));
            let is_right = tracer == Tracer::right() && Arc::ptr_eq(tiles, &self.puzzle.tiles);
            if self.part == Part::Two && is_right {
                for count in lavabeam::entry_counts(&self.puzzle.contraption) {
                    *ceiling.known(count.entry) = Some(count.energized);
                }
            }
            self.ceilings.insert(0, ceiling);
            0
        })
    }
}

/// Upper bounds on what a tracer counts from each start.
///
/// Most starts light much the same tiles. With the largest such light held on, tracing what another
/// start adds is quick, and the sum is a tight bound.
struct Ceiling {
    tracer: Tracer,
    simulator: Simulator,
    held: usize,
    /// The bounds so far, for each line of the grid and facing of an entry on it.
    known: Vec<Option<usize>>,
}

impl Ceiling {
    fn new(tracer: Tracer, board: Board) -> Self {
        Self { tracer, simulator: Simulator::on(board, tracer), held: 0, known: Vec::new() }
    }

    fn known(&mut self, entry: Beam) -> &mut Option<usize> {
        let (point, facing) = (entry.point(), entry.facing());
        let line = if facing.is_vertical() { point.col } else { point.row };
        let index = 4 * line as usize + facing as usize;
        self.known.resize(self.known.len().max(index + 1), None);
        &mut self.known[index]
    }

    fn bound(&mut self, start: Beam) -> usize {
        let size = self.simulator.board.size;
        if !size.contains(start.point()) || !is_entry(size, start) {
            return self.trace(start);
        }
        let bound = self.known(start).unwrap_or_else(|| self.trace(start));
        *self.known(start).insert(bound)
    }

    fn trace(&mut self, start: Beam) -> usize {
        let Prediction { count, end: End::Finished } = self.simulator.trace(start) else {
            return usize::MAX;
        };
        // Holding costs as much as a short trace, so those aren't worth it.
        if count <= (2 * self.held).max(self.simulator.board.size.area() / 16) {
            return count;
        }
        if self.held > 0 {
            self.simulator = Simulator::on(self.simulator.board.clone(), self.tracer);
            self.simulator.trace(start);
        }
        self.held = self.simulator.hold();
        self.held
    }
}
