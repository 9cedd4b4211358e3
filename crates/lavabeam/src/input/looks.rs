//! What a piece of text looks like: a row, a damaged row, a rule or words.

use std::collections::BTreeMap;

pub const TILES: [char; 5] = ['.', '/', '\\', '|', '-'];
pub const QUOTES: [char; 3] = ['"', '\'', '`'];

pub fn is_tile(byte: u8) -> bool {
    // Not a match, which compiles to branches that a grid's tiles defeat.
    (byte == b'.') | (byte == b'/') | (byte == b'\\') | (byte == b'|') | (byte == b'-')
}

pub fn count_tiles(text: &str) -> usize {
    text.bytes().filter(|&byte| is_tile(byte)).count()
}

pub fn kinds_of_tile(text: &str) -> usize {
    TILES.into_iter().filter(|&tile| text.contains(tile)).count()
}

/// Whether the line is tiles and nothing else.
pub fn is_row(line: &str) -> bool {
    // With no early exit, many bytes are tested at once.
    line.bytes().fold(!line.is_empty(), |all, byte| all & is_tile(byte))
}

/// The unbroken runs of tiles.
pub fn runs(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c| !u8::try_from(c).is_ok_and(is_tile)).filter(|run| !run.is_empty())
}

/// The most common of the `widths`, and how many differ from it. Of equally common ones it is the
/// largest, as rows lose tiles more often than they gain some.
pub fn usual_width(widths: impl Iterator<Item = usize>) -> (usize, usize) {
    let mut counts = BTreeMap::<usize, usize>::new();
    widths.for_each(|width| *counts.entry(width).or_default() += 1);
    let total: usize = counts.values().sum();
    let (usual, count) = counts.into_iter().max_by_key(|&(_, count)| count).unwrap_or_default();
    (usual, total - count)
}

/// Whether the literal that the end of `opening` opens has no escapes: `r"…"`, `r#"…"#`, `@"…"`, and
/// all that opens with a bracket.
pub fn is_raw_string(opening: &str) -> bool {
    let mark = opening.trim_end_matches(QUOTES);
    mark == opening || mark.trim_end_matches('#').ends_with(['r', 'R', '@'])
}

/// The lines that are not empty, without the white space round them.
pub fn lines(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    text.split('\n').map(str::trim).filter(|line| !line.is_empty())
}

/// Whether this is a line such as `-----`, or a comment mark such as `//`.
pub fn is_rule(text: &str) -> bool {
    let repeats = |mark| text.chars().all(|character| character == mark);
    text.len() > 1 && ['-', '–', '—', '/'].into_iter().any(repeats)
}

pub fn is_fence(text: &str) -> bool {
    let language = text.trim_start_matches(['`', '~']);
    text.len() - language.len() >= 3 && !language.bytes().any(is_tile)
}

/// Whether there are two different letters side by side, which no drawing of a grid has.
pub fn has_words(text: &str) -> bool {
    let is_word = |pair: &[u8]| pair[0] != pair[1] && pair.iter().all(u8::is_ascii_alphabetic);
    text.as_bytes().windows(2).any(is_word)
}

/// Whether ordinary text has such `rows` of tiles: `...`, `../..`, `|---|---|`, or `//` under `//`.
pub fn is_punctuation(rows: &str) -> bool {
    let is_one_row = !rows.contains('\n');
    match kinds_of_tile(rows) {
        1 => is_one_row || !rows.starts_with("..") || rows == "...\n...",
        2 => is_one_row && !["....", ".|", "|."].iter().any(|tiles| rows.contains(tiles)),
        _ => false,
    }
}

/// Whether `text`, however far from a grid of this `width`, is too like a row to be skipped.
pub fn is_stray_row(text: &str, width: usize) -> bool {
    let is_long = |tiles: usize| tiles > 3 && 2 * tiles >= width;
    let is_other_grid = is_row(text) && (text.len() == width || !is_punctuation(text));
    is_other_grid
        || (is_long(loose_tiles(text)) && !has_words(text))
        || runs(text).any(|run| 2 * run.len() >= width && kinds_of_tile(run) > 2)
}

/// Whether a `line` next to a grid of this `width` may be a row of it that is damaged or cut short.
pub fn may_be_row(line: &str, width: usize) -> bool {
    let (tiles, letters) = (loose_tiles(line), line.matches(char::is_alphanumeric).count());
    let has_tiles = tiles > 0 && (tiles >= letters || 2 * tiles >= width);
    let is_path = |run: &str| run.starts_with("../") && line.contains(' ');
    let is_long = |run: &str| run.len() >= (width / 2).max(4) && !is_rule(run) && !is_path(run);
    let starts_as_row =
        line.starts_with(['.', '\\']) && !line[1..].starts_with(char::is_alphabetic);
    !is_fence(line)
        && (has_tiles || runs(line).any(is_long) || starts_as_row || is_as_wide(line, width))
}

/// Whether `text` is as wide as a row, quotes and brackets apart, and is no title, code or prompt.
pub fn is_as_wide(text: &str, width: usize) -> bool {
    let content = text.trim_matches(|c| "\"'`()[]{},;=_*".contains(c));
    let is_text = text.contains([' ', '(', '$']) && loose_tiles(text) == 0;
    let is_row_with_a_typo = text.len() == width && count_tiles(text) + 1 == width && width > 1;
    is_row_with_a_typo || (content.chars().count() == width && !is_text)
}

/// Counts the tiles that belong to no word, path or rule. An ellipsis or a long dash stands for
/// the tiles that an editor may have made it of.
pub fn loose_tiles(text: &str) -> usize {
    let pieces = text.split([' ', '\t', '"', '\'', '`']);
    let loose = pieces.filter(|piece| !has_words(piece) && !is_rule(piece));
    loose.map(|piece| count_tiles(piece) + 3 * piece.matches(['…', '–', '—']).count()).sum()
}
