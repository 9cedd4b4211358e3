//! Rows in string literals: one to a row, or one for all.

use super::backslashes::Quoting;
use super::lexer::{Literal, Statement, statements};
use super::looks::{count_tiles, is_cell, is_mostly_tiles, is_rule, runs};
use super::sheet::{ERASED, Sheet};

/// What stands between the literals of a list, with the `r` and `b` that mark them.
const PUNCTUATION: &[u8] = b" \t[](){},;:+=#\"'`rb";

/// What the later steps need to know of the literals that are gone.
#[derive(Clone, Copy, Default)]
pub struct Literals {
    pub quoting: Quoting,
    /// Whether they stood in more than the punctuation of a list.
    pub had_code: bool,
}

/// Replaces each statement that holds rows with what its literals say, if there is one.
pub fn unquote(sheet: &mut Sheet<'_>, bare: usize) -> Option<Literals> {
    let text = sheet.text();
    let all_rows = statements(text)
        .flat_map(|statement| statement.literals)
        .flat_map(|literal| rows(&literal));
    let most_are_quoted = all_rows.map(count_tiles).sum::<usize>() > bare;
    let found = || statements(text).filter(|statement| holds_rows(statement, most_are_quoted));
    let literals = found().flat_map(|statement| statement.literals);
    let quoting = literals.filter_map(|literal| quoting(&literal)).min()?;
    let had_code = found().any(|statement| !is_list(&statement));

    let mut unquoted = text.as_bytes().to_vec();
    found().for_each(|statement| lay_out(&statement, quoting, &mut unquoted));
    sheet.edit(|bytes| bytes.copy_from_slice(&unquoted));
    Some(Literals { quoting, had_code })
}

/// The lines of a literal that are rows, sound or damaged.
fn rows<'a>(literal: &Literal<'a>) -> impl Iterator<Item = &'a str> + use<'a> {
    let lines = literal.body.text.split('\n').flat_map(|line| line.split(r"\n"));
    lines.map(|line| line.trim_end_matches(r"\r")).filter(|line| is_mostly_tiles(line))
}

/// A whole grid is always taken, if only to be found a second one. Single rows are taken if most
/// rows are quoted.
fn holds_rows(statement: &Statement<'_>, most_are_quoted: bool) -> bool {
    let rows = || statement.literals.iter().flat_map(rows);
    // Code is full of `'.'`, and a list of single tiles may be a row or a column.
    let has_row = !rows().all(is_cell) || (is_list(statement) && rows().count() < 2);
    let mut in_code =
        statement.code.iter().flat_map(|code| runs(code.text).map(|run| &code.text[run]));
    let has_row_in_code = in_code.any(|run| run.len() > 2 && !is_rule(run));
    (has_whole_grid(statement) || (most_are_quoted && has_row)) && !has_row_in_code
}

fn has_whole_grid(statement: &Statement<'_>) -> bool {
    let is_whole =
        |literal: &Literal<'_>| literal.body.text.contains('\n') || rows(literal).nth(1).is_some();
    statement.literals.iter().any(is_whole)
}

fn is_list(statement: &Statement<'_>) -> bool {
    statement.code.iter().flat_map(|code| code.text.bytes()).all(|byte| PUNCTUATION.contains(&byte))
}

/// What a literal says of the backslashes in its rows, if it has rows.
fn quoting(literal: &Literal<'_>) -> Option<Quoting> {
    rows(literal).next()?;
    let body = literal.body.text;
    // People also put quotes round rows without escaping them. One stray backslash shows that.
    let mut after_backslashes = body.split(r"\\").flat_map(|piece| piece.split('\\').skip(1));
    let has_stray = after_backslashes.any(|rest| !rest.starts_with(['/', 'n', 'r', 't', '\n']));
    Some(if literal.is_raw || has_stray {
        Quoting::Raw
    } else if body.starts_with('\n') {
        Quoting::TextBlock
    } else {
        Quoting::Escaped
    })
}

/// Erases the code and gives each row a line. The edge of a list or of a whole grid becomes a wider
/// gap, so that two grids are seen to be two.
fn lay_out(statement: &Statement<'_>, quoting: Quoting, bytes: &mut [u8]) {
    let is_whole = has_whole_grid(statement);
    for (nth, code) in statement.code.iter().enumerate() {
        for byte in &mut bytes[code.span.clone()] {
            *byte = if is_whole || b"[]{}=".contains(byte) { b'\n' } else { ERASED };
        }
        let is_between_literals = (1..statement.literals.len()).contains(&nth);
        if is_between_literals {
            bytes[code.span.start] = b'\n';
        }
    }
    // Kotlin's `trimMargin` and Scala's `stripMargin` take a `|` off each line, if given no other mark.
    let has_margin = statement
        .code
        .iter()
        .any(|code| code.text.contains("Margin") && !code.text.ends_with(['"', '\'']));
    for literal in &statement.literals {
        let body = &mut bytes[literal.body.span.clone()];
        if has_margin {
            let starts = body.split_mut(|&byte| byte == b'\n').filter_map(<[u8]>::first_mut);
            starts.filter(|byte| **byte == b'|').for_each(|bar| *bar = ERASED);
        }
        let opens_with_continuation = !literal.is_raw && body.starts_with(b"\\\n");
        if opens_with_continuation {
            body[0] = ERASED;
        }
        break_lines(body, quoting);
    }
}

/// No letter is a tile, so `\n` ends a row even in a raw string. Other backslashes stay for now.
fn break_lines(body: &mut [u8], quoting: Quoting) {
    let mut at = 0;
    while at < body.len() {
        let meaning: &[u8] = match body[at..] {
            [b'\\', b'n', b'\\', b'\n', ..] => &[ERASED; 3],
            [b'\\', b'n', ..] => &[b'\n', ERASED],
            [b'\\', b'r', ..] => &[b'\r', ERASED],
            [b'\\', b't', ..] => &[b'\t', ERASED],
            [b'\\', b'\\', ..] if quoting != Quoting::Raw => br"\\",
            _ => &[body[at]],
        };
        body[at..at + meaning.len()].copy_from_slice(meaning);
        at += meaning.len();
    }
}
