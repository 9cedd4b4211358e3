//! Rows kept as string literals: one to a row, or one for all with `\n` between.

use super::sheet::{ERASED, Sheet, is_tile};

/// Replaces each line of literals with their contents, and says whether any held a tile.
pub fn unquote(sheet: &mut Sheet<'_>) -> bool {
    let bodies =
        || sheet.lines().filter_map(|line| Literals::on(line.text.as_bytes()).zip(Some(line)));
    if !bodies().any(|(_, line)| line.text.bytes().any(is_tile)) {
        return false;
    }
    // People also put quotes round rows without escaping them. One stray backslash gives that away.
    let escaped =
        bodies().all(|(literals, line)| !literals.raw && is_escaped(line.text.as_bytes()));
    sheet.edit(|bytes| {
        for line in bytes.split_mut(|&byte| byte == b'\n') {
            if let Some(literals) = Literals::on(line) {
                literals.unquote(line, escaped);
            } else if line.iter().all(is_punctuation) {
                line.fill(ERASED);
            }
        }
    });
    true
}

/// A line of one or more literals among the punctuation of a list or an assignment.
struct Literals {
    quote: u8,
    /// Marked with `r`, as in Python and Rust.
    raw: bool,
}

impl Literals {
    fn on(line: &[u8]) -> Option<Self> {
        let first = line.iter().position(|byte| b"\"'".contains(byte))?;
        let (quote, before) = (line[first], &line[..first]);
        let assignment = before.iter().rposition(|&byte| byte == b'=').map_or(0, |at| at + 1);
        let pieces = line[assignment..].split(|&byte| byte == quote);
        let fits = !before.iter().copied().any(is_tile)
            && pieces.clone().count() % 2 == 1
            && pieces.step_by(2).flatten().all(is_punctuation);
        fits.then_some(Self { quote, raw: before.ends_with(b"r") })
    }

    fn unquote(&self, line: &mut [u8], escaped: bool) {
        let quote = |byte: &u8| *byte == self.quote;
        let last = line.iter().rposition(quote);
        let mut index = 0;
        while let Some(open) = line[index..].iter().position(quote).map(|at| index + at) {
            let close = line[open + 1..].iter().position(quote).map_or(open, |at| open + 1 + at);
            line[index..=open].fill(ERASED);
            line[close] = if Some(close) == last { ERASED } else { b'\n' };
            unescape(&mut line[open..close], escaped);
            index = close + 1;
        }
        line[index..].fill(ERASED);
    }
}

#[expect(clippy::trivially_copy_pass_by_ref, reason = "iterators over slices hand out references")]
fn is_punctuation(byte: &u8) -> bool {
    b" \t[](){},;:+r".contains(byte)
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
