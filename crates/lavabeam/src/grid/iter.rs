//! The ways to go through a grid.

use std::iter::{self, FusedIterator};
use std::{slice, vec};

use super::{Grid, Point, Position};

impl<T> Grid<T> {
    /// Every value with its point, in reading order.
    pub fn iter(&self) -> WithPoints<slice::Iter<'_, T>> {
        WithPoints::new(self.size.cols, self.cells.iter())
    }

    /// Every value to change with its point, in reading order.
    ///
    /// ```
    /// # use lavabeam::grid::{Grid, Size};
    /// let mut grid = Grid::filled(Size::new(2, 3), 1);
    /// grid.iter_mut().for_each(|(point, value)| *value += point.col);
    /// assert_eq!(grid.to_string(), "123\n123\n");
    /// ```
    pub fn iter_mut(&mut self) -> WithPoints<slice::IterMut<'_, T>> {
        WithPoints::new(self.size.cols, self.cells.iter_mut())
    }

    /// Every point, in reading order. The grid may be changed meanwhile.
    ///
    /// ```
    /// # use lavabeam::grid::{Grid, Size};
    /// let mut grid = Grid::filled(Size::new(2, 3), 0);
    /// for point in grid.points() {
    ///     grid[point] = point.col;
    /// }
    /// assert_eq!(grid.to_string(), "012\n012\n");
    /// ```
    pub fn points(&self) -> impl Iterator<Item = Point> + Clone + use<T> {
        self.size.points()
    }

    /// The first point in reading order whose value `is_wanted`.
    ///
    /// ```
    /// # use lavabeam::grid::{Grid, Point};
    /// let grid = Grid::parse_chars("..#\n.^.").unwrap();
    /// assert_eq!(grid.find_by(|&cell| "^>v<".contains(cell)), Some(Point::new(1, 1)));
    /// ```
    pub fn find_by(&self, mut is_wanted: impl FnMut(&T) -> bool) -> Option<Point> {
        self.iter().find_map(|(point, value)| is_wanted(value).then_some(point))
    }

    /// The first point in reading order that holds `value`.
    ///
    /// ```
    /// # use lavabeam::grid::{Grid, Point};
    /// let grid = Grid::parse_chars("..#\n#..").unwrap();
    /// assert_eq!(grid.find(&'#'), Some(Point::new(0, 2)));
    /// assert_eq!(grid.find(&'S'), None);
    /// ```
    pub fn find(&self, value: &T) -> Option<Point>
    where
        T: PartialEq,
    {
        self.find_all(value).next()
    }

    /// Every point that holds `value`, in reading order.
    ///
    /// ```
    /// # use lavabeam::grid::{Grid, Point};
    /// let grid = Grid::parse_chars("..#\n#..").unwrap();
    /// assert!(grid.find_all(&'#').eq([Point::new(0, 2), Point::new(1, 0)]));
    /// ```
    pub fn find_all(&self, value: &T) -> impl Iterator<Item = Point> + Clone
    where
        T: PartialEq,
    {
        self.iter().filter_map(move |(point, found)| (found == value).then_some(point))
    }

    /// One row, if that is inside.
    ///
    /// ```
    /// # use lavabeam::grid::Grid;
    /// let grid = Grid::parse_bytes("abc\ndef").unwrap();
    /// assert_eq!(grid.row(1).unwrap(), b"def");
    /// assert_eq!(grid.row(-1), None);
    /// ```
    pub fn row(&self, row: i32) -> Option<&[T]> {
        let row = usize::try_from(row).ok()?;
        (row < self.size.rows).then(|| self.row_inside(row))
    }

    /// The rows, from the top.
    ///
    /// ```
    /// # use lavabeam::grid::Grid;
    /// assert!(Grid::parse_bytes("abc\ndef").unwrap().rows().eq([b"abc", b"def"]));
    /// ```
    pub fn rows(&self) -> impl DoubleEndedIterator<Item = &[T]> + ExactSizeIterator + Clone {
        (0..self.size.rows).map(|row| self.row_inside(row))
    }

    /// One column from the top, if that is inside.
    ///
    /// ```
    /// # use lavabeam::grid::Grid;
    /// let grid = Grid::parse_chars("abc\ndef").unwrap();
    /// assert_eq!(grid.col(2).unwrap().collect::<String>(), "cf");
    /// assert!(grid.col(3).is_none());
    /// ```
    pub fn col(
        &self,
        col: i32,
    ) -> Option<impl DoubleEndedIterator<Item = &T> + ExactSizeIterator + Clone> {
        let col = usize::try_from(col).ok()?;
        (col < self.size.cols).then(|| self.col_inside(col))
    }

    /// The columns from the left, each from the top.
    ///
    /// ```
    /// # use lavabeam::grid::Grid;
    /// let grid = Grid::parse_chars("abc\ndef").unwrap();
    /// assert!(grid.cols().map(String::from_iter).eq(["ad", "be", "cf"]));
    /// ```
    pub fn cols(
        &self,
    ) -> impl DoubleEndedIterator<
        Item = impl DoubleEndedIterator<Item = &T> + ExactSizeIterator + Clone,
    > + ExactSizeIterator
    + Clone {
        (0..self.size.cols).map(|col| self.col_inside(col))
    }

    /// The points from `start` to the edge, `start` included, with their values. The `step` is a
    /// [`Direction`](super::Direction) or any offset. A step of zero never gets to the edge.
    ///
    /// ```
    /// # use lavabeam::grid::{Direction, Grid, Point};
    /// let grid = Grid::parse_chars("abc\ndef").unwrap();
    /// assert!(grid.ray(Point::ORIGIN, Direction::Right).map(|(_, &c)| c).eq("abc".chars()));
    /// assert!(grid.ray(Point::ORIGIN, Point::new(1, 1)).map(|(_, &c)| c).eq("ae".chars()));
    /// ```
    pub fn ray(
        &self,
        start: Point,
        step: impl Into<Point>,
    ) -> impl Iterator<Item = (Point, &T)> + Clone {
        let step = step.into();
        let next = move |point: &Point| {
            Some(Point::new(point.row.checked_add(step.row)?, point.col.checked_add(step.col)?))
        };
        iter::successors(Some(start), next).map_while(|point| Some((point, self.get(point)?)))
    }

    /// Those of [`Point::neighbours4`] that are inside, with their values.
    pub fn neighbours4(&self, point: Point) -> impl Iterator<Item = (Point, &T)> {
        self.those_inside(point.neighbours4())
    }

    /// Those of [`Point::neighbours8`] that are inside, with their values.
    pub fn neighbours8(&self, point: Point) -> impl Iterator<Item = (Point, &T)> {
        self.those_inside(point.neighbours8())
    }

    /// Every point on an edge, facing inward, in the order of
    /// [`Size::edge_positions`](super::Size::edge_positions).
    pub fn edge_positions(&self) -> impl Iterator<Item = Position> + use<T> {
        self.size.edge_positions()
    }

    fn those_inside<const N: usize>(
        &self,
        points: [Point; N],
    ) -> impl Iterator<Item = (Point, &T)> {
        points.into_iter().filter_map(|point| Some((point, self.get(point)?)))
    }

    fn row_inside(&self, row: usize) -> &[T] {
        &self.cells[row * self.size.cols..][..self.size.cols]
    }

    fn col_inside(
        &self,
        col: usize,
    ) -> impl DoubleEndedIterator<Item = &T> + ExactSizeIterator + Clone {
        self.rows().map(move |row| &row[col])
    }
}

