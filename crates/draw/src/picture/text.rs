//! A scene in characters, for `show`, the explorer and the debugging reports.
//!
//! Colour only adds to what the shapes say: beams are thin lines and their heads are arrows,
//! lit optics are heavy lines, dimmed beams are dashed, and dark optics keep their own symbols.

use super::diagram;
use super::mosaic::Scale;
use super::palette::Colour;
use super::scene::{Look, Scene, Style};
use crate::light::Rim;
use lavabeam::grid::Direction::{self, Down, Left, Right, Up};
use lavabeam::grid::{Directions, Point, Size};
use lavabeam::{Beam, Tile};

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
                let is_gap = cell.col % width == 1;
                tile_glyph(scene, self.point_in(cell), is_gap, has_colour)
            }
            Self::Overview(scale) => overview_glyph(scene, scale, cell, has_colour),
        };
        if let Some(symbol) = self.start_mark(scene, cell) {
            // The mark fills its cell, so it takes on the colour of a best entry there.
            let hides_best = [glyph.ink, glyph.paper].contains(&Colour::BEST);
            let ink = if hides_best { Colour::BEST } else { Colour::START };
            Glyph { symbol, ink, paper: Colour::MARGIN }
        } else if scene.target().is_some_and(|target| self.cell_of(target) == cell) {
            let symbol = if scene.dark_target.is_some() { '×' } else { glyph.symbol };
            Glyph { symbol, ink: Colour::MARGIN, paper: Colour::START }
        } else {
            glyph
        }
    }

    /// An entry has an arrow on the rim. Any other start has ticks on the rim, and the arrow on its
    /// own tile unless that would hide an optic.
    pub fn start_mark(self, scene: Scene<'_>, cell: Point) -> Option<char> {
        let start: Beam = scene.light.start();
        let arrow = arrowhead(start.facing());
        let is_at = |point: Point| self.cell_of(point) == cell;
        if scene.starts_at_entry() {
            return is_at(Rim::behind(start)).then_some(arrow);
        }
        let Point { row, col } = start.point();
        let hides_optic = matches!(self, Self::Tiles { .. })
            && scene.contraption.get(start.point()) != Some(Tile::Empty);
        if is_at(Point::new(row, -1)) || is_at(Point::new(-1, col)) {
            return Some('+');
        }
        (is_at(start.point()) && !hides_optic).then_some(arrow)
    }
}

/// The glyph of `point`, or of the gap that follows it where tiles are two columns wide.
fn tile_glyph(scene: Scene<'_>, point: Point, is_gap: bool, has_colour: bool) -> Glyph {
    if !scene.size().contains(point) {
        let paper = scene.outside(point);
        let symbol = if has_colour { ' ' } else { shade(paper.level()) };
        return Glyph { symbol, ink: paper, paper };
    }
    let (look, facings) = (scene.look(point), scene.facings(point));
    let (symbol, ink) = match scene.style {
        Style::Energized => {
            (diagram::energized(facings), look.lava().unwrap_or(Colour::DARK_OPTIC))
        }
        Style::Arrows if is_gap => (' ', Colour::FLOOR),
        Style::Arrows => (diagram::arrows(look.tile, facings), ink(look)),
        Style::Beams if is_gap => gap(look),
        Style::Beams => match (heads(look.arrows), look.lava()) {
            (Some(head), Some(lava)) => (head, lava),
            _ => (lines(look), ink(look)),
        },
    };
    Glyph { symbol, ink, paper: Colour::FLOOR }
}

fn ink(look: Look) -> Colour {
    if look.tile != Tile::Empty {
        return look.optic_colour();
    }
    // A cell has one ink. At a crossing the upright beam gets it, since the other has the gaps.
    let upright = look.arm(Up).filter(|&colour| colour != Colour::DIM);
    upright.or(look.lava()).unwrap_or(Colour::DARK_FLOOR)
}

fn gap(look: Look) -> (char, Colour) {
    match look.arm(Right) {
        None => (' ', Colour::FLOOR),
        Some(Colour::DIM) => ('╌', Colour::DIM),
        Some(colour) => ('─', colour),
    }
}

fn lines(look: Look) -> char {
    // Where there is light in focus, the dimmed light is left out.
    let is_drawn = |colour: Colour| colour != Colour::DIM || !look.is_bright();
    let has = |side: Direction| look.arm(side).is_some_and(is_drawn);
    let choose = |[neither, first, second, both]: [char; 4], sides| match sides {
        (false, false) => neither,
        (true, false) => first,
        (false, true) => second,
        (true, true) => both,
    };
    match (look.tile, look.is_bright()) {
        (Tile::Empty, false) => choose(['·', '╌', '╎', '+'], (has(Left), has(Up))),
        (optic, false) => optic.symbol(),
        (Tile::Empty, _) => choose(['·', '─', '│', '┼'], (has(Left), has(Up))),
        (Tile::ForwardMirror, _) => choose(['/', '┛', '┏', '╱'], (has(Left), has(Right))),
        (Tile::BackMirror, _) => choose(['\\', '┓', '┗', '╲'], (has(Left), has(Right))),
        (Tile::VerticalSplitter, _) => choose(['┃', '┨', '┠', '╂'], (has(Left), has(Right))),
        (Tile::HorizontalSplitter, _) => choose(['━', '┷', '┯', '┿'], (has(Up), has(Down))),
    }
}

/// An arrow for one head, and a star for several that face different ways.
fn heads(facings: Directions) -> Option<char> {
    let facing = facings.iter().next()?;
    Some(if facings.len() == 1 { arrowhead(facing) } else { '*' })
}

fn arrowhead(facing: Direction) -> char {
    match facing {
        Up => '▲',
        Right => '►',
        Down => '▼',
        Left => '◄',
    }
}

fn overview_glyph(scene: Scene<'_>, scale: Scale, cell: Point, has_colour: bool) -> Glyph {
    let pixels = [0, 1].map(|half| Point::new(2 * cell.row + half, cell.col) - RIM);
    let [upper, lower] = pixels.map(|pixel| scale.colour(scene, pixel));
    match heads(heads_under(scene, scale, pixels)) {
        Some(symbol) => Glyph { symbol, ink: Colour::lava(1.0), paper: upper.min(lower) },
        None if has_colour => Glyph { symbol: '▀', ink: upper, paper: lower },
        None => {
            let symbol = shade(upper.level().midpoint(lower.level()));
            Glyph { symbol, ink: upper, paper: lower }
        }
    }
}

fn heads_under(scene: Scene<'_>, scale: Scale, pixels: [Point; 2]) -> Directions {
    if !scene.has_heads() {
        return Directions::NONE;
    }
    let points = pixels.into_iter().flat_map(|pixel| scale.points_under(pixel));
    let with_heads = points.filter(|&point| !scene.heads(point).is_empty());
    // Where a tile is larger than a cell, its head is drawn once, in the middle.
    let centred_here = with_heads.filter(|&point| pixels.contains(&scale.pixel_at(point)));
    centred_here.flat_map(|point| scene.heads(point).iter()).collect()
}

fn shade(level: f32) -> char {
    [' ', '░', '▒', '▓', '█'][((level * 4.0).ceil() as usize).min(4)]
}
