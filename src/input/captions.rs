//! Drops the lines above and below the grid that can't be rows.
//!
//! Skipping a damaged first or last row would give a wrong answer that looks right. So any doubt
//! makes a line a row, and its fault is then reported.

use super::note::Note;
use super::sheet::{Line, Sheet, is_tile};

pub fn drop_captions(sheet: &mut Sheet<'_>) -> Vec<Note> {
    let rows = || sheet.lines().filter(|line| line.is_row());
    let (Some(first), Some(last)) = (rows().next(), rows().next_back()) else {
        // This input will be refused, and should be at a row rather than at its title.
        let first = sheet.lines().find(|line| may_be_row(line.text, usize::MAX, false));
        return keep(sheet, first.map_or(0, |line| line.offset), sheet.text().len());
    };
    // A line adjoins the grid if it is no further away than the rows are from each other. A lone row
    // might be double-spaced.
    let second = sheet.lines().find(|line| line.offset > first.offset).filter(|line| line.is_row());
    let spacing = second.map_or(2, |second| first.breaks_before(second));

    let above = (sheet.lines().take_while(|line| line.offset < first.offset))
        .find(|line| may_be_row(line.text, first.text.len(), line.breaks_before(first) <= spacing));
    let below = (sheet.lines().rev().take_while(|line| line.offset > last.offset))
        .find(|&line| may_be_row(line.text, last.text.len(), last.breaks_before(line) <= spacing));
    keep(sheet, above.unwrap_or(first).offset, below.unwrap_or(last).end())
}

/// Whether `text` could be a damaged row of a grid of this `width`, given whether it `adjoins` it.
pub fn may_be_row(text: &str, width: usize, adjoins: bool) -> bool {
    let text = without_ornament(text);
    let was_tile = |c: char| u8::try_from(c).is_ok_and(is_tile) || matches!(c, '…' | '–' | '—');
    let count = |test: &dyn Fn(char) -> bool| text.chars().filter(|&c| test(c)).count();

    let mostly_tiles = !text.is_empty() && 2 * count(&was_tile) >= count(&|c| !c.is_whitespace());
    // In bytes an ellipsis is as long as the three dots that it was.
    let holds_a_run = text.split(|c| !was_tile(c)).any(|run| {
        let is_rule = run.chars().all(|c| "-–—".contains(c));
        if is_rule {
            run.chars().count() >= width.div_ceil(2).max(width.min(4))
        } else {
            run.len() >= width.min(3)
        }
    });
    let is_prose = text.contains(' ') && count(&char::is_alphabetic) > 2;
    let fits = text.chars().count() == width && !is_prose;
    // Quotes and brackets are how source code opens and closes a block of text.
    let wordless =
        !text.is_empty() && count(&|c| c.is_alphanumeric() || "\"'`()[]{}".contains(c)) == 0;
    mostly_tiles || holds_a_run || (adjoins && (fits || wordless || text.starts_with(['.', '\\'])))
}

/// The line without a fence, the dashes of `--- Day 16 ---`, or the dots of `My input...`.
fn without_ornament(text: &str) -> &str {
    let dashed = text.trim_matches('-').strip_prefix(' ').and_then(|text| text.strip_suffix(' '));
    let dotted = text.strip_suffix("...").or_else(|| text.strip_suffix('…'));
    let is_words = |text: &&str| text.contains(' ') && text.ends_with(char::is_alphanumeric);
    let title =
        dashed.filter(|title| title.contains(char::is_alphanumeric)).or(dotted.filter(is_words));
    if is_fence(text) { "" } else { title.unwrap_or(text) }
}

fn is_fence(text: &str) -> bool {
    let language = text.trim_start_matches(['`', '~']);
    text.len() - language.len() >= 3 && !language.bytes().any(is_tile)
}

/// Erases all but `start..end`, and says what went.
fn keep(sheet: &mut Sheet<'_>, start: usize, end: usize) -> Vec<Note> {
    let above = || sheet.lines().take_while(|line| line.offset < start);
    let below = || sheet.lines().rev().take_while(|line| line.offset > end);
    let is_text = |line: &Line<'_>| !is_fence(line.text);
    let number = |line: Line<'_>| sheet.place(line.offset).line;
    let fenced = above().chain(below()).any(|line| is_fence(line.text));
    let notes = [
        above().find(is_text).map(|line| Note::TextAbove { line: number(line) }),
        fenced.then_some(Note::MarkdownFence),
        below().filter(is_text).last().map(|line| Note::TextBelow { line: number(line) }),
    ];
    sheet.erase([0..start, end..sheet.text().len()]);
    notes.into_iter().flatten().collect()
}
