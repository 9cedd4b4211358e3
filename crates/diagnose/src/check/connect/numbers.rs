//! The whole numbers in a solver's output, each with what leads up to it.

use std::ops::Range;

use crate::Part;
use crate::escapes::without_escapes;

/// How many characters round a number may say what it is.
const REACH: usize = 40;

#[derive(Clone)]
pub struct Number {
    pub value: i64,
    /// The last word before it on its line, which tends to be the same from grid to grid.
    pub lead: String,
    /// The part that its line seems to be about.
    pub label: Option<Part>,
    /// Its lead is a word such as "answer".
    pub is_announced: bool,
    /// A comma parts it from another number, so commas there don't group thousands.
    pub is_listed: bool,
    pub line: usize,
    /// Its bytes in that line.
    pub span: Range<usize>,
}

pub fn lines(output: &str) -> Vec<String> {
    without_escapes(output).split(['\n', '\r']).map(String::from).collect()
}

/// Times and fractions are left out. A comma may part two numbers, or have `grouped` thousands.
pub fn numbers(output: &str, grouped: bool) -> Vec<Number> {
    const ANNOUNCEMENTS: [&str; 4] = ["answer", "result", "solution", "ans"];
    let is_digit = |c: char| c.is_ascii_digit();
    let mut numbers = Vec::new();
    for (line, text) in lines(output).iter().enumerate() {
        let mut at = 0;
        while let Some(found) = text[at..].find(is_digit) {
            let start = at + found;
            let (length, value) = lex(&text[start..], grouped);
            at = start + length;
            let ((before, is_negative), after) =
                (split_sign(ending(&text[..start])), beginning(&text[at..]));
            let Some(value) = value.filter(|_| !is_time(before, after)) else { continue };
            let lead = before.rsplit(|c: char| !c.is_alphabetic()).find(|word| !word.is_empty());
            let lead = lead.unwrap_or_default().to_lowercase();
            numbers.push(Number {
                value: if is_negative { -value } else { value },
                label: label(before).or_else(|| label(after).filter(|_| lead.is_empty())),
                is_announced: ANNOUNCEMENTS.contains(&lead.as_str()),
                is_listed: before.strip_suffix(',').is_some_and(|rest| rest.ends_with(is_digit))
                    || after.strip_prefix(',').is_some_and(|rest| rest.starts_with(is_digit)),
                lead,
                line,
                span: start - usize::from(is_negative)..at,
            });
        }
    }
    numbers
}

/// The length of the number that `text` starts with, and its value if that is whole.
fn lex(text: &str, grouped: bool) -> (usize, Option<i64>) {
    let digits = |from: usize| text[from..].bytes().take_while(u8::is_ascii_digit).count();
    let mut end = digits(0);
    while grouped && text[end..].starts_with(',') && digits(end + 1) == 3 {
        end += 4;
    }
    let value = text[..end].replace(',', "").parse().unwrap_or(i64::MAX);
    if !text[end..].starts_with('.') || digits(end + 1) == 0 {
        return (end, Some(value));
    }
    let fraction = &text[end + 1..][..digits(end + 1)];
    (end + 1 + fraction.len(), fraction.bytes().all(|digit| digit == b'0').then_some(value))
}

fn beginning(text: &str) -> &str {
    text.char_indices().nth(REACH).map_or(text, |(at, _)| &text[..at])
}

fn ending(text: &str) -> &str {
    text.char_indices().nth_back(REACH).map_or(text, |(at, _)| &text[at..])
}

/// A hyphen after a word, as in `answer-46`, is no sign.
fn split_sign(before: &str) -> (&str, bool) {
    let unsigned = before
        .strip_suffix('-')
        .filter(|rest| !rest.ends_with(|c: char| c.is_alphanumeric() || c == '-'));
    (unsigned.unwrap_or(before), unsigned.is_some())
}

/// A time changes from grid to grid as a wrong answer does, so behaviour can't tell them apart.
fn is_time(before: &str, after: &str) -> bool {
    const UNITS: [&str; 10] =
        ["ns", "us", "µs", "μs", "ms", "s", "sec", "secs", "seconds", "milliseconds"];
    const NAMES: [&str; 5] = ["time", "runtime", "took", "elapsed", "duration"];
    let is_gap = |c: char| !c.is_alphabetic();
    let unit = after.trim_start().split(is_gap).next().unwrap_or_default();
    let since_last_number = before.rsplit(|c: char| c.is_ascii_digit()).next().unwrap_or_default();
    let is_name = |word: &str| NAMES.iter().any(|name| name.eq_ignore_ascii_case(word));
    UNITS.contains(&unit) || since_last_number.split(is_gap).any(is_name)
}

/// The part that `text` names last. A name begins a word, so that "step 1" is none.
fn label(text: &str) -> Option<Part> {
    const NAMES: [(Part, [&str; 7]); 2] = [
        (Part::One, ["part1", "partone", "parta", "p1", "silver", "star1", "task1"]),
        (Part::Two, ["part2", "parttwo", "partb", "p2", "gold", "star2", "task2"]),
    ];
    let text = text.to_lowercase();
    let words: Vec<&str> =
        text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    (0..words.len()).rev().find_map(|at| {
        let spellings = [words[at].to_owned(), words[at..words.len().min(at + 2)].concat()];
        let is_named =
            |names: &[&str]| spellings.iter().any(|spelling| names.contains(&spelling.as_str()));
        NAMES.iter().find(|(_, names)| is_named(names)).map(|&(part, _)| part)
    })
}
