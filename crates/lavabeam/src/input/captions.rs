//! Picks the grid from the blocks of a text, and makes sure that all the rest can be skipped.
//!
//! Two mistakes would give a wrong answer that looks right. One is to skip a damaged first or last
//! row, so any text that may be a row is reported. The other is to take the `...` of a program for
//! a grid, so the grid must plainly be the point of the file.

use super::error::{self, InputError};
use super::locate::{Block, blocks, is_between_strings, row_at, separator};
use super::looks::{
    QUOTES, count_former_tiles, count_tiles, has_words, is_fence, is_prose, is_punctuation,
    is_rule, is_stray_row, lines, loose_tiles, may_be_row, unescaped_width, written_width,
};
use super::note::Note;
use super::text::Text;

/// A small grid may come with this many lines of words, or with one for every two tiles.
const FEW_LINES: usize = 8;
/// From the size of the puzzle's example on, a grid is the point of any file.
const MANY_TILES: usize = 100;

/// The largest block of `text`, if nothing round it may belong to a grid.
pub fn find_grid<'a>(text: &'a Text<'_>) -> Result<Block<'a>, InputError> {
    let size = |block: &Block<'_>| (!is_punctuation(block.body()), count_tiles(block.body()));
    let grid = blocks(text, 1).filter_map(Block::framed_rows).max_by_key(size);
    let tiles = grid.map_or(0, |grid| count_tiles(grid.body()));
    let mut prose = lines(&text.blanked).filter(|line| has_words(line));
    if tiles < MANY_TILES && prose.nth(FEW_LINES.max(tiles / 2)).is_some() {
        return Err(error::NO_GRID);
    }
    let Some(grid) = grid else {
        // The text is refused at what looks like a row, rather than at its title.
        let row = lines(&text.blanked).find(|line| may_be_row(line, 3));
        return Err(damage(text, row.unwrap_or(text.blanked.trim()), ""));
    };
    let grid = without_underlines(grid)?;
    check_surroundings(grid)?;
    Ok(grid)
}

/// The notes on the text that is skipped round the `grid`. If there is such text, `rows` that are
/// mere punctuation are refused.
pub fn skipped_text(grid: Block<'_>, rows: &str) -> Result<Vec<Note>, InputError> {
    let (above, below) = (grid.above(), grid.below());
    let is_in_literal = grid.opening().is_some();
    let is_text = |line: &&str| {
        let is_bracket = is_in_literal && !line.contains(char::is_alphanumeric);
        !is_fence(line) && !is_bracket
    };
    let first_text = |part| lines(part).find(is_text).map(|line| grid.text.place(line).line);
    let notes = [
        first_text(above).map(|line| Note::TextAbove { line }),
        lines(above).chain(lines(below)).any(is_fence).then_some(Note::MarkdownFence),
        first_text(below).map(|line| Note::TextBelow { line }),
    ];
    let is_one_string_in_code = is_in_literal && !rows.contains('\n') && has_words(grid.before());
    if (notes[0].is_some() || notes[2].is_some() || is_one_string_in_code) && is_punctuation(rows) {
        return Err(error::NO_GRID.at(grid.text.place(grid.first)));
    }
    Ok(notes.into_iter().flatten().collect())
}

