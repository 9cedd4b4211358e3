use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::InputErrorKind::*;
use super::*;
use crate::testing::{contraptions, seeded};

const GRID: &str = "\\..|..-.\n..\\\\./..\n-.../..\\\n";

type Form = fn(&str) -> String;

fn each_line(text: &str, form: impl Fn(&str) -> String) -> String {
    text.lines().map(|line| form(line) + "\n").collect()
}

fn literal(text: &str) -> String {
    format!("{text:?}")
}

/// Forms of the rows themselves, of which a file has at most one.
const ROW_FORMS: [Form; 6] = [
    str::to_owned,
    |text| each_line(text, |line| format!("{line}\n")),
    |text| format!("[\n{}]\n", each_line(text, |line| format!("  {},", literal(line)))),
    |text| format!("rows = [{}]\n", text.lines().map(literal).collect::<Vec<_>>().join(", ")),
    |text| literal(text) + "\n",
    |text| literal(&format!("Day 16: lava\r\n{}", text.replace('\n', "\r\n"))) + "\n",
];

/// Forms that go round any other, in any order.
const OUTER_FORMS: [Form; 9] = [
    |text| format!("--- Day 16: The Floor Will Be Lava ---\n\n{text}"),
    |text| format!("{text}Part one: 46\nPart two: 51\n"),
    |text| format!("```text\n{text}```\n"),
    |text| format!("<pre class=\"x\"><code>{text}</code></pre>\n"),
    |text| each_line(text, |line| format!("> {line}")),
    |text| each_line(text, |line| format!("\t\u{a0} {line}")),
    |text| each_line(text, |line| format!("{line} \t")),
    |text| text.replace('\n', "\n    ") + "\n",
    |text| format!("\n \n{text}\n\n"),
];

fn saved(text: &str, ending: &str, encoding: usize) -> Vec<u8> {
    let text = text.replace('\n', ending);
    let marked = format!("\u{feff}{text}");
    match encoding {
        0 => text.trim_end().into(),
        1 => marked.into(),
        2 => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        _ => marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
    }
}

fn refusal(text: impl AsRef<[u8]>) -> (InputErrorKind, usize, usize) {
    let error = read(text.as_ref()).unwrap_err();
    (error.kind(), error.line().unwrap_or(0), error.column().unwrap_or(0))
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn any_stack_of_forms_gives_the_clean_grid(
        contraption in contraptions(),
        doubled: bool,
        rows in select(&ROW_FORMS[..]),
        outer in prop::sample::subsequence(&OUTER_FORMS[..], 0..=5).prop_shuffle(),
        ending in select(&["\n", "\r\n", "\r"][..]),
        encoding in 0..4usize,
    ) {
        // A list of single tiles is refused, as it may be a row or a column.
        prop_assume!(contraption.size().cols > 2 || !rows(".\n.").starts_with("rows"));
        let mut text = contraption.to_string();
        let twice = text.replace('\\', r"\\");
        if doubled && read_clean(twice.as_bytes()).is_none() {
            text = twice;
        }
        let text = outer.iter().fold(rows(&text), |text, form| form(&text));
        let found = read(&saved(&text, ending, encoding)).map(|reading| reading.contraption);
        prop_assert_eq!(found, Ok(contraption), "{}", text);
    }

    #[test]
    fn a_damaged_tile_is_refused_at_its_place(
        contraption in contraptions(),
        (row, col) in any::<(Index, Index)>(),
        damage in select(&['x', 'L', '#', '7', '–', '…', '"', '\u{1b}'][..]),
        outer in select(&OUTER_FORMS[..]),
    ) {
        prop_assume!(contraption.size().cols > 1);
        let mut rows: Vec<String> = contraption.to_string().lines().map(String::from).collect();
        let (row, col) = (row.index(rows.len()), col.index(rows[0].len()));
        rows[row].replace_range(col..=col, "@");
        let text = outer(&(rows.join("\n") + "\n"));
        let line = text.lines().position(|line| line.contains('@')).unwrap();
        let column = text.lines().nth(line).unwrap().chars().position(|c| c == '@').unwrap();
        let text = text.replace('@', &damage.to_string());
        prop_assert_eq!(refusal(&text), (UnknownCharacter, line + 1, column + 1), "{}", text);
    }

    #[test]
    fn no_bytes_panic_or_reach_the_terminal(
        pieces in prop::collection::vec(prop_oneof![
            8 => select(&[".", "\\", "|", "\n", "\r", "\"", "'", " ", ">", "<pre>", "</pre>", "```", "n", "=", ",", "é", "\u{2003}"][..]).prop_map(Vec::from),
            1 => prop::collection::vec(any::<u8>(), 1..3),
        ], 0..30),
    ) {
        match read(&pieces.concat()) {
            Ok(Reading { contraption, .. }) => prop_assert_eq!(contraption.to_string().parse(), Ok(contraption)),
            Err(error) => prop_assert!(!error.to_string().contains(|c: char| c.is_control() && c != '\n')),
        }
    }
}

