//! Rows kept as string literals: one to a row, or one for all with `\n` between.

use std::ops::Range;

use super::sheet::{ERASED, Line, Sheet, is_tile};

const PUNCTUATION: &[u8] = b" \t[](){},;:+=#";

/// Replaces each line of literals with their contents, and says whether it did.
pub fn unquote(sheet: &mut Sheet<'_>) -> bool {
    let lines = || sheet.lines().filter(|line| literals(line.text.as_bytes()).is_some());
    let of_tiles = |line: Line<'_>| {
        let bytes = line.text.as_bytes();
        let all = literals(bytes).into_iter().flatten();
        all.filter(|body| bytes[body.clone()].iter().copied().any(is_tile)).count()
    };
    // A list of single tiles may be a row or a column, and a guess could be a misread.
    let is_single = |line: Line<'_>| {
        of_tiles(line) > 1
            && line
                .text
                .as_bytes()
                .split(|&byte| !is_tile(byte))
                .all(|run| run.len() < 2 || run == br"\\")
    };
    if lines().all(|line| of_tiles(line) == 0) || lines().any(is_single) {
        return false;
    }

    // People also put quotes round rows without escaping them. One stray backslash gives that away.
    let escaped = lines().all(|line| !is_raw(line.text) && is_escaped(line.text.as_bytes()));
    sheet.edit(|bytes| {
        bytes.split_mut(|&byte| byte == b'\n').for_each(|line| unquote_line(line, escaped));
    });
    true
}

/// What is between the quotes, if the line is literals in the punctuation of a list or assignment.
fn literals(line: &[u8]) -> Option<impl Iterator<Item = Range<usize>> + use<'_>> {
    let first = line.iter().position(|byte| b"\"'".contains(byte))?;
    let (quote, before) = (line[first], &line[..first]);
    let is_punctuation = |byte: &u8| PUNCTUATION.contains(byte) || b"rb".contains(byte);
    let pieces = line[first..].split(move |&byte| byte == quote);
    let fits = !before.iter().copied().any(is_tile)
        && before.last().is_none_or(is_punctuation)
        && pieces.clone().count() % 2 == 1
        && pieces.clone().step_by(2).flatten().all(is_punctuation);
    let ranges = pieces.scan(first, |start, piece| {
        let range = *start..*start + piece.len();
        *start = range.end + 1;
        Some(range)
    });
    fits.then(|| ranges.skip(1).step_by(2))
}

/// Puts a line break between literals. The edge of a list, or of a literal that holds several rows,
/// becomes a wider gap, so that two grids are seen to be two.
fn unquote_line(line: &mut [u8], escaped: bool) {
    let blank = |outside: &mut [u8], is_edge: bool| {
        for byte in outside {
            *byte = if is_edge || b"[]{}=".contains(byte) { b'\n' } else { ERASED };
        }
    };
    let Some(bodies) = literals(line).map(Vec::from_iter) else {
        if line.iter().all(|byte| PUNCTUATION.contains(byte)) {
            blank(line, false);
        }
        return;
    };
    let (mut done, mut several_rows) = (0, false);
    for body in bodies {
        blank(&mut line[done..body.start], several_rows);
        if done > 0 {
            line[done] = b'\n';
        }
        done = body.end;
        unescape(&mut line[body.clone()], escaped);
        let rows = line[body].split(|byte| b"\n\r".contains(byte));
        several_rows = rows.filter(|row| row.iter().copied().any(is_tile)).count() > 1;
    }
    blank(&mut line[done..], several_rows);
}

/// Marked with `r`, as in Python and Rust.
fn is_raw(line: &str) -> bool {
    line.split(['"', '\'']).next().is_some_and(|before| before.trim_end_matches('#').ends_with('r'))
}

/// Whether every backslash belongs to an escape. JSON may escape `/`, but then escapes them all.
fn is_escaped(mut text: &[u8]) -> bool {
    let (mut bare_slash, mut escaped_slash) = (false, false);
    loop {
        text = match text {
            [b'\\', code @ (b'\\' | b'/' | b'n' | b'r' | b't'), rest @ ..] => {
                escaped_slash |= *code == b'/';
                rest
            }
            [b'\\', ..] => return false,
            [byte, rest @ ..] => {
                bare_slash |= *byte == b'/';
                rest
            }
            [] => return !(bare_slash && escaped_slash),
        }
    }
}

/// No letter is a tile, so `\n` ends a row even where backslashes are not `escaped`.
fn unescape(body: &mut [u8], escaped: bool) {
    let mut index = 0;
    while index + 1 < body.len() {
        let meaning = match body[index..index + 2] {
            [b'\\', b'n'] => Some(b'\n'),
            [b'\\', b'r'] => Some(b'\r'),
            [b'\\', b't'] => Some(b'\t'),
            [b'\\', tile] if escaped => Some(tile),
            _ => None,
        };
        if let Some(byte) = meaning {
            body[index..index + 2].copy_from_slice(&[byte, ERASED]);
            index += 1;
        }
        index += 1;
    }
}
