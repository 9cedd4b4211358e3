//! Runs a [`Tracer`] on one grid, from one start after another, as a solver's part 2 does.

use std::collections::VecDeque;

use super::open_loops::OpenLoops;
use super::rules::TILES;
use super::tracer::{Bounds, Cap, Fate, Kept, Memory, Pace, Prediction, Tally, Tracer};
use crate::grid::{Direction, Directions, Grid, Point};
use crate::{Beam, Tile};

pub struct Floor {
    tracer: Tracer,
    /// The tracer's rules, with the ways in the order they are followed.
    onward: [[Onward; 4]; 5],
    empty_tiles_are_right: bool,
    cells: Grid<Cell>,
    /// The cells that the last trace marked. Only they need clearing.
    marked: Vec<Point>,
    /// What the next trace starts counting from.
    kept_count: usize,
    loops: Option<OpenLoops>,
    waiting: VecDeque<Walker>,
    /// The one new beam of [`Pace::RoundsWithOneSlot`].
    slot: Option<Walker>,
    tracing: Tracing,
}

#[derive(Clone, Copy)]
struct Onward {
    first: Option<Direction>,
    others: Directions,
}

#[derive(Clone, Copy)]
struct Cell {
    tile: Tile,
    is_inside: bool,
    marks: Marks,
    /// What clearing puts back.
    kept: Marks,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Marks {
    seen: Directions,
    energized: bool,
}

/// A beam, and how far it has come.
#[derive(Clone, Copy)]
struct Walker {
    beam: Beam,
    steps: u32,
    splits: u32,
}

/// The state of one trace.
#[derive(Default)]
struct Tracing {
    count: usize,
    counts_every_step: bool,
    /// The step at which a tile was last energized.
    last_news: u32,
    deepest: u32,
    fuel: usize,
}

impl Floor {
    pub fn new(tracer: Tracer, tiles: &Grid<Tile>) -> Self {
        let Bounds { lost_first, lost_last, .. } = tracer.bounds;
        let cell = |at: Point| Cell {
            tile: tiles[at],
            is_inside: tiles.contains(at - lost_first) && tiles.contains(at + lost_last),
            marks: Marks::default(),
            kept: Marks::default(),
        };
        let onward = |tile: Tile, facing: Direction| {
            let mut others = tracer.rules.ways(tile, facing);
            let preferred = Some(tracer.first_half.of(facing)).filter(|&way| others.contains(way));
            let first =
                preferred.or_else(|| others.iter().next()).filter(|&way| others.remove(way));
            Onward { first, others }
        };
        Self {
            tracer,
            onward: TILES.map(|tile| Direction::ALL.map(|facing| onward(tile, facing))),
            empty_tiles_are_right: Direction::ALL
                .into_iter()
                .all(|way| tracer.rules.ways(Tile::Empty, way).iter().eq([way])),
            cells: Grid::from_fn(tiles.size(), cell),
            marked: Vec::new(),
            kept_count: 0,
            loops: (tracer.kept == Kept::Results).then(|| OpenLoops::new(tiles.size())),
            waiting: VecDeque::new(),
            slot: None,
            tracing: Tracing::default(),
        }
    }

    pub fn trace(&mut self, start: Beam) -> Prediction {
        self.clear();
        self.waiting.push_back(Walker { beam: start, steps: 0, splits: 0 });
        let tracer = self.tracer;
        let usual = Tracer {
            misstep: None,
            memory: Memory::TileAndFacing,
            pace: Pace::DepthFirst,
            cap: Cap::Never,
            ..tracer
        };
        // Most models leave these knobs alone, and a copy of the loop that knows so is quicker.
        if tracer == usual { self.spread(&usual) } else { self.spread(&tracer) }
    }

    #[inline(always)]
    fn spread(&mut self, tracer: &Tracer) -> Prediction {
        while let Some(walker) = self.next_walker() {
            self.follow(walker, tracer);
            if self.tracing.fuel == 0 {
                return Prediction { count: self.tracing.count, fate: Fate::Hangs };
            }
        }
        Prediction { count: self.tracing.count, fate: self.tracer.fate_at(self.tracing.deepest) }
    }

    /// Leaves behind what a trace would for later ones, as cheaply as can be.
    pub fn pass_over(&mut self, start: Beam) {
        if self.tracer.kept != Kept::Nothing {
            self.set_skimming(true);
            self.trace(start);
            self.set_skimming(false);
        }
    }

    /// Leaves the light of the last trace on for good. Later traces stop where they meet it, and
    /// count it all.
    pub fn hold(&mut self) {
        for at in self.marked.drain(..) {
            self.cells[at].kept = self.cells[at].marks;
        }
        self.kept_count = self.tracing.count - self.counted_outside();
    }

    /// Which tiles the last trace energized.
    pub fn energized(&self) -> Grid<bool> {
        self.cells.map(|cell| cell.marks.energized)
    }

    fn set_skimming(&mut self, is_skimming: bool) {
        if let Some(loops) = &mut self.loops {
            loops.is_skimming = is_skimming;
        }
    }

    fn counted_outside(&self) -> usize {
        usize::from(self.tracer.tally == Tally::TilesAndOneOutside)
    }

    fn clear(&mut self) {
        for &at in &self.marked {
            let Cell { marks, kept, .. } = &mut self.cells[at];
            match self.tracer.kept {
                Kept::EnergizedTiles => {
                    self.kept_count += usize::from(!std::mem::replace(&mut kept.energized, true));
                }
                Kept::SeenBeams => kept.seen = marks.seen,
                Kept::Nothing | Kept::Results => {}
            }
            *marks = *kept;
        }
        self.marked.clear();
        self.waiting.clear();
        self.slot = None;
        self.tracing = Tracing {
            count: self.kept_count + self.counted_outside(),
            counts_every_step: !matches!(
                self.tracer.tally,
                Tally::Tiles | Tally::TilesAndOneOutside
            ),
            // Far more steps than any trace needs that ends.
            fuel: 256 + 32 * self.cells.size().area(),
            ..Tracing::default()
        };
    }

