//! Row and column numbers for a picture in characters.

use std::ops::Range;

use super::text::Layout;
use lavabeam::grid::{Point, Size};

#[derive(Clone, Copy)]
pub struct Ruler {
    pub layout: Layout,
    pub tiles: Size,
}

impl Ruler {
    /// The columns that the number of any row takes.
    pub fn gutter(tiles: Size) -> usize {
        digits(tiles.rows - 1)
    }

    /// The number of the row on a line of cells, padded to the gutter's width.
    pub fn beside(self, line: i32) -> String {
        let width = Self::gutter(self.tiles);
        let row = self.layout.point_in(Point::new(line, 0)).row;
        let is_inside = (0..self.tiles.rows as i32).contains(&row);
        if is_inside { format!("{row:width$}") } else { " ".repeat(width) }
    }

    /// The line above `cells`: as many round numbers as fit, each beginning over its column.
    pub fn above(self, cells: Range<i32>) -> String {
        let cell_of = |col: usize| self.layout.cell_of(Point::new(0, col as i32)).col;
        let col_in = |cell: i32| self.layout.point_in(Point::new(0, cell)).col.max(0) as usize;
        let spacing = self.spacing();
        let first = col_in(cells.start) / spacing * spacing;
        let mut line = String::new();
        for col in (first..self.tiles.cols).step_by(spacing) {
            let Ok(place) = usize::try_from(cell_of(col) - cells.start) else { continue };
            if place + digits(col) > cells.len() {
                break;
            }
            line += &" ".repeat(place.saturating_sub(line.len()));
            line += &col.to_string();
        }
        line
    }

    /// Columns between numbers: the least of 1, 2, 5, 10, 20… that leaves a gap after the longest number.
    fn spacing(self) -> usize {
        let cells_a_tile = match self.layout {
            Layout::Tiles { width } => f64::from(width),
            Layout::Overview(scale) => scale.pixels.cols as f64 / self.tiles.cols as f64,
        };
        let needed = (digits(self.tiles.cols - 1) + 1) as f64;
        let mut round = (0..9).flat_map(|power| [1, 2, 5].map(|lead| lead * 10_usize.pow(power)));
        round.find(|&cols| cols as f64 * cells_a_tile >= needed).unwrap_or(self.tiles.cols)
    }
}

fn digits(number: usize) -> usize {
    number.max(1).ilog10() as usize + 1
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_number_begins_over_its_column_and_none_is_cut() {
        let ruler =
            |width, cols| Ruler { layout: Layout::Tiles { width }, tiles: Size::new(12, cols) };
        assert_eq!(ruler(2, 4).above(0..12), "  0 1 2 3");
        assert_eq!(ruler(2, 13).above(0..30), "  0   2   4   6   8   10  12");
        assert_eq!(ruler(1, 200).above(97..113), "    100  105");
        assert_eq!([0, 1, 12, 13].map(|line| ruler(1, 1).beside(line)), ["  ", " 0", "11", "  "]);
    }

    #[test]
    fn an_overview_is_numbered_in_tiles() {
        let tiles = Size::new(1000, 1000);
        let ruler = Ruler { layout: Layout::overview(tiles, Size::new(50, 22)), tiles };
        assert_eq!(ruler.above(0..22), " 0   200 400 600 800");
    }
}
