//! The interpreter of models. It runs a [`Tracer`] on one grid, from one start after another, as a solver's part 2 does.

use std::collections::VecDeque;

use super::marks::{Counting, Memory, Omits, Repeats};
use super::open_loops::OpenLoops;
use super::rules::TILES;
use super::tracer::{
    Beyond, Bounds, Cap, Early, End, FirstTile, Kept, Misstep, Pace, Prediction, Tracer,
};
use lavabeam::grid::{Direction, Directions, Grid, Point, Size};
use lavabeam::{Beam, Tile};

pub struct Simulator {
    tracer: Tracer,
    is_usual: bool,
    /// The tracer's rules, with the ways in the order they are followed.
    onward: [[Onward; 4]; 5],
    empty_tiles_are_right: bool,
    size: Size,
    /// One for each tile, and then for each place that a negative index reaches.
    cells: Grid<Cell>,
    /// The cells that the last trace marked. Only they need clearing.
    marked: Vec<Point>,
    /// The facing of the last start, which tells the edge that it was on.
    last_facing: Option<Direction>,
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
    /// Absent if looking it up is an error.
    tile: Option<Tile>,
    is_inside: bool,
    marks: Marks,
    /// What clearing puts back.
    kept: Marks,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Marks {
    seen: Directions,
    energized: bool,
    has_split: bool,
}

/// A beam, and how far it has come.
#[derive(Clone, Copy)]
struct Walker {
    beam: Beam,
    steps: u32,
    splits: u32,
    steps_at_last_split: u32,
    has_turned: bool,
}

/// The state of one trace.
#[derive(Default)]
struct Tracing {
    start: Point,
    count: usize,
    counts_every_step: bool,
    /// The steps at which a tile was last energized, and at which a beam was last new.
    last_new_tile: u32,
    last_new_beam: u32,
    pops: u32,
    deepest: u32,
    /// How many more steps it takes before it counts as hanging.
    fuel: usize,
    has_crashed: bool,
}

impl Simulator {
    pub fn new(tracer: Tracer, tiles: &Grid<Tile>) -> Self {
        let Bounds { lost_first, lost_last, beyond, .. } = tracer.bounds;
        let size = tiles.size();
        let reach = match beyond {
            Beyond::NegativeIndex { .. } => Size::new(2 * size.rows, 2 * size.cols),
            Beyond::Ends | Beyond::WrapsRound | Beyond::Crashes { .. } => size,
        };
        let cell = |place: Point| {
            let at = if size.contains(place) { place } else { size.wrap(place) };
            let looked_up = if tracer.swaps_axes { Point::new(at.col, at.row) } else { at };
            Cell {
                tile: tiles.get(looked_up).copied(),
                is_inside: size.contains(at - lost_first) && size.contains(at + lost_last),
                marks: Marks::default(),
                kept: Marks::default(),
            }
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
            is_usual: tracer == usual(tracer),
            onward: TILES.map(|tile| Direction::ALL.map(|facing| onward(tile, facing))),
            empty_tiles_are_right: Direction::ALL
                .into_iter()
                .all(|way| tracer.rules.ways(Tile::Empty, way).iter().eq([way])),
            size,
            cells: Grid::from_fn(reach, cell),
            marked: Vec::new(),
            last_facing: None,
            kept_count: 0,
            loops: (tracer.kept == Kept::Results).then(|| OpenLoops::new(reach)),
            waiting: VecDeque::new(),
            slot: None,
            tracing: Tracing::default(),
        }
    }

    pub fn trace(&mut self, start: Beam) -> Prediction {
        self.clear(start.facing());
        let tracer = self.tracer;
        self.tracing = Tracing::new(&tracer, start, self.kept_count, self.cells.size());
        self.waiting.push_back(Walker {
            beam: start,
            steps: 0,
            splits: 0,
            steps_at_last_split: 0,
            has_turned: false,
        });
        // Most models leave some knobs alone, and a copy of the loop that knows so is quicker.
        let end = if self.is_usual { self.spread(&usual(tracer)) } else { self.spread(&tracer) };
        Prediction { count: self.count(), end }
    }

