use super::*;

fn side(text: &str) -> usize {
    text.lines().count()
}

fn splits_on_newline(text: &str) -> Run {
    if text.ends_with('\n') { crashes("undefined has no length") } else { right(text) }
}

#[track_caller]
fn assert_passes_saying(report: &Report, expected: &str) {
    assert!(
        matches!(report.verdict, Verdict::Pass { .. }) && words(report).contains(expected),
        "{}",
        words(report)
    );
}

#[track_caller]
fn assert_fails_saying(report: &Report, expected: &str) {
    assert!(report.failure().is_some() && words(report).contains(expected), "{}", words(report));
}

#[test]
fn grids_are_written_as_the_users_input_is() {
    let own = own_text().trim().replace('\n', "\r\n");
    let solver = |text: &str| {
        if text.contains("\r\n") || side(text) == 1 { splits_on_newline(text) } else { crashes("") }
    };
    let report = Made::new(solver).owning(&own).check(&Plan::default());
    assert_passes_saying(&report, "It is right on your input, mine.txt.");
    assert!(report.remarks().is_empty());
}

#[test]
fn a_final_newline_is_a_fault_only_if_the_input_has_one() {
    assert_passes_saying(&checked(splits_on_newline), "It needs no final newline");
    let report = Made::new(splits_on_newline).owning(&own_text()).check(&Plan::default());
    assert_fails_saying(&report, "a file with a final newline, as yours has");
    assert_eq!(report.own.unwrap().1, OwnResult::Fails);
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
    assert_fails_saying(&checked(drops_last_column), "Wrong answer");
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
        Made::new(crashing).owning(&own_text()).check(&Plan::default()),
        Made::new(garbling).owning(&own_text()).check(&Plan::default()),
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
    let report = Made::new(solver).owning(&own_text()).check(&Plan::default());
    assert_fails_saying(&report, "It is empty floor but for / at 0,0 and - at 0,1.");
}

#[test]
fn too_large_to_model_is_not_no_known_mistake() {
    let solver = |text: &str| if text.contains("/-") { crashes("") } else { right(text) };
    let report = Made::new(solver).check(&Plan { side: Some(300), ..Plan::default() });
    assert_fails_saying(&report, "too large to model");
}

#[test]
fn right_but_slow_is_a_pass_in_good_time() {
    for (start_up, power) in [(0.03, 5), (0.03, 7), (1.5, 3)] {
        let solver = |text: &str| {
            let seconds = start_up + (side(text) as f64 / 16.0).powi(power);
            Run { elapsed: Duration::from_secs_f64(seconds), ..right(text) }
        };
        let mut made = Made::new(solver);
        assert_passes_saying(&made.check(&Plan::default()), "The largest that it finished was");
        assert!(made.now < Duration::from_secs(100), "{:?}", made.now);
    }
}

#[test]
fn a_hang_on_the_users_input_alone_is_a_fault() {
    let own = own_text();
    let solver = |text: &str| if text == own { hangs() } else { right(text) };
    assert_fails_saying(
        &Made::new(solver).owning(&own).check(&Plan::default()),
        "Timeout on your input.",
    );
}

#[test]
fn the_answer_to_the_users_input_is_not_given_away() {
    let own = own_text();
    let solver = |text: &str| if text == own { prints("1\n2\n") } else { right(text) };
    let report = Made::new(solver).owning(&own).check(&Plan::default());
    assert_fails_saying(&report, "Part 2: reported 2, which is wrong");
    assert!(!words(&report).contains("expected"));
}

#[test]
fn a_fault_that_the_input_cannot_show_reads_differently() {
    let solver = |text: &str| if text.starts_with("/-") { crashes("") } else { right(text) };
    assert_fails_saying(
        &Made::new(solver).owning(&own_text()).check(&Plan::default()),
        "which doesn't show this fault",
    );
}

#[test]
fn a_solver_that_never_runs_gets_no_verdict() {
    let own = own_text();
    let trouble = |solver: &dyn Fn(&str) -> Run| match Made::new(solver)
        .owning(&own)
        .check(&Plan::default())
        .verdict
    {
        Verdict::None { trouble, .. } => Some(trouble),
        _ => None,
    };
    assert_eq!(trouble(&|_| crashes("No module named 'numpy'")), Some(Trouble::MissingModule));
    assert_eq!(trouble(&|_| crashes("ENOENT: open '/home/x'")), Some(Trouble::MissingFile));
    assert_eq!(trouble(&|_| crashes("SyntaxError")), Some(Trouble::Crashes));
    assert_eq!(
        trouble(&|text| if text == own { right(text) } else { crashes("panic") }),
        Some(Trouble::AssertsAnswer)
    );
    assert_eq!(trouble(&|_| hangs()), Some(Trouble::NeverEnds));
}

#[test]
fn a_failure_that_does_not_come_again_is_flaky() {
    let mut runs = 0;
    let report = checked(|text| {
        runs += 1;
        if runs == 30 { prints("1\n1\n") } else { right(text) }
    });
    assert_fails_saying(&report, "flaky");
    assert_eq!(report.mistakes().count(), 0);
}

#[test]
fn one_slow_run_is_no_hang() {
    let mut runs = 0;
    let report = checked(|text| {
        runs += 1;
        if runs == 30 { hangs() } else { right(text) }
    });
    assert_passes_saying(&report, "Pass");
}

#[test]
fn trouble_with_odd_shapes_is_only_a_remark() {
    let solver = |text: &str| if side(text) > 2 { right(text) } else { crashes("") };
    assert_passes_saying(&checked(solver), "It fails on a 2 × 3 grid.");
}

#[test]
fn an_interrupted_check_says_how_far_it_got() {
    let report = Made { runs_left: 25, ..Made::new(right) }.check(&Plan::default());
    assert_eq!(
        words(&report),
        "Stopped after 25 runs, with no verdict yet. It was right on 25 grids."
    );
    let solver = |text: &str| if text.contains("/-") { crashes("") } else { right(text) };
    let report = Made { runs_left: 35, ..Made::new(solver) }.check(&Plan::default());
    assert_fails_saying(&report, "Stopped after 35 runs, so a smaller grid or a cause may exist.");
}

#[test]
fn a_quick_solver_that_never_ends_on_a_real_size_is_not_just_slow() {
    let report =
        checked(|text| if side(text) > 100 && text.contains('|') { hangs() } else { right(text) });
    assert_fails_saying(&report, "Timeout");
}

#[test]
fn a_part_that_is_only_a_stub_gets_no_cause() {
    let report =
        checked(|text| prints(format!("Part 1: {}\nPart 2: 1", crate::solve(text).unwrap().part1)));
    assert_fails_saying(&report, "Part 1 was right on all");
    assert_eq!(report.findings().count() + report.mistakes().count(), 0);
}
