//! Each strategy on its own against the plain trace, with every instruction set.

use proptest::prelude::*;

use super::flood::Flood;
use super::hub::Hub;
use super::schedule::Worker;
use super::strand_set::StrandSet;
use super::*;
use crate::grid::{Point, Size};
use crate::testing::{contraptions, seeded};
use crate::{Tile, Trace};

mod effort;
mod long_run;
mod shapes;
mod worked_example;

fn traced(contraption: &Contraption) -> Vec<u32> {
    let count = |entry| Trace::new(contraption, entry).unwrap().energized() as u32;
    contraption.entries().map(count).collect()
}

/// What part 2 must find, if these are the `counts` of the entries.
fn maximum(counts: &[u32], asked: usize) -> Maximum {
    let most = *counts.iter().max().unwrap();
    let best = counts.iter().position(|&count| count == most).unwrap();
    Maximum { asked: counts[asked], best, most }
}

fn levels() -> [Level; 3] {
    [Level::new(), Level::baseline(), Level::fallback()]
}

fn sweep(contraption: &Contraption, level: Level) -> Sweep<'_> {
    Sweep::new(contraption.packed(), level).unwrap()
}

fn network(contraption: &Contraption, level: Level) -> Network<'_> {
    Network::new(sweep(contraption, level), level).unwrap()
}

fn networks(contraption: &Contraption) -> [Network<'_>; 3] {
    levels().map(|level| network(contraption, level))
}

fn small_sizes() -> impl Strategy<Value = Sizes> {
    let sizes = (1..4usize, 1..100usize, 0..2usize, 1..30usize);
    sizes.prop_map(|(band, batch, inland, nearby)| Sizes { band, batch, inland, nearby })
}

/// The contraption with the tile of `from(point)` at each point, and the given pair exchanged.
fn moved(
    old: &Contraption,
    size: Size,
    from: impl Fn(Point) -> Point,
    pair: [Tile; 2],
) -> Contraption {
    let tile_at = |point| match old.get(from(point)).unwrap() {
        tile if tile == pair[0] => pair[1],
        tile if tile == pair[1] => pair[0],
        tile => tile,
    };
    Contraption::from_fn(size, tile_at).unwrap()
}

