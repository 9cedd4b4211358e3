//! A scene as SVG: one path for each colour, with straight runs merged.

use std::collections::BTreeMap;
use std::fmt;

use super::palette::Colour;
use super::scene::{Look, Scene, Style};
use crate::light::Rim;
use lavabeam::grid::{Direction, Point, Rotation, Size};
use lavabeam::{Beam, Tile};

/// Beyond this a file runs to megabytes, and viewers choke on the glow.
const MAX_TILES: usize = 250_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0} tiles are too many for SVG, which takes {MAX_TILES}; a .png scales to any size")]
pub struct TooLarge(usize);

/// Whether a grid can be drawn, for a caller that would know before it traces the light.
pub fn check(size: Size) -> Result<(), TooLarge> {
    if size.area() <= MAX_TILES { Ok(()) } else { Err(TooLarge(size.area())) }
}

/// A tile's side in user units, and the picture's longer side in pixels.
const TILE: i32 = 10;
const HALF: i32 = TILE / 2;
const SIDE: f64 = 1200.0;

#[derive(Default)]
struct Paths(BTreeMap<Colour, String>);

impl Paths {
    fn line(&mut self, colour: Colour, from: Point, by: Point) {
        let line = format!("M{} {}l{} {}", from.col, from.row, by.col, by.row);
        self.0.entry(colour).or_default().push_str(&line);
    }
}

impl fmt::Display for Paths {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|(&colour, path)| {
            writeln!(f, r#"<path stroke="{}" d="{path}"/>"#, hex(colour))
        })
    }
}

pub fn svg(scene: Scene<'_>) -> Result<String, TooLarge> {
    check(scene.size())?;
    let (cols, rows) = (scene.size().cols as i32 * TILE, scene.size().rows as i32 * TILE);
    // The rim and the arrow keep their size on the screen, however many tiles there are.
    let unit = (cols.max(rows) / 100).clamp(3, 10 * TILE);
    let margin = 4 * unit;
    let (width, height) = (cols + 2 * margin, rows + 2 * margin);
    let pixels =
        |units: i32| (f64::from(units) * (SIDE / f64::from(width.max(height))).min(6.0)).ceil();
    let (lava, optics, rim) = (lava(scene), optics(scene), rim(scene, unit));
    let (lava_width, cap) = match scene.style {
        Style::Beams => (1.7, "round"),
        Style::Arrows => (0.9, "round"),
        Style::Energized => (f64::from(TILE), "butt"),
    };

    let start = scene.light.start();
    // An entry's triangle stands behind the rim, and so hides none of its colours.
    let behind = HALF + if scene.starts_at_entry() { unit * 5 / 3 } else { 0 };
    let tip = middle(start.point()) - start.facing().offset() * behind;
    let target = scene.target().map(|target| ring(target, unit)).unwrap_or_default();
    Ok(format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="-{margin} -{margin} {width} {height}" width="{}" height="{}" fill="none">
<title>{}</title>
<filter id="glow" filterUnits="userSpaceOnUse" x="0" y="0" width="{cols}" height="{rows}"><feGaussianBlur stdDeviation="2.4"/><feColorMatrix values="1.1 0 0 0 0 0 .4 0 0 0 0 0 .3 0 0 0 0 0 1.5 0"/></filter>
<rect x="-{margin}" y="-{margin}" width="{width}" height="{height}" fill="{back}"/>
<rect width="{cols}" height="{rows}" fill="{}"/>
<use href="#lava" filter="url(#glow)"/>
<g id="lava" stroke-width="{lava_width}" stroke-linecap="{cap}">
{lava}</g>
<g stroke-width="1.6" stroke-linecap="round">
{optics}</g>
<g stroke-width="1.2" stroke-linecap="round">
{}</g>
<g stroke-width="{unit}" shape-rendering="crispEdges">
{rim}</g>
{target}<path transform="translate({} {}) rotate({}) scale({unit})" d="M0 0l1.4 2.3h-2.8z" fill="{}" stroke="{back}" stroke-width=".5" paint-order="stroke"/>
</svg>
"##,
        pixels(width),
        pixels(height),
        scene.caption(),
        hex(Colour::FLOOR),
        arrows(scene),
        tip.col,
        tip.row,
        90 * start.facing() as i32,
        hex(Colour::START),
        back = hex(Colour::MARGIN),
    ))
}

