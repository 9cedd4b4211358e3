//! The interpreter of models. It runs a [`Tracer`] on one grid, from one start after another, as a
//! solver's part 2 does.
//!
//! A beam strides over plain floor, and enters every other tile, where the knobs act. The [`Board`]
//! says what the beam finds there, and the [`Slate`] holds the solver's marks.

use std::collections::VecDeque;
use std::sync::Arc;

use super::board::{Board, Place};
use super::floor::{crossings, plain_floor};
use super::grids::is_entry;
use super::marks::{Counting, Memory, Notes, Omits, Repeats};
use super::open_loops::OpenLoops;
use super::rules::TILES;
use super::slate::{Crossing, ENERGIZED, HAS_SPLIT, SEEN, Slate, seen};
use super::tracer::{Bounds, Cap, Early, End, FirstTile, Kept, Pace, Prediction, Tracer};
use super::walker::Walker;
use lavabeam::grid::{Direction, Directions, Grid, Point};
use lavabeam::{Beam, Tile};

pub struct Simulator {
    tracer: Tracer,
    /// The copy of the main loop that suits the tracer.
    spread: fn(&mut Self, Walker),
    /// The tracer's rules, with the ways in the order they are followed.
    onward: [[Onward; 4]; 5],
    /// Absent if every tile has to be entered by itself.
    crossings: Option<[Crossing; 4]>,
    pub(super) board: Board,
    slate: Slate,
    /// The facing of the last start, which tells the edge that it was on.
    last_facing: Option<Direction>,
    /// What the next trace starts counting from.
    kept_count: usize,
    /// A trace is given up once it has counted more than this.
    most: usize,
    loops: Option<OpenLoops>,
    waiting: VecDeque<Walker>,
    tracing: Tracing,
}

#[derive(Clone, Copy)]
struct Onward {
    first: Option<Direction>,
    others: Directions,
}

/// The state of one trace.
#[derive(Default)]
struct Tracing {
    start: usize,
    /// The tile there, which may be one that is outside to any other beam.
    first_tile: Tile,
    count: usize,
    counts_every_step: bool,
    /// The step at which the cap last saw something new: an energized tile, or a beam.
    last_news: u32,
    pops: u32,
    deepest: u32,
    /// How many more steps it takes before it counts as hanging.
    fuel: usize,
    has_crashed: bool,
}

impl Simulator {
    pub fn new(tracer: Tracer, tiles: &Arc<Grid<Tile>>) -> Self {
        Self::on(Board::new(&tracer, tiles), tracer)
    }

    /// The `board` must suit the tracer.
    pub(super) fn on(board: Board, tracer: Tracer) -> Self {
        let onward = |tile: Tile, facing: Direction| {
            let mut others = tracer.rules.ways(tile, facing);
            let preferred = Some(tracer.first_half.of(facing)).filter(|&way| others.contains(way));
            let first =
                preferred.or_else(|| others.iter().next()).filter(|&way| others.remove(way));
            Onward { first, others }
        };
        Self {
            tracer,
            spread: main_loop(tracer),
            onward: TILES.map(|tile| Direction::ALL.map(|facing| onward(tile, facing))),
            crossings: crossings(&tracer),
            slate: Slate::new(plain_floor(&tracer, &board)),
            last_facing: None,
            kept_count: 0,
            most: usize::MAX,
            loops: (tracer.kept == Kept::Results).then(|| OpenLoops::new(board.places().len())),
            board,
            waiting: VecDeque::new(),
            tracing: Tracing::default(),
        }
    }

    /// The plain way, to which the tests hold the strides.
    #[cfg(test)]
    pub(super) fn without_strides(self) -> Self {
        Self { crossings: None, ..self }
    }

    pub fn trace(&mut self, start: Beam) -> Prediction {
        self.trace_up_to(start, usize::MAX)
    }

