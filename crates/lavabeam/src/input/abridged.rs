//! Refuses a stray line after a long clean grid without reading every row as text, which takes
//! dozens of times as long as packing the rows. The rows in the middle have no say in that refusal.

use super::error::InputError;
use super::looks::{TILES, is_tile, run_at};

/// So many rows are plainly a grid, however narrow they are.
const FEWEST_ROWS: usize = 128;
/// If the abridged text is not refused, reading it was wasted. So it must be this much shorter.
const LEAST_GAIN: usize = 8;

/// The error that `read` finds at the end of `source`, once most rows of the clean grid at its
/// start are left out. `None` means that all of `source` has to be read.
pub fn refusal<T>(source: &str, read: fn(&str) -> Result<T, InputError>) -> Option<InputError> {
    let cols = Some(run_at(source).len()).filter(|&cols| cols > 0)?;
    let ending = ["\n", "\r\n"].into_iter().find(|ending| source[cols..].starts_with(ending))?;
    let line = cols + ending.len();
    let is_clean = |row: &&[u8]| {
        row[..cols].iter().all(|&byte| is_tile(byte))
            && row[cols..].iter().copied().eq(ending.bytes())
    };
    let rows = source.as_bytes().chunks_exact(line).take_while(is_clean).count();
    let (grid, rest) = source.split_at(rows * line);

    // The reader asks which block is the largest, and which kinds of tile it has. The rows that
    // stay must give the same answers.
    let last_kind = TILES.into_iter().filter_map(|tile| grid.find(tile)).max()?;
    let (above, below) = (FEWEST_ROWS + last_kind / line, FEWEST_ROWS + rest.len());
    if above + below > rows / LEAST_GAIN {
        return None;
    }
    let error = read(&[&grid[..above * line], &source[(rows - below) * line..]].concat()).err()?;
    // A fault further up may have come first among the rows that were left out.
    (error.line()? >= above + below).then(|| error.moved_down(rows - above - below))
}