/// Drops a first or last row of dashes that only sets a title or the answers apart from the grid.
fn without_underlines(mut grid: Block<'_>) -> Result<Block<'_>, InputError> {
    if let Some(second) = grid.rows().nth(1)
        && let Some(title) = grid.unframed_lines(grid.before()).next_back()
        && is_underline(grid, grid.first, second, title)?
    {
        grid.first = second;
    }
    if is_rule(grid.last)
        && let Some((last_but_one, _)) = grid.rows().zip(grid.rows().skip(1)).last()
        && let Some(answers) = grid.unframed_lines(grid.after()).next()
        && grid.text.between(grid.last, answers).contains('\n')
        && is_underline(grid, grid.last, last_but_one, answers)?
    {
        grid.last = last_but_one;
    }
    Ok(grid)
}

/// Whether the `edge` row of the `grid` is only a rule between the `row` and the `text` beside it.
/// A rule as wide as the row reads two ways and is refused. Below an empty line it is a row.
fn is_underline(grid: Block<'_>, edge: &str, row: &str, text: &str) -> Result<bool, InputError> {
    let is_caption = !is_fence(text) && (has_words(text) || !may_be_row(text, row.len()));
    if edge.len() < 3 || !is_rule(edge) || is_rule(row) || !is_caption || grid.opening().is_some() {
        return Ok(false);
    }
    // The row's backslashes may be escapes.
    let is_as_wide = (row.len() - row.matches('\\').count()..=row.len()).contains(&edge.len());
    let above = if std::ptr::eq(edge, grid.first) { text } else { row };
    if is_as_wide && grid.text.between(above, edge).matches('\n').count() == 1 {
        return Err(error::RULE_OR_ROW.at(grid.text.place(edge)));
    }
    Ok(!is_as_wide)
}

/// Refuses the first damaged row outside the `grid`, or else a sound row of another grid.
fn check_surroundings(grid: Block<'_>) -> Result<(), InputError> {
    let (text, separator) = (grid.text, separator(grid.first));
    let above = || suspects(grid, grid.before());
    let below = || grid.stray_ending().into_iter().chain(suspects(grid, grid.after()));

    let mut suspects = above().chain(grid.stray_opener()).chain(below());
    if let Some(damaged) = suspects.find(|&suspect| row_at(suspect) != suspect) {
        return Err(damage(text, damaged, separator));
    }
    let (upper, lower) = match (above().last(), below().next()) {
        (Some(row), _) => (row, grid.first),
        (None, Some(row)) => (grid.last, row),
        (None, None) => return Ok(()),
    };
    // One line of text among rows may be a damaged row. More than one stands between two grids.
    let mut between = grid.unframed_lines(text.between(upper, lower));
    Err(match (between.next(), between.next()) {
        (None, _) => error::TWO_GRIDS.at(text.place(lower)),
        (Some(line), None) if grid.opening().is_none() => {
            InputError::unknown_character(text.place(line), true)
        }
        _ => error::GRID_AFTER_TEXT.at(text.place(lower)),
    })
}

/// What may be a row in this `part` of the text. The rest of the `grid`'s own lines, and the
/// nearest line above and below, get a stricter test.
fn suspects<'a>(grid: Block<'a>, part: &'a str) -> impl Iterator<Item = &'a str> {
    // The first row is the likeliest to be cut short.
    let row = grid.rows().nth(1).unwrap_or(grid.first);
    let (width, separator) = (count_tiles(row), separator(row));
    let above = grid.unframed_lines(grid.above()).next_back().unwrap_or(grid.above());
    let below = grid.unframed_lines(grid.below()).next().unwrap_or(grid.below());
    let near = grid.text.span(above).start..=grid.text.span(below).start;
    let is_damaged_row = damaged_row_test(grid, width, separator);
    // A line of code is split at its strings, unless each tile is a string.
    let delimiters = grid.delimiters().filter(|_| separator.is_empty());
    grid.unframed_lines(part).filter_map(move |line| {
        let is_near = near.contains(&grid.text.span(line).start);
        let pieces = line.split(|c| delimiters.is_some_and(|pair| pair.contains(&c)));
        let mut pieces = pieces.map(str::trim).filter(|piece| !piece.is_empty());
        let is_suspect =
            |it: &&str| is_stray_row(it, width) || (is_near && is_damaged_row(it, line));
        pieces.find(is_suspect).or((is_near && may_be_row(line, width)).then_some(line))
    })
}

/// Gives the stricter test, for a `piece` of a `line` next to the `grid`.
fn damaged_row_test(grid: Block<'_>, width: usize, separator: &str) -> impl Fn(&str, &str) -> bool {
    let (previous, next) = grid.beyond_one_gap();
    let is_list = is_between_strings(grid.gap) && separator.is_empty();
    let spans_lines = grid.text.source[grid.text.span(grid.first).end..].starts_with(['\r', '\n']);
    let unescaped = unescaped_width(grid.first);
    let may_be_escaped = unescaped == unescaped_width(grid.last);
    move |piece, line| {
        let is_in_place = previous.ends_with(piece) || next.starts_with(piece);
        let is_as_wide = !is_prose(piece)
            && (written_width(piece) == width
                || (piece.len() == width && count_tiles(piece) > 0)
                || (may_be_escaped && unescaped_width(piece) == unescaped));
        if is_in_place && (is_list || (spans_lines && piece != line)) {
            // A title is not listed with the rows, nor put beside the quotes of a many-line string.
            true
        } else if piece != line && !is_in_place {
            // This is code, or a string that stands where no row would.
            loose_tiles(piece) > 1 || (is_as_wide && count_tiles(piece) > 0)
        } else if separator.is_empty() {
            may_be_row(piece, width) || is_as_wide
        } else {
            // Sentences have spaces and commas too, and cells with no tile are column headings.
            let has_cells = piece.contains(separator) && count_former_tiles(piece) > 0;
            has_cells && (separator.contains(QUOTES) || !has_words(piece))
        }
    }
}

/// Points at the first character of `row` that is neither a tile nor the `separator` of its tiles.
pub fn damage(text: &Text<'_>, row: &str, separator: &str) -> InputError {
    let rest = &row[row_at(row).len()..];
    let rest = rest.strip_prefix(separator).filter(|rest| !rest.is_empty()).unwrap_or(rest);
    InputError::unknown_character(text.place(rest), false)
}
