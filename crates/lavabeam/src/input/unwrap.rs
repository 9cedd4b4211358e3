//! Takes off what the rows are wrapped in, a layer at a time, until each stands bare on its line.
//!
//! A wrapping goes round every row. So it comes off only if it holds more tiles than are bare
//! already. Round fewer it is damage, and stays to be reported.

use super::looks::{count_tiles, is_row, is_rule};
use super::note::Note;
use super::piece::Piece;
use super::sheet::{Draft, ERASED, Sheet};
use super::strings::{self, Literals};
use super::{cells, frame};

/// No real file nests deeper, and a made-up one must not keep the reader busy.
const MAX_LAYERS: usize = 8;

pub fn unwrap(sheet: &mut Sheet<'_>) -> (Vec<Note>, Literals) {
    let (mut notes, mut literals) = (Vec::new(), None);
    for _ in 0..MAX_LAYERS {
        let bare = sheet
            .lines()
            .filter(|line| is_row(line) && !is_rule(line))
            .map(|line| line.len())
            .sum();
        let layer = (strip_html(sheet).zip(Some(Note::HtmlPre)))
            .or_else(|| strip_quote(sheet, bare).zip(Some(Note::MarkdownQuote)))
            .or_else(|| strip_last_prompt(sheet).zip(Some(Note::Prompt)))
            .or_else(|| cells::join(sheet, bare).zip(Some(Note::Separators)))
            .or_else(|| frame::strip(sheet, bare).zip(Some(Note::Frame)))
            .or_else(|| strings::unquote(sheet, bare, &mut literals).zip(Some(Note::Strings)));
        let Some((draft, note)) = layer else { break };
        sheet.adopt(draft);
        if !notes.contains(&note) {
            notes.push(note);
        }
    }
    (notes, literals.unwrap_or_default())
}

fn strip_quote(sheet: &Sheet<'_>, bare: usize) -> Option<Draft> {
    let quoted = || sheet.lines().filter(|line| line.starts_with('>'));
    // A lone `>>|` is more likely the arrows of a diagram.
    let is_quote = quoted().nth(1).is_some() || quoted().next()?[1..].starts_with([' ', '.']);
    (is_quote && quoted().map(|line| count_tiles(&line)).sum::<usize>() > bare)
        .then(|| sheet.without(quoted().map(|line| line.take(1))))
}

/// A file with no final newline leaves the shell's next prompt on its last row, or zsh's `%`.
fn strip_last_prompt(sheet: &Sheet<'_>) -> Option<Draft> {
    let first = sheet.lines().next()?;
    let prompt = first.take(first.split_inclusive(['$', '%']).next()?.len());
    let output = prompt.after().text().trim_ascii_end().strip_suffix(prompt.text())?;
    let (above, row) = output.strip_suffix("%\n").unwrap_or(output).rsplit_once('\n')?;
    let rest = prompt.after().skip(above.len() + 1 + row.len());
    let has_command = prompt.breaks_after() == 0;
    (has_command && is_row(row)).then(|| sheet.without([rest]))
}

/// Erases every tag of a text with a `pre` element. The end of one leaves a gap, so that two grids
/// are seen to be two.
fn strip_html(sheet: &Sheet<'_>) -> Option<Draft> {
    let text = sheet.text();
    let tags = || text.match_indices('<').filter_map(|(at, _)| tag(text.skip(at)));
    let ends_pre = |tag: Piece<'_>| tag.eq_ignore_ascii_case("</pre>");
    let mut draft = tags().any(ends_pre).then(|| sheet.draft())?;
    tags().for_each(|tag| draft.at(tag).fill(if ends_pre(tag) { b'\n' } else { ERASED }));
    Some(draft)
}

/// The tag that the `<` at the start of `text` opens, if it opens one.
fn tag(text: Piece<'_>) -> Option<Piece<'_>> {
    let tag = text.take(text[1..].find(['<', '>', '\n'])? + 2);
    let name = tag.strip_prefix("</").unwrap_or(&tag[1..]);
    (name.starts_with(|c: char| c.is_ascii_alphabetic()) && tag.ends_with('>')).then_some(tag)
}
