//! The grids that solvers are tried on.

use std::sync::LazyLock;

use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use super::model::Puzzle;
use lavabeam::grid::{Direction, Point, Size};
use lavabeam::{Beam, Contraption, Tile};

pub const REAL_SIDE: usize = 110;

pub const fn square(side: usize) -> Size {
    Size::new(side, side)
}

/// A grid of a size that is known to be valid.
pub fn build(size: Size, tile_at: impl FnMut(Point) -> Tile) -> Contraption {
    Contraption::from_fn(size, tile_at).expect("test grids have a valid size")
}

pub fn empty(size: Size) -> Contraption {
    build(size, |_| Tile::Empty)
}

/// The `index`th random grid of a `seed`, the same on every platform. Unlike a real input it may
/// begin with any tile.
pub fn random(size: Size, density: f64, seed: u64, index: usize) -> Contraption {
    let seed = SplitMix64::seed_from_u64(seed).next_u64().wrapping_add(index as u64);
    let taller = Size::new(size.rows + 1, size.cols);
    let tiles = lavabeam::generate(taller, density, seed).expect("test grids have a valid size");
    build(size, |at| tiles.get(at + Direction::Down).unwrap_or_default())
}

/// Loops that chance seldom builds in a small grid: entered at a splitter, which they then pass
/// end-on. Some have no empty tile.
pub fn rings() -> impl Iterator<Item = Contraption> {
    let rings = [
        r"/-\ \./ ...",
        r"/\. |.. \/.",
        r".\. /-\ \./",
        r"/-\ \-/ ...",
        r"/\. ||. \/.",
        r".\. /-\ \-/",
    ];
    rings.into_iter().map(drawn)
}

/// Rings that light enters at several places and times. Only on these does a solver that keeps a
/// tile's last facing do better than one that looks for loops at splits.
const CROWDED_RINGS: [&str; 2] =
    [r"|//\/ /-.|| \-||\ .-\/- ./\--", r"|/\\.. \-\\-| \///-| \//.\\ |.|-|/ /.\./|"];

/// From rows with a space between them.
pub fn drawn(rows: &str) -> Contraption {
    rows.replace(' ', "\n").parse().expect("the drawn grids are valid")
}

/// Small squares of every density, smallest first: the stock from which telling grids are picked.
pub static POOL: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
    let squares = |(side, count): (usize, usize)| {
        (0..count).map(move |index| {
            random(square(side), [0.3, 0.55, 0.85][index % 3], side as u64, index)
        })
    };
    let larger = [(3, 240), (4, 240), (5, 120), (7, 60)].into_iter().flat_map(squares);
    squares((2, 60))
        .chain(rings())
        .chain(larger)
        .chain(CROWDED_RINGS.map(drawn))
        .map(Puzzle::new)
        .collect()
});

/// One path from the start of part 1 through every tile.
pub fn serpentine(side: usize) -> Contraption {
    build(square(side), |at| match (at.col == 0 || at.col == side as i32 - 1, at.row % 2) {
        (true, 0) if at != Point::ORIGIN => Tile::BackMirror,
        (true, 1) => Tile::ForwardMirror,
        _ => Tile::Empty,
    })
}

/// A square on which `entry` beats every other start, by a splitter at the far end of its line.
pub fn won_by(side: usize, entry: Beam) -> Contraption {
    let far_end = entry.point() + entry.facing().offset() * (side as i32 - 1);
    let splitter = if entry.facing().is_vertical() {
        Tile::HorizontalSplitter
    } else {
        Tile::VerticalSplitter
    };
    build(square(side), |at| if at == far_end { splitter } else { Tile::Empty })
}

/// `grid` as a square of this `side`, unless it is larger than that. What a loop or a long path shows
/// depends on distances, so those are padded, and the others stretched.
pub fn resized(grid: &Contraption, side: usize) -> Option<Contraption> {
    const LARGEST_STRETCHED: usize = 10;
    let longest = grid.size().rows.max(grid.size().cols);
    if grid.size() == square(side) {
        return Some(grid.clone());
    }
    let needs_distances = || longest > LARGEST_STRETCHED || Puzzle::new(grid.clone()).has_loop();
    (longest <= side)
        .then(|| if needs_distances() { padded(grid, side) } else { stretched(grid, side) })
}

/// Empty rows and columns go in through the middle, which keeps the grid's paths and its edges.
fn stretched(grid: &Contraption, side: usize) -> Contraption {
    let old = |index: i32, length: usize| {
        let (half, from_end) = (length.div_ceil(2) as i32, index + length as i32 - side as i32);
        if index < half { Some(index) } else { (from_end >= half).then_some(from_end) }
    };
    let Size { rows, cols } = grid.size();
    let tile_at = |at: Point| grid.get(Point::new(old(at.row, rows)?, old(at.col, cols)?));
    build(square(side), |at| tile_at(at).unwrap_or_default())
}

/// `grid` in the top left corner of a square of this `side`, which keeps its optics together.
pub fn padded(grid: &Contraption, side: usize) -> Contraption {
    build(square(side), |at| grid.get(at).unwrap_or_default())
}

/// `grid`, with `tile` on one of its points.
pub fn with_tile(grid: &Contraption, point: Point, tile: Tile) -> Contraption {
    build(grid.size(), |at| if at == point { tile } else { grid.get(at).unwrap_or_default() })
}

/// Where the mirrors and splitters are, in reading order.
pub fn optics(grid: &Contraption) -> Vec<Point> {
    grid.size().points().filter(|&at| grid.get(at) != Some(Tile::Empty)).collect()
}

/// Every tile, in every facing.
pub fn every_start(size: Size) -> impl Iterator<Item = Beam> {
    size.points().flat_map(|at| Direction::ALL.map(|facing| Beam::new(at, facing)))
}

pub fn is_entry(size: Size, start: Beam) -> bool {
    !size.contains(start.0.step_back().point)
}
