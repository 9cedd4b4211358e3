//! Finds the grid among the lines, and drops the text above and below it.
//!
//! Two mistakes would give a wrong answer that looks right. One is to skip a damaged first or last
//! row, so any doubt makes a line a row, and its fault is then reported. The other is to take the
//! `...` of a program for a grid, so what is left must plainly be the point of the file.

use std::iter;

use super::error::{self, InputError};
use super::looks::{
    count_tiles, has_words, is_fence, is_like_a_row, is_mostly_tiles, is_punctuation, is_row,
    is_rule, is_stray_row, is_suspect_beside_a_row, may_be_row,
};
use super::note::Note;
use super::piece::Piece;
use super::sheet::{Draft, Sheet};

/// A grid may come with a line of words for every two tiles, and always with this many.
const FEW_LINES: usize = 8;
/// From the size of the puzzle's example on, a grid is the point of any file.
const MANY_TILES: usize = 100;

pub fn drop_captions(sheet: &mut Sheet<'_>, had_code: bool) -> Result<Vec<Note>, InputError> {
    if let Some(draft) = without_underlines(sheet)? {
        sheet.adopt(draft);
    }
    let grid = blocks(sheet).max_by_key(|block| (!is_punctuation(block), count_tiles(block)));
    let tiles = grid.map_or(0, |grid| count_tiles(&grid));
    let prose = || sheet.lines().filter(|line| has_words(line));
    if tiles < MANY_TILES && prose().nth(FEW_LINES.max(tiles / 2)).is_some() {
        return Err(error::NO_GRID);
    }
    // With no grid the input will be refused, and should be at a row rather than at its title.
    let first_row = || sheet.lines().find(|line| is_like_a_row(line));
    let from_first_row = || first_row().map_or(sheet.text(), |row| row.cover(row.after()));
    let kept = grid.map_or_else(|| Ok(from_first_row()), |grid| extent(sheet, grid))?;

    let (above, below) = (kept.before(), kept.after());
    let text_in = |part: Piece<'_>| {
        part.lines().find(|line| !is_fence(line)).map(|line| sheet.place(line).line)
    };
    let (text_above, text_below) = (text_in(above), text_in(below));
    // If more than the grid is kept, that has a fault which is better reported.
    let had_text = text_above.or(text_below).is_some() || (had_code && !kept.contains('\n'));
    if had_text && grid.map(Piece::range) == Some(kept.range()) && is_punctuation(&kept) {
        return Err(error::NO_GRID.at(sheet.place(kept)));
    }
    let notes = [
        text_above.map(|line| Note::TextAbove { line }),
        above
            .lines()
            .chain(below.lines())
            .any(|line| is_fence(&line))
            .then_some(Note::MarkdownFence),
        text_below.map(|line| Note::TextBelow { line }),
    ];
    sheet.adopt(sheet.without([above, below]));
    Ok(notes.into_iter().flatten().collect())
}

/// Sound rows with no other line between them. The largest block is the grid.
fn blocks<'a>(sheet: &'a Sheet<'_>) -> impl Iterator<Item = Piece<'a>> {
    let mut lines = sheet.lines();
    iter::from_fn(move || {
        let first = lines.find(|line| is_row(line))?;
        let last = lines.by_ref().take_while(|line| is_row(line)).last();
        Some(first.cover(last.unwrap_or(first)))
    })
}

/// From the first to the last line that may belong to the `grid`.
fn extent<'a>(sheet: &'a Sheet<'_>, grid: Piece<'a>) -> Result<Piece<'a>, InputError> {
    let (first, last) = grid.lines().next().zip(grid.last_line()).unwrap_or((grid, grid));
    let others = blocks(sheet).filter(|block| {
        let width = block.lines().map(|line| line.len()).max().unwrap_or(0);
        width == first.len() || (width > 1 && !is_punctuation(block))
    });
    let strays = sheet.lines().filter(|line| !is_row(line) && is_stray_row(line, first.len()));

    // A line adjoins the grid if it is no further away than the rows are from each other. A lone row
    // might be double-spaced.
    let spacing = if grid.contains('\n') { first.breaks_after() } else { 2 };
    let adjoins_next = |line: Piece<'_>| line.breaks_after() <= spacing;
    let is_doubtful = |line: &str, width, adjoins| {
        may_be_row(line, width) || adjoins && is_suspect_beside_a_row(line, width)
    };
    let above = grid
        .before()
        .last_line()
        .filter(|line| is_doubtful(line, first.len(), adjoins_next(*line)));
    let below = grid
        .after()
        .lines()
        .next()
        .filter(|line| is_doubtful(line, last.len(), adjoins_next(last)));
    let doubtful = others.chain(strays).chain(above).chain(below);
    let extent = doubtful.fold(grid, Piece::cover);

    // One line of text among rows may be a damaged row. More than one stands between two grids.
    let text = extent.lines().filter(|line| !is_row(line) && has_words(line)).nth(1);
    let Some(text) = text.filter(|text| !extent.ends_with(text.text())) else { return Ok(extent) };
    let is_drawn =
        |line: &Piece<'_>| is_mostly_tiles(line) && !is_rule(line) && !line.contains(' ');
    let second = text.after().lines().find(is_drawn).unwrap_or(text);
    Err(error::GRID_AFTER_TEXT.at(sheet.place(second)))
}

/// Erases a rule between text and a row, unless it is as wide as the row and so may be one.
fn without_underlines(sheet: &Sheet<'_>) -> Result<Option<Draft>, InputError> {
    let mut draft = None;
    for rule in sheet.lines().filter(|line| line.len() > 2 && is_rule(line)) {
        let neighbours = rule.before().last_line().zip(rule.after().lines().next());
        let Some((above, below)) = neighbours else { continue };
        let (text, row, upper) =
            if is_row(&below) { (above, below, above) } else { (below, above, rule) };
        if !is_row(&row) || is_rule(&row) || is_fence(&text) || may_be_row(&text, row.len()) {
            continue;
        }
        // The row's backslashes may be escapes.
        let widths = row.len() - row.matches('\\').count()..=row.len();
        if !is_row(&rule) || !widths.contains(&rule.len()) {
            draft.get_or_insert_with(|| sheet.draft()).erase(rule);
        } else if upper.breaks_after() == 1 {
            return Err(error::RULE_OR_ROW.at(sheet.place(rule)));
        }
    }
    Ok(draft)
}
