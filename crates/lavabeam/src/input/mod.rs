//! From bytes as people save them to a contraption, or to an error that says where and why.
//!
//! A clean grid is packed straight from the bytes. Anything else is decoded to text and read in
//! four steps:
//!
//! | Step | File |
//! |---|---|
//! | Blank out layout such as `\n` and HTML tags, leaving every byte in its place | [`text`] |
//! | Find the blocks: rows with the same gap between them | [`locate`], [`frame`] |
//! | Take the largest block, unless text round it may be a row | [`captions`] |
//! | Undo escapes, and check that the rows are a rectangle | [`backslashes`], [`rows`] |

mod abridged;
mod backslashes;
mod captions;
mod error;
mod frame;
mod impostors;
mod locate;
mod looks;
mod note;
mod place;
mod rows;
#[cfg(test)]
mod tests;
mod text;

use std::borrow::Cow;
use std::str::FromStr;

use crate::contraption::Contraption;
use crate::grid::Size;
use crate::memory::ensure_room;
pub use error::{InputError, InputErrorKind};
pub use locate::locate_grids;
pub use note::Note;
use text::Text;

/// The most bytes that [`read`] takes: 512 MiB.
pub const MAX_INPUT_BYTES: usize = 1 << 29;

/// A contraption, and what had to be done to the input to find it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading {
    /// The grid.
    pub contraption: Contraption,
    /// What the user should be told. Encodings, line endings and white space earn no note.
    pub notes: Vec<Note>,
}

/// Reads a contraption in any of the forms that people keep one in. A valid grid is always read as
/// it is written.
///
/// ```
/// let reading = lavabeam::read(b"Day 16\r\n\r\n  .|.\r\n  ../\r\n")?;
/// assert_eq!(reading.contraption.to_string(), ".|.\n../\n");
/// assert_eq!(reading.notes[0].to_string(), "skipped the text above the grid on line 1");
///
/// let error = lavabeam::read(b".|.\n.x/\n").unwrap_err();
/// assert_eq!((error.line(), error.column()), (Some(2), Some(2)));
/// # Ok::<(), lavabeam::InputError>(())
/// ```
///
/// # Errors
/// If the bytes hold no grid, a damaged one or more than one, or are past a limit.
pub fn read(bytes: &[u8]) -> Result<Reading, InputError> {
    // As UTF-8, unless a byte order mark says otherwise.
    read_as(bytes, || encoding_rs::UTF_8.decode(bytes).0)
}

/// [`read`], for what is text already. A program that calls only this one links no decoder.
///
/// # Errors
/// As for [`read`].
pub fn read_str(text: &str) -> Result<Reading, InputError> {
    read_as(text.as_bytes(), || text.strip_prefix('\u{FEFF}').unwrap_or(text).into())
}

fn read_as<'a>(bytes: &[u8], text: impl FnOnce() -> Cow<'a, str>) -> Result<Reading, InputError> {
    if bytes.len() > MAX_INPUT_BYTES {
        return Err(error::TOO_MANY_BYTES);
    }
    let mut reading = if let Some(contraption) = read_clean(bytes) {
        Reading { contraption, notes: Vec::new() }
    } else {
        // Room to decode it, and for the copies that reading makes.
        ensure_room(4 * bytes.len()).map_err(|_| error::OUT_OF_MEMORY)?;
        let source = text();
        impostors::check_is_text(&source)?;
        let outcome = abridged::refusal(&source, read_text).map_or_else(|| read_text(&source), Err);
        outcome.map_err(|error| impostors::name(source.as_bytes(), error))?
    };
    reading.notes.extend(Note::on_size(reading.contraption.size()));
    Ok(reading)
}

fn read_text(source: &str) -> Result<Reading, InputError> {
    const ROOM_FOR_CAPTIONS: usize = 1 << 12;
    // Refused now, to save many passes over a huge text. Backslashes may be doubled.
    let tiles = source.bytes().filter(|&byte| looks::is_tile(byte) & (byte != b'\\')).count();
    if tiles > Contraption::MAX_TILES + ROOM_FOR_CAPTIONS {
        return Err(error::TOO_MANY_TILES);
    }
    let text = Text::new(source);
    if text.blanked.trim().is_empty() {
        return Err(error::EMPTY);
    }
    impostors::check_is_no_diff(&text)?;
    rows::read_rows(captions::find_grid(&text)?)
}

/// Whether the input was refused for being a map of energized tiles.
pub fn is_refused_as_map(error: &InputError) -> bool {
    error.reason() == error::ENERGIZED_MAP.reason()
}

/// Rows of tiles and nothing else, all ending in LF or all in CRLF.
fn read_clean(bytes: &[u8]) -> Option<Contraption> {
    let is_ending = |byte: &u8| matches!(byte, b'\r' | b'\n');
    let grid = &bytes[..=bytes.iter().rposition(|byte| !is_ending(byte))?];
    let cols = grid.iter().position(is_ending).unwrap_or(grid.len());
    let ending: &[u8] = if grid[cols..].starts_with(b"\r\n") { b"\r\n" } else { b"\n" };

    let lines = grid.chunks(cols + ending.len());
    let size = Size::new(lines.len(), cols);
    let column = |col| grid.iter().skip(col).step_by(cols + ending.len());
    let regular = size.rows * (cols + ending.len()) == grid.len() + ending.len()
        // A stray last line is the likeliest fault, and packing would come to it last.
        && grid[grid.len() - cols..].iter().all(|&byte| looks::is_tile(byte))
        && (cols..).zip(ending).all(|(col, byte)| column(col).all(|other| other == byte));
    regular.then(|| Contraption::from_rows(size, lines.map(|line| &line[..cols])))?
}

/// Does what [`read`] does, and drops the notes.
impl FromStr for Contraption {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        read_str(text).map(|reading| reading.contraption)
    }
}
