//! A whole solver: how it reads the grid, where part 2 starts, and how it traces.

use std::sync::Arc;

use super::marks::Watches;
use super::search::Search;
use super::simulator::Simulator;
use super::tracer::{End, FirstTile, Prediction, Tracer};
use crate::Part;
use lavabeam::grid::{Grid, Size};
use lavabeam::unstable::memory::ensure_room;
use lavabeam::unstable::threads::{ROOM_FOR_A_THREAD, at_most};
use lavabeam::{Answers, Beam, Contraption, Tile};

/// A grid with its right answers.
#[derive(Clone)]
pub struct Puzzle {
    pub contraption: Contraption,
    pub answers: Answers,
    pub tiles: Arc<Grid<Tile>>,
}

impl Puzzle {
    pub fn new(contraption: Contraption) -> Self {
        let tiles = Arc::new(contraption.to_grid());
        Self { answers: lavabeam::answers(&contraption), tiles, contraption }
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
        let traces = if part == Part::One { LEAST_TRACES } else { 2 * (size.rows + size.cols) };
        size.area().saturating_mul(traces) <= MOST_EFFORT
    }

    /// Asks for the memory now, since running a model has no way to report a refusal.
    pub fn has_room_for(size: Size) -> bool {
        ensure_room(room_needed(size)).is_ok()
    }

    /// How many threads should share all the models, to find those that give `count`.
    pub fn threads_for(puzzle: &Puzzle, part: Part, count: usize) -> usize {
        const EFFORT_FOR_A_THREAD: usize = 500_000;
        const MOST_BYTES: usize = 3 << 30;
        let mut traces = LEAST_TRACES;
        if part == Part::Two {
            // No bound rules these entries out, so the models that lose light trace them all.
            let entries = lavabeam::entry_counts(&puzzle.contraption);
            traces += entries.filter(|entry| entry.energized >= count).count();
        }
        let (effort, room) = (puzzle.size().area() * traces, room_needed(puzzle.size()));
        let threads = at_most((effort / EFFORT_FOR_A_THREAD).min(MOST_BYTES / room));
        // Each thread needs memory for itself and for its search, all at the same time.
        let bytes = threads.saturating_mul(room.saturating_add(ROOM_FOR_A_THREAD));
        if threads > 1 && ensure_room(bytes).is_ok() { threads } else { 1 }
    }

    pub fn predict(&self, puzzle: &Puzzle, part: Part) -> Prediction {
        let tiles = self.read(&puzzle.tiles);
        let mut simulator = Simulator::new(self.tracer_of(part), &tiles);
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
        Search::new(puzzle, part, count..=count).answer(self).is_some()
    }

    /// The tiles that it energizes from `start`, unless it hangs or misreads the grid's size.
    pub fn map(&self, tiles: &Arc<Grid<Tile>>, start: Beam) -> Option<Grid<bool>> {
        let part = if start == Beam::PART1 { Part::One } else { Part::Two };
        let mut simulator = Simulator::new(self.tracer_of(part), &self.read(tiles));
        let finishes = simulator.trace(start).end < End::Overflowed;
        Some(simulator.energized()).filter(|map| finishes && map.size() == tiles.size())
    }

    pub(super) fn tracer_of(&self, part: Part) -> Tracer {
        let own = self.first_tile_of_part1.filter(|_| part == Part::One);
        Tracer { first_tile: own.unwrap_or(self.tracer.first_tile), ..self.tracer }
    }

    pub(super) fn read(&self, tiles: &Arc<Grid<Tile>>) -> Arc<Grid<Tile>> {
        if let Some(misread) = self.misread { Arc::new(misread(tiles)) } else { Arc::clone(tiles) }
    }

    pub(super) fn starts(&self, size: Size, part: Part) -> Vec<Start> {
        match (part, &self.starts) {
            (Part::One, _) => vec![Beam::PART1.into()],
            (Part::Two, Some(starts)) => starts(size),
            (Part::Two, None) => size.edge_positions().map(|entry| Beam(entry).into()).collect(),
        }
    }
}

/// **Effort** is roughly the tiles that one model traces. This is the most that is taken on.
const MOST_EFFORT: usize = 100_000_000;
/// Making its board and its bounds costs a model about so many traces.
const LEAST_TRACES: usize = 10;

/// The most bytes that one search holds at once.
fn room_needed(size: Size) -> usize {
    const MOST_BYTES_A_TILE: usize = 160;
    // For the catalogue, and the small grids that show its mistakes.
    const FIXED_BYTES: usize = 4 << 20;
    // The rim of a board counts for much on a thin grid.
    let area = Size::new(size.rows + 1, size.cols + 1).area();
    area.saturating_mul(MOST_BYTES_A_TILE).saturating_add(FIXED_BYTES)
}

impl Start {
    /// What the solver reports from here, when its trace gives this `count`.
    pub(super) fn reported(self, count: usize) -> usize {
        count.saturating_add_signed(self.error)
    }
}

impl From<Beam> for Start {
    fn from(beam: Beam) -> Self {
        Self { beam, error: 0 }
    }
}
