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
