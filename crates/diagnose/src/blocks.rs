//! An explanation or a report as a run of blocks. The sentences are written once, in the workbench,
//! and each front end only lays them out.

use std::fmt::Display;

use lavabeam::{Beam, Contraption};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Block {
    Verdict(Tone, String),
    Heading(String),
    /// A paragraph. It may hold a user's text, such as a file name.
    Text(String),
    Figure(Figure),
    /// Side by side.
    Pair([Figure; 2]),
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
pub struct Figure {
    pub contraption: Contraption,
    pub start: Beam,
    pub caption: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
