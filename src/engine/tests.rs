//! Each strategy on its own against the plain trace, with every instruction set.

use proptest::prelude::*;

use super::*;
use crate::grid::{Point, Size};
use crate::testing::{contraptions, seeded};
use crate::{Tile, Trace};

fn traced(contraption: &Contraption) -> Vec<u32> {
    let count = |entry| Trace::new(contraption, entry).unwrap().energized() as u32;
    contraption.entries().map(count).collect()
}

fn networks(contraption: &Contraption) -> [Network<'_>; 3] {
    [Level::new(), Level::baseline(), Level::fallback()]
        .map(|level| Network::new(contraption, level))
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
    }

    #[test]
    fn the_relay_matches_by_walking_repainting_or_both(contraption in contraptions()) {
        let expected = traced(&contraption);
        for network in networks(&contraption) {
            for repaint_work in [0, 100, u64::MAX] {
                let mut relay = Relay::new(&network).with_repaint_work(repaint_work);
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
                lanes::count(&network, sources, counts);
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
        let network = Network::new(&contraption, Level::new());
        // Repeated, so that there are shares for every thread.
        let order = network.components.of_entry.repeat(8);
        let counts = schedule::count_in_order(&network, Relay::new(&network), &order, threads, batch_work);
        prop_assert_eq!(counts, traced(&contraption).repeat(8));
    }

    #[test]
    fn no_count_exceeds_its_bound_whatever_the_hub(contraption in contraptions(), hub: prop::sample::Index) {
        let network = Network::new(&contraption, Level::new());
        let mut relay = Relay::new(&network);
        let lit = relay.count(1 + hub.index(network.components.len() - 1) as u32);
        let bounds = bounds::bounds(&network.components, lit, &relay);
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
