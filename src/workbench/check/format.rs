//! How a grid's lines end. Many solvers work with only one way, which is that of their own input.

use crate::Contraption;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Format {
    pub has_crlf: bool,
    pub has_final_newline: bool,
}

impl Format {
    /// As the puzzle's site serves an input.
    pub const USUAL: Self = Self { has_crlf: false, has_final_newline: true };

    pub fn of(text: &str) -> Self {
        Self { has_crlf: text.contains("\r\n"), has_final_newline: text.ends_with('\n') }
    }

    /// This one, and then the others, the most alike first.
    pub fn and_others(self) -> [Self; 4] {
        [(false, false), (false, true), (true, false), (true, true)].map(
            |(other_ending, other_end)| Self {
                has_crlf: self.has_crlf ^ other_ending,
                has_final_newline: self.has_final_newline ^ other_end,
            },
        )
    }

    pub fn write(self, grid: &Contraption) -> String {
        let text = grid.to_string();
        let text = if self.has_final_newline { &text } else { text.trim_end() };
        text.replace('\n', if self.has_crlf { "\r\n" } else { "\n" })
    }

    /// What sets this format apart from `other`, such as "no final newline".
    pub fn unlike(self, other: Self) -> String {
        let ending = if self.has_crlf { "CRLF line endings" } else { "LF line endings" };
        let end = if self.has_final_newline { "a final newline" } else { "no final newline" };
        match (self.has_crlf == other.has_crlf, self.has_final_newline == other.has_final_newline) {
            (true, _) => end.into(),
            (false, true) => ending.into(),
            (false, false) => format!("{ending} and {end}"),
        }
    }
}
