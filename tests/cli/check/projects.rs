use std::os::unix::fs::symlink;
use std::path::PathBuf;
use std::time::{Duration, SystemTime};

use lavabeam::grid::Size;
use tempfile::TempDir;

use super::*;

/// A repository with a folder for the solver, its input in `inputs/16`, and a friend's beside it.
struct Project(TempDir);

impl Project {
    fn new() -> Self {
        let project = Self(tempfile::tempdir().unwrap());
        for folder in ["advent/.git", "advent/day16", "advent/inputs", "elsewhere"] {
            fs::create_dir_all(project.0.path().join(folder)).unwrap();
        }
        fs::write(project.path("inputs/16"), input(1).trim()).unwrap();
        fs::write(project.path("day16/input-of-a-friend"), input(2)).unwrap();
        project
    }

    fn path(&self, path: &str) -> PathBuf {
        self.0.path().join("advent").join(path)
    }

    fn check(&self, options: &str, script: &str) -> OutputAssert {
        check_in(&self.path("day16"), options, script)
    }
}

fn input(seed: u64) -> String {
    lavabeam::generate(Size::new(20, 20), 0.1, seed).unwrap().to_string()
}

#[test]
fn the_input_that_is_read_is_found_and_copied_in_its_format() {
    let project = Project::new();
    let done =
        project.check("", r#"[ -n "$(tail -c 1 ../inputs/16)" ] && "$0" ../inputs/16"#).success();
    assert_says(&done, "It is right on your input, ../inputs/16.");
    assert_says(&done, "It reads ../inputs/16,");
    assert_eq!(fs::read_to_string(project.path("inputs/16")).unwrap(), input(1).trim());
}

#[test]
fn a_fixed_path_is_served_even_if_it_holds_no_input() {
    let project = Project::new();
    fs::write(project.path("inputs/small"), "....").unwrap();
    let script = r#""$0" ../inputs/small"#;
    assert_says(&project.check("", script).code(2), "seems not to read our grid");
    project.check("--reads ../inputs/small", script).success();
    project.check("--reads ../inputs/small --save ../inputs/small", script).code(2);
    assert_says(&project.check("--reads /etc/input", script).code(2), "only a path relative");
    assert_eq!(fs::read_to_string(project.path("inputs/small")).unwrap(), "....");
}

#[test]
fn nothing_that_the_solver_writes_reaches_the_user() {
    let project = Project::new();
    fs::create_dir(project.path("day16/build")).unwrap();
    let many = (0..400).map(|number| format!("day16/build/{number}"));
    let mine: Vec<String> =
        many.chain(["notes", "../elsewhere/log", "../elsewhere/other"].map(String::from)).collect();
    for file in &mine {
        fs::write(project.path(file), "mine").unwrap();
    }
    for (target, link) in [
        ("notes", "inner"),
        ("../elsewhere/log", "outer"),
        ("../elsewhere", "folder"),
        ("../elsewhere/new", "dangling"),
    ] {
        symlink(project.path(target), project.path("day16").join(link)).unwrap();
    }
    let script = r#"for to in build/7 inner outer folder/other dangling new; do echo >$to || exit; done; "$0" ../inputs/16"#;
    project.check("", script).success();
    assert!(mine.iter().all(|file| fs::read_to_string(project.path(file)).unwrap() == "mine"));
    assert!(!project.path("day16/new").exists() && !project.path("../elsewhere/new").exists());
}

#[test]
fn the_copy_keeps_times_and_takes_absolute_paths_along() {
    let project = Project::new();
    let script = format!(
        r#"cd "$(dirname "$0")"; [ a-stale -ot solve.sh ] && [ z-stale -ot solve.sh ] && '{LAVABEAM}' ../inputs/16"#
    );
    fs::write(project.path("day16/solve.sh"), script).unwrap();
    for stale in ["day16/a-stale", "day16/z-stale"] {
        fs::File::create(project.path(stale))
            .unwrap()
            .set_modified(SystemTime::now() - Duration::from_secs(99))
            .unwrap();
    }
    let absolute = project.path("day16/solve.sh").canonicalize().unwrap();
    command("check -- sh").arg(absolute).current_dir(project.path("day16")).assert().success();
}

#[test]
fn save_never_replaces_an_input_that_was_not_named() {
    let project = Project::new();
    assert_says(&project.check("--save ../inputs/16", "echo").code(2), "--save would overwrite");
    assert_eq!(fs::read_to_string(project.path("inputs/16")).unwrap(), input(1).trim());
}

#[test]
fn a_project_that_is_too_large_is_said_to_be() {
    let project = Project::new();
    // It has no blocks, so it takes no room.
    fs::File::create(project.path("day16/film")).unwrap().set_len(3 << 30).unwrap();
    assert_says(
        &project.check("--reads input.txt", r#""$0" input.txt"#).code(2),
        "too large to stand in for",
    );
    assert_says(&project.check("", r#""$0""#).success(), "only to standard input");
}

#[test]
fn the_copy_is_removed_whatever_is_left_in_it() {
    let (project, scratch) = (Project::new(), tempfile::tempdir().unwrap());
    let script = format!("mkdir -p locked/in; chmod 500 locked; '{LAVABEAM}' ../inputs/16");
    let checking = command("check -- sh -c").arg(script).env("TMPDIR", scratch.path());
    checking.current_dir(project.path("day16")).assert().success();
    assert_eq!(fs::read_dir(scratch.path()).unwrap().count(), 0);
}
