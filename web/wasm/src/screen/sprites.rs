//! The sprites of `draw` in true colour, drawn once for each zoom.

use std::collections::HashMap;
use std::sync::LazyLock;

use lavabeam::grid::{Point, Size};
use lavabeam_draw::picture::palette::Colour;
use lavabeam_draw::picture::{Look, sprite};

pub type Rgba = [u8; 4];

/// From this side on, the steps in a slanted edge would show, so edges are sampled more finely.
const SMOOTH_FROM: usize = 13;
const FINER: i32 = 3;
/// Neighbours further apart than this in the palette have an edge between them.
const EDGE: u8 = 24;
/// Playing makes ever more looks, so the sprites are dropped when they hold this many pixels.
const MOST_PIXELS: usize = 1 << 24;

#[derive(Default)]
pub struct Sprites {
    side: usize,
    drawn: HashMap<Look, Vec<Rgba>>,
}

impl Sprites {
    /// Returns the side that the sprites have from now on: odd, and at least `side`.
    pub fn resize(&mut self, side: usize) -> usize {
        let side = side | 1;
        if side != self.side || self.drawn.len() * side * side > MOST_PIXELS {
            *self = Self { side, ..Self::default() };
        }
        side
    }

    /// Row by row.
    pub fn get(&mut self, look: Look) -> &[Rgba] {
        self.drawn.entry(look).or_insert_with(|| draw(look, self.side))
    }
}

fn draw(look: Look, side: usize) -> Vec<Rgba> {
    let plain = sprite::sprite(look, side);
    let pixel = |(at, &colour): (Point, &Colour)| {
        let mut neighbours = at.neighbours4().into_iter().filter_map(|next| plain.get(next));
        let is_edge =
            side >= SMOOTH_FROM && neighbours.any(|next| next.0.abs_diff(colour.0) > EDGE);
        if is_edge { mean(look, side as i32, at) } else { rgba(colour) }
    };
    plain.iter().map(pixel).collect()
}

/// The mean of what a finer sprite has in the place of one pixel.
fn mean(look: Look, side: i32, pixel: Point) -> Rgba {
    let half = side * FINER / 2;
    let corner = pixel * FINER - Point::new(half, half);
    let samples = Size::new(FINER as usize, FINER as usize).points();
    let samples: Vec<Rgba> =
        samples.map(|at| rgba(sprite::colour(look, corner + at, half))).collect();
    std::array::from_fn(|channel| {
        let sum: usize = samples.iter().map(|sample| usize::from(sample[channel])).sum();
        (sum / samples.len()) as u8
    })
}

pub fn rgba(colour: Colour) -> Rgba {
    static PALETTE: LazyLock<[Rgba; 256]> = LazyLock::new(|| {
        std::array::from_fn(|index| {
            let [red, green, blue] = Colour(index as u8).rgb();
            [red, green, blue, u8::MAX]
        })
    });
    PALETTE[usize::from(colour.0)]
}
