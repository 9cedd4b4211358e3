//! A report says only what runs have shown.

use super::*;
use lavabeam::grid::Direction;

fn labelled(text: &str) -> String {
    let answers = lavabeam::solve(text).unwrap();
    format!("Part 1: {}\nPart 2: {}\n", answers.part1, answers.part2)
}

#[test]
fn a_result_that_does_not_repeat_is_all_that_is_said() {
    for label in ["", "Part 1: "] {
        // One wrong run, or two in a row, at any point of a check.
        for (first_wrong, length) in (2..30).flat_map(|first| [(first, 1), (first, 2)]) {
            let mut runs = 0;
            let solver = |text: &str| {
                runs += 1;
                let error = usize::from((first_wrong..first_wrong + length).contains(&runs));
                prints(format!("{label}{}", lavabeam::solve(text).unwrap().part1 + error))
            };
            let report = Made::new(solver).check();
            let is_flaky = matches!(report.verdict, Verdict::Flaky(_));
            assert!(
                is_flaky && report.passed.is_empty(),
                "{first_wrong}, {length}: {}",
                words(&report)
            );
        }
    }
}

#[test]
fn no_answer_is_read_from_a_stack_trace() {
    for trace in [
        "Traceback (most recent call last):\n  File \"a.py\", line 9\n    print(\"Part 1:\", part1(grid))\nIndexError",
        "/home/ada/day16.js:12\n  part1(rows[1])\n\nTypeError: undefined\n    at part1 (/home/ada/day16.js:12:31)",
    ] {
        for is_on_stdout in [false, true] {
            let report = Made::new(|text| {
                if text.starts_with(".....\n") {
                    if is_on_stdout {
                        Run { stdout: trace.into(), ..crashes("") }
                    } else {
                        crashes(trace)
                    }
                } else {
                    Run { stdout: labelled(text).lines().next().unwrap().into(), ..crashes(trace) }
                }
            });
            let report = report.verdict();
            assert_fails_saying(&report, "Crash");
            assert_fails_saying(&report, "Error");
        }
    }
}

#[test]
fn a_crash_after_part_1_is_a_crash_and_not_a_missing_part() {
    let solver = |error: &'static str| {
        move |text: &str| Run {
            stdout: labelled(text).lines().next().unwrap().into(),
            ..crashes(error)
        }
    };
    for part in [None, Some(Part::Two)] {
        let report =
            Made::new(solver("NameError: best")).check_by(Plan { part, ..Plan::default() });
        assert_fails_saying(&report, "Crash after part 1. It fails on an empty floor of 5 × 5.");
        assert_fails_saying(&report, "NameError: best");
    }
    assert!(matches!(
        checked(solver("AssertionError")).verdict,
        Verdict::Right { is_incomplete: true, .. }
    ));
}

#[test]
fn the_course_catches_state_kept_along_any_edge_in_either_order() {
    for (edge, is_reversed) in
        Direction::ALL.into_iter().flat_map(|edge| [(edge, false), (edge, true)])
    {
        let report = Made::new(|text| {
            let grid: Contraption = text.parse().unwrap();
            let (mut entries, mut shared): (Vec<Beam>, _) =
                (grid.entries().collect(), HashSet::new());
            if is_reversed {
                entries.reverse();
            }
            let count = |entry: Beam| {
                let (mut beams, mut lit, mut own) = (vec![entry], HashSet::new(), HashSet::new());
                let seen = if entry.facing() == edge { &mut shared } else { &mut own };
                while let Some(beam) = beams.pop() {
                    let Some(tile) = grid.get(beam.point()) else { continue };
                    lit.insert(beam.point());
                    if seen.insert(beam) {
                        beams.extend(beam.next_beams(tile));
                    }
                }
                lit.len()
            };
            prints(format!("best: {}", entries.into_iter().map(count).max().unwrap()))
        });
        let report = report.verdict();
        assert!(
            report.fault().unwrap().shown.is_from_course() && !words(&report).contains("Part 1"),
            "{edge}"
        );
    }
}

#[test]
fn entries_that_are_lost_only_at_the_real_size_are_missed_on_no_seed() {
    let report = Made::new(|text| {
        let counts = lavabeam::entry_counts(&text.parse().unwrap());
        let is_tried = |count: &lavabeam::EntryCount| {
            count.entry.facing() != Direction::Down || count.entry.point().col < 100
        };
        prints(format!(
            "Part 2: {}",
            counts.filter(is_tried).map(|count| count.energized).max().unwrap()
        ))
    });
    assert_fails_saying(
        &report.verdict(),
        "It fails on a 101 × 101 grid that is empty floor but for - at 100,100.",
    );
}

#[test]
fn a_pass_says_what_it_had_to_skip() {
    let report = checked(|text| Run {
        elapsed: Duration::from_secs_f64((side(text) as f64 / 20.0).powi(5)),
        ..right(text)
    });
    assert_passes_saying(
        &report,
        "There was no time to finish some grids of 48 × 48 and 110 × 110",
    );
}

#[test]
fn a_number_that_changes_by_itself_is_not_an_answer() {
    let mut ticks = 0;
    let report = checked(|_| {
        ticks = (ticks * 5 + 3) % 11;
        prints(format!("{{({ticks}, 3), (2, {})}}\n46", ticks / 2))
    });
    assert!(
        matches!(report.verdict, Verdict::None { trouble: Trouble::IgnoresGrid(_), .. }),
        "{}",
        words(&report)
    );
}

