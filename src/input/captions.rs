//! Finds the grid among the lines, and drops the text above and below it.
//!
//! Two mistakes would give a wrong answer that looks right. One is to skip a damaged first or last
//! row, so any doubt makes a line a row, and its fault is then reported. The other is to take the
//! `...` of a program for a grid, so what is left must plainly be the point of the file.

use std::iter;

use super::error::InputError;
use super::looks::{
    has_words, is_fence, is_mostly_tiles, is_punctuation, is_rule, is_stray_row, may_be_row,
};
use super::note::Note;
use super::sheet::{Line, Sheet};

/// A grid may come with a line of words for every two tiles, and always with this many.
const FEW_LINES: usize = 8;
/// From the size of the puzzle's example on, a grid is the point of any file.
const MANY_TILES: usize = 100;

pub fn drop_captions(sheet: &mut Sheet<'_>, had_code: bool) -> Result<Vec<Note>, InputError> {
    drop_underlines(sheet)?;
    let grid = blocks(sheet).max_by_key(|block| (!is_punctuation(block.text), block.tiles));
    let tiles = grid.map_or(0, |grid| grid.tiles);
    let mut prose = sheet.lines().filter(|line| has_words(line.text));
    if tiles < MANY_TILES && prose.nth(FEW_LINES.max(tiles / 2)).is_some() {
        return Err(InputError::no_grid());
    }
    let Some(grid) = grid else {
        // This input will be refused, and should be at a row rather than at its title.
        let first = sheet.lines().find(|line| may_be_row(line.text, usize::MAX, false));
        return Ok(keep(sheet, first.map_or(0, |line| line.offset), sheet.text().len()));
    };

    let (start, end) = extent(sheet, grid);
    check_one_grid(sheet, start, end)?;
    // If the extent is more than the block, it has a fault that is better reported.
    let is_slight = end - start == grid.text.len() && is_punctuation(grid.text);
    let is_lone_row = grid.rows == 1;
    let notes = keep(sheet, start, end);
    let had_text = notes.iter().any(|&note| note != Note::MarkdownFence);
    if is_slight && (had_text || (had_code && is_lone_row)) {
        return Err(InputError::mere_punctuation(sheet.place(0)));
    }
    Ok(notes)
}

/// Sound rows with no other line between them. The largest block is the grid.
#[derive(Clone, Copy)]
struct Block<'a> {
    first: Line<'a>,
    last: Line<'a>,
    text: &'a str,
    rows: usize,
    tiles: usize,
}

fn blocks<'a>(sheet: &'a Sheet<'_>) -> impl Iterator<Item = Block<'a>> {
    let mut lines = sheet.lines();
    iter::from_fn(move || {
        let first = lines.find(|line| line.is_row())?;
        let (mut last, mut rows, mut tiles) = (first, 1, first.text.len());
        for row in lines.by_ref().take_while(|line| line.is_row()) {
            (last, rows, tiles) = (row, rows + 1, tiles + row.text.len());
        }
        Some(Block { first, last, text: &sheet.text()[first.offset..last.end()], rows, tiles })
    })
}

/// From the first to the last line that may belong to the `grid`, or to another.
fn extent(sheet: &Sheet<'_>, grid: Block<'_>) -> (usize, usize) {
    let Block { first, last, .. } = grid;
    let width = first.text.len();
    let (mut start, mut end) = (first.offset, last.end());
    let mut include = |line: Line<'_>| (start, end) = (start.min(line.offset), end.max(line.end()));

    for block in blocks(sheet) {
        let block_width = block.tiles / block.rows;
        if block_width == width || (block_width > 1 && !is_punctuation(block.text)) {
            include(block.first);
            include(block.last);
        }
    }
    let strays = sheet.lines().filter(|line| !line.is_row() && is_stray_row(line.text, width));
    strays.for_each(&mut include);

    // A line adjoins the grid if it is no further away than the rows are from each other. A lone row
    // might be double-spaced.
    let second = sheet.lines().find(|line| line.offset > first.offset).filter(|line| line.is_row());
    let spacing = second.map_or(2, |second| first.breaks_before(second));
    let above = sheet.lines().take_while(|line| line.offset < first.offset).last();
    let below = sheet.lines().rev().take_while(|line| line.offset > last.offset).last();
    let above =
        above.filter(|line| may_be_row(line.text, width, line.breaks_before(first) <= spacing));
    let below = below.filter(|&line| {
        may_be_row(line.text, last.text.len(), last.breaks_before(line) <= spacing)
    });
    above.into_iter().chain(below).for_each(include);
    (start, end)
}

/// One line of text among rows may be a damaged row. More than one stands between two grids.
fn check_one_grid(sheet: &Sheet<'_>, start: usize, end: usize) -> Result<(), InputError> {
    let mut lines = sheet.lines().filter(|line| (start..end).contains(&line.offset));
    let after_text = lines.by_ref().filter(|line| has_words(line.text)).nth(1);
    let is_drawn = |text: &str| is_mostly_tiles(text) && !is_rule(text) && !text.contains(' ');
    let second =
        after_text.and_then(|_| lines.find(|line| is_drawn(line.text) || line.end() == end));
    second.map_or(Ok(()), |row| Err(InputError::grid_after_text(sheet.place(row.offset))))
}

/// Erases a rule between text and a row, unless it is as wide as the row and so may be one.
fn drop_underlines(sheet: &mut Sheet<'_>) -> Result<(), InputError> {
    let mut rules = Vec::new();
    let triples = sheet.lines().zip(sheet.lines().skip(1)).zip(sheet.lines().skip(2));
    for ((above, rule), below) in triples.filter(|((_, rule), _)| is_rule(rule.text)) {
        let (text, row, breaks) = if below.is_row() {
            (above, below, above.breaks_before(rule))
        } else {
            (below, above, rule.breaks_before(below))
        };
        let width = row.text.len();
        let is_text = !is_fence(text.text) && !may_be_row(text.text, width, false);
        if rule.text.len() < 3 || !is_text || !row.is_row() || is_rule(row.text) {
            continue;
        }
        // The row's backslashes may be escapes.
        let widths = width - row.text.matches('\\').count()..=width;
        if !rule.is_row() || !widths.contains(&rule.text.len()) {
            rules.push(rule.offset..rule.end());
        } else if breaks == 1 {
            return Err(InputError::rule_or_row(sheet.place(rule.offset)));
        }
    }
    if !rules.is_empty() {
        sheet.erase(rules);
    }
    Ok(())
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
