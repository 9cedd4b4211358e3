//! A place in the user's file, with an excerpt that is safe to print.

use std::fmt;

/// The most characters quoted on each side of the place.
const CONTEXT: usize = 32;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    pub line: usize,
    pub column: usize,
    /// The character there, or the byte if it is not UTF-8.
    pub found: Result<char, u8>,
    pub before: String,
    pub after: String,
}

impl Place {
    pub fn new(source: &[u8], offset: usize) -> Self {
        let is_ending = |byte: &u8| matches!(byte, b'\r' | b'\n');
        let (head, tail) = source.split_at(offset.min(source.len()));
        let ends_line = |(index, byte): &(usize, &u8)| {
            **byte == b'\n' || (**byte == b'\r' && source.get(index + 1) != Some(&b'\n'))
        };
        let left = head.rsplit(is_ending).next().unwrap_or_default();
        let right = tail.split(is_ending).next().unwrap_or_default();

        let column = characters(left).count() + 1;
        let near = characters(left).skip(column.saturating_sub(2 * CONTEXT));
        let mut before = fitting(near.collect::<Vec<_>>().into_iter().rev());
        before.reverse();
        Self {
            line: head.iter().enumerate().filter(ends_line).count() + 1,
            column,
            found: characters(right).next().unwrap_or(Ok('\n')),
            before: before.concat(),
            after: fitting(characters(right)).concat(),
        }
    }
}

fn characters(bytes: &[u8]) -> impl Iterator<Item = Result<char, u8>> {
    bytes.utf8_chunks().flat_map(|chunk| {
        chunk.valid().chars().map(Ok).chain(chunk.invalid().iter().copied().map(Err))
    })
}

/// As many characters as fit the context, escaped, and `…` for the rest.
fn fitting(characters: impl Iterator<Item = Result<char, u8>>) -> Vec<String> {
    let (mut pieces, mut width) = (Vec::new(), 0);
    for piece in characters.map(escaped) {
        width += piece.chars().count();
        if width > CONTEXT {
            pieces.push("…".into());
            break;
        }
        pieces.push(piece);
    }
    pieces
}

/// Only what is sure to be one column wide stays as it is, so that the caret lines up.
pub fn escaped(character: Result<char, u8>) -> String {
    match character {
        Ok(plain @ (' '..='~' | '¡'..='¬' | '®'..='ɏ' | '‐'..='‧')) => plain.into(),
        Ok(other) => other.escape_default().collect(),
        Err(byte) => format!("\\x{byte:02x}"),
    }
}

/// The line, and a caret under the place.
impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let number = self.line.to_string();
        writeln!(f, "  {number} | {}{}", self.before, self.after)?;
        write!(f, "  {:1$} | {2:3$}^", "", number.len(), "", self.before.chars().count())
    }
}
