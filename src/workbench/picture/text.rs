//! A scene in characters, for `show`, the explorer and the debugging reports.
//!
//! Colour only adds to what the shapes say: beams are thin lines, lit optics are heavy ones, and
//! dark optics keep their own symbols.

use super::mosaic::Scale;
use super::palette::Colour;
use super::scene::Look;
use super::{Scene, Style};
use crate::grid::{Direction, Point, Size};
use crate::workbench::light::Rim;
use crate::{Beam, Tile};

#[derive(Clone, Copy)]
pub struct Glyph {
    pub symbol: char,
    pub ink: Colour,
    pub paper: Colour,
}

/// How tiles map to character cells. Cell 0,0 is the top left corner of the rim.
#[derive(Clone, Copy)]
pub enum Layout {
    /// A line and one or two columns for each tile. Two make the tiles about square.
    Tiles { width: i32 },
    /// Two pixels of a mosaic in each cell, one above the other.
    Overview(Scale),
}

const RIM: Point = Point::new(1, 1);

impl Layout {
    /// Square tiles if the grid then fits `columns`, and narrow ones otherwise.
    pub fn tiles(tiles: Size, columns: usize) -> Self {
        Self::Tiles { width: if 2 * (tiles.cols + 2) <= columns { 2 } else { 1 } }
    }

    pub fn overview(tiles: Size, cells: Size) -> Self {
        let room = Size::new((2 * cells.rows).saturating_sub(2), cells.cols.saturating_sub(2));
        Self::Overview(Scale::fitting(tiles, room))
    }

    /// The cells that the grid and its rim take.
    pub fn extent(self, tiles: Size) -> Size {
        match self {
            Self::Tiles { width } => Size::new(tiles.rows + 2, (tiles.cols + 2) * width as usize),
            Self::Overview(scale) => {
                Size::new(scale.pixels.rows.div_ceil(2) + 1, scale.pixels.cols + 2)
            }
        }
    }

    pub fn cell_of(self, point: Point) -> Point {
        match self {
            Self::Tiles { width } => Point::new(point.row + 1, (point.col + 1) * width),
            Self::Overview(scale) => {
                let pixel = scale.pixel_at(point) + RIM;
                Point::new(pixel.row / 2, pixel.col)
            }
        }
    }

    /// The tile or the piece of rim in `cell`.
    pub fn point_in(self, cell: Point) -> Point {
        match self {
            Self::Tiles { width } => Point::new(cell.row, cell.col.div_euclid(width)) - RIM,
            Self::Overview(scale) => {
                // Of a cell's two pixels take the outer, so that both rims can be reached.
                let lower_half = 4 * cell.row > scale.pixels.rows as i32;
                scale.tile_at(Point::new(2 * cell.row + i32::from(lower_half), cell.col) - RIM)
            }
        }
    }

    pub fn glyph(self, scene: Scene<'_>, cell: Point, has_colour: bool) -> Glyph {
        let glyph = match self {
            Self::Tiles { width } => {
                tile_glyph(scene, self.point_in(cell), cell.col % width == 1, has_colour)
            }
            Self::Overview(scale) => overview_glyph(scene, scale, cell, has_colour),
        };
        match self.start_mark(scene, cell) {
            Some(symbol) => Glyph { symbol, ink: Colour::START, paper: Colour::MARGIN },
            None => glyph,
        }
    }

    /// An entry has an arrow on the rim. Any other start has ticks on the rim, and the arrow on its
    /// own tile unless that would hide an optic.
    fn start_mark(self, scene: Scene<'_>, cell: Point) -> Option<char> {
        let start: Beam = scene.light.start();
        let arrow = ['▲', '►', '▼', '◄'][start.facing() as usize];
        let is_at = |point: Point| self.cell_of(point) == cell;
        if !scene.size().contains(Rim::behind(start)) {
            return is_at(Rim::behind(start)).then_some(arrow);
        }
        let Point { row, col } = start.point();
        let hides_optic = matches!(self, Self::Tiles { .. })
            && scene.contraption.get(start.point()) != Some(Tile::Empty);
        let tick = (is_at(Point::new(row, -1)) || is_at(Point::new(-1, col))).then_some('+');
        tick.or((is_at(start.point()) && !hides_optic).then_some(arrow))
    }
}

/// The glyph of `point`, or of the `gap` that follows it where tiles are two columns wide.
fn tile_glyph(scene: Scene<'_>, point: Point, gap: bool, has_colour: bool) -> Glyph {
    if !scene.size().contains(point) {
        let paper = scene.outside(point);
        let symbol = if has_colour { ' ' } else { shade(paper.level()) };
        return Glyph { symbol, ink: paper, paper };
    }
    let look = scene.look(point);
    let (symbol, ink) = match (scene.style, look.tile, look.arms.is_empty()) {
        (Style::Energized, _, false) => ('#', look.lava),
        (Style::Energized, _, true) => ('.', Colour::DARK_OPTIC),
        _ if gap => (if look.arms.contains(Direction::Right) { '─' } else { ' ' }, look.lava),
        (_, Tile::Empty, true) => ('·', Colour::DARK_FLOOR),
        (_, Tile::Empty, false) => (lines(look), look.lava),
        (_, tile, true) => (tile.symbol(), Colour::DARK_OPTIC),
        (_, _, false) => (lines(look), Colour::LIT_OPTIC),
    };
    Glyph { symbol, ink, paper: Colour::FLOOR }
}

fn lines(look: Look) -> char {
    let [up, right, down, left] = Direction::ALL.map(|arm| look.arms.contains(arm));
    let pick = |symbols: [char; 4], a: bool, b: bool| symbols[usize::from(a) + 2 * usize::from(b)];
    match look.tile {
        Tile::Empty => pick([' ', '─', '│', '┼'], left, up),
        Tile::ForwardMirror => pick(['/', '┛', '┏', '╱'], left, right),
        Tile::BackMirror => pick(['\\', '┓', '┗', '╲'], left, right),
        Tile::VerticalSplitter => pick(['┃', '┨', '┠', '╂'], left, right),
        Tile::HorizontalSplitter => pick(['━', '┷', '┯', '┿'], up, down),
    }
}

fn overview_glyph(scene: Scene<'_>, scale: Scale, cell: Point, has_colour: bool) -> Glyph {
    let [ink, paper] =
        [0, 1].map(|half| scale.colour(scene, Point::new(2 * cell.row + half, cell.col) - RIM));
    let symbol = if has_colour { '▀' } else { shade(ink.level().midpoint(paper.level())) };
    Glyph { symbol, ink, paper }
}

fn shade(level: f32) -> char {
    [' ', '░', '▒', '▓', '█'][((level * 4.0).ceil() as usize).min(4)]
}
