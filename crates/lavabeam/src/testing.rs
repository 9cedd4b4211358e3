//! What the property tests share.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::grid::Size;
use crate::{Contraption, Tile};

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(16),
        failure_persistence: None,
        ..Default::default()
    }
}

/// Tiny, thin and word-straddling rectangles, from nearly empty to full, with lopsided mixes of optics.
pub fn contraptions() -> impl Strategy<Value = Contraption> {
    let sizes = prop_oneof![
        (1..5usize, 1..5usize),
        (1..25usize, 1..25usize),
        (1..9usize, 60..135usize),
        (60..135usize, 1..4usize),
    ];
    let optics = prop::collection::vec(prop::sample::select(&Tile::OPTICS[..]), 1..10);
    let empties = prop::sample::select(&[0, 3, 30, 200][..]);
    (sizes, optics, empties).prop_flat_map(|((rows, cols), mut mix, empties)| {
        mix.resize(mix.len() + empties, Tile::Empty);
        prop::collection::vec(prop::sample::select(mix), rows * cols).prop_map(move |tiles| {
            let tile_at =
                |point: crate::grid::Point| tiles[point.row as usize * cols + point.col as usize];
            Contraption::from_fn(Size::new(rows, cols), tile_at).unwrap()
        })
    })
}