/// The counts along the top, right, bottom and left edge.
fn by_edge(contraption: &Contraption) -> [Vec<usize>; 4] {
    let Size { rows, cols } = contraption.size();
    let mut counts = entry_counts(contraption).map(|count| count.energized);
    [cols, rows, cols, rows].map(|length| counts.by_ref().take(length).collect())
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_public_results_match(contraption in contraptions()) {
        let expected: Vec<_> = contraption.entries().zip(traced(&contraption)).collect();
        let counts = entry_counts(&contraption).map(|count| (count.entry, count.energized as u32));
        prop_assert_eq!(&counts.collect::<Vec<_>>(), &expected);

        let &(best, most) = expected.iter().rev().max_by_key(|(_, count)| count).unwrap();
        let part1 = Trace::new(&contraption, Beam::PART1).unwrap().energized();
        prop_assert_eq!(answers(&contraption), Answers { part1, part2: most as usize, best });
        prop_assert_eq!(try_part1(&contraption), Ok(part1));
    }

    #[test]
    fn the_short_cut_matches_or_gives_up_and_then_bounds_match(
        contraption in contraptions(),
        asked: prop::sample::Index,
        sizes in small_sizes(),
    ) {
        let counts = traced(&contraption);
        let asked = asked.index(counts.len());
        for level in levels() {
            let mut sweep = sweep(&contraption, level);
            let found = shortcut::maximum(&mut sweep, asked, level, sizes).unwrap_or_else(|GaveUp| {
                bounds::maximum(&Network::new(sweep, level).unwrap(), asked).unwrap()
            });
            prop_assert_eq!(found, maximum(&counts, asked));
        }
    }

    #[test]
    fn seams_change_no_count(contraption in contraptions(), height in 1..9usize, sizes in small_sizes()) {
        let (level, expected) = (Level::new(), traced(&contraption));
        let height = height.max(contraption.packed().size.rows / 4);
        let sweep = || Sweep::in_slabs(contraption.packed(), level, height).unwrap();
        if let Ok(found) = shortcut::maximum(&mut sweep(), 0, level, sizes) {
            prop_assert_eq!(found, maximum(&expected, 0));
        }
        let network = Network::new(sweep(), level).unwrap();
        let sources = &network.components.of_entry;
        for repaint_work in [0, u64::MAX] {
            let mut relay = Relay::new(&network).unwrap();
            relay.repaint_work = repaint_work;
            prop_assert_eq!(&sources.iter().map(|&id| relay.count(id)).collect::<Vec<_>>(), &expected);
        }
        let mut counts = vec![0; sources.len().min(lanes::LANES)];
        lanes::count(&network, &sources[..counts.len()], &mut counts).unwrap();
        prop_assert!(expected.starts_with(&counts));
    }

    #[test]
    fn bounds_match(contraption in contraptions(), asked: prop::sample::Index) {
        let counts = traced(&contraption);
        let asked = asked.index(counts.len());
        let found = bounds::maximum(&network(&contraption, Level::new()), asked);
        prop_assert_eq!(found, Ok(maximum(&counts, asked)));
    }

    #[test]
    fn the_hub_counts_any_entry_and_never_estimates_too_low(
        contraption in contraptions(),
        sizes in small_sizes(),
    ) {
        let mut sweep = sweep(&contraption, Level::new());
        let mut hub = Hub::find(&mut sweep, 0, Level::new(), sizes).unwrap();
        hub.credit = u64::MAX / 2;
        for (&start, count) in hub.entries.iter().zip(traced(&contraption)) {
            prop_assert!(hub.estimate(start, count + 3).unwrap() >= count);
            prop_assert_eq!(hub.count(start), Ok(count));
        }
    }

    #[test]
    fn all_floods_agree_on_who_lights_whom(
        contraption in contraptions(),
        start: prop::sample::Index,
        sizes in small_sizes(),
    ) {
        let mut strands = sweep(&contraption, Level::new()).strands;
        let (count, start) = (strands.len() as u32, start.index(strands.len()) as u32);
        let mut flood = Flood::new(&mut strands);
        let mut explored = Vec::new();
        flood.explore(start, |id| explored.push(id)).unwrap();
        explored.sort_unstable();
        explored.dedup();
        let sought: Vec<_> = (0..count).filter(|&goal| flood.seek(start, goal, usize::MAX)).collect();
        prop_assert_eq!(&sought, &explored);
        let mut set = StrandSet::empty(count as usize).unwrap();
        set.insert(start);
        flood.light(&mut set, sizes.band).unwrap();
        prop_assert_eq!(&(0..count).filter(|&id| !set.insert(id)).collect::<Vec<_>>(), &explored);
        let lit: Vec<_> = (0..count).filter(|&id| strands[id as usize].mark >= flood::LIT).collect();
        prop_assert_eq!(&lit, &explored);
    }

    #[test]
    fn the_relay_matches_by_walking_repainting_or_both(contraption in contraptions()) {
        let expected = traced(&contraption);
        for network in networks(&contraption) {
            for repaint_work in [0, 100, u64::MAX] {
                let mut relay = Relay::new(&network).unwrap();
                relay.repaint_work = repaint_work;
                let counts = network.components.of_entry.iter().map(|&id| relay.count(id));
                prop_assert_eq!(&counts.collect::<Vec<_>>(), &expected);
            }
        }
    }

    #[test]
    fn lanes_match(contraption in contraptions()) {
        let expected = traced(&contraption);
        for network in networks(&contraption) {
            let mut counts = vec![0; expected.len()];
            let batches = network.components.of_entry.chunks(lanes::LANES);
            for (sources, counts) in batches.zip(counts.chunks_mut(lanes::LANES)) {
                lanes::count(&network, sources, counts).unwrap();
            }
            prop_assert_eq!(&counts, &expected);
        }
    }

    #[test]
    fn any_threads_and_any_credit_match(
        contraption in contraptions(),
        threads in 1..5usize,
        batch_work in 0..5000u64,
    ) {
        let network = network(&contraption, Level::new());
        // Repeated, so that there are shares for every thread.
        let order = network.components.of_entry.repeat(8);
        let worker = Worker::new(&network, Relay::new(&network).unwrap(), batch_work);
        let counts = schedule::count_in_order(worker, &order, threads).unwrap();
        prop_assert_eq!(counts, traced(&contraption).repeat(8));
    }

    #[test]
    fn no_count_exceeds_its_bound_whatever_the_hub(contraption in contraptions(), hub: prop::sample::Index) {
        let network = network(&contraption, Level::new());
        let mut relay = Relay::new(&network).unwrap();
        let lit = relay.count(1 + hub.index(network.components.len() - 1) as u32);
        let bounds = bounds::bounds(&network.components, lit, &relay).unwrap();
        for (&id, count) in network.components.of_entry.iter().zip(traced(&contraption)) {
            prop_assert!(bounds[id as usize] >= count);
        }
    }

    #[test]
    fn transposing_exchanges_the_edges(contraption in contraptions()) {
        let Size { rows, cols } = contraption.size();
        let splitters = [Tile::VerticalSplitter, Tile::HorizontalSplitter];
        let transposed = moved(&contraption, Size::new(cols, rows), |at| Point::new(at.col, at.row), splitters);
        let [top, right, bottom, left] = by_edge(&contraption);
        prop_assert_eq!(by_edge(&transposed), [left, bottom, right, top]);
    }

    #[test]
    fn reflecting_reverses_the_edges(contraption in contraptions()) {
        let size = contraption.size();
        let mirrors = [Tile::ForwardMirror, Tile::BackMirror];
        let reflected = moved(&contraption, size, |at| Point::new(at.row, size.cols as i32 - 1 - at.col), mirrors);
        let [mut top, right, mut bottom, left] = by_edge(&contraption);
        top.reverse();
        bottom.reverse();
        prop_assert_eq!(by_edge(&reflected), [top, left, bottom, right]);
    }
}