    /// Once the count is above `most`, the trace may be given up. Later traces are then of no use.
    pub fn trace_up_to(&mut self, start: Beam, most: usize) -> Prediction {
        self.clear(start.facing());
        // A loop that closes on such a start is cut on the tile before it, which a stride would pass.
        if self.loops.is_some() && !is_entry(self.board.size, start) {
            self.crossings = None;
        }
        self.most = most.saturating_add_signed(-self.tracer.counting.surplus);
        self.tracing = Tracing::new(&self.tracer, self.kept_count, self.board.area());
        if let Some(walker) = self.place_start(start) {
            (self.spread)(self, walker);
        }
        let end = if self.tracing.has_crashed {
            End::Crashed
        } else if self.tracing.fuel == 0 {
            End::Hung
        } else {
            self.tracer.end_at(self.tracing.deepest)
        };
        Prediction { count: self.count(), end }
    }

    fn place_start(&mut self, start: Beam) -> Option<Walker> {
        let mut tracer = self.tracer;
        if tracer.bounds.start_may_be_outside {
            tracer.bounds =
                Bounds { lost_first: Point::ORIGIN, lost_last: Point::ORIGIN, ..tracer.bounds };
        }
        self.tracing.first_tile = match Place::at(start.point(), &tracer, self.board.tiles()) {
            Place::Tile(tile) => tile,
            Place::Wraps => {
                let point = self.board.size.wrap(start.point());
                return self.place_start(Beam::new(point, start.facing()));
            }
            place @ (Place::Outside | Place::Crash) => {
                self.tracing.has_crashed = place == Place::Crash;
                return None;
            }
        };
        self.tracing.start = self.board.index(start.point());
        Some(Walker::new(self.tracing.start, start.facing()))
    }

    /// Doesn't count this start, but updates the state that a faulty solver carries to the next.
    pub fn skip_start(&mut self, start: Beam) {
        match self.tracer.kept {
            Kept::Nothing => {}
            Kept::SeenBeamsOnEdge(Some(edge)) if edge != start.facing() => self.last_facing = None,
            _ => {
                self.set_skimming(true);
                self.trace(start);
                self.set_skimming(false);
            }
        }
    }

    /// Leaves the light of the last trace on for good, and gives its count. Later traces stop where
    /// they meet it, and count it all.
    pub fn hold(&mut self) -> usize {
        self.slate.hold();
        self.kept_count = self.tracing.count;
        self.count()
    }

    /// Which tiles the last trace energized.
    pub fn energized(&self) -> Grid<bool> {
        let filed_under = |at| filed(&self.board.lit_filing, self.board.index(at));
        Grid::from_fn(self.board.size, |at| self.slate.marks()[filed_under(at)] & ENERGIZED != 0)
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
        let kept = match self.tracer.kept {
            Kept::EnergizedTiles => ENERGIZED,
            Kept::SeenBeams => SEEN,
            Kept::SeenBeamsOnEdge(edge)
                if is_same_edge && edge.is_none_or(|edge| edge == facing) =>
            {
                SEEN
            }
            Kept::Nothing | Kept::SeenBeamsOnEdge(_) | Kept::Results => 0,
        };
        self.slate.wipe(kept);
        if kept == ENERGIZED {
            let marks = self.slate.marks().iter();
            self.kept_count = marks.filter(|&marks| marks & ENERGIZED != 0).count();
        }
        self.waiting.clear();
    }

    #[inline(always)]
    fn is_running(&self) -> bool {
        !self.tracing.has_crashed && self.tracing.fuel > 0 && self.tracing.count <= self.most
    }

