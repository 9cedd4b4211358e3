//! Every entry of a million seeded grids against the plain trace, with the engine as it ships:
//!
//! ```sh
//! cargo test -p lavabeam --release --lib long_run -- --ignored --nocapture
//! ```

use std::collections::HashSet;
use std::iter::from_fn;
use std::num::NonZero;
use std::ops::RangeInclusive;
use std::sync::Mutex;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::thread;

use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use super::effort::effort;
use super::shapes::{buses, cascade, walled};
use super::*;

const GRIDS: u64 = 1_000_000;

/// How many entries were compared, and how many grids took each way through the engine.
#[derive(Debug, Default)]
struct Totals {
    entries: usize,
    short_cut: usize,
    gave_up: usize,
    lanes: usize,
    threads: usize,
}

#[test]
#[ignore = "takes minutes, in a release build"]
fn a_million_grids_match_the_plain_trace() {
    let (tally, seeds) = (Mutex::default(), AtomicU64::new(0));
    let next_seed = || Some(seeds.fetch_add(1, Relaxed)).filter(|&seed| seed < GRIDS);
    let cores = thread::available_parallelism().map_or(1, NonZero::get);
    thread::scope(|scope| {
        for _ in 0..cores {
            scope.spawn(|| from_fn(next_seed).for_each(|seed| compare(&grid(seed), seed, &tally)));
        }
    });
    let tally = tally.into_inner().unwrap();
    println!("{GRIDS} grids: {tally:?}");
    assert!(tally.short_cut > 0 && tally.gave_up > 0 && tally.lanes > 0);
    assert!(tally.threads > 0 || cores == 1);
}

fn compare(contraption: &Contraption, seed: u64, tally: &Mutex<Totals>) {
    let (expected, part1) = (traced(contraption), index_of_part1(contraption));
    let counts = entry_counts(contraption).map(|count| count.energized as u32);
    assert!(counts.eq(expected.iter().copied()), "the entries of grid {seed}");

    let Maximum { asked, best, most } = maximum(&expected, part1);
    let best = contraption.entries().nth(best).unwrap();
    let right = Answers { part1: asked as usize, part2: most as usize, best };
    assert_eq!(answers(contraption), right, "grid {seed}");
    assert_eq!(try_part1(contraption), Ok(right.part1), "grid {seed}");

    let level = Level::new();
    let found = shortcut::maximum(&mut sweep(contraption, level), part1, level, Sizes::TUNED);
    let network = network(contraption, level);
    let [_, lanes_work] = effort(&network, lanes::work(&network));
    let sources: HashSet<_> = network.components.of_entry.iter().collect();
    let mut tally = tally.lock().unwrap();
    tally.short_cut += usize::from(found.is_ok());
    tally.gave_up += usize::from(found.is_err());
    tally.lanes += usize::from(lanes_work > 0);
    tally.threads += usize::from(schedule::threads(&network, sources.len()) > 1);
    tally.entries += expected.len();
}

/// Most grids are small, because tracing every entry costs perimeter × area.
fn grid(seed: u64) -> Contraption {
    let mut random = Random(SplitMix64::seed_from_u64(seed));
    match (seed % 100_000, seed % 1000) {
        // These have enough tiles for threads, and more strands or entries than a band or a batch.
        (1, _) => buses(random.size(4000..=5000, 66..=80), seed),
        (2, _) => cascade(random.size(520..=600, 520..=600)),
        (3, _) => walled(random.size(520..=600, 520..=600), 120, seed),
        (4, _) => crate::generate(random.size(660..=700, 660..=700), 0.1, seed).unwrap(),
        (5, _) => random.mixture(30..=50, 9000..=9500),
        (6, _) => random.mixture(19_000..=20_000, 14..=17),

        (_, 7) => buses(random.size(300..=900, 10..=40), seed),
        (_, 8..=10) => crate::generate(Size::new(110, 110), 0.1, seed).unwrap(),
        (_, 11..=20) => random.mixture(30..=100, 30..=100),
        (_, 21..=50) => random.mixture(1..=17, 60..=140),
        (_, 51..=80) => random.mixture(60..=140, 1..=17),
        (_, 81..=85) => random.mixture(2..=8, 513..=700),
        (_, 86) => random.mixture(70..=90, 130..=200),
        _ => random.mixture(1..=24, 1..=24),
    }
}

struct Random(SplitMix64);

impl Random {
    fn number(&mut self, range: RangeInclusive<usize>) -> usize {
        *range.start() + self.0.next_u32() as usize % range.count()
    }

    fn size(&mut self, rows: RangeInclusive<usize>, cols: RangeInclusive<usize>) -> Size {
        Size::new(self.number(rows), self.number(cols))
    }

    /// From nearly empty to full, with a lopsided mix of optics.
    fn mixture(&mut self, rows: RangeInclusive<usize>, cols: RangeInclusive<usize>) -> Contraption {
        let size = self.size(rows, cols);
        let optics = self.number(1..=12);
        let mut mix: Vec<Tile> = (0..optics).map(|_| Tile::OPTICS[self.number(0..=3)]).collect();
        let empties = [0, 3, 10, 30, 70, 200][self.number(0..=5)];
        mix.resize(optics + empties, Tile::Empty);
        Contraption::from_fn(size, |_| mix[self.number(0..=mix.len() - 1)]).unwrap()
    }
}