#[test]
fn wide_grids_match_though_the_brush_skips_most_of_a_row() {
    for seed in 0..24 {
        let size = Size::new(2 + seed % 6, 513 + 13 * seed);
        let density = [0.002, 0.02, 0.1, 0.4, 0.9][seed % 5];
        let contraption = crate::generate(size, density, seed as u64).unwrap();
        for (level, height) in
            levels().into_iter().flat_map(|level| [(level, 2), (level, size.rows)])
        {
            let mut sweep = Sweep::in_slabs(contraption.packed(), level, height).unwrap();
            let mut hub = Hub::find(&mut sweep, 0, level, Sizes::TUNED).unwrap();
            hub.credit = u64::MAX / 2;
            let counts = hub.entries.iter().map(|&start| hub.count(start).unwrap());
            assert_eq!(counts.collect::<Vec<_>>(), traced(&contraption), "seed {seed}");
        }
    }
}

#[test]
fn every_grid_of_six_tiles_matches() {
    let tiles = [&[Tile::Empty][..], &Tile::OPTICS].concat();
    for size in [Size::new(2, 3), Size::new(3, 2), Size::new(1, 6), Size::new(6, 1)] {
        for mut code in 0..5usize.pow(6) {
            let next_tile = |_| {
                let tile = tiles[code % 5];
                code /= 5;
                tile
            };
            let contraption = Contraption::from_fn(size, next_tile).unwrap();
            let expected = traced(&contraption);
            assert_eq!(answers(&contraption).part2 as u32, *expected.iter().max().unwrap());
            assert!(entry_counts(&contraption).map(|count| count.energized as u32).eq(expected));
        }
    }
}
