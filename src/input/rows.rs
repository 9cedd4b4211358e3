//! What is left must be one rectangle of tiles.

use std::collections::BTreeMap;

use super::error::InputError;
use super::looks::{is_tile, may_be_row};
use super::sheet::{Line, Sheet};
use crate::contraption::{Contraption, SizeError};
use crate::grid::Size;

/// Refuses early what would only be refused after many passes over a huge text.
pub fn check_amount(source: &[u8]) -> Result<(), InputError> {
    const ROOM_FOR_CAPTIONS: usize = 1 << 12;
    // Backslashes don't count, as they may be doubled.
    let tiles = source.iter().filter(|&&byte| is_tile(byte) & (byte != b'\\'));
    if source.trim_ascii().is_empty() {
        Err(InputError::empty())
    } else if tiles.count() > Contraption::MAX_TILES + ROOM_FOR_CAPTIONS {
        Err(InputError::too_many_tiles())
    } else {
        Ok(())
    }
}

pub fn check_characters(sheet: &Sheet<'_>) -> Result<(), InputError> {
    let Some(line) = sheet.lines().find(|line| !line.is_row()) else { return Ok(()) };
    let place =
        sheet.place(line.offset + line.text.bytes().take_while(|&byte| is_tile(byte)).count());
    let is_between_rows = line.offset > sheet.lines().next().map_or(0, |first| first.offset)
        && line.end() < sheet.text().len();
    let is_text = line.text.starts_with('<') || !may_be_row(line.text, usize::MAX, false);
    Err(InputError::unknown_character(place, is_between_rows && is_text))
}

/// Blank lines between rows are fine only if all the rows are equally far apart.
pub fn check_spacing(sheet: &Sheet<'_>) -> Result<(), InputError> {
    if !sheet.text().contains("\n\n") {
        return Ok(());
    }
    let mut gaps = sheet
        .lines()
        .zip(sheet.lines().skip(1))
        .map(|(above, row)| (above.breaks_before(row), row));
    let odd = gaps.next().and_then(|(usual, _)| gaps.find(|&(gap, _)| gap != usual));
    odd.map_or(Ok(()), |(_, row)| Err(InputError::two_grids(sheet.place(row.offset))))
}

pub fn assemble(sheet: &Sheet<'_>) -> Result<Contraption, InputError> {
    let Widths { rows, usual: cols, .. } = Widths::of(sheet.lines().map(|row| row.text.len()));
    if rows == 0 {
        return Err(InputError::empty());
    }
    if let Some(row) = sheet.lines().find(|row| row.text.len() != cols) {
        let place = sheet.place(row.offset + (row.text.len() - 1).min(cols));
        return Err(InputError::ragged(place, row.text.len(), cols, ragged_hint(sheet, row, cols)));
    }
    let size = Size::new(rows, cols);
    SizeError::check(size).map_err(|_| InputError::too_many_tiles())?;
    Contraption::from_rows(size, sheet.lines().map(|row| row.text.as_bytes()))
        .ok_or_else(InputError::out_of_memory)
}

fn ragged_hint(sheet: &Sheet<'_>, row: Line<'_>, cols: usize) -> Option<&'static str> {
    let (difference, backslashes) = (row.text.len().abs_diff(cols), backslashes(row.text));
    let is_last = row.end() == sheet.text().len();
    let following = sheet.lines().filter(|next| next.offset > row.offset);
    if following.take(2).filter(|next| next.text.len() == row.text.len()).count() == 2 {
        Some("if there are two grids here, give each a file of its own")
    } else if !is_last && !sheet.text().contains('\\') {
        Some("there is no backslash at all: a shell or a string literal may have dropped them")
    } else if row.text.len() > cols {
        (difference <= backslashes)
            .then_some("a backslash may be doubled here, or lost in other rows")
    } else if difference <= backslashes.max(1) {
        Some(r"a backslash may be lost: string literals, shells and Markdown turn \\ into \")
    } else {
        is_last.then_some("the input may be cut off: copy or download it again")
    }
}

fn backslashes(text: &str) -> usize {
    text.bytes().filter(|&byte| byte == b'\\').count()
}

pub struct Widths {
    rows: usize,
    /// The most common width. Of equally common ones the largest, as rows lose more than they gain.
    usual: usize,
    /// The number of rows with another width.
    pub odd: usize,
}

impl Widths {
    pub fn of(widths: impl Iterator<Item = usize>) -> Self {
        let mut counts: BTreeMap<usize, usize> = BTreeMap::new();
        widths.for_each(|width| *counts.entry(width).or_default() += 1);
        let rows = counts.values().sum();
        let (usual, count) = counts.into_iter().max_by_key(|&(_, count)| count).unwrap_or_default();
        Self { rows, usual, odd: rows - count }
    }
}
