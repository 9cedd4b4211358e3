//! What a piece of text looks like: a row, a damaged row, a rule or words.

pub fn is_tile(byte: u8) -> bool {
    // Not a match, which compiles to branches that a grid's tiles defeat.
    (byte == b'.') | (byte == b'/') | (byte == b'\\') | (byte == b'|') | (byte == b'-')
}

/// Whether this is a tile, or what an editor makes of some.
fn was_tile(character: char) -> bool {
    u8::try_from(character).is_ok_and(is_tile) || matches!(character, '…' | '–' | '—')
}

pub fn count_tiles(text: &str) -> usize {
    text.bytes().filter(|&byte| is_tile(byte)).count()
}

pub fn kinds_of_tile(text: &str) -> usize {
    ['.', '/', '\\', '|', '-'].into_iter().filter(|&tile| text.contains(tile)).count()
}

/// Whether the line is tiles and nothing else.
pub fn is_row(line: &str) -> bool {
    // With no early exit, many bytes are tested at once.
    line.bytes().fold(!line.is_empty(), |all, byte| all & is_tile(byte))
}

/// One tile, or an escaped backslash.
pub fn is_cell(text: &str) -> bool {
    text.len() == 1 || text == r"\\"
}

/// Whether at least half of the characters are tiles. Separators and the `../` of a path don't count.
pub fn is_mostly_tiles(text: &str) -> bool {
    let path = text.trim_start_matches("../").trim_start_matches("./");
    let text = if path.starts_with(char::is_alphabetic) { path } else { text };
    let counted = || text.chars().filter(|&c| !c.is_whitespace() && c != ',' && c != ';');
    let tiles = || counted().filter(|&c| was_tile(c)).count();
    // Counting bytes is much faster, and settles it for a sound row.
    2 * count_tiles(text) > text.len() || 2 * tiles() >= counted().count().max(1)
}

/// Whether this is a line such as `-----` or `=====`, or a comment mark such as `//`.
pub fn is_rule(text: &str) -> bool {
    let repeats = |mark| text.chars().all(|character| character == mark);
    text.len() > 1 && ['-', '–', '—', '=', '_', '*', '/'].into_iter().any(repeats)
}

pub fn is_fence(text: &str) -> bool {
    let language = text.trim_start_matches(['`', '~']);
    text.len() - language.len() >= 3 && !language.bytes().any(is_tile)
}

/// Whether there are two different letters side by side, which no drawing of a grid has.
pub fn has_words(text: &str) -> bool {
    let is_word = |pair: &[u8]| pair[0] != pair[1] && pair.iter().all(u8::is_ascii_alphabetic);
    text.as_bytes().windows(2).any(is_word) && !is_mostly_tiles(text)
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
    let is_long = |text: &str| text.len() >= width.div_ceil(2).max(3);
    let is_no_tile = |character| !u8::try_from(character).is_ok_and(is_tile);
    (is_long(text) && !text.contains(' ') && is_mostly_tiles(text))
        || text.split(is_no_tile).any(|run| is_long(run) && kinds_of_tile(run) > 2)
}

/// Whether `text` could be a damaged row of a grid of any width.
pub fn is_like_a_row(text: &str) -> bool {
    has_tiles_of_a_row(text, |run| !is_rule(run) && run.len() >= 3)
}

/// Whether `text` could be a damaged row of a grid of this `width`.
pub fn may_be_row(text: &str, width: usize) -> bool {
    has_tiles_of_a_row(text, |run| {
        if is_rule(run) {
            run.chars().count() >= width.div_ceil(2).max(width.min(4))
        } else {
            // In bytes an ellipsis is as long as the three dots that it was.
            run.len() >= width.min(3)
        }
    })
}

/// Whether `text` is doubtful where it adjoins a grid of this `width`, though it has few tiles.
pub fn is_suspect_beside_a_row(text: &str, width: usize) -> bool {
    let text = without_ornament(text);
    let starts_as_row = text.starts_with(['.', '\\']);
    let quotes_a_tile = text.split(['"', '\'', '`']).skip(1).any(|rest| rest.starts_with(was_tile));
    let fits = text.chars().count() == width && !is_prose(text);
    let is_wordless = !text.contains(|c: char| c.is_alphanumeric() || "\"'`()[]{}".contains(c));

    let is_prompt = text.ends_with(['$', '%', '❯']) || text == ">" || text == "#";
    let opens_a_list = text.ends_with(['[', '(', '{']);
    // A lone `;` ends a Zig string, whose lines all start with `\\`.
    let is_empty_cells = text != ";" && text.trim_matches([',', ';']).is_empty();
    let is_explained = is_empty_cells || (width > 1 && (is_prompt || opens_a_list));
    starts_as_row || quotes_a_tile || ((fits || is_wordless) && !is_explained)
}

/// Whether `text` is mostly tiles, or has a run of them that `is_long`. A path in prose is no tiles.
fn has_tiles_of_a_row(text: &str, is_long: impl Fn(&str) -> bool) -> bool {
    let text = without_ornament(text);
    let is_path = |word: &str| {
        word.contains(char::is_alphanumeric) && !word.contains('|') && !word.contains("...")
    };
    let has_paths = is_prose(text);
    let words = || text.split(' ').filter(|word| !(has_paths && is_path(word)));
    let mostly_tiles = is_mostly_tiles(text) && words().any(is_mostly_tiles);
    mostly_tiles || words().flat_map(|word| word.split(|c| !was_tile(c))).any(is_long)
}

fn is_prose(text: &str) -> bool {
    text.contains(' ') && text.matches(char::is_alphabetic).count() > 2
}

/// The line without a fence or `//`, the dashes of `--- Day 16 ---`, or the dots of `My input...`.
fn without_ornament(text: &str) -> &str {
    let text = text.strip_prefix("// ").unwrap_or(text);
    let dashed = text.trim_matches('-').strip_prefix(' ').and_then(|text| text.strip_suffix(' '));
    let dotted = text.strip_suffix("...").or_else(|| text.strip_suffix('…'));
    let is_words = |text: &&str| text.contains(' ') && text.ends_with(char::is_alphanumeric);
    let title =
        dashed.filter(|title| title.contains(char::is_alphanumeric)).or(dotted.filter(is_words));
    if is_fence(text) { "" } else { title.unwrap_or(text) }
}
