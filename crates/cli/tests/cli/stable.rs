//! What `docs/architecture.md` calls stable, as it was released. If one of these fails, fix the
//! command and not the test.

use serde_json::{Value, json};

use crate::{GRID, command, lavabeam, stdout};

/// JSON objects may gain fields, so only the released ones are compared.
#[track_caller]
fn assert_has_fields(line: &str, released: &Value) {
    let found: Value = serde_json::from_str(line).unwrap();
    assert_eq!(line.lines().count(), 1);
    for (key, value) in released.as_object().unwrap() {
        assert_eq!(found.get(key), Some(value), "{key} in {line}");
    }
}

#[test]
fn plain_output() {
    for (args, expected) in [
        ("solve", "Part 1: 7\nPart 2: 8\n"),
        ("solve --part 1", "7\n"),
        ("solve --part 2", "8\n"),
        ("solve --from 1,1,up", "5\n"),
        ("show --style energized", "#.#..\n#.#..\n###..\n"),
        ("show --style energized --best", "####.\n####.\n.....\n"),
        ("show --style energized --from 1,1,up", "...#.\n####.\n.....\n"),
        ("generate --size 2x7 --density 0.5 --seed 9", "\\/-.\\|-\n\\....-\\\n"),
    ] {
        assert_eq!(stdout(&lavabeam(args, GRID).success()), expected, "{args}");
    }
}

#[test]
fn the_json_of_solve() {
    let best = json!({"row": 0, "col": 0, "facing": "down"});
    let start = json!({"row": 1, "col": 1, "facing": "up"});
    for (args, fields, absent) in [
        ("", json!({"part1": 7, "part2": 8, "best": best}), &[][..]),
        ("--part 1", json!({"part1": 7}), &["part2", "best"]),
        ("--part 2", json!({"part2": 8, "best": best}), &["part1"]),
        ("--from 1,1,up", json!({"start": start, "energized": 5}), &["part1", "part2", "best"]),
    ] {
        let line = stdout(&lavabeam(&format!("solve --json {args}"), GRID).success());
        assert_has_fields(&line, &json!({"file": "-", "rows": 3, "cols": 5}));
        assert_has_fields(&line, &fields);
        assert!(absent.iter().all(|key| !line.contains(key)), "{line}");
    }
}

#[test]
fn entries_as_csv_and_json() {
    let csv = "row,col,facing,energized\n0,0,down,1\n0,1,down,2\n0,1,left,1\n0,0,up,1\n0,1,up,1\n0,0,right,2\n";
    assert_eq!(stdout(&lavabeam("entries", "./").success()), csv);
    let listed: Vec<Value> =
        serde_json::from_str(&stdout(&lavabeam("entries --json", "./").success())).unwrap();
    let as_csv = |entry: &Value| {
        ["row", "col", "facing", "energized"].map(|key| entry[key].to_string()).join(",")
    };
    assert!(listed.iter().map(|entry| as_csv(entry).replace('"', "")).eq(csv.lines().skip(1)));
}

#[test]
fn the_json_of_explain() {
    let line = stdout(&lavabeam("explain --part 2 --got 3 --json", "...\n|..\n...").success());
    assert_has_fields(&line, &json!({"correct": 5}));
    let found: Value = serde_json::from_str(&line).unwrap();
    assert!(found["mistakes"].as_array().unwrap().contains(&json!("edge-missing")));
}

#[cfg(unix)]
#[test]
fn the_json_and_the_statuses_of_check() {
    use crate::check::check;

    let passed = stdout(&check("--json", r#""$0""#).code(0));
    let fields = json!({
        "verdict": "pass", "grid": [], "mistakes": [], "expected": null, "reported": null,
        "seed": 1, "remark": null,
    });
    assert_has_fields(&passed, &fields);
    assert!(serde_json::from_str::<Value>(&passed).unwrap()["runs"].as_u64().unwrap() > 10);

    let one_too_many = r#"echo $(($("$0" --part 2) + 1))"#;
    let failed = stdout(&check("--json --part 2", one_too_many).code(1));
    let fields = json!({
        "verdict": "wrong", "grid": vec!["....."; 5], "mistakes": ["outside-counted"],
        "expected": {"part2": 5}, "reported": {"part2": 6}, "seed": 1,
    });
    assert_has_fields(&failed, &fields);
    check("--json", "echo hello").code(2);
}

#[test]
fn bad_usage_and_bad_input_have_status_2() {
    for args in ["solve", "entries", "show", "explain --part 1 --got 1"] {
        lavabeam(args, "...\n.x.\n...").code(2).stdout_eq("");
        lavabeam(&format!("{args} --no-such-option"), GRID).code(2).stdout_eq("");
    }
    lavabeam("explain --part 1 --got 999", GRID).code(0);
    lavabeam("generate --density 2", "").code(2);
}

#[test]
fn commands_keep_their_options() {
    for (name, options) in [
        ("solve", "--part --from --json"),
        ("entries", "--json"),
        ("generate", "--size --density --seed"),
        ("show", "--from --best --style -o, --output"),
        ("explore", "--from --best"),
        ("explain", "--part --got --reveal --json"),
        (
            "check",
            "--part --reads --size --input --timeout --seed --save --json --watch --hint --answer --stdin --unconfined",
        ),
        ("cases", "--json"),
        ("completions", "--color"),
    ] {
        let help = stdout(&lavabeam(&format!("{name} --help"), "").success());
        let is_listed = |option| {
            help.lines().any(|line| line.split_whitespace().take(2).any(|word| word == option))
        };
        assert!(options.split(' ').all(is_listed), "{help}");
    }
    for shell in ["bash", "elvish", "fish", "powershell", "zsh"] {
        assert!(
            stdout(&lavabeam(&format!("completions {shell}"), "").success()).contains("density")
        );
    }
    lavabeam("show --style beams", GRID).success();
}

#[test]
fn the_readme_gives_the_answers_of_the_sample() {
    let printed = stdout(&command("samples/puzzle.txt").assert().success());
    assert_eq!(printed, "Part 1: 7066\nPart 2: 7482\n");
    assert!(include_str!("../../../../README.md").contains(&printed.trim().replace('\n', ", ")));
}
