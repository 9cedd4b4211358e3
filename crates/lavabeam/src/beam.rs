//! The rules of the puzzle: what a tile does to a beam.

use std::fmt;
use std::str::FromStr;

use crate::grid::Direction::{self, Down, Left, Right, Up};
use crate::grid::{Point, Position};
use crate::tile::Tile;

/// Light on a tile, facing the way it came in. The tile has yet to act on it.
///
/// ```
/// use lavabeam::grid::{Direction, Point};
/// use lavabeam::{Beam, Tile};
///
/// let beam = Beam::new(Point::new(1, 1), Direction::Right);
/// let split = beam.next_beams(Tile::VerticalSplitter).map(|beam| beam.to_string());
/// assert_eq!(split.collect::<Vec<_>>(), ["0,1,up", "2,1,down"]);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Beam(pub Position);

impl Beam {
    /// Where part 1 starts: the top left corner, facing right.
    pub const PART1: Self = Self::new(Point::ORIGIN, Right);

    /// The beam on the tile at `point` that travels toward `facing`.
    pub const fn new(point: Point, facing: Direction) -> Self {
        Self(Position::new(point, facing))
    }

    /// The tile that the beam is on.
    pub const fn point(self) -> Point {
        self.0.point
    }

    /// The way that the beam travels.
    pub const fn facing(self) -> Direction {
        self.0.facing
    }

    /// The one or two beams that this one becomes on `tile`, each a step further on. They may be
    /// outside the contraption.
    #[inline]
    pub fn next_beams(self, tile: Tile) -> impl Iterator<Item = Self> {
        const STRAIGHT_ON: [&[Direction]; 4] = [&[Up], &[Right], &[Down], &[Left]];
        let facings: &[Direction] = match (tile, self.facing()) {
            (Tile::ForwardMirror, Right) | (Tile::BackMirror, Left) => &[Up],
            (Tile::ForwardMirror, Up) | (Tile::BackMirror, Down) => &[Right],
            (Tile::ForwardMirror, Left) | (Tile::BackMirror, Right) => &[Down],
            (Tile::ForwardMirror, Down) | (Tile::BackMirror, Up) => &[Left],
            (Tile::VerticalSplitter, Left | Right) => &[Up, Down],
            (Tile::HorizontalSplitter, Up | Down) => &[Left, Right],
            // Empty floor, or the pointy end of a splitter.
            (_, ahead) => STRAIGHT_ON[ahead as usize],
        };
        facings.iter().map(move |&facing| Self(Position::new(self.point(), facing).step()))
    }
}

/// `ROW,COL,FACING`, such as `0,3,down`.
impl fmt::Display for Beam {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.point(), self.facing())
    }
}

/// Reads `ROW,COL,FACING`, such as `0,3,down`.
impl FromStr for Beam {
    type Err = ParseBeamError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let fields: Vec<&str> = text.split(',').map(str::trim).collect();
        let [row, col, facing] = fields[..] else {
            return Err(ParseBeamError("three fields"));
        };
        let row: i32 = row.parse().map_err(|_| ParseBeamError("a row number first"))?;
        let col: i32 = col.parse().map_err(|_| ParseBeamError("a column number second"))?;
        let facing = facing.parse().map_err(|_| ParseBeamError("up, right, down or left last"))?;
        Ok(Self::new(Point::new(row, col), facing))
    }
}

/// The text describes no [`Beam`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected {0}: a start is ROW,COL,FACING, such as 0,3,down")]
pub struct ParseBeamError(&'static str);
