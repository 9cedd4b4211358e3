//! Grids that are built to defeat one of the engine's methods.

use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use crate::Tile::{self, BackMirror, Empty, ForwardMirror, VerticalSplitter};
use crate::grid::{Point, Size};
use crate::{Contraption, generate};

/// A random grid with a wall of `|` every `width` columns: a hub in each region, and none for all.
pub fn walled(size: Size, width: i32, seed: u64) -> Contraption {
    let random = generate(size, 0.1, seed).unwrap();
    let tile_at = |at: Point| match at.col % width {
        0 if at.col > 0 => VerticalSplitter,
        _ => random.get(at).unwrap(),
    };
    Contraption::from_fn(size, tile_at).unwrap()
}

/// No loops: light from the left forks at every stage, so each entry there lights its own cone.
pub fn cascade(size: Size) -> Contraption {
    let fork = [ForwardMirror, VerticalSplitter, VerticalSplitter, BackMirror];
    let tile_at = |Point { row, col }| match col % 3 {
        1 => fork[(row + 2 * (col / 3)) as usize % 4],
        _ => Empty,
    };
    Contraption::from_fn(size, tile_at).unwrap()
}

/// Every seventh row forks into four beams, and each of those lights one whole column at random.
pub fn buses(size: Size, seed: u64) -> Contraption {
    let forks = ["./", "/|", ".\\", "|.", "./", "\\|", ".\\"];
    let mut random = SplitMix64::seed_from_u64(seed);
    let buses: Vec<_> =
        (0..size.rows).map(|_| 2 + random.next_u32() as usize % (size.cols - 2)).collect();
    let tile_at = |at: Point| {
        let (row, col) = (at.row as usize, at.col as usize);
        let fork = forks[row % forks.len()];
        match fork.chars().nth(col) {
            Some(symbol) => Tile::try_from(symbol).unwrap(),
            None if col == buses[row] && fork.starts_with('.') => VerticalSplitter,
            None => Empty,
        }
    };
    Contraption::from_fn(size, tile_at).unwrap()
}
