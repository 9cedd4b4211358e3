//! A backslash is a mirror or an escape. We take the reading that makes the rows equally wide.

use std::collections::BTreeMap;

use super::error::{self, InputError};
use super::locate::Block;
use super::looks::{is_raw_string, usual_width};
use super::note::Note;

/// What the quotes round the rows say of the backslashes in them.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Quoting {
    /// There are no quotes, or they allow no escapes.
    Raw,
    /// The quotes stand on lines of their own. Kotlin has no escapes there, but Python has.
    TextBlock,
    Escaped,
}

impl Quoting {
    /// The quoting of the `grid`, whose tiles are `rows`.
    fn of(grid: Block<'_>, rows: &str) -> Self {
        let Some(opening) = grid.opening() else { return Self::Raw };
        // People also put quotes round rows without escaping them. One stray backslash shows that.
        let mut after_backslashes = rows.split(r"\\").flat_map(|piece| piece.split('\\').skip(1));
        let inside = grid.text.source[opening.len()..].trim_start_matches([' ', '\t']);
        if is_raw_string(opening) || after_backslashes.any(|rest| !rest.starts_with('/')) {
            Self::Raw
        } else if inside.starts_with(['\r', '\n']) {
            Self::TextBlock
        } else {
            Self::Escaped
        }
    }
}

/// Undoes one round of escaping, or two, where that leaves fewer `rows` of an odd width. If some
/// remain, the error then blames the right one.
pub fn unescape(grid: Block<'_>, rows: &mut String) -> Result<Option<Note>, InputError> {
    let quoting = Quoting::of(grid, rows);
    let as_written = odd_rows(rows);
    if !rows.contains('\\') || (as_written == 0 && quoting == Quoting::Raw) {
        return Ok(None);
    }
    let readings = [2, 4].into_iter().map_while(|factor| Unescaped::of(rows, factor));
    let Some(best) = readings.min_by_key(|reading| reading.odd) else { return Ok(None) };

    // In quotes `\\` is a sure sign of escapes. `\/` is not, as it is often two mirrors.
    let has_pairs = rows.contains(r"\\");
    let is_better = best.odd < as_written;
    let note = match (quoting, as_written, best.odd) {
        (Quoting::TextBlock, 0, 0) => return Ok(Some(Note::BackslashesAsTiles)),
        (_, 0, 0) if has_pairs => Some(Note::BackslashesAsEscapes),
        (_, 0, 0) => {
            let backslash = grid.body().trim_start_matches(|c| c != '\\');
            return Err(error::ESCAPE_OR_MIRRORS.at(grid.text.place(backslash)));
        }
        (Quoting::Escaped, ..) if best.factor == 2 && (is_better || has_pairs) => None,
        _ if is_better && !best.escapes_others => Some(Note::DoubledBackslashes),
        // A single odd row is more likely damage.
        (_, 1.., 0) if as_written > 1 || has_pairs => Some(Note::MarkdownEscapes),
        _ => return Ok(None),
    };
    *rows = best.rows;
    Ok(note)
}

fn odd_rows(rows: &str) -> usize {
    usual_width(rows.lines().map(str::len)).1
}

/// A reading in which each mirror is written as `factor` backslashes.
struct Unescaped {
    factor: usize,
    rows: String,
    /// The number of rows that then have an odd width.
    odd: usize,
    /// Whether other tiles are escaped too, as `\|` is in Markdown and `\/` in JSON.
    escapes_others: bool,
}

impl Unescaped {
    /// There is no such reading if a backslash escapes nothing, or if a tile is escaped only here
    /// and there. The exception is `-`, which Markdown escapes only at the start of a line.
    fn of(written: &str, factor: usize) -> Option<Self> {
        // Until the escapes are gone, `#` stands for a mirror.
        let rows = written.replace(&"\\".repeat(factor), "#");
        let mut escaped = BTreeMap::<char, usize>::new();
        for rest in rows.split('\\').skip(1) {
            *escaped.entry(rest.chars().next().filter(|&next| next != '\n')?).or_default() += 1;
        }
        let bullets = || written.lines().filter(|row| row.starts_with(r"\-")).count();
        let is_thorough = escaped.iter().all(|(&tile, &count)| {
            count == rows.matches(tile).count() || (tile == '-' && count == bullets())
        });
        let rows = rows.replace('\\', "").replace('#', r"\");
        let odd = odd_rows(&rows);
        is_thorough.then_some(Self { factor, rows, odd, escapes_others: !escaped.is_empty() })
    }
}
