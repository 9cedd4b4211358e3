//! The cost model. **Work** is a rough cost, in tiles walked. The engine chooses its methods by
//! work and never by a clock, so it does the same on every machine.

use crate::packed::Packed;

/// Following one link between strands or components.
pub const VISIT: u64 = 4;

/// Flooding a strand that was flooded before. It is priced above its cost, as the first sign of a
/// grid that needs components.
pub const REPEAT: u64 = 48;

/// One step of a search that keeps its strands in order.
pub const SEEK: u64 = 16;

/// Finding a strand on the floor and turning its corners.
const STRAND: u64 = 12;

/// Flipping `strands` whose summed length is `weight`.
pub fn walk(strands: usize, weight: u32) -> u64 {
    STRAND * strands as u64 + u64::from(weight)
}

/// Zeroing so many `words` in a row.
pub fn wipe(words: usize) -> u64 {
    words as u64 / 8
}

/// Repainting a whole floor that has so many `strands`.
pub fn repaint(tiles: &Packed, strands: usize) -> u64 {
    (4 * tiles.words.len() + strands) as u64
}
