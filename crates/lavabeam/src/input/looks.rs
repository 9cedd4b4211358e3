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

/// The run of tiles at the start of `text`, which may be empty.
pub fn run_at(text: &str) -> &str {
    &text[..text.bytes().take_while(|&byte| is_tile(byte)).count()]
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

/// Whether the text `opening` ends by opening a literal that has no escapes: `r"…"`, `r#"…"#`,
/// `@"…"`, a `String.raw` template, or anything in brackets.
pub fn is_raw_string(opening: &str) -> bool {
    let mark = opening.trim_end_matches(QUOTES);
    mark == opening
        || mark.trim_end_matches('#').ends_with(['r', 'R', '@'])
        || mark.ends_with("raw")
}

/// The lines that are not empty, without the white space round them.
pub fn lines(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    // Trimming first passes over many blank lines much faster than splitting does.
    text.trim_ascii().split('\n').map(str::trim_ascii).filter(|line| !line.is_empty())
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

/// Whether two different letters stand side by side, as in no drawing of a grid, and less than half
/// of the text is tiles. The `../` of a path doesn't count.
pub fn has_words(text: &str) -> bool {
    let is_word = |pair: &[u8]| pair[0] != pair[1] && pair.iter().all(u8::is_ascii_alphabetic);
    let path = text.trim_start_matches("../").trim_start_matches("./");
    text.as_bytes().windows(2).any(is_word) && 2 * count_former_tiles(path) < path.len()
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
    let has_many_tiles = tiles > 0 && (tiles >= letters || 2 * tiles >= width);
    // Among words, a run of tiles may be an ellipsis or part of a path.
    let is_path = |run: &str| run.split(['/', '\\']).all(|it| matches!(it, "" | "." | ".."));
    let is_explained = |run: &str| line.contains(' ') && (run == "..." || is_path(run));
    let has_run = runs(line).any(|run| run.len() >= 3 && !is_rule(run) && !is_explained(run));
    // `-` and `/` also start titles, bullets and comments, and `| ` starts a line of a table.
    let is_mark = |mark| run_at(line).chars().all(|tile| tile == mark);
    let starts_as_row = !is_mark('-') && !is_mark('/') && !line.starts_with("| ");
    // What is left of a row may look like a rule, as `//` and `-- --` do.
    let is_remnant = line.len() > 1 && count_tiles(line) + 1 >= line.len();
    let is_layout = is_fence(line) || (is_rule(line) && line.len() > 2);
    !is_layout && (has_many_tiles || has_run || (starts_as_row && !is_call(line)) || is_remnant)
}

/// Whether `code` calls a method, as `.lines()` does, or is Scala's `.stripMargin`.
fn is_call(code: &str) -> bool {
    let Some(call) = code.strip_prefix('.') else { return false };
    let arguments = call.trim_start_matches(|c: char| c.is_alphanumeric() || c == '_');
    call.starts_with(char::is_alphabetic) && (arguments.starts_with('(') || call == "stripMargin")
}

/// How wide `text` is as a row, without the quotes and brackets round it.
pub fn written_width(text: &str) -> usize {
    let content = text.trim_matches(|c| "\"'`()[]{},;=_*".contains(c));
    between_tags(content).map(|part| part.chars().count()).sum()
}

/// How wide `text` is as a row, if each `\\` and `\|` in it is one tile.
pub fn unescaped_width(text: &str) -> usize {
    written_width(&text.replace(r"\\", "#").replace(r"\|", "#"))
}

/// Whether this is a fence, or a title, code or a prompt in which every tile belongs to a word.
pub fn is_prose(text: &str) -> bool {
    let is_spaced = between_tags(text).any(|part| part.contains([' ', '(', '$']));
    let tile_leads_word = text.starts_with(TILES) && text[1..].starts_with(char::is_alphabetic);
    is_fence(text) || is_call(text) || (is_spaced && loose_tiles(text) == 0 && !tile_leads_word)
}

/// The parts of `text` between its long spaces, each of which may be a blanked HTML tag.
fn between_tags(text: &str) -> impl Iterator<Item = &str> {
    text.split("   ").map(str::trim)
}

/// Counts the tiles that belong to no word, path, rule or HTML comment mark.
pub fn loose_tiles(text: &str) -> usize {
    let pieces = text.split([' ', '\t', ',', ';', '"', '\'', '`']);
    pieces
        .filter(|piece| !has_words(piece) && !is_rule(piece) && !["<!--", "-->"].contains(piece))
        .map(count_former_tiles)
        .sum()
}

/// Counts tiles, and three for each ellipsis or long dash, which an editor may have made of tiles.
pub fn count_former_tiles(text: &str) -> usize {
    count_tiles(text) + 3 * text.matches(['…', '–', '—']).count()
}
