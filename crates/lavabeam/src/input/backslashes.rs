//! A backslash is a mirror or an escape. The reading that makes the rows equally wide is the one.

use std::collections::BTreeMap;

use super::error::{self, InputError};
use super::majority::Majority;
use super::note::Note;
use super::piece::Piece;
use super::sheet::Sheet;

/// What the quotes round the rows say of the backslashes in them.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Quoting {
    /// There are no quotes, or they allow no escapes.
    #[default]
    Raw,
    /// The quotes stand on lines of their own. Kotlin has no escapes there, but Python has.
    TextBlock,
    Escaped,
}

/// Undoes one round of escaping, or several, where that leaves fewer rows of an odd width. If some
/// remain, the error then blames the right one.
pub fn unescape(sheet: &mut Sheet<'_>, quoting: Quoting) -> Result<Option<Note>, InputError> {
    let Some(first) = backslashes(sheet.text()).next() else { return Ok(None) };
    let as_written = odd(sheet.lines().map(|row| row.len()));
    if as_written == 0 && quoting == Quoting::Raw {
        return Ok(None);
    }
    let readings = [2, 4, 8, 16].into_iter().map_while(|factor| Unescaped::of(sheet, factor));
    let Some(best) = readings.min_by_key(|reading| reading.odd) else { return Ok(None) };

    // Few writers escape a slash and mirrors often stand so, but `\\` is a sure sign of escapes.
    let has_pairs = sheet.text().contains(r"\\");
    let is_better = best.odd < as_written;
    let note = match (quoting, as_written, best.odd) {
        (Quoting::TextBlock, 0, 0) => return Ok(Some(Note::BackslashesAsTiles)),
        (_, 0, 0) if has_pairs => Some(Note::BackslashesAsEscapes),
        (_, 0, 0) => return Err(error::ESCAPE_OR_MIRRORS.at(sheet.place(first))),
        (Quoting::Escaped, ..) if best.factor == 2 && (is_better || has_pairs) => None,
        _ if is_better && !best.escapes_others => Some(Note::DoubledBackslashes),
        // A single odd row is more likely damage.
        (_, 1.., 0) if as_written > 1 || has_pairs => Some(Note::MarkdownEscapes),
        _ => return Ok(None),
    };
    let escapes = backslashes(sheet.text()).map(|run| run.skip(run.len() / best.factor));
    sheet.adopt(sheet.without(escapes));
    Ok(note)
}

fn backslashes(text: Piece<'_>) -> impl Iterator<Item = Piece<'_>> {
    text.runs_of(|byte| byte == b'\\')
}

fn odd(widths: impl Iterator<Item = usize>) -> usize {
    Majority::of(widths).map_or(0, |widths| widths.total - widths.count)
}

/// A reading in which each mirror is written as `factor` backslashes.
struct Unescaped {
    factor: usize,
    /// The number of rows that then have an odd width.
    odd: usize,
    /// Whether other tiles are escaped too, as `\|` is in Markdown and `\/` in JSON.
    escapes_others: bool,
}

impl Unescaped {
    /// There is no such reading if a backslash escapes nothing, or if a tile is escaped only here
    /// and there. Markdown does that to no tile but a `-` that starts a line.
    fn of(sheet: &Sheet<'_>, factor: usize) -> Option<Self> {
        let mut escaped = BTreeMap::<u8, usize>::new();
        for run in backslashes(sheet.text()).filter(|run| run.len() % factor != 0) {
            let next = run.after().bytes().next();
            let tile = next.filter(|&next| next != b'\n' && run.len() % factor == 1)?;
            *escaped.entry(tile).or_default() += 1;
        }
        let bullets = || sheet.lines().filter(|row| row.starts_with(r"\-")).count();
        let is_thorough = escaped.iter().all(|(&tile, &count)| {
            count == sheet.text().matches(char::from(tile)).count()
                || (tile == b'-' && count == bullets())
        });
        let surplus =
            |row| backslashes(row).map(|run| run.len() - run.len() / factor).sum::<usize>();
        let odd = odd(sheet.lines().map(|row| row.len() - surplus(row)));
        is_thorough.then_some(Self { factor, odd, escapes_others: !escaped.is_empty() })
    }
}
