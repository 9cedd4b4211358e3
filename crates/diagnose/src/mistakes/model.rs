//! A whole solver: how it reads the grid, where part 2 starts, and how it traces.

use std::borrow::Cow;
use std::collections::HashMap;
use std::ops::RangeInclusive;
use std::sync::Arc;

use super::marks::Watches;
use super::simulator::Simulator;
use super::tracer::{End, FirstTile, Kept, Prediction, Tracer};
use crate::Part;
use lavabeam::grid::{Grid, Size};
use lavabeam::{Answers, Beam, Contraption, Tile};

/// A grid with its right answers.
#[derive(Clone)]
pub struct Puzzle {
    pub contraption: Contraption,
    pub answers: Answers,
    pub tiles: Grid<Tile>,
}

impl Puzzle {
    pub fn new(contraption: Contraption) -> Self {
        Self { answers: lavabeam::answers(&contraption), tiles: contraption.to_grid(), contraption }
    }

    pub fn size(&self) -> Size {
        self.contraption.size()
    }

    pub fn right(&self, part: Part) -> i64 {
        part.of(&self.answers) as i64
    }

    /// The start that gives the answer to `part`.
    pub fn start(&self, part: Part) -> Beam {
        if part == Part::One { Beam::PART1 } else { self.answers.best }
    }

    pub fn has_loop(&self) -> bool {
        let mut model = Model::right();
        model.tracer.memory.watches = Watches::Nothing;
        model.predict(self, Part::Two).end == End::Hung
    }
}

/// A place where part 2 starts, and by how much it miscounts from there.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Start {
    pub beam: Beam,
    pub error: isize,
}

type Misread = fn(&Grid<Tile>) -> Grid<Tile>;

#[derive(Clone)]
pub struct Model {
    pub misread: Option<Misread>,
    /// Absent if they are the entries, in their usual order.
    pub starts: Option<Arc<dyn Fn(Size) -> Vec<Start> + Send + Sync>>,
    pub tracer: Tracer,
    /// In place of the tracer's, since part 1 often has code of its own for that tile.
    pub first_tile_of_part1: Option<FirstTile>,
}

impl Model {
    pub fn right() -> Self {
        Self { misread: None, starts: None, tracer: Tracer::right(), first_tile_of_part1: None }
    }

    /// Whether all the models can be run on such a grid in seconds, and not minutes.
    pub fn can_run_on(size: Size, part: Part) -> bool {
        let traces = if part == Part::One { 10 } else { 2 * (size.rows + size.cols) };
        size.area().saturating_mul(traces) <= 100_000_000
    }

    /// Asks for the memory now, since running a model has no way to report a refusal.
    pub fn has_room_for(size: Size) -> bool {
        const MOST_BYTES_A_TILE: usize = 160;
        // For the catalogue, and the small grids that show its mistakes.
        const FIXED_BYTES: usize = 4 << 20;
        let bytes = size.area().saturating_mul(MOST_BYTES_A_TILE).saturating_add(FIXED_BYTES);
        lavabeam::unstable::memory::ensure_room(bytes).is_ok()
    }

    pub fn predict(&self, puzzle: &Puzzle, part: Part) -> Prediction {
        let tiles = self.read(&puzzle.tiles);
        let mut simulator = self.simulator(&tiles, part);
        let mut worst = Prediction::default();
        for start in self.starts(tiles.size(), part) {
            let Prediction { count, end } = simulator.trace(start.beam);
            let count = start.reported(count);
            worst = Prediction { count: worst.count.max(count), end: worst.end.max(end) };
            if end >= End::Overflowed {
                break;
            }
        }
        worst
    }

    pub fn gives(&self, puzzle: &Puzzle, part: Part, count: usize) -> bool {
        self.answer_among(puzzle, part, count..=count).is_some()
    }

