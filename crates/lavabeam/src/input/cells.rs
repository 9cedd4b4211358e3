//! Rows with a cell for each tile, as spreadsheets and lists of characters have them.
//!
//! Only the separators go: `1,.,|,.` becomes `1,.|.` and `['.', '|']` becomes `['.|']`. What is
//! left round the row is then a frame or a string like any other.

use super::looks::{is_cell, is_row, is_rule};
use super::majority::Majority;
use super::piece::Piece;
use super::sheet::{Draft, Sheet};

/// Erases the separator that parts most neighbouring cells.
pub fn join(sheet: &Sheet<'_>, bare: usize) -> Option<Draft> {
    // The dot of `1.` is no cell.
    let stands_alone =
        |run: &Piece<'_>| is_cell(run) && !run.before().ends_with(char::is_alphanumeric);
    let cells = |text| Piece::runs(text).filter(stands_alone);
    let gaps = sheet.lines().filter(|line| !is_row(line)).flat_map(|line| {
        let pairs = cells(line).zip(cells(line).skip(1));
        let gaps = pairs.map(|(left, right)| left.gap_to(right).text());
        let has_borders = has_borders(&line);
        gaps.filter(move |&gap| is_separator(gap) && !(has_borders && gap == " "))
    });
    let Majority { usual: separator, count: parted, .. } = Majority::of(gaps)?;
    let whole = sheet.text().runs().filter(|run| !is_cell(run) && !is_rule(run));
    if parted <= bare.max(whole.map(|run| run.len()).sum::<usize>() / 2) {
        return None;
    }

    let is_quoted = separator.starts_with(['"', '\'']);
    let (mut draft, mut rows) = (sheet.draft(), 0);
    for cell in cells(sheet.text()) {
        let (before, after) = (cell.before(), cell.after());
        // A first cell that is no tile may be a row's number. In quotes it is damage, and must stay
        // in its row to be reported.
        if is_quoted && before.ends_with(separator) {
            draft.erase(before.skip(before.len() - separator.len()));
            rows += usize::from(!after.starts_with(separator));
        }
        if after.starts_with(separator) {
            draft.erase(after.take(separator.len()));
        }
    }
    // One flat list of quoted tiles may be a row or a column, and a guess could be a misread.
    (!is_quoted || rows > 1).then_some(draft)
}

fn is_separator(gap: &str) -> bool {
    let unquoted =
        ['"', '\''].iter().find_map(|&quote| gap.strip_prefix(quote)?.strip_suffix(quote));
    matches!(unquoted.unwrap_or(gap).trim_matches(' '), "" | "," | ";" | "\t")
}

/// In a table's `| . | / |` or a gutter's `12 | . /`, a bar is no splitter.
fn has_borders(line: &str) -> bool {
    let is_table =
        line.ends_with(" |") && line.split_whitespace().step_by(2).all(|cell| cell == "|");
    is_table || line.split_once(" | ").is_some_and(|(head, _)| head.ends_with(char::is_numeric))
}
