//! A place in a solver's output, from which a number is read on every run.

use super::numbers::{Number, lines, numbers};
use crate::check::host::{Ending, Run};
use crate::observation::Count;

#[derive(Clone, PartialEq, Eq)]
#[cfg_attr(feature = "page", derive(serde::Deserialize, serde::Serialize))]
pub struct Slot {
    pub is_stdout: bool,
    /// The characters that may stand between its thousands.
    pub grouping: String,
    pub position: Position,
}

#[derive(Clone, PartialEq, Eq)]
#[cfg_attr(feature = "page", derive(serde::Deserialize, serde::Serialize))]
pub enum Position {
    /// The first number after the last occurrence of a text that the user has given.
    After(String),
    /// One of the numbers that have this lead. Debug lines tend to come before an answer, so the end
    /// is the safer side to count from. But a run that broke off has no end.
    Among { lead: String, from_end: Option<usize>, from_start: Option<usize> },
}

impl Slot {
    pub fn read(&self, run: &Run) -> Option<Count> {
        let text = readable(run, self.is_stdout);
        Some(self.pick(&text, &numbers(&text, &self.grouping), run)?.value)
    }

    /// The line that the number is on. It is marked there, unless it is the only one.
    pub fn quote(&self, run: &Run) -> Option<String> {
        let output = readable(run, self.is_stdout);
        let numbers = numbers(&output, &self.grouping);
        let Number { line, span, .. } = self.pick(&output, &numbers, run)?;
        let mut text = lines(&output).swap_remove(*line);
        // The 1 of "Part 1:" is no rival.
        let is_rival = |other: &Number| {
            other.line == *line && other.span != *span && !text[other.span.end..].starts_with(':')
        };
        if numbers.iter().any(is_rival) {
            text.insert(span.end, '»');
            text.insert(span.start, '«');
        }
        Some(text)
    }

    /// `numbers` are those in `output`, which is this slot's stream of `run`.
    pub fn pick<'a>(&self, output: &str, numbers: &'a [Number], run: &Run) -> Option<&'a Number> {
        match &self.position {
            Position::After(mark) => {
                let lines = lines(output);
                let mut backwards = lines.iter().enumerate().rev();
                let end = backwards
                    .find_map(|(line, text)| Some((line, text.rfind(mark)? + mark.len())))?;
                numbers.iter().find(|number| (number.line, number.span.start) >= end)
            }
            Position::Among { lead, from_end, from_start } => {
                let mut led = numbers.iter().filter(|number| number.lead == *lead);
                match from_end {
                    Some(index) if run.ending == Ending::Succeeded => led.nth_back(*index),
                    _ => led.nth((*from_start)?),
                }
            }
        }
    }
}

/// A stream of `run`, up to where a stack trace begins. That has numbers too, but no answer.
pub fn readable(run: &Run, is_stdout: bool) -> String {
    const HEADINGS: [&str; 5] = [
        "traceback (most recent",
        "panicked at",
        "exception in thread",
        "panic:",
        "unhandled exception",
    ];
    let has_failed = matches!(run.ending, Ending::Failed(_));
    let starts_trace = |line: &str| {
        let line = line.trim_end().to_lowercase();
        // Such as `/home/ada/day16.js:12`, which a compiler's warning has too.
        let file = line.trim_end_matches(|c: char| c.is_ascii_digit() || ":)".contains(c));
        let is_location = line[file.len()..].starts_with(':')
            && line.len() > file.len() + 1
            && file.rsplit(' ').next().is_some_and(|name| name.contains('.'));
        let is_error = is_location || line.contains("error") || line.contains("exception");
        HEADINGS.iter().any(|heading| line.contains(heading)) || has_failed && is_error
    };
    let stream = if is_stdout { &run.stdout } else { &run.stderr };
    stream.split_inclusive('\n').take_while(|line| !starts_trace(line)).collect()
}