    /// The model's answer to `part`, if that is one of these `counts`. On a large grid this is far
    /// quicker than [`Self::predict`], since only the starts that might give it are traced.
    pub fn answer_among(
        &self,
        puzzle: &Puzzle,
        part: Part,
        counts: RangeInclusive<usize>,
    ) -> Option<usize> {
        let tiles = self.read(&puzzle.tiles);
        let starts = self.starts(tiles.size(), part);
        let (mut simulator, mut best) = (self.simulator(&tiles, part), None);

        // Below part 2's answer, one trace from the best entry rules many models out. It comes out
        // of turn, so it is only for those that keep nothing.
        let is_too_low = part == Part::Two && *counts.end() < puzzle.answers.part2;
        if is_too_low
            && self.tracer.kept == Kept::Nothing
            && let Some(start) = starts.iter().find(|start| start.beam == puzzle.answers.best)
            && start.reported(simulator.trace(start.beam).count) > *counts.end()
        {
            return None;
        }

        let mut bound = self.bound(puzzle, &tiles, starts.len());
        let mut skipped = Vec::new();
        for start in starts {
            let least = best.unwrap_or(*counts.start());
            if start.reported(bound(start.beam)) < least {
                skipped.push(start.beam);
                continue;
            }
            skipped.drain(..).for_each(|beam| simulator.skip_start(beam));
            let traced = simulator.trace(start.beam);
            let counted = start.reported(traced.count);
            if counted > *counts.end() || traced.end >= End::Overflowed {
                return None;
            }
            if counted >= least {
                best = Some(counted);
            }
        }
        best
    }

    /// The tiles that it energizes from `start`, unless it hangs or misreads the grid's size.
    pub fn map(&self, tiles: &Grid<Tile>, start: Beam) -> Option<Grid<bool>> {
        let part = if start == Beam::PART1 { Part::One } else { Part::Two };
        let mut simulator = self.simulator(&self.read(tiles), part);
        let finishes = simulator.trace(start).end < End::Overflowed;
        Some(simulator.energized()).filter(|map| finishes && map.size() == tiles.size())
    }

    /// A quick way to get, for a start, no less than the model counts from there.
    fn bound<'a>(
        &self,
        puzzle: &Puzzle,
        tiles: &'a Grid<Tile>,
        starts: usize,
    ) -> Box<dyn FnMut(Beam) -> usize + 'a> {
        const FEW: usize = 100;
        let has_right_entries = self.misread.is_none() && self.starts.is_none();
        let ceiling = if starts > FEW { self.tracer.effects().ceiling } else { None };
        match ceiling {
            None => Box::new(|_| usize::MAX),
            Some(ceiling) if ceiling == Tracer::right() && has_right_entries => {
                let counts = lavabeam::entry_counts(&puzzle.contraption);
                let counts: HashMap<Beam, usize> =
                    counts.map(|count| (count.entry, count.energized)).collect();
                Box::new(move |start| counts[&start])
            }
            Some(ceiling) => Box::new(bound_beside_the_hub(ceiling, tiles)),
        }
    }

    fn simulator(&self, tiles: &Grid<Tile>, part: Part) -> Simulator {
        let own = self.first_tile_of_part1.filter(|_| part == Part::One);
        Simulator::new(
            Tracer { first_tile: own.unwrap_or(self.tracer.first_tile), ..self.tracer },
            tiles,
        )
    }

    fn read<'a>(&self, tiles: &'a Grid<Tile>) -> Cow<'a, Grid<Tile>> {
        self.misread.map_or(Cow::Borrowed(tiles), |misread| Cow::Owned(misread(tiles)))
    }

    fn starts(&self, size: Size, part: Part) -> Vec<Start> {
        match (part, &self.starts) {
            (Part::One, _) => vec![Beam::PART1.into()],
            (Part::Two, Some(starts)) => starts(size),
            (Part::Two, None) => size.edge_positions().map(|entry| Beam(entry).into()).collect(),
        }
    }
}

/// Most starts light much the same tiles. With the largest such light held on, tracing what another
/// start adds is quick, and the sum is a tight bound.
fn bound_beside_the_hub(tracer: Tracer, tiles: &Grid<Tile>) -> impl FnMut(Beam) -> usize {
    let (mut simulator, mut held) = (Simulator::new(tracer, tiles), 0);
    move |start| {
        let Prediction { count, end: End::Finished } = simulator.trace(start) else {
            return usize::MAX;
        };
        // Holding costs as much as a short trace, so those aren't worth it.
        if count <= (2 * held).max(tiles.size().area() / 16) {
            return count;
        }
        if held > 0 {
            simulator = Simulator::new(tracer, tiles);
            simulator.trace(start);
        }
        held = simulator.hold();
        held
    }
}

impl Start {
    /// What the solver reports from here, when its trace gives this `count`.
    fn reported(self, count: usize) -> usize {
        count.saturating_add_signed(self.error)
    }
}

impl From<Beam> for Start {
    fn from(beam: Beam) -> Self {
        Self { beam, error: 0 }
    }
}
