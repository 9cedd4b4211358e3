//! The engine beside the plain trace, by size and by shape: `cargo bench`.

use divan::{Bencher, black_box};
use lavabeam::grid::{Point, Size};
use lavabeam::{Contraption, Tile, Trace};

const SAMPLE: &str = include_str!("../samples/puzzle.txt");
const SIDE: usize = 2000;
const SHAPES: [&str; 9] =
    ["puzzle", "empty", "dense", "mirrors", "bands", "cascade", "ribbon", "tower", "weave"];

fn main() {
    divan::main();
}

fn shape(name: &str) -> Contraption {
    let square = Size::new(SIDE, SIDE);
    let random =
        |size: Size, density: f64| lavabeam::generate(size, density, 1).expect("a valid size");
    let redrawn = |density: f64, redraw: fn(Point, Tile) -> Tile| {
        let tiles = random(square, density).to_grid();
        Contraption::from_fn(square, |at| redraw(at, tiles[at])).expect("a valid size")
    };
    match name {
        "empty" => random(square, 0.0),
        "dense" => random(square, 1.0),
        "ribbon" => random(Size::new(50, SIDE * SIDE / 50), 0.1),
        "tower" => random(Size::new(SIDE * SIDE / 50, 50), 0.1),
        "mirrors" => redrawn(0.25, |_, tile| match tile {
            Tile::VerticalSplitter => Tile::ForwardMirror,
            Tile::HorizontalSplitter => Tile::BackMirror,
            _ => tile,
        }),
        // Walls that let no light through, so that every band has a hub of its own.
        "bands" => {
            redrawn(0.1, |at, tile| if at.col % 250 == 249 { Tile::VerticalSplitter } else { tile })
        }
        // No loops and so no hub: light fans out to the right.
        "cascade" => redrawn(0.0, |at, _| fan(at, 3, 4)),
        // The same with long, overlapping fans, so that neighbouring entries have little in common.
        "weave" => redrawn(0.0, |at, _| fan(at, 2, 64)),
        _ => random(square, 0.1),
    }
}

/// Every `pitch` columns, splitters between pairs of mirrors that are `period` rows apart.
fn fan(at: Point, pitch: i32, period: i32) -> Tile {
    match (at.col % pitch, (at.row + at.col / pitch * period / 2) % period) {
        (1, 0) => Tile::ForwardMirror,
        (1, phase) if phase == period - 1 => Tile::BackMirror,
        (1, _) => Tile::VerticalSplitter,
        _ => Tile::Empty,
    }
}

#[divan::bench]
fn sample_parse_and_solve() -> usize {
    lavabeam::solve(black_box(SAMPLE)).map_or(0, |answers| answers.part2)
}

#[divan::bench(args = [110, SIDE], sample_count = 10)]
fn one_plain_trace(bencher: Bencher<'_, '_>, side: usize) {
    let contraption = lavabeam::generate(Size::new(side, side), 0.1, 1).expect("a valid size");
    let best = lavabeam::answers(&contraption).best;
    bencher.bench(|| Trace::new(black_box(&contraption), best));
}

#[divan::bench(args = SHAPES, sample_count = 10)]
fn answers(bencher: Bencher<'_, '_>, name: &str) {
    let contraption = shape(name);
    bencher.bench(|| lavabeam::answers(black_box(&contraption)));
}

#[divan::bench(args = SHAPES, sample_count = 10)]
fn entry_counts(bencher: Bencher<'_, '_>, name: &str) {
    let contraption = shape(name);
    bencher.bench(|| lavabeam::entry_counts(black_box(&contraption)).count());
}