#[test]
fn a_number_that_repeats_by_chance_among_many_that_do_not_is_no_answer() {
    let mut ticks = 0;
    let report = checked(|text| {
        ticks = (ticks * 5 + 3) % 11;
        prints(format!("{} {ticks} {} {}\n46", text.len() % 7, ticks / 2, 10 - ticks))
    });
    assert!(matches!(report.verdict, Verdict::None { .. }), "{}", words(&report));
}

#[test]
fn numbers_are_judged_as_they_are_printed() {
    let printing = |format: fn(usize) -> String| {
        let solver = |text: &str| prints(format(lavabeam::solve(text).unwrap().part1));
        Made::new(solver).check_by(Plan { part: Some(Part::One), ..Plan::default() })
    };
    assert_passes_saying(&printing(|count| format!("{:.4e}", count as f64)), "Pass");
    assert_passes_saying(
        &printing(|count| {
            if count < 1000 {
                count.to_string()
            } else {
                format!("{}\u{202F}{:03}", count / 1000, count % 1000)
            }
        }),
        "Pass",
    );
    assert_fails_saying(&printing(|count| format!("{count}.5")), "expected 5, but got 5.5.");
    assert_fails_saying(
        &printing(|count| (u64::MAX - count as u64).to_string()),
        "but got 18446744073709551610.",
    );
}

#[test]
fn a_guess_is_called_one_and_can_be_overruled() {
    let solver = |text: &str| {
        prints(format!("{}new try: {}", labelled(text), lavabeam::solve(text).unwrap().part1 + 1))
    };
    let by_marks = |marks: &[&str], part| {
        Made::new(solver).check_by(Plan {
            answer_marks: marks.iter().map(|&mark| mark.into()).collect(),
            part,
            ..Plan::default()
        })
    };
    assert_passes_saying(&by_marks(&[], None), "Pass");
    for report in [by_marks(&["new try:"], Some(Part::One)), by_marks(&["try", "2:"], None)] {
        assert_fails_saying(&report, "Wrong answer in part 1");
        assert!(!report.rests_on_a_guess());
    }
    assert_fails_saying(
        &by_marks(&["new try:"], None),
        "We had to guess which number is its answer to part 1.",
    );
}

#[test]
fn a_failure_on_an_empty_floor_is_not_laid_on_the_cases_topic() {
    let report = checked(|text| {
        prints(format!(
            "Part 1: {}",
            lavabeam::solve(text).unwrap().part1 + 2 * usize::from(side(text) == 6)
        ))
    });
    assert_fails_saying(&report, "It fails on an empty floor of 6 × 6.");
    assert_eq!(failed_topic(&report), Some(Topic::Size));
}

#[test]
fn a_loop_that_starts_or_ends_one_short_between_the_corners_does_not_pass() {
    for (lost, is_vertical) in [(1, true), (1, false), (3, true), (3, false)] {
        let report = Made::new(|text| {
            let is_tried = |count: &lavabeam::EntryCount| {
                let (at, facing) = (count.entry.point(), count.entry.facing());
                let index = if is_vertical { at.col } else { at.row };
                side(text) != 5 || facing.is_vertical() != is_vertical || index != lost
            };
            let counts = lavabeam::entry_counts(&text.parse().unwrap()).filter(is_tried);
            prints(format!("Part 2: {}", counts.map(|count| count.energized).max().unwrap()))
        });
        assert_fails_saying(&report.verdict(), "Part 2 misses the best entry");
    }
}

#[test]
fn a_lost_half_beam_is_not_put_down_to_a_miscount_that_the_entries_undo() {
    let report = checked(|text| {
        let grid: Contraption = text.parse().unwrap();
        let last = grid.size().cols as i32 - 1;
        let count = |entry: Beam| {
            if entry.facing() != Direction::Down || [0, last].contains(&entry.point().col) {
                return RIGHT.count(&grid, entry).unwrap();
            }
            // Half of the beam is lost where it is split at once.
            let first = entry.next_beams(grid.get(entry.point()).unwrap()).next().unwrap();
            let mut lit = RIGHT.lit(&grid, first).unwrap();
            lit.insert(entry.point());
            lit.len()
        };
        let best = grid.entries().map(count).max().unwrap();
        prints(format!("{}\n{best}", lavabeam::answers(&grid).part1))
    });
    assert!(report.fault().is_some() && ids(&report).is_empty(), "{}", words(&report));
}

#[test]
fn a_number_beside_one_that_never_changes_is_a_guess() {
    let solver = |text: &str| prints(format!("1\n{}", side(text)));
    assert_fails_saying(&Made::new(solver).verdict(), "We had to guess");
}

#[test]
fn a_solver_that_counts_only_split_beams_is_not_said_to_ignore_the_grid() {
    let solver = |text: &str| {
        let best = if text.contains('|') { lavabeam::solve(text).unwrap().part2 } else { 0 };
        prints(best.to_string())
    };
    let report = Made::new(solver).verdict();
    assert_fails_saying(&report, "expected 5, but got 0");
    assert!(report.fault().unwrap().beam.is_none(), "{}", words(&report));
}

#[test]
fn a_run_that_the_host_stopped_is_no_failure_on_the_input_and_hides_no_cause() {
    let solver = |text: &str| match side(text) {
        30 => Run { refusal: Some("it needs a deeper stack".into()), ..crashes("RangeError") },
        _ => NO_FACING.run(text),
    };
    let report = Made::new(solver).owning(&own_text()).check();
    assert_eq!(ids(&report), ["seen-without-facing"], "{}", words(&report));
    assert!(!words(&report).contains("your input"), "{}", words(&report));
}
