//! A place in the user's file, with an excerpt that is safe to print.

use std::fmt;

/// The most characters quoted on each side of the place.
const CONTEXT: usize = 32;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    pub line: usize,
    pub column: usize,
    pub found: char,
    pub before: String,
    pub after: String,
}

impl Place {
    pub fn new(source: &str, offset: usize) -> Self {
        const ENDINGS: [char; 2] = ['\r', '\n'];
        let (head, tail) = source.split_at_checked(offset).unwrap_or((source, ""));
        let ends_line = |&(at, _): &(usize, &str)| !source[at..].starts_with("\r\n");
        let left = head.rsplit(ENDINGS).next().unwrap_or_default();
        let right = tail.split(ENDINGS).next().unwrap_or_default();

        let mut before = fitting(left.chars().rev());
        before.reverse();
        Self {
            line: head.match_indices(ENDINGS).filter(ends_line).count() + 1,
            column: left.chars().count() + 1,
            found: right.chars().next().unwrap_or('\n'),
            before: before.concat(),
            after: fitting(right.chars()).concat(),
        }
    }
}

/// As many characters as fit the context, escaped, and `…` for the rest.
fn fitting(characters: impl Iterator<Item = char>) -> Vec<String> {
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
pub fn escaped(character: char) -> String {
    match character {
        ' '..='~' | '¡'..='¬' | '®'..='ɏ' | '‐'..='‧' | '\u{FFFD}' => character.into(),
        _ => character.escape_default().collect(),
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
