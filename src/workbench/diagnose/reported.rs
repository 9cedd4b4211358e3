//! Finds a solver's answers in whatever it prints.

use std::sync::LazyLock;

use regex_lite::{Captures, Regex};

use crate::workbench::Part;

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
        r"\b(?:time|took|elapsed|duration|runtime)\b(?: ?\(\w+\)| in \w+| taken)?[ :=]*\d+(?:[.,]\d+)?(?:e-?\d+)?(?:\s|$)",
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

/// A pair in brackets, which beside an answer is the place of the best entry.
static PLACE: LazyLock<Regex> =
    LazyLock::new(|| pattern(&[r"[(\[][^()\[\]]*\d+, ?-?\d+[^()\[\]]*[)\]]"]));

/// Whether there were other numbers to mistake for the answers.
pub fn is_crowded(output: &str, parts: &[Part]) -> bool {
    numbers(output).len() > parts.len()
}

/// A number for each of `parts`, or nothing if the output leaves any doubt.
pub fn answers(output: &str, parts: &[Part]) -> Option<Vec<i64>> {
    // A comma may part a place, group thousands as in 8,098, or part two answers as in 98,120.
    let readings = [PLACE.replace_all(output, " "), output.into(), output.replace(',', " ").into()];
    readings.iter().find_map(|reading| choose(&numbers(reading), parts))
}

/// Every number, with the part that a label gives it.
fn numbers(output: &str) -> Vec<(Option<Part>, i64)> {
    let mut numbers: Vec<(Option<Part>, i64)> = Vec::new();
    let mut label = None;
    for line in pattern(&[r"\x1b\[[0-9;]*m"]).replace_all(output, "").split(['\n', '\r']) {
        let (line, earlier) = (NOISE.replace_all(line, " "), numbers.len());
        let mut has_label = false;
        for token in TOKEN.captures_iter(&line) {
            let Some(number) = token.name("number") else {
                (label, has_label) = (Some(part_of(&token)), true);
                continue;
            };
            // A label from a line above passes over a number in the middle of a sentence.
            let is_wordy = |text: &str| text.contains(char::is_alphabetic);
            let is_aside =
                !has_label && is_wordy(&line[..number.start()]) && is_wordy(&line[number.end()..]);
            let value = number.as_str().replace(',', "").parse().unwrap_or(i64::MAX);
            numbers.push((label.take_if(|_| !is_aside), value));
        }
        // A label may follow its number, as in "46 (part 1)".
        if let [(unlabelled @ None, _)] = &mut numbers[earlier..] {
            *unlabelled = label.take_if(|_| has_label);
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
