//! The two questions of the puzzle.

use std::fmt;

use lavabeam::Answers;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Part {
    #[value(name = "1")]
    One,
    #[value(name = "2")]
    Two,
}

impl Part {
    pub fn of(self, answers: &Answers) -> usize {
        match self {
            Self::One => answers.part1,
            Self::Two => answers.part2,
        }
    }

    /// The one part that was `chosen`, or else both.
    pub fn selection(chosen: Option<Self>) -> &'static [Self] {
        match chosen {
            Some(Self::One) => &[Self::One],
            Some(Self::Two) => &[Self::Two],
            None => &[Self::One, Self::Two],
        }
    }

    /// The name of this part's field in JSON.
    pub fn key(self) -> String {
        format!("part{self}")
    }
}

impl fmt::Display for Part {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (*self as u8 + 1).fmt(f)
    }
}
