use std::fmt;
use std::ops::{Index, IndexMut};

use super::{Point, Position, Size};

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
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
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
    pub fn from_fn(size: Size, value_at: impl FnMut(Point) -> T) -> Self {
        let mut cells = Vec::with_capacity(checked_area(size));
        cells.extend(size.points().map(value_at));
        Self { size, cells }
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
    pub fn get(&self, point: Point) -> Option<&T> {
        self.cells.get(self.offset(point)?)
    }

    /// The value at `point` to change, if that is inside.
    pub fn get_mut(&mut self, point: Point) -> Option<&mut T> {
        let offset = self.offset(point)?;
        self.cells.get_mut(offset)
    }

    /// Every value with its point, in reading order.
    pub fn iter(&self) -> impl Iterator<Item = (Point, &T)> {
        self.size.points().zip(&self.cells)
    }

    /// Every value, in reading order.
    pub fn values(&self) -> &[T] {
        &self.cells
    }

    /// Every value to change, in reading order.
    pub fn values_mut(&mut self) -> &mut [T] {
        &mut self.cells
    }

    /// Those of [`Point::neighbours4`] that are inside, with their values.
    pub fn neighbours4(&self, point: Point) -> impl Iterator<Item = (Point, &T)> {
        self.those_inside(point.neighbours4())
    }

    /// Those of [`Point::neighbours8`] that are inside, with their values.
    pub fn neighbours8(&self, point: Point) -> impl Iterator<Item = (Point, &T)> {
        self.those_inside(point.neighbours8())
    }

    /// Every point on an edge, facing inward, in the order of [`Size::edge_positions`].
    pub fn edge_positions(&self) -> impl Iterator<Item = Position> + use<T> {
        self.size.edge_positions()
    }

    fn those_inside<const N: usize>(
        &self,
        points: [Point; N],
    ) -> impl Iterator<Item = (Point, &T)> {
        points.into_iter().filter_map(|point| Some((point, self.get(point)?)))
    }

    fn offset(&self, point: Point) -> Option<usize> {
        self.contains(point).then(|| point.row as usize * self.size.cols + point.col as usize)
    }
}

fn checked_area(size: Size) -> usize {
    assert!(i32::try_from(size.rows.max(size.cols)).is_ok(), "a {size} grid is too large");
    size.area()
}

/// Panics if the point is outside.
impl<T> Index<Point> for Grid<T> {
    type Output = T;

    #[track_caller]
    fn index(&self, point: Point) -> &T {
        let Some(value) = self.get(point) else { outside(point, self.size) };
        value
    }
}

impl<T> IndexMut<Point> for Grid<T> {
    #[track_caller]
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
