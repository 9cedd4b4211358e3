//! One tracer with a knob wherever people go wrong. [`Tracer::right`] has them all set correctly.

use std::collections::VecDeque;
use std::hint::select_unpredictable;

use crate::grid::{Direction, Directions, Grid, Point, Size};
use crate::{Beam, Tile};

/// For each tile and facing, the ways onward in the order they are followed.
pub type Turns = [[(Direction, Option<Direction>); 4]; 5];

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Tracer {
    pub turns: Turns,
    /// The rows and columns that count as outside, at the top left and at the bottom right.
    pub lost: [Point; 2],
    pub start_may_be_outside: bool,
    pub first_tile_acts: bool,
    pub memory: Memory,
    pub breadth_first: bool,
    /// It gives up after this many rounds that energize nothing new.
    pub patience: u32,
    /// About how many nested calls the stack holds, with a call for each step.
    pub stack: u32,
    pub kept: Kept,
    pub tally: Tally,
}

/// What stops a beam from going round again.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Memory {
    TileAndFacing,
    Tile,
    OnlyAtSplits,
    Nothing,
}

/// What carries over from one entry to the next.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kept {
    Nothing,
    EnergizedTiles,
    SeenBeams,
    /// A result for each beam, stored even while a loop through that beam was still open.
    Results,
}

/// What is counted.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tally {
    Tiles,
    TilesAndFacings,
    TilesAndOneOutside,
    /// Until the first split every step counts, whether its tile is new or not.
    StepsUntilSplit,
}

/// How a run ends, from best to worst.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fate {
    #[default]
    Finishes,
    /// Too near the stack's limit to say: that depends on the order of the calls.
    MayOverflow,
    Overflows,
    Hangs,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Prediction {
    pub count: usize,
    pub fate: Fate,
}

#[derive(Clone, Copy)]
struct Cell {
    tile: Tile,
    is_inside: bool,
    seen: Directions,
    energized: bool,
}

impl Tracer {
    pub fn right() -> Self {
        let turns = std::array::from_fn(|index| {
            let tile =
                Tile::OPTICS.into_iter().find(|&tile| tile as usize == index).unwrap_or_default();
            Direction::ALL.map(|facing| {
                let mut onward =
                    Beam::new(Point::ORIGIN, facing).next_beams(tile).map(Beam::facing);
                (onward.next().unwrap_or(facing), onward.next())
            })
        });
        Self {
            turns,
            lost: [Point::ORIGIN; 2],
            start_may_be_outside: false,
            first_tile_acts: true,
            memory: Memory::TileAndFacing,
            breadth_first: false,
            patience: u32::MAX,
            stack: u32::MAX,
            kept: Kept::Nothing,
            tally: Tally::Tiles,
        }
    }

    /// A function that traces one start after another, as a solver's loop over the entries does.
    pub fn on(self, tiles: &Grid<Tile>) -> impl FnMut(Beam) -> Prediction {
        let size = tiles.size();
        let mut cells = Grid::from_fn(size, |at| Cell {
            tile: tiles[at],
            is_inside: size.contains(at - self.lost[0]) && size.contains(at + self.lost[1]),
            seen: Directions::NONE,
            energized: false,
        });

        let mut loops = (self.kept == Kept::Results).then(|| OpenLoops::new(size));
        let mut count = 0;
        move |start| {
            let (keeps_seen, keeps_tiles) =
                (self.kept == Kept::SeenBeams, self.kept == Kept::EnergizedTiles);
            for cell in cells.values_mut() {
                cell.seen = if keeps_seen { cell.seen } else { Directions::NONE };
                cell.energized &= keeps_tiles;
            }
            let traced = self.trace(&mut cells, start, loops.as_mut());
            count = traced.count + if keeps_tiles { count } else { 0 };
            Prediction { count, ..traced }
        }
    }

