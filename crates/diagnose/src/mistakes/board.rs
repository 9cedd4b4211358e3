//! The grid as a faulty solver finds it, worked out once for all its traces. The places are numbered
//! in reading order and have a rim round them, so a step is one addition with no test for the edge.

use std::rc::Rc;
use std::sync::Arc;

use super::marks::{Key, from_end};
use super::tracer::{Beyond, Bounds, Tracer};
use lavabeam::Tile;
use lavabeam::grid::{Direction, Grid, Point, Size};

/// What a beam finds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Place {
    Tile(Tile),
    Outside,
    /// Looking here is an error.
    Crash,
    /// The beam comes back on the far side.
    Wraps,
}

/// A copy shares its lists with the original.
#[derive(Clone)]
pub struct Board {
    /// The size of the solver's grid. A negative index makes the board larger.
    pub size: Size,
    /// The point of the first place.
    corner: Point,
    places: Rc<[Place]>,
    /// The size of the board, rim and all.
    outer: Size,
    /// For each facing, what a step adds to an index.
    steps: [isize; 4],
    /// Where each place is filed among the seen beams, and among the energized tiles.
    pub seen_filing: Filing,
    pub lit_filing: Filing,
    /// Boards share these, so no two grids have to be compared.
    tiles: Arc<Grid<Tile>>,
    knobs: Knobs,
}

/// For each place, the index of the one that stands for all those with the same key. It is empty if
/// no two have one key.
pub type Filing = Rc<[u32]>;

/// All that a board takes from a tracer.
#[derive(Clone, PartialEq, Eq)]
struct Knobs {
    bounds: Bounds,
    swaps_axes: bool,
    seen_key: Key,
    lit_key: Key,
}

impl Knobs {
    fn of(&Tracer { bounds, swaps_axes, memory, counting, .. }: &Tracer) -> Self {
        Self { bounds, swaps_axes, seen_key: memory.key, lit_key: counting.key }
    }
}

impl Board {
    pub fn new(tracer: &Tracer, tiles: &Arc<Grid<Tile>>) -> Self {
        let size @ Size { rows, cols } = tiles.size();
        let (above, left) = match tracer.bounds.beyond {
            Beyond::NegativeIndex { .. } => (rows + 1, cols + 1),
            Beyond::Ends | Beyond::WrapsRound | Beyond::Crashes { .. } => (1, 1),
        };
        let corner = -Point::new(above as i32, left as i32);
        let outer = Size::new(above + rows + 1, left + cols + 1);
        let mut places = Vec::with_capacity(outer.area());
        for row in corner.row..=rows as i32 {
            let place = |col| Place::at(Point::new(row, col), tracer, tiles);
            // Away from the edge, the tiles can simply be copied.
            let is_inner = (1..rows as i32 - 1).contains(&row) && !tracer.swaps_axes;
            let inner = tiles.row(row).filter(|_| is_inner).and_then(|row| row.get(1..cols - 1));
            let inner = inner.unwrap_or_default();
            places.extend((corner.col..1).map(place));
            places.extend(inner.iter().map(|&tile| Place::Tile(tile)));
            places.extend((1 + inner.len() as i32..=cols as i32).map(place));
        }
        let mut board = Self {
            size,
            corner,
            places: places.into(),
            outer,
            steps: [0; 4],
            seen_filing: Filing::default(),
            lit_filing: Filing::default(),
            tiles: Arc::clone(tiles),
            knobs: Knobs::of(tracer),
        };
        board.steps = Direction::ALL.map(|way| board.offset(way.offset()));
        board.seen_filing = board.filing(tracer.memory.key);
        board.lit_filing = if tracer.counting.key == tracer.memory.key {
            board.seen_filing.clone()
        } else {
            board.filing(tracer.counting.key)
        };
        board
    }

    /// Whether it was made from these `tiles` and the same knobs. On a large grid, making a board
    /// takes as long as a trace.
    pub fn suits(&self, tracer: &Tracer, tiles: &Arc<Grid<Tile>>) -> bool {
        self.knobs == Knobs::of(tracer) && Arc::ptr_eq(&self.tiles, tiles)
    }

    pub fn tiles(&self) -> &Grid<Tile> {
        &self.tiles
    }

    #[inline(always)]
    pub fn places(&self) -> &[Place] {
        &self.places
    }

    /// How many places there are inside the rim.
    pub fn area(&self) -> usize {
        let Size { rows, cols } = self.outer;
        (rows - 2) * (cols - 2)
    }

    /// Where a beam on the rim comes back.
    pub fn wrap(&self, index: usize) -> usize {
        self.index(self.size.wrap(self.point(index)))
    }

    pub fn index(&self, point: Point) -> usize {
        self.offset(point - self.corner) as usize
    }

    pub fn point(&self, index: usize) -> Point {
        let cols = self.outer.cols;
        self.corner + Point::new((index / cols) as i32, (index % cols) as i32)
    }

    /// What moving `by` so many rows and columns adds to an index.
    pub fn offset(&self, by: Point) -> isize {
        by.row as isize * self.outer.cols as isize + by.col as isize
    }

    #[inline(always)]
    pub fn step(&self, way: Direction) -> isize {
        self.steps[way as usize]
    }

    pub fn leaves_grid(&self, index: usize, way: Direction) -> bool {
        !self.size.contains(self.point(index) + way)
    }

    fn filing(&self, key: Key) -> Filing {
        if key == Key::Pair {
            return Filing::default();
        }
        let mut filing: Filing = (0..self.places().len() as u32).collect();
        let cells = Rc::make_mut(&mut filing);
        let first = if key == Key::Index { self.corner + Point::new(1, 1) } else { Point::ORIGIN };
        for row in first.row..self.size.rows as i32 {
            for at in (first.col..self.size.cols as i32).map(|col| Point::new(row, col)) {
                cells[self.index(at)] = self.index(key.filed_under(at, self.size)) as u32;
            }
        }
        filing
    }
}

impl Place {
    /// What the `tracer` finds at any `point`, which may be over the edge.
    pub fn at(point: Point, tracer: &Tracer, tiles: &Grid<Tile>) -> Self {
        let Bounds { lost_first, lost_last, beyond, .. } = tracer.bounds;
        let size = tiles.size();
        let (rows, cols) = (size.rows as i32, size.cols as i32);
        let at = match beyond {
            _ if size.contains(point) => point,
            Beyond::WrapsRound => return Self::Wraps,
            Beyond::Crashes { below, right }
                if below && point.row == rows || right && point.col == cols =>
            {
                return Self::Crash;
            }
            Beyond::NegativeIndex { is_caught } if point.row < -rows || point.col < -cols => {
                return if is_caught { Self::Outside } else { Self::Crash };
            }
            Beyond::NegativeIndex { .. } if point.row < rows && point.col < cols => {
                from_end(point, size)
            }
            _ => return Self::Outside,
        };
        if !size.contains(at - lost_first) || !size.contains(at + lost_last) {
            return Self::Outside;
        }
        let looked_up = if tracer.swaps_axes { Point::new(at.col, at.row) } else { at };
        tiles.get(looked_up).map_or(Self::Crash, |&tile| Self::Tile(tile))
    }
}
