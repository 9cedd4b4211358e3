use std::fs;

use serde_json::{Value, json};

use crate::{GRID, command, lavabeam, stdout};

fn explain(args: &str) -> String {
    stdout(&lavabeam(&format!("explain {args}"), GRID).success())
}

#[test]
fn a_matching_mistake_comes_with_a_cure_and_a_grid() {
    let told = explain("--part 1 --got 8");
    for expected in
        ["8 is too high", "not proof", "first-tile-skipped", "To fix it", "Try this grid"]
    {
        assert!(told.contains(expected), "{expected} in {told}");
    }
}

#[test]
fn the_answer_is_hidden_unless_asked_for() {
    let told = explain("--part 1 --got 999");
    assert!(told.contains("too high") && told.contains("lavabeam check") && !told.contains('7'));
    assert!(explain("--part 1 --got 999 --reveal").contains("The right answer is 7."));
    assert_eq!(explain("--part 1 --got 999 --json"), "{\"correct\":7,\"mistakes\":[]}\n");
}

#[test]
fn a_right_number_is_recognised_for_either_part() {
    assert_eq!(explain("--part 2 --got 8"), "8 is right for part 2.\n");
    assert!(explain("--part 2 --got 7").contains("It is the right answer to part 1."));
}

#[test]
fn a_pair_of_numbers_is_no_count() {
    lavabeam("explain --part 2 --got 0,8", GRID)
        .code(2)
        .stderr_eq("error: [..]not a count[..]\n...\n");
}

fn with_map(args: &str, map: impl AsRef<[u8]>) -> snapbox::cmd::OutputAssert {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("map"), map).unwrap();
    let grid = ".\\..\n.-.|\n....\n";
    command(&format!("explain --map map {args}")).current_dir(folder.path()).stdin(grid).assert()
}

#[test]
fn a_map_is_compared_and_the_parting_is_drawn() {
    let told = stdout(&with_map("", "Lit:\n##..\n##..\n....\n").success());
    let expected = "From 0,0,right, your map has some light missing.

Your map first goes wrong after 1,1, where a beam going down meets - and should
go left and right. Tile 1,2 is dark, but should be lit.

      0  1  2  3     0  1  2  3
   0  .  \\  .  .     #  #  .  M
   1  . [-] .  |     # [#] M  M
   2  .  .  .  .     .  .  .  M
";
    assert!(told.starts_with(expected), "{told}");
}

#[test]
fn a_map_may_be_from_another_start_and_in_utf16() {
    for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        let map: Vec<u8> =
            "\u{FEFF}....\r\n....\r\n####".encode_utf16().flat_map(to_bytes).collect();
        let told: Value =
            serde_json::from_str(&stdout(&with_map("--from 2,0,right --json", map).success()))
                .unwrap();
        assert_eq!(told, json!({"missing": 0, "extra": 0, "mistakes": [], "findings": []}));
    }
}

#[test]
#[cfg(target_os = "linux")]
fn with_too_little_memory_it_says_what_it_can() {
    let folder = tempfile::tempdir().unwrap();
    let within_60_mb = |side: usize, args: &str| {
        for (name, mark) in [("grid", "."), ("map", "#")] {
            fs::write(folder.path().join(name), (mark.repeat(side) + "\n").repeat(side)).unwrap();
        }
        let script = format!("ulimit -v 60000 && exec \"$0\" explain grid {args}");
        let args = ["-c", &script, env!("CARGO_BIN_EXE_lavabeam")];
        snapbox::cmd::Command::new("sh").args(args).current_dir(folder.path()).assert()
    };
    (within_60_mb(1000, "--part 1 --got 5").success())
        .stdout_eq("5 is too low for part 1.\n\nThis grid is too large to try[..]\n...\n");
    (within_60_mb(2000, "--map map").code(2))
        .stderr_eq("error: map: the grid is too large for the memory available\n");
}

#[test]
#[cfg(unix)]
fn an_endless_map_is_refused_at_the_limit() {
    lavabeam("explain --map /dev/zero", GRID)
        .code(2)
        .stderr_eq("error: /dev/zero: the input is larger than the limit of 512 MiB\n");
}

#[test]
fn what_is_no_map_is_refused() {
    with_map("", "46").code(2).stderr_eq("error: map: found no map of the 3 × 4 grid[..]\n");
    with_map("", "##...\n##...\n.....").code(2).stderr_eq("error: [..]keep the newline[..]\n");
    with_map("--from 9,9,up", "").code(2).stderr_eq("error: 9,9 is outside[..]\n");
    lavabeam("explain --map -", GRID)
        .code(2)
        .stderr_eq("error: [..]both come from standard input\n");
}
