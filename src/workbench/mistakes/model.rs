//! A whole solver: how it reads the grid, where part 2 starts, and how it traces.

use std::borrow::Cow;
use std::sync::Arc;

use super::floor::Floor;
use super::tracer::{Fate, Memory, Prediction, Tracer};
use crate::grid::{Direction, Grid, Point, Size};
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
    /// Part 1 leaves its first tile this way, whatever lies there.
    pub first_turn: Option<Direction>,
}

impl Model {
    pub fn right() -> Self {
        Self { misread: None, starts: None, tracer: Tracer::right(), first_turn: None }
    }

    /// Whether all the models can be run on such a grid in seconds, and not minutes.
    pub fn can_run_on(size: Size, part: Part) -> bool {
        let traces = if part == Part::One { 10 } else { 2 * (size.rows + size.cols) };
        size.area().saturating_mul(traces) <= 100_000_000
    }

    pub fn predict(&self, puzzle: &Puzzle, part: Part) -> Prediction {
        let tiles = self.read(&puzzle.tiles);
        let mut floor = self.floor(&tiles, part);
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
    pub fn gives(&self, puzzle: &Puzzle, part: Part, count: usize) -> bool {
        let tiles = self.read(&puzzle.tiles);
        let starts = self.starts(tiles.size(), part);
        let bounds = self.bounds(puzzle, &tiles, &starts);
        let might_reach =
            |index: usize| bounds[index].saturating_add_signed(starts[index].error) >= count;
        let Some(last) = (0..starts.len()).rfind(|&index| might_reach(index)) else { return false };

        let (mut floor, mut is_reached) = (self.floor(&tiles, part), false);
        for (index, start) in starts[..=last].iter().enumerate() {
            if !might_reach(index) {
                floor.pass_over(start.beam);
                continue;
            }
            let traced = floor.trace(start.beam);
            let counted = traced.count.saturating_add_signed(start.error);
            if counted > count || traced.fate >= Fate::Overflows {
                return false;
            }
            is_reached |= counted == count;
        }
        is_reached
    }

    /// The tiles that it energizes from `start`, unless it hangs or misreads the grid's size.
    pub fn map(&self, tiles: &Grid<Tile>, start: Beam) -> Option<Grid<bool>> {
        let part = if start == Beam::PART1 { Part::One } else { Part::Two };
        let mut floor = self.floor(&self.read(tiles), part);
        let start = if part == Part::One { self.part1_start() } else { start };
        let finishes = floor.trace(start).fate < Fate::Overflows;
        Some(floor.energized()).filter(|map| finishes && map.size() == tiles.size())
    }

    /// For each start, no less than the model counts from there.
    fn bounds(&self, puzzle: &Puzzle, tiles: &Grid<Tile>, starts: &[Start]) -> Vec<usize> {
        const FEW: usize = 100;
        match self.tracer.relaxed().filter(|_| starts.len() > FEW) {
            None => vec![usize::MAX; starts.len()],
            Some(relaxed)
                if relaxed == Tracer::right()
                    && self.starts.is_none()
                    && self.misread.is_none() =>
            {
                crate::entry_counts(&puzzle.contraption).map(|count| count.energized).collect()
            }
            Some(relaxed) => bounds_beside_the_hub(relaxed, tiles, starts),
        }
    }

    fn floor(&self, tiles: &Grid<Tile>, part: Part) -> Floor {
        let has_turned = part == Part::One && self.first_turn.is_some();
        Floor::new(
            Tracer { first_tile_acts: self.tracer.first_tile_acts && !has_turned, ..self.tracer },
            tiles,
        )
    }

    fn part1_start(&self) -> Beam {
        self.first_turn.map_or(Beam::PART1, |way| Beam::new(Point::ORIGIN, way))
    }

    fn read<'a>(&self, tiles: &'a Grid<Tile>) -> Cow<'a, Grid<Tile>> {
        self.misread.map_or(Cow::Borrowed(tiles), |misread| Cow::Owned(misread(tiles)))
    }

    fn starts(&self, size: Size, part: Part) -> Vec<Start> {
        match (part, &self.starts) {
            (Part::One, _) => vec![self.part1_start().into()],
            (Part::Two, Some(starts)) => starts(size),
            (Part::Two, None) => size.edge_positions().map(|entry| Beam(entry).into()).collect(),
        }
    }
}

/// Most starts light much the same tiles. With the largest such light held on, tracing what another
/// start adds is quick, and the sum is a tight bound.
fn bounds_beside_the_hub(tracer: Tracer, tiles: &Grid<Tile>, starts: &[Start]) -> Vec<usize> {
    let (mut floor, mut held) = (Floor::new(tracer, tiles), 0);
    let bound = |start: &Start| {
        let bound = floor.trace(start.beam).count;
        // A new floor costs as much as a short trace, so those aren't worth holding.
        if bound <= (2 * held).max(tiles.size().area() / 16) {
            return bound;
        }
        floor = Floor::new(tracer, tiles);
        held = floor.trace(start.beam).count;
        floor.hold();
        held
    };
    starts.iter().map(bound).collect()
}

impl From<Beam> for Start {
    fn from(beam: Beam) -> Self {
        Self { beam, error: 0 }
    }
}
