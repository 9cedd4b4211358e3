use std::fmt;
use std::ops::{Add, AddAssign, Mul, Neg, Sub, SubAssign};
use std::str::FromStr;

use super::{Direction, pad};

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

    /// The four diagonal steps, clockwise from up and right.
    ///
    /// ```
    /// # use lavabeam::grid::Point;
    /// let corners = Point::DIAGONALS.map(|step| Point::new(1, 1) + step);
    /// assert_eq!(corners.map(|corner| corner.to_string()), ["0,2", "2,2", "2,0", "0,0"]);
    /// ```
    pub const DIAGONALS: [Self; 4] =
        [Self::new(-1, 1), Self::new(1, 1), Self::new(1, -1), Self::new(-1, -1)];

    /// The eight steps, straight and diagonal, clockwise from up.
    ///
    /// ```
    /// # use lavabeam::grid::Point;
    /// assert_eq!(Point::COMPASS[..3], [Point::new(-1, 0), Point::new(-1, 1), Point::new(0, 1)]);
    /// ```
    pub const COMPASS: [Self; 8] = [
        Direction::Up.offset(),
        Self::DIAGONALS[0],
        Direction::Right.offset(),
        Self::DIAGONALS[1],
        Direction::Down.offset(),
        Self::DIAGONALS[2],
        Direction::Left.offset(),
        Self::DIAGONALS[3],
    ];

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
        Direction::ALL.map(|direction| self + direction)
    }

    /// The same four points, each with the direction that leads to it.
    pub fn neighbours4_with_directions(self) -> [(Direction, Self); 4] {
        Direction::ALL.map(|direction| (direction, self + direction))
    }

    /// The eight points that share a side or a corner with this one, clockwise from above.
    pub fn neighbours8(self) -> [Self; 8] {
        Self::COMPASS.map(|step| self + step)
    }
}

/// The direction's [offset](Direction::offset).
///
/// ```
/// # use lavabeam::grid::{Direction, Point};
/// assert_eq!(Point::from(Direction::Left), Point::new(0, -1));
/// ```
impl From<Direction> for Point {
    fn from(direction: Direction) -> Self {
        direction.offset()
    }
}

/// The next point in that direction.
///
/// ```
/// # use lavabeam::grid::{Direction, Point};
/// let mut point = Point::new(2, 3) + Direction::Left;
/// point += Direction::Up;
/// assert_eq!(point, Point::new(1, 2));
/// ```
impl Add<Direction> for Point {
    type Output = Self;

    #[inline]
    fn add(self, direction: Direction) -> Self {
        self + direction.offset()
    }
}

impl AddAssign<Direction> for Point {
    fn add_assign(&mut self, direction: Direction) {
        *self = *self + direction;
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

/// The opposite offset.
///
/// ```
/// # use lavabeam::grid::Point;
/// assert_eq!(-Point::new(2, -3), Point::new(-2, 3));
/// ```
impl Neg for Point {
    type Output = Self;

    fn neg(self) -> Self {
        Self::new(-self.row, -self.col)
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
        pad(f, format_args!("{},{}", self.row, self.col))
    }
}

/// Reads `ROW,COL`.
///
/// ```
/// # use lavabeam::grid::Point;
/// assert_eq!("2, -3".parse(), Ok(Point::new(2, -3)));
/// ```
impl FromStr for Point {
    type Err = ParsePointError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (row, col) = text.split_once(',').ok_or(ParsePointError)?;
        let number = |text: &str| text.trim().parse().map_err(|_| ParsePointError);
        Ok(Self::new(number(row)?, number(col)?))
    }
}

/// The text describes no [`Point`].
///
/// ```
/// # use lavabeam::grid::Point;
/// assert_eq!("2".parse::<Point>().unwrap_err().to_string(), "expected ROW,COL, such as 0,3");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected ROW,COL, such as 0,3")]
#[non_exhaustive]
pub struct ParsePointError;
