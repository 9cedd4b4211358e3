//! A whole solver: how it reads the grid, where part 2 starts, and how it traces.

use std::borrow::Cow;
use std::sync::Arc;

use super::floor::Floor;
use super::tracer::{Fate, Kept, Memory, Prediction, Tracer};
use crate::grid::{Grid, Size};
use crate::workbench::Part;
use crate::{Answers, Beam, Contraption, Tile};

/// A grid with its right answers.
#[derive(Clone)]
pub struct Puzzle {
    pub contraption: Contraption,
    pub answers: Answers,
    pub tiles: Grid<Tile>,
}

impl Puzzle {
    pub fn new(contraption: Contraption) -> Self {
        Self { answers: crate::answers(&contraption), tiles: contraption.to_grid(), contraption }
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
        let tracer = Tracer { memory: Memory::Nothing, ..Tracer::right() };
        Model { tracer, ..Model::right() }.predict(self, Part::Two).fate == Fate::Hangs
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
}

impl Model {
    pub fn right() -> Self {
        Self { misread: None, starts: None, tracer: Tracer::right() }
    }

    /// Whether all the models can be run on such a grid in seconds, and not minutes.
    pub fn can_run_on(size: Size, part: Part) -> bool {
        let traces = if part == Part::One { 10 } else { 2 * (size.rows + size.cols) };
        size.area().saturating_mul(traces) <= 100_000_000
    }

    pub fn predict(&self, puzzle: &Puzzle, part: Part) -> Prediction {
        let tiles = self.read(&puzzle.tiles);
        let mut floor = Floor::new(self.tracer, &tiles);
        let mut worst = Prediction::default();
        for start in self.starts(tiles.size(), part) {
            let Prediction { count, fate } = floor.trace(start.beam);
            let count = count.saturating_add_signed(start.error);
            worst = Prediction { count: worst.count.max(count), fate: worst.fate.max(fate) };
            if fate >= Fate::Overflows {
                break;
            }
        }
        worst
    }

    /// Whether the model answers `part` with `count`. On a large grid this is far quicker than
    /// [`Self::predict`], since only the starts that might reach the count are traced.
    pub fn gives(&self, tiles: &Grid<Tile>, part: Part, count: usize) -> bool {
        let tiles = self.read(tiles);
        let starts = self.starts(tiles.size(), part);
        let hopefuls = self.hopefuls(&tiles, &starts, count);
        if !hopefuls.contains(&true) {
            return false;
        }
        let (mut floor, mut is_reached) = (Floor::new(self.tracer, &tiles), false);
        for (start, is_hopeful) in starts.iter().zip(hopefuls) {
            if is_hopeful || self.tracer.kept != Kept::Nothing {
                let traced = floor.trace(start.beam);
                let counted = traced.count.saturating_add_signed(start.error);
                if counted > count || traced.fate >= Fate::Overflows {
                    return false;
                }
                is_reached |= counted == count;
            }
        }
        is_reached
    }

    /// The tiles that it energizes from `start`, unless it hangs or misreads the grid's size.
    pub fn map(&self, tiles: &Grid<Tile>, start: Beam) -> Option<Grid<bool>> {
        let mut floor = Floor::new(self.tracer, &self.read(tiles));
        let finishes = floor.trace(start).fate < Fate::Overflows;
        Some(floor.energized()).filter(|map| finishes && map.size() == tiles.size())
    }

    /// For each start, whether it might reach `count`. Most starts light much the same tiles. With
    /// those held on, tracing what a start adds is quick, and gives a tight bound.
    fn hopefuls(&self, tiles: &Grid<Tile>, starts: &[Start], count: usize) -> Vec<bool> {
        const FEW: usize = 100;
        let Some(relaxed) = self.tracer.relaxed().filter(|_| starts.len() > FEW) else {
            return vec![true; starts.len()];
        };
        let (mut floor, mut is_held) = (Floor::new(relaxed, tiles), false);
        let is_hopeful = |start: &Start| {
            let bound = floor.trace(start.beam).count;
            if !is_held && 2 * bound >= count {
                floor.hold();
                is_held = true;
            }
            bound.saturating_add_signed(start.error) >= count
        };
        starts.iter().map(is_hopeful).collect()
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

impl From<Beam> for Start {
    fn from(beam: Beam) -> Self {
        Self { beam, error: 0 }
    }
}
