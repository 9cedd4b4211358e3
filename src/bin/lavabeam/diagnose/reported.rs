//! Finds a solver's answers in whatever it prints.

use std::sync::LazyLock;

use regex_lite::{Captures, Regex};

use crate::part::Part;

fn pattern(alternatives: &[&str]) -> Regex {
    Regex::new(&format!("(?i){}", alternatives.join("|"))).expect("the patterns are valid")
}

/// Numbers that are no answers.
static NOISE: LazyLock<Regex> = LazyLock::new(|| {
    pattern(&[
        r"(?:day|dec|december)[ _#-]*16\b(?:[ ,(/-]+2023)?",
        r"(?:aoc|code|year)[ _:-]*2023(?:[ ,/:.-]+(?:12[/-])?16\b)?",
        r"2023[ ,/:._-]*(?:12[/.-]|day[ _]*|d)?16\b",
        r"\d+:\d\d:\d\d(?:\.\d+)?",
        r"\d+(?:[.,]\d+)?(?:e-?\d+)? ?(?:[nuµμm]?s|(?:nano|micro|milli)?sec(?:ond)?s?|millis|micros|nanos)\b",
        r"\b(?:time|took|elapsed|duration|runtime)\b[ :=]*\d+(?:[.,]\d+)?(?:e-?\d+)?(?:\s|$)",
        r"\d+\.\d*[1-9]\d*(?:e-?\d+)?",
        r"\b\d+ ?[x×] ?\d+\b",
    ])
});

static TOKEN: LazyLock<Regex> = LazyLock::new(|| {
    pattern(&[
        r"\b(?:part|pt|p|star|task|puzzle)[ _.#-]*(?<named>[12ab]|one|two|ii?)(?:\b|_)",
        r"\b(?:answer|ans|solution|result)[ _#]*(?<numbered>[12]) ?[:=]",
        r"\b(?<ordinal>first|second|silver|gold)\b",
        r"^\W*(?<listed>[12])[:.)\]] ",
        r"(?<number>(?:\B-)?\b\d+(?:,\d{3}\b)*)(?:\.0+)?\b",
    ])
});

/// A number for each of `parts`, or nothing if the output leaves any doubt.
pub fn answers(output: &str, parts: &[Part]) -> Option<Vec<i64>> {
    let output = anstream::adapter::strip_str(output).to_string();
    // A comma may group thousands, as in 8,098, or part two answers, as in 98,120.
    choose(&numbers(&output), parts).or_else(|| choose(&numbers(&output.replace(',', " ")), parts))
}

/// Every number, with the part that a label gives it.
fn numbers(output: &str) -> Vec<(Option<Part>, i64)> {
    let mut numbers: Vec<(Option<Part>, i64)> = Vec::new();
    let mut label = None;
    for line in output.split(['\n', '\r']) {
        let (line, earlier) = (NOISE.replace_all(line, " "), numbers.len());
        for token in TOKEN.captures_iter(&line) {
            if let Some(number) = token.name("number") {
                numbers.push((
                    label.take(),
                    number.as_str().replace(',', "").parse().unwrap_or(i64::MAX),
                ));
            } else {
                label = Some(part_of(&token));
            }
        }
        // A label may follow its number, as in "46 (part 1)".
        if let [(unlabelled @ None, _)] = &mut numbers[earlier..] {
            *unlabelled = label.take();
        }
    }
    numbers
}

fn part_of(label: &Captures<'_>) -> Part {
    let word = label.iter().skip(1).flatten().next().map(|word| word.as_str().to_lowercase());
    match word.as_deref() {
        Some("1" | "a" | "one" | "i" | "first" | "silver") => Part::One,
        _ => Part::Two,
    }
}

fn choose(numbers: &[(Option<Part>, i64)], parts: &[Part]) -> Option<Vec<i64>> {
    // The last, because a solver that runs the example too does that first.
    let labelled = |&part: &Part| {
        numbers.iter().rfind(|(label, _)| *label == Some(part)).map(|&(_, number)| number)
    };
    let by_order = |&part: &Part| {
        let (label, number) = match (numbers, parts) {
            (&[only], [_]) => only,
            (&[first, second], _) => [first, second][part as usize],
            _ => return None,
        };
        label.is_none_or(|label| label == part).then_some(number)
    };
    parts
        .iter()
        .map(labelled)
        .collect::<Option<_>>()
        .or_else(|| parts.iter().map(by_order).collect())
}
