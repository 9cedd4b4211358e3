//! What is read, and what the notes then say.

use std::ops::Range;

use super::{GRID, each_line, escaped, literal, numbered, parted};
use crate::Contraption;
use crate::input::{Note, locate_grids, read};

#[track_caller]
fn assert_reads(text: &str, grid: &str, notes: &[Note]) {
    let reading = read(text.as_bytes()).unwrap_or_else(|error| panic!("{error}\n{text}"));
    assert_eq!(reading.contraption.to_string(), grid, "{text}");
    assert_eq!(reading.notes, notes, "{text}");
}

#[test]
fn a_valid_grid_is_read_as_written() {
    for grid in ["\\\\.\n.\\\\\n", "---\n...\n", "|-|\n", "\\\\\n", "...\n", "-.|\n-/.\n"] {
        assert_reads(grid, grid, &[]);
        assert_reads(&format!("  {grid}"), grid, &[]);
    }
}

#[test]
fn notes_say_what_was_done() {
    let skipped = [Note::TextAbove { line: 2 }, Note::TextBelow { line: 6 }];
    assert_reads(&format!("\nDay 16\n{GRID}12\n34"), GRID, &skipped);
    for (text, note) in [
        (format!("```\n{GRID}```"), Note::MarkdownFence),
        (format!("<pre><b>{GRID}</b></pre>"), Note::HtmlPre),
        (each_line(GRID, |row| format!("> {row}")), Note::MarkdownQuote),
        (literal(GRID), Note::Strings),
        (escaped(GRID), Note::DoubledBackslashes),
        (escaped(GRID).replace('|', r"\|"), Note::MarkdownEscapes),
        (parted(GRID, ";"), Note::Separators),
        (numbered(GRID, |number, row| format!("{number}. {row}")), Note::Frame),
    ] {
        assert_reads(&text, GRID, &[note]);
    }
    assert_reads("\\-.\n\\--\n..\n..", "-.\n--\n..\n..\n", &[Note::MarkdownEscapes]);
}

#[test]
fn strings_are_read_in_the_usual_languages() {
    let (rows, twice) = (GRID.trim_end(), escaped(GRID.trim_end()));
    let with_margin = each_line(GRID, |row| format!("|{row}"));
    let imports = "import '../../a'\n// ...\nif (c == '|') {}";
    for text in [
        each_line(GRID, |row| format!("'{row}',")),
        each_line(GRID, |row| format!("r#\"{row}\"#,")),
        each_line(&twice, |row| format!("\"{row}\\n\" +")),
        format!("{{\"input\": {}}}", literal(GRID).replace('/', r"\/")),
        format!("grid := `{rows}`"),
        format!("var grid = @\"{rows}\";"),
        format!("grid = '''{twice}'''.split()"),
        format!("grid = %q({rows})"),
        format!("const grid = String.raw`{rows}`\n  .split('\\n');"),
        format!("let grid = \"{}\";", twice.replace('\n', "\\n\\\n    ")),
        format!("val grid = \"\"\"\n{with_margin}\"\"\".trimMargin()"),
        format!("val grid = \"\"\"\n{with_margin}\"\"\"\n  .trimMargin()"),
        format!("Here's mine: '{}'", twice.replace('\n', "\\n")),
        format!("val grid = \"\"\"{}\"\"\".trimMargin(\">\")", rows.replace('\n', "\n>")),
        format!("{imports}\nconst grid = {}\nrun('./b')", literal(GRID)),
    ] {
        assert_eq!(text.parse::<Contraption>().unwrap().to_string(), GRID, "{text}");
    }
}

#[test]
fn rows_may_be_joined_by_commas() {
    let joined = GRID.trim_end().replace('\n', ", ");
    assert_reads(&literal(&joined), GRID, &[Note::Frame, Note::Strings]);
    assert_reads(&format!("rows = r'{joined}'.split(', ')"), GRID, &[Note::Frame, Note::Strings]);
}

#[test]
fn a_list_of_strings_may_be_wrapped_and_have_comments() {
    assert_reads("[\"..|\", \"./.\", // a mirror\n \"-..\"]", "..|\n./.\n-..\n", &[Note::Strings]);
}

#[test]
fn a_tag_may_stand_inside_a_row() {
    assert_reads(
        &format!("<pre>{}</pre>", GRID.replace('|', "<em>|</em>")),
        GRID,
        &[Note::HtmlPre],
    );
}

#[test]
fn every_block_of_a_source_file_is_located() {
    let source = "a = \"..|\\n./.\" // two\nb = ['-..', '.|.', '/./']";
    let rows = |block: Vec<_>| block.into_iter().map(|row: Range<usize>| &source[row]).collect();
    let blocks: Vec<Vec<&str>> = locate_grids(source, 3).into_iter().map(rows).collect();
    assert!(blocks.contains(&vec!["..|", "./."]) && blocks.contains(&vec!["-..", ".|.", "/./"]));
}

