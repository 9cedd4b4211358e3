//! Finds the string literals in source code of any language.
//!
//! The lexer starts afresh on each line, so a stray quote spoils no more than that line. Only a
//! literal that holds rows may run on to other lines.

use std::iter;
use std::ops::Range;

use super::looks::{is_mostly_tiles, is_tile};
use super::piece::Piece;

/// A line with more is taken for plain code, so that a made-up one can't use up the memory.
const MAX_LITERALS: usize = 1 << 22;

/// A line of code, which goes on for as long as a literal on it does.
#[derive(Default)]
pub struct Statement<'a> {
    /// What stands between the quotes.
    pub literals: Vec<Piece<'a>>,
    /// What stands before each literal and after the last, quotes included.
    pub code: Vec<Piece<'a>>,
}

pub fn statements(mut text: Piece<'_>) -> impl Iterator<Item = Statement<'_>> {
    iter::from_fn(move || {
        text = Some(text.past_blanks()).filter(|text| !text.is_empty())?;
        let (mut statement, mut code_start, mut at) = (Statement::default(), 0, 0);
        while text.as_bytes().get(at).is_some_and(|&byte| byte != b'\n') {
            if statement.literals.len() < MAX_LITERALS
                && let Some((body, closing)) = literal_at(&text, at)
            {
                statement.code.push(text.take(body.start).skip(code_start));
                (code_start, at) = (body.end, closing);
                statement.literals.push(text.take(body.end).skip(body.start));
            }
            at += 1 + text.as_bytes()[at + 1..].iter().take_while(|&&byte| is_tile(byte)).count();
        }
        statement.code.push(text.take(at).skip(code_start));
        if statement.literals.len() == MAX_LITERALS {
            statement = Statement { literals: Vec::new(), code: vec![text.take(at)] };
        }
        text = text.skip(at);
        Some(statement)
    })
}

/// The body of the literal that opens `at` this byte, and where it closes. Triple quotes need no
/// rule: they are a literal between two empty ones.
fn literal_at(text: &str, at: usize) -> Option<(Range<usize>, usize)> {
    let (before, [opener, after @ ..]) = text.as_bytes().split_at(at) else { return None };
    // A quote after a word is an apostrophe, but `r` and `b` mark literals.
    let ends_word = |last: &u8| last.is_ascii_alphanumeric() && !b"rRb".contains(last);
    let closer = match opener {
        b'"' => b'"',
        b'\'' if !before.last().is_some_and(ends_word) => b'\'',
        // More than one is a fence.
        b'`' if !before.ends_with(b"`") && !after.starts_with(b"`") => b'`',
        // Lua, Ruby and Perl quote with brackets.
        b'(' if is_tile(*after.first()?) => b')',
        b'[' if is_tile(*after.first()?) => b']',
        b'{' if is_tile(*after.first()?) => b'}',
        _ => return None,
    };
    let closing = at + 1 + after.iter().position(|byte| byte == opener || *byte == closer)?;
    let inside = &text[at + 1..closing];
    // C++ has brackets inside the quotes of a raw string.
    let brackets = usize::from(inside.starts_with('(') && inside.ends_with(')'));
    let span = at + 1 + brackets..closing - brackets;

    let body = &text[span.clone()];
    let is_row = |line: &str| line.is_empty() || is_mostly_tiles(line);
    let is_literal = match body.split_once('\n').zip(body.rsplit_once('\n')) {
        Some(((first, _), (_, last))) => is_row(first) && is_row(last) && is_mostly_tiles(body),
        None => *opener == closer,
    };
    (is_literal && text.as_bytes()[closing] == closer).then_some((span, closing))
}
