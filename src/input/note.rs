//! What the reader did that the user should know.

use std::fmt;

/// Something that [`read`](crate::read) removed or changed to find the grid.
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
        }
    }
}
