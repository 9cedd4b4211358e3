//! A scene in pixels, and as PNG.

use std::collections::HashMap;
use std::io;

use super::legend;
use super::mosaic::Scale;
use super::palette::{self, Colour};
use super::scene::{Look, Scene, Style};
use super::sprite::sprite;
use lavabeam::OutOfMemory;
use lavabeam::grid::{Direction, Grid, Point, Rotation, Size};
use lavabeam::unstable::memory;

/// The side that a picture aims for, and the most that it may have, without the margin.
pub const USUAL_SIDE: usize = 1250;
const MAX_SIDE: usize = 2048;

/// The range of a tile's side in pixels. Below it there is no room for an optic.
const SMALLEST_TILE: usize = 5;
const LARGEST_TILE: usize = 65;

/// The most that a picture needs at once: the image, its copies on the way to a file, and the file.
const BYTES_A_PIXEL: usize = 8;
const ENCODER_BYTES: usize = 4 << 20;

/// In pixels: the gap round the grid, the rim beyond that gap, and the whole margin.
const GAP: i32 = 3;
const RIM: i32 = 9;
const MARGIN: i32 = 30;
const CORNER: Point = Point::new(MARGIN, MARGIN);

/// The start and the target have a dark outline of this many pixels, so that they show on lava.
const OUTLINE: i32 = 3;

pub fn png(scene: Scene<'_>) -> io::Result<Vec<u8>> {
    let mut canvas = Canvas::new(scene, MAX_SIDE).map_err(io::Error::other)?;
    let pixels = canvas.paint(scene);
    let mut bytes = Vec::new();
    let mut encoder =
        png::Encoder::new(&mut bytes, canvas.size().cols as u32, canvas.size().rows as u32);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(palette::table());
    // Filters predict gradients, and would only hide the repeats of the sprites.
    encoder.set_filter(png::Filter::NoFilter);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&pixels)?;
    writer.finish()?;
    Ok(bytes)
}

/// An image with the rim drawn, on which the floor can be painted again and again.
pub struct Canvas {
    image: Grid<Colour>,
    scale: Scale,
    /// Absent where the floor is a mosaic.
    sprites: Option<Sprites>,
}

struct Sprites {
    side: usize,
    drawn: HashMap<Look, Grid<Colour>>,
    /// What each tile shows now.
    shown: Grid<Option<Look>>,
}

impl Canvas {
    pub fn new(scene: Scene<'_>, max_side: usize) -> Result<Self, OutOfMemory> {
        let tiles = scene.size();
        let longest = tiles.rows.max(tiles.cols);
        let side = (USUAL_SIDE / longest).clamp(SMALLEST_TILE, LARGEST_TILE);
        // Odd, so that a beam has a middle pixel to run along.
        let side = if side.is_multiple_of(2) { side - 1 } else { side };
        let room = max_side.min(side * longest);
        let scale = Scale::fitting(tiles, Size::new(room, room));
        memory::ensure_room(BYTES_A_PIXEL * scale.pixels.area() + ENCODER_BYTES)?;
        let has_sprites = scene.style != Style::Energized && side * longest <= max_side;
        let sprites = has_sprites.then(|| Sprites {
            side,
            drawn: HashMap::new(),
            shown: Grid::filled(tiles, None),
        });
        Ok(Self { image: frame(scene, scale), scale, sprites })
    }

    pub fn size(&self) -> Size {
        self.image.size()
    }

    /// Brings the floor up to date, and returns the palette index of every pixel.
    pub fn paint(&mut self, scene: Scene<'_>) -> Vec<u8> {
        let Self { image, scale, sprites } = self;
        if let Some(Sprites { side, drawn, shown }) = sprites {
            for point in scene.size().points() {
                let look = scene.look(point);
                if shown[point].replace(look) != Some(look) {
                    let corner = CORNER + point * *side as i32;
                    let sprite = drawn.entry(look).or_insert_with(|| sprite(look, *side));
                    sprite.iter().for_each(|(at, &colour)| image[corner + at] = colour);
                }
            }
        } else {
            for pixel in scale.pixels.points() {
                image[CORNER + pixel] = scale.colour(scene, pixel);
            }
        }

        let start = scene.light.start();
        let half_tile = (scale.pixels.rows / scale.tiles.rows / 2) as i32;
        if let Some(target) = scene.target() {
            draw_target(image, CORNER + scale.pixel_at(target), half_tile);
        }
        // An entry's triangle stands behind the rim, and so hides none of its colours.
        let back = half_tile + if scene.starts_at_entry() { GAP + RIM } else { 0 };
        let tip = CORNER + scale.pixel_at(start.point()) - start.facing().offset() * back;
        draw_start(image, tip, start.facing());
        legend::draw(image, scene);
        image.values().iter().map(|colour| colour.0).collect()
    }
}

/// The margin and the rim, round a floor and above a legend that are yet to be painted.
fn frame(scene: Scene<'_>, scale: Scale) -> Grid<Colour> {
    let Size { rows, cols } = scale.pixels;
    let beyond = |index: i32, side: usize| (-index).max(index + 1 - side as i32);
    let legend = legend::size(cols + 2 * MARGIN as usize);
    Grid::from_fn(Size::new(rows + 2 * MARGIN as usize + legend.rows, legend.cols), |at| {
        let pixel = at - CORNER;
        let from_floor = beyond(pixel.row, rows).max(beyond(pixel.col, cols));
        let is_rim = GAP < from_floor && from_floor <= GAP + RIM;
        if is_rim { scale.colour(scene, pixel) } else { Colour::MARGIN }
    })
}

/// A ring round a tile, large enough to be found however small the tile is.
fn draw_target(image: &mut Grid<Colour>, middle: Point, half_tile: i32) {
    const LEAST_RADIUS: i32 = 17;
    const HALF_WIDTH: i32 = 2;
    let radius = half_tile.max(LEAST_RADIUS);
    let reach = radius + HALF_WIDTH + OUTLINE;
    for offset in
        (-reach..=reach).flat_map(|row| (-reach..=reach).map(move |col| Point::new(row, col)))
    {
        let from_ring = ((offset.row as f32).hypot(offset.col as f32) - radius as f32).abs() as i32;
        if from_ring < HALF_WIDTH + OUTLINE
            && let Some(pixel) = image.get_mut(middle + offset)
        {
            *pixel = if from_ring < HALF_WIDTH { Colour::START } else { Colour::MARGIN };
        }
    }
}

/// A triangle that points the way of the light.
fn draw_start(image: &mut Grid<Colour>, tip: Point, facing: Direction) {
    const LENGTH: i32 = MARGIN - GAP - RIM;
    let (ahead, aside) = (facing.offset(), facing.rotate(Rotation::Clockwise).offset());
    for (outline, colour) in [(OUTLINE, Colour::MARGIN), (0, Colour::START)] {
        for back in 0..LENGTH + outline {
            let width = back * 5 / 8 + outline;
            for offset in -width..=width {
                if let Some(pixel) = image.get_mut(tip - ahead * (back + 1) + aside * offset) {
                    *pixel = colour;
                }
            }
        }
    }
}
