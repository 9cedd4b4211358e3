//! Takes off what the rows are wrapped in, a layer at a time, until each stands bare on its line.
//!
//! A wrapping goes round every row. So it comes off only if it holds more tiles than are bare
//! already. Round fewer it is damage, and stays to be reported.

use super::looks::{count_tiles, is_rule};
use super::note::Note;
use super::sheet::{ERASED, Sheet};
use super::strings::{self, Literals};
use super::{cells, frame};

/// No real file nests deeper, and a made-up one must not keep the reader busy.
const MAX_LAYERS: usize = 8;

pub fn unwrap(sheet: &mut Sheet<'_>) -> (Vec<Note>, Literals) {
    let (mut notes, mut literals) = (Vec::new(), None);
    for _ in 0..MAX_LAYERS {
        let rows = sheet.lines().filter(|line| line.is_row() && !is_rule(line.text));
        let bare = rows.map(|row| row.text.len()).sum();
        let note = if strip_html(sheet) {
            Note::HtmlPre
        } else if strip_quote(sheet, bare) {
            Note::MarkdownQuote
        } else if strip_last_prompt(sheet) {
            Note::Prompt
        } else if cells::join(sheet, bare) {
            Note::Separators
        } else if frame::strip(sheet, bare) {
            Note::Frame
        } else if let Some(found) = strings::unquote(sheet, bare) {
            literals.get_or_insert(found);
            Note::Strings
        } else {
            break;
        };
        if !notes.contains(&note) {
            notes.push(note);
        }
    }
    (notes, literals.unwrap_or_default())
}

fn strip_quote(sheet: &mut Sheet<'_>, bare: usize) -> bool {
    let quoted = || sheet.lines().filter(|line| line.text.starts_with('>'));
    // A lone `>>|` is more likely the arrows of a diagram.
    let is_quote =
        quoted().enumerate().any(|(nth, line)| nth > 0 || line.text[1..].starts_with([' ', '.']))
            && quoted().map(|line| count_tiles(line.text)).sum::<usize>() > bare;
    if is_quote {
        sheet.edit_lines(|line| {
            if let [mark @ b'>', ..] = line {
                *mark = ERASED;
            }
        });
    }
    is_quote
}

/// A file with no final newline leaves the shell's next prompt on its last row.
fn strip_last_prompt(sheet: &mut Sheet<'_>) -> bool {
    let mut lines = sheet.lines();
    let (Some(command), Some(last)) = (lines.next(), lines.next_back()) else { return false };
    let prompt = command.text.split_inclusive(['$', '%']).next().unwrap_or_default();
    let row = last.text.strip_suffix(prompt).filter(|row| count_tiles(row) == row.len());
    let Some(row) = row.filter(|row| !row.is_empty() && prompt != command.text) else {
        return false;
    };
    let prompt = last.offset + row.len()..last.end();
    sheet.erase([prompt]);
    true
}

/// Erases every tag of a text with a `pre` element. The end of one leaves a gap, so that two grids
/// are seen to be two.
fn strip_html(sheet: &mut Sheet<'_>) -> bool {
    let ends_pre = |tag: &[u8]| tag.eq_ignore_ascii_case(b"</pre>");
    let mut tags = sheet.text().match_indices('<').map(|(at, _)| &sheet.text().as_bytes()[at..]);
    let has_pre = tags.any(|rest| tag_length(rest).is_some_and(|length| ends_pre(&rest[..length])));
    if has_pre {
        sheet.edit(|bytes| {
            for at in 0..bytes.len() {
                let Some(length) = tag_length(&bytes[at..]) else { continue };
                let tag = &mut bytes[at..at + length];
                tag.fill(if ends_pre(tag) { b'\n' } else { ERASED });
            }
        });
    }
    has_pre
}

/// The length of the tag that `text` starts with, if it starts with one.
fn tag_length(text: &[u8]) -> Option<usize> {
    let inside = text.strip_prefix(b"<")?;
    let length = inside.iter().position(|byte| b"<>\n".contains(byte))?;
    let is_named = inside.strip_prefix(b"/").unwrap_or(inside).first()?.is_ascii_alphabetic();
    (is_named && inside[length] == b'>').then_some(length + 2)
}
