//! The rectangle of tiles that beams cross.

use std::fmt;

use crate::beam::Beam;
use crate::grid::{Grid, Point, Size};
use crate::memory;
use crate::packed::Packed;
use crate::tile::Tile;

/// A rectangle of at least one and at most [`MAX_TILES`](Self::MAX_TILES) tiles.
///
/// ```
/// use lavabeam::grid::Point;
/// use lavabeam::{Contraption, Tile};
///
/// let mut contraption: Contraption = ".|.\n../\n".parse()?;
/// assert_eq!(contraption.get(Point::new(1, 2)), Some(Tile::ForwardMirror));
/// contraption.set(Point::ORIGIN, Tile::HorizontalSplitter)?;
/// assert_eq!(contraption.to_string(), "-|.\n../\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Contraption {
    size: Size,
    tiles: Packed,
}

impl Contraption {
    /// The most tiles that a contraption may have: 2^28.
    pub const MAX_TILES: usize = 1 << 28;

    /// A contraption of what `tile_at` gives for each point, asked in reading order.
    ///
    /// # Errors
    /// If `size` holds no tiles or too many.
    ///
    /// # Panics
    /// If memory runs out.
    pub fn from_fn(size: Size, tile_at: impl FnMut(Point) -> Tile) -> Result<Self, SizeError> {
        SizeError::check(size)?;
        Ok(memory::or_panic(Self::empty(size)).filled_with(tile_at))
    }

    /// The height and width.
    pub const fn size(&self) -> Size {
        self.size
    }

    /// The tile at `point`, if that is inside.
    #[inline]
    pub fn get(&self, point: Point) -> Option<Tile> {
        self.size.contains(point).then(|| self.tiles.get(point))
    }

    /// The tile at a point that ought to be inside.
    ///
    /// # Errors
    /// If `point` is outside.
    pub fn tile(&self, point: Point) -> Result<Tile, OutsideError> {
        self.get(point).ok_or(OutsideError { point, size: self.size })
    }

    /// Puts `tile` at `point`, and returns the tile that was there.
    ///
    /// # Errors
    /// If `point` is outside.
    pub fn set(&mut self, point: Point, tile: Tile) -> Result<Tile, OutsideError> {
        let old = self.tile(point)?;
        self.tiles.set(point, tile);
        Ok(old)
    }

    /// Every way in: the top, right, bottom and left edge, each by ascending index.
    pub fn entries(&self) -> impl Iterator<Item = Beam> + Clone + use<> {
        self.size.edge_positions().map(Beam)
    }

    /// The tiles as a grid of the toolkit.
    pub fn to_grid(&self) -> Grid<Tile> {
        Grid::from_fn(self.size, |point| self.get(point).unwrap_or_default())
    }

    /// Empty floor, of a size that has been checked.
    pub(crate) fn empty(size: Size) -> memory::Result<Self> {
        Ok(Self { size, tiles: Packed::empty(size)? })
    }

    pub(crate) fn filled_with(mut self, mut tile_at: impl FnMut(Point) -> Tile) -> Self {
        self.size.points().for_each(|point| self.tiles.set(point, tile_at(point)));
        self
    }

    /// The fast way to build one, from rows of text that have the given size.
    pub(crate) fn from_rows<'a>(size: Size, rows: impl Iterator<Item = &'a [u8]>) -> Option<Self> {
        SizeError::check(size).ok()?;
        let mut contraption = Self::empty(size).ok()?;
        contraption.tiles.fill_rows(0, rows).then_some(contraption)
    }

    pub(crate) const fn packed(&self) -> &Packed {
        &self.tiles
    }

    pub(crate) const fn packed_mut(&mut self) -> &mut Packed {
        &mut self.tiles
    }
}

impl TryFrom<&Grid<Tile>> for Contraption {
    type Error = SizeError;

    fn try_from(tiles: &Grid<Tile>) -> Result<Self, SizeError> {
        Self::from_fn(tiles.size(), |point| tiles[point])
    }
}

/// The puzzle's own format: a line for each row.
impl fmt::Display for Contraption {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // A row can be as large as the grid, so the text goes out in pieces of a fixed size.
        const PIECE: usize = 1 << 12;
        let (rows, cols) = (self.size.rows as i32, self.size.cols as i32);
        let mut text = Vec::new();
        let mut flush = |text: &mut Vec<u8>| {
            f.write_str(str::from_utf8(text).map_err(|_| fmt::Error)?)?;
            text.clear();
            Ok(())
        };
        for row in 0..rows {
            for first in (0..cols).step_by(PIECE) {
                let piece = first..cols.min(first + PIECE as i32);
                text.extend(piece.map(|col| self.tiles.get(Point::new(row, col)).symbol() as u8));
                if text.len() >= PIECE {
                    flush(&mut text)?;
                }
            }
            text.push(b'\n');
        }
        flush(&mut text)
    }
}

impl fmt::Debug for Contraption {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Contraption {}\n{self}", self.size)
    }
}

/// A size that no [`Contraption`] can have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a grid must have from 1 to 2^28 (268,435,456) tiles, so it can't be {size}")]
#[non_exhaustive]
pub struct SizeError {
    /// The size asked for.
    pub size: Size,
}

impl SizeError {
    pub(crate) fn check(size: Size) -> Result<(), Self> {
        if (1..=Contraption::MAX_TILES).contains(&size.area()) {
            Ok(())
        } else {
            Err(Self { size })
        }
    }
}

/// A point that is not on the [`Contraption`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{point} is outside the {size} grid, whose rows and columns count from 0")]
#[non_exhaustive]
pub struct OutsideError {
    /// The point.
    pub point: Point,
    /// The contraption's size.
    pub size: Size,
}
