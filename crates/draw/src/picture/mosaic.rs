//! A scene at any scale: each pixel has the mean heat of the tiles under it.

use std::ops::Range;

use super::palette::Colour;
use super::scene::{Focus, Scene};
use lavabeam::grid::{Point, Size};

/// Maps between tiles and pixels. A pixel outside the picture of the floor maps to the rim.
#[derive(Clone, Copy)]
pub struct Scale {
    pub tiles: Size,
    pub pixels: Size,
}

impl Scale {
    /// The largest scale that fits `room`, at a whole number of pixels a tile where there is space. The
    /// short side of a very thin grid is stretched so that it stays visible.
    pub fn fitting(tiles: Size, room: Size) -> Self {
        let zoom = (room.rows as f64 / tiles.rows as f64).min(room.cols as f64 / tiles.cols as f64);
        let zoom = if zoom > 1.0 { zoom.floor() } else { zoom };
        let side = |tiles: usize, room: usize| {
            ((tiles as f64 * zoom).round() as usize).max(tiles.min(room / 16)).max(1)
        };
        Self { tiles, pixels: Size::new(side(tiles.rows, room.rows), side(tiles.cols, room.cols)) }
    }

    /// The rows and columns under `pixel`.
    fn under(self, pixel: Point) -> (Range<i32>, Range<i32>) {
        (
            span(pixel.row, self.pixels.rows, self.tiles.rows),
            span(pixel.col, self.pixels.cols, self.tiles.cols),
        )
    }

    /// The middle tile under `pixel`.
    pub fn tile_at(self, pixel: Point) -> Point {
        let (rows, cols) = self.under(pixel);
        Point::new(rows.start + rows.len() as i32 / 2, cols.start + cols.len() as i32 / 2)
    }

    /// The middle pixel of `tile`.
    pub fn pixel_at(self, tile: Point) -> Point {
        Self { tiles: self.pixels, pixels: self.tiles }.tile_at(tile)
    }

    /// The tiles, or the pieces of rim, under `pixel`.
    pub fn points_under(self, pixel: Point) -> impl Iterator<Item = Point> {
        let (rows, cols) = self.under(pixel);
        rows.flat_map(move |row| cols.clone().map(move |col| Point::new(row, col)))
    }

    /// A pixel of the floor shows the mean heat of its tiles, and one of the rim its best entry.
    pub fn colour(self, scene: Scene<'_>, pixel: Point) -> Colour {
        let points = self.points_under(pixel);
        if !self.pixels.contains(pixel) {
            return points.map(|point| scene.outside(point)).max().unwrap_or(Colour::MARGIN);
        }
        let heats = points.map(|point| scene.heat(point));
        if matches!(scene.focus, Focus::All) {
            let (rows, cols) = self.under(pixel);
            Colour::lava(heats.sum::<f32>() / (rows.len() * cols.len()) as f32)
        } else {
            // A route is one tile wide, and would vanish in a mean.
            Colour::lava(heats.fold(0.0, f32::max))
        }
    }
}

/// Stretches a line of `from` cells over a line of `to` cells, and returns those that cell `index`
/// covers. There is always at least one. An index outside the line maps to just outside.
fn span(index: i32, from: usize, to: usize) -> Range<i32> {
    if !(0..from as i32).contains(&index) {
        let outside = if index < 0 { -1 } else { to as i32 };
        return outside..outside + 1;
    }
    let scaled = |index: i32| index as u64 * to as u64;
    if to <= from {
        let one = (scaled(index) / from as u64) as i32;
        return one..one + 1;
    }
    // Rounding up gives just those that map back to `index`.
    let first = |index: i32| scaled(index).div_ceil(from as u64) as i32;
    first(index)..first(index + 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tile_lies_under_its_own_pixel() {
        for room in [Size::new(5, 7), Size::new(20, 20), Size::new(100, 300)] {
            let scale = Scale::fitting(Size::new(23, 37), room);
            for tile in scale.tiles.points() {
                assert!(scale.points_under(scale.pixel_at(tile)).any(|under| under == tile));
            }
        }
    }
}
