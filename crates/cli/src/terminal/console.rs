//! Messages on standard error, colour, and keeping the user's text from steering the terminal.

use std::env;
use std::io::{self, IsTerminal, Write};
use std::path::Path;

use anstream::ColorChoice;
use anstyle::{AnsiColor, Style};
use lavabeam::grid::Size;

use crate::terminal::paint::Colours;

pub const BOLD: Style = Style::new().bold();
pub const BAD: Style = AnsiColor::Red.on_default().bold();
pub const GOOD: Style = AnsiColor::Green.on_default().bold();
const NOTE: Style = AnsiColor::Cyan.on_default().bold();

/// The colours that standard output should get.
pub fn colours() -> Colours {
    match anstream::AutoStream::choice(&io::stdout()) {
        ColorChoice::Never => Colours::None,
        // Windows Terminal has true colour, but sets only a variable of its own.
        _ if anstyle_query::truecolor() || env::var_os("WT_SESSION").is_some() => Colours::Full,
        _ => Colours::Indexed,
    }
}

/// The size of the terminal, if standard output is one.
pub fn window() -> Option<Size> {
    let (cols, rows) = io::stdout().is_terminal().then(crossterm::terminal::size)?.ok()?;
    (cols > 0).then_some(Size::new(rows.into(), cols.into()))
}

pub fn error(message: &str) {
    tell(BAD, "error", message);
}

pub fn note(message: &str) {
    let screen = io::stderr().is_terminal().then(crossterm::terminal::size).and_then(Result::ok);
    // A terminal would break a long line inside a word.
    match screen.and_then(|(cols, _)| usize::from(cols).checked_sub("note: ".len())) {
        Some(width) => tell(NOTE, "note", &filled(message, width)),
        None => tell(NOTE, "note", message),
    }
}

/// A file's name, a path or a size is better too long than broken.
pub fn filled(text: &str, width: usize) -> String {
    let options = textwrap::Options::new(width).break_words(false);
    let unbreakable = text.replace(" × ", "\u{A0}×\u{A0}");
    let filled =
        textwrap::fill(&unbreakable, options.word_splitter(textwrap::WordSplitter::NoHyphenation));
    filled.replace("\u{A0}×\u{A0}", " × ")
}

fn tell(style: Style, label: &str, message: &str) {
    let lines: Vec<String> = message.lines().map(printable).collect();
    // With standard error gone there is nobody left to tell.
    let _ = writeln!(anstream::stderr(), "{style}{label}:{style:#} {}", lines.join("\n"));
}

/// `text` on one line, with control characters and changes of writing direction escaped.
pub fn printable(text: &str) -> String {
    let mut safe = String::new();
    for character in text.chars() {
        if character.is_control()
            || matches!(character, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
        {
            safe.extend(character.escape_default());
        } else {
            safe.push(character);
        }
    }
    safe
}

pub fn name(path: &Path) -> String {
    printable(&path.to_string_lossy())
}
