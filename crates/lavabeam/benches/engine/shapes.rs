//! Grids of about 4 million tiles, from the puzzle's own kind to those built to defeat a shortcut.

use lavabeam::Contraption;
use lavabeam::Tile::{
    self, BackMirror, Empty, ForwardMirror, HorizontalSplitter, VerticalSplitter,
};
use lavabeam::grid::{Point, Size};
use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

pub const SIDE: usize = 2000;
pub const NAMES: [&str; 14] = [
    "puzzle",
    "empty",
    "sparse",
    "mirrors",
    "splitters",
    "serpentine",
    "dense",
    "bands",
    "cascade",
    "rapids",
    "ribbon",
    "tower",
    "buses",
    "column",
];

pub fn shape(name: &str) -> Option<Contraption> {
    let square = Size::new(SIDE, SIDE);
    let with_cols = |cols: usize| Size::new(square.area() / cols, cols);
    let random = |size: Size, density: f64| lavabeam::generate(size, density, 1).ok();
    let redrawn = |density: f64, redraw: fn(Point, Tile) -> Tile| {
        let tiles = random(square, density)?.to_grid();
        Contraption::from_fn(square, |at| redraw(at, tiles[at])).ok()
    };
    match name {
        "puzzle" => random(square, 0.1),
        "empty" => random(square, 0.0),
        "sparse" => random(square, 1.0 / 64.0),
        "dense" => random(square, 1.0),
        "ribbon" => random(with_cols(80_000), 0.1),
        "tower" => random(with_cols(50), 0.1),
        "column" => random(with_cols(1), 0.1),
        "mirrors" => redrawn(0.25, |_, tile| match tile {
            VerticalSplitter => ForwardMirror,
            HorizontalSplitter => BackMirror,
            _ => tile,
        }),
        "splitters" => redrawn(0.1, |_, tile| match tile {
            ForwardMirror => VerticalSplitter,
            BackMirror => HorizontalSplitter,
            _ => tile,
        }),
        "serpentine" => redrawn(0.0, |at, _| {
            let turns = at != Point::ORIGIN && [0, SIDE as i32 - 1].contains(&at.col);
            if turns { [BackMirror, ForwardMirror][at.row as usize % 2] } else { Empty }
        }),
        "bands" => {
            redrawn(0.1, |at, tile| if at.col % 250 == 249 { VerticalSplitter } else { tile })
        }
        "cascade" => {
            redrawn(0.0, |at, _| if at.col % 3 == 1 { fork(at.row, at.col / 3) } else { Empty })
        }
        "rapids" => redrawn(0.0, |at, _| fork(at.row, at.col)),
        "buses" => buses(with_cols(100)),
        _ => None,
    }
}

/// Light from the left comes out a little above and a little below, at the next stage's splitters.
fn fork(row: i32, stage: i32) -> Tile {
    [ForwardMirror, VerticalSplitter, VerticalSplitter, BackMirror][(row + 2 * stage) as usize % 4]
}

/// Every seventh row forks into four beams, and each of those lights one whole column at random.
fn buses(size: Size) -> Option<Contraption> {
    let forks = ["./", "/|", ".\\", "|.", "./", "\\|", ".\\"];
    let tile_at = |Point { row, col }: Point| {
        let fork = forks[row as usize % forks.len()];
        let bus = 2 + SplitMix64::seed_from_u64(row as u64).next_u32() as usize % (size.cols - 2);
        match fork.chars().nth(col as usize) {
            Some(symbol) => Tile::try_from(symbol).unwrap_or_default(),
            None if col as usize == bus && fork.starts_with('.') => VerticalSplitter,
            None => Empty,
        }
    };
    Contraption::from_fn(size, tile_at).ok()
}
