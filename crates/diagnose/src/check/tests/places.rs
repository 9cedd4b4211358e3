//! Only the slip decides the verdict: not where the grid is kept, nor what else is printed.

use super::connect::{Clue, Source};
use super::*;

/// The project's files, where `<INPUT>` and `<EXAMPLE>` stand for grids; the file that the answers
/// follow; and how the solver gets its grid, unless it crashes.
type Wiring = (&'static [(&'static str, &'static str)], &'static str, fn(&Files) -> Option<String>);

const BOTH: &[(&str, &str)] = &[("input.txt", "<INPUT>"), ("sample.txt", "<EXAMPLE>")];
const WIRINGS: [Wiring; 7] = [
    (BOTH, "input.txt", |files| Some(files["input.txt"].clone())),
    (BOTH, "sample.txt", |files| Some(files["sample.txt"].clone())),
    (BOTH, "input.txt", |files| {
        (files["sample.txt"] == example()).then(|| files["input.txt"].clone())
    }),
    (&[("input.txt", "<EXAMPLE>")], "input.txt", |files| Some(files["input.txt"].clone())),
    (&[("input.txt", "")], "input.txt", |files| Some(files["input.txt"].clone())),
    (&[("a.py", "g = r\"\"\"<EXAMPLE>\"\"\""), ("input.txt", "<INPUT>")], "a.py", |files| {
        Some(quoted(&files["a.py"]))
    }),
    (&[("a.py", "import data"), ("data.py", "g = r\"\"\"\n<INPUT>\"\"\"")], "data.py", |files| {
        Some(quoted(&files["data.py"]))
    }),
];

/// What it prints, given its count and the grid's side.
const CHATTER: [fn(usize, usize) -> String; 7] = [
    |count, _| format!("{count}\n"),
    |count, _| format!("0\n{count}\n"),
    |count, _| lines(count, |step| format!("{step}")) + &format!("{count}\n"),
    |count, _| lines(count, |step| format!("Beams: {}", step % 3)) + &format!("{count}\n"),
    |count, side| {
        lines(count, |step| format!("at {} {}", step / side, step % side)) + &format!("{count}\n")
    },
    |count, side| format!("{side} {side}\nPart 1: {count}\nPart 2: 0\n"),
    |count, side| format!("{count}\ntook {side} ms\n"),
];

fn lines(count: usize, line: impl Fn(usize) -> String) -> String {
    (1..=count).map(|step| line(step) + "\n").collect()
}

fn example() -> String {
    lavabeam::generate(Size::new(10, 10), 0.3, 3).unwrap().to_string()
}

fn quoted(source: &str) -> String {
    source.split("\"\"\"").nth(1).unwrap().into()
}

fn in_project<'a>(files: &[(&str, &str)], solver: impl FnMut(&Files) -> Run + 'a) -> Made<'a> {
    let mut made = Made::in_project(files, solver);
    for File { text, .. } in &mut made.files {
        *text = text.replace("<INPUT>", &own_text()).replace("<EXAMPLE>", &example());
    }
    made
}

#[test]
fn only_the_slip_decides_the_verdict() {
    let slips =
        [(RIGHT, None), (NO_FACING, Some(Topic::Crossings)), (NO_LOOP_CHECK, Some(Topic::Loops))];
    for (wired, (files, reads, get_grid)) in WIRINGS.into_iter().enumerate() {
        for (chatty, chatter) in CHATTER.into_iter().enumerate() {
            for (player, topic) in &slips {
                let solver = |files: &Files| {
                    let Some(grid) =
                        get_grid(files).and_then(|text| text.parse::<Contraption>().ok())
                    else {
                        return crashes("AssertionError");
                    };
                    let count = player.count(&grid, Beam::PART1);
                    count.map_or_else(hangs, |count| prints(chatter(count, grid.size().rows)))
                };
                let report = in_project(files, solver).verdict();
                let is_right = matches!(report.verdict, Verdict::Right { is_incomplete: true, .. });
                assert_eq!(
                    (is_right, failed_topic(&report), report.parts, report.reads()),
                    (topic.is_none(), *topic, &[Part::One][..], Some(reads)),
                    "wiring {wired}, chatter {chatty}\n{}",
                    words(&report)
                );
            }
        }
    }
}

#[test]
fn a_solver_of_the_example_is_told_so() {
    let report = in_project(BOTH, |files| right(&files["sample.txt"])).check();
    assert_passes_saying(&report, "It solves sample.txt, a grid of 10 × 10, and not your input.");
}

#[test]
fn a_literal_is_written_as_it_is_written_there() {
    let rows: Vec<String> =
        example().lines().map(|row| format!("\"{}\"", row.replace('\\', r"\\"))).collect();
    let list = format!("grid = [\n  {}\n]", rows.join(",\n  "));
    let report = in_project(&[("a.js", &list)], |files| {
        let rows: Vec<&str> = files["a.js"].split('"').skip(1).step_by(2).collect();
        right(&rows.join("\n").replace(r"\\", r"\"))
    })
    .check();
    assert_passes_saying(&report, "It solves the 10 × 10 grid at line 2 of a.js");
    assert_eq!(report.remarks().len(), 1);
}

#[test]
fn raw_strings_get_the_whole_course_though_none_may_end_in_a_backslash() {
    let rows = ["./..", r".\..", "..|.", "...."].map(|row| format!("r'{row}'"));
    let report = in_project(&[("a.py", &rows.join(", "))], |files| {
        let rows: Vec<&str> = files["a.py"].split('\'').skip(1).step_by(2).collect();
        assert!(!rows.iter().any(|row| row.ends_with('\\')));
        right(&rows.join("\n"))
    })
    .check();
    assert_eq!(report.passed, Topic::ALL);
}

#[test]
fn a_string_that_eats_backslashes_is_to_be_made_raw() {
    let report = in_project(&[("a.py", "\ng = \"\"\"<EXAMPLE>\"\"\"")], |files| {
        let text =
            quoted(&files["a.py"]).replace(r"\\", "#").replace("\\\n", "").replace('#', r"\");
        let is_even = text.lines().all(|row| row.len() == side(&text));
        if is_even { right(&text) } else { crashes("IndexError") }
    })
    .check();
    assert_fails_saying(&report, "line 2 of a.py eats the grid's backslashes. Make the string raw");
}

#[test]
fn a_grid_beyond_our_reach_is_traced_to_its_line() {
    for (source, line) in [
        (Source::HomeFolder, "open(Path.home() / 'aoc/16.txt')"),
        (Source::HomeFolder, "read('~/aoc/16.txt')"),
        (Source::Download, "get('https://adventofcode.com/2023/day/16/input')"),
    ] {
        let report = in_project(&[("a.py", &format!("# ~/aoc\n{line}"))], |_| prints("46")).check();
        let clue = Some(Clue { file: "a.py".into(), line: 2, source });
        assert!(
            matches!(report.verdict, Verdict::None { trouble, .. } if trouble == Trouble::IgnoresGrid(clue))
        );
    }
}

#[test]
fn a_neighbours_input_is_not_the_users() {
    let own = |files: &[(&str, &str)]| in_project(files, |files| right(&files[STDIN])).check().own;
    assert_eq!(own(&[("a.py", ""), ("../ada/b.py", ""), ("../ada/input.txt", "<INPUT>")]), None);
    assert_eq!(
        own(&[("a.py", ""), ("../inputs/16.txt", "<INPUT>")]),
        Some(("../inputs/16.txt".into(), OwnResult::Right))
    );
}
