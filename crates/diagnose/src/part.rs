//! The two questions of the puzzle.

use std::fmt;
use std::str::FromStr;

use lavabeam::Answers;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "page", derive(serde::Deserialize, serde::Serialize, tsify::Tsify))]
pub enum Part {
    #[cfg_attr(feature = "page", serde(rename = "1"))]
    One,
    #[cfg_attr(feature = "page", serde(rename = "2"))]
    Two,
}

impl Part {
    pub fn of(self, answers: &Answers) -> usize {
        match self {
            Self::One => answers.part1,
            Self::Two => answers.part2,
        }
    }

    #[must_use]
    pub fn other(self) -> Self {
        if self == Self::One { Self::Two } else { Self::One }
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

impl FromStr for Part {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text {
            "1" => Ok(Self::One),
            "2" => Ok(Self::Two),
            _ => Err("the parts are 1 and 2"),
        }
    }
}
