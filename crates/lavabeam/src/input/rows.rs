//! From the located rows to one rectangle of tiles.

use super::Reading;
use super::backslashes::unescape;
use super::captions::{damage, skipped_text};
use super::error::{self, InputError};
use super::locate::{Block, is_between_strings, separator};
use super::looks::{QUOTES, TILES, runs, usual_width};
use super::note::Note;
use crate::contraption::{Contraption, SizeError};
use crate::grid::Size;

pub fn read_rows(grid: Block<'_>) -> Result<Reading, InputError> {
    check_cells(grid)?;
    if let Some(row) = grid.row_after_a_jump() {
        return Err(error::TWO_GRIDS.at(grid.text.place(row)));
    }
    let mut rows = bare_rows(grid);
    let mut notes = grid.text.notes.clone();
    if grid.rows().any(|row| !separator(row).is_empty()) {
        notes.push(Note::Separators);
    }
    if !grid.gap.trim().is_empty() && !is_between_strings(grid.gap) {
        notes.push(Note::Frame);
    }
    if grid.opening().is_some() {
        notes.push(Note::Strings);
    }
    notes.extend(skipped_text(grid, &rows)?);
    notes.extend(unescape(grid, &mut rows)?);

    let (cols, _) = usual_width(rows.lines().map(str::len));
    if let Some(odd) = rows.lines().position(|row| row.len() != cols) {
        return Err(ragged(grid, &rows, odd, cols));
    }
    let size = Size::new((rows.len() + 1) / (cols + 1), cols);
    SizeError::check(size).map_err(|_| error::TOO_MANY_TILES)?;
    let contraption = Contraption::from_rows(size, rows.lines().map(str::as_bytes));
    Ok(Reading { contraption: contraption.ok_or(error::OUT_OF_MEMORY)?, notes })
}

/// Refuses single tiles that read two ways. One flat list may be a row or a column, and the bars
/// of a table's `| . | / |` may be splitters.
fn check_cells(grid: Block<'_>) -> Result<(), InputError> {
    let separator = separator(grid.first);
    let is_list =
        separator.contains(QUOTES) || (separator.contains(',') && grid.opening().is_some());
    let is_table_row =
        |row: &str| row.ends_with(" |") && row.split(' ').step_by(2).all(|it| it == "|");
    if (is_list && grid.rows().count() == 1) || grid.rows().all(is_table_row) {
        let after_first_tile = grid.first.trim_start_matches(TILES);
        return Err(damage(grid.text, after_first_tile, ""));
    }
    Ok(())
}

/// The tiles alone, with a line for each row.
fn bare_rows(grid: Block<'_>) -> String {
    // Kotlin's `trimMargin` and Scala's `stripMargin` take a `|` off each line, if given no other mark.
    let call = grid.after().trim_start().trim_start_matches(QUOTES).trim_start();
    let arguments = call.strip_prefix(".trimMargin").or(call.strip_prefix(".stripMargin"));
    let has_margin = arguments.is_some_and(|it| !it.trim_start_matches('(').starts_with(QUOTES));

    let mut rows = String::with_capacity(grid.body().len() + 1);
    for row in grid.rows() {
        let row = if has_margin { row.strip_prefix('|').unwrap_or(row) } else { row };
        rows.extend(runs(row));
        rows.push('\n');
    }
    rows.pop();
    rows
}

/// Blames the row with the index `odd`: a short row at its last tile, a long one at its first extra.
fn ragged(grid: Block<'_>, rows: &str, odd: usize, cols: usize) -> InputError {
    let mut later = rows.split('\n').skip(odd);
    let row = later.next().unwrap_or_default();
    let (difference, backslashes) = (row.len().abs_diff(cols), row.matches('\\').count());
    let is_last = later.clone().next().is_none();
    let hint = if later.take(2).filter(|next| next.len() == row.len()).count() == 2 {
        "if there are two grids here, give each a file of its own"
    } else if !is_last && !rows.contains('\\') {
        "there is no backslash at all: a shell or a string literal may have dropped them"
    } else if row.len() > cols && difference <= backslashes {
        "a backslash may be doubled here, or lost in other rows"
    } else if row.len() < cols && difference <= backslashes.max(1) {
        r"a backslash may be lost: string literals, shells and Markdown turn \\ into \"
    } else if row.len() < cols && is_last {
        "the input may be cut off: copy or download it again"
    } else {
        ""
    };
    // Counted from the row's end, as its start may have lost a margin or escapes.
    let written = grid.rows().nth(odd).unwrap_or(grid.last);
    let mut tiles = written.rmatch_indices(TILES);
    let at = tiles.nth(row.len().saturating_sub(cols + 1)).map_or(0, |(at, _)| at);
    InputError::ragged(grid.text.place(&written[at..]), row.len(), cols, hint)
}