    /// Moves one beam at a time, until it ends or has to wait.
    #[inline(always)]
    fn move_in_turn(&mut self, start: Walker, tracer: &Tracer) {
        self.waiting.push_back(start);
        while self.is_running()
            && let Some(mut walker) = self.waiting.pop_front()
        {
            loop {
                self.stride(&mut walker, tracer);
                let Some(Onward { first: Some(first), others }) = self.enter(&mut walker, tracer)
                else {
                    break;
                };
                let first = walker.going(first, !others.is_empty(), tracer, &self.board);
                if !others.is_empty() {
                    if tracer.pace == Pace::SplitBySplit {
                        self.waiting.push_back(first);
                        for way in others.iter() {
                            self.waiting.push_back(walker.half(way, tracer, &self.board));
                        }
                        break;
                    }
                    for way in others.iter() {
                        self.waiting.push_front(walker.half(way, tracer, &self.board));
                    }
                }
                walker = first;
            }
        }
    }

    /// Moves every beam one step a round. A beam that strides ahead keeps its place in the queue, and
    /// waits there until the rounds catch up.
    #[inline(always)]
    fn move_in_rounds(&mut self, start: Walker, tracer: &Tracer) {
        let (mut moving, mut next) = (vec![start], Vec::new());
        let mut round = 0;
        while !moving.is_empty() && self.is_running() {
            // The one new beam of `Pace::RoundsWithOneSlot`.
            let mut slot = None;
            for walker in &moving {
                if walker.steps > round {
                    self.tracing.pops += u32::from(tracer.cap != Cap::Never);
                    next.push(*walker);
                    continue;
                }
                let mut walker = *walker;
                let Some(Onward { first: Some(first), others }) = self.enter(&mut walker, tracer)
                else {
                    continue;
                };
                let first = walker.going(first, !others.is_empty(), tracer, &self.board);
                self.send_on(first, &mut next, tracer);
                if others.is_empty() {
                    continue;
                }
                for way in others.iter() {
                    let half = walker.half(way, tracer, &self.board);
                    if tracer.pace == Pace::Rounds {
                        self.send_on(half, &mut next, tracer);
                    } else {
                        slot = Some(half);
                    }
                }
            }
            if let Some(half) = slot {
                self.send_on(half, &mut next, tracer);
            }
            std::mem::swap(&mut moving, &mut next);
            next.clear();
            round += 1;
        }
    }

    #[inline(always)]
    fn send_on(&mut self, walker: Walker, queue: &mut Vec<Walker>, tracer: &Tracer) {
        let index = queue.len();
        queue.push(walker);
        self.stride(&mut queue[index], tracer);
    }

    /// Takes a beam over the plain tiles before it, and does what [`Self::enter`] would do for each.
    #[inline(always)]
    fn stride(&mut self, walker: &mut Walker, tracer: &Tracer) {
        let (at, facing, steps) = (walker.at as usize, walker.facing, walker.steps);
        let Some(crossings) = &self.crossings else { return };
        let crossing = crossings[facing as usize];
        let most = match tracer.cap {
            Cap::Steps(cap) => Some(cap.saturating_sub(steps)),
            Cap::Splits(cap) if u32::from(walker.used) > cap => Some(0),
            _ => None,
        };
        if steps == 0
            || self.slate.marks()[at] & crossing.mask != crossing.wanted
            || most == Some(0)
            || self.loops.as_mut().is_some_and(|loops| loops.is_cut(at, facing, steps))
        {
            return;
        }
        let step = self.board.step(facing);
        let (crossed, dark) = self.slate.stride(at, step, most, crossing);
        if let Some(loops) = &mut self.loops {
            loops.enter(at, facing, steps, crossed);
        }
        self.tracing.count_tiles(crossed, dark, tracer);
        self.tracing.take_steps(crossed, steps + crossed - 1, tracer);
        walker.at = at.wrapping_add_signed(step * crossed as isize) as u32;
        (walker.steps, walker.has_turned) = (steps + crossed, false);
    }

    /// The tile that a beam has come to, unless it ends before it gets there.
    #[inline(always)]
    fn arrive(&mut self, walker: &mut Walker) -> Option<Tile> {
        loop {
            match self.board.places()[walker.at as usize] {
                Place::Tile(tile) => return Some(tile),
                _ if walker.steps == 0 => return Some(self.tracing.first_tile),
                Place::Outside => return None,
                Place::Crash => {
                    self.tracing.has_crashed = true;
                    return None;
                }
                Place::Wraps => walker.at = self.board.wrap(walker.at as usize) as u32,
            }
        }
    }

