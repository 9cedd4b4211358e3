//! A scene as SVG: one path for each colour, with straight runs merged.

use std::collections::BTreeMap;
use std::fmt::{self, Write};

use super::palette::Colour;
use super::{Scene, Style};
use crate::Tile;
use crate::grid::{Direction, Point};
use crate::workbench::light::Rim;

/// Beyond this a file runs to megabytes, and viewers choke on the glow.
pub const MAX_TILES: usize = 250_000;

/// A tile's side in user units, and the picture's longer side in pixels.
const TILE: i32 = 10;
const HALF: i32 = TILE / 2;
const SIDE: f64 = 1200.0;

#[derive(Default)]
struct Paths(BTreeMap<Colour, String>);

impl Paths {
    fn line(&mut self, colour: Colour, from: Point, by: Point) -> fmt::Result {
        write!(
            self.0.entry(colour).or_default(),
            "M{} {}l{} {}",
            from.col,
            from.row,
            by.col,
            by.row
        )
    }
}

impl fmt::Display for Paths {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|(&colour, path)| {
            writeln!(f, r#"<path stroke="{}" d="{path}"/>"#, hex(colour))
        })
    }
}

pub fn svg(scene: Scene<'_>) -> Result<String, fmt::Error> {
    let (cols, rows) = (scene.size().cols as i32 * TILE, scene.size().rows as i32 * TILE);
    // The rim and the arrow keep their size on the screen, however many tiles there are.
    let unit = (cols.max(rows) / 100).clamp(3, 10 * TILE);
    let margin = 3 * unit;
    let (width, height) = (cols + 2 * margin, rows + 2 * margin);
    let pixels =
        |units: i32| (f64::from(units) * (SIDE / f64::from(width.max(height))).min(6.0)).ceil();
    let (lava, optics, rim) = (lava(scene)?, optics(scene)?, rim(scene, unit)?);
    let (lava_width, cap) =
        if scene.style == Style::Beams { (1.7, "round") } else { (f64::from(TILE), "butt") };

    let start = scene.light.start();
    let tip = middle(start.point()) - start.facing().offset() * HALF;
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
<g stroke-width="{unit}" shape-rendering="crispEdges">
{rim}</g>
<path transform="translate({} {}) rotate({}) scale({unit})" d="M0 0l1.4 2.3h-2.8z" fill="{}" stroke="{back}" stroke-width=".5" paint-order="stroke"/>
</svg>
"##,
        pixels(width),
        pixels(height),
        scene.caption(),
        hex(Colour::FLOOR),
        tip.col,
        tip.row,
        90 * start.facing() as i32,
        hex(Colour::START),
        back = hex(Colour::MARGIN),
    ))
}

/// Goes along each row and each column by half tiles, and draws every run of one colour.
fn lava(scene: Scene<'_>) -> Result<Paths, fmt::Error> {
    let mut paths = Paths::default();
    let is_beams = scene.style == Style::Beams;
    for entry in scene.contraption.entries() {
        let facing = entry.facing();
        if !(facing == Direction::Right || facing == Direction::Down && is_beams) {
            continue;
        }
        let points = (0..).map(|steps| entry.point() + facing.offset() * steps);
        let looks =
            points.take_while(|&point| scene.size().contains(point)).map(|point| scene.look(point));
        let halves: Vec<Option<Colour>> = looks
            .flat_map(|look| {
                let lit =
                    |arm| if is_beams { look.arms.contains(arm) } else { !look.arms.is_empty() };
                [facing.reverse(), facing].map(|arm| lit(arm).then_some(look.lava))
            })
            .collect();
        let mut from = middle(entry.point()) - facing.offset() * HALF;
        for run in halves.chunk_by(PartialEq::eq) {
            let by = facing.offset() * (HALF * run.len() as i32);
            run[0].map_or(Ok(()), |colour| paths.line(colour, from, by))?;
            from += by;
        }
    }
    Ok(paths)
}

fn optics(scene: Scene<'_>) -> Result<Paths, fmt::Error> {
    let mut paths = Paths::default();
    for point in scene.size().points().filter(|_| scene.style == Style::Beams) {
        let look = scene.look(point);
        let half = match look.tile {
            Tile::Empty => continue,
            Tile::ForwardMirror => Point::new(-3, 3),
            Tile::BackMirror => Point::new(3, 3),
            Tile::VerticalSplitter => Point::new(4, 0),
            Tile::HorizontalSplitter => Point::new(0, 4),
        };
        paths.line(look.optic_colour(), middle(point) - half, half * 2)?;
    }
    Ok(paths)
}

fn rim(scene: Scene<'_>, unit: i32) -> Result<Paths, fmt::Error> {
    let mut paths = Paths::default();
    for entry in scene.contraption.entries() {
        let inward = entry.facing().offset();
        let along = Point::new(inward.col, inward.row) * HALF;
        let centre = middle(entry.point()) - inward * (HALF + unit);
        paths.line(scene.outside(Rim::behind(entry)), centre - along, along * 2)?;
    }
    Ok(paths)
}

fn middle(tile: Point) -> Point {
    tile * TILE + Point::new(HALF, HALF)
}

fn hex(colour: Colour) -> String {
    let [red, green, blue] = colour.rgb();
    format!("#{red:02x}{green:02x}{blue:02x}")
}