    fn trace(
        &self,
        cells: &mut Grid<Cell>,
        start: Beam,
        mut loops: Option<&mut OpenLoops>,
    ) -> Prediction {
        let mut count = usize::from(self.tally == Tally::TilesAndOneOutside);
        let (mut has_split, mut last_news, mut deepest) = (false, 0, 0);
        // Far more steps than any trace needs that ends.
        let mut steps_left = 10_000 + 64 * cells.size().area();
        let mut waiting: VecDeque<(Beam, u32)> = VecDeque::from([(start, 0)]);
        while let Some((mut beam, mut depth)) = waiting.pop_front() {
            if depth.saturating_sub(last_news) > self.patience {
                break;
            }
            while let Some(cell) = cells.get_mut(beam.point()) {
                if !(cell.is_inside || depth == 0 && self.start_may_be_outside)
                    || loops.as_mut().is_some_and(|loops| loops.is_cut(beam, depth))
                {
                    break;
                }
                let tile =
                    if depth == 0 && !self.first_tile_acts { Tile::Empty } else { cell.tile };
                // Most tiles are empty, and a processor runs ahead on that guess.
                let (first, second) = if tile == Tile::Empty {
                    (beam.facing(), None)
                } else {
                    self.turns[tile as usize][beam.facing() as usize]
                };
                let is_new = cell.seen.insert(beam.facing());
                let stops = match self.memory {
                    Memory::TileAndFacing => !is_new,
                    Memory::Tile => cell.energized,
                    Memory::OnlyAtSplits => !is_new && second.is_some(),
                    Memory::Nothing => false,
                };
                if stops {
                    break;
                }
                steps_left -= 1;
                if steps_left == 0 {
                    return Prediction { count, fate: Fate::Hangs };
                }

                let counts_again = self.tally == Tally::TilesAndFacings
                    || self.tally == Tally::StepsUntilSplit && !has_split;
                count += usize::from(!cell.energized | counts_again);
                last_news = select_unpredictable(cell.energized, last_news, depth);
                cell.energized = true;
                has_split |= second.is_some();
                if let Some(loops) = &mut loops {
                    loops.enter(beam, depth);
                }

                depth += 1;
                let onward =
                    |facing: Direction| (Beam::new(beam.point() + facing.offset(), facing), depth);
                if self.breadth_first {
                    waiting.push_back(onward(first));
                    second.inspect(|&second| waiting.push_back(onward(second)));
                    break;
                }
                second.inspect(|&second| waiting.push_front(onward(second)));
                beam = onward(first).0;
            }
            deepest = deepest.max(depth);
        }
        Prediction { count, fate: self.fate_at(deepest) }
    }

    fn fate_at(&self, depth: u32) -> Fate {
        if depth < self.stack / 2 {
            Fate::Finishes
        } else if depth / 3 < self.stack {
            Fate::MayOverflow
        } else {
            Fate::Overflows
        }
    }
}

/// A recursive cache that meets a beam it is still working on gets nothing from it, and stores the
/// shortfall for good. That is the same as cutting, for all later entries, each step that closed a
/// loop.
struct OpenLoops {
    path: Vec<Beam>,
    /// For each tile and facing, its last place on the path and the ways onward that are cut.
    beams: Grid<[(u32, Directions); 4]>,
}

impl OpenLoops {
    fn new(size: Size) -> Self {
        Self { path: Vec::new(), beams: Grid::filled(size, Default::default()) }
    }

    fn enter(&mut self, beam: Beam, depth: u32) {
        self.beams[beam.point()][beam.facing() as usize].0 = depth;
        self.path.push(beam);
    }

    /// Whether the step to `beam` is cut, now or from before.
    fn is_cut(&mut self, beam: Beam, depth: u32) -> bool {
        self.path.truncate(depth as usize);
        let Some(&before) = self.path.last() else { return false };
        let (place, _) = self.beams[beam.point()][beam.facing() as usize];
        let (_, cut) = &mut self.beams[before.point()][before.facing() as usize];
        if self.path.get(place as usize) == Some(&beam) {
            cut.insert(beam.facing());
        }
        cut.contains(beam.facing())
    }
}
