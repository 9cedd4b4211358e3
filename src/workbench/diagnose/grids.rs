//! The grids that solvers are tried on.

use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use crate::grid::{Point, Size};
use crate::{Contraption, Tile};

pub const REAL_SIDE: usize = 110;

/// A grid of a size that is known to be valid.
pub fn build(size: Size, tile_at: impl FnMut(Point) -> Tile) -> Contraption {
    Contraption::from_fn(size, tile_at).expect("test grids have a valid size")
}

/// The `index`th random grid of a `seed`. Unlike a real input it may begin with any tile.
pub fn random(size: Size, density: f64, seed: u64, index: usize) -> Contraption {
    let seed = SplitMix64::seed_from_u64(seed).next_u64().wrapping_add(index as u64);
    let taller = Size::new(size.rows + 1, size.cols);
    let tiles = crate::generate(taller, density, seed).expect("test grids have a valid size");
    build(size, |at| tiles.get(at + Point::new(1, 0)).unwrap_or_default())
}

/// Loops that chance seldom builds in a small grid: entered at a splitter, which they then pass
/// end-on.
const RINGS: [&str; 3] = [r"/-\ \./ ...", r"/\. |.. \/.", r".\. /-\ \./"];

/// Small squares of every density, smallest first: the stock from which telling grids are picked.
pub fn pool() -> impl Iterator<Item = Contraption> {
    let squares = |(side, count): (usize, usize)| {
        (0..count).map(move |index| {
            random(Size::new(side, side), [0.3, 0.55, 0.85][index % 3], side as u64, index)
        })
    };
    let rings = RINGS.into_iter().flat_map(|rows| rows.replace(' ', "\n").parse());
    let larger = [(3, 240), (4, 240), (5, 120), (7, 60)].into_iter().flat_map(squares);
    squares((2, 60)).chain(rings).chain(larger)
}

/// One path from the start of part 1 through every tile.
pub fn serpentine(side: usize) -> Contraption {
    build(Size::new(side, side), |at| {
        match (at.col == 0 || at.col == side as i32 - 1, at.row % 2) {
            (true, 0) if at != Point::ORIGIN => Tile::BackMirror,
            (true, 1) => Tile::ForwardMirror,
            _ => Tile::Empty,
        }
    })
}

pub fn empty(size: Size) -> Contraption {
    build(size, |_| Tile::Empty)
}

/// `grid` as a square of this `side`, if a side is required. Empty rows and columns go in through
/// the middle, which keeps its paths and its edges.
pub fn fitted(grid: Contraption, side: Option<usize>) -> Contraption {
    let Some(side) = side else { return grid };
    let old = |index: i32, length: usize| {
        let (half, from_end) = (length.div_ceil(2) as i32, index + length as i32 - side as i32);
        if index < half { Some(index) } else { (from_end >= half).then_some(from_end) }
    };
    let Size { rows, cols } = grid.size();
    let tile_at = |at: Point| grid.get(Point::new(old(at.row, rows)?, old(at.col, cols)?));
    build(Size::new(side, side), |at| tile_at(at).unwrap_or_default())
}
