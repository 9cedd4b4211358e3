use super::*;

/// `template` with the answers for `{1}` and `{2}`, the side for `{n}` and a changing number for `{t}`.
fn printing(template: &'static str, error: [usize; 2]) -> impl FnMut(&str) -> Run {
    let mut ticks = 0;
    move |text| {
        let answers = lavabeam::solve(text).unwrap();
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
            matches!(report.verdict, Verdict::Right { is_incomplete: false, odd_shape: None }),
            "{template}\n{}",
            words(&report)
        );
    }
}

#[test]
fn answers_that_are_never_right_are_found_too() {
    for (template, error) in
        TEMPLATES.into_iter().flat_map(|template| [(template, [1, 1]), (template, [0, 2])])
    {
        let report = Made::new(printing(template, error)).verdict();
        let seen = &report.fault().expect(template).shown.seen;
        let printed = [Part::One, Part::Two]
            .map(|part| Some((seen.puzzle.right(part) + error[part as usize] as i64).into()));
        assert_eq!(seen.counts, printed, "{template}");
    }
}

#[test]
fn a_missing_part_is_not_made_up_from_another_number() {
    for (template, part) in [
        ("{1}", Part::One),
        ("part1 {1}", Part::One),
        ("Part 2 {2}", Part::Two),
        ("{n}\n{2}", Part::Two),
        ("0\n{1}\nBeams: 1", Part::One),
        ("Part 1: {1}\nPart 2: 0", Part::One),
        ("Part 1: {1}\nPart 2: 1", Part::One),
        ("Part 1: {1}\nPart 2: None", Part::One),
        ("Part 1: {1}\nsteps {t}\nTime: {t}", Part::One),
        ("Part 1: 46\nPart 2: 51\nPart 1: {1}", Part::One),
    ] {
        let report = checked(printing(template, [0, 0]));
        assert!(
            matches!(report.verdict, Verdict::Right { is_incomplete: true, .. }),
            "{template}\n{}",
            words(&report)
        );
        assert_eq!(report.parts, [part], "{template}");
    }
}

#[test]
fn without_the_answer_that_was_asked_for_there_is_no_verdict() {
    for (template, part, expected) in [
        ("7066\n7482\n{t}ms", None, Trouble::IgnoresGrid(None)),
        ("hello", None, Trouble::NoAnswers),
        ("{1}", Some(Part::Two), Trouble::PrintsOnly(Part::One)),
    ] {
        let report =
            Made::new(printing(template, [0, 0])).check_by(Plan { part, ..Plan::default() });
        assert!(
            matches!(report.verdict, Verdict::None { trouble, .. } if trouble == expected),
            "{template}"
        );
    }
}

#[test]
fn an_answer_that_was_printed_before_a_crash_counts() {
    let report = checked(|text| {
        let stdout = format!("{}\n", NO_FACING.count(&text.parse().unwrap(), Beam::PART1).unwrap());
        Run { stdout, ..crashes("NameError: part2, on line 31") }
    });
    assert_eq!(failed_topic(&report), Some(Topic::Crossings));
}

#[test]
fn the_line_that_was_taken_is_shown() {
    let report = checked(printing("rows: {n}\nI get {1} and {2}", [0, 0]));
    assert!(words(&report).contains("\nI get «") && !words(&report).contains("rows:"));
    assert!(!words(&checked(printing("Part 1: {1}\nPart 2: {2}", [0, 0]))).contains('«'));
}

#[test]
fn an_unlabelled_part_2_that_keeps_the_wrong_entry_is_still_part_2() {
    for pick in [0, 3, usize::MAX] {
        let report = Made::new(|text| {
            let grid: Contraption = text.parse().unwrap();
            let entry = grid.entries().nth(pick).or(grid.entries().last());
            let [one, two] =
                [Beam::PART1, entry.unwrap()].map(|at| RIGHT.count(&grid, at).unwrap());
            prints(format!("{one}\n{two}"))
        });
        assert_eq!(failed_topic(&report.verdict()), Some(Topic::Entries), "{pick}");
    }
}

#[test]
fn the_first_of_the_bests_so_far_is_not_part_1() {
    let report = checked(|text| {
        let grid: Contraption = text.parse().unwrap();
        let (mut best, mut output) = (0, Vec::new());
        for entry in [Beam::PART1].into_iter().chain(grid.entries()) {
            let count = RIGHT.count(&grid, entry).unwrap();
            if count > best {
                best = count;
                output.push(format!("new best {best} at {}\n", entry.point()));
            }
        }
        prints(format!("{}{best}", output.concat()))
    });
    assert_eq!(report.parts, [Part::Two]);
}

#[test]
fn a_debug_line_that_is_right_does_not_excuse_a_wrong_answer() {
    let report = checked(|text| {
        let answers = lavabeam::solve(text).unwrap();
        let (one, two) = (answers.part1, answers.part2);
        prints(format!("Part 1: {}\nentry 0,0 -> {one}\nPart 2: {two}", one + 1))
    });
    assert_eq!(report.fault().unwrap().shown.seen.count(Part::One), Some(6.into()));
}

#[test]
fn answers_may_be_on_standard_error() {
    let report = checked(|text| Run { stderr: right(text).stdout, ..prints("") });
    assert!(matches!(report.verdict, Verdict::Right { is_incomplete: false, .. }));
}

#[test]
fn a_stuck_part_1_does_not_swap_places_with_a_wrong_part_2() {
    let stuck = |text: &str| prints(format!("0\n{}", lavabeam::solve(text).unwrap().part2 + 2));
    let report = Made::new(stuck).verdict();
    let failure = &report.fault().unwrap().shown;
    assert_eq!(
        failure.seen.count(Part::Two),
        Some((failure.seen.puzzle.right(Part::Two) + 2).into())
    );
}

#[test]
fn a_wrong_second_number_is_part_2_whatever_leads_up_to_it() {
    let report = Made::new(|text| {
        let counts = lavabeam::entry_counts(&text.parse().unwrap());
        let as_text = counts.map(|count| count.energized.to_string()).max().unwrap();
        prints(format!("one | {}\ntwo | {as_text}", lavabeam::solve(text).unwrap().part1))
    });
    assert_fails_saying(&report.verdict(), "Wrong answer in part 2");
}
