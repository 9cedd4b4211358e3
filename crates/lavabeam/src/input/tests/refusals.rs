//! What is refused, where, and with what advice.

use super::{GRID, each_line, escaped, numbered, parted, refusal};
use crate::input::InputErrorKind::*;
use crate::input::{MAX_INPUT_BYTES, read};

#[test]
fn a_damaged_outer_row_is_never_a_caption() {
    for row in [
        "xxxxxxxx",
        "…–…",
        "..|..-.. <- this is my very first row",
        "Input:..|..-..",
        "\"..|..-..\"",
        "```..|..-..",
        "LL.LL.L.",
        "xL/xL#L_",
        "L…|….L",
        "..|[cut off]",
        "... 10 more items",
    ] {
        assert_eq!(refusal(format!("{row}\n{GRID}")).1, 1, "{row}");
        assert_eq!(refusal(format!("{GRID}{row}\n")).1, 4, "{row}");
    }
}

#[test]
fn an_outer_row_that_is_half_letters_is_found_in_any_form() {
    let forms: [fn(&str) -> String; 9] = [
        |text| numbered(text, |number, row| format!("{row} {number}")),
        |text| escaped(text).replace('|', r"\|"),
        |text| parted(text, " "),
        |text| parted(text, ","),
        |text| each_line(text, |row| format!("{:?}", row.chars().collect::<Vec<_>>())),
        |text| format!("<pre>{}</pre>", text.replace('|', "<em>|</em>")),
        |text| format!("<pre>{}</pre>", text.replace('\n', "<br>\n")),
        |text| format!("grid = String.raw`{}`;", text.trim_end()),
        |text| format!("{:?}", text.lines().collect::<Vec<_>>()),
    ];
    for form in forms {
        assert!(read(form(GRID).as_bytes()).is_ok(), "{}", form(GRID));
        for row in ["xL|##x.L", "Lx.\\xL#|", "#Lx/x#L-"] {
            for text in [form(&format!("{row}\n{GRID}")), form(&format!("{GRID}{row}\n"))] {
                assert_eq!(refusal(&text).0, UnknownCharacter, "{text}");
            }
        }
    }
}

