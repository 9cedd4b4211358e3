mod forms;
mod properties;
mod refusals;

use super::{InputErrorKind, read};

const GRID: &str = "\\..|..-.\n..\\\\./..\n-.../..\\\n";

fn each_line(text: &str, form: impl Fn(&str) -> String) -> String {
    text.lines().map(|line| form(line) + "\n").collect()
}

fn literal(text: &str) -> String {
    format!("{text:?}")
}

fn numbered(text: &str, form: impl Fn(usize, &str) -> String) -> String {
    (8..).zip(text.lines()).map(|(number, line)| form(number, line) + "\n").collect()
}

fn parted(text: &str, separator: &str) -> String {
    each_line(text, |row| row.chars().map(String::from).collect::<Vec<_>>().join(separator))
}

fn escaped(text: &str) -> String {
    text.replace('\\', r"\\")
}

fn refusal(text: impl AsRef<[u8]>) -> (InputErrorKind, usize, usize) {
    let error = read(text.as_ref()).unwrap_err();
    (error.kind(), error.line().unwrap_or(0), error.column().unwrap_or(0))
}
