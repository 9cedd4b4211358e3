//! The engine beside the plain trace, by size and by shape: `cargo bench`.

mod shapes;

use divan::{Bencher, black_box};
use lavabeam::Trace;
use lavabeam::grid::Size;
use shapes::{NAMES, SIDE, shape};

const SAMPLE: &str = include_str!("../../samples/puzzle.txt");

fn main() {
    divan::main();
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
