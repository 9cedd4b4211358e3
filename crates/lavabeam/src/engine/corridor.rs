//! A **corridor** is a grid that is stored as one row. It has two entries a tile, so its strands
//! would take far more memory than its counts.
//!
//! It needs none. Light that runs along the row leaves at the first **wall**, which is any optic
//! but `-`. So an entry lights its own tile, and perhaps the way to the wall on either side.

use super::sweep::edges;
use crate::memory::{self, Result};
use crate::packed::{Packed, WORD};
use crate::tile::Tile::{self, BackMirror, Empty, ForwardMirror, HorizontalSplitter};

pub fn is_corridor(tiles: &Packed) -> bool {
    tiles.size.rows == 1
}

/// The count of each entry, in entry order.
pub fn counts(corridor: &Packed) -> Result<Vec<u32>> {
    let cols = corridor.size.cols;
    let mut counts = memory::filled(2 * (cols + 1), 1)?;
    let [top, right, bottom, left] = edges(corridor, &mut counts);
    let tiles = (0..cols).map(|col| (col, corridor.words[col / WORD].get(col % WORD)));
    right[0] += add_way_back(tiles.clone(), top, bottom);
    // Seen from the other end, the corridor is upside down.
    left[0] += add_way_back(tiles.rev(), bottom, top);
    Ok(counts)
}

/// Walks along the `tiles`. Each entry whose light is sent back the way we came gains the distance
/// to the last wall. Returns that distance for an entry at the far end.
fn add_way_back(
    tiles: impl Iterator<Item = (usize, Tile)>,
    above: &mut [u32],
    below: &mut [u32],
) -> u32 {
    let (mut distance, mut next_distance) = (0, 0);
    for (col, tile) in tiles {
        distance = next_distance;
        above[col] += distance * u32::from(matches!(tile, ForwardMirror | HorizontalSplitter));
        below[col] += distance * u32::from(matches!(tile, BackMirror | HorizontalSplitter));
        distance *= u32::from(matches!(tile, Empty | HorizontalSplitter));
        next_distance = distance + 1;
    }
    distance
}