/// The values of a [`Grid`] in reading order, each with its point.
///
/// ```
/// # use lavabeam::grid::{Grid, Point};
/// let mut grid = Grid::parse_chars("abc\ndef").unwrap();
/// for (point, letter) in &mut grid {
///     if point.row == 1 {
///         letter.make_ascii_uppercase();
///     }
/// }
/// assert_eq!(grid.into_iter().last(), Some((Point::new(1, 2), 'F')));
/// ```
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy"]
pub struct WithPoints<I> {
    cols: usize,
    next: Point,
    values: I,
}

impl<I> WithPoints<I> {
    const fn new(cols: usize, values: I) -> Self {
        Self { cols, next: Point::ORIGIN, values }
    }
}

impl<I: Iterator> Iterator for WithPoints<I> {
    type Item = (Point, I::Item);

    fn next(&mut self) -> Option<Self::Item> {
        let (point, value) = (self.next, self.values.next()?);
        self.next.col += 1;
        if self.next.col as usize == self.cols {
            self.next = Point::new(point.row + 1, 0);
        }
        Some((point, value))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.values.size_hint()
    }
}

impl<I: ExactSizeIterator> ExactSizeIterator for WithPoints<I> {}

impl<I: FusedIterator> FusedIterator for WithPoints<I> {}

impl<T> IntoIterator for Grid<T> {
    type Item = (Point, T);
    type IntoIter = WithPoints<vec::IntoIter<T>>;

    fn into_iter(self) -> Self::IntoIter {
        WithPoints::new(self.size.cols, self.cells.into_iter())
    }
}

impl<'a, T> IntoIterator for &'a Grid<T> {
    type Item = (Point, &'a T);
    type IntoIter = WithPoints<slice::Iter<'a, T>>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl<'a, T> IntoIterator for &'a mut Grid<T> {
    type Item = (Point, &'a mut T);
    type IntoIter = WithPoints<slice::IterMut<'a, T>>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter_mut()
    }
}
