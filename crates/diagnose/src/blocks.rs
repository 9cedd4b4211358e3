//! An explanation or a report as a run of blocks. The sentences are written once, in this crate,
//! and each front end only lays them out.

use std::fmt::Display;

use lavabeam::grid::{Point, Size};
use lavabeam::{Beam, Contraption};
#[cfg(feature = "page")]
use serde_with::{As, DisplayFromStr};

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "page", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "page", serde(tag = "kind", content = "content", rename_all = "camelCase"))]
pub enum Block {
    Verdict(Tone, String),
    Heading(String),
    /// A paragraph. It may hold a user's text, such as a file name.
    Text(String),
    Figure(Figure),
    /// Things that are right, wrong, or not yet known.
    Checklist(Vec<(String, Tone)>),
    /// Lines of ours, for a font of fixed width.
    Diagram(String),
    /// Lines that a solver printed, which may hold any character.
    Output {
        title: String,
        lines: Vec<String>,
    },
}

/// A small grid, to be drawn with the right beams of `start`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "page", derive(serde::Serialize, tsify::Tsify))]
pub struct Figure {
    #[cfg_attr(feature = "page", serde(with = "As::<DisplayFromStr>"), tsify(type = "string"))]
    pub contraption: Contraption,
    #[cfg_attr(feature = "page", serde(with = "As::<DisplayFromStr>"), tsify(type = "string"))]
    pub start: Beam,
    pub caption: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "page",
    derive(serde::Serialize, tsify::Tsify),
    serde(rename_all = "camelCase")
)]
pub enum Tone {
    Good,
    Bad,
    Neutral,
}

impl Block {
    pub fn text(text: impl Into<String>) -> Self {
        Self::Text(text.into())
    }
}

/// `a`, `a and b`, or `a, b and c`.
pub fn listed(items: impl Iterator<Item = impl Display>) -> String {
    let mut items: Vec<String> = items.map(|item| item.to_string()).collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} and {last}", items.join(", ")) }
}

/// `1 tile` or `2 tiles`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// A title, and the character for each point.
pub type Panel<'a> = (&'a str, &'a dyn Fn(Point) -> char);

/// Maps of one small grid in a row, for a [`Block::Diagram`]. A column's number is its last digit.
pub fn side_by_side(size: Size, panels: &[Panel<'_>]) -> String {
    let width = size.cols.max(5) + 4;
    let line = |label: String, cell: &dyn Fn(&Panel<'_>) -> String| {
        let line = panels
            .iter()
            .fold(format!("{label:>2}  "), |line, panel| format!("{line}{:width$}", cell(panel)));
        line.trim_end().to_owned()
    };
    let cols = || 0..size.cols as i32;
    let mut lines = vec![
        line(String::new(), &|(title, _)| (*title).into()),
        line(String::new(), &|_| cols().map(|col| (col % 10).to_string()).collect()),
    ];
    for row in 0..size.rows as i32 {
        lines.push(line(row.to_string(), &|(_, mark)| {
            cols().map(|col| mark(Point::new(row, col))).collect()
        }));
    }
    lines.join("\n")
}
