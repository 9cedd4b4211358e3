use super::*;

/// `template` with the answers for `{1}` and `{2}`, the side for `{n}` and a changing number for `{t}`.
fn printing(template: &'static str, error: [usize; 2]) -> impl FnMut(&str) -> Run {
    let mut ticks = 0;
    move |text| {
        let answers = crate::solve(text).unwrap();
        ticks = (ticks + 7) % 23;
        let grouped = |count: usize| {
            if count < 1000 {
                count.to_string()
            } else {
                format!("{},{:03}", count / 1000, count % 1000)
            }
        };
        let (one, two) = (answers.part1 + error[0], answers.part2 + error[1]);
        let filled = [
            ("{1}", one.to_string()),
            ("{2}", two.to_string()),
            ("{2,}", grouped(two)),
            ("{n}", text.lines().count().to_string()),
            ("{t}", ticks.to_string()),
            ("{best}", answers.best.to_string()),
            ("{grid}", text.into()),
        ];
        prints(
            filled
                .iter()
                .fold(template.to_owned(), |output, (hole, value)| output.replace(hole, value)),
        )
    }
}

const TEMPLATES: [&str; 17] = [
    "{1} {2}",
    "({1}, {2})",
    "{1},{2}",
    "Part 1: {1}\nPart 2: {2,}",
    "Part 2: {2}\nPart 1: {1}",
    "--- Day 16: The Floor Will Be Lava ---\nPart One\n{1}\n\nPart Two\n{2}\n",
    "Advent of Code 2023, day 16\n{1}\n{2}\nDone in 0.{t} s",
    "2023/16 part1={1} ({t}ms) part2={2} ({t} µs)\nTime: {t}",
    "AoC 2023 Day 16 ({n}x{n})\n1) {1}\n2) {2}\ntook {t} seconds",
    "\x1b[1mp1\x1b[0m \x1b[32m{1}\x1b[0m\r\np2 {2}.0\r\n",
    "{\"part_1\": {1}, \"part_2\": {2}}",
    "{1} (part 1)\n{2} (part 2)",
    "Part 1: {1}\nPart 2: {2}\nPart 1: 46\nPart 2: 51",
    "Part 1: {1}\nPart 2: best entry {best} gives {2}",
    "Part 1\nGrid has {n} rows\nAnswer: {1}\nPart 2\nAnswer: {2}",
    "Part 1: {1}\nPart 1 time (ms): {t}\nPart 2: {2}\nPart 2 time (ms): {t}",
    "{grid}\nI lit {1} tiles of {n} rows, and at best {2}, from {best}.",
];

#[test]
fn right_answers_are_found_in_any_output() {
    for template in TEMPLATES {
        let report = checked(printing(template, [0, 0]));
        assert!(
            matches!(report.verdict, Verdict::Pass { odd_shape: None, .. }),
            "{template}\n{}",
            words(&report)
        );
    }
}

#[test]
fn answers_that_are_never_right_are_found_too() {
    let grids = settle::plain_grids(None).into_iter().map(crate::workbench::mistakes::Puzzle::new);
    let puzzles: Vec<_> = grids.collect();
    for (template, error) in
        TEMPLATES.into_iter().flat_map(|template| [(template, [1, 1]), (template, [0, 2])])
    {
        let mut solver = printing(template, error);
        let outputs: Vec<String> =
            puzzles.iter().map(|puzzle| solver(&puzzle.contraption.to_string()).stdout).collect();
        let samples: Vec<_> = puzzles.iter().zip(outputs.iter().map(String::as_str)).collect();
        let places = answers::learn(&samples, Part::selection(None)).expect(template);
        let read = |place: &answers::Place| place.read(&outputs[1]).unwrap().0 as usize;
        let answers = puzzles[1].answers;
        assert_eq!(
            [read(&places[0]), read(&places[1])],
            [answers.part1 + error[0], answers.part2 + error[1]],
            "{template}"
        );
    }
}

#[test]
fn a_missing_answer_is_not_made_up_from_another_number() {
    for (template, expected) in [
        ("{1}", Trouble::PrintsOnly(Part::One)),
        ("part1 {1}", Trouble::PrintsOnly(Part::One)),
        ("Part 2 {2}", Trouble::PrintsOnly(Part::Two)),
        ("{n}\n{2}", Trouble::PrintsOnly(Part::Two)),
        ("Part 1: {1}\nsteps {t}\nTime: {t}", Trouble::PrintsOnly(Part::One)),
        ("Part 1: 46\nPart 2: 51\nPart 1: {1}", Trouble::PrintsOnly(Part::One)),
        ("7066\n7482\n{t}ms", Trouble::IgnoresGrid),
        ("hello", Trouble::NoAnswers),
    ] {
        let verdict = checked(printing(template, [0, 0])).verdict;
        assert!(
            matches!(verdict, Verdict::None { trouble, .. } if trouble == expected),
            "{template}"
        );
    }
    let part2 = Plan { part: Some(Part::Two), ..Plan::default() };
    let verdict = Made::new(printing("{1}", [0, 0])).check(&part2).verdict;
    assert!(matches!(verdict, Verdict::None { trouble: Trouble::PrintsOnly(Part::One), .. }));
}

#[test]
fn the_line_that_was_taken_is_shown() {
    let report = checked(printing("rows: {n}\nI get {1} and {2}", [0, 0]));
    assert!(words(&report).contains("\nI get ") && !words(&report).contains("rows:"));
}

#[test]
fn a_debug_line_that_is_right_does_not_excuse_a_wrong_answer() {
    let report = checked(|text| {
        let answers = crate::solve(text).unwrap();
        let (one, two) = (answers.part1, answers.part2);
        prints(format!("Part 1: {}\nentry 0,0 -> {one}\nPart 2: {two}", one + 1))
    });
    assert_eq!(report.failure().unwrap().outcome.count(Part::One), Some(2));
}

#[test]
fn answers_may_be_on_standard_error() {
    let report = checked(|text| Run { stderr: right(text).stdout, ..prints("") });
    assert!(matches!(report.verdict, Verdict::Pass { .. }));
}

#[test]
fn a_stuck_part_1_does_not_swap_places_with_a_wrong_part_2() {
    let report = checked(|text| prints(format!("0\n{}", crate::solve(text).unwrap().part2 + 3)));
    assert_eq!(report.failure().unwrap().outcome.count(Part::One), Some(0));
}