    /// Brings a beam onto its tile, and says where it goes from there unless it ends.
    #[inline(always)]
    fn enter(&mut self, walker: &mut Walker, tracer: &Tracer) -> Option<Onward> {
        if self.tracing.gives_up_on(*walker, tracer.cap) {
            return None;
        }
        let tile = self.arrive(walker)?;
        let (at, facing, steps) = (walker.at as usize, walker.facing, walker.steps);
        if self.loops.as_mut().is_some_and(|loops| loops.is_cut(at, facing, steps)) {
            return None;
        }

        let is_spent = tracer.splits_once && self.slate.marks()[at] & HAS_SPLIT != 0;
        let onward =
            self.onward(*walker, if is_spent { Tile::Empty } else { tile }, tracer.first_tile);
        let splits = !onward.others.is_empty();
        let is_omitted = match tracer.counting.omits {
            _ if steps == 0 && tracer.first_tile == FirstTile::SteppedOver => true,
            Omits::Nothing => false,
            Omits::Optics => tile != Tile::Empty,
            Omits::OpticsAfterFloor => {
                let before = self.board.places()[at.wrapping_add_signed(-self.board.step(facing))];
                tile != Tile::Empty && before == Place::Tile(Tile::Empty)
            }
            Omits::FirstTile => steps == 0,
            Omits::LastTile => onward.ways().all(|way| self.board.leaves_grid(at, way)),
        };

        let seen_at = filed(&self.board.seen_filing, at);
        let known = self.slate.marks()[seen_at];
        let is_stopped = tracer.memory.stops(known, facing, tile, splits);
        if !is_omitted && (!is_stopped || tracer.counting.counts_first) {
            let lit = self.slate.edit(filed(&self.board.lit_filing, at));
            let is_dark = *lit & ENERGIZED == 0;
            *lit |= ENERGIZED;
            self.tracing.count_tiles(1, u32::from(is_dark), tracer);
            if matches!(tracer.cap, Cap::IdleRounds(_)) && is_dark {
                self.tracing.last_news = steps;
            }
        }
        if is_stopped {
            return None;
        }
        tracer.memory.note(self.slate.edit(seen_at), facing);
        if matches!(tracer.cap, Cap::Pops(_)) && known & seen(facing) == 0 {
            self.tracing.last_news = steps;
        }
        if tracer.splits_once && splits {
            *self.slate.edit(at) |= HAS_SPLIT;
        }
        if let Some(loops) = &mut self.loops {
            loops.enter(at, facing, steps, 1);
        }
        self.tracing.take_steps(1, steps, tracer);
        // A beam that repeats its last split's exit goes round for ever, so don't wait for its fuel.
        if tracer.splits_once
            && !splits
            && onward.first.is_some_and(|way| walker.exit(way) == walker.last_split)
            && self.tracer.relies_on_used_splitters()
        {
            self.tracing.fuel = 0;
        }
        self.tracing.counts_every_step &= tracer.counting.repeats.goes_on_past(tile, splits);

        let is_tested = match tracer.bounds.tested_early {
            Early::Never => false,
            Early::AfterTurning => walker.has_turned,
            Early::Always => true,
        };
        let ends_early = is_tested && self.board.leaves_grid(at, facing);
        (self.tracing.fuel > 0 && !ends_early).then_some(onward)
    }

    #[inline(always)]
    fn onward(&self, walker: Walker, tile: Tile, first_tile: FirstTile) -> Onward {
        let (facing, is_first) = (walker.facing, walker.steps == 0);
        let tile = match first_tile {
            FirstTile::Sends(way) if is_first => return Onward::only(way),
            FirstTile::Skipped | FirstTile::SteppedOver if is_first => Tile::Empty,
            FirstTile::Forgets(optic) if is_first && tile == optic => Tile::Empty,
            FirstTile::Overwritten if walker.at as usize == self.tracing.start => Tile::Empty,
            _ => tile,
        };
        self.onward[tile as usize][facing as usize]
    }
}