#[test]
fn the_choice_between_two_readings_is_told() {
    assert_reads(r#"["\\.", ".\\"]"#, "\\.\n.\\\n", &[Note::Strings, Note::BackslashesAsEscapes]);
    let as_written = "\\\\.\n.\\\\\n";
    let block = format!("\"\"\"\n{as_written}\"\"\"");
    assert_reads(&block, as_written, &[Note::Strings, Note::BackslashesAsTiles]);
    assert_reads(r#"[r"\\.", r".\\"]"#, as_written, &[Note::Strings]);
    assert_reads(r#"[".\/.", "...."]"#, ".\\/.\n....\n", &[Note::Strings]);
}

#[test]
fn titles_may_have_punctuation() {
    for title in [
        "--- Day 16 ---",
        "+++ Day 16 +++",
        "Day 16 — my input.txt",
        "Here it is...",
        "// https://adventofcode.com/2023/day/16",
        "let grid = r#\"",
        "Day 16\n------",
        "Day 16\n========",
        "$ cat ../../input.txt",
        r"PS C:\aoc> type ..\input.txt",
        "Day 16,,,\n,,,",
    ] {
        assert_reads(&format!("{title}\n{GRID}"), GRID, &[Note::TextAbove { line: 1 }]);
    }
}

#[test]
fn a_comment_or_an_arrow_may_follow_the_grid() {
    for line in ["/* example */", "<!-- grid -->", "-> 46"] {
        assert_reads(&format!("{GRID}{line}"), GRID, &[Note::TextBelow { line: 4 }]);
    }
}

#[test]
fn a_prompt_may_follow_on_the_last_row() {
    let text = format!("me@pc:~$ cat in\n{}me@pc:~$ ", GRID.trim_end());
    assert_reads(&text, GRID, &[Note::Prompt, Note::TextAbove { line: 1 }]);
    let in_zsh = format!("me@mac ~ % cat in\n{}%\nme@mac ~ % ", GRID.trim_end());
    assert_reads(&in_zsh, GRID, &[Note::Prompt, Note::TextAbove { line: 1 }]);
}

#[test]
fn a_prompt_on_the_last_row_may_be_inside_another_form() {
    let session = format!("me@pc:~$ cat in\n{}me@pc:~$ \n", GRID.trim_end());
    for text in [
        format!("<pre><code>{session}</code></pre>"),
        format!("Here's mine:\n```\n{session}```\nIt doesn't work."),
        each_line(&session, |line| format!("> {line}")),
    ] {
        let reading = read(text.as_bytes()).unwrap();
        assert_eq!(reading.contraption.to_string(), GRID, "{text}");
        assert!(reading.notes.contains(&Note::Prompt), "{text}");
    }
}

#[test]
fn a_title_may_be_as_wide_as_one_row_without_its_backslashes() {
    let grid = "--|\\./.|.-\n|..\\\\/\\\\..\n-..//-./..\n";
    assert_reads(&format!("input: |\n{grid}"), grid, &[Note::TextAbove { line: 1 }]);
}

#[test]
fn a_grid_may_stand_among_many_blank_lines() {
    let blank = "\n".repeat(100_000);
    let notes = [Note::TextAbove { line: 1 }, Note::TextBelow { line: 200_004 }];
    assert_reads(&format!("Day 16{blank}{GRID}{blank}46"), GRID, &notes);
}

#[test]
fn the_larger_a_grid_the_more_text_it_may_come_with() {
    let is_read =
        |grid: &str, lines| read(("some words\n".repeat(lines) + grid).as_bytes()).is_ok();
    assert!(is_read("./\n|.", 8) && !is_read("./\n|.", 9));
    assert!(is_read(GRID, 12) && !is_read(GRID, 13));
    assert!(is_read(&GRID.repeat(5), 1000));
}

#[test]
fn the_tiny_grids_of_our_own_reports_are_read() {
    assert_reads("[\n  \".\"\n]", ".\n", &[Note::Strings]);
    assert_reads(r#"["-.","\\."]"#, "-.\n\\.\n", &[Note::Strings]);
    assert_reads("Try this grid:\n\n    ..\n    ..", "..\n..\n", &[Note::TextAbove { line: 1 }]);
}

#[test]
fn a_grid_as_wide_as_a_real_input_should_be_square() {
    let notes = |rows| {
        let reading = read((".".repeat(110) + "\n").repeat(rows).as_bytes()).unwrap();
        reading.notes.iter().map(Note::to_string).collect::<String>()
    };
    let short = "a real input is 110 × 110, but this is 109 × 110: it may have been cut short";
    assert_eq!(notes(109), short);
    assert_eq!(notes(110), "");
    assert!(notes(220).ends_with("pasted twice"));
}
