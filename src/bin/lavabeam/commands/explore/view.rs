//! Which part of the grid the window shows, and where.

use lavabeam::grid::{Point, Size};
use lavabeam::workbench::picture::text::Layout;

pub struct View {
    tiles: Size,
    pub window: Size,
    pub is_overview: bool,
    /// The layout's cell that is in the window's top left corner, where the layout doesn't fit.
    scroll: Point,
}

impl View {
    pub fn new(tiles: Size) -> Self {
        Self { tiles, window: Size::default(), is_overview: false, scroll: Point::ORIGIN }
    }

    pub fn layout(&self) -> Layout {
        if self.is_overview {
            Layout::overview(self.tiles, self.window)
        } else {
            Layout::tiles(self.tiles, self.window.cols)
        }
    }

    /// The layout's cell at a place in the window, if there is one.
    pub fn cell_at(&self, place: Point) -> Option<Point> {
        let cell = place + self.corner();
        (self.window.contains(place) && self.layout().extent(self.tiles).contains(cell))
            .then_some(cell)
    }

    pub fn scroll_by(&mut self, cells: Point) {
        self.scroll = self.corner() + cells;
    }

    /// Scrolls as little as will show `point` with a little room round it.
    pub fn reveal(&mut self, point: Point) {
        let (cell, corner) = (self.layout().cell_of(point), self.corner());
        let showing = |corner: i32, cell: i32, window: usize| {
            let last = (window as i32 - 1).max(0);
            let room = (last / 2).min(3);
            corner.clamp(cell + room - last, cell - room)
        };
        self.scroll = Point::new(
            showing(corner.row, cell.row, self.window.rows),
            showing(corner.col, cell.col, self.window.cols),
        );
    }

    /// Along a side that fits, the layout is centred.
    fn corner(&self) -> Point {
        let extent = self.layout().extent(self.tiles);
        let along = |scroll: i32, extent: usize, window: usize| match extent as i32 - window as i32
        {
            excess @ 1.. => scroll.clamp(0, excess),
            spare => spare / 2,
        };
        Point::new(
            along(self.scroll.row, extent.rows, self.window.rows),
            along(self.scroll.col, extent.cols, self.window.cols),
        )
    }
}
