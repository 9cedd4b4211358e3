//! Which part of the grid the window shows, and where.

use lavabeam::grid::{Point, Size};
use lavabeam_draw::picture::text::Layout;
use ratatui::layout::{Position, Rect};

/// The cells kept in sight beyond the cursor.
const ROOM: i32 = 3;

pub struct View {
    tiles: Size,
    /// The window's place on the screen.
    area: Rect,
    pub is_overview: bool,
    /// The layout's cell that is in the window's top left corner, where the layout doesn't fit.
    scroll: Point,
}

impl View {
    pub fn new(tiles: Size) -> Self {
        Self { tiles, area: Rect::ZERO, is_overview: false, scroll: Point::ORIGIN }
    }

    pub fn window(&self) -> Size {
        Size::new(self.area.height.into(), self.area.width.into())
    }

    pub fn resize(&mut self, area: Rect, cursor: Point) {
        if self.area != area {
            self.area = area;
            self.reveal(cursor);
        }
    }

    pub fn layout(&self) -> Layout {
        if self.is_overview {
            Layout::overview(self.tiles, self.window())
        } else {
            Layout::tiles(self.tiles, self.window().cols)
        }
    }

    /// The layout's cell at a position on the screen, if there is one.
    pub fn cell_at(&self, position: Position) -> Option<Point> {
        let row = i32::from(position.y) - i32::from(self.area.y);
        let col = i32::from(position.x) - i32::from(self.area.x);
        let cell = self.corner() + Point::new(row, col);
        let is_drawn = self.area.contains(position) && self.extent().contains(cell);
        is_drawn.then_some(cell)
    }

    /// The part of the window that the layout covers.
    pub fn covered(&self) -> Rect {
        let (corner, extent) = (self.corner(), self.extent());
        let within = |cells: usize, window: u16| cells.min(window.into()) as u16;
        Rect {
            x: self.area.x + (-corner.col).max(0) as u16,
            y: self.area.y + (-corner.row).max(0) as u16,
            width: within(extent.cols, self.area.width),
            height: within(extent.rows, self.area.height),
        }
    }

    pub fn scroll_by(&mut self, cells: Point) {
        self.scroll = self.corner() + cells;
    }

    /// Scrolls as little as will show `point` with a little room round it.
    pub fn reveal(&mut self, point: Point) {
        let (cell, corner, window) = (self.layout().cell_of(point), self.corner(), self.window());
        self.scroll = Point::new(
            first_to_reveal(cell.row, corner.row, window.rows),
            first_to_reveal(cell.col, corner.col, window.cols),
        );
    }

    fn extent(&self) -> Size {
        self.layout().extent(self.tiles)
    }

    fn corner(&self) -> Point {
        let (extent, window) = (self.extent(), self.window());
        Point::new(
            first_shown(self.scroll.row, extent.rows, window.rows),
            first_shown(self.scroll.col, extent.cols, window.cols),
        )
    }
}

/// Along one side: the nearest first cell to `first` that has `cell` in the window.
fn first_to_reveal(cell: i32, first: i32, window: usize) -> i32 {
    let last_place = (window as i32 - 1).max(0);
    let room = ROOM.min(last_place / 2);
    first.clamp(cell + room - last_place, cell - room)
}

/// Along one side: the first cell in the window. A layout that fits is centred, so it is negative.
fn first_shown(scroll: i32, extent: usize, window: usize) -> i32 {
    let excess = extent as i32 - window as i32;
    if excess > 0 { scroll.clamp(0, excess) } else { excess / 2 }
}