    #[inline(always)]
    fn spread(&mut self, tracer: &Tracer) -> End {
        while let Some(walker) = self.next_walker() {
            self.follow(walker, tracer);
            if self.tracing.has_crashed {
                return End::Crashed;
            } else if self.tracing.fuel == 0 {
                return End::Hung;
            }
        }
        self.tracer.end_at(self.tracing.deepest)
    }

    /// Doesn't count this start, but updates the state that a faulty solver carries to the next.
    pub fn skip_start(&mut self, start: Beam) {
        if self.tracer.kept != Kept::Nothing {
            self.set_skimming(true);
            self.trace(start);
            self.set_skimming(false);
        }
    }

    /// Leaves the light of the last trace on for good, and gives its count. Later traces stop where
    /// they meet it, and count it all.
    pub fn hold(&mut self) -> usize {
        for at in self.marked.drain(..) {
            self.cells[at].kept = self.cells[at].marks;
        }
        self.kept_count = self.tracing.count;
        self.count()
    }

    /// Which tiles the last trace energized.
    pub fn energized(&self) -> Grid<bool> {
        let filed_under = |at| self.tracer.counting.key.filed_under(at, self.size);
        Grid::from_fn(self.size, |at| self.cells[filed_under(at)].marks.energized)
    }

    fn set_skimming(&mut self, is_skimming: bool) {
        if let Some(loops) = &mut self.loops {
            loops.is_skimming = is_skimming;
        }
    }

    fn count(&self) -> usize {
        self.tracing.count.saturating_add_signed(self.tracer.counting.surplus)
    }

    /// Makes ready for a start with this `facing`.
    fn clear(&mut self, facing: Direction) {
        let is_same_edge = self.last_facing.replace(facing) == Some(facing);
        for &at in &self.marked {
            let Cell { marks, kept, .. } = &mut self.cells[at];
            match self.tracer.kept {
                Kept::EnergizedTiles => {
                    self.kept_count += usize::from(marks.energized && !kept.energized);
                    kept.energized = marks.energized;
                }
                Kept::SeenBeams => kept.seen = marks.seen,
                Kept::SeenBeamsOnEdge(edge) if edge.is_none_or(|edge| edge == facing) => {
                    kept.seen = marks.seen;
                }
                Kept::Nothing | Kept::SeenBeamsOnEdge(_) | Kept::Results => {}
            }
            *marks = *kept;
        }
        if matches!(self.tracer.kept, Kept::SeenBeamsOnEdge(_)) && !is_same_edge {
            for cell in self.cells.values_mut() {
                (cell.marks, cell.kept) = Default::default();
            }
        }
        self.marked.clear();
        self.waiting.clear();
        self.slot = None;
    }

    #[inline(always)]
    fn next_walker(&mut self) -> Option<Walker> {
        let next_round = self.waiting.front().map(|walker| walker.steps);
        let is_due = |new: &mut Walker| next_round.is_none_or(|round| round == new.steps);
        if let Some(new) = self.slot.take_if(is_due) {
            self.waiting.push_back(new);
        }
        self.waiting.pop_front()
    }

