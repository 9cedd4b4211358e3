//! Rows with a cell for each tile, as spreadsheets and lists of characters have them.
//!
//! Only the separators go: `1,.,|,.` becomes `1,.|.` and `['.', '|']` becomes `['.|']`. What is
//! left round the row is then a frame or a string like any other.

use std::ops::Range;

use super::looks::{is_cell, is_rule, runs};
use super::sheet::{ERASED, Sheet};

/// Erases the separators between cells, and says whether it did.
pub fn join(sheet: &mut Sheet<'_>, bare: usize) -> bool {
    let text = sheet.text();
    let Some(separator) = usual_separator(sheet) else { return false };
    let is_quoted = separator.starts_with(['"', '\'']);
    let after = |cell: &Range<usize>| text[cell.end..].starts_with(separator).then_some(cell.end);
    let before = |cell: &Range<usize>| text[..cell.start].strip_suffix(separator).map(str::len);

    let parted = cells(text).filter_map(|cell| after(&cell)).count();
    let whole = runs(text).map(|run| &text[run]).filter(|run| !is_cell(run) && !is_rule(run));
    let are_most = parted > bare.max(whole.map(str::len).sum::<usize>() / 2);
    let rows = cells(text).filter(|cell| before(cell).is_some() && after(cell).is_none()).count();
    // One flat list of quoted tiles may be a row or a column, and a guess could be a misread.
    if !are_most || (is_quoted && rows < 2) {
        return false;
    }

    let mut joined = text.as_bytes().to_vec();
    for cell in cells(text) {
        // A first cell that is no tile may be a row's number. In quotes it is damage, and must stay
        // in its row to be reported.
        for start in after(&cell).into_iter().chain(before(&cell).filter(|_| is_quoted)) {
            joined[start..][..separator.len()].fill(ERASED);
        }
    }
    sheet.edit(|bytes| bytes.copy_from_slice(&joined));
    true
}

/// The tiles that stand alone. The dot of `1.` does not.
fn cells(text: &str) -> impl Iterator<Item = Range<usize>> {
    runs(text).filter(|run| {
        is_cell(&text[run.clone()]) && !text[..run.start].ends_with(char::is_alphanumeric)
    })
}

/// What parts most neighbouring cells, by Boyer and Moore's majority vote.
fn usual_separator<'a>(sheet: &'a Sheet<'_>) -> Option<&'a str> {
    let (mut leader, mut lead) = (None, 0_usize);
    for line in sheet.lines().filter(|line| !line.is_row()).map(|line| line.text) {
        let pairs = cells(line).zip(cells(line).skip(1));
        let gaps = pairs.map(|(left, right)| &line[left.end..right.start]);
        let has_borders = has_borders(line);
        for gap in gaps.filter(|&gap| is_separator(gap) && !(has_borders && gap == " ")) {
            if lead == 0 {
                leader = Some(gap);
            }
            lead = if leader == Some(gap) { lead + 1 } else { lead - 1 };
        }
    }
    leader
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
