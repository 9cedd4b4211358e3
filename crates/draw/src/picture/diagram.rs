//! The two diagrams of the puzzle's own text, a character for each tile.

use lavabeam::Tile;
use lavabeam::grid::Directions;

pub fn energized(facings: Directions) -> char {
    if facings.is_empty() { '.' } else { '#' }
}

/// On lit floor, the way that the light goes, or the number of ways where there are several.
pub fn arrows(tile: Tile, facings: Directions) -> char {
    match (tile, facings.iter().next(), facings.len()) {
        (Tile::Empty, Some(facing), 1) => facing.arrow(),
        (Tile::Empty, Some(_), several) => char::from(b'0' + several as u8),
        _ => tile.symbol(),
    }
}
