use std::fmt;
use std::ops::{Index, IndexMut};

use super::{Point, Size};

/// A rectangle with a value at every point.
///
/// ```
/// use lavabeam::grid::{Grid, Point, Size};
///
/// let mut grid = Grid::from_fn(Size::new(2, 3), |point| point.row + point.col);
/// grid[Point::ORIGIN] = 9;
/// assert_eq!(grid.to_string(), "912\n123\n");
/// assert_eq!(grid.get(Point::new(0, 3)), None);
/// assert_eq!(grid.neighbours4(Point::ORIGIN).count(), 2);
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Grid<T> {
    pub(super) size: Size,
    pub(super) cells: Vec<T>,
}

impl<T> Grid<T> {
    /// A grid with `value` everywhere.
    ///
    /// # Panics
    /// If a side is too long for a [`Point`] to reach its end.
    pub fn filled(size: Size, value: T) -> Self
    where
        T: Clone,
    {
        Self { size, cells: vec![value; checked_area(size)] }
    }

    /// A grid of what `value_at` gives for each point, asked in reading order.
    ///
    /// # Panics
    /// If a side is too long for a [`Point`] to reach its end.
    pub fn from_fn(size: Size, mut value_at: impl FnMut(Point) -> T) -> Self {
        let mut cells = Vec::with_capacity(checked_area(size));
        size.points().for_each(|point| cells.push(value_at(point)));
        Self { size, cells }
    }

    /// A grid of `values`, which are in reading order.
    ///
    /// ```
    /// use lavabeam::grid::{Grid, Size};
    ///
    /// let grid = Grid::from_vec(Size::new(2, 3), vec![1, 2, 3, 4, 5, 6]).unwrap();
    /// assert_eq!(grid.to_string(), "123\n456\n");
    /// ```
    ///
    /// # Errors
    /// If there is not exactly one value for each point.
    ///
    /// # Panics
    /// If a side is too long for a [`Point`] to reach its end.
    pub fn from_vec(size: Size, values: Vec<T>) -> Result<Self, LengthError> {
        if values.len() == checked_area(size) {
            Ok(Self { size, cells: values })
        } else {
            Err(LengthError { size, found: values.len() })
        }
    }

    /// Every value, in reading order.
    ///
    /// ```
    /// # use lavabeam::grid::Grid;
    /// assert_eq!(Grid::parse_chars("ab\ncd").unwrap().into_vec(), ['a', 'b', 'c', 'd']);
    /// ```
    pub fn into_vec(self) -> Vec<T> {
        self.cells
    }

    /// The height and width.
    pub const fn size(&self) -> Size {
        self.size
    }

    /// Whether `point` is inside.
    pub const fn contains(&self, point: Point) -> bool {
        self.size.contains(point)
    }

    /// The value at `point`, if that is inside.
    #[inline]
    pub fn get(&self, point: Point) -> Option<&T> {
        self.cells.get(self.offset(point)?)
    }

    /// The value at `point` to change, if that is inside.
    #[inline]
    pub fn get_mut(&mut self, point: Point) -> Option<&mut T> {
        let offset = self.offset(point)?;
        self.cells.get_mut(offset)
    }

    /// The value at `point`, on a plane where the grid repeats for ever in every direction.
    ///
    /// ```
    /// # use lavabeam::grid::{Grid, Point};
    /// let grid = Grid::parse_chars("abc\ndef").unwrap();
    /// assert_eq!(grid.get_wrapping(Point::new(-1, 3)), &'d');
    /// ```
    ///
    /// # Panics
    /// If the grid is empty.
    #[track_caller]
    pub fn get_wrapping(&self, point: Point) -> &T {
        &self[self.size.wrap(point)]
    }

    /// Exchanges the values at two points.
    ///
    /// ```
    /// # use lavabeam::grid::{Grid, Point};
    /// let mut grid = Grid::parse_chars("abc\ndef").unwrap();
    /// grid.swap(Point::ORIGIN, Point::new(1, 2));
    /// assert_eq!(grid.to_string(), "fbc\ndea\n");
    /// ```
    ///
    /// # Panics
    /// If either is outside.
    #[track_caller]
    pub fn swap(&mut self, one: Point, other: Point) {
        let Some(one) = self.offset(one) else { outside(one, self.size) };
        let Some(other) = self.offset(other) else { outside(other, self.size) };
        self.cells.swap(one, other);
    }

    /// Every value, in reading order.
    pub fn values(&self) -> &[T] {
        &self.cells
    }

    /// Every value to change, in reading order.
    pub fn values_mut(&mut self) -> &mut [T] {
        &mut self.cells
    }

    #[inline]
    fn offset(&self, point: Point) -> Option<usize> {
        self.contains(point).then(|| point.row as usize * self.size.cols + point.col as usize)
    }
}

fn checked_area(size: Size) -> usize {
    size.assert_reachable();
    size.area()
}

/// The values given to [`Grid::from_vec`] are too few or too many.
///
/// ```
/// # use lavabeam::grid::{Grid, Size};
/// let error = Grid::from_vec(Size::new(2, 3), vec![0; 5]).unwrap_err();
/// assert_eq!(error.to_string(), "a 2 × 3 grid needs 6 values, not 5");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a {size} grid needs {} values, not {found}", size.area())]
#[non_exhaustive]
pub struct LengthError {
    /// The size asked for.
    pub size: Size,
    /// The number of values.
    pub found: usize,
}

/// Panics if the point is outside.
impl<T> Index<Point> for Grid<T> {
    type Output = T;

    #[track_caller]
    #[inline]
    fn index(&self, point: Point) -> &T {
        let Some(value) = self.get(point) else { outside(point, self.size) };
        value
    }
}

impl<T> IndexMut<Point> for Grid<T> {
    #[track_caller]
    #[inline]
    fn index_mut(&mut self, point: Point) -> &mut T {
        let size = self.size;
        let Some(value) = self.get_mut(point) else { outside(point, size) };
        value
    }
}

#[cold]
#[track_caller]
fn outside(point: Point, size: Size) -> ! {
    panic!("{point} is outside the {size} grid")
}

/// A line for each row. A width, as in `{:3}`, applies to each value.
impl<T: fmt::Display> fmt::Display for Grid<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for row in self.cells.chunks(self.size.cols.max(1)) {
            row.iter().try_for_each(|value| value.fmt(f))?;
            f.write_str("\n")?;
        }
        Ok(())
    }
}

/// A list of rows. With `{:#?}` each is on a line of its own.
///
/// ```
/// # use lavabeam::grid::{Grid, Size};
/// let grid = Grid::from_fn(Size::new(2, 2), |point| point.row);
/// assert_eq!(format!("{grid:?}"), "[[0, 0], [1, 1]]");
/// assert_eq!(format!("{grid:#?}"), "[\n    [0, 0],\n    [1, 1],\n]");
/// ```
impl<T: fmt::Debug> fmt::Debug for Grid<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut list = f.debug_list();
        for row in self.rows() {
            list.entry(&format_args!("{row:?}"));
        }
        list.finish()
    }
}
