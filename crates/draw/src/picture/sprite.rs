//! One tile in pixels: the glow of its beams, its optic over that, and arrowheads on top.

use std::f32::consts::SQRT_2;

use super::palette::Colour;
use super::scene::Look;
use lavabeam::Tile;
use lavabeam::grid::{Direction, Grid, Point, Size};

/// `side` is odd, so that there is a middle pixel.
pub fn sprite(look: Look, side: usize) -> Grid<Colour> {
    let half = side as i32 / 2;
    Grid::from_fn(Size::new(side, side), |at| colour(look, at - Point::new(half, half), half))
}

/// One pixel, counted from the middle of a sprite that reaches `half` pixels each way.
pub fn colour(look: Look, pixel: Point, half: i32) -> Colour {
    let optic = is_on_optic(look.tile, pixel, half).then(|| look.optic_colour());
    arrow(look, pixel, half).or(optic).unwrap_or_else(|| beams(look, pixel, half))
}

/// How far a pixel lies from the middle along `way`, and how far to either side of that line.
fn ahead_and_aside(pixel: Point, way: Direction) -> (f32, f32) {
    let (ahead, aside) = match way {
        Direction::Up => (-pixel.row, pixel.col),
        Direction::Right => (pixel.col, pixel.row),
        Direction::Down => (pixel.row, pixel.col),
        Direction::Left => (-pixel.col, pixel.row),
    };
    (ahead as f32, aside.abs() as f32)
}

/// A lone arrowhead is in the middle. Several are smaller, each at the side that it points to.
fn arrow(look: Look, pixel: Point, half: i32) -> Option<Colour> {
    let (base, tip) = if look.arrows.len() == 1 { (-0.35, 0.65) } else { (0.3, 1.1) };
    let (base, tip) = (base * half as f32, tip * half as f32);
    let covers = |&facing: &Direction| {
        let (ahead, aside) = ahead_and_aside(pixel, facing);
        ahead >= base && aside <= (tip - ahead) * 0.7
    };
    look.arrows.iter().find(covers).and_then(|facing| look.arm(facing.reverse()))
}

fn is_on_optic(tile: Tile, Point { row, col }: Point, half: i32) -> bool {
    let from_its_line = match tile {
        Tile::Empty => return false,
        Tile::ForwardMirror => (row + col) as f32 / SQRT_2,
        Tile::BackMirror => (row - col) as f32 / SQRT_2,
        Tile::VerticalSplitter => col as f32,
        Tile::HorizontalSplitter => row as f32,
    };
    let (reach, stroke) = (half - half / 4, half as f32 * 0.12 + 0.45);
    from_its_line.abs() <= stroke && row.abs().max(col.abs()) <= reach
}

/// Each arm glows in its own colour, and the brightest glow wins.
fn beams(look: Look, pixel: Point, half: i32) -> Colour {
    // An arrowhead would be lost in the full glow.
    let strength = if look.arrows.is_empty() { 1.0 } else { 0.6 };
    let heat_from = |side: Direction| {
        let (ahead, aside) = ahead_and_aside(pixel, side);
        let distance = ahead.min(0.0).hypot(aside) / (half + 1) as f32;
        look.arm(side).map_or(0.0, |colour| colour.level() * glow(distance))
    };
    Colour::lava(strength * Direction::ALL.map(heat_from).into_iter().fold(0.0, f32::max))
}

/// The share of a beam's heat at a `distance` from it, where 1 is the next tile.
fn glow(distance: f32) -> f32 {
    let core = (1.0 - distance / 0.3).clamp(0.0, 1.0);
    let halo = (1.0 - distance).clamp(0.0, 1.0);
    (0.62 * core + 0.48 * halo).min(1.05)
}
