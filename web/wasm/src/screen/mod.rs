//! The part of a scene that is in view, a colour for each of the device's pixels.
//!
//! The floor is scaled to any size. A tile gets the whole pixels that fall to it, and its sprite is
//! cropped to those and never stretched, so beams are sharp at every zoom.

mod sprites;

use std::ops::Range;

use lavabeam::grid::{Point, Size};
use lavabeam_draw::picture::Scene;
use lavabeam_draw::picture::mosaic::Scale;
use lavabeam_draw::picture::palette::Colour;
use serde::Deserialize;
use tsify::Tsify;

use sprites::{Rgba, Sprites, rgba};

/// With fewer pixels a tile there is no room for an optic, and only the heat is shown.
const SMALLEST_SPRITE: usize = 4;

/// All in the device's pixels.
#[derive(Clone, Copy, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct View {
    across: Axis,
    down: Axis,
    rim_gap: i32,
    rim_width: i32,
}

/// How long the screen is, and where on it the floor starts and how long that is.
#[derive(Clone, Copy, Deserialize, Tsify)]
pub struct Axis {
    screen: i32,
    start: i32,
    floor: i32,
}

impl Axis {
    /// The part of `pixels` that is on the screen. Pixels count from the floor's corner.
    fn visible(self, pixels: Range<i32>) -> Range<i32> {
        pixels.start.max(-self.start)..pixels.end.min(self.screen - self.start)
    }

    /// Each of so many `tiles` that is on the screen, with all of its pixels.
    fn tiles(self, tiles: usize) -> Vec<(i32, Range<i32>)> {
        let edge = |tile: i32| (i64::from(tile) * i64::from(self.floor) / tiles as i64) as i32;
        let spans = (0..tiles as i32).map(|tile| (tile, edge(tile)..edge(tile + 1)));
        spans.filter(|(_, pixels)| !self.visible(pixels.clone()).is_empty()).collect()
    }
}

impl View {
    fn index(self, pixel: Point) -> usize {
        ((pixel.row + self.down.start) * self.across.screen + pixel.col + self.across.start)
            as usize
    }
}

#[derive(Default)]
pub struct Screen {
    pixels: Vec<Rgba>,
    sprites: Sprites,
}

impl Screen {
    pub fn paint(&mut self, scene: Scene<'_>, view: View) -> &[u8] {
        let View { across, down, rim_gap, rim_width } = view;
        self.pixels.clear();
        self.pixels.resize((across.screen * down.screen) as usize, rgba(Colour::MARGIN));

        let (rows, cols) = (0..down.floor, 0..across.floor);
        let before = -rim_gap - rim_width..-rim_gap;
        let after = |floor: i32| floor + rim_gap..floor + rim_gap + rim_width;
        self.mosaic(scene, view, before.clone(), cols.clone());
        self.mosaic(scene, view, after(down.floor), cols.clone());
        self.mosaic(scene, view, rows.clone(), before);
        self.mosaic(scene, view, rows.clone(), after(across.floor));

        let Size { rows: tiles_down, cols: tiles_across } = scene.size();
        let side = rows.len().div_ceil(tiles_down).max(cols.len().div_ceil(tiles_across));
        if side < SMALLEST_SPRITE {
            self.mosaic(scene, view, rows, cols);
        } else {
            self.tiles(scene, view, side);
        }
        self.pixels.as_flattened()
    }

    fn mosaic(&mut self, scene: Scene<'_>, view: View, rows: Range<i32>, cols: Range<i32>) {
        let floor = Size::new(view.down.floor as usize, view.across.floor as usize);
        let scale = Scale { tiles: scene.size(), pixels: floor };
        for row in view.down.visible(rows) {
            for col in view.across.visible(cols.clone()) {
                let pixel = Point::new(row, col);
                self.pixels[view.index(pixel)] = rgba(scale.colour(scene, pixel));
            }
        }
    }

    fn tiles(&mut self, scene: Scene<'_>, view: View, side: usize) {
        let side = self.sprites.resize(side);
        // Where a sprite starts, if it is to be centred on `pixels`.
        let origin = |pixels: &Range<i32>| pixels.start - (side - pixels.len()) as i32 / 2;
        let tiles_across = view.across.tiles(scene.size().cols);
        for (row, rows) in view.down.tiles(scene.size().rows) {
            for (col, cols) in &tiles_across {
                let sprite = self.sprites.get(scene.look(Point::new(row, *col)));
                let run = view.across.visible(cols.clone());
                for pixel_row in view.down.visible(rows.clone()) {
                    let from = (pixel_row - origin(&rows)) * side as i32 + run.start - origin(cols);
                    let to = view.index(Point::new(pixel_row, run.start));
                    self.pixels[to..][..run.len()]
                        .copy_from_slice(&sprite[from as usize..][..run.len()]);
                }
            }
        }
    }
}