    /// Moves one beam until it ends or has to wait.
    #[inline(always)]
    fn follow(&mut self, mut walker: Walker, tracer: &Tracer) {
        while let Some(Onward { first: Some(first), others }) = self.enter(walker, tracer) {
            let has_split = !others.is_empty();
            let goes_on = match tracer.pace {
                Pace::DepthFirst => true,
                Pace::SplitBySplit => !has_split,
                Pace::Rounds | Pace::RoundsWithOneSlot => false,
            };
            if !goes_on {
                self.waiting.push_back(walker.going(first, has_split, tracer));
            }
            if has_split {
                for way in others.iter() {
                    let mut half = walker.going(way, true, tracer);
                    if tracer.half_starts_on_splitter {
                        half.beam = Beam::new(walker.beam.point(), way);
                    }
                    self.split_off(half);
                }
            }
            if !goes_on {
                return;
            }
            walker = walker.going(first, has_split, tracer);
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
        if self.tracing.gives_up_on(walker, tracer.cap) {
            return None;
        }
        let at = self.locate(beam.point(), tracer.bounds.beyond)?;
        let (cell, facing) = (*self.cells.get(at)?, beam.facing());
        let is_inside = cell.is_inside || steps == 0 && tracer.bounds.start_may_be_outside;
        if !is_inside
            || self.loops.as_mut().is_some_and(|loops| loops.is_cut(Beam::new(at, facing), steps))
        {
            return None;
        }
        let Some(tile) = cell.tile else {
            self.tracing.has_crashed = true;
            return None;
        };

        let is_spent = tracer.splits_once && cell.marks.has_split;
        let onward =
            self.onward(walker, if is_spent { Tile::Empty } else { tile }, tracer.first_tile);
        let splits = !onward.others.is_empty();
        let is_omitted = match tracer.counting.omits {
            _ if steps == 0 && tracer.first_tile == FirstTile::SteppedOver => true,
            Omits::Nothing => false,
            Omits::Optics => tile != Tile::Empty,
            Omits::OpticsAfterFloor => {
                let before = self.cells.get(at + facing.reverse()).and_then(|cell| cell.tile);
                tile != Tile::Empty && before == Some(Tile::Empty)
            }
            Omits::FirstTile => steps == 0,
            Omits::LastTile => onward.ways().all(|way| !self.size.contains(at + way)),
        };

        let seen_at = tracer.memory.key.filed_under(at, self.size);
        let seen = self.cells[seen_at].marks.seen;
        let stops = tracer.memory.stops(seen, facing, tile, splits);
        if !is_omitted && (!stops || tracer.counting.counts_first) {
            let lit_at = tracer.counting.key.filed_under(at, self.size);
            let was_lit = std::mem::replace(&mut self.marks(lit_at).energized, true);
            self.tracing.count_tile(!was_lit, steps);
        }
        if stops {
            return None;
        }
        tracer.memory.note(&mut self.marks(seen_at).seen, facing);
        if tracer.splits_once && splits {
            self.marks(at).has_split = true;
        }
        if let Some(loops) = &mut self.loops {
            loops.enter(Beam::new(at, facing), steps);
        }
        self.tracing.take_step(!seen.contains(facing), steps);
        self.tracing.counts_every_step &= tracer.counting.repeats.goes_on_past(tile, splits);

        let is_tested = match tracer.bounds.tested_early {
            Early::Never => false,
            Early::AfterTurning => walker.has_turned,
            Early::Always => true,
        };
        let ends_early = is_tested && !self.size.contains(at + facing);
        (self.tracing.fuel > 0 && !ends_early).then_some(onward)
    }

    /// The cell of a beam that is `at` a place which may be over the edge.
    #[inline(always)]
    fn locate(&mut self, at: Point, beyond: Beyond) -> Option<Point> {
        match beyond {
            Beyond::Ends => Some(at),
            Beyond::Crashes { below, right } => {
                let Size { rows, cols } = self.size;
                self.tracing.has_crashed |=
                    below && at.row == rows as i32 || right && at.col == cols as i32;
                Some(at)
            }
            Beyond::WrapsRound => Some(self.size.wrap(at)),
            Beyond::NegativeIndex { is_caught } => {
                let (rows, cols) = (self.size.rows as i32, self.size.cols as i32);
                let has_run_out = at.row < -rows || at.col < -cols;
                self.tracing.has_crashed |= has_run_out && !is_caught;
                (!has_run_out && at.row < rows && at.col < cols).then(|| self.cells.size().wrap(at))
            }
        }
    }

    #[inline(always)]
    fn onward(&self, walker: Walker, tile: Tile, first_tile: FirstTile) -> Onward {
        let (facing, is_first) = (walker.beam.facing(), walker.steps == 0);
        let tile = match first_tile {
            FirstTile::Sends(way) if is_first => return Onward::only(way),
            FirstTile::Skipped | FirstTile::SteppedOver if is_first => Tile::Empty,
            FirstTile::Forgets(optic) if is_first && tile == optic => Tile::Empty,
            FirstTile::Overwritten if walker.beam.point() == self.tracing.start => Tile::Empty,
            _ => tile,
        };
        // Most tiles are empty, and a processor runs ahead on that guess.
        if tile == Tile::Empty && self.empty_tiles_are_right {
            Onward::only(facing)
        } else {
            self.onward[tile as usize][facing as usize]
        }
    }

    /// The marks of a cell, to be changed until the next clearing.
    #[inline(always)]
    fn marks(&mut self, at: Point) -> &mut Marks {
        let cell = &mut self.cells[at];
        if cell.marks == cell.kept {
            self.marked.push(at);
        }
        &mut cell.marks
    }
}

/// The `tracer` with the knobs that most models leave alone set right.
#[inline(always)]
fn usual(tracer: Tracer) -> Tracer {
    Tracer {
        half_starts_on_splitter: false,
        splits_once: false,
        misstep: None,
        bounds: Bounds { tested_early: Early::Never, beyond: Beyond::Ends, ..tracer.bounds },
        memory: Memory::default(),
        pace: Pace::DepthFirst,
        cap: Cap::Never,
        counting: Counting::default(),
        ..tracer
    }
}

impl Walker {
    /// After a step that ought to go this `way`.
    #[inline(always)]
    fn going(self, way: Direction, has_split: bool, tracer: &Tracer) -> Self {
        let (from, has_turned) = (self.beam.point(), way != self.beam.facing());
        let applies =
            |misstep: &Misstep| misstep.way == way && (has_turned || !misstep.only_after_turning);
        let beam = match tracer.misstep.filter(applies) {
            Some(misstep) => Beam::new(from + misstep.moves_by, misstep.then_faces),
            None => Beam::new(from + way, way),
        };
        let steps_at_last_split = if has_split { self.steps } else { self.steps_at_last_split };
        let splits = self.splits + u32::from(has_split);
        Self { beam, steps: self.steps + 1, splits, steps_at_last_split, has_turned }
    }
}

impl Onward {
    fn only(way: Direction) -> Self {
        Self { first: Some(way), others: Directions::NONE }
    }

