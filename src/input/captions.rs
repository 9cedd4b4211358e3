//! Drops the lines above and below the grid that can't be rows.
//!
//! Skipping a damaged first or last row would give a wrong answer that looks right. So any doubt
//! makes a line a row, and its fault is then reported.

use super::note::Note;
use super::sheet::{Line, Sheet, is_tile};

pub fn drop_captions(sheet: &mut Sheet<'_>) -> Vec<Note> {
    let rows = || sheet.lines().filter(|line| line.is_row());
    let (Some(first), Some(last)) = (rows().next(), rows().next_back()) else {
        return drop_around_damage(sheet);
    };
    // Rows are a line apart, or more where the file is double-spaced.
    let spacing =
        sheet.lines().find(|line| line.offset > first.offset).filter(|line| line.is_row());
    let spacing = spacing.map_or(2, |second| second.offset - first.end());

    let above = sheet
        .lines()
        .take_while(|line| line.offset < first.offset)
        .find(|line| may_be_row(line.text, first.text.len(), first.offset - line.end() <= spacing));
    let below =
        sheet.lines().rev().take_while(|line| line.offset > last.offset).find(|line| {
            may_be_row(line.text, last.text.len(), line.offset - last.end() <= spacing)
        });
    let (start, end) = (above.unwrap_or(first).offset, below.unwrap_or(last).end());
    keep(sheet, start, end)
}

/// With no sound row the input will be refused, and should be at a row rather than at its title.
fn drop_around_damage(sheet: &mut Sheet<'_>) -> Vec<Note> {
    let first = sheet.lines().find(|line| may_be_row(line.text, usize::MAX, false));
    let (start, end) = (first.map_or(0, |line| line.offset), sheet.text().len());
    keep(sheet, start, end)
}

/// Whether `text` could be a damaged row of a grid of this `width`, given whether it `adjoins` it.
fn may_be_row(text: &str, width: usize, adjoins: bool) -> bool {
    let text = without_ornament(text);
    let is_prose = text.contains(' ') && text.chars().filter(|c| c.is_alphabetic()).count() > 2;
    let tiles = text.bytes().filter(|&byte| is_tile(byte)).count();
    let longest_run = text.as_bytes().split(|&byte| !is_tile(byte)).map(<[u8]>::len).max();

    let mostly_tiles =
        tiles > 0 && 2 * tiles >= text.chars().filter(|c| !c.is_whitespace()).count();
    let holds_a_row = longest_run >= Some(width.div_ceil(2).max(width.min(4)));
    let fits = text.chars().count() == width && !is_prose;
    // Quotes and brackets are how source code opens and closes a block of text.
    let wordless = !text.is_empty()
        && !text.contains(|c: char| c.is_alphanumeric() || "\"'`()[]{}".contains(c));
    mostly_tiles || holds_a_row || (adjoins && (fits || wordless))
}

/// The line without a fence or the dashes of `--- Day 16 ---`.
fn without_ornament(text: &str) -> &str {
    let dashed = text.trim_matches('-').strip_prefix(' ').and_then(|text| text.strip_suffix(' '));
    if let Some(title) = dashed.filter(|title| title.contains(char::is_alphanumeric)) {
        title
    } else if is_fence(text) || text.bytes().all(|byte| b"[](){};,\"'".contains(&byte)) {
        ""
    } else {
        text
    }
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
