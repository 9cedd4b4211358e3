//! How the map in a solver's output differs from the right one. No mistake is modelled here, and
//! the cost grows only with the tiles and the text.

use super::parting::Maps;
use super::printed::{MapError, Sought};
use lavabeam::unstable::memory::ensure_room;
use lavabeam::{Beam, Contraption, Trace};

pub struct Comparison {
    /// The tiles that should be lit and aren't, and the other way round.
    pub missing: usize,
    pub extra: usize,
    pub(super) maps: Maps,
}

pub fn compare(contraption: &Contraption, start: Beam, text: &str) -> Result<Comparison, MapError> {
    ensure_room(room_needed(contraption, text))?;
    let right = Trace::new(contraption, start)?.directions().map(|facings| !facings.is_empty());
    let tiles = contraption.to_grid();
    let printed = Sought { tiles: &tiles, right: &right, start: start.point() }.find(text)?;
    let maps = Maps { tiles: tiles.into(), right, printed };
    let missing = contraption.size().points().filter(|&at| maps.is_missing(at)).count();
    let extra = contraption.size().points().filter(|&at| maps.is_extra(at)).count();
    Ok(Comparison { missing, extra, maps })
}

/// The most bytes that a comparison holds at once.
fn room_needed(contraption: &Contraption, text: &str) -> usize {
    let lines = text.bytes().filter(|byte| b"\n\r]".contains(byte)).count();
    let needs = [(contraption.size().area(), 16), (text.len(), 10), (lines, 128)];
    needs.iter().fold(0, |sum, &(count, bytes)| sum.saturating_add(count.saturating_mul(bytes)))
}