    fn next_walker(&mut self) -> Option<Walker> {
        let next_round = self.waiting.front().map(|walker| walker.steps);
        let is_due = |new: &mut Walker| next_round.is_none_or(|round| round == new.steps);
        self.waiting.extend(self.slot.take_if(is_due));
        self.waiting.pop_front()
    }

    /// Moves one beam until it ends or has to wait.
    #[inline(always)]
    fn follow(&mut self, mut walker: Walker, tracer: &Tracer) {
        while let Some(Onward { first: Some(first), others }) = self.enter(walker, tracer) {
            let has_split = !others.is_empty();
            let from = walker.beam.point();
            let misstep = tracer.misstep.filter(|misstep| {
                !misstep.only_after_turning || misstep.way != walker.beam.facing()
            });
            let going = |way: Direction| Walker {
                beam: match misstep {
                    Some(misstep) if misstep.way == way => {
                        Beam::new(from + misstep.moves_by, misstep.then_faces)
                    }
                    _ => Beam::new(from + way, way),
                },
                steps: walker.steps + 1,
                splits: walker.splits + u32::from(has_split),
            };
            let goes_on = match tracer.pace {
                Pace::DepthFirst => true,
                Pace::SplitBySplit => !has_split,
                Pace::Rounds | Pace::RoundsWithOneSlot => false,
            };
            if !goes_on {
                self.waiting.push_back(going(first));
            }
            if has_split {
                others.iter().for_each(|way| self.split_off(going(way)));
            }
            if !goes_on {
                return;
            }
            walker = going(first);
        }
    }

    fn split_off(&mut self, half: Walker) {
        match self.tracer.pace {
            Pace::DepthFirst => self.waiting.push_front(half),
            Pace::SplitBySplit | Pace::Rounds => self.waiting.push_back(half),
            Pace::RoundsWithOneSlot => self.slot = Some(half),
        }
    }

    /// Brings a beam onto its tile, and says where it goes from there unless it ends.
    #[inline(always)]
    fn enter(&mut self, walker: Walker, tracer: &Tracer) -> Option<Onward> {
        let Walker { beam, steps, .. } = walker;
        let tracing = &mut self.tracing;
        let is_first = steps == 0;
        let cell = self.cells.get_mut(beam.point())?;
        let is_inside = cell.is_inside || is_first && tracer.bounds.start_may_be_outside;
        if !is_inside
            || tracing.gives_up_on(walker, tracer.cap)
            || self.loops.as_mut().is_some_and(|loops| loops.is_cut(beam, steps))
        {
            return None;
        }

        let tile = if is_first && !tracer.first_tile_acts { Tile::Empty } else { cell.tile };
        // Most tiles are empty, and a processor runs ahead on that guess.
        let onward = if tile == Tile::Empty && self.empty_tiles_are_right {
            Onward { first: Some(beam.facing()), others: Directions::NONE }
        } else {
            self.onward[tile as usize][beam.facing() as usize]
        };
        if cell.remembers(beam.facing(), onward, tracer.memory) {
            return None;
        }
        if cell.marks == cell.kept {
            self.marked.push(beam.point());
        }
        tracing.count_step(*cell, onward, steps, tracer.tally);
        cell.mark(beam.facing(), tracer.memory);
        if let Some(loops) = &mut self.loops {
            loops.enter(beam, steps);
        }

        let ends_early = tracer.bounds.tested_early && !self.cells.contains(beam.0.next_point());
        (tracing.fuel > 0 && !ends_early).then_some(onward)
    }
}

impl Cell {
    fn remembers(self, facing: Direction, onward: Onward, memory: Memory) -> bool {
        let has_seen = self.marks.seen.contains(facing);
        match memory {
            Memory::TileAndFacing | Memory::LastFacing => has_seen,
            Memory::Tile => self.marks.energized,
            Memory::OnlyAtSplits => has_seen && !onward.others.is_empty(),
            Memory::OnlyOnEmptyTiles => has_seen && self.tile == Tile::Empty,
            Memory::Nothing => false,
        }
    }

    fn mark(&mut self, facing: Direction, memory: Memory) {
        if memory == Memory::LastFacing {
            self.marks.seen = Directions::NONE;
        }
        self.marks.seen.insert(facing);
        self.marks.energized = true;
    }
}

impl Tracing {
    fn gives_up_on(&self, walker: Walker, cap: Cap) -> bool {
        match cap {
            Cap::Never => false,
            Cap::IdleRounds(rounds) => walker.steps.saturating_sub(self.last_news) > rounds,
            Cap::Steps(steps) => walker.steps >= steps,
            Cap::Splits(splits) => walker.splits > splits,
        }
    }

    fn count_step(&mut self, cell: Cell, onward: Onward, steps: u32, tally: Tally) {
        let is_news = !cell.marks.energized;
        self.count += usize::from(is_news | self.counts_every_step);
        self.last_news = std::hint::select_unpredictable(is_news, steps, self.last_news);
        self.deepest = self.deepest.max(steps);
        self.fuel -= 1;
        if self.counts_every_step {
            self.counts_every_step = match tally {
                Tally::StepsUntilSplit => onward.others.is_empty(),
                Tally::StepsUntilSplitter => {
                    !matches!(cell.tile, Tile::VerticalSplitter | Tile::HorizontalSplitter)
                }
                _ => true,
            };
        }
    }
}
