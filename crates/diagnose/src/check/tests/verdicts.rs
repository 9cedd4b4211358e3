use super::*;
use lavabeam::grid::Direction::Up;

fn splits_on_newline(text: &str) -> Run {
    if text.ends_with('\n') { crashes("undefined has no length") } else { right(text) }
}

#[test]
fn a_pass_is_the_whole_course_in_few_runs() {
    let report = Made::new(right).owning(&own_text()).check();
    assert_passes_saying(&report, "It is right on your input, mine.txt.");
    assert_eq!(report.passed, Topic::ALL);
    assert!(report.runs <= 75, "{}", report.runs);
}

#[test]
fn a_fault_leads_with_where_to_look() {
    let report = NO_FACING.check(None, 1);
    assert_eq!(report.passed, Topic::ALL[..5]);
    assert_fails_saying(&report, "Wrong answer in part 1: expected 13, but got 12.");
}

#[test]
fn with_only_part_2_a_wrong_entry_is_not_laid_on_another_topic() {
    let only_from_below = Player {
        starts: |grid| {
            (RIGHT.starts)(grid).into_iter().filter(|(entry, _)| entry.facing() == Up).collect()
        },
        ..RIGHT
    };
    let report = only_from_below.check(Some(Part::Two), 1);
    assert_eq!((failed_topic(&report), report.passed), (Some(Topic::Entries), vec![]));
}

#[test]
fn grids_are_written_as_the_users_input_is() {
    let own = own_text().trim().replace('\n', "\r\n");
    let solver = |text: &str| {
        if text.contains("\r\n") || side(text) == 1 { splits_on_newline(text) } else { crashes("") }
    };
    let report = Made::new(solver).owning(&own).check();
    assert_passes_saying(&report, "It is right on your input, mine.txt.");
    assert!(report.remarks().is_empty());
}

#[test]
fn a_final_newline_is_a_fault_only_if_the_input_has_one() {
    assert_passes_saying(&checked(splits_on_newline), "It needs no final newline");
    let report = Made::new(splits_on_newline).owning(&own_text()).check();
    assert_fails_saying(&report, "a file with a final newline, as yours has");
    assert_eq!(report.own.unwrap().1, OwnResult::Fails(Part::One));
}

#[test]
fn a_final_newline_is_named_beside_a_second_fault() {
    let solver = |text: &str| if text.ends_with('\n') { crashes("") } else { NO_FACING.run(text) };
    let report = Made::new(solver).owning(&own_text()).check();
    assert_fails_saying(&report, "a file with a final newline, as yours has");
    assert_eq!(ids(&report), ["seen-without-facing"]);
}

#[test]
fn returns_are_added_for_a_solver_that_needs_them_but_hide_no_short_bound() {
    let one_row = |text: &str| {
        if text.contains('\r') { right(text) } else { prints(format!("{0} {0}", text.len())) }
    };
    assert_passes_saying(&checked(one_row), "It needs CRLF line endings");
    let drops_last_column = |text: &str| {
        let rows =
            text.trim_end_matches('\n').split('\n').map(|row| &row[..(row.len() - 1).max(1)]);
        right(&rows.collect::<Vec<_>>().join("\n"))
    };
    assert_fails_saying(&Made::new(drops_last_column).verdict(), "Wrong answer");
}

#[test]
fn a_solver_that_needs_the_real_size_gets_it() {
    let crashing =
        |text: &str| if side(text) == 30 { right(text) } else { crashes("index out of range") };
    let garbling = |text: &str| {
        if side(text) == 30 { right(text) } else { prints(format!("30 {}", text.len())) }
    };
    let last_index_fixed = Player {
        starts: |grid| {
            let is_there = |entry: &Beam| {
                grid.size().rows == 30 || entry.point().row.min(entry.point().col) == 0
            };
            grid.entries().filter(is_there).map(|entry| (entry, 0)).collect()
        },
        ..RIGHT
    };
    for report in [
        Made::new(crashing).owning(&own_text()).check(),
        Made::new(garbling).owning(&own_text()).check(),
        last_index_fixed.check(None, 1),
    ] {
        assert_passes_saying(&report, "only grids of 30 × 30");
    }
}

#[test]
fn a_large_failing_grid_is_told_by_its_optics() {
    let solver = |text: &str| {
        if side(text) == 30 && !text.contains("/-") { right(text) } else { crashes("") }
    };
    let report = Made::new(solver).owning(&own_text()).check();
    assert_fails_saying(&report, "is empty floor but for / at 1,1 and - at 1,2.");
}

#[test]
fn too_large_to_model_is_not_no_known_mistake() {
    let solver = |text: &str| if text.contains("/-") { crashes("") } else { right(text) };
    let report = Made::new(solver).check_by(Plan { side: Some(300), ..Plan::default() });
    assert_fails_saying(&report, "too large to model");
}

#[test]
fn a_hang_on_the_users_input_alone_is_a_fault() {
    let own = own_text();
    let solver = |text: &str| if text == own { hangs() } else { right(text) };
    assert_fails_saying(&Made::new(solver).owning(&own).check(), "Timeout on your input.");
}

#[test]
fn the_answer_to_the_users_input_is_not_given_away() {
    let own = own_text();
    let solver = |text: &str| if text == own { prints("1\n2\n") } else { right(text) };
    let report = Made::new(solver).owning(&own).check();
    assert_fails_saying(&report, "Wrong answer in part 1 on your input: got 1.");
    assert!(!words(&report).contains("xpected"));
}

