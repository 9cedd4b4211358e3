//! New grids from old.

use super::{Grid, Point, Rotation, Size};

impl<T> Grid<T> {
    /// A grid of what `change` makes of each value, asked in reading order.
    ///
    /// ```
    /// # use lavabeam::grid::{Grid, Point};
    /// let walls = Grid::parse_chars("#..\n..#").unwrap().map(|&cell| cell == '#');
    /// assert!(walls[Point::new(1, 2)]);
    /// ```
    pub fn map<U>(&self, change: impl FnMut(&T) -> U) -> Grid<U> {
        Grid { size: self.size, cells: self.cells.iter().map(change).collect() }
    }
}

impl<T: Clone> Grid<T> {
    /// The grid whose rows are this one's columns.
    ///
    /// ```
    /// # use lavabeam::grid::Grid;
    /// let grid = Grid::parse_chars("abc\ndef").unwrap();
    /// assert_eq!(grid.transposed().to_string(), "ad\nbe\ncf\n");
    /// ```
    #[must_use]
    pub fn transposed(&self) -> Self {
        self.rearranged(self.size_on_its_side(), |Point { row, col }| Point::new(col, row))
    }

    /// The grid after a quarter turn.
    ///
    /// ```
    /// # use lavabeam::grid::{Grid, Rotation};
    /// let grid = Grid::parse_chars("abc\ndef").unwrap();
    /// assert_eq!(grid.rotated(Rotation::Clockwise).to_string(), "da\neb\nfc\n");
    /// ```
    #[must_use]
    pub fn rotated(&self, rotation: Rotation) -> Self {
        let last = self.last_point();
        self.rearranged(self.size_on_its_side(), |Point { row, col }| match rotation {
            Rotation::Clockwise => Point::new(last.row - col, row),
            Rotation::CounterClockwise => Point::new(col, last.col - row),
        })
    }

    /// The grid with each row reversed.
    ///
    /// ```
    /// # use lavabeam::grid::Grid;
    /// let grid = Grid::parse_chars("abc\ndef").unwrap();
    /// assert_eq!(grid.flipped_left_right().to_string(), "cba\nfed\n");
    /// ```
    #[must_use]
    pub fn flipped_left_right(&self) -> Self {
        let last = self.last_point();
        self.rearranged(self.size, |Point { row, col }| Point::new(row, last.col - col))
    }

    /// The grid with each column reversed.
    ///
    /// ```
    /// # use lavabeam::grid::Grid;
    /// let grid = Grid::parse_chars("abc\ndef").unwrap();
    /// assert_eq!(grid.flipped_up_down().to_string(), "def\nabc\n");
    /// ```
    #[must_use]
    pub fn flipped_up_down(&self) -> Self {
        let last = self.last_point();
        self.rearranged(self.size, |Point { row, col }| Point::new(last.row - row, col))
    }

    /// A grid of `size` that takes each value from the point of this one that `source` names.
    fn rearranged(&self, size: Size, source: impl Fn(Point) -> Point) -> Self {
        Self::from_fn(size, |point| self[source(point)].clone())
    }

    const fn size_on_its_side(&self) -> Size {
        Size::new(self.size.cols, self.size.rows)
    }

    const fn last_point(&self) -> Point {
        Point::new(self.size.rows as i32 - 1, self.size.cols as i32 - 1)
    }
}
