//! How a grid is written down. Many solvers work with only one way, which is that of their own input.

use lavabeam::Contraption;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Format {
    pub has_crlf: bool,
    pub has_final_newline: bool,
    /// As in a string that isn't raw.
    pub doubles_backslashes: bool,
}

/// One difference from the way in which the user's own grid is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "page", derive(serde::Deserialize, serde::Serialize))]
pub enum Twist {
    FinalNewline,
    LineEndings,
    Backslashes,
}

impl Format {
    /// As the puzzle's site serves an input.
    pub const USUAL: Self =
        Self { has_crlf: false, has_final_newline: true, doubles_backslashes: false };

    pub fn of(text: &str) -> Self {
        Self {
            has_crlf: text.contains("\r\n"),
            has_final_newline: text.ends_with('\n'),
            ..Self::USUAL
        }
    }

    pub fn twisted(self, twists: &[Twist]) -> Self {
        Self {
            has_crlf: self.has_crlf ^ twists.contains(&Twist::LineEndings),
            has_final_newline: self.has_final_newline ^ twists.contains(&Twist::FinalNewline),
            doubles_backslashes: self.doubles_backslashes ^ twists.contains(&Twist::Backslashes),
        }
    }

    pub fn rows(self, grid: &Contraption) -> Vec<String> {
        let backslash = if self.doubles_backslashes { r"\\" } else { r"\" };
        grid.to_string().lines().map(|row| row.replace('\\', backslash)).collect()
    }

    /// The whole of a file, which has no reason to escape anything.
    pub fn file(self, grid: &Contraption) -> String {
        let text = grid.to_string();
        let text = if self.has_final_newline { &text } else { text.trim_end() };
        text.replace('\n', if self.has_crlf { "\r\n" } else { "\n" })
    }

    /// What it has in the respects that `twists` change, such as "no final newline".
    pub fn describe(self, twists: &[Twist]) -> String {
        let respect = |twist: &Twist| match twist {
            Twist::FinalNewline if self.has_final_newline => "a final newline",
            Twist::FinalNewline => "no final newline",
            Twist::LineEndings if self.has_crlf => "CRLF line endings",
            Twist::LineEndings => "LF line endings",
            Twist::Backslashes if self.doubles_backslashes => "doubled backslashes",
            Twist::Backslashes => "single backslashes",
        };
        twists.iter().map(respect).collect::<Vec<_>>().join(" and ")
    }
}
