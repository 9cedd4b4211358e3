//! Small projects as a learner has them. The whole report is a snapshot in `reports/`, to be read when
//! it changes. `SNAPSHOTS=overwrite cargo test` writes them anew.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::sync::LazyLock;

use snapbox::{Assert, Data};

use super::projects::{Project, input};
use super::*;

const SOLVER: &str = include_str!("reports/solver.py");
const PRINTS_PART2: &str = "print(\"Part 2:\", max(map(energized, entries)))\n";

/// With the real `python3` first. The one on the PATH may be a shim that takes longer than the solver.
static PATH: LazyLock<String> = LazyLock::new(|| {
    let asked = Command::new("python3")
        .args(["-c", "import os, sys; print(os.path.dirname(sys.executable))"])
        .output();
    format!("{}:{}", unwrapped(&asked.unwrap().stdout), std::env::var("PATH").unwrap())
});

fn with_solver(code: &str) -> Project {
    let project = Project::new();
    project.write("day16.py", code);
    project.write("input.txt", &input());
    project
}

#[track_caller]
fn edited(old: &str, new: &str) -> String {
    assert!(SOLVER.contains(old), "{old}");
    SOLVER.replace(old, new)
}

fn check_python(project: &Project, options: &str) -> OutputAssert {
    let check = command(&format!("check --seed 1 {PATIENCE} {options} -- python3 -S day16.py"));
    check.env("PATH", &*PATH).current_dir(project.path("")).assert()
}

#[track_caller]
fn assert_report(name: &str, options: &str, code: &str) {
    let snapshot = Path::new(env!("CARGO_MANIFEST_DIR"))
        .join(format!("crates/cli/tests/cli/check/reports/{name}.txt"));
    let report = stdout(&check_python(&with_solver(code), options));
    Assert::new().action_env("SNAPSHOTS").eq(report, Data::read_from(&snapshot, None).raw());
}

#[test]
fn the_report_of_a_known_mistake_is_the_one_in_the_readme() {
    let code = edited("(row, col, down, right) in seen", "(row, col) in lit");
    assert_report("seen-without-facing", "--part 1", &code.replace(PRINTS_PART2, ""));
    let report = include_str!("reports/seen-without-facing.txt");
    let (first_screen, _) = report.split_once("\nIt printed").unwrap();
    assert!(include_str!("../../../../../README.md").contains(first_screen));
}

#[test]
fn the_report_of_a_slip_that_has_no_name() {
    let code = edited("down, right = -right, -down", "down = -right; right = -down")
        .replace(PRINTS_PART2, "");
    assert_report("swap-in-two-steps", "", &code);
    assert_report("hint", "--hint", &code);
}

#[test]
fn the_report_of_wrong_entries() {
    assert_report("entries", "", &edited("(height - 1, col, -1, 0)", "(height - 1, 0, -1, 0)"));
}

#[test]
fn a_save_brings_news_of_the_last_failure_and_then_a_new_report() {
    let right = SOLVER.replace(PRINTS_PART2, "");
    let project = with_solver(&right.replace("-right, -down", "right, down"));
    let mut watch = Command::new(LAVABEAM);
    watch
        .args(format!("check --watch --hint {PATIENCE} -- python3 -S day16.py").split_whitespace());
    let mut watch = watch
        .env("PATH", &*PATH)
        .current_dir(project.path(""))
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    let mut lines = BufReader::new(watch.stdout.take().unwrap()).lines().map(Result::unwrap);
    let mut next_verdict =
        || lines.find(|line| line.starts_with("Part 1") || line.starts_with("Wrong")).unwrap();
    assert!(next_verdict().starts_with("Wrong answer"));

    // As many editors do, this writes a new file and puts it in the old one's place.
    project.write("day16.py.new", &right);
    fs::rename(project.path("day16.py.new"), project.path("day16.py")).unwrap();
    assert_eq!(next_verdict(), "Part 1 is now right on the grid of last time.");
    // This save comes during a check.
    project.write("day16.py", &right.replace("len(lit)", "len(lit) + 1"));
    assert!(
        std::iter::repeat_with(next_verdict).any(|line| line.contains("The topic is: counting"))
    );
    watch.kill().unwrap();
    watch.wait().unwrap();
}

#[test]
fn a_notebook_is_run_cell_by_cell_and_left_as_it_is() {
    let (definitions, _) = SOLVER.split_once("print(").unwrap();
    let cell = |source: &str| json!({"cell_type": "code", "source": source});
    let cells = [
        cell("%load_ext nothing\nasync def nothing(): pass\nawait nothing()"),
        cell(definitions),
        cell("energized((0, 0, 0, 1))"),
    ];
    let (project, notebook) = (with_solver(""), json!({"cells": cells}).to_string());
    project.write("day16.ipynb", &notebook);
    command(&format!("check --part 1 {PATIENCE} day16.ipynb"))
        .env("PATH", &*PATH)
        .current_dir(project.path(""))
        .assert()
        .success();
    assert_eq!(project.read("day16.ipynb"), notebook);
}

#[test]
fn a_question_is_quoted_and_can_be_answered() {
    let asks = r#"printf 'Which day? '; read day; [ "$day" = 16 ] && "$0" "$1""#;
    assert_says(&check("", asks).code(2), "asks “Which day?”");
    check("--stdin 16", asks).success();
}

#[test]
fn a_solver_that_came_without_its_input_gets_our_grids_there() {
    let project = Project::new();
    for path in ["data/16.txt", "/home/someone-else/advent/input.txt"] {
        project.write_program("day16.sh", &format!(r#"cat "{path}" >grid && {LAVABEAM} grid"#));
        assert_says(&project.check("", "./day16.sh").success(), "which is missing");
    }
    assert!(!project.path("data").exists());
}