#[test]
fn a_fault_that_the_input_cannot_show_reads_differently() {
    let solver = |text: &str| if text.starts_with('/') { crashes("") } else { right(text) };
    assert_fails_saying(
        &Made::new(solver).owning(&own_text()).check(),
        "which doesn't show this fault",
    );
}

#[test]
fn a_solver_that_never_runs_gets_no_verdict() {
    let own = own_text();
    let trouble =
        |solver: &dyn Fn(&str) -> Run| match Made::new(solver).owning(&own).check().verdict {
            Verdict::None { trouble, .. } => Some(trouble),
            _ => None,
        };
    assert_eq!(trouble(&|_| crashes("No module named 'numpy'")), Some(Trouble::MissingModule));
    assert_eq!(trouble(&|_| crashes("ENOENT: open '/home/x'")), Some(Trouble::MissingFile(None)));
    assert_eq!(trouble(&|_| crashes("SyntaxError")), Some(Trouble::DoesNotCompile));
    assert_eq!(trouble(&|_| crashes("TypeError")), Some(Trouble::Crashes));
    assert_eq!(
        trouble(&|text| if text == own { right(text) } else { crashes("assertion failed") }),
        Some(Trouble::AssertsAnswer)
    );
    assert_eq!(trouble(&|_| hangs()), Some(Trouble::NeverEnds(None)));
}

#[test]
fn trouble_with_odd_shapes_is_only_a_remark() {
    let solver =
        |text: &str| if text.find('\n') == Some(side(text)) { right(text) } else { crashes("") };
    assert_passes_saying(&checked(solver), "It fails on a 4 × 7 grid.");
}

#[test]
fn an_interrupted_check_says_how_far_it_got() {
    let report = Made { runs_left: 25, ..Made::new(right) }.check();
    assert_eq!(
        words(&report),
        "Stopped after 25 runs, with no verdict yet. It was right on 25 grids."
    );
    let report = Made { runs_left: 35, ..Made::new(|text| NO_FACING.run(text)) }.check();
    assert_fails_saying(&report, "Stopped after 35 runs, so a smaller grid or a cause may exist.");
}

#[test]
fn a_quick_solver_that_never_ends_on_a_real_size_is_not_just_slow() {
    let report = Made::new(|text| if side(text) > 100 { hangs() } else { right(text) }).verdict();
    assert_fails_saying(&report, "Timeout");
}

#[test]
fn a_solver_that_is_stopped_from_writing_is_never_called_wrong() {
    let stopped =
        |stdout: String| Run { stdout, refusal: Some("denied".into()), ..crashes("denied") };
    let part1 = |text: &str| format!("Part 1: {}\n", lavabeam::solve(text).unwrap().part1);
    let solvers: [&dyn Fn(&str) -> Run; 3] =
        [&|_| stopped(String::new()), &|text| stopped(part1(text)), &|text| {
            if side(text) > 20 { stopped(String::new()) } else { right(text) }
        }];
    for solver in solvers {
        let report = checked(solver);
        assert!(
            matches!(report.verdict, Verdict::None { trouble: Trouble::Blocked(_), .. }),
            "{}",
            words(&report)
        );
    }
    assert_passes_saying(&checked(|text| stopped(right(text).stdout)), "denied");
    assert_fails_saying(
        &Made::new(|text| stopped(NO_FACING.run(text).stdout)).verdict(),
        "Wrong answer",
    );
}

#[test]
fn a_solver_that_needs_something_else_first_is_told_what() {
    let trouble = |stdout: &str, stderr: &str| match checked(|_| Run {
        stdout: stdout.into(),
        ..crashes(stderr)
    })
    .verdict
    {
        Verdict::None { trouble, .. } => trouble,
        _ => panic!("{stdout} {stderr}"),
    };
    for prompt in ["Which day? ", "Day: ", "Enter the day\n"] {
        assert_eq!(trouble(prompt, "ValueError"), Trouble::Asks(prompt.trim().into()));
    }
    assert_eq!(trouble("Part 1: ", "ValueError"), Trouble::Crashes);
    assert_eq!(trouble("F\n1 failed in 0.02s", ""), Trouble::UnitTests);
    for (error, file) in [
        (
            "FileNotFoundError: [Errno 2] No such file or directory: 'my inputs/16'",
            Some("my inputs/16"),
        ),
        ("Error: ENOENT: no such file or directory, open './input.txt'", Some("./input.txt")),
        ("panic: open day16.in: no such file or directory", Some("day16.in")),
        (
            "Exception in thread \"main\" java.nio.file.NoSuchFileException: input.txt",
            Some("input.txt"),
        ),
        (
            "python3: can't open file '/home/ada/dya16.py': [Errno 2] No such file or directory",
            None,
        ),
    ] {
        assert_eq!(trouble("", error), Trouble::MissingFile(file.map(String::from)));
    }
}

#[test]
fn a_hint_has_the_topic_the_grid_and_both_numbers() {
    let report =
        Made::new(|text| NO_FACING.run(text)).check_by(Plan { is_hint: true, ..Plan::default() });
    let expected = r"Wrong answer in part 1: expected 13, but got 12. The topic is: crossings.
  ...\.
  ./...
  .....
  .\./.
  .....";
    assert_eq!((words(&report), ids(&report)), (expected.into(), vec![]));
}