/// Goes along each row and each column by half tiles, and draws every run of one colour.
fn lava(scene: Scene<'_>) -> Paths {
    let mut paths = Paths::default();
    // Squares are drawn as lines a tile thick, and for those the rows are enough.
    let is_squares = scene.style == Style::Energized;
    let begins_line = |entry: &Beam| match entry.facing() {
        Direction::Right => true,
        Direction::Down => !is_squares,
        Direction::Left | Direction::Up => false,
    };
    for entry in scene.contraption.entries().filter(begins_line) {
        let facing = entry.facing();
        let halves_of = |point: Point| {
            let look = scene.look(point);
            if is_squares {
                [look.lava(); 2]
            } else {
                [look.arm(facing.reverse()), look.arm(facing)]
            }
        };
        let line = (0..).map(|steps| entry.point() + facing.offset() * steps);
        let halves: Vec<Option<Colour>> =
            line.take_while(|&point| scene.size().contains(point)).flat_map(halves_of).collect();
        let mut from = middle(entry.point()) - facing.offset() * HALF;
        for run in halves.chunk_by(PartialEq::eq) {
            let by = facing.offset() * (HALF * run.len() as i32);
            if let Some(colour) = run[0] {
                paths.line(colour, from, by);
            }
            from += by;
        }
    }
    paths
}

/// Each tile with its look, unless the style shows nothing but squares.
fn details(scene: Scene<'_>) -> impl Iterator<Item = (Point, Look)> {
    let points = scene.size().points().filter(move |_| scene.style != Style::Energized);
    points.map(move |point| (point, scene.look(point)))
}

fn optics(scene: Scene<'_>) -> Paths {
    let mut paths = Paths::default();
    for (point, look) in details(scene) {
        let half = match look.tile {
            Tile::Empty => continue,
            Tile::ForwardMirror => Point::new(-3, 3),
            Tile::BackMirror => Point::new(3, 3),
            Tile::VerticalSplitter => Point::new(4, 0),
            Tile::HorizontalSplitter => Point::new(0, 4),
        };
        paths.line(look.optic_colour(), middle(point) - half, half * 2);
    }
    paths
}

/// A chevron for each arrow, toward the side that it points to so that several can share a tile.
fn arrows(scene: Scene<'_>) -> Paths {
    let mut paths = Paths::default();
    for (point, look) in details(scene) {
        for facing in look.arrows.iter() {
            let colour = look.arm(facing.reverse()).unwrap_or(Colour::DIM);
            let (ahead, aside) = (facing.offset(), facing.rotate(Rotation::Clockwise).offset());
            for barb in [aside - ahead, -aside - ahead] {
                paths.line(colour, middle(point) + ahead * 4, barb * 2);
            }
        }
    }
    paths
}

fn rim(scene: Scene<'_>, unit: i32) -> Paths {
    let mut paths = Paths::default();
    for entry in scene.contraption.entries() {
        let along = entry.facing().rotate(Rotation::Clockwise).offset() * HALF;
        let centre = middle(entry.point()) - entry.facing().offset() * (HALF + unit);
        paths.line(scene.outside(Rim::behind(entry)), centre - along, along * 2);
    }
    paths
}

/// A ring round a tile, with a dark outline that sets it off from the lava.
fn ring(tile: Point, unit: i32) -> String {
    let (Point { row, col }, radius) = (middle(tile), HALF + unit);
    let circle = |colour: Colour, width: i32| {
        let paint = format!(r#"stroke="{}" stroke-width="{width}""#, hex(colour));
        format!("<circle cx=\"{col}\" cy=\"{row}\" r=\"{radius}\" {paint}/>\n")
    };
    circle(Colour::MARGIN, unit * 5 / 6) + &circle(Colour::START, unit / 2)
}

fn middle(tile: Point) -> Point {
    tile * TILE + Point::new(HALF, HALF)
}

fn hex(colour: Colour) -> String {
    let [red, green, blue] = colour.rgb();
    format!("#{red:02x}{green:02x}{blue:02x}")
}
