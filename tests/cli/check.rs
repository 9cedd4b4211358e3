//! The solvers here are shell scripts round `lavabeam` itself, which they know as `$0`.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};
use snapbox::cmd::OutputAssert;

use crate::{command, stdout};

fn check_in(folder: &Path, options: &str, script: &str) -> OutputAssert {
    let solver = ["sh", "-c", script, env!("CARGO_BIN_EXE_lavabeam"), "{}"];
    command(&format!("check --seed 1 {options} --")).args(solver).current_dir(folder).assert()
}

pub fn check(options: &str, script: &str) -> OutputAssert {
    check_in(Path::new("."), options, script)
}

fn report(options: &str, script: &str) -> Value {
    serde_json::from_str(&stdout(&check(&format!("--json {options}"), script))).unwrap()
}

#[test]
fn a_right_solver_passes_from_standard_input_or_a_file() {
    check("", r#""$0""#).success().stdout_eq("Pass: right on [..] grids, with seed 1.\n");
    check("--part 2", r#""$0" --part 2 "$1" </dev/null"#).success();
}

#[test]
fn a_known_mistake_is_named() {
    let no_right_edge =
        r#""$0" entries | grep -v -e left -e row | cut -d, -f4 | sort -n | tail -n 1"#;
    let found = report("--part 2", no_right_edge);
    assert_eq!(
        (&found["verdict"], &found["mistakes"]),
        (&json!("wrong"), &json!(["edge-missing"]))
    );
    assert!(found["grid"].as_array().unwrap().len() <= 4);
}

#[test]
fn an_unknown_bug_gets_a_small_grid_and_no_guess() {
    let folder = tempfile::tempdir().unwrap();
    let done = check_in(folder.path(), "--save small.txt", r#"sed 's/|-/../' | "$0""#).code(1);
    assert!(
        stdout(&done).contains("No known mistake")
            && stdout(&done).contains("lavabeam check --seed 1")
    );
    let saved = fs::read_to_string(folder.path().join("small.txt")).unwrap();
    assert!(saved.contains("|-") && saved.lines().count() <= 3, "{saved}");
}

#[test]
fn crashes_and_timeouts_are_told_apart() {
    let crash = report("", r#"grep -q / "$1" && exit 3; "$0""#);
    assert_eq!((&crash["verdict"], &crash["grid"]), (&json!("crash"), &json!(["/"])));
    assert_eq!(report("--timeout 0.02", "yes")["verdict"], "timeout");
}

#[test]
fn a_timeout_ends_the_whole_process_group() {
    let folder = tempfile::tempdir().unwrap();
    // The child holds the only writing end of a pipe, so `cat` ends when the child is gone.
    std::process::Command::new("mkfifo").arg(folder.path().join("held")).status().unwrap();
    let mut cat =
        std::process::Command::new("cat").arg(folder.path().join("held")).spawn().unwrap();
    check_in(folder.path(), "--timeout 0.2", "(sleep 20; touch survived) >held & wait").code(1);
    cat.wait().unwrap();
    assert!(!folder.path().join("survived").exists());
}

#[test]
fn a_fixed_path_is_served_without_touching_the_users_file() {
    let folder = tempfile::tempdir().unwrap();
    let (code, data) = (folder.path().join("code"), folder.path().join("data"));
    for new in [&code, &data] {
        fs::create_dir(new).unwrap();
    }
    fs::write(data.join("16.txt"), "....").unwrap();
    let script = r#""$0" ../data/16.txt"#;
    check_in(&code, "", script)
        .code(2)
        .stderr_eq("error: the solver seems not to read our grid[..]\n...\n");
    check_in(&code, "--reads ../data/16.txt", script).success();
    check_in(&code, "--reads ../data/16.txt --save ../data/16.txt", script).code(2);
    check_in(folder.path(), "--reads data/16.txt", r#"touch code/log; "$0" code/../data/16.txt"#)
        .success();
    assert!(!code.join("log").exists());
    assert_eq!(fs::read_to_string(data.join("16.txt")).unwrap(), "....");
}

#[test]
fn rectangles_earn_a_remark_and_a_fixed_size_is_kept() {
    let squares_only = r#"[ $(($(wc -l <"$1") + 1)) -eq $(head -n 1 "$1" | wc -c) ] && "$0""#;
    let found = report("", squares_only);
    assert!(found["verdict"] == "pass" && found["remark"].is_string());
    let twelve_only = r#"[ $(wc -l <"$1") -eq 12 ] && "$0""#;
    assert_eq!(report("", twelve_only)["verdict"], "crash");
    assert_eq!(report("--size 12", twelve_only)["verdict"], "pass");
}

#[test]
fn output_without_answers_is_shown_as_text() {
    let done = check("--color always", r"printf 'hello\007'").code(2);
    let stderr = String::from_utf8_lossy(&done.get_output().stderr);
    assert!(stderr.contains(r"hello\u{7}") && stderr.contains("--part"), "{stderr}");
}
