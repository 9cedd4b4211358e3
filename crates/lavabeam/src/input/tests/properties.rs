//! Forms stacked on each other, round grids of every shape.

use proptest::prelude::*;
use proptest::sample::{Index, select, subsequence};

use super::{each_line, escaped, literal, numbered, parted, refusal};
use crate::Contraption;
use crate::grid::Size;
use crate::input::InputErrorKind::{Ambiguous, NoGrid, UnknownCharacter};
use crate::input::looks::{is_punctuation, is_rule, kinds_of_tile};
use crate::input::{Reading, abridged, read, read_clean, read_text};
use crate::testing::{contraptions, seeded};

type Form = fn(&str) -> String;

/// Forms of the rows themselves, of which a file has at most one.
const ROW_FORMS: [Form; 6] = [
    str::to_owned,
    |text| each_line(text, |line| format!("{line}\n")),
    |text| format!("[\n{}]\n", each_line(text, |line| format!("  {},", literal(line)))),
    |text| format!("rows = [{}]\n", text.lines().map(literal).collect::<Vec<_>>().join(", ")),
    |text| literal(text) + "\n",
    |text| literal(&format!("Day 16: lava\r\n{}", text.replace('\n', "\r\n"))) + "\n",
];

/// Forms that take a grid of some size to be told from ordinary text.
const CODE_AND_CELL_FORMS: [Form; 18] = [
    |text| literal(&text.trim_end().replace('\n', ", ")) + "\n",
    |text| format!("pc:~/aoc$ cat ../in/16.txt\n{text}pc:~/aoc$\n"),
    |text| parted(text, " "),
    |text| parted(text, ","),
    |text| parted(text, "\t"),
    |text| parted(text, "; "),
    |text| each_line(text, |row| format!("{:?},", row.chars().collect::<Vec<_>>())),
    |text| each_line(text, |row| format!("rows.add({});", literal(row))),
    |text| format!("GRID = r\"\"\"{text}\"\"\"\n"),
    |text| format!("const grid = `{}`;\n", escaped(text.trim_end())),
    |text| format!("auto grid = R\"({})\";\n", text.trim_end()),
    |text| format!("const GRID: &str = \"\\\n{}\";\n", escaped(text.trim_end())),
    |text| format!("grid = [[{}]]\n", text.trim_end()),
    |text| numbered(text, |number, row| format!("{number:6}\t{row}")),
    |text| numbered(text, |number, row| format!("{number:3} | {row}")),
    |text| numbered(&parted(text, ","), |number, row| format!("{number},{row},,")),
    |text| each_line(text, |row| format!("// {row}")),
    |text| each_line(text, |row| format!("<p>{row}</p>")),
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

/// Some outer forms, a line ending and an encoding.
fn dressings() -> impl Strategy<Value = (Vec<Form>, &'static str, usize)> {
    let outer = subsequence(&OUTER_FORMS[..], 0..=5).prop_shuffle();
    (outer, select(&["\n", "\r\n", "\r"][..]), 0..4usize)
}

/// Grids that no ordinary text resembles.
fn plain_grids() -> impl Strategy<Value = Contraption> {
    contraptions().prop_filter("like ordinary text", |contraption| {
        let (size, text) = (contraption.size(), contraption.to_string());
        size.rows > 2 && size.cols > 3 && kinds_of_tile(&text) > 2 && !has_outer_rule(&text)
    })
}

fn has_outer_rule(grid: &str) -> bool {
    grid.lines().next().is_some_and(is_rule) || grid.lines().last().is_some_and(is_rule)
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn any_stack_of_forms_gives_the_clean_grid(
        contraption in contraptions(),
        doubled: bool,
        rows in select(&ROW_FORMS[..]),
        (outer, ending, encoding) in dressings(),
    ) {
        // A list of single tiles is refused, as it may be a row or a column.
        prop_assume!(contraption.size().cols > 2 || !rows(".\n.").starts_with("rows"));
        let clean = contraption.to_string();
        let doubled = doubled && read_clean(escaped(&clean).as_bytes()).is_none();
        let text = rows(&if doubled { escaped(&clean) } else { clean.clone() });
        let text = outer.iter().fold(text, |text, form| form(&text));
        match read(&saved(&text, ending, encoding)) {
            Ok(reading) => prop_assert_eq!(reading.contraption, contraption, "{}", text),
            Err(error) => {
                let is_excused = match error.kind() {
                    NoGrid => is_punctuation(clean.trim_end()),
                    Ambiguous => has_outer_rule(&clean),
                    _ => false,
                };
                prop_assert!(is_excused, "{}\n{}", error, text);
            }
        }
    }

    #[test]
    fn code_and_cells_stack_with_the_other_forms(
        contraption in plain_grids(),
        rows in select(&CODE_AND_CELL_FORMS[..]),
        (outer, ending, encoding) in dressings(),
    ) {
        let text = outer.iter().fold(rows(&contraption.to_string()), |text, form| form(&text));
        let found = read(&saved(&text, ending, encoding));
        let found = found.map(|reading| (reading.contraption, reading.notes.is_empty()));
        prop_assert_eq!(found, Ok((contraption, false)), "{}", text);
    }

    #[test]
    fn no_form_hides_a_damaged_outer_row(
        contraption in plain_grids(),
        is_first: bool,
        col: Index,
        damage in select(&["x", "#", "7", "…", "…x…"][..]),
        form in select([&ROW_FORMS[..], &CODE_AND_CELL_FORMS[..]].concat()),
        outer in select(&OUTER_FORMS[..]),
    ) {
        let mut rows: Vec<String> = contraption.to_string().lines().map(String::from).collect();
        let (row, col) = (if is_first { 0 } else { rows.len() - 1 }, col.index(rows[0].len()));
        rows[row].replace_range(col..=col, damage);
        let text = outer(&form(&(rows.join("\n") + "\n")));
        prop_assert!(read(text.as_bytes()).is_err(), "{}", text);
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
    fn an_abridged_grid_is_refused_as_the_whole_is(
        cols in 1..5usize,
        density in select(&[0.0, 0.001, 0.1, 1.0][..]),
        seed: u64,
        stray in prop::collection::vec(
            select(&[".", "\\", "\\\\", "|", "--", "\n", "\n", " ", "x", "Part 1", "\"", "> ", "é"][..]),
            1..6,
        ),
        ending in select(&["\n", "\r\n"][..]),
    ) {
        let grid = crate::generate(Size::new(2500, cols), density, seed).unwrap();
        let text = format!("{grid}{}", stray.concat()).replace('\n', ending);
        if let Some(error) = abridged::refusal(&text, read_text) {
            prop_assert_eq!(Err(error), read_text(&text));
        }
    }

    #[test]
    fn no_bytes_panic_or_reach_the_terminal(
        pieces in prop::collection::vec(prop_oneof![
            8 => select(&[".", "\\", "|", "\n", "\r", "\"", "'", " ", ">", "<pre>", "</pre>", "```", "n", "=", "1", "(", ")", "`", "$", "---", ",", "é", "\u{2003}"][..]).prop_map(Vec::from),
            1 => prop::collection::vec(any::<u8>(), 1..3),
        ], 0..30),
    ) {
        match read(&pieces.concat()) {
            Ok(Reading { contraption, .. }) => prop_assert_eq!(contraption.to_string().parse(), Ok(contraption)),
            Err(error) => prop_assert!(!error.to_string().contains(|c: char| c.is_control() && c != '\n')),
        }
    }
}
