use std::fs;
use std::process::Stdio;

use crate::{GRID, command, lavabeam, stdout};

#[test]
fn the_command_and_the_file_may_be_left_out() {
    for args in ["", "-", "solve", "--color never solve -", "--color=never"] {
        lavabeam(args, GRID).success().stdout_eq("Part 1: 7\nPart 2: 8\n").stderr_eq("");
    }
}

#[test]
fn one_number_comes_alone() {
    lavabeam("--part 2", GRID).success().stdout_eq("8\n");
    lavabeam("--from 1,1,up", GRID).success().stdout_eq("5\n");
}

#[test]
fn json_is_a_line() {
    let line = r#"{"file":"-","rows":3,"cols":5,"part1":7,"part2":8,"best":{"row":0,"col":0,"facing":"down"}}"#;
    assert_eq!(stdout(&lavabeam("--json", GRID).success()), format!("{line}\n"));
}

#[test]
fn a_bad_file_does_not_stop_the_rest() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a"), GRID).unwrap();
    fs::write(folder.path().join("b"), "..").unwrap();
    (command("a missing . b").current_dir(folder.path()).assert().code(2))
        .stdout_eq("a\nPart 1: 7\nPart 2: 8\n\nb\nPart 1: 2\nPart 2: 2\n")
        .stderr_eq("error: missing: no such file\nerror: .: this is a folder; name a file in it\n");
}

#[test]
fn errors_say_where_and_what_to_do() {
    lavabeam("", "./.\n.L.\n").code(2).stdout_eq("").stderr_eq(
        r"error: standard input: line 2, column 2: 'L' is not a tile
  2 | .L.
    |  ^
  hint: this may stand for a backslash: replace each one with \
",
    );
    lavabeam("--from -1,0,up", GRID)
        .code(2)
        .stderr_eq("error: standard input: -1,0 is outside the 3 × 5 grid[..]\n");
}

#[test]
fn notes_share_a_line_on_standard_error() {
    lavabeam("--part 1", &format!("Day 16\n```\n{GRID}```\n")).success().stdout_eq("7\n").stderr_eq(
        "note: standard input: skipped the text above the grid on line 1; skipped a Markdown fence\n",
    );
}

#[test]
fn arguments_cannot_steer_the_terminal() {
    for args in ["--color always \x1b]0;x\x07", "--color always --part \x1b]0;x\x07"] {
        let stderr = lavabeam(args, "").code(2).get_output().stderr.clone();
        assert!(!stderr.contains(&7) && !stderr.windows(2).any(|pair| pair == b"\x1b]"));
    }
}

#[test]
fn entries_come_in_order() {
    lavabeam("entries", "/")
        .success()
        .stdout_eq("row,col,facing,energized\n0,0,down,1\n0,0,left,1\n0,0,up,1\n0,0,right,1\n");
    let json: serde_json::Value =
        serde_json::from_str(&stdout(&lavabeam("entries --json", GRID))).unwrap();
    assert_eq!(json.as_array().unwrap().len(), 16);
    assert_eq!(json[0], serde_json::json!({"row": 0, "col": 0, "facing": "down", "energized": 8}));
}

#[test]
fn generate_takes_a_size_within_the_limit() {
    assert_eq!(stdout(&lavabeam("generate --size 2x3 --density 0", "")), "...\n...\n");
    lavabeam("generate --size 20000", "").code(2).stderr_eq("error: [..]2^28[..]\n");
}

#[test]
fn completions_know_the_commands() {
    assert!(stdout(&lavabeam("completions bash", "").success()).contains("--density"));
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_lavabeam"));
    command.args(["generate", "--size", "1000"]).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}

#[test]
fn a_large_file_is_read_alike_whether_or_not_it_is_clean() {
    let folder = tempfile::tempdir().unwrap();
    let grid = stdout(&lavabeam("generate --size 300", ""));
    let answers = stdout(&lavabeam("", &grid).success());
    for text in [grid.clone(), grid.replace('\n', "\r\n"), format!("{grid}\nThe end\n")] {
        fs::write(folder.path().join("grid"), text).unwrap();
        command("grid").current_dir(folder.path()).assert().success().stdout_eq(&answers);
    }
    fs::write(folder.path().join("grid"), format!("{grid}.x{}\n", ".".repeat(298))).unwrap();
    (command("grid").current_dir(folder.path()).assert().code(2))
        .stderr_eq("error: grid: line 301, column 2: 'x' is not a tile\n...\n");
}

#[test]
#[cfg(target_os = "linux")]
fn a_grid_that_does_not_fit_in_memory_earns_a_sentence() {
    let folder = tempfile::tempdir().unwrap();
    let within_60_mb = |args: &str| {
        let script = format!("ulimit -v 60000 && exec \"$0\" {args}");
        let args = ["-c", &script, env!("CARGO_BIN_EXE_lavabeam")];
        snapbox::cmd::Command::new("sh").args(args).current_dir(folder.path()).assert()
    };
    fs::write(folder.path().join("small"), GRID).unwrap();
    within_60_mb("small").success();

    // Its text is 8 MB, and its strands are 128 MB.
    fs::write(folder.path().join("large"), format!("{}\n", "-".repeat(4000)).repeat(2000)).unwrap();
    for args in ["large", "large --part 1", "entries large"] {
        (within_60_mb(args).code(2).stdout_eq(""))
            .stderr_eq("error: large: the grid is too large for the memory available\n");
    }
    (within_60_mb("generate --size 16384").code(2).stdout_eq(""))
        .stderr_eq("error: the grid is too large for the memory available\n");
}

#[test]
#[cfg(target_os = "linux")]
fn no_thread_starts_with_too_little_memory_to_set_itself_up() {
    let folder = tempfile::tempdir().unwrap();
    // It has too few strands to need memory, but enough tiles and entries for threads.
    fs::write(folder.path().join("grid"), format!("{}\n", ".".repeat(520)).repeat(520)).unwrap();
    let status_within = |kilobytes: usize| {
        let script = format!("ulimit -v {kilobytes}; RUST_BACKTRACE=0 exec \"$0\" entries grid");
        let mut shell = std::process::Command::new("sh");
        shell.args(["-c", &script, env!("CARGO_BIN_EXE_lavabeam")]).current_dir(folder.path());
        shell.output().unwrap().status.code()
    };
    let least = (0..1000).map(|step| 256 * step).find(|&limit| status_within(limit) == Some(0));
    // Somewhere in this range a thread's stack of 2 MiB would just fit.
    for limit in (least.unwrap()..).step_by(16).take(200) {
        assert!(matches!(status_within(limit), Some(0 | 2)), "within {limit} kB");
    }
}

#[test]
fn a_map_in_place_of_a_grid_is_sent_to_explain() {
    lavabeam("solve", "##.\n.#.\n").code(2).stderr_eq("...\n  hint: [..]explain INPUT --map MAP\n");
}
