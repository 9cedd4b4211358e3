//! What is left must be one rectangle of tiles.

use super::error::{self, InputError};
use super::looks::{is_like_a_row, is_row, is_tile};
use super::majority::Majority;
use super::piece::Piece;
use super::sheet::Sheet;
use crate::contraption::{Contraption, SizeError};
use crate::grid::Size;

/// Refuses early what would only be refused after many passes over a huge text.
pub fn check_amount(source: &[u8]) -> Result<(), InputError> {
    const ROOM_FOR_CAPTIONS: usize = 1 << 12;
    // Backslashes don't count, as they may be doubled.
    let tiles = source.iter().filter(|&&byte| is_tile(byte) & (byte != b'\\'));
    if source.trim_ascii().is_empty() {
        Err(error::EMPTY)
    } else if tiles.count() > Contraption::MAX_TILES + ROOM_FOR_CAPTIONS {
        Err(error::TOO_MANY_TILES)
    } else {
        Ok(())
    }
}

pub fn check_characters(sheet: &Sheet<'_>) -> Result<(), InputError> {
    let Some(line) = sheet.lines().find(|line| !is_row(line)) else { return Ok(()) };
    let place = sheet.place(line.skip(line.bytes().take_while(|&byte| is_tile(byte)).count()));
    let is_between_rows = !line.before().is_empty() && !line.after().is_empty();
    let is_text = line.starts_with('<') || !is_like_a_row(&line);
    Err(InputError::unknown_character(place, is_between_rows && is_text))
}

/// Blank lines between rows are fine only if all the rows are equally far apart.
pub fn check_spacing(sheet: &Sheet<'_>) -> Result<(), InputError> {
    let usual = sheet.lines().next().map(Piece::breaks_after);
    let odd = sheet.lines().find(|row| Some(row.breaks_after()) != usual);
    let next = odd.and_then(|row| row.after().lines().next());
    next.map_or(Ok(()), |row| Err(error::TWO_GRIDS.at(sheet.place(row))))
}

pub fn assemble(sheet: &Sheet<'_>) -> Result<Contraption, InputError> {
    let widths = Majority::of(sheet.lines().map(|row| row.len()));
    let Majority { usual: cols, total: rows, .. } = widths.ok_or(error::EMPTY)?;
    if let Some(row) = sheet.lines().find(|row| row.len() != cols) {
        let place = sheet.place(row.skip((row.len() - 1).min(cols)));
        return Err(InputError::ragged(place, row.len(), cols, ragged_hint(sheet, row, cols)));
    }
    let size = Size::new(rows, cols);
    SizeError::check(size).map_err(|_| error::TOO_MANY_TILES)?;
    Contraption::from_rows(size, sheet.lines().map(|row| row.text().as_bytes()))
        .ok_or(error::OUT_OF_MEMORY)
}

fn ragged_hint(sheet: &Sheet<'_>, row: Piece<'_>, cols: usize) -> Option<&'static str> {
    let (difference, backslashes) = (row.len().abs_diff(cols), row.matches('\\').count());
    let is_last = row.after().is_empty();
    if row.after().lines().take(2).filter(|next| next.len() == row.len()).count() == 2 {
        Some("if there are two grids here, give each a file of its own")
    } else if !is_last && !sheet.text().contains('\\') {
        Some("there is no backslash at all: a shell or a string literal may have dropped them")
    } else if row.len() > cols {
        (difference <= backslashes)
            .then_some("a backslash may be doubled here, or lost in other rows")
    } else if difference <= backslashes.max(1) {
        Some(r"a backslash may be lost: string literals, shells and Markdown turn \\ into \")
    } else {
        is_last.then_some("the input may be cut off: copy or download it again")
    }
}