#[test]
fn a_string_without_tiles_is_a_row_only_where_a_row_would_stand() {
    assert_eq!(refusal(r##"["#xLx", "./..", "|.-."]"##), (UnknownCharacter, 1, 3));
    assert_eq!(refusal("'./..',\n'|.-.', # mine\n'xLxL',"), (UnknownCharacter, 3, 2));
    assert_eq!(refusal("`\n#xLL\n-...\n.\\\\..\n`"), (UnknownCharacter, 2, 1));
    assert_eq!(refusal("s = 'xLxL\\n' +\n'./..\\n' +\n'|.-.'"), (UnknownCharacter, 1, 6));
    assert!(read(br#"{"grid": ["./..", "|.-."], "name": "mine"}"#).is_ok());
}

#[test]
fn words_beside_the_quotes_of_a_long_string_may_be_a_row() {
    assert_eq!(refusal(format!("grid = r'to do\n{GRID}'")), (UnknownCharacter, 1, 10));
    assert_eq!(refusal(format!("grid = r'{GRID}to do'")), (UnknownCharacter, 4, 1));
}

#[test]
fn a_word_or_a_dash_does_not_hide_a_row_of_cells() {
    let cells = parted(GRID, ",");
    assert_eq!(refusal(format!("{cells}-,.,.,oops,.,|,.,.")), (UnknownCharacter, 4, 7));
    assert_eq!(refusal("'-','|','.','-'\n'.','/','/','.'\n'–','–'").1, 3);
    assert!(read(format!("1,2,3,4,5,6,7,8\n{cells}Answer: 7,496.").as_bytes()).is_ok());
}

#[test]
fn an_outer_row_that_is_cut_short_is_never_a_caption() {
    let wide = each_line(GRID, |row| row.repeat(14));
    for row in [".me@pc:~$", "|me@pc:~$", "-..|.me@pc:~$", "…/-….me@pc:~$", "-.|[truncated]"] {
        assert_eq!(refusal(format!("{wide}{row}")).1, 4, "{row}");
    }
    assert_eq!(refusal("R\"(. (more))\",\nR\"(./|.)\",\nR\"(.-..)\",").1, 1);
    assert_eq!(refusal("./|. 1\n.-.. 2\n// 3").1, 3);
    assert_eq!(refusal("g = String.raw`\\\n-/.\n.|.`").0, Ragged);
}

#[test]
fn a_prompt_does_not_hide_damage_to_the_last_row() {
    for (row, kind) in [("-.-", Ragged), (".n/.....", UnknownCharacter), ("……..", UnknownCharacter)]
    {
        let session = format!("me@pc:~$ cat in\n{GRID}{row}me@pc:~$ \n");
        for text in [format!("<pre>{session}</pre>"), format!("{session}46\n"), session] {
            assert_eq!((refusal(&text).0, refusal(&text).1), (kind, 5), "{text}");
        }
    }
}

#[test]
fn a_comma_or_two_quotes_part_rows_only_in_a_literal() {
    assert_eq!(refusal("..|,./."), (UnknownCharacter, 1, 4));
    assert_eq!(refusal("..|''./."), (UnknownCharacter, 1, 4));
}

#[test]
fn a_damaged_row_is_found_among_code() {
    assert_eq!(refusal("const grid = `x|.|\n||||\n|\\\\\\\\\\\\`;"), (UnknownCharacter, 1, 15));
    assert_eq!(refusal("g = r'………\n..|......\n./.......'"), (UnknownCharacter, 1, 7));
    assert_eq!(refusal("['.|..', './..', '.x..']"), (UnknownCharacter, 1, 20));
    assert_eq!(refusal("'.|.., ./.., .x..'").0, UnknownCharacter);
}

#[test]
fn refusals_name_the_kind_and_place() {
    assert_eq!(refusal(" \r\n"), (Empty, 0, 0));
    assert_eq!(refusal(format!("...\n{GRID}")), (Ragged, 1, 3));
    assert_eq!(refusal(format!("Title\r\n  {GRID}  .........")), (Ragged, 5, 11));
    assert_eq!(refusal(format!("{GRID}\n{GRID}")), (TwoGrids, 5, 1));
    assert_eq!(refusal(format!("{GRID}and then\n{GRID}")), (UnknownCharacter, 4, 1));
    assert_eq!(refusal(r#""..\\\n.x.\n...""#), (UnknownCharacter, 1, 9));
    assert_eq!(refusal(b"...\n.\x96.\n"), (UnknownCharacter, 2, 2));
    assert_eq!(refusal("Please log in to get your puzzle input.\n"), (LogInPage, 0, 0));
    assert_eq!(refusal(b"\x1f\x8b\x08\x00"), (Binary, 0, 0));
}

#[test]
fn what_reads_two_ways_is_refused() {
    assert_eq!(refusal(r#"[".\/.", "\/.."]"#), (Ambiguous, 1, 4));
    assert_eq!(refusal(format!("My input\n--------\n{GRID}")), (Ambiguous, 2, 1));
    assert_eq!(refusal("['.', '|', '-']").0, UnknownCharacter);
    assert_eq!(refusal("'., |, -'").0, UnknownCharacter);
}

#[test]
fn ordinary_text_is_never_answered_for() {
    for text in [
        "def solve(grid):\n    ...\n",
        "print(\"...\")",
        "# Notes\n---\nBuy milk",
        "| Day | Time |\n|---|---|\n| 16 | 9 ms |",
        "//\n//\nint main() {}",
        "Go up with\n../..\n",
        "Wait\n...\n...\nDone",
    ] {
        assert_eq!(refusal(text).0, NoGrid, "{text}");
    }
    for text in ["Try 1 ....\nTry 2 ....\nTry 3 ....", "| . | / |\n| - | . |", "1 - 2\n3 / 4"] {
        assert_eq!(refusal(text).0, UnknownCharacter, "{text}");
    }
}

#[test]
fn what_is_taken_for_an_input_is_refused_by_name() {
    let removed = each_line(GRID, |row| format!("-{row}"));
    for (text, name) in [
        (format!("@@ -1,3 +0,0 @@\n{removed}"), "diff"),
        (format!("--- a/input\n+++ /dev/null\n{removed}"), "diff"),
        (format!("diff --git a/input b/input\n{removed}"), "diff"),
        (format!("```diff\n{removed}```"), "diff"),
        (format!("{{\\rtf1\\ansi\n{GRID}}}"), "RTF"),
        ("###.\n..#.\n....\n".into(), "energized"),
        (">>\\.\n..v.\n".into(), "arrows"),
        (">>>|\n".into(), "arrows"),
        ("x = 1\nprint(x)\n".repeat(9), "source code"),
        // One mark is a typo.
        ("..\\.\n..v.\n".into(), "'v' is not a tile"),
        ("....\n..#.\n".into(), "'#' is not a tile"),
    ] {
        let error = read(text.as_bytes()).unwrap_err();
        assert!(error.reason().contains(name), "{error}");
    }
}

#[test]
fn each_fault_has_its_hint() {
    let cases: [(&[u8], &str); 26] = [
        (b"", "was saved"),
        (b"Please log in to get your puzzle input.", "session cookie"),
        (b"\0GITCRYPT\0", "unlock its repository"),
        (b"PK\x03\x04\0", "unpack it"),
        (b"..\n..\n\n..\n..", "close the gap"),
        (b".|\n..\nand\nthen\n./\n..", "remove the text in it"),
        (b".|\n..\nand then\n./\n..", "text can't stand between rows"),
        (b"..\n.x", "holds only the tiles"),
        (b"..\n.L", "stand for a backslash"),
        (b"|#.\n#-/", "stand for a backslash"),
        ("..\n.¥".as_bytes(), "stand for a backslash"),
        ("..\n.–".as_bytes(), "typographic dash"),
        (b"..\n.\x97", "typographic dash"),
        ("....\n.…".as_bytes(), "ellipsis"),
        (b"...\n...\n...\n...\n..\n..\n..", "two grids here"),
        (b"..|\n..\n./.", "no backslash at all"),
        (b"\\..\n.\\\\.\n...", "may be doubled here"),
        (b"\\...\n.\\.\n....", "may be lost"),
        (b"\\...\n....\n.", "cut off"),
        (b"def f():\n    ...", "name your puzzle input"),
        (b"@@ -1 +0,0 @@\n-.|", "file that it was made from"),
        (br"{\rtf1}", "plain text"),
        (b"Input\n---\n.|.", "if it is a rule, delete it"),
        (br#""\/.""#, "remove the quotes"),
        (b"##\n#.", "that the map was made from"),
        (b">\\\n.v", "grid that it was drawn on"),
    ];
    for (bytes, hint) in cases {
        let error = read(bytes).unwrap_err();
        assert!(error.hint().is_some_and(|found| found.contains(hint)), "{hint}: {error}");
    }
    assert_eq!(read(b"\\...\n......\n....\n....").unwrap_err().hint(), None);
}

#[test]
fn two_wrapped_grids_are_not_joined() {
    for text in [
        "a = '..\\n..'\nb = '|.\\n.-'",
        r#"{"example": "..\n..", "real": "|.\n.-"}"#,
        r#"["..\n..", "|.\n.-"]"#,
        r#"[["..", ".."], ["|.", ".-"]]"#,
        "a = './\n|.'\nprint(a)\nprint(1)\nb = '|.\n.-'",
        "1: .|.\n2: ...\n1: ./.\n2: ...",
        "<pre>..\n..</pre>\n<pre>|.\n.-</pre>",
        "```\n..\n..\n```\n```\n|.\n.-\n```",
    ] {
        assert!(read(text.as_bytes()).unwrap_err().to_string().contains("second grid"), "{text}");
    }
}

#[test]
fn a_gap_in_the_line_numbers_is_not_closed() {
    let text = numbered(&GRID.repeat(2), |number, row| format!("{}: {row}", number + number / 11));
    assert_eq!(refusal(text).1, 4);
}

#[test]
fn a_mark_that_touches_every_row_is_never_a_column() {
    let grid = GRID.repeat(2);
    for text in [
        numbered(&grid, |number, row| format!("{number} |{row}")),
        numbered(&grid, |number, row| format!("{number} |{row}|")),
        numbered(&grid, |number, row| format!("{number} -{row}")),
        // Zig starts each line of a string so.
        format!("const grid =\n{};", each_line(&grid, |row| format!(r"\\{row}"))),
    ] {
        assert_eq!(refusal(&text).0, UnknownCharacter, "{text}");
    }
}

#[test]
fn a_damaged_or_empty_cell_is_refused_at_its_place() {
    assert_eq!(refusal(parted(GRID, " ").replacen('/', "x", 1)), (UnknownCharacter, 2, 11));
    assert_eq!(refusal(".,,|,.\n.,/,,.\n"), (UnknownCharacter, 1, 3));
}

#[test]
fn a_lost_backslash_among_doubled_ones_is_blamed_on_its_row() {
    let doubled = format!("{GRID}{GRID}").replace('\\', r"\\").replacen(r"\\\\", r"\\", 1);
    assert_eq!(refusal(doubled).1, 2);
}

#[test]
fn too_many_bytes_are_refused_unread() {
    assert_eq!(refusal(vec![0; MAX_INPUT_BYTES + 1]), (TooLarge, 0, 0));
}

#[test]
fn an_excerpt_is_cut_and_escaped() {
    let row = ".".repeat(500);
    let error = read(format!("{row}\x1b[2J{row}").as_bytes()).unwrap_err();
    let expected = r"line 1, column 501: '\u{1b}' (U+001B) is not a tile
  1 | …................................\u{1b}[2J.......................…
    |                                  ^
  hint: a row holds only the tiles . / \ | -";
    assert_eq!(error.to_string(), expected);
}

#[test]
fn a_real_input_on_one_line_is_read_with_a_doubt() {
    let notes = |tiles| read(".".repeat(tiles).as_bytes()).unwrap().notes;
    assert_eq!([notes(12_100), notes(12_101)], [vec![crate::Note::LineEndsLost], vec![]]);
}

#[test]
fn a_stray_last_line_is_refused_without_reading_every_row() {
    let read_little = |text: &str| {
        assert!(text.len() < 1000);
        crate::input::read_text(text)
    };
    for (stray, line) in [("x", 30_001), ("..\n", 30_001), ("\n.\n", 30_002)] {
        let text = ".\n\\\n|\n".repeat(10_000) + stray;
        let error = crate::input::abridged::refusal(&text, read_little).unwrap();
        assert_eq!((error.line(), Err(error)), (Some(line), read(text.as_bytes())));
    }
}
