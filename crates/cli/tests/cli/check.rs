//! The solvers here are shell scripts round `lavabeam` itself, which they know as `$0`. What a check
//! makes of a solver's answers is tested in the workbench; this is about files and processes.

mod confinement;
mod learners;
mod processes;
mod projects;

use std::fs;
use std::path::Path;

use serde_json::{Value, json};
use snapbox::cmd::OutputAssert;

use crate::{command, stdout};

const LAVABEAM: &str = env!("CARGO_BIN_EXE_lavabeam");
/// It stretches every limit and budget so far that no result depends on how busy the machine is.
const PATIENCE: &str = "--timeout 600";

fn check_in(folder: &Path, options: &str, script: &str) -> OutputAssert {
    let with_file = script.contains("$1").then_some("{}");
    let solver = ["sh", "-c", script, LAVABEAM].into_iter().chain(with_file);
    let patience = if options.contains("--timeout") { "" } else { PATIENCE };
    command(&format!("check --seed 1 {patience} {options} --"))
        .args(solver)
        .current_dir(folder)
        .assert()
}

pub fn check(options: &str, script: &str) -> OutputAssert {
    check_in(tempfile::tempdir().unwrap().path(), options, script)
}

fn report(options: &str, script: &str) -> Value {
    serde_json::from_str(&stdout(&check(&format!("--json {options}"), script))).unwrap()
}

/// On one line, however it was wrapped.
fn unwrapped(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).split_whitespace().collect::<Vec<_>>().join(" ")
}

#[track_caller]
fn assert_says(done: &OutputAssert, expected: &str) {
    let output = done.get_output();
    let said = unwrapped(&[&output.stdout[..], &output.stderr].concat());
    assert!(said.contains(expected), "{expected:?} in {said:?}");
}

#[test]
fn a_right_solver_passes_from_standard_input_or_a_file() {
    check("", r#""$0""#).success().stdout_eq(
        "Pass: right on [..] grids, with seed 1.\n\n  ✓ straight [..]\n...\n  | Part 2: [..]\n",
    );
    check("--part 2", r#""$0" --part 2 "$1" </dev/null"#).success();
}

#[test]
fn a_known_mistake_is_named_and_measured() {
    let no_right_edge =
        r#""$0" entries | grep -v -e left -e row | cut -d, -f4 | sort -n | tail -n 1"#;
    let found = report("--part 2", no_right_edge);
    assert_eq!(
        (&found["verdict"], &found["mistakes"]),
        (&json!("wrong"), &json!(["edge-missing"]))
    );
    assert_eq!(found["grid"].as_array().unwrap().len(), 5);
    let missed: Vec<Value> =
        (0..5).map(|row| json!({"row": row, "col": 4, "facing": "left"})).collect();
    let finding =
        json!({"kind": "entries", "side": 5, "missed": missed, "miscounted": [], "extra": []});
    assert_eq!(found["findings"], json!([finding]));
}

#[test]
fn wrong_cells_are_listed() {
    let found = report("--part 1", r#"tr - . | "$0" --part 1"#);
    let rule = |facing| json!({"kind": "rule", "tile": "-", "facing": facing, "goes": [facing]});
    assert_eq!(found["findings"], json!([rule("up"), rule("down")]));
}

#[test]
fn an_unknown_bug_gets_a_small_grid_and_no_guess() {
    let folder = tempfile::tempdir().unwrap();
    let done = check_in(folder.path(), "--save small.txt", r#"sed 's/|-/../' | "$0""#).code(1);
    assert_says(&done, "No known mistake");
    assert_says(&done, "✗ splits");
    let saved = fs::read_to_string(folder.path().join("small.txt")).unwrap();
    assert!(saved.contains("|-") && saved.lines().count() == 5, "{saved}");
}

#[test]
fn crashes_and_timeouts_are_told_apart() {
    let crash = report("", r#"grep -q -- /- "$1" && exit 3; "$0""#);
    assert_eq!(
        (&crash["verdict"], &crash["grid"]),
        (&json!("crash"), &json!(["..\\..", "./-\\.", ".....", ".\\./.", "....."]))
    );
    let flooding = report("--timeout 0.5", r#"grep -qxF '.\-/.' "$1" && yes; "$0""#);
    assert_eq!(flooding["verdict"], "timeout");
}

#[test]
fn a_grid_of_the_users_choice_is_tried() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("mine.txt"), "-|-|-|-|-\n").unwrap();
    let script = r#"grep -qx -- '-|-|-|-|-' "$1" && exit 3; "$0""#;
    check_in(folder.path(), "", script).success();
    assert_says(&check_in(folder.path(), "--input mine.txt", script).code(1), "-|-|-|-|-");
    assert_says(
        &check_in(folder.path(), "--input mine.txt --size 9", script).code(2),
        "but --size is 9",
    );
}

#[test]
fn rectangles_earn_a_remark_and_a_fixed_size_is_kept() {
    let squares_only = r#"[ $(($(wc -l <"$1") + 1)) -eq $(head -n 1 "$1" | wc -c) ] && "$0""#;
    let found = report("", squares_only);
    assert!(found["verdict"] == "pass" && found["remark"].is_string());
    let twelve_only = r#"[ $(wc -l <"$1") -eq 12 ] && "$0""#;
    check("", twelve_only).code(2);
    assert_eq!(report("--size 12", twelve_only)["verdict"], "pass");
}

#[test]
fn output_without_answers_is_shown_as_text() {
    assert_says(&check("--color always", r"printf 'hello\342\200\256'").code(2), r"hello\u{202e}");
}

#[test]
fn one_right_part_is_incomplete() {
    let done = check("--json", r#""$0" --part 1"#).code(2);
    let found: Value = serde_json::from_str(&stdout(&done)).unwrap();
    assert_eq!(
        [&found["verdict"], &found["parts"], &found["reads"]],
        [&json!("incomplete"), &json!([1]), &Value::Null]
    );
    assert_eq!(found["topics"]["passed"].as_array().unwrap().len(), 10);
    assert_eq!(found["timings"][0]["side"], 16);
    assert_says(&check("", r#""$0" --part 2"#).code(2), "add --part 2");
}

#[test]
fn what_powershell_makes_of_bare_braces_is_a_file() {
    let formats = ["-inputFormat", "xml", "-outputFormat", "text"];
    for block in [&["-encodedCommand", ""][..], &["-encodedCommand"]] {
        let solver = ["sh", "-c", r#"[ $# = 2 ] && "$0" "$1" "$2" </dev/null"#, LAVABEAM];
        let words = solver.iter().chain(block).chain(&["--part=1"]).chain(&formats);
        command(&format!("check {PATIENCE} --part 1 --"))
            .args(words)
            .current_dir(tempfile::tempdir().unwrap().path())
            .assert()
            .success();
    }
}

#[test]
fn a_solver_that_crashes_for_want_of_a_file_name_is_told_how_to_get_one() {
    assert_says(&check("", "echo IndexError >&2; exit 1").code(2), r#"put "{}" in its place"#);
}
