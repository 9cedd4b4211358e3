//! What the reader did that the user should know.

use std::fmt;

use crate::grid::Size;

/// The height and width of every real input.
const REAL_SIDE: usize = 110;

/// Something that [`read`](crate::read) removed or changed to find the grid, or doubts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Note {
    /// Skipped a title, or other text above the grid.
    #[non_exhaustive]
    TextAbove {
        /// Where that text starts, counted from 1.
        line: usize,
    },
    /// Skipped answers, or other text below the grid.
    #[non_exhaustive]
    TextBelow {
        /// Where that text starts, counted from 1.
        line: usize,
    },
    /// Skipped a Markdown code fence.
    MarkdownFence,
    /// Removed the `>` of a Markdown quote.
    MarkdownQuote,
    /// Removed the tags of an HTML `pre` element.
    HtmlPre,
    /// Took the rows out of one or more string literals.
    Strings,
    /// Halved the backslashes, which made a ragged grid rectangular.
    DoubledBackslashes,
    /// Removed escapes such as Markdown's `\|`, which made a ragged grid rectangular.
    MarkdownEscapes,
    /// Took `\\` in quotes for one backslash, though the rows are a grid as written too.
    BackslashesAsEscapes,
    /// Took the backslashes in quotes as written, though as escapes they give a grid too.
    BackslashesAsTiles,
    /// Removed the spaces, tabs, commas or semicolons between tiles.
    Separators,
    /// Removed line numbers, comment marks, or other text that stood round every row.
    Frame,
    /// Removed a shell's prompt from the end of the last row.
    Prompt,
    /// The grid is as wide as a real input, but is not square as those are.
    #[non_exhaustive]
    NotSquare {
        /// Its height.
        rows: usize,
    },
    /// The grid is one row, with as many tiles as a real input has.
    LineEndsLost,
}

impl Note {
    pub(crate) fn on_size(Size { rows, cols }: Size) -> Option<Self> {
        if (rows, cols) == (1, REAL_SIDE * REAL_SIDE) {
            return Some(Self::LineEndsLost);
        }
        (cols == REAL_SIDE && rows != cols).then_some(Self::NotSquare { rows })
    }
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TextAbove { line } => write!(f, "skipped the text above the grid on line {line}"),
            Self::TextBelow { line } => write!(f, "skipped the text below the grid on line {line}"),
            Self::MarkdownFence => f.write_str("skipped a Markdown fence"),
            Self::MarkdownQuote => f.write_str("removed the > of a Markdown quote"),
            Self::HtmlPre => f.write_str("removed the tags of an HTML pre element"),
            Self::Strings => f.write_str("read the rows from quoted strings"),
            Self::DoubledBackslashes => f.write_str(
                "halved the backslashes, which are doubled in this file (your own solver needs that too)",
            ),
            Self::MarkdownEscapes => f.write_str(
                r"removed escapes such as Markdown's \\ and \| (your own solver needs that too)",
            ),
            Self::BackslashesAsEscapes => f.write_str(
                r"took \\ for an escape of one backslash (if it is two, remove the quotes)",
            ),
            Self::BackslashesAsTiles => f.write_str(
                "took every backslash for a mirror (if some are escapes, remove those)",
            ),
            Self::Separators => f.write_str("removed the separators between the tiles"),
            Self::Frame => f.write_str("removed the line numbers or other marks round the rows"),
            Self::Prompt => f.write_str("removed the shell's prompt from the last row"),
            Self::LineEndsLost => write!(f, "this is one row, but a real input is {REAL_SIDE} × {REAL_SIDE}: it has probably lost its line ends"),
            Self::NotSquare { rows } => {
                let cause = if *rows < REAL_SIDE { "cut short" } else { "pasted twice" };
                write!(f, "a real input is {REAL_SIDE} × {REAL_SIDE}, but this is {rows} × {REAL_SIDE}: it may have been {cause}")
            }
        }
    }
}
