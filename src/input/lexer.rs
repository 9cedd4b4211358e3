//! Finds the string literals in source code of any language.
//!
//! The lexer starts afresh on each line, so a stray quote spoils no more than that line. Only a
//! literal that holds rows may run on to other lines.

use std::iter;
use std::ops::Range;

use super::looks::{is_mostly_tiles, is_tile};

/// A line with more is taken for plain code, so that a made-up one can't use up the memory.
const MAX_LITERALS: usize = 1 << 22;

/// A line of code, which goes on for as long as a literal on it does.
pub struct Statement<'a> {
    pub literals: Vec<Literal<'a>>,
    /// What stands before each literal and after the last, quotes included.
    pub code: Vec<Piece<'a>>,
}

pub struct Literal<'a> {
    pub body: Piece<'a>,
    /// Marked as having no escapes: `r"…"`, `r#"…"#`, `@"…"`, `R"(…)"` or `[[…]]`.
    pub is_raw: bool,
}

pub struct Piece<'a> {
    pub span: Range<usize>,
    pub text: &'a str,
}

pub fn statements(text: &str) -> impl Iterator<Item = Statement<'_>> {
    let bytes = text.as_bytes();
    let piece = |span: Range<usize>| Piece { text: &text[span.clone()], span };
    let mut at = 0;
    iter::from_fn(move || {
        at += bytes[at..].iter().position(|&byte| byte != b'\n')?;
        let start = at;
        let (mut literals, mut code, mut code_start) = (Vec::new(), Vec::new(), start);
        while bytes.get(at).is_some_and(|&byte| byte != b'\n') {
            if literals.len() < MAX_LITERALS
                && let Some((body, closing)) = literal_at(text, at)
            {
                code.push(piece(code_start..body.start));
                code_start = body.end;
                literals.push(Literal { body: piece(body), is_raw: is_raw(&text[..=at]) });
                at = closing;
            }
            at += 1;
        }
        if literals.len() == MAX_LITERALS {
            (literals, code, code_start) = (Vec::new(), Vec::new(), start);
        }
        code.push(piece(code_start..at));
        Some(Statement { literals, code })
    })
}

/// The body of the literal that opens `at` this byte, and where it closes. Triple quotes need no
/// rule: they are a literal between two empty ones.
fn literal_at(text: &str, at: usize) -> Option<(Range<usize>, usize)> {
    let (opener, closer) = (char::from(text.as_bytes()[at]), closer_for(text, at)?);
    let closing = at + 1 + text[at + 1..].find([opener, closer])?;
    let inside = &text[at + 1..closing];
    // C++ has brackets inside the quotes of a raw string.
    let brackets = usize::from(inside.starts_with('(') && inside.ends_with(')'));
    let span = at + 1 + brackets..closing - brackets;

    let body = &text[span.clone()];
    let is_row = |line: &str| line.is_empty() || is_mostly_tiles(line);
    let is_literal = match (body.split_once('\n'), body.rsplit_once('\n')) {
        (Some((first, _)), Some((_, last))) => {
            is_row(first) && is_row(last) && is_mostly_tiles(body)
        }
        _ => opener == closer,
    };
    (is_literal && text[closing..].starts_with(closer)).then_some((span, closing))
}

/// What would close a literal that opens `at` this byte, if one can.
fn closer_for(text: &str, at: usize) -> Option<char> {
    let (before, after) = (&text.as_bytes()[..at], &text.as_bytes()[at + 1..]);
    let word = || before.rsplit(|byte| !byte.is_ascii_alphanumeric()).next().unwrap_or_default();
    let is_apostrophe = || !matches!(word(), b"" | b"r" | b"R" | b"b" | b"br" | b"rb");
    let is_fence = || before.ends_with(b"`") || after.starts_with(b"`");
    // Lua, Ruby and Perl quote with brackets.
    let opens_a_row = || after.first().copied().is_some_and(is_tile);
    match text.as_bytes()[at] {
        b'"' => Some('"'),
        b'\'' if !is_apostrophe() => Some('\''),
        b'`' if !is_fence() => Some('`'),
        b'(' if opens_a_row() => Some(')'),
        b'[' if opens_a_row() => Some(']'),
        b'{' if opens_a_row() => Some('}'),
        _ => None,
    }
}

/// Whether the code up to and with an `opening` quote marks its literal as raw.
fn is_raw(opening: &str) -> bool {
    let quotes = [r#"""""#, "'''", "\"", "'", "`"];
    let mark = quotes.iter().find_map(|quote| opening.strip_suffix(quote));
    mark.is_none_or(|mark| mark.trim_end_matches('#').ends_with(['r', 'R', '@']))
}
