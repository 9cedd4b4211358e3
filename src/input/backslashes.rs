//! A backslash is a mirror or an escape. The reading that makes the rows equally wide is the one.

use super::error::InputError;
use super::note::Note;
use super::rows::Widths;
use super::sheet::{ERASED, Sheet};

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
    let Some(first) = sheet.text().find('\\') else { return Ok(None) };
    let as_written = Widths::of(sheet.lines().map(|row| row.text.len())).odd;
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
        (_, 0, 0) => return Err(InputError::escape_or_mirrors(sheet.place(first))),
        (Quoting::Escaped, ..) if best.factor == 2 && (is_better || has_pairs) => None,
        _ if is_better && !best.escapes_others => Some(Note::DoubledBackslashes),
        // A single odd row is more likely damage.
        (_, 1.., 0) if as_written > 1 || has_pairs => Some(Note::MarkdownEscapes),
        _ => return Ok(None),
    };
    sheet.edit(|bytes| {
        for run in bytes.split_mut(|&byte| byte != b'\\') {
            let mirrors = run.len() / best.factor;
            run[mirrors..].fill(ERASED);
        }
    });
    Ok(note)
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
    /// and there. Markdown does that to no tile but the first of a line.
    fn of(sheet: &Sheet<'_>, factor: usize) -> Option<Self> {
        let (mut escaped, mut plain) = (0_u128, 0_u128);
        let (mut escapes_others, mut is_sound) = (false, true);
        let widths = Widths::of(sheet.lines().map(|row| {
            let (mut width, mut backslashes) = (0, 0);
            for byte in row.text.bytes().chain([b'\n']) {
                if byte == b'\\' {
                    backslashes += 1;
                    continue;
                }
                width += backslashes / factor;
                match (backslashes % factor, byte) {
                    (0, _) => plain |= 1 << byte,
                    (1, b'-') if width == 0 => escapes_others = true,
                    (1, b'.' | b'/' | b'|' | b'-') => escaped |= 1 << byte,
                    _ => is_sound = false,
                }
                (width, backslashes) = (width + 1, 0);
            }
            width
        }));
        escapes_others |= escaped != 0;
        (is_sound && escaped & plain == 0).then_some(Self {
            factor,
            odd: widths.odd,
            escapes_others,
        })
    }
}
