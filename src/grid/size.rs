use std::fmt;

use super::{Direction, Point, Position};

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

    /// Every point inside, in reading order.
    pub fn points(self) -> impl Iterator<Item = Point> + Clone {
        let row_of = move |row| (0..self.cols as i32).map(move |col| Point::new(row, col));
        (0..self.rows as i32).flat_map(row_of)
    }

    /// Every point on an edge, facing inward: the top, right, bottom and left edge, each by
    /// ascending index. A corner comes twice, once for each of its edges.
    pub fn edge_positions(self) -> impl Iterator<Item = Position> + Clone {
        let (rows, cols) =
            if self.area() == 0 { (0, 0) } else { (self.rows as i32, self.cols as i32) };
        let at = |row, col, facing| Position::new(Point::new(row, col), facing);
        let top = (0..cols).map(move |col| at(0, col, Direction::Down));
        let right = (0..rows).map(move |row| at(row, cols - 1, Direction::Left));
        let bottom = (0..cols).map(move |col| at(rows - 1, col, Direction::Up));
        let left = (0..rows).map(move |row| at(row, 0, Direction::Right));
        top.chain(right).chain(bottom).chain(left)
    }
}

/// `ROWS × COLS`.
impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} × {}", self.rows, self.cols)
    }
}
