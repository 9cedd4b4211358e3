//! What a solver writes down as it traces: the beams that it has seen, and the tiles that it counts.

use super::slate::{Marks, SEEN, seen};
use lavabeam::Tile;
use lavabeam::grid::{Direction, Point, Size};

/// What stops a beam from going round again. The default is right.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Memory {
    pub watches: Watches,
    pub notes: Notes,
    pub key: Key,
}

/// Where loops are looked for.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Watches {
    #[default]
    Everything,
    Splits,
    Mirrors,
    EmptyTiles,
    AllButSplitters,
    Nothing,
}

/// What a tile remembers of the beams on it.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Notes {
    #[default]
    EveryFacing,
    /// Across or along, but not which way.
    Axis,
    FirstFacing,
    LastFacing,
    /// Only that there was one.
    Tile,
}

/// How a tile is filed in a set or a list.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Key {
    #[default]
    Pair,
    /// The digits of both, with nothing between them.
    RowThenCol,
    ColThenRow,
    /// In a list of lists, where -1 is the last.
    Index,
}

/// What is counted. The default is right.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Counting {
    pub key: Key,
    pub omits: Omits,
    pub repeats: Repeats,
    /// A tile is counted before the beam on it is looked for among the seen ones.
    pub counts_first: bool,
    /// What is added at the end.
    pub surplus: isize,
}

/// The tiles that a beam crosses without energizing them.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Omits {
    #[default]
    Nothing,
    Optics,
    OpticsAfterFloor,
    FirstTile,
    LastTile,
}

/// For how long every step counts, whether its tile is new or not.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Repeats {
    #[default]
    Never,
    UntilSplitter,
    UntilSplit,
    Always,
}

impl Memory {
    /// Whether a beam ends on a `tile` with these `marks`.
    #[inline(always)]
    pub fn stops(self, marks: Marks, facing: Direction, tile: Tile, splits: bool) -> bool {
        let is_watched = match self.watches {
            Watches::Everything => true,
            Watches::Splits => splits,
            Watches::Mirrors => tile != Tile::Empty && !is_splitter(tile),
            Watches::EmptyTiles => tile == Tile::Empty,
            Watches::AllButSplitters => !is_splitter(tile),
            Watches::Nothing => false,
        };
        let known = match self.notes {
            Notes::EveryFacing | Notes::FirstFacing | Notes::LastFacing => seen(facing),
            Notes::Axis => seen(facing) | seen(facing.reverse()),
            Notes::Tile => SEEN,
        };
        is_watched && marks & known != 0
    }

    #[inline(always)]
    pub fn note(self, marks: &mut Marks, facing: Direction) {
        if self.notes == Notes::LastFacing {
            *marks &= !SEEN;
        }
        if self.notes != Notes::FirstFacing || *marks & SEEN == 0 {
            *marks |= seen(facing);
        }
    }
}

impl Key {
    /// The one tile that stands for all those with the same key as `at`.
    #[inline]
    pub fn filed_under(self, at: Point, size: Size) -> Point {
        match self {
            Self::Pair => at,
            Self::Index => from_end(at, size),
            Self::RowThenCol => {
                let (row, col) = earliest_cut(at.row, at.col, size.cols);
                Point::new(row, col)
            }
            Self::ColThenRow => {
                let (col, row) = earliest_cut(at.col, at.row, size.rows);
                Point::new(row, col)
            }
        }
    }
}

/// The tile that Python finds at `point`, where -1 is the last row or column.
pub fn from_end(point: Point, size: Size) -> Point {
    let index = |index: i32, length: usize| if index < 0 { index + length as i32 } else { index };
    Point::new(index(point.row, size.rows), index(point.col, size.cols))
}

/// Cuts the digits of two numbers anew, as far left as leaves the second below `limit`: 11 and 1
/// become 1 and 11.
#[inline]
fn earliest_cut(first: i32, second: i32, limit: usize) -> (i32, i32) {
    let mut earliest = (first, second);
    let (mut head, mut tail) = (first, i64::from(second));
    let mut place = 10;
    while place <= tail {
        place *= 10;
    }
    while head >= 10 && place < limit as i64 {
        let digit = i64::from(head % 10);
        (head, tail, place) = (head / 10, digit * place + tail, place * 10);
        // No number is written with a leading zero.
        if digit != 0 && tail < limit as i64 {
            earliest = (head, tail as i32);
        }
    }
    earliest
}

impl Repeats {
    pub fn goes_on_past(self, tile: Tile, splits: bool) -> bool {
        match self {
            Self::Never => false,
            Self::UntilSplitter => !is_splitter(tile),
            Self::UntilSplit => !splits,
            Self::Always => true,
        }
    }
}

fn is_splitter(tile: Tile) -> bool {
    matches!(tile, Tile::VerticalSplitter | Tile::HorizontalSplitter)
}
