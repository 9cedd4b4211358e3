use std::fmt;

use super::{Direction, Point, Rotation, pad};

/// A point with a facing: the state of anything that walks a grid.
///
/// ```
/// use lavabeam::grid::{Direction, Point, Position, Rotation};
///
/// let guard = Position::new(Point::ORIGIN, Direction::Right);
/// assert_eq!(guard.next_point(), Point::new(0, 1));
/// assert_eq!(guard.step().rotate(Rotation::Clockwise).step().point, Point::new(1, 1));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Position {
    /// Where it is.
    pub point: Point,
    /// Which way it looks.
    pub facing: Direction,
}

impl Position {
    /// The position at `point` that looks toward `facing`.
    pub const fn new(point: Point, facing: Direction) -> Self {
        Self { point, facing }
    }

    /// The point straight ahead.
    pub fn next_point(self) -> Point {
        self.point + self.facing
    }

    /// The position one step ahead.
    #[inline]
    #[must_use]
    pub fn step(self) -> Self {
        Self::new(self.next_point(), self.facing)
    }

    /// The position one step behind, still looking the same way.
    ///
    /// ```
    /// # use lavabeam::grid::{Direction, Point, Position};
    /// let guard = Position::new(Point::ORIGIN, Direction::Right);
    /// assert_eq!(guard.step_back(), Position::new(Point::new(0, -1), Direction::Right));
    /// ```
    #[must_use]
    pub fn step_back(self) -> Self {
        Self::new(self.point + self.facing.reverse(), self.facing)
    }

    /// The position after a quarter turn on the spot.
    #[must_use]
    pub const fn rotate(self, rotation: Rotation) -> Self {
        Self::new(self.point, self.facing.rotate(rotation))
    }
}

/// `ROW,COL,FACING`.
///
/// ```
/// # use lavabeam::grid::{Direction, Point, Position};
/// assert_eq!(Position::new(Point::new(0, 3), Direction::Down).to_string(), "0,3,down");
/// ```
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        pad(f, format_args!("{},{}", self.point, self.facing))
    }
}
