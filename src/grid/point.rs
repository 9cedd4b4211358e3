use std::fmt;
use std::ops::{Add, AddAssign, Mul, Sub, SubAssign};

use super::Direction;

/// A place on a grid, or the offset between two places. Points sort in reading order.
///
/// ```
/// use lavabeam::grid::Point;
///
/// let point = Point::new(2, 3) + Point::new(-3, 1);
/// assert_eq!(point, Point { row: -1, col: 4 });
/// assert_eq!(point.taxicab(Point::ORIGIN), 5);
/// assert_eq!(point.neighbours4()[0], Point::new(-2, 4));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Point {
    /// Grows downward.
    pub row: i32,
    /// Grows to the right.
    pub col: i32,
}

impl Point {
    /// The top left corner.
    pub const ORIGIN: Self = Self::new(0, 0);

    /// The point in `row` and `col`.
    pub const fn new(row: i32, col: i32) -> Self {
        Self { row, col }
    }

    /// The number of steps to `other` along rows and columns.
    pub fn taxicab(self, other: Self) -> u64 {
        u64::from(self.row.abs_diff(other.row)) + u64::from(self.col.abs_diff(other.col))
    }

    /// The four points that share a side with this one, clockwise from above.
    pub fn neighbours4(self) -> [Self; 4] {
        Direction::ALL.map(|direction| self + direction.offset())
    }

    /// The same four points, each with the direction that leads to it.
    pub fn neighbours4_with_directions(self) -> [(Direction, Self); 4] {
        Direction::ALL.map(|direction| (direction, self + direction.offset()))
    }

    /// The eight points that share a side or a corner with this one, clockwise from above.
    pub fn neighbours8(self) -> [Self; 8] {
        [(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)]
            .map(|(row, col)| self + Self::new(row, col))
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.row + other.row, self.col + other.col)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.row - other.row, self.col - other.col)
    }
}

impl Mul<i32> for Point {
    type Output = Self;

    fn mul(self, factor: i32) -> Self {
        Self::new(self.row * factor, self.col * factor)
    }
}

impl AddAssign for Point {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl SubAssign for Point {
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

/// `ROW,COL`.
impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.row, self.col)
    }
}
