//! Rows in string literals: one to a row, or one for all.

use super::backslashes::Quoting;
use super::lexer::{Statement, statements};
use super::looks::{count_tiles, is_cell, is_mostly_tiles, is_rule};
use super::piece::Piece;
use super::sheet::{Draft, ERASED, Sheet};

/// What stands between the literals of a list, with the `r` and `b` that mark them.
const PUNCTUATION: &[u8] = b" \t[](){},;:+=#\"'`rb";

/// What the later steps need to know of the outermost literals, once they are gone.
#[derive(Clone, Copy, Default)]
pub struct Literals {
    pub quoting: Quoting,
    /// Whether they stood in more than the punctuation of a list.
    pub had_code: bool,
}

/// Replaces each statement that holds rows with what its literals say.
pub fn unquote(sheet: &Sheet<'_>, bare: usize, outermost: &mut Option<Literals>) -> Option<Draft> {
    let all = || statements(sheet.text());
    let literals = all().flat_map(|statement| statement.literals);
    let quoted: usize = literals.flat_map(rows).map(count_tiles).sum();
    if quoted == 0 {
        return None;
    }
    let found = || all().filter(|statement| holds_rows(statement, quoted > bare));
    let literals = found().flat_map(|statement| statement.literals);
    let with_rows = literals.filter(|&body| rows(body).next().is_some());
    let quoting = with_rows.map(|body| quoting(&body.before(), &body)).min()?;

    let (mut draft, mut had_code) = (sheet.draft(), false);
    for statement in found() {
        had_code |= !is_list(&statement);
        erase_code(&statement, &mut draft);
        if has_margin(&statement) {
            let lines = statement.literals.iter().flat_map(|literal| literal.lines());
            lines.filter(|line| line.starts_with('|')).for_each(|line| draft.erase(line.take(1)));
        }
        statement.literals.iter().for_each(|&literal| break_lines(draft.at(literal), quoting));
    }
    outermost.get_or_insert(Literals { quoting, had_code });
    Some(draft)
}

/// The lines of a literal that are rows, sound or damaged.
fn rows(literal: Piece<'_>) -> impl Iterator<Item = &str> {
    let lines = literal.lines().flat_map(|line| line.text().split(r"\n"));
    lines.map(|line| line.trim_end_matches(r"\r")).filter(|line| is_mostly_tiles(line))
}

/// A whole grid is always taken, if only to be found a second one. Single rows are taken if most
/// rows are quoted.
fn holds_rows(statement: &Statement<'_>, most_are_quoted: bool) -> bool {
    let rows = || statement.literals.iter().copied().flat_map(rows);
    // Code is full of `'.'`, and a list of single tiles may be a row or a column.
    let has_row = || !rows().all(is_cell) || (is_list(statement) && rows().count() < 2);
    let mut in_code = statement.code.iter().flat_map(|code| code.runs());
    let has_row_in_code = in_code.any(|run| run.len() > 2 && !is_rule(&run));
    !has_row_in_code && ((most_are_quoted && has_row()) || has_whole_grid(statement))
}

fn has_whole_grid(statement: &Statement<'_>) -> bool {
    statement.literals.iter().any(|&body| body.contains('\n') || rows(body).nth(1).is_some())
}

fn is_list(statement: &Statement<'_>) -> bool {
    statement.code.iter().flat_map(|code| code.bytes()).all(|byte| PUNCTUATION.contains(&byte))
}

/// What a literal says of the backslashes in its rows, with the code `before` it.
fn quoting(before: &str, body: &str) -> Quoting {
    // Raw are `r"…"`, `r#"…"#`, `@"…"`, and all that opens with a bracket.
    let mark =
        [r#"""""#, "'''", "\"", "'", "`"].iter().find_map(|quote| before.strip_suffix(quote));
    let is_raw = mark.is_none_or(|mark| mark.trim_end_matches('#').ends_with(['r', 'R', '@']));
    // People also put quotes round rows without escaping them. One stray backslash shows that.
    let mut after_backslashes = body.split(r"\\").flat_map(|piece| piece.split('\\').skip(1));
    if is_raw || after_backslashes.any(|rest| !rest.starts_with(['/', 'n', 'r', 't', '\n'])) {
        Quoting::Raw
    } else if body.starts_with('\n') {
        Quoting::TextBlock
    } else {
        Quoting::Escaped
    }
}

/// Gives each literal a line. The edge of a list or of a whole grid becomes a wider gap, so that
/// two grids are seen to be two.
fn erase_code(statement: &Statement<'_>, draft: &mut Draft) {
    let is_whole = has_whole_grid(statement);
    for (nth, &code) in statement.code.iter().enumerate() {
        let is_between_literals = (1..statement.literals.len()).contains(&nth);
        for (index, byte) in draft.at(code).iter_mut().enumerate() {
            let is_edge = is_whole || b"[]{}=".contains(byte);
            *byte = if is_edge || (is_between_literals && index == 0) { b'\n' } else { ERASED };
        }
    }
}

/// Kotlin's `trimMargin` and Scala's `stripMargin` take a `|` off each line, if given no other mark.
fn has_margin(statement: &Statement<'_>) -> bool {
    let next_line = statement.code.last().and_then(|code| code.after().lines().next());
    let code = statement.code.iter().copied().chain(next_line.filter(|line| line.starts_with('.')));
    let mut calls = code.filter_map(|code| code.text().split_once("Margin"));
    calls.any(|(_, arguments)| !arguments.trim_start_matches('(').starts_with(['"', '\'']))
}

/// No letter is a tile, so `\n` ends a row even in a raw string. Other backslashes stay for now.
fn break_lines(body: &mut [u8], quoting: Quoting) {
    let mut at = 0;
    while at < body.len() {
        let meaning: &[u8] = match body[at..] {
            // A backslash at the end of a line continues the literal.
            [b'\\', b'n', b'\\', b'\n', ..] => &[ERASED; 3],
            [b'\\', b'\n', ..] if at == 0 && quoting != Quoting::Raw => &[ERASED],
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
