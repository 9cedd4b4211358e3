//! The user's text with its layout blanked out: odd white space, escapes such as `\n`, HTML tags
//! and the `>` of a Markdown quote.

use std::ops::Range;

use super::looks::{QUOTES, count_tiles, is_raw_string, is_row, is_rule, is_tile, lines};
use super::note::Note;
use super::place::Place;

pub struct Text<'a> {
    pub source: &'a str,
    /// The source with LF for each line end, and spaces for the rest of the layout. Both are equally
    /// long, so any slice of this tells a place in the user's file.
    pub blanked: String,
    pub notes: Vec<Note>,
}

impl<'a> Text<'a> {
    pub fn new(source: &'a str) -> Self {
        let mut notes = Vec::new();
        let mut bytes = source.as_bytes().to_vec();
        blank_white_space(source, &mut bytes);
        if QUOTES.iter().any(|&quote| source.contains(quote)) {
            blank_escapes(source, &mut bytes);
        }
        if source.contains("</pre>") || source.contains("</PRE>") {
            blank_tags(source, &mut bytes);
            notes.push(Note::HtmlPre);
        }
        let mut blanked = String::from_utf8(bytes).expect("only whole characters are blanked");
        if is_markdown_quote(&blanked, source) {
            blanked = blanked.split_inclusive('\n').map(without_quote_marks).collect();
            notes.push(Note::MarkdownQuote);
        }
        if let Some(prompt) = prompt_on_last_row(&blanked) {
            blanked.replace_range(prompt.clone(), &" ".repeat(prompt.len()));
            notes.push(Note::Prompt);
        }
        Self { source, blanked, notes }
    }

    /// The offsets of `part`, which must be a slice of the blanked text.
    pub fn span(&self, part: &str) -> Range<usize> {
        let start = part.as_ptr().addr() - self.blanked.as_ptr().addr();
        start..start + part.len()
    }

    pub fn between(&self, earlier: &str, later: &str) -> &str {
        &self.blanked[self.span(earlier).end..self.span(later).start]
    }

    /// Where `part` starts in the user's file.
    pub fn place(&self, part: &str) -> Place {
        Place::new(self.source, self.span(part).start)
    }
}

/// A file with no final newline leaves the shell's next prompt on its last row, or zsh's `%`. We
/// know the prompt from the first line that has one, where a command follows it.
fn prompt_on_last_row(text: &str) -> Option<Range<usize>> {
    let (up_to_command, rest) = text.split_at(text.find(['$', '%'])? + 1);
    let prompt = up_to_command.rsplit('\n').next()?.trim_start();
    let (command, _) = rest.split_once('\n')?;
    let (before, after) = text.rsplit_once(prompt)?;
    let output = before.trim_end().strip_suffix('%').unwrap_or(before);
    let (_, last_row) = output.get(up_to_command.len()..)?.rsplit_once('\n')?;
    let ends_line = after.split('\n').next()?.trim().is_empty();
    let is_on_row = !command.trim().is_empty() && !last_row.trim().is_empty() && ends_line;
    is_on_row.then_some(output.len()..before.len() + prompt.len())
}

fn blank_white_space(source: &str, text: &mut [u8]) {
    for (at, character) in source.char_indices() {
        match character {
            '\n' | '\t' | ' '..='~' => {}
            '\r' if !source[at..].starts_with("\r\n") => text[at] = b'\n',
            // A byte order mark turns up inside a file when files are joined, and is as invisible.
            _ if character.is_whitespace() || matches!(character, '\u{FEFF}' | '\u{200B}') => {
                text[at..at + character.len_utf8()].fill(b' ');
            }
            _ => {}
        }
    }
}

/// No letter is a tile, so `\n` ends a row in any kind of string. Other backslashes stay for now.
fn blank_escapes(source: &str, text: &mut [u8]) {
    let mut backslashes = source.match_indices('\\');
    while let Some((at, _)) = backslashes.next() {
        let (before, after) = (&source[..at], &source[at + 1..]);
        let ends_line = after.trim_start_matches([' ', '\t']).starts_with(['\r', '\n']);
        match after.as_bytes() {
            [b'\\', ..] => _ = backslashes.next(),
            [b'r', b'\\', b'n', ..] | [b't', ..] => text[at..at + 2].fill(b' '),
            [b'n' | b'r', ..] => text[at..at + 2].copy_from_slice(b" \n"),
            // A backslash at the end of a line continues the string.
            _ if ends_line && before.ends_with(r"\n") => text[at - 1..=at].fill(b' '),
            _ if ends_line && before.ends_with(QUOTES) && !is_raw_string(before) => text[at] = b' ',
            _ => {}
        }
    }
}

/// The end of a `pre` element becomes empty lines, so that two grids are seen to be two.
fn blank_tags(source: &str, text: &mut [u8]) {
    /// UTF-8 never has this byte.
    const TAG: u8 = 0xFF;
    for (at, _) in source.match_indices('<') {
        let Some(length) = source[at + 1..].find(['<', '>', '\r', '\n']) else { break };
        let tag = &source[at..at + length + 2];
        let name = tag.trim_start_matches(['<', '/']);
        if name.starts_with(|c: char| c.is_ascii_alphabetic()) && tag.ends_with('>') {
            let blank = if tag.eq_ignore_ascii_case("</pre>") { b'\n' } else { TAG };
            text[at..at + tag.len()].fill(blank);
        }
    }
    // A tag inside a row would split it, so the tiles close up to the right.
    for row in text.split_mut(|&byte| byte != TAG && !is_tile(byte)) {
        row.sort_by_key(|&byte| byte != TAG);
        row.iter_mut().take_while(|byte| **byte == TAG).for_each(|byte| *byte = b' ');
    }
}

/// Whether some lines start with `>`, and most tiles are not in rows that stand alone on their line.
/// A single line such as `>>|` is more likely a diagram's arrows.
fn is_markdown_quote(text: &str, source: &str) -> bool {
    let quoted = || lines(text).filter(|line| line.starts_with('>'));
    let bare = lines(source).filter(|line| is_row(line) && !is_rule(line));
    text.contains('>')
        && (quoted().count() > 1 || quoted().any(|line| line[1..].starts_with([' ', '.'])))
        && count_tiles(text) > 2 * bare.map(str::len).sum::<usize>()
}

fn without_quote_marks(line: &str) -> String {
    let rest = line.trim_start_matches(['>', ' ', '\t']);
    " ".repeat(line.len() - rest.len()) + rest
}