#[inline(always)]
fn filed(filing: &[u32], at: usize) -> usize {
    filing.get(at).map_or(at, |&filed_under| filed_under as usize)
}

/// Most models leave most knobs alone, and a copy of the loop that is compiled to know so is quicker.
fn main_loop(tracer: Tracer) -> fn(&mut Simulator, Walker) {
    if tracer == depth_first(tracer) {
        |this, start| this.move_in_turn(start, &depth_first(this.tracer))
    } else if !tracer.pace.is_in_rounds() {
        |this, start| this.move_in_turn(start, &{ this.tracer })
    } else if tracer == uncapped(tracer) {
        |this, start| this.move_in_rounds(start, &uncapped(this.tracer))
    } else if tracer == usual(tracer) {
        |this, start| this.move_in_rounds(start, &usual(this.tracer))
    } else {
        |this, start| this.move_in_rounds(start, &{ this.tracer })
    }
}

/// The `tracer` with the knobs that few models turn set right.
#[inline(always)]
fn usual(tracer: Tracer) -> Tracer {
    Tracer {
        first_tile: FirstTile::Acts,
        splits_once: false,
        misstep: None,
        stack: u32::MAX,
        bounds: Bounds { tested_early: Early::Never, ..tracer.bounds },
        memory: Memory { notes: Notes::EveryFacing, ..tracer.memory },
        counting: Counting { omits: Omits::Nothing, repeats: Repeats::Never, ..tracer.counting },
        ..tracer
    }
}

/// The same, with loops ended as they should be.
#[inline(always)]
fn uncapped(tracer: Tracer) -> Tracer {
    let memory = Memory { key: tracer.memory.key, ..Memory::default() };
    Tracer { memory, cap: Cap::Never, ..usual(tracer) }
}

#[inline(always)]
fn depth_first(tracer: Tracer) -> Tracer {
    Tracer { pace: Pace::DepthFirst, ..uncapped(tracer) }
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
    fn new(tracer: &Tracer, count: usize, area: usize) -> Self {
        // Far more steps than any trace needs that ends by itself.
        let fuel = if let Cap::Pops(_) = tracer.cap { usize::MAX } else { 256 + 32 * area };
        let counts_every_step = tracer.counting.repeats != Repeats::Never;
        Self { count, counts_every_step, fuel, ..Self::default() }
    }

    #[inline(always)]
    fn gives_up_on(&mut self, walker: Walker, cap: Cap) -> bool {
        match cap {
            Cap::Never => false,
            Cap::IdleRounds(rounds) => walker.steps.saturating_sub(self.last_news) > rounds,
            Cap::Steps(steps) => walker.steps >= steps,
            Cap::OwnSteps(most) | Cap::Splits(most) => u32::from(walker.used) > most,
            Cap::Pops(pops) => {
                self.pops += 1;
                // After a round with no new beam, the pops that are left would only repeat it.
                self.pops > pops || walker.steps > self.last_news + 1
            }
        }
    }

    #[inline(always)]
    fn count_tiles(&mut self, tiles: u32, dark: u32, tracer: &Tracer) {
        let counts_all = tracer.counting.repeats != Repeats::Never && self.counts_every_step;
        self.count += if counts_all { tiles } else { dark } as usize;
    }

    /// Takes as many steps as there are `tiles`, down to this `depth`.
    #[inline(always)]
    fn take_steps(&mut self, tiles: u32, depth: u32, tracer: &Tracer) {
        if tracer.stack != u32::MAX {
            self.deepest = self.deepest.max(depth);
        }
        self.fuel = self.fuel.saturating_sub(tiles as usize);
    }
}
