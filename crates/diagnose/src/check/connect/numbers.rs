//! The numbers in a solver's output, as programs print them, each with what leads up to it.

use std::ops::Range;

use crate::Part;
use crate::escapes::without_escapes;
use crate::observation::Count;

/// How many characters round a number may say what it is.
const REACH: usize = 40;
/// What may stand between a number's thousands. Those of the first kind never part two numbers.
pub const NO_GROUPING: &str = "\u{A0}\u{2009}\u{202F}";
pub const GROUPING: &str = "\u{A0}\u{2009}\u{202F},. '’_";

#[derive(Clone)]
pub struct Number {
    pub value: Count,
    /// The last word before it on its line, which tends to be the same from grid to grid.
    pub lead: String,
    /// The part that its line seems to be about.
    pub label: Option<Part>,
    /// Its lead is a word such as "answer".
    pub is_announced: bool,
    /// The characters that join it to other digits, as in `5,9` or `5.0`. They don't group its thousands.
    pub joints: String,
    pub line: usize,
    /// Its bytes in that line.
    pub span: Range<usize>,
}

pub fn lines(output: &str) -> Vec<String> {
    without_escapes(output).split(['\n', '\r']).map(String::from).collect()
}

/// Times are left out. Any of the `grouping` characters may stand between a number's thousands.
pub fn numbers(output: &str, grouping: &str) -> Vec<Number> {
    const ANNOUNCEMENTS: [&str; 4] = ["answer", "result", "solution", "ans"];
    let mut numbers = Vec::new();
    for (line, text) in lines(output).iter().enumerate() {
        let mut at = 0;
        while let Some(found) = text[at..].find(is_digit) {
            let start = at + found;
            let (before, is_negative) = split_sign(ending(&text[..start]));
            let (length, value) = lex(&text[start..], is_negative, grouping);
            at = start + length;
            let after = beginning(&text[at..]);
            if is_time(before, after) {
                continue;
            }
            let lead = before.rsplit(|c: char| !c.is_alphabetic()).find(|word| !word.is_empty());
            let lead = lead.unwrap_or_default().to_lowercase();
            let point = text[start..at].contains('.').then_some('.');
            numbers.push(Number {
                value,
                label: if lead.is_empty() {
                    label(before).or_else(|| label(after))
                } else {
                    label(before)
                },
                is_announced: ANNOUNCEMENTS.contains(&lead.as_str()),
                joints: [joint(before.chars().rev()), point, joint(after.chars())]
                    .into_iter()
                    .flatten()
                    .collect(),
                lead,
                line,
                span: start - usize::from(is_negative)..at,
            });
        }
    }
    numbers
}

/// The length and the value of the number that `text` starts with, such as `7,066` or `5.0e+01`.
fn lex(text: &str, is_negative: bool, grouping: &str) -> (usize, Count) {
    let (mut digits, mut rest) = take_digits(text);
    while let Some((group, after)) = rest.strip_prefix(|c| grouping.contains(c)).map(take_digits)
        && group.len() == 3
    {
        digits += &group;
        rest = after;
    }
    let mut exponent = 0;
    if let Some((fraction, after)) = rest.strip_prefix('.').map(take_digits)
        && !fraction.is_empty()
    {
        const MOST_PLACES: usize = 20;
        let fraction = &fraction[..fraction.len().min(MOST_PLACES)];
        digits += fraction;
        (exponent, rest) = (-(fraction.len() as i32), after);
    }
    // With neither a point nor a sign, an `e` is likelier to be part of a hash.
    if let Some(power) = rest.strip_prefix(['e', 'E']) {
        let unsigned = power.strip_prefix(['+', '-']);
        let (size, after) = take_digits(unsigned.unwrap_or(power));
        if let Ok(size) = size.parse::<i16>()
            && (unsigned.is_some() || exponent < 0)
        {
            exponent += if power.starts_with('-') { -i32::from(size) } else { size.into() };
            rest = after;
        }
    }
    let digits: i128 = digits.parse().unwrap_or(i128::MAX);
    (text.len() - rest.len(), Count::scaled(if is_negative { -digits } else { digits }, exponent))
}

fn take_digits(text: &str) -> (String, &str) {
    let rest = text.trim_start_matches(is_digit);
    (text[..text.len() - rest.len()].into(), rest)
}

fn is_digit(character: char) -> bool {
    character.is_ascii_digit()
}

/// The first of the characters `outward` from a number, if a digit follows it.
fn joint(mut outward: impl Iterator<Item = char>) -> Option<char> {
    let first = outward.next()?;
    outward.next().is_some_and(is_digit).then_some(first)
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
pub fn label(text: &str) -> Option<Part> {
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_read_as_programs_print_them() {
        for (text, grouping, expected) in [
            ("5.0000e+00 7.066E3 1e-2 3e5", NO_GROUPING, "5 7066 0.01 3 5"),
            ("14.5 -3 a-4 46.0 7.", NO_GROUPING, "14.5 -3 4 46 7"),
            ("18446744073709551611", NO_GROUPING, "18446744073709551611"),
            ("1\u{202F}024 1,024", NO_GROUPING, "1024 1 24"),
            ("1,024; 7.066; 1 024; 1'024; 12,34", GROUPING, "1024 7066 1024 1024 12 34"),
            ("46 in 0.25 s, took 12", NO_GROUPING, "46"),
        ] {
            let values: Vec<String> =
                numbers(text, grouping).iter().map(|it| it.value.to_string()).collect();
            assert_eq!(values.join(" "), expected, "{text}");
        }
    }
}