#[test]
fn a_valid_grid_is_read_as_written() {
    for text in ["\\\\.\n.\\\\\n", "---\n...\n", "|-|\n", "\\\\\n"] {
        for form in [text.to_owned(), format!("  {text}")] {
            let reading = read(form.as_bytes()).unwrap();
            assert_eq!((reading.contraption.to_string().as_str(), reading.notes), (text, vec![]));
        }
    }
}

#[test]
fn notes_say_what_was_done() {
    let notes = |text: String| read(text.as_bytes()).unwrap().notes;
    assert_eq!(
        notes(format!("\nDay 16\n{GRID}12\n34")),
        [Note::TextAbove { line: 2 }, Note::TextBelow { line: 6 }]
    );
    assert_eq!(notes(OUTER_FORMS[2](GRID)), [Note::MarkdownFence]);
    assert_eq!(notes(OUTER_FORMS[3](GRID)), [Note::HtmlPre]);
    assert_eq!(notes(OUTER_FORMS[4](GRID)), [Note::MarkdownQuote]);
    assert_eq!(notes(ROW_FORMS[2](GRID)), [Note::Strings]);
    assert_eq!(notes(GRID.replace('\\', r"\\")), [Note::DoubledBackslashes]);
}

#[test]
fn strings_are_read_escaped_or_not() {
    let unescaped = each_line(GRID, |line| format!("'{line}',"));
    let json = format!("{{\"input\": {}}}", literal(GRID).replace('/', r"\/"));
    let rust = format!(
        "let rows = vec![{}];",
        GRID.lines().map(|row| format!("r#\"{row}\"#")).collect::<Vec<_>>().join(", ")
    );
    for text in [unescaped, json, rust] {
        assert_eq!(text.parse::<Contraption>().unwrap().to_string(), GRID, "{text}");
    }
}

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
        "L…|….L",
        "..|[cut off]",
        "... 10 more items",
    ] {
        assert_eq!(refusal(format!("{row}\n{GRID}")).1, 1, "{row}");
        assert_eq!(refusal(format!("{GRID}{row}\n")).1, 4, "{row}");
    }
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
fn titles_may_have_punctuation() {
    for title in [
        "--- Day 16 ---",
        "Day 16 — my input.txt",
        "Here it is...",
        "// https://adventofcode.com/2023/day/16",
        "let grid = r#\"",
    ] {
        assert_eq!(format!("{title}\n{GRID}").parse::<Contraption>().unwrap().to_string(), GRID);
    }
}

#[test]
fn two_wrapped_grids_are_not_joined() {
    for text in [
        "a = '..\\n..'\nb = '|.\\n.-'",
        r#"{"example": "..\n..", "real": "|.\n.-"}"#,
        r#"["..\n..", "|.\n.-"]"#,
        r#"[["..", ".."], ["|.", ".-"]]"#,
        "<pre>..\n..</pre>\n<pre>|.\n.-</pre>",
        "```\n..\n..\n```\n```\n|.\n.-\n```",
    ] {
        assert!(read(text.as_bytes()).unwrap_err().to_string().contains("second grid"), "{text}");
    }
}

#[test]
fn a_list_of_single_tiles_is_not_taken_for_a_column() {
    assert_eq!(refusal("['.', '|']\n['-', '.']").0, UnknownCharacter);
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
