//! What the clock may decide, and what it may not.

use super::*;

fn seconds(seconds: f64) -> Duration {
    Duration::from_secs_f64(seconds)
}

fn slowed(run: Run, delay: f64) -> Run {
    Run { elapsed: run.elapsed.saturating_add(seconds(delay)), ..run }
}

#[test]
fn slowing_a_faulty_solver_never_makes_it_pass() {
    let misses_the_last =
        Player { starts: |grid| (RIGHT.starts)(grid).into_iter().rev().skip(1).collect(), ..RIGHT };
    for (player, topic) in [(NO_LOOP_CHECK, Topic::Loops), (misses_the_last, Topic::Entries)] {
        for delay in [0.0, 4.0, 25.0] {
            let solver = |text: &str| slowed(player.run(text), delay);
            let report = Made::new(solver).verdict();
            assert_eq!(failed_topic(&report), Some(topic), "{delay}\n{}", words(&report));
        }
    }
}

#[test]
fn a_machine_that_becomes_busy_changes_no_verdict() {
    for (from, delay) in [(2, 3.0), (10, 8.0), (30, 20.0)] {
        let on_a_busy_machine = |solver: &dyn Fn(&str) -> Run| {
            let mut runs = 0;
            let made = Made::new(|text| {
                runs += 1;
                slowed(solver(text), if runs >= from { delay } else { 0.0 })
            });
            made.verdict()
        };
        assert_passes_saying(&on_a_busy_machine(&right), "Pass");
        let report = on_a_busy_machine(&|text| NO_FACING.run(text));
        assert_eq!(failed_topic(&report), Some(Topic::Crossings), "{}", words(&report));
    }
}

#[test]
fn one_slow_run_is_no_hang() {
    for stalled in [2, 4, 30] {
        let mut runs = 0;
        let report = checked(|text| {
            runs += 1;
            if runs == stalled { hangs() } else { right(text) }
        });
        assert_passes_saying(&report, "Pass");
    }
}

#[test]
fn a_hang_is_told_soon_and_explained_later() {
    let own = own_text();
    let mut made = Made::new(|text| NO_LOOP_CHECK.run(text)).owning(&own);
    let report = made.check();
    let [(when, lead)] = &made.news[..] else { panic!("{:?}", made.news) };
    assert!(
        report.blocks().starts_with(lead) && ids(&report) == ["no-loop-check"],
        "{}",
        words(&report)
    );
    assert!(*when < seconds(15.0) && made.now < seconds(45.0), "{when:?} {:?}", made.now);
}

#[test]
fn a_solver_that_never_ends_is_reported_within_45_seconds() {
    let mut made = Made::new(|_| hangs()).owning(&own_text());
    assert!(matches!(made.check().verdict, Verdict::None { trouble: Trouble::NeverEnds(_), .. }));
    assert!(made.now < seconds(45.0), "{:?}", made.now);
}

#[test]
fn right_but_slow_is_a_pass_in_good_time_with_an_estimate() {
    let steep = "a list used as a set";
    for (start_up, power, is_steep) in [(0.03, 3, false), (0.03, 6, true), (1.5, 3, false)] {
        let solver =
            |text: &str| slowed(right(text), start_up + (side(text) as f64 / 24.0).powi(power));
        let mut made = Made::new(solver);
        let report = made.check();
        assert_passes_saying(&report, "A real input should take about");
        assert_eq!(words(&report).contains(steep), is_steep, "{}", words(&report));
        assert!(made.now < seconds(80.0 + 65.0 * start_up), "{:?}", made.now);
    }
}

#[test]
fn after_an_edit_the_grid_of_last_time_is_told_of_first() {
    let files = [("a.py", ""), ("example.txt", "./.\n...\n|.."), ("input.txt", &own_text())];
    let checking_its_example = |player: Player| {
        Made::in_project(&files, move |now| {
            if now["example.txt"] == files[1].1 {
                player.run(&now["input.txt"])
            } else {
                crashes("AssertionError")
            }
        })
    };
    let first = checking_its_example(NO_FACING).verdict();
    for (player, expected) in [(NO_FACING, "still fails"), (RIGHT, "now right")] {
        let mut made = checking_its_example(player);
        let plan = Plan { files: made.files.clone(), is_hint: true, ..Plan::default() };
        let report = pollster::block_on(check(&mut made, &plan, first.memory().as_ref()));
        let (when, news) = &made.news[0];
        assert!(format!("{news:?}").contains(expected) && *when == 2 * QUICK, "{news:?}");
        assert!(expected == "now right" || report.runs < first.runs);
    }
}