    fn ways(self) -> impl Iterator<Item = Direction> {
        self.first.into_iter().chain(self.others.iter())
    }
}

impl Tracing {
    fn new(tracer: &Tracer, start: Beam, count: usize, size: Size) -> Self {
        // Far more steps than any trace needs that ends by itself.
        let fuel = if let Cap::Pops(_) = tracer.cap { usize::MAX } else { 256 + 32 * size.area() };
        let counts_every_step = tracer.counting.repeats != Repeats::Never;
        Self { start: start.point(), count, counts_every_step, fuel, ..Self::default() }
    }

    #[inline(always)]
    fn gives_up_on(&mut self, walker: Walker, cap: Cap) -> bool {
        match cap {
            Cap::Never => false,
            Cap::IdleRounds(rounds) => walker.steps.saturating_sub(self.last_new_tile) > rounds,
            Cap::Steps(steps) => walker.steps >= steps,
            Cap::OwnSteps(steps) => walker.steps - walker.steps_at_last_split > steps,
            Cap::Splits(splits) => walker.splits > splits,
            Cap::Pops(pops) => {
                self.pops += 1;
                // After a round with no new beam, the pops that are left would only repeat it.
                self.pops > pops || walker.steps > self.last_new_beam + 1
            }
        }
    }

    #[inline(always)]
    fn count_tile(&mut self, is_new: bool, steps: u32) {
        self.count += usize::from(is_new | self.counts_every_step);
        self.last_new_tile = std::hint::select_unpredictable(is_new, steps, self.last_new_tile);
    }

    #[inline(always)]
    fn take_step(&mut self, is_new: bool, steps: u32) {
        if is_new {
            self.last_new_beam = steps;
        }
        self.deepest = self.deepest.max(steps);
        self.fuel -= 1;
    }
}
