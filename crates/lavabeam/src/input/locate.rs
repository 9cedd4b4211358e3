//! Finds grids in any text: rows of tiles, with the same **gap** between each row and the next.
//!
//! One rule covers all the ways to write rows down, because only the gap differs:
//!
//! ```text
//! .|..         9: .|..<br>        rows.add(".|..");        ".|.., ./.."
//! ./..        10: ./..<br>        rows.add("./..");
//! ```
//!
//! Widths are left to the caller, as backslashes may be doubled and a row may be damaged.

use std::iter;
use std::ops::Range;

use super::looks::{QUOTES, is_tile, kinds_of_tile, run_at};
use super::text::Text;

/// Rows that follow each other with the same gap, as slices of the blanked text.
#[derive(Clone, Copy)]
pub struct Block<'a> {
    pub text: &'a Text<'a>,
    pub first: &'a str,
    pub last: &'a str,
    /// What stands between the first two rows. It is empty if there is only one row.
    pub gap: &'a str,
}

impl<'a> Block<'a> {
    /// All the text before the first row.
    pub fn before(self) -> &'a str {
        &self.text.blanked[..self.text.span(self.first).start]
    }

    /// All the text after the last row.
    pub fn after(self) -> &'a str {
        &self.text.blanked[self.text.span(self.last).end..]
    }

    /// The text from the first tile to the last.
    pub fn body(self) -> &'a str {
        &self.text.blanked[self.before().len()..self.text.span(self.last).end]
    }

    pub fn rows(self) -> impl Iterator<Item = &'a str> {
        rows_in(self.body())
    }

    /// The text that ends one gap before the first row, and the text that starts one gap after the
    /// last. A damaged row would stand there. Each is empty if there is no such gap.
    pub fn beyond_one_gap(self) -> (&'a str, &'a str) {
        let (before, after) = (self.before(), self.after());
        if !is_between_strings(self.gap) {
            let previous = before.strip_suffix(self.gap).unwrap_or("");
            return (previous, after.strip_prefix(self.gap).unwrap_or(""));
        }
        let is_gap = |text: &str| gap_pattern(text).eq(gap_pattern(self.gap));
        let previous = before.rsplitn(3, QUOTES).nth(2).map(str::trim_end);
        let previous = previous.filter(|previous| is_gap(&before[previous.len()..]));
        let next = after.splitn(3, QUOTES).nth(2);
        let next = next.filter(|next| is_gap(&after[..after.len() - next.len()]));
        (previous.unwrap_or(""), next.unwrap_or(""))
    }
}

/// Every block of rows that are at least `shortest` bytes long. Where the gap changes, the row
/// between the two gaps belongs to both blocks.
pub fn blocks<'a>(text: &'a Text<'_>, shortest: usize) -> impl Iterator<Item = Block<'a>> {
    let mut rows = rows_in(&text.blanked).filter(move |row| row.len() >= shortest).peekable();
    let mut shared_row = None;
    iter::from_fn(move || {
        let first = shared_row.take().or_else(|| rows.next())?;
        let mut block = Block { text, first, last: first, gap: "" };
        let Some(second) = rows.peek() else { return Some(block) };
        block.gap = text.between(first, second);
        let pattern: Vec<u8> = gap_pattern(block.gap).collect();
        let is_same = |gap: &str| gap == block.gap || gap_pattern(gap).eq(pattern.iter().copied());
        while let Some(row) = rows.next_if(|row| is_same(text.between(block.last, row))) {
            block.last = row;
        }
        shared_row = Some(block.last);
        Some(block)
    })
}

/// The rows of each block in `source`, as ranges of it. No row is shorter than `shortest` bytes.
pub fn locate_grids(source: &str, shortest: usize) -> Vec<Vec<Range<usize>>> {
    let text = Text::new(source);
    let rows_of = |block: Block<'_>| {
        block.rows().filter(|row| row.len() >= shortest).map(|row| text.span(row)).collect()
    };
    blocks(&text, shortest).map(rows_of).collect()
}

/// What two gaps must share to be the same. A list of strings may have comments, and may be wrapped
/// after any string. So between strings only empty lines, brackets, `=` and most tiles count.
fn gap_pattern(gap: &str) -> impl Iterator<Item = u8> {
    let (is_code, line_ends) = (is_between_strings(gap), gap.matches('\n').count());
    let bytes = pattern(gap).map(|(_, byte)| byte);
    let counted = bytes.filter(move |byte| !is_code || br"()[]{}=.|\".contains(byte));
    counted.chain(iter::repeat_n(b'\n', if is_code { line_ends / 2 } else { line_ends }))
}

/// The bytes of `text` without white space and with `0` for each number, and where each one ends.
pub fn pattern(text: &str) -> impl DoubleEndedIterator<Item = (usize, u8)> {
    let bytes = text.as_bytes();
    (0..bytes.len()).filter_map(move |at| match bytes[at..] {
        [b' ' | b'\t' | b'\n', ..] | [b'0'..=b'9', b'0'..=b'9', ..] => None,
        [b'0'..=b'9', ..] => Some((at + 1, b'0')),
        _ => Some((at + 1, bytes[at])),
    })
}

/// Whether the `gap` closes one string and opens the next.
pub fn is_between_strings(gap: &str) -> bool {
    let closed = gap.trim().strip_prefix(QUOTES);
    closed.and_then(|rest| rest.strip_suffix(QUOTES)).is_some_and(|code| !code.contains(QUOTES))
}

/// The stretches of tiles that may be rows. That leaves out the dots and slashes that touch a word
/// or a number, and marks such as `//`, `|` or `->` that have more text after them.
fn rows_in(text: &str) -> impl Iterator<Item = &str> {
    let mut at = 0;
    iter::from_fn(move || {
        loop {
            let start = at + text[at..].bytes().position(is_tile)?;
            let follows_word = text[..start].ends_with(char::is_alphanumeric);
            let row = if follows_word { run_at(&text[start..]) } else { row_at(&text[start..]) };
            at = start + row.len();
            let after = &text[at..];
            let is_mark = after.starts_with([' ', '\t'])
                && after.trim_start_matches([' ', '\t']).starts_with(|next| next != '\n')
                && row.len() <= 3
                && kinds_of_tile(row) == 1
                && separator(row).is_empty();
            let is_sign = ["/* ", "-> "].iter().any(|sign| text[start..].starts_with(sign));
            if !follows_word && !after.starts_with(char::is_alphanumeric) && !is_mark && !is_sign {
                return Some(row);
            }
        }
    })
}

/// The row at the start of `text`: tiles side by side, or single tiles with separators.
pub fn row_at(text: &str) -> &str {
    let separator = separator(text);
    let mut end = run_at(text).len();
    while !separator.is_empty()
        && let Some(cell) = text[end..].strip_prefix(separator).map(run_at)
        && is_cell(cell)
    {
        end += separator.len() + cell.len();
    }
    &text[..end]
}

/// What stands between the tiles of a `row` such as `. | /` or `.', '|', '/`. It is empty if the
/// tiles stand side by side.
pub fn separator(row: &str) -> &str {
    let first = run_at(row);
    let rest = &row[first.len()..];
    let gap = &rest[..rest.bytes().take_while(|byte| b" \t,;\"'".contains(byte)).count()];
    let unquoted = if is_between_strings(gap) { gap.trim_matches(QUOTES) } else { gap };
    if is_cell(first) && matches!(unquoted.trim(), "" | "," | ";") { gap } else { "" }
}

/// One tile, or an escaped backslash.
fn is_cell(run: &str) -> bool {
    run.len() == 1 || run == r"\\"
}
