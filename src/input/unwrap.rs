//! Peels the wrappings that share a line with the rows, from the outside in.

use std::ops::Range;

use super::note::Note;
use super::sheet::{ERASED, Line, Sheet};
use super::strings::unquote;

/// No real file nests deeper, and a made-up one must not keep the reader busy.
const MAX_LAYERS: usize = 8;

pub fn unwrap(sheet: &mut Sheet<'_>) -> Vec<Note> {
    let mut notes = Vec::new();
    for _ in 0..MAX_LAYERS {
        // A quote or strings wrap every row. Beside a bare row they are damage, and stay to be
        // reported, as does a second `pre`.
        let wrapped = !sheet.lines().any(Line::is_row);
        let note = if !notes.contains(&Note::HtmlPre) && strip_pre(sheet) {
            Note::HtmlPre
        } else if wrapped && strip_quote(sheet) {
            Note::MarkdownQuote
        } else if wrapped && unquote(sheet) {
            Note::Strings
        } else {
            break;
        };
        if !notes.contains(&note) {
            notes.push(note);
        }
    }
    notes
}

fn strip_quote(sheet: &mut Sheet<'_>) -> bool {
    let quoted = sheet.lines().any(|line| line.text.starts_with('>'));
    if quoted {
        sheet.edit(|bytes| {
            for line in bytes.split_mut(|&byte| byte == b'\n') {
                if let [mark @ b'>', ..] = line {
                    *mark = ERASED;
                }
            }
        });
    }
    quoted
}

/// Erases the run of tags around the first `<pre>`, and the run around the `</pre>` after it.
fn strip_pre(sheet: &mut Sheet<'_>) -> bool {
    let text = sheet.text();
    let Some(open) = find_tag(text, 0, "<pre") else { return false };
    let Some(close) = find_tag(text, open, "</pre") else { return false };
    sheet.erase([tags_around(text, open), tags_around(text, close)]);
    true
}

fn find_tag(text: &str, from: usize, opening: &str) -> Option<usize> {
    let mut starts = text[from..].match_indices('<').map(|(at, _)| from + at);
    starts.find(|&at| {
        let name = tag_at(text, at).and_then(|tag| tag.split([' ', '>']).next());
        name.is_some_and(|name| name.eq_ignore_ascii_case(opening))
    })
}

/// The unbroken run of tags of which one starts `at`.
fn tags_around(text: &str, at: usize) -> Range<usize> {
    let (mut start, mut end) = (at, at);
    while let Some(previous) = text[..start].rfind('<')
        && tag_at(text, previous).is_some_and(|tag| previous + tag.len() == start)
    {
        start = previous;
    }
    while let Some(tag) = tag_at(text, end) {
        end += tag.len();
    }
    start..end
}

fn tag_at(text: &str, at: usize) -> Option<&str> {
    let inside = text[at..].strip_prefix('<')?;
    let length = inside.find(['<', '>', '\n'])?;
    let named = inside.strip_prefix('/').unwrap_or(inside).starts_with(char::is_alphabetic);
    (named && inside[length..].starts_with('>')).then(|| &text[at..at + length + 2])
}
