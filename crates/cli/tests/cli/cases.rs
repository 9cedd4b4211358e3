use std::fs;

use serde_json::Value;

use crate::{command, lavabeam, stdout};

#[test]
fn the_files_and_the_json_hold_the_same_right_answers() {
    let folder = tempfile::tempdir().unwrap();
    let line = stdout(&command("cases new/course --json").current_dir(&folder).assert().success());
    let cases: Vec<Value> = serde_json::from_str(&line).unwrap();
    let read =
        |name: &str| fs::read_to_string(folder.path().join("new/course").join(name)).unwrap();
    let table = read("answers.csv");
    assert_eq!(table.lines().next(), Some("name,topic,part1,part2,about"));
    assert_eq!(table.lines().count(), cases.len() + 1);

    for (case, row) in cases.iter().zip(table.lines().skip(1)) {
        let [name, topic, about] =
            ["name", "topic", "about"].map(|key| case[key].as_str().unwrap());
        let grid = read(&format!("{name}.txt"));
        let lavabeam::Answers { part1, part2, .. } = lavabeam::solve(&grid).unwrap();
        assert_eq!(case["grid"], grid.lines().collect::<Value>());
        assert_eq!([&case["part1"], &case["part2"]], [part1, part2]);
        assert_eq!(row, format!("{name},{topic},{part1},{part2},\"{about}\""));
    }
}

#[test]
fn no_file_that_differs_is_replaced() {
    let folder = tempfile::tempdir().unwrap();
    let export = || command("cases .").current_dir(&folder).assert();
    let table = folder.path().join("answers.csv");
    fs::write(&table, "mine").unwrap();
    export().code(2).stderr_eq("error: [..]answers.csv is there already, and differs[..]\n");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    assert_eq!(fs::read_to_string(&table).unwrap(), "mine");

    fs::remove_file(&table).unwrap();
    export().success();
    fs::write(&table, fs::read_to_string(&table).unwrap().replace('\n', "\r\n")).unwrap();
    export().success();
}

#[test]
fn the_bare_command_draws_each_case() {
    let listed = stdout(&lavabeam("cases", "").success());
    assert!(
        listed.starts_with("straight/empty-floor: ")
            && listed.contains(".....\nPart 1: 5, Part 2: 5\n")
    );
}

/// Writes the lines that the docs give in `language`, after a `solver`, beside the exported cases.
#[cfg(unix)]
fn documented_test(language: &str, solver: &str) -> (tempfile::TempDir, std::path::PathBuf) {
    let manual = include_str!("../../../../docs/commands.md");
    let (_, rest) = manual.split_once(&format!("```{language}\n")).unwrap();
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join(if language == "rust" { "day16.rs" } else { "test_day16.py" });
    std::fs::write(&file, format!("{solver}\n{}", rest.split_once("```").unwrap().0)).unwrap();
    command("cases cases").current_dir(&folder).assert().success();
    (folder, file)
}

/// The solver in these tests is our own, which is asked for the wrong part if `SLIP` is set.
#[cfg(unix)]
fn assert_passes_only_without_a_slip(mut tests: std::process::Command) {
    tests.env("LAVABEAM", env!("CARGO_BIN_EXE_lavabeam"));
    let passed = tests.output().unwrap();
    assert!(passed.status.success(), "{}", String::from_utf8_lossy(&passed.stdout));
    assert!(!tests.env("SLIP", "1").output().unwrap().status.success());
}

#[cfg(unix)]
#[test]
fn the_lines_for_cargo_test_work() {
    let solver = r#"
        fn solve(part: &str, grid: &str) -> usize {
            std::fs::write("grid.txt", grid).unwrap();
            let mut ours = std::process::Command::new(std::env::var("LAVABEAM").unwrap());
            let printed = ours.args(["grid.txt", "--part", part]).output().unwrap().stdout;
            String::from_utf8(printed).unwrap().trim().parse().unwrap()
        }
        fn part1(grid: &str) -> usize { solve("1", grid) }
        fn part2(grid: &str) -> usize { solve(if std::env::var("SLIP").is_ok() { "1" } else { "2" }, grid) }"#;
    let (folder, file) = documented_test("rust", solver);
    let built = std::process::Command::new("rustc")
        .args(["--test", "--edition=2021"])
        .arg(file)
        .current_dir(&folder)
        .status();
    assert!(built.unwrap().success());
    let mut tests = std::process::Command::new(folder.path().join("day16"));
    tests.current_dir(&folder);
    assert_passes_only_without_a_slip(tests);
}

#[cfg(unix)]
#[test]
fn the_lines_for_pytest_work() {
    let Some(pytest) =
        std::env::var_os("PYTEST").or_else(|| Some(which::which("pytest").ok()?.into()))
    else {
        return eprintln!("skipped, as pytest is not installed");
    };
    let solver = r#"
import os, subprocess
def solve(part, grid):
    return int(subprocess.check_output([os.environ["LAVABEAM"], "--part", part], input=grid, text=True))
part1 = lambda grid: solve("1", grid)
part2 = lambda grid: solve("1" if "SLIP" in os.environ else "2", grid)"#;
    let (folder, _) = documented_test("python", "");
    std::fs::write(folder.path().join("day16.py"), solver).unwrap();
    let mut tests = std::process::Command::new(pytest);
    tests.arg("-x").current_dir(&folder);
    assert_passes_only_without_a_slip(tests);
}
