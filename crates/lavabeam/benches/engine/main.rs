//! The engine beside the plain trace, by size and by shape: `cargo bench -p lavabeam`.

mod shapes;

use divan::{Bencher, black_box};
use lavabeam::Trace;
use lavabeam::grid::Size;
use shapes::{NAMES, SIDE, shape};

const PUZZLES: u64 = 100;
/// Rows, columns and the share of optics: like a real input, then sparse, then oddly shaped.
const SMALL: [(usize, usize, f64); 8] = [
    (110, 110, 0.1),
    (110, 110, 0.01),
    (300, 300, 0.0),
    (300, 300, 0.005),
    (300, 40, 0.1),
    (20, 600, 0.1),
    (60, 3, 0.1),
    (12_000, 1, 0.1),
];

fn main() {
    divan::main();
}

/// A user solves an input once. Solving the same one over and over lets the branch predictor learn
/// it, so each call here gets the next of many.
#[divan::bench(args = SMALL, sample_size = PUZZLES as u32)]
fn parse_and_solve_in_turn(bencher: Bencher<'_, '_>, (rows, cols, density): (usize, usize, f64)) {
    let size = Size::new(rows, cols);
    let puzzle = |seed| lavabeam::generate(size, density, seed).expect("a valid size");
    let inputs: Vec<String> = (0..PUZZLES).map(|seed| puzzle(seed).to_string()).collect();
    let mut inputs = inputs.iter().cycle();
    bencher.bench_local(|| inputs.next().map(|input| lavabeam::solve(black_box(input))));
}

#[divan::bench(args = [110, SIDE], sample_count = 10)]
fn one_plain_trace(bencher: Bencher<'_, '_>, side: usize) {
    let contraption = lavabeam::generate(Size::new(side, side), 0.1, 1).expect("a valid size");
    let best = lavabeam::answers(&contraption).best;
    bencher.bench(|| Trace::new(black_box(&contraption), best));
}

#[divan::bench(args = NAMES, sample_count = 10)]
fn answers(bencher: Bencher<'_, '_>, name: &str) {
    let contraption = shape(name).expect("a listed shape");
    bencher.bench(|| lavabeam::answers(black_box(&contraption)));
}

#[divan::bench(args = NAMES, sample_count = 10)]
fn entry_counts(bencher: Bencher<'_, '_>, name: &str) {
    let contraption = shape(name).expect("a listed shape");
    bencher.bench(|| lavabeam::entry_counts(black_box(&contraption)).count());
}
