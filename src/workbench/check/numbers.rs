//! The whole numbers in a solver's output, each with what leads up to it.

use crate::workbench::Part;
use crate::workbench::escapes::without_escapes;

/// How many characters before a number are its lead.
const LEAD: usize = 40;

const ANNOUNCEMENTS: [&str; 4] = ["part1", "partone", "part2", "parttwo"];

#[derive(Clone)]
pub struct Number {
    pub value: i64,
    /// The line before it, without digits, so that it is the same from grid to grid.
    pub lead: String,
    /// The part that its line, or a heading above, seems to be about.
    pub label: Option<Part>,
    /// Nothing but punctuation stands between it and a label such as `Part 1`.
    pub is_announced: bool,
    /// No number follows it on its line, as one does the digit of a label.
    pub is_last: bool,
    pub line: usize,
}

pub fn lines(output: &str) -> Vec<String> {
    without_escapes(output).split(['\n', '\r']).map(String::from).collect()
}

/// Times and fractions are left out. A comma may part two numbers, or have `grouped` thousands.
pub fn numbers(output: &str, grouped: bool) -> Vec<Number> {
    let (mut numbers, mut heading) = (Vec::new(), None);
    for (line, text) in lines(output).iter().enumerate() {
        let mut at = 0;
        while let Some(found) = text[at..].find(|c: char| c.is_ascii_digit()) {
            let start = at + found;
            let (length, value) = lex(&text[start..], grouped);
            at = start + length;
            let (before, is_negative) = split_sign(ending(&text[..start]));
            if let Some(value) = value.filter(|_| !is_time(before, &text[at..])) {
                numbers.push(Number {
                    value: if is_negative { -value } else { value },
                    lead: before.replace(|c: char| c.is_ascii_digit() || c.is_whitespace(), ""),
                    label: label(before).or_else(|| label(beginning(&text[at..]))).or(heading),
                    is_announced: ANNOUNCEMENTS.iter().any(|name| squeezed(before).ends_with(name)),
                    is_last: !text[at..].contains(|c: char| c.is_ascii_digit()),
                    line,
                });
            }
        }
        heading = label(ending(text)).or(heading);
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
    text.char_indices().nth(LEAD).map_or(text, |(at, _)| &text[..at])
}

fn ending(text: &str) -> &str {
    text.char_indices().nth_back(LEAD).map_or(text, |(at, _)| &text[at..])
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

fn squeezed(text: &str) -> String {
    text.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "")
}

/// The part that `text` names last.
fn label(text: &str) -> Option<Part> {
    let squeezed = squeezed(text);
    let last = |names: [&str; 5]| names.iter().filter_map(|name| squeezed.rfind(name)).max();
    let one = last(["part1", "partone", "parta", "p1", "silver"]);
    let two = last(["part2", "parttwo", "partb", "p2", "gold"]);
    one.max(two).map(|_| if one > two { Part::One } else { Part::Two })
}
