use std::fmt;
use std::str::FromStr;

use super::{Direction, Point, Position, pad};

/// The extent of a rectangle whose top left corner is [`Point::ORIGIN`].
///
/// ```
/// use lavabeam::grid::{Point, Size};
///
/// let size = Size::new(2, 3);
/// assert!(size.contains(Point::new(1, 2)));
/// assert!(!size.contains(Point::new(0, 3)));
/// assert_eq!(size.edge_positions().count(), 10);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Size {
    /// The height.
    pub rows: usize,
    /// The width.
    pub cols: usize,
}

impl Size {
    /// A rectangle `rows` high and `cols` wide.
    pub const fn new(rows: usize, cols: usize) -> Self {
        Self { rows, cols }
    }

    /// The number of points inside, or `usize::MAX` if there are more.
    pub const fn area(self) -> usize {
        self.rows.saturating_mul(self.cols)
    }

    /// Whether `point` is inside.
    pub const fn contains(self, point: Point) -> bool {
        let Point { row, col } = point;
        row >= 0 && col >= 0 && (row as usize) < self.rows && (col as usize) < self.cols
    }

    /// Where `point` lands if what leaves by one edge comes back by the opposite one.
    ///
    /// ```
    /// # use lavabeam::grid::{Point, Size};
    /// assert_eq!(Size::new(2, 3).wrap(Point::new(-1, 7)), Point::new(1, 1));
    /// ```
    ///
    /// # Panics
    /// If there are no points inside, or a side is too long for a [`Point`] to reach its end.
    #[track_caller]
    pub fn wrap(self, point: Point) -> Point {
        assert!(self.area() > 0, "a {self} grid has no point to wrap round to");
        let (rows, cols) = self.sides();
        Point::new(point.row.rem_euclid(rows), point.col.rem_euclid(cols))
    }

    /// Every point inside, in reading order.
    ///
    /// # Panics
    /// If a side is too long for a [`Point`] to reach its end.
    pub fn points(self) -> impl Iterator<Item = Point> + Clone {
        let (rows, cols) = self.sides();
        (0..rows).flat_map(move |row| (0..cols).map(move |col| Point::new(row, col)))
    }

    /// Every point on an edge, facing inward: the top, right, bottom and left edge, each by
    /// ascending index. A corner comes twice, once for each of its edges.
    ///
    /// # Panics
    /// If a side is too long for a [`Point`] to reach its end.
    pub fn edge_positions(self) -> impl Iterator<Item = Position> + Clone {
        let (rows, cols) = self.sides();
        let at = |row, col, facing| Position::new(Point::new(row, col), facing);
        let top = (0..cols).map(move |col| at(0, col, Direction::Down));
        let right = (0..rows).map(move |row| at(row, cols - 1, Direction::Left));
        let bottom = (0..cols).map(move |col| at(rows - 1, col, Direction::Up));
        let left = (0..rows).map(move |row| at(row, 0, Direction::Right));
        top.chain(right).chain(bottom).chain(left)
    }

    /// Whether a [`Point`] can reach the end of each side.
    pub(super) fn is_reachable(self) -> bool {
        i32::try_from(self.rows.max(self.cols)).is_ok()
    }

    pub(super) fn assert_reachable(self) {
        assert!(self.is_reachable(), "a {self} grid is too large");
    }

    /// The height and width as coordinates, or zeros if there are no points inside.
    fn sides(self) -> (i32, i32) {
        if self.area() == 0 {
            return (0, 0);
        }
        self.assert_reachable();
        (self.rows as i32, self.cols as i32)
    }
}

/// `ROWS × COLS`.
impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        pad(f, format_args!("{} × {}", self.rows, self.cols))
    }
}

/// Reads `ROWSxCOLS` or `ROWS × COLS`.
///
/// ```
/// # use lavabeam::grid::Size;
/// assert_eq!("2x3".parse(), Ok(Size::new(2, 3)));
/// ```
impl FromStr for Size {
    type Err = ParseSizeError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (rows, cols) = text.split_once(['x', 'X', '×']).ok_or(ParseSizeError)?;
        let number = |text: &str| text.trim().parse().map_err(|_| ParseSizeError);
        Ok(Self::new(number(rows)?, number(cols)?))
    }
}

/// The text describes no [`Size`].
///
/// ```
/// # use lavabeam::grid::Size;
/// assert_eq!("2".parse::<Size>().unwrap_err().to_string(), "expected ROWSxCOLS, such as 20x30");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected ROWSxCOLS, such as 20x30")]
#[non_exhaustive]
pub struct ParseSizeError;
